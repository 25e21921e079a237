"""Everyday rules with a guard as an afterthought, a plural, an exemption or a ration of crossings."""

from tests.games.river.prose_rules.classics import left
from tests.games.river.prose_rules.halves import before


def together(test, places="cargo, behind"):
    return f"any({test} for place in ({places}))"


def in_the_last(crossings, test):
    return " + ".join("previous(" * ago + test + ")" * ago for ago in range(crossings))


ANYWHERE = "cargo, behind, ahead"
UNGUARDED = "{wolf, goat} <= place and dog not in place"
EATS = "The wolf eats the goat if they are left together"
GOAT = "goat in cargo"
MEANINGS = {
    "The goat can only ride once every 3 trips.": f"{in_the_last(3, f'({GOAT})')} > 1",
    "The goat can't ride more than once every 3 trips.": f"{in_the_last(3, f'({GOAT})')} > 1",
    "The goat can only ride twice every 5 trips.": f"{in_the_last(5, f'({GOAT})')} > 2",
    "The boat can only be empty once every 3 trips.": f"{in_the_last(3, '(not cargo)')} > 1",
    "The boat sinks if it is full twice in any 4 crossings.": f"{in_the_last(4, '(count(cargo) == 3)')} > 1",
    "Predators can only ride once every 3 trips.": (
        f"any({in_the_last(3, '(one in cargo)')} > 1 for one in predators)"
    ),
    "The goat must ride at least once every 3 trips.": "streak(goat not in cargo) >= 3",
    "The dog barks unless it rides at least once every 3 trips.": "streak(dog not in cargo) >= 3",
    "The goat must wait 2 trips between rides.": f"{in_the_last(3, f'({GOAT})')} > 1",
    "The goat can ride at most twice in a row.": f"streak({GOAT}) >= 3",
    "The goat must ride at least twice.": f"not start and times({GOAT}) < 2",
    "The goat must cross before the last trip.": f"not start and not previous(ever({GOAT}))",
    "The goat can only ride twice. Rides with the dog don't count.": (
        f"times({GOAT} and dog not in cargo) > 2"
    ),
    "The fox may be brought back once, but not twice.": "times(going_back and fox in cargo) > 1",
    "The first return trip can't be empty.": "crossing == 2 and not cargo",
    "The boat sinks if the second return trip is empty.": "crossing == 4 and not cargo",
    f"{EATS}, but the dog protects her.": together(UNGUARDED),
    f"{EATS}. If the dog is there, nothing happens.": together(UNGUARDED),
    f"{EATS}. If the dog is there, he backs off.": together(UNGUARDED),
    f"{EATS}. Nothing happens if the dog is there.": together(UNGUARDED),
    f"{EATS}. The dog being there doesn't matter.": left("wolf", "goat"),
    f"{EATS}, whether or not the dog is there.": left("wolf", "goat"),
    "The wolf eats the goat, but the dog protects her.": together(UNGUARDED, ANYWHERE),
    "The wolf eats the goat unless the dog stops him.": together(UNGUARDED, ANYWHERE),
    "The big bad wolf eats the poor little goat unless the dog is there.": together(UNGUARDED, ANYWHERE),
    "The cat cries without the dog and vice versa.": (
        "(cat in far) != (dog in far) or count(cargo & {cat, dog}) == 1"
    ),
    "The dog must accompany the goat in the boat.": f"{GOAT} and dog not in cargo",
    "If the wolf rides, so must the dog.": "wolf in cargo and dog not in cargo",
    "The fox eats chickens if left unattended.": "{fox, chicken} <= behind",
    "The cat eats mice when I'm away.": "{cat, mouse} <= behind",
    "The goat chickens out if it rides alone.": "cargo == {goat}",
    "Every vegetable left with the pig gets eaten.": together("pig in place and place & vegetables"),
    "All vegetables left with the pig get eaten.": together("pig in place and place & vegetables"),
    "All three pets left with the pig make a racket.": together("pig in place and pets <= place"),
    "The pig can't ride with everything except the corn.": "pig in cargo and cargo - {pig, corn}",
    "The boat can't carry both animals and vegetables.": "cargo & animals and cargo & vegetables",
    "Predators eat the chicken if left with it. The cat is exempt.": (
        together("chicken in place and place & {wolf, fox}")
    ),
    "Only the pig eats the corn if left unattended.": "{pig, corn} <= behind",
    "The goat can ride with the wolf but not with the fox.": "{goat, fox} <= cargo",
    "The goat can be left with the wolf, but not on the far bank.": "going_back and {goat, wolf} <= behind",
    "The pig is so big that nothing else fits.": "pig in cargo and count(cargo) > 1",
    "The goat must arrive before the wolf.": before("goat", "wolf"),
    "The goat must reach the far bank before the wolf.": before("goat", "wolf"),
    "The goat cries if the wolf gets there before her.": f"wolf in cargo and not ever({GOAT})",
    "The goat faints if the wolf is waiting when it lands.": f"{GOAT} and wolf in ahead - cargo",
    "The goat can't land where the wolf is.": f"{GOAT} and wolf in ahead",
    "Having once shared the boat with the fox, the chicken faints if she rides again.": (
        "chicken in cargo and previous(ever({chicken, fox} <= cargo))"
    ),
    "The boat sinks if it doesn't carry exactly one pet.": "count(cargo & pets) != 1",
    "An odd total weight makes the boat wobble on the way back.": "going_back and weight(cargo) % 2",
    "The pets riot if there are twice as many vegetables as pets on a bank.": (
        together("count(place & vegetables) == 2 * count(place & pets) > 0", "behind, ahead")
    ),
    "One predator at a time.": "count(cargo & predators) > 1",
    "Max load 5.": "weight(cargo) > 5",
    "The boat can hold 5 kg.": "weight(cargo) > 5",
    "Everything must be across in 9 crossings.": "crossing > 9",
    "No return trips for the pig.": "going_back and pig in cargo",
    "no goats or pigs on the way back": "going_back and cargo & {goat, pig}",
    "More than 5 kg is too heavy.": "weight(cargo) > 5",
    "weight > 4 = sink": "weight(cargo) > 4",
    "If the goat doesn't cross before the wolf, it cries.": before("goat", "wolf"),
    "From crossing 7 on, the boat only holds two things.": "crossing >= 7 and count(cargo) > 2",
    "The cat can't ride unless it is alone.": "cat in cargo and count(cargo) > 1",
    "Start with the goat.": "crossing == 1 and goat not in cargo",
}
MESSAGES = {
    "If the goat doesn't cross before the wolf, it cries.": "The goat cries.",
    "The wolf eats everything except the pig when left alone with it.": "The wolf eats something.",
    "Exactly one of the cat and the fox in the boat is bad luck.": "That is bad luck.",
    f"{EATS}, but the dog protects her.": "The wolf eats the goat.",
}
DOUBTFUL = [
    "The boat must be empty once every 3 trips.",
    "Once every three trips the boat sinks if it is full.",
    "The dog barks unless it rides once every 3 trips.",
    "The goat has to ride three times.",
    "The goat gets two chances when left alone.",
    "The goat can't cross until the wolf is across.",
    "Never leave the wolf with the goat or the fox with the chicken on the far bank.",
    "Never leave the wolf with the goat, or the fox with the chicken, unless the dog is there.",
    "The boat sinks if it carries anything other than exactly one vegetable.",
    "The current is strong on the way back, so anything over 2 in weight sweeps me away.",
    "The dog must be with the goat whenever she is left unattended.",
    "The goat eats the cabbage when left unattended, but not the corn.",
    "The cat and the dog are friends if the mouse is there.",
    "The wolf is hungry. If the goat is left unattended, she gets eaten.",
    "The wolf eats someone if left unattended.",
    "The goat eats the vegetables if left with them.",
    "The goat can't be left with the wolf and the fox.",
    "The pig sinks the boat if the load weighs more than 5.",
    "The cat hisses when the dog arrives.",
    "The cat cries if the boat leaves without her.",
    "The goat cries if it is dropped off alone.",
    "The goat cries if it isn't in the boat before crossing 5.",
    "The goat cries if left alone on the other side.",
]
REFUSED = [
    f"{EATS}. Nothing can stop it.",
    f"{EATS}. Two pets can stop him.",
    f"{EATS}. The dog protects the chicken.",
    "The goat can only ride twice every 40 trips.",
    "The goat can't be left with the wolf. The cat is exempt.",
    "The sleeping wolf can't ride with the goat.",
    "Whatever you just carried has to get off. Nothing stays aboard for the next crossing.",
]
