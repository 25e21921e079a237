"""The rules of the old puzzle and its usual variations, as a first-time host types them."""


def left(first, second):
    return f"({{{first}, {second}}} <= behind or {{{first}, {second}}} <= cargo)"


def alone_together(first, second):
    return f"{{{first}, {second}}} in (behind, cargo)"


TWO_PAIRS = f"{left('wolf', 'goat')} or {left('goat', 'cabbage')}"
MEANINGS = {
    "If I leave the wolf and the goat alone, the wolf eats the goat.": alone_together("wolf", "goat"),
    "If I leave the cat and the mouse by themselves, the cat pounces.": alone_together("cat", "mouse"),
    "The goat is eaten by the wolf if left alone.": alone_together("wolf", "goat"),
    "Left alone, the goat eats the cabbage.": alone_together("goat", "cabbage"),
    "The dog barks at the moon if left alone.": "behind == {dog}",
    "Don't leave the wolf with the goat or the goat with the cabbage.": TWO_PAIRS,
    "Never leave the wolf with the goat and the goat with the cabbage.": TWO_PAIRS,
    "The wolf can't be left with the goat, nor the goat with the cabbage.": TWO_PAIRS,
    "If I leave the wolf with the goat or the goat with the cabbage, someone gets eaten.": TWO_PAIRS,
    "If the wolf is left with the goat or the goat with the cabbage, someone gets eaten.": TWO_PAIRS,
    "Never leave the wolf with the goat or the cat with the mouse.": (
        f"{left('wolf', 'goat')} or {left('cat', 'mouse')}"
    ),
    "The unattended fox eats the chicken.": "{fox, chicken} <= behind",
    "The unattended dog misses the cat.": "dog in behind",
    "The wolf eats the goat if I leave.": "{wolf, goat} <= behind",
    "If I take the cat, the dog must come.": "cat in cargo and dog not in cargo",
    "If I take the cat, the dog can't come.": "{cat, dog} <= cargo",
    "If I take the cat, the dog has to stay.": "{cat, dog} <= cargo",
    "If I take the cat, the goat won't fit.": "{cat, goat} <= cargo",
    "If the pig is in the boat, nothing else fits.": "pig in cargo and count(cargo) > 1",
    "If the pig is in the boat, only one other thing fits.": "pig in cargo and count(cargo) > 2",
    "If the goat rides, you must come back empty.": (
        "going_back and previous(goat in cargo) and count(cargo) > 0"
    ),
    "If you take the goat, you must bring something back.": (
        "going_back and previous(goat in cargo) and count(cargo) == 0"
    ),
    "Only one animal at a time.": "count(cargo & animals) > 1",
    "The pig and the wolf are too heavy together.": "{pig, wolf} <= cargo",
    "The cat and the dog must cross separately.": "{cat, dog} <= cargo",
    "Predators must cross one at a time.": "count(cargo & predators) > 1",
    "I can take the wolf or the goat but not both.": "{wolf, goat} <= cargo",
    "Take the goat first.": "crossing == 1 and goat not in cargo",
    "The wolf can't go first or second.": "crossing <= 2 and wolf in cargo",
    "The boat can only be empty on the way back.": "count(cargo) == 0 and not going_back",
    "The boat can't carry more than 5 kg.": "weight(cargo) > 5",
    "The boat sinks if there are more than two animals.": "count(cargo & animals) > 2",
    "There can't be two predators on the same bank.": (
        "count(predators & behind) > 1 or count(predators & ahead) > 1"
    ),
    "You must finish in 9 moves.": "crossing > 9",
    "The dog must ride with every predator.": "count(cargo & predators) > 0 and dog not in cargo",
    "The cat hisses if it arrives and a pet is there.": "cat in cargo and count(ahead & pets) > 1",
    "The dog must cross before the wolf. The same trip is fine.": "wolf in cargo and not ever(dog in cargo)",
    "The dog must cross before the wolf. The same trip doesn't count.": (
        "wolf in cargo and not previous(ever(dog in cargo))"
    ),
    "Once the goat is across, it stays there.": "going_back and goat in cargo",
    "If the goat crosses, it stays on the far bank.": "going_back and goat in cargo",
    "The goat must be on the last trip.": "count(start) == 0 and goat not in cargo",
    "The pig is too heavy and must ride alone.": "pig in cargo and count(cargo) > 1",
    "The pig sinks the boat unless it rides alone.": "pig in cargo and count(cargo) > 1",
    "The dog runs away after 3 turns alone.": "streak(behind == {dog}) >= 3",
    "The dog can only ride once every 3 turns.": (
        "dog in cargo and (previous(dog in cargo) or previous(previous(dog in cargo)))"
    ),
    "The boat holds at most 5 kg, it's old.": "weight(cargo) > 5",
    "The boat can carry two animals. Any more and it sinks.": "count(cargo & animals) > 2",
    "The boat can only hold two animals and one vegetable.": (
        "count(cargo & animals) > 2 or count(cargo & vegetables) > 1"
    ),
    "Only one vegetable fits in the boat.": "count(cargo & vegetables) > 1",
    "The cabbage must cross on turn 5 or later.": "cabbage in cargo and crossing < 5",
    "The cabbage must cross before turn 5.": "crossing >= 4 and not ever(cabbage in cargo)",
    "The wolf must wait until crossing 5 to cross.": "wolf in cargo and crossing < 5",
    "The wolf must cross on an odd turn.": "wolf in cargo and going_back",
    "The boat can't be full after an empty trip.": "count(cargo) == 3 and previous(count(cargo) == 0)",
    "After a full trip the boat must be empty.": "count(cargo) > 0 and previous(count(cargo) == 3)",
    "The cat can only ride twice, not counting return trips.": "times(cat in cargo and not going_back) > 2",
    "The goat can only go back with the dog.": "going_back and goat in cargo and dog not in cargo",
    "The goat can't ride alone or go back.": "cargo == {goat} or (goat in cargo and going_back)",
    "The cat can't ride with the dog or be left with it.": left("cat", "dog"),
    "The dog can't cross without the cat, and vice versa.": "count(cargo & {dog, cat}) == 1",
    "The dog won't ride without the cat, nor the cat without the dog.": "count(cargo & {dog, cat}) == 1",
    "The goat can't be left alone, and neither can the pig.": "behind in ({goat}, {pig})",
    "The wolf must ride with the fox but not with the cat.": (
        "wolf in cargo and (fox not in cargo or cat in cargo)"
    ),
    "The goat must cross after the wolf but before the fox.": (
        "(goat in cargo and not previous(ever(wolf in cargo)))"
        " or (fox in cargo and not previous(ever(goat in cargo)))"
    ),
    "The predators must be kept apart.": "count(predators & behind) > 1 or count(predators & ahead) > 1",
    "Take the goat first and the wolf howls.": "crossing == 1 and goat in cargo",
    "The boat carries at most one thing and it drifts away.": "count(cargo) <= 1",
    "Predators fight in the boat.": "count(cargo & predators) > 1",
    "All predators eat the chicken when unattended.": "chicken in behind and count(predators & behind) > 0",
    "The wolf can't ride with any animal, including the fox.": "wolf in cargo and count(cargo & animals) > 1",
    "Keep the wolf, the fox and the dog apart.": (
        "any(count(place & {wolf, fox, dog}) > 1 for place in (behind, ahead))"
    ),
    "The fox eats the chicken if only the cat is there.": "{fox, chicken, cat} in (cargo, behind, ahead)",
}
DOUBTFUL = [
    "The dog runs away after 3 turns alone.",
    "The cat can't ride alone. It needs the dog.",
    "The cat and the dog get along unless the mouse is there.",
    "If the dog is with the chicken, it is safe.",
    "Both the goat and the pig eat the cabbage when unattended.",
    "The goat eats the cabbage when unattended, and the pig does too.",
    "If the wolf is left with the goat and the fox with the chicken, someone gets eaten.",
    "If I leave the wolf and the goat alone, the wolf eats the goat.",
    "Left alone, the goat eats the cabbage.",
    "If I take the cat, it goes alone.",
    "The dog must stay with the goat if the wolf is around.",
    "The dog must stay with the goat when I'm away.",
    "The pig must ride alone on crossing 3.",
    "The wolf can only ride with vegetables.",
    "The goat can't be left with the wolf, fox, and dog.",
]
REFUSED = ["The goat screams if left behind with anything other than exactly one vegetable."]
MESSAGES = {
    "No pets in the boat with the wolf, he snaps at them.": "The wolf snaps at them.",
    "You only get two empty crossings; the third one sinks you.": "That sinks you.",
    "Any two of goat, pig and fox left unattended will break the fence.": "They will break the fence.",
    "Leave exactly three animals behind and one of them gets picked on.": (
        "One of the animals gets picked on."
    ),
    "A vegetable left unattended with the mouse gets holes in it.": "A vegetable gets holes in it.",
}
