"""What a sentence has mentioned by each point, and so what its pronouns can stand for."""

from collections.abc import Sequence
from typing import NamedTuple

from roundsmith.games.river.language.claims import Parties
from roundsmith.games.river.language.sentences.plain.meaning.roles import Scope, is_of_anything
from roundsmith.language.grammar import Doubt, Parse
from roundsmith.language.lexicon import word_set
from roundsmith.language.tokens import Token

_HINGES = word_set("if when whenever while whilst unless except provided long once until")
_DETERMINERS = word_set("a any either both all another some every each")


class Mention(NamedTuple):
    start: int
    end: int
    parties: Parties


def mentions(parse: Parse, tokens: Sequence[Token]) -> list[Mention]:
    """The longest phrases that name objects, in order. `parse` must know no scope."""
    found: list[Mention] = []
    for at, token in enumerate(tokens):
        if (found and at < found[-1].end) or not (
            token.kind or token.word in _DETERMINERS or token.word == "anything"
        ):
            continue
        spans = [(end, crowd) for end, crowd in parse.spans("mention", at) if not isinstance(crowd, Doubt)]
        # In "eats the goat, the dog barks" and "the goat and the dog is away", the last name starts a clause.
        spans = [
            (end, crowd) for end, crowd in spans if len(crowd) == 1 or not _starts_a_clause(tokens, at, end)
        ]
        if spans:
            end, crowd = max(spans, key=lambda span: span[0])
            if not any(party.counted and (is_of_anything(party) or not party.size) for party in crowd):
                found.append(Mention(at, end, crowd))
    return found


def _starts_a_clause(tokens: Sequence[Token], at: int, end: int) -> bool:
    is_subject = at == 0 or tokens[at - 1].word in _HINGES or tokens[at - 1].word in (",", "then")
    return tokens[end - 2].word == "," or (
        not is_subject and end < len(tokens) and tokens[end].word in ("is", "'s")
    )


def scope_at(at: int, tokens: Sequence[Token], mentioned: Sequence[Mention]) -> Scope:
    """A plural is the objects of the other half. "It" is the one that it can be, or the first subject."""
    hinges = [index for index, token in enumerate(tokens) if token.word in _HINGES]
    before = [mention for mention in mentioned if mention.end <= at]
    if not before:
        # "If they are left together, the wolf eats the goat."
        comma = _comma(tokens, at)
        stop = next((hinge for hinge in hinges if hinge > comma), len(tokens))
        before = several = [mention for mention in mentioned if comma < mention.start < stop]
        subjects = before[:1]
    else:
        several, subjects = _other_half(tokens, before, [hinge for hinge in hinges if hinge < at])
    if any(isinstance(token.value, Doubt) and token.word not in ("a", "i", "you") for token in tokens[:at]):
        return Scope((), None, (), ())
    singles = tuple(party for party in _parties(before) if party.size == 1 and not party.vague)
    subject = subjects[0].parties if len({mention.parties for mention in subjects}) == 1 else ()
    plural = _parties(several) if sum(party.size for party in _parties(several)) > 1 else ()
    return Scope(
        singles, subject[0] if len(subject) == 1 and subject[0] in singles else None, plural, subject
    )


def _other_half(
    tokens: Sequence[Token], before: list[Mention], hinges: list[int]
) -> tuple[list[Mention], list[Mention]]:
    """What "they" can be, and each mention that could be called the first subject."""
    passed = [hinge for hinge in hinges if hinge > before[0].start]
    several, subjects = [mention for mention in before if not passed or mention.start < passed[0]], before[:1]
    comma = _comma(tokens, before[0].start)
    is_led = bool(passed) and hinges[0] < before[0].start < _comma(tokens, hinges[0])
    is_aside = is_led and tokens[hinges[0]].word not in ("if", "when", "whenever", "once")
    if is_aside and comma > passed[0]:
        return [], []
    if is_led and comma < passed[0]:
        # There are two other halves: "If the corn has ridden, the pig squeals if he rides."
        first, event = ([m for m in several if (m.start > comma) == is_event] for is_event in (False, True))
        named, told = set(_parties(first)), set(_parties(event))
        several = event if is_aside or named <= told else first if told <= named else []
        subjects = (
            event[:1] if is_aside and event else [*subjects, *(m for m in event[:1] if m.start == comma + 1)]
        )
    own = [mention for mention in before if passed and mention.start > passed[-1]]
    is_torn = any(
        len(mention.parties) > 1 and not {*mention.parties} <= {*_parties(several)} for mention in own
    )
    return [] if is_torn else several, subjects


def _comma(tokens: Sequence[Token], at: int) -> int:
    """Where the clause ends. A comma between two names is part of a list."""
    for index in range(at, len(tokens)):
        is_in_a_list = tokens[index - 1].kind == "name" and [
            t.word for t in tokens[index + 2 : index + 3]
        ] in (["and"], [","], ["or"])
        if tokens[index].word == "then" or (tokens[index].word == "," and not is_in_a_list):
            return index
    return len(tokens)


def _parties(mentioned: Sequence[Mention]) -> Parties:
    every = [party for mention in mentioned for party in mention.parties]
    return tuple(
        dict.fromkeys(party for at, party in enumerate(every) if at == 0 or not is_of_anything(party))
    )
