game: quick-sums
duellists: [Ada, Bo]
rounds:
  - {part: 2, total: 5}
  - {part: 10, total: 14}
