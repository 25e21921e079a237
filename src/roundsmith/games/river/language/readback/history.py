"""What a rule asks of earlier crossings, in words."""

from dataclasses import replace
from math import inf
from typing import TypeGuard

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.language.readback.amounts import Say, bounds, rider
from roundsmith.games.river.language.readback.claims import Again, Claim, Denied, denial, remembered
from roundsmith.games.river.language.readback.names import AGREES, Voice, ago, ordinal
from roundsmith.games.river.language.readback.places import topics
from roundsmith.games.river.language.readback.ranges import Range
from roundsmith.games.river.language.readback.repeats import Unchanged


def history(claim: Range, voice: Voice, say: Say) -> str:
    """Empty if only a plain comparison of numbers can say it."""
    match claim.atom:
        case c.CROSSING:
            return _crossing_number(claim, voice)
        case c.Remainder(c.CROSSING, divisor):
            return _every_so_often(claim, divisor, voice)
        case c.Memory("previous", c.OneIf()) as memory:
            return _before(remembered(memory), bool(claim.low), voice, say)
        case c.Memory("times") as memory if not claim.outside:
            return _so_far(remembered(memory), claim, voice, say)
        case c.Memory("streak") as memory if claim.low > 0 and not claim.outside:
            return again(Again(remembered(memory), "streak", claim.low, claim.high), voice, say)
    return _not_since(claim, voice, say) or _not_since(claim.mirrored(), voice, say)


def again(claim: Again, voice: Voice, say: Say) -> str:
    low, high = claim.low, claim.high
    if claim.kind == "streak":
        run = f"{low} or more" if high == inf else f"exactly {low}" if low == high else f"{low} to {high}"
        when = f"for {run} crossing{'s' * (high > 1)} in a row"
    elif high == inf:
        when = f"for the {ordinal(low)} time or later"
    else:
        when = f"for the {ordinal(low)}{f' to {ordinal(high)}' * (high > low)} time"
    if who := rider(claim.claim):
        return f"{who} {AGREES}{voice.tense('rides', 'rode')} {when}"
    return f"{_inner(claim.claim, voice, say)}, {when}"


def unchanged(claim: Unchanged, voice: Voice) -> str:
    place, is_all = voice.place(claim.place), claim.things == voice.everything
    if claim.place == "cargo" and is_all:
        same = f"the boat {voice.tense('carries', 'carried')} the same load"
    else:
        which = "things" if is_all else f"ones of {voice.among(claim.things)}"
        same = f"{place} {voice.tense('has', 'had')} the same {which}"
    first = " (or none, on the first crossing)" if claim.or_first else ""
    return f"{same} as on the crossing before{first}"


def _not_since(claim: Range, voice: Voice, say: Say) -> str:
    """One thing has been waited for as long as another, so it has not happened since."""
    waits = {
        factor: part for factor, part in claim.parts if isinstance(part, c.Memory) and part.kind == "streak"
    }
    is_a_lead = len(claim.parts) == 2 and waits.keys() == {1, -1} and not claim.outside
    if not is_a_lead or claim.low not in (0, 1) or claim.high != inf:
        return ""
    past = replace(voice, is_past=True)
    missed, last = (_inner(denial(remembered(waits[factor])), past, say) for factor in (1, -1))
    since, has = "since and including" if claim.low else "since", voice.tense("has", "had")
    return f"{since} the last crossing on which {last}, there {has} been none on which {missed}"


def _crossing_number(claim: Range, voice: Voice) -> str:
    opening = f"{voice.this} {voice.is_}{' not' * claim.outside}"
    if claim.low == claim.high:
        return f"{opening} crossing {claim.low}"
    if claim.high == inf:
        return f"{opening} crossing {claim.low} or later"
    return f"{opening} one of crossings {claim.low} to {claim.high}"


def _every_so_often(claim: Range, divisor: int, voice: Voice) -> str:
    is_denied = claim.outside or claim.low != claim.high
    single = claim.opposite() if is_denied else claim
    if single.low != single.high or single.outside:
        return ""
    numbers = ", ".join(str((single.low or divisor) + divisor * step) for step in range(3))
    return f"{voice.this} {voice.is_}{' not' * is_denied} one of crossings {numbers} and so on"


def _before(inner: Claim, is_so: bool, voice: Voice, say: Say) -> str:
    match inner:
        case Range([(1, c.Memory("times") as count)], least, most, outside=False) if most == inf:
            return _earlier(remembered(count), least, is_so, voice, say)
    lag = 1
    while isinstance(inner, Range) and inner.low and _is_previous(atom := inner.atom) and not inner.outside:
        inner, lag = remembered(atom), lag + 1
    text = _dated(inner, ago(lag), voice, say)
    return text if is_so else f"it {voice.is_} not true that {text}"


def _is_previous(atom: object) -> TypeGuard[c.Memory]:
    return isinstance(atom, c.Memory) and atom.kind == "previous" and isinstance(atom.number, c.OneIf)


def _earlier(inner: Claim, least: float, is_so: bool, voice: Voice, say: Say) -> str:
    if least > 1:
        number = f"{'at least' if is_so else 'fewer than'} {least}"
        return _dated(inner, f"on {number} earlier crossings", voice, say)
    if who := rider(inner):
        return f"{who} {AGREES}{voice.tense('has', 'had')}{'' if is_so else ' not'} ridden before"
    if is_so:
        return _dated(inner, "on an earlier crossing", voice, say)
    return f"there was no earlier crossing on which {_inner(inner, replace(voice, is_past=True), say)}"


def _so_far(inner: Claim, count: Range, voice: Voice, say: Say) -> str:
    has, counting = voice.tense("has", "had"), f"counting {voice.this} crossing"
    plural = "s" * ((count.low if count.high == inf else count.high) != 1)
    if who := rider(inner):
        if count.high == 0:
            return f"{who} {AGREES}{has} never ridden, {counting}"
        return f"{who} {AGREES}{has} ridden {bounds(count)} time{plural}, {counting}"
    if (count.low, count.high) == (1, inf):
        return _dated(inner, f"on {voice.this} crossing or an earlier one", voice, say)
    if count.high == 0:
        held = _inner(inner, replace(voice, is_past=True), say)
        return f"there {has} been no crossing, counting {voice.this} one, on which {held}"
    return _dated(inner, f"on {bounds(count)} crossing{plural} so far, counting {voice.this} one", voice, say)


def _dated(claim: Claim, when: str, voice: Voice, say: Say) -> str:
    text = _inner(claim, replace(voice, is_past=True), say)
    return f"{text}{',' * (',' in text)} {when}"


def _inner(claim: Claim, voice: Voice, say: Say) -> str:
    """A claim that is about to be given a time. Brackets keep that apart from any time of its own."""
    phrase = say(claim, voice)
    return f"({phrase.text})" if "time" in topics(claim) or isinstance(claim, Denied) else phrase.whole
