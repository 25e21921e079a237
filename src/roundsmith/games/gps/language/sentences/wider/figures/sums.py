"""Sums that are jotted down, with each count named by its squares: "reds ahead + reds behind = 5"."""

from functools import reduce

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.phrases import Comparison, Figure
from roundsmith.games.gps.language.sentences.wider.figures import added, apart
from roundsmith.games.gps.language.sentences.wider.joins.reminders import only_if
from roundsmith.games.gps.language.sentences.wider.landmarks import LINE_ENDS
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import IS, itself
from roundsmith.language.grammar import Grammar


def add_sums(grammar: Grammar) -> None:
    # In "reds plus blues behind me", the place is meant of both, so each count must have its own.
    grammar.add("jotted", lambda it: Figure(m.Size(it)), "[the] {it:placed_plural}")
    grammar.add("placed_plural", lambda plural, place: plural & place, "{plural} {place}")
    grammar.add("jotted", itself, "{it:term}")
    grammar.add("term", itself, "[the] steps to {it:target}")
    grammar.means("sign", 1, "plus|+")
    grammar.means("sign", -1, "minus|-|–")
    grammar.add(
        "addends", lambda sign, jotted, rest=(): ((sign, jotted), *rest), "{sign} {jotted} [{rest:addends}]"
    )
    grammar.add("jotted_sum", _total, "{jotted} {addends}")
    grammar.add("jotted_side", itself, "{it:jotted}", "{it:jotted_sum}")
    grammar.add(
        "clause",
        lambda jotted_sum, signed: jotted_sum.fits(signed),
        "{jotted_sum} (is|=|equals|makes|comes to|adds up to|totals) {signed} [steps]",
    )
    grammar.add(
        "clause",
        lambda first, is_more, second: first.against(is_more, second),
        "{first:jotted_sum} {is_more} {second:jotted_side}",
        "{first:jotted} {is_more} {second:jotted_sum}",
        # With no sum in sight, "match" or "is higher than" need not be about numbers.
        "{first:jotted_side} {is_more:is_more_sign} ({second:jotted_side}|{second:plain_number})",
    )
    grammar.add("plain_number", Figure, "{number}")
    grammar.means(
        "remark",
        only_if(lambda term: isinstance(term, m.Sum)),
        "double counting (allowed|is (allowed|fine))",
    )
    _add_lines_beyond(grammar)
    grammar.means("is_just", Comparison("equal"), "is [exactly]")
    grammar.add(
        "clause",
        _on_average,
        "[the|my] (average|mean) distance [from me] (to|from) {summed} "
        "({is_more}|{is_more:is_just}) {number} [step|steps]",
    )
    grammar.add(
        "clause",
        lambda target, more, term: target.against(more, term),
        "{target} is {more} steps (away [from me]|from me) (than|as) {term:tally}",
        "i am {more} steps [away] from {target} (than|as) [i am] from {term:target}",
    )
    grammar.add(
        "clause",
        lambda more, first, second: first.against(more, second),
        "i can (reach|get to) {first:any_near} in {more} steps (than|as) [i can (reach|get to)] "
        "{second:any_near}",
    )
    grammar.add(
        "clause",
        lambda summed, numerical: m.Fits(idioms.total_steps(summed), numerical),
        "[the] steps to {summed} [,] (added (up|together)|in total) [,] (is|come to|make) {numerical}",
    )
    grammar.add(
        "placed_plural", lambda plural, bare_side: plural & m.Toward(bare_side), "{plural} {bare_side}"
    )
    grammar.add(
        "clause",
        lambda first, sign, second, place: sign.of(m.Size(first & place), m.Size(second & place)),
        "{first:colours} [squares] {sign:is_more_sign} {second:colours} [squares] {place}",
    )
    grammar.add("two_counts", lambda first, second: (first, second), "{first:jotted} and {second:jotted}")
    grammar.add(
        "two_counts",
        lambda plural, two_places: tuple(Figure(m.Size(plural & place)) for place in two_places),
        "the {plural} {two_places}",
    )
    grammar.add(
        "clause",
        lambda two_counts: two_counts[0].against(Comparison("equal"), two_counts[1]),
        "{two_counts} is (equal|the same) in number",
    )
    grammar.add(
        "clause",
        lambda two_counts, range: apart(*two_counts).fits(range),
        "{two_counts} differ [in number] by {range}",
    )
    grammar.add(
        "clause",
        lambda two_counts, numerical: added(*two_counts).fits(numerical),
        "{two_counts} (add up|sum) to {numerical}",
    )
    grammar.add(
        "clause",
        lambda group: idioms.count(group, m.Quantity(most=5)),
        "(i|you) can count {group} on (one hand|the fingers of one hand)",
    )
    grammar.add(
        "clause",
        lambda group: idioms.count(group, idioms.EVEN),
        "{group} can (pair (up|off)|be (paired (up|off)|(split|divided) [evenly] into pairs)) [with none "
        "left over]",
    )
    grammar.add(
        "clause",
        lambda kind, range: apart(
            *(Figure(m.Extreme(kind, "steps", far), (idioms.count(kind),)) for far in (False, True))
        ).fits(range),
        "the nearest and [the] furthest ({kind:plural}|{kind:colours}) differ by {range} (step|steps)",
    )


def _total(jotted: Figure, addends: tuple[tuple[int, Figure], ...]) -> Figure:
    return reduce(lambda so_far, addend: added(so_far, addend[1], addend[0]), addends, jotted)


def _add_lines_beyond(grammar: Grammar) -> None:
    for noun, ends in LINE_ENDS.items():
        grammar.means("ends_named", ends, f"{noun}s")
    grammar.add("term", _beyond, "the number of {ends:ends_named} {way:directions}")
    grammar.add(
        "clause",
        lambda more, ends, way, there, other=None: (
            (first := _beyond(ends, way))
            and (second := _beyond(other or ends, there))
            and first.against(more, second)
        ),
        f"({THERE_IS} {{more}} {{ends:ends_named}}|{{more}} {{ends:ends_named}} {IS}) {{way:directions}} "
        f"(than|as) [{THERE_IS}] [{{other:ends_named}}] {{there:directions}}",
    )


def _beyond(ends: tuple[str, str], way: tuple[str, ...]) -> Figure | None:
    return Figure(m.Gap(m.ME, way[0])) if len(way) == 1 and way[0] in ends else None


def _on_average(summed: m.Squares, is_more: Comparison, number: int) -> m.Statement | None:
    """An average need not be whole, so the total is compared with that many steps for each square."""
    if not is_more.is_plain:
        return None
    return idioms.count(summed) & is_more.of(idioms.total_steps(summed), m.Sum((m.Size(summed),), (number,)))
