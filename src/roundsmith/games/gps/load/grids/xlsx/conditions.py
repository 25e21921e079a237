"""Conditional formats, which paint over a cell's own fill.

A rule that compares the cell with a fixed value is worked out. Any other leaves the cell in doubt.
"""

import operator
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from roundsmith.games.gps.load.grids.cells import column_letters
from roundsmith.games.gps.load.grids.shown import Place, Shown
from roundsmith.games.gps.load.grids.xlsx.areas import Area, Visits, area_of
from roundsmith.games.gps.load.grids.xlsx.paints import Paints
from roundsmith.games.gps.load.grids.xlsx.workbook import is_set

_IN_DOUBT = "may be coloured by a conditional format that Roundsmith cannot work out"
_ONLY_CONDITIONAL = "is empty, and only a conditional format colours it"
_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?(?:[Ee][-+]?[0-9]+)?")
_TEXT = re.compile(r'"((?:[^"]|"")*+)"')
_COMPARISON = re.compile(r"([A-Z]+[0-9]+) *(<>|<=|>=|[=<>]) *(.+)")
_SIGNS = {
    "=": "equal",
    "<>": "notEqual",
    "<": "lessThan",
    "<=": "lessThanOrEqual",
    ">": "greaterThan",
    ">=": "greaterThanOrEqual",
}
_ORDERS: dict[str, Callable[..., bool]] = {
    "lessThan": operator.lt,
    "lessThanOrEqual": operator.le,
    "greaterThan": operator.gt,
    "greaterThanOrEqual": operator.ge,
    "between": lambda value, *ends: min(ends) <= value <= max(ends),
    "notBetween": lambda value, *ends: not min(ends) <= value <= max(ends),
}
_TEXT_TESTS: dict[str, Callable[[str, str], bool]] = {
    "containsText": operator.contains,
    "notContainsText": lambda text, part: part not in text,
    "beginsWith": str.startswith,
    "endsWith": str.endswith,
    "containsBlanks": lambda text, _: not text.strip(),
    "notContainsBlanks": lambda text, _: bool(text.strip()),
}

# A cell's value as a formula sees it: a number, a text, or None if it is empty.
Value = float | str | None


class _Rule(NamedTuple):
    element: Element
    areas: list[Area]
    paint: Shown | None
    formulas: list[str]


def paint_over(
    cells: dict[Place, Shown], values: dict[Place, Value], worksheet: Element, paints: Paints, visits: Visits
) -> None:
    filled, settled = set(cells), set[Place]()
    for rule in sorted(_rules(worksheet, paints), key=lambda rule: int(rule.element.get("priority", 0))):
        places = [place for area in rule.areas for place in visits.places(area, filled)]
        # Stripes and the like often run on past a grid, over cells that are no part of it.
        is_all_empty = filled.isdisjoint(places)
        for place in (place for place in places if place not in settled):
            holds = _holds(rule, values.get(place))
            if holds is False or (holds is None and place not in filled and not is_all_empty):
                continue
            settled.add(place)
            own = cells.get(place, Shown())
            if holds is None:
                cells[place] = Shown(own.text, doubt=_IN_DOUBT)
            elif rule.paint is not None and place in filled:
                cells[place] = rule.paint._replace(text=own.text)
            elif rule.paint is not None and any(rule.paint):
                cells[place] = Shown(doubt=_ONLY_CONDITIONAL)


def _rules(worksheet: Element, paints: Paints) -> Iterator[_Rule]:
    """Those that paint, or that can stop one which does. Newer ones hold their range and fill as tags."""
    rules = []
    for group in worksheet.iter("conditionalFormatting"):
        areas = [area_of(part) for part in (group.get("sqref") or group.findtext("sqref", "")).split()]
        for element in group.iterfind("cfRule") if areas else ():
            index = element.get("dxfId")
            fill = paints.conditional_formats[int(index)].find("fill") if index else element.find("dxf/fill")
            paint = None if fill is None else paints.of_fill(fill, is_conditional=True)
            if element.get("type") == "colorScale":
                paint = Shown(doubt=_IN_DOUBT)
            formulas = [
                (child.text or "")[:300].strip() for child in element if child.tag in ("formula", "f")
            ]
            if paint is not None or is_set(element, "stopIfTrue"):
                rules.append(_Rule(element, areas, paint, formulas[:3]))
    return iter(rules if any(rule.paint is not None for rule in rules) else ())


def _holds(rule: _Rule, value: Value) -> bool | None:
    """None if that cannot be told."""
    kind, part = rule.element.get("type", ""), rule.element.get("text", "").casefold()
    if kind == "cellIs":
        return _compared(value, rule.element.get("operator", ""), rule.formulas)
    if kind in _TEXT_TESTS:
        text = f"{value:.15g}" if isinstance(value, float) else (value or "").casefold()
        is_plain = kind.endswith("Blanks") or (part and set(part).isdisjoint("*?~"))
        return _TEXT_TESTS[kind](text, part) if is_plain else None
    if kind != "expression" or not rule.formulas:
        return None
    if rule.formulas[0].upper() in ("TRUE", "TRUE()"):
        return True
    # A formula is written for the range's first cell, so that cell's name stands for each cell in turn.
    row, column = corner = rule.areas[0].corner
    is_first = len(rule.areas) < 100 and all(
        area.rows.start >= corner[0] and area.columns.start >= corner[1] for area in rule.areas
    )
    found = _COMPARISON.fullmatch(rule.formulas[0])
    if found and is_first and found[1] == f"{column_letters(column)}{row + 1}":
        return _compared(value, _SIGNS[found[2]], [found[3]])
    return None


def _compared(value: Value, test: str, formulas: list[str]) -> bool | None:
    fixed: list[Any] = [_constant(formula) for formula in formulas]
    if None in fixed or len(fixed) != (2 if test.lower().endswith("between") else 1):
        return None
    if value is None:
        value = "" if isinstance(fixed[0], str) else 0.0
    if test in ("equal", "notEqual"):
        return bool((value.casefold() if isinstance(value, str) else value) == fixed[0]) == (test == "equal")
    # Programs disagree on how texts are ordered.
    are_numbers = all(isinstance(each, float) for each in (value, *fixed))
    return _ORDERS[test](value, *fixed) if are_numbers and test in _ORDERS else None


def _constant(formula: str) -> Value:
    if text := _TEXT.fullmatch(formula):
        return text[1].replace('""', '"').casefold()
    return float(formula) if _NUMBER.fullmatch(formula) else None
