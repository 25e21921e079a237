"""More words for a turn or a step, and for where it leaves me."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, HERE, all_alike, count, every, exactly
from roundsmith.games.gps.language.sentences.shapes import line_of
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.walking.changes import than_now
from roundsmith.games.gps.language.sentences.wider.walking.moves import after, stops_of
from roundsmith.games.gps.language.sentences.wider.words import GRID, itself
from roundsmith.language.grammar import Grammar

_TURN = "(turn|turned|turning|spin|spun|spinning|rotate|rotated|swing|swung|wheel|wheeled)"
_IN_PLACE = "(on the square|in place|where i stand|on my (heel|heels))"
_PUSH = "(shift|march|walk|push|nudge|send|slide|move|carry|drag|shove|bump|step)"
LEAVES_ME = "(put|puts|leave|leaves|land|lands|have|get|gets|find|finds) me"


def add_turns(grammar: Grammar) -> None:
    back = "(the (other|opposite) (way|direction)|backward|behind me|the way i came)"
    grammar.means(
        "move",
        ("turn", 2),
        f"{_TURN} [me|myself] [right] [round|around] [{_IN_PLACE}] (to|and) (face|faced|look|looked) {back}",
        f"{_TURN} [me|myself] ({_IN_PLACE} (round|around)|[round|around] on my (heel|heels)|(round|around) "
        "where i stand)",
        f"{_TURN} [me|myself] [{_IN_PLACE}] [through|by] (half a (turn|circle)|a half (turn|circle)|halfway "
        f"(round|around)) [{_IN_PLACE}]",
        "(give me|make|made|do|did) (half a turn|a (half turn|about (turn|face)))",
    )
    grammar.means("quarter_way", 1, "[to face|to look] [to (my|the)|my] right|clockwise")
    grammar.means(
        "quarter_way",
        3,
        "[to face|to look] [to (my|the)|my] left|anticlockwise|counterclockwise|(anti|counter) clockwise",
    )
    grammar.add("quarters", lambda number=1: number, "(a|{number}) quarter [of a] (turn|turns)")
    grammar.add("quarters", lambda number: number // 90 if number % 90 == 0 else None, "{number} (degrees|°)")
    grammar.add(
        "move",
        lambda quarter_way, quarters=1: ("turn", quarters * quarter_way % 4) if quarters % 4 else None,
        f"{_TURN} [me|myself] [{_IN_PLACE}] [by|through] ({{quarters}} {{quarter_way}}|{{quarter_way}} "
        f"[[by] {{quarters}}|once]) [{_IN_PLACE}]",
        f"(give me|make|made|take|took|do|did) {{quarters}} {{quarter_way}} [{_IN_PLACE}]",
    )
    grammar.add(
        "more_moves", lambda quarter_way: (("turn", quarter_way),), "(a|one) [single] turn {quarter_way}"
    )
    grammar.add(
        "move", itself, f"{_PUSH} me {{it:leg}}", "(shuffle|shuffled|shift|shifted|edge|edged) {it:leg}"
    )
    grammar.add("onward", lambda stride: (("front", stride),), f"{_PUSH} me {{stride}}")
    grammar.add(
        "move",
        lambda stride: ("behind", stride),
        "(reverse|reversed|reversing|(back|backed|backing) up|moonwalk|moonwalked) [by] {stride}",
    )
    grammar.add(
        "move", lambda stride, hand: (hand, stride), "(sidestep|sidestepped) {stride} [to (my|the)] {hand}"
    )
    grammar.add(
        "more_moves",
        lambda heading: ((heading, 1),),
        "(one|a) (single|little|quick) (step|sidestep|hop) {heading}",
    )
    # "Leaves me next to red" is said from the new square.
    grammar.add(
        "whole",
        lambda moves, stance: after(moves, stance),
        f"{{moves:more_moves}} {LEAVES_ME} ({{stance:state}}|{{stance:close_by}})",
    )
    grammar.add(
        "whole",
        lambda moves, facing: after(moves, facing),
        "{moves:more_moves} (point|points|aim|aims) me {facing}",
    )
    grammar.add(
        "whole",
        lambda moves, coloured: after(moves, count(coloured & HERE)),
        f"{{moves}} (,|[,] and|[,] then) look (down|at (my|your) feet) ((:|-|–|,) [it is]|[,] and ({WE} "
        "(see|find)|it is)) {coloured}",
        "{moves:supposing} the (square|colour|ground|floor) (under|beneath) (me|you|(my|your) feet) is "
        "{coloured}",
    )
    still = f"{WE} (am|is) still (on|inside) {GRID}"
    grammar.add(
        "whole",
        lambda moves, then: after(moves, then) if stops_of(moves)[0] else None,
        f"{{moves:supposing}} {still} ([,] (and|but) ({{then:part}}|{{then:also}}|{{then:holding}})|, "
        "{then:stance})",
    )
    grammar.add("holding", lambda amounts, place: amounts.within(place), "(have|see) {amounts} {place}")
    grammar.add("holding", itself, "have {it:remainder}")
    grammar.add("outcome", itself, "(i have|there is) {it:remainder}")
    grammar.add(
        "remainder",
        lambda amounts, place: amounts.within(place),
        "{amounts} (left|remaining) {place:fore_or_aft}",
    )
    grammar.add(
        "fore_or_aft",
        lambda place: place if getattr(place, "direction", "") in ("front", "behind") else None,
        "{place}",
    )
    grammar.add(
        "clause",
        lambda one_square, stepped_to: (
            count(idioms.spot(way, 2) & stepped_to)
            if (way := line_of(one_square)) and one_square == idioms.spot(way)
            else None
        ),
        "i can (leapfrog|jump|hop|leap|vault) [straight|clean|right] [over] {one_square} [,] and land "
        "{stepped_to}",
    )
    _add_first_steps(grammar)
    grammar.add(
        "whole",
        than_now,
        "{moves:more_moves} (leave|leaves) me with {more} {things} {place} [than (i have|there is) now|"
        "than now]",
    )


def _add_first_steps(grammar: Grammar) -> None:
    step = (
        f"({WE} (take|took|make) (my|your|a|one) [very] [first|next|single] (step|move) [in]|{WE} (step|go|"
        "move|head) (first|next|for one step))"
    )
    whichever = f"((whichever|whatever|no matter (which|what)) (way|direction)|wherever) {step} [,] {WE}"
    lands = "(land|end up|step|finish|arrive)"
    grammar.add(
        "whole", lambda stepped_to: every(ADJACENT, stepped_to), f"{whichever} ({lands}|am|is) {{stepped_to}}"
    )
    grammar.add(
        "whole",
        lambda stepped_to: count(ADJACENT & stepped_to, m.NONE),
        f"{whichever} ((do not|never|can not) {lands}|(am|is) not) {{stepped_to}}",
    )
    grammar.add("any_step", lambda: ADJACENT, "(one|a single|a|my (next|first)) (step|move)")
    grammar.add(
        "any_step",
        lambda: idioms.spot("left") | idioms.spot("right"),
        "(one|a single|a) (sidestep|step sideways|sideways step) [, [to (my|the)] left or right [as i "
        "[like|choose]] ,]",
    )
    takes = "(take|put|get|bring|land|carry) me (in|into|on|onto|to) {goal}"
    grammar.add(
        "clause", lambda any_step, goal: goal.within(any_step), f"{{any_step}} (can|is enough to) {takes}"
    )
    grammar.add(
        "clause",
        lambda any_step, goal: ~goal.within(any_step),
        f"{{any_step}} (can not|is not enough to) {takes}",
    )
    grammar.add(
        "clause",
        lambda run_ahead: (
            count(run := m.Line(run_ahead[0]) & m.Steps(1, run_ahead[1]), exactly(run_ahead[1]))
            & all_alike(run)
        ),
        "{run_ahead} (both|all) (land|put me|land me) on (the same|one) colour",
    )
