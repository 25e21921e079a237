"""Rounds for one player, and a game that the bot has never heard of."""

import json
import re

import pytest

from roundsmith.bot import practice
from roundsmith.referee.session import replay
from tests.bot.night import DUEL, PERFECT
from tests.cli.matches import RIVER, ROOT, invoke
from tests.games.fifth.sums.game import GAME as FIFTH
from tests.referee.matches import examined


async def begun(night, game, **options):
    assert "Your round is in" in await night.command(
        "Ada", "practice", game=game, difficulty="easy", **options
    )
    [file] = night.folder.glob(".roundsmith-bot/practice-*.yaml")
    [thread] = night.channel.threads
    assert night.posts(thread)[1].attachments
    return file, thread


async def test_a_grid_is_practised_alone(night):
    file, thread = await begun(night, "faulty-gps")
    [answer] = facts(file)["answers"]
    assert "has no match file" in await night.start(None, file=f".roundsmith-bot/{file.name}")
    assert "Only this match's host" in await night.command("Ada", "host", thread, words="end")
    await night.say("Ada", answer, thread)
    assert "is right" in night.public(thread)[-2] and night.posts(thread)[-1].attachments
    assert [path.name for path in file.parent.iterdir()] == [".gitignore"]
    assert night.public() == night.direct("Ada") == []


async def test_a_river_is_practised_alone_and_survives_a_restart(night):
    file, thread = await begun(night, "crossy-river")
    await night.switch_on()
    await night.say("Ada", " and ".join(facts(file)["solution"][0]), thread)
    assert "Next turn: Ada" in night.public(thread)[-1]
    await night.wait(200)
    assert "so the round is lost" in night.public(thread)[-2]
    assert not any("DMO" in text for text in night.public(thread))


@pytest.mark.parametrize(("guess", "winner"), [(PERFECT, "Ada"), ("guess wolf", None)])
def test_a_guess_ends_a_river_that_is_practised_alone(guess, winner):
    found = examined(RIVER)
    referee = found.game.solo_referee(found.match, found.findings, "Ada")
    played = replay(referee, f"host: round 1\nhost: Ada starts\nAda: wolf\nAda: buzz\nAda: {guess}").report()
    assert (played["refused"], played["state"]["over"], played["winner"]) == ([], True, winner)


async def test_the_computer_takes_its_turns_through_a_restart_and_wins_a_river(night, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda bound: 1)
    _, thread = await begun(night, "crossy-river", against="computer")
    for turn in range(60):
        if turn == 3:
            await night.switch_on()
        await night.say("Ada", "undo" if turn % 2 else "nothing", thread)
        if "end of this practice" in night.public(thread)[-1]:
            break
        assert "Computer" in night.public(thread)[-1] and "Next turn: Ada" in night.public(thread)[-1]
    posts = night.public(thread)
    assert any("The guess is perfect, so **Computer** wins round 1." in text for text in posts)
    assert not any("Your guess" in text for text in posts)
    assert night.direct("Ada") == []


async def test_a_game_with_no_computer_player_says_so(night):
    assert "no computer player" in await night.command(
        "Ada", "practice", game="faulty-gps", against="computer"
    )


async def test_only_so_many_practise_at_once_and_not_for_ever(night, monkeypatch):
    monkeypatch.setattr(practice, "MOST_AT_ONCE", 1)
    monkeypatch.setattr(practice, "LONGEST", 100)
    _, thread = await begun(night, "faulty-gps")
    assert "You have a practice round open" in await night.command("Ada", "practice", game="faulty-gps")
    assert "practising already" in await night.command("Bo", "practice", game="faulty-gps")
    await night.wait(101)
    assert "run out of time" in night.public(thread)[-1]
    assert "Your round is in" in await night.command("Bo", "practice", game="faulty-gps")


class InThisProcess:
    """A worker would not know the fifth game."""

    async def run(self, job):
        return job()


async def test_a_fifth_game_needs_nothing_of_the_bot(night, monkeypatch):
    monkeypatch.setattr("roundsmith.games.find_game", lambda name: FIFTH)
    night.workers = InThisProcess()
    await night.switch_on()
    await night.start(f"game: quick-sums\n{DUEL}rounds: [{{part: 1, total: 4}}]\n")
    await night.press("host", "Round 1")
    for name, text in (("Bo", "hello"), ("Bo", "4"), ("Ada", "3")):
        await night.say(name, text)
    assert night.public()[2:] == [
        "1 and what make 4?",
        "No.",
        "Yes.\nScore: Ada 1, Bo 0.",
        "🏆 **Ada** wins the match, 1–0.",
    ]


def test_the_bot_names_no_game():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "src/roundsmith/bot").glob("*.py"))
    assert re.findall(r"(?i)\b(?:river|gps|boundaries|divide)\b", source) == []


def facts(file):
    return json.loads(invoke("check", str(file), "--format", "json", "--spoilers").stdout)["files"][0][
        "rounds"
    ][0]
