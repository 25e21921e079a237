"""Searching a river and proving all that `check` proves, against peers that only find a plan."""

from collections.abc import Iterator

from benchmarks import rivers
from benchmarks.measuring import Bench
from benchmarks.peers import clingo_rivers, z3_rivers
from benchmarks.races import Race, case_sets
from benchmarks.table import Row


def rows(bench: Bench) -> Iterator[Row]:
    sets = case_sets(bench)
    every = [case for cases in sets.values() for case in cases]
    race = Race(rivers.prove, z3_rivers, "Z3, unrolled")
    yield race.row(bench, f"Search and proof: all {len(every)} rivers", every, least=3)
    race = Race(rivers.prove, clingo_rivers, "clingo, incremental")
    for name, cases in sets.items():
        if cases[0].river.size <= 9:
            yield race.row(bench, f"Search and proof: {name}", cases, least=1)
