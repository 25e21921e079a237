"""Joining two sets of changes to one text, line by line."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from roundsmith.files.document import parse_document
from roundsmith.problems import Problem, ProblemsFound, has_error


class _Change(NamedTuple):
    """`lines` take the place of the base's lines from `start` up to `end`."""

    start: int
    end: int
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Clash:
    mine: str
    theirs: str


@dataclass(frozen=True)
class Merged:
    """Both texts have every change that does not clash. They differ in whose lines win a clash."""

    mine: str
    theirs: str
    clashes: tuple[Clash, ...]


def merged(path: Path, base: str, mine: str, theirs: str) -> Merged:
    if mine in (base, theirs) or theirs == base:
        whole = theirs if mine == base else mine
        return Merged(whole, whole, ())
    parts = list(_parts(*map(_lines, (base, mine, theirs))))
    result = Merged(
        "".join(part.mine for part in parts),
        "".join(part.theirs for part in parts),
        tuple(part for part in parts if part.mine != part.theirs),
    )
    if all(_is_readable(path, text) for text in {result.mine, result.theirs}):
        return result
    # Changes to different lines may still not go together, as when both add the same key.
    own = _lines(mine)
    differences = _changes(own, _lines(theirs))
    return Merged(mine, theirs, tuple(Clash("".join(own[a:b]), "".join(new)) for a, b, new in differences))


def _lines(text: str) -> list[str]:
    return [f"{line}\n" for line in text.removesuffix("\n").split("\n")] if text else []


def _changes(base: list[str], other: list[str]) -> Iterator[_Change]:
    for kind, start, end, first, last in SequenceMatcher(None, base, other).get_opcodes():
        if kind == "replace" and end - start == last - first:
            yield from (_Change(at, at + 1, (line,)) for at, line in enumerate(other[first:last], start))
        elif kind != "equal":
            yield _Change(start, end, tuple(other[first:last]))


def _parts(base: list[str], mine: list[str], theirs: list[str]) -> Iterator[Clash]:
    """The text in pieces. A piece's two sides are the same unless both changed it, in different ways."""
    sides = set(_changes(base, mine)), set(_changes(base, theirs))
    groups: list[list[_Change]] = []
    for change in sorted(sides[0] | sides[1]):
        if groups and any(_collide(earlier, change) for earlier in groups[-1]):
            groups[-1].append(change)
        else:
            groups.append([change])
    done = 0
    for group in groups:
        start, end = group[0].start, max(change.end for change in group)
        own = ([change for change in group if change in side] or group for side in sides)
        yield Clash(*["".join(base[done:start])] * 2)
        yield Clash(*(_applied(base, start, end, changes) for changes in own))
        done = end
    yield Clash(*["".join(base[done:])] * 2)


def _collide(earlier: _Change, later: _Change) -> bool:
    """Lines that are added right beside removed ones may have belonged to what is gone."""
    if earlier.end != later.start:
        return earlier.end > later.start
    adds = [change.start == change.end for change in (earlier, later)]
    return all(adds) or (any(adds) and not (earlier.lines and later.lines))


def _applied(base: list[str], start: int, end: int, changes: list[_Change]) -> str:
    lines: list[str] = []
    for change in changes:
        lines += [*base[start : change.start], *change.lines]
        start = change.end
    return "".join([*lines, *base[start:end]])


def _is_readable(path: Path, text: str) -> bool:
    problems: list[Problem] = []
    try:
        parse_document(path, text, problems)
    except ProblemsFound:
        return False
    return not has_error(problems)
