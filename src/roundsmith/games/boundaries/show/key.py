"""The host's key: its facts, and the same in words."""

from fractions import Fraction
from typing import Any

from roundsmith.games.boundaries.load.clocks import most_seconds, most_turns
from roundsmith.games.boundaries.proof.findings import Findings
from roundsmith.games.boundaries.puzzle import BoundariesMatch
from roundsmith.games.boundaries.search.sums import ways_by_count
from roundsmith.games.boundaries.show.views import KeyView, OpenGame
from roundsmith.games.boundaries.show.wording import called
from roundsmith.games.kit.records import KeySection
from roundsmith.text.durations import duration_text
from roundsmith.text.phrasing import counted

ASSUMPTIONS = (
    "This is a yardstick. It assumes best play, that all values are equally likely, that every number "
    "asked for is told to both, and that nobody knows a number beforehand."
)
_MOST_SUMS_LISTED = 101
_LONGEST_FRACTION = 24


def key_view(match: BoundariesMatch, findings: Findings) -> KeyView:
    rules = match.rules
    *_, ways = ways_by_count(len(rules.contributors), rules.values)
    numbers = [(name, value, name not in (match.submitted or {})) for name, value in match.numbers().items()]
    return KeyView(
        rules=rules,
        sums=findings.sums,
        ways=tuple(ways),
        open_game=findings.open_game,
        longest_turns=most_turns(rules),
        longest_seconds=most_seconds(rules),
        numbers=tuple(numbers),
        sum=findings.sum,
    )


def percent(chance: Fraction) -> str:
    """Rounded, but never to 0% or 100% unless that is exact."""
    if 0 < chance < Fraction(1, 1000) or Fraction(999, 1000) < chance < 1:
        return "under 0.1%" if chance < 0.5 else "over 99.9%"
    return f"{float(chance):.1%}"


def sum_text(key: KeyView) -> str:
    return (
        "The sum is not settled: the file has no full set of submissions."
        if key.sum is None
        else f"The sum is {key.sum}."
    )


def odds_text(game: OpenGame | None) -> str:
    if game is None:
        return "The open game is too large to solve."
    exact = f" ({game.odds})" if 0 < game.odds < 1 and len(str(game.odds)) <= _LONGEST_FRACTION else ""
    asking = "asking for any one number" if game.learns else "asking for no number"
    opening = f"{game.window}, {asking}" if game.window else "to challenge"
    return f"The starter's chance is {percent(game.odds)}{exact}. A best opening is {opening}."


def length_text(key: KeyView) -> str:
    turns = f"The match lasts at most {counted(key.longest_turns, 'turn')}"
    if key.longest_seconds is None:
        return f"{turns}, with no time limit."
    return f"{turns} and {duration_text(key.longest_seconds)}, not counting pauses or added time."


def key_sections(key: KeyView) -> list[KeySection]:
    numbers = [
        f"{called(name)}: {value}{' (the default)' if missed else ''}" for name, value, missed in key.numbers
    ]
    submissions = {name: value for name, value, _ in key.numbers}
    game = key.open_game
    opening: dict[str, Any] = {}
    if game:
        move = {"window": game.window and list(game.window), "learn": game.learns}
        opening = {"open_game_odds": float(game.odds), "exact_odds": str(game.odds), "best_opening": move}
    length = {"longest_turns": key.longest_turns, "longest_seconds": key.longest_seconds}
    return [
        KeySection("The sum", (sum_text(key), *numbers), {"sum": key.sum, "submissions": submissions}),
        _distribution(key),
        KeySection("The open game", (odds_text(game), ASSUMPTIONS), opening),
        KeySection("Length", (length_text(key),), length),
    ]


def _distribution(key: KeyView) -> KeySection:
    ways, cases = {at: count for at, count in enumerate(key.ways, key.sums.low) if count}, sum(key.ways)
    lines = [f"The sum is from {key.sums.low} to {key.sums.high}, and both ends can be reached."]
    if len(ways) <= _MOST_SUMS_LISTED:
        lines.append(f"If all values are equally likely, there are {counted(cases, 'case')}:")
        lines += [f"Sum {at}: {count:,} ({percent(Fraction(count, cases))})" for at, count in ways.items()]
    details = {"sums": list(key.sums), "distribution": {str(at): count for at, count in ways.items()}}
    return KeySection("Possible sums", tuple(lines), details)
