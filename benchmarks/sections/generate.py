"""Generating a whole match, against checking that same match."""

from collections.abc import Iterator
from statistics import mean

from benchmarks.matches import generated
from benchmarks.measuring import Bench, Cost, note, roundsmith, run
from benchmarks.table import Row, duration, figure, within
from roundsmith.text.phrasing import counted


def rows(bench: Bench) -> Iterator[Row]:
    for game, most in (("faulty-gps", 10), ("crossy-river", 20)):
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
