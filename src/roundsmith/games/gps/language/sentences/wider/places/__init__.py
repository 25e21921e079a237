"""Places in relation to me, or to any other square that is described."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, HERE, IT
from roundsmith.games.gps.language.sentences.phrases import Noun, Nouns, related
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.shapes import (
    alternatives,
    is_anchored,
    is_two_places_apart,
    only_meet_at_me,
)
from roundsmith.games.gps.language.sentences.wider.words import (
    EDGE,
    IN,
    OF_GRID,
    ROW_AND_COLUMN,
    itself,
)
from roundsmith.language.grammar import Doubt, Grammar

NEXT_TO = "(next to|adjacent to|beside|touching|bordering|neighbouring|alongside|in contact with)"


def add_places(grammar: Grammar) -> None:
    grammar.add(
        "area",
        lambda relation, object: related(relation, object),
        "{relation} {object}",
    )
    grammar.add(
        "area",
        lambda relation, object, how: _touching(relation, object, how),
        "{relation} {object} {how:contact}",
    )
    grammar.add("area", _far_from, "{steps} [away] from {object}", "{steps} [away] from {object:any_at_all}")
    grammar.add("area", _distance_from, "({steps} [away] from|{steps:reach} (of|from)) {landmark}")
    grammar.means(
        "area",
        idioms.KNIGHT,
        "[exactly] (a|one|a single) [chess] (knight's|knight) (move|jump|hop|leap) away",
    )
    grammar.means(
        "area",
        idioms.CORNERWISE,
        "diagonally adjacent",
        "one step away diagonally",
        "one diagonal step (away|from me)",
    )
    grammar.means(
        "area",
        ~HERE & idioms.EVERYWHERE,
        "(elsewhere|(anywhere|somewhere) else) (in|on) the (grid|board|map)",
    )
    grammar.add(
        "area",
        lambda line: line & ~HERE,
        f"(elsewhere|(anywhere|somewhere) else) {IN} ({{line}}|{{line:lines_of_mine}})",
    )
    grammar.add(
        "area",
        itself,
        "(within|inside|across|throughout) {it:line}",
        f"{IN} {{it:group}}",
        "among {it:group}",
    )
    grammar.add("area", itself, f"(around|surrounding) {ME} {{it:contact}}")
    grammar.means("area", ADJACENT, "touching [one of] my (sides|edges)")
    grammar.add(
        "distance",
        lambda span: m.Steps(span.least, span.most),
        f"at [a] distance [of] {{span}} [step|steps] from {ME}",
    )
    grammar.add(
        "area",
        lambda bounded: (
            idioms.union(m.Steps(n, n) for n in sorted(bounded.listed)) if bounded.listed else None
        ),
        f"{{bounded}} (step|steps|squares) (away [from {ME}]|from {ME})",
    )
    grammar.add("area", lambda line: ~line, "outside [of] {line}")
    grammar.add(
        "area",
        lambda parity: m.Such(IT, m.Fits(m.Measure(IT, "steps"), parity)),
        f"a {{parity}} number of steps (away [from {ME}]|from {ME})",
    )
    grammar.add("area", _rows_from_me, "{reach:within_lines} [of me|of mine]")
    for noun, way in (("row|rows", "north"), ("column|columns", "east")):
        grammar.add("within_lines", lambda number, way=way: (way, number), f"within {{number}} ({noun})")
    grammar.add("zone", _stacked, "{first:area} {second:area}")
    grammar.add(
        "zone",
        lambda first, second: None if only_meet_at_me(first, second) else first & ~second,
        "{first:area} [,] but not {second:area}",
    )
    grammar.add("zone", itself, "{it:area} at all")
    # "Both directly north and directly south of me" can only mean on each side.
    overlaps = grammar.rules.pop("overlap")
    grammar.rules["any_overlap"] = overlaps
    grammar.add("overlap", lambda it: None if is_two_places_apart(it) else it, "{it:any_overlap}")
    grammar.add("choice", _spelled_out, "{first:zone} , {rest:list_end}")
    grammar.add("place", itself, "{it:choice}", "either {it:choice}")
    # Where it is clear that one square is in both places.
    grammar.add(
        "joint_place",
        lambda first, second: _joint(first, second),
        "{first:zone} [,] (and [also]|but [also]) {second:zone}",
    )
    grammar.add(
        "joint_place",
        lambda first, second: _joint(m.Toward(first), m.Toward(second)),
        f"([to the] {{first:hand}}|{{first:preposition}}) and {{second:preposition}} {ME}",
        "(to|on) my {first:hand} and [my] {second:hand}",
    )
    grammar.add(
        "area", lambda first, second: first | second, f"{IN} either {{first:line}} or {{second:line}}"
    )
    grammar.means("area", idioms.CROSS, "in either my (row or column|column or row)")
    grammar.add(
        "area",
        lambda steps: (
            idioms.overlap(idioms.margin(way, steps.least, m.FAR) for way in m.FACINGS)
            if steps.most == m.FAR
            else None
        ),
        f"{{steps}} [away] from ((every|each|any) {EDGE}|all [four|the] edges) {OF_GRID}",
    )
    grammar.add("steps", lambda number: m.Steps(number, number), "a {number} step (walk|trip|journey|stroll)")
    grammar.means("area", ~idioms.CROSS, f"outside [of] [both] {ROW_AND_COLUMN}")


def _touching(relation: m.Squares, noun: Noun | Nouns, how: m.Squares) -> m.Squares | None:
    return related(how, noun) if relation in (ADJACENT, how) else None


def _far_from(steps: m.Steps, object: Noun | Nouns) -> m.Squares | None:
    """ "At least 3 steps from a red square" may speak of one red square or of all."""
    is_open = steps.most == m.FAR
    if isinstance(object, Noun) and (object.kind == "any" or (is_open and object.kind == "some")):
        return related(steps, Noun("every", object.squares)) if is_open and object.kind == "any" else None
    return related(steps, object)


def _distance_from(steps: m.Steps, landmark: m.Squares) -> m.Squares | None:
    if isinstance(landmark, m.Overlap) and any(isinstance(term, m.Measure) for term in landmark.walk()):
        return None  # a square such as D4 is read as a noun, which is false if it is not there
    match landmark:
        case m.Such(_, m.Fits(m.Gap(_, direction), m.NONE)):
            return idioms.margin(direction, steps.least, steps.most)
    nearest = m.Such(m.ME, m.Fits(idioms.nearest(landmark), steps.how_many))
    lines = alternatives(landmark)
    if not lines or not steps.least:
        return nearest
    if steps.most == m.FAR:
        return None if isinstance(landmark, m.Union) else nearest
    # From "row 3 or 4" is from either, and not only from the nearer.
    return idioms.union(filter(None, (_distance_from(steps, line) for line in lines)))


def _rows_from_me(reach: tuple[str, int]) -> m.Squares:
    return m.Toward(reach[0], -reach[1], reach[1])


def _stacked(first: m.Squares, second: m.Squares) -> m.Squares | None:
    """ "Within 2 steps north of me" is left to be doubted."""
    is_doubted = (
        isinstance(first, m.Steps)
        and first != ADJACENT
        and isinstance(second, m.Toward)
        and second.least == 1
    )
    # In "next to a red square on an edge", the edge belongs to the red square.
    is_doubted |= is_anchored(first)
    return None if is_doubted or only_meet_at_me(first, second) else first & second


def _joint(first: m.Squares, second: m.Squares) -> m.Squares | None:
    return None if only_meet_at_me(first, second) else first & second


def _spelled_out(first: m.Squares, rest: m.Squares) -> Doubt | None:
    """In "in line with me, directly north or directly south", the rest is no list of further places."""
    if not only_meet_at_me(~first, rest):
        return None
    return Doubt("may list places, or spell out its first one", advice="Leave out the first place.")
