# The classic of the three jealous couples, which takes 11 crossings.
game: crossy-river
title: The Jealous Couples
rounds:
  - boat: 2
    objects: [🤴 Arthur, 👸 Alice, 🤵 Basil, 👰 Bella, 🕺 Carlo, 💃 Carmen]
    groups:
      husbands: [Arthur, Basil, Carlo]
    interactions:
      - when: Alice is with any of the husbands without Arthur
        say: 🤴 hears a rumour, and flies into a rage.
      - when: Bella is with any of the husbands without Basil
        say: 🤵 calls off the wedding.
      - when: Carmen is with any of the husbands without Carlo
        say: 🕺 demands a dance-off at dawn.
      - when: the boat is empty
        say: With nobody to row it, the boat drifts away.
    crossings: 11
