"""The fewest permissions that the bot needs, and what to tell a host who has not given one."""

from collections.abc import Iterable

import discord

from roundsmith.problems import Problem, ProblemsFound

# As discord.py and then Discord's settings call each, and what it is for.
_PURPOSES = {
    "view_channel": ("View Channel", "to see the players' moves"),
    "send_messages": ("Send Messages", "to post rulings"),
    "attach_files": ("Attach Files", "to post pictures"),
    "read_message_history": ("Read Message History", "to read moves that were sent while I was away"),
    "manage_messages": ("Manage Messages", "to delete a secret move that is typed in public"),
    "create_private_threads": ("Create Private Threads", "to open threads for groups and for practice"),
    "send_messages_in_threads": ("Send Messages in Threads", "to add players to a thread and post in it"),
    "manage_threads": ("Manage Threads", "to lock a group's thread when its round is over"),
}
EVERY = tuple(_PURPOSES)
TO_READ = ("view_channel", "read_message_history")
TO_OPEN_THREADS = ("create_private_threads", "send_messages_in_threads")
_HOST_ROLE = "host"


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=discord.Permissions(**dict.fromkeys(EVERY, True)))


def to_play(channel: object) -> tuple[str, ...]:
    sending = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    return ("view_channel", sending, "attach_files", "read_message_history")


def lacking(channel: object, names: Iterable[str]) -> list[str]:
    """Nothing is known to be lacking in a channel that discord.py has not been told of."""
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread) or not channel.guild.me:
        return []
    given = channel.permissions_for(channel.guild.me)
    missing = [name for name in names if not getattr(given, name)]
    # Without one of these, those that depend on it are withheld too, whatever their own settings.
    if "view_channel" in missing:
        return ["view_channel"]
    cannot_send = (
        not given.send_messages_in_threads if isinstance(channel, discord.Thread) else not given.send_messages
    )
    return [name for name in missing if not (cannot_send and name == "attach_files" and len(missing) > 1)]


def demand(channel: object, names: Iterable[str]) -> None:
    if missing := lacking(channel, names):
        raise ProblemsFound(*(Problem("missing-permission", how_to_allow(name), "") for name in missing))


def how_to_allow(name: str) -> str:
    label, purpose = _PURPOSES[name]
    return (
        f'I need the permission "{label}" {purpose}. '
        f'Open Edit Channel, then Permissions, add me under Roles/Members, and allow "{label}".'
    )


def may_host(interaction: discord.Interaction[discord.Client]) -> bool:
    member = interaction.user
    return isinstance(member, discord.Member) and (
        manages_server(interaction)
        or any(role.name.strip().casefold() == _HOST_ROLE for role in member.roles)
    )


def manages_server(interaction: discord.Interaction[discord.Client]) -> bool:
    return interaction.permissions.manage_guild or interaction.permissions.administrator
