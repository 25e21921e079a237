"""A round that has been read and understood."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from roundsmith.games.gps.language.answers import Stance
from roundsmith.games.gps.language.terms import Grid, Statement
from roundsmith.games.gps.search.board import Board


@dataclass(frozen=True)
class Clue:
    """`text` is announced, and `meaning` is proved."""

    text: str
    meaning: Statement
    is_riddle: bool = False  # so that its meaning is secret


@dataclass(frozen=True)
class Puzzle:
    grid: Grid
    clues: tuple[Clue, ...]
    stated_answer: Stance | None = None
    unique: bool = True

    def __getstate__(self) -> dict[str, object]:
        """A worker sends a proved round back without its board, whose caches cannot be pickled."""
        return {name: value for name, value in vars(self).items() if name != "board"}

    @cached_property
    def board(self) -> Board:
        return Board(self.grid)

    @cached_property
    def truths(self) -> tuple[int, ...]:
        """For each statement, the board's mask of the stances from which it is true."""
        return tuple(self.board.truth(clue.meaning) for clue in self.clues)

    def work_out_truths(self, tick: Callable[[], object]) -> None:
        """Fills in `truths` now. `tick` is called now and then, and may raise to stop the work."""
        if "truths" not in vars(self):
            vars(self)["truths"] = tuple(self.board.truth(clue.meaning, tick) for clue in self.clues)

    def false_statements(self, stance: Stance) -> list[int]:
        """The numbers, from 1, of the statements that are false from a stance on the grid."""
        bit = self.board.bit(stance)
        return [number for number, truth in enumerate(self.truths, 1) if not truth & bit]
