"""Ruling on one event: time passes, and then the words are heard. Everything here is pure."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from roundsmith.chat.escaping import inert
from roundsmith.referee.base import AnyReferee, Ruling, State
from roundsmith.referee.clocks import Seconds
from roundsmith.referee.host import CORRECTIONS, Order, read_order
from roundsmith.referee.log import Event, stamp
from roundsmith.referee.messages import EVERYONE, HOST, Message, RefusedWords
from roundsmith.referee.names import Roster
from roundsmith.referee.timing import Moment, Step, run_out, wait
from roundsmith.text.durations import duration_text

_OVER = "The match is over."
_NOT_AT_ZERO = "No clock is at 0:00, so none runs out."


@dataclass(slots=True)
class Lived:
    """How the match stood when a line was first heard, and whether that line moved the clocks on."""

    before: Moment
    took_time: bool


class Engine:
    """`lived` is None when a line is heard for the first time."""

    def __init__(self, referee: AnyReferee, former_names: Mapping[str, str]) -> None:
        self._referee = referee
        self._players = Roster(referee.players, former_names)

    def start(self) -> Moment:
        state = self._referee.start()
        return Moment(state, state)

    def order(self, event: Event) -> Order | None:
        """None unless the event is an order of the host's that can be read."""
        if event.speaker == HOST and not event.fault:
            with suppress(RefusedWords):
                return read_order(event.words, self._players)
        return None

    def step(self, moment: Moment, event: Event, line: int, lived: Lived | None = None) -> Step:
        seconds = moment.last_stamp if event.seconds is None else event.seconds
        if seconds < moment.now:
            reason = (
                f"The time {stamp(seconds)} is before that of an earlier line, {stamp(moment.now)}. "
                "Times count from the start of the match. If the earlier one is wrong, strike its line."
            )
            return Step(moment, refusal=reason)
        step = self._step(moment, event, line, seconds, lived)
        # A spared clock waits for its player's move. It runs out after all if the log goes on without one.
        was_waiting = moment.spared and (lived is None or lived.before.spared)
        if was_waiting and (self._is_about_time(event) or (step.refusal and seconds > moment.now)):
            woken = lived and replace(lived, before=replace(lived.before, spared=False))
            late = self._step(replace(moment, spared=False), event, line, seconds, woken)
            step = step if late.refusal or not late.messages else late
        if step.moment.spared and step.moment.state.clocks.until_time_out() != 0:
            return replace(step, moment=replace(step.moment, spared=False))
        return step

    def without(self, moment: Moment, event: Event, line: int, lived: Lived) -> Step:
        """A line that never happened. The time before it was still spent, but its time-out is taken back."""
        seconds = max(moment.now, moment.last_stamp if event.seconds is None else event.seconds)
        deadline = moment.deadline()
        if deadline is not None and deadline <= seconds and moment.is_same_turn(lived.before):
            ruled = self.step(moment, event, line, lived)
            if ruled.time_outs and (ruled.refusal or self._is_about_time(event)):
                at_zero = wait(self._referee, moment, deadline, line, lived.before).moment
                return Step(replace(at_zero.skipped_to(seconds), spared=True))
        return wait(self._referee, moment, seconds, line, lived.before) if lived.took_time else Step(moment)

    def _is_about_time(self, event: Event) -> bool:
        return (order := self.order(event)) is not None and order.verb in ("time", "time up")

    def _step(self, moment: Moment, event: Event, line: int, seconds: Seconds, lived: Lived | None) -> Step:
        waited = wait(self._referee, moment, seconds, line, lived.before if lived else None)
        if waited.messages and event.may_be_time_of_day:
            told = (*waited.messages, _time_of_day_warning(seconds))
            waited = replace(waited, messages=told, time_outs=len(told))
        heard = self._hear(waited.moment, event, line)
        if not heard.refusal:
            return Step(
                heard.moment, waited.messages + heard.messages, "", waited.time_outs + heard.time_outs
            )
        # A refused line leaves even the clocks alone, unless it was a time-out that got it refused.
        if waited.messages and self._hear(moment, event, line).refusal != heard.refusal:
            return replace(waited, refusal=f"Time ran out before this line. {heard.refusal}")
        if lived and lived.took_time:
            return replace(waited, refusal=heard.refusal)
        turn_line = moment.turn_line or (0 if lived and not moment.is_same_turn(lived.before) else line)
        return Step(replace(moment, last_stamp=seconds, turn_line=turn_line), refusal=heard.refusal)

    def _hear(self, moment: Moment, event: Event, line: int) -> Step:
        if event.fault:
            return Step(moment, refusal=event.fault)
        opened, paused = moment.opened, moment.paused
        try:
            if event.speaker != HOST:
                state, messages = self._play(moment.state, event)
            elif (order := read_order(event.words, self._players)).verb == "time up":
                if moment.spared or moment.state.over or moment.state.clocks.until_time_out() != 0:
                    raise RefusedWords(_NOT_AT_ZERO)
                return run_out(self._referee, moment)
            elif order.verb in ("pause", "resume"):
                paused = order.verb == "pause"
                state, messages = moment.state, _pausing(moment.paused, paused)
            else:
                state, messages = self._obey(moment, order)
                opened = state if order.verb == "round" else opened
        except RefusedWords as refused:
            return Step(moment, refusal=str(refused))
        old = moment.state
        round_line = moment.round_line if state.round == old.round else line
        is_same_turn = (state.round, state.phase, state.turn) == (old.round, old.phase, old.turn)
        turn_line = moment.turn_line if is_same_turn else 0
        after = Moment(
            state, opened, moment.now, moment.last_stamp, paused, moment.spared, round_line, turn_line
        )
        return Step(after, tuple(messages))

    def _play(self, state: State, event: Event) -> Ruling[State]:
        if state.over:
            raise RefusedWords(_OVER)
        try:
            return self._referee.play(state, event.speaker, event.words)
        except RefusedWords:
            # A move may name a player, as in "learn Ada".
            if (respelt := self._players.respelt(event.words)) == event.words:
                raise
            return self._referee.play(state, event.speaker, respelt)

    def _obey(self, moment: Moment, order: Order) -> Ruling[State]:
        referee, state = self._referee, moment.state
        # What reaches back into the log is the session's work.
        if order.verb in ("time", *CORRECTIONS) or (order.verb == "end" and state.over):
            return state, ()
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


def _time_of_day_warning(seconds: Seconds) -> Message:
    minutes, rest = divmod(int(seconds), 60)
    text = (
        f"Warning: [{minutes}:{rest:02}] is read as {duration_text(int(seconds))} into the match, which "
        "has run a clock out. If it is a time of day, post nothing: take such times out of the log, or "
        "replay the chat as it was copied, with --host and your name in it."
    )
    return Message(HOST, inert(text))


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


def _pausing(is_paused: bool, pausing: bool) -> Sequence[Message]:
    if pausing == is_paused:
        raise RefusedWords("The clocks are already paused." if pausing else "The clocks are not paused.")
    return [Message(EVERYONE, "⏸️ The clocks are paused." if pausing else "▶️ The clocks are running again.")]
