game: boundaries
duellists: [Ada, Bo]
contributors: [Cy, Di, Ed]
values: [0, 1, 3]
default: 0
clock: {turn: 1m, bank: 2m}
submissions: {Cy: 3, Di: 1}
