"""Sentences, search and proof together, against the slow way."""

import random
from collections import Counter
from itertools import combinations

import pytest

from roundsmith.games.river.load.interaction import read_interaction
from roundsmith.games.river.load.objects import Cast, Group
from roundsmith.games.river.model import InteractionKeys
from roundsmith.games.river.puzzle import Thing
from tests.games.river.naive import River, endings, random_trial, trial_spots, wordings
from tests.games.river.naive_survey import halves
from tests.matches import codes, examine_round, facts

NAMES = ["goat", "wolf", "kale", "hen", "fox", "owl"]


def with_ending(row, ending, rows, ends):
    """The sentence and its meaning, or None where the two do not go together."""
    if ending and ("in the boat" in row and ending.startswith((" in", " on"))):
        return None
    if row.endswith(" is alone") and ending == " in the boat":
        return None
    return row + ending, lambda spot: rows[row](spot) and ends[ending](spot)


def test_every_wording_with_every_ending_holds_in_the_right_places():
    weights = dict(zip(NAMES, [1, 2, 3, 1, 1, 2], strict=True))
    reds, blues = ["goat", "wolf", "hen"], ["hen", "kale"]
    cast = Cast(
        tuple(Thing(name, weight=weights[name]) for name in NAMES),
        tuple(
            Group(name, frozenset(map(NAMES.index, group)))
            for name, group in (("reds", reds), ("blues", blues))
        ),
    )
    rows, ends = wordings("goat", "wolf", "kale", reds, blues, 2, weights, 3), endings("fox", "owl")
    chance = random.Random(0)
    plans = [random_trial(6, 3, 12, chance) for _ in range(25)]
    named = ([frozenset(NAMES[thing] for thing in cargo) for cargo in plan] for plan in plans)
    spots = [spot for plan in named for spot in trial_spots(NAMES, plan)]
    for text, expected in filter(None, (with_ending(row, end, rows, ends) for row in rows for end in ends)):
        condition = read_interaction(InteractionKeys(when=text, say="No."), cast, 3, []).condition
        held = [pair for plan in plans for pair in halves(condition, 6, plan)]
        assert held == [(expected(boat), any(map(expected, banks))) for boat, banks in spots], text


def random_round(seed):
    chance = random.Random(seed)
    names = NAMES[: chance.choice([3, 4, 4, 5, 5, 6])]
    seats, weights = chance.randint(1, 3), {name: chance.choice([1, 1, 2, 3]) for name in names}
    groups = {"reds": chance.sample(names, chance.randint(2, 3)), "blues": chance.sample(names, 2)}

    def clause():
        while True:
            rows = wordings(*chance.sample(names, 3), *groups.values(), chance.randint(1, 2), weights, seats)
            ends = endings(*chance.sample(names, 2))
            row = chance.choice([row for row in rows if len(names) < 5 or "ride" not in row])
            ending = chance.choice(list(ends)) if chance.random() < 0.3 or " is with " in row else ""
            if made := with_ending(row, ending, rows, ends):
                return made

    rules = []
    for _ in range(chance.randint(1, 4)):
        (text, first), (other, second), kind = clause(), clause(), chance.random()
        if kind < 0.1:
            rules.append(
                (f"({text}) and {other}", lambda s, first=first, second=second: first(s) and second(s))
            )
        elif kind < 0.2:
            rules.append(
                (f"({text}) or {other}", lambda s, first=first, second=second: first(s) or second(s))
            )
        else:
            rules.append((text, first))
    keys = {
        "boat": seats,
        "objects": [{"name": name, "weight": weights[name]} for name in names],
        "groups": groups,
        "interactions": [{"when": text, "say": "No."} for text, _ in rules],
        "unique": seed % 2 == 0,
    }
    return keys, River(names, seats, [rule for _, rule in rules], any("ride" in text for text, _ in rules))


def compare(seed):
    keys, river = random_round(seed)
    examined = examine_round("crossy-river", **keys)
    found = Counter(code for code in codes(examined) if code not in ("doubtful-sentence", "alone-together"))
    if fired := river.on_banks(frozenset(), False):
        assert found == {"unsafe-start": len(fired)}, keys
        return "unsafe"
    length, solutions, alive = river.explore()
    [fact], [solved] = facts(examined), examined.findings
    assert (fact["solvable"], fact["crossings"], fact["solutions"]) == (
        length is not None,
        length,
        solutions,
    ), keys
    assert set(solved.dead) == set(range(len(river.rules))) - alive, keys
    expected = {"dead-interaction": len(solved.dead), "cannot-buzz": int(2 * len(alive) < len(river.rules))}
    if length:
        plan = fact["solution"]
        assert river.is_solution(plan), keys
        twins = 2 if plan != plan[::-1] and river.is_solution(plan[::-1]) else 1
        expected["many-answers"] = int(keys["unique"] and solutions > twins)
    else:
        expected["unsolvable"] = 1

        def blocks(indexes):
            return (
                River(river.names, river.seats, [river.rules[i] for i in indexes], river.remembers).explore()[
                    0
                ]
                is None
            )

        assert blocks(solved.blocking), keys
        assert not any(map(blocks, combinations(range(len(river.rules)), len(solved.blocking) - 1))), keys
    assert found == +Counter(expected), keys
    return "solvable" if length else "unsolvable"


@pytest.mark.parametrize("batch", range(4))
def test_random_rounds(batch):
    outcomes = Counter(compare(seed) for seed in range(40 * batch, 40 * batch + 40))
    assert outcomes["solvable"] >= 5
    assert outcomes["unsolvable"] >= 2


@pytest.mark.parametrize("seed", [1124, 1128, 1787, 1999])
def test_rounds_with_impossible_memories_or_a_choice_that_an_ending_names(seed):
    assert compare(seed) in ("solvable", "unsolvable")
