"""Which lines of a log stand, and in what words, after its strikes, corrections and rewinds."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from roundsmith.referee.log import Event


@dataclass(frozen=True)
class Correction:
    """`verb` is `strike`, `correct` or `rewind`. `event` is what a corrected line says instead."""

    verb: str
    target: int
    event: Event | None = None


@dataclass(frozen=True)
class Corrections:
    """All is by line number. A correction is a line too, so a later one can take it back."""

    given: Mapping[int, Correction] = field(default_factory=dict)
    gone: Mapping[int, int] = field(default_factory=dict)  # to the strike or rewind that removed it
    reworded: Mapping[int, Event] = field(default_factory=dict)

    def adding(self, line: int, correction: Correction) -> tuple["Corrections", set[int]]:
        """With one more, and the lines whose fate that changes."""
        given, target = {**self.given, line: correction}, correction.target
        if correction.event:
            return Corrections(given, self.gone, {**self.reworded, target: correction.event}), {target}
        if correction.verb == "strike" and target not in self.given:
            return Corrections(given, {**self.gone, target: line}, self.reworded), {target}
        new = _standing(given)
        lines = {*self.gone, *new.gone, *self.reworded, *new.reworded}
        return new, {line for line in lines if self._fate(line) != new._fate(line)}

    def is_rewound(self, line: int) -> bool:
        return line in self.gone and self.given[self.gone[line]].verb == "rewind"

    def is_timeless(self, line: int) -> bool:
        """Whether a rewind has taken away the time before this line: all that came after its target's."""
        by = self.given.get(self.gone.get(line, line))
        return by is not None and by.verb == "rewind" and by.target != line

    def _fate(self, line: int) -> object:
        return self.gone.get(line), self.reworded.get(line)


def _standing(given: Mapping[int, Correction]) -> Corrections:
    gone: dict[int, int] = {}
    reworded: dict[int, Event] = {}
    for line, correction in reversed(list(given.items())):
        if line in gone:
            continue
        if correction.event:
            reworded.setdefault(correction.target, correction.event)
        elif correction.verb == "rewind":
            gone |= dict.fromkeys(range(correction.target, line), line)
        else:
            gone.setdefault(correction.target, line)
    return Corrections(given, gone, reworded)
