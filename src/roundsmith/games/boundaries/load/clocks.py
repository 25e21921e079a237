"""The clock's settings, and how long they let a match last."""

from roundsmith.games.boundaries.model import ClockKeys
from roundsmith.games.boundaries.show.views import Clock, Rules
from roundsmith.problems import Problem
from roundsmith.text.durations import duration_text


def read_clock(own: ClockKeys | None, edition: ClockKeys | None, problems: list[Problem]) -> Clock:
    """The file's clock laid over the edition's. Its own bank or total replaces either of the edition's."""
    mine, base = (Clock(keys.turn, keys.bank, keys.total) if keys else Clock() for keys in (own, edition))
    reserve = base if mine.bank is None and mine.total is None else mine
    clock = Clock(mine.turn or base.turn, reserve.bank or None, reserve.total)
    if clock.bank and clock.total:
        message = "The clock has both a bank and a total, which contradict each other."
        hint = 'Keep "bank" for a reserve that long turns use up, or "total" for a limit on all turns.'
    elif clock.bank and not clock.turn:
        message = "The clock has a bank, but no turn limit after which the bank would start."
        hint = 'Add one such as "turn: 1m", or use "total" in place of "bank".'
    elif clock.total and clock.turn and clock.total < clock.turn:
        message = (
            f"A turn of {duration_text(clock.turn)} is longer than the total of {duration_text(clock.total)}."
        )
        hint = 'Shorten "turn", or give a longer "total".'
    else:
        return clock
    problems.append(Problem("schema", message, hint, at=("clock",)))
    return Clock()


def most_turns(rules: Rules) -> int:
    """Every move narrows the window by 1, and a challenge ends the match."""
    return rules.window.width + 1


def most_seconds(rules: Rules) -> int | None:
    """The longest that the duellists can take between them, or None without a clock."""
    clock, turns = rules.clock, most_turns(rules)
    shares = [share for share in ((turns + 1) // 2, turns // 2) if share]
    if clock.turn is None:
        return clock.total and clock.total * len(shares)
    spent = (share * clock.turn + (clock.bank or 0) for share in shares)
    return sum(min(seconds, clock.total or seconds) for seconds in spent)
