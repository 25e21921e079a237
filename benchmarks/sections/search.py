"""Finding one shortest plan for a river."""

from collections.abc import Iterator

from benchmarks import rivers
from benchmarks.measuring import Bench
from benchmarks.peers import clingo_rivers
from benchmarks.races import Race, case_sets
from benchmarks.table import Row


def rows(bench: Bench) -> Iterator[Row]:
    race = Race(rivers.search, clingo_rivers, "clingo, incremental")
    for name, cases in case_sets(bench).items():
        yield race.row(bench, f"River search: {name}", cases, least=10 if cases[0].river.size <= 12 else 1)
