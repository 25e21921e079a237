# A standard match, written by `roundsmith generate faulty-gps`.
game: faulty-gps
title: Lost Signal
duellists: [Ada, Bo]
rounds:
  - grid: |
      K O Y B
      O G B B
      B R B K
      P G K P
    statements:
      - There is a green square 1 step directly behind me.
      - There is a purple square 1 step directly behind me.
      - Every purple square is in front of me.
    answer: B3, South
  - grid: |
      Y P K P
      O K B G
      B G G K
      Y R K G
    statements:
      - The square 2 steps directly west of me is blue.
      - There is a yellow square directly in front of me.
      - I am facing east.
    answer: C3, East
  - grid: |
      R Y O B O
      B B Y O Y
      R O K Y Y
      P P R G R
    statements:
      - The black square is northwest of me.
      - There is a purple square to my left that is in a corner of the grid.
      - There are no orange or yellow squares in my column.
      - The green square is west of me.
    answer: E4, North
  - grid: |
      B G R O R
      G B R R Y
      R O R G K
      G K G R P
    statements:
      - There is a black square directly west of me.
      - The square 1 step directly north of me is black or green.
      - The square 1 step behind me and 1 step to my left is green.
      - I am next to a blue square.
    answer: E4, East
  - grid: |
      R B R O B
      O O P P K
      K K G Y G
      P R G P G
    statements:
      - The square 1 step directly behind me is orange or red.
      - There is a black square a knight's move away.
      - I am next to a black square.
      - The square 2 steps directly to my right is blue.
    answer: D2, South
  - grid: |
      K O B B Y
      B B K P K
      K R K O P
      G Y B K K
      K B G K B
    statements:
      - The southernmost green square is to my right.
      - I am diagonally next to an orange square.
      - I am facing north.
      - Every yellow square is to my left.
    answer: A2, North
  - grid: |
      G R P G Y
      R R R B G
      G P P K G
      Y K K O P
      Y R K Y B
    statements:
      - The nearest black square is directly west of me.
      - There is a red square directly behind me.
      - There are no green squares west of me.
      - The orange square is both in front of me and to my left.
    answer: A3, South
  - grid: |
      P B P G G
      K P G K K
      R O G O K
      Y O B O K
      R R G P G
    statements:
      - There is a red square a knight's move away.
      - Walking forward, I reach a red square before a black one.
      - The square 2 steps directly behind me is green.
      - There are no purple or green squares in my row.
    answer: C4, South
  - grid: |
      G K P O O R
      K P P K O B
      O K O R P G
      B K B G P G
      O R Y O B R
    statements:
      - There is exactly 1 blue square northeast of me.
      - Blue is the most common colour to my left.
      - The square 2 steps behind me and 1 step to my right is red.
      - I am on a blue square.
    answer: E5, South
  - grid: |
      Y K Y O R B
      P K Y B K Y
      B R O K O Y
      K G R R K K
      R B K P K Y
    statements:
      - The nearest black square is to my left.
      - The square 1 step directly to my right is yellow or black.
      - I am next to a blue square that is on an edge.
      - There are exactly 2 black squares behind me.
    answer: B4, North
  - grid: |
      K R P B Y R
      P K K Y Y R
      P R K K O G
      G G R O Y O
      P K Y G Y P
    statements:
      - There is a green square directly to my left that is next to a red square.
      - Walking forward, I reach a yellow square before a purple one.
      - The blue square is both in front of me and to my right.
      - The blue square is northeast of me.
      - There are no red squares west of me.
    answer: B5, East
  - grid: |
      O K K O O R
      R K G G K Y
      K G P O Y P
      G P R R P K
      K K G Y B P
    statements:
      - The furthest square directly behind me is green.
      - The square 1 step behind me and 1 step to my right is green.
      - There is an orange square directly to my right that is next to a red square.
      - I am next to a green square.
      - Every yellow square is east of me.
    answer: C3, North
  - grid: |
      R O Y O K K
      R Y G G B G
      B Y Y Y G G
      G Y O O Y Y
      K R R P B R
    statements:
      - There is an orange square directly behind me.
      - I am next to a blue square that is next to a black square.
      - There are at least 4 orange squares to my right.
      - I am diagonally next to an orange square.
    answer: E3, South
  - grid: |
      K Y P O K B
      B R R R K O
      R B K K P O
      O B P B Y Y
      G P K K Y B
    statements:
      - There is a black square behind me that is in a corner of the grid.
      - I am facing west.
      - The square 1 step directly behind me is the same colour as mine.
      - The black square furthest from me is south of me.
      - The green square is to my right.
    answer: C2, East
  - grid: |
      P P B B G G
      B G Y R B O
      K O P Y G B
      G B K P P B
      P G Y G K B
      K G O G Y G
    statements:
      - The square 2 steps directly in front of me is green.
      - I am next to a blue square that is on an edge.
      - I am next to a yellow square that is next to a green square.
      - The red square is exactly 3 steps away.
      - The southernmost black square is to my right.
    answer: C1, East
  - grid: |
      G K B P B P
      K P G B K P
      O K P G P K
      B Y R G O P
      G G K O R G
      K R R K R K
    statements:
      - Black is the most common colour in front of me.
      - The square 2 steps directly to my left is the same colour as mine.
      - I am diagonally next to an orange square.
      - There is exactly 1 orange square in my row.
      - There is a blue square directly to my left.
    answer: C4, West
  - grid: |
      K R G O R Y
      B G R K Y B
      P G G K B B
      O B Y O K B
      G R K Y Y O
      R R O O O O
    statements:
      - The nearest yellow square is exactly 3 steps away.
      - There are no red or green squares in my column.
      - I am between an orange square and a blue square in my column.
      - I am diagonally next to a black square.
      - The nearest orange square is in front of me.
    answer: F3, South
  - grid: |
      P R G R O P
      P P K P G G
      R R O P G B
      Y O Y R G O
      O Y Y Y R Y
      R K P K P P
    statements:
      - The nearest yellow square is directly north of me.
      - The furthest square directly in front of me is purple.
      - The purple square furthest from me is west of me.
      - The square 1 step behind me and 1 step to my left is yellow.
      - I am next to a green square.
    answer: D6, East
  - grid: |
      G G K O P Y
      B O B P Y O
      Y G O O P R
      G O O G K B
      O G K O G G
      B G Y P Y K
    statements:
      - The red square is south of me.
      - The square 3 steps directly to my left is the same colour as mine.
      - There is a blue square a knight's move away.
      - Green is the most common colour south of me.
      - Walking backward, I reach a green square before a black one.
    answer: A1, West
