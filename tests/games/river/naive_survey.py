"""A plain search over the referee's own crossings, to check generated and mended rounds against."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

from roundsmith.games.river.language.terms import HasRidden, RodeLast, atoms
from roundsmith.games.river.search.positions import Position, cross


def layers(puzzle):
    """For each number of crossings: the ways to reach each new position, and what fired on the way."""
    met = [atom for rule in puzzle.interactions for atom in atoms(rule.condition)]
    recent = {atom.thing for atom in met if isinstance(atom, RodeLast)}
    caps = [
        max((atom.times for atom in met if isinstance(atom, HasRidden) and atom.thing == thing), default=0)
        for thing in range(len(puzzle.things))
    ]
    ways, seen = Counter([Position(rides=(0,) * len(caps))]), set()
    while ways:
        seen |= set(ways)
        following, firings = Counter(), set()
        for position, number in ways.items():
            for size in range(puzzle.boat + 1):
                for cargo in combinations(position.beside_boat(puzzle), size):
                    outcome = cross(puzzle, position, frozenset(cargo))
                    firings.add(outcome.fired)
                    rides = tuple(map(min, outcome.landed.rides, caps))
                    landed = replace(
                        outcome.landed, last_cargo=frozenset(recent.intersection(cargo)), rides=rides
                    )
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
