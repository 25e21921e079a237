import pytest

from roundsmith.referee.session import replay
from tests.referee.toy import Toy, clocks_of, played, refused_lines

START = "host: Ada starts"


@pytest.mark.parametrize(
    ("settings", "deadline", "late"),
    [
        ({}, "0:01:00", "0:01:01"),
        ({"bank": 300}, "0:06:00", "0:06:01"),
        ({"bank": 0}, "0:01:00", "0:01:01"),
        ({"turn": 180, "total": 100}, "0:01:40", "0:01:41"),
        ({"turn": None, "total": 100}, "0:01:40", "0:01:41"),
    ],
)
def test_a_move_at_its_deadline_is_in_time_and_a_later_one_is_not(settings, deadline, late):
    assert played(START, f"[{deadline}] Ada: 3", **settings)["state"]["total"] == 3
    report = played(START, f"[{late}] Ada: 3", **settings)
    assert (report["winner"], refused_lines(report), report["state"]["total"]) == ("Bo", [2], 0)


def test_a_bank_is_spent_only_after_the_turn_and_a_total_all_through_it():
    lines = (START, "[0:01:30] Ada: 1", "[0:01:50] Bo: 1", "[0:02:00] host: time")
    banked = {("Ada", "turn"): 50, ("Ada", "bank"): 270, ("Bo", "bank"): 300}
    assert clocks_of(played(*lines, bank=300)["state"]) == banked
    totalled = {("Ada", "turn"): 170, ("Ada", "total"): 800, ("Bo", "total"): 880}
    assert clocks_of(played(*lines, turn=180, total=900)["state"]) == totalled


def test_paused_time_is_not_counted():
    lines = (START, "[0:00:20] host: pause", "[1:00:00] host: time", "[2:00:00] host: resume")
    assert played(*lines[:3])["state"]["paused"]
    assert played(*lines, "[2:00:40] Ada: 3")["winner"] is None
    assert played(*lines, "[2:00:41] Ada: 3")["winner"] == "Bo"
    assert refused_lines(played("host: resume", "host: pause", "host: pause")) == [1, 3]


@pytest.mark.parametrize("order", ["add 2m Bo", "ADD 1 min 60 s to bo", "add 2:00 for @Bo."])
@pytest.mark.parametrize("settings", [{}, {"bank": 0}, {"total": 60}])
@pytest.mark.parametrize("on_turn", [True, False])
def test_added_time_reaches_the_player_on_turn_or_not(order, settings, on_turn):
    lines = [START, "Ada: 1", f"host: {order}"] if on_turn else [START, f"host: {order}", "Ada: 1"]
    assert played(*lines, "[0:03:00] Bo: 1", **settings)["refused"] == []
    assert played(*lines, "[0:03:01] Bo: 1", **settings)["winner"] == "Ada"


@pytest.mark.parametrize(
    "order", ["add 2 Bo", "add 2m", "add 2m Cy", "add 0 Bo", "strike", "round x", "paws"]
)
def test_an_unclear_order_is_refused(order):
    assert refused_lines(played(START, f"host: {order}")) == [2]


def test_a_line_without_a_time_has_that_of_the_line_before():
    assert played(START, "[0:00:50] Ada: 1", "Bo: 1", "[0:01:50] Ada: 1")["refused"] == []
    assert played(START, "[0:00:50] Ada: oops", "Ada: 1")["state"]["time"] == 50


def test_time_never_runs_backwards():
    assert refused_lines(played(START, "[0:00:50] Ada: 1", "[0:00:49] Bo: 1", "Bo: 1")) == [3]


@pytest.mark.parametrize("line", ["[0:00:30] Ada: oops", "[9:00:00] Cy: 3", "[9:00:00] host: dance"])
def test_a_refused_line_does_not_move_the_clocks(line):
    assert played(START, line)["state"] == played(START)["state"]


def test_live_clocks_run_on_without_changing_the_match():
    session = replay(Toy(bank=30), START)
    assert clocks_of(session.state(at=70))["Ada", "bank"] == 20
    assert clocks_of(session.state(at=95))["Ada", "bank"] == -5
    assert session.report() == played(START, bank=30)
    assert [message.text for message in session.feed("[0:01:35] host: time").messages] == ["bank is out"]
