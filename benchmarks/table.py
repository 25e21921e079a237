"""The results, as one Markdown table."""

from collections.abc import Sequence
from dataclasses import dataclass

from benchmarks.measuring import Cost

_HEADINGS = ("Work", "Against", "Roundsmith", "Other", "Result", "Target", "Met", "Peak MB")
_VERDICTS = {True: "yes", False: "**no**", None: ""}


@dataclass(frozen=True)
class Row:
    work: str
    against: str
    result: str
    target: str = ""
    met: bool | None = None
    ours: Cost | None = None
    theirs: Cost | None = None


def faster(work: str, against: str, ours: Cost, theirs: Cost, least: float | None, remark: str = "") -> Row:
    """A row whose target is to be at least so many times as fast."""
    ratio = theirs.seconds / ours.seconds
    target, met = (f"at least {least:g}×", ratio >= least) if least else ("", None)
    return Row(work, against, f"{figure(ratio)}× as fast{remark}", target, met, ours, theirs)


def within(work: str, against: str, ours: Cost, theirs: Cost, most: float, remark: str = "") -> Row:
    """A row whose target is to take at most so many times as long."""
    ratio = ours.seconds / theirs.seconds
    result = f"{figure(ratio)}× the time{remark}"
    return Row(work, against, result, f"at most {most:g}×", ratio <= most, ours, theirs)


def figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def duration(seconds: float) -> str:
    return f"{figure(seconds)} s" if seconds >= 1 else f"{figure(seconds * 1000)} ms"


def markdown(rows: Sequence[Row]) -> str:
    lines = [_HEADINGS, ["---"] * len(_HEADINGS), *map(_cells, rows)]
    verdicts = [row.met for row in rows if row.met is not None]
    table = "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
    return f"{table}\n\nTargets met: {sum(verdicts)} of {len(verdicts)}."


def _cells(row: Row) -> list[str]:
    costs = (row.ours, row.theirs)
    times = [duration(cost.seconds) if cost else "" for cost in costs]
    peaks = [f"{cost.peak_bytes / 1e6:.0f}" if cost and cost.peak_bytes else "–" for cost in costs]
    memory = "" if set(peaks) == {"–"} else " / ".join(peaks)
    return [row.work, row.against, *times, row.result, row.target, _VERDICTS[row.met], memory]
