"""Generating a whole match, against checking that same match."""

from collections.abc import Iterator
from statistics import mean

from benchmarks.matches import generated
from benchmarks.measuring import Bench, Cost, note, roundsmith, run
from benchmarks.table import Row, duration, figure, within
from roundsmith import games
from roundsmith.text.phrasing import counted

# How many times as long as `check` generating may take.
_MOST = 20
_STRICTER = {"faulty-gps": 10}


def rows(bench: Bench) -> Iterator[Row]:
    for game in (name for name in games.NAMES if games.offers_of(name).generates):
        most = _STRICTER.get(game, _MOST)
        laps = [_lap(bench, game, seed) for seed in bench.seeds]
        generating, checking = (
            Cost(mean(cost.seconds for cost in costs), max(cost.peak_bytes or 0 for cost in costs))
            for costs in zip(*laps, strict=True)
        )
        remark = f"; worst {figure(max(made.seconds / checked.seconds for made, checked in laps))}×"
        work = f"`generate {game}`, {counted(len(bench.seeds), 'seed')}"
        yield within(work, "`check` on the result", generating, checking, most, remark)


def _lap(bench: Bench, game: str, seed: int) -> tuple[Cost, Cost]:
    made, file = generated(bench, game, seed)
    checked, _ = run(roundsmith("check", file))
    note(f"  {game}, seed {seed}: {duration(made.seconds)}; check: {duration(checked.seconds)}")
    return made, checked
