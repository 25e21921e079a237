game: divide-and-conquer
players: [Ada, Bo, Cy, Di]
line: [0, 11]
tokens: [3/4, 1/4]
rounds:
  - {lines: 1, claims: 1}
  - {lines: 1, claims: 1}
contracts: []
