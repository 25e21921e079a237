"""From a player's message to its ruling and picture, in a simulated Discord. The network is left out."""

import asyncio
import shutil
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

import simcord

from benchmarks.measuring import PUZZLES, Bench, Cost, agree, best_runs, roundsmith
from benchmarks.table import Row, duration, within
from roundsmith import pipeline
from roundsmith.bot.client import RefereeBot
from roundsmith.referee.log import LineReader
from roundsmith.referee.session import replay

_PLAYED = ("river-match", "gps-match", "boundaries-fourteen-onlookers")
_DUELLISTS = ("Ada", "Bo")
_MATCHES = 20
_LINES = 20


def rows(bench: Bench) -> Iterator[Row]:
    files = [PUZZLES / f"{name}.yaml" for name in bench.pick(full=_PLAYED, quick=_PLAYED[:1])]
    alone = {file: _waits(bench, file, 1) for file in files}
    for file, waits in alone.items():
        [check] = best_runs([roundsmith("check", file)], bench.pick(full=3, quick=1))
        work = f"Bot, message to posted picture, by the wall clock: {file.stem}"
        yield within(
            work, "`check` on the file", Cost(median(waits)), check, 0.2, f"; slowest {duration(max(waits))}"
        )
    if not bench.quick:
        one, work = Cost(median(alone[files[0]])), f"Bot, {_MATCHES} matches of {files[0].stem}"
        yield within(
            f"{work}, moving in turn", "One match", Cost(median(_waits(bench, files[0], _MATCHES))), one, 2
        )
        burst = Cost(median(_waits(bench, files[0], _MATCHES, together=True)))
        ratio = f"{burst.seconds / one.seconds:.3g}× the time"
        yield Row(f"{work}, all moving in one instant", "One match", ratio, ours=burst, theirs=one)


def _waits(bench: Bench, file: Path, matches: int, together: bool = False) -> list[float]:
    folder = bench.scratch / f"bot-{file.stem}-{matches}-{together}"
    folder.mkdir()
    return asyncio.run(_play(folder, file, matches, together))


async def _play(folder: Path, file: Path, matches: int, together: bool) -> list[float]:
    """The start of the file's log, in each of so many channels."""
    bot, said, waits = RefereeBot(folder), dict[int, float](), list[float]()

    def watch(event: str, message: Any) -> None:
        if (
            event == "MESSAGE_CREATE"
            and message["attachments"]
            and (channel := int(message["channel_id"])) in said
        ):
            waits.append(time.perf_counter() - said.pop(channel))

    async with simcord.run(bot, settle_timeout=300) as env:
        guild = env.create_guild()
        host = guild.add_member(env.create_user("host"), roles=[guild.create_role("Host")])
        players = {name: guild.add_member(env.create_user(name)) for name in _DUELLISTS}
        channels = [guild.create_text_channel(f"match-{number}") for number in range(matches)]
        env.backend.subscribers.append(watch)
        for channel in channels:
            shutil.copy(file, folder / f"{channel.name}.yaml")
            mentions = " ".join(player.mention for player in players.values())
            await host.slash(channel, "match start", file=f"{channel.name}.yaml", players=mentions)
        lines = file.with_suffix(".log").read_text(encoding="utf-8").splitlines()[:_LINES]
        events = [event for event in map(LineReader(_DUELLISTS).read, lines) if event]
        now = 0.0
        for event in events:
            await env.advance_time(max(0.0, float(event.seconds or 0) - now))
            now = float(event.seconds or now)
            for channel in channels:
                if event.speaker in players:
                    said[channel.id] = time.perf_counter()
                    env.backend.create_message(channel.id, players[event.speaker].id, event.words)
                    if not together:
                        await env.settle()
                else:
                    await host.slash(channel, "host", words=event.words)
            await env.settle()
            said.clear()
    bot.hall.venue.workers.close()
    found = pipeline.examine(file)
    assert found.game is not None
    referee = found.game.referee(found.match, found.findings)
    standings = [replay(referee, log.read_text(encoding="utf-8")).standing() for log in folder.glob("*.log")]
    agree(f"how {file.stem} stands", standings, [replay(referee, "\n".join(lines)).standing()] * matches)
    return waits
