"""Formulas the slow way: Python itself runs them, from one square and facing at a time."""

from functools import lru_cache
from types import SimpleNamespace

COLOURS = ["red", "orange", "yellow", "green", "blue", "purple", "black"]
HEADINGS = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}


class Square(SimpleNamespace):
    __hash__, __eq__, __ne__ = object.__hash__, object.__eq__, object.__ne__


def truths(formula, grid):
    """By column, then row, then facing."""
    code = compile(formula, "formula", "eval")
    return [bool(eval(code, names)) for names in _stances(tuple(map(tuple, grid)))]


@lru_cache(maxsize=64)
def _stances(grid):
    places = [(x, y) for x in range(1, len(grid[0]) + 1) for y in range(1, len(grid) + 1)]
    return [_names(grid, places, mine, facing) for mine in places for facing in HEADINGS]


def _names(grid, places, mine, facing):
    to_east, to_north = HEADINGS[facing]
    at = {}
    for x, y in places:
        east, north = x - mine[0], mine[1] - y
        at[x, y] = Square(
            colour=grid[y - 1][x - 1],
            color=grid[y - 1][x - 1],
            column=x,
            row=y,
            north=north,
            east=east,
            ahead=east * to_east + north * to_north,
            right=east * to_north - north * to_east,
            steps=abs(east) + abs(north),
        )

    def neighbours(s):
        beside = ((s.column + dx, s.row + dy) for dx, dy in HEADINGS.values())
        return {at[place] for place in beside if place in at}

    def patch(s):
        found = [s]
        for known in found:
            found += [t for t in neighbours(known) if t.colour == s.colour and t not in found]
        return set(found)

    return {
        **{word: word for word in [*COLOURS, *HEADINGS]},
        "me": at[mine],
        "squares": set(at.values()),
        "neighbours": neighbours,
        "patch": patch,
        "facing": facing,
        "width": len(grid[0]),
        "height": len(grid),
        "count": lambda items: sum(1 for _ in items),
    }
