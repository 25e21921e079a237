"""`replay` on chat that was copied from Discord or exported."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from roundsmith.cli import main
from roundsmith.referee.chat_replay import chat_in

PUZZLES = Path(__file__).parents[2] / "puzzles"
RIVER, GPS, DIVIDE = "wolf-goat-cabbage", "gps-match", "divide-and-conquer"
BOUNDARIES = "boundaries-fourteen-onlookers"
MATCH = [
    ("Hana", "Round 1!\ngood luck both\n@Ada starts"),
    ("ADA", "hi"),
    ("Cy", "wolf"),
    ("ada", "take the wolf across pls"),
    ("Bo", "gaot"),
    ("Hana", "**Ada**: Took wolf across"),
    ("Bo", "goat (edited)"),
    ("Ada", "BUZZ!!"),
    ("Ada", "my guess:\n1. goat\n2. back\n3. wolf\n4. goat\n5. cabbage\n6. back\n7. goat"),
]
HEADERS = [
    "{} — Today at 9:04 PM\n",
    "{} — Yesterday at 9:04\u202fPM\n",
    "{} — 21:04\n",
    "{} [ORG],  — 21:04\n",
    "{}Role icon, Duellist — 9:04 p.m.\n",
    "{} [ORG], Role icon, Duellist\nOP\n — 25/12/2026 21:04\n",
    "{}\n[ORG]\n — 12/25/26, 9:04 PM\n",
    "{} — 2026-12-25 21:04\n",
    "{} — 25-Dec-26 9:04 PM\n",
    "{} — 12/25/2026\n",
    "{} — Heute um 21:04 Uhr\n",
    "{} - Today at 9:04 PM\n",
    "{}Today at 9:04 PM\n",
    "[9:04 PM]{}: ",
    "[9:04 PM] {}: ",
    "[21:04] {}: ",
    "\n\n[12/25/2026 9:04 PM] {}\n",
    "\n\n[25-Dec-26 09:04 PM] {}#0420 (pinned)\n",
]


@pytest.fixture
def replay(tmp_path):
    def run(match, text, *options):
        (tmp_path / "chat.txt").write_text(text, "utf-8")
        words = ["replay", str(PUZZLES / f"{match}.yaml"), str(tmp_path / "chat.txt"), "--format", "json"]
        return json.loads(CliRunner().invoke(main, [*words, *options], catch_exceptions=False).stdout)

    return run


def pasted(*messages, header=HEADERS[0]):
    return "".join(f"{header.format(name)}{words}\n" for name, words in messages)


def exported(*messages):
    rule = "=" * 62
    body = "".join(f"[{when}] {name}\n{words}\n\n\n" for when, name, words in messages)
    return f"{rule}\nGuild: ORG\nChannel: duel\n{rule}\n\n{body}{rule}\nExported 3 message(s)\n{rule}\n"


def told_host(report):
    return "\n".join(message["text"] for message in report["messages"] if message["to"] == "host")


@pytest.mark.parametrize("header", HEADERS)
def test_a_whole_match_under_each_kind_of_header(replay, header):
    text = pasted(*MATCH, header=header)
    report = replay(RIVER, text, "--host", "hana")
    assert (report["winner"], report["chat"]["moves"], report["chat"]["table_talk"]) == ("Ada", 6, 4)
    [refusal] = report["refused"]
    assert text.split("\n")[refusal["line"] - 1].endswith("gaot")
    assert "no clock was run" in told_host(report)
    assert '"Cy"' in told_host(report)


def test_a_run_of_messages_under_one_header(replay):
    run = "lol\nbuzz\ngoat\n-\nwolf\ngoat\ncabbage\n-\ngoat\nfingers crossed"
    text = pasted(("host", "round 1\nAda starts"), ("Ada", "hmm\ngaot\nwolf\noops\nImage"), ("Ada", run))
    report = replay(RIVER, text)
    assert (report["winner"], [refusal["line"] for refusal in report["refused"]]) == ("Ada", [6])


def test_a_list_with_a_slip_is_not_scored_in_part_and_may_be_sent_again(replay):
    opening = [("host", "round 1\nAda starts"), ("Ada", "wolf"), ("Ada", "buzz")]
    slip = "guess goat\n-\nwolf\ngaot\ncabbage\n-\ngoat"
    assert replay(RIVER, pasted(*opening, ("Ada", slip)))["state"]["phase"] == "guess"
    assert replay(RIVER, pasted(*opening, ("Ada", f"{slip}\nguess A;-;C;A;B;-;A")))["winner"] == "Ada"


def test_a_buzz_stands_though_the_guess_below_it_has_a_slip(replay):
    text = pasted(("host", "Ada starts"), ("Ada", "wolf"), ("Ada", "buzz\nguess goat; -; wlof"))
    report = replay(RIVER, text)
    assert (report["state"]["phase"], [refusal["line"] for refusal in report["refused"]]) == ("guess", [7])


def test_what_a_reply_repeats_is_not_said_again(replay):
    text = pasted(("host", "round 1"), ("Cy", "B3 south"), ("Bo", "hmm\n@Cy\nB3 south"), ("Ada", "shh"))
    assert replay(GPS, text)["score"] == {"Ada": 0, "Bo": 0}


def test_without_seconds_no_lockout_is_kept(replay):
    text = pasted(("host", "round 1"), ("Ada", "A1 north")) + "Ada — Today at 9:59 PM\nB3 south\n"
    report = replay(GPS, text)
    assert (report["score"]["Ada"], report["refused"], report["chat"]["timed"]) == (1, [], False)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("12/25/2026 11:59:50 PM", "12/26/2026 12:00:{} AM"),
        ("01/02/2026 23:59:50", "02/02/2026 00:00:{}"),
        ("01/02/2026 23:59:50", "01/03/2026 00:00:{}"),
        ("2026-12-31T23:59:50.250+00:00", "2027-01-01T00:00:{}.100+00:00"),
        ("31-Jan-26 11:59:50 PM", "01-Feb-26 12:00:{} AM"),
        ("11:59:50 PM", "12:00:{} AM"),
    ],
)
@pytest.mark.parametrize(("second", "score"), [(19, 0), (20, 1)])
def test_with_seconds_the_clocks_run_through_midnight(replay, before, after, second, score):
    wrong = [(before, "Hana", "round 1"), (before, "Ada", "A1 north\n\n{Reactions}\n😂 (2)")]
    report = replay(GPS, exported(*wrong, (after.format(second), "Ada", "B3 south")), "--host", "Hana")
    assert (report["score"]["Ada"], report["chat"]["timed"]) == (score, True)


def test_a_late_move_loses_on_time_but_late_talk_changes_nothing(replay):
    start = ("2026-12-25 21:00:00", "host", "Ada starts")
    assert replay(BOUNDARIES, exported(start, ("2026-12-25 21:06:01", "Ada", "[-14, 3]")))["winner"] == "Bo"
    assert replay(BOUNDARIES, exported(start, ("2026-12-25 21:06:01", "Ada", "sorry all")))["winner"] is None


def test_the_host_strikes_a_move_by_its_line_in_the_chat(replay):
    text = pasted(("host", "Ada starts"), ("Ada", "[-14, 3]\nlearn Cy"), ("host", "strike 4"))
    assert replay(BOUNDARIES, text)["state"]["window"] == [-14, 14]


def test_claims_among_bargaining(replay):
    text = pasted(("host", "round 1"), ("Ada", "I'll claim 10 if you go high\nclaim 40\nclaim 41\nquery odd"))
    to_ada = [message["text"] for message in replay(DIVIDE, text)["messages"] if message["to"] == "Ada"]
    assert "you claim 41. This replaces 40." in to_ada[-2]
    assert "You query" in to_ada[-1]


def test_a_host_who_is_not_named_or_is_misnamed_is_told(replay):
    assert "--host" in told_host(replay(RIVER, pasted(*MATCH)))
    [problem] = replay(RIVER, pasted(*MATCH), "--host", "Hanna")["problems"]
    assert '"Hana"' in problem["hint"]


def test_a_player_under_another_name(replay):
    text = pasted(*MATCH).replace("Bo —", "bo_plays —")
    assert "--player NAME=Bo" in told_host(replay(RIVER, text, "--host", "Hana")).replace("\\", "")
    assert replay(RIVER, text, "--host", "Hana", "--player", "Bo_Plays=bo")["winner"] == "Ada"
    assert "problems" in replay(RIVER, text, "--host", "Hana", "--player", "bo_plays")


@pytest.mark.parametrize("hosts", [(), ("Hana",)])
@pytest.mark.parametrize(
    "log",
    [
        *(path.read_text("utf-8") for path in sorted(PUZZLES.glob("*.log"))),
        "[21:04] host: round 1\n[21:05] Ada: goat\n[21:06] Hana: nice",
        "[0:10] Ada: goat\n[0:20] Bo",
        "host: round 1\nAda — Today at 9:04 PM\ngoat\nBo — Today at 9:04 PM\ngoat",
        "Ada — Today at 9:04 PM\nhost: round 1",
        "Ada — 9:04\nBo — 9:05\nAda — 9:06\nhost: round 1\nhost: Ada starts",
        "# Ada — Today at 9:04 PM\n# Bo — Today at 9:04 PM",
        "Ada: see you — 9:04 PM",
    ],
    ids=lambda log: log[:30],
)
def test_a_log_is_never_taken_for_chat(log, hosts):
    assert chat_in(log, ("Ada", "Bo"), hosts) == []


@pytest.mark.parametrize(("stamp", "is_warned"), [("[21:04]", True), ("[0:21:04]", False), ("[0:40]", False)])
def test_a_time_of_day_in_a_log_keeps_its_reading_with_a_warning(replay, stamp, is_warned):
    report = replay(RIVER, f"host: Ada starts\n{stamp} Ada: goat\n")
    assert ("time of day" in told_host(report), report["state"]["over"]) == (is_warned, "21" in stamp)
