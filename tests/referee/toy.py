"""A tiny game for trying the shared referee: players take turns to add to a total, and may whisper."""

from dataclasses import dataclass, replace

from roundsmith.referee.clocks import Clocks
from roundsmith.referee.duel import DuelReferee, DuelState
from roundsmith.referee.messages import EVERYONE, Message, RefusedWords
from roundsmith.referee.session import replay


@dataclass(frozen=True, kw_only=True)
class Tally(DuelState):
    total: int = 0


class Toy(DuelReferee):
    def __init__(self, players=("Ada", "Bo"), turn=60, bank=None, total=None):
        super().__init__(players, players[1])
        self.turn, self.bank, self.total = turn, bank, total
        self.rulings = 0

    def start(self):
        return Tally(clocks=Clocks().with_reserves(self.players, self.bank, self.total))

    def choose_starter(self, state, player):
        return replace(state, turn=player, clocks=state.clocks.begin_turn(player, self.turn)), []

    def play(self, state, player, words):
        self.rulings += 1
        if self.is_secret(words):
            return state, [Message(player, "Heard.")]
        if player != state.turn:
            raise RefusedWords("Not your turn.")
        if not words.isdecimal():
            raise RefusedWords("Not a number.")
        state, _ = self.choose_starter(replace(state, total=state.total + int(words)), self.opponent(player))
        return state, [Message(EVERYONE, f"The total is {state.total}.")]

    def is_secret(self, words):
        return words.startswith("whisper")

    def time_out(self, state, clock):
        return self.finished(state, self.opponent(clock.player)), [Message(EVERYONE, f"{clock.label} is out")]

    def end(self, state):
        return self.finished(state, None), []

    def standing(self, state):
        return f"Total {state.total}."

    def details(self, state):
        return {"total": state.total}


def played(*lines, **settings):
    return replay(Toy(**settings), "\n".join(lines)).report()


def refused_lines(report):
    return [refusal["line"] for refusal in report["refused"]]


def heard_by(report, reader):
    return [message["text"] for message in report["messages"] if message["to"] in (reader, EVERYONE)]


def clocks_of(state):
    return {(clock["player"], clock["label"]): clock["seconds"] for clock in state["clocks"]}
