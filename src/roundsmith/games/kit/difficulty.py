"""How hard a round is, on one scale for every game. It orders rounds; it does not predict solving times."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from roundsmith.games.kit.records import Post

# Each grade, and the score at which it begins.
GRADES = {"easy": 0.0, "medium": 3.5, "hard": 5.5, "fiendish": 7.5}


@dataclass(frozen=True)
class Difficulty:
    score: float
    measures: tuple[tuple[str, str], ...]

    @property
    def grade(self) -> str:
        return [grade for grade, start in GRADES.items() if self.score >= start][-1]

    @property
    def label(self) -> str:
        return f"{self.grade} ({self.score:.1f})"

    def lines(self) -> list[str]:
        return [f"Difficulty: {self.label}", *(f"  {name}: {value}" for name, value in self.measures)]

    def details(self) -> dict[str, Any]:
        return {"difficulty": {"grade": self.grade, "score": self.score, "measures": dict(self.measures)}}


def curve_posts(title: str, difficulties: Sequence[Difficulty], method: str) -> Iterator[Post]:
    from roundsmith.drawing.difficulty import difficulty_card
    from roundsmith.games.kit.pages import key_pages

    card = difficulty_card(title, [(graded.score, graded.grade) for graded in difficulties], method)
    lines = [f"Round {number}: {difficulty.label}" for number, difficulty in enumerate(difficulties, 1)]
    return key_pages("difficulty", "\n".join([*lines, "", method]), card)
