"""A claim in words."""

from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.language.readback.amounts import comparison
from roundsmith.games.river.language.readback.claims import Again, Boat, Claim, Denied, Each, Here, OneOf
from roundsmith.games.river.language.readback.company import company
from roundsmith.games.river.language.readback.history import again, history, unchanged
from roundsmith.games.river.language.readback.joining import Phrase, and_joined, or_joined
from roundsmith.games.river.language.readback.names import Voice
from roundsmith.games.river.language.readback.places import placed
from roundsmith.games.river.language.readback.ranges import Range, span
from roundsmith.games.river.language.readback.repeats import Unchanged


def say(claim: Claim, voice: Voice) -> Phrase:
    return and_joined(list(_clauses(placed(claim), voice)))


def _clauses(claim: Claim, voice: Voice) -> Iterator[Phrase]:
    match claim:
        case Each(claims):
            for part in claims:
                yield from () if isinstance(part, Denied) else _clauses(part, voice)
            yield from _denials([part.claim for part in claims if isinstance(part, Denied)], voice)
        case OneOf(claims):
            yield or_joined([and_joined(list(_clauses(part, voice))) for part in claims], voice)
        case Here():
            yield from _in_place(claim, voice if voice.places else replace(voice, places=claim.places))
        case Denied(inner):
            yield from _denials([inner], voice)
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


def _denials(claims: list[Claim], voice: Voice) -> Iterator[Phrase]:
    """What is denied of each of some objects is said once."""
    phrases = [say(claim, voice) for claim in claims]
    if len(phrases) > 1 and (one := or_joined(phrases, voice)).joins in ("nothing", "and"):
        phrases = [one]
    for phrase in phrases:
        text = f"({phrase.text})" if " and also " in phrase.text else phrase.whole
        yield Phrase(f"it {voice.is_} not true that {text}")


def _without_the_known(fact: Claim, counts: list[Range]) -> Claim:
    """An object that is there and is weighed against others is just a number."""
    if not isinstance(fact, Range) or not isinstance(fact.atom, c.Held):
        return fact
    present = {thing for count in counts if count.low == len(count.counted) for thing in count.counted}
    for sign in (1, -1):
        known = {thing: weight for thing, weight in fact.atom.weights if sign * weight > 0}
        others = tuple((thing, -sign * weight) for thing, weight in fact.atom.weights if thing not in known)
        if known and len(others) > 1 and known.keys() <= present:
            parts, total = ((1, c.Held(fact.atom.place, others)),), sum(known.values())
            low, high = sorted(-sign * (end - total) for end in (fact.low, fact.high))
            least, most = span(parts)
            if max(low, least) <= min(high, most) and (low > least or high < most):
                return Range(parts, max(low, least), min(high, most), fact.outside)
    return fact


def _in_place(here: Here, voice: Voice) -> Iterator[Phrase]:
    counts = [fact for fact in here.facts if isinstance(fact, Range) and fact.counted]
    # Once several places have been named, "there" keeps the other facts to the same one.
    later = replace(voice, says_there=len(voice.places) > 1)
    others = [
        phrase
        for fact in sorted(here.facts, key=lambda fact: isinstance(fact, Denied))
        if fact not in counts
        for phrase in _clauses(
            placed(fact) if isinstance(fact, OneOf) else _without_the_known(fact, counts), later
        )
    ]
    if counts:
        yield from (Phrase(company(counts, voice)), *others)
    elif later != voice:
        yield Phrase(f"{voice.where('cargo')}, {and_joined(others).whole}")
    else:
        yield from others
