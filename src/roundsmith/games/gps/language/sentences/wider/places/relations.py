"""How one square lies from another, and places that are spoken of one at a time."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, HERE, MY_COLUMN, MY_ROW
from roundsmith.games.gps.language.sentences.regions import DIRECTLY, ME
from roundsmith.games.gps.language.sentences.shapes import only_meet_at_me, quadrant
from roundsmith.games.gps.language.sentences.wider.places import NEXT_TO
from roundsmith.games.gps.language.sentences.wider.words import PATCH, itself
from roundsmith.language.grammar import Grammar

_RELATIONS: tuple[tuple[m.Squares, str], ...] = (
    (
        ADJACENT,
        f"[directly|immediately|orthogonally|right] {NEXT_TO}|sharing a (edge|side|border) with|side by "
        f"side with",
    ),
    (
        idioms.CORNERWISE,
        f"diagonally {NEXT_TO}|(one step|immediately) diagonally [away] from|corner to corner with",
    ),
    (
        idioms.RING,
        f"(orthogonally or diagonally|diagonally or orthogonally) {NEXT_TO}|a [chess] king's move [away] "
        f"from",
    ),
    (idioms.KNIGHT, "[exactly] (a|one|a single) [chess] (knight's|knight) (move|jump|hop|leap) [away] from"),
    (
        idioms.DIAGONALS,
        "on (a|the same) [perfect|exact|straight|true] diagonal [line] (with|from|as|through)|(exactly|"
        "perfectly|directly) diagonal (to|from)|diagonally in line with",
    ),
    (MY_ROW, "(in|on) the same row as|sharing a row with"),
    (MY_COLUMN, "(in|on) the same column as|sharing a column with"),
    (
        idioms.CROSS,
        "(in|on) the same (row or [the same] column|column or [the same] row) as",
    ),
    (idioms.CROSS & ~HERE, "in [a straight] line with"),
    (idioms.PATCH, f"in the same {PATCH} as"),
)


def add_relations(grammar: Grammar) -> None:
    """Each is the region that the subject is in, as seen from the object."""
    for region, wording in _RELATIONS:
        grammar.means("relation", region, wording)
    grammar.add("relation", itself, "{it:reach} (of|from)")
    grammar.add(
        "relation", lambda preposition: m.Toward(preposition), "[somewhere|anywhere|strictly] {preposition}"
    )
    grammar.add("relation", lambda preposition: m.Line(preposition), f"{DIRECTLY} {{preposition}}")
    grammar.add(
        "relation",
        lambda preposition: idioms.spot(preposition),
        "(immediately|just|right) {preposition}",
        "to the immediate {preposition:hand} of",
    )
    grammar.add("relation", lambda point: idioms.spot(point), "[exactly] one step [to the] {point} of")
    grammar.add(
        "relation",
        lambda steps, preposition: m.Line(preposition) & steps,
        f"{{steps}} {DIRECTLY} {{preposition}}",
    )
    grammar.add(
        "relation",
        quadrant,
        "[somewhere] [to the] {first:point} {second:point} of",
    )
    for noun, points in (("row|rows", ("north", "south")), ("column|columns", ("east", "west"))):
        grammar.add(
            "relation",
            lambda range, preposition, points=points: (
                m.Toward(preposition, max(range.least, 1), range.most) if preposition in points else None
            ),
            f"{{range:span}} ({noun}) {{preposition}}",
        )
    side = "(side|sides|edge|edges)"
    for region, wording in (
        (
            ADJACENT,
            f"(by|along|on|at|via|through) [a|the|their] (shared {side}|side|sides)|by [a] (edge|edges)|"
            f"(side|edge) (to|by) (side|edge)|orthogonally|[but] not diagonally|(diagonals|corners) (do not "
            f"count|excluded|not included|aside)|no diagonals|(not counting|ignoring|excluding) diagonals|"
            "sides only|sharing a (side|edge)|on any of (my|its) four sides|counting all four sides",
        ),
        (idioms.CORNERWISE, "diagonally|(at|by) (a|the|its) (corner|corners)|corner to corner"),
        (
            idioms.RING,
            "(including|counting) diagonals|corners included|diagonals (included|count [too]|too|as well|"
            f"and all)|even diagonally|(by|at|on|along) a {side} or [at|by] [a] corner|orthogonally or "
            "diagonally|diagonally or (orthogonally|otherwise)",
        ),
    ):
        grammar.means("contact", region, f"[,] ({wording}) [,]", f"OPEN ({wording}) CLOSE")


def add_several(grammar: Grammar) -> None:
    """Places that something is said of one at a time."""

    def pair(first: m.Squares, second: m.Squares) -> tuple[m.Squares, ...] | None:
        return (first, second) if only_meet_at_me(first, second) else None

    grammar.add(
        "each_place",
        pair,
        "both {first:area} and {second:area}",
        "{first:area} [,] and also {second:area}",
        "{first:area} [,] as well as {second:area}",
    )
    grammar.add(
        "each_place",
        lambda first, second: (first, second),
        "in (both|each of) {first:line} and {second:line}",
    )
    grammar.means("each_place", (MY_ROW, MY_COLUMN), "in (both|each of) my (row and column|column and row)")
    for adverb, region in (("", m.Toward), ("(directly|straight)", m.Line), ("immediately", idioms.spot)):
        grammar.add(
            "each_place",
            lambda first, second, region=region: pair(region(first), region(second)),
            f"(both {adverb}|{adverb} both) ([to the] {{first:hand}}|{{first:preposition}}) and "
            f"{{second:preposition}} {ME}",
            f"(both {adverb}|{adverb} both) (to|on) my {{first:hand}} and [my] {{second:hand}}",
        )
    grammar.add(
        "each_place",
        lambda first, second: pair(m.Toward(first), m.Toward(second)),
        "(to|on) both my {first:hand} and [my] {second:hand}",
    )
    grammar.means(
        "each_place",
        (m.Toward("left"), m.Toward("right")),
        "(on|to) (each side|both sides) of me (, left and right|OPEN left and right CLOSE)",
    )
    four = (
        "(each of [the|my] [four]|all [four] [of the]|every one of the [four]) [compass|cardinal] "
        "directions|(every|each) [compass|cardinal] direction"
    )
    lines, straight = tuple(map(m.Line, m.FACINGS)), "(directly|in a straight line)"
    grammar.means(
        "each_place",
        lines,
        f"{straight} [from me] in ({four})",
        f"in ({four}) [,] {straight} [from me]",
        "in (each of the|all) four straight lines [from me]",
    )
    grammar.means("each_place", tuple(map(m.Toward, m.FACINGS)), f"[somewhere] in ({four}) [from me]")
    grammar.add("area", lambda: idioms.CROSS & ~HERE, f"in a straight line from {ME}")
