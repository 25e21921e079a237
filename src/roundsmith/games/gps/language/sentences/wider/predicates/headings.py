"""How I face, as it shows in what lies round me or in what a step would do."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import any_of, at_edge, count, i_am, spot
from roundsmith.games.gps.language.sentences.phrases import Comparison
from roundsmith.games.gps.language.sentences.wider.landmarks import LINE_ENDS
from roundsmith.games.gps.language.sentences.wider.predicates.facing import pointing
from roundsmith.games.gps.language.sentences.wider.walking.moves import Move
from roundsmith.games.gps.language.sentences.wider.words import EDGE, GRID, OF_GRID, itself
from roundsmith.language.grammar import Grammar


def add_headings(grammar: Grammar) -> None:
    grammar.add("supposing", lambda: (("turn", 2),), "facing the (other|opposite) (way|direction) ,")
    grammar.means("facing", m.Facing(frozenset(["north", "south"])), f"(up or down|down or up) [{GRID}]")
    grammar.means(
        "facing",
        m.Facing(frozenset(["east", "west"])),
        f"[sideways] across {GRID} , (east or west|west or east)",
    )
    grammar.means("rerouted_number", 1, "increase|increases|raise|raises")
    grammar.means("rerouted_number", -1, "decrease|decreases|lower|lowers|reduce|reduces")
    grammar.add(
        "clause",
        _renumbered,
        "({moves:more_moves}|(walking|moving|going) {way:heading}) {sign:rerouted_number} my "
        "{ends:coordinate} number",
    )
    for noun, ends in LINE_ENDS.items():
        grammar.means("coordinate", ends, noun)
    grammar.add(
        "whole",
        lambda first, second: first & second,
        "i am not {first:stance_not} [,] (nor|and neither) am i {second:stance_not}",
    )
    on_edge = f"[standing] (on|at) (a|the) {EDGE} [square] {OF_GRID}"
    grammar.means(
        "stance",
        i_am(idioms.EDGE) & ~at_edge("front"),
        f"{on_edge} [,] but not (facing|looking) (out|outward|outwards)",
    )
    grammar.means(
        "stance",
        at_edge("front"),
        "(facing|staring at|looking at) a wall [that is] right in front of me",
    )
    grammar.add(
        "stance",
        lambda hand: at_edge(hand) if hand in ("left", "right") else None,
        f"(walking|facing) along (a|the) {EDGE} {OF_GRID} [,] with the wall (on|to|at) my {{hand}}",
    )
    grammar.means(
        "stance", i_am(idioms.EDGE), f"(one|a single) step [away] from (falling|stepping|walking) off {GRID}"
    )
    grammar.add("roomier", lambda: Comparison("equal"), "[exactly|just] as much (grid|board|map)")
    grammar.add("roomier", itself, "{it:more} (grid|board|map)")
    grammar.add("deed", lambda point: pointing("behind", point), "have turned my back (on|to) the {point}")
    grammar.add(
        "clause",
        lambda direct: count(m.Line(direct), m.NONE),
        f"the {EDGE} {OF_GRID} is {{direct}} [,] with (no (square|squares)|nothing) in between",
    )
    grammar.means(
        "stance",
        any_of(at_edge(hand) for hand in ("left", "right")),
        f"{on_edge} [,] [and] (facing|looking|walking) along it , with the (void|drop|wall) [right] (beside|"
        "next to) me",
    )


def _renumbered(
    sign: int, ends: tuple[str, str], moves: tuple[Move, ...] = (), way: str = ""
) -> m.Statement | None:
    """False if the step leaves the grid."""
    (way, steps), *others = moves or ((way, 1),)
    return None if others or way == "turn" else count(spot(way, steps) & m.Toward(ends[sign > 0]))
