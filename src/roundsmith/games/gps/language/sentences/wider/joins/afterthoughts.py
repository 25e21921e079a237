"""Endings that go on about the squares or the colour just named."""

from collections.abc import Callable
from functools import partial

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    ADJACENT,
    all_alike,
    both_or_neither,
    count,
    every,
    exactly,
    implies,
)
from roundsmith.games.gps.language.sentences.phrases import Nouns
from roundsmith.games.gps.language.sentences.shapes import is_one, is_region, only_meet_at_me
from roundsmith.games.gps.language.sentences.wider.colours.matching import matching
from roundsmith.games.gps.language.sentences.wider.joins.headlines import counts_my_colour
from roundsmith.games.gps.language.sentences.wider.words import APPEARS, IS, itself
from roundsmith.games.gps.language.spotting import subject_of_every
from roundsmith.language.grammar import Grammar


def add_afterthoughts(grammar: Grammar) -> None:
    grammar.add(
        "remark",
        lambda bounded: partial(_with_so_many, bounded),
        "[and|but] there is {bounded} (of them|[such] (square|squares) [there])",
    )
    grammar.add(
        "clause",
        lambda everyone: all_alike(everyone),
        "everything {everyone:place} is (one|the same|a single) colour",
    )
    grammar.add(
        "amounts",
        lambda first, second, last: Nouns((first, second, last), True) if last.quantity == m.NONE else None,
        "{first:amount} [,] and {second:amount} [,] but {last:amount}",
    )
    grammar.add(
        "echo", lambda steps: lambda kind: count(kind & steps), "i am {steps:one_step} [away] from (it|one)"
    )
    grammar.means("one_step", ADJACENT, "[just|only|exactly] (one|a) step")
    grammar.add(
        "echo", lambda relation: lambda kind: count(kind & relation), "at least {relation:beside} (it|one)"
    )
    grammar.means("beside", ADJACENT, "next to|beside|touching")
    grammar.add(
        "spoken_of",
        lambda colour, place: (count(colour & place), colour),
        f"{{colour}} ({IS}|{APPEARS}) {{place:my_line}}",
    )
    grammar.add("my_line", lambda place: place if is_region(place) else None, "{place}")
    grammar.add(
        "whole",
        partial(_in_two_places, both_or_neither),
        f"{{colour}} ({IS}|{APPEARS}) {{first:my_line}} [,] (if [,] and only if [,]|exactly when) it ({IS}|"
        f"{APPEARS}) [also] {{second:my_line}} [too]",
    )
    grammar.add(
        "whole",
        partial(_in_two_places, implies),
        f"if {{colour}} ({IS}|{APPEARS}) {{first:my_line}} [,] [then] it [also] ({IS}|{APPEARS}) [also] "
        "{second:my_line} [too|as well]",
    )
    grammar.add(
        "whole",
        lambda stepped_place, predicate: every(stepped_place, predicate),
        "if there is a square {stepped_place:next_place} , [then] it {predicate:plain_predicate}",
        "either there is no square {stepped_place:next_place} [,] or it {predicate:plain_predicate}",
    )
    grammar.add("next_place", itself, "{it:stepped_place}")
    grammar.add("next_place", lambda spot: spot if is_one(spot) else None, "{spot}")
    grammar.add(
        "clause",
        lambda nouns, likeness: matching(nouns, likeness),
        "{nouns} is both (there|on the (grid|board|map)) [,] and [they] {likeness}",
    )
    grammar.add(
        "whole",
        lambda first, also: first | also,
        "i am either {first:stance} [,] or {also} [,] (and|or) (possibly|maybe|perhaps) both",
    )
    grammar.add(
        "clause",
        lambda colours: count(colours & m.Steps(0, 1), m.NONE),
        "neither (i|my square) nor any (neighbour of mine|of my neighbours) (is|am) [on] {colours}",
    )
    grammar.add(
        "clause",
        lambda number, group, predicate: count(group & ~predicate, exactly(number)),
        "all of {group:open_group} [,] (but|except [for]|bar) [exactly] {number} [,] "
        "{predicate:plain_predicate}",
    )
    for test, wording in (
        (counts_my_colour(False), "i (stick|stand) out [like a sore thumb]|i (clash|do not (fit|blend) in)"),
        (counts_my_colour(True), "birds of a feather [flock together]|i fit [right] in|snap"),
    ):
        grammar.means("headline", test, wording)


def _in_two_places(
    join: Callable[[m.Statement, m.Statement], m.Statement],
    colour: m.Squares,
    first: m.Squares,
    second: m.Squares,
) -> m.Statement | None:
    """If one square could be in both, "it" might be that square and not the colour."""
    return join(count(colour & first), count(colour & second)) if only_meet_at_me(first, second) else None


def _with_so_many(quantity: m.Quantity, statement: m.Statement) -> m.Statement | None:
    subject = subject_of_every(statement)
    return statement & count(subject, quantity) if subject and is_region(subject) else None
