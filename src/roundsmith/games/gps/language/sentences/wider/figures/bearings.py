"""Clauses that compare how far two squares lie in one direction."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import count
from roundsmith.games.gps.language.sentences.phrases import (
    MYSELF,
    Noun,
    further,
)
from roundsmith.games.gps.language.sentences.wider.words import (
    IS,
    THAT,
)
from roundsmith.language.grammar import Doubt, Grammar


def add_place_comparisons(grammar: Grammar) -> None:
    def placed(subject: Noun, placed: tuple[m.Relation, str], other: Noun) -> m.Statement | None:
        relation, direction = placed
        if relation == "equal":
            return None
        other = Noun("every", other.squares, is_other=other.is_other)
        if subject == MYSELF:
            return other.within(further(m.CONVERSE[relation], direction, MYSELF))
        subject = subject.narrowed(m.Toward(direction)) if subject.kind == "every" else subject
        return subject.within(further(relation, direction, other))

    grammar.add(
        "clause",
        placed,
        f"({{subject:pick}} {IS}|there is {{subject:indefinite}} [{THAT} is]) {{placed}} "
        f"{{other:any_at_all}} [is]",
    )
    grammar.add(
        "clause",
        lambda subject, placed, other: subject.within(further(placed[0], placed[1], other)),
        f"there is {{subject:indefinite}} [{THAT} is] {{placed}} {{other:pick}} [is|am]",
    )
    grammar.add(
        "clause",
        lambda quantity, head, placed, predicate: (
            count(head & m.Toward(placed[1]) & predicate, quantity) if placed[0] == "more" else None
        ),
        "{quantity} {head} {placed} (me|mine|my square) {predicate:plain_predicate}",
    )
    grammar.add(
        "clause",
        lambda subject, placed: subject.within(further(placed[0], placed[1], MYSELF)),
        f"{{subject:noun}} {IS} {{placed}} i am",
    )
    grammar.add(
        "clause",
        lambda placed, other: other.within(further(m.CONVERSE[placed[0]], placed[1], MYSELF)),
        "i am {placed} {other:noun} [is]",
    )
    grammar.add(
        "clause",
        lambda first, second, way: first.within(further("equal", way[0], second)) if len(way) == 1 else None,
        f"({{first:pick}} and {{second:pick}} {IS}|there is {{first:indefinite}} and {{second:indefinite}} "
        f"[{THAT} is|at]) (equally [far]|[exactly] the same (distance|number of (rows|columns))) {{way}}",
    )
    grammar.add(
        "clause",
        lambda **_: Doubt(
            "may mean just as far, or at least as far", advice='Type "equally far" or "more" in its place.'
        ),
        "(no {kind} is|there is no {kind} [that is]) as far {way} as (me|i am|mine)",
    )
