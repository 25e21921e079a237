"""Nouns that are picked out by their past: "a pet that has ridden", "nothing that has never ridden"."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BOAT
from roundsmith.games.river.language.sentences.prose.sense import objects
from roundsmith.games.river.language.sentences.prose.sense.frames import part_of
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Noun,
    Refusal,
    denied,
    is_single,
    leaves,
    nouns_in,
)
from roundsmith.language.lexicon import Features, Unspent


def histories_in(frame: Unspent) -> list[Features]:
    """In "a pet that has ridden", that it has ridden is a clause of its own."""
    return [
        said_of(noun, trait["history"])
        for noun in _present(frame)
        for trait in noun.traits
        if "history" in trait
    ]


def ruled_out(frame: Unspent) -> list[Features]:
    """Takes from the frame the sorts of which none may be in its place, and gives a clause for each."""
    barred = [
        _with_just(noun, trait["history_of_none"])
        for noun in _present(frame)
        for trait in noun.traits
        if "history_of_none" in trait
    ]
    if _is_barred(subject := frame.get("subject", PLAYER)) and not frame.has("negated", "away", "company"):
        barred.append(subject.parts[0])
        del frame["subject"]
        frame.update(actor="there", is_given=True)
    for role in ("has", "company", "absent"):
        nouns = [denied(noun) if role == "absent" else noun for noun in frame.get(role, ())]
        if nouns and all(map(_is_barred, nouns)) and not frame.has("negated"):
            barred += [_apart_from(noun.parts[0], frame.get("subject", PLAYER)) for noun in nouns]
            del frame[role]
            frame["is_given"] = True
    place = part_of(frame, ["spots"]) if frame.get("spots") == BOAT else Features(there=True)
    # As one of a choice, it may also be an object that the rule names.
    return [place.but(subject=replace(noun, at=-noun.at, word="or")) for noun in barred]


def said_of(subject: Noun, predicate: Features) -> Features:
    if subject.kind == "none":
        raise Refusal
    traits = tuple(trait for trait in subject.traits if "history" not in trait)
    subject = replace(subject, is_echo=True, traits=traits)
    if predicate.has("stranded"):
        return predicate.but("stranded", company=(subject,))
    return predicate.but(subject=subject)


def _present(frame: Unspent) -> list[Noun]:
    return [noun for outer, _ in nouns_in(Features(frame)) if outer.kind != "none" for noun in leaves(outer)]


def _apart_from(noun: Noun, subject: Noun) -> Noun:
    return objects.sparing(noun, replace(subject, is_echo=True)) if is_single(subject) else noun


def _is_barred(noun: Noun) -> bool:
    return noun.kind == "none" and is_single(noun.parts[0]) and objects.has_trait(noun.parts[0], "history")


def _with_just(noun: Noun, history: Features) -> Noun:
    traits = (*(trait for trait in noun.traits if "history_of_none" not in trait), Features(history=history))
    return replace(noun, kind="some", size=1, range=None, traits=traits)
