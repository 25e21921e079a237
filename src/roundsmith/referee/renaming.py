"""`host: rename Adda to Ada`: the match file has respelt a name that earlier lines of the log use."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from roundsmith.referee.log import Event
from roundsmith.referee.messages import HOST
from roundsmith.referee.names import Roster

_TO = re.compile(r" to(?= )", re.IGNORECASE)


def renaming_in(event: Event | None) -> str:
    """`Adda to Ada`, or nothing if the event is no renaming."""
    if event and event.speaker == HOST and event.words[:7].casefold() == "rename ":
        return event.words[7:]
    return ""


def read_renaming(words: str, players: Roster) -> tuple[str, str] | None:
    """The old name as typed, and the player that the new one means. Either name may have "to" in it."""
    for to in _TO.finditer(words):
        if player := players.find_decorated(words[to.end() :].strip()):
            return words[: to.start()], player
    return None


def former_names(renamings: Sequence[str], players: tuple[str, ...]) -> dict[str, str]:
    """Each old name with its player. The latest renaming wins, and an earlier one may lead to it."""
    former: dict[str, str] = {}
    for words in reversed(renamings):
        read = read_renaming(words, Roster(players, former))
        if read and not Roster((*players, HOST), former).find_decorated(read[0]):
            former[read[0]] = former[read[0].strip('"“”')] = read[1]
    return former


def respellings(before: Sequence[str], now: Sequence[str]) -> list[tuple[str, str, float]]:
    """Each name that has gone, with the new one most like it and how alike they are, from 0 to 1."""
    gone, come = (
        [n for n in some if not Roster(others).find(n)] for some, others in ((before, now), (now, before))
    )
    pairs = [
        (old, new, SequenceMatcher(None, old.casefold(), new.casefold()).ratio())
        for old in gone
        for new in come
    ]
    found: list[tuple[str, str, float]] = []
    for pair in sorted(pairs, key=lambda pair: -pair[2]) if len(gone) == len(come) else ():
        if not any(pair[0] == old or pair[1] == new for old, new, _ in found):
            found.append(pair)
    return found
