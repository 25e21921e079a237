"""A log's events and the ruling that stands on each. A correction has the later ones ruled on again."""

import copy
from collections.abc import Mapping
from dataclasses import dataclass, replace

from roundsmith.referee.base import AnyReferee
from roundsmith.referee.engine import Engine, Lived
from roundsmith.referee.log import Event
from roundsmith.referee.messages import HOST
from roundsmith.referee.past.corrections import Correction, Corrections
from roundsmith.referee.timing import Moment, Step, wait


@dataclass(frozen=True)
class Change:
    """A line that was ruled on again."""

    line: int
    old: Step
    new: Step


class History:
    """The lists are indexed by line number. An event is None for a line with nothing to rule on."""

    def __init__(self, referee: AnyReferee, former_names: Mapping[str, str]) -> None:
        self.engine = Engine(referee, former_names)
        self.events: list[Event | None] = [None]
        self.steps = [Step(self.engine.start())]
        self.corrections = Corrections()
        self._referee = referee
        self._lived = [Lived(self.moment, False)]
        self._doubters: list[int] = []  # lines which show that an earlier line's time was wrong
        self._mistimed: set[int] = set()

    @property
    def moment(self) -> Moment:
        return self.steps[-1].moment

    def copy(self) -> "History":
        other = copy.copy(self)
        other.events, other.steps, other._lived = [*self.events], [*self.steps], [*self._lived]
        other._doubters = [*self._doubters]
        return other

    def event(self, line: int) -> Event | None:
        """As it now reads."""
        return self.corrections.reworded.get(line) or self.events[line]

    def trial(self, line: int, event: Event) -> Step:
        """The ruling on an earlier line, had it been this event."""
        return self.engine.step(self.steps[line - 1].moment, event, line, self._lived[line])

    def add(self, event: Event | None, correction: Correction | None) -> list[Change]:
        """Rules on the next line, and first on any earlier ones that it changes."""
        line, before = len(self.steps), self.moment
        self.events.append(event)
        changed: set[int] = set()
        if correction:
            self.corrections, changed = self.corrections.adding(line, correction)
        if event and (doubts := self._doubts(event, line)):
            self._doubters.append(line)
        if event and (doubts or correction):
            mistimed = self._find_mistimed()
            changed, self._mistimed = changed | (mistimed ^ self._mistimed), mistimed
        changes = self._rule_again(changed) if changed else []
        # A correction comes in the match as it stood. Any other line comes in the match as it is.
        before = before if correction else self.moment
        step = self._rule(line, Lived(before, True) if correction else None)
        self.steps.append(step)
        self._lived.append(Lived(before, not step.refusal or bool(step.time_outs)))
        return changes

    def _rule_again(self, changed: set[int]) -> list[Change]:
        """From the first changed line until the match is back on its old course."""
        changes, last = [], max(changed)
        for line in range(min(changed), len(self.steps)):
            old, new = self.steps[line], self._rule(line, self._lived[line])
            self.steps[line] = new
            changes.append(Change(line, old, new))
            if line >= last and new.moment == old.moment:
                break
        return changes

    def _rule(self, line: int, lived: Lived | None) -> Step:
        before, event, corrections = self.steps[line - 1].moment, self.event(line), self.corrections
        if event is None or line in self._mistimed:
            return Step(before)
        if lived is None:
            return self.engine.step(before, event, line)
        seconds = max(before.now, before.last_stamp if event.seconds is None else event.seconds)
        if corrections.is_timeless(line):
            return Step(before.skipped_to(seconds))
        if line in corrections.gone:
            # A rewind goes back to its line's time even if that line was refused, unless that is past belief.
            if corrections.is_rewound(line):
                lived = replace(lived, took_time=lived.took_time or seconds <= (before.deadline() or 0))
            elif (order := self.engine.order(event)) and order.verb == "time":
                # Nothing but its time can have been wrong with such a line.
                lived = replace(lived, took_time=False)
            return self.engine.without(before, event, line, lived)
        if line in corrections.given:
            # A correction holds whatever its time, as the line that it mends may have had a wrong one.
            return wait(self._referee, before, seconds, line, lived.before)
        if not event.fault and (fault := self._misplacement(event, before, lived.before)):
            event = replace(event, fault=fault)
        return self.engine.step(before, event, line, lived)

    def _misplacement(self, event: Event, now: Moment, then: Moment) -> str:
        """Why words cannot count where a correction has left them, if they cannot."""
        verb = order.verb if (order := self.engine.order(event)) else None
        if verb == "time up" and not now.is_same_turn(then):
            return "The clock that ran out is now not running."
        if (event.speaker != HOST or verb in ("starts", "void", "award")) and self._has_lost_round(now, then):
            return f"It was said in round {then.state.round}, which is now not open."
        return ""

    def _has_lost_round(self, now: Moment, then: Moment) -> bool:
        """What was said in one round must not count in an earlier one, unless the host mended its opening."""
        opening = then.round_line
        if now.state.round == then.state.round or opening <= now.round_line:
            return False
        is_struck = opening in self.corrections.gone and not self._referee.has_lasting_moves
        return not (is_struck or opening in self.corrections.reworded)

    def _doubts(self, event: Event, line: int) -> bool:
        """An earlier time than the match has reached; or a strike and then a pause, both with no time."""
        if event.seconds is not None:
            return event.seconds < self.moment.now
        strike, before = self.corrections.given.get(line - 1), self.events[line - 1]
        if not (strike and strike.verb == "strike" and before and before.seconds is None):
            return False
        return (order := self.engine.order(event)) is not None and order.verb == "pause"

    def _find_mistimed(self) -> set[int]:
        """The removed lines whose time goes with them: those just before a doubter, and timed after it."""
        gone, mistimed = self.corrections.gone, set()
        for doubter in self._doubters:
            if doubter in gone or (doubting := self.events[doubter]) is None:
                continue
            for line in range(doubter - 1, 0, -1):
                if (event := self.events[line]) is None or event.seconds is None:
                    continue
                if line in gone and event.seconds > (doubting.seconds or 0):
                    mistimed.add(line)
                elif self._lived[line].took_time:
                    break
        return mistimed
