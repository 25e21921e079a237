# Generated from seed 1. This file holds the answers, so keep it private.
game: crossy-river
rounds:
  - boat: 1
    objects:
      - {emoji: 🗺️, name: map, aliases: [chart]}
      - {emoji: 🦜, name: parrot, aliases: [polly, bird]}
      - {emoji: ⚓, name: anchor, aliases: [hook]}
      - {emoji: 🐀, name: rat, aliases: [mouse]}
      - {emoji: 🧔, name: captain, aliases: [skipper, pirate]}
    interactions:
      - when: the map rides before the captain
        say: The 🗺️ may not sail until the 🧔 has inspected the boat.
      - when: the map is not near the captain or the parrot on a bank
        say: With neither the 🧔 nor the 🦜 on watch, the 🗺️ has been stolen.
      - when: the rat and the captain are left together
        say: The 🧔 cannot stand the smell of the 🐀.
      - when: the parrot, the rat and the map are left together
        say: The 🦜 and the 🐀 have come to blows over the 🗺️.
    crossings: 11
  - boat: 2
    objects:
      - {emoji: 👶, name: baby, aliases: [infant]}
      - {emoji: 👩, name: mum, aliases: [mom, mother]}
      - {emoji: 🐈, name: cat, aliases: [kitty]}
      - {emoji: 🎈, name: balloon, aliases: [inflatable]}
      - {emoji: 🎸, name: guitar, aliases: [bass]}
      - {emoji: 👵, name: granny, aliases: [grandma, grandmother]}
      - {emoji: 🌵, name: cactus, aliases: [plant]}
    interactions:
      - when: the cat is not near the mum or the granny on a bank
        say: The 🐈 has strayed.
      - when: the granny and the mum are left together
        say: The 👵 is no longer on speaking terms with somebody.
      - when: the boat is empty
        say: The 👩 will not pay for a wasted trip.
      - when: the mum shares the boat
        say: The 👩 booked a private crossing.
      - when: the baby is left unattended without the cat
        say: The 👶 is missing somebody, and the 👩 cannot stand the noise.
      - when: the mum, the cat and the guitar are left together
        say: The 👩 has joined a band, and the 👵 is not a fan.
    crossings: 13
  - boat: 3
    objects:
      - {emoji: 🦌, name: reindeer, aliases: [deer, rudolph]}
      - {emoji: 🧝, name: elf, aliases: [helper]}
      - {emoji: 🦊, name: fox, aliases: [vixen]}
      - {emoji: 🔥, name: fire, aliases: [flame, campfire]}
      - {emoji: 🎅, name: Santa, aliases: [father christmas]}
      - {emoji: 🛷, name: sledge, aliases: [sled, sleigh]}
      - {emoji: ☕, name: cocoa, aliases: [coffee, cup]}
      - {emoji: 🎄, name: tree, aliases: [fir, pine]}
      - {emoji: 👦, name: boy, aliases: [son, kid]}
    interactions:
      - when: the elf and the sledge are in the boat
        say: Oops, says somebody, peering over the side.
      - when: the fire is left unattended without Santa
        say: Something slipped down the bank.
      - when: the tree is left unattended without Santa
        say: The crows have had a feast.
      - when: the elf and the boy are left together
        say: There is a teapot here that nobody packed.
      - when: the elf and the cocoa are left together
        say: Somebody has hiccups.
      - when: Santa and the boy are left together
        say: The 🦌 is the victim of a plot.
      - when: Santa and the fox are left together
        say: A wanted face has been recognised.
      - when: the elf and the reindeer are left together without Santa
        say: The peace talks have broken down.
    crossings: 9
