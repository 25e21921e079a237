"""From a sentence to its truth values. Only this part of the stored sentences' test knows the code.

When modules move or a grammar is replaced, change this file and leave the stored tables alone.
"""

from functools import cache
from typing import NamedTuple

from roundsmith.games.gps.language.answers import Stance
from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.games.gps.load.round import false_assumptions
from roundsmith.games.gps.search.board import Board
from roundsmith.games.river.load.objects import read_cast
from roundsmith.games.river.load.round import read_interaction
from roundsmith.games.river.model import InteractionKeys, RoundKeys
from roundsmith.games.river.puzzle import Puzzle
from roundsmith.games.river.search.positions import Place, Position, cross, holds
from roundsmith.problems import ProblemsFound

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
    river = _river(round_json, trials)
    rule = read_interaction(InteractionKeys(when=when, say=say), river.cast, river.boat, [])
    fires = [holds(rule.condition, place) for place in river.places]
    return rule.message, [any(fires[place] for place in moment) for moment in river.moments]


class _River(NamedTuple):
    cast: object
    boat: int
    places: list  # each just once, for speed
    moments: list  # the places to look at, by their indexes


@cache
def _river(round_json, trials):
    keys = RoundKeys.model_validate_json(round_json)
    cast = read_cast(keys.objects, keys.groups, None, [])
    puzzle, everything = Puzzle(cast.things, keys.boat, ()), frozenset(range(len(cast.things)))

    def banks(position):
        here = position.beside_boat(puzzle)
        return [Place(here, attended=True), Place(everything - here, attended=False)]

    moments = [banks(Position())]
    for trial in trials:
        position = Position()
        for load in map(frozenset, trial):
            moments.append([Place(load, attended=True, set_out_from=position)])
            position = cross(puzzle, position, load).landed
            moments.append(banks(position))
    indexes = {}
    moments = [[indexes.setdefault(place, len(indexes)) for place in moment] for moment in moments]
    return _River(cast, keys.boat, list(indexes), moments)
