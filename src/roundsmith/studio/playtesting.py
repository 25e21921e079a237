"""A blind playtest of one round. The page keeps the lines played, and is sent only what a player is told."""

from base64 import b64encode
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, Literal

from pydantic import Field
from starlette.requests import Request
from starlette.routing import Route

from roundsmith import pipeline
from roundsmith.files.limits import MAX_FILE_BYTES, MAX_ROUNDS, MAX_TEXT
from roundsmith.games.kit.opponent import Opponent
from roundsmith.games.kit.records import Proving
from roundsmith.games.kit.rounds import RoundsMatch
from roundsmith.problems import refusal
from roundsmith.referee.base import AnyReferee
from roundsmith.referee.messages import EVERYONE, HOST, Message
from roundsmith.referee.session import replay
from roundsmith.studio.calls import AboutFile, Studio, endpoint
from roundsmith.studio.drafts import Draft

Mode = Literal["duel", "alone", "watch"]

_PLAYER = "Tester"
_MOST_LINES = 2_000
# The host's opening words, or the computer's buzz and guess.
_MOST_REPLIES = 4


class Playing(AboutFile):
    text: str = Field(max_length=MAX_FILE_BYTES)
    round: int = Field(1, ge=1, le=MAX_ROUNDS)
    mode: Mode = "duel"
    lines: list[str] = Field(default_factory=list, max_length=_MOST_LINES)
    words: str = Field("", max_length=10 * MAX_TEXT)


def playtest_route(studio: Studio) -> Route:
    async def answer(asked: Playing, request: Request) -> object:
        draft = Draft(studio.folder.match_file(asked.path), asked.text, asked.round)
        job = partial(played, draft, asked.mode, asked.lines, asked.words, studio.time_limit)
        return await studio.previews.run(job, request.is_disconnected)

    return endpoint("playtest", Playing, answer)


def played(draft: Draft, mode: Mode, lines: list[str], words: str, time_limit: float) -> dict[str, Any]:
    """Rules on the tester's words, and then has the host and the computer say theirs. No clock runs."""
    referee, opponent, table = _seated(draft, mode, time_limit)
    session, lines = replay(referee, "\n".join(lines)), [*lines]
    messages: list[Message] = []

    def say(speaker: str, said: str) -> str:
        if not (outcome := session.feed(line := f"{speaker}: {said}")).refusal:
            lines.append(line)
            messages.extend(message for message in outcome.messages if message.to in (EVERYONE, _PLAYER))
        return outcome.refusal

    if not lines:
        say(HOST, f"round {draft.round}")
    refused = say(_PLAYER, " ".join(words.split())) if words.strip() and mode != "watch" else ""
    for _ in range(0 if refused else _MOST_REPLIES):
        if orders := referee.next_orders(state := session.secret_state()):
            say(HOST, orders[0])
        elif opponent and not (mode == "watch" and messages) and (reply := opponent.words(state)):
            say(opponent.name, reply)
    return {
        "lines": lines,
        "refusal": refused,
        "messages": [{"text": message.text, "png": _png(message)} for message in messages],
        "player": None if mode == "watch" else _PLAYER,
        "state": session.state(),
        "table": table,
    }


@lru_cache(maxsize=4)
def _seated(
    draft: Draft, mode: Mode, time_limit: float
) -> tuple[AnyReferee, Opponent | None, dict[str, Any]]:
    read = pipeline.read(draft.path, draft.text, only_round=draft.round)
    examined = pipeline.prove(read, Proving(time_limit, draft.round))
    game, match, chosen = examined.game, examined.match, slice(draft.round - 1, draft.round)
    if not (game and examined.ok and isinstance(match, RoundsMatch) and match.rounds[chosen]):
        # Its problems could give away a rule.
        raise refusal("cannot-start", f"Round {draft.round} does not pass yet.", "Mend it in Write.")
    # It stands in for the earlier rounds too, which are skipped, so that it keeps its number.
    match = replace(match, rounds=match.rounds[chosen] * draft.round, first_to=1)
    findings = examined.findings[chosen] * draft.round
    opponent = (
        None if mode == "alone" else game.opponent(match, findings, _PLAYER if mode == "duel" else None)
    )
    solo = game.solo_referee(match, findings, _PLAYER) if mode == "alone" else None
    if not (referee := opponent.referee if opponent else solo):
        raise refusal("cannot-start", f"{game.title} has no computer player.", "Referee it in Run.")
    return referee, opponent, game.workbench().table(match)


def _png(message: Message) -> str | None:
    from roundsmith.drawing.png import encode

    return b64encode(encode(message.picture())).decode() if message.picture else None
