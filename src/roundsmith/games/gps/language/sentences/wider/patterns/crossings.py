"""My row and my column, taken together or set against each other."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    CROSS,
    EVERYWHERE,
    HERE,
    IT,
    MY_COLUMN,
    MY_ROW,
    all_of,
    both_or_neither,
    count,
    every,
    i_am,
    spot,
    union,
    variety,
)
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.wider.landmarks import LINE_ENDS, middle
from roundsmith.games.gps.language.sentences.wider.patterns import AXES
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.predicates.severally import MY_DIAGONALS
from roundsmith.games.gps.language.sentences.wider.words import ROW_AND_COLUMN
from roundsmith.language.grammar import Grammar


def add_crossings(grammar: Grammar) -> None:
    pooled = f"(counting|taking|putting|adding) {ROW_AND_COLUMN} together ,"
    grammar.add(
        "clause", lambda amounts: amounts.within(CROSS), f"{pooled} {THERE_IS} {{amounts}} [in (all|total)]"
    )
    grammar.add(
        "clause",
        lambda so_many_colours: m.Fits(variety(CROSS), so_many_colours),
        f"{pooled} {THERE_IS} {{so_many_colours}}",
    )
    grammar.add(
        "clause",
        lambda noun, coloured: (
            None if noun.is_definite or noun.squares != EVERYWHERE else noun.narrowed(CROSS).within(coloured)
        ),
        f"{pooled} {{noun}} is {{coloured}}",
    )
    grammar.add(
        "clause",
        lambda first, second, things: m.Compare(m.Size(things & first), "more", m.Size(things & second)),
        "{first:line} (beats|outdoes|outscores) {second:line} (for|on|in) {things}",
    )
    grammar.add(
        "clause",
        lambda lines, things: m.Compare(m.Size(things & lines[0]), "equal", m.Size(things & lines[1])),
        "{lines:lines_and} (is (tied|level|even|evenly matched)|tie) (for|on|in) {things}",
    )
    grammar.add(
        "clause",
        lambda lines, line, contents: (
            all_of(contents(it) if it == line else ~contents(it) for it in lines) if line in lines else None
        ),
        "(between|of|out of) {lines:lines_and} , only {line} {contents}",
    )
    grammar.add(
        "whole",
        lambda lines, contents: both_or_neither(*map(contents, lines)),
        "[either] both {lines:lines_and} {contents:exact_contents} [,] or neither (do|of them do)",
    )
    grammar.add(
        "deed",
        lambda object: object.within(CROSS & ~HERE),
        "am (lined up|in line) with {object} [,] (by|in a) (row or [by] column)",
    )
    grammar.add(
        "clause",
        lambda lines, contents: all_of(map(contents, lines)),
        "both my [two] {lines:my_diagonals} {contents}",
    )
    grammar.means("my_diagonals", MY_DIAGONALS, "diagonals")
    for noun, way in (("row", "west"), ("column", "north")):
        grammar.means(
            "stance", i_am(middle(way)), f"(in|at) the (dead|exact|very) (centre|middle) of my {noun}"
        )
    for order, words in ((1, "further (along|on in)|later in"), (-1, "earlier in")):
        grammar.add(
            "clause",
            lambda letter, order=order: m.Fits(
                m.Measure(m.ME, "column"),
                m.Quantity(least=letter + 1) if order > 0 else m.Quantity(most=letter - 1),
            ),
            f"my (column [letter]|column's letter) (is|comes) ({words}) the alphabet than {{letter}}",
        )
    for noun, line in (("row", MY_ROW), ("column", MY_COLUMN)):
        grammar.add(
            "clause",
            lambda range, plural, directions, line=line: (
                count(m.Line(directions[0]) & m.Such(IT, count(plural & m.From(IT, line), range)))
                if len(directions) == 1
                and directions[0] in m.FACINGS
                and directions[0] not in AXES[line]
                and range.least > 1
                and range.most == m.FAR
                else None
            ),
            f"there is {{range}} {{plural}} in (the same|one|a single) {noun} [somewhere] {{directions}}",
        )
    grammar.add(
        "clause",
        lambda place, first, way, second: every(
            place & first, m.Such(IT, count(second & m.From(IT, spot(way))))
        ),
        "(whenever|wherever|if) a square {place} is {first:colours} , the (square|one) (just|right|"
        "immediately) {way:preposition} it is {second:colours}",
    )
    for noun, ends in LINE_ENDS.items():
        grammar.add(
            "area",
            lambda way, ends=ends: m.Toward(way) if way in ends else None,
            f"in the {noun}s ({{way:preposition}} ({ME}|mine)|(to|on) my {{way:hand}})",
        )
        grammar.add(
            "area",
            lambda span, ends=ends: (
                union(m.Toward(way, span.least, span.most) for way in ends) if span.least else None
            ),
            f"{{span}} {noun}s (away [from {ME}]|from {ME}) [,] [on] either side",
        )
