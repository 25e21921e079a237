"""The edge of the grid, as a wall that I am up against."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import at_edge, count, exactly, far_end, i_am, nearest, spot
from roundsmith.games.gps.language.sameness import same
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.shapes import are_across
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.predicates.facing import pointing
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.words import EDGE, GRID, OF_GRID, itself
from roundsmith.language.grammar import Grammar

_OFF = f"(falling|stepping|walking|dropping|going) off [the (grid|board|map|{EDGE} {OF_GRID})]"


def add_walls(grammar: Grammar) -> None:
    wall = "(a|the) (wall|edge)"
    grammar.add("wall_side", itself, "[right|just|immediately] {it:bearing}")
    grammar.add(
        "clause",
        lambda first, second: at_edge(first) & at_edge(second),
        f"{THERE_IS} a wall {{first:wall_side}} [,] and (a wall|another|one) {{second:wall_side}}",
    )
    grammar.add(
        "clause",
        lambda way: at_edge(way),
        f"{THERE_IS} (nowhere to (go|step|move)|no (room|road|ground|floor) [left]) {{way:bearing}}",
    )
    grammar.add(
        "clause",
        lambda leg: count(spot(*leg), m.NONE) if leg[1] else None,
        f"i can not (take|walk|go|move) {{leg}} without {_OFF}",
    )
    grammar.add(
        "clause",
        lambda steps, heading: m.Fits(m.Sum((m.Gap(m.ME, heading), 1), (1, 1)), steps.how_many),
        f"(it (take|takes) [me]|i need) {{steps}} to (walk|step|fall) off {GRID} (going|heading|walking) "
        "{heading}",
    )
    grammar.means(
        "clause",
        ~i_am(idioms.EDGE),
        f"(none of the [four] edges|no edge) {OF_GRID} (touch|touches) ({ME}|mine)",
    )
    grammar.means("headline", lambda it: same(it, ~i_am(idioms.EDGE)), "i am (landlocked|inland|a insider)")
    grammar.means(
        "headline",
        lambda it: same(it, i_am(idioms.EDGE)),
        "i am (a wallflower|on the (coast|fringe|outskirts))",
    )
    grammar.add(
        "clause",
        lambda way, predicate: count(far_end(way) & predicate),
        "{way:edge_way} {predicate:plain_predicate} where i (hit|reach|meet) it",
    )
    grammar.add(
        "clause",
        lambda way, other: at_edge(way) & at_edge(other) if are_across(way, other) else None,
        f"i am [wedged|tucked|stuck|standing] in a corner [,] with {wall} {{way:bearing}} and [{wall}] "
        "{other:bearing}",
    )
    grammar.add("roomier", itself, "a {it:is_longer} (stretch|run|line|walk) [of squares]")
    grammar.add(
        "clause",
        lambda hand, way: (
            at_edge(hand) & pointing(hand, way) if hand in m.SIDES and way in m.FACINGS else None
        ),
        "(my {hand:flank} is|i have [got] my {hand:flank}) [right] [pressed] [up] against {way:edge_way}",
    )
    grammar.add(
        "clause",
        lambda heading, way: pointing(heading, way) if heading in m.SIDES and way in m.FACINGS else None,
        f"{{heading:going}} [,] {WE} (leave|exit|(walk|fall|go) off) {GRID} (by|at|over|through) (its "
        f"{{way:side}} {EDGE}|{{way:edge_way}})",
    )
    grammar.add(
        "stance",
        lambda number: m.Fits(nearest(idioms.EDGE), exactly(number)) if number == 1 else None,
        f"{{number}} (square|step) in from the {EDGE} {OF_GRID} (:|,) not on it [,] but next to a square "
        "that is",
    )
