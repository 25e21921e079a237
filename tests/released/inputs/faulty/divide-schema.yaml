game: divide-and-conquer
players: [Ada, Bo, Cy, Di]
line: [0, 11]
tokens: []
rounds:
  - {lines: 1, claims: 1}
  - {lines: 2, claims: 2}
  - {lines: 3, claims: 1}
