# The standard Divide and Conquer, designed by e_is_cool and elara.
# divide-and-conquer.log plays it through.
game: divide-and-conquer
players: [Ada, Bo, Cy, Di, Ed, Flo, Gus]
line: [0, 99]
distance: difference
tokens: [3/4, 1/4, 0/4]
rounds:
  - {lines: 1, claims: 1}
  - {lines: 2, claims: 2}
  - {lines: 4, claims: 3}
contracts:
  - {name: Large Numbers, shards: 1, claim_sum: 400}
  - {name: Loneliness, shards: 1, alone_on_home_line: true}
  - {name: Balance, shards: 2, bonuses: 4}
  - name: Shackles Pact
    shards: 1
    optional: true
    text: At most one ban in each later DM, except in the final.
