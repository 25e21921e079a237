game: divide-and-conquer
players: [Ada, Bo, Cy, Di]
line: [0, 20000]
tokens: []
