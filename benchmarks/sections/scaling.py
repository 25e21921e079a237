"""Ten times the files, rounds or statements."""

from collections.abc import Iterator
from functools import partial

from benchmarks import drafts, rivers
from benchmarks.matches import UNSAVED, match_text, sound
from benchmarks.measuring import Bench, best_tenfold, roundsmith, run
from benchmarks.table import Row, figure, within
from roundsmith import pipeline
from roundsmith.games.kit.chance import Chance

_MOST_TIME = 11
_MOST_MEMORY = 1.1


def rows(bench: Bench) -> Iterator[Row]:
    yield from _files(bench)
    chance = Chance("scaling")
    rounds = [drafts.answerable(6, 5, chance) for _ in range(bench.pick(full=190, quick=30))]
    few = rounds[: len(rounds) // 10]
    yield _in_process(bench, f"{len(rounds)} GPS rounds", f"{len(few)} rounds", rounds, few)
    long, short = ([drafts.answerable(8, count, chance)] for count in (200, 20))
    yield _in_process(bench, "200 statements", "20 statements", long, short)


def _files(bench: Bench) -> Iterator[Row]:
    fewest = bench.pick(full=50, quick=10)
    costs = []
    for count in (10 * fewest, fewest):
        cases = [case for size in (7, 9) for case in rivers.conflicts(size, count // 2, 0)]
        matches, _ = rivers.write_folder(bench.scratch / f"files-{count}", cases)
        costs.append(run(roundsmith("check", matches))[0])
    many, few = costs
    work, against = f"`check` on {10 * fewest:,} files", f"{fewest} files"
    yield within(work, against, many, few, _MOST_TIME)
    assert many.peak_bytes
    assert few.peak_bytes
    growth = many.peak_bytes / few.peak_bytes
    yield Row(
        work, against, f"{figure(growth)}× the memory", f"at most {_MOST_MEMORY}×", growth <= _MOST_MEMORY
    )


def _in_process(bench: Bench, work: str, against: str, *matches: list[drafts.Draft]) -> Row:
    """In process, because the time to start would hide any growth."""
    texts = [
        match_text("faulty-gps", [draft.keys() | {"unique": False} for draft in match]) for match in matches
    ]
    calls = [partial(pipeline.examine, UNSAVED, text=text) for text in texts]
    for call in calls:
        sound(call())
    many, few = best_tenfold(calls[0], calls[1], bench.pick(full=3, quick=1))
    return within(f"Reading and proving {work}", against, many, few, _MOST_TIME)
