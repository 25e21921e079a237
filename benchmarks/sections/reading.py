"""Reading a 19-round Faulty GPS match in a new process, without proving it."""

import sys
from collections.abc import Iterator

from benchmarks.matches import generated
from benchmarks.measuring import Bench, Cost, roundsmith, run
from benchmarks.table import Row, within

_DESCRIBED = "      - The nearest red square that is next to a blue square is behind me.\n"
_LOAD = "import roundsmith, sys; sys.exit(not roundsmith.load(sys.argv[1]).ok)"


def rows(bench: Bench) -> Iterator[Row]:
    plain = generated(bench, "faulty-gps", 1)[1]
    described = bench.scratch / "described.yaml"
    text = plain.read_text("utf-8")
    described.write_text(text.replace("    statements:\n", f"    statements:\n{_DESCRIBED}"), "utf-8")
    commands = [
        *([sys.executable, "-c", _LOAD, str(file)] for file in (plain, described)),
        roundsmith("check", plain),
    ]
    laps = [[run(command)[0] for command in commands] for _ in range(bench.repeats)]
    reading, wider, checking = (_best(costs) for costs in zip(*laps, strict=True))
    yield within("Reading a 19-round GPS match", "`check` on the file", reading, checking, 1)
    yield within("Reading it with a described square in each round", "without", wider, reading, 1.5)


def _best(costs: tuple[Cost, ...]) -> Cost:
    return min(costs, key=lambda cost: cost.seconds)
