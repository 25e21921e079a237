"""Small pieces of English that messages share."""

import re
from collections.abc import Iterable


def listed(words: Iterable[object], joiner: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *others, last = [str(word) for word in words] or [""]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 crossing`, `7 crossings`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def no_such_round(number: int, rounds: int) -> str:
    return f"There is no round {number}: the match has {counted(rounds, 'round')}."


def capitalised(text: str) -> str:
    """With a capital first letter. Unlike `str.capitalize`, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def quoted(text: object, most: int = 80) -> str:
    """A user's text in quotes, shortened if it would swamp the message."""
    shown = str(text)
    return f'"{shown}"' if len(shown) <= most else f'"{shown[: most - 3]}..."'


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word that `word` is most likely a slip for."""
    from difflib import get_close_matches

    by_lower_case = {candidate.casefold(): candidate for candidate in known}
    matches = get_close_matches(word.casefold()[:80], by_lower_case, n=1, cutoff=cutoff)
    return by_lower_case[matches[0]] if matches else None


def match_names(game: str, match_title: str) -> list[str]:
    """The game's name and the match's title, less either one that the other already says."""
    title = match_title.strip()
    name, own = (
        " ".join(re.findall(r"\w+|[^\x00-\x7f]", text.casefold().replace("&", "and")))
        for text in (game, title)
    )
    if not title or (own and f"{name} ".startswith(f"{own} ")):
        return [game]
    return [title] if f" {name} " in f" {own} " else [game, title]
