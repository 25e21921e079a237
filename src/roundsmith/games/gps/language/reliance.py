"""Which entries of the glossary a match's statements rely on."""

from collections.abc import Iterable, Iterator
from typing import assert_never, cast

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.glossary import Entry
from roundsmith.games.gps.language.spotting import one_square, presupposition, subject_of_every

# A riddle may hide any meaning, so it brings all that a meaning can rely on, and so gives none away.
_ONLY_WORDINGS = {
    Entry.SHARE,
    Entry.CHESS,
    Entry.UPWARD,
    Entry.SQUARES_AWAY,
    Entry.PLACES_COMPARED,
    Entry.WALKING,
    Entry.BETWEEN,
    Entry.RUN,
    Entry.MIRROR,
    Entry.FAMILY,
    Entry.NAMES,
    Entry.COMPLEMENT,
    Entry.MIXING,
    Entry.MINESWEEPER,
    Entry.POINTS,
    Entry.WRAPPING,
    Entry.OBSTACLE,
    Entry.SPREADING,
    Entry.CHANGES,
    Entry.SHAPE,
    Entry.BEARING,
    Entry.ONLOOKER,
    Entry.NEXT_LINE,
    Entry.READING_ORDER,
}
FOR_A_RIDDLE = frozenset(Entry) - _ONLY_WORDINGS


def relied_on(statements: Iterable[tuple[str, m.Statement | None]]) -> list[Entry]:
    """Each statement is its announced text and its meaning, which for a riddle is None."""
    needed: set[Entry] = set()
    for text, meaning in statements:
        needed.update(entry for entry in Entry if entry not in needed and entry.is_said_in(text))
        needed.update(FOR_A_RIDDLE if meaning is None else _of_term(meaning))
    return [entry for entry in Entry if entry in needed]


def _of_term(term: m.Term) -> Iterator[Entry]:
    """A set that has a name of its own is not explained by its parts."""
    if named := _NAMED.get(term):
        yield named
        return
    if isinstance(term, m.Named):
        return
    yield from _of_kind(cast("m.Squares | m.Number | m.Statement", term))
    parts = term.parts()
    if isinstance(term, m.Overlap):
        parts, entries = _without_named(parts)
        yield from entries
    for part in parts:
        yield from _of_term(part)


_NAMED: dict[m.Term, Entry] = {
    idioms.EDGE: Entry.EDGE,
    idioms.CORNER: Entry.EDGE,
    idioms.RING: Entry.RING,
    idioms.KNIGHT: Entry.KNIGHT,
    idioms.CORNERWISE: Entry.DIAGONAL,
    idioms.DIAGONALS: Entry.DIAGONAL,
}


def _without_named(parts: list[m.Term]) -> tuple[list[m.Term], list[Entry]]:
    """An overlap is flat, so what it names must be picked out of its parts."""
    entries = []
    for named, entry in _NAMED.items():
        if isinstance(named, m.Overlap) and set(named.sets) <= set(parts):
            parts = [part for part in parts if part not in named.sets]
            entries.append(entry)
    if spot := one_square(parts):
        parts = [part for part in parts if part not in spot.sets]
        entries += [Entry.ONE_SQUARE, *[Entry.FIRST_STEP] * (idioms.ADJACENT in spot.sets)]
    if sum(isinstance(part, m.Toward) and part.most == m.FAR for part in parts) > 1:
        entries.append(Entry.QUADRANT)
    return parts, entries


def _of_kind(term: m.Squares | m.Number | m.Statement) -> list[Entry]:
    """Directions, facing, "directly" and steps are in every announcement, and so need no entry."""
    match term:
        case m.Coloured(colours, assumed):
            return [Entry.THE] * (assumed == "the") + [Entry.COLOUR_CHOICE] * (
                1 < len(colours) < len(m.COLOURS)
            )
        case m.Toward(_, least, most):
            return (
                []
                if (least, most) == (1, m.FAR)
                else [Entry.MY_LINE if least == most == 0 else Entry.LINES_AWAY]
            )
        case m.Steps(least, most):
            return [Entry.NEXT_TO] * (least == most == 1) + [Entry.WITHIN] * (least == 0 < most)
        case m.Alike():
            return [Entry.MY_COLOUR]
        case m.Patch(colours):
            return [Entry.PATCH if colours is None else Entry.ROUTE]
        case m.Hues(m.Compare()):
            return [Entry.COLOURS, Entry.COMMONEST]
        case m.Hued() | m.Hues():
            return [Entry.COLOURS]
        case m.Extreme(_, scale):
            return [Entry.NEAREST if scale == "steps" else Entry.UTMOST]
        case m.From():
            return [Entry.DESCRIBED]
        case m.Such(square):
            return [Entry.SUPPOSING] * (square == m.ME)
        case m.Turned():
            return [Entry.SUPPOSING]
        case m.Size():
            return [Entry.COUNT]
        case m.Measure(_, scale):
            return [Entry.NUMBERING] * (scale in ("row", "column"))
        case m.Gap():
            return [Entry.EDGE]
        case m.Remainder() | m.Product():
            return [Entry.ARITHMETIC]
        case m.Fits(_, quantity):
            periodic = [Entry.PARITY if quantity.period == 2 else Entry.ARITHMETIC] * (quantity.period > 1)
            return periodic + [Entry.EVERY] * (subject_of_every(term) is not None)
        case m.Compare(m.Gap(_, one), _, m.Gap(_, other)) if one == idioms.OPPOSITE[other]:
            return [Entry.HALF]
        case m.Compare(number):
            return [Entry.COMPARISON] * (not isinstance(number, m.Extreme))
        case m.All() if needed := presupposition(term):
            return [Entry.THE_ONLY] * (needed[1].least == needed[1].most)
        case m.All() | m.Truths():
            return [Entry.AND]
        case m.Either(parts):
            return [Entry.EITHER, *[Entry.IF] * isinstance(parts[0], m.Not)]
        case m.Line() | m.Foremost() | m.Union() | m.Overlap() | m.Outside() | m.Sum() | m.Absolute() | int():
            return []
        case m.Among() | m.Facing() | m.Not() | m.Named():
            return []
        case _:
            assert_never(term)
