"""Moves, refusals, pauses, corrections and kills at random, against a naive clock."""

import os
import random
from copy import deepcopy
from itertools import count

import pytest

from roundsmith.referee.session import replay
from tests.referee.naive_clock import Race, Turns
from tests.referee.night import Night
from tests.referee.toy import clocks_of
from tests.studio.samples import BOUNDARIES, GPS, RIVER

START, WIDE = "host: Ada starts", BOUNDARIES + "window: [-999, 154]\n"
KINDS = {
    "turn": (WIDE, START, Turns(60)),
    "bank": (WIDE.replace("1m", "20s, bank: 2m"), START, Turns(20, bank=120)),
    "total": (WIDE.replace("1m", "1m, total: 4m"), START, Turns(60, total=240)),
    "river": (RIVER + "skips: 99\n", START, Turns(60, skips=True)),
    "gps": (GPS.replace("1m", "5m"), "host: round 1", Race(300, 10)),
}


class Both:
    """Does each thing to a live match and to the naive clock."""

    def __init__(self, root, kind, seed):
        match, opening, naive = KINDS[kind]
        self.night, self.naive = Night(root, match, exact=seed % 2 == 1), deepcopy(naive)
        self.kind, self.chance, self.numbers = kind, random.Random(seed), count(-990, 2)
        self.held, self.past = True, []  # each move and time-out that stands, with the clocks just before it
        self.night.say(opening)

    def say(self, line):
        hold = self.chance.random() < 0.5
        self.held |= hold
        return self.night.say(line, hold)

    def wait(self):
        seconds, hold = self.chance.choice([1, 7, 19, 33, 60, 61, 100]), self.chance.random() < 0.5
        if started := self.chance.random() < 0.7:
            self.held = False
        line = len(self.night.live.session.outcomes)
        self.night.wait(seconds, started, hold)
        for _ in range(seconds):
            if not self.held and not self.naive.tick():
                self.past.append((line := line + 1, None, deepcopy(self.naive)))
                self.naive.time_up()
                self.held = hold
                if not hold:
                    self.naive.tick()

    def move(self):
        player, number = self.chance.choice(["Ada", "Bo"]), next(self.numbers)
        words, instead = {"river": ("wolf", "cabbage"), "gps": ("A1 east", "A1 west")}.get(
            self.kind, (f"[{number}, 154]", f"[{number + 1}, 154]")
        )
        if not self.naive.may_move(player):
            # A line out of turn could count after a strike, which the naive clock would not follow.
            assert self.say(f"{player}: oops").refusal
            return
        outcome = self.say(f"{player}: {words}")
        assert outcome.refusal == ""
        self.past.append((outcome.line, instead, deepcopy(self.naive)))
        self.naive.move(player)

    def pause(self):
        self.say("host: resume" if self.naive.paused else "host: pause")
        self.naive.paused = not self.naive.paused

    def correct(self):
        if moves := [(line, instead) for line, instead, _ in self.past if instead]:
            self.say("host: correct {} {}".format(*self.chance.choice(moves)))

    def strike(self):
        if self.past and self.kind != "gps":
            line, instead, before = self.past.pop()
            assert self.say(f"host: strike {line}").refusal == ""
            self.naive = self.naive.struck(before)
            self.naive.waits |= instead is None

    def rewind(self):
        if self.past:
            line, instead, self.naive = self.past[index := self.chance.randrange(len(self.past))]
            self.past[index:] = []
            assert self.say(f"host: rewind {line}").refusal == ""
            self.naive.waits |= instead is None

    def add_and_strike(self):
        if isinstance(self.naive, Turns) and not (self.naive.over or self.naive.waits):
            waiting = "Bo" if self.naive.turn == "Ada" else "Ada"
            added, turns = self.say(f"host: add 2m {waiting}"), len(self.past)
            if not self.held and not self.naive.paused and self.naive.left > 1 and not self.naive.total:
                self.night.wait(1, started=False)
                self.naive.tick()
            assert (self.say(f"host: strike {added.line}").refusal, len(self.past)) == ("", turns)

    def kill(self):
        self.night.now += self.chance.choice([0, 5, 90_000])
        self.night.restart()
        self.held = True


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(int(os.environ.get("NIGHTS", 8))))
def test_nobody_is_charged_for_time_that_was_not_theirs_or_given_any_back(tmp_path, monkeypatch, kind, seed):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    both = Both(tmp_path, kind, seed)
    deeds = [both.wait] * 7 + [both.move] * 7 + [both.strike] * 2
    deeds += [both.pause, both.correct, both.rewind, both.add_and_strike, both.kill]
    for _ in range(60):
        both.chance.choice(deeds)()
        state, log = both.night.live.state(), both.night.log.read_text()
        shown = clocks_of(state) | {(name, "lockout"): left for name, left in state["lockouts"].items()}
        assert state["over"] == both.naive.over, log
        assert state["over"] or {key: left for key, left in shown.items() if left} == both.naive.shown(), log
    stamps = [line.split()[0] for line in log.splitlines()]
    assert stamps == sorted(stamps)
    assert replay(both.night.referee, log).report() == both.night.live.session.report()
