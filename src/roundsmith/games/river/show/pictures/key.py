"""The host's secret pages for a round."""

from collections.abc import Iterator
from string import ascii_uppercase
from textwrap import shorten

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import LIST_INDENT, fact_chips, heading, list_item, paragraph
from roundsmith.drawing.card import Card, host_header, match_kicker
from roundsmith.drawing.difficulty import difficulty_section
from roundsmith.drawing.layout import Block, stack
from roundsmith.drawing.table import table
from roundsmith.drawing.text import NO_BREAK
from roundsmith.games.kit.pages import key_pages
from roundsmith.games.kit.records import Post
from roundsmith.games.river.show.captions import GAME_NAME, key_text, objects_label
from roundsmith.games.river.show.pictures.objects import legend
from roundsmith.games.river.show.views import InteractionView, KeyView

_LONGEST_READING = 600  # the text beside the picture has it all


def key_posts(view: KeyView) -> Iterator[Post]:
    facts = [
        ("boat size", str(view.round.boat_size)),
        ("crossings", str(len(view.solution))),
        ("shortest solutions", "?" if view.solution_count is None else f"{view.solution_count:,}"),
    ]
    interactions = [_interaction(number, rule) for number, rule in enumerate(view.interactions, 1)]
    blocks = [
        fact_chips(facts),
        legend(view.round),
        heading("Interactions"),
        *(interactions or [paragraph("None.")]),
        heading("Solution"),
        _solution(view),
        *difficulty_section(view.grade, view.measures),
    ]
    kicker = match_kicker(GAME_NAME, view.round.title)
    card = Card(host_header(kicker, f"Key to round {view.round.number}"), blocks)
    return key_pages(f"round-{view.round.number:02}-key", key_text(view), card)


def _interaction(number: int, rule: InteractionView) -> Block:
    width = theme.CONTENT_WIDTH - LIST_INDENT
    reading = paragraph(shorten(f"When {rule.reading}", _LONGEST_READING, placeholder=" …"), width=width)
    message = paragraph(f"“{rule.message}”", theme.TextStyle(26, colour=theme.MUTED), width)
    return list_item(str(number), stack([reading, message], gap=2), theme.BAD)


def _solution(view: KeyView) -> Block:
    rows = []
    far_bank: set[int] = set()
    for index, cargo in enumerate(view.solution):
        far_bank ^= set(cargo)
        landed = " ".join(ascii_uppercase[column] for column in sorted(far_bank)) or "–"
        rows.append(
            (
                str(index + 1),
                "back" if index % 2 else "across",
                objects_label(view.round, cargo, NO_BREAK),
                landed,
            )
        )
    return table(("#", "Way", "Cargo", "Far bank"), rows, right_aligned={0})
