import random

import pytest

from roundsmith.games.river.referee import trials
from roundsmith.games.river.search.positions import cross
from roundsmith.referee.log import stamp
from tests.referee.matches import judged, received, report, session
from tests.referee.toy import heard_by, refused_lines

HEAD = "game: crossy-river\nduellists: [Ada, Bo]\nrounds:\n"
CLASSIC = """
  - boat: 1
    objects: [🐐 goat, 🥬 cabbage, 🐺 wolf]
    interactions:
      - {when: the wolf and the goat are alone together, say: Chomp.}
      - {when: the goat and the cabbage are alone together, say: Munch.}
"""
ONE, THREE = HEAD + CLASSIC, HEAD + CLASSIC * 3
ABOARD = f"""{HEAD}
  - boat: 2
    objects: [goat, cabbage, wolf]
    interactions:
      - {{when: the goat and the wolf are in the boat, say: Splash.}}
      - {{when: the wolf shares the boat, say: Growl.}}
      - {{when: the cabbage is alone, say: Wilt.}}
      - {{when: the goat rides more than 2 times, say: Seasick.}}
"""
SOLUTION = "goat; -; cabbage; goat; wolf; -; goat"
OPEN = ("host: round 1", "host: Ada starts")
BUZZED = (*OPEN, "Ada: wolf", "Ada: buzz")


def river(played, player="Ada"):
    found = played["state"]["rivers"][player]
    return found["far_bank"], found["boat"]


def alone(text, *moves):
    """Ada's moves, while Bo rows to and fro with the goat or undoes it."""
    waits = ["Bo: goat", "Bo: undo"] * len(moves)
    return report(text, *OPEN, *(line for pair in zip(moves, waits, strict=False) for line in pair))


@pytest.mark.parametrize(
    ("text", "guess", "expected"),
    [
        (ONE, SOLUTION, (True, 3, None, [])),
        (ONE, f"guess {SOLUTION}; goat; wolf cabbage", (True, 3, None, [])),
        (ONE, f"goat; goat; {SOLUTION}", (True, 3, None, [])),
        (ONE, "", (False, 0, None, [])),
        (ONE, "goat; -; wolf", (False, 2, None, [])),
        (ONE, "wolf", (False, 1, 1, [2])),
        (ONE, "goat; -; wolf; -", (False, 2, 4, [1])),
        (ONE, "goat; -; wolf cabbage", (False, 1, 3, [])),
        (ONE, "goat; wolf", (False, 1, 2, [])),
        (ONE, "goat; nothing across", (False, 1, 2, [])),
        (ABOARD, "goat wolf", (False, 0, 1, [1, 2])),
        (ABOARD, "goat cabbage; -; wolf; goat wolf", (True, 3, None, [])),
        (ABOARD, "wolf; -; goat cabbage", (True, 3, None, [])),
        (ABOARD, "goat; -; wolf; goat wolf", (False, 2, 3, [3])),
        (ABOARD, "goat; goat; goat", (False, 0, 3, [4])),
    ],
)
def test_a_guess_scores_the_far_bank_when_it_fails(text, guess, expected):
    verdict = judged(text, guess)
    assert tuple(verdict[key] for key in ("correct", "score", "failed_at", "interactions")) == expected


def test_cargo_that_fails_on_its_way_back_is_on_neither_bank():
    text = ABOARD.replace("more than 2 times", "twice in a row")
    assert judged(text, "goat cabbage; goat")["score"] == 1


def test_each_player_has_a_river_and_turns_alternate():
    played = report(ONE, "Ada: goat", *OPEN, "Bo: goat", "Ada: goat", "Ada: -", "host: Bo starts")
    assert refused_lines(played) == [1, 4, 6, 7]
    assert (river(played), river(played, "Bo"), played["state"]["turn"]) == (
        (["goat"], "far"),
        ([], "start"),
        "Bo",
    )


def test_an_impossible_trial_is_refused_and_the_turn_goes_on():
    played = report(ONE, *OPEN, "Ada: goat wolf", "Ada: goat back", "Ada: undo", "Ada: gaot")
    assert (refused_lines(played), played["state"]["turn"]) == ([3, 4, 5, 6], "Ada")


def test_only_the_boat_is_checked_in_midstream_and_all_that_fire_are_announced():
    text = heard_by(report(ABOARD, *OPEN, "Ada: goat wolf"), "Bo")[-1]
    assert text.index("Splash.") < text.index("Growl.")
    assert "Wilt." not in text
    assert "midstream" in text


def test_an_interaction_resets_and_undo_goes_back_step_by_step():
    moves = ("Ada: goat", "Ada: -", "Ada: wolf", "Ada: -")
    assert river(alone(ONE, *moves)) == ([], "start")
    assert river(alone(ONE, *moves, "Ada: undo")) == (["goat", "wolf"], "far")
    assert river(alone(ONE, *moves, "Ada: undo", "Ada: UNDO")) == (["goat"], "start")


def test_undo_takes_back_rides():
    assert alone(ABOARD, *["Ada: goat"] * 3)["state"]["interactions_seen"] == 1
    assert (
        alone(ABOARD, "Ada: goat", "Ada: goat", "Ada: undo", "Ada: goat")["state"]["interactions_seen"] == 0
    )


def test_getting_everything_over_in_a_trial_wins_nothing():
    played = alone(ONE, *(f"Ada: {cargo}" for cargo in SOLUTION.split(";")))
    assert (len(river(played)[0]), played["winner"], played["refused"]) == (3, None, [])


def test_the_third_skip_loses_the_round_whether_chosen_or_timed_out():
    assert report(ONE, *OPEN, "[0:05:00] host: time")["winner"] is None
    assert report(ONE, *OPEN, "[0:05:01] host: time")["winner"] == "Bo"
    lines = (*OPEN, "Ada: skip", "Bo: goat", "[0:01:30] Bo: -", "Ada: skip")
    assert report(THREE, *lines)["score"] == {"Ada": 0, "Bo": 1}
    assert report(THREE, *lines, "host: round 2", "host: Ada starts", "Ada: skip")["score"]["Bo"] == 1


def test_the_buzz_needs_half_of_the_interactions_each_seen_by_someone():
    lines = (*OPEN, "Ada: goat", "Bo: cabbage wolf", "Ada: buzz", "Ada: goat", "Bo: cabbage wolf", "Bo: buzz")
    played = report(ABOARD, *lines, "Ada: goat", "Ada: buzz")
    assert (refused_lines(played), played["state"]["phase"], played["state"]["turn"]) == (
        [5, 8],
        "guess",
        "Ada",
    )


@pytest.mark.parametrize(
    ("lines", "winner"),
    [
        ([f"Ada: guess {SOLUTION}"], "Ada"),
        ([f"[0:03:00] Ada: guess {SOLUTION}"], "Ada"),
        (["Ada: guess goat; -; wolf"], None),
        (["Ada: guess goat; -; wolf", "Bo: guess goat"], "Ada"),
        (["Ada: guess goat; -; wolf", "Bo: guess goat; -; cabbage; -"], "Bo"),
        (["Ada: guess goat; -; wolf", f"Bo: guess {SOLUTION}"], "Bo"),
        (["Ada: guess goat", f"[0:03:01] Bo: guess {SOLUTION}"], "Ada"),
        ([f"[0:03:01] Ada: guess {SOLUTION}", "Bo: guess"], "Bo"),
        (["[0:06:00] host: time"], None),
        (["[0:06:01] host: time"], "Bo"),
        ([f"Bo: guess {SOLUTION}", "Bo: buzz", "Ada: goat"], None),
    ],
)
def test_guess_and_counter_guess(lines, winner):
    assert report(ONE, *BUZZED, *lines)["winner"] == winner


def test_each_guesser_is_told_their_own_score():
    played = report(ONE, *BUZZED, "Ada: guess goat; -; wolf", "Bo: guess goat")
    private = [(m["to"], m["text"]) for m in played["messages"] if m["to"] in ("Ada", "Bo")]
    assert private == [("Ada", "Your guess scores **2**."), ("Bo", "Your counter-guess scores **1**.")]


def test_best_of_three_with_corrections():
    lines = (*BUZZED, f"Ada: guess {SOLUTION}", "host: round 2", "host: award Ada")
    assert report(THREE, *lines)["winner"] == "Ada"
    assert refused_lines(report(THREE, *lines, "host: round 3", "host: end")) == [8]
    voided = report(THREE, *lines, "host: void round", "host: round 2", "host: award Bo", "host: end")
    assert (voided["winner"], voided["score"], voided["refused"]) == (None, {"Ada": 1, "Bo": 1}, [])
    assert report(THREE, *OPEN, "host: award match Bo")["winner"] == "Bo"


@pytest.mark.parametrize(
    ("reader", "one", "other"),
    [
        ("Bo", ["Ada: guess goat", "Bo: guess -"], ["Ada: guess goat; -; wolf; -", "Bo: guess -"]),
        ("Ada", ["Ada: guess goat", "Bo: guess wolf"], ["Ada: guess goat", f"Bo: guess {SOLUTION}"]),
        ("Bo", ["Ada: guess goat", "host: strike 5"], ["Ada: guess goat; -; wolf", "host: strike 5"]),
        ("Bo", ["Ada: gues goat", "host: strike 5"], []),
    ],
)
def test_a_guess_stays_secret(reader, one, other):
    assert received(session(ONE, *BUZZED, *one), reader) == received(session(ONE, *BUZZED, *other), reader)


def test_a_rule_that_has_not_fired_stays_secret():
    other = ONE.replace(
        "the wolf and the goat are alone together, say: Chomp", "the boat is empty, say: Eerie"
    )
    other = other.replace("the boat is empty", "the wolf rides more than 2 times")
    assert received(session(ONE, *BUZZED), "Ada") == received(session(other, *BUZZED), "Ada")


@pytest.mark.parametrize("seed", range(25))
def test_random_trials_follow_a_naive_river(seed):
    chance, live, now = random.Random(seed), session(THREE, *OPEN), 0
    past = {"Ada": [], "Bo": []}
    at, turn = dict.fromkeys(past, (frozenset(), False)), "Ada"
    for _ in range(120):
        player, move = (
            chance.choice(list(past)),
            chance.choice(["goat", "goat", "cabbage", "wolf", "-", "undo"]),
        )
        now += chance.randrange(2)
        far, across = at[player]
        possible = bool(past[player]) if move == "undo" else move == "-" or (move in far) == across
        outcome = live.feed(f"{stamp(now)} {player}: {move}")
        assert (not outcome.refusal) == (player == turn and possible)
        if outcome.refusal:
            assert not outcome.messages
            continue
        turn = "Bo" if turn == "Ada" else "Ada"
        if move == "undo":
            at[player] = past[player].pop()
        else:
            past[player].append(at[player])
            far ^= {move} - {"-"}
            left = far if across else {"goat", "cabbage", "wolf"} - far
            eaten = len(left) == 2 and "goat" in left
            at[player] = (frozenset(), False) if eaten else (far, not across)
        shown = live.state()["rivers"][player]
        assert (set(shown["far_bank"]), shown["boat"] == "far") == at[player]
        assert [(m.to, bool(m.picture)) for m in outcome.messages] == [("everyone", True)]


def test_naming_the_starter_opens_the_next_round():
    lines = ("host: Ada starts", "Ada: wolf", "Ada: buzz", f"Ada: guess {SOLUTION}", "host: Bo starts")
    played = report(THREE, *lines)
    assert (played["refused"], played["state"]["round"], played["state"]["turn"]) == ([], 2, "Bo")
    assert sum("Round 2 of 3" in text for text in heard_by(played, "Bo")) == 1
    # After a void, the host may mean either round.
    assert refused_lines(report(THREE, *OPEN, "host: void round", "host: Bo starts")) == [4]


@pytest.mark.parametrize("closing", ["host: round 2", "host: end"])
@pytest.mark.parametrize(
    ("guesses", "winner"), [(["Ada: guess goat"], "Ada"), (["Ada: guess -"], "Bo"), ([], "Bo")]
)
def test_a_guess_that_is_still_due_when_the_round_closes_scores_0(guesses, winner, closing):
    played = report(THREE, *BUZZED, *guesses, closing)
    assert (played["refused"], played["score"]) == ([], {"Ada": 0, "Bo": 0, winner: 1})
    assert "Your counter-guess scores **0**. It did not come in time." in heard_by(played, "Bo")


def test_a_round_stays_hidden_if_closing_the_one_before_wins_the_match():
    second = ("host: round 2", *BUZZED[1:], "Ada: guess goat", "host: round 3")
    played = report(THREE, *OPEN, "host: award Ada", *second)
    assert (played["winner"], played["state"]["round"]) == ("Ada", 2)


LEVEL = ("host: round 1", "host: award Ada", "host: round 2", "host: round 3", "host: award Bo")


def test_a_level_match_is_settled_by_a_round_that_nobody_has_won():
    level = report(THREE, *LEVEL)
    assert (level["winner"], level["score"]) == (None, {"Ada": 1, "Bo": 1})
    assert '"round 2"' in heard_by(level, "host")[-1]
    decider = ("host: round 1", "host: round 3", "host: round 2", *BUZZED[1:], f"Ada: guess {SOLUTION}")
    played = report(THREE, *LEVEL, *decider, "host: round 2")
    assert (played["winner"], played["score"]) == ("Ada", {"Ada": 2, "Bo": 1})
    assert refused_lines(played) == [6, 7, 13]


def test_a_level_match_with_no_round_to_spare_can_be_given_another():
    lines = ("host: round 1", "host: award Ada", "host: round 2", "host: award Bo", "host: end")
    assert (
        'add a round to the match file and say "round 3"'
        in heard_by(report(ONE + CLASSIC, *lines), "host")[-1]
    )
    assert report(THREE, *lines, "host: round 3", "host: award Bo")["winner"] == "Bo"


@pytest.mark.parametrize("player", ["Ada", "Bo"])
def test_an_award_settles_a_level_match(player):
    assert report(THREE, *LEVEL, f"host: award {player}")["winner"] == player


@pytest.mark.parametrize("words", ["BUZZ!", "I buzz", "buzz in", "**buzzz**", "🔔 buzz"])
def test_a_buzz_is_heard_as_players_type_it(words):
    assert report(ONE, *OPEN, "Ada: wolf", f"Ada: {words}")["state"]["phase"] == "guess"


def test_a_dash_between_two_separators_is_an_empty_boat_and_not_an_arrow():
    assert judged(ONE, "a>->b>a>c>->a")["correct"]
    assert judged(ONE, "a->-->b->a->c->-->a")["correct"]


def test_turns_that_a_strike_replays_are_not_worked_out_again(monkeypatch):
    crossings = []
    monkeypatch.setattr(trials, "cross", lambda *given: crossings.append(given) or cross(*given))
    played = report(ONE, *OPEN, *["Ada: goat", "Bo: goat"] * 200, "host: strike 3", "host: strike 9")
    assert river(played, "Bo") == ([], "start")
    assert len(crossings) < 5
