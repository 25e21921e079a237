"""What can be reached: in so many steps, or by a route."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import HERE, IT, count
from roundsmith.games.gps.language.sentences.phrases import Noun
from roundsmith.games.gps.language.sentences.regions import ME, STEP
from roundsmith.games.gps.language.sentences.wider.walking import MEETING, WE
from roundsmith.games.gps.language.sentences.wider.words import SQUARES, THAT, itself
from roundsmith.language.grammar import Grammar


def add_reaching(grammar: Grammar) -> None:
    grammar.add("goal", itself, "{it:object}")
    grammar.add(
        "clause",
        lambda so_many_colours, budget: m.Fits(idioms.variety(budget), so_many_colours),
        f"{WE} can (reach|get to) {{so_many_colours}} {{budget}}",
        f"{{budget}} [,] {WE} can (reach|get to) {{so_many_colours}}",
    )
    grammar.add("goal", lambda landmark: Noun("some", landmark), "{landmark}")
    reach = f"(reach|(get|walk|travel|go|move|make it|find a (way|path|route)) [from {ME}] [all the way] to)"
    grammar.add(
        "budget",
        lambda steps: steps if steps.least in (0, steps.most) else None,
        "in {steps:budget_steps}",
        "{steps:reach}",
    )
    grammar.add("bounded_span", lambda bounded: None if bounded.listed else bounded, "{bounded}")
    grammar.add("budget_steps", lambda it: m.Steps(it.least, it.most), f"{{it:bounded_span}} {STEP}")
    grammar.add("budget_steps", lambda number: m.Steps(0, number), f"{{number}} {STEP} or (fewer|less)")
    grammar.means("budget_steps", idioms.ADJACENT, "(a single|one) (step|move)")
    grammar.add(
        "clause",
        lambda goal, budget: goal.within(budget),
        f"{WE} can {reach} {{goal}} {{budget}}",
        f"{{budget}} [,] {WE} can {reach} {{goal}}",
        "{goal:noun} (can be reached|is reachable) {budget}",
    )
    grammar.add(
        "clause",
        lambda goal, budget: ~goal.within(budget) if budget.least == 0 else None,
        f"{WE} can not {reach} {{goal}} {{budget}}",
    )
    grammar.add("relative", itself, f"[{THAT}] {WE} can {reach} {{it:budget}}")
    grammar.add(
        "clause",
        lambda goal, steps: (
            idioms.every(goal.squares, steps)
            if steps.most == m.FAR and goal.quantity == m.SOME and goal.kind == "some"
            else None
        ),
        f"(every|any) (path|route|walk) [from {ME}] to {{goal:one_goal}} (takes|is) {{steps}} [long]",
    )
    grammar.add(
        "one_goal", lambda goal: goal if isinstance(goal, Noun) and not goal.is_other else None, "{goal}"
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
        avoiding,
        f"without {MEETING} [a|any] {{colours}} [{SQUARES}|one]",
    )
    grammar.add(
        "route",
        lambda colour_and: m.Patch(idioms.union(colour_and).colours),  # type: ignore[union-attr]
        "[by|while] (using only|(stepping|walking|moving) only on|only (stepping|walking) on) {colour_and} "
        "[squares]",
    )
    grammar.add(
        "route",
        avoiding,
        f"([while|by] avoiding|{THAT} (avoids|never (touches|crosses|steps on)|do not (touch|cross|use))) "
        f"[a|any|all|every] {{colours}} [{SQUARES}]",
    )
    grammar.means(
        "route",
        idioms.PATCH,
        f"(through|along|over|across|on) {own} (only|alone)",
        f"(through|along|via) {own}",
    )
    journey = "{goal} ([,] {route} [{budget}]|{budget} [,] {route})"
    path = f"(path|route|way|walk) [of steps] [from {ME}] to"
    grammar.add(
        "clause",
        reached,
        f"({WE} can {reach}|there is a {path}|it is possible to {reach}) {journey}",
        f"{{route}} , {WE} can {reach} {{goal}} [{{budget}}]",
        f"there is {{goal:amount}} [{THAT}] {WE} can {reach} {{route}} [{{budget}}]",
    )
    grammar.add(
        "clause",
        lambda **parts: (way := reached(**parts)) and ~way,
        f"({WE} can not {reach}|there is no {path}|it is impossible to {reach}) {journey}",
        f"{{route}} , {WE} can not {reach} {{goal}} [{{budget}}]",
    )
    grammar.add(
        "clause",
        lambda goal, colours: (way := reached(goal, avoiding(colours))) and ~way,
        f"(every|any) {path} {{goal}} (crosses|passes (through|over)|goes (through|over)|must cross) [a] "
        f"{{colours}} [square]",
        f"{WE} (have to|must|need to) (cross|step on) [a] {{colours}} [square] to {reach} {{goal}}",
    )
    grammar.add(
        "clause",
        lambda quantity, route: count(route & ~HERE, quantity),
        f"{WE} can {reach} {{quantity}} other {SQUARES} {{route}}",
    )
    grammar.add(
        "clause",
        _varied_walk,
        f"{WE} can (take|walk) {{number}} steps without ({MEETING}|visiting|repeating|using) (any|a|the "
        f"same) colour [twice] "
        "(,|OPEN) (counting|including) (my [own] square|mine|my own) [CLOSE]",
    )
    grammar.add(
        "clause",
        lambda goal, colours: (
            (way := reached(goal, avoiding(colours))) and count(colours & HERE, m.NONE) & way
        ),
        f"{WE} can {reach} {{goal}} without (standing|being) on [a|any] {{colours}} [square|one]",
    )
    grammar.add(
        "clause",
        lambda goal, route: goal.within(
            m.Steps(0, 1) | m.Such(IT, count(route & m.From(IT, idioms.ADJACENT)))
        ),
        f"{WE} can {reach} {{goal}} {{route}} (along the way|on the way|in between|until (then|i get there))",
    )
    grammar.means(
        "remark",
        lambda it: it if any(isinstance(term, m.Patch) and term.colours for term in it.walk()) else None,
        "after leaving (mine|my own|my [own] square)",
    )
    grammar.add(
        "clause",
        lambda goal, colours: (way := reached(goal, avoiding(colours))) and ~way,
        f"({WE} can not {reach}|i am cut off from) {{goal}} unless {WE} (step on|cross) [a] {{colours}} "
        "[square]",
    )
    grammar.add(
        "clause",
        lambda quantity, route: count(route & ~HERE, quantity),
        f"{{route}} , {WE} can {reach} {{quantity}} other {SQUARES}",
    )
    grammar.add(
        "clause",
        lambda quantity, route: m.Fits(
            m.Truths(tuple(count(route & idioms.margin(way)) for way in m.FACINGS)), quantity
        ),
        f"{WE} can {reach} {{quantity}} [different] (edge|edges) [of the (grid|board|map)] {{route}}",
    )
    chain = (
        f"(path|route|chain|trail|road) of ({own}|(same|like) coloured squares|squares of (my|its) [own] "
        f"colour)"
    )
    grammar.add(
        "clause",
        lambda goal: reached(goal, idioms.PATCH),
        f"there is a [unbroken|continuous|connected] {chain} [leading|running] [from {ME}] to {{goal}}",
        f"a [unbroken|continuous|connected] {chain} ((links|connects|joins) {ME}|(leads|runs) from {ME}) to "
        f"{{goal}}",
        f"(i am|my square is) (connected|joined|linked) to {{goal}} (by|through|via) (a {chain}|{own}|"
        f"squares of its own colour)",
    )
    grammar.add(
        "route",
        lambda colours: m.Patch(colours.colours),
        "(on|over|through|across) ({colours} [squares]|{colours:families}) (only|alone)",
    )
    grammar.add(
        "clause",
        lambda route: idioms.all_of(count(route & idioms.margin(way)) for way in m.FACINGS),
        f"{WE} can {reach} (all four edges|every edge|each edge|each of the four edges) [of the (grid|board|"
        f"map)] {{route}}",
    )


def _varied_walk(number: int) -> m.Statement | None:
    """Each step is onto a colour that no earlier square of the walk has."""
    if not 0 < number < 5:
        return None
    names = [m.ME, *"stuv"[:number]]
    onward: m.Squares = idioms.EVERYWHERE
    for at in range(number, 0, -1):
        fresh = (~idioms.seen_from(name, idioms.ALIKE) for name in names[:at])
        step = count(idioms.overlap([idioms.seen_from(names[at - 1], idioms.ADJACENT), *fresh]) & onward)
        onward = m.Such(names[at - 1], step)
    return m.Among(m.ME, m.Named(f"at the start of a walk of {number} steps that repeats no colour", onward))


def avoiding(colours: m.Coloured) -> m.Patch:
    return m.Patch(m.ANY_COLOUR - colours.colours)


def reached(goal: Noun, route: m.Patch, budget: m.Steps | None = None) -> m.Statement | None:
    """A goal whose own colour is off the route may or may not be reached by the last step."""
    if budget and budget.least:
        return None
    route = m.Patch(route.colours, budget.most) if budget else route
    if isinstance(goal, Noun):
        colours = [part.colours for part in m.overlapping(goal.squares) if isinstance(part, m.Coloured)]
        if all(route.colours is not None and these <= route.colours for these in colours):
            return goal.within(route)
    return None
