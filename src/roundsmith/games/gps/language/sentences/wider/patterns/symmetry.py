"""Squares on either side of me, and mirror images."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    ALIKE,
    HERE,
    IT,
    MY_COLUMN,
    MY_ROW,
    count,
)
from roundsmith.games.gps.language.sentences.phrases import Noun
from roundsmith.games.gps.language.sentences.wider.patterns import AXES, ONE_COLOUR
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import (
    OF_GRID,
    THAT,
)
from roundsmith.language.grammar import Grammar

_OTHER = "t"


def _between(
    first: m.Squares, second: m.Squares, line: m.Squares | None = None, gap: str = "any"
) -> m.Squares:
    """One on each side, in the line if one is named."""

    def sides(one: str, other: str) -> m.Statement:
        if gap == "equal":
            twin = m.Sum((m.Measure("u", one), m.Measure(_OTHER, one), m.Measure(IT, one)), (1, 1, -2))
            mirrored = count(
                second & m.From(IT, m.Line(other)) & m.Such("u", m.Fits(twin, idioms.exactly(0)))
            )
            return count(first & m.From(IT, m.Line(one)) & m.Such(_OTHER, mirrored))
        region = idioms.spot if gap == "none" else m.Line
        return count(first & m.From(IT, region(one))) & count(second & m.From(IT, region(other)))

    axes = [AXES[line]] if line else [*AXES.values()]
    return m.Such(
        IT,
        idioms.any_of(sides(*ends) for axis in axes for ends in [axis, axis[::-1]][: 1 + (first != second)]),
    )


def add_between(grammar: Grammar) -> None:
    grammar.add("flanks", lambda plural: (plural, plural), "two [different] {plural}")
    grammar.add("flanks", lambda first, second: (first, second), "a {first:head} and a {second:head}")
    for line, noun, way in ((MY_ROW, "row", "horizontally"), (MY_COLUMN, "column", "vertically")):
        grammar.means("axis", line, f"[,] ((in|along|within) (my|its|the same|a) {noun}|{way})")
    grammar.means(
        "any_axis",
        True,
        "[,] (in (my|a) (row or [my] column|column or [my] row|straight line)|[either] horizontally or "
        "vertically)",
    )
    for gap, wording in (
        ("any", "[somewhere] [in] between"),
        ("none", "(directly|immediately|right|sandwiched|wedged|squeezed) [directly] between"),
        ("equal", "[exactly] (halfway|midway) between"),
    ):
        grammar.add(
            "stance",
            lambda flanks, axis=None, any_axis=None, gap=gap: idioms.i_am(
                _between(flanks[0], flanks[1], axis, gap)
            ),
            f"[standing] {wording} {{flanks}} ({{axis}}|{{any_axis}})",
        )
    grammar.add(
        "trait",
        lambda flanks: _between(flanks[0], flanks[1], None, "none"),
        "(sandwiched|wedged) [directly] between {flanks}",
    )
    grammar.add(
        "clause",
        lambda head, axis: idioms.i_am(_between(head, head, axis)),
        f"{THERE_IS} [a] {{head}} on (both sides|each side|either side) of me {{axis}}",
        f"{{axis}} [,] {THERE_IS} [a] {{head}} on (both sides|each side|either side) of me",
    )

    def short_of(definite: Noun) -> m.Squares:
        ways = (m.Line(way) & m.Such(IT, definite.within(m.From(IT, m.Line(way)))) for way in m.FACINGS)
        return idioms.union(ways)

    grammar.add("area", short_of, "(directly|in a straight line) between me and {definite}")

    def midpoint(flanks: tuple[m.Squares, m.Squares]) -> m.Statement:
        sums = (m.Sum((m.Measure(IT, way), m.Measure(_OTHER, way)), (1, 1)) for way in ("north", "east"))
        opposite = m.Such(_OTHER, m.All(tuple(m.Fits(total, idioms.exactly(0)) for total in sums)))
        return count(flanks[0] & ~HERE & m.Such(IT, count(flanks[1] & opposite)))

    grammar.add(
        "stance",
        midpoint,
        "[standing] (exactly halfway between|[at] the [exact] midpoint (of|between)) {flanks}",
    )
    grammar.add(
        "stance",
        lambda flanks: idioms.i_am(_between(flanks[0], flanks[1], None, "none")),
        "(sandwiched|wedged) between {flanks} [,] (one [touching me] on each (of two opposite sides|"
        "opposite side) [of me]|[touching me] on opposite sides [of me])",
    )
    grammar.add(
        "clause",
        lambda plural: idioms.i_am(_between(plural, plural, None, "none")),
        "i (touch|am (touching|next to)) [two] {plural} on [two] opposite sides [of me]",
        f"{THERE_IS} [two] {{plural}} (next to|adjacent to|touching) me on [two] opposite sides",
    )
    twins = idioms.any_of(
        count(idioms.spot(way) & m.Such(IT, count(idioms.spot(idioms.OPPOSITE[way]) & m.From(IT, ALIKE))))
        for way in ("north", "east")
    )
    opposite = "on opposite sides [of me]"
    grammar.means(
        "stance",
        twins,
        f"(sandwiched|wedged) between two ((squares|neighbours) of the same colour|{ONE_COLOUR} (squares|"
        f"neighbours)) [[,] {opposite}]",
    )
    sides = (idioms.spot("left"), idioms.spot("right"))
    grammar.means(
        "stance",
        count(sides[0] & m.Such(IT, count(sides[1] & m.From(IT, ALIKE)))),
        f"(sandwiched|wedged) between two (squares of the same colour|{ONE_COLOUR} squares) [,] (one (on|to|"
        f"touching) my left and one (on|to|touching) my right|(on|to) my left and right|left and right)",
    )
    grammar.means(
        "clause",
        twins,
        f"(two of my neighbours {opposite}|two opposite neighbours of mine|two of my opposite neighbours) "
        f"(is|have|share) (the same|a) colour",
    )
    grammar.add(
        "clause",
        lambda colour: idioms.i_am(_between(colour, colour, None, "none")),
        f"(two of my neighbours {opposite}|two opposite neighbours of mine|two of my opposite neighbours) "
        f"is [both] {{colour}}",
    )
    grammar.add(
        "stance_not",
        lambda flanks, axis: ~idioms.i_am(_between(flanks[0], flanks[1], axis)),
        "[standing] between {flanks} {axis}",
    )


def _mirrored(*flipped: str) -> m.Squares:
    """The one square that is as far from each of these edges as I am from the opposite one."""
    parts = (
        m.Such(IT, m.Compare(m.Gap(IT, way), "equal", m.Gap(m.ME, idioms.OPPOSITE[way])))
        if way in flipped
        else line
        for way, line in (("north", MY_ROW), ("west", MY_COLUMN))
    )
    return idioms.overlap(sorted(parts, key=lambda part: isinstance(part, m.Such)))


def add_mirrors(grammar: Grammar) -> None:
    board = "the (grid|board|map)"
    lands = (
        f"the square {THAT} (ends up|lands|end up|land) (in my (square|place|position)|where i (am|stand) "
        f"[now]|on my square|on me|under me)"
    )
    grammar.means(
        "one_square",
        _mirrored("north", "west"),
        f"the square [directly|diametrically|exactly] opposite [to] (me|mine) (through|across) the (centre|"
        f"middle) {OF_GRID}",
        f"the square mirroring (me|mine) (through|across) the centre {OF_GRID} , as in a half turn ,",
        "the square diametrically opposite [to] (me|mine)",
        f"my (mirror image|reflection) through the centre {OF_GRID}",
    )
    for flipped, across in (
        ("west", "(vertical (centre line|midline|axis)|(middle|centre) column)"),
        ("north", "(horizontal (centre line|midline|axis)|(middle|centre) row)"),
    ):
        grammar.means(
            "one_square",
            _mirrored(flipped),
            f"(my (mirror image|reflection|mirror square)|the square (mirroring|that mirrors) (me|mine)) "
            f"(across|in|over) the [grid's] {across} {OF_GRID}",
        )
    grammar.add(
        "spun",
        lambda number: _mirrored("north", "west") if number == 180 else None,
        f"([if (i|you)] (spin|spun|rotate|rotated|turn|turned) {board}|if {board} (is|were|was) (rotated|"
        f"spun|turned)) [by] {{number}} [degrees|°]",
    )
    grammar.means(
        "spun",
        _mirrored("north", "west"),
        f"([if (i|you)] (spin|spun|rotate|rotated|turn|turned) {board}|if {board} (is|were|was) (rotated|"
        f"spun|turned)) ([by|through] (half a turn|a half turn)|upside down|halfway (round|around))",
    )
    for flipped, way in (
        ("west", "(left to right|east to west|west to east|horizontally)"),
        ("north", "(top to bottom|north to south|vertically)"),
    ):
        grammar.means(
            "spun",
            _mirrored(flipped),
            f"([if (i|you)] (flip|flipped|mirror|mirrored) {board}|if {board} (is|were|was) (flipped|"
            f"mirrored)) {way}",
        )
    grammar.add(
        "whole",
        lambda spun, predicate: count(spun & predicate),
        f"{{spun}} [,] [and|then] ({lands} {{predicate:plain_predicate}}|my square {{predicate:unchanged}}|"
        f"i (land|end up|am [still] [standing]) ({{predicate:arrival}}|on {{predicate:own_again}}))",
    )
    for line, (one, other) in AXES.items():
        noun = "row" if line == MY_ROW else "column"
        twin = m.Such(_OTHER, m.Compare(m.Gap(_OTHER, one), "equal", m.Gap(IT, other)))
        is_even = idioms.every(line, m.Such(IT, count(line & m.From(IT, ALIKE) & twin)))
        grammar.means(
            "clause",
            is_even,
            f"([the colours (in|of|along)] my {noun}|my {noun}'s (colours|[colour] (pattern|sequence))) "
            f"((read|reads|look|looks|is) the same [colours] (from (both ends|either end)|forward and "
            f"backward|backward and forward|backward [as forward]|in both directions|both ways) [[,] colour "
            f"(for|by) colour]|(is|form|forms) a palindrome [of colours]|is a mirror image of itself|is "
            f"(symmetric|symmetrical|palindromic))",
        )
    for flipped, edges in (
        ("west", "(east and west|west and east|left and right)"),
        ("north", "(north and south|top and bottom)"),
    ):
        grammar.means(
            "spun",
            _mirrored(flipped),
            f"[if (i|you)] (fold|folded) {board} [in half] so [that] (its|the) {edges} edges (meet|met)",
        )
    grammar.means("own_again", ALIKE & ~HERE, "(a different|another) square of my [own] colour")
    grammar.means(
        "unchanged",
        ALIKE,
        "(is [still]|stay|stays|still have) the same colour [as (now|before|it is now)]|(keep|keeps) its "
        "colour|do not change colour",
    )
