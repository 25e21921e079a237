"""Noun phrases that pick out a square: the nearest, the northernmost, the third in a line."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, ALIKE, EVERYWHERE, HERE, IT, count
from roundsmith.games.gps.language.sentences.phrases import (
    Noun,
    the,
)
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.shapes import (
    are_across,
    is_one,
    is_region,
    line_of,
    may_hold_me,
    offset,
)
from roundsmith.games.gps.language.sentences.wider.words import OF_GRID, THAT, itself
from roundsmith.language.grammar import Doubt, Doubtful, Grammar


def add_selectors(grammar: Grammar) -> None:
    grammar.add(
        "definite", lambda one_square: None if one_square == HERE else Noun("one", one_square), "{one_square}"
    )
    grammar.add(
        "definite", lambda colours: Noun("one", the(colours)), "the [only|one|single|lone] {colours} square"
    )
    grammar.add(
        "definite",
        _the_only,
        "the [only|one|single|lone] {colours} square {description}",
        "the (only|one|single|lone) {colours} {description:place}",
        "my [only|one] {colours} {description:neighbour}",
    )
    grammar.means("neighbour", ADJACENT, "neighbour")
    grammar.add(
        "one_square",
        itself,
        "{it:landmark_square}",
        "{it:corner_from_me}",
        "the (square|one) [that is] [exactly] {it:offset}",
        "the square (in|at) {it:landmark_square}",
        "the (square|one) {it:slant}",
    )
    grammar.add(
        "corner_from_me",
        lambda first, second: (
            idioms.overlap(part(way) for part in (idioms.margin, m.Toward) for way in (first, second))
            if are_across(first, second)
            else None
        ),
        f"the corner [square] {OF_GRID} [that is] {{first:heading}} and {{second:heading}}",
    )
    grammar.add(
        "one_square",
        lambda hand: idioms.spot(hand),
        "my {hand} [hand] neighbour",
        "my {hand:compass_side} neighbour",
    )
    grammar.add(
        "one_square",
        lambda heading: idioms.spot(heading),
        "(my|the) neighbour {heading}",
        "my neighbour on the {heading:point} side",
        "the [very] (next|first|adjacent|neighbouring) square {heading}",
    )
    grammar.add(
        "one_square",
        lambda way: idioms.spot(way[0]) if len(way) == 1 else None,
        "the one ({way:directions}|{way:lines}|{way:spot_way})",
    )
    grammar.add(
        "one_square", lambda spot: None if isinstance(spot, m.Union) else spot, "the one [that is] {spot}"
    )
    grammar.add("spot_way", itself, "(immediately|just|right) {it:directions}")
    grammar.add(
        "one_square",
        lambda leg: idioms.spot(*leg) if leg[1] else None,
        "the (one|square) [that is] {leg} [(of|from) me]",
    )
    grammar.add(
        "one_square", lambda ahead: idioms.spot(ahead), "the (one|square) [just|right|immediately] {ahead}"
    )
    grammar.add(
        "one_square",
        lambda way: idioms.spot(way[0]) if len(way) == 1 else None,
        f"the (square|one) (touching|next to|adjacent to|beside|bordering) ({ME}|mine) {{way:directions}}",
    )
    grammar.add(
        "clause",
        lambda leg, kind: count(kind & idioms.spot(*leg)) if leg[1] else None,
        f"{{leg:stepped}} [(of|from) {ME}] [,] (is|lies|sits) (a {{kind:a_kind}}|{{kind:colours}})",
    )
    grammar.add("clause", lambda offset, kind: count(kind & offset), "{offset} [,] is {kind:coloured}")
    grammar.add(
        "stepped", lambda number, direct: (direct, number), "[exactly] {number} (step|steps) {direct}"
    )
    grammar.add(
        "one_square", lambda ordinal, heading: idioms.spot(heading, ordinal), "the {ordinal} square {heading}"
    )
    grammar.means("one_square", idioms.spot("front"), "the square [that] i am (facing|looking at)")
    grammar.add("selection", lambda it: Noun("each", it), "{it:foremost}")
    grammar.add("definite", itself, "{it:selection}")
    grammar.means("selector", ("steps", False), "nearest")
    grammar.means("selector", ("steps", True), "furthest [away]")
    grammar.means("selector", ("distance", True), "most distant")
    for side, point in (("left", "west"), ("right", "east")):
        grammar.means(
            "selector",
            Doubt(
                "may be on the grid, or as I face", (f"{point}ernmost", f"furthest {side}"), gives_way=True
            ),
            f"{side}most",
        )
    grammar.add("selector", lambda way: (way, True), "{way:utmost}")
    for point, also in zip(
        m.FACINGS, ("|topmost|highest|uppermost", "", "|bottommost|lowest", ""), strict=True
    ):
        grammar.means("utmost", point, f"{point}ernmost|{point}ern most|most ({point}ern|{point}erly){also}")
    grammar.add("utmost", lambda way: way[0] if len(way) == 1 else None, "furthest {way}")
    grammar.add(
        "foremost",
        lambda head, direct: _last(head, m.Line(direct)),
        f"the {{head:single}} [{THAT} is] furthest [away] {{direct}}",
    )
    grammar.means("utmost", "front", "frontmost")
    grammar.means("utmost", "behind", "rearmost|backmost")
    to_me = f"[(to|from) {ME}]"
    grammar.add(
        "foremost",
        _foremost,
        f"(the|my) {{selector}} [{{other}}] ({{head:single}}|{{head:colours}}) {to_me} [{{description}}]",
        f"the [{{other}}] ({{head:single}}|{{head:colours}}) [{{description}}] [{THAT} is] {{selector}} "
        f"{to_me} {OF_GRID}",
        "the {selector} of {head:group}",
        f"the {{selector}} {{head:plural}} {to_me}",
    )
    grammar.means("other", ~HERE, "other")
    grammar.add(
        "foremost",
        lambda direct: _last(EVERYWHERE, m.Line(direct)),
        f"the (last|final) square (before|at) the (edge|wall) {OF_GRID} [,] ({{direct}}|{{direct:walked}}) "
        f"[,]",
    )
    grammar.add("walked", itself, "[going|walking|heading] {it:heading}")
    grammar.add(
        "foremost",
        lambda line: _last(EVERYWHERE, line),
        "the (square at the [very|far] end|(last|final) square|far end) (of|in) {line}",
    )
    grammar.add("foremost", _nth, "the {ordinal} {head:single} {description}")
    grammar.add(
        "foremost",
        _last,
        "the [very] (last|final) {head:single} {description} [[,] (before|at) the (edge|wall) [of the "
        "(grid|board|map)] [,]]",
    )
    grammar.add(
        "foremost",
        lambda heading: _last(EVERYWHERE, m.Line(heading)),
        f"the (edge square|square (at|on) the [far] (edge|end)) {OF_GRID} (directly|straight) {{heading}}",
    )
    grammar.add(
        "foremost",
        lambda side, line: _end_of(side, line),
        "the {side} (end|square) of {line}",
        "the square at the [very|far] {side} [end] of {line}",
        "the {side} square in {line}",
    )
    grammar.add(
        "one_square",
        _next_to_that,
        "the (square|one) [directly|immediately|just|right] {way:preposition} {there:one_square}",
    )


def _next_to_that(way: str, there: m.Squares) -> m.Squares | None:
    """ "Behind the square ahead" may be beyond it, and "in front of the square behind" nearer or further."""
    first, steps = line_of(there), m.overlapping(there)[-1]
    if not first or not isinstance(steps, m.Steps) or there != idioms.spot(first, steps.least):
        return None
    return None if way == idioms.OPPOSITE[first] else offset((first, steps.least), (way, 1))


def _the_only(colours: m.Squares, description: m.Squares) -> Noun:
    squares = colours & description
    return Noun("one", squares) if is_one(squares) else Noun("the", squares, idioms.exactly(1))


def _foremost(
    selector: tuple[str, bool],
    head: m.Squares,
    description: m.Squares = EVERYWHERE,
    other: m.Squares = EVERYWHERE,
) -> m.Squares | Doubt | Doubtful:
    squares = head & description & other
    parts = m.overlapping(squares)
    is_round_me = ALIKE not in parts and all(map(is_region, parts)) and may_hold_me(squares)
    if selector == ("steps", False) and (is_round_me or squares in (ALIKE, EVERYWHERE)):
        return Doubt(
            "would always be my own square", advice='Type "the nearest other square".', gives_way=True
        )
    foremost = m.Foremost(
        m.Extreme(squares, "steps" if selector[0] == "distance" else selector[0], selector[1])
    )
    if selector == ("steps", True) and isinstance(description, m.Toward) and description.least == 1:
        options = (
            "the most distant {head} {description}",
            "the {head} {description} that is furthest {description}",
        )
        return Doubt("may be furthest in steps, or in that direction", options).despite(foremost)
    return foremost


def _nth(ordinal: int, head: m.Squares, description: m.Squares) -> m.Squares | None:
    direction, squares = line_of(description), head & description
    if direction is None or all(
        is_region(part) and ALIKE not in part.walk() for part in m.overlapping(squares)
    ):
        return None
    if ordinal == 1:
        return m.Foremost(idioms.nearest(squares))
    before = m.From(IT, m.Line(idioms.OPPOSITE[direction]))
    return squares & m.Such(IT, count(squares & before, idioms.exactly(ordinal - 1)))


def _last(head: m.Squares, description: m.Squares) -> m.Squares | None:
    return m.Foremost(m.Extreme(head & description, "steps", True)) if line_of(description) else None


def _end_of(side: str, line: m.Squares) -> m.Squares | None:
    is_along = line == (idioms.MY_COLUMN if side in ("north", "south") else idioms.MY_ROW)
    return m.Foremost(m.Extreme(line, side, True)) if is_along else None
