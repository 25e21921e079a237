"""The public card that explains the match."""

from PIL import Image

from roundsmith.drawing.blocks import definitions, fact_chips, heading, numbered_list
from roundsmith.drawing.card import Card, Header, draw_card, match_kicker
from roundsmith.drawing.duel import duellist_chips
from roundsmith.drawing.table import table
from roundsmith.games.river.show.captions import GAME_NAME, defined_terms, rules
from roundsmith.games.river.show.views import AnnouncementView
from roundsmith.text.durations import short_duration


def draw_announcement(view: AnnouncementView) -> Image.Image:
    return draw_card(*announcement_card(view))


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
    blocks = [
        *duellist_chips(view.duellists, view.dmo),
        fact_chips(facts),
        heading("Rules"),
        numbered_list(rules(view)),
        heading("Rounds"),
        table(("Round", "Objects", "Boat size"), sizes),
        heading("Definitions"),
        definitions(defined_terms(view)),
    ]
    return Card(Header(match_kicker("Death Match", view.title), GAME_NAME, "RULES"), blocks)
