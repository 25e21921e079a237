"""Hands a set of positions from the search to Z3, as a shared diagram over Z3's own unknowns.

Z3 checks all that it relies on about such a set, so a slip here can spoil a proof but never fake one.
"""

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.proof.encoding import State
from roundsmith.games.river.search.tables import Tables
from roundsmith.games.river.search.units import Digit, Unit
from roundsmith.proof.smt import FALSE, TRUE, all_of, any_of, literal, negated


def set_formula(tables: Tables, positions: int, state: State) -> str:
    """Among the states that are `in_order`, true in just those that are among the positions."""
    bindings, below = [], [TRUE]
    for place, (unit, nodes) in enumerate(
        zip(tables.units, reversed(tables.layout.positions.diagram(positions)), strict=True)
    ):
        digits = [_digit(unit, digit, state) for digit in unit.behaviour.positions]
        # With a memory, some states are no digit at all: across, say, without ever having ridden.
        is_plain = not unit.tracks_last and not unit.tracked_rides
        formulas = [_node(edges, digits, below, is_plain) for edges in nodes]
        below = [f"n{place}_{index}" for index in range(len(nodes))]
        if nodes:
            bindings.append(
                "".join(f"({name} {formula})" for name, formula in zip(below, formulas, strict=True))
            )
    return "".join(f"(let ({level}) " for level in bindings) + below[0] + ")" * len(bindings)


def _node(edges: list[tuple[int, int]], digits: list[str], below: list[str], is_plain: bool) -> str:
    if is_plain and len(edges) == len(digits) and len({child for _, child in edges}) == 1:
        return below[edges[0][1]]
    return any_of(all_of([digits[value], below[child]]) for value, child in edges)


def _digit(unit: Unit, digit: Digit, state: State) -> str:
    across, first = [state.across[thing] for thing in unit.things], unit.things[0]
    facts = [[TRUE, *across][digit.number], negated([*across, FALSE][digit.number])]
    if c.RodeLast(first) in state.memory:
        facts.append(literal(state.memory[c.RodeLast(first)], digit.rode_last))
    for times in range(1, unit.tracked_rides + 1):
        if (fact := c.HasRidden(first, times)) in state.memory:
            facts.append(literal(state.memory[fact], digit.rides >= times))
    return all_of(facts)
