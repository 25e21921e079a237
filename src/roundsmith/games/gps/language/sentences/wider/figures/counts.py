"""Clauses that compare two counts."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import HERE, IT, MY_COLUMN, MY_ROW, count
from roundsmith.games.gps.language.sentences.phrases import (
    Comparison,
)
from roundsmith.games.gps.language.sentences.wider.figures import COLOURS, NUMBER_OF, THAN
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import (
    HAS,
    IS,
    OF_GRID,
    itself,
)
from roundsmith.language.grammar import Grammar


def _counts(
    more: Comparison,
    things: m.Squares,
    region: m.Squares,
    others: m.Squares | None = None,
    there: m.Squares | None = None,
) -> m.Statement:
    return more.of(m.Size(things & region), m.Size((others or things) & (there or region)))


def add_count_comparisons(grammar: Grammar) -> None:
    grammar.means("in_front", m.Toward("front"), "(in front|ahead) [of me]")
    grammar.means("bare_way", m.Toward("behind"), "behind")
    grammar.add("holder", itself, "{it:line}", "{it:group}")
    grammar.add(
        "things",
        lambda first, second: first | second,
        "{first:colour} [squares] and {second:colour} [squares] (combined|put together|together)",
    )
    grammar.add(
        "things",
        lambda first, second: first | second,
        "{first:colour} [squares] plus {second:colour} [squares]",
    )
    grammar.add(
        "clause",
        _counts,
        f"{THERE_IS} {{more}} {{things}} {{region:place}} {THAN} ({{others:things}} [{{there:place}}]|"
        f"{{there:place}})",
        f"{THERE_IS} {{more}} {{things}} {{region:in_front}} {THAN} {{there:bare_way}}",
        f"{THERE_IS} {{more}} {{things}} {THAN} {{others:things}} {{region:place}}",
        f"{{region:place}} [,] {THERE_IS} {{more}} {{things}} {THAN} ({{others:things}} [{{there:place}}]|"
        f"{{there:place}})",
        f"{{region:holder}} {HAS} {{more}} {{things}} [in it] (than|as) ([it (have|do)] {{others:things}} "
        f"[in it]|{{there:holder}} [do|have] [{{others:things}}]|there is [{{others:things}}] "
        f"{{there:place}})",
        "{more} of {region:group} is {things:colours} than [is] {others:colours}",
        f"{{more}} {{things}} {IS} {{region:place}} than ([is|lie] {{there:place}}|{{others:things}} [is|"
        f"lie|do] [{{there:place}}])",
        "{region:holder} and {there:holder} (have|contain|hold) {more:same_number} {things}",
        f"{THERE_IS} {{more:same_number}} {{things}} {{region:place}} and {{there:place}}",
        "[the] {things} [squares] {more:outnumber} [the] {others:things} {region:place}",
        "(among|of) {region:group} [,] [the] {things} {more:outnumber} [the] {others:things}",
        "{things:colours} (appear|appears) {more:oftener} {region:place} (than|as) ({others:colours} [do]|"
        "[it do] {there:place})",
        "{things:colours} (appear|appears) {more:oftener} (than|as) {others:colours} [do] {region:place}",
        "{things:colours} is {more:commoner} {region:place} (than|as) ({others:colours} [is]|[it is] "
        "{there:place})",
        f"{NUMBER_OF} {{things}} {{region:place}} {{more:is_more}} (that|the number) {{there:place}}",
    )
    grammar.add(
        "clause",
        lambda more, things: _counts(more, things, MY_ROW, there=MY_COLUMN),
        "my row and column (have|contain|hold) {more:same_number} {things}",
    )
    grammar.add(
        "clause",
        lambda more, things, others: _counts(more, things, idioms.ADJACENT, others),
        "i (touch|border|am (touching|beside)) {more} {things} (than|as) [i (do|touch)] {others:things}",
    )
    grammar.means("same_number", Comparison("equal"), "exactly the same number of")
    grammar.means("same_number", Comparison("equal", False), "(a different number|different numbers) of")
    for comparison, often, common in (
        ("more", "more [often|times]", "more (common|frequent|numerous)"),
        ("less", "(less [often]|fewer times)", "(less (common|frequent|numerous)|rarer|scarcer)"),
        ("equal", "[just|exactly] as (often|many times)", "[just|exactly] as common"),
    ):
        grammar.means("oftener", Comparison(comparison), often)  # type: ignore[arg-type]
        grammar.means("commoner", Comparison(comparison), common)  # type: ignore[arg-type]
    grammar.add(
        "clause",
        lambda more, region, there: more.of(idioms.variety(region), idioms.variety(there)),
        f"{THERE_IS} {{more}} {COLOURS} {{region:place}} {THAN} {{there:place}}",
        f"{{region:holder}} {HAS} {{more}} {COLOURS} (than|as) {{there:holder}} [do|have]",
        f"{{region:holder}} and {{there:holder}} (have|contain|hold) {{more:same_number}} {COLOURS}",
        f"{{more}} {COLOURS} appear {{region:place}} (than|as) {{there:place}}",
    )
    for noun, line, across in (("row", MY_ROW, MY_COLUMN), ("column", MY_COLUMN, MY_ROW)):

        def against_others(
            more: Comparison, things: m.Squares, line: m.Squares = line, across: m.Squares = across
        ) -> m.Statement:
            return idioms.every(
                across & ~HERE, m.Such(IT, more.of(m.Size(things & line), m.Size(things & m.From(IT, line))))
            )

        def no_other(
            more: Comparison, things: m.Squares, line: m.Squares = line, across: m.Squares = across
        ) -> m.Statement:
            # "No other row has as many" rules out more as well.
            more = Comparison("less", False) if more == Comparison("equal") else more
            return count(
                across
                & ~HERE
                & m.Such(IT, more.of(m.Size(things & m.From(IT, line)), m.Size(things & line))),
                m.NONE,
            )

        grammar.add(
            "clause",
            against_others,
            f"my {noun} {HAS} {{more}} {{things}} (than|as) (any|every) other {noun} [do]",
            f"{THERE_IS} {{more}} {{things}} in my {noun} than in (any|every) other [{noun}]",
        )
        grammar.add(
            "clause",
            no_other,
            f"no [other] {noun} {OF_GRID} {HAS} {{more:more_or_as_many}} {{things}} (than|as) (mine|my "
            f"{noun}) [do]",
        )
    grammar.means("more_or_as_many", Comparison("equal"), "as many")
    grammar.means("more_or_as_many", Comparison("more"), "more")
    grammar.means("more_or_as_many", Comparison("less"), "fewer")
    for noun, way in (("row|rows", ("north", "south")), ("column|columns", ("east", "west"))):
        grammar.add(
            "clause",
            lambda more, first, second, way=way: (
                more.of(m.Gap(m.ME, first[0]), m.Gap(m.ME, second[0]))
                if {*first, *second} == {*way} and len(first + second) == 2
                else None
            ),
            f"{THERE_IS} {{more}} ({noun}) {{first:directions}} {THAN} {{second:directions}}",
        )
    grammar.add(
        "clause",
        lambda things, region, lead, others=None, there=None: (
            _counts(Comparison("more", lead=lead), things, region, others, there) if lead.least else None
        ),
        "[the] {things} {region:place} (outnumber|outnumbers) ((those|the ones) {there:place}|[the] "
        "{others:things} [{there:place}]) by {lead:range}",
        "[the] {things} (outnumber|outnumbers) [the] {others:things} ({region:place} by {lead:range}|by "
        "{lead:range} {region:place})",
        "{region:place} [,] [the] {things} (outnumber|outnumbers) [the] {others:things} by {lead:range}",
    )
