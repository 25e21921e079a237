"""The lines that every game's Discord text is made of. Each takes plain text and makes it inert."""

from collections.abc import Iterable, Sequence

from roundsmith.chat.escaping import inert


def heading_line(game: str, match_title: str, subject: str = "") -> str:
    """Such as `## Faulty GPS · The Final · Round 2 of 19`."""
    own_title = "" if match_title.strip().casefold() == game.casefold() else match_title.strip()
    return "## " + inert(" · ".join(filter(None, (game, own_title, subject))))


def duellists_line(duellists: Sequence[str], dmo: str | None) -> list[str]:
    """One line, or none if the duellists are not named."""
    names = [inert(name) + (" (DMO)" if name == dmo else "") for name in duellists]
    return ["Duellists: " + " against ".join(names)] if names else []


def bullet_lines(items: Iterable[str]) -> list[str]:
    return [f"- {inert(item)}" for item in items]


def numbered_lines(items: Iterable[str]) -> list[str]:
    return [f"{number}. {inert(item)}" for number, item in enumerate(items, 1)]


def term_lines(terms: Iterable[tuple[str, str]]) -> list[str]:
    return [f"- **{inert(term)}:** {inert(meaning)}" for term, meaning in terms]


def difficulty_lines(grade: str, measures: Sequence[tuple[str, str]]) -> list[str]:
    """A key's section on difficulty; nothing if the round was not graded."""
    lines = term_lines([("Grade", grade), *measures] if grade else measures)
    return ["### Difficulty", *lines] if lines else []
