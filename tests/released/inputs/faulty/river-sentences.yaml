game: crossy-river
rounds:
  - boat: 1
    objects: [🐐 goat, 🥬 cabbage, 🐺 wolf]
    interactions:
      - {when: the wolf yodels purple, say: Splash.}
  - boat: 1
    objects: [🐐 goat, 🥬 cabbage, 🐺 wolf]
    interactions:
      - {when: the wolf and the gaot are alone together, say: Splash.}
  - boat: 1
    objects: [🐐 goat, 🥬 cabbage, 🐺 wolf]
    interactions:
      - {when: the wolf is alone or the goat is alone and the cabbage is alone, say: Splash.}
