"""The host's secret pages of scenes: for each rule, small rivers side by side."""

from collections.abc import Sequence

from PIL import Image

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import LIST_INDENT, list_item, paragraph
from roundsmith.drawing.canvas import Box, Canvas
from roundsmith.drawing.card import Header, draw_card, host_header, match_kicker
from roundsmith.drawing.layout import Block, column_width, in_columns, space, stack
from roundsmith.drawing.pages import numbered, page_room
from roundsmith.drawing.theme import TextStyle
from roundsmith.games.river.show.captions import GAME_NAME
from roundsmith.games.river.show.pictures.boat import WOOD
from roundsmith.games.river.show.pictures.objects import paint_object
from roundsmith.games.river.show.pictures.scene import GRASS, WATER
from roundsmith.games.river.show.scenes.telling import caption
from roundsmith.games.river.show.views import (
    InteractionView,
    PairView,
    RoundView,
    ScenesPage,
    ScenesView,
    SceneView,
)
from roundsmith.text.phrasing import capitalised

_CELL = 40
_ARROW_ROOM = 68
_SPACE = 8
_MOST_SHOWN_IN_A_NARROW_SCENE = 6
_KEY = paragraph("The far bank is at the top. A gold frame marks what moves.", theme.SMALL)


def draw_scenes(page: ScenesPage) -> Image.Image:
    rules = []
    for number, rule, view in page.rules:
        rows = (row_block(page.round, view, row) for row in pair_rows(view))
        rules.append(stack([rule_heading(number, rule, view), *rows], 0))
    return draw_card(numbered(_header(page.round), page.number, page.page_count), [*rules, _KEY])


def room_for_rules(card: RoundView) -> int:
    """Each rule needs a `GAP` below it."""
    return page_room(_header(card)) - _KEY.height


def _header(card: RoundView) -> Header:
    return host_header(match_kicker(GAME_NAME, card.title), f"Round {card.number} scenes")


def _pairs_in_a_row(view: ScenesView) -> int:
    return 2 if len(view.shown) <= _MOST_SHOWN_IN_A_NARROW_SCENE else 1


def pair_rows(view: ScenesView) -> list[tuple[PairView, ...]]:
    count = _pairs_in_a_row(view)
    return [view.pairs[start : start + count] for start in range(0, len(view.pairs), count)]


def rule_heading(number: int, rule: InteractionView, view: ScenesView) -> Block:
    width = theme.CONTENT_WIDTH - LIST_INDENT
    words = [paragraph(f"When {rule.reading}", width=width)]
    words += [paragraph(view.remark, theme.SMALL, width)] if view.remark else []
    return list_item(str(number), stack(words, gap=2), theme.BAD)


def row_block(card: RoundView, view: ScenesView, pairs: Sequence[PairView]) -> Block:
    count = _pairs_in_a_row(view)
    width = column_width(count, gap=2 * theme.GAP)
    blocks = [_pair_block(card, view, pair, width) for pair in pairs]
    return stack([space(_SPACE), in_columns(blocks, count, gap=2 * theme.GAP)], gap=0)


def _pair_block(card: RoundView, view: ScenesView, pair: PairView, pair_width: int) -> Block:
    width = column_width(2, pair_width, _SPACE)
    rows = _rows(max(len(scene.aboard) for scene in pair.scenes), (width - _ARROW_ROOM) // _CELL)
    scenes = []
    for scene in pair.scenes:
        style = TextStyle(theme.SMALLEST_TEXT, theme.BOLD, theme.BAD if scene.fires else theme.GOOD)
        words = [paragraph(caption(scene, pair), style, width)]
        if scene.history:
            words.append(
                paragraph(capitalised(scene.history), TextStyle(style.size, colour=theme.MUTED), width)
            )
        scenes.append(stack([_river(card, view.shown, scene, pair.moved, width, rows), *words], gap=2))
    return in_columns(scenes, 2, pair_width, _SPACE)


def _rows(count: int, per_row: int) -> int:
    return max(1, -(-count // per_row))


def _river(
    card: RoundView, shown: Sequence[int], scene: SceneView, moved: int | None, width: int, rows: int
) -> Block:
    per_bank_row, per_boat_row = width // _CELL, (width - _ARROW_ROOM) // _CELL
    bank, water = _rows(len(shown), per_bank_row) * _CELL + 4, rows * _CELL + 12
    far, start = (scene.behind, scene.ahead) if scene.going_back else (scene.ahead, scene.behind)

    def paint_things(canvas: Canvas, places: Sequence[int], there: frozenset[int], per_row: int) -> None:
        left = (width - min(len(places), per_row) * _CELL) // 2
        for at, thing in enumerate(places):
            cell = Box(left + at % per_row * _CELL, at // per_row * _CELL, _CELL, _CELL)
            if thing in there:
                if thing == moved:
                    canvas.rectangle(cell, theme.PANEL, 8)
                    canvas.outline(cell, theme.GOLD, 2, 8)
                paint_object(canvas, card.objects[thing], thing, cell.centre, _CELL - 6)

    def paint(canvas: Canvas) -> None:
        canvas.rectangle(Box(0, 0, width, 2 * bank + water), GRASS, 10)
        canvas.rectangle(Box(0, bank, width, water), WATER)
        half = max(1, min(len(scene.aboard), per_boat_row)) * _CELL // 2
        _paint_hull(canvas.at(width // 2, bank + water - 18), half)
        tail, head = (20, bank + water - 8), (20, bank + 8)
        canvas.arrow(*((head, tail) if scene.going_back else (tail, head)), theme.INK)
        paint_things(canvas.at(0, 2), shown, far, per_bank_row)
        paint_things(canvas.at(0, bank + 2), sorted(scene.aboard), scene.aboard, per_boat_row)
        paint_things(canvas.at(0, bank + water + 2), shown, start, per_bank_row)

    return Block(2 * bank + water, paint)


def _paint_hull(canvas: Canvas, half: int) -> None:
    canvas.polygon([(-half - 16, 0), (half + 16, 0), (half + 2, 15), (-half - 2, 15)], WOOD)
