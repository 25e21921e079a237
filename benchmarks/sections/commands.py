"""Whole processes, from start to exit."""

import json
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from benchmarks import rivers
from benchmarks.matches import sound
from benchmarks.measuring import (
    PUZZLES,
    SCRIPTS,
    Bench,
    Command,
    Cost,
    agree,
    best_runs,
    module,
    roundsmith,
    run,
)
from benchmarks.table import Row, within
from roundsmith import pipeline

_GPS_MATCH = PUZZLES / "gps-match.yaml"


def rows(bench: Bench) -> Iterator[Row]:
    yield _folder(bench)
    yield _schema(bench)
    yield _build(bench)
    ours, theirs = best_runs(
        [roundsmith("--help"), [sys.executable, "-c", "import click"]], 3 * bench.repeats
    )
    yield within("`--help`", "`import click`", ours, theirs, most=2)
    yield from _settings(bench)


def _folder(bench: Bench) -> Row:
    each = bench.pick(full=14, quick=3)
    cases = [case for size in rivers.SHAPES for case in rivers.conflicts(size, each, each)]
    matches, facts = rivers.write_folder(bench.scratch / "rivers", cases)
    check = roundsmith("check", matches, "--format", "json", "--spoilers")
    laps = [
        (run(check, exit_code=1), run(module("peers.clingo_rivers", facts)))
        for _ in range(bench.pick(full=2, quick=1))
    ]
    ours, report = min(lap[0] for lap in laps)
    theirs, plans = min(lap[1] for lap in laps)
    agree(
        "the folder of rivers",
        [file["rounds"][0].get("crossings", "unproved") for file in json.loads(report)["files"]],
        [plan and len(plan) for plan in map(json.loads, plans.splitlines())],
    )
    return within(f"`check` on {len(cases)} rivers", "a clingo script, plans only", ours, theirs, most=2)


def _schema(bench: Bench) -> Row:
    schema = bench.scratch / "schema.json"
    schema.write_text(run(roundsmith("schema", "faulty-gps"))[1], encoding="utf-8")
    peer: Command = [SCRIPTS / "check-jsonschema", "--schemafile", schema, _GPS_MATCH]
    ours, theirs = best_runs([roundsmith("check", _GPS_MATCH), peer], bench.repeats)
    return within("`check` on a 19-round GPS match", "check-jsonschema", ours, theirs, most=2)


def _build(bench: Bench) -> Row:
    output = bench.scratch / "render"
    checks, builds, encodings = [], [], []
    for _ in range(bench.pick(full=2, quick=1)):
        shutil.rmtree(output, ignore_errors=True)
        checks.append(run(roundsmith("check", _GPS_MATCH))[0])
        builds.append(run(roundsmith("build", _GPS_MATCH, "-o", output))[0])
        process, seconds = run(module("peers.pillow_png", output))
        encodings.append(Cost(float(seconds), process.peak_bytes))
    pictures = _compare_pictures(output / _GPS_MATCH.stem)
    beyond = Cost(min(builds).seconds - min(checks).seconds, min(builds).peak_bytes)
    against = f"Pillow encoding its {pictures} pictures"
    return within("`build` of that match, beyond `check`", against, beyond, min(encodings), most=2)


def _compare_pictures(folder: Path) -> int:
    """Pillow must read each file back as the very picture that was drawn."""
    examined = sound(pipeline.examine(_GPS_MATCH))
    assert examined.game is not None
    pictures = 0
    for post in examined.game.posts(examined.match, examined.findings):
        if post.draw:
            written = Image.open(folder / post.folder / f"{post.name}.png").convert("RGB")
            agree(
                f"whether {post.name} is as drawn",
                True,
                written.tobytes() == post.draw().convert("RGB").tobytes(),
            )
            pictures += 1
    return pictures


def _settings(bench: Bench) -> Iterator[Row]:
    files = [*sorted(PUZZLES.glob("boundaries-*.yaml")), PUZZLES / "divide-and-conquer.yaml"]
    commands = [roundsmith("check", file) for file in (PUZZLES / "wolf-goat-cabbage.yaml", *files)]
    river, *costs = best_runs(commands, bench.pick(full=3, quick=1))
    for file, cost in zip(files, costs, strict=True):
        yield within(f"`check` on {file.name}", "`check` on wolf-goat-cabbage.yaml", cost, river, most=3)
