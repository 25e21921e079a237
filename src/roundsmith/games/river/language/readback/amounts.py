"""Numbers in words, and comparisons of them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeAlias, assert_never

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.language.readback.claims import Claim, claim_of, remembered
from roundsmith.games.river.language.readback.joining import Phrase, so_many_of
from roundsmith.games.river.language.readback.names import AGREES, Voice, ago, each, quantity, thing_of
from roundsmith.games.river.language.readback.ranges import Atom, Parts, Range, sides, summed

# Words a claim that stands inside a number.
Say: TypeAlias = Callable[[Claim, Voice], Phrase]


def rider(claim: Claim) -> str:
    """The object's name, if the claim is just that one object is in the boat."""
    if isinstance(claim, Range) and len(claim.counted) == claim.low == 1:
        return each(claim.counted) if claim.atom == c.count("cargo", claim.counted) else ""
    return ""


def bounds(claim: Range) -> str:
    if claim.low == claim.high:
        return quantity(claim.low, claim.high)
    return quantity(claim.low if claim.has_floor else None, claim.high if claim.has_ceiling else None)


def comparison(claim: Range, voice: Voice, say: Say) -> str:
    if all(sides(claim.parts)) and (not claim.has_floor or claim.high == claim.low < 0):
        claim = claim.mirrored()
    is_counting = any(
        isinstance(atom, c.Memory) and atom.kind != "previous" and atom != c.CROSSING
        for _, atom in claim.parts
    )
    text = _plain_comparison(claim, voice, say) or _any_comparison(claim, voice, say)
    return f"{text}, counting {voice.this} crossing" if is_counting else text


def _plain_comparison(claim: Range, voice: Voice, say: Say) -> str:
    """The kinds that have words of their own."""
    more, less = sides(claim.parts)
    atom = claim.atom
    if isinstance(atom, c.Remainder) and atom.divisor == 2:
        return f"{_whole(atom.number, voice, say)} {voice.is_} {'odd' if claim.low else 'even'}"
    truths = [atom.truth for factor, atom in claim.parts if factor == 1 and isinstance(atom, c.OneIf)]
    if len(truths) == len(claim.parts) > 1 and not claim.outside:
        return so_many_of(bounds(claim), [say(claim_of(truth), voice) for truth in truths], voice)
    is_load = isinstance(atom, c.Held) and voice.is_boat(atom.place) and dict(atom.weights) == _weights(voice)
    if is_load and not claim.outside:
        return f"the cargo {voice.tense('weighs', 'weighed')} {bounds(claim)}"
    if claim.outside or claim.has_ceiling or claim.low != 1:
        return ""
    match more, less:
        case [(1, c.Memory("times") as first)], [(1, c.Memory("times") as second)]:
            if (ahead := rider(remembered(first))) and (behind := rider(remembered(second))):
                return f"{ahead} {AGREES}{voice.tense('has', 'had')} ridden more often than {behind}"
        case [(1, c.Held(place, many))], [(1, c.Held(_, few))] if atom:
            groups = voice.group(dict(many)), voice.group(dict(few))
            if all(groups) and all(weight == 1 for _, weight in many + few):
                return f"{groups[0]} outnumber{voice.tense('', 'ed')} {groups[1]} {voice.where(place)}"
    return ""


def _any_comparison(claim: Range, voice: Voice, say: Say) -> str:
    more, less = (" plus ".join(_nouns(side, voice, say)) for side in sides(claim.parts))
    is_ = f"{voice.is_} not" if claim.outside else voice.is_
    if more and less and claim.low == claim.high >= 0:
        return f"{more} {is_} {f'exactly {claim.low} more than' if claim.low else 'the same as'} {less}"
    if more and less and not claim.has_ceiling:
        if claim.low < 0:
            return f"{more}, plus {-claim.low}, {is_} at least {less}"
        margin = {0: "at least", 1: "more than"}.get(int(claim.low), f"at least {claim.low} more than")
        return f"{more} {is_} {margin} {less}"
    return f"{_total(claim.parts, 0, voice, say).text} {is_} {bounds(claim)}"


def _total(parts: Parts, constant: int, voice: Voice, say: Say) -> Phrase:
    more, less = (list(_nouns(side, voice, say)) for side in sides(parts))
    (more if constant > 0 else less).extend([str(abs(constant))] if constant else [])
    text = " minus ".join([" plus ".join(more) or "0", *less])
    return Phrase(text, "and" if less or len(more) > 1 or " times " in text else "nothing")


def _whole(number: c.Number, voice: Voice, say: Say) -> str:
    return _total(*summed([(1, number)]), voice, say).whole


def _all_rides(parts: Parts, voice: Voice) -> str:
    """One noun for the rides of several objects, if they are counted alike or by weight."""
    factors = {}
    for factor, atom in parts:
        if not (isinstance(atom, c.Memory) and atom.kind == "times" and (who := rider(remembered(atom)))):
            return ""
        factors[thing_of(who)] = factor
    if len(factors) < max(len(parts), 2):
        return ""
    if set(factors.values()) == {1}:
        return f"the number of rides by {voice.among(factors)} put together"
    return "the weight of all the loads put together" if factors == _weights(voice) else ""


def _nouns(parts: Parts, voice: Voice, say: Say) -> Iterator[str]:
    if together := _all_rides(parts, voice):
        yield together
        return
    for factor, atom in parts:
        for multiple, noun in _noun(atom, voice, say):
            yield noun if factor * multiple == 1 else f"{factor * multiple} times {noun}"


def _noun(atom: Atom, voice: Voice, say: Say) -> list[tuple[int, str]]:
    """Multiples of nouns, which add up to the atom."""
    match atom:
        case c.Held():
            return _held(atom, voice)
        case c.OneIf(truth):
            return [(1, f"(1 if {say(claim_of(truth), voice).whole}, or else 0)")]
        case c.Remainder(number, divisor):
            return [(1, f"the remainder of {_whole(number, voice, say)} divided by {divisor}")]
        case c.Memory("previous", number):
            lag = 1
            while isinstance(number, c.Memory) and number.kind == "previous":
                number, lag = number.number, lag + 1
            earlier = _total(*summed([(1, number)]), replace(voice, is_past=True), say)
            is_plain = isinstance(number, c.Held)
            return [(1, f"{earlier.whole if is_plain else f'({earlier.text})'} {ago(lag)}")]
        case c.Memory(kind):
            if atom == c.CROSSING:
                return [(1, "the number of the crossing")]
            if who := rider(claim := remembered(atom)):
                return [(1, f"the number of rides{' in a row' * (kind == 'streak')} by {who}")]
            held = say(claim, replace(voice, is_past=True)).text
            return [(1, f"the number of crossings{' in a row' * (kind == 'streak')} on which ({held})")]
        case _:
            assert_never(atom)


def _weights(voice: Voice) -> dict[int, int]:
    return {column: thing.weight for column, thing in enumerate(voice.cast.things) if thing.weight}


def _held(held: c.Held, voice: Voice) -> list[tuple[int, str]]:
    given, real, where = dict(held.weights), _weights(voice), voice.where(held.place)
    first = next(iter(given))
    multiple = given[first] // real.get(first, 1)
    is_weight = all(weight == multiple * real.get(thing, 0) for thing, weight in given.items())
    if is_weight and len(given) > 1 and set(given.values()) != {1}:
        if given.keys() != real.keys():
            which = voice.group(given) or f"whichever of {each(given)} {voice.is_}"
            return [(multiple, f"the total weight of {which} {where}")]
        if len(set(real.values())) > 1 or multiple == 1:
            return [(multiple, f"the total weight {where}")]
    nouns = []
    for weight in sorted(set(given.values())):
        things = {thing for thing in given if given[thing] == weight}
        if len(things) == 1:
            nouns.append((1, f"({weight} if {each(things)} {AGREES}{voice.is_} {where}, or else 0)"))
        else:
            what = "things" if things == voice.everything else voice.among(things)
            nouns.append((weight, f"the {'number' if voice.group(things) else 'count'} of {what} {where}"))
    return nouns
