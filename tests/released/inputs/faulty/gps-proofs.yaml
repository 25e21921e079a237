game: faulty-gps
rounds:
  - grid: [RGYB, BKRG, YRPO, GBYR]
    statements:
      - I am on a red square.
      - I am on a blue square.
      - I am on a green square.
      - I am on a yellow square.
  - grid: [RGYB, BKRG, YRPO, GBYR]
    statements:
      - I am on a yellow square.
      - There are no green squares to my left.
  - grid: [RGYB, BKRG, YRPO, GBYR]
    statements:
      - The black square is directly in front of me.
      - There are at least 2 red squares behind me.
      - I am on a yellow square.
      - There are no green squares to my left.
    answer: A1, North
