"""The interactions that wait on one match. Each gets an answer, or Discord shows it as thinking for ever."""

from collections.abc import Collection
from typing import Literal

from roundsmith.bot.binding import Notice
from roundsmith.bot.courier import OnDisk
from roundsmith.bot.desk import Desk
from roundsmith.bot.letters import from_notice
from roundsmith.bot.sending import Asker
from roundsmith.bot.status import private_messages, status_text
from roundsmith.referee.messages import HOST

Request = Literal["status", "show", "stop"]


class Answering:
    def __init__(self, desk: Desk, on_disk: OnDisk) -> None:
        self._desk, self._on_disk = desk, on_disk
        self.askers: dict[int, Asker] = {}  # by event
        self.requests: list[tuple[Request, Asker | None]] = []

    async def finish(self, events: Collection[int], unheard: Collection[int]) -> None:
        """After the rulings on these events have been delivered, or have failed to be."""
        binding = self._desk.binding
        for event in events:
            asker = self.askers.pop(event)
            if event in unheard:
                kept = (
                    "The match has been stopped." if binding.is_leaving else "They are kept, with their time."
                )
                await asker.send(f"I cannot rule on your words just now. {kept}")
            elif not asker.is_answered:
                await asker.send("Done.")
            if asker.user == binding.host:
                await self._show(asker, [notice for notice in binding.unseen if notice.to == HOST])

    async def serve(self, request: Request, asker: Asker) -> None:
        if request == "show":
            await self._show(asker, private_messages(self._desk, asker.user))
            if not asker.is_answered:
                await asker.send("You have no private messages in this match.")
        elif request == "status":
            has_any = bool(private_messages(self._desk, asker.user))
            await asker.send(status_text(self._desk, asker.user), with_button=has_any)
        else:
            await asker.send("Stopped." if self._desk.binding.is_leaving else "I could not stop. Try again.")

    async def _show(self, asker: Asker, notices: list[Notice]) -> None:
        desk = self._desk
        for notice in notices:
            letter = from_notice(notice, desk.live, desk.proved)
            if await asker.send(letter.text, letter.picture) and notice in desk.binding.unseen:
                desk.binding.unseen.remove(notice)
                await self._on_disk(desk.save)
