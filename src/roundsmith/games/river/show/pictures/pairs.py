"""The host's secret pages of scenes: for each rule, small rivers side by side."""

from collections.abc import Sequence

from PIL import Image

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import LIST_INDENT, list_item, paragraph
from roundsmith.drawing.canvas import Box, Canvas
from roundsmith.drawing.card import draw_card, host_header, match_kicker
from roundsmith.drawing.layout import Block, column_width, in_columns, stack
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

_WIDTH = column_width(2)
_CELL = 40
_PER_BANK_ROW = 9
_PER_BOAT_ROW = 7
_SPACE = 12
_KEY = "The far bank is at the top. A gold frame marks what moves."


def draw_scenes(page: ScenesPage) -> Image.Image:
    rules = [
        stack([rule_heading(number, rule, view), *(pair_block(page.round, view, p) for p in view.pairs)], 0)
        for number, rule, view in page.rules
    ]
    title = f"Round {page.round.number} scenes" + f", {page.number} of {page.page_count}" * (
        page.page_count > 1
    )
    header = host_header(match_kicker(GAME_NAME, page.round.title), title)
    return draw_card(header, [*rules, paragraph(_KEY, theme.SMALL)])


def rule_heading(number: int, rule: InteractionView, view: ScenesView) -> Block:
    width = theme.CONTENT_WIDTH - LIST_INDENT
    words = [paragraph(f"When {rule.reading}", width=width)]
    words += [paragraph(view.remark, theme.SMALL, width)] if view.remark else []
    return list_item(str(number), stack(words, gap=2), theme.BAD)


def pair_block(card: RoundView, view: ScenesView, pair: PairView) -> Block:
    rows = _rows(max(len(scene.aboard) for scene in pair.scenes), _PER_BOAT_ROW)
    scenes = []
    for scene in pair.scenes:
        style = TextStyle(24, theme.BOLD, theme.BAD if scene.fires else theme.GOOD)
        words = [paragraph(caption(scene, pair), style, _WIDTH)]
        words += [paragraph(capitalised(scene.history), theme.SMALL, _WIDTH)] if scene.history else []
        scenes.append(stack([_river(card, view.shown, scene, pair.moved, rows), *words], gap=2))
    return stack([Block(_SPACE, lambda canvas: None), in_columns(scenes, 2)], gap=0)


def _rows(count: int, per_row: int) -> int:
    return max(1, -(-count // per_row))


def _river(card: RoundView, shown: Sequence[int], scene: SceneView, moved: int | None, rows: int) -> Block:
    bank, water = _rows(len(shown), _PER_BANK_ROW) * _CELL + 4, rows * _CELL + 12
    far, start = (scene.behind, scene.ahead) if scene.going_back else (scene.ahead, scene.behind)

    def paint_things(canvas: Canvas, places: Sequence[int], there: frozenset[int], per_row: int) -> None:
        left = (_WIDTH - min(len(places), per_row) * _CELL) // 2
        for at, thing in enumerate(places):
            cell = Box(left + at % per_row * _CELL, at // per_row * _CELL, _CELL, _CELL)
            if thing in there:
                if thing == moved:
                    canvas.rectangle(cell, theme.PANEL, 8)
                    canvas.outline(cell, theme.GOLD, 2, 8)
                paint_object(canvas, card.objects[thing], thing, cell.centre, _CELL - 6)

    def paint(canvas: Canvas) -> None:
        canvas.rectangle(Box(0, 0, _WIDTH, 2 * bank + water), GRASS, 10)
        canvas.rectangle(Box(0, bank, _WIDTH, water), WATER)
        half = max(1, min(len(scene.aboard), _PER_BOAT_ROW)) * _CELL // 2
        _paint_hull(canvas.at(_WIDTH // 2, bank + water - 18), half)
        tail, head = (20, bank + water - 8), (20, bank + 8)
        canvas.arrow(*((head, tail) if scene.going_back else (tail, head)), theme.INK)
        paint_things(canvas.at(0, 2), shown, far, _PER_BANK_ROW)
        paint_things(canvas.at(0, bank + 2), sorted(scene.aboard), scene.aboard, _PER_BOAT_ROW)
        paint_things(canvas.at(0, bank + water + 2), shown, start, _PER_BANK_ROW)

    return Block(2 * bank + water, paint)


def _paint_hull(canvas: Canvas, half: int) -> None:
    canvas.polygon([(-half - 16, 0), (half + 16, 0), (half + 2, 15), (-half - 2, 15)], WOOD)
