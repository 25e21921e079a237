"""Faulty GPS, as the rest of Roundsmith sees it."""

from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING, Any, ClassVar

from roundsmith.files.document import Document
from roundsmith.files.nodes import Data
from roundsmith.games.gps.load.round import read_puzzle
from roundsmith.games.gps.model import GpsFile, RoundKeys
from roundsmith.games.gps.proof.findings import Solved, solve
from roundsmith.games.gps.proof.verdicts import verdicts
from roundsmith.games.gps.puzzle import Puzzle
from roundsmith.games.kit.records import Order, Post, Suggestion, Verdict
from roundsmith.games.kit.rounds import RoundsGame, RoundsMatch, chosen_round
from roundsmith.problems import Problem
from roundsmith.proof.solver import Deadline

if TYPE_CHECKING:
    from roundsmith.files.editing import Value
    from roundsmith.games.gps.studio.workbench import GpsWorkbench
    from roundsmith.referee.base import AnyReferee


class FaultyGps(RoundsGame[GpsFile, RoundKeys, Puzzle, Solved]):
    name = "faulty-gps"
    title = "Faulty GPS"
    secret_keys = ("answer",)
    stand_ins: ClassVar[dict[str, Data]] = {
        "grid": "red orange yellow green blue purple black",
        "statements": ["I am facing north."],
    }
    dependants: ClassVar[dict[str, str]] = {"legend": "grid"}

    def model(self) -> type[GpsFile]:
        return GpsFile

    def round_model(self) -> type[RoundKeys]:
        return RoundKeys

    def read_round(
        self, draft: RoundKeys, file: GpsFile, document: Document, problems: list[Problem]
    ) -> Puzzle | None:
        return read_puzzle(draft, file, document, problems)

    def likenesses(self, round_: Puzzle) -> Iterator[Hashable]:
        yield round_.grid, frozenset(clue.meaning for clue in round_.clues)

    def prove_round(self, round_: Puzzle, deadline: Deadline) -> Solved:
        return solve(round_, deadline)

    def verdicts(self, round_: Puzzle, found: Solved) -> Iterator[Problem]:
        return verdicts(round_, found)

    def round_facts(self, found: Solved, spoilers: bool) -> dict[str, Any]:
        answers = {"answers": [str(stance) for stance in found.answers]} if spoilers else {}
        return {**answers, "answer_count": len(found.answers)}

    def round_key(self, round_: Puzzle, found: Solved) -> tuple[list[str], dict[str, Any]]:
        from roundsmith.games.gps.show.key import round_key

        return round_key(round_, found)

    def posts(
        self, match: RoundsMatch[GpsFile, Puzzle], findings: tuple[Solved | None, ...]
    ) -> Iterator[Post]:
        from roundsmith.games.gps.show.posts import posts

        return posts(match, findings)

    def referee(
        self, match: RoundsMatch[GpsFile, Puzzle], findings: tuple[Solved | None, ...]
    ) -> "AnyReferee":
        from roundsmith.games.gps.referee.rulings import GpsReferee

        return GpsReferee(match, findings)

    def judge(
        self, match: RoundsMatch[GpsFile, Puzzle], round_number: int | None, answer: str
    ) -> Verdict | None:
        from roundsmith.games.gps.referee.judging import judge

        puzzle = chosen_round(match, round_number)
        return None if puzzle is None else judge(puzzle, answer)

    def generate(self, order: Order) -> dict[str, "Value"]:
        from roundsmith.games.gps.generate.match import generate

        return generate(order)

    def suggest(
        self,
        match: RoundsMatch[GpsFile, Puzzle],
        findings: tuple[Solved | None, ...],
        document: Document,
        round_number: int,
        aim: str | None,
    ) -> Iterator[Suggestion]:
        from roundsmith.games.gps.mend.search import suggestions

        puzzle, solved = match.rounds[round_number - 1], findings[round_number - 1]
        grid = document.node(("rounds", round_number - 1, "grid"))
        return suggestions(puzzle, solved, grid.data()) if puzzle and solved and grid else iter(())

    def workbench(self) -> "GpsWorkbench":
        from roundsmith.games.gps.studio.workbench import GpsWorkbench

        return GpsWorkbench()


GAME = FaultyGps()
