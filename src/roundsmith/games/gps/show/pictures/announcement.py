"""The public card that explains the match."""

from PIL import Image

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import definitions, fact_chips, heading, numbered_list, paragraph
from roundsmith.drawing.card import Card, Header, draw_card, match_kicker
from roundsmith.drawing.duel import duellist_chips
from roundsmith.drawing.layout import Block, side_by_side, stack
from roundsmith.games.gps.show.captions import DEFINITIONS, GAME_NAME, rules
from roundsmith.games.gps.show.pictures.diagrams import DIAGRAM_SIZE, DIAGRAMS, diagram_block
from roundsmith.games.gps.show.pictures.squares import colour_key
from roundsmith.games.gps.show.views import AnnouncementView
from roundsmith.text.durations import short_duration


def draw_announcement(view: AnnouncementView) -> Image.Image:
    return draw_card(*announcement_card(view))


def announcement_card(view: AnnouncementView) -> Card:
    facts = [
        ("round" if view.round_count == 1 else "rounds", str(view.round_count)),
        ("to win", str(view.first_to)),
        ("for a round", short_duration(view.round_seconds)),
        ("lockout", short_duration(view.lockout_seconds)),
    ]
    header = Header(match_kicker("Death Match", view.title), GAME_NAME, "RULES")
    blocks = [
        *duellist_chips(view.duellists, view.dmo),
        fact_chips(facts),
        heading("Rules"),
        numbered_list(rules(view)),
        heading("Colours"),
        colour_key(view.palette),
        heading("Definitions"),
        *(_illustrated(term, meaning) for term, meaning in DEFINITIONS.items()),
    ]
    return Card(header, blocks)


def _illustrated(term: str, meaning: str) -> Block:
    diagram = DIAGRAMS[term]
    left = DIAGRAM_SIZE + 24
    width = theme.CONTENT_WIDTH - left
    example = paragraph(diagram.example, theme.SMALL.coloured(theme.INFO), width)
    words = stack([definitions([(term, meaning)], width), example], gap=4)
    return side_by_side([(0, diagram_block(diagram)), (left, words)], centred=True)
