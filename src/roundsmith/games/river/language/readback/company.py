"""Who is in a place and who is not, as one clause."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from roundsmith.games.river.language.readback.names import AGREES, Voice, each, quantity
from roundsmith.games.river.language.readback.ranges import Range


class _Some(NamedTuple):
    pool: frozenset[int]
    low: float
    high: float


def company(counts: Iterable[Range], voice: Voice) -> str:
    """`counts` are of the place that the voice speaks of."""
    given = [_Some(count.counted, count.low, count.high) for count in counts]
    present = frozenset[int]().union(*(pool for pool, low, _ in given if low == len(pool)))
    others = [_beside(present, some) for some in given if some.low < len(some.pool)]
    absent = frozenset[int]().union(*(pool for pool, _, high in others if high == 0))
    others = [some for some in others if some.high > 0 and (some.low > 0 or some.high < len(some.pool))]
    is_all = bool(absent) and absent == voice.everything.difference(present, *(s.pool for s in others))
    if present:
        return _who_is_there(present, others, absent, is_all, voice)
    place = voice.place("cargo")
    has = voice.tense("carries", "carried") if voice.is_boat("cargo") else voice.tense("has", "had")
    if others:
        amounts = " and also ".join(_amount(some, frozenset(), voice) for some in others)
        return f"{place} {has} {amounts}{', and nothing else' if is_all else _without(absent, voice)}"
    if is_all:
        return f"{place} {voice.is_} empty"
    if len(voice.places) > 1 and not voice.says_there:
        return f"{place} {voice.is_} {_without(absent, voice).removeprefix(', ')}"
    if len(absent) == 1:
        return f"{each(absent)} {AGREES}{voice.is_} not {voice.where('cargo')}"
    is_pair = len(absent) == 2 and not voice.group(absent)
    who = f"neither {each(absent, 'nor')}" if is_pair else f"none of {voice.among(absent)}"
    return f"{who} {voice.is_} {voice.where('cargo')}"


def _beside(present: frozenset[int], some: _Some) -> _Some:
    """The count, less the objects that are known to be there. One that they overfill is left as it is."""
    known, pool = len(some.pool & present), some.pool - present
    return _Some(pool, max(0, some.low - known), some.high - known) if some.high >= known else some


def _who_is_there(
    present: frozenset[int], others: list[_Some], absent: frozenset[int], is_all: bool, voice: Voice
) -> str:
    where, is_several = voice.where("cargo"), len(present) > 1
    if is_several and present == voice.everything and not others and not absent:
        return f"everything {voice.is_} {where}"
    who = f"all of {group}" if len(present) > 2 and (group := voice.group(present)) else each(present)
    verb = voice.tense("are", "were") if is_several else AGREES + voice.is_
    if is_all and not others:
        return f"{who} {verb} the only thing{'s' * is_several} {where}"
    together = "together " if is_several and len(voice.places) > 1 and not voice.says_there else ""
    company = "".join(f", with {_amount(some, present, voice)}" for some in others)
    ending = " and nothing else" if is_all else _without(absent, voice)
    return f"{who} {verb} {together}{where}{company}{ending}"


def _amount(some: _Some, present: frozenset[int], voice: Voice) -> str:
    pool, low, high = some
    if len(pool) == 1 and low == 1:
        return each(pool)
    is_exact = low == high
    number = quantity(low or None, high if high < len(pool) or is_exact else None)
    number = re.sub(r"(?<!from)(?<!to) 1$", " one", number)
    if pool == voice.everything - present:
        return f"{number} {'other ' * bool(present)}thing{'' if number.endswith('one') else 's'}"
    if present and number == "at least one" and not voice.group(pool):
        return each(pool, "or")
    return f"{number} of {voice.among(pool)}"


def _without(absent: frozenset[int], voice: Voice) -> str:
    group = voice.group(absent)
    return f", without {f'any of {group}' if group else each(absent, 'or')}" if absent else ""
