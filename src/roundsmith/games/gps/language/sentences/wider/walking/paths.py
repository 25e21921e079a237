"""Short walks that may turn: a step, a path over given colours, and a loop."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, HERE, IT, count
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.words import THAT
from roundsmith.language.grammar import Grammar

_TURNING = "[, turning (if i (need|have) to|as i (like|please)|as needed|if (needed|necessary)) [,]]"


def add_paths(grammar: Grammar) -> None:
    _add_single_steps(grammar)
    grammar.add(
        "onto",
        lambda colour, rest=(): (colour, *rest),
        "[,] [and] (then|from there) [take] [a (second|third) step|another [step]|step|one [more] [step]] "
        "[straight|directly] (onto|on|to) {colour:listed_colour} [{rest:onto}]",
    )
    grammar.add(
        "itinerary",
        lambda first, then: (first, *then),
        f"{{first:listed_colour}} ({{then}}|{{then:onto}}) [[,] in that order] {_TURNING}",
    )
    moves = "{number} [consecutive|successive] (steps|moves) [in a row]"
    onto = "(onto|on|to|over|across|through)"
    grammar.add(
        "clause",
        path_over,
        f"{WE} can (take (one|a) step|step|walk) {onto} {{itinerary}} [(in|with) {moves}]",
        f"{WE} can (reach|get to) {{goal:listed_colour}} (in|with) {moves} by (going|stepping) [{onto}] "
        "{itinerary}",
        f"{WE} can go {{itinerary}} (in|with) {moves}",
        f"(in|with) {moves} [,] {WE} can (step|walk) {onto} {{itinerary}}",
        f"({WE} can (walk|step|follow|trace) a path|there is a path) [from {ME}] [that goes|going|of] "
        "{itinerary}",
        f"({WE} can (take|make|walk)|there is) ({moves}|a {{number}} step (walk|path|stroll|route|trip)) "
        f"[from {ME}] {_TURNING} ([(and|{THAT}) (land|lands|go|goes|step|steps)|[,] "
        f"(landing|going|stepping)] {onto}|{THAT} goes|:) {{itinerary}}",
    )
    grammar.add(
        "clause",
        lambda goal, over: path_over((over, goal & ~HERE)) if over != goal else None,
        f"{WE} can (reach|get to) {{goal:listed_colour}} in [exactly] two steps [,] (by "
        "(going|stepping|passing) "
        "(over|through|on)|via|by way of) {over:listed_colour}",
    )
    _add_loops(grammar)


def _add_single_steps(grammar: Grammar) -> None:
    one = "(one|a single) (step|move)"
    grammar.add(
        "clause",
        lambda goal: goal.within(ADJACENT),
        f"{WE} can (step [straight|directly] onto {{goal}} [(in|with) {one}]|(be|land) on {{goal}} "
        f"(in|with) {one})",
        f"{one} (can (take|get|bring) me (to|onto)|is all (it takes|i need) to (reach|get to)) {{goal}}",
    )
    grammar.add(
        "clause",
        lambda goal: ~goal.within(ADJACENT) if goal.kind in ("some", "one") else None,
        f"{WE} can not step [straight|directly] onto {{goal}} [(in|with) {one}]",
    )


def _add_loops(grammar: Grammar) -> None:
    """A step and a turn, again and again, go round a block of four."""
    step = "((stepping|taking (a|one) step) forward|stepping)"
    home = "((come|get) back|return) (home|here|to my square|to where i (started|began))"
    grammar.add(
        "clause",
        _round,
        f"if {WE} (keep|kept) {step} and [then] turning {{hand}} , ({WE} (pass|visit|cross|see|touch) "
        f"{{so_many_colours}} (before (getting|coming) (home|back)|on my loop)|{WE} {home} having "
        "(visited|passed|crossed|seen) {so_many_colours}|my [four step] loop (takes me over|covers|"
        "visits) {so_many_colours})",
    )


def _round(hand: str, so_many_colours: m.Quantity) -> m.Statement | None:
    if hand not in ("left", "right"):
        return None
    block = m.Toward("front", 0, 1) & m.Toward(hand, 0, 1)
    return count(block, idioms.exactly(4)) & m.Fits(idioms.variety(block), so_many_colours)


def path_over(
    itinerary: tuple[m.Squares, ...], number: int | None = None, goal: m.Squares | None = None
) -> m.Statement | None:
    """With a colour twice, it would be unclear whether a square may be used again."""
    if len(set(itinerary)) < len(itinerary) or number not in (None, len(itinerary)):
        return None
    *others, last = itinerary
    if goal not in (None, last):
        return None
    for colour in reversed(others):
        last = colour & m.Such(IT, count(last & m.From(IT, ADJACENT)))
    return count(last & ADJACENT)
