"""Playing crossings one at a time, as the referee does."""

from dataclasses import dataclass

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.puzzle import Cargo, Puzzle


@dataclass(frozen=True)
class Position:
    """A river between crossings. The default is the start. Its size does not grow as play goes on."""

    far_bank: frozenset[int] = frozenset()
    boat_is_across: bool = False
    last_cargo: Cargo = frozenset()
    rides: tuple[int, ...] = ()  # by column; empty before the first crossing

    def rides_of(self, thing: int) -> int:
        return self.rides[thing] if self.rides else 0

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
    rides = tuple([position.rides_of(thing) + (thing in cargo) for thing in range(len(puzzle.things))])
    landed = Position(position.far_bank ^ cargo, not position.boat_is_across, cargo, rides)
    if fired := _firing(puzzle, Place(cargo, attended=True, set_out_from=position)):
        return Outcome(landed, fired, in_boat=True)
    return Outcome(landed, fired_on_banks(puzzle, landed), in_boat=False)


def fired_on_banks(puzzle: Puzzle, position: Position) -> tuple[int, ...]:
    here = position.beside_boat(puzzle)
    there = frozenset(range(len(puzzle.things))) - here
    return _firing(puzzle, Place(here, attended=True), Place(there, attended=False))


@dataclass(frozen=True)
class Place:
    things: frozenset[int]
    attended: bool
    set_out_from: Position | None = None  # only the boat has one


def _firing(puzzle: Puzzle, *places: Place) -> tuple[int, ...]:
    return tuple(
        index
        for index, interaction in enumerate(puzzle.interactions)
        if any(holds(interaction.condition, place) for place in places)
    )


def holds(condition: c.Condition, place: Place) -> bool:
    match condition:
        case c.Tally(weights, least):
            return sum(weight for thing, weight in weights if thing in place.things) >= least
        case c.All(parts):
            return all(holds(part, place) for part in parts)
        case c.Either(parts):
            return any(holds(part, place) for part in parts)
        case c.Not(inner):
            return not holds(inner, place)
        case c.Midstream():
            return place.set_out_from is not None
        case c.Attended():
            return place.attended
        case c.RodeLast(thing):
            return place.set_out_from is not None and thing in place.set_out_from.last_cargo
        case c.HasRidden(thing, times):
            return place.set_out_from is not None and place.set_out_from.rides_of(thing) >= times
