"""A live match as the Run page gets it."""

import math
from typing import Any

from roundsmith.chat.escaping import inert
from roundsmith.chat.splitting import split_posts
from roundsmith.referee.live.match import LiveMatch
from roundsmith.referee.log import Event
from roundsmith.referee.messages import EVERYONE, HOST, Message
from roundsmith.referee.session import Outcome, Session


def clocks_json(live: LiveMatch) -> dict[str, Any]:
    is_timed = live.session.deadline() is not None
    return {"state": live.state(), "held": live.is_held or not is_timed, "timed": is_timed}


def rulings_json(session: Session) -> dict[str, Any]:
    entries = (_entry(session, outcome) for outcome in session.outcomes)
    return {
        "standing": session.standing(),
        "result": session.result(),
        "is_level": session.referee.is_level(session.secret_state()),
        "reopenable": session.referee.rounds_to_reopen(session.secret_state()),
        "entries": list(filter(None, entries)),
    }


def message_json(message: Message) -> dict[str, Any]:
    return {
        "to": message.to,
        "secret": message.to != EVERYONE,
        "texts": split_posts(message.text),
        "picture": message.picture is not None,
    }


def _entry(session: Session, outcome: Outcome) -> dict[str, Any] | None:
    line = outcome.line
    if not (event := session.event(line)):
        return None
    refusal, corrected = session.refusal(line), session.rewording(line)
    is_correction = session.target_of(line) is not None
    # A line that was ever refused may be a mistyped secret, and a line's number tells how many were private.
    is_secret = bool(refusal or outcome.refusal or is_correction) or any(
        _is_private(session, said) for said in (event, corrected) if said
    )
    return {
        "line": line,
        "seconds": event.seconds and math.floor(event.seconds),
        "speaker": event.speaker,
        "words": event.words,
        "corrected": corrected and {"speaker": corrected.speaker, "words": corrected.words},
        "is_correction": is_correction,
        "secret": is_secret,
        "struck": session.is_struck(line),
        "refusal": split_posts(inert(refusal)) if refusal else None,
        "messages": [
            message_json(message) | {"cancelled": session.is_cancelled(line, position)}
            for position, message in enumerate(outcome.messages)
        ],
    }


def _is_private(session: Session, event: Event) -> bool:
    return event.speaker != HOST and session.referee.is_secret(event.words)
