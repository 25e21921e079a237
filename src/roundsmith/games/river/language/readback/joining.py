"""Putting clauses together so that they can be taken apart in one way only."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from roundsmith.games.river.language.readback.names import AGREES, THING, Voice, fixed, thing_of
from roundsmith.text.phrasing import listed

_MEMBER = "\U000f3001"
_NAME = f"(?:{THING.pattern}|{_MEMBER})"
_LIST = re.compile(f"{_NAME}(?:, {_NAME})* (and|n?or) {_NAME}")


class Phrase(NamedTuple):
    text: str
    joins: Literal["nothing", "and", "or", "both"] = "nothing"

    @property
    def whole(self) -> str:
        """As one clause among others."""
        return self.text if self.joins == "nothing" else f"({self.text})"


def and_joined(phrases: Sequence[Phrase]) -> Phrase:
    if len(phrases) < 2:
        return phrases[0] if phrases else Phrase("any crossing is made")
    # A choice goes last, where "either" is enough to show how far it reaches.
    *first, last = sorted(phrases, key=lambda phrase: phrase.joins == "or")
    ending = f"either {last.text}" if last.joins == "or" else last.whole
    return Phrase(", and ".join([*(phrase.whole for phrase in first), ending]), "and")


def or_joined(phrases: Sequence[Phrase], voice: Voice) -> Phrase:
    for stand_in in ("that one", "X"):
        phrases = _by_member(phrases, voice, stand_in)
    if len(phrases) < 2:
        return phrases[0] if phrases else Phrase("something impossible happens")
    if all(phrase.joins == "nothing" and " or " not in phrase.text for phrase in phrases):
        return Phrase(", or ".join(phrase.text for phrase in phrases), "or")
    return Phrase("; or ".join(p.whole if p.joins == "both" else p.text for p in phrases), "both")


def _by_member(phrases: Sequence[Phrase], voice: Voice, stand_in: str) -> list[Phrase]:
    """Alternatives that differ only in one object's name become one."""
    alike: dict[Phrase, dict[int, int]] = {}
    for at, phrase in enumerate(phrases):
        if phrase.joins != "both" and stand_in not in phrase.text:
            for name in dict.fromkeys(THING.findall(phrase.text)):
                pattern = phrase._replace(text=_LIST.sub(_member_last, phrase.text.replace(name, _MEMBER)))
                alike.setdefault(pattern, {})[at] = thing_of(name)
    left = dict(enumerate(phrases))
    merged = {}
    for pattern, members in sorted(alike.items(), key=lambda entry: -len(entry[1])):
        free = [at for at in members if at in left]
        if len(things := {members[at] for at in free}) > 1:
            merged[free[0]] = _for_one_of(fixed(voice.among(things)), pattern, stand_in)
            left = {at: phrase for at, phrase in left.items() if at not in free}
    return [phrase for _, phrase in sorted((left | merged).items())]


def _member_last(names: re.Match[str]) -> str:
    return listed(sorted(re.findall(_NAME, names[0])), names[1])


def _for_one_of(members: str, pattern: Phrase, stand_in: str) -> Phrase:
    text = pattern.text.replace(f"{_MEMBER} {AGREES}", f"{_MEMBER} ")
    if stand_in == "X":
        return Phrase(f"for some X among {members}, {text.replace(_MEMBER, 'X')}", "and")
    if pattern.text.startswith(f"{_MEMBER} {AGREES}"):
        return pattern._replace(text=f"any one of {members}{text[1:].replace(_MEMBER, stand_in)}")
    return Phrase(f"for at least one of {members}, {text.replace(_MEMBER, stand_in)}", "and")
