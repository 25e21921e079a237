game: faulty-gps
rounds:
  - grid: [RGYB, BKRG, YRPO, GBYR]
    statements:
      - The black square is directly in front of me.
      - There are at least 2 red squares behind me.
      - I am on a yellow square.
      - There are no green squares to my left.
      - There are at most 3 black squares in my row.
  - grid: [RB, GY]
    statements:
      - I am on a red square.
      - I am facing north.
    unique: false
