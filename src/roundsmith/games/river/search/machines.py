"""One object's own history as a smallest machine: where it is, and what its marks will say next."""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.search.folding import Fold
from roundsmith.games.river.search.positions import Moment
from roundsmith.games.river.search.space import too_many_positions

_MOST_HISTORIES = 4_000
_MOST_TERMS_WORKED_OUT = 1_000_000


class Turn(NamedTuple):
    marks: tuple[int, ...]
    after: int


class State(NamedTuple):
    across: bool
    turns: tuple[Turn, ...]  # if it stays, and, when it is beside the boat, if it rides
    age: int = 0  # higher for memories that take longer to come by


# For each side where the boat may be, the states. Everything begins in state 0 of side 0.
Machine: TypeAlias = tuple[tuple[State, ...], ...]
# For each side and state, the values of the memories that it stands for.
Histories: TypeAlias = list[list[list[tuple[int, ...]]]]

FORGETFUL: Machine = (
    (State(False, (Turn((), 0), Turn((), 1))), State(True, (Turn((), 1),))),
    (State(False, (Turn((), 0),)), State(True, (Turn((), 1), Turn((), 0)))),
)


@lru_cache(maxsize=256)
def machine_of(marks: tuple[c.Term, ...], folds: tuple[Fold, ...]) -> tuple[Machine, Histories]:
    """The marks are about object 0, and there is a fold for each of their memories."""
    found, turns = _explored(marks, folds)
    kinds = _numbered([(side, across) for side, across, _ in found])
    while True:
        outlooks = [
            (kind, *((said, kinds[to]) for said, to in own)) for kind, own in zip(kinds, turns, strict=True)
        ]
        if (finer := _numbered(outlooks)) == kinds:
            break
        kinds = finer
    by_side = [
        [*dict.fromkeys(k for k, at in zip(kinds, found, strict=True) if at[0] == side)] for side in (0, 1)
    ]
    numbers = {kind: number for side in by_side for number, kind in enumerate(side)}
    states: dict[int, State] = {}
    histories: dict[int, list[tuple[int, ...]]] = {}
    ages = _numbered(kept for _, _, kept in found)
    for kind, (_, across, kept), own, age in zip(kinds, found, turns, ages, strict=True):
        states.setdefault(kind, State(across, tuple(Turn(said, numbers[kinds[to]]) for said, to in own), age))
        histories.setdefault(kind, []).append(kept)
    machine = tuple(tuple(states[kind] for kind in side) for side in by_side)
    return machine, [[histories[kind] for kind in side] for side in by_side]


def _explored(
    marks: tuple[c.Term, ...], folds: tuple[Fold, ...]
) -> tuple[list[tuple[int, bool, tuple[int, ...]]], list[list[Turn]]]:
    """Each side, bank and memory that the object can come to, and its turns from there."""
    memories, only = c.memories(*marks), (frozenset[int](), frozenset([0]))
    found = [(0, False, (0,) * len(memories))]
    numbers, turns = {found[0]: 0}, []
    most = min(_MOST_HISTORIES, _MOST_TERMS_WORKED_OUT // len([*c.walk(*marks)]))
    for side, across, before in found:
        own = []
        for aboard in (False, True)[: 1 + (across == side)]:
            lands_across = across != aboard
            moment = Moment(only[aboard], only[lands_across], only[not lands_across], going_back=side == 1)
            kept = moment.remember(memories, before)
            after = (
                1 - side,
                lands_across,
                tuple(fold(value) for fold, value in zip(folds, kept, strict=True)),
            )
            if numbers.setdefault(after, len(found)) == len(found):
                found.append(after)
            said = (moment.value(mark if isinstance(mark, c.Number) else c.OneIf(mark)) for mark in marks)
            own.append(Turn(tuple(said), numbers[after]))
        turns.append(own)
        if len(found) > most:
            raise too_many_positions()
    return found, turns


def _numbered(values: Iterable[Hashable]) -> list[int]:
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(value, len(numbers)) for value in values]
