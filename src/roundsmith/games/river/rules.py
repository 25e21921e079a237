"""Playing crossings one at a time, as the referee does."""

from dataclasses import dataclass

from roundsmith.games.river import conditions as c
from roundsmith.games.river.puzzle import Cargo, Plan, Puzzle


@dataclass(frozen=True)
class Position:
    """A river between crossings. The default is the start."""

    far_bank: frozenset[int] = frozenset()
    history: Plan = ()

    @property
    def boat_is_across(self) -> bool:
        return len(self.history) % 2 == 1

    def beside_boat(self, puzzle: Puzzle) -> frozenset[int]:
        return self.far_bank if self.boat_is_across else frozenset(range(len(puzzle.things))) - self.far_bank


@dataclass(frozen=True)
class Outcome:
    """`landed` is where the crossing leads, even if an interaction stops it in midstream."""

    landed: Position
    fired: tuple[int, ...]  # interactions, from 0, in file order
    in_boat: bool


def cross(puzzle: Puzzle, position: Position, cargo: Cargo) -> Outcome:
    """Make a crossing. The caller has checked that the cargo is beside the boat, and fits in it."""
    landed = Position(position.far_bank ^ cargo, (*position.history, cargo))
    if fired := _firing(puzzle, _Place(cargo, attended=True, history=position.history)):
        return Outcome(landed, fired, in_boat=True)
    return Outcome(landed, fired_on_banks(puzzle, landed), in_boat=False)


def fired_on_banks(puzzle: Puzzle, position: Position) -> tuple[int, ...]:
    here = position.beside_boat(puzzle)
    there = frozenset(range(len(puzzle.things))) - here
    return _firing(puzzle, _Place(here, attended=True), _Place(there, attended=False))


@dataclass(frozen=True)
class _Place:
    things: frozenset[int]
    attended: bool
    history: Plan | None = None  # only the boat has one


def _firing(puzzle: Puzzle, *places: _Place) -> tuple[int, ...]:
    return tuple(
        index
        for index, interaction in enumerate(puzzle.interactions)
        if any(_holds(interaction.condition, place) for place in places)
    )


def _holds(condition: c.Condition, place: _Place) -> bool:
    match condition:
        case c.Tally(weights, least):
            return sum(weight for thing, weight in weights if thing in place.things) >= least
        case c.All(parts):
            return all(_holds(part, place) for part in parts)
        case c.Either(parts):
            return any(_holds(part, place) for part in parts)
        case c.Not(inner):
            return not _holds(inner, place)
        case c.Midstream():
            return place.history is not None
        case c.Attended():
            return place.attended
        case c.RodeLast(thing):
            return thing in place.history[-1] if place.history else False
        case c.HasRidden(thing, times):
            return place.history is not None and sum(thing in cargo for cargo in place.history) >= times
