"""Nouns that are picked out by their past: "a pet that has ridden", "nothing that has never ridden"."""

from dataclasses import replace
from functools import partial

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BOAT, Claim
from roundsmith.games.river.language.sentences.prose.sense import objects
from roundsmith.games.river.language.sentences.prose.sense.context import Context
from roundsmith.games.river.language.sentences.prose.sense.frames import ASKED, ReadClause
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
    place = _place_of(frame)
    # As one of a choice, it may also be an object that the rule names.
    return [place.but(subject=replace(noun, at=-noun.at, word="or")) for noun in barred]


def counted_by_their_past(frame: Unspent) -> Features | None:
    """Takes "exactly one passenger that has ridden" from the frame, as a clause for `how_many_such`."""
    noun: Noun = frame.get("subject", PLAYER)
    if (
        noun.kind != "counted"
        or not objects.has_trait(noun, "history")
        or noun.is_other
        or frame.has(*ASKED, "negated")
    ):
        return None
    place = _place_of(frame)
    del frame["subject"]
    frame.update(actor="there", is_given=True)
    return place.but(subject=noun)


def how_many_such(clause: Features, context: Context, read: ReadClause) -> Claim:
    noun: Noun = clause["subject"]

    def is_one(thing: int) -> Claim:
        one = replace(
            noun, kind="some", size=1, range=None, word="or", at=-noun.at, members=frozenset([thing])
        )
        return context.in_any_way(partial(read, clause.but(subject=one)))

    return so_many_of(tuple(map(is_one, sorted(objects.pool(noun, context)))), noun)


def so_many_of(each: tuple[Claim, ...], subject: Noun) -> Claim:
    if subject.kind == "counted" and subject.range:
        if subject.range.divisor > 1:
            raise Refusal
        most = None if subject.word == "number" else subject.range.most  # Two may pass a bare number at once.
        no_more = [] if most is None else [c.Not(c.Several(each, most + 1))]
        return c.both(c.Several(each, subject.range.least or 0), *no_more)
    return c.Several(each, subject.size) if subject.kind == "some" else c.both(*each)


def said_of(subject: Noun, predicate: Features) -> Features:
    if subject.kind == "none":
        raise Refusal
    traits = tuple(trait for trait in subject.traits if "history" not in trait)
    subject = replace(subject, is_echo=True, traits=traits)
    if rides := predicate.get("rides"):
        is_its = [abs(ride["subject"].at) == abs(subject.at) for ride in rides]
        predicate = predicate.but(
            rides=tuple(
                ride.but(subject=subject) if own else ride for ride, own in zip(rides, is_its, strict=True)
            )
        )
    if predicate.has("stranded"):
        return predicate.but("stranded", company=(subject,))
    return predicate.but(subject=subject)


def _place_of(frame: Unspent) -> Features:
    return Features(spots=BOAT) if frame.get("spots") == BOAT else Features(there=True)


def _present(frame: Unspent) -> list[Noun]:
    return [noun for outer, _ in nouns_in(Features(frame)) if outer.kind != "none" for noun in leaves(outer)]


def _apart_from(noun: Noun, subject: Noun) -> Noun:
    return objects.sparing(noun, replace(subject, is_echo=True)) if is_single(subject) else noun


def _is_barred(noun: Noun) -> bool:
    return noun.kind == "none" and is_single(noun.parts[0]) and objects.has_trait(noun.parts[0], "history")


def _with_just(noun: Noun, history: Features) -> Noun:
    traits = (*(trait for trait in noun.traits if "history_of_none" not in trait), Features(history=history))
    return replace(noun, kind="some", size=1, range=None, traits=traits)
