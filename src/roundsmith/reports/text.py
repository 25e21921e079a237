"""Results for a person at a terminal."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from click import style

from roundsmith.problems import Problem
from roundsmith.reports.plain import Tally, harmless, headline, place
from roundsmith.results import FileResult
from roundsmith.text.phrasing import counted

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_SHOWN_BEFORE, _SHOWN_AFTER = 70, 40


def render(results: Iterable[FileResult]) -> Iterator[str]:
    tally = Tally()
    for result in results:
        tally.add(result)
        yield "\n".join([*problem_lines(result), *_verdict_lines(result)])
    if tally.outcomes.total() > 1:
        yield style(tally.line(), bold=True)


def problem_lines(result: FileResult) -> Iterator[str]:
    for problem in result.problems:
        label = style(f"{problem.severity}[{problem.code}]", fg=_COLOURS[problem.severity], bold=True)
        yield f"{_opening(place(result.path, problem))}: {label}: {harmless(headline(problem))}"
        if problem.line in result.source_lines:
            yield from _excerpt(result.source_lines[problem.line], problem)
        if problem.hint:
            yield f"    {style('hint:', bold=True)} {harmless(problem.hint)}"


def _verdict_lines(result: FileResult) -> Iterator[str]:
    if result.skipped:
        return
    counts = Counter(problem.severity for problem in result.problems)
    faults = [counted(counts[kind], kind) for kind in ("error", "warning") if counts[kind]]
    verdict = style("ok", fg="green", bold=True) if result.ok else style("failed", fg="red", bold=True)
    details = [harmless(result.summary)] if result.ok and result.summary else []
    strict = "" if result.ok or counts["error"] else " (--strict)"
    yield f"{_opening(str(result.path))}: {', '.join([verdict, *details, *faults])}{strict}"
    if result.folder is not None:
        yield from _written(result.folder, result.written)


def _opening(text: str) -> str:
    """GitHub obeys a line of a log that opens with `::`, which a file's name could."""
    return harmless(f"./{text}" if text.lstrip().startswith("::") else text)


def _written(folder: Path, paths: Iterable[Path]) -> Iterator[str]:
    counts = Counter(path.relative_to(folder).parts[0] for path in paths)
    for name, advice in (("public", "safe to post"), ("host", "for your eyes only")):
        if counts[name]:
            yield f"    wrote {counted(counts[name], 'file')} in {harmless(str(folder / name))} ({advice})"


def _excerpt(line: str, problem: Problem) -> Iterator[str]:
    """The part of the line around the problem, with a caret under it."""
    at = max(problem.column - 1, 0)
    start, end = max(at - _SHOWN_BEFORE, 0), max(at + _SHOWN_AFTER, _SHOWN_BEFORE + _SHOWN_AFTER)
    line = line.replace("\t", " ")
    before = ("..." if start else "") + harmless(line[start:at])
    after = harmless(line[at:end]) + ("..." if len(line) > end else "")
    yield f"    {problem.line} | {before}{after}".rstrip()
    caret = style("^", fg=_COLOURS[problem.severity], bold=True)
    yield f"    {' ' * len(str(problem.line))} | {' ' * _width(before)}{caret}"


def _width(text: str) -> int:
    """How many columns a terminal gives the text. Emoji take two."""
    if text.isascii():
        return len(text)
    from roundsmith.text.graphemes import graphemes

    def is_wide(cluster: str) -> bool:
        is_sequence = "\ufe0f" in cluster or "\U0001f1e6" <= cluster[0] <= "\U0001f1ff"
        return is_sequence or unicodedata.east_asian_width(cluster[0]) in "WF"

    return sum(2 if is_wide(cluster) else 1 for cluster in graphemes(text))
