"""Signing in, with the steps to take for each way in which a first start goes wrong."""

import asyncio
import logging
import re
from collections.abc import Callable
from pathlib import Path

import discord
from filelock import FileLock, Timeout

from roundsmith.bot.binding import home_in
from roundsmith.bot.client import RefereeBot
from roundsmith.bot.permissions import invite_link
from roundsmith.bot.sending import FAILURES, LOGGER, explained
from roundsmith.problems import ProblemsFound, refusal

PORTAL = "https://discord.com/developers/applications"
_TOKEN_REFUSED = 4004
_GET_A_TOKEN = (
    f'Open {PORTAL}, choose your application (or "New Application"), then "Bot", then "Reset Token". '
    "Copy the token. Paste it when this command asks, or set DISCORD_TOKEN to it."
)
_ALLOW_READING = (
    f'Open {PORTAL}, choose your application, then "Bot". '
    'Turn on "Message Content Intent", save, and start again.'
)
_IS_PUBLIC = (
    "Warning: anyone can add this bot to a server of their own, and start your matches there. "
    f'At {PORTAL}, set "Install Link" to None under "Installation", then turn off "Public Bot" under "Bot".'
)


def serve(folder: Path, typed_token: str, time_limit: float, say: Callable[[str], None]) -> None:
    """Runs until Ctrl+C. Raises `ProblemsFound`, whose text never holds the token."""
    token = _tidied(typed_token)
    lock = FileLock(home_in(folder) / "lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise refusal(
            "log-in-use", "A bot is running for this folder already.", "Use it, or stop it first."
        ) from None
    handler = _Printing(say)
    LOGGER.addHandler(handler)
    # discord.py's own lines are for programmers. What a host must know of is told through `LOGGER`.
    logging.getLogger("discord").addHandler(logging.NullHandler())
    try:
        asyncio.run(_run(RefereeBot(folder, time_limit), token, say))
    finally:
        LOGGER.removeHandler(handler)
        lock.release()


def _tidied(typed: str) -> str:
    token = typed.strip().strip("\"'").removeprefix("Bot ").strip()
    if not token:
        raise refusal("no-token", "The bot has no token to sign in with.", _GET_A_TOKEN)
    if not re.fullmatch(r"[!-~]+", token):
        raise _wrong_token()
    return token


def _wrong_token() -> ProblemsFound:
    message = "Discord does not accept that token. It is not the Application ID, Public Key or Client Secret."
    return refusal("wrong-token", message, _GET_A_TOKEN)


async def _run(bot: RefereeBot, token: str, say: Callable[[str], None]) -> None:
    async def announce() -> None:
        await bot.wait_until_ready()
        say(f"Signed in as {bot.user}. In Discord, type /match start.")
        say("Keep this window open while you play. Press Ctrl+C here to stop.")

    async with bot:
        announcing = asyncio.create_task(announce())
        try:
            await bot.login(token)
            assert bot.application is not None
            say(f"To add the bot to your server, open: {invite_link(bot.application.id)}")
            if bot.application.bot_public:
                say(_IS_PUBLIC)
            bot.hall.venue.workers.hire()
            await bot.connect()
        except discord.LoginFailure:
            raise _wrong_token() from None
        except discord.PrivilegedIntentsRequired:
            raise refusal(
                "missing-intent", "Discord does not let the bot read what players type.", _ALLOW_READING
            ) from None
        except discord.ConnectionClosed as closed:
            raise _wrong_token() if closed.code == _TOKEN_REFUSED else _no_connection(closed) from None
        except FAILURES as error:
            raise _no_connection(error) from None
        finally:
            announcing.cancel()


def _no_connection(error: Exception) -> ProblemsFound:
    cause = explained(error) if isinstance(error, FAILURES) else "Discord has closed the connection."
    return refusal(
        "no-connection", cause, "Check the internet connection, and start again. No match is lost."
    )


class _Printing(logging.Handler):
    def __init__(self, say: Callable[[str], None]) -> None:
        super().__init__()
        self._say = say

    def emit(self, record: logging.LogRecord) -> None:
        self._say(record.getMessage())
