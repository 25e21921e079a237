"""The public card that explains the match."""

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import (
    definition,
    definitions,
    fact_chips,
    heading,
    notes_section,
    numbered_list,
    paragraph,
)
from roundsmith.drawing.card import Card, rules_header
from roundsmith.drawing.duel import duellist_chips
from roundsmith.drawing.layout import Block, breakable_stack, side_by_side, stack
from roundsmith.games.gps.show.captions import DEFINITIONS, GAME_NAME, HOW_TO_ANSWER, example_words, rules
from roundsmith.games.gps.show.pictures.diagrams import DIAGRAM_SIZE, DIAGRAMS, diagram_block
from roundsmith.games.gps.show.pictures.grid import board
from roundsmith.games.gps.show.pictures.squares import colour_key
from roundsmith.games.gps.show.views import AnnouncementView
from roundsmith.text.durations import short_duration

_EXAMPLE_SQUARE = 72
_EXAMPLE_WIDTH = 220


def announcement_card(view: AnnouncementView) -> Card:
    facts = [
        ("round" if view.round_count == 1 else "rounds", str(view.round_count)),
        ("to win", str(view.first_to)),
        ("for a round", short_duration(view.round_seconds)),
        ("lockout", short_duration(view.lockout_seconds)),
    ]
    blocks = [
        *duellist_chips(view.duellists, view.dmo),
        fact_chips(facts),
        heading("Rules"),
        numbered_list(rules(view)),
        heading("How to answer"),
        paragraph(HOW_TO_ANSWER),
        _example(view),
        colour_key(view.palette),
        heading("Definitions"),
        breakable_stack([_illustrated(term, meaning) for term, meaning in DEFINITIONS.items()], 16),
        *([definitions(view.definitions, columns=2)] if view.definitions else []),
        *notes_section(view.notes),
    ]
    return Card(rules_header("Death Match", GAME_NAME, view.title), blocks)


def _example(view: AnnouncementView) -> Block:
    card, width = view.example, theme.CONTENT_WIDTH - _EXAMPLE_WIDTH
    words = [
        numbered_list(card.statements, width),
        paragraph(example_words(card), theme.SMALL.coloured(theme.INFO), width),
    ]
    return side_by_side([(0, board(card, (), _EXAMPLE_SQUARE)), (_EXAMPLE_WIDTH, stack(words, 10))])


def _illustrated(term: str, meaning: str) -> Block:
    diagram = DIAGRAMS[term]
    left = DIAGRAM_SIZE + 24
    width = theme.CONTENT_WIDTH - left
    example = paragraph(diagram.example, theme.SMALL.coloured(theme.INFO), width)
    words = stack([definition(term, meaning, width), example], gap=4)
    return side_by_side([(0, diagram_block(diagram)), (left, words)], centred=True)
