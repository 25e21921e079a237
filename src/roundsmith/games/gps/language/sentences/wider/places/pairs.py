"""Two places that share their words, as in "north and south of me", and what is said of the two."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import MY_COLUMN, MY_ROW, count
from roundsmith.games.gps.language.sentences.phrases import Figure, Noun, Nouns
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.shapes import only_meet_at_me
from roundsmith.games.gps.language.sentences.wider.figures import NUMBER_OF
from roundsmith.games.gps.language.sentences.wider.patterns import AXES
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import HAS, IS, itself
from roundsmith.language.grammar import Grammar


def _apart(first: m.Squares, second: m.Squares) -> tuple[m.Squares, m.Squares] | None:
    return (first, second) if only_meet_at_me(first, second) else None


def add_pairs(grammar: Grammar) -> None:
    # A direction that leaves its "me" to the one after it.
    grammar.add("clipped", itself, "{it:preposition}", "[to (my|the)|on my] {it:hand}", "{it:ahead}")
    grammar.add("last_way", itself, f"{{it:preposition}} {ME}", "{it:ahead}", "[to (my|the)|on my] {it:hand}")
    straight = "(directly|straight|due)"
    grammar.add(
        "two_places",
        lambda first, second: _apart(m.Toward(first), m.Toward(second)),
        "{first:clipped} [me] and {second:last_way}",
    )
    lines = f"{straight} {{first:clipped}} [me] JOINER {straight} {{second:last_way}}"
    grammar.add(
        "two_places",
        lambda first, second: _apart(m.Line(first), m.Line(second)),
        lines.replace("JOINER", "and"),
    )
    grammar.add(
        "area", lambda first, second: m.Line(first) | m.Line(second), lines.replace("[me] JOINER", "or")
    )
    grammar.add(
        "clause",
        lambda mass, two_places: idioms.all_of(map(mass.within, two_places)),
        f"{THERE_IS} {{mass}} on both sides of me (,|:) {{two_places}}",
    )
    grammar.add(
        "clause",
        lambda more, things, first, second: (
            more.of(*(m.Size(things & m.Toward(way)) for way in (first, second))) if first != second else None
        ),
        f"{THERE_IS} {{more}} {{things}} {{first:bare_side}} (than|as) {{second:bare_side}}",
    )
    grammar.add("bare_side", itself, "{it:point}", "{it:ahead}")
    for side in ("left", "right"):
        grammar.means("bare_side", side, side)
    grammar.add(
        "area",
        lambda **ways: idioms.CROSS & ~idioms.HERE if {*ways.values()} == {*m.FACINGS} else None,
        f"{straight} {{a:point}} , {{b:point}} , {{c:point}} [,] or {{d:point}} of me",
    )
    grammar.add(
        "clause",
        lambda group, first, second: count(group & first) & count(group & second),
        f"some of {{group}} {IS} {{first:area}} [,] (and|but|while) some [of them] [{IS}] {{second:area}}",
    )
    fore_and_aft = "(ahead|in front) or behind"
    grammar.means("area", m.Line("front") | m.Line("behind"), f"{straight} {fore_and_aft}")
    grammar.means("area", idioms.spot("front") | idioms.spot("behind"), f"(immediately|just) {fore_and_aft}")
    grammar.add(
        "clause",
        lambda same_number, things, two_places: same_number.of(*(m.Size(things & it) for it in two_places)),
        f"({THERE_IS} {{same_number}} {{things}}|{{same_number}} {{things}} {IS}) {{two_places}}",
        f"{{two_places}} [,] {THERE_IS} {{same_number}} {{things}}",
        f"{{two_places:two_flanks}} {HAS} {{same_number}} {{things}}",
    )
    grammar.means("two_flanks", (m.Toward("left"), m.Toward("right")), "my left and [my] right [hand] sides")
    grammar.add(
        "term",
        lambda things, two_places: Figure(m.Size(things & idioms.union(two_places))),
        "the (total|combined) number of {things} {two_places}",
        f"{NUMBER_OF} {{things}} {{two_places}} (combined|together)",
    )
    grammar.add(
        "clause",
        lambda amounts, two_places: amounts.within(idioms.union(two_places)),
        f"{THERE_IS} {{amounts:amount}} {{two_places}} [,] (combined|in total|altogether|[put] together)",
    )
    grammar.add(
        "clause",
        lambda mass, each_place: idioms.all_of(map(mass.within, each_place)),
        f"{{mass}} {IS} {{each_place}}",
    )
    grammar.add(
        "nouns",
        lambda first, second: (
            Nouns((Noun("one", idioms.spot(first)), Noun("one", idioms.spot(second))), True)
            if first != second
            else None
        ),
        "[both [of]] (my|the) [two] (neighbours|(adjacent|neighbouring) squares) {first:clipped} [me] "
        "and {second:last_way}",
        "the [two] squares touching my {first:hand} and [my] {second:hand} (hands|shoulders|elbows)",
        "[both] my {first:compass_side} and [my] {second:compass_side} neighbours",
    )
    for symbol, line in (("row", MY_ROW), ("column", MY_COLUMN)):
        grammar.add(
            "one_square",
            lambda leg, line=line: idioms.spot(*leg) if leg[1] and leg[0] in AXES[line] else None,
            f"the square ({{leg}} in my {symbol}|in my {symbol} [,] {{leg}} [,])",
        )
    grammar.add(
        "area",
        lambda direct, steps, way: m.Line(direct) & steps if way == (direct,) else None,
        "{direct} , {steps} {way}",
    )
    grammar.add(
        "area",
        lambda way: idioms.spot(way[0]) if len(way) == 1 else None,
        "{way:directions} , [just] one step away",
    )
    grammar.add(
        "clause",
        lambda quantity, colours, first, second: count(
            colours & (idioms.spot(first) | idioms.spot(second)), quantity
        ),
        "i have {quantity} {colours} (neighbour|neighbours) {first:clipped} [me] or {second:last_way}",
    )
    grammar.add(
        "each_place",
        lambda **ways: tuple(map(m.Line, ways.values())) if {*ways.values()} == {*m.FACINGS} else None,
        f"[somewhere] {straight} {{a:point}} , {{b:point}} , {{c:point}} [,] and {{d:point}} of me",
    )
    grammar.add("area", lambda distance, direct: m.Line(direct) & distance, "{distance} , {direct}")
    grammar.add("spot", lambda ahead: idioms.spot(ahead), "right {ahead}")
    grammar.add(
        "area",
        lambda steps, heading: m.Line(heading) & steps,
        "{steps} [away] {heading} (, in a straight line ,|OPEN in a straight line CLOSE)",
    )
    grammar.add(
        "clause",
        lambda leg, predicate: count(predicate & idioms.spot(*leg)) if leg[1] else None,
        "{leg} [, in a straight line] , the square {predicate:plain_predicate}",
    )
