"""`correct`, `rewind` and `rename`, and what each reader is told."""

import random
from collections import Counter

import pytest

from tests.referee.matches import received, report, session
from tests.referee.toy import heard_by, played, refused_lines
from tests.studio.samples import BOUNDARIES, DIVIDE, GPS, RIVER

START = "host: Ada starts"
TWO_ROUNDS = DIVIDE.replace("{lines: 1, claims: 1}", "{lines: 1, claims: 1}, {lines: 2, claims: 2}")
HOMES = ["host: round 1", "Ada: claim 1", "Bo: claim 4", "Cy: claim 9", "host: round 2"]
GAMES = {
    "river": (RIVER, START, ["goat", "wolf", "nothing", "undo", "buzz", "guess goat; -", "gaot"]),
    "gps": (GPS, "host: round 1", ["A1 north", "A1 east", "B1 west", "B1 north", "Z9"]),
    "boundaries": (BOUNDARIES, START, [f"[{n}, 154] learn Cy" for n in range(1, 12)] + ["challenge"]),
    "divide": (DIVIDE, "host: round 1", ["claim 1", "claim 4", "claim 7", "claim 77"]),
}


def standing_texts(ruled, reader, lines=range(99)):
    sent, cancelled = (
        Counter(m["text"] for m in ruled[key] if m["to"] == reader and m["line"] in lines)
        for key in ("messages", "cancelled")
    )
    return set(sent - cancelled)


def told(ruled, line, reader):
    return "\n".join(m["text"] for m in ruled["messages"] if (m["line"], m["to"]) == (line, reader))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(25))
def test_a_mended_log_equals_one_that_was_right_all_along(game, seed):
    (match, opening, moves), chance = GAMES[game], random.Random(seed)
    lines, clean, earlier = [opening], [opening], []
    for line in range(2, 18):
        earlier.append([*clean])
        moved = [n for n, text in enumerate(clean, 1) if text.startswith(("Ada", "Bo"))]
        verb = chance.choice(["say"] * 4 + ["correct", "strike", "rewind"]) if moved else "say"
        target, words = chance.choice(moved or [0]), chance.choice(moves)
        if verb == "say":
            lines.append(f"{chance.choice(['Ada', 'Bo'])}: {words}")
            clean.append(lines[-1])
            continue
        lines.append(f"host: {verb} {target}" + f" {words}" * (verb == "correct"))
        reworded = [*clean[: target - 1], f"{clean[target - 1].split(':')[0]}: {words}"]
        if verb == "rewind":
            clean = earlier[target - 2] + ["#"] * (line - target)
        elif verb == "strike":
            clean[target - 1] = "#"
        elif target not in refused_lines(report(match, *reworded)):
            clean[:target] = reworded
        clean.append("#")
    mended, right = report(match, *lines), report(match, *clean)
    assert all(mended[key] == right[key] for key in right.keys() - {"messages", "refused", "cancelled"})
    moves = [line for line, text in enumerate(lines, 1) if not text.startswith("host")]
    for reader in ("everyone", "Ada", "Bo"):
        rulings = standing_texts(right, reader)
        assert standing_texts(mended, reader, moves) <= rulings <= standing_texts(mended, reader)


@pytest.mark.parametrize("slip", ["Cy: claim 9", "Cy: claim 80", "Cyy: claim 8"])
def test_correcting_a_home_number_leaves_the_next_rounds_claims_in_their_round(slip):
    later = ["host: round 2", "Ada: claim 7", "Bo: claim 2"]
    mended = report(TWO_ROUNDS, *HOMES[:3], slip, *later, "host: correct 4 Cy: claim 8", "host: end")
    assert mended["points"] == report(TWO_ROUNDS, *HOMES[:3], "Cy: claim 8", *later, "host: end")["points"]
    assert mended["refused"] == []


@pytest.mark.parametrize("target", [4, 5])
def test_no_strike_turns_a_later_claim_into_a_home_number(target):
    lines = [*HOMES, "Ada: claim 7", f"host: strike {target}", "Cy: claim 8", "host: round 2", "host: end"]
    mended = report(TWO_ROUNDS, *lines)
    assert mended["points"] == report(TWO_ROUNDS, *HOMES[:3], "Cy: claim 8", *lines[-2:])["points"]
    assert "In round 2 you claim 7." in told(mended, 7, "Ada")
    assert "Line 6 is now refused: It was said in round 2" in told(mended, 7, "host")


def test_a_cancelled_ruling_is_told_to_just_those_who_had_it():
    ruled = report(BOUNDARIES, START, "Ada: [1, 154] learn Cy", "Bo: [2, 154] learn Di", "host: rewind 3")
    assert [(m["line"], m["to"]) for m in ruled["cancelled"]] == [(3, "everyone"), (3, "Bo")]
    assert "~~Bo moves the window to [2, 154].~~" in told(ruled, 4, "everyone")
    assert ("Di's number" in told(ruled, 4, "Bo"), told(ruled, 4, "Ada")) == (True, "")
    assert "Di's number" not in told(ruled, 4, "everyone")


@pytest.mark.parametrize("order", ["strike 2", "rewind 2", "correct 2 [1, 154]"])
def test_cancelling_a_result_does_not_repeat_the_sum(order):
    ruled = report(BOUNDARIES, START, "Ada: challenge", f"host: {order}")
    assert "cancelled" in told(ruled, 3, "everyone")
    assert "78" not in told(ruled, 3, "everyone")


@pytest.mark.parametrize(
    ("match", "lines", "secrets"),
    [
        (GPS, ["host: round 1", "Ada: B1 west", "host: correct 2 {}"], ("A1 east", "A1 south")),
        (GPS, ["host: round 1", "Ada: {}", "host: correct 2 B1 north"], ("A1 east", "A1 west")),
        (GPS, ["host: round 1", "Ada: {}", "host: rewind 2"], ("A1 east", "A1 south")),
        (DIVIDE, ["host: round 1", "Ada: claim 1", "host: correct 2 claim {}"], (2, 77)),
        (DIVIDE, ["host: round 1", "Ada: claim {}", "host: rewind 2"], (2, 77)),
        (
            RIVER,
            [START, "Ada: wolf", "Ada: buzz", "Ada: guess wolf", "host: correct 4 guess {}"],
            ("goat", "-"),
        ),
        (RIVER, [START, "Ada: gues {}", "host: correct 2 goat"], ("goat", "wolf")),
    ],
)
def test_a_corrected_secret_stays_secret(match, lines, secrets):
    one, other = (session(match, *(line.format(secret) for line in lines)) for secret in secrets)
    assert received(one, "Bo") == received(other, "Bo")


def test_the_latest_picture_is_sent_again_if_only_it_has_changed():
    moves = ["Bo: [5, 154]", "Ada: [6, 154]"]
    mended = session(BOUNDARIES, START, "Ada: [1, 154]", *moves, "host: correct 2 [2, 154]")
    right = session(BOUNDARIES, START, "Ada: [2, 154]", *moves)
    assert received(mended, "Bo")[0][-1][1] == received(right, "Bo")[0][-1][1]


@pytest.mark.parametrize(
    "order",
    [
        *("correct 2 1", "correct 2 oops", "correct 2", "correct 2 Ada:", "correct 3 5", "correct 4 5"),
        *("correct 5 strike 2", "correct 1 strike 2", "correct 9 5", "rewind 3", "rewind 0", "rewind 6"),
    ],
)
def test_a_correction_that_cannot_be_made_changes_nothing(order):
    lines = (START, "Ada: 1", "# a comment", "Bo: 2", "host: strike 4")
    ruled = played(*lines, f"host: {order}")
    assert (refused_lines(ruled), ruled["state"]) == ([6], played(*lines)["state"])


@pytest.mark.parametrize("order", ["correct 2 5", "Correct line 2: 5", "correct #2 to 5", "rewind to line 2"])
def test_a_correction_can_be_struck(order):
    lines = (START, "Ada: 1", "Bo: 10", f"host: {order}")
    assert played(*lines)["state"]["total"] == (0 if "rewind" in order else 15)
    assert played(*lines, "host: strike 4")["state"]["total"] == 11
    assert "The total is 11." in standing_texts(played(*lines, "host: strike 4"), "everyone")


def test_a_rewind_says_that_it_has_undone_a_pause():
    ruled = played(START, "Ada: 1", "host: pause", "host: rewind 2")
    assert not ruled["state"]["paused"]
    assert any('say "pause" again' in text for text in heard_by(ruled, "host"))


@pytest.mark.parametrize(
    "renamings", [["Adda to Ada"], ["Adda to Al", "Al to Ada"], ["Adda to Bo", '"Adda" to @ada']]
)
def test_a_respelt_name_keeps_its_moves(renamings):
    lines = ["host: Adda starts", "Adda: 1", "Bo: 10", "host: strike 3"]
    ruled = played(*lines, *(f"host: rename {renaming}" for renaming in renamings), "Bo: 20", "Ada: 100")
    assert (ruled["state"]["total"], [line for line in refused_lines(ruled) if line < 5]) == (121, [])


def test_a_respelt_contributor_can_still_be_asked_about():
    match = BOUNDARIES.replace("Cy", "Ada")
    ruled = report(match, "host: Bo starts", "Bo: [1, 154] learn Adda", "host: rename Adda to Ada")
    assert (ruled["refused"], told(ruled, 2, "Bo")) == ([], "Ada's number is **77**.")


@pytest.mark.parametrize("renaming", ["Ada to Bo", "Ada to Cy", "host to Ada", "Ada"])
def test_only_a_name_that_has_gone_can_be_renamed(renaming):
    assert refused_lines(played(START, "Ada: 1", f"host: rename {renaming}")) == [3]
