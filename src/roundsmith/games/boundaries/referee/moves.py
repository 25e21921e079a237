"""Reading a duellist's words, and deciding whether the move is legal."""

import re
from fractions import Fraction

from roundsmith.games.boundaries.show.views import Rules, Window
from roundsmith.games.boundaries.show.wording import how_to_post
from roundsmith.referee.messages import RefusedWords
from roundsmith.referee.names import Roster
from roundsmith.text.phrasing import quoted

_CHALLENGE = re.compile(
    r"[*_`]*(?:i(?: will|['’]?ll| want to|['’]?d like to|['’]?m(?: gonna| going to)?)? )?"
    r"(?:challenge+|(?<=m )challenging)(?: you| that| it| now)?[*_`.! ]*",
    re.IGNORECASE,
)
_NUMBER = r"(?:[+−–-] ?)?[0-9]{1,18}(?:\.[0-9]{1,18})?"
_ENDS = rf"({_NUMBER})(?: ?[,;] ?| to | ?\.\. ?| (?![+−–-] ))({_NUMBER})"
_LEAD_IN = (
    r"(?:(?:i(?:['’]?ll| will)? )?(?:(?:move|shrink|narrow)(?: it| the window)? to|go(?: with)?|do)"
    r"|(?:my )?move|(?:new )?window)(?: is)?:? "
)
_MOVE = re.compile(
    rf"(?:{_LEAD_IN})?[*_`]*(?:\[ ?{_ENDS} ?\]|{_ENDS}(?![0-9\]]|[.,][0-9]))(.*)", re.IGNORECASE
)
_ASKING = re.compile(
    r"(?:and )?(?:i(?:['’]?ll| will| want to|['’]?d like to)? )?"
    r"(?:learn|ask(?: for| about)?|reveal)(?:: ?| |$)",
    re.IGNORECASE,
)
_TRIMMINGS = re.compile(r"^(?:contributor )?#?|(?:['’]s(?: number)?)?[*_`.!]*$", re.IGNORECASE)
_PLAIN_NUMBER = str.maketrans("−–", "--", " ")
_NOBODY = ("nobody", "no one", "no-one", "noone", "none", "nothing")


def is_challenge(words: str) -> bool:
    return _CHALLENGE.fullmatch(words) is not None


def is_request(words: str) -> bool:
    """Whether the words ask for a number, with no move in front."""
    return _ASKING.match(words) is not None


def after_window(words: str) -> str | None:
    """What follows the window that the words start with, or None if they start with none."""
    move = _MOVE.fullmatch(words)
    return move and _request(move[5])


def read_move(words: str, window: Window, rules: Rules, contributors: Roster) -> tuple[Window, str | None]:
    """The new window, and the contributor who is asked for. Raises `RefusedWords` for an illegal move."""
    if window.width == 0:
        raise RefusedWords(f'The window {window} cannot shrink, so the only move is "challenge".')
    advice = how_to_post(window, rules.contributors[0])
    move = _MOVE.fullmatch(words)
    if move is None:
        fault = "asks for a number without moving the window" if is_request(words) else "is not a move"
        raise RefusedWords(f"{quoted(words, 40)} {fault}. {advice}")
    ends = (end.translate(_PLAIN_NUMBER) for end in move.groups()[:4] if end)
    low, high = (Fraction(end) if "." in end else int(end) for end in ends)
    if low.denominator != 1 or high.denominator != 1:
        raise RefusedWords("Both ends of the window must be whole numbers.")
    new = Window(int(low), int(high))
    _check_step(window, new)
    request = _request(move[5])
    if not request and rules.must_learn:
        raise RefusedWords(
            f'Each move must say whose number it asks for: "{new} learn NAME" or "{new} learn nobody".'
        )
    return new, _asked(request, contributors, advice) if request else None


def _request(text: str) -> str:
    request = text.lstrip("*_`,.;:! ")
    return request[1:-1] if request[:1] + request[-1:] == "()" and is_request(request[1:]) else request


def _check_step(old: Window, new: Window) -> None:
    if new == old:
        raise RefusedWords(f"The window is already {old}. Move one end inwards, or challenge.")
    if new.width < 0:
        raise RefusedWords(
            f"In {new} one end is past the other. The window is {old}; put the lower end first."
        )
    if new.low < old.low or new.high > old.high:
        raise RefusedWords(f"{new} reaches outside the window, {old}. An end can only move inwards.")
    if new.low != old.low and new.high != old.high:
        raise RefusedWords(f"{new} moves both ends of {old}. Move only one of them.")


def _asked(request: str, contributors: Roster, advice: str) -> str | None:
    asking = _ASKING.match(request)
    typed = request[asking.end() :] if asking else request
    trimmed = _TRIMMINGS.sub("", typed[:200])
    # A bare number after the window is more likely a slip than a contributor.
    is_clear = bool(asking) or not trimmed.isdecimal()
    if is_clear and (name := contributors.find_decorated(typed) or contributors.find_decorated(trimmed)):
        return name
    if trimmed.casefold() in _NOBODY:
        return None
    if not asking or not typed:
        raise RefusedWords(f'After the window, say "learn" and one name. {advice}')
    return contributors.require(typed)
