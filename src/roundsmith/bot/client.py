"""The discord.py client. It passes each of Discord's events to the match that it concerns."""

import sys
from pathlib import Path

import discord

from roundsmith.batch.folder import Folder
from roundsmith.batch.worker_pool import WorkerPool
from roundsmith.bot import commands, jobs
from roundsmith.bot.hall import Hall
from roundsmith.bot.sending import LOGGER, explained
from roundsmith.bot.venue import Venue
from roundsmith.proof.solver import DEFAULT_TIME_LIMIT


class RefereeBot(discord.Client):
    """Referees the matches of one folder. `workers` that are passed in are left open at the end."""

    def __init__(
        self, folder: Path, time_limit: float = DEFAULT_TIME_LIMIT, workers: WorkerPool | None = None
    ) -> None:
        intents = discord.Intents(guilds=True, guild_messages=True, dm_messages=True, message_content=True)
        super().__init__(intents=intents, allowed_mentions=discord.AllowedMentions.none(), max_messages=None)
        self._owns_workers = workers is None
        self.hall = Hall(Venue(self, Folder(folder), workers or WorkerPool(jobs.warm_up), time_limit))
        self.tree = discord.app_commands.CommandTree[discord.Client](self)
        commands.add_commands(self.tree, self.hall)

    async def setup_hook(self) -> None:
        await self.tree.sync()
        self.hall.resume()

    async def close(self) -> None:
        await self.hall.close()
        if self._owns_workers:
            self.hall.venue.workers.close()
        await super().close()

    async def on_error(self, event: str, /, *_: object, **__: object) -> None:
        if isinstance(error := sys.exception(), Exception):
            LOGGER.error("%s", explained(error))

    async def on_connect(self) -> None:
        """A new session is sent nothing of what the last one missed."""
        for table in self.hall.tables.values():
            table.inbox.is_behind = True
            table.stir()

    on_ready = on_resumed = on_connect

    async def on_message(self, message: discord.Message) -> None:
        await self.hall.route(message)

    async def on_raw_message_edit(self, edit: discord.RawMessageUpdateEvent) -> None:
        self.hall.route_edit(edit.message)

    async def on_raw_message_delete(self, deletion: discord.RawMessageDeleteEvent) -> None:
        self.hall.route_deletion(deletion.channel_id, deletion.message_id)

    async def on_raw_bulk_message_delete(self, deletion: discord.RawBulkMessageDeleteEvent) -> None:
        for message in sorted(deletion.message_ids):
            self.hall.route_deletion(deletion.channel_id, message)

    async def on_guild_channel_update(self, *_: object) -> None:
        """A permission that a match is waiting for may have been given."""
        for table in self.hall.tables.values():
            table.stir()

    on_guild_role_update = on_guild_channel_update

    async def on_interaction(self, interaction: discord.Interaction[discord.Client]) -> None:
        if interaction.type is discord.InteractionType.component:
            await commands.press_button(self.hall, interaction)
