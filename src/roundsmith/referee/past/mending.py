"""A host's correction from its words to its messages."""

from dataclasses import replace

from roundsmith.chat.escaping import inert
from roundsmith.referee.base import AnyReferee
from roundsmith.referee.host import CORRECTIONS, Order
from roundsmith.referee.log import Event, LineReader
from roundsmith.referee.messages import EVERYONE, Message, RefusedWords
from roundsmith.referee.past import notices
from roundsmith.referee.past.corrections import Correction
from roundsmith.referee.past.history import Change, History
from roundsmith.referee.past.ledger import Ledger
from roundsmith.referee.timing import Moment


def read_correction(order: Order, history: History, reader: LineReader) -> Correction:
    """Raises `RefusedWords` unless the order can be carried out as the log's next line."""
    line, target = len(history.steps), order.number
    if not 0 < target < line:
        raise RefusedWords(f"There is no line {target} before this one, which is line {line}.")
    if (event := history.event(target)) is None:
        raise RefusedWords(f"Line {target} is blank, a comment or a renaming. Such lines are counted too.")
    if order.verb == "rewind":
        return Correction(order.verb, target)
    if by := history.corrections.gone.get(target):
        raise RefusedWords(f'Line {target} is already struck. To bring it back, say "strike {by}".')
    if order.verb == "strike":
        return Correction(order.verb, target)
    # Words that begin with a name give the line to another speaker.
    speaker, words = reader.split(order.words) or (event.speaker, order.words)
    if not (speaker and words):
        raise RefusedWords(f'Give the speaker and the words, such as "correct {target} NAME: WORDS".')
    new = replace(event, speaker=speaker, words=words, fault="")
    new_order = history.engine.order(new)
    if target in history.corrections.given or (new_order and new_order.verb in CORRECTIONS):
        raise RefusedWords("A correction cannot be corrected. Strike the wrong one, and give the right one.")
    if new == event:
        raise RefusedWords(f"Line {target} already says that.")
    if refusal := history.trial(target, new).refusal:
        raise RefusedWords(f"Line {target} is left as it was, since those words would be refused: {refusal}")
    return Correction(order.verb, target, new)


def mend(
    referee: AnyReferee, history: History, ledger: Ledger, event: Event, correction: Correction, text: str
) -> list[Message]:
    """Adds the correction's line, and gives its messages. `text` is the mended line as it was written."""
    line, target, before = len(history.steps), correction.target, history.moment
    old_event, old_step = history.event(target), history.steps[target]
    assert old_event is not None
    if target in history.corrections.reworded:
        text = f"{old_event.speaker}: {old_event.words}"
    was_gone, is_undoing = history.corrections.gone, target in history.corrections.given
    changes = history.add(event, correction)
    difference, step, after = ledger.compare(changes), history.steps[line], history.moment

    cancelled = difference.cancelled
    if correction.event:
        told = notices.of_rewording(referee, target, text, old_event, old_step, correction.event)
    elif correction.verb == "rewind":
        is_public = any(message.to == EVERYONE for _, message in cancelled) or _shown(before) != _shown(after)
        told = notices.of_rewind(target, text, before, after, is_public)
    else:
        # Of a correction that is taken back, the players hear only what comes of it.
        told = notices.of_strike(referee, target, text, old_event, old_step)[: 1 if is_undoing else None]
        informed = {notice.to for notice in told}
        cancelled = [
            ((source, position), message)
            for (source, position), message in cancelled
            if source != target or position < old_step.time_outs or message.to not in informed
        ]
    touched = {target, *was_gone, *history.corrections.gone}
    told += notices.of_fates(change for change in changes if change.line not in touched)
    if step.time_outs or _has_new_time_out(changes, touched - history.corrections.gone.keys() - {target}):
        told.append(notices.of_new_time_out(line))
    if after.spared and not before.spared:
        told.append(notices.of_sparing())
    told = notices.with_cancelled(told, [message for _, message in cancelled])

    fresh = [*difference.fresh, *(((line, n), message) for n, message in enumerate(step.messages))]
    ledger.sent((slot for slot, _ in fresh), line, len(told))
    told += [message for _, message in fresh]
    if any(message.to == EVERYONE for message in told):
        standing = Message(EVERYONE, inert(referee.standing(after.state)))
        redrawn = difference.redrawn
        told.append(
            replace(standing, picture=redrawn.picture) if redrawn and redrawn.to == EVERYONE else standing
        )
    return told


def retime(history: History, ledger: Ledger, changes: list[Change]) -> list[Message]:
    """The messages of a line which showed that a struck line's time was wrong, so that more has changed."""
    line, difference = len(history.steps) - 1, ledger.compare(changes)
    told = notices.with_cancelled(notices.of_fates(changes), [message for _, message in difference.cancelled])
    fresh = [
        *difference.fresh,
        *(((line, n), message) for n, message in enumerate(history.steps[line].messages)),
    ]
    ledger.sent((slot for slot, _ in fresh), line, len(told))
    return told + [message for _, message in fresh]


def _shown(moment: Moment) -> object:
    return moment.turn(), moment.state.clocks


def _has_new_time_out(changes: list[Change], restored: set[int]) -> bool:
    return any(c.new.time_outs > c.old.time_outs and c.line not in restored for c in changes)
