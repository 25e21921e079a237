game: divide-and-conquer
players: [Ada, Bo, Cy, Di]
line: [0, 11]
tokens: [1/4]
rounds:
  - {lines: 1, claims: 1}
  - {lines: 2, claims: 2}
contracts:
  - {name: Greed, claim_sum: 100}
