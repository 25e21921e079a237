"""A guess is read as it was meant, or asked for again. It is never scored as something else."""

import random

import pytest

from roundsmith.games.river.puzzle import Puzzle, Thing
from roundsmith.games.river.referee.crossings import CrossingReader
from roundsmith.games.river.referee.guesses import listed_in
from roundsmith.games.river.referee.lists import read_guess
from roundsmith.referee.messages import RefusedWords

NAMES = ("goat", "corn", "dog", "wolf", "hen")
READERS = {boat: CrossingReader(Puzzle(tuple(map(Thing, NAMES)), boat, ())) for boat in (1, 2, 3)}


def read(typed, boat=1):
    crossings = read_guess(READERS[boat], listed_in(READERS[boat], typed))
    return " ".join("".join("ABCDE"[column] for column in sorted(one.cargo)) or "-" for one in crossings)


@pytest.mark.parametrize(
    "typed",
    [
        "guess goat across, back, dog across, goat back, corn across",
        "goat, nothing, dog, goat, corn",
        "A,-,C,A,B",
        "A | - | C | A | B",
        "goat, nothing; dog, goat; corn",
        "Take the goat. Go back empty. Take the dog. Bring the goat back. Take the corn.",
        "first goat, then back, then dog, next goat, and then finally corn",
        "goat, across, nothing, back, dog, across, goat, back, corn, across",
        "1. goat, 2. nothing, 3. dog, 4. goat, 5. corn",
        "Step 1: goat\nStep 2: -\nStep 3: dog\nStep 4: goat\nStep 5: corn",
        "1️⃣ goat\n2️⃣ -\n3️⃣ dog\n4️⃣ goat\n5️⃣ corn",
        "#1 goat\n#2 -\n#3 dog\n#4 goat\n#5 corn",
        "> goat; > -; > dog; > goat; > corn",
        "> 1. goat\n> 2. -\n> 3. dog\n> 4. goat\n> 5. corn",
        "goat ->; nothing ->; dog ->; goat ->; corn",
        "goat ->\n<-\ndog ->\n<- goat\ncorn ->",
        "goat ➡️, nothing ⬅️, dog ➡️, goat ⬅️, corn ➡️",
        "goat >\n<\ndog >\ngoat <\ncorn >",
        "goat --> nothing --> dog --> goat --> corn",
        "goat -> across\nnothing -> back\ndog -> across\ngoat -> back\ncorn -> across",
        "@Host my guess is ||goat; -; ~~wolf~~ dog; goat; corn|| pls (edited)",
        "**Guess:** goat / - / dog / goat / corn 🙏",
    ],
)
def test_one_plan_in_many_layouts(typed):
    assert read(typed) == "A - C A B"


@pytest.mark.parametrize(
    ("typed", "boat", "plan"),
    [
        ("goat, corn", 2, "AB"),
        ("goat, corn; goat; dog, wolf", 2, "AB A CD"),
        ("goat, corn, then back, then dog, wolf", 2, "AB - CD"),
        ("goat and corn, goat, dog and wolf", 2, "AB A CD"),
        ("AB, A, CD", 3, "AB A CD"),
        ("goat, corn across, goat back, dog, wolf and goat across", 3, "AB A ACD"),
        ("goat; bring the goat back across the river", 1, "A A"),
        # Plain mistakes are read as they stand, and fail.
        ("goat and corn", 1, "AB"),
        ("goat; -; corn, dog", 1, "A - BC"),
        ("goat, nothing, corn, dog", 1, "A - B C"),
        ("goat across, dog across", 1, "A C"),
    ],
)
def test_a_comma_joins_or_parts_as_the_rest_shows(typed, boat, plan):
    assert read(typed, boat) == plan


@pytest.mark.parametrize(
    ("typed", "boat"),
    [
        ("goat, corn, dog", 1),
        ("goat, corn, goat, dog, wolf", 2),
        ("A, B, -, C, D", 2),
        ("goat across back dog across back", 1),
        ("goat across and back, dog across and back", 1),
        ("goat dog goat corn", 1),
        ("A B A C D A", 2),
        ("goat, back; dog, back; goat", 1),
        ("guess ~~goat; -; dog~~", 1),
        ("guess pls", 1),
    ],
)
def test_what_has_two_readings_or_none_is_asked_for_again(typed, boat):
    with pytest.raises(RefusedWords):
        read(typed, boat)


def test_no_layout_of_a_possible_plan_is_read_as_another():
    chance, accepted = random.Random(1), 0
    for _ in range(1500):
        boat, far, plan = chance.randint(1, 3), set(), []
        while len(far) < len(NAMES):
            here = sorted(far if len(plan) % 2 else set(range(len(NAMES))) - far)
            count = chance.randint(0, 1) if len(plan) % 2 else chance.randint(1, boat)
            plan.append(sorted(chance.sample(here, min(count, len(here)))))
            far ^= set(plan[-1])
        names, joiner = chance.choice([NAMES, "ABCDE"]), chance.choice([" and ", ", ", " + ", " "])
        ways = chance.choice([("", ""), (" across", " back"), (" ->", " <-"), ("", " back")])
        empty = chance.choice(["nothing", "-", "empty"] + [""] * bool(ways[1]))
        steps = [
            (joiner.join(names[c] for c in cargo) or empty) + ways[n % 2] for n, cargo in enumerate(plan)
        ]
        typed = chance.choice([", ", "; ", "\n", " then ", ", then ", ". ", " | ", "\n> ", " "]).join(steps)
        try:
            found = read(typed, boat)
        except RefusedWords:
            continue
        accepted += 1
        assert found == " ".join("".join("ABCDE"[c] for c in cargo) or "-" for cargo in plan), typed
    assert accepted > 1000
