"""Colours that are described by how they appear, and then counted or named."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import count
from roundsmith.games.gps.language.sentences.wider.colours import hued_in
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import APPEARS, HAS, NO_TIES, THAT, itself
from roundsmith.language.grammar import Grammar


def _is_commonest(place: m.Squares) -> m.Statement:
    """Some square has the colour, and each square of another colour has fewer of its own there."""
    own = m.Size(m.Overlap((m.Hued(), place)))
    rivals = m.Such("t", ~m.Compare(m.Size(place & m.From("t", idioms.ALIKE)), "less", own))
    return hued_in(place) & count(place & ~m.Hued() & rivals, m.NONE)


def add_described(grammar: Grammar) -> None:
    _add_tests(grammar)
    grammar.add(
        "clause",
        lambda so_many_colours, tests: m.Fits(m.Hues(tests), so_many_colours),
        f"there is {{so_many_colours}} {THAT} {{tests:hue_tests}}",
        "{so_many_colours} {tests:two_hue_tests}",
    )
    grammar.add(
        "clause",
        lambda so_many_colours, place, tests: m.Fits(m.Hues(hued_in(place) & tests), so_many_colours),
        f"({{place:holder}} {HAS} {{so_many_colours}}|{THERE_IS} {{so_many_colours}} {{place}}) {THAT} "
        f"{{tests:hue_tests}}",
    )
    grammar.add(
        "clause",
        lambda so_many_colours, place, times: m.Fits(
            m.Hues(hued_in(place) & hued_in(place, times)), so_many_colours
        ),
        f"{{place:holder}} {HAS} {{so_many_colours}} {THAT} ({APPEARS}|repeats) {{times}} [in it|there]",
        f"{{so_many_colours:some_colours}} {{place}} {APPEARS} ({{times}} [in it|there]|there {{times}})",
    )
    grammar.add("some_colours", itself, "{it:quantity} (colour|colours)")
    grammar.add(
        "clause",
        lambda place, times: m.Fits(m.Hues(hued_in(place) & ~hued_in(place, times)), m.NONE),
        f"(every|each) colour {{place}} {APPEARS} there {{times}}",
    )
    grammar.add(
        "clause",
        lambda hue, tests: (
            m.Fits(m.Hues(tests), idioms.exactly(1)) & m.Fits(m.Hues(tests & hued_in(hue)), m.SOME)
        ),
        f"{{hue}} is the only (one|colour) {THAT} {{tests:hue_tests}}",
    )
    grammar.add(
        "clause",
        lambda first, second: m.Fits(m.Hues(_is_commonest(first) & _is_commonest(second)), m.SOME),
        f"the most common colour {{first:place}} is [the same as] the most common [colour|one] "
        f"{{second:place}} [{NO_TIES}]",
    )
    grammar.add(
        "clause",
        lambda each_place: m.Fits(m.Hues(idioms.all_of(map(_is_commonest, each_place))), m.SOME),
        f"(the same|one|some) colour is the most common [one] {{each_place}} [{NO_TIES}]",
    )
    grammar.add(
        "hue", lambda it: m.Such("s", count(it & m.From("s", idioms.ALIKE))), "the colour {it:one_place}"
    )


def _add_tests(grammar: Grammar) -> None:
    """Each is a statement about the colour that is being tried."""
    grammar.add(
        "hue_test",
        lambda place, times=m.SOME: hued_in(place, times),
        f"{APPEARS} ([{{times:how_often}}] {{place}}|{{place}} {{times:how_often}})",
        "is {place}",
    )
    grammar.add(
        "hue_test",
        lambda place: hued_in(place, m.NONE),
        f"((do not|never) {APPEARS}|is not [found|present]) {{place}}",
        "is (missing|absent) {place:where}",
    )
    grammar.add(
        "hue_test",
        lambda each_place: idioms.all_of(map(hued_in, each_place)),
        f"({APPEARS}|is) {{each_place}}",
    )
    grammar.add(
        "two_hue_tests",
        lambda first, second: first & second,
        "{first:hue_test} [,] (and|but) {second:hue_test}",
    )
    grammar.add(
        "two_hue_tests",
        lambda first, place: first & hued_in(place, m.NONE),
        "{first:hue_test} [,] but (not|nowhere) {place}",
    )
    grammar.add("hue_tests", itself, "{it:hue_test}", "{it:two_hue_tests}")
    grammar.add(
        "hue_test", lambda place: hued_in(place, m.Quantity(least=2)), "(repeats|is repeated) {place}"
    )
