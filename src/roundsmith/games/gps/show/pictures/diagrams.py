"""The small diagrams that explain the game's terms. In each, I stand in the middle of five by five."""

from collections.abc import Callable
from dataclasses import dataclass

from roundsmith.drawing import theme
from roundsmith.drawing.canvas import Box, Canvas
from roundsmith.drawing.layout import Block
from roundsmith.drawing.theme import Colour, TextStyle

_SQUARE = 33
_REACH = 2
DIAGRAM_SIZE = _SQUARE * (2 * _REACH + 1)

_PALE = theme.blend(theme.INFO, theme.INK, 0.65)
_DEEP = theme.blend(theme.INFO, theme.BACKGROUND, 0.55)


@dataclass(frozen=True)
class Diagram:
    """`shade` and `mark` take a square's distance east and south of me."""

    example: str
    shade: Callable[[int, int], Colour | None]
    mark: Callable[[int, int], str] = lambda east, south: ""
    faces_east: bool = False


DIAGRAMS = {
    "Direction": Diagram("Shaded: north of me.", lambda east, south: theme.INFO if south < 0 else None),
    "Facing": Diagram(
        "Shaded: in front of me, facing east.",
        lambda east, south: theme.INFO if east > 0 else None,
        faces_east=True,
    ),
    "Directly": Diagram(
        "Shaded: directly north of me.", lambda east, south: theme.INFO if south < 0 and east == 0 else None
    ),
    "Steps": Diagram(
        "Shaded: 2 steps away.",
        lambda east, south: theme.INFO if abs(east) + abs(south) == 2 else None,
        lambda east, south: str(abs(east) + abs(south)),
    ),
    "More and less": Diagram(
        "Each + is more north than each −.",
        lambda east, south: {-2: _PALE, -1: _DEEP}.get(south),
        lambda east, south: {-2: "+", -1: "−"}.get(south, ""),
    ),
}


def diagram_block(diagram: Diagram) -> Block:
    def paint(canvas: Canvas) -> None:
        for south in range(-_REACH, _REACH + 1):
            for east in range(-_REACH, _REACH + 1):
                box = Box((east + _REACH) * _SQUARE, (south + _REACH) * _SQUARE, _SQUARE, _SQUARE).inset(1)
                if east == south == 0:
                    _paint_me(canvas, box, diagram.faces_east)
                else:
                    fill = diagram.shade(east, south) or theme.PANEL
                    canvas.rectangle(box, fill, 5)
                    canvas.label(
                        diagram.mark(east, south), TextStyle(24, 600, theme.ink_on(fill)), box.centre
                    )

    return Block(DIAGRAM_SIZE, paint)


def _paint_me(canvas: Canvas, box: Box, faces_east: bool) -> None:
    canvas.rectangle(box, theme.GOLD, 5)
    if faces_east:
        canvas.arrow((box.left + 5, box.centre[1]), (box.right - 4, box.centre[1]), theme.BACKGROUND)
    else:
        canvas.label("ME", TextStyle(22, theme.BOLD, theme.BACKGROUND, stretch=70), box.centre)
