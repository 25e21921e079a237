"""Noticing that the match file has respelt a player's name since the log was written."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import product

from roundsmith.referee.log import line_of
from roundsmith.referee.messages import HOST
from roundsmith.referee.names import Roster
from roundsmith.referee.session import Session

_LEAST_LIKENESS = 0.6


def renaming_lines(session: Session, before: Sequence[str]) -> list[str] | None:
    """The lines that lead each of the names `before` that has gone to the new name most like it.

    None if the match is over and a name is nothing like the old one: that is a player for another match.
    """
    pairs = _paired(before, session) if session.outcomes else []
    lines = [line_of(HOST, f"rename {old} to {new}") for old, new in pairs]
    if any(_likeness(pair) < _LEAST_LIKENESS for pair in pairs):
        trial = session.copy()
        for line in lines:
            trial.feed(line)
        if trial.secret_state().over:
            return None
    return lines


def _paired(before: Sequence[str], session: Session) -> list[tuple[str, str]]:
    players = session.referee.players
    gone = [name for name in before if not Roster(players, session.former_names).find(name)]
    come = [name for name in players if not Roster(before).find(name)]
    pairs: dict[str, str] = {}
    for old, new in sorted(product(gone, come), key=_likeness, reverse=True):
        is_likely = len(gone) == len(come) or _likeness((old, new)) >= _LEAST_LIKENESS
        if is_likely and old not in pairs and new not in pairs.values():
            pairs[old] = new
    return list(pairs.items())


def _likeness(pair: tuple[str, str]) -> float:
    return SequenceMatcher(None, pair[0].casefold(), pair[1].casefold()).ratio()
