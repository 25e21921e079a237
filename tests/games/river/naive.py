"""Crossy River the slow way: each wording with its meaning, and a search that lists every position."""

from collections import Counter
from itertools import combinations
from typing import NamedTuple


class Spot(NamedTuple):
    """A bank after a landing, or the boat in midstream."""

    there: frozenset
    boat: bool
    attended: bool
    last: frozenset = frozenset()
    rides: Counter | None = None


def wordings(a, b, c, g, h, number, weights, seats):
    """Every row of the manual's table, for three names and two groups."""
    G, H = set(g), set(h)

    def left(s):
        return s.boat or not s.attended

    def count(s, group):
        return len(s.there & group)

    return {
        f"{a} and {b} are alone together": lambda s: left(s) and s.there == {a, b},
        f"the {a}, the {b} and the {c} are alone together": lambda s: left(s) and s.there == {a, b, c},
        f"{a} and {b} are left together": lambda s: left(s) and {a, b} <= s.there,
        f"{a}, {b}, and {c} are left together": lambda s: left(s) and {a, b, c} <= s.there,
        f"{a} and {b} are left unattended": lambda s: not s.attended and {a, b} <= s.there,
        f"{a} is left unattended": lambda s: not s.attended and a in s.there,
        f"{a} is alone": lambda s: not s.attended and s.there == {a},
        f"{a} and {b} are together": lambda s: {a, b} <= s.there,
        f"{a} is with {b}": lambda s: {a, b} <= s.there,
        f"{a} is with the boat": lambda s: a in s.there and s.attended,
        f"{a} is not near {b}": lambda s: a in s.there and b not in s.there,
        f"{a} is not near {b} or {c}": lambda s: a in s.there and not {b, c} & s.there,
        f"{a} is not near the player": lambda s: a in s.there and not s.attended,
        f"{a} is not near any of the reds": lambda s: a in s.there and not count(s, G - {a}),
        f"{a} is separated from {b}": lambda s: (a in s.there) != (b in s.there),
        "the reds outnumber the blues": lambda s: count(s, G) > count(s, H) > 0,
        f"{a} is in the boat": lambda s: s.boat and a in s.there,
        f"{a} and {b} are in the boat": lambda s: s.boat and {a, b} <= s.there,
        f"{a} is alone in the boat": lambda s: s.boat and s.there == {a},
        f"{a} shares the boat": lambda s: s.boat and a in s.there and len(s.there) > 1,
        "the boat is empty": lambda s: s.boat and not s.there,
        "the boat is full": lambda s: s.boat and len(s.there) == seats,
        f"the cargo weighs more than {number + 1}": lambda s: (
            s.boat and sum(weights[x] for x in s.there) > number + 1
        ),
        "none of the reds is in the boat": lambda s: s.boat and count(s, G) == 0,
        f"exactly {number} of the reds is in the boat": lambda s: s.boat and count(s, G) == number,
        f"at least {number} of the reds are in the boat": lambda s: s.boat and count(s, G) >= number,
        "at most 1 of the reds is in the boat": lambda s: s.boat and count(s, G) <= 1,
        f"{a} rides twice in a row": lambda s: s.boat and a in s.there and a in s.last,
        f"{a} rides more than {number} times": lambda s: s.boat and a in s.there and s.rides[a] >= number,
        f"{a} rides before {b}": lambda s: s.boat and a in s.there and b not in s.there and not s.rides[b],
        f"{a} and any of the reds are left together": lambda s: (
            left(s) and a in s.there and count(s, G - {a}) > 0
        ),
        f"{a} and any of the reds are alone together": lambda s: (
            left(s) and any(s.there == {a, x} for x in G - {a})
        ),
        "any 2 of the reds are alone together": lambda s: left(s) and len(s.there) == 2 == count(s, G),
        "any of the blues is alone": lambda s: not s.attended and len(s.there) == 1 == count(s, H),
        "any of the reds and any of the blues are left unattended": lambda s: (
            not s.attended and any({x, y} <= s.there for x in G for y in H if x != y)
        ),
        f"any of the reds is separated from {a}": lambda s: any(
            (a in s.there) != (x in s.there) for x in G - {a}
        ),
        "any of the blues rides twice in a row": lambda s: s.boat and bool(s.there & s.last & H),
    }


def endings(d, e):
    return {
        "": lambda s: True,
        f" without {d}": lambda s: d not in s.there,
        f" without {d} or {e}": lambda s: not {d, e} & s.there,
        f" unless {d} is there": lambda s: d not in s.there,
        " without me": lambda s: not s.attended,
        " on a bank": lambda s: not s.boat,
        " in the boat": lambda s: s.boat,
    }


def trial_spots(names, plan):
    """For each crossing of a trial: the boat, and then the two banks."""
    far, last, rides = frozenset(), frozenset(), Counter()
    for step, cargo in enumerate(plan):
        far ^= cargo
        banks = [Spot(far, False, step % 2 == 0), Spot(frozenset(names) - far, False, step % 2 == 1)]
        yield Spot(cargo, True, True, last, rides), banks
        last, rides = cargo, rides + Counter(cargo)


def random_trial(size, seats, length, chance):
    far, plan = set(), []
    for step in range(length):
        at_hand = sorted(far if step % 2 else set(range(size)) - far)
        plan.append(frozenset(chance.sample(at_hand, chance.randint(0, min(seats, len(at_hand))))))
        far ^= plan[-1]
    return plan


class River:
    """`rules` are tests of a `Spot`. Ride counts stop at 3, which no rule here looks beyond."""

    def __init__(self, names, seats, rules, remembers=True):
        self.names, self.seats, self.rules, self.remembers = frozenset(names), seats, rules, remembers
        self.start = (frozenset(), False, frozenset(), ())

    def on_banks(self, far, across):
        spots = [Spot(far, False, across), Spot(self.names - far, False, not across)]
        return [index for index, rule in enumerate(self.rules) if any(map(rule, spots))]

    def cross(self, state, cargo):
        """What fires, and the state afterwards."""
        far, across, last, rides = state
        fired = [
            i for i, rule in enumerate(self.rules) if rule(Spot(cargo, True, True, last, Counter(rides)))
        ]
        more = tuple(sorted((*rides, *(name for name in cargo if rides.count(name) < 3))))
        after = (far ^ cargo, not across, *((cargo, more) if self.remembers else (frozenset(), ())))
        return fired or self.on_banks(*after[:2]), after

    def cargoes(self, state):
        at_hand = sorted(state[0] if state[1] else self.names - state[0])
        return [frozenset(some) for size in range(self.seats + 1) for some in combinations(at_hand, size)]

    def explore(self):
        """The shortest length or None, the number of such solutions, and the rules that can fire."""
        ways, seen, alive, length, solutions, depth = {self.start: 1}, {self.start}, set(), None, 0, 0
        while ways:
            following, depth = Counter(), depth + 1
            for state, count in ways.items():
                for cargo in self.cargoes(state):
                    fired, after = self.cross(state, cargo)
                    alive.update(fired)
                    if not fired and after not in seen:
                        following[after] += count
            done = sum(count for state, count in following.items() if state[0] == self.names)
            if done and length is None:
                length, solutions = depth, done
            seen.update(ways := following)
        return length, solutions, alive

    def is_solution(self, plan):
        state = self.start
        for cargo in map(frozenset, plan):
            if cargo not in self.cargoes(state):
                return False
            fired, state = self.cross(state, cargo)
            if fired:
                return False
        return state[0] == self.names
