"""Rules in free wording that lie close to a wrong reading."""

import pytest

from roundsmith.problems import ProblemsFound
from tests.wording.river_labels import agrees, read

MEANINGS = {
    "The goat butts the dog on an unattended bank, after she has been carried back.": (
        "{goat, dog} <= behind and previous(ever(goat in cargo and going_back))"
    ),
    "Only the dog can ride twice in a row.": "cargo & previous(cargo) - {dog}",
    "Vegetables must not outnumber animals in the boat.": (
        "count(cargo & vegetables) > count(cargo & animals) > 0"
    ),
    "The goat must cross before the wolf and the fox.": (
        "cargo & {wolf, fox} and not previous(ever(goat in cargo))"
    ),
    "At least one pet must be across by crossing 5.": "crossing >= 5 and not pets & far",
    "If any pet is not across by crossing 5, it cries.": "crossing >= 5 and pets & start",
    "The goat can't ride with the wolf or with the fox on the way back.": (
        "going_back and goat in cargo and cargo & {wolf, fox}"
    ),
    "Any pet but the dog left alone runs off.": "behind in ({cat}, {mouse})",
    "A vegetable in the boat with the goat or the pig gets eaten.": (
        "cargo & vegetables and cargo & {goat, pig}"
    ),
    "Animals get seasick if they ride twice.": "any(times(x in cargo) >= 2 for x in cargo & animals)",
    "Pets cry if they ride alone.": "count(cargo) == 1 and cargo <= pets",
    "The cat may ride without the dog only once.": "times(cat in cargo and dog not in cargo) >= 2",
    "The boat sinks after two crossings with the pig.": "times(pig in cargo) >= 2",
    "The goat panics if it rides with an animal that rode on the last crossing.": (
        "goat in cargo and cargo & previous(cargo) & animals - {goat}"
    ),
    "The goat faints if it rides while the wolf is on the bank that the boat is heading for.": (
        "goat in cargo and wolf in ahead - cargo"
    ),
    "With the dog on one bank and the wolf on the other, they howl.": "(dog in far) != (wolf in far)",
    "Three objects that each weigh 1 rattle around in the boat.": "count(cargo) == weight(cargo) == 3",
    "The corn sprouts if it has never been carried when the sixth crossing ends.": (
        "crossing == 6 and not ever(corn in cargo)"
    ),
    "The dog sneezes if he rides within two crossings after the cat.": (
        "dog in cargo and (previous(cat in cargo) or previous(previous(cat in cargo)))"
    ),
    "The wolf bites if he rides when he has already had more rides than the goat.": (
        "wolf in cargo and previous(times(wolf in cargo) > times(goat in cargo))"
    ),
    "Two consecutive crossings whose loads add up to more than 8 split the keel.": (
        "weight(cargo) + previous(weight(cargo)) > 8"
    ),
}
REFUSED = [
    "The",
    "A pet must always be with the goat.",
    "Only the dog can row.",
    "If the goat doesn't cross before the wolf, it cries.",
    "Before the wolf crosses, the goat must be across.",
    "The boat can only be empty before crossing 5.",
    "The goat must be on the far bank if the wolf is there.",
    "The boat can't stay empty for two crossings.",
    "If the goat stays on the same bank for 4 crossings in a row, it sleeps.",
    "At most one pet may cross before the wolf.",
    "The goat gets seasick after two rides.",
    "The dog howls after 3 crossings without a ride.",
    "The goat cries if either vegetable is not with it.",
    "The fox eats every pet it is left with.",
    "The boat only moves if the dog is in it.",
    "The boat stays afloat unless the pig and the wolf are both aboard.",
    "The wolf howls if it is alone. So does the dog.",
    "The cat and the goat may only ride together with a vegetable aboard; otherwise they scrap.",
    "The goat panics if it is left with a pet that shared the boat.",
    "The corn sprouts if it has not ridden on crossing 6.",
    "Any predator left with the chicken eats it, apart from the cat.",
    "The goat eats the cabbage but not the corn unless I am there.",
    "The fox eats the hen unless the dog is there.",
    "The wolf eats any smaller animal unless I am there.",
    "The wolf rarely eats the goat unless I am there.",
    "The wolf eats the goat, and the fox eats the chicken, unless I am there.",
    "The wolf eats the goat at night if they are left together.",
    "The cabbage wilts if it is not taken in the first 3 crossings.",
]
DOUBTFUL = [
    "If only one animal is on the far bank, it cries.",
    "If the dog is not with the chicken, the fox eats it.",
    "The fox eats the chicken if the dog is not with it.",
    "The unattended fox eats the chicken.",
    "The wolf eats the goat only when the dog is in the boat.",
    "The fox bites the cat if he rides twice in a row.",
    "The goat cries if it rides before the dog has ridden.",
    "The mouse is lost on any unattended bank with five or more objects.",
    "The boat sinks if there are more vegetables than animals in it.",
]


def codes(text):
    return [problem.code for problem in read(text)[1]]


@pytest.mark.parametrize("text", MEANINGS)
def test_it_means_what_it_says(text):
    assert agrees(read(text)[0].condition, MEANINGS[text], 120)


@pytest.mark.parametrize("text", REFUSED)
def test_it_is_refused_sooner_than_guessed_at(text):
    with pytest.raises(ProblemsFound):
        read(text)


@pytest.mark.parametrize("text", DOUBTFUL)
def test_a_choice_of_readings_is_warned_of(text):
    assert "doubtful-sentence" in codes(text)


def test_a_story_gets_a_note_that_keeps_its_secret():
    _, [note] = read("The mouse smells the cat: he faints if he rides right after her, in either direction.")
    assert (note.code, note.severity) == ("free-wording", "note")
    assert "the cat was in the boat on the crossing before" in note.told(True).message
    assert "mouse" not in repr(note.told(False))
    assert codes("The wolf eats the goat if they are left together, as long as the dog is away.") == []


def test_a_second_sentence_of_a_message_starts_with_a_capital():
    rule, _ = read("The pig is heavy. If it rides with anything else, the boat sinks.")
    assert rule.message == "The pig is heavy. The boat sinks."


def test_a_pronoun_for_exactly_one_of_a_group_is_spelt_out():
    assert read("If exactly one pet is on the far bank, it cries.")[0].message == "One of the pets cries."
