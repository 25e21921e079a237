"""A deliberately naive view of a Faulty GPS grid from one square and facing.

It gives the meanings of the sentences in gps_wordings. Those meanings are model-labelled, and the
sentences were written from the games' rules alone.
"""

COMPASS = ["north", "east", "south", "west"]
TURNS = ["front", "right", "behind", "left"]
STEP = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


class View:
    """Row 0 is north. A square is (column, row); the regions are lists of colours, one per square."""

    def __init__(self, grid, column, row, facing):
        self.grid = grid
        self.column = column
        self.row = row
        self.facing = facing
        self.here = grid[row][column]
        self.squares = [(c, r) for r in range(len(grid)) for c in range(len(grid[0]))]

    def colour(self, square):
        return self.grid[square[1]][square[0]]

    def step(self, direction):
        if direction in TURNS:
            direction = COMPASS[(COMPASS.index(self.facing) + TURNS.index(direction)) % 4]
        return STEP[direction]

    def how_far(self, square, direction):
        """Rows or columns from me that way; positive only if the square lies in that direction."""
        dc, dr = self.step(direction)
        return (square[0] - self.column) * dc + (square[1] - self.row) * dr

    def distance(self, square):
        return abs(square[0] - self.column) + abs(square[1] - self.row)

    def side(self, *directions):
        """Everything that lies in all of these directions."""
        return [self.colour(s) for s in self.squares if all(self.how_far(s, d) > 0 for d in directions)]

    def line(self, direction):
        """The straight line that way, nearest first."""
        dc, dr = self.step(direction)
        found = []
        square = (self.column + dc, self.row + dr)
        while square in self.squares:
            found.append(self.colour(square))
            square = (square[0] + dc, square[1] + dr)
        return found

    def at(self, direction, steps=1):
        """The colour so many steps directly that way, or None beyond the edge."""
        line = self.line(direction)
        return line[steps - 1] if steps <= len(line) else None

    def away(self, steps):
        return [self.colour(s) for s in self.squares if self.distance(s) == steps]

    def within(self, steps):
        return [self.colour(s) for s in self.squares if self.distance(s) <= steps]

    def my_row(self):
        return list(self.grid[self.row])

    def my_column(self):
        return [row[self.column] for row in self.grid]

    def nearest(self, colour):
        return min(self.distance(s) for s in self.squares if self.colour(s) == colour)

    def reach(self, colour, direction):
        """How far that way the only square of this colour is."""
        (square,) = [s for s in self.squares if self.colour(s) == colour]
        return self.how_far(square, direction)

    def edges(self):
        """The edges of the grid that my square touches."""
        return [d for d in COMPASS if not self.line(d)]
