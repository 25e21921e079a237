"""How hard a round is, on one scale for every game. It orders rounds; it does not predict solving times."""

from collections.abc import Sequence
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


def curve_post(title: str, difficulties: Sequence[Difficulty], method: str) -> Post:
    from roundsmith.drawing.difficulty import draw_difficulty_curve

    points = [(difficulty.score, difficulty.grade) for difficulty in difficulties]
    lines = [f"Round {number}: {difficulty.label}" for number, difficulty in enumerate(difficulties, 1)]
    return Post(
        "host",
        "difficulty",
        lambda: draw_difficulty_curve(title, points, method),
        "\n".join([*lines, "", method]),
    )
