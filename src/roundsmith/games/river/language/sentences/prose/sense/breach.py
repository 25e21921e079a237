"""What breaks a demand: something that is so, and something else that is not."""

from dataclasses import replace
from typing import NamedTuple

from roundsmith.games.river.language.sentences.prose.sense.frames import required
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Noun,
    Refusal,
    fused,
    is_single,
    members_of,
)
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features

EACH_OR_BOTH = Doubt(
    "may be about each of them, or about both at once",
    advice='Type "or" between them for the first, or add "together" for the second.',
    gives_way=True,
)


class Breach(NamedTuple):
    """A permit is broken unless its "if" holds. A duty needs something to say when it is due."""

    given: Features
    unmet: Features | None = None
    is_permit: bool = False
    is_duty: bool = False


def whole_of(topic: Features, asks: Features) -> Features:
    return required(fused(topic, asks))


def each_of(subject: Noun) -> Noun:
    """What is asked of several is asked of each."""
    if is_single(subject) or subject == PLAYER:
        return subject
    if subject.kind == "counted" or subject.size > 1 or any(part.kind != "named" for part in subject.parts):
        raise Refusal
    members = members_of(subject.parts) if subject.parts else subject.members
    return replace(subject, kind="some", members=members, parts=(), name=subject.name or "those", word="or")
