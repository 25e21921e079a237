"""What is said of a square, and the clauses that say it of a noun phrase or of me."""

from typing import NamedTuple

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    MY_COLUMN,
    MY_ROW,
    count,
)
from roundsmith.games.gps.language.sentences.phrases import (
    MYSELF,
    Noun,
    Nouns,
    further,
    related,
)
from roundsmith.games.gps.language.sentences.regions import MY_SQUARE
from roundsmith.games.gps.language.sentences.shapes import (
    denied,
    is_anchored,
    is_one,
    leads_out_of,
    only_meet_at_me,
)
from roundsmith.games.gps.language.sentences.wider.nouns.determiners import both_of
from roundsmith.games.gps.language.sentences.wider.words import (
    HAS,
    IS,
    itself,
)
from roundsmith.language.grammar import Doubt, Grammar

SEE = "(see|find|spot|count)"
THERE_IS = f"(there (is|exists|exist|lies|lie|sits|sit)|i have [got]|(i|you) [can] {SEE})"

MIXED = Doubt('mixes "and" with "or"', advice="Say it as whole statements, with brackets round two of them.")


class Denial(NamedTuple):
    """A predicate that begins with "not"."""

    of: m.Squares


def add_predicates(grammar: Grammar) -> None:
    grammar.add("predicate", itself, f"{IS} [also|itself] {{it:trait}}", "{it:verb}", "also {it:verb}")
    grammar.add(
        "predicate",
        lambda it: Denial(it),
        f"{IS} not [standing|located] {{it:trait}}",
        "do not {it:verb}",
        "never {it:verb}",
    )
    grammar.add(
        "predicate",
        lambda first, second: denied(first) & denied(second),
        f"{IS} (neither|not) {{first:trait}} [,] nor {{second:trait}}",
    )
    grammar.add(
        "predicate",
        lambda first, second: first | second,
        f"{IS} [either] {{first:trait}} [,] or {{second:trait}}",
    )
    grammar.add(
        "clause",
        lambda definite, plain_predicate: definite.within(plain_predicate),
        "{definite} (exists|is (there|on the (grid|board|map))) [,] and [it] {plain_predicate}",
    )
    grammar.add(
        "clause",
        lambda one_square: count(one_square, m.NONE),
        "{one_square} (do not exist|is off the (grid|board|map))",
    )
    grammar.add(
        "clause",
        lambda place, predicate: count(place & predicate) if is_one(place) else None,
        "there is a square {place} [,] and it {predicate:plain_predicate}",
    )
    grammar.add(
        "clause",
        lambda amount, place, predicate: (
            count(amount.squares & place & predicate)
            if amount.quantity == m.SOME and not amount.is_other
            else None
        ),
        f"{THERE_IS} {{amount}} {{place}} [,] and (it|that square|that one) {{predicate:plain_predicate}}",
    )
    grammar.add(
        "plain_predicate", lambda it: denied(it.of) if isinstance(it, Denial) else it, "{it:predicate}"
    )
    # For a subject of which two things can only be said together.
    grammar.add("joint_predicate", itself, "{it:plain_predicate}", "{it:two_things}")
    grammar.add("two_things", itself, f"{IS} {{it:joint_place}}")
    grammar.add(
        "two_things",
        _both,
        f"{IS} [both] {{first:trait}} [,] (and|but) [also] {{second:trait}}",
        "{first:plain_predicate} [,] (and|but) {second:plain_predicate}",
    )
    grammar.add(
        "two_things",
        lambda first, second: _both(first, second) and first & denied(second),
        f"{IS} {{first:trait}} [,] (and|but) not {{second:trait}}",
    )
    grammar.add(
        "clause",
        _said_of,
        "{subject} [both|all|each] {predicate}",
        "{subject:bare_group} [all|each] {predicate}",
    )
    grammar.add(
        "clause",
        _said_of,
        f"{{subject:nouns}} {IS} (both|all|each) {{predicate:trait}}",
        f"({{subject:bare_group}}|{{subject:definite}}) {IS} (all|each) {{predicate:trait}}",
        f"({{subject:the_two}}|{{subject:definite}}) {IS} both {{predicate:trait}}",
    )
    grammar.add("the_two", both_of, "{squares:open_group}")
    grammar.means("own_square", Noun("one", idioms.HERE), f"{MY_SQUARE}|mine")
    grammar.add("bare_group", lambda group: Noun("every", group), "{group:open_group}")
    grammar.add("clause", lambda subject, two_things: subject.within(two_things), "{subject} {two_things}")
    grammar.add(
        "clause",
        lambda subject, predicate: ~subject.within(predicate),
        "not {subject:universal} {predicate:plain_predicate}",
    )
    grammar.add(
        "clause",
        lambda nouns, predicate: (
            idioms.all_of(noun.within(denied(predicate)) for noun in nouns.nouns)
            if nouns.is_definite
            else None
        ),
        "neither [of] {nouns} {predicate:plain_predicate}",
    )
    grammar.add(
        "clause",
        lambda first, second, predicate: first.within(denied(predicate)) & second.within(denied(predicate)),
        "neither ({first:definite}|{first:own_square}) nor ({second:definite}|{second:own_square}) "
        "{predicate:plain_predicate}",
    )
    grammar.add(
        "clause",
        lambda share, nouns, predicate: (
            m.Fits(m.Truths(tuple(noun.within(predicate) for noun in nouns.nouns)), share)
            if nouns.is_definite
            else None
        ),
        "{share} {nouns} {predicate:plain_predicate}",
    )
    grammar.add(
        "clause",
        lambda subject, predicate, place: (
            subject.narrowed(place).within(predicate) if not subject.is_definite else None
        ),
        "(of|among|out of) [all] {place:group} [,] {subject:noun} {predicate:plain_predicate}",
        "{place} [,] {subject:noun} ({predicate:unrelated}|have {predicate:having})",
    )
    grammar.add(
        "unrelated", lambda it: None if is_anchored(it) or _compares_steps(it) else it, "{it:plain_predicate}"
    )
    # In "In my row, a red square is next to a blue one", both are in my row, if both can be.
    grammar.add(
        "clause",
        lambda place, subject, relation, object: (
            (there := related(relation, object if leads_out_of(place, relation) else object.narrowed(place)))
            and subject.narrowed(place).within(there)
            if not subject.is_definite and not object.is_definite
            else None
        ),
        f"{{place}} [,] {{subject:noun}} ({IS} {{relation}}|{{relation:link}}) {{object:noun}}",
    )
    # With "there is", the second may or may not be, so this is a rival reading.
    grammar.add(
        "clause",
        lambda place, amount, relation, object: (
            (there := related(relation, object.narrowed(place))) and amount.within(there & place)
            if place in (MY_ROW, MY_COLUMN) and not object.is_definite and not leads_out_of(place, relation)
            else None
        ),
        f"({{place}} [,] ({THERE_IS}|{IS})|{{place:line}} {HAS}) {{amount}} {{relation}} {{object:noun}}",
    )
    grammar.add(
        "clause",
        lambda group, predicate, range: count(group & predicate, range),
        "(of|among|out of) [all] {group} [,] {range:so_many_of} [of them] {predicate:plain_predicate}",
    )
    grammar.add("so_many_of", itself, "{it:range}", "a {it:parity} number")
    grammar.means("so_many_of", m.NONE, "none|not one")
    grammar.add(
        "clause",
        lambda group, range, placed: count(group & further(placed[0], placed[1], MYSELF), range),
        "(of|among|out of) [all] {group} [,] {range:so_many_of} is {placed} (me|i am|mine)",
    )
    grammar.add(
        "clause",
        lambda **_: Doubt(
            "may mean some of them, or all", advice='Start with "A" or "Every".', gives_way=True
        ),
        "{colours} squares {predicate}",
    )
    grammar.add(
        "clause",
        lambda place, definite: definite.within(place),
        f"{{place}} [,] ({IS}|{THERE_IS}) {{definite}}",
    )
    grammar.add(
        "clause",
        lambda group, subject, placed, other: (
            subject.within(further(placed[0], placed[1], other)) if group == m.Toward(placed[1]) else None
        ),
        "((of|among) {group}|{group:place}) , (there is {subject:indefinite} [that is]|"
        "{subject:indefinite} is) {placed} {other:pick}",
    )
    grammar.add(
        "clause",
        lambda group, first, second, way: (
            first.within(further("equal", way[0], second))
            if len(way) == 1 and group == m.Toward(way[0])
            else None
        ),
        "((of|among) {group}|{group:place}) , {first:pick} and {second:pick} is equally [far] {way}",
    )
    grammar.add(
        "two_things",
        lambda **_: MIXED,
        f"{IS} {{trait}} [,] ((and|but) {{second:trait}} [,] or|or {{second:trait}} [,] (and|but)) "
        f"{{third:place}}",
    )


def _both(first: m.Squares, second: m.Squares) -> m.Squares | None:
    """In "next to red and blue", the blue is not said of the subject."""
    is_a_second_object = is_anchored(first) and isinstance(second, m.Coloured)
    return None if is_a_second_object or only_meet_at_me(first, second) else first & second


def _compares_steps(predicate: m.Squares) -> bool:
    return any(isinstance(term, m.Measure) and term.square == "t" for term in predicate.walk())


def _said_of(subject: Noun | Nouns, predicate: m.Squares | Denial) -> m.Statement | Doubt:
    if not isinstance(predicate, Denial):
        return subject.within(predicate)
    if subject.kind == "every":
        return Doubt('leaves it unclear what "not" covers', advice='Start with "No" or with "Not every".')
    return subject.within(denied(predicate.of))
