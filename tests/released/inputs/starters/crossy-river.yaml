# A match of Crossy River. Lines that start with # are notes to yourself.
# Run `roundsmith check` on this file after each change, and `roundsmith build` for the pictures.
game: crossy-river
title: My Crossy River
duellists: [Ada, Bo]            # the second is the DMO, unless you add `dmo: Ada`
clock: {turn: 1m, guess: 3m}

rounds:
  - boat: 1                     # how many objects the boat holds
    objects:                    # these become columns A, B, C and so on
      - 🦊 fox
      - {emoji: 🐔, name: hen, aliases: [chicken]}
      - 🌽 corn
      - 🧺 basket
    # The hidden rules. Players are told only the `say`, or the part after "then".
    interactions:
      - when: the fox and the hen are left together
        say: The 🦊 has eaten the 🐔.
      - If the hen and the corn are left together, then the 🌽 is pecked bare.
    # You may state the length of the shortest solution, and it will be checked:
    # crossings: 9

  # For another round, copy the lines from "- boat" down.
