"""Putting clauses together so that they can be taken apart in one way only."""

import re
from collections.abc import Sequence
from math import comb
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
    phrases = _by_team(phrases, voice)
    for stand_in in ("that one", "X"):
        phrases = _by_member(phrases, voice, stand_in)
    if len(phrases) < 2:
        return phrases[0] if phrases else Phrase("something impossible happens")
    if all(phrase.joins == "nothing" and " or " not in phrase.text for phrase in phrases):
        return Phrase(", or ".join(phrase.text for phrase in phrases), "or")
    return Phrase("; or ".join(p.whole if p.joins == "both" else p.text for p in phrases), "both")


def so_many_of(number: str, phrases: Sequence[Phrase], voice: Voice) -> str:
    """That so many of the phrases hold."""
    for pattern, members in _alike(phrases, "that one").items():
        if len({*members.values()}) == len(phrases):
            text = pattern._replace(text=_with_stand_in(pattern.text, "that one")).whole
            return f"for {number} of {fixed(voice.among([*members.values()]))}, {text}"
    return f"the number of these that hold {voice.is_} {number}: ({'; '.join(p.whole for p in phrases)})"


def _by_team(phrases: Sequence[Phrase], voice: Voice) -> list[Phrase]:
    """Alternatives that say the same of every two, or every three, of some objects become one."""
    alike: dict[tuple[Phrase, int], dict[int, frozenset[int]]] = {}
    for at, phrase in enumerate(phrases):
        text = voice.with_groups_listed(phrase.text)
        for names in (found[0] for found in _LIST.finditer(text) if found[1] == "and"):
            team, rest = frozenset(map(thing_of, THING.findall(names))), text.replace(names, _MEMBER)
            if phrase.joins != "both" and team.isdisjoint(map(thing_of, THING.findall(rest))):
                alike.setdefault((phrase._replace(text=rest), len(team)), {})[at] = team
    left = dict(enumerate(phrases))
    for (pattern, size), teams in alike.items():
        pool = frozenset[int]().union(*teams.values())
        if teams.keys() <= left.keys() and len({*teams.values()}) == comb(len(pool), size) > 1:
            text = pattern.text.replace(_MEMBER, f"those {size}")
            left = {at: phrase for at, phrase in left.items() if at not in teams}
            left[min(teams)] = Phrase(f"for some {size} of {fixed(voice.among(pool))}, {text}", "and")
    return [phrase for _, phrase in sorted(left.items())]


def _alike(phrases: Sequence[Phrase], stand_in: str) -> dict[Phrase, dict[int, int]]:
    """Each phrase with one name taken out, and for each that gives it, its place and that object."""
    alike: dict[Phrase, dict[int, int]] = {}
    for at, phrase in enumerate(phrases):
        if phrase.joins != "both" and stand_in not in phrase.text:
            for name in dict.fromkeys(THING.findall(phrase.text)):
                pattern = phrase._replace(text=_LIST.sub(_member_last, phrase.text.replace(name, _MEMBER)))
                alike.setdefault(pattern, {})[at] = thing_of(name)
    return alike


def _with_stand_in(text: str, stand_in: str) -> str:
    return text.replace(f"{_MEMBER} {AGREES}", f"{_MEMBER} ").replace(_MEMBER, stand_in)


def _by_member(phrases: Sequence[Phrase], voice: Voice, stand_in: str) -> list[Phrase]:
    """Alternatives that differ only in one object's name become one."""
    alike = _alike(phrases, stand_in)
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
    text = _with_stand_in(pattern.text, stand_in)
    if stand_in == "X":
        return Phrase(f"for some X among {members}, {text}", "and")
    if pattern.text.startswith(f"{_MEMBER} {AGREES}"):
        return pattern._replace(text=f"any one of {members}{text.removeprefix(stand_in)}")
    return Phrase(f"for at least one of {members}, {text}", "and")
