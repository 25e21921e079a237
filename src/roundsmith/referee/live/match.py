"""A match being run. The referee hears only what has been read back from the log, as `replay` would.

Match time stands still while the clocks are held, so the log needs no pauses for that. A caller's round:

    match.say("Ada", "goat", at=sent, source=message_id)   # logs it, rules on it, and holds the clocks
    for post in match.owed(): deliver(post); match.mark_posted(post)
    match.release(at=delivered)
    ...and at `match.next_deadline()`: match.tick(), and the same again.

Every `at` is a time of day in seconds, on the scale of `clock`; left out, it is now. Give events in the
order of their times. Calls read and write the disk, and must not overlap.
"""

import math
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from roundsmith.problems import Problem, ProblemsFound
from roundsmith.referee.base import AnyReferee
from roundsmith.referee.clocks import Seconds
from roundsmith.referee.live.logbook import Logbook, lines_of
from roundsmith.referee.live.notes import ClockNote, Record
from roundsmith.referee.live.posts import Post, posts_of
from roundsmith.referee.live.respelling import renaming_lines
from roundsmith.referee.live.stopwatch import Stopwatch, to_millisecond
from roundsmith.referee.log import line_of, stamp
from roundsmith.referee.messages import HOST
from roundsmith.referee.session import Outcome, Session


class LiveMatch:
    """Opens with its clocks held where they last stood. Raises `LogInUse` if another has the log.

    `program` is what that other would be told, such as "the studio". With `exact`, lines are timed to
    the millisecond. Without it they are timed in whole seconds, and the odd fraction is the mover's.
    `match_file` is the file's name, which is noted so that no other match takes the log for its own.
    """

    def __init__(
        self,
        referee: AnyReferee,
        log: Path,
        *,
        program: str,
        clock: Callable[[], float] = time.time,
        exact: bool = False,
        match_file: str = "",
    ) -> None:
        self.session = Session(referee)  # for reading only, and by the host only
        self.edition = 0  # goes up when the past has to be read afresh, as after an edit of the log
        self.is_held = True
        self._clock, self._is_exact = clock, exact
        self._content, self._lines = b"", list[str]()
        self._stopwatch = Stopwatch(0)
        self._log = Logbook(log, program)
        self._record = Record.of(log)
        self._clock_note = ClockNote(log)
        try:
            self._catch_up()
            reading, self._interrupted = self._clock_note.read(self._content) or (self._stopwatch.base, None)
            self._stopwatch = Stopwatch(max(reading, self.session.now))
            self._adopt(match_file)
        except ProblemsFound:
            self._log.close()
            raise

    def close(self) -> None:
        """Notes the time, and lets others have the log."""
        self._note(self._wall(None))
        self._log.close()

    def say(
        self, speaker: str, words: str, *, at: float | None = None, source: str = "", hold: bool = True
    ) -> Outcome | None:
        """Logs a line, after any time-out that came before it, and rules on it. `hold` stops the clocks.

        `source` names where the words came from. One that is in the log already is ignored, with None.
        """
        line, wall = self._line(speaker, words), self._wall(at)
        self._catch_up()
        if source and self.has_heard(source):
            return None
        self._time_outs(wall, hold)
        seconds, turn = self._time(wall), self.session.turn()
        outcome = self._write(f"{stamp(seconds)} {line}", source)
        if self.session.turn() != turn or (hold and self._is_exact):
            self._stopwatch = self._stopwatch.set_to(seconds, wall)
        self._set_held(hold or self.is_held, wall)
        return outcome

    def attempt(self, speaker: str, words: str, *, at: float | None = None) -> Outcome:
        """What `say` would lead to. Nothing is logged or changed, so tell only the host what it finds."""
        return self.copy_after(speaker, words, at=at).outcomes[-1]

    def copy_after(self, speaker: str, words: str, *, at: float | None = None) -> Session:
        """The whole session as `attempt` would leave it."""
        line, trial, seconds = self._line(speaker, words), self.session.copy(), self._time(self._wall(at))
        if (deadline := trial.deadline()) is not None and deadline < seconds:
            seconds = deadline
            trial.feed(_time_up(deadline))
        trial.feed(f"{stamp(seconds)} {line}")
        return trial

    def tick(self, *, at: float | None = None, hold: bool = True) -> list[Outcome]:
        """Logs any time-out that is due, and notes the time. `hold` stops the clocks at a time-out.

        Time after the last note is not counted if the program is killed, unless it calls `run_on`.
        """
        wall = self._wall(at)
        self._catch_up()
        outcomes = self._time_outs(wall, hold)
        self._set_held(self.is_held, wall)
        return outcomes

    def hold(self, *, at: float | None = None) -> None:
        """Stops the clocks, after any time-out that came first."""
        self.tick(at=at)
        self._set_held(True, self._wall(at))

    def release(self, *, at: float | None = None) -> None:
        """Lets the clocks run from `at`, the moment at which the players had what they were owed."""
        self._catch_up()
        self._set_held(False, self._wall(at))

    def run_on(self) -> None:
        """Just after opening: clocks that ran when the program stopped have been running ever since.

        This is for a caller that can still read what was said meanwhile, with its times.
        """
        if self._interrupted:
            self._stopwatch, self.is_held, self._interrupted = self._interrupted, False, None

    def next_deadline(self) -> float | None:
        """The time of day after which `tick` has a time-out to log. None while no clock is running."""
        deadline = self.session.deadline()
        if deadline is None or not self._stopwatch.is_running:
            return None
        return float(self._stopwatch.time_of(deadline if self._is_exact else math.floor(deadline) + 1))

    def state(self, *, at: float | None = None) -> dict[str, Any]:
        """The public state, as in the JSON of `replay`, with the clocks as they stand at `at`."""
        return self.session.state(self._time(self._wall(at)))

    def posts(self, reader: str | None = None) -> list[Post]:
        """In order, all that is for one player, `HOST` or `EVERYONE`; or else every reader's."""
        every = (post for outcome in self.session.outcomes for post in posts_of(self.session, outcome))
        return [post for post in every if reader in (None, post.to)]

    def owed(self, reader: str | None = None) -> list[Post]:
        """The `posts` that stand and have not been marked as posted, by this program or an earlier one."""
        standing = (post for post in self.posts(reader) if not post.is_cancelled)
        return [post for post in standing if post.id not in self._record.posted.get(post.line, ())]

    def mark_posted(self, *posts: Post) -> None:
        for post in posts:
            self._record.posted.setdefault(post.line, set()).add(post.id)
        self._record.save(self._log.path)

    def has_heard(self, source: str) -> bool:
        return source in self._record.sources.values()

    def sources(self) -> dict[int, str]:
        """The `source` of each line that was given one, by the line's number."""
        return dict(self._record.sources)

    def _adopt(self, match_file: str) -> None:
        """Logs any name that the match file has respelt since the log was last open."""
        record = self._record
        if (renamings := renaming_lines(self.session, record.players)) is not None:
            for line in renamings:
                self._write(line)
                self._note(self._wall(None))
            record.players = self.session.referee.players
        record.match_file = match_file or record.match_file
        if self._lines:
            record.save(self._log.path)

    def _wall(self, at: float | None) -> Seconds:
        return to_millisecond(self._clock() if at is None else at)

    def _time(self, wall: Seconds) -> Seconds:
        reading = self._stopwatch.reading(wall)
        return max(reading if self._is_exact else math.floor(reading), self.session.latest_time())

    def _line(self, speaker: str, words: str) -> str:
        if speaker not in (*self.session.referee.players, HOST):
            message = "That speaker is not in this match."
            raise ProblemsFound(Problem("unknown-name", message, "Choose one of its players."))
        return line_of(speaker, words)

    def _time_outs(self, wall: Seconds, hold: bool) -> list[Outcome]:
        outcomes = []
        while (deadline := self.session.deadline()) is not None and deadline < self._time(wall):
            outcomes.append(self._write(_time_up(deadline)))
            if hold:
                # The next clock must not run until the players have been told.
                self._stopwatch, self.is_held = Stopwatch(deadline), True
        return outcomes

    def _write(self, line: str, source: str = "") -> Outcome:
        # The source goes first: if the line never reaches the disk, `_catch_up` forgets the source again.
        if source:
            self._record.sources[len(self._lines) + 1] = source
        if source or not self._lines:
            self._record.save(self._log.path)
        try:
            self._log.append(line)
        finally:
            self._catch_up(is_own=True)
        return self.session.outcomes[-1]

    def _catch_up(self, is_own: bool = False) -> None:
        if (content := self._log.content()) != self._content:
            lines = lines_of(content)
            if lines[: len(self._lines)] != self._lines:
                self.session, self._lines = Session(self.session.referee), []
                self.edition, self._stopwatch, self.is_held = self.edition + 1, Stopwatch(0), True
            names = self.session.former_names
            for line in lines[len(self._lines) :]:
                self.session.feed(line)
            self.edition += names != self.session.former_names
            self._content, self._lines = content, lines
            wall = self._wall(None)
            if not is_own and self._stopwatch.reading(wall) < (latest := self.session.latest_time()):
                self._stopwatch = self._stopwatch.set_to(latest, wall)
        if self._record.cut_to(len(self._lines)):
            self._record.save(self._log.path)

    def _set_held(self, held: bool, wall: Seconds) -> None:
        # With no clock running there is no time to keep.
        runs = not held and self.session.deadline() is not None
        if runs:
            self._stopwatch = self._stopwatch.started(wall)
        elif self._stopwatch.is_running:
            self._stopwatch = self._stopwatch.stopped(wall)
        self.is_held = held
        self._note(wall)

    def _note(self, wall: Seconds) -> None:
        if self._lines:
            self._clock_note.write(self._content, self._stopwatch, wall)


def _time_up(deadline: Seconds) -> str:
    return f"{stamp(deadline)} {HOST}: time up"
