"""Joining clauses with "and" and "or", and the words that limit a rule: "if", "unless", "while", "once"."""

from dataclasses import replace

from roundsmith.games.river.language.sentences.plain.meaning.joining import (
    bracketed,
    coordinated,
    joined_by_and,
    joined_by_or,
    looser,
)
from roundsmith.games.river.language.sentences.plain.meaning.limits import Limit, same_place
from roundsmith.games.river.language.sentences.plain.meaning.said import Said
from roundsmith.games.river.language.sentences.plain.meaning.settings import either_setting, setting
from roundsmith.games.river.language.sentences.plain.meaning.statements import statement
from roundsmith.language.grammar import Doubt, Doubtful, Grammar
from roundsmith.language.lexicon import Features as F

_LIMITING = {
    "if": "if|when|whenever|(any|every|each) time [that]|anytime|as soon as|moment [that]|in case"
    "|(assuming|supposing) [that]|given that",
    "provided": "only (if|when|while)|(provided|providing) [that]|(as|so) long as|on condition that",
    "unless": "unless|except [for] (if|when|while|where)|[though] (not|never) (if|when|while)",
    "while": "while|whilst",
    "once": "once|after|only (after|once)",
    "right after": "(right|straight|immediately|directly|just) after",
    "until": "until|till",
}
_MIXED = Doubt('mixes "and" with "or"', advice="Put brackets round the conditions that belong together.")


def add_joins(grammar: Grammar) -> None:
    add = grammar.add
    add("part", lambda clause: clause, "{clause}")
    add("part", bracketed, "OPEN {conditions} [{trail}] CLOSE")
    add("part", coordinated, "[{front}] {subject} {predicate} [,] {joiner} {other:predicate} {cast}")
    for word, joiner in (("and|but", "and"), ("or", "or"), ("[and] then", "then")):
        grammar.means("joiner", joiner, word)
    add("conjunct", lambda part: part, "{part}", "{part:and}")
    add("disjunct", lambda part: part, "{part}", "{part:or}")
    add("and", joined_by_and, "{first:part} [,] and {rest:conjunct}")
    add("and", lambda first, rest: looser(joined_by_and(first, rest)), "{first:part} [,] but {rest:conjunct}")
    add("and", same_place, "{base:part} [,] and [,] in same place [,] {said:conjunct}")
    add("or", joined_by_or, "[either] {first:part} [,] or {rest:disjunct}")
    add("conditions", lambda part: part, "{part}", "{part:and}", "{part:or}")
    add("conditions", lambda **_: _MIXED, "{part} [,] (and {rest:or}|or {rest:and})")

    for kind, words in _LIMITING.items():
        grammar.means("limiting", kind, words)
    add("limit", Limit, "{kind:limiting} {said:conditions}")
    add("limit", lambda kind, said: Limit(kind, looser(said)), "{kind:limiting} {said:elided}")
    add("limit", lambda said: Limit("if", said), "{said:nth_time}", "{said:on_a_bank}")
    add(
        "limit",
        lambda kind, first, rest: (said := joined_by_or(first, rest)) and _limit(kind, said),
        "{kind:limiting} {first:conditions} [,] or (if|when|whenever) {rest:conditions}",
    )
    add("limit", lambda frame, cast: _limit("if", statement(frame, cast)), "should {frame} {cast}")
    add("limit", lambda trip_said: Limit("once", trip_said), "after {trip_said}")
    add(
        "limit",
        lambda kind, crowd, cast: _limit(kind, statement(F(subject=crowd, be=True, there=True), cast)),
        "{kind:limiting} {crowd} do (too|as well) {cast}",
    )
    add("settings", setting, "{modifiers}")
    add("settings", either_setting, "{modifiers} [,] or {settings}")
    add("limit", lambda settings: settings, "{settings}")
    add(
        "limit",
        lambda settings: replace(settings, kind="unless"),
        "(except [for]|[but|though] (not|never)|apart from|other than|save|excluding) {settings}",
    )
    add("limit", setting, "only {modifiers}")
    add(
        "limits",
        lambda limit, limits=(): (limit, *limits),
        "{limit} [[,] [but|and] {limits}]",
        "OPEN [but] {limit} CLOSE [[,] {limits}]",
    )
    add("trail", lambda limits: limits, "[,|-|–|—|;] [but] {limits}")


def _limit(kind: str, said: Said | Doubt | Doubtful | None) -> object:
    if isinstance(said, Doubtful):
        return Doubtful(Limit(kind, said.meaning), said.doubts)
    return Limit(kind, said) if isinstance(said, Said) else said
