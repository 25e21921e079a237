"""The places where an event can start and end, given what the grammar reads on either side of it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from roundsmith.games.river.language.sentences.meaning.limits import Limit
from roundsmith.games.river.language.sentences.meaning.said import Said
from roundsmith.games.river.language.sentences.meaning.statements import statement
from roundsmith.games.river.language.sentences.whole import events
from roundsmith.games.river.language.sentences.whole.parts import Part, Parts
from roundsmith.games.river.language.sentences.whole.scopes import Mention
from roundsmith.games.river.language.sentences.wording.openings import Setting
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features

OPENERS = ("if", "when", "whenever")
HINGES = frozenset([*OPENERS, "while", "unless", "except", "provided"])
_PAUSES = (",", ":", ";", "so", "-", "–", "—", "and")
# Limits that are taken out of an event even where any text may stand, and from its middle.
_FIRM = ("setting", "stretch", "if", "unless", "provided", "while")


class Event(NamedTuple):
    """The event's own tokens, and the limits that stood among them."""

    kept: list[int]
    limits: tuple[Limit, ...]
    doubts: tuple[Doubt, ...]


def is_free(parse: Parts, opening: Setting) -> bool:
    """Format 1 lets any text follow "If ..., then", so only what plainly limits the rule is taken from it."""
    if opening.story:
        return False
    if opening.main is None:
        return opening.style in ("then", "comma") and parse.tokens[0].word in OPENERS
    is_plain = not opening.lead and not opening.main.demand and opening.main.loose <= 0
    return is_plain and opening.style == "sure" and any(token.word == "then" for token in parse.tokens)


def openings(parse: Parts) -> Iterator[Part]:
    """Each ends where its event starts."""
    tokens, found = parse.tokens, parse.parts("opening", 0)
    if tokens and tokens[0].word not in HINGES:
        found.append(Part(0, Setting("first")))
    for start, doubt, _ in found:
        if (
            isinstance(doubt, Doubt)
            and start < len(tokens)
            and tokens[start - 1].word in (",", "then", ":", "and")
        ):
            parse.faults.append(doubt)
    found = [part for part in found if isinstance(part.meaning, Setting)]
    if not any(is_free(parse, part.meaning) for part in found):
        with parse.only_trying():
            found += [later for part in found if not part.doubts for later in _after_story(parse, part)]
    return (part for part in found if part.end < len(tokens) and _can_start(parse, part.meaning, part.end))


def _after_story(parse: Parts, first: Part) -> Iterator[Part]:
    tokens, start = parse.tokens, first.end
    if first.meaning.main or not events.is_a_clause(tokens[start:]) or not events.can_open(tokens[start:]):
        return
    for at in range(start + 2, len(tokens) - 2):
        if events.limiting_word(tokens[start:at]):
            return
        after = at + 1 + (tokens[at + 1].word in ("so", "and") and tokens[at].word != "and")
        for end, opening, doubts in parse.parts("opening", after) if tokens[at].word in _PAUSES else ():
            if isinstance(opening, Setting):
                lead = (*first.meaning.lead, *opening.lead)
                yield Part(end, replace(opening, lead=lead, story=tuple(range(start, after))), doubts)


def _can_start(parse: Parts, opening: Setting, start: int) -> bool:
    event, style = parse.tokens[start:], opening.style
    if style == "first":
        return events.can_open(event)
    if style == "likely":
        return events.is_a_clause(event) and (opening.main is not None or parse.tokens[start - 1].word != ",")
    if style == "count":
        is_cut_short = event[0].word in ("one", "time", "ride", "together")
        return not is_cut_short and (events.is_a_clause(event) or events.is_a_verb(event[0]))
    if style in ("subject", "doing"):
        subjects = opening.main.parties[:2] if opening.main and style == "subject" else ()
        return event[0].word != "'s" and events.is_a_verb(event[0], sum(party.size for party in subjects) > 1)
    if style != "comma":
        return True
    # A later "then" is where the condition ends, unless it is the event's own: "it barks and then runs".
    then = next((at for at, token in enumerate(event) if token.word == "then" and not token.kind), None)
    if then is not None and is_free(parse, opening):
        return then > 0 and event[then - 1].word in ("and", "but") and events.is_a_clause(event[:then])
    return not events.opens_with_joiner(event)


def closings(parse: Parts, opening: Setting, start: int, end: int) -> list[Part]:
    """The ways to read all that follows an event."""
    if end == len(parse.tokens):
        return [Part(end, Setting("sure"))]
    if parse.tokens[end].word in HINGES:
        return [*_closings(parse, opening, start, end)]
    with parse.only_trying():
        return [*_closings(parse, opening, start, end)]


def _closings(parse: Parts, opening: Setting, start: int, end: int) -> Iterator[Part]:
    size, free = len(parse.tokens), is_free(parse, opening)
    for mention in [] if free else parse.mentions:
        if mention.end == end and mention.start > start:
            yield from _relatives(parse, mention)
    for part in parse.parts("closing", end, size):
        closing = part.meaning
        if isinstance(closing, Doubt):
            if not free or parse.tokens[end].word in HINGES:
                parse.faults.append(closing)
        elif closing.main is not None:
            # In "The dog and the cat can't ride", "The dog" is no event.
            is_after_event = events.is_a_clause(parse.tokens[start:end])
            yield from [part] if opening.main is None and not free and is_after_event else []
        elif not free or closing.trail[0].kind in _FIRM:
            yield part


def _relatives(parse: Parts, mention: Mention) -> Iterator[Part]:
    """ "The pig eats any vegetable that is left with it." """
    size = len(parse.tokens)
    for end, frame, doubts in parse.parts("relative", mention.end):
        if not isinstance(frame, Features) or not frame.has("stranded", "company", "beside"):
            continue
        role = "company" if "stranded" in frame else "subject"
        said = statement(frame.but("stranded", **{role: mention.parties}), len(parse.round.weights))
        if isinstance(said, Said) and not said.is_guard:
            for _, trail, more in [Part(size, ())] if end == size else parse.parts("trail", end, size):
                if not isinstance(trail, Doubt):
                    yield Part(size, Setting("sure", trail=(Limit("if", said), *trail)), doubts + more)


def event_between(parse: Parts, start: int, end: int, free: bool, has_an_if: bool) -> Event:
    """ "The wolf, unless the dog is there, eats the goat" has a limit in the middle of its event."""
    words = [token.word for token in parse.tokens]
    kept: list[int] = []
    inner: list[Part] = []
    at = start
    while at < end:
        with parse.only_trying():
            found = [
                part for part in parse.parts("limit", at) if part.end < end and _is_fenced(part, words, free)
            ]
        if not found or events.runs_on(
            [parse.tokens[at] for at in kept if words[at] not in (",", "(")] if words[at - 1] != "but" else []
        ):
            # In "The wolf only eats the goat if...", the "only" belongs with the "if".
            kept += [] if words[at] == "only" and has_an_if and not free else [at]
            at += 1
            continue
        inner.append(limit := max(found, key=lambda part: (part.end, -part.meaning.said.loose)))
        has_two_marks = words[limit.end] in (",", ")") and (not kept or words[kept[-1]] in (",", "(", "but"))
        while kept and words[kept[-1]] in (",", "(", "but"):
            kept.pop()
        at = limit.end + has_two_marks
    return Event(kept, tuple(part.meaning for part in inner), tuple(d for part in inner for d in part.doubts))


def _is_fenced(part: Part, words: list[str], free: bool) -> bool:
    if not isinstance(part.meaning, Limit) or part.meaning.kind not in _FIRM:
        return False
    is_setting, after = part.meaning.kind == "setting", words[part.end]
    if after in ("and", "or"):
        return (
            after == "and"
            and (free or is_setting)
            and words[part.end + 1 : part.end + 2] not in (["on"], ["in"], ["at"])
        )
    return after in (",", ")") or (free and is_setting)
