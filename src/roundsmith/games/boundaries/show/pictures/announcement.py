"""The card that opens a match."""

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import fact_chips, heading, notes_section, numbered_list, paragraph
from roundsmith.drawing.card import Card, rules_header
from roundsmith.drawing.duel import duellist_chips
from roundsmith.drawing.layout import Block, stack
from roundsmith.games.boundaries.show.pictures.number_line import NumberLine
from roundsmith.games.boundaries.show.views import Rules
from roundsmith.games.boundaries.show.wording import (
    TITLE,
    contributors_text,
    rule_lines,
    submitting_lines,
    talking_text,
)


def announcement_card(rules: Rules) -> Card:
    line = NumberLine(rules.window)
    bar = Block(34, lambda canvas: line.bar(canvas, rules.window, 14, theme.GOLD))
    facts = [
        ("contributor" if len(rules.contributors) == 1 else "contributors", str(len(rules.contributors))),
        ("values", _values_in_brief(rules.values)),
        ("reveals", rules.reveal.capitalize()),
    ]
    blocks = [
        *duellist_chips(rules.duellists, rules.dmo),
        heading(f"The window: {rules.window}"),
        stack([bar, line.axis()], gap=4),
        fact_chips(facts),
        heading("Contributors"),
        paragraph(contributors_text(rules)),
        heading("How to play"),
        numbered_list(rule_lines(rules)),
        heading("How to submit"),
        *map(paragraph, submitting_lines(rules, rules.contributors[0])),
        heading("Talking"),
        paragraph(talking_text(rules)),
        *notes_section(rules.notes),
    ]
    return Card(rules_header("Death Match", TITLE, rules.title), blocks)


def _values_in_brief(values: tuple[int, ...]) -> str:
    if len(values) <= 4:
        return ", ".join(map(str, values))
    return f"{values[0]} to {values[-1]}" if values[-1] - values[0] < len(values) else str(len(values))
