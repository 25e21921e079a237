game: crossy-river
title: Ferry #2
duellists: [Ada, 李明]
rounds:
  - boat: 1
    objects: [🐐 goat, 🥬 cabbage, 🐺 wolf]
    interactions:
      - {when: the wolf and the goat are alone together, say: Splash.}
      - {when: the goat and the cabbage are alone together, say: Splash.}
      - {when: the wolf and the goat are in the boat, say: Splash.}
