"""Demands on how many ride at once: "two by two", "one at a time", "but not both"."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BOAT, Range
from roundsmith.games.river.language.sentences.prose.phrases.demands import banned
from roundsmith.games.river.language.sentences.prose.phrases.determiners import counted
from roundsmith.games.river.language.sentences.prose.phrases.sorts import pooled
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Noun,
    is_a_pair,
    says_must,
    together,
)
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F
from roundsmith.language.lexicon import word_set

_OF_A_RIDE = word_set("spots moves form finite is_vague modal only always be passive")


def add_phrases(grammar: Grammar) -> None:
    add = grammar.add
    add("demand", _in_twos, "{kind} {at} {predicate} (two by two|in twos|in pairs) [only|or not at all]")
    add(
        "demand",
        _both_or_neither,
        "{parts:ands} {at} [either] both {predicate} [,] or neither [do|of them do]",
        "either both {parts:ands} {at} {predicate} [,] or neither [do|of them do]",
    )
    add(
        "demand",
        _separately,
        "{subject} {predicate} (separately|one at a time|one by one"
        "|(on|in) (different|separate) (trips|crossings|loads|boatloads|boats))",
    )
    add(
        "demand",
        lambda parts: (
            banned(F(subject=together(parts), spots=BOAT, together=True))
            if len(parts) == 2 and all(part.kind in ("named", "bare") for part in parts)
            else None
        ),
        "(you|boat) (can|may) (take|carry|bring) [either] {parts:or} [,] but (not|never) both"
        " [at once|together]",
        "[either] {parts:or} (can|may) (ride|cross|be (in boat|aboard|on board)) [,] but (not|never) both"
        " [at once|together]",
    )
    add(
        "saying",
        _so_or_not_at_all,
        "{subject} {predicate} [,] or (not at all|(it|he|she|they) (do|will) not (go|ride|cross"
        "|board) [at all])",
    )
    add(
        "saying",
        lambda thing, marks: _so_or_not_at_all(F(subject=thing), marks.but(spots=BOAT, moves=True)),
        "(take|carry) {thing} {marks} [,] or not at all",
    )
    add(
        "saying",
        lambda parts, at: _both_or_neither(parts, F(spots=BOAT), at),
        "[either] (take|carry) {parts:ands} {at} together [,] or [take|carry] neither",
    )


def _so_or_not_at_all(subject: F, predicate: F) -> F | None:
    """ "She goes alone or not at all" says how she must ride."""
    is_a_ride = predicate.get("spots") == BOAT and predicate.has("alone", "company", "together")
    if not is_a_ride or predicate.has("negated", "have", "past") or subject.keys() != {"subject"}:
        return None
    return F(topic=subject, asks=predicate.but("only", modal="must"))


def _both_or_neither(parts: tuple[Noun, ...], predicate: F, at: int) -> F | None:
    just_one = counted(Range(1, 1), pooled(parts), at)
    return (
        banned(F(subject=just_one, spots=BOAT)) if is_a_pair(parts) and _is_a_plain_ride(predicate) else None
    )


def _in_twos(kind: Noun, at: int, predicate: F) -> F | None:
    odd = counted(Range(divisor=2, remainder=1), kind, at)
    return banned(F(subject=odd, spots=BOAT)) if _is_a_plain_ride(predicate) else None


def _separately(subject: F, predicate: F) -> F | None:
    noun = subject.get("subject", PLAYER)
    is_a_duty = says_must(predicate) or predicate.has("only", "always")
    if not (is_a_duty and _is_a_plain_ride(predicate) and subject.keys() == {"subject"}):
        return None
    if [part.kind for part in noun.parts] == ["bare", "bare"] and noun.kind == "and":
        return banned(F(subject=noun, spots=BOAT, together=True))
    if noun.kind == "and" and all(part.kind == "named" for part in noun.parts):
        noun = replace(pooled(noun.parts), at=noun.at)
    return (
        banned(F(subject=counted(Range(2), noun, noun.at), spots=BOAT))
        if noun.kind in ("bare", "the")
        else None
    )


def _is_a_plain_ride(predicate: F) -> bool:
    return predicate.get("spots") == BOAT and predicate.keys() <= _OF_A_RIDE
