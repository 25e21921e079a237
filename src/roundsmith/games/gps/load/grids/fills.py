"""Which of the game's colours a spreadsheet's fill is. A fill is written RRGGBB."""

import colorsys
from functools import cache, lru_cache

from roundsmith.games.gps.show.views import ColourName
from roundsmith.text.phrasing import listed

# Degrees of hue. People would disagree about a fill in the gaps, so it is refused.
_HUES: tuple[tuple[ColourName, int, int], ...] = (
    ("red", 0, 12),
    ("orange", 18, 41),
    ("yellow", 49, 68),
    ("green", 75, 165),
    ("blue", 188, 245),
    ("purple", 253, 305),
    ("red", 345, 360),
)
# These lie in a gap or are brown, but Excel's or Google Sheets' own palette gives them a name.
_NAMED: dict[ColourName, str] = {
    "orange": "FFC000 783F04",
    "yellow": "FFF2CC FFE599 FFD966 F1C232 BF9000 7F6000 FBBC04 F4B400 FCE8B2 FFCC00 FFEB9C 808000",
    "purple": "A02B93",
}
# So are the lighter and darker shades of these theme colours: Excel's oranges, gold and plum, and Google's.
_THEMES: dict[ColourName, str] = {
    "orange": "ED7D31 E97132 F79646 FF6D01",
    "yellow": "FFC000 FBBC04",
    "purple": "A02B93",
}
_TINTS = (0.8, 0.6, 0.4, -0.25, -0.5)
# Programs round a shade in their own ways.
_ROUNDING = 3


def _channels(fill: str) -> tuple[float, float, float]:
    red, green, blue = bytes.fromhex(fill)
    return red / 255, green / 255, blue / 255


def hue_of(fill: str) -> int:
    return round(colorsys.rgb_to_hls(*_channels(fill))[0] * 360)


def _is_grey(fill: str) -> bool:
    channels = _channels(fill)
    return colorsys.rgb_to_hls(*channels)[2] < 0.12 or max(channels) - min(channels) < 0.03


def tinted(fill: str, tint: float) -> str:
    """The fill made lighter (up to 1) or darker (down to -1), as the XLSX standard defines it."""
    hue, light, saturation = colorsys.rgb_to_hls(*_channels(fill))
    light = light * (1 + tint) if tint < 0 else light * (1 - tint) + tint
    return bytes(round(part * 255) for part in colorsys.hls_to_rgb(hue, light, saturation)).hex().upper()


def is_paper(fill: str) -> bool:
    """White and pale grey are backgrounds."""
    return _is_grey(fill) and min(_channels(fill)) > 0.7


@cache
def _named_shades() -> list[tuple[bytes, ColourName]]:
    named = [(fill, colour) for colour, fills in _NAMED.items() for fill in fills.split()]
    for colour, fills in _THEMES.items():
        named += [(tinted(fill, tint), colour) for fill in fills.split() for tint in _TINTS]
    return [(bytes.fromhex(fill), colour) for fill, colour in named]


@lru_cache(maxsize=1024)
def _candidates(fill: str) -> tuple[ColourName] | tuple[ColourName, str]:
    """The one colour that the fill is, or the two that it lies between."""
    if len(found := _by_hue(fill)) == 1:
        return found
    channels = bytes.fromhex(fill)
    distance, colour = min(
        (max(abs(own - other) for own, other in zip(channels, shade, strict=True)), colour)
        for shade, colour in _named_shades()
    )
    return (colour,) if distance <= _ROUNDING else found


def _by_hue(fill: str) -> tuple[ColourName] | tuple[ColourName, str]:
    brightest, hue = max(_channels(fill)), hue_of(fill)
    if brightest < 0.16 or (brightest < 0.3 and brightest - min(_channels(fill)) < 0.1):
        return ("black",)
    if _is_grey(fill):
        return "black", "white"
    index, (colour, start, _) = next(band for band in enumerate(_HUES) if hue <= band[1][2])
    if hue < start:
        return _HUES[index - 1][0], colour
    is_brown = colour in ("orange", "yellow") and brightest < 0.58
    return (colour, "black") if is_brown else (colour,)


def fill_colour(fill: str) -> ColourName | None:
    candidates = _candidates(fill)
    return candidates[0] if len(candidates) == 1 else None


def unclear_fill(cell_name: str, fill: str) -> tuple[str, str]:
    """The message and hint for a fill that is no one colour."""
    candidates = _candidates(fill)
    return (
        f"{cell_name} is painted #{fill}, which is between {listed(candidates)}.",
        f'Paint it a clearer colour, type its colour in it, or add "legend: {{{fill}: {candidates[0]}}}".',
    )
