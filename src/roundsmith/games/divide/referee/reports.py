"""What each reader is told as a round closes, as one opens, and at the end."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from roundsmith.chat.escaping import inert
from roundsmith.games.divide.puzzle import DivideMatch
from roundsmith.games.divide.referee.scoring import Standing, line_mates, ranked, results, standings
from roundsmith.games.divide.referee.state import DivideState, Seat
from roundsmith.games.divide.show import captions
from roundsmith.games.divide.show.views import BoardView, Placing, ResultsView, board_view
from roundsmith.games.divide.show.wording import points_text
from roundsmith.referee.messages import EVERYONE, HOST, Message
from roundsmith.text.phrasing import counted, listed

if TYPE_CHECKING:
    from PIL.Image import Image


def shards(seat: Seat, standing: Standing) -> int:
    return sum(contract.shards for contract in seat.contracts if standing.fulfils(contract))


def opening(match: DivideMatch, state: DivideState) -> list[Message]:
    """`state` has the new round open."""
    index = len(state.play)
    public = Message(EVERYONE, captions.round_text(match, index), partial(_draw_round, match, index))
    if not index:
        return [public]
    table = standings(match, state.play)
    private = [
        _private(standing, [*_closing_lines(state, player, standing), *_opening_lines(match, state, player)])
        for player, standing in enumerate(table)
    ]
    return [_board(match, table), public, *private]


def ending(match: DivideMatch, state: DivideState) -> list[Message]:
    table, end = standings(match, state.play), results(match, state.play)
    placings = (
        Placing(s.player, s.points, end.tokens.get(s.player), s.player in end.candidates) for s in end.ranking
    )
    view = ResultsView(match.title, tuple(placings))
    messages = [_board(match, table)]
    verdicts = [
        _contract_lines(match, seat, standing) for seat, standing in zip(state.seats, table, strict=True)
    ]
    if match.contracts:
        lines = (
            f"- {inert(name)}: {inert(' '.join(own))}"
            for name, own in zip(match.players, verdicts, strict=True)
        )
        messages.append(Message(HOST, "\n".join(["### Contracts", *lines])))
    for player, standing in enumerate(table):
        messages.append(_private(standing, [*_closing_lines(state, player, standing), *verdicts[player]]))
    return [*messages, Message(EVERYONE, captions.results_text(view), partial(_draw_results, view))]


def _private(standing: Standing, lines: list[str]) -> Message:
    return Message(standing.player, "\n".join(map(inert, lines)))


def _board(match: DivideMatch, table: tuple[Standing, ...]) -> Message:
    view = board_view(match, ranked(table))
    return Message(HOST, captions.board_text(view), partial(_draw_board, view))


def _closing_lines(state: DivideState, player: int, standing: Standing) -> list[str]:
    """Not what each claim earned, nor who shares it: a player is owed only distances and a total."""
    distances = [
        f"Your claim on {claim.number} has left distance {claim.left} and right distance {claim.right}."
        for claim in standing.rounds[-1]
        if claim.number in state.play[-1][player]
    ]
    return [
        f"Round {len(state.play)} is over.",
        *(distances or ["You made no new claim."]),
        f"Your total is {points_text(standing.points)}.",
    ]


def _opening_lines(match: DivideMatch, state: DivideState, player: int) -> list[str]:
    number, round_ = len(state.play) + 1, match.rounds[len(state.play)]
    home = round_.line_name(round_.line_of(state.play[0][player][0]))
    mates = [match.players[mate] for mate in line_mates(state.play, round_, player)]
    lines = [
        f"In round {number} your home line is {home}.",
        f"You share it with {listed(mates)}, and may talk only with them."
        if mates
        else "Nobody shares it, so you may talk with nobody.",
    ]
    query = state.seats[player].query
    if query and query[0] == number:
        claimed = {n for claims in state.play for numbers in claims for n in numbers}
        found = sorted(n for n in claimed if round_.line_of(n) == query[1])
        answer = f"claims on {listed(found)}" if found else "no claims"
        lines.append(f"Your query: {round_.line_name(query[1])} has {answer}.")
    return lines


def _contract_lines(match: DivideMatch, seat: Seat, standing: Standing) -> list[str]:
    if not match.contracts:
        return []
    verdicts = [
        f"{c.name} is {'fulfilled' if standing.fulfils(c) else 'not fulfilled'}." for c in seat.contracts
    ]
    return [
        *(verdicts or ["No contract was picked."]),
        f"That earns {counted(shards(seat, standing), 'shard')}.",
    ]


def _draw_round(match: DivideMatch, index: int) -> Image:
    from roundsmith.games.divide.show.pictures.public import draw_round

    return draw_round(match, index)


def _draw_results(view: ResultsView) -> Image:
    from roundsmith.games.divide.show.pictures.public import draw_results

    return draw_results(view)


def _draw_board(view: BoardView) -> Image:
    from roundsmith.games.divide.show.pictures.host import draw_board

    return draw_board(view)
