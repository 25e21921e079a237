"""A server in the simulated Discord, with a host, some members and the bot."""

import hashlib
import logging
import re
from contextlib import asynccontextmanager

import discord
import simcord
from simcord.backend.models import Overwrite

from roundsmith.bot.client import RefereeBot
from roundsmith.bot.sending import LOGGER
from tests.cli.matches import GPS, RIVER
from tests.referee.matches import report

DUEL = "duellists: [Ada, Bo]\n"
RIVER_DUEL, GPS_DUEL = RIVER + DUEL, GPS + DUEL
PERFECT = "guess goat; nothing; cabbage; goat; wolf; nothing; goat"
UNSETTLED = (
    f"game: boundaries\n{DUEL}contributors: [Cy, Di]\nvalues: [-1, 0, 1]\nclock: {{turn: 1m, bank: 5m}}\n"
)
BOUNDARIES = UNSETTLED + "submissions: {Cy: 1, Di: 0}\n"
SEVEN = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")
DIVIDE = f"game: divide-and-conquer\nplayers: [{', '.join(SEVEN)}]\n"


class Night(logging.Handler):
    """`printed` is what the bot has said at its terminal."""

    def __init__(self, folder, workers):
        super().__init__()
        self.folder, self.workers, self.printed = folder, workers, []

    def emit(self, record):
        self.printed.append(record.getMessage())

    def new_bot(self):
        return RefereeBot(self.folder, workers=self.workers)

    @asynccontextmanager
    async def opened(self):
        LOGGER.addHandler(self)
        try:
            async with simcord.run(self.new_bot(), settle_timeout=120) as self.env:
                self.guild = self.env.create_guild()
                self.channel = self.guild.create_text_channel("arena")
                self.members = {}
                self.role = self.guild.create_role("Host")
                self.join("host", roles=[self.role])
                for name in SEVEN:
                    self.join(name)
                await self.env.settle()
                yield self
        finally:
            LOGGER.removeHandler(self)
        assert not [line for line in self.printed if "fault in Roundsmith" in line]

    def __getitem__(self, name):
        return self.members[name]

    def join(self, name, **more):
        self.members[name] = self.guild.add_member(self.env.create_user(name), **more)

    async def start(self, text, *names, file="match.yaml", channel=None):
        if text:
            (self.folder / file).write_text(text, "utf-8")
        players = " ".join(self[name].mention for name in names or ("Ada", "Bo"))
        return await self.command("host", "match start", channel, file=file, players=players)

    async def command(self, name, command, channel=None, **options):
        return answer(await self[name].slash(channel or self.channel, command, **options))

    async def order(self, *orders, channel=None):
        return [await self.command("host", "host", channel, words=words) for words in orders][-1]

    async def play(self, name, words, channel=None):
        return await self.command(name, "play", channel, words=words)

    async def say(self, name, text, channel=None):
        return await self[name].send(channel or self.channel, text)

    async def press(self, name, label):
        """On the latest message that has such a button."""
        message = next(m for m in reversed(self.channel.history()) if label in labels(m))
        return answer(await self[name].click(message, label=label))

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def switch_off(self):
        await self.env.restart_bot(discord.Client(intents=discord.Intents.none()))

    async def switch_on(self):
        await self.env.restart_bot(self.new_bot())

    def deny(self, *names):
        denied = discord.Permissions(**dict.fromkeys(names, True)).value
        bot = self.env.backend.bot_user.id
        self.env.backend.set_overwrite(
            self.channel.id, Overwrite(target_id=bot, type=1, allow=0, deny=denied)
        )

    def close_direct(self, name):
        path = f"/channels/{self[name].user.dm_channel.id}/messages"
        self.env.inject_error("POST", path, status=403, code=50007, times=None)

    def fail_posts(self, times=None):
        self.env.inject_error("POST", f"/channels/{self.channel.id}/messages", times=times)

    def posts(self, channel=None):
        """The bot's messages that all in the channel can see."""
        history = (channel or self.channel).history()
        return [m for m in history if m.author.bot and not m.flags.ephemeral and not m.is_system()]

    def public(self, channel=None):
        return [message.content for message in self.posts(channel)]

    def direct(self, name):
        return [text.partition("\n")[2] or text for text in self.public(self[name].user.dm_channel)]

    def seen_by(self, name):
        """All that the bot has shown someone, anywhere, with no id in it."""
        member = self[name]
        threads = [t for t in self.channel.threads if member.id in self.thread(t).thread_members]
        return [
            (
                place.name,
                re.sub("[0-9]{17,}", "id", m.content),
                labels(m),
                [self._digest(a) for a in m.attachments],
            )
            for place in (self.channel, member.user.dm_channel, *threads)
            for m in place.history(viewer=member if place.guild else None)
            if m.author.bot
        ]

    def thread(self, handle):
        return self.env.backend.get_channel(handle.id)

    def log(self, file="match.log"):
        return (self.folder / file).read_text("utf-8").splitlines()

    def moves(self, file="match.log"):
        return [line.partition("] ")[2] for line in self.log(file)]

    def replayed(self, stem="match"):
        return report((self.folder / f"{stem}.yaml").read_text("utf-8"), *self.log(f"{stem}.log"))

    def _digest(self, attachment):
        return attachment.filename, hashlib.sha256(self.env.backend.cdn.get(attachment.url)).hexdigest()


def labels(message):
    return [button.label for row in message.components for button in row.children]


def answer(result):
    """The text of an interaction's answers, which must be for its user alone."""
    assert result.acknowledged
    shown = {message.id: message for message in (result.response, *result.followups) if message}
    assert all(message.ephemeral for message in shown.values())
    text = "\n".join(message.content for message in shown.values())
    assert text and "fault in Roundsmith" not in text, text
    return text
