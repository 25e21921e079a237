"""The places where an event can start and end, given what the grammar reads on either side of it."""

from collections.abc import Iterator
from typing import NamedTuple

from roundsmith.games.river.language.sentences.plain.meaning.limits import Limit
from roundsmith.games.river.language.sentences.plain.whole import events
from roundsmith.games.river.language.sentences.plain.whole.parts import Part, Parts
from roundsmith.games.river.language.sentences.plain.wording.openings import Setting
from roundsmith.language.grammar import Doubt

OPENERS = ("if", "when", "whenever")
HINGES = frozenset([*OPENERS, "while", "unless", "except", "provided"])
# Limits that are taken out of an event, even from its middle.
_FIRM = ("setting", "stretch", "if", "unless", "provided", "while")


class Event(NamedTuple):
    """The event's own tokens, and the limits that stood among them."""

    kept: list[int]
    limits: tuple[Limit, ...]
    doubts: tuple[Doubt, ...]


def openings(parse: Parts) -> Iterator[Part]:
    """Each ends where its event starts."""
    tokens = parse.tokens
    for part in parse.parts("opening", 0):
        start, opening, _ = part
        if start == len(tokens):
            continue
        if isinstance(opening, Doubt):
            parse.faults += [opening] if tokens[start - 1].word in (",", "then", ":") else []
        elif _is_plain(parse, opening) and _can_start(parse, opening, start):
            yield part


def _is_plain(parse: Parts, opening: Setting) -> bool:
    """Format 1 lets any text follow "If ..., then", so only what plainly limits the rule is taken from it."""
    if opening.main is None:
        return parse.tokens[0].word in OPENERS
    return opening.main.loose <= 0


def _can_start(parse: Parts, opening: Setting, start: int) -> bool:
    event = parse.tokens[start:]
    if opening.style != "comma":
        return True
    # A later "then" is where the condition ends, unless it is the event's own: "it barks and then runs".
    then = next((at for at, token in enumerate(event) if token.word == "then" and not token.kind), None)
    if then is not None:
        return then > 0 and event[then - 1].word in ("and", "but") and events.is_a_clause(event[:then])
    return not events.opens_with_joiner(event)


def closings(parse: Parts, end: int) -> list[Part]:
    """The ways to read all that follows an event."""
    if end == len(parse.tokens):
        return [Part(end, Setting("sure"))]
    if parse.tokens[end].word in HINGES:
        return [*_closings(parse, end)]
    with parse.only_trying():
        return [*_closings(parse, end)]


def _closings(parse: Parts, end: int) -> Iterator[Part]:
    for part in parse.parts("closing", end, len(parse.tokens)):
        if isinstance(part.meaning, Doubt):
            parse.faults += [part.meaning] if parse.tokens[end].word in HINGES else []
        elif part.meaning.trail[0].kind in _FIRM:
            yield part


def event_between(parse: Parts, start: int, end: int) -> Event:
    """ "The wolf, unless the dog is there, eats the goat" has a limit in the middle of its event."""
    words = [token.word for token in parse.tokens]
    kept: list[int] = []
    inner: list[Part] = []
    at = start
    while at < end:
        with parse.only_trying():
            found = [part for part in parse.parts("limit", at) if part.end < end and _is_fenced(part, words)]
        if not found or events.runs_on(
            [parse.tokens[at] for at in kept if words[at] not in (",", "(")] if words[at - 1] != "but" else []
        ):
            kept.append(at)
            at += 1
            continue
        inner.append(limit := max(found, key=lambda part: (part.end, -part.meaning.said.loose)))
        has_two_marks = words[limit.end] in (",", ")") and (not kept or words[kept[-1]] in (",", "(", "but"))
        while kept and words[kept[-1]] in (",", "(", "but"):
            kept.pop()
        at = limit.end + has_two_marks
    return Event(kept, tuple(part.meaning for part in inner), tuple(d for part in inner for d in part.doubts))


def _is_fenced(part: Part, words: list[str]) -> bool:
    if not isinstance(part.meaning, Limit) or part.meaning.kind not in _FIRM:
        return False
    is_setting, after = part.meaning.kind == "setting", words[part.end]
    if after in ("and", "or"):
        return after == "and" and words[part.end + 1 : part.end + 2] not in (["on"], ["in"], ["at"])
    return after in (",", ")") or is_setting
