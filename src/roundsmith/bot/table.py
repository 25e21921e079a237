"""One match's task: it hears what was said, posts what is owed, and sleeps until something is due."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar

import discord

from roundsmith.bot import jobs, permissions, practice
from roundsmith.bot.answering import Answering, Request
from roundsmith.bot.binding import Binding, Event, Notice, time_of
from roundsmith.bot.collecting import collect
from roundsmith.bot.courier import Courier
from roundsmith.bot.desk import Desk, TakenOver
from roundsmith.bot.hearing import hear_event
from roundsmith.bot.inbox import Inbox
from roundsmith.bot.sending import FAILURES, LOGGER, Asker, explained
from roundsmith.bot.threads import follow_groups
from roundsmith.bot.venue import Venue
from roundsmith.chat.escaping import inert
from roundsmith.files.atomic import Unwritable
from roundsmith.files.decoding import read_bytes
from roundsmith.problems import ProblemsFound
from roundsmith.referee.live.logbook import LogInUse
from roundsmith.referee.messages import EVERYONE, HOST

Result = TypeVar("Result")

# A `/play` that was sent at the deadline may still be on its way.
_GRACE = 0.75
_LONGEST_RETRY = 30
_FAILURES_BEFORE_TELLING = 3
_KEPT_WHEN_OVER = 24 * 3600
_UNKNOWN_CHANNEL = 10003
_TROUBLE = "I will keep trying, and nobody is charged for time in which they wait for me."


class Table:
    def __init__(self, venue: Venue, binding: Binding) -> None:
        self.binding = binding
        self.desk = Desk(venue.folder.root, binding)
        self.inbox = Inbox(venue.client, self.desk, venue.bindings)
        self._venue, self._client = venue, venue.client
        self._disk = ThreadPoolExecutor(1)
        self._courier = Courier(venue.client, self.desk, self.on_disk)
        self._answering = Answering(self.desk, self.on_disk)
        self._is_stirred, self._failures = False, 0

    def receive(self, event: Event, asker: Asker | None = None) -> None:
        self.inbox.add(event)
        if asker:
            self._answering.askers[event.id] = asker
        self.stir()

    def request(self, request: Request, asker: Asker | None) -> None:
        self._answering.requests.append((request, asker))
        self.stir()

    def stir(self) -> None:
        self._is_stirred = True
        self._client.dispatch("stir", self)

    async def on_disk(self, work: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._disk, work)

    async def run(self) -> None:
        """Returns when the channel is unbound."""
        try:
            await self._client.wait_until_ready()
            while True:
                self._is_stirred = False
                await self._step()
                if self.binding.is_leaving:
                    break
                if not self._is_stirred:
                    with suppress(TimeoutError):
                        await self._client.wait_for(
                            "stir", check=lambda one: one is self, timeout=self._rest()
                        )
        finally:
            self._disk.shutdown()
            self.desk.close()
        with suppress(OSError):
            self.binding.path(self.desk.folder).unlink(missing_ok=True)
            if self.binding.is_practice:
                practice.clear_away(self.desk)

    def _rest(self) -> float | None:
        due = [
            time + _GRACE + 0.01 - self.desk.now() for time in (self.desk.deadline(), self._expiry()) if time
        ]
        if self._failures:
            return float(min([2**self._failures, _LONGEST_RETRY, *(wait for wait in due if wait > 0)]))
        return max(0.01, min(due)) if due else None

    def _expiry(self) -> float | None:
        """A match that is over stays bound for a while, for corrections."""
        if self.binding.is_practice:
            return time_of(self.binding.start) + practice.LONGEST
        return self.binding.ended_at and self.binding.ended_at + _KEPT_WHEN_OVER

    async def _step(self) -> None:
        failures: list[Exception] = []

        async def attempt(part: Callable[[], Awaitable[object]]) -> None:
            try:
                await part()
            except Exception as error:
                failures.append(error)

        answering = self._answering
        requests, answering.requests, asked = answering.requests, [], list(answering.askers)
        if self.desk.proved is None:
            await attempt(self._open)
        if self.inbox.is_behind and self.desk.live and self.desk.live.is_held:
            # The last ruling may have been posted long ago, and its clock has then been running since.
            await attempt(self._post)
        if self.desk.proved and not self.binding.is_leaving:
            await attempt(self._listen)
        if any(request == "stop" for request, _ in requests):
            await attempt(partial(self._leave, "I have stopped refereeing here."))
        await attempt(self._courier.delete_secrets)
        await attempt(self._post)
        if self.desk.proved and (self.desk.groups() or self.binding.threads):
            await attempt(partial(follow_groups, self._client, self.desk, self.on_disk))
            await attempt(self._post)
        await attempt(partial(self._report, failures[0] if failures else None))
        if self.binding.is_leaving:
            requests, asked = requests + answering.requests, list(answering.askers)
        await attempt(partial(answering.finish, asked, [event.id for event in self.inbox.events]))
        for request, asker in requests:
            if asker:
                await attempt(partial(answering.serve, request, asker))
        self._failures = self._failures + 1 if failures else 0

    async def _open(self) -> None:
        job = partial(jobs.prove, self.desk.path, self._venue.time_limit, self.binding.is_practice)
        try:
            await self.on_disk(partial(self.desk.open, await self._venue.workers.run(job)))
        except (LogInUse, TakenOver):
            await self._leave("This match has gone on in another program, so I have left it there.")

    async def _listen(self) -> None:
        now = self.desk.now() - _GRACE
        for event in await self.inbox.complete(now):
            if event.kind in ("order", "button"):
                await self._follow_file()
            is_heard = False
            while self.desk.proved and not is_heard:
                is_heard = await self.on_disk(partial(self._hear, event))
                if self.desk.proved is None:
                    await self._open()
        await self.on_disk(partial(self.desk.pass_time, now))
        if self.binding.is_practice:
            await self.on_disk(partial(practice.host, self.desk))
        if (expiry := self._expiry()) and now > expiry:
            await self._leave("This practice has run out of time." if self.binding.is_practice else "")

    def _hear(self, event: Event) -> bool:
        """False if it has closed the submissions and is still to be heard by the referee."""
        try:
            if not self.binding.is_collecting:
                hear_event(self.desk, event)
            elif collect(self.desk, event):
                self.desk.save()
                return False
        except Unwritable:
            raise
        except Exception as error:
            self.binding.answer(event, HOST, f"A message has not counted. {inert(explained(error))}")
            if event.kind == "words" and (name := self.binding.name_of(event.user, self.binding.people)):
                self.binding.answer(event, name, "That has not counted. The host has been told why.")
        self.inbox.note_heard(event)
        self.desk.save()
        return True

    async def _follow_file(self) -> None:
        """The host may have mended a round. `replay` will use the file as it is now."""
        try:
            if (
                self.desk.proved
                and await self.on_disk(partial(read_bytes, self.desk.path)) != self.desk.proved.content
            ):
                await self._open()
        except ProblemsFound as error:
            self.binding.warn_once(
                inert(f"The match file has changed, but I go on with the old one.\n{explained(error)}")
            )

    async def _post(self) -> None:
        try:
            await self._courier.deliver(self._answering.askers)
        finally:
            await self.on_disk(self.desk.run_clocks)

    async def _leave(self, farewell: str) -> None:
        binding = self.binding
        await self.on_disk(self.desk.stop_clocks)
        if farewell and not binding.is_leaving and (binding.is_practice or not binding.ended_at):
            more = (
                "" if binding.is_practice else " The log is kept, and `/match start` would go on from here."
            )
            binding.tell(Notice(to=EVERYONE, text=farewell + more))
        if binding.is_collecting and binding.submitted and not binding.is_leaving:
            sent = ", ".join(f"{name}: {value}" for name, value in binding.submitted.items())
            binding.tell(Notice(to=HOST, text=f"The submissions so far were {inert(sent)}"))
        binding.is_leaving = True
        await self.on_disk(self.desk.save)

    async def _report(self, failure: Exception | None) -> None:
        binding = self.binding
        if failure is None:
            binding.warned = {text for text in binding.warned if not text.endswith(_TROUBLE)}
            return
        if isinstance(failure, discord.NotFound) and failure.code == _UNKNOWN_CHANNEL:
            binding.is_leaving = True
            return
        channel = self._client.get_channel(binding.channel)
        missing = permissions.lacking(channel, permissions.to_play(channel))
        text = " ".join(map(permissions.how_to_allow, missing)) or explained(failure)
        if not self._failures:
            LOGGER.warning("%s: %s", binding.file, text)
        if missing or not isinstance(failure, FAILURES) or self._failures + 1 >= _FAILURES_BEFORE_TELLING:
            binding.warn_once(f"{inert(text)}\n{_TROUBLE}")
        binding.unheard = list(self.inbox.events)
        with suppress(ProblemsFound):
            await self.on_disk(self.desk.save)
        await self._post()
