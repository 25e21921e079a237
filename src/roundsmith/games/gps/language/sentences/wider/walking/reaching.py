"""What can be reached: in so many steps, by a route, or by a chess piece."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import HERE, IT, count
from roundsmith.games.gps.language.sentences.phrases import Noun
from roundsmith.games.gps.language.sentences.regions import ME, STEP
from roundsmith.games.gps.language.sentences.wider.figures import COLOURS
from roundsmith.games.gps.language.sentences.wider.walking import MEETING, WE
from roundsmith.games.gps.language.sentences.wider.words import SQUARES, itself
from roundsmith.language.grammar import Grammar


def add_reaching(grammar: Grammar) -> None:
    grammar.add("goal", itself, "{it:object}")
    grammar.add(
        "clause",
        lambda quantity, budget: m.Fits(idioms.variety(budget), quantity),
        f"{WE} can (reach|get to) {{quantity}} {COLOURS} {{budget}}",
    )
    grammar.add("goal", lambda landmark: Noun("some", landmark), "{landmark}")
    for piece, region in (
        ("knight", idioms.KNIGHT),
        ("king", idioms.RING),
        ("bishop", idioms.DIAGONALS),
        ("rook", idioms.CROSS & ~HERE),
        ("queen", (idioms.CROSS & ~HERE) | idioms.DIAGONALS),
    ):
        grammar.means("piece", region, f"a [chess] {piece} [in chess]")
    attack = (
        "(reach|capture|attack|hit|take|threaten|land on|(jump|move|hop|leap|slide|get) [from me|from my "
        "square|from here] (to|onto|on))"
    )
    once = "[in (one|a single) (move|jump|hop|leap)]"
    grammar.add(
        "as_piece",
        itself,
        "(if i (were|was)|were i|as|moving like) {it:piece} [,] i",
        f"{{it:piece}} [[standing|placed|starting|setting out] (on|at|from) {ME}|in my (place|position)]",
    )
    grammar.add(
        "clause",
        lambda as_piece, goal: goal.within(as_piece),
        f"{{as_piece}} (can {attack}|attack|attacks|(am|is) (attacking|threatening)) {{goal}} {once}",
        "{as_piece} have {goal} (in (its|my) sights|in range)",
    )
    grammar.add(
        "clause",
        lambda as_piece, amounts: amounts.within(as_piece) if as_piece == idioms.DIAGONALS else None,
        "{as_piece} (have|see|find) {amounts} [anywhere|somewhere] (on|along) [one of] (its|my) diagonals "
        "[, not counting (where it stands|its own square)]",
    )
    grammar.add(
        "clause",
        lambda as_piece, range: count(as_piece, range) if as_piece in (idioms.KNIGHT, idioms.RING) else None,
        "{as_piece} have {range} [legal|possible] moves [available]",
    )
    grammar.add(
        "clause",
        lambda as_piece, colours: idioms.every(as_piece, colours),
        f"{{as_piece}} can (only {attack}|{attack} only) {{colours}} [squares] {once}",
    )
    grammar.add(
        "clause",
        lambda first, then: _path((first, *then)),
        f"{WE} can (take (one|a) step|step) (onto|on|to) {{first:listed_colour}} {{then:onto}}",
        f"({WE} can (walk|step|follow|trace) a path|there is a path) [from {ME}] [that goes|going|of] "
        f"{{first:listed_colour}} {{then}}",
    )
    grammar.add(
        "onto",
        lambda colour, rest=(): (colour, *rest),
        "[,] [and] (then|from there) [take] [a (second|third) step|another [step]|step|one [more] [step]] "
        "(onto|on|to) {colour:listed_colour} [{rest:onto}]",
    )
    grammar.add(
        "clause",
        lambda as_piece, goal: ~goal.within(as_piece),
        f"{{as_piece}} (can|do) not {attack} {{goal}} {once}",
    )
    grammar.add(
        "clause",
        lambda piece, clause: (
            clause
            if any(term == m.overlapping(piece)[-1] for term in clause.walk()) and piece == idioms.DIAGONALS
            else None
        ),
        "(if i (were|was)|were i) {piece} [,] {clause}",
    )
    grammar.add(
        "clause",
        lambda goal: goal.within(idioms.KNIGHT),
        f"(a|one) [single] [chess] knight's (move|jump) [from {ME}] [can] (take|takes|put|puts|land|lands|"
        f"bring|brings|get|gets) me (on|onto|to) {{goal}}",
        f"{WE} can (reach|get to|land on) {{goal}} (with|in|by) (a|one) [single] [chess] knight's (move|"
        f"jump)",
    )
    reach = "(reach|get to|walk to)"
    grammar.add(
        "budget",
        lambda steps: steps if steps.least in (0, steps.most) else None,
        "in {steps:budget_steps}",
        "{steps:reach}",
    )
    grammar.add("budget_steps", lambda bounded: m.Steps(bounded.least, bounded.most), f"{{bounded}} {STEP}")
    grammar.add("budget_steps", lambda number: m.Steps(0, number), f"{{number}} {STEP} or (fewer|less)")
    grammar.means("budget_steps", idioms.ADJACENT, "(a single|one) (step|move)")
    grammar.add(
        "clause",
        lambda goal, budget: goal.within(budget),
        f"{WE} can {reach} {{goal}} {{budget}}",
        "{goal:noun} (can be reached|is reachable) {budget}",
    )
    grammar.add(
        "clause",
        lambda goal, budget: ~goal.within(budget) if budget.least == 0 else None,
        f"{WE} can not {reach} {{goal}} {{budget}}",
    )
    own = "(my [own] colour|squares of my [own] colour)"
    grammar.means(
        "route",
        idioms.PATCH,
        f"without (leaving ({own}|my patch)|changing colour|stepping off {own}|{MEETING} (another|a "
        f"different|any other) colour|{MEETING} a colour other than (mine|my own))",
        f"[by|while] ((stepping|walking|moving|staying) only|only (stepping|walking|moving)|staying) (on|"
        f"through|over) {own}",
        f"using only {own}",
    )
    grammar.add(
        "route",
        lambda colours: m.Patch(colours.colours),
        "[by|while] ((stepping|walking|moving) only|only (stepping|walking|moving)) (on|onto|through|over) "
        "{colours} [squares]",
        "using only {colours} squares",
    )
    grammar.add(
        "route",
        lambda colours: m.Patch((~colours).colours),
        f"without {MEETING} [a|any] {{colours}} [{SQUARES}|one]",
    )
    grammar.add("clause", _reached, f"{WE} can {reach} {{goal}} {{route}}")
    grammar.add(
        "clause",
        lambda goal, route: (reached := _reached(goal, route)) and ~reached,
        f"{WE} can not {reach} {{goal}} {{route}}",
    )
    mines = "(the {colours} squares|{colours} [squares]) (were|is|as|for) [the] mines"
    grammar.add(
        "clause",
        lambda colours, range: count(colours & idioms.RING, range),
        f"(if this (were|was) minesweeper|in minesweeper [terms]|[playing] minesweeper [style|rules]) (,|:|"
        f"and|with|, with|, and|, if|if) {mines} (,|:) (there is {{range}} [mines|mine] (in the ring around|"
        f"around|touching|in the eight squares around) me|the eight squares around me ((give me|make|show) "
        f"a {{range}}|(hold|contain) {{range}} [mines|mine])|my (square (show|shows|read|reads|say|says|"
        f"display)|number is) [a] {{range}}|i (show|read|am) [a] {{range}})",
    )


def _path(colours: tuple[m.Squares, ...]) -> m.Statement | None:
    """With a colour twice, it would be unclear whether a square may be used again."""
    if len(set(colours)) < len(colours):
        return None
    *others, last = colours
    for colour in reversed(others):
        last = colour & m.Such(IT, count(last & m.From(IT, idioms.ADJACENT)))
    return count(last & idioms.ADJACENT)


def _reached(goal: Noun, route: m.Patch) -> m.Statement | None:
    """A goal whose own colour is off the route may or may not be reached by the last step."""
    if isinstance(goal, Noun):
        colours = [part.colours for part in m.overlapping(goal.squares) if isinstance(part, m.Coloured)]
        if all(route.colours is not None and these <= route.colours for these in colours):
            return goal.within(route)
    return None
