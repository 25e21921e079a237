"""A statement's meaning, said back in plain words so that a host can see how it was read."""

from roundsmith.games.gps.language import terms as m
from roundsmith.text.phrasing import counted, listed

_SIDES = {"front": "in front of me", "behind": "behind me", "left": "to my left", "right": "to my right"}
_NAMED_REGIONS: dict[m.Region, str] = {
    m.HERE: "on my own square",
    m.ADJACENT: "next to me (not diagonally)",
    m.EVERYWHERE: "in the whole grid",
    m.MY_ROW: "in my row (my square included)",
    m.MY_COLUMN: "in my column (my square included)",
}
_NAMED_STATEMENTS: dict[m.Statement, str] = {
    m.ON_EDGE: "I am on an edge (corners included)",
    m.IN_CORNER: "I am in a corner",
}
_THAN = {"more": "more than", "less": "less than", "equal": "the same as"}
_FAR_AS = {"more": "further than", "less": "less far than", "equal": "just as far as"}


def direction_words(direction: str) -> str:
    return _SIDES.get(direction, f"{direction} of me")


def colour_words(colours: m.Colours) -> str:
    """`red`, `red or blue`, `non-red`; empty for any colour."""
    missing = m.ANY_COLOUR - colours
    if len(missing) < 2:
        return "".join(f"non-{colour}" for colour in missing)
    return listed((colour for colour in m.COLOURS if colour in colours), "or")


def quantity_words(quantity: m.Quantity) -> str:
    if quantity.parity is not None:
        return "odd" if quantity.parity else "even (0 is even)"
    if quantity.least == quantity.most:
        return f"exactly {quantity.least}"
    if quantity.most == m.FAR:
        return f"at least {quantity.least}"
    return f"from {quantity.least} to {quantity.most}" if quantity.least else f"at most {quantity.most}"


def steps_words(steps: m.Steps, unit: str = "step") -> str:
    last = steps.least if steps.most == m.FAR else steps.most
    return f"{quantity_words(m.Quantity(steps.least, steps.most))} {counted(last, unit).split()[-1]}"


def region_words(region: m.Region) -> str:
    if region in _NAMED_REGIONS:
        return _NAMED_REGIONS[region]
    match region:
        case m.Toward(direction, 1, m.FAR):
            return f"anywhere {direction_words(direction)}"
        case m.Toward(direction, least, most):
            lines = steps_words(m.Steps(least, most), "line")
            return f"{lines} {direction_words(direction)}, however far aside"
        case m.Line(direction):
            return f"in the straight line {direction_words(direction)}"
        case m.Steps(least):
            return f"{steps_words(region)} away{'' if least else ' (my square included)'}"
        case m.Union(regions):
            return f"({listed(map(region_words, regions), 'or')})"
        case m.Overlap((m.Line(direction), m.Steps() as steps)):
            return f"{steps_words(steps)} away in the straight line {direction_words(direction)}"
        case m.Overlap(regions):
            return f"(both {listed(map(region_words, regions))})"
        case m.Outside(inner):
            return f"outside the squares {region_words(inner)}"


def reading(statement: m.Statement) -> str:
    if statement in _NAMED_STATEMENTS:
        return _NAMED_STATEMENTS[statement]
    match statement:
        case m.Count(colours, m.HERE, m.SOME) if colours != m.ANY_COLOUR:
            return f"my square is {colour_words(colours)}"
        case m.Not(m.Count(colours, m.HERE, m.SOME)) if colours != m.ANY_COLOUR:
            return f"my square is not {colour_words(colours)}"
        case m.Count(colours, region, m.SOME):
            return f"there is at least one {_squares(colours, 'square')} {region_words(region)}"
        case m.Count(colours, region, m.NONE) | m.Not(m.Count(colours, region, m.SOME)):
            return f"there is no {_squares(colours, 'square')} {region_words(region)}"
        case m.Count(colours, region, quantity):
            return f"{_number_of(colours, region)} is {quantity_words(quantity)}"
        case m.CountMine(region, quantity):
            return f"the number of squares of my colour {region_words(region)} is {quantity_words(quantity)}"
        case m.CountColours(region, quantity):
            return f"the number of different colours {region_words(region)} is {quantity_words(quantity)}"
        case m.CompareCounts(colours, region, relation, other_colours, other_region):
            other_number = _number_of(other_colours, other_region)
            return f"{_number_of(colours, region)} is {_THAN[relation]} {other_number}"
        case m.ComparePlaces(subject, relation, direction, other):
            among = f"among the squares {direction_words(direction)}, going that way"
            return f"{among}, {_picked(subject)} is {_FAR_AS[relation]} {_picked(other)}"
        case m.Locate(colours, region):
            return f"the grid's one {_squares(colours, 'square')} is {region_words(region)}"
        case m.Nearest(colours, steps):
            return f"{_nearest(colours)} is {steps_words(steps)} away (my own square is 0 away)"
        case m.CompareNearest(subject, relation, other):
            return f"in steps, {_nearest(subject.colours)} is {_FAR_AS[relation]} {_nearest(other.colours)}"
        case m.Facing(facings):
            return f"I face {listed((facing for facing in m.FACINGS if facing in facings), 'or')}"
        case m.Not(inner):
            return f"it is false that {_bracketed(inner)}"
        case m.Either((m.Not(condition), result)):
            return f"if {_bracketed(condition)}, then {_bracketed(result)}"
        case m.Either(parts):
            return f"at least one is true: {'; '.join(map(_bracketed, parts))}"
        case m.All(parts):
            return f"all are true: {'; '.join(map(_bracketed, parts))}"


def _bracketed(statement: m.Statement) -> str:
    is_joined = isinstance(statement, m.All | m.Either) and statement not in _NAMED_STATEMENTS
    return f"({reading(statement)})" if is_joined else reading(statement)


def _squares(colours: m.Colours, noun: str) -> str:
    return f"{colour_words(colours)} {noun}".strip()


def _number_of(colours: m.Colours, region: m.Region) -> str:
    return f"the number of {_squares(colours, 'squares')} {region_words(region)}"


def _nearest(colours: m.Colours) -> str:
    return f"the nearest {_squares(colours, 'square')}"


def _picked(pick: m.Pick) -> str:
    square = _squares(pick.colours, "square")
    return {"a": f"some {square}", "every": f"every {square} (if any)", "the": f"the one {square}"}[
        pick.which
    ]
