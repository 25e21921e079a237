"""Spelling out a sentence's claim in the core's terms, once for each place."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple, assert_never

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language import terms as t
from roundsmith.games.river.language.choices import choices, fixed_members

# Beyond this many choices in one claim, counting each subset of them is no cheaper than listing.
_MOST_COUNTED_CHOICES = 5


class _Place(NamedTuple):
    """`name` is what the core calls it: the spot itself, or for a claim that names a side, that side."""

    spot: c.Spot
    name: t.Place


_CARGO = _Place("cargo", "cargo")
_FACING: dict[t.Place, t.Place] = {"behind": "ahead", "ahead": "behind", "far": "start", "start": "far"}


def condition_of(claim: c.Claim, weights: Sequence[int], boat: int, on_landing: bool = False) -> t.Condition:
    """`weights` has an entry for each object. With `on_landing`, the boat too is looked at only then."""
    lowering = _Lowering(weights, boat, _names_a_side(claim))
    afloat = lowering.at(claim, _CARGO)
    if _is_placeless(claim):
        landed = lowering.at(claim, _Place("behind", "behind"))
        is_midstream = landed == afloat and not t.names_a_bank(afloat)
        return t.Condition(midstream=afloat) if is_midstream else t.Condition(landing=landed)
    ashore = lowering.on_banks(claim)
    options = afloat.truths if isinstance(afloat, t.Either) else (afloat,)
    late = [option for option in options if on_landing or t.names_a_bank(option)]
    return t.Condition(
        t.any_of(option for option in options if option not in late),
        t.any_of([*late, ashore]),
        lowering.at_start(claim),
    )


class _Lowering:
    def __init__(self, weights: Sequence[int], boat: int, by_side: bool) -> None:
        self._weights, self._boat, self._by_side = weights, boat, by_side
        self._everything = frozenset(range(len(weights)))
        self._is_start = False

    def at_start(self, claim: c.Claim) -> t.Truth:
        self._is_start = True
        far: t.Place = "far" if self._by_side else "behind"
        near: t.Place = "start" if self._by_side else "ahead"
        return t.any_of([self.at(claim, _Place("behind", far)), self.at(claim, _Place("ahead", near))])

    def on_banks(self, claim: c.Claim) -> t.Truth:
        if not self._by_side or not _names_a_side(claim):
            return t.any_of([self.at(claim, _Place(spot, spot)) for spot in ("behind", "ahead")])
        options, back = [], t.GoingBack()
        for side, boat_is_there in (("far", t.negated(back)), ("start", back)):
            name: t.Place = "far" if side == "far" else "start"
            attended, left = (self.at(claim, _Place(spot, name)) for spot in ("ahead", "behind"))
            if attended == left:
                options.append(left)
            else:
                options += [t.all_of([boat_is_there, attended]), t.all_of([t.negated(boat_is_there), left])]
        return t.any_of(options)

    def somewhere(self, claim: c.Claim) -> t.Truth:
        if self._is_start:
            return self.at_start(claim)
        return t.any_of([self.at(claim, _CARGO), self.on_banks(claim)])

    def at(self, claim: c.Claim, place: _Place) -> t.Truth:
        if self._is_start and _is_about_crossings(claim):
            return t.FALSE
        match claim:
            case c.Gathered():
                return self._gathered(claim, place.name)
            case c.Amount(parts, numbers):
                return self._amount(parts, numbers, place.name)
            case c.Within(spots):
                return t.TRUE if place.spot in spots else t.FALSE
            case c.OnSide(side):
                return t.TRUE if place.name == side else t.FALSE
            case c.Way(is_back):
                return t.GoingBack() if is_back else t.negated(t.GoingBack())
            case c.Since(crossing):
                return t.AtLeast(t.CROSSING, crossing + (place.spot == "cargo"))
            case c.SameLoad():
                rides = [t.at_least(t.count("cargo", [thing]), 1) for thing in sorted(self._everything)]
                alike = [_alike(ride, t.previously(ride)) for ride in rides]
                return t.all_of([t.AtLeast(t.CROSSING, 2), *alike])
            case c.Somewhere(inner):
                return self.somewhere(inner)
            case c.Opposite(inner):
                if place == _CARGO:
                    return t.FALSE
                return self.at(
                    inner, _Place("ahead" if place.spot == "behind" else "behind", _FACING[place.name])
                )
            case c.Past(inner, when):
                if (held := self.somewhere(inner)) == t.FALSE:
                    return held
                ever = held if when == "last" else t.AtLeast(t.times(held), 1)
                return ever if when == "landed" and place.spot != "cargo" else t.previously(ever)
            case c.Repeated(inner, times, in_a_row):
                if (now := self.at(inner, place)) == t.FALSE or times <= 1:
                    return now
                counter = t.streak if in_a_row else t.times
                return t.all_of([now, t.AtLeast(counter(self.somewhere(inner)), times)])
            case c.Not(inner):
                return t.negated(self.at(inner, place))
            case c.Both(claims):
                truths = []
                for part in claims:
                    if (truth := self.at(part, place)) == t.FALSE:
                        return truth
                    truths.append(truth)
                return t.all_of(truths)
            case c.Either(claims):
                return t.any_of([self.at(part, place) for part in claims])
            case c.Several(claims, least):
                truths = [truth for part in claims if (truth := self.at(part, place)) != t.FALSE]
                if len(truths) < least:
                    return t.FALSE
                return t.AtLeast(t.Sum(tuple((1, t.OneIf(truth)) for truth in truths)), least)
            case _:
                assert_never(claim)

    def _amount(
        self, parts: Sequence[tuple[int, c.Measure | c.Tally]], numbers: c.Range, here: t.Place
    ) -> t.Truth:
        held: dict[tuple[t.Place, int], dict[int, int]] = {}
        summed: list[tuple[int, t.Number]] = []
        seats = 0
        for factor, measure in parts:
            if isinstance(measure, c.Tally):
                summed.append(
                    (factor, (t.streak if measure.in_a_row else t.times)(self.somewhere(measure.claim)))
                )
            elif measure.where == "opposite" and here == "cargo":
                return t.FALSE
            elif measure.what == "seats":
                seats += factor * self._boat
            elif measure.what == "crossing":
                summed.append((factor, t.CROSSING))
            elif measure.what == "rides":
                rides = (t.at_least(t.count("cargo", [thing]), 1) for thing in sorted(measure.members))
                summed += [(factor, t.times(ride)) for ride in rides]
            else:
                where = measure.where
                place = here if where == "here" else _FACING[here] if where == "opposite" else where
                weights = held.setdefault((place, measure.ago), {})
                for thing in measure.members:
                    each = self._weights[thing] if measure.what == "weight" else 1
                    weights[thing] = weights.get(thing, 0) + factor * each
        for (place, ago), weights in held.items():
            sign = -1 if len(held) > 1 and max(weights.values(), default=0) <= 0 else 1
            there: t.Number = t.Held(
                place, tuple((thing, sign * w) for thing, w in sorted(weights.items()) if w)
            )
            for _ in range(ago):
                there = t.Memory("previous", there)
            summed.append((sign, there))
        number = summed[0][1] if len(summed) == 1 and summed[0][0] == 1 else t.Sum(tuple(summed))
        if seats and numbers.divisor > 1:
            return _within(t.Sum(tuple(summed), seats), numbers)
        return _within(number, numbers, -seats)

    def _gathered(self, claim: c.Gathered, place: t.Place) -> t.Truth:
        fixed, missing = fixed_members(claim.parties), fixed_members(claim.absent)
        named = fixed | claim.besides
        groups = frozenset().union(*(party.members for party in claim.absent if not party.is_fixed))
        counted = [party for party in claim.parties if party.counted]
        chosen = [party for party in claim.parties if not party.counted and not party.is_fixed]
        rivals = groups.union(*(party.members for party in counted))
        if len(chosen) > _MOST_COUNTED_CHOICES or any(party.members & rivals for party in chosen):
            # Which members are chosen decides who else is counted, or must be missing.
            rest = tuple(party for party in claim.parties if party not in chosen)
            settled = (
                c.Gathered((*rest, *map(_whole, picks)), claim.absent, claim.nothing_else, claim.besides)
                for picks in choices(chosen, named)
            )
            return t.any_of([self._gathered(option, place) for option in settled])
        pools = [(party.members - named - missing, party.size) for party in chosen]
        away = missing | (groups - named)
        tests = [t.at_least(t.count(place, fixed), len(fixed)), *_enough(pools, place)]
        tests += [_within(t.count(place, p.members - named), p.counted) for p in counted if p.counted]
        if claim.nothing_else:
            pooled = frozenset().union(*(pool for pool, _ in pools))
            away |= self._everything - named - pooled - frozenset().union(*(p.members for p in counted))
            tests.append(t.negated(t.at_least(t.count(place, pooled), sum(size for _, size in pools) + 1)))
        return t.all_of([*tests, t.negated(t.at_least(t.count(place, away), 1))])


def _whole(members: frozenset[int]) -> c.Party:
    return c.Party(members, len(members))


def _enough(pools: Sequence[tuple[frozenset[int], int]], place: t.Place) -> Iterator[t.Truth]:
    """Hall's theorem: different objects can be chosen if every few pools hold enough between them."""
    for number in range(1, len(pools) + 1):
        for some in combinations(pools, number):
            union = frozenset().union(*(pool for pool, _ in some))
            if number == 1 or len(union) < sum(len(pool) for pool, _ in some):
                yield t.at_least(t.count(place, union), sum(size for _, size in some))


def _within(number: t.Number, numbers: c.Range, shift: int = 0) -> t.Truth:
    tests = [] if numbers.least is None else [t.at_least(number, numbers.least + shift)]
    if numbers.most is not None:
        tests.append(t.negated(t.at_least(number, numbers.most + shift + 1)))
    if numbers.divisor > 1:
        rest, wanted = t.Remainder(number, numbers.divisor), numbers.remainder
        tests += [t.AtLeast(rest, wanted)] if wanted else []
        tests += [t.negated(t.AtLeast(rest, wanted + 1))] if wanted + 1 < numbers.divisor else []
    return t.all_of(tests)


def _alike(first: t.Truth, second: t.Truth) -> t.Truth:
    return t.any_of([t.all_of([first, second]), t.all_of([t.negated(first), t.negated(second)])])


def _parts(claim: c.Claim) -> tuple[c.Claim, ...]:
    if isinstance(claim, c.Both | c.Either | c.Several):
        return claim.claims
    if isinstance(claim, c.Amount):
        return tuple(part.claim for _, part in claim.parts if isinstance(part, c.Tally))
    return (claim.claim,) if isinstance(claim, c.Not | c.Somewhere | c.Opposite | c.Past | c.Repeated) else ()


def _names_a_side(claim: c.Claim) -> bool:
    return isinstance(claim, c.OnSide) or any(map(_names_a_side, _parts(claim)))


def _is_placeless(claim: c.Claim) -> bool:
    if isinstance(claim, c.Amount):
        return not any(
            isinstance(part, c.Measure)
            and part.where in ("here", "opposite")
            and part.what in ("count", "weight")
            for _, part in claim.parts
        )
    if isinstance(claim, c.Gathered | c.Within | c.OnSide | c.Opposite):
        return False
    return isinstance(claim, c.Somewhere | c.Past) or all(map(_is_placeless, _parts(claim)))


def _is_about_crossings(claim: c.Claim) -> bool:
    """Such a claim is false at the start, when there has been none."""
    if isinstance(claim, c.Amount):
        return any(
            isinstance(part, c.Tally)
            or part.what in ("rides", "crossing")
            or part.where == "cargo"
            or part.ago
            for _, part in claim.parts
        )
    return isinstance(claim, c.Way | c.Since | c.SameLoad | c.Past | c.Repeated)
