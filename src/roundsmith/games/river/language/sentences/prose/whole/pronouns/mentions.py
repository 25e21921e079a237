"""The nouns that a rule has named, and how to tell whether two of them are the same."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field

from roundsmith.games.river.language.sentences.prose.tree import Noun, is_single, leaves
from roundsmith.language.tokens import Token

GENDERS = {"he": "he", "him": "he", "she": "she", "her": "she"}
Taken = frozenset[Hashable]
Group = tuple[Noun, ...]


def key_of(noun: Noun) -> Hashable:
    return noun.members if noun.kind == "named" and not noun.name else noun.at


def keys_of(nouns: Iterable[Noun]) -> Taken:
    return frozenset(
        key_of(part) for noun in nouns for part in leaves(noun) if part.kind not in ("pronoun", "player")
    )


@dataclass
class Mentions:
    """The nouns of a rule, a clause at a time. `topic` is the subject of the event or demand in hand."""

    tokens: Sequence[Token]
    own: list[Group] = field(default_factory=list)
    earlier: list[Group] = field(default_factory=list)
    cast: Group = ()
    wards: Group = ()  # those that the subject of its demand must be with
    topic: Noun | None = None
    topic_place: str = ""
    genders: dict[str, Noun] = field(default_factory=dict)
    one_of_two: Noun | None = None  # what "the other" is other than
    prefers_object: bool = False
    is_torn: bool = False  # a pronoun was taken for the subject, and could have been the object

    @property
    def nouns(self) -> list[Noun]:
        return [noun for group in (*self.own, *self.earlier) for noun in group]

    @property
    def nouns_in_hand(self) -> list[Noun]:
        return [noun for group in (self.cast, *self.own) for noun in group]

    def singles_before(self, at: int) -> list[Noun]:
        return [
            part
            for noun in self.nouns
            for part in leaves(noun)
            if is_single(part) and part.at < at and noun.kind not in ("none", "or")
        ]

    def start_section(self, groups: list[Group]) -> None:
        self.earlier = [*filter(None, [self.cast]), *self.own, *self.earlier]
        self.own, self.cast, self.topic, self.topic_place, self.is_torn = groups, (), None, "", False
