game: boundaries
duellists: [Ada, Bo]
contributors: [Cy, Di, Ed]
values: [0, 1, 3]
default: 0
submissions: {Zed: 1}
