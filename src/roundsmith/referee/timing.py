"""How time passes between two lines, the first time and when a correction has them ruled on again.

The second time, a clock is charged only for the time in which the players saw that same clock running.
So nobody pays for a turn that has been taken back, and nobody gets back what they spent on one that stands.
"""

from dataclasses import dataclass, replace

from roundsmith.referee.base import AnyReferee, State
from roundsmith.referee.clocks import Seconds
from roundsmith.referee.messages import Message


# Nothing changes a moment or a step. They are not frozen, as each line makes several and that is slow.
@dataclass(slots=True)
class Moment:
    """A match between two lines of its log."""

    state: State
    opened: State  # as the latest round opened, for `void round`
    now: Seconds = 0
    last_stamp: Seconds = 0  # what a line without a time takes; ahead of `now` after a refused line
    paused: bool = False
    spared: bool = False  # a time-out was taken back, so its clock waits at 0
    round_line: int = 0  # the line that opened the round
    turn_line: int = 0  # the first line that came during this turn, or 0 while none has

    @property
    def is_running(self) -> bool:
        return not (self.paused or self.spared or self.state.over)

    def deadline(self) -> Seconds | None:
        """The last time at which a move is in time. None if no clock is running."""
        left = self.state.clocks.until_time_out() if self.is_running else None
        return None if left is None else self.now + left

    def turn(self) -> object:
        """A value that changes whenever another clock takes over."""
        return self.state.round, self.state.phase, self.state.turn

    def is_same_turn(self, lived: "Moment") -> bool:
        """A player's later turn is not their earlier one, even if a correction has removed all between."""
        return self.turn() == lived.turn() and (not self.turn_line or 0 < lived.turn_line <= self.turn_line)

    def skipped_to(self, seconds: Seconds) -> "Moment":
        """Later, at no cost to any clock."""
        return replace(self, now=seconds, last_stamp=seconds)


@dataclass(slots=True)
class Step:
    """What a line led to. `refusal` is empty if it was accepted."""

    moment: Moment
    messages: tuple[Message, ...] = ()
    refusal: str = ""
    time_outs: int = 0  # how many of the messages, from the first, are about clocks that ran out


def wait(referee: AnyReferee, moment: Moment, until: Seconds, line: int, lived: Moment | None) -> Step:
    """Lets time pass as far as a line. `lived` is how the match stood when that line was first heard."""
    # A time that lies before the one shown then was mistyped, so nobody lived through it.
    if lived is None or until < lived.now or lived == moment:
        return _wait(referee, moment, until, line)
    messages: tuple[Message, ...] = ()
    while True:
        if is_same := moment.is_same_turn(lived):
            moment = replace(moment, turn_line=moment.turn_line or line)
            lived = replace(lived, turn_line=lived.turn_line or line)
        lived_end = lived.deadline()
        own_end = moment.deadline() if is_same and lived_end is not None else None
        end = max(moment.now, min(time for time in (until, lived_end, own_end) if time is not None))
        moment = moment.skipped_to(end) if own_end is None else _wait(referee, moment, end, line).moment
        if end == until:
            return Step(moment, messages, time_outs=len(messages))
        if lived_end is not None and lived_end <= end:
            lived = run_out(referee, _wait(referee, lived, lived_end, line).moment).moment
        if own_end == end:
            timed_out = run_out(referee, moment)
            moment, messages = timed_out.moment, messages + timed_out.messages


def run_out(referee: AnyReferee, moment: Moment) -> Step:
    """The time-out of a clock that stands at 0."""
    clocks, expired, _ = moment.state.clocks.advance(0, and_at_end=True)
    assert expired is not None
    state, said = referee.time_out(replace(moment.state, clocks=clocks), expired)
    return Step(replace(moment, state=state, spared=False, turn_line=0), tuple(said), time_outs=len(said))


def _wait(referee: AnyReferee, moment: Moment, until: Seconds, line: int) -> Step:
    state, messages, turn_line = moment.state, list[Message](), moment.turn_line
    to_go = until - moment.now if moment.is_running else 0
    while to_go > 0 and not state.over:
        clocks, expired, to_go = state.clocks.advance(to_go)
        state = replace(state, clocks=clocks)
        if expired:
            state, said = referee.time_out(state, expired)
            messages, turn_line = [*messages, *said], 0
    later = Moment(
        state, moment.opened, until, until, moment.paused, moment.spared, moment.round_line, turn_line or line
    )
    return Step(later, tuple(messages), "", len(messages))
