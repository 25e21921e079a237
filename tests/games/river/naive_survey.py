"""A plain search over the referee's own crossings, to check generated and mended rounds against."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

from roundsmith.games.river.language.terms import CROSSING, memories
from roundsmith.games.river.search.positions import Moment, Position, cross


def layers(puzzle):
    """For each number of crossings: the ways to reach each new position, and what fired on the way."""
    ways, seen = Counter([Position()]), set()
    while ways:
        seen |= set(ways)
        following, firings = Counter(), set()
        for position, number in ways.items():
            for size in range(puzzle.boat + 1):
                for cargo in combinations(position.beside_boat(puzzle), size):
                    outcome = cross(puzzle, position, frozenset(cargo))
                    firings.add(outcome.fired)
                    # No generated rule counts beyond 4, but for every third crossing.
                    kept = zip(puzzle.memories, outcome.landed.memory, strict=True)
                    memory = tuple(count % 3 if what == CROSSING else min(count, 4) for what, count in kept)
                    landed = replace(outcome.landed, last_cargo=frozenset(), memory=memory)
                    if not outcome.fired and landed not in seen:
                        following[landed] += number
        yield (ways := following), firings


def shortest(puzzle):
    """The length of the shortest solutions and their number, or None."""
    for length, (ways, _) in enumerate(layers(puzzle), 1):
        if done := sum(number for at, number in ways.items() if len(at.far_bank) == len(puzzle.things)):
            return length, done
    return None


def seen_alone(puzzle):
    return {fired[0] for _, firings in layers(puzzle) for fired in firings if len(fired) == 1}


def halves(condition, size, plan):
    """For each crossing, whether the condition holds in midstream, and whether it holds on landing."""
    far, kept, remembered = frozenset(), (), memories(condition.midstream, condition.landing)
    for step, cargo in enumerate(plan):
        far ^= cargo
        moment = Moment(cargo, far, frozenset(range(size)) - far, step % 2 == 1)
        kept = moment.remember(remembered, kept)
        yield moment.holds(condition.midstream), moment.holds(condition.landing)
