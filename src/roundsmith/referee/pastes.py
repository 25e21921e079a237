"""Hearing chat that was copied out of Discord: the messages under one header, a player's or the host's."""

import re
from collections.abc import Callable, Iterator, Sequence

from roundsmith.chat.heard import Heard, move, near_miss, talk
from roundsmith.chat.transcripts import Said
from roundsmith.chat.unwrapping import part_of, unwrapped
from roundsmith.referee.host import read_order
from roundsmith.referee.messages import RefusedWords
from roundsmith.referee.names import Roster

# A line's number, the text that starts there, and what it amounts to.
Found = tuple[int, str, Heard]

_LONGEST_RUN = 200
_LIKE_AN_ORDER = re.compile(r"(?i)(?:round|strike|rewind|correct|add) #?[0-9]|(?:award|void)\b|\S+ starts\b")
_LONGEST_ORDER = 5  # words


def players_messages(said: Said, hear: Callable[[str], Heard]) -> Iterator[Found]:
    """Log each move before asking for the next, as `hear` must see the match as it then stands."""
    numbers, lines = list(said.lines), list(said.lines.values())
    at = 0
    while at < len(lines):
        rest = lines[at:] if said.is_one_message else lines[at : at + _LONGEST_RUN]
        count, heard = (
            (len(rest), hear("\n".join(rest))) if said.is_one_message else _first_message(rest, hear)
        )
        yield numbers[at], "\n".join(rest[:count]), heard
        at += count


def _first_message(lines: Sequence[str], hear: Callable[[str], Heard]) -> tuple[int, Heard]:
    """How many lines of a run make its first message. A list is never cut short."""
    whole = hear("\n".join(lines))
    if len(lines) == 1:
        return 1, whole
    if whole.kind == "move":
        # Talk before or after the move is a message of its own.
        first = hear(lines[0])
        is_aside = first.kind == "talk" and not whole.secret and hear("\n".join(lines[1:])) == whole
        return (1, first) if is_aside or first == whole else (len(lines), whole)
    if whole.secret and _opens_with_public_move(lines, hear):
        count = 1
    elif whole.secret:
        count = next((at for at in range(1, len(lines)) if _is_sent_afresh(lines[at], hear)), len(lines))
    else:
        quoted = next((at for at, line in enumerate(lines) if not line.startswith(">")), len(lines))
        count = min(quoted + 1, len(lines))
    return count, hear("\n".join(lines[:count]))


def _opens_with_public_move(lines: Sequence[str], hear: Callable[[str], Heard]) -> bool:
    """As a buzz before its guess does. The first crossing of a list is no move of its own."""
    first = hear(lines[0])
    return first.kind == "move" and not first.secret and any(hear(line).secret for line in lines[1:])


def _is_sent_afresh(line: str, hear: Callable[[str], Heard]) -> bool:
    """Whether a line is a whole move with its own keyword, and so no part of the line before."""
    heard = hear(line)
    return heard.kind == "move" and heard.secret and heard.lines[0].split()[0].casefold() in line.casefold()


def hosts_messages(said: Said, players: Sequence[str]) -> Iterator[Found]:
    """Each of the host's lines is heard alone. The rulings that they post are not orders."""
    roster, keeps = Roster(players), part_of(players)
    for number, line in said.lines.items():
        yield number, line, talk() if line.startswith(">") else _hear_order(line, roster, keeps)


def _hear_order(line: str, players: Roster, keeps: Callable[[str], bool]) -> Heard:
    # A mention may be the player that the order is about.
    bare = unwrapped(line, lambda piece: keeps(piece) or bool(players.find_decorated(piece)))
    words = re.sub(r"(?i)^host: ", "", bare)
    try:
        order = read_order(words, players)
    except RefusedWords as refused:
        is_attempt = _LIKE_AN_ORDER.match(words) and len(words.split()) <= _LONGEST_ORDER and ":" not in words
        return near_miss(str(refused)) if is_attempt else talk()
    # The chat's own times move the clocks, so "time!" is only a cry.
    return talk() if order.verb in ("time", "time up") else move(words)
