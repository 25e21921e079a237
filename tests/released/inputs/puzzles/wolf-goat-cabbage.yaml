game: crossy-river
title: The Wolf, the Goat and the Cabbage
duellists: [Ada, Bo]
rounds:
  - boat: 1
    objects:
      - 🐐 goat
      - {emoji: 🥬, name: cabbage, aliases: [lettuce]}
      - 🐺 wolf
    interactions:
      - when: the wolf and the goat are alone together
        say: The 🐺 has eaten the 🐐.
      - If the 🐐 and the 🥬 are alone together, then the 🐐 eats the 🥬.
    crossings: 7
    unique: true
