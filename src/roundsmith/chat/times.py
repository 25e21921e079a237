"""The times of day in copied chat, and the seconds that pass between them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

_DAY = 24 * 3600
# A message that was pasted in out of order goes back a little. Only midnight goes back further.
_MOST_OUT_OF_ORDER = 3600
_NAMED_DAY = (
    r"today|yesterday|heute|gestern|aujourd['’]hui|hier|hoy|ayer|hoje|ontem|oggi|ieri|vandaag|gisteren"
)
_DATE = (
    r"[0-9]{1,4}[-/.] ?(?:[0-9]{1,2}|[a-z]{3})[-/.] ?[0-9]{1,4}\.?"
    r"|(?:[a-z]+day,? )?(?:[a-z]{3,9} [0-9]{1,2},?|[0-9]{1,2} [a-z]{3,9},?) [0-9]{4}"
)
_WHEN = re.compile(
    rf"(?:(?:(?P<named>{_NAMED_DAY})|(?P<date>{_DATE}))(?:,? (?:(?:at|um|à|às|a las?|alle|om) )?|T|$))?"
    r"(?:(?P<hour>[01]?[0-9]|2[0-3]):(?P<minute>[0-5][0-9])(?::(?P<second>[0-5][0-9])(?:\.[0-9]+)?)?"
    r"(?: ?(?P<half>[ap])\.? ?m\.?| uhr)?(?: ?(?:Z|UTC|[+-][0-9]{2}:[0-9]{2}))?)?",
    re.IGNORECASE,
)
_DATE_ORDERS = (
    "%Y %m %d",
    *(f"{a} {y}" for a in ("%m %d", "%d %m", "%d %b", "%b %d", "%d %B", "%B %d") for y in ("%Y", "%y")),
)


@dataclass(frozen=True)
class When:
    day: str  # as written: a date, a word such as "today", or nothing
    seconds: int  # since midnight
    has_seconds: bool
    is_time_of_day: bool  # it has a day, or AM or PM, so it cannot be a log's elapsed time


def read_when(text: str) -> When | None:
    found = _WHEN.fullmatch(text)
    if not found or not (found["hour"] or found["date"]):
        return None
    hour, minute, second = (int(found[part] or 0) for part in ("hour", "minute", "second"))
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"].lower() == "p")
    day = (found["named"] or found["date"] or "").casefold()
    return When(day, hour * 3600 + minute * 60 + second, bool(found["second"]), bool(day or found["half"]))


def elapsed(times: Sequence[When]) -> list[int] | None:
    """The seconds from the first time to each, never going back. None unless every time has seconds."""
    if not times or not all(time.has_seconds for time in times):
        return None
    dates = _day_numbers(
        list(dict.fromkeys(time.day for time in times if not time.day[-4:].isalpha() and time.day))
    )
    day, passed = 0, [0]
    for before, after in pairwise(times):
        if before.day in dates and after.day in dates:
            day += dates[after.day] - dates[before.day]
        elif before.day == after.day or not (before.day and after.day):
            day += before.seconds - after.seconds > _MOST_OUT_OF_ORDER
        else:
            day += 1
        passed.append(max(passed[-1], day * _DAY + after.seconds - times[0].seconds))
    return passed


def _day_numbers(dates: list[str]) -> dict[str, int]:
    """Whether the day or the month comes first is settled by which keeps the dates closest together."""
    fields = [" ".join(re.findall(r"\w+", date)[-3:]) for date in dates]
    readings = []
    for order in _DATE_ORDERS if dates else ():
        with suppress(ValueError):
            readings.append([datetime.strptime(date, order).toordinal() for date in fields])
    closest = min(readings, key=lambda days: max(days) - min(days), default=[])
    return dict(zip(dates, closest, strict=False))
