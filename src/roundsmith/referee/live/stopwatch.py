"""Match time, which stands still while the clocks are held, against the time of day."""

from dataclasses import dataclass, replace
from fractions import Fraction

from roundsmith.referee.clocks import Seconds


def to_millisecond(wall: float) -> Fraction:
    """Exact from here on, so that a move at its very deadline is not made late by rounding."""
    return Fraction(round(wall * 1000), 1000)


@dataclass(frozen=True)
class Stopwatch:
    """The latest stretch of running: it began at match time `base`, and lasts from `start` until `stop`.

    An event may be handled after the fact, so a reading can be taken for any time of day.
    """

    base: Seconds
    start: Seconds = 0
    stop: Seconds | None = 0

    @property
    def is_running(self) -> bool:
        return self.stop is None

    def reading(self, wall: Seconds) -> Seconds:
        return self.base + max(0, (wall if self.stop is None else min(wall, self.stop)) - self.start)

    def time_of(self, reading: Seconds) -> Seconds:
        return self.start + reading - self.base

    def stopped(self, wall: Seconds) -> "Stopwatch":
        return replace(self, stop=max(self.start, wall))

    def started(self, wall: Seconds) -> "Stopwatch":
        return self if self.stop is None else Stopwatch(self.reading(self.stop), max(wall, self.stop), None)

    def set_to(self, reading: Seconds, wall: Seconds) -> "Stopwatch":
        start = max(wall, self.start)
        return Stopwatch(reading, start, None if self.stop is None else start)
