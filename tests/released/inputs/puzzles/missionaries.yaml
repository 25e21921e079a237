# The classic of the missionaries and cannibals. Its 11 crossings are published as OEIS A356480.
game: crossy-river
title: Monks and Ogres
rounds:
  - boat: 2
    objects: [🧘 Anselm, 🧘 Bede, 🧘 Cuthbert, 👹 Drog, 👹 Ekk, 👹 Fum]
    groups:
      monks: [Anselm, Bede, Cuthbert]
      ogres: [Drog, Ekk, Fum]
    interactions:
      - when: the ogres outnumber the monks
        say: The 👹 see their chance, and a 🧘 is eaten.
      - when: the boat is empty
        say: With nobody to row it, the boat drifts away.
    crossings: 11
