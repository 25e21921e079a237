"""A first start. Signing in is always mocked, so nothing here can reach Discord."""

import os
from types import SimpleNamespace
from unittest.mock import AsyncMock
from urllib.parse import parse_qs, urlparse

import discord
import pytest
from filelock import FileLock

from roundsmith.bot.binding import home_in
from roundsmith.bot.client import RefereeBot
from tests.bot.night import DIVIDE, RIVER_DUEL, SEVEN
from tests.cli.matches import invoke

TOKEN = "made.up.token"


@pytest.fixture(autouse=True)
def discord_itself(request, monkeypatch):
    if "night" in request.fixturenames:
        return None
    mocks = SimpleNamespace(
        login=AsyncMock(), connect=AsyncMock(), application=SimpleNamespace(id=7, bot_public=False)
    )
    for name, mock in vars(mocks).items():
        monkeypatch.setattr(RefereeBot, name, mock)
    monkeypatch.setattr("roundsmith.batch.worker_pool.WorkerPool.hire", lambda pool: None)
    monkeypatch.setenv("DISCORD_TOKEN", f' "{TOKEN}"\n')
    return mocks


def started(folder):
    result = invoke("bot", str(folder))
    assert TOKEN not in result.output
    assert not any(TOKEN.encode() in path.read_bytes() for path in folder.rglob("*") if path.is_file())
    return result


def test_the_invite_link_asks_only_for_what_is_used(tmp_path, discord_itself):
    result = started(tmp_path)
    discord_itself.login.assert_awaited_once_with(TOKEN)
    assert "DISCORD_TOKEN" not in os.environ and "Warning" not in result.output
    asked = parse_qs(urlparse(result.output.split()[-1]).query)
    # The bits of Discord's own table of permissions.
    bits = sum(1 << bit for bit in (10, 11, 13, 15, 16, 34, 36, 38))
    assert asked == {"client_id": ["7"], "scope": ["bot applications.commands"], "permissions": [str(bits)]}


def test_a_public_bot_is_warned_of(tmp_path, discord_itself):
    discord_itself.application.bot_public = True
    assert 'turn off "Public Bot"' in started(tmp_path).output


@pytest.mark.parametrize(("token", "told"), [("", "has no token"), ("two words", "does not accept")])
def test_no_token_or_none_that_could_be_one(tmp_path, discord_itself, monkeypatch, token, told):
    monkeypatch.setenv("DISCORD_TOKEN", token)
    result = started(tmp_path)
    assert (result.exit_code, told in result.stderr, "Reset Token" in result.stderr) == (1, True, True)
    discord_itself.login.assert_not_called()


@pytest.mark.parametrize(
    ("step", "error", "told"),
    [
        ("login", discord.LoginFailure(TOKEN), "Reset Token"),
        ("login", ConnectionRefusedError(TOKEN), "internet connection"),
        ("connect", discord.PrivilegedIntentsRequired(None), 'Turn on "Message Content Intent"'),
        ("connect", discord.ConnectionClosed(None, shard_id=None, code=4004), "Reset Token"),
    ],
)
def test_each_failure_has_its_steps(tmp_path, discord_itself, step, error, told):
    getattr(discord_itself, step).side_effect = error
    result = started(tmp_path)
    assert (result.exit_code, told in result.stderr) == (1, True)


def test_a_folder_has_one_bot(tmp_path):
    with FileLock(home_in(tmp_path) / "lock"):
        assert "running for this folder already" in started(tmp_path).stderr


@pytest.mark.parametrize("label", ["View Channel", "Send Messages", "Attach Files", "Read Message History"])
async def test_a_match_does_not_start_without_a_permission_that_it_needs(night, label):
    night.deny(label.lower().replace(" ", "_"))
    [told] = (await night.start(RIVER_DUEL)).splitlines()
    assert f'allow "{label}"' in told
    assert not list(night.folder.glob("*.log"))


@pytest.mark.parametrize("label", ["Create Private Threads", "Send Messages in Threads", "Manage Threads"])
async def test_a_match_goes_on_without_a_permission_for_threads(night, label):
    night.deny(label.lower().replace(" ", "_"))
    assert f'allow "{label}"' in await night.start(DIVIDE, *SEVEN)
    await night.order("round 1")
    for number, name in enumerate(SEVEN):
        await night.play(name, f"claim {number}")
    await night.order("round 2")
    assert sum(f'allow "{label}"' in text for text in night.direct("host")) == 1
    night.deny()
    await night.env.settle()
    assert {"Round 2, the even line", "Round 2, the odd line"} <= {one.name for one in night.channel.threads}


async def test_a_permission_that_is_taken_away_holds_the_match_until_it_is_back(night):
    await night.start(RIVER_DUEL)
    await night.order("round 1", "Ada starts")
    night.deny("send_messages")
    await night.say("Ada", "goat")
    await night.wait(300)
    assert sum('allow "Send Messages"' in text for text in night.direct("host")) == 1
    night.deny()
    await night.env.settle()
    assert "Took" in night.public()[-1]
    assert "Bo's turn: 1 minute left" in await night.command("Cy", "match status")
