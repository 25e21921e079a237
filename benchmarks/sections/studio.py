"""From an edit to its verdict, through a real studio server. The browser's own painting is left out."""

import json
import re
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from benchmarks.matches import sound
from benchmarks.measuring import PUZZLES, Bench, Cost, Disagreement, agree, best_runs, roundsmith
from benchmarks.table import Row, within
from roundsmith import pipeline
from roundsmith.games.kit.records import Proving

_COLOURS = ("red", "orange", "yellow", "green", "blue", "purple", "black")
_GUESTS = ("dragon", "wizard", "fairy", "crown", "pumpkin", "garlic", "fireworks")
# The file, the round, where in it a sentence is retyped, and the sentences.
_EDITS = (
    ("gps-match", 12, ("statements", 0), [f"There are at least 2 {c} squares behind me." for c in _COLOURS]),
    (
        "river-match",
        3,
        ("interactions", 7, "when"),
        [f"the frog and the {g} are in the boat" for g in _GUESTS],
    ),
)


class _Server(NamedTuple):
    connection: HTTPConnection
    token: str

    def ask(self, endpoint: str, **question: object) -> Any:
        headers = {"Content-Type": "application/json"}
        self.connection.request(
            "POST", f"/{self.token}/api/{endpoint}", json.dumps(question).encode(), headers
        )
        response = self.connection.getresponse()
        body = response.read()
        if response.status != 200:
            raise Disagreement(f"The studio refused {endpoint}: {body.decode()}")
        return json.loads(body)


def rows(bench: Bench) -> Iterator[Row]:
    for name, number, place, sentences in _EDITS[: bench.pick(full=2, quick=1)]:
        folder = bench.scratch / f"studio-{name}"
        folder.mkdir(exist_ok=True)
        file = Path(shutil.copy(PUZZLES / f"{name}.yaml", folder))
        with _serving(folder) as server:
            laps = [
                [_edit(server, file, number, place, sentence) for sentence in sentences]
                for _ in range(bench.repeats)
            ]
        edit = Cost(median(map(min, zip(*laps, strict=True))))
        [check] = best_runs([roundsmith("check", file)], bench.pick(full=3, quick=1))
        work = f"Studio, edit to verdict, by the wall clock: {name}, round {number}"
        yield within(work, "`check` on the file", edit, check, most=0.25)


def _edit(server: _Server, file: Path, number: int, place: tuple[str | int, ...], sentence: str) -> float:
    """The two requests that the page makes, one after the other."""
    about, text = {"path": file.name, "round": number}, file.read_text(encoding="utf-8")
    edit = {"action": "set", "at": ["rounds", number - 1, *place], "value": sentence}
    started = time.perf_counter()
    text = server.ask("edit", **about, text=text, edits=[edit])["text"]
    verdict = server.ask("verdict", **about, text=text)
    seconds = time.perf_counter() - started
    expected = pipeline.prove(sound(pipeline.read(file, text, number)), Proving(only_round=number))
    codes = [problem["code"] for problem in verdict["problems"]]
    agree(f"the verdict on {sentence!r}", codes, [problem.code for problem in expected.problems])
    return seconds


@contextmanager
def _serving(folder: Path) -> Iterator[_Server]:
    command = roundsmith("studio", folder, "--port", "0", "--no-browser")
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            assert process.stdout is not None
            address = re.search(r"http://([^/]+)/([^/]+)/", process.stdout.readline())
            if address is None:
                raise Disagreement("The studio printed no address.")
            with closing(HTTPConnection(address[1], timeout=60)) as connection:
                yield _Server(connection, address[2])
        finally:
            process.terminate()
