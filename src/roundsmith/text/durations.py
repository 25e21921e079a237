"""Lengths of time, as hosts type them and as players read them."""

import re
from fractions import Fraction

from roundsmith.text.phrasing import counted

_SECONDS = {"d": 86_400, "h": 3_600, "m": 60, "s": 1}
_UNIT = "days?|d|hours?|hrs?|h|minutes?|mins?|m|seconds?|secs?|s"
_PART = rf"([0-9]{{1,7}}(?:\.[0-9]{{1,3}})?) ?({_UNIT})"
_CLOCK_FACE = "[0-9]{1,4}(?::[0-5][0-9]){1,2}"
DURATION_PATTERN = rf"^(?:0|{_CLOCK_FACE}|(?:{_PART},? ?)+)$"


def parse_duration(text: str) -> int | None:
    """Whole seconds in `30s`, `5 min`, `1h 30m`, `1:30` or `1:00:00`; None for anything else.

    A bare number other than 0 is not accepted, since it could be seconds or minutes.
    """
    text = " ".join(text.lower().replace(" and ", " ").split())
    if not re.match(DURATION_PATTERN, text):
        return None
    if text == "0" or ":" in text:
        return sum(int(part) * 60**place for place, part in enumerate(reversed(text.split(":"))))
    seconds = sum(Fraction(amount) * _SECONDS[unit[0]] for amount, unit in re.findall(_PART, text))
    return int(seconds) if seconds == int(seconds) else None


def duration_text(seconds: int) -> str:
    """`1 minute 30 seconds`, `48 hours`."""
    parts = {"hour": seconds // 3600, "minute": seconds // 60 % 60, "second": seconds % 60}
    return " ".join(counted(amount, unit) for unit, amount in parts.items() if amount) or "0 seconds"


def short_duration(seconds: int) -> str:
    """`1:30`, `24:00:00`."""
    hours, minutes, rest = seconds // 3600, seconds // 60 % 60, seconds % 60
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"
