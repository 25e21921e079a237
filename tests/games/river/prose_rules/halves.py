"""Demands with a second half, and limits that are put as what fits or what each bank may hold."""

from tests.games.river.prose_rules.classics import left


def before(first, second):
    return f"({second} in cargo and not previous(ever({first} in cargo)))"


def on_a_bank(test):
    return f"any({test} for bank in (behind, ahead))"


NOT_FIRST = "(crossing == 1 and goat not in cargo)"
MEANINGS = {
    "The goat can't ride or be left with the wolf.": left("goat", "wolf"),
    "The goat must cross first and never go back.": f"{NOT_FIRST} or (going_back and goat in cargo)",
    "The goat must cross first but not with the wolf.": f"{NOT_FIRST} or {{goat, wolf}} <= cargo",
    "Take the goat first because it is impatient.": NOT_FIRST,
    "The cat must cross before the dog, and the fox after the pig.": (
        f"{before('cat', 'dog')} or {before('pig', 'fox')}"
    ),
    "The goat must cross before the wolf and the cat before the dog.": (
        f"{before('goat', 'wolf')} or {before('cat', 'dog')}"
    ),
    "The goat can't ride alone, and not with the wolf either.": "cargo == {goat} or {goat, wolf} <= cargo",
    "The wolf must ride alone, and so must the pig.": "count(cargo & {wolf, pig}) > 0 and count(cargo) > 1",
    "The cat can't be left alone. Neither can the dog.": "behind in ({cat}, {dog})",
    "At most two animals fit in the boat.": "count(cargo & animals) > 2",
    "Only 2 things fit on the way back.": "going_back and count(cargo) > 2",
    "The boat takes only one passenger on the way back.": "going_back and count(cargo) > 1",
    "The boat can't carry more than 2 animals or 1 vegetable.": (
        "count(cargo & animals) > 2 or count(cargo & vegetables) > 1"
    ),
    "The troll allows only one predator in the boat.": "count(cargo & predators) > 1",
    "The dog forbids the cat from riding with the mouse.": "{cat, mouse} <= cargo",
    "The last trip can't include the wolf.": "count(start) == 0 and wolf in cargo",
    "The cat gets sick crossing alone.": "cargo == {cat}",
    "The cat gets one free pass when left alone.": "times(behind == {cat}) > 1",
    "No more than 2 predators on each bank.": on_a_bank("count(bank & predators) > 2"),
    "Each bank must have at least one animal.": on_a_bank("count(bank & animals) == 0"),
    "Each bank must weigh at least 3.": on_a_bank("weight(bank) < 3"),
    "If either bank has no pets, you lose.": on_a_bank("count(bank & pets) == 0"),
    "A bank must have both vegetables or neither.": on_a_bank("count(bank & vegetables) == 1"),
    "The wolf is scary. The goat can't be on its bank.": on_a_bank("{wolf, goat} <= bank"),
    "The wolf eats the goat unless the dog is on the same bank.": (
        on_a_bank("{wolf, goat} <= bank and dog not in bank")
    ),
    "There must be more animals than vegetables on my side.": (
        "count(ahead & animals) <= count(ahead & vegetables)"
    ),
    "Don't leave the chicken alone without the dog.": "chicken in behind and dog not in behind",
    "The goat can't be left alone unless the dog is there.": "goat in behind and dog not in behind",
    "There is a troll on the far bank. It eats the goat if it is left alone.": (
        "going_back and behind == {goat}"
    ),
    "The animals eat the vegetables if they outnumber them.": (
        "any(count(place & animals) > count(place & vegetables) > 0 for place in (cargo, behind, ahead))"
    ),
    "The wolf eats the goat when they're left together, but the dog protects her if he is there.": (
        "any({wolf, goat} <= place and dog not in place for place in (cargo, behind))"
    ),
    "The dog will only ride if another pet does.": "dog in cargo and count(cargo & pets) == 1",
    "The dog only gets in the boat if the cat does.": "dog in cargo and cat not in cargo",
}
DOUBTFUL = [
    "The goat stays on the start bank until the wolf has crossed.",
    "The dog howls if left alone for 3 turns.",
    "The cat can't be left alone. A vegetable is not enough.",
]
REFUSED = [
    "At least two animals must cross.",
    "The wolf can't ride alone, and neither can the fox, unless the dog is left behind.",
]
