"""Colours that are counted out of a chosen few: those in a list, on the grid, or in another place."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import EVERYWHERE
from roundsmith.games.gps.language.sentences.wider.colours import all_again, hued_in, is_only_absentee
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import APPEARS, GRID, HAS, IS, itself
from roundsmith.language.grammar import Grammar


def add_chosen(grammar: Grammar) -> None:
    is_there = f"({APPEARS}|{IS})"
    grammar.add("few", lambda colour_and: idioms.union(colour_and), "[the colours] {colour_and}")
    grammar.add("few", itself, "the [three] {it:families}")
    grammar.add("few", lambda a, b, c: a | b | c, "{a:colour} , {b:colour} , {c:colour}")
    grammar.add(
        "clause",
        lambda share, few, place: m.Fits(idioms.variety(few & place), share),
        f"({{share}} {{few}}|(of|out of) {{few}} , {{share:so_many_of}} [of them]) {is_there} {{place}}",
        f"{{place:holder}} {HAS} {{share}} {{few}}",
        f"{THERE_IS} {{share}} {{few}} {{place}}",
    )
    grammar.add(
        "clause",
        lambda place: all_again(EVERYWHERE, place),
        f"((every|each) colour|all [of] the colours) [that {is_there}] (on|in) {GRID} {is_there} {{place}}",
    )
    grammar.add(
        "clause",
        all_again,
        "(every|each|any) colour [that] i (have|[can] see) {first:place} [,] "
        "(i [also] (have|[can] [also] see)|is also) {second:place} [too|as well]",
    )
    grammar.add(
        "clause",
        lambda relation, so_many_colours: (
            m.Fits(idioms.variety(relation), so_many_colours)
            if relation == idioms.converse(relation) and relation != idioms.ALIKE
            else None
        ),
        f"(i|my square) ({IS} {{relation}}|{{relation:link}}) {{so_many_colours}}",
    )
    grammar.add(
        "clause",
        lambda so_many_colours: m.Fits(idioms.variety(idioms.ADJACENT), so_many_colours),
        f"(i|my square) {IS} (bordered|touched) by {{so_many_colours}}",
    )
    grammar.add(
        "clause",
        lambda holder: ~idioms.all_different(holder),
        f"{{holder}} {HAS} a (matching|same colour|same coloured) pair",
    )
    grammar.add(
        "clause",
        is_only_absentee,
        "the only colour ([that is] (missing|absent) {place:where}|{place:out_of_reach}) is {hue}",
        "{hue} is the only colour {place:out_of_reach}",
    )
    grammar.add("out_of_reach", itself, "[that] i can not ((reach|get to) {it:reach}|(see|find) {it:place})")
    grammar.add(
        "clause",
        lambda so_many_colours, out_of_reach: m.Fits(m.Hues(hued_in(out_of_reach, m.NONE)), so_many_colours),
        "there is {so_many_colours} {out_of_reach}",
    )
