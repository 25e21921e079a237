"""Distances that are spoken of as races, trips and fuel."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import EVERYWHERE, IT, count, exactly, nearest, variety
from roundsmith.games.gps.language.sentences.phrases import Comparison, Figure, Noun, distance_to
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.wider.colours import hued_in
from roundsmith.games.gps.language.sentences.wider.colours.reach import against_all
from roundsmith.games.gps.language.sentences.wider.figures import added
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.walking.changes import brings_closer
from roundsmith.games.gps.language.sentences.wider.walking.moves import Move
from roundsmith.games.gps.language.sentences.wider.words import NO_TIES, OF_ALL_COLOURS, itself
from roundsmith.language.grammar import Grammar

_REACH = (
    "(reach|get to|walk to|(get|put|set) (my feet|a foot|foot) on|set foot on|stand on|step (on|onto)|land "
    "on|find|collect|be [standing] on)"
)


def add_races(grammar: Grammar) -> None:
    grammar.add("nearer", lambda more: None if more.is_plain else more, "{more} steps [away]")
    grammar.add("nearer", lambda more: more if more.is_plain else None, "{more} steps away")
    grammar.means("nearer", Comparison("less"), "a (shorter|quicker) (walk|trip|journey|stroll) [away]")
    grammar.means("nearer", Comparison("more"), "a longer (walk|trip|journey|stroll) [away]")
    grammar.add("racer", itself, "{it:target}")
    grammar.add("racer", lambda colours: distance_to(colours), "{colours}")
    grammar.add(
        "clause",
        lambda first, nearer, second: first.against(nearer, second),
        f"{{first:target}} is {{nearer}} [(to|from) {ME}] (than|as) {{second:target}} [is]",
    )
    race = f"(in|if there (were|was)) a (race|sprint|dash) to ({ME}|reach me)"
    for relation, verb in (
        ("less", "beat|beats|(arrive|arrives|get here|finish) (before|ahead of)"),
        ("more", "(lose|loses) to"),
        ("equal", "(tie|ties|draw|draws) with"),
    ):
        grammar.means("outruns", Comparison(relation), verb)  # type: ignore[arg-type]
    grammar.add(
        "clause",
        lambda first, outruns, second: first.against(outruns, second),
        f"{race} [,] {{first:racer}} {{outruns}} {{second:racer}}",
        f"{{first:racer}} {{outruns}} {{second:racer}} {race}",
    )
    grammar.add(
        "clause",
        lambda first, second: first.against(Comparison("equal"), second),
        "{first:racer} and {second:racer} (is (tied|level|neck and neck|in a dead heat)|tie) (for|in|on) "
        f"(how (close|near) they (get|come|is) to {ME}|(closeness|nearness) [to {ME}]|distance [from {ME}])",
        f"{{first:racer}} and {{second:racer}} (come|get) equally (close|near) to {ME}",
    )
    _add_ties(grammar)
    _add_trips(grammar)
    longest = f"[is the (one|colour) that] (take|takes) [me] [the] longest [for me] to {_REACH}"
    grammar.add(
        "clause",
        lambda colour: against_all(colour, Comparison("more")),
        f"{OF_ALL_COLOURS} {{colour}} (alone {longest}|{longest} {NO_TIES})",
        f"no other colour (take|takes) [me] (as many steps|as long) [for me] to {_REACH} as {{colour}} [do]",
        f"no other colour is as far [away] [from {ME}] as {{colour}} [is]",
        f"{{colour}} (take|takes) [me] longer to {_REACH} than (any|every) other colour [do]",
    )
    grammar.add(
        "whole",
        _one_step_closer,
        "{moves:more_moves} (bring|brings|take|takes) me closer to {colours} (:|,|-|–) my distance to the "
        "nearest {again:colours} [square] (drop|drops|fall|go down|shrink|decrease)",
    )
    most = (
        f"(take|takes) [me] (strictly the (most steps|longest)|the (most steps|longest) {NO_TIES}) to "
        f"{_REACH}"
    )
    grammar.add(
        "clause",
        lambda colour: against_all(colour, Comparison("more")),
        f"{OF_ALL_COLOURS} {{colour}} {most}",
    )
    grammar.add(
        "clause",
        lambda parity, destination: destination.fits(parity),
        f"(it (take|takes) [me]|i need) a {{parity}} number of steps to {_REACH} {{destination:target}}",
    )
    grammar.add(
        "whole",
        _one_step_closer,
        "{moves:more_moves} (bring|brings|take|takes|put|puts) me closer to (a {colours} [square]|"
        "{colours}) than i am to any {again:colours} [square|one] now",
    )


def _add_ties(grammar: Grammar) -> None:
    title = (
        "(for|as) [the (title|honour|prize) (of|for)] [being] [the|my] {selector:by_steps} "
        f"({{kind:single}}|{{kind:colours}}) [(to|from) {ME}]"
    )
    two = (
        "[(:|,|-|–) (at least two|two or more) [of them] (tie|is tied|is level|share it|is equally (close|"
        "near|far))]"
    )
    for wording, quantity in (
        (f"(there|it) is a (tie|dead heat|draw) {title} {two}", m.Quantity(least=2)),
        (f"there is (no (tie|dead heat|draw)|a (clear|outright|single) winner) {title}", exactly(1)),
    ):
        grammar.add(
            "clause",
            lambda selector, kind, quantity=quantity: (
                None
                if (kind, selector[1]) == (EVERYWHERE, False)
                else count(m.Foremost(m.Extreme(kind, *selector)), quantity)
            ),
            wording,
        )
    grammar.add(
        "clause",
        lambda quantity, kind, selector: count(m.Foremost(m.Extreme(kind, *selector)), quantity),
        "{quantity} [different] {kind} (share the (title|honour) of|(is tied|tie) for the (title|"
        f"honour) of) [being] [the] {{selector:by_steps}} [one] [(to|from) {ME}]",
    )


def _add_trips(grammar: Grammar) -> None:
    grammar.add("destination", itself, "{it:target}", "{it:nearest_some}")
    grammar.add(
        "clause",
        lambda destination, steps: destination.fits(steps.how_many),
        f"(it (take|takes) [me]|i (need|have to (take|walk))) {{steps}} to {_REACH} {{destination}}",
        "i can (reach|get to) {destination:target} in {steps} [,] (by|on|taking|via) the (shortest|"
        "quickest|most direct) (route|path|way)",
    )
    grammar.add(
        "clause",
        lambda destination, steps: Figure(m.Sum((destination.number,), (2,)), destination.needs).fits(
            steps.how_many
        ),
        "((a|the|my) (round|return) trip to {destination:target} [and back]|((a|the|my) (trip|walk|"
        "journey)|walking|going|getting) to {destination:target} and back [again]) "
        "(is|take|takes|cost|costs) [me] {steps} [long|in all|in total|altogether]",
    )
    grammar.add(
        "area",
        lambda parity, square: m.Such(
            IT, count(square & m.From(IT, m.Such("t", m.Fits(m.Measure("t", "steps"), parity))))
        ),
        "a {parity} number of steps [away] from {square:landmark_square}",
    )
    grammar.add("stepped_term", itself, "[my|the] (steps|distance) to {it:target}")
    grammar.add(
        "two", lambda first, second: (first, second), "{first:stepped_term} and {second:stepped_term}"
    )
    grammar.add(
        "two", lambda first, second: (first, second), "my steps to {first:target} and [to] {second:target}"
    )
    grammar.add(
        "clause",
        lambda two, numerical: added(*two).fits(numerical),
        f"add [up|together] {{two}} [together|up] [,] and ({WE} get|it (comes to|makes)) {{numerical}} steps",
    )
    grammar.add(
        "allowance",
        lambda number: m.Steps(0, number),
        "{number} (step|steps) [at most|or (fewer|less)|['] worth of (fuel|petrol|energy)]",
    )
    grammar.add(
        "allowance", lambda number: m.Steps(0, number), "(at most|up to|no more than) {number} (step|steps)"
    )
    grammar.add(
        "pickable",
        lambda kind: Noun("every", kind),
        "(whichever|whatever|any) {kind:single} you (pick|choose|name|like)",
    )
    grammar.add(
        "clause",
        lambda allowance, goal: goal.within(allowance),
        "{allowance} is enough [for me] to (reach|get [me] to|take me to) ({goal}|{goal:pickable})",
    )
    grammar.add(
        "clause", lambda goal, budget: goal.within(budget), f"i can {_REACH} {{goal:pickable}} {{budget}}"
    )
    given = "(give me {allowance} [,] and|(with|given) {allowance} [to (spend|spare)] ,)"
    grammar.add("choice_of_colours", itself, "any of {it:so_many_colours}", "{it:any_colour}")
    grammar.means(
        "any_colour",
        exactly(len(m.COLOURS)),
        "(any|whichever|whatever) colour (you|i) (pick|choose|name|like|want)",
    )
    grammar.add(
        "clause",
        lambda allowance, choice_of_colours: m.Fits(variety(allowance), choice_of_colours),
        f"{given} i can {_REACH} {{choice_of_colours}}",
        f"i can {_REACH} {{choice_of_colours}} {{allowance:budget}}",
    )
    grammar.add(
        "clause",
        lambda allowance, so_many_colours: m.Fits(m.Hues(hued_in(allowance, m.NONE)), so_many_colours),
        f"{given} there is {{so_many_colours}} [that] i can not {_REACH}",
    )
    grammar.add(
        "clause",
        lambda any_colour, place: m.Fits(variety(place), any_colour),
        "{any_colour:colour_picked} (:|,|[,] and) (there is (a square|one|some) of it|it (is|appears)|(i|"
        "you) [can] find it) {place}",
    )
    grammar.means(
        "colour_picked", exactly(len(m.COLOURS)), "(pick|name|choose) (any|a) colour [you (like|want)]"
    )


def _one_step_closer(moves: tuple[Move, ...], colours: m.Coloured, again: m.Coloured) -> m.Statement | None:
    return brings_closer(moves, nearest(colours)) if colours == again else None
