"""Colours, quantities and simple regions in plain words."""

from collections.abc import Sequence
from typing import assert_never

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.text.phrasing import counted, listed

_SIDES = {"front": "in front of me", "behind": "behind me", "left": "to my left", "right": "to my right"}
_SIDES_OF = {"front": "further forward than", "behind": "further back than"}
_SIDES_OF_IT = {"front": "forward from", "behind": "back from"}
_MINE: dict[m.Squares, str] = {
    idioms.HERE: "on my own square",
    idioms.MY_ROW: "in my row (my square included)",
    idioms.MY_COLUMN: "in my column (my square included)",
    idioms.CROSS: "in my row or column (my square included)",
    idioms.ALIKE: "of my colour",
    idioms.PATCH: "in my patch (my square, and those of its colour that are joined to it by sides)",
}
_ANYONES: dict[m.Squares, str] = {
    idioms.HERE: "the same square as {}",
    m.Outside(idioms.HERE): "other than {}",
    idioms.ADJACENT: "next to {} (not diagonally)",
    idioms.MY_ROW: "in the same row as {}",
    idioms.MY_COLUMN: "in the same column as {}",
    idioms.CROSS: "in the same row or column as {}",
    idioms.ALIKE: "of the same colour as {}",
    idioms.PATCH: "in the same patch as {}",
    idioms.CORNERWISE: "touching {} at a corner",
    idioms.RING: "touching {} at a side or a corner",
    idioms.KNIGHT: "a knight's move from {}",
    idioms.DIAGONALS: "on a diagonal from {}",
    idioms.SLANT: "on a diagonal through {}",
    idioms.EDGE: "on an edge (corners included)",
    idioms.CORNER: "in a corner",
    idioms.EVERYWHERE: "anywhere in the grid",
    m.Toward("front", 0, 0): "neither further forward nor further back than {}",
    m.Toward("right", 0, 0): "neither left nor right of {}",
    **{idioms.half(way): f"in the {way} half (a middle line is in neither)" for way in m.FACINGS},
}
NAMED_OVERLAPS = [squares for squares in _ANYONES if isinstance(squares, m.Overlap)]


def one_square_words(parts: Sequence[m.Squares], anchor: str) -> str:
    """Where a square is that two parts pin down. Empty if they do not."""
    match parts:
        case m.Line(direction), m.Steps(least, most):
            steps = counted(least, "step") if least == most else steps_words(m.Steps(least, most))
            return f"{steps} directly {direction_words(direction, anchor)}"
        case m.Toward(first, a, b), m.Toward(second, c, d) if 0 < a == b and 0 < c == d and first != second:
            if (first in m.SIDES) == (second in m.SIDES) and first != idioms.OPPOSITE[second]:
                return " and ".join(
                    f"{counted(n, 'step')} {direction_words(way, anchor)}"
                    for way, n in ((first, a), (second, c))
                )
    return ""


def named_place(squares: m.Squares, anchor: str) -> str:
    """Empty for a set that has no name of its own."""
    return (anchor == "me" and _MINE.get(squares)) or _ANYONES.get(squares, "").format(anchor)


def direction_words(direction: str, anchor: str = "me") -> str:
    if anchor == "me" and direction in _SIDES:
        return _SIDES[direction]
    return f"{_SIDES_OF.get(direction, f'{direction} of')} {anchor}"


def edge_words(direction: str) -> str:
    return f"the edge {_SIDES[direction]}" if direction in _SIDES else f"the {direction} edge"


def colour_words(colours: m.Colours) -> str:
    """`red`, `red or blue`, `non-red`; empty for any colour."""
    missing = m.ANY_COLOUR - colours
    if len(missing) < 2:
        return "".join(f"non-{colour}" for colour in missing)
    return listed((colour for colour in m.COLOURS if colour in colours), "or") or "colourless"


def quantity_words(quantity: m.Quantity) -> str:
    least, most = quantity.least, quantity.most
    if quantity.listed is not None:
        values = sorted(quantity.listed)
        return (
            listed(values, "or") if len(values) < 9 else f"one of {', '.join(map(str, values[:6]))} and so on"
        )
    if quantity.period == 2:
        return "odd" if quantity.remainder else "even (0 is even)"
    if quantity.period > 2:
        return f"a multiple of {quantity.period} (0 included)"
    if least == most:
        return f"exactly {least}"
    if most == m.FAR:
        return f"at least {least}"
    return f"at most {most}" if least in (0, -m.FAR) else f"from {least} to {most}"


def so_many(quantity: m.Quantity, one: str, several: str) -> str:
    """`exactly 1 step`, `at least 2 steps`."""
    if quantity.listed is not None or quantity.period > 1:
        return f"a number of {several} that is {quantity_words(quantity)}"
    last = quantity.least if quantity.most == m.FAR else quantity.most
    return f"{quantity_words(quantity)} {one if last == 1 else several}"


def steps_words(steps: m.Steps, unit: str = "step") -> str:
    return so_many(steps.how_many, unit, f"{unit}s")


def region_words(region: m.Region, anchor: str) -> str:
    match region:
        case m.Toward(direction, 1, m.FAR):
            return f"anywhere {direction_words(direction, anchor)}"
        case m.Toward(direction, least, m.FAR) if least < 1:
            back = m.Toward(idioms.OPPOSITE[direction], 1 - least)
            return f"not {region_words(back, anchor)}"
        case m.Toward(direction, least, most) if -least == most > 0:
            noun = {"north": "row", "south": "row", "east": "column", "west": "column"}.get(direction)
            lines = counted(most, noun) if noun else f"{counted(most, 'line')} either side"
            return f"within {lines} of {anchor}" + (
                "" if noun else f" (counted {direction_words(direction, anchor)})"
            )
        case m.Toward(direction, least, most):
            lines = steps_words(m.Steps(least, most), "line")
            lines = f"from 0 to {most} lines" if least == 0 else lines
            return f"{lines} {direction_words(direction, anchor)} (however far aside)"
        case m.Line(direction):
            way = _SIDES_OF_IT.get(direction) if anchor != "me" else None
            return f"in the straight line {f'{way} {anchor}' if way else direction_words(direction, anchor)}"
        case m.Steps(least):
            own = "my square" if anchor == "me" else "that square"
            away = "away" if anchor == "me" else f"from {anchor}"
            return f"{steps_words(region)} {away}{'' if least else f' ({own} included)'}"
        case _:
            assert_never(region)
