game: boundaries
duellists: [Ada, Bo]
contributors: [Cy, Di, Ed]
values: [0, 1, 3]
submissions: {Cy: 2, Di: 1}
