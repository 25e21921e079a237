"""From a sentence to its truth values. Only this part of the stored sentences' test knows the code.

When modules move or a grammar is replaced, change this file and leave the stored tables alone.
"""

from functools import cache

from roundsmith.games.gps.language.answers import Stance
from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.games.gps.load.round import false_assumptions
from roundsmith.games.gps.search.board import Board
from roundsmith.games.river.load.interaction import read_interaction
from roundsmith.games.river.load.objects import read_cast
from roundsmith.games.river.model import InteractionKeys, RoundKeys
from roundsmith.games.river.puzzle import Puzzle
from roundsmith.games.river.search.positions import fired_at_start
from roundsmith.problems import ProblemsFound
from tests.games.river.naive_survey import halves

__all__ = ["ProblemsFound", "gps_tables", "river_table"]


def gps_tables(sentence, grids):
    """For each grid, the truth by row, column and facing (north, east, south, west).

    A grid has None if the sentence is refused on it, as "the red square" is where there are two.
    """
    meaning = STATEMENTS.understand(sentence)
    return [None if any(false_assumptions(meaning, grid)) else _truths(meaning, grid) for grid in grids]


def _truths(meaning, grid):
    board, bits = _board(grid)
    truth = board.truth(meaning)
    return [bool(truth & bit) for bit in bits]


@cache
def _board(grid):
    board = Board(grid)
    squares = [(column, row) for row in range(board.height) for column in range(board.width)]
    return board, [board.bit(Stance(*square, facing)) for square in squares for facing in range(4)]


def river_table(when, say, round_json, trials):
    """The message, and whether the rule fires: at the start, then in midstream and on landing by turns."""
    cast, boat = _river(round_json)
    rule = read_interaction(InteractionKeys(when=when, say=say), cast, boat, [])
    fires = [bool(fired_at_start(Puzzle(cast.things, boat, (rule,))))]
    for trial in trials:
        for pair in halves(rule.condition, len(cast.things), map(frozenset, trial)):
            fires += pair
    return rule.message, fires


@cache
def _river(round_json):
    keys = RoundKeys.model_validate_json(round_json)
    return read_cast(keys.objects, keys.groups, None, []), keys.boat
