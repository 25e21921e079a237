"""What all the matches of one bot share."""

from dataclasses import dataclass, field

import discord

from roundsmith.batch.folder import Folder
from roundsmith.batch.worker_pool import WorkerPool
from roundsmith.bot.binding import Binding


@dataclass(frozen=True)
class Venue:
    client: discord.Client
    folder: Folder
    workers: WorkerPool
    time_limit: float
    bound: dict[int, Binding] = field(default_factory=dict)  # by channel

    def bindings(self) -> list[Binding]:
        return list(self.bound.values())
