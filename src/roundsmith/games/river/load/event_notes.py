"""Notes on an event whose objects may not be the ones that the host has in mind."""

import re
from collections.abc import Iterator, Sequence

from roundsmith.games.river.language.claims import Party
from roundsmith.games.river.language.sentences.plain.whole.vocabulary import has_words_of_play
from roundsmith.games.river.language.sentences.rule import PREYING, Rule
from roundsmith.games.river.language.sentences.tokens import tokenise
from roundsmith.games.river.language.terms import things_in
from roundsmith.games.river.load.objects import Cast
from roundsmith.language.tokens import Token
from roundsmith.problems import Problem
from roundsmith.text.phrasing import quoted

_PREYS = rf"(?:{PREYING}|gets?)"
_TWO_PRONOUNS = re.compile(rf"\b(?:it|he|she)(?: will|['’]ll)? {_PREYS} (?:it|him|her|them)\b", re.IGNORECASE)


def event_notes(rule: Rule, text: str, message: str, cast: Cast) -> Iterator[Problem]:
    """`message` is the rule's own event, as the players are told it."""
    tokens = tokenise(cast, message)
    if other := _afterthought(rule, message, cast):
        note = "A later sentence of this rule names another object, which has no bearing on when it fires."
        hint = 'If that object prevents it, say so in the condition, as in "unless the dog is there".'
        yield Problem("check-event", note, hint, "note", spoiler=f"{note} Players are told {quoted(other)}")
    elif _TWO_PRONOUNS.search(text, rule.event[0].start):
        note = "The message of this rule has two pronouns, and the first is taken for the first subject."
        hint = "If that is the wrong way round, type the names."
        yield Problem("check-event", note, hint, "note", spoiler=f"{note} Players are told {quoted(message)}")
    elif (stranger := _stranger(rule, tokens)) is not None:
        note = "The event of this rule names an object that need not be there for it to fire."
        hint = "If it must be there, name it in the condition too."
        spoiler = (
            f"The event of this rule names {quoted(cast.things[stranger].label)}, but its condition does not."
        )
        yield Problem("check-event", note, hint, "note", spoiler=spoiler)
    elif rule.plain and has_words_of_play(tokens):
        note = "The message of this rule has words of the game, which have no bearing on when it fires."
        hint = 'If they are meant to, put them in the condition, or use "must" or "can\'t".'
        yield Problem("check-event", note, hint, "note", spoiler=f"{note} Players are told {quoted(message)}")


def _afterthought(rule: Rule, message: str, cast: Cast) -> str:
    """As "The pig calms them down" is, where neither the condition nor the first sentence has the pig."""
    first, *later = re.split(r"(?<=[.;!]) +", message)
    if not later:
        return ""

    def named_in(sentence: str) -> set[int]:
        parties = (token.value for token in tokenise(cast, sentence) if isinstance(token.value, Party))
        return {thing for party in parties if not party.name for thing in party.members}

    known = things_in(rule.condition.midstream) | things_in(rule.condition.landing) | named_in(first)
    return next((sentence for sentence in later if named_in(sentence) - known), "")


def _stranger(rule: Rule, message: Sequence[Token]) -> int | None:
    """Of a hunter and its prey, the one that the condition leaves out, if it has the other."""
    tokens = [token for token in message if token.word != "will"]
    involved = {thing for party in rule.parties for thing in party.members}
    for hunter, verb, prey in zip(tokens, tokens[1:], tokens[2:], strict=False):
        pair = [token.value for token in (hunter, prey) if isinstance(token.value, Party)]
        things = {thing for party in pair if party.is_fixed for thing in party.members}
        if len(pair) == len(things) == 2 and re.fullmatch(_PREYS, verb.word) and len(things & involved) == 1:
            (other,) = things - involved
            return other
    return None
