game: crossy-river
duellists: [Ada, Bo]
rounds:
  - boat: 1
    objects: [🐐 goat, 🥬 cabbage, 🐺 wolf]
    interactions:
      - {when: the wolf and the goat are alone together, say: Splash.}
      - {when: the goat and the cabbage are alone together, say: Splash.}
  - boat: 1
    objects: [🐐 goat, 🥬 cabbage, 🐺 wolf]
    interactions:
      - {when: the wolf and the goat are alone together, say: Splash.}
      - {when: the goat and the cabbage are alone together, say: Splash.}
  - boat: 1
    objects: [🐐 goat, 🥬 cabbage, 🐺 wolf]
    interactions:
      - {when: the wolf and the goat are alone together, say: Splash.}
      - {when: the goat and the cabbage are alone together, say: Splash.}
