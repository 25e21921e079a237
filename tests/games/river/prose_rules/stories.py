"""Rules about the past and the weights of single objects, and rules in two parts."""

NEW = "times(x in cargo) == 1"
MEANINGS = {
    "The boat sinks if it carries two or more objects and none has ridden before.": (
        f"count(cargo) >= 2 and all({NEW} for x in cargo)"
    ),
    "The boat sinks if it carries two objects and one of them has ridden before.": (
        f"count(cargo) == 2 and not all({NEW} for x in cargo)"
    ),
    "The boat sinks if it carries two or more objects and they are all on their first ride.": (
        f"count(cargo) >= 2 and all({NEW} for x in cargo)"
    ),
    "The boat sinks if it carries three objects and they have all ridden before.": (
        f"count(cargo) == 3 and not any({NEW} for x in cargo)"
    ),
    "The boat sinks if everything in it has ridden before.": f"cargo and not any({NEW} for x in cargo)",
    "The boat sinks if every passenger is on its first ride.": f"cargo and all({NEW} for x in cargo)",
    "The boat sinks if at least two animals are on their first ride.": (
        f"count(x for x in cargo & animals if {NEW}) >= 2"
    ),
    "The goat panics if it rides with no animal that has ridden before.": (
        f"goat in cargo and all({NEW} for x in cargo & animals - {{goat}})"
    ),
    "The pets revolt if none of them has ridden by crossing 5.": "crossing >= 5 and not ever(cargo & pets)",
    "The dog howls if he hasn't ridden in the last 3 crossings.": "previous(streak(dog not in cargo) >= 3)",
    "The mouse gets lost if she boards when she has already had as many rides as the cat.": (
        "mouse in cargo and previous(times(mouse in cargo)) == previous(times(cat in cargo))"
    ),
    "You may bring each animal back at most once.": (
        "any(times(going_back and x in cargo) >= 2 for x in animals)"
    ),
    "The boat sinks if exactly one object in the boat weighs 1.": (
        "count(x for x in cargo if weight({x}) == 1) == 1"
    ),
    "The boat sinks if only one passenger weighs more than 2.": "count(cargo & {wolf, pig}) == 1",
    "The boat sinks if two of the objects in it each weigh 2.": "count(cargo & {goat, dog, fox}) >= 2",
    "The boat sinks if it carries two objects, each weighing 2.": (
        "count(cargo) == 2 and cargo <= {goat, dog, fox}"
    ),
    "The boat sinks if it carries two objects and they each weigh 2.": (
        "count(cargo) == 2 and cargo <= {goat, dog, fox}"
    ),
    "The boat sinks if it carries cargo without the cat.": "cargo and cat not in cargo",
    "The boat sinks if you bring a load back.": "cargo and going_back",
    "The pig is sick if it rides again within 3 crossings": (
        "pig in cargo and previous(streak(pig not in cargo) < 3 and ever(pig in cargo))"
    ),
    "The boat sinks if it is empty on the first trip back": ("crossing == 2 and not cargo"),
    "The boat sinks if it is empty on the third trip across": ("crossing == 5 and not cargo"),
    "The goat faints if it rides on the second trip back": ("crossing == 4 and goat in cargo"),
    "The boat sinks on every second return trip if the pig is aboard": ("crossing % 4 == 0 and pig in cargo"),
    "A pet that has never ridden panics if it rides alone": (
        "count(cargo) == 1 and any(times(x in cargo) == 1 for x in cargo & pets)"
    ),
    "The boat sinks if two animals in the boat have ridden before": (
        "count(x for x in cargo & animals if times(x in cargo) > 1) >= 2"
    ),
    "The boat sinks if exactly one passenger is on its first ride": (
        "count(x for x in cargo if times(x in cargo) == 1) == 1"
    ),
    "The boat sinks if nobody aboard is on their first ride": (
        "not any(times(x in cargo) == 1 for x in cargo)"
    ),
    "The boat sinks if every passenger was on the previous crossing": ("cargo and cargo <= previous(cargo)"),
    "The dog howls if three crossings go by without it riding": ("streak(dog not in cargo) >= 3"),
    "The boat sinks if the pig rides right after two empty crossings": (
        "pig in cargo and previous(streak(not cargo) >= 2)"
    ),
    "The boat sinks if it carries more than 8 weight over two consecutive crossings": (
        "weight(cargo) + previous(weight(cargo)) > 8"
    ),
    "The boat leaks each time a predator is aboard, and the third time the boat sinks": (
        "times(cargo & predators) >= 3"
    ),
    "The boat sinks if two animals ride together and neither weighs more than 1": (
        "count(cargo & animals) >= 2 and cargo & animals <= {cat, mouse, chicken}"
    ),
    "On the crossing right after the mouse rides, the boat sinks if it carries a pet.": (
        "previous(mouse in cargo) and cargo & pets"
    ),
    "The wolf eats the goat if the dog and I are away": ("{wolf, goat} <= behind and dog not in behind"),
    "The fox eats the chicken if they are left on a bank while the dog is away in the boat.": (
        "{fox, chicken} <= behind and dog in cargo"
    ),
    "The fox eats the chicken if they are left on a bank, but only with no dog around.": (
        "{fox, chicken} <= behind and dog not in behind"
    ),
    "In the dog's absence, the fox eats the chicken whenever they are left on a bank.": (
        "{fox, chicken} <= behind and dog not in behind"
    ),
    "The goat, stubborn as a pig, butts the dog overboard if they ride together.": ("{goat, dog} <= cargo"),
}
DOUBTFUL = [
    "The boat sinks if at least two objects in the boat weigh 3.",
    "The mouse gnaws through the hull on its second ride with no other cargo aboard.",
    "The corn pops if it rides on a prime-numbered crossing.",
    "The wolf and the fox eat the chicken unless the dog is there.",
    "The wolf and the fox eat the chicken when left unattended.",
    "The boat sinks if it carries a weight of 5.",
    "The boat sinks if it goes across empty twice running",
    "The goat sulks if she is on the starting bank with the cabbage and the corn on the far bank.",
    "With the dog on the starting bank, the cat chases the mouse if they ride together.",
    "The goat eats the cabbage if they are left together; she is too scared when the wolf is there.",
    "Far from the dog, the fox eats the chicken whenever they are left together.",
    "The fox chases the chicken into the corn if they are left together",
    "The goat and the pig will each eat the cabbage if they are left with it on a bank.",
    "If the dog is out of the boat and the fox is left with the chicken, feathers fly.",
    "A load of exactly two pets gets into a squabble.",
]
REFUSED = [
    "The chicken panics if the boat she's riding in carried the fox on the previous crossing.",
    "The corn sprouts once it has been across twice.",
    "The chicken crows if she's on the unattended bank right after crossing 4 or crossing 8.",
    "The boat sinks if the goat rides, and it is raining.",
    "Two pets in the boat, exactly three, start a squabble.",
    "The pig is sick if it rides twice within 4 crossings",
    "Once the wolf has ridden, the goat must ride within 2 crossings, or else it cries",
    "The goat panics if it is the only one in the boat that has ridden before",
    "The fox, a cousin of the wolf, eats the chicken if they are left together.",
    "The cat claws the dog if they ride together; she lets him off the first time.",
    "The wolf eats the goat if they're left together; same goes for the fox and the chicken.",
    "The goat eats the cabbage if they are left together on a bank (the pig does too).",
    "The goat may ride with the cabbage, but only with the dog; otherwise she eats it.",
]
MESSAGES = {
    "The troll wants a vegetable on crossing 3, or else he sinks the boat": "The troll sinks the boat",
    "The boat is old: if the pig rides twice, it sinks": "The boat is old: it sinks",
    "If the pig rides twice, the rope frays and then it snaps": "The rope frays and then it snaps",
    "A pet on its second ride bites the ferryman": "A pet bites the ferryman",
    "The fox must never ride with the chicken unless the dog is there, or else he eats her": (
        "The fox eats the chicken"
    ),
    "Six animals on the unattended bank is a crowd": "That is a crowd",
}
