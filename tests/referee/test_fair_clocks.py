"""A correction charges nobody for time that was not theirs, and gives none back."""

import pytest

from tests.referee.matches import report
from tests.referee.toy import clocks_of, heard_by, played, refused_lines
from tests.studio.samples import BOUNDARIES, GPS, RIVER

START = "host: Ada starts"


@pytest.mark.parametrize(
    ("match", "first", "reply"), [(BOUNDARIES, "[1, 154]", "[2, 154]"), (RIVER, "goat", "wolf")]
)
@pytest.mark.parametrize(
    "later",
    [
        ["[0:01:05] host: pause", "[0:03:00] host: {} 2"],
        ["[0:01:05] host: pause", "host: {} 2"],
        ["[0:01:05] host: {} 2"],
        ["[0:00:35] host: {} 2"],
        ["host: {} 2"],
        ["[0:09:00] host: {} 2"],
        ["[0:01:05] Bo: REPLY", "[0:01:25] host: {} 2"],
        ["[0:01:05] Bo: REPLY", "[0:01:15] host: {} 3", "[0:01:25] host: {} 2"],
        ["[0:01:05] Bo: REPLY", "[0:01:05] host: {} 3", "[0:00:35] host: {} 2"],
        ["[0:01:05] Bo: oops", "[0:01:25] host: {} 2"],
        ["[0:01:36] host: time", "[0:01:50] host: {} 2"],
        ["[0:01:35] host: time up", "[0:01:50] host: {} 2"],
    ],
)
@pytest.mark.parametrize("verb", ["strike", "rewind"])
def test_a_move_taken_back_leaves_its_player_the_time_they_had(match, first, reply, later, verb):
    lines = [line.format(verb).replace("REPLY", reply) for line in later]
    ruled = report(match, START, f"[0:00:35] Ada: {first}", *lines)
    assert (ruled["state"]["turn"], clocks_of(ruled["state"])) == ("Ada", {("Ada", "turn"): 25})


@pytest.mark.parametrize("verb", ["strike", "rewind"])
def test_the_clock_runs_on_from_the_correction(verb):
    lines = (START, "[0:00:35] Ada: 1", f"[0:01:05] host: {verb} 2")
    assert played(*lines, "[0:01:30] Ada: 2")["refused"] == []
    assert played(*lines, "[0:01:31] Ada: 2")["winner"] == "Bo"


def test_banks_keep_what_was_spent_on_the_turns_that_stand():
    lines = (START, "[0:01:30] Ada: 1", "[0:03:30] Bo: 1", "[0:05:00] Ada: 1", "[0:07:00] host: strike 4")
    expected = {("Ada", "bank"): 240, ("Bo", "bank"): 240}
    assert clocks_of(played(*lines, bank=300)["state"]) == expected


def test_striking_added_time_gives_no_used_time_back():
    ruled = played(START, "[0:00:10] host: add 2m Bo", "[0:00:40] host: strike 2")
    assert clocks_of(ruled["state"]) == {("Ada", "turn"): 20}


def test_the_host_is_warned_if_struck_time_had_been_used():
    ruled = played(START, "host: add 2m Ada", "[0:01:30] Ada: 1", "host: strike 2")
    assert ruled["winner"] == "Bo"
    assert any('say "strike 4"' in text for text in heard_by(ruled, "host"))


def test_striking_a_pause_does_not_charge_for_it():
    ruled = played(START, "[0:00:20] host: pause", "[0:09:00] host: strike 2")
    assert (ruled["state"]["paused"], clocks_of(ruled["state"])) == (False, {("Ada", "turn"): 40})


@pytest.mark.parametrize(
    "time_out", ["[0:01:00] host: time up", "[0:01:10] host: time", "[0:01:10] Ada: goat"]
)
@pytest.mark.parametrize("verb", ["strike", "rewind"])
def test_a_clock_whose_time_out_is_taken_back_waits_at_zero(time_out, verb):
    lines = (RIVER, START, time_out, f"[0:01:30] host: {verb} 2")
    assert clocks_of(report(*lines)["state"]) == {("Ada", "turn"): 0}
    moved = report(*lines, "[0:02:00] Ada: goat")
    assert (moved["state"]["rivers"]["Ada"]["skips"], clocks_of(moved["state"])) == (0, {("Bo", "turn"): 60})
    given = report(*lines, "[0:02:00] host: add 30s Ada", "[0:02:10] host: time")
    assert clocks_of(given["state"]) == {("Ada", "turn"): 20}
    for later in ("host: time up", "[0:01:31] host: time", "[0:01:40] Bo: goat"):
        assert report(*lines, later)["state"]["rivers"]["Ada"]["skips"] == 1


def test_a_time_out_before_a_struck_move_stands():
    ruled = report(RIVER, START, "[0:01:20] Bo: goat", "[0:01:50] host: strike 2")
    assert (ruled["state"]["rivers"]["Ada"]["skips"], clocks_of(ruled["state"])) == (1, {("Bo", "turn"): 40})


def test_a_move_at_its_deadline_is_not_timed_out_by_the_opponents_time_out():
    ruled = played(START, "[0:01:00] Ada: 1", "[0:02:00] host: time up", "host: strike 2")
    assert (ruled["winner"], ruled["state"]["turn"]) == (None, "Ada")


@pytest.mark.parametrize(
    ("answer", "order", "left"),
    [("A1 north", "strike", 20), ("A1 north", "rewind", 50), ("B1 north", "strike", 50)],
)
def test_a_shared_clock_is_charged_while_it_ran(answer, order, left):
    ruled = report(GPS, "host: round 1", f"[0:00:10] Ada: {answer}", f"[0:00:40] host: {order} 2")
    assert (clocks_of(ruled["state"]), ruled["state"]["lockouts"]) == ({(None, "round"): left}, {})


@pytest.mark.parametrize(("first", "left"), [("1", 30), ("oops", 60)])
def test_after_a_corrected_move_the_next_player_pays_only_if_they_had_the_turn(first, left):
    ruled = played(START, f"[0:00:35] Ada: {first}", "[0:01:05] host: correct 2 7")
    assert (ruled["state"]["total"], clocks_of(ruled["state"])) == (7, {("Bo", "turn"): left})


@pytest.mark.parametrize("strike", ["host: strike 2", "[0:00:20] host: strike 2"])
def test_a_mistyped_time_goes_with_its_line(strike):
    ruled = played(START, "[1:00:10] Ada: 1", strike, "[0:00:30] host: time", bank=300)
    assert (clocks_of(ruled["state"])["Ada", "turn"], refused_lines(ruled)) == (30, [])


def test_a_strike_and_a_pause_with_no_times_take_the_struck_lines_time_away():
    lines = (START, "[0:00:50] Ada: 1", "host: strike 2", "host: pause", "[0:05:00] host: resume")
    assert played(*lines, "[0:06:00] Ada: 7")["refused"] == []
