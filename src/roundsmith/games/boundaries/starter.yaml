# Boundaries of Life and Death. Change what you like, then run: roundsmith check THIS-FILE
game: boundaries
title: My first match
duellists: [Ada, Bo]          # the second is the DM opponent, unless you add "dmo: Ada"

# "edition: seven-members", "nine-onlookers" or "fourteen-onlookers" fills in the keys you leave out.
contributors: [Cy, Di, Ed, Flo, Gus]   # or a count, such as 5
values: [-1, 0, 1]            # what each contributor may submit
default: 0                    # stands in for a missed submission
reveal: private               # a number is told to the asker; "public" tells everyone
learn: optional               # "required": each move says "learn Cy" or "learn nobody"
clock: {turn: 1m, bank: 5m}   # or {turn: 3m, total: 15m}; remove the line for no clock

# The window starts around all possible sums. To choose another, add: window: [-6, 6]

# Secret. Put in the real numbers before match night, and keep this file to yourself.
submissions:
  Cy: 1
  Di: -1
  Ed: 1
  Flo: 0
