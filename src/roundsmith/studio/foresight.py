"""What a correction would change, for the host to see before it is given."""

from typing import Any

from roundsmith.referee.live.match import LiveMatch
from roundsmith.referee.messages import HOST
from roundsmith.referee.session import Session
from roundsmith.studio.run_json import message_json


def foresee(live: LiveMatch, words: str) -> dict[str, Any]:
    before, after = live.session, live.copy_after(HOST, words)
    outcome = after.outcomes[-1]
    target = after.target_of(outcome.line)
    lines = [
        {"line": line, "speaker": event.speaker, "words": event.words, "fate": fate}
        for line in range(1, len(before.outcomes) + 1)
        if line != target
        and (event := before.rewording(line) or before.event(line))
        and (fate := _fate(before, after, line))
    ]
    return {
        "refusal": outcome.refusal,
        "lines": lines,
        "messages": [message_json(message) for message in outcome.messages],
        "standing": after.standing(),
        "state": after.state(),
    }


def _fate(before: Session, after: Session, line: int) -> str:
    if before.is_struck(line) != after.is_struck(line):
        return "never happened" if after.is_struck(line) else "comes back"
    if bool(before.refusal(line)) != bool(after.refusal(line)):
        return f"is refused: {after.refusal(line)}" if after.refusal(line) else "now counts"
    if before.rewording(line) != (new := after.rewording(line)) and (event := new or after.event(line)):
        return f"says “{event.words}” again"
    positions = range(len(before.outcomes[line - 1].messages))
    is_changed = any(after.is_cancelled(line, n) and not before.is_cancelled(line, n) for n in positions)
    return "is ruled on differently" if is_changed else ""
