"""What each reader is told of a correction.

Only the host hears a line's number, as it would tell others how many lines were private.
"""

import re
from collections.abc import Iterable, Sequence

from roundsmith.chat.escaping import inert
from roundsmith.referee.base import AnyReferee
from roundsmith.referee.log import Event
from roundsmith.referee.messages import EVERYONE, HOST, Message
from roundsmith.referee.past.history import Change
from roundsmith.referee.timing import Moment, Step
from roundsmith.text.phrasing import quoted

_LONGEST_QUOTATION = 600
_MOST_LISTED = 10
_MARKUP = re.compile(r"^#+ |(\\.)|\*\*")
_FIRST_SENTENCE = re.compile(r".{8,}?[.!?](?= )|.*")


def of_strike(referee: AnyReferee, line: int, text: str, event: Event, step: Step) -> list[Message]:
    """`text` is the struck line as it was written, and `step` is the ruling on it."""
    notices = [Message(HOST, f"Line {line} is struck, and never happened: {_quotation(text)}")]
    # A line that was refused may be a mistyped secret. Others have heard only of its time-outs.
    if step.refusal:
        return notices
    ruled = step.messages[step.time_outs :]
    words = f"The host has struck this out, so it never happened: {_said(event)}"
    notices.append(Message(_audience(referee, event), words + _its_ruling(ruled)))
    if notices[-1].to != EVERYONE and any(message.to == EVERYONE for message in ruled):
        public = f"The host has struck out a private message from {inert(event.speaker)}."
        notices.append(Message(EVERYONE, public + _its_ruling(ruled)))
    return notices


def of_rewording(
    referee: AnyReferee, line: int, text: str, old: Event, step: Step, new: Event
) -> list[Message]:
    notices = [Message(HOST, f"Line {line} now says {_said(new)}, in place of {_quotation(text)}")]
    before, after = None if step.refusal else _audience(referee, old), _audience(referee, new)
    if before == after:
        return [*notices, Message(after, f"The host has corrected {_said(old)} to {_said(new)}")]
    if before:
        notices.append(Message(before, f"The host has corrected this, so it was never said: {_said(old)}"))
    return [*notices, Message(after, f"The host has corrected an earlier message to {_said(new)}")]


def of_rewind(line: int, text: str, before: Moment, after: Moment, is_public: bool) -> list[Message]:
    news = (
        f"The match is back to just before line {line}, {_quotation(text)}. The later lines never happened."
    )
    if before.paused and not after.paused:
        news += ' Nor did the pause: to keep the clocks stopped, say "pause" again.'
    public = [Message(EVERYONE, "⏪ The host has taken the match back to an earlier moment.")]
    return [Message(HOST, news), *public[:is_public]]


def of_fates(changes: Iterable[Change]) -> list[Message]:
    """Which lines are now refused, and which now count."""
    fates = [
        f"Line {change.line} is now refused: {inert(change.new.refusal)}"
        if change.new.refusal
        else f"Line {change.line} now counts."
        for change in changes
        if bool(change.old.refusal) != bool(change.new.refusal)
    ]
    return [Message(HOST, fate) for fate in fates]


def with_cancelled(told: Sequence[Message], messages: Sequence[Message]) -> list[Message]:
    """Tells each reader which of their `messages` are cancelled, in a notice that they get anyway if it can.

    Only the openings are quoted, as the host may not have posted the rest, such as a secret sum.
    """
    notices = list(told)
    for reader in dict.fromkeys(message.to for message in messages):
        theirs = [f"- ~~{_opening(message.text)}~~" for message in messages if message.to == reader]
        heading = "This ruling is cancelled:" if len(theirs) == 1 else "These rulings are cancelled:"
        more = [f"- and the {len(theirs) - _MOST_LISTED} after those"] if len(theirs) > _MOST_LISTED else []
        text = "\n".join([f"🚫 {heading}", *theirs[:_MOST_LISTED], *more])
        if places := [place for place, notice in enumerate(told) if notice.to == reader != HOST]:
            notices[places[-1]] = Message(reader, f"{told[places[-1]].text}\n{text}")
        else:
            notices.append(Message(reader, text))
    return notices


def of_new_time_out(line: int) -> Message:
    advice = f'If that is unfair, post nothing yet, and say "strike {line}" to take this line back.'
    return Message(HOST, f"A clock has now run out. {advice}")


def of_sparing() -> Message:
    advice = 'The move can still be made. Give more time with "add", or let the clock run out with "time up".'
    return Message(HOST, f"The time-out is taken back, and its clock waits at 0:00. {advice}")


def _its_ruling(ruled: Sequence[Message]) -> str:
    return "\nIts ruling is cancelled." if ruled else ""


def _audience(referee: AnyReferee, event: Event) -> str:
    return event.speaker if event.speaker != HOST and referee.is_secret(event.words) else EVERYONE


def _opening(text: str) -> str:
    first = _MARKUP.sub(r"\1", text.partition("\n")[0])
    return next(_FIRST_SENTENCE.finditer(first))[0].strip()


def _said(event: Event) -> str:
    return _quotation(f"{event.speaker}: {event.words}")


def _quotation(text: str) -> str:
    return inert(quoted(" ".join(text.split()), _LONGEST_QUOTATION))
