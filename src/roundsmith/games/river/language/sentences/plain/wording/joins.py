"""Joining clauses with "and" and "or", and the words that limit a rule: "if", "unless", "while"."""

from dataclasses import replace

from roundsmith.games.river.language.sentences.doubts import MIXED
from roundsmith.games.river.language.sentences.plain.meaning.joining import (
    bracketed,
    joined_by_and,
    joined_by_or,
)
from roundsmith.games.river.language.sentences.plain.meaning.limits import Limit, same_place
from roundsmith.games.river.language.sentences.plain.meaning.settings import either_setting, setting
from roundsmith.language.grammar import Grammar

_LIMITING = {
    "if": "if|when|whenever|(any|every|each) time [that]|anytime|as soon as|moment [that]|in case"
    "|(assuming|supposing) [that]|given that",
    "provided": "only (if|when|while)|(provided|providing) [that]|(as|so) long as|on condition that",
    "unless": "unless|except [for] (if|when|while|where)|[though] (not|never) (if|when|while)",
    "while": "while|whilst",
}


def add_joins(grammar: Grammar) -> None:
    add = grammar.add
    add("part", lambda clause: clause, "{clause}")
    add("part", bracketed, "OPEN {conditions} [{trail}] CLOSE")
    add("conjunct", lambda part: part, "{part}", "{part:and}")
    add("disjunct", lambda part: part, "{part}", "{part:or}")
    add("and", joined_by_and, "{first:part} [,] and {rest:conjunct}")
    add("and", same_place, "{base:part} [,] and [,] in same place [,] {said:conjunct}")
    add("or", joined_by_or, "[either] {first:part} [,] or {rest:disjunct}")
    add("conditions", lambda part: part, "{part}", "{part:and}", "{part:or}")
    add("conditions", lambda **_: MIXED, "{part} [,] (and {rest:or}|or {rest:and})")

    for kind, words in _LIMITING.items():
        grammar.means("limiting", kind, words)
    add("limit", Limit, "{kind:limiting} {said:conditions}")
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
