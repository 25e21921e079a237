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
      K Y P K
      B B R O
      G K P R
      K K Y B
    statements:
      - There are no black squares to my right.
      - The square directly to my right is red.
      - Every blue square is to my right.
    answer: C1, East
  - grid: |
      K B P O G
      O G P P O
      G B Y K G
      R K R R R
    statements:
      - I am facing east.
      - There is a black square 2 steps directly in front of me.
      - I am on a blue square.
      - I am on a red or purple square.
    answer: B3, East
  - grid: |
      G K G R K
      Y Y Y R K
      O P K Y P
      Y B G O K
    statements:
      - The square directly in front of me is black.
      - I am on an orange or green square.
      - The blue square is directly to my right.
      - Every purple square is to my right.
    answer: A1, East
  - grid: |
      P O K R K
      B P Y K R
      K P Y P R
      B P O G B
    statements:
      - Every orange square is in front of me.
      - There is a blue square directly behind me.
      - The green square is to my right.
      - There are no red or yellow squares in my row.
    answer: D4, West
  - grid: |
      K Y P R G
      O B B R G
      K O B K K
      O P R R K
      G P K O O
    statements:
      - The square 3 steps directly west of me is black or green.
      - I am next to an orange square.
      - The square directly behind me is green.
      - There are exactly 2 different colours directly behind me.
    answer: D5, South
  - grid: |
      P R R R B
      O O G K K
      B P O O Y
      O P P K G
      B K G R K
    statements:
      - The square directly in front of me is black.
      - I am facing north.
      - There are exactly 3 orange squares in front of me.
      - There are exactly 2 blue squares in my column.
    answer: A5, East
  - grid: |
      K Y G Y Y
      R G G G K
      Y O G R B
      P R Y G O
      P K R P K
    statements:
      - There are at least 2 yellow squares both behind me and within 2 steps.
      - Exactly 2 of my neighbours are black or purple.
      - There are no purple squares east of me.
      - I am on an edge, and I am facing west or south.
    answer: E2, South
  - grid: |
      P K B B Y G
      K R B K O Y
      B Y O G O Y
      R O Y B B R
      G O R R Y G
    statements:
      - The square directly south of me is green.
      - The square 1 step directly in front of me is orange or red.
      - There is an odd number of red squares south of me.
      - Either I am on a red square, or the square directly in front of me is black.
    answer: A4, East
  - grid: |
      G G K K G B
      K R B R Y R
      K Y R B G P
      K G Y P P P
      K G B O R G
    statements:
      - The nearest red square is 3 steps away.
      - There are more red squares than yellow squares in my column.
      - There is a black square 2 steps directly behind me.
      - There are at least 3 purple squares both to my left and within 3 steps.
    answer: D3, South
  - grid: |
      K R P O K K
      R R G Y O R
      Y P P Y O B
      R Y G R Y O
      G K R G O K
    statements:
      - The blue square is northeast of me.
      - There are as many red squares as orange squares behind me.
      - The blue square is 1 step away.
      - The nearest black square is 3 steps away.
    answer: D4, North
  - grid: |
      R K B G K B
      K Y Y O R B
      B K P B P R
      R G R B P G
      P Y R P P K
      K Y B Y R Y
    statements:
      - There are exactly 3 red squares within 2 steps.
      - There are at least 4 purple squares behind me.
      - There is a black square 4 steps directly west of me.
      - There are more black squares north of me than west of me.
      - There are exactly 4 squares of my colour to my right.
    answer: E6, South
  - grid: |
      O Y B Y O O
      K R Y O Y K
      B P P O K Y
      O P B K Y R
      G K R K O O
      R P B B P O
    statements:
      - There are exactly 2 purple squares southeast of me.
      - There are fewer yellow squares than black squares to my left.
      - There are exactly 3 blue squares within 2 steps.
      - I am facing north.
      - The nearest red square is 2 steps away.
    answer: C3, North
  - grid: |
      K P R P G G
      Y P G Y K R
      R O G O R R
      O O G O O K
      G R P Y R R
      P G B P P O
    statements:
      - There is exactly 1 black square in my column.
      - Exactly 3 of my neighbours are black or orange.
      - There is a purple square directly to my left.
      - I am closer to a purple square than to a green square.
      - There are at most 2 red squares to my left.
    answer: E5, West
  - grid: |
      B O Y O K R R
      Y K G O Y K K
      B G G Y B R Y
      Y R K O G R R
      G G K O Y G P
      Y R K G K G Y
      B G B O Y G G
    statements:
      - There are at least 2 black or green squares directly to my right.
      - There is an odd number of red squares north of me.
      - There are exactly 4 squares of my colour to my right.
      - Either I am on an orange square, or the square directly to my right is red.
      - Every square directly in front of me is green or orange.
    answer: B5, West
  - grid: |
      P Y B R Y B G
      P P G B Y R G
      O Y Y R K P R
      Y B B P R Y R
      Y B Y P G P R
      G P O G R G P
      R Y P B G O P
    statements:
      - There are exactly 3 squares of my colour east of me.
      - There are at least 3 red or purple squares directly to my right.
      - There are fewer red squares behind me than to my right.
      - A green square is more to my left than every yellow square.
      - There are at least 3 blue squares both behind me and within 4 steps.
    answer: C3, North
  - grid: |
      K Y P G R P R
      R R K K K P K
      P K B G B R K
      G Y Y B P B B
      P K P P O P G
      P Y Y P R B P
      B K G K R Y Y
    statements:
      - There is an odd number of yellow squares to my left.
      - Either I am on a purple square, or the square directly to my right is yellow.
      - There are exactly 2 purple squares within 3 steps.
      - There are exactly 4 different colours directly in front of me.
      - There are more yellow squares than purple squares in my row.
    answer: A7, East
  - grid: |
      Y P Y K K Y K K
      B Y K G P K P K
      B G G Y Y O K B
      G Y P O K P G O
      B Y Y Y O R P Y
      O P K K K Y G K
      Y O B B O P P P
      K K O B P O G Y
    statements:
      - There is an odd number of black squares in front of me.
      - Every square directly to my right is blue or black.
      - I am closer to an orange square than to a black square.
      - The square 2 steps directly in front of me is yellow or purple.
      - There are as many yellow squares as purple squares behind me.
      - The nearest orange square is 1 step away.
    answer: F3, North
  - grid: |
      B O Y O R O R O
      K Y Y R O R B K
      K K K B O G O Y
      K Y Y R P B B R
      R G G O Y Y O B
      B R Y Y K Y K K
      R Y B G R K O O
      B G K B O O O R
    statements:
      - There are more blue squares than yellow squares in front of me.
      - There are at least 3 green squares to my right.
      - There are more blue squares than orange squares in my column.
      - There are exactly 3 orange squares in front of me.
      - There are as many orange squares as yellow squares to my left.
      - There is exactly 1 black square in my row.
    answer: H7, South
