# Divide and Conquer. Change what you like, then run: roundsmith check THIS-FILE
game: divide-and-conquer
title: My first match
players: [Ada, Bo, Cy, Di, Ed, Flo, Gus]   # best earlier result first, to break ties

# The rest is the standard match. A key that you remove keeps the value shown here.
line: [0, 99]                # the lowest and the highest number
distance: difference         # "steps" counts places along a line instead
tokens: [3/4, 1/4, 0/4]      # for the best of the players who top a home line

rounds:                      # each count of lines is a multiple of the one before
  - {lines: 1, claims: 1}    # the home number
  - {lines: 2, claims: 2}    # one on the home line, the rest on different other lines
  - {lines: 4, claims: 3}

contracts:                   # check proves that each one can be fulfilled
  - {name: Large Numbers, shards: 1, claim_sum: 400}
  - {name: Loneliness, shards: 1, alone_on_home_line: true}
  - {name: Balance, shards: 2, bonuses: 4}
  - name: Shackles Pact
    shards: 1
    optional: true           # anyone may accept it, as well as the contract that they pick
    text: At most one ban in each later DM, except in the final.
