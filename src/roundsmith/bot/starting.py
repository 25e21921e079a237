"""Setting up a match in a channel, or a practice round in a thread."""

import asyncio
from functools import partial
from pathlib import Path

import discord

from roundsmith import games
from roundsmith.batch.folder import Folder
from roundsmith.bot import jobs, permissions, practice, seating
from roundsmith.bot.binding import HOME, Binding, Notice, home_in
from roundsmith.bot.hall import Hall
from roundsmith.bot.table import Table
from roundsmith.bot.threads import private_thread
from roundsmith.chat.escaping import inert
from roundsmith.files.atomic import write_file
from roundsmith.files.decoding import read_bytes
from roundsmith.games.kit.chance import secret_seed
from roundsmith.games.kit.submissions import Submissions
from roundsmith.problems import refusal
from roundsmith.referee.base import AnyReferee
from roundsmith.referee.log import decode_log
from roundsmith.referee.messages import EVERYONE, HOST
from roundsmith.referee.session import replay
from roundsmith.text.phrasing import listed, nearest, quoted

Interaction = discord.Interaction[discord.Client]

_IN_PRIVATE = "here, or with `/play` in the channel"


def match_files(folder: Folder) -> list[str]:
    return [entry["path"] for entry in folder.matches()]


def practice_games() -> list[str]:
    return [name for name in games.NAMES if games.offers_of(name).generates]


async def start_match(hall: Hall, interaction: Interaction, typed: str, mentions: str) -> str:
    """Gives the answer for its host. Raises `ProblemsFound`."""
    venue, channel = hall.venue, interaction.channel_id
    assert interaction.guild is not None and channel is not None
    permissions.demand(place := venue.client.get_channel(channel), permissions.to_play(place))
    file = await asyncio.to_thread(_listed_file, venue.folder, typed)
    with hall.reserving(channel, file):
        _demand_free(hall, channel, file)
        members, path = await seating.mentioned(interaction.guild, mentions), venue.folder.root / file
        names, before = (
            [(one.display_name, one.name) for one in members],
            await asyncio.to_thread(read_bytes, path),
        )
        proved = await venue.workers.run(partial(jobs.prove, path, venue.time_limit, names=names))
        wanted = proved.game.submissions(proved.match)
        players, log = await asyncio.to_thread(_players_and_log, venue.folder, file, proved, wanted)
        people = seating.seat(players, wanted, [member.id for member in members])
        binding = Binding(
            channel=channel,
            start=interaction.id,
            file=file,
            log=log,
            host=interaction.user.id,
            players=players,
            people=people,
        )
        if wanted and wanted.missing and set(wanted.missing) <= set(people):
            binding.is_collecting = not (wanted.is_settled and (venue.folder.root / log).exists())
        _welcome(binding, proved, wanted)
        if proved.content != before:
            await asyncio.to_thread(_replace, path, before, proved.content)
        await hall.clear(channel)
        await _open(hall, binding, proved)
    notes = [f"{inert(file)} is proved, and you are its host. Its log is {inert(log)}."]
    if proved.content != before:
        notes.append(f"I have written {inert(listed(players))} into the file as its duellists.")
    if seating.looks_misordered(players, members):
        notes.append("The mentions look out of order. If they are, use `/match stop` and start again.")
    return "\n".join([*notes, *map(permissions.how_to_allow, permissions.lacking(place, permissions.EVERY))])


async def start_practice(
    hall: Hall, interaction: Interaction, typed: str, difficulty: str | None, has_opponent: bool
) -> str:
    venue, user = hall.venue, interaction.user
    game, channel = (
        await asyncio.to_thread(games.find_game, typed),
        venue.client.get_channel(interaction.channel_id or 0),
    )
    if game is None or game.name not in practice_games():
        raise refusal(
            "cannot-start",
            f"{quoted(typed, 40)} has no practice rounds.",
            f"Try {listed(practice_games(), 'or')}.",
        )
    if has_opponent and not games.offers_of(game.name).has_opponent:
        raise refusal("cannot-start", f"{game.title} has no computer player.", "Practise it alone.")
    if not isinstance(channel, discord.TextChannel):
        raise refusal("cannot-start", "A practice round needs a thread of its own.", "Ask in a text channel.")
    permissions.demand(channel, ("view_channel", "read_message_history", *permissions.TO_OPEN_THREADS))
    practising = hall.practising | {binding.host for binding in venue.bindings() if binding.is_practice}
    if user.id in practising:
        raise refusal(
            "cannot-start", "You have a practice round open.", "Finish it, or use /match stop in its thread."
        )
    if len(practising) >= practice.MOST_AT_ONCE:
        raise refusal(
            "cannot-start", f"{len(practising)} people are practising already.", "Try again in a few minutes."
        )
    hall.practising.add(user.id)
    file = f"{HOME}/practice-{interaction.id}.yaml"
    path = venue.folder.root / file
    try:
        # One at a time, so that there is always a worker for a real match.
        async with hall.generating:
            making = partial(jobs.practice_text, game, secret_seed(), difficulty, venue.time_limit)
            text = await venue.workers.run(making)
            await asyncio.to_thread(lambda: write_file(home_in(venue.folder.root) / path.name, text.encode()))
            proved = await venue.workers.run(partial(jobs.prove, path, venue.time_limit, with_key=True))
        [name] = await asyncio.to_thread(jobs.fit_names, [(user.display_name, user.name)])
        if await asyncio.to_thread(game.solo_referee, proved.match, proved.findings, name) is None:
            raise refusal("cannot-start", f"{game.title} cannot be played alone.", "Try another game.")
        thread = await private_thread(channel, f"{game.title} practice for {name}")
        await thread.add_user(user)
        log = file.removesuffix("yaml") + "log"
        binding = Binding(
            channel=thread.id,
            start=interaction.id,
            file=file,
            log=log,
            host=user.id,
            players=(name,),
            people={name: user.id},
            is_practice=True,
            has_opponent=has_opponent,
        )
        whom = "against a computer that sees only what you see" if has_opponent else "for you alone"
        binding.tell(Notice(to=EVERYONE, text=f"One round, {whom}. Type your moves here."))
        await _open(hall, binding, proved)
    except Exception:
        path.unlink(missing_ok=True)
        raise
    finally:
        hall.practising.discard(user.id)
    return f"Your round is in {thread.mention}."


async def _open(hall: Hall, binding: Binding, proved: jobs.Proved) -> None:
    table = Table(hall.venue, binding)
    try:
        await table.on_disk(partial(home_in, hall.venue.folder.root))
        await table.on_disk(partial(table.desk.open, proved))
    except Exception:
        table.desk.close()
        raise
    hall.seat(table)


def _listed_file(folder: Folder, typed: str) -> str:
    """Only what the folder lists can be started. Its ending may be left out."""
    files, name = match_files(folder), typed.strip().replace("\\", "/").removeprefix("./")
    alike = [
        file for file in files if name.casefold() in (file.casefold(), file.rpartition(".")[0].casefold())
    ]
    if name in files or len(alike) == 1:
        return folder.name_of(folder.match_file(name if name in files else alike[0]))
    similar = nearest(name, files)
    hint = (
        f"Did you mean {quoted(similar)}?" if similar else "Pick one from the list that appears as you type."
    )
    raise refusal("cannot-start", f"The bot's folder has no match file called {quoted(typed)}.", hint)


def _demand_free(hall: Hall, channel: int, file: str) -> None:
    if (table := hall.table_at(channel)) and not table.binding.ended_at:
        raise refusal(
            "cannot-start", "A match is being played here.", "Its host can end that with /match stop."
        )
    if any(binding.file == file and not binding.ended_at for binding in hall.venue.bindings()):
        message = f"{file} is being played in another channel."
        raise refusal("cannot-start", message, "Use /match stop there, or make a copy of the file.")


def _players_and_log(
    folder: Folder, file: str, proved: jobs.Proved, wanted: Submissions | None
) -> tuple[tuple[str, ...], str]:
    """The newest log goes on, unless its match is over."""
    *old, new = folder.logs(file)
    if wanted and wanted.players and not wanted.is_settled:
        return wanted.players, folder.name_of(folder.log_file(new))
    referee: AnyReferee = proved.game.referee(proved.match, proved.findings)
    goes_on = (
        old and not replay(referee, decode_log(read_bytes(folder.log_file(old[-1])))).secret_state().over
    )
    return referee.players, folder.name_of(folder.log_file(old[-1] if goes_on else new))


def _replace(path: Path, before: bytes, content: bytes) -> None:
    if read_bytes(path) != before:
        raise refusal("conflict", f"{path.name} has changed while it was being proved.", "Start it again.")
    write_file(path, content)


def _welcome(binding: Binding, proved: jobs.Proved, wanted: Submissions | None) -> None:
    """A first direct message shows whose are closed, before any clock is running."""
    if proved.announcement:
        binding.tell(Notice(to=EVERYONE, text=proved.announcement))
    for page in proved.rules:
        binding.tell(Notice(to=EVERYONE, text=page.text or "", picture=page.name))
    seats = ", ".join(f"**{inert(name)}** is <@{binding.people[name]}>" for name in binding.players)
    lines = [
        f"{seats}. The host is <@{binding.host}>.",
        "Type your moves here. Send secret ones with `/play`.",
    ]
    asked, request = (wanted.missing, inert(wanted.request)) if wanted and binding.is_collecting else ((), "")
    if asked:
        lines.append(f"Submissions are open, by `/play` or direct message. {request}")
    binding.tell(Notice(to=EVERYONE, text="\n".join(lines), is_news=True))
    for name in binding.players:
        binding.tell(Notice(to=name, text=f"You are **{inert(name)}**. Send secret moves {_IN_PRIVATE}."))
    for name in asked:
        binding.tell(Notice(to=name, text=f"You submit as **{inert(name)}**. {request} Do so {_IN_PRIVATE}."))
    binding.tell(Notice(to=HOST, text="You are the host. What only you may know will come here."))
