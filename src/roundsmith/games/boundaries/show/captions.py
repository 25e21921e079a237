"""The texts that go with the pictures, ready to paste into chat."""

from roundsmith.chat.escaping import inert
from roundsmith.chat.lines import duellists_line, heading_line, notes_lines
from roundsmith.games.boundaries.show.views import Rules
from roundsmith.games.boundaries.show.wording import (
    TITLE,
    contributors_text,
    rule_lines,
    submitting_lines,
    talking_text,
)


def announcement_text(rules: Rules) -> str:
    return "\n".join(
        [
            heading_line(TITLE, rules.title),
            *duellists_line(rules.duellists, rules.dmo),
            f"Contributors: {inert(contributors_text(rules))}",
            "### Rules",
            # These hold no text of a user's, and a window reads better with its brackets unescaped.
            *(f"{number}. {line}" for number, line in enumerate(rule_lines(rules), 1)),
            "### How to submit",
            *(f"- {line}" for line in submitting_lines(rules, inert(rules.contributors[0]))),
            "### Talking",
            inert(talking_text(rules)),
            *notes_lines(rules.notes),
        ]
    )
