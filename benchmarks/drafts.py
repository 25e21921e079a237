"""Seeded Faulty GPS rounds, written without Roundsmith's generator or its search."""

from typing import Any, NamedTuple

from roundsmith.games.kit.chance import Chance

LETTERS = {"red": "R", "orange": "O", "yellow": "Y", "green": "G", "blue": "B", "purple": "P", "black": "K"}
FACINGS = ("north", "east", "south", "west")
_SIDES = ("in front of me", "to my right", "behind me", "to my left")
_MOST_SQUARES = 26 * 26

Grid = list[list[str]]
Stance = tuple[int, int, int]  # column, row and facing, from 0


class Statement(NamedTuple):
    """A count of one colour: within `reach` steps, or else in a direction."""

    quantity: str
    number: int
    colour: str
    reach: int = 0
    way: int = 0  # quarter turns clockwise: from my facing if it `turns`, or else from north
    turns: bool = False
    direct: bool = False

    @property
    def bounds(self) -> tuple[int, int]:
        low = 0 if self.quantity == "at most" else self.number
        return low, _MOST_SQUARES if self.quantity == "at least" else self.number

    @property
    def text(self) -> str:
        way = _SIDES[self.way] if self.turns else f"{FACINGS[self.way]} of me"
        region = f"within {self.reach} steps" if self.reach else "directly " * self.direct + way
        verb, noun = ("is", "square") if self.number == 1 else ("are", "squares")
        return f"There {verb} {self.quantity} {self.number} {self.colour} {noun} {region}."

    def seen(self, grid: Grid, stance: Stance) -> int:
        column, row, facing = stance
        east, south = ((0, -1), (1, 0), (0, 1), (-1, 0))[(self.way + facing * self.turns) % 4]
        offsets = [
            (x - column, y - row)
            for y, line in enumerate(grid)
            for x, colour in enumerate(line)
            if colour == self.colour
        ]
        if self.reach:
            return sum(abs(x) + abs(y) <= self.reach for x, y in offsets)
        return sum(
            x * east + y * south > 0 and not (self.direct and x * south + y * east) for x, y in offsets
        )


class Draft(NamedTuple):
    grid: Grid
    statements: list[Statement]

    def keys(self) -> dict[str, Any]:
        return {
            "grid": "".join(" ".join(LETTERS[colour] for colour in line) + "\n" for line in self.grid),
            "statements": [statement.text for statement in self.statements],
        }


def random_stance(side: int, chance: Chance) -> Stance:
    return chance.below(side), chance.below(side), chance.below(4)


def careless(side: int, count: int, chance: Chance) -> Draft:
    """Each statement is true from somewhere, and they owe nothing to each other."""
    grid = _grid(side, chance)
    return Draft(grid, [_true_statement(grid, random_stance(side, chance), chance) for _ in range(count)])


def answerable(side: int, count: int, chance: Chance) -> Draft:
    """A round with at least one answer."""
    grid, stance = _grid(side, chance), random_stance(side, chance)
    first, *others = (_true_statement(grid, stance, chance) for _ in range(count))
    false = first._replace(quantity="exactly", number=first.seen(grid, stance) + 1)
    return Draft(grid, chance.shuffled([false, *others]))


def _grid(side: int, chance: Chance) -> Grid:
    colours = list(LETTERS)
    cells = chance.shuffled([*colours, *(chance.pick(colours) for _ in range(side * side - len(colours)))])
    return [cells[row * side : (row + 1) * side] for row in range(side)]


def _true_statement(grid: Grid, stance: Stance, chance: Chance) -> Statement:
    statement = Statement(chance.pick(["exactly", "at least", "at most"]), 0, chance.pick(list(LETTERS)))
    if chance.happens(0.2):
        statement = statement._replace(reach=2 + chance.below(2))
    else:
        statement = statement._replace(
            way=chance.below(4), turns=chance.happens(0.6), direct=chance.happens(0.4)
        )
    seen = statement.seen(grid, stance)
    return statement._replace(number=seen, quantity=statement.quantity if seen else "exactly")
