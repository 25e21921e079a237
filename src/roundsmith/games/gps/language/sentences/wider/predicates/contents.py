"""More clauses that say what a place holds: nothing but some colours, none of them, or every one."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import count
from roundsmith.games.gps.language.sentences.phrases import Noun
from roundsmith.games.gps.language.sentences.shapes import line_of
from roundsmith.games.gps.language.sentences.wider.colours import is_only_absentee
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import APPEARS, HAS, IS, itself
from roundsmith.language.grammar import Grammar


def add_contents(grammar: Grammar) -> None:
    grammar.add(
        "clause",
        lambda colours, predicate: idioms.every(colours, predicate),
        "(if a square is {colours} , [then] it|wherever there is a {colours} square , it|"
        "(any|whichever) {colours} square (you|i) (pick|choose) [, it]) {predicate:plain_predicate}",
    )
    grammar.add(
        "clause",
        lambda holder, roll: idioms.every(holder, roll),
        f"{{holder}} (({HAS}|use|uses) (only|nothing but)|only {HAS}) {{roll}} [squares]",
        f"(only|nothing but) {{roll}} [squares] ({APPEARS}|{IS}) {{holder:place}}",
    )
    grammar.add(
        "clause",
        idioms.all_different,
        "{squares:line} is all different colours",
        f"{{squares:holder}} {HAS} no (repeats|duplicates)",
    )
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
    grammar.add(
        "clause",
        lambda next_line, amounts: amounts.within(next_line),
        f"{{next_line}} exists [,] and [it] {HAS} {{amounts}} [in it]",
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
        "nor [any|a] {second:things}",
    )
    grammar.add(
        "clause",
        lambda place, colours: count(colours & place, m.NONE),
        "everything {place} is (free|clear) of {colours}",
    )
    grammar.add(
        "clause",
        lambda colours, place: Noun("share", place).within(colours),
        "{colours} [squares] is in the majority {place:where}",
    )
    grammar.add(
        "clause",
        lambda place: count(place, m.NONE) if isinstance(place, m.Toward | m.Line) else None,
        "(there is|i have) no room {place}",
    )
    grammar.add(
        "clause",
        lambda heading: count(m.Line(heading), m.NONE),
        "i can not ((go|move|walk|step) any further|take (another|a|one more) step) {heading}",
    )
    grammar.add(
        "clause", lambda direct, amounts: amounts.within(m.Line(direct)), f"{{direct}} {HAS} {{amounts}}"
    )
    grammar.add(
        "clause",
        is_only_absentee,
        "i can (reach|get to) every colour (except|but) {hue} {place:reach}",
    )
    grammar.add(
        "clause",
        lambda open_group, colours: count(open_group & ~colours),
        "{open_group} is not all {colours}",
    )
