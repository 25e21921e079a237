"""More words for a route, and for how soon something is reached."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    count,
    every,
    exactly,
    i_am,
    spot,
    variety,
)
from roundsmith.games.gps.language.sentences.phrases import Comparison
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.wider.predicates.neighbours import can_leapfrog
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.walking.moves import after
from roundsmith.games.gps.language.sentences.wider.walking.turns import LEAVES_ME
from roundsmith.games.gps.language.sentences.wider.words import OF_GRID, SQUARES, itself
from roundsmith.language.grammar import Grammar


def add_routes(grammar: Grammar) -> None:
    for comparison, words in (("less", "sooner|quicker|faster|more quickly"), ("more", "later|more slowly")):
        grammar.means("sooner", Comparison(comparison), words)  # type: ignore[arg-type]
    grammar.add(
        "clause",
        lambda first, sooner, second: first.against(sooner, second),
        "i [can] (reach|get to) {first:any_near} {sooner} than [i [can] (reach|get to)|to] {second:any_near}",
    )
    trip = "(the|my|a) (trip|walk|journey|way) to"
    grammar.add("longer", itself, "{it:is_longer} than")
    grammar.add(
        "longer",
        lambda factor=(1, 1): Comparison("equal", factors=factor),
        "[exactly|just] [{factor}] as long as",
    )
    grammar.add(
        "clause",
        lambda first, longer, second: first.against(longer, second),
        f"{trip} {{first:target}} (is|takes) {{longer}} ({trip}|(the one|that) to) {{second:target}}",
    )
    grammar.add(
        "budget",
        lambda number: m.Steps(0, number),
        "(with|in|on) a (walk|trip) of ({number} steps (at most|or (fewer|less))|(at most|no more than) "
        "{number} steps)",
    )
    grammar.add(
        "clause",
        lambda any_colour, budget: m.Fits(variety(budget), any_colour),
        "{any_colour:colour_picked} (:|,|[,] and) i can (reach|get to|be [standing] on|stand on|find) it "
        "{budget}",
    )
    grammar.add(
        "clause",
        lambda steps, destination: destination.fits(steps.how_many),
        f"{WE} (have|need) to (walk|go|take) {{steps}} [from {ME}] to (find|reach|get to) {{destination}}",
    )
    grammar.add(
        "clause",
        lambda quantity, kind, selector, again: (
            count(m.Foremost(m.Extreme(kind, *selector)), quantity) if again == kind else None
        ),
        "{quantity} [different] {kind} [is] (tie|tied) (for|as) [being] (the|my) {selector:by_steps} "
        "({again:single}|{again:colours})",
    )
    grammar.add(
        "whole",
        lambda moves, stance: after(moves, stance),
        f"{{moves:more_moves}} {LEAVES_ME} {{stance:in_such_a_line}}",
    )
    grammar.add(
        "in_such_a_line", i_am, "in a row {squares:row_holding}", "in a column {squares:column_holding}"
    )
    grammar.means("move", ("turn", 2), "(turn|turned) my back")
    grammar.add("supposing", itself, "after {it:turn_made} [,]")
    grammar.add(
        "turn_made",
        lambda moves: moves if all(way == "turn" for way, _ in moves) else None,
        "{moves:more_moves}",
    )
    grammar.add(
        "clause",
        lambda range: count(idioms.PATCH, range),
        f"[if {WE}] flood (fill|filled) from {ME} [,] [and] {WE} (paint|fill|cover|colour) {{range}} "
        f"{SQUARES}",
    )
    grammar.add(
        "clause",
        can_leapfrog,
        "i can (leapfrog|jump|hop|leap|vault) [straight|clean] over a ({over:colours} (neighbour|square "
        "next to me)|(adjacent|neighbouring) {over:colours} square) "
        "and land on {landing:one_of} [(just|directly|right|immediately|straight) (beyond|behind|past) it]",
    )
    grammar.add("line", lambda heading: m.Line(heading), "(the|my) (road|path|way|lane) {heading:ahead}")
    any_colour = "(any|every) colour"
    grammar.add(
        "clause",
        lambda allowance: m.Fits(variety(allowance), exactly(len(m.COLOURS))),
        f"(i need {{allowance:at_most_steps}}|{{allowance}} is all i need) to (reach|get to) {any_colour}",
        "(whichever|whatever) colour you (name|pick|choose) , i can (reach|get to|find) it "
        "{allowance:budget}",
    )
    grammar.add("at_most_steps", lambda steps: steps if steps.least == 0 else None, "{steps}")
    grammar.add(
        "clause",
        lambda steps, one_of: count(one_of & steps) if steps.least == 0 else None,
        "i can be [standing] on {one_of} (in {steps}|{steps:reach})",
    )
    grammar.add(
        "clause",
        lambda steps, kind: every(kind, steps) if steps.most == m.FAR else None,
        f"it is {{steps}} [from {ME}] to any {{kind}}",
    )
    grammar.add(
        "clause",
        lambda heading, number, one_of: count(one_of & spot(heading, number)) if number else None,
        f"count {{number}} {SQUARES} {{heading:direct}} [,] and {WE} (reach|get to|land on|find) {{one_of}}",
    )
    grammar.means("area", ~idioms.EDGE, f"(away from|off|clear of) all four edges {OF_GRID}")
