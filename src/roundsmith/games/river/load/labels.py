"""What stands round a rule in a host's notes: its number in a list, and its message in quotes.

Spaces take their place, so that offsets still hold.
"""

import re

from roundsmith.games.river.load.objects import Cast, spelling

_LIST_MARK = re.compile(r"^(?:[-*•]|\(?\d{1,2}[.)]|(?:rule |#)\d{1,2}[.:)]) +(?=\S)", re.IGNORECASE)
_QUOTED = r'["“]([^"“”]+)["”]'
_MESSAGE = re.compile(
    rf"^ *{_QUOTED} *[-–—:=] +(?=\S)"
    rf"|(?<=\w)[,.;]? +\(?(?:message|announce|announcement):? +{_QUOTED}\)?\.?$",
    re.IGNORECASE,
)


def _blanked(found: re.Match[str]) -> str:
    return " " * len(found[0])


def without_its_number(text: str) -> str:
    return _LIST_MARK.sub(_blanked, text)


def split_message(text: str, cast: Cast) -> tuple[str, str]:
    """The rule, and the message that stands apart from it, if one does."""
    found = _MESSAGE.search(text)
    message = (found[1] or found[2]) if found else ""
    if not message or spelling(message) in cast.names:
        return text, ""
    return _MESSAGE.sub(_blanked, text, count=1), message
