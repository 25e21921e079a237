import random
import re
from functools import cache
from pathlib import Path

import pytest

from roundsmith.games.divide.game import GAME
from roundsmith.referee.session import replay
from tests.games.divide import naive

PLAYERS = naive.NAMES[:7]
HOMES = "host: round 1\n" + "".join(f"{name}: claim {10 * n + n % 2}\n" for n, name in enumerate(PLAYERS, 1))
SECOND = HOMES + "host: round 2\n"
ENDING = "host: round 3\nhost: end\n"
STORED = Path("puzzles/divide-and-conquer.log").read_text("utf-8")


@cache
def referee(high=99):
    examined = naive.examined(line=[0, high])
    return GAME.referee(examined.match, examined.findings)


def played(log, high=99):
    return replay(referee(high), log)


def messages(log, *readers):
    return [m for outcome in played(log).outcomes for m in outcome.messages if m.to in readers]


def heard(log, *readers):
    """Every byte that these readers get."""
    return [(m.text, m.picture and m.picture().tobytes()) for m in messages(log, *readers)]


def log_of(play, extra=""):
    rounds = [
        f"host: round {number}\n"
        + "".join(
            f"{name}: claim {str([*new]) if new else 'nothing'}\n"
            for name, new in zip(PLAYERS, claims, strict=True)
        )
        for number, claims in enumerate(play, 1)
    ]
    return extra + "".join(rounds) + "host: end\n"


def assert_follows_the_rules(report, play, numbers, picks):
    points = {name: naive.score(numbers, naive.STANDARD, play, n)[0] for n, name in enumerate(PLAYERS)}
    ends = {name: naive.outcome(numbers, naive.STANDARD, play, n) for n, name in enumerate(PLAYERS)}
    ranking = sorted(PLAYERS, key=lambda name: (points[name], ends[name][0], -PLAYERS.index(name)))[::-1]
    homes = [play[0][PLAYERS.index(name)][0] % 4 for name in ranking]
    holders = [name for place, name in enumerate(ranking) if homes[place] not in homes[:place]][:3]
    assert report["refused"] == []
    assert report["points"] == {name: str(total) for name, total in points.items()}
    assert report["ranking"] == ranking
    assert report["tokens"] == dict(zip(holders, ["3/4", "1/4", "0/4"], strict=False))
    assert report["candidates"] == [name for name in ranking if name not in holders][-2:]
    for name, (total, bonuses, alone) in ends.items():
        pay = {
            "Large Numbers": total >= 400,
            "Loneliness": alone,
            "Balance": 2 * (bonuses >= 4),
            "Shackles Pact": 1,
        }
        assert report["shards"][name] == sum(pay[contract] for who, contract in picks if who == name)


def test_random_matches_follow_the_rules():
    rng = random.Random(5)
    for _ in range(40):
        numbers = rng.choice([range(100), range(90, 100)])
        play = naive.random_play(rng, numbers, naive.STANDARD, 7)
        picks = [(name, rng.choice(["Large Numbers", "Loneliness", "Balance"])) for name in PLAYERS]
        picks.append((rng.choice(PLAYERS), "Shackles Pact"))
        log = log_of(play, "".join(f"{name}: contract {contract}\n" for name, contract in picks))
        assert_follows_the_rules(played(log).report(), play, range(100), picks)


def test_the_stored_match_follows_the_rules():
    play = []
    for part in STORED.split("host: round")[1:]:
        latest = dict(re.findall(r"(\w+): claim (.*)", part))
        play.append([tuple(map(int, latest[name].split(","))) for name in PLAYERS])
    assert_follows_the_rules(
        played(STORED).report(), play, range(100), re.findall(r"(\w+): contract (.*)", STORED)
    )
    assert [
        len([m for m in messages(STORED, to) if m.picture and m.picture()]) for to in ("host", "everyone")
    ] == [3, 4]


def test_a_player_learns_distances_total_line_mates_and_the_answer_to_a_query():
    # The homes are 11, 20, 31, 40, 51, 60 and 71.
    assert messages(HOMES + "Bo: query odd\nhost: round 2\n", "Bo")[-1].text == (
        "Round 1 is over.\nYour claim on 20 has left distance 9 and right distance 11.\nYour total is 20.\n"
        "In round 2 your home line is the even line.\n"
        "You share it with Di and Flo, and may talk only with them.\n"
        "Your query: the odd line has claims on 11, 31, 51 and 71."
    )


def test_old_claims_get_no_new_distances():
    text = messages(SECOND + "Bo: claim 3\nhost: round 3\n", "Bo")[-1].text
    assert "claim on 3 has left distance 2 and right distance 8" in text and "on 20" not in text


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (SECOND, SECOND.replace("claim 71", "claim 85")),
        (SECOND, SECOND.replace("Cy: claim 31", "Cy: claim 71").replace("Gus: claim 71", "Gus: claim 31")),
        (SECOND, SECOND + "Gus: claim 3, 4\nGus: query 2\nGus: contract Balance\nhost: strike 10\n"),
        (SECOND + ENDING, SECOND + "Gus: query 1\nGus: claim 1, 3\nGus: contract Loneliness\n" + ENDING),
        (SECOND + ENDING, "Gus: contract Shackles Pact\n" + SECOND + ENDING),
    ],
)
def test_what_a_reader_may_not_know_does_not_change_what_they_get(one, other):
    one, other = (
        log.replace("host: round 2", "Ada: query even\nhost: round 2").replace("strike 10", "strike 11")
        for log in (one, other)
    )
    assert heard(one, "Ada", "everyone") == heard(other, "Ada", "everyone")
    assert played(one).state() == played(other).state()
    assert heard(one, "Gus") != heard(other, "Gus")


def test_the_public_learns_nothing_before_the_end():
    rng = random.Random(9)
    logs = [log_of(naive.random_play(rng, range(100), naive.STANDARD, 7)) for _ in range(4)]
    assert len({tuple(heard(log.removesuffix("host: end\n"), "everyone")) for log in logs}) == 1


@pytest.mark.parametrize(
    ("before", "line", "reason"),
    [
        ("", "Ada: claim 5", "No round is open"),
        ("", "host: round 2", "in order"),
        ("host: round 1\n", "Ada: claim 5, 6", "exactly one"),
        ("host: round 1\n", "Ada: pass", "exactly one"),
        ("host: round 1\n", "Ada: claim 100", "from 0 to 99"),
        ("host: round 1\n", "Ada: claim 4.5", "not a whole number"),
        ("host: round 1\n", "Ada: clam 4", '"claim 40, 63"'),
        ("host: round 1\nAda: claim 1\n", "host: round 2", "Waiting for Bo, Cy"),
        (HOMES, "host: end", "ends after round 3"),
        (HOMES, "Ada: query 2", "even or odd"),
        (HOMES, "Ada: contract Balanse", 'Did you mean "Balance"'),
        (HOMES + "Ada: query 0\n", "Ada: query 1", "one query a match"),
        (SECOND, "Ada: claim 11", "twice"),
        (SECOND, "Ada: claim 2, 4", "both on the even line"),
        (SECOND, "Ada: query odd", "0, 1, 2 or 3"),
        ("Ada: contract Balance\n" + SECOND, "Ada: contract Loneliness", "no longer change"),
        (SECOND + "host: round 3\n", "Ada: claim 0, 1, 2", "off the home line"),
        (SECOND + "host: round 3\n", "Ada: query 1", "the last"),
        (SECOND + ENDING, "Ada: claim 3", "over"),
    ],
)
def test_an_illegal_line_is_refused_and_changes_nothing(before, line, reason):
    report = played(before + line).report()
    [refused] = report["refused"]
    assert refused["line"] == before.count("\n") + 1 and reason in refused["reason"]
    assert report | {"refused": []} == played(before).report()


@pytest.mark.parametrize("words", ["CLAIM 3 4", "claim 3 and 4.", "I claim: 03,4", "claims [3, 4]"])
def test_claims_may_be_typed_loosely(words):
    assert heard(f"{SECOND}ada: {words}", "Ada") == heard(f"{SECOND}Ada: claim 3, 4", "Ada")


def test_a_thousands_comma_is_not_guessed_at():
    assert "one number or two" in played(SECOND + "Ada: claim 1,200", high=2000).refused()[0][1]


@pytest.mark.parametrize("undoing", ["Ada: claim nothing", "host: strike 10", "host: void round"])
def test_a_claim_can_be_taken_back(undoing):
    undone = played(f"{SECOND}Ada: claim 3, 4\n{undoing}\n{ENDING}").report()
    assert undone["points"] == played(SECOND + ENDING).report()["points"] and not undone["refused"]


def test_the_results_explain_a_tie_break_only_if_there_was_one():
    # Bo and Flo both end the stored match on 189 points, and only Flo is a candidate.
    assert "higher sum of claims" in messages(STORED, "everyone")[-1].text
    spread = zip(PLAYERS, (0, 1, 3, 9, 22, 47, 90), strict=True)
    log = (
        "host: round 1\n" + "".join(f"{name}: claim {n}\n" for name, n in spread) + "host: round 2\n" + ENDING
    )
    assert len(set(played(log).report()["points"].values())) == len(PLAYERS)
    assert "higher sum of claims" not in messages(log, "everyone")[-1].text
