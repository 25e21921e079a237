"""The texts that go with the pictures, ready to paste into chat."""

from roundsmith.chat import inert
from roundsmith.games.boundaries.key import key_sections
from roundsmith.games.boundaries.views import KeyView, Rules
from roundsmith.games.boundaries.wording import TITLE, contributors_text, how_to_post, rule_lines


def _heading(rules: Rules) -> str:
    return f"**{TITLE}**" if rules.title == TITLE else f"**{TITLE}: {inert(rules.title)}**"


def announcement_text(rules: Rules) -> str:
    duellists = [inert(name) + (" (DMO)" if name == rules.dmo else "") for name in rules.duellists]
    return "\n".join(
        [
            _heading(rules),
            *([f"Duellists: {' and '.join(duellists)}"] if duellists else []),
            f"Contributors: {inert(contributors_text(rules))}",
            "",
            *(f"{number}. {line}" for number, line in enumerate(rule_lines(rules), 1)),
            "",
            how_to_post(rules.window, inert(rules.contributors[0])),
        ]
    )


def key_text(key: KeyView) -> str:
    lines = [f"{_heading(key.rules)} (host only)"]
    for section in key_sections(key):
        lines += ["", f"**{section.heading}**", *map(inert, section.lines)]
    return "\n".join(lines)
