"""Whole noun phrases: pronouns, owners, and lists with "and" or "or"."""

from dataclasses import replace
from functools import partial

from roundsmith.games.river.language.claims import Range
from roundsmith.games.river.language.sentences.prose.phrases.determiners import counted, determined
from roundsmith.games.river.language.sentences.prose.phrases.sorts import OF_THEM, THOSE, pooled
from roundsmith.games.river.language.sentences.prose.phrases.words import SELF, pronoun
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Noun,
    denied,
    exactly,
    is_a_pair,
    is_numbered,
    is_single,
)
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F


def add_phrases(grammar: Grammar) -> None:
    _add_pronouns(grammar)
    _add_bare_determiners(grammar)
    _add_lists(grammar)


def _add_pronouns(grammar: Grammar) -> None:
    add = grammar.add
    for word, spellings in (
        ("it", "[any of] it"),
        ("he", "he"),
        ("she", "she"),
        ("him", "him"),
        ("her", "her"),
        ("they", "they|them|those"),
        ("both", f"both [{OF_THEM}]|they both|[those] pair [of them]|those (two|2) [of them]"),
        ("all", "[they] all [of them]|lot of them"),
        ("other", "other [one]"),
    ):
        add("one", partial(pronoun, word), f"({spellings}) {{at}}")
    add(
        "one",
        lambda number, at: replace(pronoun("all", at), size=number),
        "(all|those) {number} [of them] {at}",
    )
    for word, spellings in (("it", "its"), ("him", "his"), ("her", "(her|hers)"), ("they", "their")):
        add("owner", partial(pronoun, word), f"{spellings} [own] {{at}}")
    add("owner", lambda noun: None if noun.kind in ("pronoun", "player") else noun, "{noun:one} 's [own]")
    add("self", lambda at: pronoun("self", at), f"{SELF} {{at}}")


def _add_bare_determiners(grammar: Grammar) -> None:
    """With no noun of their own, these lean on a sort that was named earlier."""
    add = grammar.add
    add("one", lambda at: determined("some", THOSE, at), "(either [one]|any [one]|one|another) {at}")
    add("one", lambda at: denied(determined("some", THOSE, at)), "(none|neither [one]) {at}")
    add("one", lambda range, at: counted(range, replace(THOSE, word="bare number"), at), "{range} {at}")
    add(
        "one",
        lambda number, at: determined("some", THOSE, at, size=number) if number > 1 else None,
        "{number} {at}",
    )


def _add_lists(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "or",
        _one_or_other,
        "{one} [,] (or|/|and / or|nor) {last:one}",
    )
    add("or", lambda one, rest: (one, *rest), "{one} (,|/|or|nor) {rest:or}")
    add("choice", lambda one: one, "{one}")
    add("choice", _either, "[either] {parts:or} [[,] or both|OPEN (or both|either will do) CLOSE]")
    add("choice", lambda one, last: _either((one, last)), "{one} , {last:one} [,] or both")
    add(
        "choice",
        lambda number, sort, at, other, last, end: Noun(
            "or", end, parts=(counted(Range(number + 1), sort, at), counted(Range(other + 1), last, end))
        ),
        "more than {number} {sort:kind} {at} or {other:number} {last:kind} {end:at}",
    )
    add("and", _pair, "{one} [,] (and|+|plus) {last:choice}")
    add("and", lambda one, rest: (one, *rest), "{one} (and|+|plus) {rest:ands}")
    add(
        "and",
        lambda one, rest: (one, *rest) if all(map(is_single, rest)) else None,
        "{one} (and|+|plus) both {rest:ands}",
    )
    add("and", _before_a_comma, "{one} , {rest:and}")
    add("ands", lambda one, last: (one, last), "{one} [,] (and|+|plus) {last:choice}")
    add("ands", lambda one, rest: (one, *rest), "{one} (and|+|plus) {rest:ands}")
    add("ands", lambda one, last: (one, last) if last.kind == "none" else None, "{one} [,] but {last:noun}")
    add(
        "noun",
        _just_one,
        "([either] {parts:or} [,] but not both|[either] {parts:or} OPEN [but] not both CLOSE)",
    )
    add(
        "noun",
        _one_without_the_other,
        "{one:thing} without {other:thing} [,] or {then:thing} without {last:thing}",
        "{one:thing} without {other:thing} [,] or (vice versa|other way (round|around))",
    )
    add("noun", lambda choice: choice, "{choice}")
    add("noun", _both, "{parts:and}")
    add("noun", _both_of, "both {parts:and}")
    add("and", lambda one, last: (one, last) if last.kind == "none" else None, "{one} [,] but {last:noun}")
    add("noun", lambda parts: denied(_either(parts)), "(neither|no) {parts:or}")
    add("run_on", lambda thing, rest=(): (thing, *rest), "{thing} [[,] {rest:run_on}]")
    add("run_on", lambda thing, other, last: (thing, other, last), "{thing} {other:thing} and {last:thing}")
    add("listed_loosely", lambda parts: _both(parts) if len(parts) > 1 else None, "{parts:run_on}")
    add(
        "noun",
        lambda number, parts: _both(parts) if number == len(parts) and all(map(is_single, parts)) else None,
        "those {number} (heaviest|lightest|heavyweights|heavies|(heavy|big|small) ones)"
        " (, {parts:and} ,|OPEN {parts:and} CLOSE)",
    )


def _either(parts: tuple[Noun, ...]) -> Noun:
    """A choice of single objects is any one of them."""
    spares_by_name = any("but" in trait and trait["but"].kind == "named" for trait in parts[0].traits)
    if spares_by_name:
        # In "anything but the goat or the cat", both are more likely spared.
        return Noun("or", parts[-1].at, parts=parts, traits=(F(loose=(1,)),))
    is_denied_as_a_whole = parts[0].kind == "none" and all(part.kind != "none" for part in parts[1:])
    if is_denied_as_a_whole and _is_anything(parts[0].parts[0]):
        return parts[0]  # "Nobody, animal or vegetable"
    if is_denied_as_a_whole:
        return denied(_either((*parts[0].parts, *parts[1:])))
    if all(part.kind == "named" and not part.name for part in parts):
        return determined("some", pooled(parts), parts[-1].at, word="or")
    if parts[0].word == "at least" and parts[-1].word == "number":
        # In "more than two pets or one crop", "more than" is more likely for both.
        return Noun("or", parts[-1].at, parts=parts, traits=(F(loose=(1,)),))
    if _are_numbers(parts):
        parts = tuple(
            exactly(replace(part, word="number")) for part in parts
        )  # "One pet or three" is not two.
    return Noun("or", parts[-1].at, parts=parts)


def _is_anything(noun: Noun) -> bool:
    return (
        noun.members is None
        and noun.name == "objects"
        and not (noun.is_other or noun.traits or noun.is_aboard)
    )


def _are_numbers(parts: tuple[Noun, ...]) -> bool:
    """Whether they are different numbers of one sort."""
    are_counts = all(part.word == "number" or (part.is_of_those and part.kind == "some") for part in parts)
    sorts = {part.members for part in parts if not part.is_of_those}
    return are_counts and len(sorts) < 2 and len({part.size for part in parts}) > 1


def _one_or_other(one: Noun, last: Noun) -> tuple[Noun, ...] | None:
    is_one_phrase = (one, last) == (PLAYER, denied(PLAYER)) or (
        one.is_of_those and last.kind == "named" and bool(last.name)
    )
    if is_numbered(one) and last.kind == "bare" and last.members is None:
        return None  # In "exactly one passenger or item", the number is for both.
    return None if is_one_phrase else (one, last)  # "You or no you", "one or both pets"


def _pair(one: Noun, last: Noun) -> tuple[Noun, ...] | None:
    """In "opposite the player, and one falls in", the "one" starts a clause."""
    is_half_of_both = one.kind == "named" and bool(one.name) and one.word != "each" and last.kind == "bare"
    starts_a_clause = last.is_of_those and is_single(last) and not one.is_of_those
    return None if starts_a_clause or is_half_of_both else (one, last)  # "Both pets and crops"


def _before_a_comma(one: Noun, rest: tuple[Noun, ...]) -> tuple[Noun, ...] | None:
    """In "those two, the dog and the cat", the rest says who they are."""
    return None if one.word in ("both", "they", "all") else (one, *rest)


def _just_one(parts: tuple[Noun, ...]) -> Noun | None:
    return counted(Range(1, 1, is_only=True), pooled(parts), parts[-1].at) if is_a_pair(parts) else None


def _one_without_the_other(
    one: Noun, other: Noun, then: Noun | None = None, last: Noun | None = None
) -> Noun | None:
    is_reversed = not (then and last) or (then.members, last.members) == (other.members, one.members)
    return _just_one((one, replace(other, at=(last or other).at))) if is_reversed else None


def _both(parts: tuple[Noun, ...]) -> Noun:
    first = parts[0].range
    if first and first.least == first.most and not first.is_only and parts[0].word != "number":
        parts = tuple(map(exactly, parts))  # "Exactly one pet and one crop"
    return Noun("and", parts[-1].at, parts=parts)


def _both_of(parts: tuple[Noun, ...]) -> Noun | None:
    """In "both vegetables and the goat", the "both" is of the vegetables."""
    is_of_the_first = parts[0].kind in ("bare", "the") and parts[-1].kind != "bare"
    return None if is_of_the_first else replace(_both(parts), word="both of")
