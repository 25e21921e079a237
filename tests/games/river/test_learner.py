import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

from roundsmith import pipeline
from roundsmith.games.river.game import GAME
from roundsmith.games.river.referee.guesses import judge
from roundsmith.games.river.search.difficulty import grade, learners_record
from roundsmith.games.river.search.learner.catalogue import Hypothesis, catalogue
from roundsmith.games.river.search.learner.families import FAMILIES
from roundsmith.games.river.search.learner.player import Learner
from roundsmith.games.river.search.learner.sight import Briefing, Buzz, Turn
from roundsmith.games.river.search.learner.trails import Trail, as_columns, loads
from roundsmith.games.river.search.playtest import playtest
from roundsmith.games.river.search.positions import Position, cross
from roundsmith.referee.session import replay
from tests.matches import examine_round

NAMES = ["goat", "cabbage", "wolf", "hen", "fox"]
CLASSIC = {
    "the wolf and the goat are left together": "The wolf has eaten the goat.",
    "the goat and the cabbage are left together": "The goat has eaten the cabbage.",
}


def keys(rules, objects=NAMES[:3], boat=1):
    interactions = [
        {"formula" if "cargo" in when else "when": when, "say": say} for when, say in rules.items()
    ]
    return {"boat": boat, "objects": objects, "interactions": interactions}


def puzzle_of(*round_, **more):
    text = json.dumps({"game": "crossy-river", "rounds": [keys(*round_, **more)]})
    read = pipeline.read(Path("match.json"), text)
    assert read.match.rounds[0], read.problems
    return read.match.rounds[0]


def key_of(*round_, **more):
    examined = examine_round("crossy-river", **keys(*round_, **more))
    return GAME.round_key(examined.match.rounds[0], examined.findings[0])


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.wording)
def test_a_hypothesis_fires_just_when_its_wording_does(family):
    known, chance = catalogue(5, 3), random.Random(1)
    columns = (1, 3, 4)[: len(family.roles)]
    puzzle = puzzle_of({family.wording.format(*(NAMES[column] for column in columns)): "No."}, NAMES, 3)
    bit, outcomes = 1 << known.hypotheses.index(Hypothesis(family, columns)), set()
    for _ in range(40):
        trail, position = Trail(known.everything), Position()
        for _ in range(16):
            trail = trail.then(chance.choice(loads(trail.ahead, 3)))
            outcome = cross(puzzle, position, as_columns(trail.cargo))
            midstream, landing = known.firing(trail)
            assert (bool(midstream & bit), bool((midstream | landing) & bit)) == (
                outcome.in_boat,
                bool(outcome.fired),
            )
            position = outcome.landed
            outcomes.add(bool(outcome.fired))
    assert outcomes == {True, False}


def test_two_rounds_that_have_looked_alike_get_the_same_next_move():
    """Each pair has the same objects and messages, so only a trial can tell its rounds apart."""
    compared = 0
    for first, second in [
        ("the hen rides twice in a row", "the hen rides more than 2 times"),
        ("the hen and the fox are in the boat", "the hen and the fox are alone together"),
        ("the fox is alone", "the fox is left unattended without the hen"),
    ]:
        puzzles = [puzzle_of(CLASSIC | {rule: "Somebody is cross."}, NAMES, 2) for rule in (first, second)]
        for seed in range(8):
            one, other = (playtest(puzzle, seed) for puzzle in puzzles)
            moves = [[*(turn.cargo for turn in game.turns), game.guess] for game in (one, other)]
            pairs = enumerate(zip(one.turns, other.turns, strict=False))
            alike = next((at for at, (mine, theirs) in pairs if mine != theirs), min(map(len, moves)) - 1)
            assert moves[0][: alike + 1] == moves[1][: alike + 1]
            compared += alike
    assert compared > 50


def test_it_takes_the_classic_messages_at_their_word():
    learner = Learner(Briefing((("goat", ""), ("cabbage", ""), ("wolf", "")), 1, 2, 1), "me")
    eaten = tuple(CLASSIC.values())
    # All that it learns here comes from its opponent's river.
    for cargo, messages in [({1}, eaten[:1]), ({2}, eaten[1:]), ((), eaten)]:
        learner.see(Turn("rival", frozenset(cargo), messages, interactions_seen=2))
    assert learner.guess()[0] == {0}


@pytest.mark.parametrize(
    ("message", "columns"),
    [("The 🕊 and two Goats.", {0, 1}), ("A scapegoat.", set()), ("The 🐈‍⬛ purrs.", set()), ("🐈!", {2})],
)
def test_a_message_names_whole_words_and_whole_emoji(message, columns):
    briefing = Briefing((("goat", ""), ("dove", "🕊️"), ("", "🐈")), 1, 1, 1)
    assert briefing.named_in(message) == columns


@pytest.mark.parametrize(
    "round_",
    [
        (CLASSIC,),
        ({},),
        (dict.fromkeys(CLASSIC, "Something happened."),),
        (CLASSIC | {"the hen rides before the fox": "Wait."}, NAMES, 2),
        (CLASSIC | {"count(cargo) == 2 and crossing % 4 == 1 and hen in cargo": "Odd."}, NAMES, 2),
    ],
)
def test_it_wins_by_a_guess_that_the_referee_accepts(round_):
    puzzle = puzzle_of(*round_)
    game = playtest(puzzle)
    words = "; ".join(", ".join(puzzle.labels(cargo)) or "nothing" for cargo in game.guess)
    assert game.is_won
    assert judge(puzzle, words).correct
    assert len({say for turn in game.turns for say in turn.messages}) >= min(puzzle.buzz_threshold, 1)


def test_it_does_not_buzz_on_a_hunch():
    learner = Learner(Briefing(tuple((name, "") for name in NAMES), 2, 3, 0), "me")
    assert not isinstance(learner.move(), Buzz)


def test_a_round_that_it_cannot_win_is_reported_as_such():
    lines, details = key_of({"the wolf and the goat are in the boat": "Never."})
    assert (details["learner"]["won"], details["learner"]["trials"]) == (0, None)
    assert any(line.startswith("The learner lost") for line in lines)


def test_it_gives_up_within_its_bounds_on_the_largest_round():
    names = [f"thing{number}" for number in range(26)]
    rules = {
        f"count(cargo) > 0 and crossing % 7 == {rest} and {names[rest]} in cargo": "No." for rest in range(7)
    }
    puzzle = puzzle_of(rules | {"count(cargo) > 13": "Never."}, names, 13)
    assert len(playtest(puzzle, most_trials=20).turns) <= 20


def test_a_guard_that_never_matters_is_reported_with_the_simpler_rule():
    guarded = {"the wolf and the goat are left unattended without the hen": "Chomp."}
    assert key_of(guarded, NAMES[:4], 3)[1]["learner"]["lookalikes"] == []
    # Now the hen is always in the boat, so it is never there to stop the wolf.
    lines, details = key_of(guarded | {"hen not in cargo": "Row!"}, NAMES[:4], 3)
    simpler = "the goat and the wolf are left unattended"
    assert details["learner"]["lookalikes"] == [{"interaction": 1, "simpler": simpler}]
    assert any(line.endswith(f"interaction 1 from this simpler one: {simpler}.") for line in lines)


def test_the_classic_round_is_easy_and_has_no_lookalike():
    _, details = key_of(CLASSIC)
    assert details["difficulty"]["grade"] == "easy"
    assert (details["learner"]["won"], details["learner"]["lookalikes"]) == (5, [])


def test_vaguer_messages_cost_trials():
    rules = CLASSIC | {"the hen and the fox are left together": "The fox has eaten the hen."}
    muddled = {when: f"Trouble {number}." for number, when in enumerate(rules)}
    plain, vague = (learners_record(puzzle_of(said, NAMES, 2)) for said in (rules, muddled))
    assert sum(len(game.turns) for game in plain.games) < sum(len(game.turns) for game in vague.games)
    assert grade(puzzle_of(rules, NAMES, 2), ((),) * 7, plain).measures[3][1] == str(plain.trials)


@pytest.mark.parametrize("objects", [NAMES[:3], ["goat", "cabbage", "wolf", "A"]])
def test_the_opponent_wins_a_duel_in_legal_words_though_it_is_restarted_every_turn(objects):
    examined = examine_round("crossy-river", **keys(CLASSIC, objects))
    session = replay(
        GAME.opponent(examined.match, examined.findings, "Ada").referee, "host: round 1\nhost: Ada starts"
    )
    for _ in range(60):
        if (state := session.secret_state()).over:
            break
        words = GAME.opponent(examined.match, examined.findings, "Ada").words(state)
        assert not session.feed(f"Computer: {words}" if words else "Ada: nothing").refusal
    assert session.result()["winner"] == "Computer"


def test_the_opponent_makes_a_counter_guess():
    examined = examine_round("crossy-river", **keys(CLASSIC))
    opponent = GAME.opponent(examined.match, examined.findings, "Ada")
    session = replay(
        opponent.referee, "host: round 1\nhost: Ada starts\nAda: nothing\nAda: buzz\nAda: guess goat"
    )
    session.feed(f"Computer: {opponent.words(session.secret_state())}")
    assert session.result()["winner"] == "Computer"


def test_check_does_not_load_the_learner():
    script = (
        "import sys, roundsmith; roundsmith.check('puzzles/wolf-goat-cabbage.yaml');"
        "sys.exit(any('learner' in name for name in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
