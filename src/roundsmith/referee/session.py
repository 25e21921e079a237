"""A match in play: lines of its log go in one at a time, and messages come out."""

import copy
import math
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from roundsmith.chat.escaping import inert
from roundsmith.files.decoding import tidy
from roundsmith.referee.base import AnyReferee
from roundsmith.referee.clocks import LOCKOUT, Seconds
from roundsmith.referee.engine import Engine, Moment, Step
from roundsmith.referee.log import Event, LineReader, plain_text
from roundsmith.referee.messages import EVERYONE, HOST, Message, RefusedWords
from roundsmith.referee.strikes import quotation_for_host, quotations_for_players, time_out_warning


@dataclass(frozen=True)
class Outcome:
    """What one line led to when it was fed. `refusal` is empty if it was accepted."""

    line: int
    messages: tuple[Message, ...]
    refusal: str


class Session:
    """Messages are only ever added, since they may have been posted: a strike sends new ones.

    `live.match.LiveMatch` runs one against the time of day.
    """

    def __init__(self, referee: AnyReferee) -> None:
        self.referee = referee
        self.outcomes: list[Outcome] = []
        self._engine = Engine(referee)
        self._reader = LineReader(referee.players)
        # These three are indexed by line number. A step is the ruling that stands now.
        self._texts = [""]
        self._events: list[Event | None] = [None]
        self._steps = [Step(self._engine.start())]
        self._strikes: dict[int, int] = {}  # a strike's line, and the line that it strikes
        self._struck: set[int] = set()

    def feed(self, text: str) -> Outcome:
        """Rules on the log's next line. Blank lines and comments must be fed too, as they have numbers."""
        line, event = len(self._steps), self._reader.read(text)
        notices: list[Message] = []
        if event and (target := self._strike_target(event)) is not None:
            try:
                notices = self._strike(line, target)
            except RefusedWords as refused:
                event = replace(event, fault=str(refused))
        self._texts.append(plain_text(text))
        self._events.append(event)
        step = self._rule(line)
        self._steps.append(step)
        if notices and step.messages:
            notices.append(time_out_warning(line))
        messages = (*notices, *step.messages)
        if any(notice.to == EVERYONE for notice in notices):
            messages += (Message(EVERYONE, inert(self.standing())),)
        self.outcomes.append(Outcome(line, messages, step.refusal))
        return self.outcomes[-1]

    def refused(self) -> list[tuple[int, str]]:
        """Each line that stands refused, with the reason. A strike can add to these or take from them."""
        return [(line, step.refusal) for line, step in enumerate(self._steps) if step.refusal]

    def copy(self) -> "Session":
        """One that can be fed without changing this one."""
        other = copy.copy(self)
        for name, value in vars(self).items():
            if isinstance(value, list | dict | set):
                setattr(other, name, value.copy())
        return other

    def event(self, line: int) -> Event | None:
        return self._events[line]

    @property
    def now(self) -> Seconds:
        return self._moment.now

    def latest_time(self) -> Seconds:
        """How far the log shows that time has got. A refused line's time counts, unless it is past belief."""
        moment, deadline = self._moment, self._moment.deadline()
        return moment.last_stamp if deadline is not None and moment.last_stamp <= deadline else moment.now

    def deadline(self) -> Seconds | None:
        return self._moment.deadline()

    def turn(self) -> object:
        """A value that changes whenever another clock takes over."""
        state = self._moment.state
        return state.round, state.phase, state.turn

    def is_struck(self, line: int) -> bool:
        return line in self._struck

    def secret_state(self) -> Any:
        """The game's own state, for the host's eyes only."""
        return self._moment.state

    def standing(self) -> str:
        return self.referee.standing(self._moment.state)

    def state(self, at: Seconds | None = None) -> dict[str, Any]:
        """The public state, in one shape for all games. `at` runs the clocks on to that elapsed time."""
        moment, state = self._moment, self._moment.state
        time = max(moment.now, at or 0)
        gone = 0 if moment.paused or state.over else time - moment.now
        clocks, expired, overdue = state.clocks.advance(gone)
        shown = (*clocks.all, replace(expired, seconds=-overdue)) if expired else clocks.all
        return {
            "time": math.floor(time),
            "paused": moment.paused,
            "over": state.over,
            "round": state.round,
            "phase": state.phase,
            "turn": state.turn,
            "clocks": [
                {"label": c.label, "player": c.player, "seconds": math.ceil(c.seconds), "running": c.running}
                for c in shown
                if c.label != LOCKOUT
            ],
            "lockouts": {c.player: math.ceil(c.seconds) for c in shown if c.label == LOCKOUT},
            **self.referee.details(state),
        }

    def report(self) -> dict[str, Any]:
        """The JSON of `replay`. Each `image` is null, for whoever saves the pictures to fill in."""
        return {
            **self.referee.result(self._moment.state),
            "state": self.state(),
            "refused": [{"line": line, "reason": reason} for line, reason in self.refused()],
            "messages": [
                {"line": outcome.line, "to": message.to, "text": message.text, "image": None}
                for outcome in self.outcomes
                for message in outcome.messages
            ],
        }

    @property
    def _moment(self) -> Moment:
        return self._steps[-1].moment

    def _rule(self, line: int) -> Step:
        before, event = self._steps[line - 1].moment, self._events[line]
        if event is None or line in self._struck:
            return Step(before)
        if line in self._strikes and event.seconds is not None:
            # A strike holds whatever its time, as the line that it strikes may have had a wrong one.
            event = replace(event, seconds=max(event.seconds, before.now))
        return self._engine.step(before, event)

    def _strike_target(self, event: Event) -> int | None:
        if event.speaker == HOST and not event.fault and event.words.casefold().startswith("strike"):
            with suppress(RefusedWords):
                order = self._engine.order(event)
                return order.number if order.verb == "strike" else None
        return None

    def _strike(self, line: int, target: int) -> list[Message]:
        if not 0 < target < line:
            raise RefusedWords(f"There is no line {target} before this one, which is line {line}.")
        event = self._events[target]
        if event is None:
            raise RefusedWords(f"Line {target} is blank or a comment. Such lines are counted too.")
        if target in self._struck:
            raise RefusedWords(f"Line {target} is already struck. To bring it back, strike the strike.")
        notices = [quotation_for_host(target, self._texts[target])]
        self._strikes[line] = target
        changed = {target}
        if target in self._strikes:
            changed = self._struck ^ self._struck_lines()
        else:
            step = self._steps[target]
            time_outs = self._engine.wait(self._steps[target - 1].moment, step.moment.now).messages
            notices += quotations_for_players(self.referee, event, step, len(time_outs))
        self._struck ^= changed
        return notices + self._rule_again(changed)

    def _struck_lines(self) -> set[int]:
        struck: set[int] = set()
        for line, target in reversed(self._strikes.items()):
            if line not in struck:
                struck.add(target)
        return struck

    def _rule_again(self, changed: set[int]) -> list[Message]:
        """Rules afresh from the first changed line until the match is back on its old course.

        Gives the messages that have not been sent before, and tells the host whose fate has changed.
        """
        notes: list[Message] = []
        fresh: list[Message] = []
        sent: Counter[Message] = Counter()
        last_change = max(changed)
        for line in range(min(changed), len(self._steps)):
            old, new = self._steps[line], self._rule(line)
            self._steps[line] = new
            sent.update(old.messages)
            fresh += new.messages
            if line not in changed and bool(old.refusal) != bool(new.refusal):
                fate = f"is now refused: {inert(new.refusal)}" if new.refusal else "now counts."
                notes.append(Message(HOST, f"Line {line} {fate}"))
            if line >= last_change and new.moment == old.moment:
                break
        for message in fresh:
            sent[message] -= 1
            if sent[message] < 0:
                notes.append(message)
        return notes


def replay(referee: AnyReferee, log: str) -> Session:
    session = Session(referee)
    for line in tidy(log).removesuffix("\n").split("\n") if log else ():
        session.feed(line)
    return session
