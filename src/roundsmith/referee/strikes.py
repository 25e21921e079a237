"""What each reader is told when a line is struck."""

from roundsmith.chat.escaping import inert
from roundsmith.referee.base import AnyReferee
from roundsmith.referee.engine import Step
from roundsmith.referee.log import Event
from roundsmith.referee.messages import EVERYONE, HOST, Message
from roundsmith.text.phrasing import quoted

_LONGEST_QUOTATION = 600


def quotation_for_host(line: int, text: str) -> Message:
    """Only the host hears the line's number, as it would tell others how many lines were private."""
    return Message(HOST, f"Line {line} is struck, and never happened: {_quotation(text)}")


def quotations_for_players(referee: AnyReferee, event: Event, step: Step, time_outs: int) -> list[Message]:
    """`step` is the ruling on the struck line. Its first `time_outs` messages came before it was heard."""
    # A line that was refused may be a mistyped secret. Others have heard only of its time-outs.
    if step.refusal:
        taken_back = Message(EVERYONE, "The host has struck out a late line, and its time with it.")
        return [taken_back] if step.messages else []
    words = _quotation(f"{event.speaker}: {event.words}")
    text = f"The host has struck this out, so it never happened: {words}"
    if event.speaker == HOST or not referee.is_secret(event.words):
        return [Message(EVERYONE, text)]
    if all(message.to != EVERYONE for message in step.messages[time_outs:]):
        return [Message(event.speaker, text)]
    public = f"The host has struck out a private message from {inert(event.speaker)}."
    return [Message(event.speaker, text), Message(EVERYONE, public)]


def time_out_warning(strike_line: int) -> Message:
    return Message(
        HOST,
        "Without that line, a clock has run out. If that is unfair, post nothing yet: say "
        f'"strike {strike_line}", then strike the line again and "pause", all three with no time in front.',
    )


def _quotation(text: str) -> str:
    return inert(quoted(" ".join(text.split()), _LONGEST_QUOTATION))
