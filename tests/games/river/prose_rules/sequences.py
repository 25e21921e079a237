"""Rules about the order of rides, the end of a trial, and a bank or a load that is spoken of twice."""

FINISHED = "count(start) == 0"
MEANINGS = {
    "The pets must arrive in order: mouse, then cat, then dog.": (
        "(cat in cargo and not previous(ever(mouse in cargo)))"
        " or (dog in cargo and not previous(ever(cat in cargo)))"
    ),
    "The dog and the cat have to make their first crossing together.": (
        "(dog in cargo) != (cat in cargo) and not previous(ever(dog in cargo or cat in cargo))"
    ),
    "The corn must be the last thing to arrive.": "corn in cargo and count(start) > 0",
    "The mouse must be on the final crossing.": f"{FINISHED} and mouse not in cargo",
    "The goat must ride at least twice before you finish.": f"{FINISHED} and times(goat in cargo) < 2",
    "The fox must cross exactly three times.": (
        f"times(fox in cargo) > 3 or ({FINISHED} and times(fox in cargo) < 3)"
    ),
    "The goat can't set foot on the far bank until the cabbage is already there.": (
        "goat in cargo and not going_back and not previous(cabbage in far)"
    ),
    "Whatever you just brought over can't go straight back.": (
        "going_back and any(x in cargo and previous(x in cargo) for x in everything)"
    ),
    "Once five things are on the far bank, you can't come back empty any more.": (
        "going_back and count(cargo) == 0 and previous(ever(count(far) >= 5))"
    ),
    "The cat can't be taken back twice in a row.": (
        "going_back and cat in cargo and previous(previous(cat in cargo))"
    ),
    "Passengers must all have different weights.": (
        "any(x != y and weight({x}) == weight({y}) for x in cargo for y in cargo)"
    ),
    "If the dog rides, every other passenger must be a pet.": "dog in cargo and count(cargo - pets) > 0",
    "Whenever you're not on the wolf's bank, the dog must be.": "wolf in behind and dog not in behind",
    "If the goat is left unattended, the wolf can't be on the same bank.": "{goat, wolf} <= behind",
    "The far bank is muddy, so the pig can't be left there.": "going_back and pig in behind",
    "The boat leaks after six crossings and holds only two things from then on.": (
        "crossing > 6 and count(cargo) > 2"
    ),
    "The dog must be on any bank where the corn is.": (
        "any(corn in bank and dog not in bank for bank in (behind, ahead))"
    ),
    "The fox and the wolf both refuse to ride with the corn.": (
        "corn in cargo and count(cargo & {fox, wolf}) > 0"
    ),
    "The fox and the wolf can't both ride with the corn.": "{corn, fox, wolf} <= cargo",
    "Pets must cross before the wolf.": "wolf in cargo and not all(previous(ever(x in cargo)) for x in pets)",
    "With three animals aboard, somebody falls in.": "count(cargo & animals) >= 3",
    "The dog digs up the corn when you aren't on his bank.": "{dog, corn} <= behind",
    "The dog bites you if the cat is aboard when the wolf first boards.": (
        "{cat, wolf} <= cargo and times(wolf in cargo) == 1"
    ),
    "Goat and dog are fine together, but not when the cat is there and you're gone.": (
        "{goat, dog, cat} <= behind"
    ),
    "BAN: the goat crosses first.": "crossing == 1 and goat in cargo",
    "3) Fox + mouse + no farmer = dead mouse.": "{fox, mouse} <= behind",
    '"Crunch." - the goat rides with the cabbage.': "{goat, cabbage} <= cargo",
}
REFUSED = [
    "The pets must arrive in order: mouse, then cat.",
    "The last return trip must be empty.",
    "The dog can't be the first pet to go back.",
    "The goat must not cross exactly three times.",
    "The dog and the cat must make their first crossing together, without the wolf.",
    "The toll keeper lets you ferry 30 weight in total over the whole game and not a bit more.",
    '"Crowded!" - no more than two animals in the boat.',
]
DOUBTFUL = [
    "Flip a coin whenever the cat rides: on tails she jumps overboard.",
    "The cat can't be taken back twice in a row.",
    "The pig and the wolf can't be carried on back-to-back trips.",
    "The cabbage wilts if you leave it on the far bank for three crossings in a row.",
    "The cat won't stay on the starting bank once the dog is on the far one.",
]
