"""Roundsmith and a peer on the same rivers, in process."""

import gc
import tempfile
from collections.abc import Callable, Sequence, Sized
from functools import partial
from pathlib import Path
from statistics import geometric_mean
from types import ModuleType
from typing import NamedTuple

from benchmarks import rivers
from benchmarks.measuring import Bench, Cost, agree, module, note, run, timed
from benchmarks.rivers import Case
from benchmarks.table import Row, duration, faster, figure
from roundsmith.games.river.puzzle import Plan, Puzzle

_Work = Callable[[Puzzle], Plan | None]
# A case is repeated less if it would otherwise take longer than this.
_SECONDS_PER_CASE = 0.3
# A peer is stopped after so many seconds, and is counted as if it had finished then.
_PATIENCE = 2.0


class _Lap(NamedTuple):
    case: Case
    ours: float  # with cold caches
    warm: float
    theirs: float
    stopped: bool


def case_sets(bench: Bench) -> dict[str, list[Case]]:
    each = bench.pick(full=4, quick=1)
    sets = {f"pairs, {size} objects": rivers.conflicts(size, each, each) for size in rivers.SHAPES}
    small: dict[str, tuple[int, ...]] = {"6 and 8": (6, 8)}
    large = {"12": (12,), "16": (16,)}
    for name, sizes in bench.pick(full=small | large, quick=small).items():
        sets[f"classics, {name} objects"] = [case for case in rivers.classics() if case.river.size in sizes]
    return sets


class Race(NamedTuple):
    work: _Work
    peer: ModuleType
    peer_name: str

    def row(self, bench: Bench, title: str, cases: Sequence[Case], least: float | None) -> Row:
        """Geometric means, so that every river counts alike however long it takes."""
        laps = [self._lap(bench, case) for case in cases]
        peaks = (None, None) if bench.quick else self._peaks(bench, laps)
        ours = Cost(geometric_mean(lap.ours for lap in laps), peaks[0])
        theirs = Cost(geometric_mean(lap.theirs for lap in laps), peaks[1])
        remark = f"; worst {figure(min(lap.theirs / lap.ours for lap in laps))}×"
        remark += f"; warm {figure(geometric_mean(lap.theirs / lap.warm for lap in laps))}×"
        if stopped := sum(lap.stopped for lap in laps):
            remark += f"; peer stopped on {stopped} of {len(laps)}"
        return faster(title, self.peer_name, ours, theirs, least, remark)

    def _lap(self, bench: Bench, case: Case) -> _Lap:
        first, plan = timed(partial(self.work, rivers.cold_puzzle(case.river)))
        agree(str(case), _length(plan), case.crossings)
        try:
            spent, their_plan = timed(lambda: self.peer.shortest_plan(case.river, _PATIENCE))
        except TimeoutError:
            lap = _Lap(case, *self._cold_and_warm(case), _PATIENCE, stopped=True)
        else:
            agree(f"{case}, with {self.peer_name}", _length(plan), _length(their_plan))
            repeats = min(2 * bench.repeats, int(_SECONDS_PER_CASE / (2 * first + spent)) + 1)
            gc.collect()
            # The sides take turns, so that a busy spell falls on both.
            theirs = partial(self.peer.shortest_plan, case.river)
            times = [(*self._cold_and_warm(case), timed(theirs)[0]) for _ in range(repeats)]
            lap = _Lap(case, *map(min, zip(*times, strict=True)), stopped=False)
        their_time = f"{'over ' * lap.stopped}{duration(lap.theirs)}"
        note(f"  {case}: {duration(lap.ours)}; {self.peer_name}: {their_time}")
        return lap

    def _cold_and_warm(self, case: Case) -> tuple[float, float]:
        work = partial(self.work, rivers.cold_puzzle(case.river))
        return timed(work)[0], timed(work)[0]

    def _peaks(self, bench: Bench, laps: Sequence[_Lap]) -> tuple[int | None, int | None]:
        folder = Path(tempfile.mkdtemp(dir=bench.scratch))
        matches, _ = rivers.write_folder(folder / "all", (lap.case for lap in laps))
        _, facts = rivers.write_folder(folder / "finished", (lap.case for lap in laps if not lap.stopped))
        ours, _ = run(module("once", self.work.__name__, matches))
        theirs, _ = run(module(self.peer.__name__.removeprefix("benchmarks."), facts))
        return ours.peak_bytes, theirs.peak_bytes


def _length(plan: Sized | None) -> int | None:
    return len(plan) if plan else None
