"""A match in play: lines of its log go in one at a time, and messages come out."""

import copy
import math
from dataclasses import dataclass, replace
from typing import Any

from roundsmith.chat.escaping import inert
from roundsmith.files.decoding import tidy
from roundsmith.referee.base import AnyReferee
from roundsmith.referee.clocks import LOCKOUT, Seconds
from roundsmith.referee.host import CORRECTIONS
from roundsmith.referee.log import Event, LineReader, plain_text
from roundsmith.referee.messages import HOST, Message, RefusedWords
from roundsmith.referee.names import Roster
from roundsmith.referee.past.history import History
from roundsmith.referee.past.ledger import Ledger
from roundsmith.referee.past.mending import mend, read_correction, retime
from roundsmith.referee.past.renaming import former_names, read_renaming, renaming_in
from roundsmith.referee.timing import Moment


@dataclass(frozen=True)
class Outcome:
    """What one line led to when it was fed. `refusal` is empty if it was accepted."""

    line: int
    messages: tuple[Message, ...]
    refusal: str


class Session:
    """Messages are only ever added, as they may have been posted: a correction cancels, and sends anew.

    A renaming alone has the log read afresh. `live.match.LiveMatch` runs a session against the time of day.
    """

    def __init__(self, referee: AnyReferee) -> None:
        self.referee = referee
        self._begin({})

    def feed(self, text: str, fault: str = "") -> Outcome:
        """Rules on the log's next line. Blank lines and comments must be fed too, as they have numbers.

        A `fault` has the line refused for that reason, unheard.
        """
        event = self._read(text, fault)
        if renaming := renaming_in(event):
            renamings = [*filter(None, map(renaming_in, self._events)), renaming]
            if (former := former_names(renamings, self.referee.players)) != self.former_names:
                earlier = self._fed
                self._begin(former)
                for old in earlier:
                    self._rule(old, self._read(*old))
        return self._rule((text, fault), event)

    def tell_host(self, text: str) -> None:
        """Adds a message about the log as a whole, after those of its latest line."""
        last = self.outcomes[-1] if self.outcomes else self.feed("")
        self.outcomes[-1] = replace(last, messages=(*last.messages, Message(HOST, text)))

    def refused(self) -> list[tuple[int, str]]:
        """Each line that stands refused, with the reason. A correction can add to these or take from them."""
        return [(line, step.refusal) for line, step in enumerate(self._history.steps) if step.refusal]

    def refusal(self, line: int) -> str:
        """Why a line stands refused. Empty if it does not."""
        return self._history.steps[line].refusal

    def copy(self) -> "Session":
        """One that can be fed without changing this one."""
        other = copy.copy(self)
        other.outcomes, other._fed, other._events = [*self.outcomes], [*self._fed], [*self._events]
        other._history, other._ledger = self._history.copy(), self._ledger.copy()
        return other

    def event(self, line: int) -> Event | None:
        """As it was written."""
        return self._events[line]

    def rewording(self, line: int) -> Event | None:
        """What a corrected line says instead."""
        return self._history.corrections.reworded.get(line)

    def is_struck(self, line: int) -> bool:
        """By a strike or a rewind."""
        return line in self._history.corrections.gone

    def target_of(self, line: int) -> int | None:
        """The line that this one strikes, corrects or rewinds to, if it does."""
        correction = self._history.corrections.given.get(line)
        return correction.target if correction else None

    def is_cancelled(self, line: int, position: int) -> bool:
        """Whether a later correction has cancelled this one of a line's messages."""
        return (line, position) in self._ledger.cancelled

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
        return self._moment.turn()

    def result(self) -> dict[str, Any]:
        """The game's own keys of the JSON, such as `winner`."""
        return self.referee.result(self._moment.state)

    def secret_state(self) -> Any:
        """The game's own state, for the host's eyes only."""
        return self._moment.state

    def standing(self) -> str:
        return self.referee.standing(self._moment.state)

    def state(self, at: Seconds | None = None) -> dict[str, Any]:
        """The public state, in one shape for all games. `at` runs the clocks on to that elapsed time."""
        moment, state = self._moment, self._moment.state
        time = max(moment.now, at or 0)
        gone = time - moment.now if moment.is_running else 0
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
            **self.result(),
            "state": self.state(),
            "refused": [{"line": line, "reason": reason} for line, reason in self.refused()],
            "messages": [
                {"line": outcome.line, "to": message.to, "text": message.text, "image": None}
                for outcome in self.outcomes
                for message in outcome.messages
            ],
            "cancelled": [
                {"line": line, "to": message.to, "text": message.text}
                for line, position in sorted(self._ledger.cancelled)
                for message in [self.outcomes[line - 1].messages[position]]
            ],
        }

    @property
    def _moment(self) -> Moment:
        return self._history.moment

    def _begin(self, former: dict[str, str]) -> None:
        self.former_names = former
        self.outcomes: list[Outcome] = []
        self._reader = LineReader(self.referee.players, former)
        self._history, self._ledger = History(self.referee, former), Ledger()
        self._fed: list[tuple[str, str]] = []  # each line's text and fault
        self._events: list[Event | None] = [None]  # by line number

    def _read(self, text: str, fault: str) -> Event | None:
        event = self._reader.read(text)
        return replace(event, fault=fault) if event and fault else event

    def _rule(self, fed: tuple[str, str], event: Event | None) -> Outcome:
        history, line = self._history, len(self._events)
        self._fed.append(fed)
        self._events.append(event)
        messages = None
        if event and event.speaker == HOST:
            try:
                messages = self._reach_back(event)
            except RefusedWords as refused:
                event = replace(event, fault=str(refused))
        if messages is None:
            changes = history.add(event, None)
            messages = (
                tuple(retime(history, self._ledger, changes)) if changes else history.steps[line].messages
            )
        self.outcomes.append(Outcome(line, messages, history.steps[line].refusal))
        return self.outcomes[-1]

    def _reach_back(self, event: Event) -> tuple[Message, ...] | None:
        """Carries out an order that is about earlier lines. None for any other."""
        history = self._history
        if renaming := renaming_in(event):
            players = Roster(self.referee.players, self.former_names)
            if not (read := read_renaming(renaming, players)) or players.find_decorated(read[0]) != read[1]:
                raise RefusedWords('Respell the name in the match file, and then say "rename OLD to NEW".')
            history.add(None, None)
            return (Message(HOST, inert(f"The lines that say {read[0]} now mean {read[1]}.")),)
        if (order := history.engine.order(event)) and order.verb in CORRECTIONS:
            correction = read_correction(order, history, self._reader)
            mended = plain_text(self._fed[correction.target - 1][0])
            return tuple(mend(self.referee, history, self._ledger, event, correction, mended))
        return None


def replay(referee: AnyReferee, log: str) -> Session:
    session = Session(referee)
    for line in tidy(log).removesuffix("\n").split("\n") if log else ():
        session.feed(line)
    return session
