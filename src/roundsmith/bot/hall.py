"""Every match that the bot is running, and which of them a message belongs to."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord

from roundsmith.bot.binding import HOME, Binding, Event
from roundsmith.bot.reading import event_from, matches_of
from roundsmith.bot.sending import FAILURES, LOGGER, explained
from roundsmith.bot.table import Table
from roundsmith.bot.venue import Venue
from roundsmith.problems import ProblemsFound, refusal

_NO_MATCH = "No match is waiting for anything from you, so that has changed nothing."


class Hall:
    def __init__(self, venue: Venue) -> None:
        self.venue = venue
        self.tables: dict[int, Table] = {}  # by channel
        self.practising: set[int] = set()  # users whose round is being made
        self.generating = asyncio.Lock()
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._reserved: set[object] = set()

    def resume(self) -> None:
        for path in sorted((self.venue.folder.root / HOME).glob("*.json")):
            try:
                self.seat(Table(self.venue, Binding.read(path)))
            except ProblemsFound as error:
                LOGGER.error("%s", explained(error))

    def seat(self, table: Table) -> None:
        channel = table.binding.channel

        async def run() -> None:
            try:
                await table.run()
            finally:
                del self.tables[channel], self.venue.bound[channel], self._tasks[channel]

        self.tables[channel], self.venue.bound[channel] = table, table.binding
        self._tasks[channel] = asyncio.create_task(run())

    async def clear(self, channel: int) -> None:
        if table := self.tables.get(channel):
            table.request("stop", None)
            await self._tasks[channel]

    async def close(self) -> None:
        """The matches stay bound, and go on at the next start."""
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    @contextmanager
    def reserving(self, *things: object) -> Iterator[None]:
        """A channel or a file, while a match is being set up with it."""
        if not self._reserved.isdisjoint(things):
            raise refusal("cannot-start", "A match is being set up here, or with that file.", "Wait for it.")
        self._reserved.update(things)
        try:
            yield
        finally:
            self._reserved.difference_update(things)

    def table_at(self, channel: int | None) -> Table | None:
        """The match of a channel, or of one of its groups' threads."""
        within = (
            table
            for table in self.tables.values()
            if channel in table.binding.threads.values() or channel in table.binding.old_threads
        )
        return self.tables.get(channel or 0) or next(within, None)

    def table_for(self, interaction: discord.Interaction[discord.Client]) -> Table:
        """In direct messages, that is the user's only match."""
        if table := self.table_at(interaction.channel_id):
            return table
        user = interaction.user.id
        theirs = [
            table
            for table in self.tables.values()
            if user in (table.binding.host, *table.binding.speakers()) and not table.binding.ended_at
        ]
        if interaction.guild_id is None and len(theirs) == 1:
            return theirs[0]
        hint = "Use this in the match's own channel. A host starts one with /match start."
        raise refusal("no-match", "I am refereeing no match here.", hint)

    async def route(self, message: discord.Message) -> None:
        every, is_direct = self.venue.bindings(), isinstance(message.channel, discord.DMChannel)
        for table in self.tables.values():
            if message.channel.id == table.binding.channel:
                table.inbox.set_clock_by(message.id)
            if event := event_from(message, table.binding, every):
                table.receive(event)
        if is_direct and not message.author.bot and not matches_of(message, every):
            with suppress(*FAILURES):
                await message.channel.send(_NO_MATCH)

    def route_edit(self, message: discord.Message) -> None:
        # A link's preview arrives as an edit too, but without a time.
        for table in self.tables.values() if message.edited_at else ():
            if (event := event_from(message, table.binding, self.venue.bindings())) and event.kind == "words":
                table.receive(event.model_copy(update={"kind": "edit"}))

    def route_deletion(self, channel: int, message: int) -> None:
        for table in self.tables.values():
            if channel in (table.binding.channel, *table.binding.direct.values()):
                table.receive(Event(kind="deletion", id=message, channel=channel))
