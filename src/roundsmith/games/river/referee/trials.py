"""The trials: what a crossing leads to, and each player's river."""

from dataclasses import dataclass, field
from functools import lru_cache

from roundsmith.games.river.puzzle import Puzzle
from roundsmith.games.river.referee.crossings import CrossingReader
from roundsmith.games.river.referee.guesses import obstacle
from roundsmith.games.river.search.positions import Outcome, Position, cross
from roundsmith.referee.messages import RefusedWords


class Trials:
    """One round's crossings. Each is worked out once, since a strike has every later turn played again."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._reader = CrossingReader(puzzle)
        self.attempt = lru_cache(maxsize=4096)(self._attempt)

    def _attempt(self, position: Position, words: str) -> Outcome:
        crossing = self._reader.crossing(words)
        if why := obstacle(self._puzzle, position, crossing):
            raise RefusedWords(why)
        return cross(self._puzzle, position, crossing.cargo)


# Linked, so that a long round shares its past between states; never compared, as that would walk it all.
@dataclass(frozen=True, eq=False, repr=False)
class _Earlier:
    position: Position
    before: "_Earlier | None"


@dataclass(frozen=True, eq=False, repr=False)
class Played:
    """A round's latest crossing or undo, by either player, with how many interactions had then occurred."""

    player: str
    outcome: Outcome | None
    seen: int
    before: "Played | None"


@dataclass(frozen=True)
class River:
    position: Position = field(default_factory=Position)
    earlier: _Earlier | None = None
    skips: int = 0

    def after(self, outcome: Outcome) -> "River":
        """An interaction resets the river, but leaves the position before it to be undone to."""
        position = Position() if outcome.fired else outcome.landed
        return River(position, _Earlier(self.position, self.earlier), self.skips)

    def undone(self) -> "River":
        if self.earlier is None:
            raise RefusedWords("There is nothing to undo.")
        return River(self.earlier.position, self.earlier.before, self.skips)
