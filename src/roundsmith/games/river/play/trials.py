"""One player's river during the trials."""

from dataclasses import dataclass, field, replace

from roundsmith.games.river.rules import Outcome, Position
from roundsmith.referee.messages import Refused


# Linked, so that a long round shares its past between states; never compared, as that would walk it all.
@dataclass(frozen=True, eq=False, repr=False)
class _Earlier:
    position: Position
    before: "_Earlier | None"


@dataclass(frozen=True)
class River:
    position: Position = field(default_factory=Position)
    earlier: _Earlier | None = None
    skips: int = 0

    def after(self, outcome: Outcome) -> "River":
        """An interaction resets the river, but leaves the position before it to be undone to."""
        position = Position() if outcome.fired else outcome.landed
        return replace(self, position=position, earlier=_Earlier(self.position, self.earlier))

    def undone(self) -> "River":
        if self.earlier is None:
            raise Refused("There is nothing to undo.")
        return replace(self, position=self.earlier.position, earlier=self.earlier.before)
