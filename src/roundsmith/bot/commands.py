"""The slash commands and buttons: who may use each, and where it goes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Literal

import discord
from discord import app_commands

from roundsmith.bot import buttons, permissions, starting
from roundsmith.bot.binding import Event
from roundsmith.bot.hall import Hall
from roundsmith.bot.reading import with_names
from roundsmith.bot.sending import LOGGER, Asker, explained
from roundsmith.bot.table import Table
from roundsmith.games.kit.difficulty import GRADES
from roundsmith.problems import ProblemsFound, refusal

Interaction = discord.Interaction[discord.Client]

_MOST_CHOICES, _LONGEST_CHOICE = 25, 100
_TIME_TO_LIST = 2


@asynccontextmanager
async def _asking(interaction: Interaction) -> AsyncIterator[Asker]:
    asker = Asker(interaction)
    try:
        yield asker
    except Exception as error:
        if not isinstance(error, ProblemsFound):
            LOGGER.error("A command failed. %s", explained(error))
        await asker.refuse(error)


def add_commands(tree: app_commands.CommandTree[discord.Client], hall: Hall) -> None:
    match = app_commands.Group(name="match", description="Start, watch or stop a match.", guild_only=True)
    tree.add_command(match)

    async def files(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        names: list[str] = []
        # Suggestions cannot be deferred, so a slow folder gives none.
        with suppress(TimeoutError):
            if permissions.may_host(interaction):
                listing = asyncio.to_thread(starting.match_files, hall.venue.folder)
                names = await asyncio.wait_for(listing, _TIME_TO_LIST)
        fitting = [
            name for name in names if typed.casefold() in name.casefold() and len(name) <= _LONGEST_CHOICE
        ]
        return [app_commands.Choice(name=name, value=name) for name in fitting[:_MOST_CHOICES]]

    @match.command(description="Prove a match file, and referee it in this channel.")
    @app_commands.describe(
        file="A match file in the bot's folder.", players="Mentions, in the file's order of names."
    )
    @app_commands.autocomplete(file=files)
    async def start(interaction: Interaction, file: str, players: str) -> None:
        async with _asking(interaction) as asker:
            if not permissions.may_host(interaction):
                hint = 'It needs the permission "Manage Server", or a role called Host.'
                raise refusal("not-allowed", "You may not start a match.", hint)
            await asker.send(await starting.start_match(hall, interaction, file, players))

    @match.command(description="Show the score and the clocks.")
    async def status(interaction: Interaction) -> None:
        async with _asking(interaction) as asker:
            hall.table_for(interaction).request("status", asker)

    @match.command(description="Stop refereeing here. The log is kept.")
    async def stop(interaction: Interaction) -> None:
        async with _asking(interaction) as asker:
            table = hall.table_for(interaction)
            # Somebody must be able to free a channel whose host has gone.
            if asker.user != table.binding.host and not permissions.manages_server(interaction):
                raise refusal("not-allowed", "Only this match's host can stop it.", "")
            table.request("stop", asker)

    @tree.command(description="Give an order as the match's host.")
    @app_commands.describe(words="Such as: round 2, Ada starts, pause, strike 14, end.")
    async def host(interaction: Interaction, words: str) -> None:
        async with _asking(interaction) as asker:
            table = _hosted(hall, interaction)
            _pass_on(
                table, Event(kind="order", id=interaction.id, text=with_names(table.binding, words)), asker
            )

    @tree.command(description="Make a move that only you can see.")
    @app_commands.describe(words="Your move, as you would type it.")
    async def play(interaction: Interaction, words: str) -> None:
        async with _asking(interaction) as asker:
            table = hall.table_for(interaction)
            if asker.user not in table.binding.speakers():
                has_submitted = asker.user in table.binding.people.values()
                why = "Submissions are closed" if has_submitted else "You are not a player in this match"
                raise refusal("not-allowed", f"{why}, so that has changed nothing.", "")
            _pass_on(
                table, Event(kind="words", id=interaction.id, text=with_names(table.binding, words)), asker
            )

    @tree.command(description="Try a generated round in a thread, alone or against the computer.")
    @app_commands.guild_only()
    @app_commands.describe(
        game="The game to practise.",
        difficulty="How hard the round is.",
        against="Who else plays. By default, nobody.",
    )
    @app_commands.choices(
        game=[app_commands.Choice(name=name, value=name) for name in starting.practice_games()],
        difficulty=[app_commands.Choice(name=grade, value=grade) for grade in GRADES],
    )
    async def practice(
        interaction: Interaction,
        game: str,
        difficulty: str | None = None,
        against: Literal["nobody", "computer"] = "nobody",
    ) -> None:
        async with _asking(interaction) as asker:
            has_opponent = against == "computer"
            await asker.send(await starting.start_practice(hall, interaction, game, difficulty, has_opponent))


async def press_button(hall: Hall, interaction: Interaction) -> None:
    button = str(interaction.data.get("custom_id")) if interaction.data else ""
    async with _asking(interaction) as asker:
        if button == buttons.SHOW:
            hall.table_for(interaction).request("show", asker)
        else:
            _pass_on(_hosted(hall, interaction), Event(kind="button", id=interaction.id, text=button), asker)


def _hosted(hall: Hall, interaction: Interaction) -> Table:
    table = hall.table_for(interaction)
    if interaction.user.id != table.binding.host or table.binding.is_practice:
        raise refusal("not-allowed", "Only this match's host can give orders.", "To move, use /play.")
    return table


def _pass_on(table: Table, event: Event, asker: Asker) -> None:
    table.inbox.set_clock_by(event.id)
    table.receive(event.model_copy(update={"user": asker.user}), asker)
