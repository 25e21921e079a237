import re
from dataclasses import replace
from functools import cache
from itertools import count
from random import Random

import pytest

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.language.formulas import formula_condition
from roundsmith.games.river.language.readback import reading
from roundsmith.games.river.load.interaction import read_interaction
from roundsmith.games.river.load.objects import Cast, Group
from roundsmith.games.river.model import InteractionKeys
from roundsmith.games.river.puzzle import Thing
from tests.games.river.random_terms import PLACES, firing, plans, random_condition, rebuilt

FARM = Cast(
    (Thing("wolf", weight=3), *map(Thing, ("goat", "dog", "cabbage", "pig", "hen", "fireworks", "Ada"))),
    (Group("crew", frozenset({0, 2, 4})), Group("sheep", frozenset({1, 5}))),
)
TRIO = Cast((Thing("wolf", weight=2), Thing("goat"), Thing("dog")), (Group("pets", frozenset({1, 2})),))

SENTENCES = {
    "the dog rides twice without the goat riding in between": (
        "the dog is in the boat, and (the dog had ridden at least 1 time, counting that crossing, and since"
        " the last crossing on which the dog was in the boat, there had been none on which the goat was in"
        " the boat), on the crossing before"
    ),
    "the wolf and the goat are left together without the dog": (
        "the wolf and the goat are together in the boat or on the unattended bank, without the dog"
    ),
    "the goat is alone": "the goat is the only thing on the unattended bank",
    "any of the crew rides more than 3 times": "any one of the crew rides for the 4th time or later",
    "the wolf and any of the sheep are alone together": (
        "the wolf is in the boat or on the unattended bank, with exactly one of the sheep and nothing else"
    ),
    "Ada is not near any of the crew": "Ada is in the boat or on either bank, without any of the crew",
    "the wolf is separated from the pig": (
        "the boat or one of the banks has exactly one of the wolf and the pig"
    ),
    "any of the sheep is separated from the pig": (
        "for at least one of the sheep, the boat or one of the banks has exactly one of the pig and that one"
    ),
    "the crew outnumber the sheep": (
        "the boat or one of the banks has at least one of the sheep, and the crew outnumber the sheep there"
    ),
    "the goat shares the boat": "the goat is in the boat, with at least one other thing",
    "the boat is empty": "the boat is empty",
    "both banks weigh the same": (
        "the total weight on the unattended bank is the same as "
        "the total weight on the bank where the boat lands"
    ),
    "the total weight carried so far is more than 12": (
        "the weight of all the loads put together is at least 13, counting this crossing"
    ),
    "the cargo weighs more than 3": "the cargo weighs at least 4",
    "none of the crew is in the boat": "none of the crew is in the boat",
    "the fireworks rides twice in a row": "the fireworks ride for 2 or more crossings in a row",
}
FORMULAS = {
    "cabbage in cargo and {pig, goat} <= behind": (
        "the cabbage is in the boat, and the goat and the pig are on the unattended bank"
    ),
    "goat in cargo or dog in far": (
        "the boat is landing, and the goat is in the boat; or the dog is on the far bank"
    ),
    "cargo == previous(cargo) and crossing > 1": "the boat carries the same load as on the crossing before",
    "times(dog in cargo) > times(wolf in cargo)": (
        "the dog has ridden more often than the wolf, counting this crossing"
    ),
    "times(goat in cargo) + times(hen in cargo) > 4": (
        "the number of rides by the sheep put together is at least 5, counting this crossing"
    ),
    "crossing % 3 == 0 and count(cargo) > 0": (
        "this is one of crossings 3, 6, 9 and so on, and the boat carries at least one thing"
    ),
    "going_back and pig in cargo": "the boat is going back, and the pig is in the boat",
    "wolf in far and count(far) % 2 == 1": (
        "the wolf is on the far bank, and the number of things on the far bank is odd"
    ),
    "goat in cargo and not previous(ever(dog in cargo))": (
        "the goat is in the boat, and the dog has not ridden before"
    ),
    "pig in cargo and cargo != {pig}": "the pig is in the boat, with at least one other thing",
    "streak(count(cargo) == 0) >= 2": "the boat is empty, for 2 or more crossings in a row",
    "count(cargo) > previous(count(cargo))": (
        "the number of things in the boat is more than "
        "the number of things in the boat on the crossing before"
    ),
}


@pytest.mark.parametrize("sentence", SENTENCES)
def test_a_sentence_is_read_back(sentence):
    keys = InteractionKeys.model_validate({"when": sentence, "say": "No."})
    assert read_interaction(keys, FARM, 2, []).reading == SENTENCES[sentence]


@pytest.mark.parametrize("formula", FORMULAS)
def test_a_formula_is_read_back(formula):
    assert reading(formula_condition(formula, FARM), FARM) == FORMULAS[formula]


def test_a_name_is_never_taken_for_our_own_words():
    names = ("salt and pepper", "boat", "🐐", "the moon", "cat", "cow", "hen")
    said = reading(c.Condition(c.AtLeast(c.count("cargo", range(4)), 4)), Cast(tuple(map(Thing, names))))
    assert said == '"salt and pepper", "boat", the 🐐 and the moon are in the boat'


def slipped(term, chance, target, numbers):
    """The term with one small change, such as a wrong read-back might hide."""
    if next(numbers) != target:
        return rebuilt(term, lambda part: slipped(part, chance, target, numbers))
    match term:
        case c.Held(_, weights):
            return chance.choice(
                [replace(term, place=chance.choice(PLACES)), replace(term, weights=weights[1:])]
            )
        case c.Memory():
            return replace(term, kind=chance.choice(("previous", "times", "streak")))
        case c.Sum(parts, constant):
            return chance.choice(
                [c.Sum(parts, constant + 1), c.Sum(tuple((-k, n) for k, n in parts), constant)]
            )
        case c.Remainder(number, divisor):
            return c.Remainder(number, divisor + 1)
        case c.OneIf(truth):
            return c.OneIf(c.Not(truth))
    others = [c.Not(term), c.previously(term), c.TRUE]
    if isinstance(term, c.AtLeast):
        others += [replace(term, least=term.least + step) for step in (-1, 1)]
    if isinstance(term, c.All | c.Either) and term.truths:
        first, *rest = term.truths
        others += [c.All(term.truths), c.Either(term.truths), c.Either((first, c.All(tuple(rest))))]
    return chance.choice(others)


def neighbours(condition, chance):
    yield condition
    yield c.Condition(landing=c.Either((condition.midstream, condition.landing)))
    for half in ("midstream", "landing") * 3:
        truth = getattr(condition, half)
        changed = slipped(truth, chance, chance.randrange(len([*c.walk(truth)])), count())
        if half == "landing" or not c.names_a_bank(changed):
            yield replace(condition, **{half: changed})


def test_conditions_that_differ_never_read_alike():
    chance, trials = Random(13), Random(1).sample(plans(3, 3, 5), 60) + plans(3, 3, 2)
    meaning = cache(lambda condition: [firing(condition, plan) for plan in trials])
    first_to_read = {}
    for _ in range(400):
        for condition in neighbours(random_condition(chance, 3), chance):
            words = reading(condition, TRIO)
            assert re.fullmatch(r"[a-zX0-9 ,;()-]+", words)
            assert not re.search(r"\binf\b|\d\.|  |, ,| ,", words)
            other = first_to_read.setdefault(words, condition)
            assert other == condition or meaning(other) == meaning(condition), words
    assert len(first_to_read) > 1000
