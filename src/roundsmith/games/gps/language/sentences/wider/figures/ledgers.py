"""Counts that are pooled, weighed, paired off or asked about."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import EVEN, ODD, count, union, variety
from roundsmith.games.gps.language.sentences.phrases import Comparison, Figure
from roundsmith.games.gps.language.sentences.wider.figures import COLOURS
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.words import HAS, SQUARES, itself
from roundsmith.language.grammar import Grammar


def add_ledgers(grammar: Grammar) -> None:
    grammar.add(
        "pool",
        lambda first, second: first | second,
        "[the] {first:colour} [squares] (and|plus|with) [the] {second:colour} [squares|ones]",
    )
    grammar.add("pool", lambda colour_and: union(colour_and), "{colour_and}")
    total = (
        f"[,] [and] ({WE} (have|get)|there is|it (comes to|makes)|that (makes|is)) [a total of] "
        "{numerical} [squares|of them] [in (all|total)|altogether]"
    )
    those = "[of them|(square|squares) [of (those|these|the) [two|three] colours|of either colour]]"
    grammar.add(
        "clause",
        lambda pool, place, numerical: count(pool & place, numerical),
        f"[if {WE}] (put|add|count|lump|pool|take) ({{pool}} {{place}} (together|up)|(up|together) {{pool}} "
        f"{{place}}) {total}",
        f"(counting|taking|lumping|adding|putting) {{pool}} together , {THERE_IS} {{numerical:range}} "
        f"{those} {{place}}",
        f"between them , {{pool}} (have|cover|take up|account for|fill|hold) {{numerical:range}} {SQUARES} "
        "{place}",
    )
    grammar.add("heap", itself, "{it:open_group}", "{it:placed_plural}")
    grammar.add(
        "pooled_heap", lambda pool, place: pool & place, "{pool} {place} (put together|combined|together)"
    )
    grammar.add(
        "clause",
        lambda heap, outnumber, other: outnumber.of(m.Size(heap), m.Size(other)),
        "{heap:placed_heap} {outnumber} {other:pooled_heap}",
    )
    grammar.add("placed_heap", itself, "[the] {it:placed_plural}")
    grammar.add(
        "clause",
        lambda first, second: m.Compare(m.Size(first), "equal", m.Size(second)),
        "{first:placed_heap} and {second:placed_heap} (balance [out|each other|exactly|perfectly] [on a "
        "[pair of|set of] (scales|scale|seesaw)]|cancel [each other] out|is (evenly matched|in balance|"
        "level|tied))",
        "{first:placed_heap} [exactly] (balance|balances|cancel out) {second:placed_heap}",
    )
    grammar.means(
        "left_over",
        EVEN,
        "[evenly] [,] with (none|nothing|no square|no one) left over",
        "evenly|exactly|perfectly",
    )
    grammar.means("left_over", ODD, "[,] (with|leaving) [exactly|just] one (left over|over|to spare|spare)")
    grammar.add(
        "clause",
        lambda heap, left_over: count(heap, left_over),
        f"{WE} can (pair (off|up) {{heap}}|pair {{heap}} (off|up)|(split|divide|sort) {{heap}} into pairs) "
        "{left_over}",
        "{heap} [can] (pair|be paired) (off|up) {left_over}",
    )
    _add_ratios(grammar)
    _add_questions(grammar)
    grammar.means(
        "remark",
        lambda it: it if isinstance(it, m.Compare) and it.relation == "equal" else None,
        "(even if (that|it|that number) is|[which] (may|might|can) be|possibly|perhaps) (none|zero) [at "
        "all|of (either|each|both)]",
        "even if (both is|they is both) (zero|none)",
        "(none|zero) (of each|and (none|zero)|each) counts [too]",
    )
    grammar.add("counted_term", itself, "{it:term}")
    grammar.add("counted_term", lambda heap: Figure(m.Size(heap)), "{heap}")
    same_number = f"[,] and {WE} get the same (number|answer|total) [both times]"
    grammar.add(
        "clause",
        lambda first, second: first.against(Comparison("equal"), second),
        f"count {{first:counted_term}} [,] (and [then]|then) [count] {{second:counted_term}} {same_number}",
    )
    grammar.add(
        "clause",
        lambda colours, reply, place: count(colours & place, reply),
        "{colours} [squares] ? {reply} {place}",
    )
    grammar.add(
        "clause", lambda heap, left_over: count(heap, left_over), "{heap} (come|comes) in pairs {left_over}"
    )
    grammar.add(
        "clause",
        lambda heap, number: count(heap, m.Quantity(period=number)) if 1 < number < 100 else None,
        f"{WE} can (deal|share|split|divide) [out] {{heap}} (evenly|equally) (between|among) {{number}} "
        "(people|players|friends)",
    )


def _add_ratios(grammar: Grammar) -> None:
    grammar.add("clause", lambda ratio: ratio[0], "{ratio:exact_ratio}")
    # Without "exactly" or a word on leftovers, "one for every" may allow more.
    grammar.add(
        "exact_ratio",
        _ratio,
        f"for (every|each) {{kind:single}} {{first:place}} [,] {THERE_IS} exactly {{number}} "
        "[{other:things}] {second:place}",
    )
    grammar.add(
        "exact_ratio",
        _ratio,
        f"{THERE_IS} (a|{{number}}) {{other:things}} {{second:place}} for (every|each) {{kind:single}} "
        "{first:place} [,] with none left over",
    )
    grammar.add(
        "clause",
        lambda ratio, place: ratio[0] & count(ratio[1] & place),
        "{ratio:exact_ratio} [,] and (i [do] have|there is) (some|at least one) {place}",
    )
    grammar.add(
        "clause",
        lambda plural, first, more, second: (
            count(plural & first) & more.of(m.Size(plural & second), m.Size(plural & first))
        ),
        f"{THERE_IS} some {{plural}} {{first:place}} [,] (and|but) {{more:as_many}} {{second:place}}",
    )
    grammar.add("as_many", lambda more: more if more.relation == "equal" and more.holds else None, "{more}")


def _ratio(
    kind: m.Squares, first: m.Squares, second: m.Squares, number: int = 1, other: m.Squares | None = None
) -> tuple[m.Statement, m.Squares]:
    return Comparison("equal", factors=(1, number)).of(
        m.Size((other or kind) & second), m.Size(kind & first)
    ), kind


def _add_questions(grammar: Grammar) -> None:
    grammar.add(
        "asked",
        lambda things, place: m.Size(things & place),
        "how many {things} [is [there]|lie|do i (have|see)|can i see] {place} ?",
    )
    grammar.add(
        "asked", lambda things, holder: m.Size(things & holder), f"how many {{things}} do {{holder}} {HAS} ?"
    )
    grammar.add("asked", variety, f"how many {COLOURS} [is [there]|appear|can i see] {{squares:place}} ?")
    grammar.add("asked", lambda plural, place: m.Size(plural & place), "{plural} {place} ?")
    grammar.add("reply", itself, "{it:numerical} [of them]")
    grammar.means("reply", m.NONE, "(none|not [a single] one) [at all]")
    grammar.add("reply", lambda number: m.Quantity(most=number), f"{{number}} [{SQUARES}] at [the] most")
    grammar.add("reply", lambda number: m.Quantity(least=number), f"{{number}} [{SQUARES}] at [the] least")
    grammar.add("reply", itself, f"{{it:range}} {SQUARES}")
    grammar.add("clause", lambda asked, reply: m.Fits(asked, reply), "{asked} {reply}")
    grammar.add(
        "clause",
        lambda target, steps: target.fits(steps.how_many),
        "how far [away] is [it to] {target} ? {steps}",
    )
    for reply, holds in (("yes", True), ("no|nope", False)):
        grammar.add(
            "clause",
            lambda question, holds=holds: question if holds else ~question,
            f"{{question}} ? ({reply})",
        )
    grammar.add("question", itself, "am i {it:stance}")
    grammar.add(
        "question",
        lambda denied, place: denied.within(place),
        "(is there|do i (have|see)|can i see) {denied} {place}",
    )
    grammar.add(
        "clause",
        lambda heap, number: count(heap, m.Quantity(most=number)),
        f"{WE} can count {{heap}} on {{number:digits}}",
    )
    grammar.means("digits", 2, "(my|your) [two] thumbs", "the thumbs of one person")
    grammar.means("digits", 5, "(one hand|the fingers of one hand)")
