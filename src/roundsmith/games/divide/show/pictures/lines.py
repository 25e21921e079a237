"""Blocks that show lines: how they split, which numbers they hold, and the claims on them."""

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import paragraph
from roundsmith.drawing.canvas import Box, Canvas
from roundsmith.drawing.layout import Block, column_width, in_columns, stack
from roundsmith.drawing.text import fit, text_width
from roundsmith.drawing.theme import CONTENT_WIDTH, Colour, TextStyle
from roundsmith.games.divide.puzzle import DivideMatch, Round
from roundsmith.games.divide.referee.scoring import ScoredClaim
from roundsmith.games.divide.show.views import LineView
from roundsmith.games.divide.show.wording import points_text
from roundsmith.text.phrasing import capitalised

_COLOURS: tuple[Colour, ...] = (theme.INFO, (255, 158, 100), theme.GOOD, (204, 160, 255))
_TILE_HEIGHT = 46
_GAP = 6
_TILES_A_ROW = 16
_PLATES_A_ROW = 7
_NARROWEST_LISTING = 500
_PLATE_GAP = 8


def line_colour(line: int) -> Colour:
    return _COLOURS[line % len(_COLOURS)]


def split_rows(match: DivideMatch, round_: Round) -> Block:
    """The first numbers in their own columns, each dropped to the row of its line."""
    widest = max(len(str(number)) for number in (match.numbers[0], match.numbers[-1]))
    columns = _TILES_A_ROW if widest <= 2 else 10
    if round_.lines > columns // 2:
        return line_listings(match, round_)
    shown = match.numbers[: columns if len(match.numbers) <= columns else columns - 2]
    pitch = (CONTENT_WIDTH + _GAP) // columns

    def row(line: int) -> Block:
        numbers = match.line(round_, line)

        def paint(canvas: Canvas) -> None:
            canvas.rectangle(Box(0, _TILE_HEIGHT // 2 - 1, CONTENT_WIDTH, 3), theme.RULE)
            for column, number in enumerate(shown):
                if number in numbers:
                    _tile(canvas, column * pitch, pitch - _GAP, number, line)
            if numbers[-1] not in shown:
                _tile(canvas, CONTENT_WIDTH - pitch + _GAP, pitch - _GAP, numbers[-1], line)
            if len(numbers) > 1 and numbers[-2] not in shown:
                _ellipsis(canvas, Box((columns - 2) * pitch, 0, pitch - _GAP, _TILE_HEIGHT))

        return Block(_TILE_HEIGHT, paint)

    return stack([row(line) for line in range(round_.lines)], _GAP)


def line_listings(match: DivideMatch, round_: Round, width: int = CONTENT_WIDTH) -> Block:
    """Each line's name and numbers."""
    columns = 1 if round_.lines <= 2 else width // _NARROWEST_LISTING
    inner = column_width(columns, width, _PLATE_GAP)
    listings = [_listing(match, round_, line, inner) for line in range(round_.lines)]
    return in_columns(listings, columns, width, _PLATE_GAP)


def _listing(match: DivideMatch, round_: Round, line: int, width: int) -> Block:
    numbers = match.line(round_, line)
    pitch = max(58, *(text_width(str(n), theme.STRONG) + 20 for n in (match.numbers[0], match.numbers[-1])))
    places = max(3, (width - 18) // pitch)
    pitch = (width - 18) // places
    shown = [*numbers] if len(numbers) <= places else [*numbers[: places - 2], None, numbers[-1]]

    def paint(canvas: Canvas) -> None:
        canvas.rectangle(Box(0, 0, width, 104), theme.PANEL, theme.RADIUS)
        style = theme.STRONG.coloured(line_colour(line))
        canvas.label(capitalised(round_.line_name(line)), style, (14, 24), "left")
        for place, number in enumerate(shown):
            if number is None:
                canvas.label("…", theme.STRONG, (9 + (place + 0.5) * pitch, 62))
            else:
                _tile(canvas.at(12, 46), place * pitch, pitch - _GAP, number, line)

    return Block(104, paint)


def _tile(canvas: Canvas, left: int, width: int, number: int, line: int) -> None:
    box = Box(left, 0, width, _TILE_HEIGHT)
    canvas.rectangle(box, line_colour(line), 10)
    style = fit(str(number), TextStyle(27, theme.BOLD, theme.BACKGROUND), width - 8)
    canvas.label(str(number), style, box.centre)


def _ellipsis(canvas: Canvas, box: Box) -> None:
    canvas.rectangle(box, theme.BACKGROUND)
    for offset in (-14, 0, 14):
        canvas.disc((box.centre[0] + offset, box.centre[1]), 7, theme.MUTED)


def scale(view: LineView, colour: Colour, width: int = CONTENT_WIDTH) -> Block:
    """The line to scale, with a dot for each claim, and each number and distance that has room."""
    low, high = view.numbers[0], view.numbers[-1]
    margin = max(text_width(str(end), theme.STRONG) for end in (low, high)) + 26

    def x(number: int) -> int:
        return margin + (width - 2 * margin) * (number - low) // max(1, high - low)

    def paint(canvas: Canvas) -> None:
        canvas.rectangle(Box(margin, 50, width - 2 * margin, 6), colour)
        for end, at in ((low, margin), (high, width - margin)):
            canvas.rectangle(Box(at - 2, 39, 4, 28), colour)
            canvas.label(str(end), theme.SMALL, (at + (margin // 2 + 4) * (1 if at > margin else -1), 53))
        free_from = 0
        for claim, _ in view.claims:
            canvas.disc((x(claim.number), 53), 26, theme.BACKGROUND)
            canvas.disc((x(claim.number), 53), 20, theme.GOLD if claim.has_bonus else theme.INK)
            half = text_width(str(claim.number), theme.STRONG) // 2
            if x(claim.number) - half >= free_from:
                canvas.label(str(claim.number), theme.STRONG, (x(claim.number), 18))
                free_from = x(claim.number) + half + 8
        stops = [low, *(claim.number for claim, _ in view.claims), high]
        gaps = [*(claim.left for claim, _ in view.claims), *(claim.right for claim, _ in view.claims[-1:])]
        for start, end, gap in zip(stops, stops[1:], gaps, strict=False):
            if x(end) - x(start) > text_width(str(gap), theme.SMALL) + 8:
                canvas.label(str(gap), theme.SMALL, ((x(start) + x(end)) // 2, 80))

    return Block(96, paint)


def claim_plates(view: LineView) -> Block:
    """A plate for each claim: its number, its owners and what each of them earns."""
    width = column_width(_PLATES_A_ROW, gap=_PLATE_GAP)
    rows = [view.claims[start : start + _PLATES_A_ROW] for start in range(0, len(view.claims), _PLATES_A_ROW)]
    plates = []
    for row in rows:
        contents = [_plate_words(claim, owners, width - 12) for claim, owners in row]
        height = max(content.height for content in contents) + 12
        plates += [
            _plate(words, width, height, claim) for words, (claim, _) in zip(contents, row, strict=True)
        ]
    return in_columns(plates, _PLATES_A_ROW, gap=_PLATE_GAP)


def _plate_words(claim: ScoredClaim, owners: tuple[str, ...], width: int) -> Block:
    earned = f"+{points_text(claim.points)}"
    texts = [
        (str(claim.number), theme.FIGURE),
        (earned, TextStyle(24, theme.BOLD, theme.GOLD if claim.has_bonus else theme.MUTED)),
        *((owner, TextStyle(24)) for owner in owners),
    ]
    return stack(
        [
            paragraph(text, fit(text, style, width, theme.SMALLEST_TEXT), width, "centre")
            for text, style in texts
        ],
        0,
    )


def _plate(words: Block, width: int, height: int, claim: ScoredClaim) -> Block:
    def paint(canvas: Canvas) -> None:
        canvas.rectangle(Box(0, 0, width, height), theme.PANEL, theme.RADIUS)
        if claim.has_bonus:
            canvas.outline(Box(0, 0, width, height), theme.GOLD, 3, theme.RADIUS)
        words.paint(canvas.at(6, 4))

    return Block(height, paint)
