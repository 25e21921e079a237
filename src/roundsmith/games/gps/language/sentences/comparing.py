"""Wordings of statements that compare counts, places or distances."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    ADJACENT,
    HERE,
    MY_COLUMN,
    MY_ROW,
    count,
    every,
)
from roundsmith.games.gps.language.sentences.counting import IS, THERE_IS
from roundsmith.games.gps.language.sentences.phrases import (
    MYSELF,
    Comparison,
    Noun,
    distance_to,
    further,
    the,
)
from roundsmith.games.gps.language.sentences.regions import ME, STEP
from roundsmith.language.grammar import Doubt, Doubtful, Grammar

_THAN = "(than|as) [there is|i (have|do)]"
_NEAREST = "(the|my) (nearest|closest)"


def add_count_comparisons(grammar: Grammar) -> None:
    for comparison, before_noun, after_is in (
        (Comparison("more"), "[strictly] more", "(greater|more|higher|larger|bigger) than"),
        (Comparison("less"), "[strictly] (fewer|less)", "(less|fewer|lower|smaller) than"),
        (
            Comparison("equal"),
            "[exactly|just] (as many|(the same|a equal) (number|amount) of)",
            "equal to|the same as",
        ),
        (Comparison("less", False), "at least as many|no (fewer|less)", "at least|greater than or equal to"),
        (Comparison("more", False), "at most as many|(no|not) more", "at most|less than or equal to"),
        (Comparison("equal", False), "(a different|not the same) number of", "different from|not equal to"),
    ):
        grammar.means("more", comparison, before_noun)
        grammar.means("is_more", comparison, f"is ({after_is})")
    grammar.means("is_more", Comparison("equal"), "equals|matches")
    grammar.means("outnumber", Comparison("more"), "outnumber|outnumbers")
    grammar.means(
        "same_number",
        Comparison("equal"),
        "the same (number|amount) of|a equal (number|amount) of|equal numbers of|equally many",
    )
    grammar.add(
        "clause",
        _compare_counts,
        f"{THERE_IS} {{more}} {{things}} {_THAN} {{others:things}} {{region}}",
        f"{THERE_IS} {{more}} {{things}} {{region}} {_THAN} ({{others:things}} [{{there:region}}]|"
        f"{{there:region}})",
        f"{{region}} [,] {THERE_IS} {{more}} {{things}} {_THAN} {{others:things}}",
        f"{{region:line}} (have|contains|holds) {{more}} {{things}} {_THAN} ({{others:things}}|"
        f"{{there:line}} [do|have])",
        f"{{more}} {{things}} {IS} {{region}} {_THAN} ({{others:things}}|{{there:region}})",
        f"{THERE_IS} {{more:same_number}} {{things}} and {{others:things}} {{region}}",
        f"{{region}} [,] {THERE_IS} {{more:same_number}} {{things}} and {{others:things}}",
        "{region:line} (have|contains|holds) {more:same_number} {things} and {others:things}",
        "the number of {things} {region} {more:is_more} the number ({there:region}|of {others:things} "
        "[{there:region}])",
        "the number of {things} {more:is_more} the number of {others:things} {region}",
        "{region} [,] the number of {things} {more:is_more} the number of {others:things}",
        "[the] {things} {more:outnumber} [the] {others:things} {region}",
        "[the] {things} {region} {more:outnumber} ([the] {others:things} [{there:region}]|(those|the ones) "
        "{there:region})",
        "{region} [,] [the] {things} {more:outnumber} [the] {others:things}",
    )
    grammar.add(
        "clause",
        lambda more, things, others: _compare_counts(more, things, ADJACENT, others),
        f"i have {{more}} {{things:colours}} [neighbours] {_THAN} {{others:colours}} (neighbours|ones)",
        f"i am (next to|adjacent to) {{more}} {{things}} {_THAN} {{others:things}}",
    )


def _compare_counts(
    more: Comparison,
    things: m.Squares,
    region: m.Squares,
    others: m.Squares | None = None,
    there: m.Squares | None = None,
) -> m.Statement | Doubtful:
    statement = more.of(m.Size(things & region), m.Size((others or things) & (there or region)))
    if there and ~HERE in m.overlapping(there) and region in (MY_ROW, MY_COLUMN):
        advice = 'If it is meant of both, put "not counting me" after each.'
        return Doubt("leaves my square out of the second count only", advice=advice).despite(statement)
    return statement


def add_place_comparisons(grammar: Grammar) -> None:
    for relation, wording in (
        ("more", "(more|further [away]) {way} than"),
        ("less", "(less [far]|closer [to me]) {way} than"),
        (
            "equal",
            "([exactly|just] as [far]|equally [far]|equal|[the] same [distance|amount]) {way} (as|to|with)",
        ),
    ):
        grammar.add(
            "placed", lambda way, relation=relation: (relation, way[0]) if len(way) == 1 else None, wording
        )
    grammar.add("clause", _compare_places, f"{{subject:pick}} {IS} {{placed}} {{other:pick}} [is]")
    grammar.add(
        "clause",
        lambda colours, placed, other: _compare_places(Noun("some", colours), placed, other),
        "there is (a|at least one) {colours:thing} [that is] {placed} {other:pick} [is]",
    )
    nothing = "((no|none of the) {colours:things} is|there is (no|not a|not any) {colours:things} [that is])"
    grammar.add(
        "clause",
        lambda colours, placed, other: m.Not(_compare_places(Noun("some", colours), placed, other)),
        f"{nothing} {{placed}} {{other:pick}}",
    )
    grammar.add("clause", _not_placed, "{subject:pick} is not {placed} {other:pick}")
    grammar.add(
        "clause",
        _than_any,
        "({subject:pick} is|there is {subject:pick} [that is]) {placed} any {others:things}",
    )
    grammar.add(
        "clause",
        lambda subject, other, way: (
            _compare_places(subject, ("equal", way[0]), other) if len(way) == 1 else None
        ),
        "{subject:pick} and {other:pick} is (equally [far]|the same distance) {way}",
    )


def _compare_places(subject: Noun, placed: tuple[m.Relation, str], other: Noun) -> m.Statement:
    relation, direction = placed
    if subject == MYSELF:
        return other.within(further(m.CONVERSE[relation], direction, MYSELF))
    place = further(relation, direction, other)
    if other == MYSELF:
        return subject.within(place)
    return (
        subject.narrowed(m.Toward(placed[1])).within(place)
        if subject.kind == "every"
        else subject.within(place)
    )


def _not_placed(subject: Noun, placed: tuple[m.Relation, str], other: Noun) -> m.Statement | Doubt:
    if not subject.is_definite:
        return Doubt('leaves it unclear what "not" covers', advice='Start with "It is not true that".')
    return m.Not(_compare_places(subject, placed, other))


def _than_any(subject: Noun, placed: tuple[m.Relation, str], others: m.Squares) -> m.Statement | Doubt:
    if placed[0] == "equal":
        return Doubt('has "any", which may mean some or all', advice='Type "a" or "every" in its place.')
    return _compare_places(subject, placed, Noun("every", others))


def add_distance_comparisons(grammar: Grammar) -> None:
    grammar.add("nearest", lambda colours: distance_to(colours), f"{_NEAREST} {{colours:thing}} [to {ME}]")
    grammar.add("nearest", lambda colours: distance_to(the(colours)), "the [only] {colours} square")
    grammar.add("any_near", lambda nearest: nearest, "{nearest}")
    grammar.add("any_near", lambda colours: distance_to(colours), "a {colours:thing}", "{colours}")
    grammar.add("other_near", lambda any_near: any_near, "{any_near}")
    grammar.add("other_near", lambda colours: distance_to(colours), "(any|every) {colours:thing}")
    for relation, from_me, to_me in (
        (
            "less",
            "(closer|nearer) to {subject:any_near} than [i am] [to] {other:other_near}",
            "(closer|nearer) [to me] than",
        ),
        (
            "more",
            "further [away] from {subject:any_near} than [i am] [from] {other:any_near}",
            "further [away] [from me] than",
        ),
        (
            "equal",
            "[just|exactly] (as|equally) (close|near) to {subject:any_near} (as|and) [i am] [to] "
            "{other:any_near}|"
            "(the same (distance|number of steps)|equally far|[just|exactly] as far|equidistant) [away] "
            "from {subject:any_near} (as|and) [i am] [from] {other:any_near}",
            "([just|exactly] as|equally) (close [to me]|far [away] [from me]) as|the same (distance|number "
            "of steps) [away] [from me] as",
        ),
    ):
        grammar.add(
            "clause",
            lambda subject, other, relation=relation: subject.against(Comparison(relation), other),
            f"i am ({from_me})",
            f"{{subject:nearest}} is ({to_me}) {{other:nearest}} [is]",
        )
    grammar.add(
        "clause",
        lambda nearest, range: nearest.fits(range),
        f"(my|the) distance [from me] (to|from) {{nearest}} is {{range}} [{STEP}]",
    )
    grammar.add(
        "clause",
        lambda subject, other: subject.against(Comparison("equal"), other),
        "{subject:nearest} and {other:nearest} is (the same (distance|number of steps)|equally far) [away] "
        "[from me]",
    )
    grammar.add(
        "clause",
        lambda colours, steps: distance_to(colours).fits(steps.how_many),
        f"{_NEAREST} {{colours:thing}} [to {ME}] is ({{steps:distance}}|{{steps}})",
        f"i am ({{steps}} [away] from|{{steps:reach}} of) {_NEAREST} {{colours:thing}}",
        f"it (takes [me]|is) {{steps}} to [reach|get to] {_NEAREST} {{colours:thing}}",
    )
    grammar.add(
        "clause",
        lambda steps, colours: count(the(colours) & steps),
        "i am {steps} [away] from the [only] {colours} [square]",
    )
    grammar.add(
        "clause",
        lambda steps, colours: every(colours, steps) if steps.most == m.FAR else None,
        "i am {steps} [away] from (any|every|each|all [the]) {colours:things}",
    )
