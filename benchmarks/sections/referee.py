"""A ruling with its picture, and replaying long logs."""

from collections.abc import Iterator
from functools import partial
from itertools import count, cycle, islice
from pathlib import Path
from statistics import median

from benchmarks.matches import sound
from benchmarks.measuring import PUZZLES, Bench, Cost, agree, best_runs, best_tenfold, roundsmith, timed
from benchmarks.table import Row, duration, within
from roundsmith import pipeline
from roundsmith.drawing.png import encode
from roundsmith.referee.base import AnyReferee
from roundsmith.referee.session import Session, replay

_PLAYED = (
    "wolf-goat-cabbage",
    "river-match",
    "gps-match",
    "boundaries-fourteen-onlookers",
    "divide-and-conquer",
)


def rows(bench: Bench) -> Iterator[Row]:
    for name in bench.pick(full=_PLAYED, quick=_PLAYED[:1]):
        yield _rulings(bench, PUZZLES / f"{name}.yaml")
    lines = bench.pick(full=5000, quick=1000)
    for name, settings, events in (
        ("wolf-goat-cabbage", "", _river_log()),
        ("gps-match", "clock: {round: 48h}\n", _gps_log()),
        ("boundaries-fourteen-onlookers", "window: [-5000, 5000]\n", _boundaries_log()),
        ("divide-and-conquer", "", _divide_log()),
    ):
        referee, log = _referee(PUZZLES / f"{name}.yaml", settings), list(islice(events, lines))
        calls = [partial(replay, referee, "\n".join(log[:length])) for length in (lines, lines // 10)]
        agree(f"the refused lines of {name}", calls[0]().refused()[:3], [])
        long, short = best_tenfold(calls[0], calls[1], bench.pick(full=2, quick=1))
        yield within(f"Replaying {lines:,} lines: {name}", f"{lines // 10} lines", long, short, most=11)


def _rulings(bench: Bench, file: Path) -> Row:
    """Each is timed once only, since a second drawing would find its words and stickers ready."""
    session, times = Session(_referee(file)), []
    for line in file.with_suffix(".log").read_text(encoding="utf-8").splitlines():
        ruling, outcome = timed(partial(session.feed, line))
        for message in outcome.messages:
            if message.picture:
                drawing, picture = timed(message.picture)
                times.append(ruling + drawing + timed(partial(encode, picture))[0])
    [check] = best_runs([roundsmith("check", file)], bench.pick(full=3, quick=1))
    work, remark = f"A ruling and its picture: {file.stem}", f"; slowest {duration(max(times))}"
    return within(work, "`check` on the file", Cost(median(times)), check, 0.2, remark)


def _referee(file: Path, settings: str = "") -> AnyReferee:
    examined = sound(pipeline.examine(file, text=file.read_text(encoding="utf-8") + settings))
    assert examined.game is not None
    return examined.game.referee(examined.match, examined.findings)


def _river_log() -> Iterator[str]:
    """One player goes to and fro without a reset, and the other fails and undoes it."""
    yield from ("host: round 1", "host: Ada starts")
    yield from cycle(("Ada: goat", "Bo: wolf", "Ada: goat", "Bo: undo"))


def _gps_log() -> Iterator[str]:
    yield "host: round 1"
    for turn in count():
        minutes, seconds = divmod(20 * turn, 60)
        yield f"[{minutes // 60}:{minutes % 60:02}:{seconds:02}] {('Ada', 'Bo')[turn % 2]}: A1, North"


def _boundaries_log() -> Iterator[str]:
    yield "host: Ada starts"
    for end in range(5000, 0, -1):
        yield f"Ada: [{1 - end}, {end}] learn Cy"
        yield f"Bo: [{1 - end}, {end - 1}] learn nobody"


def _divide_log() -> Iterator[str]:
    yield "host: round 1"
    for turn, player in enumerate(cycle(("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"))):
        yield f"{player}: claim {turn % 100}"
