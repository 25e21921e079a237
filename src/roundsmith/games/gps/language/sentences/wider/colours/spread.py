"""How colours are spread: over rows and edges, in pairs and threes, and by rank."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ALIKE, CROSS, EVERYWHERE, HERE, IT, MY_COLUMN, MY_ROW, count
from roundsmith.games.gps.language.sentences.wider.colours import (
    RAREST,
    coloured,
    hued_in,
    not_all_again,
    unbeaten,
)
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import (
    APPEARS,
    HAS,
    IS,
    OF_GRID,
    THAT,
)
from roundsmith.language.grammar import Grammar

_ALL_FOUR = idioms.exactly(4)


def add_spread(grammar: Grammar) -> None:
    is_there = f"({APPEARS}|{IS})"
    for noun, line, across in (("row", MY_ROW, MY_COLUMN), ("column", MY_COLUMN, MY_ROW)):
        grammar.add(
            "clause",
            lambda amount, line=line, across=across: idioms.every(
                across, m.Such(IT, amount.within(m.From(IT, line)))
            ),
            f"({{amount}} {is_there}|{THERE_IS} {{amount}}) in (every|each) [single] {noun} {OF_GRID}",
        )
        grammar.add(
            "clause",
            lambda hue, quantity, line=line, across=across: count(
                across & m.Such(IT, count(hue & m.From(IT, line))), quantity
            ),
            f"{{hue}} {is_there} in {{quantity}} [different] ({noun}|{noun}s) {OF_GRID}",
        )
    grammar.add(
        "clause",
        lambda hue, quantity=_ALL_FOUR: m.Fits(
            m.Truths(tuple(count(hue & idioms.margin(way)) for way in m.FACINGS)), quantity
        ),
        f"{{hue}} ({is_there} (on|along)|touches|reaches) (all four edges|every edge|{{quantity:share}} the "
        f"four edges) {OF_GRID}",
    )
    for join, wording in (
        (lambda one, other: one & ~other, "{first:place} [,] but not {second:place}"),
        (idioms.just_one, "[either] in {first:line} or [in] {second:line} [,] but not [in] both"),
    ):
        grammar.add(
            "clause",
            lambda hue, first, second, join=join: join(count(hue & first), count(hue & second)),
            f"{{hue}} {APPEARS} {wording}",
        )
    grammar.add(
        "clause",
        lambda holder, colours: count(holder & idioms.union(colours), m.NONE),
        "{holder} (is missing|lacks) {colours:colour_and}",
    )
    grammar.add(
        "clause",
        lambda place, roll: (
            idioms.every(place, roll)
            & idioms.all_of(count(coloured([c]) & place) for c in m.COLOURS if c in roll.colours)
        ),
        "the colours {place} is (exactly|precisely) {roll}",
    )
    grammar.means(
        "clause",
        count(ALIKE & CROSS & ~HERE, m.NONE),
        "(i am|my square is) the only (square|one) of (my|its) colour in [both] (my|its) "
        "(row and [my|its] column|column and [my|its] row)",
    )
    grammar.means(
        "stance",
        count(ALIKE & ~HERE, m.NONE),
        "[standing] on the only square of my colour (in|on) the [whole|entire] (grid|board|map)",
    )
    grammar.add(
        "clause",
        lambda more, things, others: (
            more.of(m.Size(things), m.Size(others)) if ALIKE in (things, others) else None
        ),
        f"there is {{more}} ({{things}}|of {{things:own_colour}}) {OF_GRID} (than|as) [there is] "
        f"({{others:things}}|of {{others:own_colour}}) {OF_GRID}",
    )
    grammar.add(
        "clause",
        lambda place, times: m.Fits(m.Hues(hued_in(place) & ~hued_in(place, times)), m.NONE),
        f"(every|each) colour [{THAT} {APPEARS}] {{place}} {APPEARS} {{times:how_often}} (in it|there)",
    )
    grammar.add(
        "clause",
        not_all_again,
        f"there is (a|at least one) colour {{first:place}} {THAT} (is (missing|absent|not)|do not "
        f"{APPEARS}) {{second:where}}",
    )
    _add_hands(grammar)
    _add_ranks(grammar)
    grammar.add(
        "clause",
        lambda place, colour: idioms.each(place, colour),
        "the only colour {place} is {colour}",
        "{colour} is the only colour {place}",
    )
    grammar.add(
        "clause",
        lambda hue, more, other, place: more.of(m.Size(hue & place), m.Size(other & place)),
        f"{{hue}} {APPEARS} {{more:oftener}} (than|as) {{other:hue}} [do] {{place}}",
    )
    grammar.add(
        "clause",
        not_all_again,
        f"{{first:holder}} {HAS} a colour [{THAT}] none of {{second:group}} (have|is)",
    )
    grammar.add(
        "clause",
        lambda colours, where: count(idioms.union(colours) & where, m.NONE),
        "{colours:colour_and} is [both|all] (missing|absent) {where}",
    )


def _add_hands(grammar: Grammar) -> None:
    grammar.add(
        "clause",
        lambda holder, bounded: m.Fits(m.Hues(hued_in(holder, bounded)), m.SOME),
        f"{{holder}} {HAS} {{bounded}} [squares] of (one|a single|some|the same) colour",
        f"{THERE_IS} {{bounded}} squares of (one|a single|some|the same) colour {{holder:place}}",
    )
    grammar.add(
        "clause",
        lambda holder, first, second: (
            m.Fits(m.Hues(hued_in(holder, idioms.exactly(first))), m.Quantity(least=1 + (first == second)))
            & m.Fits(m.Hues(hued_in(holder, idioms.exactly(second))), m.SOME)
        ),
        f"{{holder}} {HAS} [a full house (:|,)] [exactly] {{first:number}} [squares] of one colour and "
        f"[exactly] {{second:number}} of another",
    )
    grammar.add(
        "clause",
        lambda exactly, group: (
            m.Fits(m.Hues(hued_in(group, exactly)), m.SOME)
            if exactly.least > 2 and group == idioms.ADJACENT
            else None
        ),
        "{exactly} of {group} (is|have|share) (the same|a) colour [as each other]",
    )


def _add_ranks(grammar: Grammar) -> None:
    grammar.add(
        "trait",
        lambda rarer, hue: m.Such(IT, m.Compare(m.Size(m.From(IT, ALIKE)), rarer, m.Size(hue))),
        f"[of] a {{rarer}} colour {OF_GRID} {{hue:than_hue}} {OF_GRID}",
    )
    grammar.add(
        "clause",
        lambda rarer, colour_there: colour_there.within(
            m.Such(IT, m.Compare(m.Size(ALIKE), rarer, m.Size(m.From(IT, ALIKE))))
        ),
        "my colour is {rarer} (on|in) the (grid|board|map) than {colour_there}",
    )
    grammar.add(
        "clause",
        lambda hue, place=EVERYWHERE: unbeaten(hue, "more", place),
        "no [other] colour (covers|takes up|fills) more of {place:line} {hue:than_hue}",
    )
    grammar.add(
        "clause",
        lambda quantity, rarer, hue: (
            m.Fits(m.Hues(hued_in(EVERYWHERE) & m.Compare(m.Size(m.Hued()), rarer, m.Size(hue))), quantity)
            if rarer == "more"
            else None
        ),
        f"{{quantity:bounded}} [other] (colour|colours) is {{rarer}} ({{hue:than_hue}} {OF_GRID}|(on|in) "
        f"the (grid|board|map) {{hue:than_hue}})",
    )
    grammar.add(
        "clause",
        lambda my_colour: RAREST,
        "{my_colour} is [strictly] (rarer|less common) than (every|any) other colour (on|in) the (grid|"
        "board|map)",
    )
