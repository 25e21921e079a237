"""Rules as hosts write them: each is read as its label says, and no word of it is lost."""

import random

import pytest

from roundsmith.games.river.language.sentences import next_words
from roundsmith.games.river.language.terms import FALSE
from roundsmith.games.river.load.objects import Cast
from roundsmith.games.river.puzzle import Thing
from roundsmith.problems import ProblemsFound
from tests.matches import codes, examine
from tests.wording.river_labels import CAST, agrees, fired, labelled, read, trials

LEFT = "any({wolf, goat} <= place and dog not in place for place in (cargo, behind))"
EMPTY = "count(cargo) == 0"
EVENTS = [
    (
        "If the cat rides, it faints, but never on the way back.",
        "cat in cargo and not going_back",
        "The cat faints.",
    ),
    (
        "If the cat rides, it faints, apart from on crossing 1.",
        "cat in cargo and crossing > 1",
        "The cat faints.",
    ),
    (
        "If the cat rides, it faints on crossing 1 or on crossing 3.",
        "cat in cargo and crossing in (1, 3)",
        "The cat faints.",
    ),
    (
        "If the cat rides, it faints, even if the dog is there.",
        "cat in cargo",
        "The cat faints, even if the dog is there.",
    ),
    (
        "Except on the first crossing, the cat bites the dog if they ride together.",
        "{cat, dog} <= cargo and crossing > 1",
        "The cat bites the dog.",
    ),
    (
        "If the pig rides with the cat, it is bitten by the pig.",
        "{pig, cat} <= cargo",
        "The cat is bitten by the pig.",
    ),
    ("If the pig is in the boat, it rocks the boat.", "pig in cargo", "The pig rocks the boat."),
    (
        "If the cat rides without the dog, she misses him.",
        "cat in cargo and dog not in cargo",
        "The cat misses the dog.",
    ),
    (
        "If the wolf and the goat are left together, the wolf eats the goat, unless the dog is there.",
        LEFT,
        "The wolf eats the goat.",
    ),
    (
        "If the wolf and the goat are left together, except when the dog is there, the goat is eaten.",
        LEFT,
        "The goat is eaten.",
    ),
    (
        "If the wolf is left with the goat, it eats it, but only if the dog is away.",
        LEFT,
        "The wolf eats the goat.",
    ),
    (
        "If the wolf is left with the goat, he eats her, provided the dog is not there.",
        LEFT,
        "The wolf eats the goat.",
    ),
    (
        "If the wolf is left with the goat, then he, unless the dog is there, eats her.",
        LEFT,
        "The wolf eats the goat.",
    ),
    (
        "The wolf eats the goat if they are left together, as long as the dog is away.",
        LEFT,
        "The wolf eats the goat.",
    ),
    (
        "If the boat is empty, on the way back, it drifts off.",
        f"{EMPTY} and going_back",
        "The boat drifts off.",
    ),
    ("If the boat goes back empty, it drifts off.", f"{EMPTY} and going_back", "The boat drifts off."),
    ("If the boat goes across empty, it drifts off.", f"{EMPTY} and not going_back", "The boat drifts off."),
    ("If the goat is alone, it cries on the far bank.", "behind == {goat} and going_back", "The goat cries."),
    ("If the goat is alone, it rains.", "behind == {goat}", "It rains."),
    ("If the goat is alone, it refuses to ride.", "behind == {goat}", "The goat refuses to ride."),
    ("If the goat and the pig are in the boat, it sinks!", "{goat, pig} <= cargo", "The boat sinks!"),
    (
        "The chicken panics if it is on the far bank without the pig.",
        "chicken in far and pig not in far",
        "The chicken panics.",
    ),
    (
        "The goat eats the cabbage if I'm not there.",
        "{goat, cabbage} <= behind",
        "The goat eats the cabbage.",
    ),
    (
        "The cat and the dog fight if they are in the boat together.",
        "{cat, dog} <= cargo",
        "The cat and the dog fight.",
    ),
    (
        "The cat eats the mouse unless the dog is there.",
        "any({cat, mouse} <= place and dog not in place for place in (cargo, behind, ahead))",
        "The cat eats the mouse.",
    ),
    (
        "The chicken gets lonely if it is left alone on a bank.",
        "behind == {chicken}",
        "The chicken gets lonely.",
    ),
    ("The boat sinks if it crosses empty.", EMPTY, "The boat sinks."),
    (
        "The fox eats the chicken or the mouse if left with either of them.",
        "any(fox in place and place & {chicken, mouse} for place in (cargo, behind))",
        "The fox eats the chicken or the mouse.",
    ),
    (
        "The cabbage rots if it is not across after 5 crossings.",
        "cabbage in start and crossing >= 5",
        "The cabbage rots.",
    ),
    (
        "If there is an odd number of objects on the fox's bank, the fox sulks.",
        "any(fox in bank and count(bank) % 2 for bank in (far, start))",
        "The fox sulks.",
    ),
    (
        "If the dog is left without me for 3 crossings in a row, it runs away.",
        "streak(dog in behind) >= 3",
        "The dog runs away.",
    ),
    (
        "The wolf gets jealous if the dog has crossed more times than he has.",
        "times(dog in cargo) > times(wolf in cargo)",
        "The wolf gets jealous.",
    ),
    (
        "The goat faints if the dog is not with her.",
        "any(goat in place and dog not in place for place in (cargo, behind, ahead))",
        "The goat faints.",
    ),
    (
        "Leave the goat with the cabbage and she eats it.",
        "{goat, cabbage} <= behind or {goat, cabbage} <= cargo",
        "The goat eats the cabbage.",
    ),
    ("Any pet left alone on a bank runs off.", "count(behind) == 1 and behind <= pets", "A pet runs off."),
    ("The pig must ride alone, or else he bites.", "pig in cargo and count(cargo) > 1", "The pig bites."),
]
DEMANDS = [
    ("The boat can't be empty or full.", "count(cargo) in (0, 3)"),
    ("No pet is brave enough to go on the first trip.", "crossing == 1 and cargo & pets"),
    ("The cat must stay on the starting bank until crossing 5.", "cat in far and crossing < 5"),
    ("The pig can cross at most twice.", "times(pig in cargo) > 2"),
    ("All of the pets must be across by crossing 5.", "crossing >= 5 and not pets <= far"),
    ("The pig must ride the boat alone.", "pig in cargo and count(cargo) > 1"),
    ("The chicken must cross before the fox.", "fox in cargo and not previous(ever(chicken in cargo))"),
    ("The dog must cross last.", "dog in cargo and far != everything"),
    ("The pig can't be taken back.", "pig in cargo and going_back"),
    ("The pig may only ride on the way back.", "pig in cargo and not going_back"),
    ("The mouse won't ride the boat alone.", "cargo == {mouse}"),
    ("The dog will only get in the boat with the goat.", "dog in cargo and goat not in cargo"),
    ("The dog needs the cat in the boat with it.", "dog in cargo and cat not in cargo"),
    ("The dog and the cat must ride together.", "count(cargo & {dog, cat}) == 1"),
    (
        "The pig must ride alone unless the dog is there.",
        "pig in cargo and count(cargo) > 1 and dog not in cargo",
    ),
    ("The goat can only cross the river twice.", "goat in cargo and times(goat in cargo) > 2"),
    (
        "The cat refuses to board right after the dog has been in the boat.",
        "cat in cargo and previous(dog in cargo)",
    ),
    ("Every third crossing the boat must be empty.", "crossing % 3 == 0 and count(cargo) > 0"),
    ("The boat can't be empty twice in a row.", f"streak({EMPTY}) >= 2"),
    ("The cabbage must be across by crossing 5.", "cabbage in start and crossing >= 5"),
    ("Only one pet is allowed in the boat at a time.", "count(cargo & pets) > 1"),
    ("Never leave the wolf with the goat.", "{wolf, goat} <= behind or {wolf, goat} <= cargo"),
    (
        "If a predator is in the boat, the dog must be in the boat too.",
        "cargo & predators and dog not in cargo",
    ),
    (
        "Once the wolf has ridden with the goat, they can never be separated again.",
        "previous(ever({wolf, goat} <= cargo)) and any(count(place & {wolf, goat}) == 1 for place in"
        " (cargo, far))",
    ),
    (
        "The pig and the goat cannot both be left behind when the boat leaves with the cabbage.",
        "cabbage in cargo and {pig, goat} <= behind",
    ),
]
# Each holds in midstream or on landing, as its last word says, and on just these crossings.
CONDITIONS = [
    ("the same load twice in a row", "crossing > 1 and cargo == previous(cargo)", "midstream"),
    (
        "the goat has ridden more often than the wolf",
        "times(goat in cargo) > times(wolf in cargo)",
        "midstream",
    ),
    (
        "after the goat's second ride, the dog rides",
        "dog in cargo and previous(times(goat in cargo)) >= 2",
        "midstream",
    ),
    (
        "once the goat has been left unattended, the dog rides",
        "dog in cargo and previous(ever(goat in behind))",
        "landing",
    ),
    (
        "the goat is left unattended more than twice",
        "goat in behind and times(goat in behind) >= 3",
        "landing",
    ),
    (
        "the goat is taken back for the second time",
        "goat in cargo and going_back and times(goat in cargo and going_back) >= 2",
        "midstream",
    ),
    (
        "the goat is on the starting bank while the wolf is on the far bank",
        "goat in start and wolf in far",
        "landing",
    ),
    (
        "the pig and the goat are left together while the corn is in the boat",
        "corn in cargo and ({pig, goat} <= behind or {pig, goat} <= cargo)",
        "landing",
    ),
    ("the goat is in the boat before crossing 4", "goat in cargo and crossing < 4", "midstream"),
    ("the goat is in the boat after 5 crossings", "goat in cargo and crossing > 5", "midstream"),
    ("the goat rides on the first crossing", "goat in cargo and crossing == 1", "midstream"),
    ("the objects on the far bank weigh more than 7", "weight(far) > 7", "landing"),
    (
        "the objects on a bank with the fox weigh more than 5",
        "any(fox in bank and weight(bank - {fox}) > 5 for bank in (far, start))",
        "landing",
    ),
    (
        "the fox is on a bank with an even number of objects",
        "any(fox in bank and count(bank) % 2 for bank in (far, start))",
        "landing",
    ),
    (
        "any 2 of the animals ride before the dog",
        "not ever(dog in cargo) and count({x for x in cargo & animals}) >= 2",
        "midstream",
    ),
    (
        "any 2 of the animals ride twice in a row",
        "count(animals & cargo & previous(cargo)) >= 2",
        "midstream",
    ),
    (
        "any 2 of the animals ride right after the corn",
        "count(animals & cargo) >= 2 and previous(corn in cargo)",
        "midstream",
    ),
    (
        "any 2 of the animals ride more than once",
        "count(x for x in animals & cargo if times(x in cargo) > 1) >= 2",
        "midstream",
    ),
    (
        "any 2 of the animals share the boat with something else",
        "count(animals & cargo) >= 2 and count(cargo) == 3",
        "midstream",
    ),
    (
        "any 2 of the pets are separated from the corn on a bank",
        "any(corn in bank and count(pets - bank) >= 2 for bank in (far, start))",
        "landing",
    ),
]


@pytest.mark.parametrize(("text", "label", "message"), EVENTS)
def test_a_rule_with_its_event(text, label, message):
    rule, problems = read(text)
    assert agrees(rule.condition, label)
    assert rule.message == message
    assert [problem for problem in problems if problem.code != "check-event"] == []


@pytest.mark.parametrize(("text", "label"), DEMANDS)
def test_a_demand_fires_when_it_is_broken(text, label):
    rule, problems = read(text)
    assert agrees(rule.condition, label)
    assert [problem.code for problem in problems] == ["no-message"]
    for key in ("when", "rule"):
        other, problems = read(say="No.", **{key: text})
        assert (other.condition, other.message, problems) == (rule.condition, "No.", [])


@pytest.mark.parametrize(("text", "label", "half"), CONDITIONS)
def test_a_condition_holds_at_the_right_moment(text, label, half):
    condition = read(text, "No.")[0].condition
    assert (condition.landing if half == "midstream" else condition.midstream) == FALSE
    truths = [truth for plan in trials()[:80] for truth in labelled(label, plan)]
    assert [any(pair) for plan in trials()[:80] for pair in fired(condition, plan)] == truths
    assert any(truths)


@pytest.mark.parametrize(
    ("text", "label", "offers"),
    [
        (
            "If the pig and the goat are left together and the cabbage is in the boat, they cry.",
            "cargo == {pig, goat, cabbage}",
            ["while", "in the same place"],
        ),
        (
            "If I take the wolf and the goat across, they fight.",
            "{wolf, goat} <= cargo",
            ["on the way across", "in either direction"],
        ),
        (
            "If the wolf is left with the goat, he eats her in the boat.",
            "{wolf, goat} <= cargo or {wolf, goat} <= behind",
            ["say:"],
        ),
    ],
)
def test_one_of_two_fair_readings_stays_with_a_warning(text, label, offers):
    rule, [problem] = read(text)
    assert agrees(rule.condition, label)
    assert (problem.code, problem.severity) == ("doubtful-sentence", "warning")
    assert all(offer in problem.told(True).hint for offer in offers)
    assert not any(name in repr(problem.told(False)) for name in ("goat", "wolf", "pig"))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "If the wolf is left with the goat, he eats her unless it is Tuesday.",
            '"Tuesday" is not understood',
        ),
        ("If the wolf is left with the goat, he eats her, but only if the dog barks.", "may limit the rule"),
        ("The wolf eats the goat.", "but not when"),
        ("The cat can't ride unless it is hungry.", "formula"),
        ("The cat may only be left with the dog.", "no other is allowed"),
        ("The cat and the dog can only cross twice.", "each of them"),
        ("The wolf eats the goat if they are left alone.", "left unattended"),
        ("It rains if the cat and the dog are not in the boat.", "both are missing"),
        ("The goat is safe if the dog is there.", '"safe" may limit'),
        ("The wolf won't eat the goat if the dog is there.", "may limit"),
        ("The cat eats the mosue unless the dog is there.", "the mouse unless"),
        ("The wolf howls if he is left with the goat at night.", "formula"),
        ("The goat panics if she sits in the front seat.", "outside this game"),
        ("The goat must wait on the island.", "outside this game"),
        ("The dog and the cat can't be taken back.", "each of them"),
        ("If the goat is alone or the dog rides on the way back, it rains.", "just one of its parts"),
        ("If the cat rides after the dog, it rains.", "very next crossing"),
        ("If the wolf is left with the gaot, then it dies.", "with the goat"),
    ],
)
def test_what_cannot_be_read_whole_is_refused_with_its_cause(text, said):
    with pytest.raises(ProblemsFound) as refusal:
        read(text)
    problem = refusal.value.problems[0].told(True)
    assert said in f"{problem.message} {problem.hint}"


@pytest.mark.parametrize(
    "aside",
    [
        ", especially on the way back",
        ", but it is fine on the way back",
        " every other crossing",
        " (the dog stops this)",
        " in the dog's absence",
        " until the dog arrives",
        ", though the dog prevents it",
        ". The dog stops that",
        " only at night",
        " every other time",
        " half the time",
        " on the way bakc",
        " on the way across and on the way back",
    ],
)
def test_a_limit_that_stays_in_the_message_is_warned_of(aside):
    rule, problems = read(f"If the cat rides, it faints{aside}.")
    assert agrees(rule.condition, "cat in cargo", 60)
    assert [problem.code for problem in problems] == ["doubtful-sentence"]


def test_a_rule_must_say_whether_it_is_a_demand():
    with pytest.raises(ProblemsFound, match="must be so"):
        read(rule="the goat rides alone", say="No.")


def test_an_event_that_a_say_replaces_is_not_dropped_in_silence():
    assert [problem.code for problem in read("The goat cries if it is left unattended", "No.")[1]] == [
        "doubtful-sentence"
    ]
    with pytest.raises(ProblemsFound):
        read("the goat is hungry while the dog is in the boat", "No.")


def test_a_message_may_be_of_any_length():
    story = "the goat bleats " * 55 + "all night."
    assert read(f"If the goat is left unattended, then {story}")[0].message == story.capitalize()


def test_conditions_of_one_shape_keep_their_own_objects():
    for first, second in [("wolf", "goat"), ("corn", "cat"), ("cat", "corn"), ("pig", "wolf")]:
        rule, _ = read(f"the {first} is in the boat without the {second}", "No.")
        assert agrees(rule.condition, f"{first} in cargo and {second} not in cargo", 60)
        rule, _ = read(f"the {first} rides with something lighter than it or the {second} rides alone", "No.")
        lighter = f"any(weight({{x}}) < weight({{{first}}}) for x in cargo)"
        assert agrees(rule.condition, f"({first} in cargo and {lighter}) or cargo == {{{second}}}", 60)


# Each phrase, and how it must limit a rule that holds in `place`.
LIMITS = {
    "on the way back": "going_back",
    "on the way across": "not going_back",
    "on crossing 3": "crossing == 3",
    "before crossing 4": "crossing < 4",
    "on the far bank": "place is far",
    "unless the dog is there": "dog not in place",
    "except when the dog is there": "dog not in place",
    "but only if the dog is away": "dog not in place",
    "provided the dog is there": "dog in place",
    "as long as the dog is there": "dog in place",
    "unless the moon is full": None,
    "only if it thunders": None,
}
LIMITED = [
    ("If the wolf is left with the goat, he eats her", "{wolf, goat} <= place", "cargo, behind"),
    (
        "If the wolf and the goat are left together, then the goat dies",
        "{wolf, goat} <= place",
        "cargo, behind",
    ),
    ("The fox eats the chicken if they are left unattended", "{fox, chicken} <= place", "behind,"),
    ("The boat sinks if the pig is in the boat", "pig in place", "cargo,"),
    ("The pig must ride alone", "pig in place and count(place) > 1", "cargo,"),
    ("The cat can't be left with the mouse", "{cat, mouse} <= place", "cargo, behind"),
]


@pytest.mark.parametrize(("text", "holds", "places"), LIMITED)
def test_a_limiting_phrase_anywhere_limits_the_rule_or_is_refused(text, holds, places):
    words, chance, understood = text.split(), random.Random(text), 0
    for phrase, limit in LIMITS.items():
        for at in {0, len(words), *chance.sample(range(1, len(words)), 3)}:
            if words[at:][:1] in (["with"], ["together"]):
                continue  # "Unless the dog is there with the mouse" is another phrase.
            mark = chance.choice(["", ","])
            before, after = " ".join(words[:at]).rstrip(","), " ".join(words[at:])
            pause = "," if words[at - 1].endswith(",") else mark
            limited = f"{before}{mark * bool(before)} {phrase}{pause * bool(after)} {after}".strip()
            try:
                rule, problems = read(limited)
            except ProblemsFound:
                continue
            label = f"any({holds} and {limit} for place in ({places}))"
            is_flagged = "doubtful-sentence" in [problem.code for problem in problems]
            # A boat is on no bank, so there the words can only be part of what happens.
            if not is_flagged and (phrase, places) != ("on the far bank", "cargo,"):
                assert limit, limited
                assert agrees(rule.condition, label, 60), limited
                assert phrase not in rule.message, limited
                understood += 1
    assert understood >= 12


def test_alone_together_gets_a_note_where_a_bystander_could_spoil_it():
    text = "game: crossy-river\nrounds:\n  - boat: 2\n    objects: [goat, wolf, hen{}]\n    interactions:\n"
    text += "      - If the goat and the wolf are alone together, then no.\n"
    assert codes(examine(text.format(""))) == []
    [note] = examine(text.format(", fox")).problems
    assert (note.code, note.severity) == ("alone-together", "note")
    assert "just goat and wolf on the unattended bank, and not if hen is there" in note.told(True).message
    assert "goat" not in repr(note.told(False))


@pytest.mark.parametrize(
    ("typed", "offer"),
    [
        ("The pig mu", "must"),
        ("The pig must ride al", "alone"),
        ("The wolf eats the goat if they are le", "left"),
        ("If the goat is left with the ", "wolf"),
        ("If the goat is left with ", "the"),
        ("the goat is in the ", "boat"),
        ("the go", "goat"),
    ],
)
def test_the_next_words_follow_the_grammar(typed, offer):
    assert offer in next_words(CAST, typed)


@pytest.mark.parametrize(
    ("typed", "offer", "senseless"),
    [
        ("The pig must ", "ride", "abandoned"),
        ("The pig must ride ", "alone", "abandoned"),
        ("The pig can't be ", "left", "abandons"),
        ("The wolf eats the goat ", "unless", "arrival"),
        ("The wolf eats the goat if the ", "boat", "aboard"),
    ],
)
def test_the_next_words_in_prose_are_the_usual_ones(typed, offer, senseless):
    offers = next_words(CAST, typed)
    assert offer in offers
    assert senseless not in offers
    assert len(offers) < 160


def test_the_next_words_go_on_through_a_long_name():
    cast = Cast((Thing("bag of beans"), Thing("goat")))
    assert next_words(cast, "the goat is left with the bag ")[0] == "of beans"
