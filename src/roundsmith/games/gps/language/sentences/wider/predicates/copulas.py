"""Clauses that say what colour something is, with the colour first, or with no square named."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ALIKE, HERE, count
from roundsmith.games.gps.language.sentences.phrases import MYSELF, Noun, related
from roundsmith.games.gps.language.sentences.regions import MY_SQUARE
from roundsmith.games.gps.language.sentences.shapes import line_of
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import APPEARS, HAS, IS, itself
from roundsmith.language.grammar import Grammar


def add_copulas(grammar: Grammar) -> None:
    grammar.means("colour_there", MYSELF, f"the colour of {MY_SQUARE}", "the colour here")
    grammar.add(
        "clause", lambda colours, colour_there: colour_there.within(colours), "{colours} is {colour_there}"
    )
    grammar.add(
        "clause", lambda colour, colour_there: colour_there.within(~colour), "{colour} is not {colour_there}"
    )
    for likeness, wording in (
        (ALIKE, "matches|is (the same as|identical to)"),
        (~ALIKE, "differs from|is (different (from|to)|not the same as)|do not match"),
    ):
        grammar.add(
            "clause",
            lambda colour_there, hue_of, likeness=likeness: _likened(colour_there, likeness, hue_of),
            f"{{colour_there}} ({wording}) {{hue_of}}",
        )
    grammar.add(
        "clause",
        lambda coloured: count(coloured & HERE),
        "(it is {coloured} (here|where i (am|stand) [standing])|here [,] it is {coloured})",
        "it is {coloured} [that] i (am [standing]|stand) on",
    )
    grammar.add(
        "clause",
        lambda colours, predicate: idioms.every(colours, predicate),
        "(if a square is {colours} , [then] it|wherever there is a {colours} square , it|"
        "(any|whichever) {colours} square (you|i) (pick|choose) [, it]) {predicate:plain_predicate}",
    )
    grammar.add(
        "clause",
        lambda holder, roll: idioms.every(holder, roll),
        f"{{holder}} ({HAS} (only|nothing but)|only {HAS}) {{roll}} [squares]",
    )
    grammar.add("clause", idioms.all_different, "{squares:line} is all different colours")
    grammar.add(
        "clause",
        lambda place: m.Fits(idioms.variety(place), m.Quantity(most=len(m.COLOURS) - 1)),
        f"not (every colour|all [seven] [of the] colours) {APPEARS} {{place}}",
    )
    grammar.add(
        "clause",
        lambda hue, place, times: count(hue & place, times) if times.least else None,
        f"{{hue}} {APPEARS} {{place}} [,] (but|and) {{times}}",
    )
    grammar.add(
        "clause",
        lambda place: m.Fits(idioms.variety(place), idioms.exactly(len(m.COLOURS))),
        "it (take|takes) all seven colours to (paint|colour) {place:holder}",
    )
    grammar.add("amount", lambda colours: Noun("some", ~colours), "something other than {colours}")
    grammar.add(
        "clause",
        lambda amounts, place: amounts.within(place) if line_of(place) == "front" else None,
        "i am (looking|staring|gazing) at {amounts} {place}",
    )
    grammar.add(
        "clause",
        lambda so_many_colours: m.Fits(idioms.variety(idioms.CROSS), so_many_colours),
        f"(between|across) my row and [my] column [,] ({{so_many_colours}} {APPEARS}|{THERE_IS} "
        "{so_many_colours})",
    )
    grammar.add(
        "stance",
        lambda some: count(some & m.Steps(0, 1)),
        "[either] on or (next to|adjacent to|beside) {some}",
    )
    grammar.add(
        "arrival",
        lambda some: m.Such("s", count(some & m.From("s", m.Steps(0, 1)))),
        "on or (next to|adjacent to|beside) {some}",
    )
    grammar.add("deed", lambda it: idioms.i_am(it), "occupy a {it:single}")
    among = "(among|one of) the colours {where}"
    grammar.add("clause", lambda hue, where: count(hue & where), f"{{hue}} is {among}")
    grammar.add("clause", lambda hue, where: count(hue & where, m.NONE), f"{{hue}} is not {among}")
    grammar.add(
        "clause",
        lambda where, amounts: amounts.within(where),
        "the colours {where} (include|includes) {amounts}",
    )
    grammar.add("so_many_colours", itself, "squares (of|in) {it:quantity} [different|distinct] colours")
    grammar.add(
        "clause",
        lambda place, so_many_colours: m.Fits(idioms.variety(place), so_many_colours),
        f"{{place}} [,] {IS} {{so_many_colours}}",
    )
    grammar.add(
        "clause",
        lambda colours, place: idioms.every(place, colours),
        f"nothing but {{colours}} [squares] {IS} {{place}}",
        "(everything|all) (i [can] see|there is) {place} is {colours} [squares]",
    )
    grammar.add(
        "clause",
        lambda holder, colour_and: count(idioms.union(colour_and) & holder, m.NONE),
        "{holder} is [completely|entirely] (free|clear) of {colour_and}",
    )
    grammar.add(
        "clause",
        lambda place, first, second: count((first | second) & place, m.NONE),
        f"({{place:holder}} {HAS} no {{first:things}} [in it]|{THERE_IS} no {{first:things}} {{place}}) [,] "
        "nor "
        "[any|a] {second:things}",
    )
    grammar.add(
        "clause",
        lambda place, colours: count(colours & place, m.NONE),
        "everything {place} is (free|clear) of {colours}",
    )


def _likened(first: Noun, likeness: m.Squares, second: Noun) -> m.Statement | None:
    if first == MYSELF:
        first, second = second, first
    place = related(likeness, second)
    return None if first == MYSELF or place is None else first.within(place)
