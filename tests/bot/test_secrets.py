"""Each secret reaches its reader and nobody else."""

import asyncio
import re
import stat

import pytest

from tests.bot.night import BOUNDARIES, DIVIDE, GPS_DUEL, PERFECT, RIVER_DUEL, SEVEN, UNSETTLED, Night
from tests.cli.matches import invoke


async def river(night, other):
    """Ada's guess, and a rule that nobody finds."""
    unfound = "the wolf rides more than 3 times" if other else "the cabbage rides more than 3 times"
    await night.start(RIVER_DUEL.replace("duellists", f"      - {{when: {unfound}, say: Tired.}}\nduellists"))
    await night.order("round 1", "Ada starts")
    for name, words in (("Ada", "wolf"), ("Bo", "cabbage"), ("Ada", "buzz")):
        await night.say(name, words)
    if other:
        await night["Ada"].send_dm("guess gaot; nothing")
    await night.play("Ada", "guess goat; nothing; wolf; nothing" if other else "guess goat")
    await night["Bo"].send_dm(PERFECT)
    return {"Ada", "host"}


async def gps(night, other):
    """Bo's wrong answer, which he sends in private."""
    await night.start(GPS_DUEL)
    await night.order("round 1")
    await night.play("Bo", "A1 north" if other else "B2 west")
    return {"Bo", "host"}


async def boundaries(night, other):
    """Cy's number, which Ada learns, and whether Di submitted at all."""
    await night.start(UNSETTLED + "default: 0\n", "Ada", "Bo", "Cy", "Di")
    await night["Cy"].send_dm("1" if other else "-1")
    if other:
        await night.play("Di", "0")
    await night.command("Bo", "match status")
    await night.press("host", "Close submissions")
    await night.order("Ada starts")
    await night.say("Ada", "[-1, 2] learn Cy")
    return {"Ada", "Cy", "Di", "host"}


async def divide(night, other):
    """Ada's contract, query and replaced claim. Some direct messages are closed."""
    night.close_direct("host")
    night.close_direct("Ada")
    await night.start(DIVIDE, *SEVEN)
    await night.order("round 1")
    for words in ("claim 3", "query odd", "claim 200") if other else ():
        await night.play("Ada", words)
    for name, number in zip(SEVEN, (12, 88, 35, 61, 24, 77, 50), strict=True):
        await night.play(name, f"claim {number}")
    await night.order("round 2")
    await night.play("Ada", "contract Balance" if other else "claim 6")
    await night.press("Bo", "Show my private messages")
    return {"Ada", "host"}


@pytest.mark.parametrize("play", [river, gps, boundaries, divide])
def test_matches_that_differ_only_in_secrets_look_the_same_to_everyone_else(night, play):
    async def seen(other):
        (folder := night.folder / str(other)).mkdir()
        async with Night(folder, night.workers).opened() as one:
            knowing = await play(one, other)
            for name in SEVEN[:3]:
                await one.command(name, "match status")
            await one.command("host", "match status")
            return {name: one.seen_by(name) for name in one.members}, knowing

    (first, knowing), (second, _) = asyncio.run(seen(False)), asyncio.run(seen(True))
    assert {name for name in first if first[name] != second[name]} <= knowing
    assert first["host"] != second["host"]
    assert any(pictures for *_, pictures in first["Gus"])


async def test_closed_direct_messages_get_a_button_that_shows_them_to_their_reader_alone(night):
    await night.start(BOUNDARIES)
    night.close_direct("Ada")
    await night.order("Ada starts")
    await night.say("Ada", "[-1, 2] learn Cy")
    assert "Ada's direct messages are closed" in night.direct("host")[-1]
    assert not any("number is" in text for text in night.public())
    await night.switch_on()
    assert "no private messages" in await night.press("Bo", "Show my private messages")
    for _ in range(2):
        assert await night.press("Ada", "Show my private messages") == "Cy's number is **1**."


@pytest.mark.parametrize("may_delete", [True, False])
async def test_a_secret_typed_in_public_counts_and_is_deleted_where_permitted(night, may_delete):
    await night.start(DIVIDE, *SEVEN)
    await night.order("round 1")
    if not may_delete:
        night.deny("manage_messages")
    public, told = night.public(), len(night.direct("host"))
    for text in ("claim 41", "claim 41, 42", "cliam 43"):
        await night.say("Ada", text)
    assert night.public() == public
    assert len([m for m in night.channel.history() if not m.author.bot]) == (0 if may_delete else 3)
    assert ["Manage Messages" in text for text in night.direct("host")[told:]] == (
        [] if may_delete else [True] * 3
    )
    assert len(night.direct("Ada")) == 4 and "you claim 41" in night.direct("Ada")[1]


async def test_submissions_go_into_the_match_file(night):
    assert "then mention Cy and Di" in await night.start("# Ours\n" + UNSETTLED)
    (file := night.folder / "match.yaml").chmod(0o600)
    await night.start(None, "Ada", "Bo", "Cy", "Di")
    assert "-1, 0 or 1" in night.direct("Cy")[0]
    assert "-1, 0 or 1" in await night.play("Cy", "7")
    await night.play("Cy", "-1")
    await night.play("Cy", "1")
    assert "nothing to submit" in await night.play("Ada", "1")
    assert "without a submission from Di" in await night.order("Ada starts")
    await night.switch_off()
    await night.say("Di", "I submit 1")
    await night.switch_on()
    assert all(message.author.bot for message in night.channel.history() if not message.flags.ephemeral)
    assert "Everyone has submitted" in night.direct("host")[-1]
    await night.order("Ada starts")
    assert "Submissions are closed" in await night.play("Cy", "0")
    await night.say("Ada", "[-2, 1]")
    await night.say("Bo", "challenge")
    assert "The sum is **2**" in night.public()[-1]
    assert night.replayed()["winner"] == "Bo"
    assert file.read_text("utf-8").startswith("# Ours\n" + UNSETTLED)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert stat.S_IMODE((night.folder / ".roundsmith-bot").stat().st_mode) == 0o700


async def test_a_duellist_may_contribute(night):
    await night.start(UNSETTLED.replace("[Cy, Di]", "[Cy, ada]"), "Ada", "Bo", "Cy")
    await night.play("Ada", "1")
    await night.play("Cy", "0")
    await night.order("Bo starts")
    assert "number is **1**" in await night.play("Bo", f"[-1, 2] learn {night['Ada'].mention}")


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("match.json", '{"game": "boundaries", "contributors": 2, "values": [0, 1], "default": 1}'),
        ("match.toml", 'game = "boundaries"\r\ncontributors = 2\r\nvalues = [0, 1]\r\ndefault = 1\r\n'),
    ],
)
@pytest.mark.parametrize("submits", [True, False])
async def test_names_and_defaults_are_stored_in_any_format(night, file, text, submits):
    await night.start(text, "Ada", "Bo", "Cy", "Ada", file=file)
    if submits:
        await night.play("Ada", "0")
    assert "Nothing has come from 1" in await night.order("Ada starts")
    assert "The default stands in for 1" in await night.order("close submissions")
    await night.order("Ada starts", "award Bo")
    replayed = invoke("replay", str(night.folder / file), str(night.folder / "match.log"))
    assert f"The sum is **{2 - submits}**" in night.public()[-1]
    assert re.search(rf"The sum is \W*{2 - submits}", replayed.stdout)


async def test_submissions_that_the_file_cannot_hold_yet_go_to_the_host_at_a_stop(night):
    await night.start(UNSETTLED, "Ada", "Bo", "Cy", "Di")
    await night.play("Cy", "-1")
    await night.command("host", "match stop")
    assert "Cy: -1" in night.direct("host")[-1]
