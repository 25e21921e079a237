# Generated from seed 1. This file holds the answers, so keep it private.
game: faulty-gps
rounds:
  - grid: |
      O G O G
      K P R R
      Y G B Y
      O Y B B
    statements:
      - The square directly south of me is green.
      - The black square is directly to my left.
      - Every blue square is to my right.
    answer: B2, East
  - grid: |
      B R R R
      Y B B O
      G O P P
      Y G K O
    statements:
      - I am on an orange square.
      - The square directly to my left is red.
      - I am on a yellow or green square.
    answer: D2, East
  - grid: |
      K G P O Y
      P K Y B K
      O R O K B
      O B O Y K
    statements:
      - I am facing south.
      - There is an orange square 2 steps directly north of me.
      - I am next to a yellow square.
      - The green square is northeast of me.
    answer: D3, South
  - grid: |
      G Y O K P
      R Y Y Y R
      R P O Y B
      O P Y K P
    statements:
      - There are no yellow squares in front of me.
      - The blue square is north of me.
      - There are no orange or black squares in my row.
      - There is a purple square 2 steps directly behind me.
    answer: D4, East
  - grid: |
      P G B K O
      B G B B Y
      K G R P O
      G R O R B
    statements:
      - I am on an edge, and I am facing east or south.
      - There is a blue square directly in front of me.
      - The square directly to my right is orange.
      - I am facing north.
    answer: D3, North
  - grid: |
      G R G Y B
      B Y R O P
      O K B Y B
      B G K K R
      G O O K Y
    statements:
      - The purple square is southeast of me.
      - There are exactly 3 orange squares within 2 steps.
      - There is exactly 1 black square southeast of me.
      - I am facing west.
    answer: B4, West
  - grid: |
      R R Y B B
      P R Y O Y
      K R G Y P
      P K R R R
      Y Y P R B
    statements:
      - The square 2 steps directly behind me is black or blue.
      - The orange square is west of me.
      - I am on a blue or red square.
      - There is exactly 1 yellow square east of me.
    answer: D4, East
  - grid: |
      Y R P G R
      O G R B Y
      G Y P K R
      Y R P G K
      R P Y K G
    statements:
      - I am next to a purple square.
      - There are at least 3 purple squares both to my left and within 3 steps.
      - There are at least 3 black or red squares directly in front of me.
      - I am not on an edge, and I am facing south or west.
    answer: B3, South
  - grid: |
      P G P R Y G
      R K R K B P
      P K B K B Y
      R P B G O B
      B K R R R G
    statements:
      - There is a black square 3 steps directly in front of me.
      - There are at least 2 green squares both behind me and within 3 steps.
      - There are exactly 3 blue squares within 3 steps.
      - A red square is more in front of me than every blue square.
    answer: B5, North
  - grid: |
      O O B G Y K
      R O P Y R R
      P K Y Y B O
      O K K B P R
      R Y R K R B
    statements:
      - Either I am on a blue square, or the square directly east of me is purple.
      - There is a blue square directly to my right.
      - The green square is 2 steps away.
      - There is an odd number of orange squares to my left.
    answer: D3, East
  - grid: |
      G K Y K R K
      K Y Y B P B
      P Y G B K Y
      G O K O B P
      G G O G P B
    statements:
      - The nearest green square is 3 steps away.
      - The red square is equally to my right as a purple square.
      - The square directly in front of me is green.
      - There are exactly 3 different colours directly in front of me.
    answer: A5, North
  - grid: |
      Y B Y Y B G
      Y Y Y K B O
      P K K B K K
      Y G Y O G O
      K Y Y B R O
      K B K O P B
    statements:
      - There are at most 2 black squares in front of me.
      - The square 1 step directly north of me is purple or black.
      - There are fewer blue squares than black squares in my column.
      - There are exactly 3 squares of my colour behind me.
      - I am on a yellow square.
    answer: A4, West
  - grid: |
      P P K R B P
      R Y K K Y K
      Y P P Y K Y
      O R B G K K
      G G K B Y Y
      B G K G Y P
    statements:
      - There is at most 1 yellow square in front of me.
      - The nearest green square is 4 steps away.
      - There are no yellow squares to my left.
      - There are fewer black squares than yellow squares behind me.
      - There are exactly 3 different colours directly east of me.
    answer: C1, East
  - grid: |
      O B B K R K
      B B R Y K O
      P K K Y O R
      G Y P K O B
      O K P B Y K
      K B P R R B
    statements:
      - There is a yellow square directly to my right.
      - Exactly 1 of my neighbours is blue or purple.
      - There are at least 2 red or orange squares directly to my right.
      - I am closer to a red square than to a purple square.
      - There are at least 3 yellow squares in front of me.
    answer: E5, West
  - grid: |
      R P R G R B B
      B G O R P R B
      R O P K Y G O
      P O G B Y O O
      R O O B Y P O
      B R P G R R G
      P P P R R P G
    statements:
      - There are exactly 2 orange squares within 2 steps.
      - Exactly 1 of my neighbours is purple or blue.
      - Every square directly to my left is orange or purple.
      - There are at least 3 blue squares both to my right and within 4 steps.
      - Either I am on a blue square, or the square directly south of me is orange.
    answer: G2, South
  - grid: |
      K R Y O R O K
      O P K K O B R
      O Y G B O B B
      R Y G Y R O B
      O R Y Y G O O
      K K O Y R K O
      O Y O B B O O
    statements:
      - The purple square is equally behind me as an orange square.
      - I am closer to a yellow square than to a red square.
      - There are at least 3 red squares south of me.
      - There is an even number of black squares south of me.
      - There are exactly 2 black squares in my column.
    answer: A7, South
  - grid: |
      K B P O K K K
      R Y P P R B G
      B B R B P B K
      O O B P R Y Y
      B O R K R R B
      O K P O B R K
      Y K R O P Y Y
    statements:
      - There are exactly 2 yellow squares northwest of me.
      - There are fewer orange squares than red squares in front of me.
      - The nearest orange square is 3 steps away.
      - The green square is less behind me than a blue square.
      - There are exactly 3 squares of my colour in front of me.
    answer: G7, North
  - grid: |
      P P K O Y R G P
      O O P G K K P B
      B R K K P B P G
      B O K B G B B B
      G B B B K P R K
      R P K K B K G P
      B O O G R B P O
      K G K B B K O K
    statements:
      - There are as many blue squares as black squares west of me.
      - A purple square is more in front of me than every red square.
      - The square 1 step directly west of me is red or black.
      - There is an odd number of blue squares in front of me.
      - There are more orange squares than black squares in front of me.
      - There are exactly 2 purple squares within 2 steps.
    answer: F7, East
  - grid: |
      K Y B K P Y P K
      K R B B Y K B B
      G O K P B Y P R
      B Y R K G R B Y
      G Y K R P K G R
      G G R Y P R G Y
      Y G B K R B Y R
      R G P K P B R G
    statements:
      - There are exactly 2 different colours directly behind me.
      - There are at least 2 black or blue squares directly west of me.
      - A black square is more behind me than every yellow square.
      - There are exactly 2 purple squares in my column.
      - There are fewer green squares to my right than in front of me.
      - There are as many purple squares as red squares in front of me.
    answer: G5, North
