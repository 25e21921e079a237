"""Crossy River interactions as hosts might word them, each with its meaning.

The meanings are model-labelled, and the sentences were written from the games' rules alone.

An item is (rule, meaning). A rule is a bare condition or a whole "If ..., then <message>" sentence.
A meaning takes one place, a bank after a landing or the boat midstream; the rule fires if it holds in any.

- p.things: the names of the objects there.
- p.midstream: True for the boat.
- p.attended: True if the player is there, so always midstream.
- p.last_cargo: the names aboard on the previous crossing.
- p.rides: for every name, its completed rides before this crossing.

SECOND is a hold-out: measure against it, but do not tune to it.
"""

OBJECTS = ["🐐 goat", "🐺 wolf", "🥬 cabbage", "🦊 fox", "🐔 chicken", "🥕 carrot", "🐕 dog"]
GROUPS = {
    "predators": ["wolf", "fox", "dog"],
    "livestock": ["goat", "chicken"],
    "vegetables": ["cabbage", "carrot"],
}
WEIGHTS = {"goat": 5, "wolf": 6, "cabbage": 2, "fox": 3, "chicken": 2, "carrot": 1, "dog": 4}
BOAT = 3


def has(p, *names):
    return set(names) <= p.things


def aboard(p, *names):
    return p.midstream and has(p, *names)


def unattended(p, *names):
    return not p.attended and has(p, *names)


def left(p, *names):
    """These, and maybe others, on an unattended bank or in the boat."""
    return unattended(p, *names) or aboard(p, *names)


def alone(p, *names):
    """Just these, on an unattended bank or in the boat."""
    return left(p, *names) and p.things == set(names)


def count(p, group):
    return len(p.things & set(GROUPS[group]))


def weight(p):
    return sum(WEIGHTS[name] for name in p.things)


FIRST = [
    ("the wolf is left alone with the goat", lambda p: alone(p, "wolf", "goat")),
    (
        "If the goat and the cabbage are alone together, then The 🐐 eats the 🥬.",
        lambda p: alone(p, "goat", "cabbage"),
    ),
    ("the fox is left with the chicken", lambda p: left(p, "fox", "chicken")),
    (
        "If the dog is left alone, then The 🐕 howls all night.",
        lambda p: not p.attended and p.things == {"dog"},
    ),
    ("the chicken is unattended", lambda p: unattended(p, "chicken")),
    (
        "the wolf and the chicken are together without the dog",
        lambda p: has(p, "wolf", "chicken") and not has(p, "dog"),
    ),
    (
        "If the dog and the goat are separated, then The 🐕 cannot find his friend.",
        lambda p: has(p, "dog") != has(p, "goat"),
    ),
    ("the boat is empty", lambda p: p.midstream and not p.things),
    ("If the boat is full, then The boat springs a leak.", lambda p: p.midstream and len(p.things) == BOAT),
    ("the wolf is in the boat", lambda p: aboard(p, "wolf")),
    ("the predators outnumber the livestock", lambda p: count(p, "predators") > count(p, "livestock") > 0),
    ("🦊 and 🐔 are alone together", lambda p: alone(p, "fox", "chicken")),
    (
        "If the boat carries a total weight of more than 9, then The boat sinks!",
        lambda p: p.midstream and weight(p) > 9,
    ),
    ("the goat rides the boat twice in a row", lambda p: aboard(p, "goat") and "goat" in p.last_cargo),
    ("the chicken is not near the dog", lambda p: has(p, "chicken") and not has(p, "dog")),
    ("wolf and fox are left together", lambda p: left(p, "wolf", "fox")),
    (
        "If the fox and the dog are on the boat together, then A fight breaks out.",
        lambda p: aboard(p, "fox", "dog"),
    ),
    ("the goat is left on a bank without me", lambda p: unattended(p, "goat")),
    (
        "the goat is with the carrot without the wolf",
        lambda p: has(p, "goat", "carrot") and not has(p, "wolf"),
    ),
    ("the cabbage is the only thing in the boat", lambda p: p.midstream and p.things == {"cabbage"}),
    (
        "If a predator is left with the chicken, then Feathers everywhere.",
        lambda p: left(p, "chicken") and count(p, "predators") > 0,
    ),
    ("the wolf, the fox and the dog are left together", lambda p: left(p, "wolf", "fox", "dog")),
    ("the boat crosses with nothing in it", lambda p: p.midstream and not p.things),
    (
        "the chicken rides the boat 3 or more times",
        lambda p: aboard(p, "chicken") and p.rides["chicken"] >= 2,
    ),
    ("If the 🐐 is left alone with the 🥕, then Crunch.", lambda p: alone(p, "goat", "carrot")),
    ("the fox is in the boat without the wolf", lambda p: aboard(p, "fox") and not has(p, "wolf")),
    ("there are two or more predators in the boat", lambda p: p.midstream and count(p, "predators") >= 2),
    ("the goat and the carrot are left unattended", lambda p: unattended(p, "goat", "carrot")),
    (
        "the wolf rides the boat before the goat has ridden it",
        lambda p: aboard(p, "wolf") and p.rides["goat"] == 0,
    ),
    ("the dog is separated from the chicken", lambda p: has(p, "dog") != has(p, "chicken")),
    (
        "If the goat is left with any vegetable, then Someone had a snack.",
        lambda p: left(p, "goat") and count(p, "vegetables") > 0,
    ),
    ("the load in the boat weighs 8 or more", lambda p: p.midstream and weight(p) >= 8),
    ("the chicken is all alone on a bank", lambda p: not p.attended and p.things == {"chicken"}),
    (
        "the fox is with the chicken and the dog isn't there",
        lambda p: has(p, "fox", "chicken") and not has(p, "dog"),
    ),
    (
        "If you take the wolf and the goat across at the same time, then The boat tips over.",
        lambda p: aboard(p, "wolf", "goat"),
    ),
    ("the boat has exactly one object in it", lambda p: p.midstream and len(p.things) == 1),
    (
        "the goat is left with the cabbage or the carrot",
        lambda p: left(p, "goat", "cabbage") or left(p, "goat", "carrot"),
    ),
    ("the fox rides right after the chicken", lambda p: aboard(p, "fox") and "chicken" in p.last_cargo),
    (
        "If the carrot isn't near the cabbage, then The 🥕 feels lonely.",
        lambda p: has(p, "carrot") and not has(p, "cabbage"),
    ),
    ("all the predators are left together", lambda p: left(p, *GROUPS["predators"])),
    ("the dog's left alone with the fox", lambda p: alone(p, "dog", "fox")),
    ("the wolf is on the boat more than once", lambda p: aboard(p, "wolf") and p.rides["wolf"] >= 1),
    (
        "If the wolf is left unattended, then The 🐺 wanders off into the woods.",
        lambda p: unattended(p, "wolf"),
    ),
    ("a vegetable is in the boat with the goat", lambda p: aboard(p, "goat") and count(p, "vegetables") > 0),
    ("the chicken, goat and cabbage are alone together", lambda p: alone(p, "chicken", "goat", "cabbage")),
    ("the boat crosses without the dog", lambda p: p.midstream and not has(p, "dog")),
    (
        "If predators outnumber vegetables, then The garden gets trampled.",
        lambda p: count(p, "predators") > count(p, "vegetables") > 0,
    ),
    ("there are 3 things in the boat", lambda p: p.midstream and len(p.things) == 3),
    ("the wolf and the goat are on the same bank without me", lambda p: unattended(p, "wolf", "goat")),
    (
        "the same object rides the boat twice in a row",
        lambda p: p.midstream and bool(p.things & p.last_cargo),
    ),
    (
        "If the chicken rides alone in the boat, then The 🐔 panics.",
        lambda p: p.midstream and p.things == {"chicken"},
    ),
    ("the chicken gets left with the carrot", lambda p: left(p, "chicken", "carrot")),
    (
        "the goat is with a vegetable without the fox",
        lambda p: has(p, "goat") and count(p, "vegetables") > 0 and not has(p, "fox"),
    ),
    ("the cargo is heavier than 10", lambda p: p.midstream and weight(p) > 10),
    ("If 🐺 and 🐕 get separated, then Awoooo!", lambda p: has(p, "wolf") != has(p, "dog")),
    ("no predator is in the boat", lambda p: p.midstream and count(p, "predators") == 0),
    ("the cabbage and carrot share the boat", lambda p: aboard(p, "cabbage", "carrot")),
    ("the dog crosses the river more than twice", lambda p: aboard(p, "dog") and p.rides["dog"] >= 2),
    (
        "If the fox or the wolf is left alone with the chicken, then Dinner is served.",
        lambda p: alone(p, "fox", "chicken") or alone(p, "wolf", "chicken"),
    ),
    ("any vegetable is left unattended", lambda p: not p.attended and count(p, "vegetables") > 0),
]

SECOND = [
    ("the fox is left alone with the goat", lambda p: alone(p, "fox", "goat")),
    (
        "If the chicken and the cabbage are left together, then The 🐔 pecks holes in the 🥬.",
        lambda p: left(p, "chicken", "cabbage"),
    ),
    ("the goat is left all alone", lambda p: not p.attended and p.things == {"goat"}),
    ("the dog is left unattended", lambda p: unattended(p, "dog")),
    (
        "the fox and the goat are together without the wolf",
        lambda p: has(p, "fox", "goat") and not has(p, "wolf"),
    ),
    (
        "If the cabbage and the carrot are separated, then The salad is ruined.",
        lambda p: has(p, "cabbage") != has(p, "carrot"),
    ),
    ("nothing is in the boat", lambda p: p.midstream and not p.things),
    ("the boat is carrying three objects", lambda p: p.midstream and len(p.things) == 3),
    ("If the chicken is on the boat, then Someone gets seasick.", lambda p: aboard(p, "chicken")),
    ("the livestock outnumber the predators", lambda p: count(p, "livestock") > count(p, "predators") > 0),
    ("🐺 is alone with 🐔", lambda p: alone(p, "wolf", "chicken")),
    ("the total weight in the boat is over 7", lambda p: p.midstream and weight(p) > 7),
    (
        "If the fox rides two times in a row, then The 🦊 gets dizzy.",
        lambda p: aboard(p, "fox") and "fox" in p.last_cargo,
    ),
    ("the goat isn't near the chicken", lambda p: has(p, "goat") and not has(p, "chicken")),
    ("the wolf and the dog ride the boat together", lambda p: aboard(p, "wolf", "dog")),
    ("the fox and chicken are on a bank without me", lambda p: unattended(p, "fox", "chicken")),
    (
        "If the goat is left with a predator, then Only the horns are left.",
        lambda p: left(p, "goat") and count(p, "predators") > 0,
    ),
    ("the wolf is the only passenger in the boat", lambda p: p.midstream and p.things == {"wolf"}),
    (
        "the carrot rides the boat more than one time",
        lambda p: aboard(p, "carrot") and p.rides["carrot"] >= 1,
    ),
    ("the goat is on the boat but the dog is not", lambda p: aboard(p, "goat") and not has(p, "dog")),
    (
        "If both vegetables are in the boat, then The veggies roll overboard.",
        lambda p: aboard(p, "cabbage", "carrot"),
    ),
    (
        "the cabbage crosses before the chicken has crossed",
        lambda p: aboard(p, "cabbage") and p.rides["chicken"] == 0,
    ),
    ("goat, wolf and dog are alone together", lambda p: alone(p, "goat", "wolf", "dog")),
    (
        "the chicken is left with either the wolf or the fox",
        lambda p: left(p, "chicken", "wolf") or left(p, "chicken", "fox"),
    ),
    (
        "If the dog rides the boat immediately after the wolf, then The 🐕 smells something and bolts.",
        lambda p: aboard(p, "dog") and "wolf" in p.last_cargo,
    ),
    ("there's more than one predator on the boat", lambda p: p.midstream and count(p, "predators") > 1),
    (
        "the chicken is with the carrot but without the goat",
        lambda p: has(p, "chicken", "carrot") and not has(p, "goat"),
    ),
    ("the boat has fewer than 2 objects in it", lambda p: p.midstream and len(p.things) < 2),
    (
        "If you leave the dog with the cabbage, then The 🐕 buries something.",
        lambda p: left(p, "dog", "cabbage"),
    ),
    ("the fox is separated from the wolf", lambda p: has(p, "fox") != has(p, "wolf")),
]
