"""Best play in the open game: all values equally likely, every reveal public, nothing known beforehand.

A position is how many numbers are still unknown, and the window less the numbers that are known. The
search works up from no unknowns, and for each count from the narrowest windows. Chances are kept as whole
numbers of equally likely cases, so they are exact.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate

from roundsmith.games.boundaries.search.sums import ways_by_count
from roundsmith.games.boundaries.show.views import OpenGame, Rules, Window
from roundsmith.proof.solver import Deadline

MAX_STEPS = 40_000_000
_STEPS_PER_POSITION = 12

# The mover's winning cases, by the window's width and then by its low end.
_Table = list[list[int]]


def is_in_reach(rules: Rules) -> bool:
    """Whether the search takes no more than a few seconds."""
    count, points, spread = (
        len(rules.contributors),
        rules.window.width + 1,
        rules.values[-1] - rules.values[0],
    )
    positions = (count + 1) * points * (points + count * spread) // 2
    return positions * (_STEPS_PER_POSITION + len(rules.values)) <= MAX_STEPS


def solve_open_game(rules: Rules, deadline: Deadline) -> OpenGame:
    count, values, start = len(rules.contributors), rules.values, rules.window
    # Each unknown is measured up from the least value, so revealing one moves the low ends by these.
    shifts = [values[-1] - value for value in values]
    wins: _Table = []
    for unknown, ways in enumerate(ways_by_count(count, values)):
        slack = (count - unknown) * shifts[0]
        ends = range(start.low - count * values[0] - slack, start.high - count * values[0] + 2)
        totals = [0, *accumulate(ways)]
        below = [totals[min(max(end, 0), len(ways))] for end in ends]
        after_reveal = [_revealed(row, shifts) for row in wins]
        wins = list(_rows(below, totals[-1], start.width, after_reveal, deadline))
    return _best_opening(start, wins, after_reveal, len(values) ** count)


def _revealed(row: list[int], shifts: list[int]) -> list[int]:
    """The cases won by whoever moves after one more number is revealed."""
    return list(map(sum, zip(*(row[shift:] for shift in shifts), strict=False)))


def _rows(
    below: list[int], cases: int, most_width: int, after_reveal: _Table, deadline: Deadline
) -> Iterator[list[int]]:
    """`below` counts, for each point in turn, the cases whose sum is lower."""
    # The fewest cases that the mover can leave to the opponent, by moving the high end or the low end.
    by_high = by_low = [cases] * len(below)
    for width in range(most_width + 1):
        deadline.remaining()
        inside = [upper - lower for lower, upper in zip(below, below[width + 1 :], strict=False)]
        row = [cases - lost for lost in map(min, inside, by_high, by_low)]
        yield row
        left = list(map(min, row, after_reveal[width])) if after_reveal else row
        by_high, by_low = list(map(min, by_high, left)), list(map(min, by_low[1:], left[1:]))


def _best_opening(start: Window, wins: _Table, after_reveal: _Table, cases: int) -> OpenGame:
    best = wins[start.width][0]
    odds = Fraction(best, cases)
    for step in range(1, start.width + 1):
        for window in (Window(start.low + step, start.high), Window(start.low, start.high - step)):
            for learns, table in ((False, wins), (True, after_reveal)):
                if cases - table[window.width][window.low - start.low] == best:
                    return OpenGame(odds, window, learns)
    return OpenGame(odds, None, learns=False)
