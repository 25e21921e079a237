"""Discord's messages as events, whether they arrive as they are sent or are read back later."""

import re
from collections.abc import Sequence
from contextlib import suppress

import discord

from roundsmith.bot.binding import Binding, Event, time_of

MENTION = re.compile(r"<@!?([0-9]{1,20})>")
_PAGE = 100


def label(binding: Binding) -> str:
    """The first line of a direct message, which says what match it is about."""
    return f"-# <#{binding.channel}>"


def with_names(binding: Binding, text: str) -> str:
    """Mentions as the match file's names. A nickname is never trusted, since anyone can take any."""
    # Someone who plays and submits under two names is mentioned in a move as the one who submitted.
    names = {user: name for name, user in binding.people.items()}
    return MENTION.sub(
        lambda found: f"@{names[user]}" if (user := int(found[1])) in names else found[0], text
    )


def event_from(message: discord.Message, binding: Binding, every: Sequence[Binding]) -> Event | None:
    """What a message is to one match, among `every` match. None if it is nothing to it."""
    channel, user = message.channel.id, message.author.id
    if user not in binding.speakers() or message.is_system() or message.id < binding.start:
        return None
    text, was_edited = with_names(binding, message.content), message.edited_at is not None
    event = Event(kind="words", id=message.id, user=user, text=text, channel=channel, was_edited=was_edited)
    if channel in binding.threads.values():
        event.kind = "aside"
    elif channel == binding.direct.get(user) or isinstance(message.channel, discord.DMChannel):
        takers = matches_of(message, every)
        if not takers or takers[0] is not binding:
            event.kind = "elsewhere"
        elif len(takers) > 1:
            event.kind = "ambiguous"
    elif channel != binding.channel:
        return None
    return event


def matches_of(message: discord.Message, every: Sequence[Binding]) -> list[Binding]:
    """Those that a direct message may be for, the oldest first."""
    at, user = time_of(message.id), message.author.id
    theirs = sorted(
        (one for one in every if user in one.speakers() and one.was_on(at)), key=lambda one: one.start
    )
    answered = message.reference.resolved if message.reference else None
    if isinstance(answered, discord.Message) and answered.author.bot and answered.content.startswith("-# <#"):
        return [one for one in theirs if answered.content.startswith(label(one))]
    return theirs


async def history(client: discord.Client, channel: int, after: int) -> list[discord.Message]:
    """Every message since `after`, the oldest first."""
    place, since = client.get_partial_messageable(channel), discord.Object(after)
    messages = [message async for message in place.history(limit=_PAGE, after=since)]
    if len(messages) == _PAGE:
        messages = [message async for message in place.history(limit=None, after=since, oldest_first=False)]
    return sorted(messages, key=lambda message: message.id)


async def direct_channel(client: discord.Client, binding: Binding, user: int) -> int:
    if user not in binding.direct:
        binding.direct[user] = (await client.create_dm(discord.Object(user))).id
    return binding.direct[user]


async def unread(client: discord.Client, binding: Binding, with_direct: bool) -> list[discord.Message]:
    async def unread_in(channel: int) -> list[discord.Message]:
        return await history(client, channel, binding.read_to.get(channel, binding.start))

    messages = await unread_in(binding.channel)
    for user in binding.speakers() if with_direct else ():
        with suppress(discord.Forbidden, discord.NotFound):
            messages += await unread_in(await direct_channel(client, binding, user))
    return messages
