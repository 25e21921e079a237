"""Squares that are equally far from me."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import HERE, IT, count
from roundsmith.games.gps.language.sentences.phrases import (
    Comparison,
    Figure,
    Noun,
    Nouns,
)
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.shapes import are_across
from roundsmith.games.gps.language.sentences.wider.figures.distances import at_such_distance, steps_to
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import (
    EDGE,
    IS,
    OF_GRID,
    THAT,
)
from roundsmith.language.grammar import Grammar

_OTHER = "t"


def add_ties(grammar: Grammar) -> None:
    equally = (
        f"([exactly] the same (distance|number of steps)|equally (far|close|distant|near)|equidistant) "
        f"[away] [(from|to) {ME}]"
    )
    grammar.add("clause", _equally_far, f"{{nouns}} is [both] {equally}")
    grammar.add(
        "clause",
        lambda first, second: _equally_far(Nouns((first, second), True)),
        f"{THERE_IS} {{first:indefinite}} and {{second:indefinite}} [{THAT} is|at] {equally}",
    )
    twin = m.Such(_OTHER, m.Compare(m.Measure(IT, "steps"), "equal", m.Measure(_OTHER, "steps")))
    for words, quantity in (("no (two|2)", m.NONE), ("[at least] two", m.SOME)):
        grammar.add(
            "clause",
            lambda kind, quantity=quantity: count(
                kind & m.Such(IT, count(kind & m.From(IT, ~HERE) & twin)), quantity
            ),
            f"{words} ({{kind}}|of {{kind:group}}) is {equally}",
        )
    grammar.add(
        "clause",
        lambda kind: count(kind & m.Such(IT, count(kind & ~twin)), m.NONE),
        f"(all [of] {{kind:group}} is|all {{kind}} is|{{kind:group}} is all) {equally}",
    )
    one = "({single}|{single:colours})"
    for words, quantity in (
        ("[there is] a tie for", m.Quantity(least=2)),
        ("[there is] no tie for", idioms.exactly(1)),
    ):
        grammar.add(
            "clause",
            lambda selector, single, quantity=quantity: count(
                m.Foremost(m.Extreme(single, *selector)), quantity
            ),
            f"{words} [the|my] ({{selector:by_steps}} {one}|{one} {{selector:by_steps}}) [(to|from) me]",
        )
    grammar.add(
        "clause",
        lambda quantity, kind, selector: count(m.Foremost(m.Extreme(kind, *selector)), quantity),
        "[there is] {quantity} [different] {kind} [is] (tie|tied) (for|as) [being] [the] "
        "{selector:by_steps} [one] [(to|from) me]",
    )
    grammar.add(
        "clause",
        lambda kind: count(kind & m.Such(IT, count(kind & m.From(IT, ~HERE) & twin))),
        "i am (equally far|equidistant|the same distance) from two [different] {kind:plural}",
    )
    grammar.add(
        "clause",
        lambda kind: count(kind & m.Such(IT, count(kind & ~twin)), m.NONE),
        "i am (equally far|equidistant|the same distance) from (all [of] {kind:group}|(every|each) "
        "{kind:single})",
    )
    grammar.add(
        "clause",
        lambda plural, way: (
            count(
                plural
                & m.Toward(way[0])
                & m.Such(IT, count(plural & m.From(IT, ~HERE & m.Toward(way[0], 0, 0))))
            )
            if len(way) == 1
            else None
        ),
        f"([at least] two {{plural}} {IS}|there is [at least] two {{plural}} [that is|at]) "
        "(equally [far]|the same distance) {way}",
    )
    grammar.add(
        "clause",
        _as_far_another_way,
        "{subject:noun} is [just|exactly] as far {way} as {other:noun} is {there:way}",
    )
    grammar.add(
        "trait",
        as_far_each_way,
        "[just|exactly] as (far|many (rows|columns|steps|squares)) {first:bearing} as [it is] [rows|columns|"
        "steps|squares] {second:bearing}",
    )
    grammar.add("bearing", lambda way: way[0] if len(way) == 1 else None, "{way}")
    grammar.add(
        "clause",
        lambda target, nearer, other: target.against(nearer, other),
        f"{{target}} is {{nearer}} [(to|from) {ME}] (than|as) {{other:nearest_edge}} [is]",
    )
    grammar.means("nearest_edge", Figure(idioms.nearest(idioms.EDGE)), f"the nearest {EDGE} {OF_GRID}")


def _equally_far(nouns: Nouns) -> m.Statement | None:
    if len(nouns.nouns) != 2 or not nouns.needs_all:
        return None
    first, second = nouns.nouns
    if not (isinstance(first, Noun) and isinstance(second, Noun)):
        return None
    if (one := steps_to(first)) and (other := steps_to(second)):
        return one.against(Comparison("equal"), other)
    is_plain = first.kind == second.kind == "some" and first.quantity == second.quantity == m.SOME
    return first.within(at_such_distance(Comparison("equal"), second)) if is_plain else None


def _as_far_another_way(
    subject: Noun, way: tuple[str, ...], other: Noun, there: tuple[str, ...]
) -> m.Statement | None:
    if len(way + there) > 2 or "every" in (subject.kind, other.kind):
        return None
    level = m.Such(_OTHER, m.Compare(m.Measure(IT, way[0]), "equal", m.Measure(_OTHER, there[0])))
    return subject.within(m.Toward(way[0]) & m.Such(IT, other.within(level)))


def as_far_each_way(first: str, second: str) -> m.Squares | None:
    is_level = m.Compare(m.Measure(IT, first), "equal", m.Measure(IT, second))
    return m.Toward(first) & m.Such(IT, is_level) if are_across(first, second) else None
