"""One log of one match in the studio. It is kept open only while it is watched or its clocks run."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from uuid import uuid4

from roundsmith.problems import ProblemsFound, refusal
from roundsmith.referee.base import AnyReferee
from roundsmith.referee.live.match import LiveMatch
from roundsmith.referee.messages import Message
from roundsmith.studio.foresight import foresee
from roundsmith.studio.run_json import clocks_json, rulings_json

_IDLE_SECONDS = 5
_EPOCH = time.time() - time.monotonic()


def _steady_time() -> float:
    """The time of day, but deaf to a change of the computer's clock."""
    return _EPOCH + time.monotonic()


class Table:
    """`content` is the file that the match was proved from, and `facts` are what never changes in it."""

    def __init__(
        self,
        referee: AnyReferee,
        match_file: str,
        log: Path,
        content: bytes,
        facts: dict[str, Any],
        desk: Callable[[Any], dict[str, Any]],
    ) -> None:
        self.content, self._match_file = content, match_file
        self._referee, self._log, self._facts, self._desk = referee, log, facts, desk
        self._lock = threading.RLock()
        self._live: LiveMatch | None = None
        self._name = uuid4().hex
        self._last_used = 0.0
        self._holds = True
        self.is_stopped_by_edit = False

    def act(
        self, action: Callable[[LiveMatch], object], seen: str, holds: bool, foreseen: str = ""
    ) -> dict[str, Any]:
        """`seen` is the `revision` that the page has. The rulings are sent only if they have changed.

        `foreseen` is a revision that the action was tried on. It is refused in any other.
        """
        with self.opened() as live:
            if foreseen:
                live.tick(hold=holds)
                if foreseen != self._revision(live):
                    raise refusal(
                        "conflict",
                        "The match has moved on meanwhile.",
                        "Look again at what this would change.",
                    )
            self._holds = holds
            action(live)
            edition, view = (
                f"{self._name}-{live.edition}",
                clocks_json(live) | {"revision": self._revision(live)},
            )
            self.is_stopped_by_edit &= bool(view["held"])
            view["stopped_by_edit"] = self.is_stopped_by_edit
            if seen == view["revision"]:
                return view
            desk = self._desk(live.session.secret_state())
            return view | rulings_json(live.session) | self._facts | {"edition": edition, "desk": desk}

    def foresee(self, words: str) -> dict[str, Any]:
        with self.opened() as live:
            live.tick(hold=self._holds)
            return foresee(live, words) | {"revision": self._revision(live)}

    def message(self, line: int, position: int) -> Message | None:
        with self.opened() as live:
            outcomes = live.session.outcomes
            messages = outcomes[line - 1].messages if 0 < line <= len(outcomes) else ()
        return messages[position] if 0 <= position < len(messages) else None

    def keep_time(self) -> None:
        with self._lock:
            if self._live is None:
                return
            # A page that looks is told of the problem by its own request.
            with suppress(ProblemsFound):
                self._live.tick(hold=self._holds)
            if self._live.next_deadline() is None and _steady_time() > self._last_used + _IDLE_SECONDS:
                self.close()

    def stop_for_edit(self) -> None:
        """No time-out may fall while the changed file is being proved, or mended."""
        with self._lock:
            if self._live and self._live.next_deadline() is not None:
                self._live.hold()
                self.is_stopped_by_edit = True

    def close(self) -> None:
        with self._lock:
            if self._live:
                self._live.close()
            self._live, self._name = None, uuid4().hex

    def _revision(self, live: LiveMatch) -> str:
        return f"{self._name}-{live.edition}-{len(live.session.outcomes)}"

    @contextmanager
    def opened(self) -> Iterator[LiveMatch]:
        with self._lock:
            if self._live is None:
                self._live = LiveMatch(
                    self._referee,
                    self._log,
                    program="the studio",
                    clock=_steady_time,
                    match_file=self._match_file,
                )
            self._last_used = _steady_time()
            yield self._live
