format: 999
game: boundaries
duellists: [Ada, Bo]
contributors: [Cy, Di, Ed]
values: [0, 1, 3]
