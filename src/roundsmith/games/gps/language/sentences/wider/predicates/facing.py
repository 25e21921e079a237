"""Clauses about how I face."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import count
from roundsmith.games.gps.language.sentences.wider.words import EDGE, IS, OF_GRID, itself
from roundsmith.language.grammar import Grammar


def pointing(side: str, *points: str) -> m.Statement:
    """That side of me is toward one of those points of the compass."""
    return m.Facing(frozenset(m.FACINGS[m.FACINGS.index(point) - m.SIDES.index(side)] for point in points))


def add_facing(grammar: Grammar) -> None:
    def lying(way: tuple[str, ...], points: frozenset[str]) -> m.Statement | None:
        return pointing(way[0], *points) if len(way) == 1 and way[0] in m.SIDES else None

    grammar.add("facing", lambda points: pointing("behind", *points), "[directly] away from [the] {points}")
    grammar.add(
        "stance",
        lambda facing, place: facing & idioms.i_am(place),
        "facing {facing} from ({place:landmark}|a {place:colours} square)",
    )
    grammar.add(
        "facing",
        lambda way: pointing("behind", way) if way in m.FACINGS else None,
        "[directly] away from {way:edge_way}",
    )
    grammar.add(
        "clause",
        lambda points, other: m.Facing(points) if points.isdisjoint(other) else None,
        "(i am facing|i face) {points} (, not|and not|rather than|instead of) {other:points}",
    )
    grammar.add(
        "clause",
        lambda facing, other: facing & ~other,
        "(i am (facing|looking)|i face) {facing} [,] rather than {other:facing}",
    )
    grammar.add(
        "clause",
        lambda point, first, second: (
            (one := lying(first, frozenset([point])))
            and (other := lying(second, frozenset([point])))
            and ~one & ~other
        ),
        "{point} is neither {first:directions} nor {second:directions}",
    )
    grammar.add(
        "stance",
        lambda definite: definite.within(m.Line("front")),
        "(facing|looking) (directly|straight) (toward|at) {definite}",
    )
    grammar.add(
        "stance",
        lambda some: count(some & idioms.spot("front")),
        "(nose to nose|face to face|toe to toe) with {some}",
    )
    grammar.add(
        "clause",
        lambda points, other: ~m.Facing(points | other),
        "i am not facing {points} , (nor|or) {other:points}",
    )
    grammar.add("facing", lambda points: m.Facing(points), "(due|straight|directly) {points}")
    grammar.add(
        "facing",
        lambda way: m.Facing(frozenset([way])) if way in m.FACINGS else None,
        "[toward] {way:edge_way}",
    )
    grammar.means(
        "facing",
        m.Facing(frozenset(["north"])),
        "[toward] the top of the (grid|board|map|screen)",
        "up the (grid|board|map)",
    )
    grammar.means(
        "facing",
        m.Facing(frozenset(["south"])),
        "[toward] the bottom of the (grid|board|map|screen)",
        "down the (grid|board|map)",
    )
    grammar.means(
        "facing",
        m.Facing(frozenset(["east", "west"])),
        "along (a|my) row|horizontally|along the east west axis",
    )
    grammar.means(
        "facing",
        m.Facing(frozenset(["north", "south"])),
        "along (a|my) column|vertically|along the north south axis",
    )
    grammar.means(
        "facing",
        idioms.at_edge("front"),
        f"[straight|directly] (off|out of|out over) the (grid|board|map|{EDGE} {OF_GRID})",
        f"[straight|directly] (outward|outwards|out) from the {EDGE}",
    )
    grammar.add(
        "clause",
        lying,
        f"[the] {{points}} {IS} [directly|straight] {{way:directions}}",
    )
    grammar.add(
        "clause",
        lambda points, way: (facing := lying(way, points)) and ~facing,
        "[the] {points} is not {way:directions}",
    )
    grammar.add(
        "clause",
        lambda hand, points: pointing(hand, *points) if hand in m.SIDES else None,
        "my {hand} [hand|arm|shoulder] (is [facing|pointing|turned]|points|faces) [to|toward] [the] {points}",
        "i have [got] [the] {points} (at|on|to) my {hand}",
        "i have [got] my {hand} [turned] (to|toward) the {points}",
    )
    against = f"[right] [pressed] [up] (against|to|at|on) (the|a) {EDGE} {OF_GRID}"
    grammar.add("state", lambda hand: idioms.at_edge(hand), f"with my {{hand}} {against}")
    grammar.add(
        "clause",
        lambda hand: idioms.at_edge(hand),
        f"(i have [got] my {{hand:flank}}|my {{hand:flank}} is) {against}",
        f"my {{hand:flank}} (is (touching|brushing)|touches|brushes) (the|a) {EDGE} {OF_GRID}",
    )
    grammar.add("flank", itself, "{it:hand} [hand|arm|shoulder|elbow]")
    grammar.means("flank", "front", "nose|toes")
    grammar.add("clause", lambda spot: count(spot, m.NONE), f"the {EDGE} {OF_GRID} is {{spot}}")
    grammar.means(
        "state",
        idioms.at_edge("front"),
        f"(face to face with|right up against and facing) (the|a) {EDGE} {OF_GRID}",
    )
    for point, sun in (
        ("east", "(rising|morning) sun|sunrise|dawn"),
        ("west", "(setting|evening) sun|sunset"),
    ):
        there = f"[which is] in the {point}"
        grammar.means("sun", frozenset([point]), f"the ({sun}) [{there}|, {there} ,|OPEN {there} CLOSE]")
    grammar.means("sun", frozenset(["north"]), "the (north|pole) (star|pole)")
    for point, verb in (("east", "(rises|rise|is rising)"), ("west", "(sets|set|is setting)")):
        grammar.add(
            "clause",
            lambda way, point=point: lying(way, frozenset([point])),
            f"the sun {verb} [in the {point} [,] and it is] [directly|straight] {{way:directions}} [hand]",
        )
    grammar.add("clause", lambda sun: m.Facing(sun), "{sun} (is|shines) in my (eyes|face)")
    grammar.add(
        "clause",
        lambda way: lying(way, frozenset(["north"])),
        "(a|my|the) compass [needle] (points|point) [directly|straight] {way}",
    )
    grammar.add("facing", lambda sun: pointing("behind", *sun), "away from {sun}")
    grammar.add(
        "clause",
        lambda hand, sun: pointing(hand, *sun) if hand in m.SIDES else None,
        "(my {hand} is|i have [got] my {hand}) [turned] (to|toward) {sun}",
        "i have [got] {sun} (at|on|to) my {hand}",
    )
    grammar.add(
        "clause",
        lambda sun, way: lying(way, sun),
        "{sun} is [directly|straight] {way:directions}",
    )
    grammar.add("facing", lambda sun: m.Facing(sun), "[toward] {sun}")
    grammar.means(
        "stance",
        idioms.at_edge("behind"),
        f"facing (into the (grid|board|map)|inward|inwards) from (a|the) {EDGE} [square]",
    )
    for sun, away in (("(sunrise|dawn)", "west"), ("(sunset|dusk)", "east")):
        grammar.add(
            "clause",
            lambda way, away=away: lying(way, frozenset([away])),
            f"at {sun} [,] my shadow (fall|falls|point|points|stretch|stretches) [directly|straight] "
            f"{{way:directions}}",
        )
    grammar.add(
        "stance",
        lambda colours: count(colours & idioms.spot("front")),
        "facing a ((adjacent|neighbouring) {colours} square|{colours} (neighbour|square "
        "(one step away|[right] next to me)))",
    )
    grammar.add(
        "clause",
        lambda hand: idioms.at_edge(hand) if hand in ("left", "right") else None,
        f"i can (run|trail) my {{hand}} hand along the [outer] {EDGE} {OF_GRID} [without (leaving my "
        "square|moving)]",
        f"i am (walking|facing) along (a|the) {EDGE} {OF_GRID} [,] with it [right] (against|on|to|at) my "
        "{hand}",
    )
    grammar.add("body_side", itself, "my {it:hand} (cheek|ear|shoulder|side)")
    grammar.means("body_side", "behind", "my back|the back of my (head|neck)")
    grammar.means("body_side", "front", "my face")
    grammar.add(
        "clause",
        lambda sun, body_side: lying((body_side,), sun),
        "{sun} ((is shining|shines|shine|is|falls) on|warms|is warming|warm) {body_side}",
    )
    grammar.add(
        "clause",
        lambda hand, way: pointing(hand, way) if hand in m.SIDES and way in m.FACINGS else None,
        "(i have [got] my {hand}|my {hand} is) [turned] (to|toward) the {way:upright} of the "
        "(grid|board|map)",
    )
    grammar.add(
        "clause",
        lambda point: idioms.at_edge(point),
        "i am as far {point} as (i can (go|get|be)|it gets|possible|you can (go|get))",
        "i can not be any further {point}",
    )
    grammar.add(
        "facing",
        lambda point: pointing("behind", point),
        "[in] the opposite [direction] (of|to|from) {point}",
    )
    grammar.add(
        "facing",
        lambda turning, point: m.Facing(frozenset([m.FACINGS[(m.FACINGS.index(point) + turning) % 4]])),
        "(a|one) quarter turn {turning} (from|of) {point}",
    )
    grammar.add("stance", lambda some: count(some & idioms.spot("behind")), "back to back with {some}")
