"""Phrases that compare objects by their own weights, which are known before any crossing."""

from collections.abc import Sequence
from itertools import combinations

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BOAT, Party, Range
from roundsmith.games.river.language.sentences.meaning.roles import ByWeight, Pronoun, Scope
from roundsmith.games.river.language.sentences.wording.lexicon import IN_BOAT, IS
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F


def add_weights(grammar: Grammar) -> None:
    add, subject = grammar.add, f"(it|he|she|him|her|itself|himself|herself) [{IS}|do]"
    for signs, words in (
        ({1}, "heavier than|(that|which) (weighs more than|is heavier than|outweighs)"),
        ({-1}, "lighter than|(that|which) (weighs less than|is lighter than)"),
        (
            {0},
            "(of|with) [exactly] same weight as|as heavy as|(that|which) weighs [exactly] (same|as much) as",
        ),
        ({0, 1}, "at least as heavy as"),
    ):
        grammar.means("relation", frozenset(signs), words)
    add(
        "modifier",
        _with_some,
        f"with ((anything|something) [else]|(a|any|another) {{sort}}) {{relation}} {subject} {{weights}}",
    )
    add(
        "modifier",
        _with_none,
        f"(with nothing|without anything|(with no|without (a|any)) {{sort}}) {{relation}} {subject}"
        " {weights}",
    )
    some = f"((anything|something) [else]|(a|any|another) {{sort}}) {{relation}} {subject} {{weights}}"
    add("nucleus", _beside_it, f"{some} (is {IN_BOAT}|rides|shares boat) with (it|him|her) {{scope}}")
    for signs, word in (({0, 1}, "heaviest"), ({-1, 0}, "lightest")):
        grammar.means("rank", frozenset(signs), f"strictly {word}|(single|outright) {word}")
    for signs, word in (({0, 1}, "heavier"), ({-1, 0}, "lighter")):
        grammar.means(
            "rank", frozenset(signs), f"{word} than (everything else|every other (object|passenger))"
        )
    add(
        "modifier", lambda rank, weights: _with_none(rank, weights), "{rank} [object|one|passenger] {weights}"
    )
    others = (
        "(everything else|every other (object|passenger)|all [of] (others|other (objects"
        f"|passengers))) [there|{IN_BOAT}]"
    )
    add(
        "rivals",
        lambda relation, weights: _with_none(frozenset({-1, 0, 1}) - relation, weights),
        f"{others} is {{relation}} {subject} {{weights}}",
    )

    alike = (
        "((of|with|having|have) [exactly] (same|equal) weight|[that|who] [all|both] (weigh"
        "|weighing) [exactly] same)"
    )
    unlike = (
        "((of|with|having|have) (different|unequal) weights|[that|who] (weigh|weighing) different amounts)"
    )
    riders = f"(passengers [{IN_BOAT}]|objects {IN_BOAT})"
    add(
        "rivalry",
        lambda number, weights: _alike(number, weights),
        f"[any] {{number}} ({riders} {alike}|objects {alike} {IN_BOAT}) {{weights}}",
    )
    add(
        "rivalry",
        lambda number, weights: _exactly(number, _alike(number, weights), weights),
        f"exactly {{number}} {riders} {alike} {{weights}}",
    )
    add(
        "rivalry",
        lambda number, weights: _exactly(number, _unlike(weights), weights) if number == 2 else None,
        f"exactly {{number}} {riders} {unlike} {{weights}}",
    )
    add(
        "carried",
        lambda number, weights: _alike(number, weights),
        f"[any] {{number}} objects {alike} {{weights}}",
    )
    add("nucleus", lambda rivalry: rivalry.but(is_measure=True, verbless=True), "{rivalry}")
    add("object", lambda rivalry: rivalry, "{rivalry}", "{rivalry:carried}")


def _with_some(relation: frozenset[int], weights: tuple[int, ...], sort: Party | None = None) -> F:
    return F(company=(ByWeight(relation, weights, sort.members if sort else frozenset(range(len(weights)))),))


def _beside_it(
    scope: Scope, relation: frozenset[int], weights: tuple[int, ...], sort: Party | None = None
) -> F:
    return _with_some(relation, weights, sort).but(subject=(Pronoun("one", scope),), be=True, spots=BOAT)


def _with_none(relation: frozenset[int], weights: tuple[int, ...], sort: Party | None = None) -> F:
    return F(absent=_with_some(relation, weights, sort)["company"])


def _classes(weights: Sequence[int]) -> list[frozenset[int]]:
    return [
        frozenset(thing for thing, own in enumerate(weights) if own == weight)
        for weight in sorted({*weights})
    ]


def _alike(number: int, weights: Sequence[int]) -> F:
    options = (c.Gathered((Party(members, number, "those"),)) for members in _classes(weights))
    return F(tests=(c.Either(tuple(options)),), spots=BOAT)


def _unlike(weights: Sequence[int]) -> F:
    pairs = combinations((Party(members, 1, "those") for members in _classes(weights)), 2)
    return F(tests=(c.Either(tuple(map(c.Gathered, pairs))),), spots=BOAT)


def _exactly(number: int, frame: F, weights: Sequence[int]) -> F:
    cargo = c.Amount(((1, c.Measure("count", frozenset(range(len(weights))))),), Range(number, number))
    return frame.but(tests=(cargo, *frame["tests"]))
