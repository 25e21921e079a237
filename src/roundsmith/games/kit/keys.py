"""An answer key as chat text, for games whose key is just its sections."""

from collections.abc import Iterable

from roundsmith.chat.lines import bullet_lines, heading_line, section_lines
from roundsmith.games.kit.records import KeySection


def key_text(game: str, match_title: str, sections: Iterable[KeySection]) -> str:
    lines = [heading_line(game, match_title, "Key (host only)")]
    for section in sections:
        lines += section_lines(section.heading, bullet_lines(section.lines))
    return "\n".join(lines)
