"""Each game's shipped log is played through Discord, and `replay` agrees with what everyone was told."""

import re

import pytest

from roundsmith.referee.log import LineReader
from tests.bot.night import BOUNDARIES, DIVIDE, GPS_DUEL, SEVEN, labels
from tests.cli.matches import ROOT, invoke
from tests.referee.matches import report


def squeezed(texts):
    return "".join(re.sub(r"\n<@\d+>$", "", text) for text in texts).replace("\n", "")


@pytest.mark.parametrize(
    "name", ["wolf-goat-cabbage", "gps-match", "boundaries-fourteen-onlookers", "divide-and-conquer"]
)
async def test_a_whole_match(night, name):
    text, log = ((ROOT / f"puzzles/{name}.{ending}").read_text("utf-8") for ending in ("yaml", "log"))
    players = SEVEN if name == "divide-and-conquer" else SEVEN[:2]
    assert "is proved" in await night.start(text, *players)
    assert any(message.attachments for message in night.posts())
    welcome, greeted, now = len(night.posts()), {name: len(night.direct(name)) for name in players}, 0
    for event in filter(None, map(LineReader(players).read, log.splitlines())):
        await night.wait(max(0, (event.seconds or 0) - now))
        now = event.seconds or now
        if event.speaker == "host":
            await night.order(event.words)
        elif event.words.startswith(("guess", "claim", "query", "contract")):
            await night[event.speaker].send_dm(event.words)
        else:
            await night.say(event.speaker, event.words)
    expected, replayed = report(text, log), night.replayed()
    assert replayed["state"]["over"]
    for key in ("winner", "score", "points", "ranking", "tokens", "shards"):
        assert replayed.get(key) == expected.get(key)
    told = {
        who: [m["text"] for m in replayed["messages"] if m["to"] == who] for who in ("everyone", *players)
    }
    rulings = [text for text in night.public()[welcome:] if not re.match(r"\*\*\w+:\*\* ", text)]
    assert squeezed(rulings) == squeezed(told["everyone"])
    for player in players:
        assert squeezed(night.direct(player)[greeted[player] :]) == squeezed(told[player])
    assert all(len(text) <= 2000 for text in night.public())
    assert invoke("replay", str(night.folder / "match.yaml"), str(night.folder / "match.log")).exit_code == 0


async def test_the_usual_next_words_are_a_button_that_works_once(night):
    await night.start(GPS_DUEL)
    assert labels(night.posts()[-1]) == ["Round 1"]
    assert "Only this match's host" in await night.press("Ada", "Round 1")
    await night.switch_on()
    assert await night.press("host", "Round 1") == "Done."
    assert "out of date" in await night.press("host", "Round 1")
    assert night.moves() == ["host: round 1"]


async def test_each_home_line_has_a_thread_for_one_round(night):
    await night.start(DIVIDE, *SEVEN)
    await night.press("host", "Round 1")
    for name, number in zip(SEVEN, (12, 88, 35, 61, 24, 77, 50), strict=True):
        assert f"you claim {number}" in await night.play(name, f"claim {number}")
    await night.press("host", "Round 2")
    await night.switch_on()
    await night.press("host", "Round 3")
    threads = {handle.name: night.thread(handle) for handle in night.channel.threads}
    seen = {
        title: (
            [name for name in SEVEN if night[name].id in thread.thread_members],
            thread.thread_metadata.locked,
        )
        for title, thread in threads.items()
    }
    assert seen == {
        "Round 1": (list(SEVEN), True),
        "Round 2, the even line": (["Ada", "Bo", "Ed", "Gus"], True),
        "Round 2, the odd line": (["Cy", "Di", "Flo"], True),
        "Round 3, line 0": (["Ada", "Bo", "Ed"], False),
        "Round 3, line 1": (["Di", "Flo"], False),
        "Round 3, line 2": (["Gus"], False),
        "Round 3, line 3": (["Cy"], False),
    }
    assert len(night.channel.threads) == 7
    assert {int(thread.type) for thread in threads.values()} == {12}  # private

    theirs = next(thread for thread in night.channel.threads if thread.name == "Round 3, line 0")
    await night.say("Ada", "claim 40", theirs)
    assert "Nothing in a thread counts" in night.direct("Ada")[-1]
    assert "you claim 44" in await night.play("Ada", "claim 44", theirs)
    assert night.moves()[-2:] == ["host: round 3", "Ada: claim 44"]


async def test_the_rules_are_posted_as_pages_and_not_as_the_poster(night):
    await night.start(BOUNDARIES)
    pictured = [post.content for post in night.posts() if post.attachments]
    assert len(pictured) > 1
    assert pictured == [f"Rules, page {at + 1} of {len(pictured)}" for at in range(len(pictured))]
    assert "### Rules" in night.public()[0]
