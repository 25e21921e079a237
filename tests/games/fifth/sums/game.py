"""The least that a game needs: no `studio/` folder, and so no script."""

from functools import partial
from typing import ClassVar

from pydantic import Field

from roundsmith.drawing.blocks import paragraph
from roundsmith.drawing.card import Header, draw_card
from roundsmith.files.models import Count, Settings
from roundsmith.games.kit.records import Post
from roundsmith.games.kit.rounds import RoundsFile, RoundsGame, proved_rounds
from roundsmith.problems import Problem
from roundsmith.proof.solver import solver
from roundsmith.referee.messages import EVERYONE, Message, RefusedWords
from roundsmith.referee.series import SeriesReferee, SeriesState


class Sum(Settings):
    part: Count = Field(description="The number that the players are given.")
    total: Count = Field(description="What it must be brought up to.")

    @property
    def question(self):
        return f"{self.part} and what make {self.total}?"


class SumsFile(RoundsFile):
    rounds: list[Sum] = Field(min_length=1, description="The sums.")


def card(title, text):
    return draw_card(Header("QUICK SUMS", title), [paragraph(text)])


class SumsReferee(SeriesReferee):
    dmo_wins_ties = True

    def __init__(self, match, answers):
        super().__init__(match.duel.duellists, match.duel.dmo, len(match.rounds), match.first_to)
        self.sums, self.answers = match.rounds, answers

    def start(self):
        return SeriesState()

    def begin_round(self, state):
        question = self.sums[state.round - 1].question
        return state, [Message(EVERYONE, question, partial(card, f"Round {state.round}", question))]

    def play(self, state, player, words):
        if not words.isdecimal():
            raise RefusedWords("Type a number.")
        if int(words) != self.answers[self.live_round(state)]:
            return state, [Message(EVERYONE, "No.")]
        return self.close_round(state, player, "Yes.")

    def is_secret(self, words):
        return False

    def awaited(self, state):
        return "a number."


class QuickSums(RoundsGame):
    name = "quick-sums"
    title = "Quick Sums"
    secret_keys = ()
    stand_ins: ClassVar = {"part": "1", "total": "2"}

    def model(self):
        return SumsFile

    def round_model(self):
        return Sum

    def read_round(self, draft, file, document, problems):
        return draft

    def prove_round(self, round_, deadline):
        with solver(deadline) as z3:
            z3.tell("(declare-const rest Int)")
            return z3.example(f"(= (+ {round_.part} rest) {round_.total})", ["rest"])["rest"]

    def verdicts(self, round_, found):
        return [Problem("no-answer", "The total is below its part.", "Raise it.")] if found < 0 else []

    def round_facts(self, found, spoilers):
        return {"answer": found} if spoilers else {}

    def round_key(self, round_, found):
        return [f"Answer: {found}"], {}

    def posts(self, match, findings):
        yield Post("public", "announcement", partial(card, match.title, "Be quick."), "Be quick.")
        for number, sum_, answer in proved_rounds(match, findings):
            name = f"round-{number:02}"
            yield Post("public", name, partial(card, f"Round {number}", sum_.question), sum_.question)
            yield Post("host", name, None, str(answer))

    def referee(self, match, findings):
        return SumsReferee(match, findings)

    def generate(self, order):
        part = int(order.options.get("first-part", 1))
        rounds = [{"part": part, "total": part + order.seed + more} for more in range(order.rounds or 2)]
        return {"game": self.name, "rounds": rounds}


GAME = QuickSums()
