"""What players type, and who may do what."""

import discord

from tests.bot.night import BOUNDARIES, DIVIDE, DUEL, GPS_DUEL, PERFECT, RIVER_DUEL, SEVEN
from tests.cli.matches import GPS, RIVER, UNSOLVABLE

NINE = f"""\
game: crossy-river
{DUEL}rounds:
  - boat: 3
    objects: [goat, wolf, hen, fox, cat, dog, corn, bean, frog]
    interactions: [{{when: the wolf and the goat are alone together, say: Gobbled.}}]
"""


async def test_table_talk_gets_nothing_and_a_near_miss_one_hint(night):
    await night.start(NINE)
    await night.order("round 1", "Ada starts")
    before = len(night.posts())
    for text in ("hi", "eh", "I'm back", "good luck!"):
        await night.say("Ada", text)
    await night.say("Cy", "goat")
    await night.say("host", "pause")
    assert len(night.posts()) == before
    await night.say("Ada", "gaot")
    [hint] = night.public()[before:]
    assert "goat" in hint and len(hint) < 200
    await night.say("Ada", "goat")
    assert night.moves()[2:] == ["Ada: goat"]


async def test_an_edit_or_a_deletion_changes_nothing_and_the_host_is_told(night):
    await night.start(RIVER_DUEL)
    await night.order("round 1", "Ada starts")
    move, talk = await night.say("Ada", "wolf"), await night.say("Bo", "hmm")
    public, told = night.public(), len(night.direct("host"))
    await night["Ada"].edit(move, "goat")
    await night["Bo"].edit(talk, "cabbage")
    await night["Ada"].delete(move)
    await night["Bo"].delete(talk)
    edited, made_a_move, deleted = night.direct("host")[told:]
    assert "line 3" in edited and '"goat"' in edited and '"wolf"' in edited
    assert "An edit is no move" in made_a_move and "deleted" in deleted
    assert (night.public(), night.moves()[2:]) == (public, ["Ada: wolf"])


async def test_a_move_edited_while_the_bot_was_off_does_not_keep_its_early_time(night):
    await night.start(GPS_DUEL)
    await night.order("round 1")
    await night.switch_off()
    early = await night.say("Ada", "thinking")
    await night.wait(20)
    await night.say("Bo", "C2 north")
    await night["Ada"].edit(early, "C2 north")
    await night.switch_on()
    assert night.replayed()["winner"] == "Bo"
    assert any("edited a move" in text for text in night.direct("host"))


async def test_only_the_right_people_give_commands(night):
    (night.folder / "match.yaml").write_text(RIVER_DUEL, "utf-8")
    both = f"{night['Ada'].mention} {night['Bo'].mention}"
    assert "may not start" in await night.command("Ada", "match start", file="match.yaml", players=both)
    assert await night["Ada"].autocomplete(night.channel, "match start", "file", "") == []
    [choice] = await night["host"].autocomplete(night.channel, "match start", "file", "MAT")
    night.join(
        "owner", roles=[night.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))]
    )
    assert "is proved" in await night.command("owner", "match start", file=choice["value"], players=both)
    for name in ("Ada", "host"):
        assert "Only this match's host" in await night.command(name, "host", words="round 1")
        assert "Only this match's host" in await night.command(name, "match stop")
    assert "not a player" in await night.play("Cy", "goat")
    assert "not one of the host's orders" in await night.command("owner", "host", words="rnd")
    assert "No round has been opened" in await night.command("Cy", "match status")
    assert await night.command("owner", "match stop") == "Stopped."
    assert "no match here" in await night.command("Cy", "match status")


async def test_what_cannot_be_started_is_explained_without_a_secret(night, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside") / "other.yaml"
    outside.write_text(RIVER_DUEL, "utf-8")
    (night.folder / "link.yaml").symlink_to(outside)
    for file in (str(outside), f"../{outside.parent.name}/other.yaml", "link.yaml", "nothing"):
        assert "has no match file" in await night.start(None, file=file)
    refused = await night.start(UNSOLVABLE)
    assert "Line " in refused and "alone together" not in refused
    assert "Mention Ada and Bo" in await night.start(RIVER_DUEL, "Ada")
    assert "both Ada and Bo" in await night.start(RIVER_DUEL, "Cy", "Cy")
    assert "not a mention" in await night.command("host", "match start", file="match", players="Ada Bo")
    assert night.public() == []
    assert "out of order" in await night.start(RIVER_DUEL, "Bo", "Ada")
    assert "being played here" in await night.start(GPS_DUEL, file="gps.yaml")
    assert "another channel" in await night.start(None, channel=night.guild.create_text_channel("other"))


async def test_players_are_known_by_id_whatever_they_are_called(night):
    await night.start(BOUNDARIES, "Ed", "Flo", "Cy", "Di")
    await night.order(f"{night['Ed'].mention} starts")
    night.env.backend.edit_member(night.guild.id, night["Ed"].id, {"nick": "Bo"})
    await night.say("Ada", "[-1, 2]")
    await night.say("Ed", f"[-2, 1] learn {night['Cy'].mention}")
    assert night.replayed()["state"]["window"] == [-2, 1]
    assert night.direct("Ed")[-1] == "Cy's number is **1**."


async def test_a_player_called_everyone_pings_nobody(night):
    night.join("loud", nick="@everyone")
    night.join("sly", nick="host")
    assert "as its duellists" in await night.start(RIVER, "loud", "sly")
    await night.press("host", "Round 1")
    await night.press("host", "@everyone starts")
    await night.say("loud", "goat")
    await night.say("sly", f"take the @everyone {night.role.mention} across")
    assert night.replayed()["score"] == {"@everyone": 0, "sly": 0}
    assert night.moves()[2] == "@everyone: goat"
    assert not any("@everyone" in text for text in night.public())
    sent = [r.json for r in night.env.http_requests if r.method == "POST" and r.json and "content" in r.json]
    assert all(message["allowed_mentions"]["parse"] == [] for message in sent)
    pinged = [int(user) for message in sent for user in message["allowed_mentions"].get("users", ())]
    assert pinged == [night["loud"].id, night["sly"].id]


async def test_two_matches_in_two_channels_and_a_player_in_both(night):
    other = night.guild.create_text_channel("other")
    await night.start(RIVER_DUEL)
    await night.start(RIVER_DUEL, "Ada", "Cy", file="second.yaml", channel=other)
    for channel in (night.channel, other):
        await night.order("round 1", "Ada starts", channel=channel)
    await night.say("Ada", "wolf", other)
    await night.say("Bo", "goat", other)
    await night.say("Ada", "buzz", other)
    await night["Ada"].send_dm(PERFECT)
    assert sum("more than one match" in text for text in night.direct("Ada")) == 1
    greeting = next(m for m in night.posts(night["Ada"].user.dm_channel) if other.mention in m.content)
    reference = {"channel_id": str(greeting.channel.id), "message_id": str(greeting.id)}
    await night["Ada"].send_dm(
        PERFECT, reference=night.env.backend.normalize_message_reference(greeting.channel.id, reference)
    )
    await night.switch_on()
    assert night.replayed("second")["winner"] == "Ada"
    assert night.moves() == ["host: round 1", "host: Ada starts"]
    await night.wait(1)
    await night["Ada"].send_dm("goat")
    assert night.moves()[-1] == "Ada: goat"


async def test_long_text_is_split(night):
    statements = "".join(
        f"      - {{text: {'Far and wide. ' * 30}, means: I am facing north.}}\n" for _ in range(6)
    )
    await night.start(GPS + statements + DUEL)
    before = len(night.posts())
    await night.order("round 1")
    parts = night.posts()[before:]
    assert len(parts) > 1 and all(len(part.content) <= 2000 for part in parts)
    assert [bool(part.attachments) for part in parts] == [False] * (len(parts) - 1) + [True]


async def test_the_host_alone_sees_line_numbers_and_can_strike_one(night):
    await night.start(DIVIDE, *SEVEN)
    await night.order("round 1")
    assert "No match is waiting" not in await night.play("Ada", "hello")
    await night.play("Ada", "claim 41")
    assert "41" not in await night.command("Bo", "match status")
    assert 'Line 2, Ada: "claim 41"' in await night.command("host", "match status")
    assert "claim 41" in await night.order("strike 2")
    assert "claim 41" in night.direct("Ada")[-1]
    assert not any("41" in text for text in night.public()[2:])
