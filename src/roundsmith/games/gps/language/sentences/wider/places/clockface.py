"""Directions as the hours of a clock, with 12 straight ahead."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import SLANT
from roundsmith.language.grammar import Grammar

_HOURS = {12: "front", 3: "right", 6: "behind", 9: "left"}
_HALF_HOURS = {1: ("front", "right"), 4: ("behind", "right"), 7: ("behind", "left"), 10: ("front", "left")}


def add_clockface(grammar: Grammar) -> None:
    at = "(at|on|due) [my]"
    grammar.add(
        "lines", lambda number: (_HOURS[number],) if number in _HOURS else None, f"{at} {{number}} o'clock"
    )
    grammar.means("lines", ("behind",), "on my six")
    grammar.add(
        "area",
        lambda direct, steps: m.Line(direct) & steps,
        "{direct} , {steps} (out|away) ,",
    )
    grammar.add("area", _slanting, f"{at} half past {{number}}")
    ahead = "(straight ahead|forward|ahead|the way i (face|am facing))"
    noon = "twelve o'clock"
    grammar.means(
        "remark",
        lambda it: it if any(getattr(term, "direction", "") in m.SIDES for term in it.walk()) else None,
        f"(with|if|taking) ({ahead} (as|is|being) {noon}|{noon} [as|is|being] {ahead}|i am facing {noon})",
    )


def _slanting(number: int) -> m.Squares | None:
    ways = _HALF_HOURS.get(number)
    return m.Toward(ways[0]) & m.Toward(ways[1]) & SLANT if ways else None
