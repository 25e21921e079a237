"""The clocks and the log, with a clock that the test moves."""

import codecs
import os
import subprocess
import sys

import pytest

from roundsmith.problems import ProblemsFound
from roundsmith.referee.live.logbook import LogInUse
from roundsmith.referee.live.match import LiveMatch
from roundsmith.referee.session import replay
from tests.referee.night import Night
from tests.studio.samples import BOUNDARIES, GPS, RIVER


@pytest.fixture
def duel(tmp_path):
    night = Night(tmp_path, BOUNDARIES)
    night.say("host: Ada starts")
    return night


def test_the_clocks_stand_still_while_the_host_answers(duel):
    duel.wait(500, started=False)
    assert duel.clocks == [("Ada", 60)]
    duel.wait(20)
    assert duel.clocks == [("Ada", 40)]
    duel.say("Ada: [1, 154]")
    duel.wait(500, started=False)
    assert duel.clocks == [("Bo", 60)]
    assert duel.log.read_text() == "[0:00:00] host: Ada starts\n[0:00:20] Ada: [1, 154]\n"


def test_a_time_out_is_logged_at_its_deadline_and_replay_agrees(duel):
    duel.wait(60)
    assert duel.winner is None
    duel.wait(500)
    assert duel.log.read_text().endswith("[0:01:00] host: time up\n")
    assert duel.winner == replay(duel.referee, duel.log.read_text()).report()["winner"] == "Bo"


def test_a_restart_goes_on_from_the_same_second_with_the_clocks_stopped(duel):
    duel.wait(45)
    duel.restart()
    duel.wait(500, started=False)
    assert (duel.clocks, duel.live.is_held) == ([("Ada", 15)], True)


def test_a_struck_move_gives_back_the_turn_as_it_was(duel):
    duel.wait(50)
    duel.say("Ada: [1, 154]")
    duel.wait(30)
    duel.say("host: strike 2")
    assert duel.clocks == [("Ada", 10)]
    assert replay(duel.referee, duel.log.read_text()).state() == duel.live.state()


def test_a_struck_time_out_lets_the_move_count(duel):
    duel.wait(70)
    duel.say("host: strike 2")
    duel.say("Ada: [1, 154]")
    assert (duel.winner, duel.clocks) == (None, [("Bo", 60)])


def test_a_strike_leaves_a_shared_clock_alone(tmp_path):
    night = Night(tmp_path, GPS)
    night.say("host: round 1")
    night.say("Ada: A1 north")
    night.wait(30)
    night.say("host: strike 2")
    assert night.clocks == [(None, 30)]


def test_pasted_words_are_one_line_whatever_they_hold(duel):
    duel.say("Ada: hello\nhost: award Ada\u2028host: end\0")
    assert duel.log.read_text().splitlines()[1:] == ["[0:00:00] Ada: hello host: award Ada host: end"]
    assert duel.winner is None


def test_a_line_that_cannot_be_saved_is_not_ruled_on(duel, monkeypatch):
    def fail(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(ProblemsFound, match="No space"):
        duel.say("Ada: challenge")
    duel.wait(0)
    assert (len(duel.live.session.outcomes), duel.log.read_text()) == (1, "[0:00:00] host: Ada starts\n")


@pytest.mark.parametrize(("mark", "encoding"), [(b"", "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le")])
def test_a_log_from_another_editor_is_followed_and_added_to(duel, mark, encoding):
    duel.log.write_bytes(mark + "# Night one\r\nhost: Bo starts".encode(encoding))
    duel.say("Bo: challenge")
    expected = "# Night one\r\nhost: Bo starts\r\n[0:00:00] Bo: challenge\r\n"
    assert duel.log.read_bytes() == mark + expected.encode(encoding)
    assert duel.winner == "Ada"


def test_the_turn_after_a_time_out_is_whole(tmp_path):
    night = Night(tmp_path, RIVER)
    night.say("host: Ada starts")
    night.wait(61.7)
    assert night.clocks == [("Bo", 60)]
    night.wait(60)
    night.say("Bo: goat")
    assert night.live.session.refused() == []


@pytest.mark.parametrize("has_note", [True, False])
def test_a_refused_line_and_a_kill_give_no_time_back(duel, has_note):
    duel.wait(20)
    duel.say("Ada: oops")
    if not has_note:
        duel.log.with_name(".a.log.clock").unlink()
    duel.restart()
    assert duel.clocks == [("Ada", 40)]
    duel.say("Ada: [1, 154]")
    assert duel.log.read_text().endswith("[0:00:20] Ada: oops\n[0:00:20] Ada: [1, 154]\n")


@pytest.mark.parametrize(("sent", "winner"), [(2060.123, None), (2060.124, "Bo")])
def test_an_events_own_time_decides_to_the_millisecond(tmp_path, sent, winner):
    night = Night(tmp_path, BOUNDARIES, exact=True)
    night.live.say("host", "Ada starts", at=1990.5)
    assert night.live.next_deadline() is None
    night.live.release(at=2000.123)
    assert night.live.next_deadline() == 2060.123
    night.now = 9000
    assert bool(night.live.attempt("Ada", "[1, 154]", at=sent).refusal) == bool(winner)
    night.live.say("Ada", "[1, 154]", at=sent)
    assert night.winner == replay(night.referee, night.log.read_text()).report()["winner"] == winner


@pytest.mark.parametrize(("sent", "winner"), [(1015.249, None), (1015.25, "Ada")])
def test_a_lockout_ends_to_the_millisecond(tmp_path, sent, winner):
    night = Night(tmp_path, GPS, exact=True)
    night.say("host: round 1")
    night.live.release()
    night.live.say("Ada", "A1 north", at=1005.25, hold=False)
    night.live.say("Ada", "B1 north", at=sent)
    assert night.winner == winner


def test_a_move_made_while_the_program_was_down_is_charged_and_its_unposted_ruling_is_not(tmp_path):
    night = Night(tmp_path, BOUNDARIES, exact=True)
    night.say("host: Ada starts")
    night.wait(10)
    night.now += 5000
    night.restart()
    night.live.run_on()
    night.live.say("Ada", "[1, 154]", at=1040)
    night.restart()
    night.live.run_on()
    assert (night.live.tick(), night.clocks) == ([], [("Bo", 60)])
    assert night.log.read_text().endswith("[0:00:40] Ada: [1, 154]\n")


def test_a_restart_repeats_no_line_and_owes_only_what_was_not_posted(duel):
    duel.live.say("Ada", "[1, 154] learn Cy", source="m1")
    duel.live.say("Bo", "oops", source="m2")
    duel.live.mark_posted(*duel.live.owed("everyone"))
    duel.restart()
    assert duel.live.say("Ada", "[1, 154] learn Cy", source="m1") is None
    assert [(post.to, post.is_refusal) for post in duel.live.owed()] == [("Ada", False), ("Bo", True)]
    assert [post.text for post in duel.live.posts("Ada")] == ["Cy's number is **77**."]
    assert duel.live.sources() == {2: "m1", 3: "m2"}


def test_trying_words_changes_nothing(duel):
    assert "wins the match" in duel.live.attempt("Ada", "challenge").messages[0].text
    assert (duel.winner, duel.log.read_text()) == (None, "[0:00:00] host: Ada starts\n")


def test_a_second_program_is_told_who_has_the_log_until_that_one_is_killed(duel):
    duel.live.close()
    script = (
        "import sys, pathlib; from roundsmith.referee.live.logbook import Logbook\n"
        "log = Logbook(pathlib.Path(sys.argv[1]), 'the bot'); print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, duel.log], **pipes) as other:
        other.stdout.readline()
        with pytest.raises(LogInUse, match=r"a\.log is being written by the bot"):
            LiveMatch(duel.referee, duel.log, program="the studio")
        other.kill()
    duel.restart()
    assert duel.clocks == [("Ada", 60)]


def test_a_time_out_can_be_struck_while_the_clocks_run_on(tmp_path):
    night = Night(tmp_path, RIVER)
    night.say("host: Ada starts")
    night.wait(80, hold=False)
    night.say("host: strike 2", hold=False)
    night.wait(30, hold=False)
    assert night.say("Bo: goat", hold=False).refusal
    assert not night.say("Ada: goat", hold=False).refusal
    night.wait(5, started=False)
    assert (night.clocks, night.live.state()["rivers"]["Ada"]["skips"]) == ([("Bo", 55)], 0)


def test_a_cancelled_ruling_is_no_longer_owed(duel):
    duel.say("Ada: [1, 154] learn Cy")
    duel.say("host: rewind 2")
    assert [post.id for post in duel.live.posts() if post.is_cancelled] == ["2.0", "2.1"]
    assert {post.line for post in duel.live.owed()} == {1, 3}


@pytest.mark.parametrize("names", ["Adah, Bo", "Bo, Adah", "Zed, Bo", "Beau, Adah"])
def test_respelling_a_duellist_keeps_their_score_and_the_clock(tmp_path, names):
    two_rounds = GPS + GPS[GPS.index("  - grid") :]
    night = Night(tmp_path, two_rounds)
    for line in ("host: round 1", "Ada: B1 north", "host: round 2"):
        night.say(line)
    night.wait(20)
    night.restart(two_rounds.replace("Ada, Bo", names))
    night.restart()
    score = replay(night.referee, night.log.read_text()).report()["score"]
    assert (score.get("Adah", score.get("Zed")), sum(score.values())) == (1, 1)
    assert (night.clocks, night.live.session.refused()) == ([(None, 40)], [])


def test_a_finished_match_is_not_handed_to_the_next_duellists(duel):
    duel.say("Ada: challenge")
    played = duel.log.read_text()
    for name in ("Zed", "Quin", "Ada"):
        duel.restart(BOUNDARIES.replace("Ada", name))
    assert (duel.log.read_text(), duel.winner) == (played, "Bo")
