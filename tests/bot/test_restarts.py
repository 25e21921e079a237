"""A kill at any point loses nothing and repeats nothing."""

import asyncio
import re
from itertools import count
from pathlib import Path

import pytest
from PIL import Image
from simcord.http import router

from roundsmith.bot import courier, sending
from roundsmith.referee.live.logbook import Logbook, LogInUse
from roundsmith.referee.live.match import LiveMatch
from tests.bot.night import BOUNDARIES, RIVER_DUEL, UNSETTLED, Night
from tests.referee.matches import examined


class Killed(BaseException):
    pass


class Fuse:
    """Lets so many writes and requests through. After that nothing gets out, as after a real kill."""

    def __init__(self, monkeypatch):
        self.left, self.is_blown, self._logs = None, False, []
        for owner, name in ((Path, "replace"), (Logbook, "append"), (router, "dispatch")):
            monkeypatch.setattr(owner, name, self._guarded(getattr(owner, name)))
        opening = Logbook.__init__

        def noted(log, *arguments):
            opening(log, *arguments)
            self._logs.append(log)

        monkeypatch.setattr(Logbook, "__init__", noted)

    def mend(self):
        for log in self._logs:
            log.close()
        self.left, self.is_blown, self._logs = None, False, []

    def _guarded(self, effect):
        def guarded(*arguments, **named):
            if self.left == 0:
                self.is_blown = True
                raise Killed
            self.left = self.left and self.left - 1
            return effect(*arguments, **named)

        return guarded


class RememberingWorkers:
    """Hundreds of restarts need not prove the same file again."""

    def __init__(self, workers):
        self._workers, self._results = workers, {}

    async def run(self, job):
        if (key := job.args[0].read_bytes()) not in self._results:
            self._results[key] = await self._workers.run(job)
        return self._results[key]


THREE = "game: divide-and-conquer\nplayers: [Ada, Bo, Cy]\ncontracts: []\ntokens: [1/4]\n"
# The steps with a "!" are cut short.
SCRIPTS = {
    "turns and secrets": (
        (UNSETTLED, "Ada", "Bo", "Cy", "Di"),
        "!Cy> 1|!Di: I submit 0|!host Ada starts|"
        "!Ada: chalenge|!Ada: [-1, 2] learn Cy|!Ada: [0, 2]|!Bo: challenge",
    ),
    "a time-out": ((RIVER_DUEL,), "host round 1|host Ada starts|!wait 60.77"),
    "threads": (
        (THREE, "Ada", "Bo", "Cy"),
        "host round 1|!Ada: claim 1 and query odd|Bo> claim 2|Cy> claim 4|!host round 2",
    ),
}


async def act(night, step):
    name, way, words = re.fullmatch(r"(\w+)([:>]?) (.*)", step).groups()
    if way:
        await (night.say(name, words) if way == ":" else night[name].send_dm(words))
    elif name == "wait":
        await night.wait(float(words))
    else:
        await night["host"].slash(night.channel, "host", words=words)


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_kill_before_each_write_and_request_of_each_step(night, monkeypatch, name):
    (start, script), fuse, workers = SCRIPTS[name], Fuse(monkeypatch), RememberingWorkers(night.workers)
    attach = sending.attachment
    for module in (courier, sending):
        monkeypatch.setattr(
            module, "attachment", lambda one: attach(one and (lambda: Image.new("RGB", (1, 1))))
        )

    async def played(allowed):
        (folder := night.folder / str(allowed)).mkdir()
        async with Night(folder, workers).opened() as one:
            await one.start(*start)
            kills = 0
            for marked in script.split("|"):
                step = marked.removeprefix("!")
                fuse.left = None if step == marked else allowed
                await act(one, step)
                if fuse.is_blown:
                    kills += 1
                    fuse.mend()
                    await one.switch_on()
                    assert all(isinstance(error, Killed) for error in one.env.errors)
                    # Discord keeps no command for a bot that is off, so its user gives it again.
                    order = step.replace("host ", "host: ")
                    if order != step and not ((folder / "match.log").exists() and order in one.moves()):
                        await act(one, step)
                fuse.left = None
            places = [
                one.channel,
                *one.channel.threads,
                *(one[name].user.dm_channel for name in ("Ada", "Bo", "Cy")),
            ]
            shown = [[re.sub("[0-9]{17,}", "id", text) for text in one.public(place)] for place in places]
            typed = [m.content for m in one.channel.history() if not m.author.bot]
            return kills, (one.log(), shown, typed, (folder / "match.yaml").read_text("utf-8"))

    _, undisturbed = asyncio.run(played(None))
    for allowed in count():
        kills, outcome = asyncio.run(played(allowed))
        assert outcome == undisturbed, allowed
        if not kills:
            break
    assert allowed > 8


async def test_a_post_that_arrives_though_its_request_fails_is_not_sent_again(night, monkeypatch):
    await night.start(BOUNDARIES)
    dispatch, failed = router.dispatch, []

    def lossy(backend, method, path, **more):
        result = dispatch(backend, method, path, **more)
        if method == "POST" and path.startswith("/channels") and len(failed) < 3:
            failed.append(path)
            raise ConnectionResetError
        return result

    await night.order("Ada starts")
    monkeypatch.setattr(router, "dispatch", lossy)
    await night.say("Ada", "[-1, 2] learn Cy")
    await night.wait(20)
    await night.say("Bo", "challenge")
    await night.wait(20)
    assert len(failed) == 3
    assert [
        sum(text in post for post in night.public()) for text in ("moves the window", "wins the match")
    ] == [1, 1]
    assert night.direct("Ada")[1:] == ["Cy's number is **1**."]
    assert night.log()[-1] == "[0:00:20] Bo: challenge"


def opened_elsewhere(night):
    found = examined(RIVER_DUEL)
    return LiveMatch(
        found.game.referee(found.match, found.findings), night.folder / "match.log", program="the studio"
    )


async def test_the_studio_takes_a_match_over_and_hands_it_back(night):
    await night.start(RIVER_DUEL)
    await night.order("round 1", "Ada starts")
    with pytest.raises(LogInUse, match="the bot"):
        opened_elsewhere(night)
    await night.wait(15)
    await night.command("host", "match stop")
    await night.say("Ada", "goat")
    studio = opened_elsewhere(night)
    studio.say("Ada", "goat")
    assert "being written by the studio" in await night.start(None)
    studio.close()
    await night.wait(500)
    await night.start(None)
    assert "it is Bo's turn" in night.public()[-1]
    assert not any("Took" in text for text in night.public())
    await night.wait(5)
    await night.say("Bo", "wolf")
    assert night.log()[2:] == ["[0:00:15] Ada: goat", "[0:00:20] Bo: wolf"]


async def test_chat_that_the_studio_has_logged_is_not_read_again(night):
    await night.start(RIVER_DUEL)
    await night.order("round 1", "Ada starts")
    await night.switch_off()
    studio = opened_elsewhere(night)
    for name in ("Ada", "Bo"):
        await night.say(name, "goat")
        studio.say(name, "goat")
    studio.close()
    await night.switch_on()
    assert len(night.log()) == 4
    assert "in another program" in night.public()[-1]


async def test_a_finished_match_makes_way_for_another_with_a_log_of_its_own(night):
    await night.start(BOUNDARIES)
    await night.order("Ada starts")
    await night.say("Ada", "challenge")
    assert "match.2.log" in await night.start(None)
    await night.order("Bo starts")
    assert (len(night.log()), night.moves("match.2.log")) == (2, ["host: Bo starts"])


async def test_a_file_that_is_changed_in_mid_match_is_proved_again(night):
    await night.start(RIVER_DUEL)
    await night.order("round 1", "Ada starts")
    (file := night.folder / "match.yaml").write_text(RIVER_DUEL.replace("boat: 1", "boat: one?"), "utf-8")
    await night.order("pause")
    assert "go on with the old one" in night.direct("host")[-1]
    await night.switch_on()
    await night.say("Ada", "wolf")
    assert "cannot go on" in await night.command("Ada", "match status")
    file.write_text(RIVER_DUEL.replace("Ada", "Adah").replace("nibbled", "munched"), "utf-8")
    await night.wait(30)
    assert "Adah" in night.public()[-1] and "munched" in night.public()[-1]
    assert night.replayed()["refused"] == []
