"""Rules about the past of the objects in a place, and rules that weigh each object by itself."""

import pytest

from roundsmith.problems import ProblemsFound
from tests.wording.river_labels import agrees, read

NEW = "times(x in cargo) == 1"
MEANINGS = {
    "The boat sinks if it carries two or more objects and none has ridden before.": f"count(cargo) >= 2 and all({NEW} for x in cargo)",
    "The boat sinks if it carries two objects and one of them has ridden before.": f"count(cargo) == 2 and not all({NEW} for x in cargo)",
    "The boat sinks if it carries two or more objects and they are all on their first ride.": f"count(cargo) >= 2 and all({NEW} for x in cargo)",
    "The boat sinks if it carries three objects and they have all ridden before.": f"count(cargo) == 3 and not any({NEW} for x in cargo)",
    "The boat sinks if everything in it has ridden before.": f"cargo and not any({NEW} for x in cargo)",
    "The boat sinks if every passenger is on its first ride.": f"cargo and all({NEW} for x in cargo)",
    "The boat sinks if at least two animals are on their first ride.": f"count(x for x in cargo & animals if {NEW}) >= 2",
    "The goat panics if it rides with no animal that has ridden before.": f"goat in cargo and all({NEW} for x in cargo & animals - {{goat}})",
    "The pets revolt if none of them has ridden by crossing 5.": "crossing >= 5 and not ever(cargo & pets)",
    "The dog howls if he hasn't ridden in the last 3 crossings.": "previous(streak(dog not in cargo) >= 3)",
    "The mouse gets lost if she boards when she has already had as many rides as the cat.": "mouse in cargo and previous(times(mouse in cargo)) == previous(times(cat in cargo))",
    "You may bring each animal back at most once.": "any(times(going_back and x in cargo) >= 2 for x in animals)",
    "The boat sinks if exactly one object in the boat weighs 1.": "count(x for x in cargo if weight({x}) == 1) == 1",
    "The boat sinks if only one passenger weighs more than 2.": "count(cargo & {wolf, pig}) == 1",
    "The boat sinks if two of the objects in it each weigh 2.": "count(cargo & {goat, dog, fox}) >= 2",
    "The boat sinks if it carries two objects, each weighing 2.": "count(cargo) == 2 and cargo <= {goat, dog, fox}",
    "The boat sinks if it carries two objects and they each weigh 2.": "count(cargo) == 2 and cargo <= {goat, dog, fox}",
    "The boat sinks if it carries cargo without the cat.": "cargo and cat not in cargo",
    "The boat sinks if you bring a load back.": "cargo and going_back",
}
DOUBTFUL = [
    "The boat sinks if at least two objects in the boat weigh 3.",
    "The mouse gnaws through the hull on its second ride with no other cargo aboard.",
    "The corn pops if it rides on a prime-numbered crossing.",
    "The wolf and the fox eat the chicken unless the dog is there.",
    "The wolf and the fox eat the chicken when left unattended.",
    "The boat sinks if it carries a weight of 5.",
]
REFUSED = [
    "The chicken panics if the boat she's riding in carried the fox on the previous crossing.",
    "The corn sprouts once it has been across twice.",
    "The chicken crows if she's on the unattended bank right after crossing 4 or crossing 8.",
    "The boat smells of predator after carrying one, so a vegetable carried on the very next crossing is"
    " spoiled.",
    "The boat sinks if the goat rides, and it is raining.",
    "Two pets in the boat, exactly three, start a squabble.",
]


@pytest.mark.parametrize("text", MEANINGS)
def test_it_means_what_it_says(text):
    rule, _ = read(text)
    assert agrees(rule.condition, MEANINGS[text], 80)


@pytest.mark.parametrize("text", DOUBTFUL)
def test_one_of_two_fair_readings_is_warned_of(text):
    assert "doubtful-sentence" in [problem.code for problem in read(text)[1]]


@pytest.mark.parametrize("text", REFUSED)
def test_a_near_miss_is_refused(text):
    with pytest.raises(ProblemsFound):
        read(text)
