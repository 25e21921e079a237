"""The public card that explains the match."""

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import (
    definitions,
    fact_chips,
    heading,
    notes_section,
    numbered_list,
    paragraph,
)
from roundsmith.drawing.card import Card, rules_header
from roundsmith.drawing.duel import duellist_chips
from roundsmith.drawing.layout import stack
from roundsmith.drawing.table import table
from roundsmith.games.river.show.captions import GAME_NAME
from roundsmith.games.river.show.rules import (
    FAMILIES_INTRO,
    HOW_TO_PLAY,
    defined_terms,
    example_guess,
    families,
    rules,
)
from roundsmith.games.river.show.views import AnnouncementView
from roundsmith.text.durations import short_duration


def announcement_card(view: AnnouncementView) -> Card:
    facts = [
        ("to win", str(view.first_to)),
        ("for a turn", short_duration(view.turn_seconds)),
        ("for a guess", short_duration(view.guess_seconds)),
        ("skip limit", str(view.skips)),
    ]
    sizes = [
        (str(number), str(objects), str(boat)) for number, (objects, boat) in enumerate(view.round_sizes, 1)
    ]
    river, crossings, in_short = example_guess(view)
    example = theme.BODY.coloured(theme.INFO)
    blocks = [
        *duellist_chips(view.duellists, view.dmo),
        fact_chips(facts),
        heading("Rules"),
        numbered_list(rules(view)),
        heading("Rounds"),
        table(("Round", "Objects", "Boat size"), sizes),
        heading("How to submit"),
        *map(paragraph, HOW_TO_PLAY),
        stack([paragraph(river), numbered_list(crossings, style=example), paragraph(in_short, example)], 12),
        heading("Definitions"),
        definitions(defined_terms(view)),
        heading("What can matter"),
        stack([paragraph(FAMILIES_INTRO), definitions(families(view), columns=2)], 12),
        *notes_section(view.notes),
    ]
    return Card(rules_header("Death Match", GAME_NAME, view.title), blocks)
