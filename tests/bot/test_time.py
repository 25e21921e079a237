"""Discord's timestamps decide, and nobody pays for the bot's delays."""

import random
from datetime import timedelta
from itertools import pairwise

import discord
import pytest

from roundsmith.bot import desk, inbox
from tests.bot.night import BOUNDARIES, DUEL, GPS_DUEL, RIVER_DUEL
from tests.referee.matches import session


def unannounced(night, name, text):
    """A message that Discord has, and that its gateway has not brought yet."""
    backend = night.env.backend
    listeners, backend.subscribers = backend.subscribers, []
    backend.create_message(night.channel.id, night[name].id, text)
    backend.subscribers = listeners
    _, event, payload = backend.transcript[-1]
    return lambda: backend.emit(event, payload)


async def test_of_two_answers_a_millisecond_apart_the_first_wins_though_it_arrives_last(night):
    await night.start(GPS_DUEL)
    await night.order("round 1")
    await night.wait(10)
    arrive = unannounced(night, "Ada", "C2 north")
    await night.wait(0.001)
    await night.say("Bo", "C2 north")
    arrive()
    await night.env.settle()
    assert night.log()[1] == "[0:00:10] Ada: C2 north"
    assert night.replayed()["winner"] == "Ada"
    assert sum("Ada" in line for line in night.log()) == 1


@pytest.mark.parametrize("is_off", [False, True])
async def test_a_lockout_ends_to_the_millisecond(night, is_off):
    await night.start(GPS_DUEL)
    await night.order("round 1")
    if is_off:
        await night.switch_off()
    for wait, answer in ((5, "A1 north"), (29.999, "C2 north"), (0.001, "C2 north")):
        await night.wait(wait)
        await night.say("Ada", answer)
    await night.wait(1000)
    await night.switch_on()
    assert [line.split()[0] for line in night.log()] == [
        "[0:00:00]",
        "[0:00:05]",
        "[0:00:34.999]",
        "[0:00:35]",
    ]
    replayed = night.replayed()
    assert (replayed["winner"], [refusal["line"] for refusal in replayed["refused"]]) == ("Ada", [3])


@pytest.mark.parametrize(
    ("seconds", "moves"), [(60, ["Ada: goat"]), (60.001, ["host: time up", "Ada: goat"])]
)
async def test_a_move_that_the_gateway_lost_counts_if_it_was_in_time(night, seconds, moves):
    await night.start(RIVER_DUEL)
    await night.order("round 1", "Ada starts")
    await night.wait(seconds)
    unannounced(night, "Ada", "goat")
    await night.wait(2)
    assert night.moves()[2:] == moves
    assert len(night.replayed()["refused"]) == len(moves) - 1


async def test_a_turn_runs_out_by_itself_and_the_next_is_whole(night):
    await night.start(RIVER_DUEL)
    await night.order("round 1", "Ada starts")
    await night.wait(61)
    assert "out of time" in night.public()[-1]
    assert "Bo's turn: 1 minute left" in await night.command("Cy", "match status")


async def test_a_clock_starts_when_its_ruling_is_posted(night):
    await night.start(BOUNDARIES)
    await night.order("Ada starts")
    await night.wait(10)
    night.fail_posts()
    await night.say("Ada", "[-1, 2]")
    await night.wait(1000)
    assert any("error 500" in text for text in night.direct("host"))
    night.env.backend.faults.clear()
    await night.wait(30)
    [ruling] = [message for message in night.posts() if "moves the window" in message.content]
    await night.wait(45 - (night.env.now() - ruling.created_at).total_seconds())
    await night.say("Bo", "challenge")
    assert night.log()[1:] == ["[0:00:10] Ada: [-1, 2]", "[0:00:55] Bo: challenge"]


@pytest.mark.parametrize("unanswered", ["[-1, 2]", "[-9, 9]", "chalenge"])
async def test_an_outage_is_free_for_whoever_waits_for_an_answer(night, unanswered):
    await night.start(BOUNDARIES)
    await night.order("Ada starts")
    await night.switch_off()
    await night.wait(20)
    await night.say("Ada", unanswered)
    await night.wait(5000)
    await night.switch_on()
    await night.wait(7)
    await night.say("Bo" if unanswered == "[-1, 2]" else "Ada", "challenge")
    assert night.log()[-1].startswith("[0:00:27]")
    assert "host: time up" not in night.moves()


async def test_an_outage_costs_one_turn_at_most_and_only_to_one_who_had_it(night):
    await night.start(RIVER_DUEL)
    await night.order("round 1", "Ada starts")
    await night.switch_off()
    await night.wait(5000)
    await night.switch_on()
    assert night.log()[2:] == ["[0:01:00] host: time up"]
    assert "Bo's turn: 1 minute left" in await night.command("Cy", "match status")


async def test_a_new_session_reads_more_than_a_page_of_what_it_missed(night):
    await night.start(RIVER_DUEL)
    await night.order("round 1", "Ada starts")
    for name, text in [("Ada", "goat"), *[("Cy", "wow")] * 120, ("Bo", "wolf")]:
        unannounced(night, name, text)
    night.env.backend.subscribers[0]("RESUMED", {})
    await night.env.settle()
    assert night.moves()[2:] == ["Ada: goat", "Bo: wolf"]


async def test_no_clock_runs_out_while_the_chat_cannot_be_read(night):
    await night.start(RIVER_DUEL)
    await night.order("round 1", "Ada starts")
    await night.wait(30)
    night.env.inject_error("GET", "/channels/*/messages", times=None)
    unannounced(night, "Ada", "goat")
    await night.wait(200)
    assert "kept, with their time" in await night.order("pause")
    await night.switch_off()
    night.env.backend.faults.clear()
    await night.switch_on()
    assert night.log()[2:] == ["[0:00:30] Ada: goat", "[0:00:30] host: pause"]


async def test_a_computer_whose_clock_is_fast_cuts_no_turn_short(night, monkeypatch):
    for module in (desk, inbox):
        monkeypatch.setattr(module, "utcnow", lambda: discord.utils.utcnow() + timedelta(seconds=45))
    await night.start(RIVER_DUEL)
    await night.order("round 1", "Ada starts")
    await night.switch_on()
    await night.wait(59)
    await night.say("Ada", "goat")
    assert night.log()[2:] == ["[0:00:59] Ada: goat"]


LONG = f"""\
game: boundaries
{DUEL}contributors: [Cy]
values: [-50, 50]
clock: {{total: 24h}}
submissions: {{Cy: 50}}
"""


@pytest.mark.parametrize("seed", range(3))
async def test_through_any_mishaps_a_turn_costs_the_time_from_its_ruling_to_its_move(night, seed):
    chance, backend, is_off = random.Random(seed), night.env.backend, False
    await night.start(LONG)
    await night.order("Ada starts")
    moves = []
    for turn in range(8):
        for mishap in chance.choices(["switch", "errors", "talk", "wait", "wait"], k=3):
            if mishap == "switch":
                is_off = chance.random() < 0.5
                await (night.switch_off() if is_off else night.switch_on())
            elif mishap == "errors":
                night.env.inject_error(
                    chance.choice(["POST", "GET"]), "/channels/*", times=chance.randint(1, 6)
                )
            elif mishap == "talk":
                await night.say(chance.choice(["Ada", "Bo"]), "hmm")
            await night.wait(chance.randint(1, 40_000) / 1000)
        player, words = night[("Ada", "Bo")[turn % 2]], f"[{turn - 49}, 50] learn Cy"
        moves.append(
            await (player.send_dm(words) if chance.random() < 0.3 else player.send(night.channel, words))
        )
    backend.faults.clear()
    await night.switch_on()
    rulings = [post for post in night.posts() if not post.content.startswith("Rules, page")][2:]
    assert len(rulings) == 9
    assert [len(night.direct(name)) for name in ("Ada", "Bo")] == [5, 5]
    taken = [
        max(timedelta(), move.created_at - ruling.created_at)
        for ruling, move in zip(rulings, moves, strict=False)
    ]
    played = session(LONG, *night.log())
    times = [played.event(line).seconds for line in range(1, 10)]
    assert [(later - earlier) * 1000 for earlier, later in pairwise(times)] == [
        t // timedelta(milliseconds=1) for t in taken
    ]


async def test_a_slow_proof_is_acknowledged_first_and_holds_up_no_other_match(night, monkeypatch):
    await night.start(RIVER_DUEL)
    await night.order("round 1", "Ada starts")
    prove, backend, meanwhile = night.workers.run, night.env.backend, []

    async def slow(job):
        backend.create_message(night.channel.id, night["Ada"].id, "goat")
        await night.env.bot.wait_for("message", check=lambda message: bool(message.attachments))
        meanwhile.append(backend.interactions[max(backend.interactions)].responded)
        return await prove(job)

    monkeypatch.setattr(night.workers, "run", slow)
    await night.start(GPS_DUEL, file="gps.yaml", channel=night.guild.create_text_channel("other"))
    assert (meanwhile, night.moves()[-1]) == ([True], "Ada: goat")
