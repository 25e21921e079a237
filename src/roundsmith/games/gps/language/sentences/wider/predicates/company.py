"""How many neighbours I have, and which of them are like me or like each other."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    ADJACENT,
    ALIKE,
    HERE,
    IT,
    OPPOSITE,
    all_of,
    any_of,
    count,
    exactly,
    spot,
)
from roundsmith.games.gps.language.sentences.phrases import Noun, Nouns
from roundsmith.games.gps.language.sentences.shapes import is_region, may_hold_me
from roundsmith.games.gps.language.sentences.wider.colours.matching import matching
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import IS
from roundsmith.language.grammar import Grammar

_PAIR = (
    "(is (a matching pair|a perfect match|twins in colour|(alike|identical) in colour|the same in colour)|"
    "make a matching pair|(wear|is wearing) the same colour)"
)


def add_company(grammar: Grammar) -> None:
    grammar.add("deed", lambda number: count(ADJACENT, exactly(number)), "only have {number} neighbours")
    grammar.means(
        "deed",
        count(ADJACENT, exactly(4)),
        "have a (full|complete) set of [four] neighbours",
        "have all four [of my] neighbours",
    )
    grammar.add(
        "deed",
        lambda range: m.Fits(m.Sum((4, m.Size(ADJACENT)), (1, -1)), range),
        "am (missing|short of) {range} [of my [four]] (neighbour|neighbours)",
    )
    grammar.add(
        "indefinite",
        lambda place: Noun("some", place, m.NONE) if is_region(place) and not may_hold_me(place) else None,
        "(nobody|no one) {place}",
    )
    grammar.add(
        "indefinite",
        lambda place: Noun("some", place & ~HERE, m.NONE),
        "(nobody|no one|nothing) else {place}",
    )
    for word, quantity in (("nothing", m.NONE), ("something", m.SOME)):
        grammar.add(
            "clause",
            lambda own_colour, place, quantity=quantity: (
                None if may_hold_me(place) else count(ALIKE & place, quantity)
            ),
            f"({word} of {{own_colour}} {IS}|there is {word} of {{own_colour}}) {{place}}",
        )
    grammar.means(
        "clause",
        count(ALIKE & ADJACENT, m.NONE),
        "(my square is|i am) a [one square] island (:|,|;) (nothing|no [other] square) of its [own] colour "
        "(shares a (side|edge) with|touches|borders|is next to) it",
    )
    grammar.add(
        "deed",
        lambda noun: (noun if noun.is_definite else noun.narrowed(~HERE)).within(ALIKE),
        "(blend in with|am dressed like|am twinning with) {noun}",
    )
    grammar.add("clause", lambda nouns: matching(nouns, True), f"{{nouns}} {_PAIR}")
    grammar.add(
        "nouns",
        lambda first, second: (
            Nouns((Noun("one", spot(first)), Noun("one", spot(second))), True) if first != second else None
        ),
        "the [two] (squares|neighbours) {first:clipped} [me] and {second:last_way} (, one step (each [way]|"
        "away) ,|OPEN one step (each [way]|away) CLOSE)",
    )
    grammar.add(
        "clause",
        lambda colour_and, place: all_of(count(colour & place) for colour in colour_and),
        f"{THERE_IS} {{colour_and}} (all|both) {{place}}",
    )
    grammar.add(
        "clause", lambda subject, trait: subject.within(trait), f"{{subject:indefinite}} {IS} each {{trait}}"
    )
    near = "(next to|beside|touching|adjacent to)"
    grammar.add(
        "stance",
        lambda one_of: count(one_of & m.Steps(0, 1), m.NONE),
        f"neither [standing] on [,] nor {near} {{one_of}}",
    )
    grammar.add(
        "stance_not",
        lambda one_of: count(one_of & m.Steps(0, 1), m.NONE),
        f"[standing] on or {near} {{one_of}}",
    )
    grammar.add(
        "stance_not",
        lambda first, second: count((first | second) & HERE, m.NONE),
        "[standing] on {first:one_of} (or|nor) on {second:one_of}",
    )
    grammar.means(
        "headline",
        lambda it: ALIKE in it.walk() and isinstance(it, m.Fits) and it.quantity.least > 0,
        "i am (camouflaged|well hidden|a chameleon|not lonely)",
    )
    grammar.means(
        "clause",
        any_of(
            count(spot(way) & m.Such(IT, count(spot(OPPOSITE[way]) & m.From(IT, ALIKE))))
            for way in m.FACINGS[:2]
        ),
        "two (opposite neighbours of mine|of my opposite neighbours|[of my] neighbours on opposite sides "
        "[of me]) match [each other] [in colour]",
    )
    grammar.add(
        "coloured",
        lambda first, second, third: ~(first | second | third),
        "neither {first:colour} (nor|,) {second:colour} [,] nor {third:colour}",
    )
