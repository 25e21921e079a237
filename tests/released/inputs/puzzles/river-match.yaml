# A full match. It holds the answers, so a host keeps a file like this private.
game: crossy-river
title: The Royal Wedding Barge
duellists: [Ada, Bo]
clock: {turn: 1m, guess: 3m}

rounds:
  # The caterers go first. The messages say just what went wrong.
  - boat: 1
    objects:
      - {emoji: 🎂, name: cake, aliases: [gateau]}
      - {emoji: 🐕, name: corgi, aliases: [dog]}
      - {emoji: 🦢, name: swan, aliases: [bird]}
      - {emoji: 💐, name: bouquet, aliases: [flowers]}
      - {emoji: 🤵, name: butler, aliases: [waiter]}
    interactions:
      - when: the corgi and the cake are left together
        say: The 🐕 has reduced the 🎂 from five tiers to two.
      - when: the swan and the bouquet are left together without the butler
        say: The 🦢 has caught the 💐, and eaten it.
      - when: the corgi and the swan are left together
        say: The 🐕 has gone for the 🦢, and the 🤵 is getting the blame.
      - when: the cake rides before the butler
        say: The 🎂 may not sail until the 🤵 has tested the boat.
    crossings: 11

  # Then the family. The messages name only some of those involved.
  - boat: 2
    objects:
      - {emoji: 👰, name: bride}
      - {emoji: 🤴, name: prince, aliases: [groom]}
      - {emoji: 👵, name: granny, aliases: [grandma, grandmother]}
      - {emoji: 👶, name: baby, aliases: [infant]}
      - {emoji: 🍾, name: champagne, aliases: [bottle, fizz]}
      - {emoji: 💍, name: ring, aliases: [diamond]}
      - {emoji: 🎺, name: trumpet, aliases: [horn]}
    groups:
      adults: [bride, prince, granny]
    interactions:
      - when: the bride and the prince are left together without the granny
        say: The 👵 has heard that somebody was not chaperoned.
      - when: none of the adults is in the boat
        say: Royal barges do not steer themselves.
      - when: the baby is not near the bride or the granny
        say: The 👶 wants somebody, and the whole kingdom can hear it.
      - when: the granny and the champagne are left together
        say: The 🍾 is empty, and somebody is singing.
      - when: the ring and the baby are left together without the prince
        say: The 💍 has vanished, and somebody has hiccups.
      - when: the prince and the trumpet are in the boat
        say: One short fanfare, and a coronet has gone overboard.
    crossings: 15

  # Last, the guests whom nobody invited. The messages are only clues.
  - boat: 3
    objects:
      - {emoji: 🐉, name: dragon, weight: 3}
      - {emoji: 🧙, name: wizard, aliases: [mage]}
      - {emoji: 🧛, name: vampire, aliases: [count]}
      - {emoji: 🧚, name: fairy, aliases: [godmother]}
      - {emoji: 🐸, name: frog, aliases: [toad]}
      - {emoji: 👑, name: crown, aliases: [tiara]}
      - {emoji: 🎃, name: pumpkin, aliases: [coach]}
      - {emoji: 🧄, name: garlic}
      - {emoji: 🎆, name: fireworks, aliases: [rockets]}
    groups:
      rowers: [wizard, vampire, fairy]
    interactions:
      - when: none of the rowers is in the boat
        say: The barge drifts off in no particular direction.
      - when: the cargo weighs more than 4
        say: Everybody's feet are suddenly wet.
      - when: the dragon and the fireworks are together without the wizard
        say: The grand finale has come six hours early.
      - when: the vampire and the garlic are left together
        say: One guest has left in a huff, and a cloud of bats.
      - when: the fairy and the frog and the crown are left together
        say: There are now two princes, and the 🧙 is getting the blame.
      - when: the fairy is separated from the pumpkin
        say: Somewhere, a clock strikes twelve.
      - when: the wizard rides twice in a row
        say: Somebody has turned green, and it is not the 🐸.
      - when: the frog and the vampire are in the boat
        say: That was not a kiss.
    crossings: 9
