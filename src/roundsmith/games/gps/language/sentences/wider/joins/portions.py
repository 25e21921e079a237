"""Two things that are said of parts of one group, as in "two are red, and the rest are blue"."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import count
from roundsmith.games.gps.language.sentences.phrases import Noun
from roundsmith.games.gps.language.sentences.shapes import (
    is_anchored,
)
from roundsmith.games.gps.language.sentences.wider.joins.pronouns import AND
from roundsmith.language.grammar import Grammar


def add_portions(grammar: Grammar) -> None:
    portion = (
        "({share} {group}|(of|among|out of) {group} [,] {share:so_many_of}) "
        f"{{predicate:plain_predicate}} ({AND}|,)"
    )
    grammar.add("clause", _two_portions, f"{portion} {{other:anaphor}} [of them] {{second:plain_predicate}}")
    grammar.add(
        "clause",
        _the_rest,
        f"{portion} [all] (the (rest|others)|the other {{number}}) {{second:plain_predicate}}",
    )
    grammar.add(
        "clause",
        lambda group, predicate: count(group & predicate) & count(group & ~predicate),
        "some [,] but not all [,] of {group} {predicate:plain_predicate}",
        "some of {group} {predicate:plain_predicate} [,] but not all [of them]",
    )
    grammar.add(
        "clause",
        lambda number, group, predicate: count(group & predicate, idioms.exactly(number)),
        f"({{number}}|{{number:just_one}}) of {{group}} {{predicate:plain_predicate}} {AND} the "
        "(rest|others) (is|do) not",
    )


def _two_portions(
    share: m.Quantity, group: m.Squares, predicate: m.Squares, other: m.Quantity | int, second: m.Squares
) -> m.Statement | None:
    if is_anchored(predicate) or (isinstance(other, int) and share.least != share.most):
        return None
    quantity = idioms.exactly(other) if isinstance(other, int) else other
    return count(group & predicate, share) & count(group & second, quantity)


def _the_rest(
    share: m.Quantity, group: m.Squares, predicate: m.Squares, second: m.Squares, number: int | None = None
) -> m.Statement | None:
    rest = (
        Noun("every", group & ~predicate)
        if number is None
        else Noun("the", group & ~predicate, idioms.exactly(number))
    )
    return count(group & predicate, share) & rest.within(second) if share.least == share.most else None
