"""Ruling on one event: time passes, and then the words are heard. Everything here is pure."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from roundsmith.chat.escaping import inert
from roundsmith.referee.base import AnyReferee, Ruling, State
from roundsmith.referee.clocks import Seconds
from roundsmith.referee.host import Order, read_order
from roundsmith.referee.log import Event, stamp
from roundsmith.referee.messages import EVERYONE, HOST, Message, RefusedWords
from roundsmith.referee.names import Roster
from roundsmith.text.durations import duration_text

_OVER = "The match is over."


@dataclass(frozen=True)
class Moment:
    """A match between two lines of its log."""

    state: State
    opened: State  # as the latest round opened, for `void round`
    now: Seconds = 0
    last_stamp: Seconds = 0  # what a line without a time takes; ahead of `now` after a refused line
    paused: bool = False

    def deadline(self) -> Seconds | None:
        """The last time at which a move is in time. None if no clock is running."""
        left = None if self.paused or self.state.over else self.state.clocks.until_time_out()
        return None if left is None else self.now + left


@dataclass(frozen=True)
class Step:
    """What a line led to. `refusal` is empty if it was accepted."""

    moment: Moment
    messages: tuple[Message, ...] = ()
    refusal: str = ""


class Engine:
    def __init__(self, referee: AnyReferee) -> None:
        self._referee = referee
        self._players = Roster(referee.players)

    def start(self) -> Moment:
        state = self._referee.start()
        return Moment(state, state)

    def order(self, event: Event) -> Order:
        return read_order(event.words, self._players)

    def step(self, moment: Moment, event: Event) -> Step:
        seconds = moment.last_stamp if event.seconds is None else event.seconds
        if seconds < moment.now:
            reason = (
                f"The time {stamp(seconds)} is before that of an earlier line, {stamp(moment.now)}. "
                "Times count from the start of the match. If the earlier one is wrong, strike its line."
            )
            return Step(moment, refusal=reason)
        waited = self.wait(moment, seconds)
        heard = self._hear(waited.moment, event)
        if not heard.refusal:
            return Step(heard.moment, waited.messages + heard.messages)
        # A refused line leaves even the clocks alone, unless it was a time-out that got it refused.
        if waited.messages and self._hear(moment, event).refusal != heard.refusal:
            return replace(waited, refusal=f"Time ran out before this line. {heard.refusal}")
        return Step(replace(moment, last_stamp=seconds), refusal=heard.refusal)

    def wait(self, moment: Moment, until: Seconds) -> Step:
        """Lets time pass, with every time-out on the way."""
        state, messages = moment.state, list[Message]()
        to_go = 0 if moment.paused else until - moment.now
        while to_go > 0 and not state.over:
            clocks, expired, to_go = state.clocks.advance(to_go)
            state = replace(state, clocks=clocks)
            if expired:
                state, said = self._referee.time_out(state, expired)
                messages += said
        return Step(Moment(state, moment.opened, until, until, moment.paused), tuple(messages))

    def _hear(self, moment: Moment, event: Event) -> Step:
        if event.fault:
            return Step(moment, refusal=event.fault)
        try:
            if event.speaker == HOST:
                after, messages = self._obey(moment, self.order(event))
                return Step(after, tuple(messages))
            if moment.state.over:
                raise RefusedWords(_OVER)
            state, messages = self._referee.play(moment.state, event.speaker, event.words)
        except RefusedWords as refused:
            return Step(moment, refusal=str(refused))
        return Step(
            Moment(state, moment.opened, moment.now, moment.last_stamp, moment.paused), tuple(messages)
        )

    def _obey(self, moment: Moment, order: Order) -> tuple[Moment, Sequence[Message]]:
        # A strike reaches back into the log, which is the session's work.
        if order.verb in ("time", "strike") or (order.verb == "end" and moment.state.over):
            return moment, ()
        if order.verb == "time up":
            clocks, expired, _ = moment.state.clocks.advance(0, and_at_end=True)
            if expired is None or moment.state.over:
                raise RefusedWords('No clock is at 0:00. To let time pass, say "time" with a time in front.')
            state, messages = self._referee.time_out(replace(moment.state, clocks=clocks), expired)
            return replace(moment, state=state), messages
        if order.verb in ("pause", "resume"):
            pausing = order.verb == "pause"
            if pausing == moment.paused:
                raise RefusedWords(
                    "The clocks are already paused." if pausing else "The clocks are not paused."
                )
            text = "⏸️ The clocks are paused." if pausing else "▶️ The clocks are running again."
            return replace(moment, paused=pausing), [Message(EVERYONE, text)]
        state, messages = self._rule(moment, order)
        return replace(
            moment, state=state, opened=state if order.verb == "round" else moment.opened
        ), messages

    def _rule(self, moment: Moment, order: Order) -> Ruling[State]:
        referee, state = self._referee, moment.state
        match order.verb:
            case "void":
                return referee.void_round(state, moment.opened)
            case "award" | "match":
                return referee.award(state, order.player, whole_match=order.verb == "match")
            case "round" if not state.over or referee.is_level(state):
                return referee.open_round(state, order.number)
            case _ if state.over:
                raise RefusedWords(_OVER)
            case "starts":
                return referee.choose_starter(state, order.player)
            case "add":
                return _add_time(state, order.player or None, order.number)
            case _:
                return referee.end(state)


def _add_time(state: State, player: str | None, seconds: int) -> Ruling[State]:
    owners = {clock.player for clock in state.clocks.all}
    if not owners:
        raise RefusedWords("No clock has started, so there is none to add time to.")
    if None in owners:
        player = None
    elif player is None:
        raise RefusedWords('Say who gets the time, such as "add 2m NAME".')
    whose = f"for {inert(player)}" if player else "to the clock that everyone shares"
    text = f"⏱️ The host adds {duration_text(seconds)} {whose}."
    return replace(state, clocks=state.clocks.extended(player, seconds)), [Message(EVERYONE, text)]
