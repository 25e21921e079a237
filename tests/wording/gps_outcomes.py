"""How a statement fares against its label, which Python itself evaluates on several grids."""

import random

from roundsmith.games.gps.language.idioms import assumed_squares
from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.games.gps.search.board import Board
from roundsmith.problems import ProblemsFound
from tests.games.gps.naive_formulas import COLOURS, truths

SIZES = [(5, 5), (6, 4), (4, 6), (5, 5), (7, 5), (6, 6), (5, 7), (4, 4)]


def grids(label, lone, how_many):
    """Each has every colour. On some, one or two colours take over, so that rare patterns turn up."""
    free = [colour for colour in COLOURS if colour not in lone]
    named = [colour for colour in free if colour in label] or free[:2]
    for seed in range(how_many):
        chance = random.Random(seed)
        width, height = SIZES[seed % len(SIZES)]
        pool = free + named * (0, 3, 12, 1)[seed % 4]
        cells = [*COLOURS, *chance.choices(pool, k=width * height - len(COLOURS))]
        chance.shuffle(cells)
        yield tuple(tuple(cells[row * width : (row + 1) * width]) for row in range(height))


def outcome(text, label, how_many=4):
    """`right`, `refused` or `misread`. A label of None says that the sentence must be refused."""
    try:
        meaning = STATEMENTS.understand(text)
    except ProblemsFound:
        return "refused"
    if label is None:
        return "misread"
    lone = {
        colour for known in assumed_squares(meaning) if known.assumed == "the" for colour in known.colours
    }
    for grid in grids(label, lone, how_many):
        board = Board(grid)
        truth = board.truth(meaning)
        if [bool(truth >> bit & 1) for bit in range(board.size)] != truths(label, grid):
            return "misread"
    return "right"
