"""The host's secret pages for a round: the answer on the grid, and then how each statement was read."""

from collections.abc import Iterator
from itertools import repeat

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import paragraph
from roundsmith.drawing.card import Card, host_header, match_kicker
from roundsmith.drawing.difficulty import difficulty_section
from roundsmith.drawing.layout import Block, breakable_stack, stack
from roundsmith.drawing.pages import page_room
from roundsmith.games.gps.show.captions import GAME_NAME, answers_by_false_statement, key_text
from roundsmith.games.gps.show.pictures.grid import beside_grid
from roundsmith.games.gps.show.pictures.statements import answer_blocks, judged_statement
from roundsmith.games.gps.show.pictures.truth_map import LEGEND
from roundsmith.games.gps.show.views import KeyView
from roundsmith.games.kit.pages import key_pages
from roundsmith.games.kit.records import Post

_BESIDE_GRID = 560  # about the width that a standard grid leaves


def key_posts(view: KeyView) -> Iterator[Post]:
    header = host_header(match_kicker(GAME_NAME, view.round.title), f"Key to round {view.round.number}")

    def summary(width: int) -> list[Block]:
        return [
            *answer_blocks(view.round, view.answers, width),
            *difficulty_section(view.grade, view.measures, width),
        ]

    is_short = stack(summary(_BESIDE_GRID)).height <= page_room(header)

    def opening(width: int, room: int) -> list[Block]:
        return summary(width) if is_short else answer_blocks(view.round, view.answers, width)

    false_from = answers_by_false_statement(view.answers)
    statements = [
        judged_statement(view.round, index, false_from.get(index, ()), reading, holds=holds)
        for index, (reading, holds) in enumerate(zip(view.readings, view.holds or repeat(()), strict=False))
    ]
    blocks = [
        breakable_stack([*[paragraph(LEGEND, theme.SMALL)] * bool(view.holds), *statements], 10),
        *([] if is_short else difficulty_section(view.grade, view.measures)),
    ]
    name = f"round-{view.round.number:02}-key"
    return key_pages(
        name, key_text(view), Card(header, blocks), beside_grid(view.round, opening, view.answers)
    )
