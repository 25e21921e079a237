"""Matches that are small enough to work out by hand."""

from io import BytesIO

from PIL import Image


def png(colour):
    Image.new("RGB", (8, 8), colour).save(saved := BytesIO(), "PNG")
    return saved.getvalue()


# Statement 1 holds only on A1, and statements 2 and 3 only facing north, so two or three are false at any
# other facing. Facing north, none is false on A1 and one is false on B1.
GPS = """\
# A note to keep.
game: faulty-gps
title: Tiny   # and another
duellists: [Ada, Bo]
clock: {round: 1m, lockout: 10s}
rounds:
  - grid: |
      R G
    statements:
      - I am on a red square.
      - I am facing north.
      - I am not facing east or south or west.
"""

RIVER = """\
game: crossy-river
duellists: [Ada, Bo]
rounds:
  - boat: 1
    objects: [🐐 goat, 🥬 cabbage, 🐺 wolf]
    interactions:
      - when: the wolf and the goat are alone together
        say: Munch.
      - If the goat and the cabbage are alone together, then the salad is gone.
"""
RIVER_SOLUTION = ["goat", "nothing", "cabbage", "goat", "wolf", "nothing", "goat"]

BOUNDARIES = """\
game: boundaries
duellists: [Ada, Bo]
contributors: [Cy, Di]
values: [0, 1, 77]   # a note to keep
clock: {turn: 1m}
submissions: {Cy: 77, Di: 1}
"""

DIVIDE = """\
game: divide-and-conquer
players: [Ada, Bo, Cy]
line: [0, 9]
tokens: [1/2]
rounds: [{lines: 1, claims: 1}]
contracts: []
"""
