import random

import pytest

from roundsmith.referee.log import stamp
from roundsmith.referee.messages import RefusedWords
from tests.referee.matches import judged, received, report, session
from tests.referee.toy import clocks_of, heard_by, refused_lines

HEAD = "game: faulty-gps\nduellists: [Ada, Bo]\nrounds:\n"
# Every stance fails one of the first two. Only B1, facing east, passes the other two as well.
ROUND = """
  - grid: [R B, G Y]
    statements:
      - I am on a red square.
      - I am not on a red square.
      - I am on a blue square.
      - I am facing east.
"""
THREE, NINETEEN = HEAD + ROUND * 3, HEAD + ROUND * 19
OPEN = "host: round 1"


@pytest.mark.parametrize("typed", ["B1, East", "b1 e", "East, B1", "B1 facing east", "**B1 EAST!**", "b1e"])
def test_an_answer_is_read_as_people_type_it(typed):
    assert judged(THREE, typed)["false_statements"] == [1]
    assert report(THREE, OPEN, f"Ada: {typed}")["score"] == {"Ada": 1, "Bo": 0}


def test_a_wrong_answer_lists_its_false_statements():
    verdict = judged(THREE, "A1 North")
    assert (verdict["correct"], verdict["false_statements"]) == (False, [2, 3, 4])


@pytest.mark.parametrize("typed", ["B1", "C1 East", "B0 East", "B3 East", "B1 East or B2 East", "B1 left"])
def test_what_is_no_answer_is_refused_and_costs_no_lockout(typed):
    with pytest.raises(RefusedWords):
        judged(THREE, typed)
    played = report(THREE, OPEN, f"Ada: {typed}")
    assert (refused_lines(played), played["state"]["lockouts"]) == ([2], {})


def test_a_wrong_answer_locks_out_only_that_player_for_30_seconds():
    wrong = (OPEN, "[0:00:10] Ada: A1 N")
    state = report(THREE, *wrong, "[0:00:25] host: time")["state"]
    assert (state["lockouts"], clocks_of(state)) == ({"Ada": 15}, {(None, "round"): 275})
    assert refused_lines(report(THREE, *wrong, "[0:00:39] Ada: B1 E")) == [3]
    assert report(THREE, *wrong, "[0:00:40] Ada: B1 E")["score"]["Ada"] == 1
    assert report(THREE, *wrong, "Bo: B1 E")["score"]["Bo"] == 1
    assert report(THREE, *wrong, "host: round 2", "Ada: B1 E")["score"]["Ada"] == 1
    assert refused_lines(report(THREE, *wrong, "host: pause", "[0:09:00] host: resume", "Ada: B1 E")) == [5]


def test_a_round_ends_unscored_after_five_minutes_and_is_revealed():
    assert report(THREE, OPEN, "[0:05:00] Ada: B1 E")["score"]["Ada"] == 1
    late = report(THREE, OPEN, "[0:05:01] Ada: B1 E")
    assert (late["score"]["Ada"], refused_lines(late)) == (0, [2])
    assert "B1, East" in heard_by(late, "Bo")[-1]
    assert report(THREE, OPEN, "host: add 1m", "[0:06:00] Ada: B1 E")["score"]["Ada"] == 1


def test_only_the_first_right_answer_scores():
    played = report(THREE, OPEN, "Bo: B1 E", "Ada: B1 E", "Bo: B1 E", OPEN, "host: round 4")
    assert (played["score"], refused_lines(played)) == ({"Ada": 0, "Bo": 1}, [3, 4, 5, 6])


def test_the_first_to_ten_wins():
    lines = [line for number in range(1, 11) for line in (f"host: round {number}", "Ada: B1 E")]
    assert report(NINETEEN, *lines[:-1])["winner"] is None
    assert report(NINETEEN, *lines)["winner"] == "Ada"
    assert report(NINETEEN, *lines, "host: void round")["winner"] is None
    assert report(NINETEEN, *lines, "host: award Bo")["score"] == {"Ada": 9, "Bo": 1}


@pytest.mark.parametrize("closing", ["host: end", "[0:05:01] host: time"])
def test_after_the_last_round_the_higher_score_wins_and_the_dmo_wins_a_tie(closing):
    lead, rest = (OPEN, "Ada: B1 E", "host: round 2"), ("host: round 3", closing)
    assert report(THREE, *lead, *rest)["winner"] == "Ada"
    assert report(THREE, *lead, "Bo: B1 E", *rest)["winner"] == "Bo"
    assert report(f"dmo: Ada\n{THREE}", *lead, "Bo: B1 E", *rest)["winner"] == "Ada"


def test_a_wrong_answer_and_the_meaning_of_a_statement_stay_secret():
    riddle = THREE.replace("I am facing east.", "{text: I am facing east., means: I am facing south.}")
    one = session(THREE, OPEN, "Ada: A1 N", "host: strike 2", "Ada: B2 W")
    other = session(riddle, OPEN, "Ada: B1 W", "host: strike 2", "Ada: B1 E")
    assert received(one, "Bo") == received(other, "Bo")


@pytest.mark.parametrize("seed", range(25))
def test_random_matches_follow_a_naive_scorer(seed):
    chance, live, now = random.Random(seed), session(NINETEEN), 0
    score = {"Ada": 0, "Bo": 0}
    for number in range(1, 20):
        if max(score.values()) == 10:
            break
        live.feed(f"{stamp(now)} host: round {number}")
        deadline, free, won = now + 300, dict.fromkeys(score, 0), False
        for _ in range(chance.randrange(8)):
            now += chance.choice([0, 10, 30, 100])
            player, right = chance.choice(list(score)), chance.random() < 0.3
            heard = not won and free[player] <= now <= deadline
            assert (not live.feed(f"{stamp(now)} {player}: {'B1' if right else 'A2'} E").refusal) == heard
            if heard:
                free[player], won = now + 30, right
                score[player] += right
    live.feed("host: end")
    assert live.report()["score"] == score
    assert live.report()["winner"] == ("Ada" if score["Ada"] > score["Bo"] else "Bo")
