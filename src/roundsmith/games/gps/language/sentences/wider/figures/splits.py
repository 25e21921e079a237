"""How the squares of a colour are shared out between places, and how two counts stand to each other."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ALIKE, OPPOSITE, count, exactly
from roundsmith.games.gps.language.sentences.phrases import Comparison, Noun
from roundsmith.games.gps.language.sentences.shapes import may_hold_me, only_meet_at_me
from roundsmith.games.gps.language.sentences.wider.colours import hued_in
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.words import HAS, IS, OF_GRID
from roundsmith.language.grammar import Grammar


def add_splits(grammar: Grammar) -> None:
    grammar.add(
        "clause",
        lambda line, half, plural: Noun("share", plural, share=half).within(line),
        f"{{line}} {HAS} {{half}} (of [all]|all) the {{plural}} {OF_GRID}",
    )
    grammar.add(
        "clause",
        lambda plural, two_places: m.Compare(
            m.Size(plural & two_places[0]), "equal", m.Size(plural & two_places[1])
        ),
        "[the] {plural} is (balanced|evenly balanced|level) between {two_places:two_sides_of_me}",
    )
    grammar.add(
        "two_sides_of_me",
        lambda first, second: (m.Toward(first), m.Toward(second)) if second == OPPOSITE[first] else None,
        "my {first:hand} and [my] {second:hand}",
    )
    odds = "[by] exactly {high:number} to {low:number}|[by] {high:number} to {low:number} exactly"
    grammar.add(
        "clause",
        lambda first, second, high, low, place: (
            count(second & place)
            & Comparison("equal", factors=(low, high)).of(m.Size(first & place), m.Size(second & place))
            if high > low > 0
            else None
        ),
        "{first:colour} [squares] (outnumber|outnumbers|beat|beats) {second:colour} [squares] "
        f"(({odds}) {{place}}|{{place}} ({odds}))",
    )
    get = f"[,] [and] ({WE} get|it comes to|the (total|sum) is) {{numerical}}"
    grammar.add(
        "clause",
        lambda first, second, numerical: m.Fits(m.Sum((m.Size(first), m.Size(second)), (1, 1)), numerical),
        f"[if {WE}] add [up] {{first:placed_heap}} (to|and) {{second:placed_heap}} [together] {get}",
    )
    grammar.add(
        "clause",
        lambda numerical: m.Fits(m.Product(m.Measure(m.ME, "row"), m.Measure(m.ME, "column")), numerical),
        f"[if {WE}] multiply my (row by my column|column by my row) {get}",
    )
    grammar.add(
        "clause",
        lambda share, lines, contents: m.Fits(m.Truths(tuple(map(contents, lines))), share),
        "{share} {lines:lines_and} {contents}",
    )
    grammar.add(
        "clause",
        lambda single, signed: m.Fits(m.Size(single), signed),
        "if (each|every) {single:described} (were|was) (a|one) [gold] coin , i have {signed} (coin|coins)",
    )
    grammar.add(
        "clause",
        lambda two_holders, hue: (
            count(hue & two_holders[0])
            & count(hue & two_holders[1])
            & m.Fits(m.Hues(m.All(tuple(map(hued_in, two_holders)))), exactly(1))
        ),
        "the only colour [that] {two_holders} (share|have in common) is ({hue}|{hue:my_own_hue})",
    )
    grammar.means("my_own_hue", ALIKE, "mine|my own")
    grammar.add(
        "clause",
        lambda hue, more, other: more.of(m.Size(hue), m.Size(other)),
        f"{{hue}} (have|covers) {{more}} squares {OF_GRID} (than|as) {{other:hue}} [do|have]",
    )
    grammar.add(
        "clause",
        lambda mass, first, second: (
            mass.within(first) & ~mass.within(second)
            if only_meet_at_me(first, second) and not may_hold_me(first)
            else None
        ),
        f"{{mass:bare_colour}} {IS} {{first:area}} [,] but not {{second:area}}",
    )
    grammar.add("bare_colour", lambda colour: Noun("some", colour), "{colour}")
    grammar.add(
        "clause",
        lambda amount, first, second: (
            amount.within(first) & amount.within(second)
            if amount.quantity == m.SOME and only_meet_at_me(first, second)
            else None
        ),
        f"{THERE_IS} {{amount}} {{first:area}} [,] and {{second:area}} (too|as well)",
    )
