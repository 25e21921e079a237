"""Wordings of directions, distances and regions."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    ADJACENT,
    CROSS,
    EVERYWHERE,
    HERE,
    MY_COLUMN,
    MY_ROW,
)
from roundsmith.games.gps.language.sentences.shapes import may_hold_me, only_meet_at_me
from roundsmith.games.gps.language.wording import direction_words, steps_words
from roundsmith.language.grammar import Doubt, Doubtful, Grammar

Directions = tuple[str, ...]

ME = "(me|us|here|my [own|current] (square|position|location)|where i (am|stand) [standing])"
_STAND_ON = "i ((am [currently] [standing]|stand) on|occupy)"
MY_SQUARE = f"(my [own|current] square|the [current] (square|one) [that] {_STAND_ON})"
DIRECTLY = "(directly|straight|due|in a (straight|direct) line)"
STEP = "(step|steps|square|squares|move|moves)"


def add_directions(grammar: Grammar) -> None:
    for point in m.FACINGS:
        grammar.means("point", point, point)
    grammar.add("hand", lambda point: point, "{point}")
    for side, words in (("left", "left"), ("right", "right"), ("front", "front"), ("behind", "back|rear")):
        grammar.means("hand", side, f"({words}) [[hand] side]")
    for side, words in (
        ("front", "in front of|ahead of|infront of"),
        ("behind", "behind|in back of"),
        ("north", "above"),
        ("south", "below"),
    ):
        grammar.means("preposition", side, words)
    grammar.add("preposition", lambda hand: hand, "[(to|on) the] {hand} of", "[to the] {hand:point} from")
    grammar.add(
        "hands", lambda hand, other=None: (hand, other) if other else (hand,), "{hand} [or {other:hand}]"
    )

    # A tuple of directions, since "to my left or right" names two at once.
    grammar.add("directions", lambda hands: hands, "(to|on|at) my {hands}")
    grammar.add("directions", lambda hand: (hand,), "(to|on) the {hand}")
    grammar.add("directions", lambda hand, other: (hand, other), "(to|on) my {hand} or my {other:hand}")
    grammar.add("directions", lambda preposition: (preposition,), f"{{preposition}} {ME}")
    grammar.add(
        "directions",
        lambda first, second: (first, second),
        f"({{first:preposition}}|[to the] {{first:hand}}) or {{second:preposition}} {ME}",
    )
    grammar.means("directions", ("front",), "ahead|in front")
    # Where "of me" may be left out, as in "directly north" and "further left".
    grammar.add("way", lambda directions: directions, "{directions}")
    grammar.add("way", lambda hand: (hand,), "{hand}")
    grammar.means("way", ("front",), "forward|forwards")
    grammar.means("way", ("behind",), "behind|backward|backwards")
    grammar.add(
        "lines", lambda way: way, f"{DIRECTLY} {{way}}", "{way:directions} in a (straight|direct) line"
    )
    grammar.add(
        "lines",
        lambda hands: hands,
        "(to|on|at|in) my direct {hands}",
        f"[to the] direct {{hands}} [of {ME}]",
    )
    grammar.add("lines", lambda way: way, "in (a|the) [straight|direct] line [directly] {way}")
    grammar.means("lines", ("behind",), "(to|on|at) my direct behind")


def add_distances(grammar: Grammar) -> None:
    grammar.add("span", lambda range: None if range.listed else range, "{range}")
    grammar.add("steps", lambda span: m.Steps(span.least, span.most), f"{{span}} {STEP}")
    grammar.add("steps", lambda number: m.Steps(number, m.FAR), f"{{number}} {STEP} or (more|further)")
    grammar.add("steps", lambda number: m.Steps(0, number), f"{{number}} {STEP} or (fewer|less|closer)")
    grammar.means("steps", ADJACENT, "a [single] step")
    grammar.add(
        "reach", lambda number: m.Steps(0, number), f"within [a (distance|radius) of] {{number}} {STEP}"
    )
    grammar.means("reach", m.Steps(0, 1), "within a [single] step")
    grammar.add("distance", lambda steps: steps, f"{{steps}} (away [from {ME}]|from {ME})")
    grammar.add("distance", lambda reach: reach, f"{{reach}} [away] [(of|from) {ME}]")
    grammar.add(
        "distance", lambda span: m.Steps(span.least, span.most), f"at [a] distance [of] {{span}} [{STEP}]"
    )


def add_regions(grammar: Grammar) -> None:
    grammar.add("area", lambda directions: _union(*map(m.Toward, directions)), "{directions}")
    grammar.add("area", lambda lines: _union(*map(m.Line, lines)), "{lines}")
    grammar.add("area", lambda distance: distance, "{distance}")
    grammar.add("area", lambda spot: spot, "{spot}")
    grammar.add("area", _along, "({steps}|{steps:reach}) [away] {lines}", "{lines} [,] {steps:distance}")
    grammar.add("area", _square_row_or_arc, "({steps}|{steps:reach}) [away] {way}")
    grammar.add("area", _rows_away, "{range:span} (row|rows|column|columns|line|lines) {way}")
    grammar.add(
        "area",
        _quadrant,
        f"[to the] {{first:point}} {{second:point}} (of|from) {ME}",
        "(to|on) (my|the) {first:point} {second:point}",
    )
    grammar.means(
        "area",
        ADJACENT,
        "[directly|immediately|orthogonally|right] (adjacent to|next to|touching|bordering|neighbouring) "
        f"{ME}",
    )
    grammar.means("area", ADJACENT, "adjacent", f"sharing a (edge|side) with {ME}")
    grammar.means(
        "area",
        Doubt("may or may not include diagonals", ("adjacent to me", "within 2 steps"), gives_way=True),
        f"(around|surrounding) {ME}",
    )
    grammar.means("area", ADJACENT, f"beside {ME}", "among my neighbours")
    grammar.means("area", idioms.CORNERWISE, f"diagonally (adjacent to|next to|touching) {ME}")
    grammar.means("area", HERE, f"(on|at|in) {MY_SQUARE}", "(under|beneath|underneath) (me|my feet)")
    for word, line in (("row", MY_ROW), ("column", MY_COLUMN)):
        grammar.means("line", line, f"my [own|current] {word}", f"the same {word} as {ME}", f"this {word}")
        grammar.means("line", line, f"the {word} [that] i am [standing] (in|on)")
    grammar.means("lines_of_mine", CROSS, "my row or [my] column", "my column or [my] row")
    grammar.means("lines_of_mine", CROSS, f"the same row or column as {ME}")
    grammar.add("area", lambda line: line, "(in|on|along) ({line}|{line:lines_of_mine})")
    grammar.means("area", EVERYWHERE, "(in|on) the [whole|entire] (grid|board|map)")
    grammar.add("spot", lambda way: _along(ADJACENT, way), "immediately {way}", "right {way:ahead_or_behind}")
    grammar.means("ahead_or_behind", ("front",), f"(in front of|ahead of) {ME}")
    grammar.means("ahead_or_behind", ("behind",), f"behind {ME}")
    grammar.add("spot", lambda hands: _along(ADJACENT, hands), "(to|on) my immediate {hands}")

    grammar.add("zone", lambda area: area, "[anywhere|somewhere] {area}", "{area} (anywhere|somewhere)")
    grammar.add("zone", _overlap, "{first:area} [,] {second:narrowing}")
    grammar.add(
        "zone",
        lambda area: area & ~HERE,
        f"{{area}} ([,] {_BESIDES} [,]|OPEN {_BESIDES} CLOSE)",
    )
    grammar.add(
        "zone",
        lambda area: area if _holds_me(area) else area | HERE,
        f"{{area}} ([,] {_INCLUDING} [,]|OPEN {_INCLUDING} CLOSE)",
    )
    grammar.add("narrowing", lambda line: line, "in {line}")
    grammar.add("overlap", _in_both, "both {first:area} and {second:area}")
    grammar.add(
        "overlap",
        _quadrant,
        f"both [to the] {{first:point}} and {{second:point}} of {ME}",
        "both to my {first:point} and [my] {second:point}",
    )

    grammar.add("choice", lambda zone: zone, "{zone}", "{zone:overlap}")
    grammar.add(
        "choice",
        lambda first, rest: _union(first, rest),
        "{first:zone} [,] (or|nor) {rest:choice}",
        "{first:overlap} , (or|nor) {rest:choice}",
        "{first:zone} , {rest:list_end}",
    )
    grammar.add(
        "list_end",
        lambda first, rest: _union(first, rest),
        "{first:zone} ([,] (or|nor) {rest:zone}|, {rest:list_end})",
    )
    _add_doubtful_choices(grammar)
    grammar.add("region", lambda choice: choice, "[either] {choice}")
    grammar.add("region", _both_or_either, "{first:area} and {second:area}")
    grammar.add(
        "region",
        _both_or_either_hand,
        "(to|on) my {first:hand} and [my] {second:hand}",
        f"({{first:hand}}|{{first:preposition}}) and {{second:preposition}} {ME}",
    )
    grammar.add(
        "region",
        lambda **_: Doubt(
            'mixes "both" with "or"', advice='Put a comma before "or" if it ends the "both" part.'
        ),
        "{overlap} or {choice}",
    )


def _add_doubtful_choices(grammar: Grammar) -> None:
    """In "directly in front of me or behind me", the first word is not taken to reach the second region."""
    for wording, adverb, steps in (
        (DIRECTLY, "directly", None),
        (f"{{steps}} [away] {DIRECTLY}", "{steps} directly", None),
        ("immediately", "immediately", ADJACENT),
    ):
        why = f'may or may not mean "{adverb.split()[-1]}" for the second direction too'
        for tail, rest in (("", ""), ("[,] (or|nor) {rest:choice}", " or {rest}")):
            doubt = Doubt(
                why, tuple(f"{adverb} {{way}} or {word} {{other}}{rest}" for word in ("anywhere", adverb))
            )

            def either(
                way: Directions,
                other: Directions,
                steps: m.Steps | None = steps,
                rest: m.Squares | None = None,
                doubt: Doubt = doubt,
            ) -> Doubtful:
                first = _along(steps, way) if steps else _union(*map(m.Line, way))
                return doubt.despite(_union(first, *map(m.Toward, other), *filter(None, [rest])))

            joiner = "([,] (or|nor)|,)" if tail else "[,] (or|nor)"
            grammar.add("choice", either, f"{wording} {{way}} {joiner} {{other:directions}} {tail}")


_SELF = f"(me|myself|mine|my own|{MY_SQUARE})"
_BESIDES = f"(not (counting|including)|excluding|other than|besides|apart from) {_SELF}"
_INCLUDING = f"(counting|including) {_SELF}"


def _union(*regions: m.Squares) -> m.Squares:
    return idioms.union(regions)


def _overlap(first: m.Squares, second: m.Squares) -> m.Squares:
    return first & second


def _in_both(first: m.Squares, second: m.Squares) -> m.Squares | Doubtful:
    sides = (side for side in (first, second) if isinstance(side, m.Toward | m.Line))
    ways = {side.direction for side in sides if getattr(side, "least", 1)}
    if any(idioms.OPPOSITE[way] in ways for way in ways):
        why = "may mean one on each side. It is read as one square on both sides, which cannot be"
        advice = 'For one on each side, write two parts: "There is ..., and there is ...".'
    elif only_meet_at_me(first, second):
        found = "mine is the only one" if may_hold_me(first & second) else "there are none"
        why = f"may mean each place by itself. It is read as the squares in both at once, and {found}"
        advice = 'For each place, write two parts: "There is ..., and there is ...".'
    else:
        return first & second
    return Doubt(why, advice=advice).despite(first & second)


def _holds_me(region: m.Squares) -> bool:
    return region in (EVERYWHERE, CROSS) or (isinstance(region, m.Steps | m.Toward) and region.least == 0)


def _along(steps: m.Steps, lines: Directions) -> m.Squares:
    return _union(*(m.Line(direction) & steps for direction in lines))


def _quadrant(first: str, second: str) -> m.Squares | None:
    if {first, second} <= {"north", "south"} or {first, second} <= {"east", "west"}:
        return None
    return m.Toward(first) & m.Toward(second)


def _rows_away(range: m.Quantity, way: Directions) -> m.Squares:
    return _union(*(m.Toward(direction, max(range.least, 1), range.most) for direction in way))


def _square_row_or_arc(steps: m.Steps, way: Directions) -> Doubt:
    there = direction_words(way[0])
    unit = {"north": "row", "south": "row", "east": "column", "west": "column"}.get(way[0], "line")
    options = (
        f"{steps_words(steps)} directly {there}",
        f"{steps_words(steps, unit)} {there}",
        f"both {there} and {steps_words(steps)} away",
    )
    return Doubt(f"may mean a square, a whole {unit} or an arc", options, gives_way=True)


def _both_or_either(first: m.Squares, second: m.Squares) -> Doubt:
    advice = 'Type "both ... and ..." for the squares that are in both, or "... or ..." for those in either.'
    if type(first) is type(second) is m.Toward and first.least == second.least == 1 and first.most == m.FAR:
        return _both_or_either_hand(first.direction, second.direction)
    return Doubt("may mean the squares in both places, or in either", advice=advice, gives_way=True)


def _both_or_either_hand(first: str, second: str) -> Doubt:
    one, other = direction_words(first), direction_words(second)
    advice = 'For something that holds on each side, write two parts: "There is ..., and there is ...".'
    options = (f"{one} or {other}", f"both {one} and {other}")
    return Doubt("may mean either side, each side, or where they overlap", options, advice, gives_way=True)
