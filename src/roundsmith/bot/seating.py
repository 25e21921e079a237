"""Which Discord user is which name of the match file. It is settled once, by id."""

from collections.abc import Sequence

import discord

from roundsmith.bot.reading import MENTION
from roundsmith.games.kit.submissions import Submissions
from roundsmith.problems import ProblemsFound, refusal
from roundsmith.referee.names import Roster
from roundsmith.text.phrasing import counted, listed, quoted

_HOW = "Type @ and pick each player from Discord's list."


async def mentioned(guild: discord.Guild, text: str) -> list[discord.Member]:
    rest = [
        word for word in MENTION.sub(" ", text).replace(",", " ").split() if word not in ("and", "vs", "&")
    ]
    if rest:
        raise refusal("cannot-start", f"{quoted(rest[0], 40)} is not a mention of one person.", _HOW)
    members = []
    for position, user in enumerate(MENTION.findall(text), 1):
        try:
            members.append(member := guild.get_member(int(user)) or await guild.fetch_member(int(user)))
        except discord.NotFound:
            raise refusal("cannot-start", f"Mention {position} is of nobody in this server.", _HOW) from None
        if member.bot:
            raise refusal("cannot-start", f"{member.display_name} is a bot, and cannot play.", _HOW)
    return members


def seat(players: Sequence[str], wanted: Submissions | None, users: Sequence[int]) -> dict[str, int]:
    """The players come first. Those who submit something follow, unless the file is settled without them."""
    senders = wanted.senders if wanted else ()
    others = [name for name in senders if not Roster(players).find(name)]
    may_leave_out = wanted is None or wanted.is_settled
    if len(users) != len(players) + len(others) and not (may_leave_out and len(users) == len(players)):
        raise _wrong_count(players, others, may_leave_out, len(users))
    people = dict(zip((*players, *others), users, strict=False))
    people |= {name: people[player] for name in senders if (player := Roster(players).find(name))}
    for names in (players, [name for name in senders if name in people]):
        for position, name in enumerate(names):
            if same := [other for other in names[:position] if people[other] == people[name]]:
                message = f"One person is mentioned for both {same[0]} and {name}."
                raise refusal("cannot-start", message, "Mention a different person for each.")
    return people


def looks_misordered(players: Sequence[str], members: Sequence[discord.Member]) -> bool:
    roster = Roster(players)
    return any(
        roster.find(member.display_name) not in (None, name)
        for name, member in zip(players, members, strict=False)
    )


def _wrong_count(
    players: Sequence[str], others: Sequence[str], may_leave_out: bool, given: int
) -> ProblemsFound:
    hint = f"Mention {listed(players)}, in that order."
    if others:
        why = "To collect their submissions" if may_leave_out else "The file has no submissions yet, so"
        hint += f" {why} then mention {listed(others)}."
    needed = len(players) + (0 if may_leave_out else len(others))
    return refusal("cannot-start", f"This match needs {counted(needed, 'mention')}, and got {given}.", hint)
