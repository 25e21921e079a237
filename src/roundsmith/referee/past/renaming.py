"""`host: rename Adda to Ada`: the match file has respelt a name that earlier lines of the log use."""

import re
from collections.abc import Sequence

from roundsmith.referee.log import Event
from roundsmith.referee.messages import HOST
from roundsmith.referee.names import Roster

_TO = re.compile(r" to(?= )", re.IGNORECASE)


def renaming_in(event: Event | None) -> str:
    """`Adda to Ada`, or nothing if the event is no renaming."""
    if event and event.speaker == HOST and not event.fault and event.words[:7].casefold() == "rename ":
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
