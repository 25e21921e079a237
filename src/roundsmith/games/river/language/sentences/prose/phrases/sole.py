"""Phrases that say that something is the only one there."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BOAT, UNATTENDED, Range
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    BANK,
    OBJECTS,
    SELF,
    UNWATCHED,
    pronoun,
)
from roundsmith.games.river.language.sentences.prose.tree import Noun
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F


def add_phrases(grammar: Grammar) -> None:
    _add_sole(grammar)
    _add_place_to_itself(grammar)


def _add_sole(grammar: Grammar) -> None:
    """ "The only passenger", "the last pet left"."""
    add, means = grammar.add, grammar.means
    add(
        "sole",
        _sole,
        "[your|its|boat 's] [those] ([one and] only|sole|lone|single) [{number}] {kind} [left|remaining]",
    )
    add(
        "sole",
        lambda **parts: _sole(**parts).but(is_last_there=True),
        "[those|very] last [{number}] {kind} [left|remaining]",
    )
    add("sole", _sole, "[your|its|boat 's] [those] (only|sole) ({number} [ones]|one|ones) [left|remaining]")
    add(
        "sole",
        lambda: F(alone=True, together=True, spots=BOAT),
        "[your|its|boat 's] ((only|sole|whole|entire) cargo|(whole|entire) (load|boatload))",
    )
    means("sole", F(alone=True, together=True, is_sole=True, is_last_there=True), "last one")
    add("sole", _only_other, "(only|sole) other {group}")
    add(
        "mark",
        lambda **_: F(or_more=True),
        ", or [all] {number} ,",
        "OPEN or [all] {number} CLOSE",
        ", or [all] {number}",
    )
    means(
        "sole", F(alone=True, together=True), "all ((there|that) is|that is left)|last one (left|remaining)"
    )
    add("sole", lambda owner: F(alone=True, company=(owner,)), "{owner} (only|sole) (companion|company)")
    means("sole", F(alone=True, together=True, with_its_owner=True), f"(only|sole) other {OBJECTS}")
    means("mark", F(spots=BOAT, there=True), "(third|other) passenger")
    means("mark", F(only=True, loose=(1,)), "only")
    add("mark", lambda sole: sole, "[as] {sole}")


def _add_place_to_itself(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "goods",
        lambda: F(spots=BOAT, alone=True, is_place=True),
        f"[whole] boat [all] to {SELF}",
    )
    add(
        "goods",
        lambda: F(spots=UNATTENDED, alone=True, together=True, is_place=True),
        f"([a|their|its|his|her] [whole] [{UNWATCHED}] {BANK}|theirs) [all|entirely|completely] to {SELF}",
    )
    add("mark", lambda included: included.but(includes_itself=True, loose=(1,)), "{included}")


def _sole(number: int = 0, kind: Noun | None = None) -> F:
    if kind is not None and (kind.members is not None or kind.traits):
        return _sole_of_its_kind(kind)
    place = F(spots=BOAT) if kind and kind.is_aboard else F()
    sole = place.but(alone=True, together=True, is_sole=True)
    return sole.but(so_many=Range(number, number)) if number else sole


def _only_other(group: Noun) -> F:
    return _sole_of_its_kind(replace(group, traits=(F(but=pronoun("topic", 0)),)))


def _sole_of_its_kind(kind: Noun) -> F:
    return F(absent=(replace(kind, kind="some", is_other=True),), together=True, is_sole=True)
