"""One match's events, until they are heard in the order of Discord's timestamps."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress

import discord
from discord.utils import utcnow

from roundsmith.bot import permissions
from roundsmith.bot.binding import Binding, Event, time_of
from roundsmith.bot.desk import Desk
from roundsmith.bot.reading import event_from, unread
from roundsmith.bot.sending import FAILURES

_CHANGES = ("edit", "deletion")


class Inbox:
    def __init__(self, client: discord.Client, desk: Desk, every: Callable[[], Sequence[Binding]]) -> None:
        self._client, self._desk, self._binding, self._every = client, desk, desk.binding, every
        self.events: list[Event] = []
        self.is_behind = True  # the gateway may have missed something
        self._seen: set[int] = set()
        self._skews: deque[float] = deque(maxlen=8)
        for event in self._binding.unheard:
            self.add(event)

    def add(self, event: Event) -> None:
        if event.kind in _CHANGES or event.id not in self._seen:
            self.events.append(event)
        if event.kind not in _CHANGES:
            self._seen.add(event.id)

    def set_clock_by(self, snowflake: int) -> None:
        """Discord has just sent this, so its clock is at least that far on, whatever this computer's says."""
        self._skews.append(time_of(snowflake) - utcnow().timestamp())
        self._binding.skew = max(self._skews)

    async def complete(self, until: float) -> list[Event]:
        """The events in order, with any that the gateway has not brought and that could matter."""
        deadline = self._desk.deadline()
        latest = max([until, *(event.at for event in self.events)])
        # The gateway may lose an event, and a time-out or an order may shut out the move that was in it.
        has_order = any(event.kind in ("order", "button") for event in self.events)
        if self.is_behind or has_order or (deadline is not None and latest > deadline):
            self.is_behind = False
            try:
                permissions.demand(self._client.get_channel(self._binding.channel), permissions.TO_READ)
                await self._read(with_direct=True)
            except Exception:
                self.is_behind = True
                raise
        elif self._desk.is_race() and any(event.kind == "words" for event in self.events):
            # The gateway promises no order, so an earlier answer may be on its way.
            with suppress(*FAILURES):
                await self._read(with_direct=False)
        return sorted(self.events, key=lambda event: event.id)

    def note_heard(self, event: Event) -> None:
        binding = self._binding
        self.events.remove(event)
        binding.unheard = [other for other in binding.unheard if other != event]
        if event.channel and event.kind not in _CHANGES:
            binding.read_to[event.channel] = max(event.id, binding.read_to.get(event.channel, 0))

    async def _read(self, with_direct: bool) -> None:
        for message in await unread(self._client, self._binding, with_direct):
            if event := event_from(message, self._binding, self._every()):
                self.add(event)
