"""Squares on either side of me."""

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
from roundsmith.games.gps.language.sentences.wider.leanings import leaning
from roundsmith.games.gps.language.sentences.wider.patterns import AXES, CORNERS, ONE_COLOUR
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import (
    itself,
)
from roundsmith.games.gps.language.wording import colour_words
from roundsmith.language.grammar import Grammar

_OTHER = "t"


def between(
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
    found = m.Such(
        IT,
        idioms.any_of(sides(*ends) for axis in axes for ends in [axis, axis[::-1]][: 1 + (first != second)]),
    )
    if gap != "equal" or not (isinstance(first, m.Coloured) and isinstance(second, m.Coloured)):
        return found
    ends = " and ".join(f"one {colour_words(end.colours)} square" for end in (first, second))
    where = "row or column" if line is None else "row" if line == MY_ROW else "column"
    return m.Named(f"halfway between {ends} in the same {where}", found)


def add_between(grammar: Grammar) -> None:
    """The generator writes these, so they must not need the rarer wordings."""
    grammar.add("flanks", lambda plural: (plural, plural), "two [different] {plural}")
    grammar.add("flanks", lambda first, second: (first, second), "a {first:head} and a {second:head}")
    for line, noun, way in ((MY_ROW, "row", "horizontally"), (MY_COLUMN, "column", "vertically")):
        grammar.means("axis", line, f"[,] ((in|along|within) (my [own]|its|the same|a) {noun}|{way})")
        one, other = AXES[line]
        grammar.means(
            "axis",
            line,
            f"in (my|the same) {noun} , one ({one} [of me] and one {other}|{other} [of me] and one {one}) "
            "[of me]",
        )
    grammar.means(
        "any_axis",
        True,
        "[,] (in (my|a) (row or [my] column|column or [my] row)|[either] (horizontally or vertically|"
        "across or up and down))",
    )
    for gap, wording in (
        ("any", "[somewhere] [in] between"),
        ("none", "(directly|immediately|right|sandwiched|wedged|squeezed) [directly] between"),
        ("equal", "[exactly] (halfway|midway) between"),
    ):
        grammar.add(
            "stance",
            lambda flanks, axis=None, any_axis=None, gap=gap: idioms.i_am(
                between(flanks[0], flanks[1], axis, gap)
            ),
            f"[standing] [on (a|the) [straight] (line|stretch)] {wording} {{flanks}} ({{axis}}|{{any_axis}})",
        )


def add_flanking(grammar: Grammar) -> None:
    for gap, wording in (("any", "[somewhere] between"), ("equal", "[exactly] (halfway|midway) between")):
        grammar.add(
            "stance",
            lambda flanks, gap=gap: leaning(
                idioms.i_am(between(flanks[0], flanks[1], None, gap)),
                "may or may not allow a diagonal line. It is read as a row or a column",
                advice='End with "in my row or column".',
            ),
            f"[standing] {wording} {{flanks}} [,] (in|on|along) a straight line",
        )
    grammar.add(
        "clause",
        lambda first, second: idioms.i_am(between(first, second, None, "none")),
        "i have {first:one_of} on one side [of me] and {second:one_of} on the opposite side [,] both "
        "(adjacent|(next to|touching) me)",
    )
    grammar.add(
        "trait",
        lambda flanks: between(flanks[0], flanks[1], None, "none"),
        "(sandwiched|wedged) [directly] between {flanks}",
    )
    grammar.add(
        "clause",
        lambda head, axis: idioms.i_am(between(head, head, axis)),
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
        lambda flanks: idioms.i_am(between(flanks[0], flanks[1], None, "none")),
        "(sandwiched|wedged) between {flanks} [,] (one [touching me] on each (of two opposite sides|"
        "opposite side) [of me]|[touching me|that touch me] on opposite sides [of me])",
    )
    grammar.add(
        "clause",
        lambda plural: idioms.i_am(between(plural, plural, None, "none")),
        "i (touch|am (touching|next to)) [two] {plural} on [two] opposite sides [of me]",
        f"{THERE_IS} [two] {{plural}} (next to|adjacent to|touching) me on [two] opposite sides",
    )
    twins = idioms.any_of(
        count(idioms.spot(way) & m.Such(IT, count(idioms.spot(idioms.OPPOSITE[way]) & m.From(IT, ALIKE))))
        for way in ("north", "east")
    )
    opposite = "on opposite sides [of me]"
    facing_pair = (
        f"(two [of my] neighbours {opposite}|two opposite neighbours of mine|two of my opposite neighbours)"
    )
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
        f"{facing_pair} (is|have|share) (the same|a) colour",
    )
    grammar.add(
        "clause",
        lambda colour: idioms.i_am(between(colour, colour, None, "none")),
        f"{facing_pair} is [both] {{colour}}",
    )
    grammar.add(
        "stance_not",
        lambda flanks, axis: ~idioms.i_am(between(flanks[0], flanks[1], axis)),
        "[standing] between {flanks} {axis}",
    )
    for wording, gaps in (
        ("[somewhere] between", "any"),
        ("[exactly] (halfway|midway) between", "equal"),
        ("(directly|immediately|sandwiched) between", "none"),
    ):
        grammar.add(
            "stance",
            lambda flanks, gaps=gaps: _between_diagonally(flanks[0], flanks[1], gaps),
            f"[standing] {wording} {{flanks}} [,] ((along|on) (a|the same|one) diagonal [line]|diagonally)",
        )
    grammar.add(
        "stance",
        lambda flanks, axis=None, any_axis=None: idioms.i_am(between(flanks[0], flanks[1], axis)),
        "[standing] (directly between|between) {flanks} ({axis}|{any_axis}) [,] "
        "(however far (apart|away) [they is]|at any distance|[though|but] not necessarily [right] "
        "(next to (them|me)|adjacent))",
    )
    grammar.add("flanks_or_pair", itself, "{it:flanks}")
    grammar.add(
        "flanks_or_pair",
        lambda plural: (plural, plural),
        "{plural}",
        "{plural:colours}",
        "a pair of {plural}",
    )
    grammar.add(
        "stance",
        lambda flanks: idioms.i_am(between(flanks[0], flanks[1], None, "none")),
        "(sandwiched|wedged) between {flanks:flanks_or_pair} [,] [either] (left and right or front and back|"
        "horizontally or vertically|on opposite sides [of me])",
        "flanked by {flanks:flanks_or_pair} on [two] opposite sides",
    )
    left_and_right = (
        "[,] (one (on|to) my [immediate] left and (one|the other) (on|to) my [immediate] right|[(on|to) (my|"
        "the)] [immediate] left and right)"
    )
    grammar.add(
        "stance",
        lambda plural: (
            idioms.all_of(count(plural & side) for side in sides)
            if m.ME not in plural.free and IT not in plural.free
            else None
        ),
        f"(flanked by|sandwiched between) [two] {{plural}} {left_and_right}",
    )
    grammar.means(
        "stance",
        count(sides[0] & m.Such(IT, count(sides[1] & m.From(IT, ALIKE)))),
        f"flanked by [two] (squares of the same colour|{ONE_COLOUR} squares) {left_and_right}",
    )
    one_each = f"{THERE_IS} {{first:one_of}} on one side [of me] and {{second:one_of}} on the other [side]"
    grammar.add(
        "clause",
        lambda first, second, axis: idioms.i_am(between(first, second, axis)),
        f"{{axis}} [,] {one_each}",
        f"{one_each} , {{axis}}",
    )
    grammar.add(
        "whole",
        lambda flanks: leaning(
            idioms.i_am(between(flanks[0], flanks[1], None, "none")),
            "does not say in which line, or how near. It is read as next to me, on opposite sides",
            advice='End with "in my row or column", and type "directly between" if they must touch me.',
        ),
        "(i am [standing]|i stand) [directly|right] between {flanks}",
    )


def _between_diagonally(first: m.Squares, second: m.Squares, gaps: str) -> m.Statement:
    reach = idioms.CORNERWISE if gaps == "none" else idioms.SLANT
    level = m.Such(_OTHER, m.Compare(m.Measure(_OTHER, "steps"), "equal", m.Measure(IT, "steps")))
    cases = []
    for one, other in CORNERS:
        ray, back = (
            reach & m.Toward(a) & m.Toward(b)
            for a, b in ((one, other), (idioms.OPPOSITE[one], idioms.OPPOSITE[other]))
        )
        cases.append(
            count(first & ray & m.Such(IT, count(second & back & (level if gaps == "equal" else reach))))
        )
    return idioms.any_of(cases)
