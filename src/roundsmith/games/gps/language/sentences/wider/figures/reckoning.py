"""More ways to put a sum or a comparison of counts and distances."""

from dataclasses import replace

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ALIKE, all_of, count, exactly
from roundsmith.games.gps.language.sentences.phrases import Comparison
from roundsmith.games.gps.language.sentences.wider.colours import hued_in, unbeaten
from roundsmith.games.gps.language.sentences.wider.figures import added
from roundsmith.games.gps.language.sentences.wider.patterns import CORNERS
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.language.grammar import Grammar


def add_reckoning(grammar: Grammar) -> None:
    get = f"[,] [and] {WE} get"
    grammar.add(
        "clause",
        lambda first, second, signed: m.Fits(m.Sum((m.Size(first), m.Size(second)), (1, -1)), signed),
        f"[if {WE}] (take|subtract) {{second:placed_heap}} [away] from {{first:placed_heap}} {get} "
        "{signed}",
    )
    grammar.add(
        "clause",
        lambda first, second, place, signed: m.Fits(
            m.Sum((m.Size(first & place), m.Size(second & place)), (1, -1)), signed
        ),
        "{first:colour} squares minus {second:colour} squares {place} (comes to|makes|leaves|gives) {signed}",
    )
    grammar.add(
        "clause",
        lambda heap, term: (
            m.Compare(m.Sum((m.Size(heap),), (2,)), "equal", term.number) if not term.needs else None
        ),
        f"[if {WE}] (double|doubled) {{heap:placed_heap}} {get} {{term}}",
    )
    grammar.add(
        "pool",
        lambda a, b, c: a | b | c,
        "[the] {a:colour} squares , [the] {b:colour} squares [,] and [the] {c:colour} squares",
    )
    grammar.add(
        "clause",
        lambda first, second, steps: added(first, second).fits(steps.how_many),
        "{first:target} and {second:target} add up to {steps}",
    )
    grammar.add("nearer", lambda is_more: is_more, "{is_more:so_many_times} as far [away]")
    for bound, comparison in (
        ("at least", Comparison("less", False)),
        ("at most", Comparison("more", False)),
        ("more than", Comparison("more")),
        ("less than", Comparison("less")),
    ):
        grammar.add(
            "so_many_times",
            lambda factor, comparison=comparison: replace(comparison, factors=factor),
            f"{bound} {{factor}}",
        )
    grammar.add(
        "clause",
        lambda more, first, second: first.against(more, second),
        "i (reach|get to) {first:any_near} in {more} steps (than|as) [to] {second:any_near}",
    )
    grammar.add(
        "clause",
        lambda allowance, denied: ~denied.within(allowance) if denied.quantity == m.SOME else None,
        "{allowance} is not enough [for me] to (reach|get [me] to|take me to) {denied}",
    )
    grammar.add(
        "clause",
        lambda number, destination, fewer: destination.fits(exactly(number)) if fewer == number - 1 else None,
        "{number} steps [can] (get|take|bring) me to {destination} [,] but {fewer:number} (do|can) not",
    )
    grammar.add(
        "clause",
        lambda one_of, low, high: (
            all_of(count(one_of & m.Steps(at, at)) for at in range(low, high + 1))
            if low < high < 26
            else None
        ),
        f"{THERE_IS} {{one_of}} at (every|each) distance from {{low:number}} to {{high:number}} [steps]",
    )
    grammar.add(
        "clause",
        lambda nearer, corner: all_of(
            nearer.of(_to_corner(corner), _to_corner(other)) for other in CORNERS if {*other} != {*corner}
        ),
        "i am {nearer} (to|from) {corner:a_corner} (than|as) (to|from) (any|every) other corner",
    )
    _add_leaders(grammar)


def _to_corner(sides: tuple[str, str]) -> m.Number:
    return m.Sum(tuple(m.Gap(m.ME, side) for side in sides), (1, 1))


def _add_leaders(grammar: Grammar) -> None:
    """The colours that no other outnumbers in a place, counted."""

    def leaders(place: m.Squares) -> m.Number:
        own = m.Size(m.Overlap((m.Hued(), place)))
        rivals = m.Such("t", m.Compare(m.Size(place & m.From("t", ALIKE)), "more", own))
        return m.Hues(hued_in(place) & count(place & rivals, m.NONE))

    title = "for [being] [the] (most common|commonest) [colour] {place}"
    grammar.add(
        "clause",
        lambda bounded, place: m.Fits(leaders(place), bounded),
        f"{{bounded}} colours (tie|is tied) {title}",
    )
    grammar.add(
        "clause",
        lambda place: m.Fits(leaders(place), m.Quantity(least=2)),
        f"(there|it) is a (tie|dead heat|draw) {title}",
    )
    grammar.add(
        "clause",
        lambda place: m.Fits(leaders(place), exactly(1)),
        f"there is a (clear|outright|single) winner {title}",
    )
    grammar.add(
        "clause",
        lambda hue, place: unbeaten(hue, "more", place),
        "({place} , no [other] colour (beats|outnumbers) {hue} [for numbers]|no [other] colour (beats|"
        "outnumbers) {hue} [for numbers] {place})",
    )
