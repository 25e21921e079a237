"""The clocks and the log, with a clock that the test moves."""

import codecs
import os

import pytest

from roundsmith.problems import ProblemsFound
from roundsmith.referee.session import replay
from roundsmith.studio import jobs
from roundsmith.studio.folder import Folder
from roundsmith.studio.live import Live
from roundsmith.studio.logbook import Logbook
from tests.studio.samples import BOUNDARIES, GPS


class Night:
    def __init__(self, root, text):
        game, match, findings = jobs.passed(root / "a.yaml", text, 60)
        self.referee, self.log, self.now = game.referee(match, findings), root / "a.log", 1000.0
        self.restart()

    def restart(self):
        self.live = Live(self.referee, Logbook(Folder(self.log.parent), "a.log"), lambda: self.now)

    def say(self, line):
        self.live.say(*line.split(": ", 1), hold=True)

    def wait(self, seconds, started=True):
        if started:
            self.live.set_held(False)
        self.now += seconds
        self.live.tick(hold=True)

    @property
    def view(self):
        return self.live.view("")

    @property
    def clocks(self):
        return [(clock["player"], clock["seconds"]) for clock in self.view["state"]["clocks"]]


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
    assert duel.view["result"] == {"winner": None}
    duel.wait(500)
    assert duel.log.read_text().endswith("[0:01:01] host: time\n")
    assert (
        duel.view["result"]["winner"] == replay(duel.referee, duel.log.read_text()).report()["winner"] == "Bo"
    )


def test_a_restart_goes_on_from_the_same_second_with_the_clocks_stopped(duel):
    duel.wait(45)
    duel.restart()
    duel.wait(500, started=False)
    assert (duel.clocks, duel.view["held"]) == ([("Ada", 15)], True)


def test_a_struck_move_gives_back_the_turn_as_it_was(duel):
    duel.wait(50)
    duel.say("Ada: [1, 154]")
    duel.wait(30)
    duel.say("host: strike 2")
    assert duel.clocks == [("Ada", 10)]
    assert [entry["struck"] for entry in duel.view["entries"]] == [False, True, False]
    assert replay(duel.referee, duel.log.read_text()).state() == duel.view["state"]


def test_a_struck_time_out_lets_the_move_count(duel):
    duel.wait(70)
    duel.say("host: strike 2")
    duel.say("Ada: [1, 154]")
    assert (duel.view["result"], duel.clocks) == ({"winner": None}, [("Bo", 60)])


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
    assert (duel.view["result"], duel.view["entries"][-1]["secret"]) == ({"winner": None}, True)


def test_a_line_that_cannot_be_saved_is_not_ruled_on(duel, monkeypatch):
    def fail(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(ProblemsFound, match="No space"):
        duel.say("Ada: challenge")
    duel.wait(0)
    assert (len(duel.view["entries"]), duel.log.read_text()) == (1, "[0:00:00] host: Ada starts\n")


@pytest.mark.parametrize(("mark", "encoding"), [(b"", "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le")])
def test_a_log_from_another_editor_is_followed_and_added_to(duel, mark, encoding):
    duel.log.write_bytes(mark + "# Night one\r\nhost: Bo starts".encode(encoding))
    duel.say("Bo: challenge")
    expected = "# Night one\r\nhost: Bo starts\r\n[0:00:00] Bo: challenge\r\n"
    assert duel.log.read_bytes() == mark + expected.encode(encoding)
    assert duel.view["result"] == {"winner": "Ada"}
