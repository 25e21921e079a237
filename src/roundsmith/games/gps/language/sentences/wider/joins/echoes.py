"""Second clauses in which "one", "some" or "none" stands for the squares of the first."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    HERE,
    all_of,
    both_or_neither,
    converse,
    count,
    implies,
    just_one,
)
from roundsmith.games.gps.language.sentences.phrases import Noun
from roundsmith.games.gps.language.sentences.shapes import is_anchored
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import HAS, itself
from roundsmith.language.grammar import Grammar

# What a clause says of whichever kind of square is meant.
Echo: TypeAlias = Callable[[m.Squares], m.Statement]


def add_echoes(grammar: Grammar) -> None:
    grammar.add(
        "my_reach",
        lambda relation: relation if relation == converse(relation) else None,
        "am [standing] {relation}",
        "{relation:link}",
    )
    grammar.means("my_reach", HERE, "(am [standing]|stand) on")
    grammar.add(
        "not_my_reach",
        lambda relation: relation if relation == converse(relation) else None,
        "am not [standing] {relation}",
        "do not {relation:link}",
    )
    grammar.means("not_my_reach", HERE, "(am not [standing]|do not stand) on")
    grammar.add("any_amount", itself, "{it:amount}")
    grammar.add("any_amount", lambda things: Noun("some", things), "(any|some) {things}")
    grammar.add(
        "spoken_of",
        _spoken_of,
        f"{THERE_IS} {{amount:any_amount}} {{place}}",
        f"{{place:holder}} {HAS} {{amount:any_amount}} [in it]",
        "i {place:my_reach} {amount:any_amount}",
    )
    grammar.add(
        "spoken_of",
        partial(_spoken_of, holds=False),
        "i {place:not_my_reach} {amount:denied}",
        f"{{place:holder}} do not {HAS} {{amount:denied}}",
    )
    grammar.means("pronoun", m.SOME, "one|some|any|at least one")
    grammar.means("pronoun", m.NONE, "none")
    too = "[too|as well|either]"
    grammar.add(
        "echo",
        lambda pronoun, place: lambda kind: count(kind & place, pronoun),
        f"{THERE_IS} [also] {{pronoun}} {{place}} {too}",
        f"{{place:holder}} [also] {HAS} {{pronoun}} [in it] {too}",
        f"i {{place:my_reach}} {{pronoun}} {too}",
    )
    grammar.add(
        "echo",
        lambda place: lambda kind: count(kind & place, m.NONE),
        f"(there is not (one|any) {{place}}|{{place:holder}} do not {HAS} (one|any)|i "
        f"{{place:not_my_reach}} (one|any)) {too}",
    )
    for join, wording in (
        (
            lambda first, second: first & second,
            "{spoken_of} ([,] (and|but|yet|though|although|while)|;) {echo}",
        ),
        (
            lambda first, second: first | second,
            "[either] {spoken_of} [,] (or [else]|unless) {echo} [[,] or both]",
        ),
        (just_one, "[either] {spoken_of} [,] or {echo} [,] but not both"),
        (implies, "(if|whenever) {spoken_of} [,] [then] {echo}"),
        (implies, "{spoken_of} [,] only if {echo}"),
        (both_or_neither, "{spoken_of} [,] (if [,] and only if [,]|exactly when|iff) {echo}"),
    ):
        grammar.add(
            "whole", lambda spoken_of, echo, join=join: join(spoken_of[0], echo(spoken_of[1])), wording
        )
    grammar.add("placed_echo", lambda pronoun, place: ((pronoun, place),), "{pronoun} {place:area}")
    grammar.add("placed_echo", lambda place: ((m.NONE, place),), "(never|not|nowhere) {place:area}")
    grammar.add(
        "placed_echoes",
        lambda placed_echo, rest=(): placed_echo + rest,
        "{placed_echo} [(, [and|but]|and|but) {rest:placed_echoes}]",
    )
    grammar.add("echoes", _in_each, f"[{THERE_IS}|it is] {{places:placed_echoes}}")
    grammar.add("echoes", itself, "{it:echo}")
    grammar.add("whole", lambda colour, echoes: echoes(colour), "{colour} [squares] ? {echoes}")


def _spoken_of(amount: Noun, place: m.Squares, holds: bool = True) -> tuple[m.Statement, m.Squares] | None:
    """After a number, "one" may be a number too."""
    if (
        amount.quantity not in (m.SOME, m.NONE)
        or not isinstance(amount.squares, m.Coloured)
        or is_anchored(place)
    ):
        return None
    if amount.is_other or amount.kind != "some":
        return None
    said = amount.within(place)
    return said if holds else ~said, amount.squares


def _in_each(places: tuple[tuple[m.Quantity, m.Squares], ...]) -> Echo:
    return lambda kind: all_of(count(kind & place, quantity) for quantity, place in places)
