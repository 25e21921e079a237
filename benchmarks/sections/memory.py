"""Rivers whose rules remember earlier crossings, and the largest that must be proved quickly."""

import json
from collections.abc import Iterator
from dataclasses import replace

from benchmarks import rivers
from benchmarks.matches import match_text
from benchmarks.measuring import PUZZLES, Bench, agree, best_runs, roundsmith, run
from benchmarks.peers import clingo_rivers
from benchmarks.races import Race
from benchmarks.table import Row, within

_MOST_BYTES = 10**9
_HANDS = [f"hand{number}" for number in range(24)]
# The crew, the other objects, the seats, the rules, and the known length.
_REACH = {
    "9 that each ride at most 3 times": (_HANDS[:9], [], 3, [rivers.MEMORIES["often"]], 5),
    "12 that never ride twice in a row": (_HANDS[:12], [], 3, [rivers.MEMORIES["twice"]], 7),
    "24 soldiers and 2 boys": (
        _HANDS,
        ["Tom", "Huck"],
        2,
        ["the boat is empty", "any of the crew shares the boat"],
        97,
    ),
}


def rows(bench: Bench) -> Iterator[Row]:
    race, each = Race(rivers.prove, clingo_rivers, "clingo, incremental"), bench.pick(full=2, quick=1)
    for memory, name in (("twice", "no two rides in a row"), ("often", "at most 3 rides each")):
        for size in (5, 7, 9):
            cases = rivers.conflicts(size, each, each, memory)
            yield race.row(bench, f"Search and proof: pairs and {name}, {size} objects", cases, least=None)
    yield from _reach(bench)


def _reach(bench: Bench) -> Iterator[Row]:
    commands = [roundsmith("check", PUZZLES / "wolf-goat-cabbage.yaml")]
    for name, (crew, others, boat, rules, crossings) in _REACH.items():
        interactions = [{"when": rule, "say": "Splash."} for rule in rules]
        keys = {
            "boat": boat,
            "objects": crew + others,
            "groups": {"crew": crew},
            "interactions": interactions,
        }
        path = bench.scratch / f"reach-{len(crew)}.yaml"
        path.write_text(match_text("crossy-river", [keys]), encoding="utf-8")
        commands.append(roundsmith("check", path))
        report = json.loads(run([*commands[-1], "--format", "json", "--spoilers"])[1])
        agree(name, report["files"][0]["rounds"][0]["crossings"], crossings)
    usual, *costs = best_runs(commands, bench.repeats)
    for name, cost in zip(_REACH, costs, strict=True):
        row = within(f"`check` on {name}", "`check` on wolf-goat-cabbage.yaml", cost, usual, most=10)
        fits = (cost.peak_bytes or 0) < _MOST_BYTES
        yield replace(row, target=f"{row.target}, and under 1 GB", met=row.met and fits)
