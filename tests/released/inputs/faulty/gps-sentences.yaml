game: faulty-gps
rounds:
  - grid: [RGYB, BKRG, YRPO, GBYR]
    statements:
      - Wibble the wobble of me.
      - I am on a yellow square.
  - grid: [RGYB, BKRG, YRPO, GBYR]
    statements:
      - There is a red square 2 steps north of me.
      - I am on a yellow square.
