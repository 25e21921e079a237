game: boundaries
duellists: [Ada, Bo
