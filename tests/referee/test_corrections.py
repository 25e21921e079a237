import random

import pytest

from roundsmith.referee.log import stamp
from roundsmith.referee.session import replay
from tests.referee.toy import Toy, heard_by, played, refused_lines

START = "host: Ada starts"


def test_a_struck_line_never_happened_and_is_quoted():
    report = played(START, "# a comment counts as a line", "Ada: 31", "host: strike 3", "Ada: 13")
    assert (report["state"]["total"], report["refused"]) == (13, [])
    assert any('"Ada: 31"' in text for text in heard_by(report, "Bo"))


def test_later_lines_are_ruled_on_again_and_the_host_is_told():
    report = played(START, "Ada: 1", "Ada: 2", "Ada: 4", "host: strike 2")
    assert (report["state"]["total"], refused_lines(report)) == (2, [4])
    assert {"Line 3 now counts.", "The total is 2."} <= set(heard_by(report, "host"))


def test_striking_a_mistyped_time_takes_back_its_time_out():
    lines = (START, "[1:00:10] Ada: 1", "[0:00:20] host: strike 2", "[0:00:30] Ada: 1")
    assert played(*lines[:2])["winner"] == "Bo"
    assert (played(*lines)["winner"], played(*lines)["refused"]) == (None, [])


@pytest.mark.parametrize("line", ["Ada: whisper {}", "Ada: wisper {}", "Adda: whisper {}"])
def test_a_struck_secret_is_quoted_to_the_host_and_never_to_others(line):
    one, other = (played(START, line.format(secret), "host: strike 2") for secret in ("figs", "plums"))
    assert heard_by(one, "Bo") == heard_by(other, "Bo") == []
    assert "figs" in heard_by(one, "host")[0]


@pytest.mark.parametrize("target", [0, 2, 3, 5, 6])
def test_only_an_earlier_event_that_stands_can_be_struck(target):
    assert refused_lines(played(START, "", "Ada: 1", "host: strike 3", f"host: strike {target}")) == [5]


def test_void_and_award_work_after_the_end():
    lost = (START, "Ada: 5", "[0:02:00] host: time")
    assert played(*lost)["winner"] == "Ada"
    assert played(*lost, "host: award Bo")["winner"] == "Bo"
    voided = played(*lost, "host: void round")
    assert (voided["winner"], voided["state"]["total"]) == (None, 0)


@pytest.mark.parametrize("seed", range(60))
def test_strikes_equal_a_log_with_those_lines_left_out(seed):
    chance, lines, strikes, now = random.Random(seed), [START], {}, 0

    def struck():
        gone = set()
        for line in sorted(strikes, reverse=True):
            gone |= set() if line in gone else {strikes[line]}
        return gone

    for line in range(2, 40):
        now += chance.randrange(12)
        target = chance.randrange(1, line)
        if chance.random() < 0.25 and target not in struck():
            strikes[line] = target
            lines.append(f"{stamp(now)} host: strike {target}")
        else:
            words = chance.choice(["Ada: 1", "Bo: 10", "Ada: 100", "Bo: x", "host: pause", "host: resume"])
            lines.append(f"{stamp(now)} {words}")
    clean = [
        "#" if line in struck() else f"{text.split()[0]} host: time" if line in strikes else text
        for line, text in enumerate(lines, 1)
    ]
    report, expected = played(*lines, turn=None), played(*clean, turn=None)
    assert all(report[key] == expected[key] for key in ("state", "winner", "refused"))
    earlier = played(*lines[:20], turn=None)["messages"]
    assert report["messages"][: len(earlier)] == earlier


def test_the_work_grows_with_the_log_and_not_with_its_square():
    lines = [START]
    while len(lines) < 2_000:
        lines += ["Ada: 1", "Bo: oops", "Bo: 2", f"host: strike {len(lines) + 3}", "Bo: 1"]
    # Striking old lines that changed nothing costs nothing either.
    lines += [f"host: strike {line}" for line in range(3, 2_000, 5)]
    referee = Toy()
    assert replay(referee, "\n".join(lines)).state()["total"] == 800
    assert referee.rulings < len(lines)
