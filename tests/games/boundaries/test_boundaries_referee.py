import random

import pytest

from roundsmith.games.boundaries.game import GAME
from roundsmith.pipeline import examine
from roundsmith.problems import ProblemsFound
from roundsmith.referee.log import stamp
from roundsmith.referee.session import replay
from tests.games.boundaries.files import PUZZLES, edition, examined


def session_of(result, *lines):
    assert result.ok
    return replay(GAME.referee(result.match, result.findings), "\n".join(["host: Ada starts", *lines]))


def played(*lines, **keys):
    """The report of a match whose sum is 2, unless the keys say otherwise."""
    return session_of(examined(**{"submissions": "{Cy: 1, Di: 1, Ed: 0}"} | keys), *lines).report()


def heard_by(reader, result, lines):
    messages = [message for outcome in session_of(result, *lines).outcomes for message in outcome.messages]
    mine = [message for message in messages if message.to in (reader, "everyone")]
    return [(message.text, message.picture and message.picture().tobytes()) for message in mine]


@pytest.mark.parametrize(
    ("name", "winner"), [("seven-members", "Bo"), ("nine-onlookers", "Bo"), ("fourteen-onlookers", "Ada")]
)
def test_the_stored_matches(name, winner):
    path = PUZZLES / f"boundaries-{name}.yaml"
    result = examine(path)
    log = path.with_suffix(".log").read_text("utf-8")
    report = replay(GAME.referee(result.match, result.findings), log).report()
    assert (report["winner"], report["refused"]) == (winner, [])


@pytest.mark.parametrize(
    ("words", "asked"),
    [
        ("[-2,3]", False),
        ("[ −2 ; +3 ].", False),
        ("-2, 3", False),
        ("-2 to 3 learn nobody", False),
        ("**[-2 3]** Learn no one!", False),
        ("[-2, 3] learn Cy", True),
        ("[-2, 3], LEARN: @cy.", True),
        ("[-2, 3] and ask for Cy’s number", True),
        ("[-2, 3] Cy", True),
    ],
)
def test_ways_to_type_a_move(words, asked):
    report = played(f"Ada: {words}")
    assert (report["refused"], report["state"]["window"], report["state"]["turn"]) == ([], [-2, 3], "Bo")
    private = [message["text"] for message in report["messages"] if message["to"] == "Ada"]
    assert private == ["Cy's number is **1**."] * asked


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Ada: [-13, 13] learn 1", "both ends"),
        ("Ada: [-12.5, 14] learn 1", "whole numbers"),
        ("Ada: [-14, 14] learn 1", "already"),
        ("Ada: [-15, 14] learn 1", "inwards"),
        ("Ada: [15, 14] learn 1", "past the other"),
        ("Ada: [-14, -6]", "learn nobody"),
        ("Ada: [-14, -6] learn 15", "Nobody here"),
        ("Ada: [-14, -6] learn 1 and 2", "Nobody here"),
        ("Ada: [-14, -6] learn", "one name"),
        ("Ada: -14, 6 5", "one name"),
        ("Ada: -14 - 6 learn 1", "not a move"),
        ("Ada: [-14, 1", "not a move"),
        ("Ada: learn 1", "without moving"),
        ("Bo: challenge", "Ada's turn"),
    ],
)
def test_an_illegal_move_changes_nothing(line, reason):
    result = edition("fourteen-onlookers", submissions="{}")
    before, after = session_of(result).report(), session_of(result, line).report()
    [refusal] = after["refused"]
    assert reason in refusal["reason"]
    assert after | {"refused": []} == before


def test_a_challenge_wins_only_if_the_sum_is_outside():
    assert played("Ada: [2, 3]", "Bo: challenge")["winner"] == "Ada"
    assert played("Ada: [-3, 1]", "Bo: I challenge!")["winner"] == "Bo"
    assert played("Ada: challenge")["winner"] == "Bo"


def test_one_point_forces_a_challenge():
    report = played("Ada: [3, 3]", "Bo: [3, 3]", "Bo: challenge")
    assert ([entry["line"] for entry in report["refused"]], report["winner"]) == ([3], "Bo")
    assert played("Ada: [3, 3]", "host: end")["winner"] == "Bo"


@pytest.mark.parametrize(
    ("clock", "times", "winner"),
    [
        ("{turn: 1m}", [60, 120], None),
        ("{turn: 1m}", [60, 121], "Ada"),
        ("{turn: 1m, bank: 5m}", [300, 300, 420], None),
        ("{turn: 1m, bank: 5m}", [300, 300, 421], "Bo"),
        ("{turn: 3m, total: 4m}", [181], "Bo"),
        ("{turn: 3m, total: 4m}", [180, 180, 240], None),
        ("{turn: 3m, total: 4m}", [180, 180, 241], "Bo"),
        ("{total: 4m}", [240, 481], "Ada"),
        (None, [90_000], None),
    ],
)
def test_running_out_of_time_loses(clock, times, winner):
    lines = [f"{stamp(time)} {('Ada', 'Bo')[at % 2]}: [{at - 2}, 3]" for at, time in enumerate(times)]
    assert played(*lines, clock=clock)["winner"] == winner


def test_the_host_puts_things_right():
    assert played("Ada: [3, 3]", "host: strike 2")["state"]["window"] == [-3, 3]
    assert played("host: Bo starts")["state"]["turn"] == "Bo"
    assert played("Ada: [0, 3]", "host: Ada starts")["refused"]
    assert played("Ada: challenge", "host: award Ada")["winner"] == "Ada"
    assert played("Ada: challenge", "host: void round", "host: Bo starts", "Bo: challenge")["winner"] == "Ada"
    assert played("host: add 1m Ada", "[0:02:00] Ada: challenge", clock="{turn: 1m}")["refused"] == []


@pytest.mark.parametrize("keys", [{"default": 0}, {"duellists": None, "default": 0, "submissions": "{}"}])
def test_play_needs_submissions_and_duellists(keys):
    with pytest.raises(ProblemsFound):
        session_of(examined(**keys))


def test_a_reader_gets_the_same_bytes_whatever_they_may_not_know():
    first = examined(default=0, submissions="{Cy: 1, Di: -1}")
    same_sum = examined(default=0, submissions="{Cy: 0, Di: -1, Ed: 1}")
    other_sum = examined(default=0, submissions="{Cy: 0, Di: -1, Ed: 0}")
    moves = ["Ada: [-2, 3] learn Cy", "Bo: [-2, 1] learn Di", "Ada: [0, 1] learn Ed", "host: strike 4"]
    for twin, last in ((same_sum, "Ada: challenge"), (other_sum, "host: end")):
        lines = [*moves, last]
        assert heard_by("Bo", first, lines) == heard_by("Bo", twin, lines)
        assert heard_by("Ada", first, lines) != heard_by("Ada", twin, lines)
        assert session_of(first, *lines).state() == session_of(twin, *lines).state()


def test_a_public_reveal_goes_to_everyone_with_names_inert():
    keys = {"contributors": '["@here *"]', "submissions": '{"@here *": -1}', "reveal": "public"}
    message = played("Ada: [0, 1] learn @here *", **keys)["messages"][-1]
    assert message["to"] == "everyone"
    assert "@\u200bhere \\*'s number is **-1**" in message["text"]


def test_random_matches_follow_the_rules():
    rng = random.Random(4)
    for _ in range(40):
        numbers = {str(name): rng.choice([-2, 0, 1]) for name in range(1, 5)}
        session = session_of(examined(contributors=4, values=[-2, 0, 1], submissions=numbers))
        low, high, mover, waiter = -8, 4, "Ada", "Bo"
        while rng.random() > 0.04:
            ends = [end + rng.choice([0, 0, 0, -1, 1, -2, 2]) for end in (low, high)]
            speaker, asked = rng.choice([mover, mover, waiter]), rng.choice(list(numbers))
            outcome = session.feed(f"{speaker}: {ends} learn {asked}")
            is_legal = low <= ends[0] <= ends[1] <= high and (ends[0] == low) != (ends[1] == high)
            assert (not outcome.refusal) == (is_legal and speaker == mover)
            if not outcome.refusal:
                [told] = [message for message in outcome.messages if message.to != "everyone"]
                assert (told.to, told.text.split("**")[1]) == (mover, str(numbers[asked]))
                (low, high), mover, waiter = ends, waiter, mover
        session.feed(f"{mover}: challenge")
        assert session.report()["winner"] == (waiter if low <= sum(numbers.values()) <= high else mover)


def test_asking_after_the_move_is_told_how_to_ask():
    (refused,) = played("Ada: [-2, 3]", "Ada: learn Cy")["refused"]
    assert '"[-2, 3] learn NAME"' in refused["reason"]


def test_an_unknown_contributors_number_gets_the_list_and_not_a_lookalike():
    (refused,) = played("Ada: [-4, 5] learn 15", contributors="5", submissions="{1: 1}", default="0")[
        "refused"
    ]
    assert refused["reason"].endswith("Type 1, 2, 3, 4 or 5.")
