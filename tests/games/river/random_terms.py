"""Random core conditions, and what they mean, worked out from the whole list of crossings each time."""

from dataclasses import replace
from itertools import combinations

from roundsmith.games.river.language import terms as c

PLACES = ("cargo", "behind", "ahead", "far", "start")


def random_number(chance, size, places, depth):
    things = sorted(chance.sample(range(size), chance.randint(1, min(size, 4))))
    place = chance.choice(places)
    match chance.choice("cccw#" + "tspPr+o" * bool(depth)):
        case "c":
            return c.count(place, things)
        case "w":
            return c.Held(place, tuple((thing, chance.choice((-1, 1, 2))) for thing in things))
        case "#":
            return c.CROSSING
        case "t":
            return c.times(random_truth(chance, size, places, depth - 1))
        case "s":
            return c.streak(random_truth(chance, size, places, depth - 1))
        case "P":
            return c.Memory("previous", c.OneIf(random_truth(chance, size, places, depth - 1)))
        case "o":
            return c.OneIf(random_truth(chance, size, places, depth - 1))
        case "p":
            return c.Memory("previous", random_number(chance, size, places, depth - 1))
        case "r":
            return c.Remainder(random_number(chance, size, places, depth - 1), chance.randint(2, 3))
    parts = ((chance.choice((-1, 1, 1, 2)), random_number(chance, size, places, depth - 1)) for _ in "ab")
    return c.Sum(tuple(parts), chance.randint(-1, 1))


def random_truth(chance, size, places, depth):
    kind = chance.choice("tttttttb" + "nnn&&&&||=" * bool(depth))
    if kind in "t=":
        number, least = random_number(chance, size, places, depth), chance.choice((0, 1, 1, 1, 1, 2, 2, 3))
        test = c.AtLeast(number, least)
        return test if kind == "t" else c.All((test, c.Not(c.AtLeast(number, least + chance.randint(1, 2)))))
    if kind in "&|":
        parts = tuple(random_truth(chance, size, places, depth - 1) for _ in range(chance.randint(2, 3)))
        return c.All(parts) if kind == "&" else c.Either(parts)
    return c.GoingBack() if kind == "b" else c.Not(random_truth(chance, size, places, depth - 1))


def random_condition(chance, size):
    """A formula of either kind, or one test of several places, as a sentence makes."""
    depth, kind = chance.randint(1, 3), chance.randrange(3)
    if kind == 0:
        return c.Condition(landing=random_truth(chance, size, chance.sample(PLACES, 2), depth))
    afloat = random_truth(chance, size, ("cargo",), depth)
    banks = chance.sample(PLACES[1:3], chance.randint(1, 2)) if kind == 1 else []
    return c.Condition(afloat, c.Either(tuple(moved(afloat, bank) for bank in banks)))


def rebuilt(term, change):
    match term:
        case c.All(truths) | c.Either(truths):
            return type(term)(tuple(map(change, truths)))
        case c.Not(truth) | c.OneIf(truth):
            return type(term)(change(truth))
        case c.Sum(parts):
            return replace(term, parts=tuple((factor, change(part)) for factor, part in parts))
        case c.AtLeast(number) | c.Remainder(number) | c.Memory(_, number):
            return replace(term, number=change(number))
    return term


def moved(term, place):
    return (
        replace(term, place=place) if isinstance(term, c.Held) else rebuilt(term, lambda t: moved(t, place))
    )


def plans(size, boat, length):
    """Every list of crossings up to that length, whatever it sets off."""
    found = [((), frozenset())]
    for plan, far in found:
        beside = sorted(far if len(plan) % 2 else set(range(size)) - far)
        for count in range(boat + 1 if len(plan) < length else 0):
            found += [((*plan, load), far ^ load) for load in map(frozenset, combinations(beside, count))]
    return [plan for plan, _ in found[1:]]


def value(term, plan):
    """On the last crossing of the plan."""
    match term:
        case c.Held(place, weights):
            return sum(weight for thing, weight in weights if is_in(place, thing, plan))
        case c.OneIf(truth):
            return int(value(truth, plan))
        case c.Sum(parts, constant):
            return constant + sum(factor * value(part, plan) for factor, part in parts)
        case c.Remainder(number, divisor):
            return value(number, plan) % divisor
        case c.Memory("previous", number):
            return value(number, plan[:-1]) if len(plan) > 1 else 0
        case c.Memory(kind, number):
            held = [value(number, plan[:end]) != 0 for end in range(len(plan), 0, -1)]
            return sum(held) if kind == "times" else [*held, False].index(False)
        case c.AtLeast(number, least):
            return value(number, plan) >= least
        case c.GoingBack():
            return len(plan) % 2 == 0
        case c.Not(truth):
            return not value(truth, plan)
    return (all if isinstance(term, c.All) else any)(value(part, plan) for part in term.truths)


def is_in(place, thing, plan):
    is_far, is_across = sum(thing in load for load in plan) % 2 == 1, len(plan) % 2 == 1
    spots = {"far": is_far, "start": not is_far, "ahead": is_far == is_across, "behind": is_far != is_across}
    return thing in plan[-1] if place == "cargo" else spots[place]


def firing(condition, plan):
    return "midstream" if value(condition.midstream, plan) else value(condition.landing, plan) and "landing"
