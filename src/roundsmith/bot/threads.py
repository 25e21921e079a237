"""A private thread for each group of players, for as long as the group lasts."""

from contextlib import suppress

import discord

from roundsmith.bot import permissions
from roundsmith.bot.binding import Binding, Notice
from roundsmith.bot.courier import OnDisk
from roundsmith.bot.desk import Desk
from roundsmith.chat.escaping import inert
from roundsmith.referee.base import Group
from roundsmith.referee.messages import HOST
from roundsmith.text.phrasing import listed

_LONGEST_NAME = 100


async def private_thread(channel: discord.TextChannel, name: str) -> discord.Thread:
    kind = discord.ChannelType.private_thread
    return await channel.create_thread(name=name[:_LONGEST_NAME], type=kind, invitable=False)


async def follow_groups(client: discord.Client, desk: Desk, on_disk: OnDisk) -> None:
    binding, channel = desk.binding, client.get_channel(desk.binding.channel)
    groups = {
        f"{group.name} {[binding.people.get(name) for name in group.players]}": group
        for group in desk.groups()
    }
    for key in [key for key in binding.threads if key not in groups]:
        if permissions.lacking(channel, ["manage_threads"]):
            binding.warn_once(
                f"An earlier thread is still open. {permissions.how_to_allow('manage_threads')}"
            )
        else:
            await _lock(client, binding.threads[key])
        binding.old_threads.add(binding.threads.pop(key))
        await on_disk(desk.save)
    for key, group in groups.items():
        if key in binding.threads:
            continue
        if not isinstance(channel, discord.TextChannel):
            binding.warn_once("Private threads need an ordinary text channel, so the groups get none here.")
        elif missing := permissions.lacking(channel, permissions.TO_OPEN_THREADS):
            binding.warn_once(
                " ".join(["The groups have no threads yet.", *map(permissions.how_to_allow, missing)])
            )
        else:
            binding.threads[key] = await _open(channel, binding, group)
            await on_disk(desk.save)


async def _open(channel: discord.TextChannel, binding: Binding, group: Group) -> int:
    """A kill may have left the thread made but not noted."""
    known = {*binding.threads.values(), *binding.old_threads}
    wanted = (channel.id, channel.guild.me.id, group.name[:_LONGEST_NAME])
    left = (
        thread
        for thread in await channel.guild.active_threads()
        if (thread.parent_id, thread.owner_id, thread.name) == wanted and thread.id > binding.start
    )
    thread = next((one for one in left if one.id not in known), None) or await private_thread(
        channel, group.name
    )
    if not (users := [binding.people[name] for name in group.players]):
        return thread.id
    for user in users if binding.host in binding.speakers() else [*users, binding.host]:
        # They may have left the server.
        with suppress(discord.NotFound, discord.Forbidden):
            await thread.add_user(discord.Object(user))
    text = f"This thread is for {inert(listed(group.players))}. Talk here, and send your moves with `/play`."
    binding.tell(Notice(to=HOST, text=text, thread=thread.id))
    return thread.id


async def _lock(client: discord.Client, thread_id: int) -> None:
    with suppress(discord.NotFound, discord.Forbidden):
        thread = await client.fetch_channel(thread_id)
        if isinstance(thread, discord.Thread) and not thread.locked:
            # An archived thread cannot be changed without being opened.
            await thread.edit(locked=True, archived=False)
