"""Reading the host's words."""

import re
from dataclasses import dataclass
from typing import Literal, cast

from roundsmith.referee.messages import RefusedWords
from roundsmith.referee.names import Roster
from roundsmith.text.durations import parse_duration
from roundsmith.text.phrasing import nearest, quoted

Verb = Literal[
    "round", "starts", "end", "pause", "resume", "time", "time up", "add", "void", "award", "match",
    "strike", "correct", "rewind",
]  # fmt: skip
CORRECTIONS = ("strike", "correct", "rewind")

_BARE = {
    "end": "end",
    "end match": "end",
    "pause": "pause",
    "resume": "resume",
    "unpause": "resume",
    "time": "time",
    "time up": "time up",
    "time is up": "time up",
    "void round": "void",
    "void the round": "void",
}
_EXAMPLES = {
    "round": "round 2",
    "end": "end",
    "pause": "pause",
    "resume": "resume",
    "time": "time",
    "add": "add 2m NAME",
    "correct": "correct 14 WORDS",
    "rewind": "rewind 14",
    "strike": "strike 14",
    "rename": "rename OLD to NEW",
    "void": "void round",
    "award": "award NAME",
    "starts": "NAME starts",
}
_NUMBERED = re.compile(r"(round|strike|rewind)(?:(?<=rewind) to)?(?: line)? ?#?([0-9]{1,9})")
_CORRECT = re.compile(r"correct(?: line)? ?#?([0-9]{1,9})(?::| to)? (.+)", re.IGNORECASE)
_STARTS = re.compile(r"(.+) (?:starts?|begins|goes first)[.!]?", re.IGNORECASE)
_AWARD = re.compile(r"(?:(?:the )?(round|match) )?(?:to )?(.+)", re.IGNORECASE)
_LONGEST_DURATION = 8  # words


@dataclass(frozen=True)
class Order:
    """`number` is a round, a line or some seconds. The verb `match` awards the whole match."""

    verb: Verb
    number: int = 0
    player: str = ""
    words: str = ""  # of a corrected line


def read_order(words: str, players: Roster) -> Order:
    plain = words.casefold().rstrip(".!")
    starts = _STARTS.fullmatch(words)
    if starts and (starter := players.find_decorated(starts[1])):
        return Order("starts", player=starter)
    if corrected := _CORRECT.fullmatch(words):
        return Order("correct", int(corrected[1]), words=corrected[2])
    if plain in _BARE:
        return Order(cast(Verb, _BARE[plain]))
    if numbered := _NUMBERED.fullmatch(plain):
        return Order(cast(Verb, numbered[1]), int(numbered[2]))
    first, _, rest = words.partition(" ")
    if first.casefold() == "add" and rest:
        return _read_addition(rest, players)
    if first.casefold() == "award" and (award := _AWARD.fullmatch(rest)):
        if player := players.find_decorated(rest):
            return Order("award", player=player)
        return Order(
            "match" if (award[1] or "").lower() == "match" else "award", 0, players.require(award[2])
        )
    if starts:
        return Order("starts", player=players.require(starts[1]))
    similar = nearest(first, _EXAMPLES) or nearest(words.rpartition(" ")[2], _EXAMPLES)
    choices = (
        f'Type it like "{_EXAMPLES[similar]}"' if similar else f"They are: {', '.join(_EXAMPLES.values())}"
    )
    raise RefusedWords(f"{quoted(words, 40)} is not one of the host's orders. {choices}.")


def _read_addition(text: str, players: Roster) -> Order:
    words = text.split(" ")
    unknown_name = ""
    for length in range(min(len(words), _LONGEST_DURATION), 0, -1):
        seconds, name = parse_duration(" ".join(words[:length]).rstrip(".")), " ".join(words[length:])
        if not seconds:
            continue
        bare_name = re.sub("(?i)^(to|for) ", "", name)
        player = players.find_decorated(name) or players.find_decorated(bare_name)
        if player or not name:
            return Order("add", seconds, player or "")
        unknown_name = unknown_name or bare_name
    if unknown_name:
        players.require(unknown_name)
    raise RefusedWords('Give the time with its unit and then the player, such as "add 2m NAME".')
