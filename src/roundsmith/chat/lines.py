"""The lines that every game's Discord text is made of. Each takes plain text and makes it inert."""

from collections.abc import Iterable, Sequence

from roundsmith.chat.escaping import inert
from roundsmith.text.phrasing import match_names


def heading_line(game: str, match_title: str, subject: str = "") -> str:
    """Such as `## Faulty GPS · The Final · Round 2 of 19`."""
    return "## " + inert(" · ".join(filter(None, (*match_names(game, match_title), subject))))


def section_lines(name: str, lines: Sequence[str]) -> list[str]:
    """Lines that are already inert, under a heading; nothing if there are none."""
    return [f"### {inert(name)}", *lines] if lines else []


def notes_lines(notes: Sequence[str]) -> list[str]:
    return section_lines("From the host", ["\n\n".join(map(inert, notes))] if notes else [])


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
    return section_lines("Difficulty", term_lines([("Grade", grade), *measures] if grade else measures))
