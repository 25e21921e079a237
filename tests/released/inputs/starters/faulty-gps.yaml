# A match of Faulty GPS. Lines that start with # are notes to yourself.
# Run `roundsmith check` on this file after each change, and `roundsmith build` for the pictures.
game: faulty-gps
title: My Faulty GPS
duellists: [Ada, Bo]              # the second is the DMO, unless you add `dmo: Ada`
clock: {round: 5m, lockout: 30s}
palette: standard                 # or colour-blind

rounds:
  # Red, Orange, Yellow, Green, Blue, Purple and blacK. North is up, and row 1 is the top.
  - grid: |
      R G Y B
      B K R G
      Y R P O
      G B Y R
    # From the answer's square and facing, exactly one of these is false.
    statements:
      - The black square is directly in front of me.
      - There are at least 2 red squares behind me.
      - I am on a yellow square.
      - There are no green squares to my left.
    # You may state the answer, and it will be checked:
    # answer: A1, North

  # For another round, copy the lines from "- grid" down.
