"""Rules with a reason, a story about one bank, or a contrast. Demands that take turns or name a guard."""

_BOTH = "any({} for place in (cargo, behind))"
_HAS_PET = "(count(cargo & pets) > 0)"

MEANINGS = {
    # Guards that "there must be"
    "There has to be a pet on any bank where the goat is left.": "goat in behind and not pets & behind",
    "There must be two pets on any bank where the goat is left.": (
        "goat in behind and count(pets & behind) < 2"
    ),
    "There must be no pet on the goat's bank.": "any(goat in bank and pets & bank for bank in (far, start))",
    "There must be a pet on the goat's bank on return trips.": (
        "going_back and any(goat in bank and not pets & bank for bank in (far, start))"
    ),
    "There has to be a pet on any bank you leave the pig on.": "pig in behind and not pets & behind",
    # Conditions that were taken for part of what is asked
    "With the wolf in the boat, the dog has to be in the boat as well.": "wolf in cargo and dog not in cargo",
    "With the pig in the boat, you must be going forward.": "pig in cargo and going_back",
    "With the pig aboard, two passengers max.": "pig in cargo and count(cargo) > 2",
    "With the pig in the boat, everyone else must stay ashore.": "pig in cargo and count(cargo) > 1",
    "When going back, only pets can ride.": "going_back and cargo - pets",
    "Three animals in the boat is fine only if one of them is the dog.": (
        "count(cargo & animals) == 3 and dog not in cargo"
    ),
    "Rowing with three things on board? Then one of them has to be the dog.": (
        "count(cargo) == 3 and dog not in cargo"
    ),
    "The goat will only board with exactly one other object.": "goat in cargo and count(cargo) != 2",
    "If the wolf and the dog are both in the boat, the cat has to be there too.": (
        "{wolf, dog} <= cargo and cat not in cargo"
    ),
    "If you carry two things, they need to weigh the same.": (
        "count(cargo) == 2 and len({weight({one}) for one in cargo}) == 2"
    ),
    # Words that were lost or misplaced
    "An unguarded cabbage is eaten by any animal that isn't a predator.": (
        "cabbage in behind and (animals - predators) & behind"
    ),
    "An unwatched dog digs up the vegetables, unless another pet is there.": (
        "behind & pets == {dog} and behind & vegetables"
    ),
    "The mouse gets into the corn when neither you nor the cat is on that bank.": (
        "{mouse, corn} <= behind and cat not in behind"
    ),
    "The chicken or the mouse will eat the corn if either is left with it.": (
        _BOTH.format("corn in place and place & {chicken, mouse}")
    ),
    "The chicken lays an egg on her second ride, and after that she can't be moved again.": (
        "times(chicken in cargo) > 2"
    ),
    "The far bank collapses if there's over 12 weight on it while anything is on the starting side.": (
        "weight(far) > 12 and start"
    ),
    "The boat springs a leak after six crossings; from then on it carries only two objects.": (
        "crossing > 6 and count(cargo) > 2"
    ),
    "The number of predators on the far bank can never go down.": "going_back and cargo & predators",
    "You can't leave more than 10 weight on a bank by itself.": "weight(behind) > 10",
    "If you row away from the dog three times in total, he howls.": "times(dog in behind) > 2",
    "Don't row away from the goat with the cabbage.": "goat in behind and cabbage in cargo",
    "A lone animal on a bank without you runs away.": "count(behind) == 1 and behind <= animals",
    "Wolf eats the mouse if they are together in the boat or on a bank with no farmer.": (
        _BOTH.format("{wolf, mouse} <= place")
    ),
    "The goat bolts if she is left on the starting bank for the first four crossings.": (
        "crossing == 4 and not ever(goat in cargo)"
    ),
    "The far bank can never hold more predators than pets.": "count(far & predators) > count(far & pets)",
    "If there are more vegetables than animals in the boat, it stinks.": (
        "count(cargo & vegetables) > count(cargo & animals) > 0"
    ),
    "The two vegetables must make their first crossing together.": (
        "count(cargo & vegetables) == 1 and times(cargo & vegetables) == 1"
    ),
    "Whatever you took over on your first crossing may never be brought back.": (
        "going_back and any(ever(crossing == 1 and one in cargo) for one in cargo)"
    ),
    "If you carry anything at all, it has to weigh at least 2 in total.": "weight(cargo) == 1",
    "Once the cat has landed on the far bank, she must never be left there without another pet.": (
        "going_back and behind & pets == {cat}"
    ),
    # Turns
    "Trips must alternate between having a pet aboard and not having one.": (
        f"crossing > 1 and {_HAS_PET} == previous({_HAS_PET})"
    ),
    "If one trip across had a pet, the next trip across can't.": (
        f"not going_back and {_HAS_PET} and previous(previous({_HAS_PET}))"
    ),
    "The pets must cross in order of weight, heaviest first.": (
        "cargo & {cat, mouse} and not previous(ever(dog in cargo))"
    ),
    "The cargo's weight has to be even on the way over and odd on the way back.": (
        "weight(cargo) % 2 != going_back"
    ),
    "Two things starting with the same letter can't ride together.": (
        "count(cargo & {cabbage, cat, chicken, corn}) > 1"
    ),
    # Stories and contrasts
    "Every third crossing is at night, and the cat refuses to ride at night.": (
        "crossing % 3 == 0 and cat in cargo"
    ),
    "There's a bear on the far bank who eats the goat if the dog is not there.": (
        "goat in far and dog not in far"
    ),
    "Fox and chicken are fine on the starting bank, but on the far bank he eats her if I'm away.": (
        "going_back and {fox, chicken} <= behind"
    ),
    "On the starting bank the cat and mouse get along, but on the far bank she eats him if I'm away.": (
        "going_back and {cat, mouse} <= behind"
    ),
    "On the way over cat and mouse get along fine in the boat, but on the way back she eats him.": (
        "going_back and {cat, mouse} <= cargo"
    ),
    "The fox needs a chaperone: he only rides with the dog.": "fox in cargo and dog not in cargo",
    "The pig can't stand pets and won't share the boat with any of them.": "pig in cargo and cargo & pets",
    "You have 11 crossings before it gets dark.": "crossing > 11",
}

REFUSED = [
    "The goat is fine alone on the starting bank, but on the far bank it runs away.",
    "The dog is fine with the cat on the starting bank, but on the far bank he barks.",
    "Chicken pecks at the corn whenever they're together and I'm away, and in the boat as well.",
    "Cat in the boat means no mouse and no chicken in the boat.",
    "Whoever just crossed alone can't ride on the next trip.",
    "With the fox in the boat, the hen must have company.",
    "You have 3 crossings before the wolf must ride.",
    "The goat can ride with the dog at most.",
    "Every third crossing is at night, and the cat can't ride by day.",
]

DOUBTFUL = [
    "The chicken can't stand the cat: not in the boat together, and not on an unattended bank together.",
    "The chicken needs company: she can't be the only thing in the boat.",
    "The far bank can never hold more predators than pets.",
    "Predators can't be carried on two crossings in a row.",
    "If the vegetables are left with no animal to guard them, crows take them.",
    "The heaviest thing on the bank you're leaving must always go in the boat.",
    "Whenever the pig boards, flip a coin; on tails he falls in.",
    "If there's no predator on the unattended bank, the mouse runs wild there.",
]
