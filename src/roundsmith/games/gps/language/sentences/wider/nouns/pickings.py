"""More ways to pick out squares: with mine left out, by the lines from me, or by what I would face."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    ALIKE,
    CORNER,
    EVERYWHERE,
    HERE,
    count,
    i_am,
    spot,
    variety,
)
from roundsmith.games.gps.language.sentences.phrases import Noun
from roundsmith.games.gps.language.sentences.regions import ME, MY_SQUARE
from roundsmith.games.gps.language.sentences.shapes import is_anchored, is_one
from roundsmith.games.gps.language.sentences.wider.figures import COLOURS
from roundsmith.games.gps.language.sentences.wider.nouns.ranking import nth_nearest
from roundsmith.games.gps.language.sentences.wider.patterns.rectangles import enclosed
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.words import IS, OF_GRID, THAT, itself
from roundsmith.language.grammar import Grammar


def add_pickings(grammar: Grammar) -> None:
    grammar.add(
        "subject",
        lambda noun: (
            noun.narrowed(~HERE) if noun.kind in ("some", "every") and not is_anchored(noun.squares) else None
        ),
        f"{{noun}} [,] (other than|besides|apart from|not counting) (me|{MY_SQUARE}) [,]",
    )
    grammar.add(
        "clause",
        lambda range, contents, side: m.Fits(
            m.Truths(tuple(contents(side(way)) for way in m.FACINGS)), range
        ),
        "(of|out of) (the|my) four {side:four_lines} , {range:so_many_of} [of them] {contents}",
    )
    grammar.means("four_lines", m.Line, f"straight lines [[leading|running|going] [out|away] from {ME}]")
    grammar.add(
        "clause",
        lambda group, again: m.Compare(m.Size(group), "equal", variety(group)) if again else None,
        f"count {{group}} [,] and {{again:their_colours}} [,] and {WE} get the same number",
    )
    grammar.means("their_colours", True, f"the {COLOURS} among them")
    grammar.add(
        "ends_listed", lambda first, second: first | second, "{first:line_ends} and {second:line_ends}"
    )
    grammar.add("open_group", itself, "{it:ends_listed}")
    grammar.add(
        "clause",
        lambda group, some_of_them, predicate: count(group & predicate, some_of_them),
        "[take|look at|consider] {group} (:|,|-|–) {some_of_them} {predicate:plain_predicate}",
    )
    grammar.add(
        "clause",
        lambda hand, one_square, predicate: (
            count(one_square & predicate)
            if {*m.overlapping(one_square)} == {m.Toward("behind", 1, 1), m.Toward(hand, 1, 1)}
            else None
        ),
        "(looking|peeking|glancing|peering) [back] over my {hand} shoulder , {one_square} "
        "{predicate:plain_predicate}",
    )
    grammar.add(
        "clause",
        lambda place, single: count(place & single) if is_one(place) else None,
        f"{{place:stepped_place}} {IS} a {{single}}",
    )
    grammar.add("stepped_place", lambda leg: spot(*leg) if leg[1] else None, f"{{leg}} [(of|from) {ME}]")
    grammar.add(
        "clause",
        lambda stepped_place, one_of: count(stepped_place & one_of),
        "{stepped_place:far_place} [,] there is {one_of:a_colour}",
    )
    grammar.add(
        "far_place",
        lambda number, heading: spot(heading, number) if number else None,
        "{number} (step|steps) {heading:direct}",
    )
    grammar.add("a_colour", itself, "a {it:colours} [square|one]")
    grammar.add("one_square", lambda heading: spot(heading), "next square {heading}")
    grammar.means("deed", i_am(CORNER), f"have been (backed|painted) into a corner {OF_GRID}")
    apart = "(ties count|counting (ties|tied squares)|with ties counted) separately"
    at_once = "[,] (at once|at the same time|simultaneously)"
    grammar.add(
        "clause",
        lambda amount, joint_place: amount.within(joint_place),
        f"({{amount}} {IS}|{THERE_IS} {{amount}}) {{joint_place}} {at_once}",
    )
    grammar.add(
        "definite",
        lambda plural, selector: (
            Noun("each", m.Foremost(m.Extreme(plural, *selector)))
            if plural != ALIKE and (plural != EVERYWHERE or selector[1])
            else None
        ),
        f"the {{plural}} [{THAT} is] {{selector:by_steps}} [away] (to|from) {ME}",
    )
    grammar.add(
        "clause",
        nth_nearest,
        f"(the|my) {{ordinal}} nearest {{kind}} [to me] is {{steps:distance}} (, {apart}|OPEN {apart} CLOSE)",
    )
    grammar.add(
        "clause", lambda bounding: enclosed(bounding), "draw {bounding} [,] and i am (inside|in|within) it"
    )
