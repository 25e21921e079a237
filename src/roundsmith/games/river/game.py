"""Crossy River, as the rest of Roundsmith sees it."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar

from roundsmith.files.document import Document
from roundsmith.files.nodes import Data
from roundsmith.games.kit.records import Order, Post, Suggestion, Verdict
from roundsmith.games.kit.rounds import RoundsGame, RoundsMatch, chosen_round
from roundsmith.games.river.load.round import read_puzzle
from roundsmith.games.river.model import RiverFile, RoundKeys
from roundsmith.games.river.proof.findings import Solved, solve
from roundsmith.games.river.proof.verdicts import verdicts
from roundsmith.games.river.puzzle import Puzzle
from roundsmith.problems import Problem
from roundsmith.proof.solver import Deadline

if TYPE_CHECKING:
    from roundsmith.files.editing import Value
    from roundsmith.games.kit.opponent import Opponent
    from roundsmith.games.river.studio.workbench import RiverWorkbench
    from roundsmith.referee.base import AnyReferee


class CrossyRiver(RoundsGame[RiverFile, RoundKeys, Puzzle, Solved]):
    name = "crossy-river"
    title = "Crossy River"
    secret_keys = ("interactions", "groups", "crossings", "weight")
    stand_ins: ClassVar[dict[str, Data]] = {
        "boat": "1",
        "objects": ["goat"],
        "interactions": [{"when": "the boat is empty", "say": "No."}],
    }
    foundations = ("objects", "groups")
    details = ("weight", "image")

    def model(self) -> type[RiverFile]:
        return RiverFile

    def round_model(self) -> type[RoundKeys]:
        return RoundKeys

    def read_round(
        self, draft: RoundKeys, file: RiverFile, document: Document, problems: list[Problem]
    ) -> Puzzle:
        puzzle = read_puzzle(draft, document, problems)
        return replace(puzzle, banks_may_differ=True) if "differ" in (file.banks, draft.banks) else puzzle

    def likenesses(self, round_: Puzzle) -> Iterator[Hashable]:
        """The same rules on the same columns, whatever the objects; or on the same objects, in any order."""
        yield round_.boat, len(round_.things), frozenset(round_.conditions)
        if not any(rule.cast.groups for rule in round_.interactions):
            rules = frozenset(rule.text.casefold() for rule in round_.interactions)
            yield round_.boat, frozenset((thing.label, thing.weight) for thing in round_.things), rules

    def prove_round(self, round_: Puzzle, deadline: Deadline) -> Solved:
        return solve(round_, deadline)

    def verdicts(self, round_: Puzzle, found: Solved) -> Iterator[Problem]:
        return verdicts(round_, found)

    def round_facts(self, found: Solved, spoilers: bool) -> dict[str, Any]:
        plan = found.solution
        answer = {
            "crossings": len(plan) if plan else None,
            "solutions": found.solutions,
            "solution": [[found.labels[thing] for thing in sorted(cargo)] for cargo in plan]
            if plan
            else None,
        }
        return {"solvable": plan is not None, **(answer if spoilers else {})}

    def round_key(self, round_: Puzzle, found: Solved) -> tuple[list[str], dict[str, Any]]:
        from roundsmith.games.river.show.key import round_key

        return round_key(round_, found)

    def posts(
        self, match: RoundsMatch[RiverFile, Puzzle], findings: tuple[Solved | None, ...]
    ) -> Iterator[Post]:
        from roundsmith.games.river.show.posts import posts

        return posts(match, findings)

    def referee(
        self, match: RoundsMatch[RiverFile, Puzzle], findings: tuple[Solved | None, ...]
    ) -> "AnyReferee":
        from roundsmith.games.river.referee.rulings import RiverReferee

        return RiverReferee(match)

    def opponent(
        self, match: RoundsMatch[RiverFile, Puzzle], findings: tuple[Solved | None, ...], player: str | None
    ) -> "Opponent":
        from roundsmith.games.river.referee.opponent import RiverOpponent

        return RiverOpponent(match, player)

    def judge(
        self, match: RoundsMatch[RiverFile, Puzzle], round_number: int | None, answer: str
    ) -> Verdict | None:
        from roundsmith.games.river.referee.guesses import judge

        puzzle = chosen_round(match, round_number)
        return None if puzzle is None else judge(puzzle, answer)

    def workbench(self) -> "RiverWorkbench":
        from roundsmith.games.river.studio.workbench import RiverWorkbench

        return RiverWorkbench()

    def generate(self, order: Order) -> "dict[str, Value]":
        from roundsmith.games.river.generate.match import generate_match

        return generate_match(order)

    def suggest(
        self,
        match: RoundsMatch[RiverFile, Puzzle],
        findings: tuple[Solved | None, ...],
        document: Document,
        round_number: int,
        aim: str | None,
    ) -> Iterator[Suggestion]:
        from roundsmith.games.river.mend.search import suggestions

        puzzle = match.rounds[round_number - 1]
        return iter(()) if puzzle is None else suggestions(puzzle, document, round_number, aim)


GAME = CrossyRiver()
