"""Rules in free wording that lie close to a wrong reading."""

import pytest

from roundsmith.problems import ProblemsFound
from tests.games.river.prose_rules import (
    classics,
    company,
    demands,
    everyday,
    halves,
    places,
    reasons,
    sequences,
    stories,
)
from tests.wording.river_labels import agrees, read

KINDS = classics, company, demands, everyday, halves, places, reasons, sequences, stories
MEANINGS = {text: means for kind in KINDS for text, means in kind.MEANINGS.items()}
REFUSED = [text for kind in KINDS for text in kind.REFUSED]
DOUBTFUL = [text for kind in KINDS for text in kind.DOUBTFUL]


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


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("If the cabbage is left unattended, the goat eats it.", '"goat"'),
        ("If the goat is left with the wolf, he eats her.", "The goat eats the wolf"),
    ],
)
def test_an_event_that_may_have_the_wrong_parties_gets_a_note(text, secret):
    _, [note] = read(text)
    assert (note.code, note.severity) == ("check-event", "note")
    assert secret in note.told(True).message
    assert "goat" not in repr(note.told(False))


def test_an_event_about_bystanders_or_about_its_own_parties_gets_no_note():
    assert codes("If the dog is alone, the wolf eats the goat.") == []
    assert codes("If the wolf and the goat are left together, the wolf eats the goat.") == []


def test_a_message_in_quotes_is_announced_as_it_is():
    assert read('"Crunch." - the goat rides with the cabbage.')[0].message == "Crunch."
    rule, [note] = read('The dog howls if he is left alone. Message: "Where is his friend?"')
    assert (rule.message, note.code, note.severity) == ("Where is his friend?", "check-event", "note")


def test_a_second_sentence_of_a_message_starts_with_a_capital():
    rule, _ = read("The pig is heavy. If it rides with anything else, the boat sinks.")
    assert rule.message == "The pig is heavy. The boat sinks."


def test_a_pronoun_for_exactly_one_of_a_group_is_spelt_out():
    assert read("If exactly one pet is on the far bank, it cries.")[0].message == "One of the pets cries."


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("The goat must cross before the wolf, or it gets eaten.", "The goat gets eaten."),
        ("The dog must be the first pet to cross, or else it faints.", "The dog faints."),
        ("The dog is jealous: if the cat rides twice, he barks.", "The dog is jealous: he barks."),
        (
            "The goat is greedy: left with the cabbage, she eats it.",
            "The goat is greedy: she eats the cabbage.",
        ),
        ("If the dog is away, the wolf eats the goat and it dies.", "The wolf eats the goat and it dies."),
        ("The dog is sad without the cat: it howls.", "The dog is sad: it howls."),
        ("No animal may ride twice in a row; one that does collapses.", "An animal collapses."),
        ("If three animals cross before the cabbage, it wilts.", "The cabbage wilts."),
        *demands.MESSAGES.items(),
        *(classics.MESSAGES | everyday.MESSAGES | stories.MESSAGES).items(),
    ],
)
def test_a_message_names_the_right_party(text, message):
    assert read(text)[0].message == message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "The cat bites if it rides exactly two crossings after the dog.",
            "the dog was in the boat 2 crossings earlier",
        ),
        ("The boat sinks if two pets have ridden twice.", "for at least 2 of the pets, that one has ridden"),
        ("If any two objects ride together for a second time, they quarrel.", "for some 2 of the objects"),
        ("The boat sinks if the animals aboard weigh over 4.", "the total weight of the animals in the boat"),
        (
            "The pig rampages if it outweighs everything else on the unattended bank put together.",
            "the objects other than the pig on the unattended bank is at most 2",
        ),
    ],
)
def test_a_reading_is_said_once_and_not_object_by_object(text, words):
    reading = read(text)[0].reading
    assert words in reading
    assert len(reading) < 160


def test_two_rules_in_one_sentence_are_named_as_the_fault():
    with pytest.raises(ProblemsFound) as refusal:
        read("The wolf eats the goat and the goat eats the cabbage when I'm away.")
    assert "two rules" in refusal.value.problems[0].told(True).message
    assert "goat" not in repr(refusal.value.problems[0].told(False))


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        ("and so does the fox", "same rule again"),
        ("also in the boat", '"also in the boat" is not understood'),
    ],
)
def test_an_ending_that_is_not_understood_is_named_as_the_fault(ending, words):
    with pytest.raises(ProblemsFound) as refusal:
        read(f"The wolf eats the goat if left together, {ending}.")
    assert words in refusal.value.problems[0].told(True).message


@pytest.mark.parametrize(
    "rule",
    ["If the dog and the cat are left together, they fight.", "The dog and the cat fight if left together."],
)
def test_a_later_sentence_about_another_object_gets_a_note(rule):
    notes = [problem for problem in read(f"{rule} It wakes the pig.")[1] if problem.code == "check-event"]
    assert [note.severity for note in notes] == ["note"]
    assert "pig" in notes[0].told(True).message
    assert "pig" not in repr(notes[0].told(False))
    assert "check-event" not in codes(f"{rule} It wakes the dog.")


@pytest.mark.parametrize("ending", ["The fox is fine, though.", "No one in the valley is safe."])
def test_a_later_sentence_that_is_only_colour_gets_no_warning(ending):
    assert codes(f"If the fox and the chicken are left together, feathers fly. {ending}") == []


@pytest.mark.parametrize(("company", "times"), [("in the boat", 4), ("heavier than a predator", 18)])
def test_a_demand_that_is_too_tangled_to_read_gets_a_warning(company, times):
    assert "doubtful-sentence" in codes(
        f"If the goat rides, the dog can't be {f'with a pet {company} ' * times}with the cat."
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("The pig gains 1 weight each time he crosses, and the boat sinks above 6.", "Weights that change"),
        ("The chicken lays an egg on her first ride, and from then on she weighs 2.", "Weights that change"),
        ("When the fox is left with the chicken there's a 50% chance he eats her.", "Chance"),
        ("The mouse stows away whenever the corn rides, and counts as a passenger.", "cross by themselves"),
    ],
)
def test_what_the_game_does_not_have_is_named_as_the_fault(text, cause):
    with pytest.raises(ProblemsFound) as refusal:
        read(text)
    assert cause in refusal.value.problems[0].message
