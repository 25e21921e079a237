"""Further Faulty GPS statements and Crossy River rules as hosts might word them.

The meanings are model-labelled, and the sentences were written from the games' rules alone.

A GPS item is (statement, meaning) or (statement, meaning, colours that appear exactly once). A meaning
takes a gps_view.View, and every colour appears in the grid.

A RIVER item is (rule, meaning), with the objects, groups, weights and places of river_wordings.
"""

PREDATORS = {"wolf", "fox", "dog"}
LIVESTOCK = {"goat", "chicken"}
VEGETABLES = {"cabbage", "carrot"}
WEIGHTS = {"goat": 5, "wolf": 6, "cabbage": 2, "fox": 3, "chicken": 2, "carrot": 1, "dog": 4}


def has(p, *names):
    return set(names) <= p.things


def alone_together(p, *names):
    return p.things == set(names) and (p.midstream or not p.attended)


def left_together(p, *names):
    return has(p, *names) and (p.midstream or not p.attended)


def unattended(p, *names):
    return has(p, *names) and not p.attended


def alone(p, name):
    return p.things == {name} and not p.attended


def aboard(p, *names):
    return p.midstream and has(p, *names)


def separated(p, one, other):
    return has(p, one) != has(p, other)


def count(p, group):
    return len(p.things & group)


def outnumber(p, many, few):
    return count(p, many) > count(p, few) > 0


def rides_before(p, first, second):
    return aboard(p, first) and not has(p, second) and p.rides[second] == 0


def weight(p):
    return sum(WEIGHTS[name] for name in p.things)


GPS = [
    # My own square
    ("I'm standing on a purple tile.", lambda v: v.here == "purple"),
    ("my square isn't green", lambda v: v.here != "green"),
    ("The space I occupy is either red or yellow.", lambda v: v.here in ("red", "yellow")),
    ("I am on 🟦", lambda v: v.here == "blue"),
    ("The tile under my feet is neither orange nor black.", lambda v: v.here not in ("orange", "black")),
    ("The color of my cell is orange", lambda v: v.here == "orange"),
    # Facing and edges
    ("I'm not facing west.", lambda v: v.facing != "west"),
    ("i am looking either north or south", lambda v: v.facing in ("north", "south")),
    ("I'm in one of the four corners.", lambda v: len(v.edges()) == 2),
    ("I am not on the edge of the grid", lambda v: not v.edges()),
    ("I'm somewhere in the bottom row.", lambda v: "south" in v.edges()),
    ("There are no squares in front of me.", lambda v: not v.side("front")),
    # Whole directions
    ("There's a red tile somewhere behind me.", lambda v: "red" in v.side("behind")),
    ("To my left there are exactly three blue squares.", lambda v: v.side("left").count("blue") == 3),
    ("no green cells north of me", lambda v: "green" not in v.side("north")),
    ("There aren't any yellow spaces to my right.", lambda v: "yellow" not in v.side("right")),
    (
        "At least two purple squares lie to the east of my position.",
        lambda v: v.side("east").count("purple") >= 2,
    ),
    ("South of me, there are fewer than 4 orange tiles", lambda v: v.side("south").count("orange") < 4),
    ("I have 2 black squares in front of me", lambda v: v.side("front").count("black") == 2),
    ("Behind me are at most two 🟩 squares.", lambda v: v.side("behind").count("green") <= 2),
    (
        "All of the red squares are west of me.",
        lambda v: v.side("west").count("red") == sum(row.count("red") for row in v.grid),
    ),
    ("None of the tiles ahead of me are purple.", lambda v: "purple" not in v.side("front")),
    ("On my right side there is only one orange cell", lambda v: v.side("right").count("orange") == 1),
    ("The number of blue squares south of me is odd.", lambda v: v.side("south").count("blue") % 2 == 1),
    ("More than five yellow tiles are to the west.", lambda v: v.side("west").count("yellow") > 5),
    ("There is a green square to the northeast of me.", lambda v: "green" in v.side("north", "east")),
    ("two red tiles are southwest of me", lambda v: v.side("south", "west").count("red") == 2),
    (
        "There's no black square that is both in front of me and to my left.",
        lambda v: "black" not in v.side("front", "left"),
    ),
    ("4 blues behind me", lambda v: v.side("behind").count("blue") == 4),
    # Straight lines
    ("The square directly in front of me is yellow.", lambda v: v.at("front") == "yellow"),
    ("the tile immediately to my left is red", lambda v: v.at("left") == "red"),
    ("The cell right behind me is 🟪.", lambda v: v.at("behind") == "purple"),
    ("The space two steps directly north of me is green.", lambda v: v.at("north", 2) == "green"),
    ("If I take one step forward, I'll be on a blue tile.", lambda v: v.at("front") == "blue"),
    ("Exactly 3 steps directly to my right is an orange square.", lambda v: v.at("right", 3) == "orange"),
    ("There are two green squares directly east of me.", lambda v: v.line("east").count("green") == 2),
    ("Directly behind me there are no red tiles", lambda v: "red" not in v.line("behind")),
    (
        "There's at least one purple cell in a straight line ahead of me.",
        lambda v: "purple" in v.line("front"),
    ),
    ("Every square directly south of me is blue.", lambda v: all(c == "blue" for c in v.line("south"))),
    ("I have exactly three squares directly to my left.", lambda v: len(v.line("left")) == 3),
    ("none of the spaces directly west of me is yellow", lambda v: "yellow" not in v.line("west")),
    (
        "All tiles directly in front of me are either red or orange.",
        lambda v: all(c in ("red", "orange") for c in v.line("front")),
    ),
    ("In my direct north there are 2 or more black cells", lambda v: v.line("north").count("black") >= 2),
    # Neighbours
    ("I'm next to a green square.", lambda v: "green" in v.away(1)),
    ("I am not adjacent to any red tiles.", lambda v: "red" not in v.away(1)),
    ("Exactly two of my neighbours are blue.", lambda v: v.away(1).count("blue") == 2),
    ("none of my neighbors are ⬛", lambda v: "black" not in v.away(1)),
    ("My square shares an edge with a yellow square.", lambda v: "yellow" in v.away(1)),
    ("Next to me there is only 1 purple cell", lambda v: v.away(1).count("purple") == 1),
    ("The tiles adjacent to me are all different colours.", lambda v: len(set(v.away(1))) == len(v.away(1))),
    ("I'm next to both an orange tile and a blue tile.", lambda v: {"orange", "blue"} <= set(v.away(1))),
    ("No adjacent square has the same colour as mine.", lambda v: v.here not in v.away(1)),
    ("Every space next to me is green or purple", lambda v: all(c in ("green", "purple") for c in v.away(1))),
    # Distances
    ("There's a black tile exactly three steps away.", lambda v: "black" in v.away(3)),
    ("Within 2 steps of me there are three red squares.", lambda v: v.within(2).count("red") == 3),
    ("no yellow within two steps", lambda v: "yellow" not in v.within(2)),
    ("I can reach a purple square in 2 steps or fewer.", lambda v: "purple" in v.within(2)),
    ("Two of the cells that are 2 steps away from me are orange.", lambda v: v.away(2).count("orange") == 2),
    ("The nearest blue tile is 3 steps away.", lambda v: v.nearest("blue") == 3),
    ("I'm at least two steps from the closest green square.", lambda v: v.nearest("green") >= 2),
    (
        "The closest red is nearer to me than the closest yellow.",
        lambda v: v.nearest("red") < v.nearest("yellow"),
    ),
    (
        "The nearest orange square and the nearest purple square are equally far from me.",
        lambda v: v.nearest("orange") == v.nearest("purple"),
    ),
    (
        "At least four 🟦 tiles are within three steps of my position.",
        lambda v: v.within(3).count("blue") >= 4,
    ),
    ("Every black square is more than 2 steps away from me.", lambda v: v.nearest("black") > 2),
    ("my distance to the nearest red cell is 2", lambda v: v.nearest("red") == 2),
    # Rows and columns
    ("My row contains exactly two yellow squares.", lambda v: v.my_row().count("yellow") == 2),
    ("there's no purple in my column", lambda v: "purple" not in v.my_column()),
    ("I'm in the same row as a black tile.", lambda v: "black" in v.my_row()),
    ("In my column, at least 3 cells are green.", lambda v: v.my_column().count("green") >= 3),
    ("The row I'm standing in doesn't have any orange spaces.", lambda v: "orange" not in v.my_row()),
    ("My column has an even number of red tiles.", lambda v: v.my_column().count("red") % 2 == 0),
    ("There are exactly four different colours in my row.", lambda v: len(set(v.my_row())) == 4),
    (
        "Neither my row nor my column contains a blue square.",
        lambda v: "blue" not in v.my_row() + v.my_column(),
    ),
    ("I am not in column B.", lambda v: v.column != 1),
    ("i'm in row 3", lambda v: v.row == 2),
    ("Somewhere in my column there's a yellow tile", lambda v: "yellow" in v.my_column()),
    # Comparing counts
    (
        "There are more red squares than blue squares in front of me.",
        lambda v: v.side("front").count("red") > v.side("front").count("blue"),
    ),
    (
        "I've got more green tiles to my left than to my right.",
        lambda v: v.side("left").count("green") > v.side("right").count("green"),
    ),
    (
        "There are as many yellow cells north of me as there are south of me.",
        lambda v: v.side("north").count("yellow") == v.side("south").count("yellow"),
    ),
    (
        "Behind me there are less orange squares than purple squares",
        lambda v: v.side("behind").count("orange") < v.side("behind").count("purple"),
    ),
    (
        "My row has more blue tiles than my column does.",
        lambda v: v.my_row().count("blue") > v.my_column().count("blue"),
    ),
    (
        "East of me, the number of red squares equals the number of green squares.",
        lambda v: v.side("east").count("red") == v.side("east").count("green"),
    ),
    (
        "there are fewer squares behind me than in front of me",
        lambda v: len(v.side("behind")) < len(v.side("front")),
    ),
    # Landmarks
    ("The black square is behind me.", lambda v: "black" in v.side("behind"), ["black"]),
    ("the black tile isn't to my left", lambda v: "black" not in v.side("left"), ["black"]),
    ("I am north of the purple square.", lambda v: "purple" in v.side("south"), ["purple"]),
    ("I'm exactly four steps from the ⬛.", lambda v: v.nearest("black") == 4, ["black"]),
    ("The orange cell lies directly to my east.", lambda v: "orange" in v.line("east"), ["orange"]),
    (
        "The yellow space is in front of me and to my right.",
        lambda v: "yellow" in v.side("front", "right"),
        ["yellow"],
    ),
    ("I don't share a column with the black square.", lambda v: "black" not in v.my_column(), ["black"]),
    (
        "I'm closer to the red tile than to the black tile.",
        lambda v: v.nearest("red") < v.nearest("black"),
        ["red", "black"],
    ),
    (
        "The black square is more north of me than the purple square.",
        lambda v: v.reach("black", "north") > v.reach("purple", "north") > 0,
        ["black", "purple"],
    ),
    (
        "The green tile is less to my left than the orange tile.",
        lambda v: 0 < v.reach("green", "left") < v.reach("orange", "left"),
        ["green", "orange"],
    ),
    (
        "The red square and the blue square are equally far in front of me.",
        lambda v: v.reach("red", "front") == v.reach("blue", "front") > 0,
        ["red", "blue"],
    ),
    ("black square is northwest from me", lambda v: "black" in v.side("north", "west"), ["black"]),
    # Two claims at once
    ("I'm on a red square and I'm facing east.", lambda v: v.here == "red" and v.facing == "east"),
    (
        "I'm next to a blue tile, but not a green one.",
        lambda v: "blue" in v.away(1) and "green" not in v.away(1),
    ),
    (
        "If I am on a yellow square, then there is a purple square behind me.",
        lambda v: v.here != "yellow" or "purple" in v.side("behind"),
    ),
    (
        "There are two orange cells and one black cell to my right.",
        lambda v: v.side("right").count("orange") == 2 and v.side("right").count("black") == 1,
    ),
    (
        "The square directly in front of me is the same color as the one I'm on.",
        lambda v: v.at("front") == v.here,
    ),
]

RIVER = [
    # Alone together
    (
        "If the fox and the chicken are alone together, then The 🦊 has a lovely dinner.",
        lambda p: alone_together(p, "fox", "chicken"),
    ),
    ("goat alone with carrot", lambda p: alone_together(p, "goat", "carrot")),
    ("The wolf's alone with the dog", lambda p: alone_together(p, "wolf", "dog")),
    ("🐐 and 🥬 are alone together", lambda p: alone_together(p, "goat", "cabbage")),
    (
        "If the wolf, the fox and the dog end up alone together, then A fight breaks out!",
        lambda p: alone_together(p, "wolf", "fox", "dog"),
    ),
    ("Whenever the chicken is alone with the cabbage", lambda p: alone_together(p, "chicken", "cabbage")),
    (
        "if the goat is ever alone with either the wolf or the fox, then bye bye goat",
        lambda p: alone_together(p, "goat", "wolf") or alone_together(p, "goat", "fox"),
    ),
    # Left together
    (
        "If the wolf is left with the goat, then The 🐺 eats the 🐐.",
        lambda p: left_together(p, "wolf", "goat"),
    ),
    ("dog and fox left together", lambda p: left_together(p, "dog", "fox")),
    (
        "If you leave the chicken with the carrot, then Peck peck peck.",
        lambda p: left_together(p, "chicken", "carrot"),
    ),
    ("The goat gets left with a vegetable.", lambda p: left_together(p, "goat") and count(p, VEGETABLES) > 0),
    ("The 🐔, the 🐐 and the 🥕 are left together", lambda p: left_together(p, "chicken", "goat", "carrot")),
    (
        "If the chicken is left with any of the predators, then Only feathers remain.",
        lambda p: left_together(p, "chicken") and count(p, PREDATORS) > 0,
    ),
    (
        "the cabbage is left with both the goat and the chicken",
        lambda p: left_together(p, "cabbage", "goat", "chicken"),
    ),
    # Unattended
    ("The dog is unattended.", lambda p: unattended(p, "dog")),
    (
        "If the fox and the goat are on a bank without me, then Somebody gets bitten.",
        lambda p: unattended(p, "fox", "goat"),
    ),
    ("wolf + chicken unattended", lambda p: unattended(p, "wolf", "chicken")),
    (
        "If the carrot is left unattended, then A rabbit runs off with the 🥕",
        lambda p: unattended(p, "carrot"),
    ),
    ("Both vegetables are unattended on the same bank.", lambda p: unattended(p, "cabbage", "carrot")),
    (
        "The goat and the cabbage are on the same side and the player isn't there",
        lambda p: unattended(p, "goat", "cabbage"),
    ),
    (
        "If two or more predators are on an unattended bank, then They start howling.",
        lambda p: not p.attended and count(p, PREDATORS) >= 2,
    ),
    (
        "There are more than four objects on the unattended shore",
        lambda p: not p.attended and len(p.things) > 4,
    ),
    (
        "if the dog is with the chicken while i'm on the other bank, then the dog chases it away",
        lambda p: unattended(p, "dog", "chicken"),
    ),
    # One object alone
    ("If the dog is left alone, then The 🐕 whines and whines.", lambda p: alone(p, "dog")),
    ("chicken is alone", lambda p: alone(p, "chicken")),
    ("The goat is left all by itself on a bank.", lambda p: alone(p, "goat")),
    ("If you leave the 🐺 alone, then Somebody feels lonely...", lambda p: alone(p, "wolf")),
    ("Either the fox or the dog is left alone", lambda p: alone(p, "fox") or alone(p, "dog")),
    # Together without a third
    (
        "If the wolf and the goat are together without the dog, then Nobody protects the 🐐.",
        lambda p: has(p, "wolf", "goat") and not has(p, "dog"),
    ),
    ("fox with chicken without wolf", lambda p: has(p, "fox", "chicken") and not has(p, "wolf")),
    (
        "The goat is with the cabbage and the carrot isn't there.",
        lambda p: has(p, "goat", "cabbage") and not has(p, "carrot"),
    ),
    ("🐕 and 🦊 together without 🐐", lambda p: has(p, "dog", "fox") and not has(p, "goat")),
    (
        "If the chicken is with a vegetable without the fox around, then The 🐔 helps herself.",
        lambda p: has(p, "chicken") and count(p, VEGETABLES) > 0 and not has(p, "fox"),
    ),
    (
        "The wolf and the fox are in the same place, unless the dog is there too",
        lambda p: has(p, "wolf", "fox") and not has(p, "dog"),
    ),
    (
        "The goat is together with the carrot without any predators",
        lambda p: has(p, "goat", "carrot") and count(p, PREDATORS) == 0,
    ),
    # Apart
    (
        "If the wolf and the dog are separated, then The 🐺 cannot find his friend.",
        lambda p: separated(p, "wolf", "dog"),
    ),
    ("cabbage gets separated from carrot", lambda p: separated(p, "cabbage", "carrot")),
    ("The goat and the chicken are split up.", lambda p: separated(p, "goat", "chicken")),
    (
        "If the chicken isn't near the dog, then The 🐔 panics!",
        lambda p: has(p, "chicken") and not has(p, "dog"),
    ),
    ("The fox is not near the wolf", lambda p: has(p, "fox") and not has(p, "wolf")),
    (
        "if the goat is not near any vegetable, then the goat starves",
        lambda p: has(p, "goat") and count(p, VEGETABLES) == 0,
    ),
    # Counting
    (
        "If the predators outnumber the livestock, then It's a massacre.",
        lambda p: outnumber(p, PREDATORS, LIVESTOCK),
    ),
    ("livestock outnumber vegetables", lambda p: outnumber(p, LIVESTOCK, VEGETABLES)),
    ("The vegetables are outnumbered by the predators.", lambda p: outnumber(p, PREDATORS, VEGETABLES)),
    (
        "On an unattended bank, predators outnumber livestock",
        lambda p: not p.attended and outnumber(p, PREDATORS, LIVESTOCK),
    ),
    (
        "If all three predators are in the same place, then They form a pack 😱",
        lambda p: count(p, PREDATORS) == 3,
    ),
    ("Exactly three things are on a bank without me.", lambda p: not p.attended and len(p.things) == 3),
    (
        "The goat is left with at least 2 predators",
        lambda p: left_together(p, "goat") and count(p, PREDATORS) >= 2,
    ),
    # The boat
    (
        "If the wolf and the chicken are in the boat together, then The 🐔 jumps overboard.",
        lambda p: aboard(p, "wolf", "chicken"),
    ),
    ("The boat crosses empty.", lambda p: p.midstream and not p.things),
    (
        "If you row across with nothing in the boat, then You get bored and drift off.",
        lambda p: p.midstream and not p.things,
    ),
    ("goat shares the boat with dog", lambda p: aboard(p, "goat", "dog")),
    (
        "If the fox is the only passenger, then The 🦊 steals an oar.",
        lambda p: p.midstream and p.things == {"fox"},
    ),
    (
        "The cabbage is on the boat without the carrot",
        lambda p: aboard(p, "cabbage") and not has(p, "carrot"),
    ),
    ("There are 3 objects in the boat", lambda p: p.midstream and len(p.things) == 3),
    (
        "If more than one predator is aboard, then The boat rocks wildly.",
        lambda p: p.midstream and count(p, PREDATORS) > 1,
    ),
    (
        "In the boat there is a predator and a vegetable",
        lambda p: p.midstream and count(p, PREDATORS) > 0 and count(p, VEGETABLES) > 0,
    ),
    (
        "If the 🐕 rides with anything else, then Woof! Not enough room!",
        lambda p: aboard(p, "dog") and len(p.things) > 1,
    ),
    ("You take the goat and the wolf across at the same time.", lambda p: aboard(p, "goat", "wolf")),
    ("The chicken's in the boat but the goat isn't", lambda p: aboard(p, "chicken") and not has(p, "goat")),
    (
        "If the boat carries both vegetables, then The salad goes soggy.",
        lambda p: aboard(p, "cabbage", "carrot"),
    ),
    (
        "the carrot rides with the fox or the dog",
        lambda p: aboard(p, "carrot", "fox") or aboard(p, "carrot", "dog"),
    ),
    (
        "The wolf is aboard and no livestock is on board.",
        lambda p: aboard(p, "wolf") and count(p, LIVESTOCK) == 0,
    ),
    # Weight
    ("If the cargo weighs more than 9, then The boat sinks.", lambda p: p.midstream and weight(p) > 9),
    ("total weight in the boat is 8 or more", lambda p: p.midstream and weight(p) >= 8),
    ("The combined weight of the objects aboard exceeds ten.", lambda p: p.midstream and weight(p) > 10),
    ("If the boat's load weighs exactly 7, then Unlucky!", lambda p: p.midstream and weight(p) == 7),
    # Earlier crossings
    (
        "If the wolf rides before the goat, then The 🐐 is offended.",
        lambda p: rides_before(p, "wolf", "goat"),
    ),
    ("carrot rides the boat before cabbage does", lambda p: rides_before(p, "carrot", "cabbage")),
    ("The dog is taken across before the chicken.", lambda p: rides_before(p, "dog", "chicken")),
    (
        "If the goat rides twice in a row, then The 🐐 gets seasick 🤢",
        lambda p: aboard(p, "goat") and "goat" in p.last_cargo,
    ),
    (
        "The fox is in the boat on two consecutive crossings.",
        lambda p: aboard(p, "fox") and "fox" in p.last_cargo,
    ),
    (
        "the chicken rides the boat more than twice",
        lambda p: aboard(p, "chicken") and p.rides["chicken"] >= 2,
    ),
    (
        "If the cabbage crosses the river more than once, then The 🥬 wilts.",
        lambda p: aboard(p, "cabbage") and p.rides["cabbage"] >= 1,
    ),
    (
        "Any object rides two times in a row",
        lambda p: p.midstream and any(name in p.last_cargo for name in p.things),
    ),
    (
        "If the dog rides on the crossing right after the wolf did, then The 🐕 smells something awful.",
        lambda p: aboard(p, "dog") and "wolf" in p.last_cargo,
    ),
    # Two conditions at once
    (
        "If the goat is left with the cabbage or the fox is left with the chicken, then Chomp!",
        lambda p: left_together(p, "goat", "cabbage") or left_together(p, "fox", "chicken"),
    ),
    (
        "The wolf and the goat are unattended and the dog isn't with them.",
        lambda p: unattended(p, "wolf", "goat") and not has(p, "dog"),
    ),
    (
        "dog is left alone or the boat crosses empty",
        lambda p: alone(p, "dog") or (p.midstream and not p.things),
    ),
    (
        "If a predator is on a bank with the chicken and you're not there, then RIP 🐔",
        lambda p: unattended(p, "chicken") and count(p, PREDATORS) > 0,
    ),
]
