game: boundaries
duellists: [Ada, Bo]
contributors: [Cy, Di, Ed]
values: [0, 1, 3]
clock: {turn: 1m, bank: 5m, total: 9m}
