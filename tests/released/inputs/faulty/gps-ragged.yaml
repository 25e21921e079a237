game: faulty-gps
rounds:
  - grid: [RGY, BK]
    statements:
      - The black square is directly in front of me.
      - There are at least 2 red squares behind me.
      - I am on a yellow square.
      - There are no green squares to my left.
