"""Putting text and a picture into Discord's messages, and answering an interaction."""

from __future__ import annotations

import asyncio
import io
import logging
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import aiohttp
import discord

from roundsmith.bot.buttons import show_button
from roundsmith.chat.escaping import inert
from roundsmith.chat.splitting import split_posts
from roundsmith.drawing.png import encode
from roundsmith.problems import Problem, ProblemsFound, unexpected

if TYPE_CHECKING:
    from roundsmith.bot.letters import Picture

# What a request raises when Discord refuses it or cannot be reached.
FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
LOGGER = logging.getLogger("roundsmith.bot")

_MOST_PROBLEMS = 5
# Pillow's fonts are shared, and are not safe across threads.
_PAINTER = ThreadPoolExecutor(1, "painter")


async def attachment(picture: Picture | None) -> dict[str, Any]:
    """The arguments that attach it. A picture that cannot be drawn must not keep its text back."""
    if picture is None:
        return {}
    try:
        png = await asyncio.get_running_loop().run_in_executor(_PAINTER, lambda: encode(picture()))
    except Exception as error:
        LOGGER.error("A picture could not be drawn, so its text goes alone. %s", explained(error))
        return {}
    return {"file": discord.File(io.BytesIO(png), "roundsmith.png")}


def parts_of(text: str) -> list[str]:
    return split_posts(text) or [""]


def explained(error: Exception) -> str:
    """Plain text with no secret in it."""
    if isinstance(error, ProblemsFound):
        return _listed(error.problems)
    if isinstance(error, discord.HTTPException):
        return f"Discord answered with error {error.status}: {error.text[:200] or 'no reason was given'}."
    if isinstance(error, FAILURES):
        return "Discord cannot be reached."
    cause = unexpected(error).message.partition(", so ")[0]
    return f"{cause}. This is a fault in Roundsmith: please report it."


def _listed(problems: Iterable[Problem]) -> str:
    lines = [
        f"{f'Line {problem.line}: ' if problem.line else ''}{problem.message} {problem.hint}".strip()
        for problem in problems
    ]
    more = ["There are more. To see all, run: roundsmith check"] if len(lines) > _MOST_PROBLEMS else []
    return "\n".join([*lines[:_MOST_PROBLEMS], *more])


class Asker:
    """Whoever used a command or a button. It is acknowledged at once, and only they see the answers."""

    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self.interaction, self.user = interaction, interaction.user.id
        self.is_answered = False
        self._acknowledging = asyncio.create_task(self._acknowledge())

    async def send(self, text: str, picture: Picture | None = None, with_button: bool = False) -> bool:
        """False if it could not be shown, as when the interaction's 15 minutes are over."""
        await self._acknowledging
        *earlier, last = parts_of(text)
        followup = self.interaction.followup
        try:
            for part in earlier:
                await followup.send(part, ephemeral=True)
            more = await attachment(picture)
            if with_button:
                more["view"] = show_button()
            await followup.send(last, ephemeral=True, **more)
        except FAILURES:
            return False
        self.is_answered = True
        return True

    async def refuse(self, error: Exception) -> None:
        await self.send(inert(explained(error)))

    async def _acknowledge(self) -> None:
        with suppress(*FAILURES):
            await self.interaction.response.defer(ephemeral=True, thinking=True)
