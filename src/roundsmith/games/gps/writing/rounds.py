"""Finding statements that lead to one chosen answer, with none to spare."""

from collections.abc import Sequence
from typing import NamedTuple

from roundsmith.chance import Chance
from roundsmith.games.gps.answers import Stance
from roundsmith.games.gps.board import Board, tally
from roundsmith.games.gps.writing.shapes import Wordsmith, meaning_of

_DRAWS = 25
_PASSES = 14


class Written(NamedTuple):
    text: str
    truth: int


def write_statements(
    board: Board, answer: Stance, shapes: Sequence[str], false_one: int, chance: Chance
) -> list[str] | None:
    """A sentence of each shape, or None if the search finds no set that works.

    The answer, the shapes and the false one are all chosen beforehand, so that they do not depend on
    what is easy to find. Every sentence, the false one too, is true from at most half of the stances.
    """
    smith, target = Wordsmith(board, chance), board.bit(answer)
    seen: set[str] = set()

    def draw(slot: int) -> Written | None:
        for _ in range(_DRAWS):
            text = smith.sentence(shapes[slot])
            if text in seen:
                continue
            seen.add(text)
            truth = board.truth(meaning_of(text))
            if bool(truth & target) != (slot == false_one) and 0 < 2 * truth.bit_count() <= board.size:
                return Written(text, truth)
        return None

    options: list[list[Written]] = []
    for slot in range(len(shapes)):
        if (first := draw(slot)) is None:
            return None
        options.append([first])
    chosen = [first for first, *_ in options]
    for _ in range(_PASSES):
        for slot, known in enumerate(options):
            known += filter(None, [draw(slot)])
            trials = [[*chosen[:slot], option, *chosen[slot + 1 :]] for option in reversed(known)]
            chosen = min(trials, key=lambda trial: _flaws(trial, target, board.everywhere))
            if _flaws(chosen, target, board.everywhere) == 0:
                return [statement.text for statement in chosen]
    return None


def _flaws(statements: list[Written], target: int, everywhere: int) -> int:
    """The rival answers, plus the statements that could be dropped or that repeat another."""
    truths = [statement.truth for statement in statements]
    if rivals := (tally(truths, everywhere)[1] ^ target).bit_count():
        return rivals
    spare = sum(
        tally(truths[:slot] + truths[slot + 1 :], everywhere)[1] == target for slot in range(len(truths))
    )
    return spare + len(truths) - len(set(truths))
