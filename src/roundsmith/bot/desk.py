"""One match's log and clocks. Nothing here waits for Discord, and everything may wait for the disk.

A clock that a ruling starts is held until that ruling is posted. Other answers, such as a refusal or a
lockout, leave the clocks to Discord's timestamps, unless the answer is late: then the wait is not counted.
"""

from contextlib import suppress
from pathlib import Path

from discord.utils import utcnow

from roundsmith.bot.binding import Binding, Event, Notice
from roundsmith.bot.jobs import Proved
from roundsmith.bot.letters import Letter, Source, owed_letters
from roundsmith.chat.escaping import inert
from roundsmith.games.kit.opponent import Opponent
from roundsmith.problems import ProblemsFound
from roundsmith.referee.base import AnyReferee, Group
from roundsmith.referee.live.match import LiveMatch
from roundsmith.referee.messages import EVERYONE, HOST

CLOSE = "close submissions"
# Longer than Discord's rate limit delays a post, so that a flood of near misses cannot stop a clock.
_LATE = 6.0


class TakenOver(Exception):
    """Another program has gone on with the log, so the chat since then may be in it already."""


class Desk:
    """`live` is None while submissions are collected, and until the file has been proved."""

    def __init__(self, folder: Path, binding: Binding) -> None:
        self.folder, self.binding = folder, binding
        self.path = folder / binding.file
        self.proved: Proved | None = None
        self.live: LiveMatch | None = None
        self.opponent: Opponent | None = None

    def open(self, proved: Proved) -> None:
        binding = self.binding
        if not binding.is_collecting:
            referee = self._referee(proved)
            self.close()
            log, file = self.folder / binding.log, self.path.name
            self.live = LiveMatch(
                referee, log, program="the bot", clock=self.now, exact=True, match_file=file
            )
            if binding.lines is not None:
                self.live.run_on()
            self._reseat(referee.players)
            self._take_up(self.live)
        self.proved = proved
        self.save()

    def close(self) -> None:
        if live := self.live:
            if not live.is_held:
                self.binding.counted_to = self.now()
                with suppress(ProblemsFound):
                    self.save()
            self.live = self.proved = None
            live.close()

    def save(self) -> None:
        self.binding.save(self.folder)

    def now(self) -> float:
        return utcnow().timestamp() + self.binding.skew

    def turn(self) -> str | None:
        return self.live.session.secret_state().turn if self.live else None

    def is_race(self) -> bool:
        """Whether a clock is running and anyone may move."""
        return self.live is not None and self.turn() is None and self.live.session.deadline() is not None

    def deadline(self) -> float | None:
        return self.live.next_deadline() if self.live else None

    def next_orders(self) -> tuple[str, ...]:
        if self.live is None:
            return (CLOSE,) if self.binding.is_collecting else ()
        return self.live.session.referee.next_orders(self.live.session.secret_state())

    def groups(self) -> tuple[Group, ...]:
        return self.live.session.referee.groups(self.live.session.secret_state()) if self.live else ()

    def letters(self) -> list[Letter]:
        return owed_letters(self.binding, self.live, self.proved)

    def is_awaited(self, reader: str) -> bool:
        """Whether whoever may move needs what is for this reader."""
        return reader == EVERYONE or reader in ((self.turn(),) if self.turn() else self.binding.players)

    def lines_from(self, event: Event) -> list[int]:
        sources = self.live.sources().items() if self.live else ()
        return [line for line, source in sources if Source.read(source).event == event.id]

    def pass_time(self, at: float) -> None:
        """Logs any time-out before `at`. All that was said until then must have been heard."""
        live, since = self.live, self.binding.unanswered_at
        if live is None or (deadline := live.next_deadline()) is None:
            return
        if since is not None and (at > deadline or (self.turn() and at > since + _LATE)):
            live.hold(at=since)
        elif at > deadline:
            live.tick(at=at)
            self._note(live, at)

    def say(self, speaker: str, words: str, source: Source, at: float) -> None:
        live = self.live
        assert live is not None
        was_held, turn = live.is_held, live.session.turn()
        live.say(speaker, words, at=at, source=str(source))
        if not was_held and speaker != HOST and live.session.turn() == turn:
            live.release(at=at)
            self.await_answer(speaker, at)
        self._note(live, at)

    def await_answer(self, player: str, at: float) -> None:
        if self.is_awaited(player):
            self.binding.unanswered_at = at

    def run_clocks(self) -> None:
        """Once the players have all that they need."""
        live, binding = self.live, self.binding
        if live is None or binding.is_leaving or any(self.is_awaited(letter.to) for letter in self.letters()):
            return
        since, binding.unanswered_at = binding.unanswered_at, None
        if since is not None and binding.counted_to > since + _LATE:
            live.hold(at=since)
        if live.is_held:
            live.release(at=binding.counted_to)
        if since is not None:
            self.save()

    def stop_clocks(self) -> None:
        """With no time-out, since what was said in the last moments may not have been heard."""
        if self.live and (deadline := self.deadline()) is not None:
            self.live.hold(at=min(self.binding.unanswered_at or self.now(), deadline))

    def tick_off(self, letter: Letter) -> None:
        if letter.post and self.live:
            self.live.mark_posted(letter.post)
        self.binding.parts_sent.pop(letter.key, None)
        if letter.notice:
            self.binding.notices.remove(letter.notice)
            self.save()

    def _referee(self, proved: Proved) -> AnyReferee:
        if not self.binding.is_practice:
            return proved.game.referee(proved.match, proved.findings)
        game, seat = proved.game, (proved.match, proved.findings, self.binding.players[0])
        self.opponent = game.opponent(*seat) if self.binding.has_opponent else None
        referee = self.opponent.referee if self.opponent else game.solo_referee(*seat)
        assert referee is not None
        return referee

    def _reseat(self, players: tuple[str, ...]) -> None:
        """A name that the file has respelt keeps its user."""
        binding = self.binding
        gone = [name for name in binding.players if name not in players]
        for old, new in zip(gone, (name for name in players if name not in binding.players), strict=False):
            binding.people[new] = binding.people[old]
        binding.players = tuple(name for name in players if name in binding.people)

    def _take_up(self, live: LiveMatch) -> None:
        """Whoever else has written lines of the log has posted their rulings too."""
        binding, sources = self.binding, live.sources()
        events = ((outcome.line, live.session.event(outcome.line)) for outcome in live.session.outcomes)
        by_others = [
            line
            for line, event in events
            if event and line not in sources and not event.words.startswith(("time up", "rename "))
        ]
        last, is_new = max(by_others, default=0), binding.lines is None
        if binding.lines is not None and last > binding.lines:
            self.close()
            raise TakenOver
        self._note(live, binding.counted_to)
        if is_new and binding.lines:
            live.mark_posted(*(post for post in live.owed() if post.line <= last))
            text = f"The match goes on from where it stood. {inert(live.session.standing())}"
            binding.tell(Notice(to=EVERYONE, text=text, is_news=True))

    def _note(self, live: LiveMatch, at: float) -> None:
        binding = self.binding
        binding.lines, binding.counted_to = len(live.session.outcomes), max(binding.counted_to, at)
        binding.ended_at = (binding.ended_at or at) if live.session.secret_state().over else None
