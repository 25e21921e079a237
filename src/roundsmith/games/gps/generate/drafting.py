"""Finding statements that lead to one chosen answer, with none to spare."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from roundsmith.games.gps.generate.shapes import Wordsmith, meaning_of
from roundsmith.games.gps.language.answers import Stance
from roundsmith.games.gps.search.board import Board, tally
from roundsmith.games.kit.chance import Chance

_DRAWS = 25
_SHAPES_TRIED = 8
_PASSES = 14


class Written(NamedTuple):
    text: str
    truth: int


class _Slot:
    """The sentences of one shape that are true from at most half of the stances."""

    def __init__(self, shape: str, smith: Wordsmith, board: Board, target: int) -> None:
        self._shape, self._smith, self._board, self._target = shape, smith, board, target
        self._seen: set[str] = set()
        self.options: dict[bool, list[Written]] = {True: [], False: []}  # by their truth at the answer

    def draw(self, is_true: bool) -> bool:
        """Look for one more sentence with that truth at the answer."""
        for _ in range(_DRAWS):
            text = self._smith.sentence(self._shape)
            if text not in self._seen:
                self._seen.add(text)
                truth = self._board.truth(meaning_of(text))
                if 0 < 2 * truth.bit_count() <= self._board.size:
                    self.options[bool(truth & self._target)].append(Written(text, truth))
                    if bool(truth & self._target) == is_true:
                        return True
        return False

    def goes_either_way(self) -> bool:
        return all(self.options[is_true] or self.draw(is_true) for is_true in (True, False))


def write_statements(
    board: Board, answer: Stance, shapes: Sequence[Iterator[str]], chance: Chance
) -> list[str] | None:
    """A sentence from each source of shapes, or None if the search finds no set that works.

    A shape is taken only if it can be true and can be false at the answer, and the false one is drawn
    afterwards. So a statement's shape and place say nothing about whether it is the false one.
    """
    smith, target = Wordsmith(board, chance), board.bit(answer)
    slots = []
    for source in shapes:
        offered = (
            _Slot(shape, smith, board, target) for shape in islice(filter(smith.suits, source), _SHAPES_TRIED)
        )
        if (slot := next(filter(_Slot.goes_either_way, offered), None)) is None:
            return None
        slots.append(slot)
    false_one = chance.below(len(slots))
    chosen = [slot.options[at != false_one][0] for at, slot in enumerate(slots)]
    for _ in range(_PASSES):
        for at, slot in enumerate(slots):
            slot.draw(at != false_one)
            trials = [
                [*chosen[:at], option, *chosen[at + 1 :]]
                for option in reversed(slot.options[at != false_one])
            ]
            chosen = min(trials, key=lambda trial: _flaws(trial, target, board.everywhere))
            if _flaws(chosen, target, board.everywhere) == 0:
                return [statement.text for statement in chosen]
    return None


def _flaws(statements: list[Written], target: int, everywhere: int) -> int:
    """The rival answers, plus the statements that could be dropped or that repeat another."""
    truths = [statement.truth for statement in statements]
    if rivals := (tally(truths, everywhere)[1] ^ target).bit_count():
        return rivals
    spare = sum(tally(truths[:at] + truths[at + 1 :], everywhere)[1] == target for at in range(len(truths)))
    return spare + len(truths) - len(set(truths))
