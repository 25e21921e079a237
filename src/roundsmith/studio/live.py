"""A match being run. The referee hears only what has been read back from the log, as `replay` would.

Match time stands still while the host is answering, so the log needs no pauses for that.
"""

import threading
import time
import unicodedata
from collections.abc import Callable
from typing import Any

from roundsmith.chat.escaping import inert
from roundsmith.chat.splitting import split_posts
from roundsmith.referee.base import AnyReferee
from roundsmith.referee.host import read_order
from roundsmith.referee.log import MAX_LINE, LineReader, stamp
from roundsmith.referee.messages import EVERYONE, HOST, Message, RefusedWords
from roundsmith.referee.names import Roster
from roundsmith.referee.session import Outcome, Session
from roundsmith.studio.logbook import Logbook
from roundsmith.studio.problem_json import refusal

_TIME = "time"


class Live:
    """Hold `lock` round every call. `hold` asks for the clocks to stop if there is something to post."""

    def __init__(self, referee: AnyReferee, log: Logbook, now: Callable[[], float] = time.monotonic) -> None:
        self.lock = threading.Lock()
        self._log, self._now = log, now
        self._session = Session(referee)
        self._reader = LineReader(referee.players)
        self._lines: list[str] = []
        self._edition = 0  # goes up when the log was rewritten elsewhere
        self._elapsed = 0.0
        self._running_since: float | None = None
        self._catch_up()
        self._noted = log.noted_time()
        self._elapsed = max(self._elapsed, self._noted)

    def say(self, speaker: str, words: str, hold: bool) -> None:
        if speaker not in (*self._session.referee.players, HOST):
            raise refusal("unknown-name", "That speaker is not in this match.", "Choose one from the list.")
        printable = (" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in words)
        words = " ".join("".join(printable).split())
        if not 0 < len(words) <= MAX_LINE:
            raise refusal("schema", f"A line needs 1 to {MAX_LINE:,} characters.", "Type what was said.")
        self.tick(hold)
        rewound = self._time_before_strike(words) if speaker == HOST else None
        self._write(f"{' '.join(speaker.split())}: {words}", rewound)
        self._set_running(not hold)

    def set_held(self, held: bool) -> None:
        self.tick(hold=True)
        self._set_running(not held)

    def tick(self, hold: bool) -> None:
        """Announces any time-out, and notes the time so that a killed studio can go on from it."""
        self._catch_up()
        self._set_running(self._running_since is not None)
        state = self._session.state(int(self._elapsed))
        if overdue := min([0, *(clock["seconds"] for clock in state["clocks"])]):
            if hold:
                # The next clock must not run until the players have been told.
                self._elapsed, self._running_since = int(self._elapsed) + overdue + 1, None
            self._write(f"{HOST}: {_TIME}")
        elif self._noted != int(self._elapsed) > self._session.state()["time"] and _is_timed(state):
            self._noted = int(self._elapsed)
            self._log.note_time(self._noted)

    def view(self, seen: str) -> dict[str, Any]:
        """`seen` is the `revision` that the page has. The entries are sent only if they have changed."""
        session, revision = self._session, f"{id(self)}-{self._edition}-{len(self._lines)}"
        state = session.state(int(self._elapsed))
        view = {
            "revision": revision,
            "state": state,
            "held": self._running_since is None,
            "timed": _is_timed(state),
        }
        if seen == revision:
            return view
        refused, report = dict(session.refused()), session.report()
        entries = (self._entry(outcome, refused.get(outcome.line, "")) for outcome in session.outcomes)
        return view | {
            "standing": session.standing(),
            "result": {key: report[key] for key in report if key not in ("state", "refused", "messages")},
            "edition": f"{id(self)}-{self._edition}",
            "entries": list(filter(None, entries)),
        }

    def secret_state(self) -> Any:
        return self._session.secret_state()

    def message(self, line: int, position: int) -> Message | None:
        outcomes = self._session.outcomes
        messages = outcomes[line - 1].messages if 0 < line <= len(outcomes) else ()
        return messages[position] if 0 <= position < len(messages) else None

    def _entry(self, outcome: Outcome, refused: str) -> dict[str, Any] | None:
        if not (event := self._reader.read(self._lines[outcome.line - 1])):
            return None
        # A refused line may be a mistyped secret, and a strike's number tells how many lines were private.
        is_secret = (
            bool(refused)
            or (event.speaker == HOST and event.words.casefold().startswith("strike"))
            or (event.speaker != HOST and self._session.referee.is_secret(event.words))
        )
        return {
            "line": outcome.line,
            "seconds": event.seconds,
            "speaker": event.speaker,
            "words": event.words,
            "secret": is_secret,
            "struck": self._session.is_struck(outcome.line),
            "refusal": split_posts(inert(refused)) if refused else None,
            "messages": [
                {
                    "to": message.to,
                    "secret": message.to != EVERYONE,
                    "texts": split_posts(message.text),
                    "picture": message.picture is not None,
                }
                for message in outcome.messages
            ],
        }

    def _time_before_strike(self, words: str) -> int | None:
        """Striking a move gives the turn back, and its player must not pay for the time gone since."""
        session = self._session
        try:
            order = read_order(words, Roster(session.referee.players))
        except RefusedWords:
            return None
        if order.verb != "strike" or not 0 < order.number <= len(self._lines):
            return None
        event = self._reader.read(self._lines[order.number - 1])
        if not event or event.seconds is None or session.is_struck(order.number):
            return None
        # A time-out's line comes a second after the deadline, which is where its player is put back.
        if (event.speaker, event.words) == (HOST, _TIME):
            return max(0, event.seconds - 1)
        has_passed_turn = session.state()["turn"] and order.number not in dict(session.refused())
        return event.seconds if has_passed_turn else None

    def _write(self, line: str, rewound: int | None = None) -> None:
        self._log.append(f"{stamp(int(self._elapsed) if rewound is None else rewound)} {line}")
        self._elapsed = self._elapsed if rewound is None else rewound
        self._log.drop_note()
        self._catch_up()

    def _catch_up(self) -> None:
        lines = self._log.lines()
        if lines[: len(self._lines)] != self._lines:
            self._session, self._lines = Session(self._session.referee), []
            self._edition, self._elapsed, self._running_since = self._edition + 1, 0, None
        for line in lines[len(self._lines) :]:
            self._session.feed(line)
            self._lines.append(line)
        self._elapsed = max(self._elapsed, self._session.state()["time"])

    def _set_running(self, running: bool) -> None:
        now = self._now()
        if self._running_since is not None:
            self._elapsed += now - self._running_since
        # With no clock running there is no time to keep, and a strike may yet bring a clock back.
        self._running_since = now if running and _is_timed(self._session.state()) else None


def _is_timed(state: dict[str, Any]) -> bool:
    ticking = any(clock["running"] for clock in state["clocks"]) or bool(state["lockouts"])
    return ticking and not (state["paused"] or state["over"])
