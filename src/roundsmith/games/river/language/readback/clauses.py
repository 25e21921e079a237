"""A claim in words."""

from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

from roundsmith.games.river.language.readback.amounts import comparison
from roundsmith.games.river.language.readback.claims import Again, Boat, Claim, Denied, Each, Here, OneOf
from roundsmith.games.river.language.readback.company import company
from roundsmith.games.river.language.readback.history import again, history, unchanged
from roundsmith.games.river.language.readback.joining import Phrase, and_joined, or_joined
from roundsmith.games.river.language.readback.names import Voice
from roundsmith.games.river.language.readback.places import placed
from roundsmith.games.river.language.readback.ranges import Range
from roundsmith.games.river.language.readback.repeats import Unchanged


def say(claim: Claim, voice: Voice) -> Phrase:
    return and_joined(list(_clauses(placed(claim), voice)))


def _clauses(claim: Claim, voice: Voice) -> Iterator[Phrase]:
    match claim:
        case Each(claims):
            for part in sorted(claims, key=lambda part: isinstance(part, Denied)):
                yield from _clauses(part, voice)
        case OneOf(claims):
            yield or_joined([and_joined(list(_clauses(part, voice))) for part in claims], voice)
        case Here():
            yield from _in_place(claim, voice if voice.places else replace(voice, places=claim.places))
        case Denied(inner):
            yield Phrase(f"it {voice.is_} not true that {say(inner, voice).whole}")
        case Range():
            yield Phrase(history(claim, voice, say) or comparison(claim, voice, say))
        case Again():
            yield Phrase(again(claim, voice, say))
        case Unchanged():
            yield Phrase(unchanged(claim, voice))
        case Boat(state):
            yield Phrase(f"the boat {voice.is_} {state}")
        case _:
            assert_never(claim)


def _in_place(here: Here, voice: Voice) -> Iterator[Phrase]:
    counts = [fact for fact in here.facts if isinstance(fact, Range) and fact.counted]
    # Once several places have been named, "there" keeps the other facts to the same one.
    later = replace(voice, says_there=len(voice.places) > 1)
    others = [
        phrase
        for fact in sorted(here.facts, key=lambda fact: isinstance(fact, Denied))
        if fact not in counts
        for phrase in _clauses(placed(fact) if isinstance(fact, OneOf) else fact, later)
    ]
    if counts:
        yield from (Phrase(company(counts, voice)), *others)
    elif later != voice:
        yield Phrase(f"{voice.where('cargo')}, {and_joined(others).whole}")
    else:
        yield from others
