"""The lowering of every kind of claim, against an interpreter that reads the claim itself on whole trials."""

import random
from itertools import combinations
from typing import NamedTuple, get_args

import pytest

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.lowering import condition_of
from tests.released.sentence_tables import halves

WEIGHTS, BOAT = [2, 1, 0, 3, 1], 3
THINGS = frozenset(range(len(WEIGHTS)))
SPOTS = ("cargo", "behind", "ahead")


class Crossed(NamedTuple):
    cargo: frozenset
    behind: frozenset
    ahead: frozenset
    far: frozenset
    start: frozenset


def picks(parties, taken):
    if not parties:
        yield frozenset()
        return
    for pick in map(frozenset, combinations(sorted(parties[0].members - taken), parties[0].size)):
        yield from (pick | others for others in picks(parties[1:], taken | pick))


def within(number, numbers):
    is_between = (numbers.least is None or number >= numbers.least) and (
        numbers.most is None or number <= numbers.most
    )
    return is_between and number % numbers.divisor == numbers.remainder


def gathered(claim, there):
    fixed = frozenset().union(*(party.members for party in claim.parties if party.is_fixed))
    counted = [party for party in claim.parties if party.counted]
    chosen = [party for party in claim.parties if not party.is_fixed and not party.counted]
    for picked in picks(chosen, fixed | claim.besides):
        named = fixed | picked | claim.besides
        missing = frozenset().union(*(p.members if p.is_fixed else p.members - named for p in claim.absent))
        allowed = named.union(*(party.members for party in counted)) if claim.nothing_else else THINGS
        is_counted = all(within(len(there & party.members - named), party.counted) for party in counted)
        if fixed | picked <= there <= allowed - missing and is_counted:
            return True
    return False


def facing(spot):
    return {"behind": "ahead", "ahead": "behind"}.get(spot)


def measured(measure, trial, spot):
    if isinstance(measure, c.Tally):
        held = [somewhere(measure.claim, trial[:end]) for end in range(len(trial), 0, -1)]
        return [*held, False].index(False) if measure.in_a_row else sum(held)
    if measure.what in ("crossing", "seats"):
        return len(trial) if measure.what == "crossing" else BOAT
    if measure.what == "rides":
        return sum(len(crossed.cargo & measure.members) for crossed in trial)
    if measure.ago >= len(trial):
        return 0
    there = getattr(
        trial[-1 - measure.ago], {"here": spot, "opposite": facing(spot)}.get(measure.where, measure.where)
    )
    return sum(WEIGHTS[thing] if measure.what == "weight" else 1 for thing in there & measure.members)


def somewhere(claim, trial):
    return any(holds(claim, trial, spot) for spot in SPOTS)


def holds(claim, trial, spot):
    is_back = len(trial) % 2 == 0
    match claim:
        case c.Gathered():
            return gathered(claim, getattr(trial[-1], spot))
        case c.Amount(parts, numbers):
            if spot == "cargo" and any(getattr(measure, "where", "") == "opposite" for _, measure in parts):
                return False
            return within(sum(factor * measured(measure, trial, spot) for factor, measure in parts), numbers)
        case c.Within(spots):
            return spot in spots
        case c.OnSide(side):
            return spot != "cargo" and ((spot == "behind") == is_back) == (side == "far")
        case c.Way(wanted):
            return is_back == wanted
        case c.Since(crossing):
            return len(trial) - (spot == "cargo") >= crossing
        case c.SameLoad():
            return len(trial) > 1 and trial[-1].cargo == trial[-2].cargo
        case c.Somewhere(inner):
            return somewhere(inner, trial)
        case c.Opposite(inner):
            return spot != "cargo" and holds(inner, trial, facing(spot))
        case c.Past(inner, when):
            last = len(trial) - (when != "landed" or spot == "cargo")
            ends = range(max(last, 1) if when == "last" else 1, last + 1)
            return any(somewhere(inner, trial[:end]) for end in ends)
        case c.Repeated(inner, times, in_a_row):
            held = [somewhere(inner, trial[:end]) for end in range(len(trial), 0, -1)]
            return (
                holds(inner, trial, spot)
                and ([*held, False].index(False) if in_a_row else sum(held)) >= times
            )
        case c.Not(inner):
            return not holds(inner, trial, spot)
    truths = [holds(part, trial, spot) for part in claim.claims]
    return sum(truths) >= {c.Both: len(truths), c.Either: 1}.get(type(claim), getattr(claim, "least", 0))


def random_claim(kind, chance, depth):
    def some():
        return frozenset(chance.sample(sorted(THINGS), chance.randint(2, 4)))

    def numbers():
        least = chance.randint(-1, 3)
        bounded = [c.Range(least), c.Range(most=least), c.Range(least, least + chance.randint(0, 1))]
        return chance.choice(
            [*bounded, c.Range(divisor=chance.randint(2, 3), remainder=chance.randint(0, 1))]
        )

    def party(*more):
        group = c.Party(some(), chance.randint(1, 2), "group")
        return chance.choice([c.one(chance.randrange(len(THINGS))), group, *more])

    def measure():
        what, where = (
            chance.choice(["count", "weight"]),
            chance.choice(["here", "here", "opposite", *Crossed._fields]),
        )
        held = c.Measure(what, some(), where, chance.choice([0, 0, 0, 1, 2]) * (where in Crossed._fields))
        if depth > 0 and chance.random() < 0.2:
            return c.Tally(inner(), chance.random() < 0.5)
        return chance.choice(
            [held] * 4 + [c.Measure("rides", some()), c.Measure("crossing"), c.Measure("seats")]
        )

    def inner():
        kinds = KINDS if depth else KINDS[:7]
        return random_claim(chance.choice([c.Gathered] * 4 + list(kinds)), chance, depth - 1)

    def several(make, least, most):
        return tuple(make() for _ in range(chance.randint(least, most)))

    return {
        c.Gathered: lambda: c.Gathered(
            several(lambda: party(c.Party(some(), 0, "group", numbers())), 0, 3),
            several(party, 0, 1),
            chance.random() < 0.3,
            frozenset(chance.sample(sorted(THINGS), chance.random() < 0.2)),
        ),
        c.Amount: lambda: c.Amount(several(lambda: (chance.choice([1, 1, -1]), measure()), 1, 2), numbers()),
        c.Within: lambda: c.Within(frozenset(chance.sample(SPOTS, chance.randint(1, 2)))),
        c.OnSide: lambda: c.both(
            c.OnSide(chance.choice(["far", "start"])), random_claim(c.Gathered, chance, 0)
        ),
        c.Way: lambda: c.Way(chance.random() < 0.5),
        c.Since: lambda: c.Since(chance.randint(1, 4)),
        c.SameLoad: c.SameLoad,
        c.Opposite: lambda: c.Opposite(inner()),
        c.Somewhere: lambda: c.Somewhere(inner()),
        c.Past: lambda: c.Past(inner(), chance.choice(["last", "earlier", "landed"])),
        c.Repeated: lambda: c.Repeated(inner(), chance.randint(1, 3), chance.random() < 0.5),
        c.Not: lambda: c.Not(inner()),
        c.Both: lambda: c.Both(several(inner, 2, 3)),
        c.Either: lambda: c.Either(several(inner, 2, 3)),
        c.Several: lambda: c.Several(several(inner, 3, 3), 2),
    }[kind]()


KINDS = get_args(c.Claim)


def random_trial(chance):
    trial, far = [], frozenset()
    for step in range(6):
        here = sorted(far if step % 2 else THINGS - far)
        cargo = frozenset(chance.sample(here, chance.randint(0, min(BOAT, len(here)))))
        far ^= cargo
        banks = (far, THINGS - far) if step % 2 else (THINGS - far, far)
        trial.append(Crossed(cargo, *banks, far, THINGS - far))
    return trial


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_a_lowered_claim_fires_on_the_crossings_on_which_it_holds(kind):
    chance, seen = random.Random(kind.__name__), set()
    for _ in range(150 if kind is c.Gathered else 40):
        # With a place beside it, a claim is looked at in each place, even if it is itself about none.
        claim = c.both(
            c.Within(frozenset(chance.sample(SPOTS, chance.randint(1, 3)))), random_claim(kind, chance, 1)
        )
        condition = condition_of(claim, WEIGHTS, BOAT)
        for trial in (random_trial(chance) for _ in range(6)):
            lowered = halves(condition, len(THINGS), [crossed.cargo for crossed in trial])
            for end, (in_midstream, on_landing) in enumerate(lowered, 1):
                seen.add(expected := somewhere(claim, trial[:end]))
                assert (in_midstream or on_landing) == expected, claim
                assert holds(claim, trial[:end], "cargo") or not in_midstream, claim
    assert seen == {True, False}
