game: crossy-river
rounds:
  - boat: 1
    objects: [🐐 goat, 🥬 cabbage, 🐺 wolf]
    interactions:
      - {when: the wolf and the goat are together, say: Splash.}
  - boat: 1
    objects: [🐐 goat, 🥬 cabbage, 🐺 wolf]
    interactions:
      - {when: the goat is in the boat, say: Splash.}
  - boat: 1
    objects: [🐐 goat, 🥬 cabbage, 🐺 wolf]
    interactions:
      - {when: the wolf and the goat are alone together, say: Splash.}
      - {when: the goat and the cabbage are alone together, say: Splash.}
    crossings: 5
  - boat: 1
    objects: [🐐 goat, 🥬 cabbage, 🐺 wolf]
    interactions:
      - {when: the goat rides twice in a row, say: Splash.}
    unique: true
  - boat: 1
    objects: [🐐 goat, 🥬 cabbage, 🐺 wolf]
    interactions:
      - {when: the wolf and the goat are alone together, say: Splash.}
      - {when: the wolf and the goat are in the boat, say: Splash.}
      - {when: the cargo weighs more than 3, say: Splash.}
