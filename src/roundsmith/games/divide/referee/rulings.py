"""The rules of play. A refusal depends only on what the player who spoke already knows."""

from dataclasses import replace
from typing import Any

from roundsmith.chat.escaping import inert
from roundsmith.chat.heard import Heard
from roundsmith.chat.unwrapping import STRUCK_OUT, is_struck_out, part_of, unwrapped
from roundsmith.games.divide.puzzle import DivideMatch
from roundsmith.games.divide.referee import reports
from roundsmith.games.divide.referee.chat import hear_moves
from roundsmith.games.divide.referee.claims import claim_fault
from roundsmith.games.divide.referee.scoring import ranked, results, standings
from roundsmith.games.divide.referee.state import DivideState, Seat
from roundsmith.games.divide.referee.words import read_contract, read_line, read_numbers, read_verb
from roundsmith.referee.base import Group, Referee, Ruling
from roundsmith.referee.messages import HOST, Message, RefusedWords
from roundsmith.text.phrasing import listed

_NOT_OPEN = 'No round is open yet. The host opens the first with "host: round 1".'


class DivideReferee(Referee[DivideState]):
    has_lasting_moves = True

    def __init__(self, match: DivideMatch) -> None:
        self._match = match
        self.players = match.players
        self._keeps = part_of(contract.name for contract in match.contracts)

    def start(self) -> DivideState:
        return DivideState(seats=(Seat(),) * len(self.players))

    def play(self, state: DivideState, player: str, words: str) -> Ruling[DivideState]:
        bare = self.unwrap(state, words)
        if not bare and is_struck_out(words):
            raise RefusedWords(STRUCK_OUT)
        verb, rest = read_verb(bare or words)
        rule = {"claim": self._claim, "query": self._query, "contract": self._contract}[verb]
        return rule(state, self.players.index(player), rest)

    def is_secret(self, words: str) -> bool:
        return True

    def unwrap(self, state: DivideState, text: str) -> str:
        return unwrapped(text, self._keeps)

    def hear(self, state: DivideState, player: str, text: str, direct: bool) -> Heard:
        return hear_moves(self._match, text, direct)

    def open_round(self, state: DivideState, number: int) -> Ruling[DivideState]:
        now, last = state.round or 0, len(self._match.rounds)
        if now == last:
            raise RefusedWords(f'Round {last} is the last. Close it with "host: end".')
        if number != now + 1:
            raise RefusedWords(f'Rounds are played in order, so the next is "host: round {now + 1}".')
        opened = replace(self._closed(state) if now else state, round=number, phase="claims")
        return opened, reports.opening(self._match, opened)

    def end(self, state: DivideState) -> Ruling[DivideState]:
        now, last = state.round or 0, len(self._match.rounds)
        if now < last:
            raise RefusedWords(f'The match ends after round {last}. The next is "host: round {now + 1}".')
        ended = replace(self._closed(state), phase="over", over=True)
        return ended, reports.ending(self._match, ended)

    def result(self, state: DivideState) -> dict[str, Any]:
        table = standings(self._match, state.play)
        end = results(self._match, state.play) if state.over else None
        return {
            "points": {standing.player: str(standing.points) for standing in table},
            "ranking": [standing.player for standing in ranked(table)],
            "tokens": end.tokens if end else {},
            "candidates": list(end.candidates) if end else [],
            "shards": {
                standing.player: reports.shards(seat, standing) if end else 0
                for seat, standing in zip(state.seats, table, strict=True)
            },
        }

    def standing(self, state: DivideState) -> str:
        if state.over:
            candidates = listed(results(self._match, state.play).candidates)
            return f"The match is over. The elimination candidates are {candidates}."
        if state.round is None:
            return "Round 1 has not opened yet."
        return f"Round {state.round} of {len(self._match.rounds)} is open for claims."

    def next_orders(self, state: DivideState) -> tuple[str, ...]:
        if state.over:
            return ()
        return ("end",) if state.round == len(self._match.rounds) else (f"round {(state.round or 0) + 1}",)

    def groups(self, state: DivideState) -> tuple[Group, ...]:
        if state.round is None or state.over:
            return ()
        if not state.play:
            return (Group("Round 1", self.players),)
        round_ = self._match.rounds[state.round - 1]
        homes = {
            name: round_.line_of(home) for name, (home,) in zip(self.players, state.play[0], strict=True)
        }
        # Where it is cheap, empty lines are listed too, so that not even the number of groups tells anything.
        lines = range(round_.lines) if round_.lines <= len(homes) else sorted(set(homes.values()))
        return tuple(
            Group(
                f"Round {state.round}, {round_.line_name(line)}", tuple(n for n in homes if homes[n] == line)
            )
            for line in lines
        )

    def _closed(self, state: DivideState) -> DivideState:
        silent = [name for name, seat in zip(self.players, state.seats, strict=True) if seat.claims is None]
        if silent and not state.play:
            raise RefusedWords(
                f"Round 1 cannot close until everyone has claimed. Waiting for {listed(silent)}."
            )
        return replace(
            state,
            play=(*state.play, tuple(seat.claims or () for seat in state.seats)),
            seats=tuple(replace(seat, claims=None) for seat in state.seats),
        )

    def _reply(self, player: int, text: str) -> Message:
        return Message(self.players[player], inert(text))

    def _claim(self, state: DivideState, player: int, text: str) -> Ruling[DivideState]:
        if state.round is None:
            raise RefusedWords(_NOT_OPEN)
        seat, numbers = state.seats[player], read_numbers(text, self._match)
        if fault := claim_fault(self._match, state.play, player, numbers):
            raise RefusedWords(fault)
        after = state.with_seat(player, replace(seat, claims=numbers))
        replaced = f" This replaces {listed(seat.claims)}." if seat.claims else ""
        reply = f"In round {state.round} you claim {listed(numbers) or 'nothing'}.{replaced}"
        messages = [self._reply(player, reply)]
        if seat.claims is None and all(other.claims is not None for other in after.seats):
            messages.append(Message(HOST, f"Everyone has now submitted in round {state.round}."))
        return after, messages

    def _query(self, state: DivideState, player: int, text: str) -> Ruling[DivideState]:
        seat = state.seats[player]
        if state.round is None:
            raise RefusedWords(_NOT_OPEN)
        if seat.query:
            raise RefusedWords(
                f"A player has one query a match, and this one was used in round {seat.query[0] - 1}."
            )
        if state.round == len(self._match.rounds):
            raise RefusedWords("A query is about the next round, and this round is the last.")
        about, round_ = state.round + 1, self._match.rounds[state.round]
        line = read_line(text, round_, about)
        reply = f"You query {round_.line_name(line)} of round {about}. The answer comes as that round starts."
        return state.with_seat(player, replace(seat, query=(about, line))), [self._reply(player, reply)]

    def _contract(self, state: DivideState, player: int, text: str) -> Ruling[DivideState]:
        seat, contract, now = state.seats[player], read_contract(text, self._match), state.round or 1
        if contract in seat.contracts:
            return state, [self._reply(player, f"You already have {contract.name}.")]
        if contract.optional:
            seat, reply = replace(seat, pacts=(*seat.pacts, contract)), f"You accept {contract.name}."
        elif seat.contract and seat.picked_in < now:
            raise RefusedWords(
                f"{seat.contract.name} was picked in round {seat.picked_in}, and can no longer change."
            )
        else:
            replaced = f" This replaces {seat.contract.name}." if seat.contract else ""
            reply = f"Your contract is {contract.name}.{replaced}"
            seat = replace(seat, contract=contract, picked_in=now)
        messages = [self._reply(player, reply)]
        if now > 1 and not contract.optional:
            late = f"{self.players[player]} picks {contract.name} only in round {now}, with results known."
            messages.append(Message(HOST, f"{inert(late)} Strike the line if that is too late."))
        return state.with_seat(player, seat), messages
