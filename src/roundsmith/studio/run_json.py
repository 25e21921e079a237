"""A live match as the Run page gets it."""

import math
from typing import Any

from roundsmith.chat.escaping import inert
from roundsmith.chat.splitting import split_posts
from roundsmith.referee.live.match import LiveMatch
from roundsmith.referee.messages import EVERYONE, HOST
from roundsmith.referee.session import Outcome, Session


def clocks_json(live: LiveMatch) -> dict[str, Any]:
    is_timed = live.session.deadline() is not None
    return {"state": live.state(), "held": live.is_held or not is_timed, "timed": is_timed}


def rulings_json(session: Session) -> dict[str, Any]:
    refused = dict(session.refused())
    entries = (_entry(session, outcome, refused.get(outcome.line, "")) for outcome in session.outcomes)
    return {
        "standing": session.standing(),
        "result": session.result(),
        "entries": list(filter(None, entries)),
    }


def _entry(session: Session, outcome: Outcome, refused: str) -> dict[str, Any] | None:
    if not (event := session.event(outcome.line)):
        return None
    # A refused line may be a mistyped secret, and a strike's number tells how many lines were private.
    is_secret = (
        bool(refused)
        or (event.speaker == HOST and event.words.casefold().startswith("strike"))
        or (event.speaker != HOST and session.referee.is_secret(event.words))
    )
    return {
        "line": outcome.line,
        "seconds": event.seconds and math.floor(event.seconds),
        "speaker": event.speaker,
        "words": event.words,
        "secret": is_secret,
        "struck": session.is_struck(outcome.line),
        "refusal": split_posts(inert(refused)) if refused else None,
        "messages": [
            {
                "to": message.to,
                "secret": message.to != EVERYONE,
                "texts": split_posts(message.text),
                "picture": message.picture is not None,
            }
            for message in outcome.messages
        ],
    }
