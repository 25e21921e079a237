"""A match's clocks, as an immutable value. Games start and stop them; the session makes time pass."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

TURN = "turn"
BANK = "bank"
TOTAL = "total"
LOCKOUT = "lockout"
_RESERVES = (BANK, TOTAL)

Seconds = int | Fraction  # a fraction only where a log gives milliseconds


@dataclass(frozen=True)
class Clock:
    """`seconds` are those left. A clock with no player is shared by all."""

    label: str
    player: str | None
    seconds: Seconds
    running: bool = True


@dataclass(frozen=True)
class Clocks:
    """Every clock of a match. `credit` is time that the host has added to a player's next clock."""

    all: tuple[Clock, ...] = ()
    credit: tuple[tuple[str, int], ...] = ()

    def left(self, label: str, player: str | None = None) -> int | None:
        """The seconds left on a clock, rounded up, or None if there is no such clock."""
        return next((math.ceil(c.seconds) for c in self.all if (c.label, c.player) == (label, player)), None)

    def start(self, label: str, player: str | None, seconds: int) -> "Clocks":
        """With a new running clock, in place of any of that label and player."""
        extra = sum(amount for name, amount in self.credit if name == player)
        credit = tuple(entry for entry in self.credit if entry[0] != player)
        return Clocks(self._put(Clock(label, player, seconds + extra)).all, credit)

    def lock_out(self, player: str, seconds: int) -> "Clocks":
        """A lockout is a clock that vanishes, with no time-out, the moment it reaches 0."""
        return self._put(Clock(LOCKOUT, player, seconds)) if seconds else self

    def with_reserves(self, players: tuple[str, ...], bank: int | None, total: int | None) -> "Clocks":
        """Gives each player the clocks that last a whole match. Call it once, before the first turn.

        A bank runs only after the turn's own time is spent. A total runs all through each turn.
        """
        reserves = [
            Clock(label, player, seconds, running=False)
            for player in players
            for label, seconds in ((BANK, bank), (TOTAL, total))
            if seconds is not None
        ]
        return self._with((*self.all, *reserves))

    def begin_turn(self, player: str, seconds: int | None) -> "Clocks":
        """Ends any turn in progress and starts this player's. `seconds` is None if a turn has no limit."""
        clocks = self.stopped()
        if seconds is None:
            return clocks._run(TOTAL, player)._run(BANK, player)
        return clocks.start(TURN, player, seconds)._run(TOTAL, player)

    def stopped(self) -> "Clocks":
        """With nothing running. Banks and totals keep what they have left; the other clocks go."""
        kept = (Clock(c.label, c.player, c.seconds, running=False) for c in self.all if c.label in _RESERVES)
        return self._with(kept)

    def extended(self, player: str | None, seconds: int) -> "Clocks":
        """With time added for a player: to their bank if they have one, or else to each of their limits."""
        labels = {clock.label for clock in self.all if clock.player == player} - {LOCKOUT}
        growing = {BANK} if BANK in labels else labels
        clocks = tuple(
            replace(c, seconds=c.seconds + seconds) if c.player == player and c.label in growing else c
            for c in self.all
        )
        waits = player is not None and not growing - {TOTAL}
        return Clocks(clocks, (*self.credit, (player, seconds)) if player and waits else self.credit)

    def until_time_out(self) -> Seconds | None:
        """How long the running clocks can go on. None if none of them can run out."""
        banks = {c.player: c.seconds for c in self.all if c.label == BANK}
        limits = (c for c in self.all if c.running and c.label != LOCKOUT)
        return min(
            (c.seconds + (banks.get(c.player, 0) if c.label == TURN else 0) for c in limits), default=None
        )

    def advance(
        self, seconds: Seconds, *, and_at_end: bool = False
    ) -> tuple["Clocks", Clock | None, Seconds]:
        """Lets time pass, as far as the first time-out: the clocks, the one that ran out, the time to go.

        A clock at exactly 0 has not run out, so a move at its deadline is in time; unless `and_at_end`.
        """
        limits = [clock for clock in self.all if clock.running and clock.label != LOCKOUT]
        first = min(limits, key=lambda clock: clock.seconds, default=None)
        if first is None or first.seconds > seconds or (first.seconds == seconds and not and_at_end):
            return self._after(seconds), None, 0
        clocks = self._after(first.seconds)._without(first.label, first.player)
        if first.label == TURN and clocks.left(BANK, first.player) is not None:
            return clocks._run(BANK, first.player).advance(seconds - first.seconds, and_at_end=and_at_end)
        return clocks, replace(first, seconds=0), seconds - first.seconds

    def _after(self, seconds: Seconds) -> "Clocks":
        later = (Clock(c.label, c.player, c.seconds - seconds) if c.running else c for c in self.all)
        return self._with(c for c in later if c.label != LOCKOUT or c.seconds > 0)

    def _without(self, label: str, player: str | None) -> "Clocks":
        return self._with(c for c in self.all if (c.label, c.player) != (label, player))

    def _put(self, clock: Clock) -> "Clocks":
        return self._with((*self._without(clock.label, clock.player).all, clock))

    def _run(self, label: str, player: str | None) -> "Clocks":
        clocks = (replace(c, running=True) if (c.label, c.player) == (label, player) else c for c in self.all)
        return self._with(clocks)

    def _with(self, clocks: Iterable[Clock]) -> "Clocks":
        return Clocks(tuple(clocks), self.credit)
