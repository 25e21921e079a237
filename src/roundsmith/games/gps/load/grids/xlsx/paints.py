"""The fills of a workbook's styles."""

import re
from xml.etree.ElementTree import Element

from roundsmith.games.gps.load.grids.fills import is_paper, tinted
from roundsmith.games.gps.load.grids.shown import Shown
from roundsmith.games.gps.load.grids.xlsx.workbook import Workbook

_THEME_SLOTS = ("lt1", "dk1", "lt2", "dk2", *(f"accent{n}" for n in range(1, 7)), "hlink", "folHlink")
# The standard's indexed colours. The last two are the system's text and background.
_PALETTE = """
    000000 FFFFFF FF0000 00FF00 0000FF FFFF00 FF00FF 00FFFF 000000 FFFFFF FF0000 00FF00 0000FF FFFF00 FF00FF
    00FFFF 800000 008000 000080 808000 800080 008080 C0C0C0 808080 9999FF 993366 FFFFCC CCFFFF 660066 FF8080
    0066CC CCCCFF 000080 FF00FF FFFF00 00FFFF 800080 800000 008080 0000FF 00CCFF CCFFFF CCFFCC FFFF99 99CCFF
    FF99CC CC99FF FFCC99 3366FF 33CCCC 99CC00 FFCC00 FF9900 FF6600 666699 969696 003366 339966 003300 333300
    993300 993366 333399 333333 000000 FFFFFF
"""
_UNKNOWN = Shown(doubt="has a fill whose colour the file does not give")


class Paints:
    """A fill is worked out only when a cell uses it, so an odd one on another sheet does no harm."""

    def __init__(self, book: Workbook) -> None:
        styles = book.linked("Type", "styles")
        scheme = book.linked("Type", "theme").iterfind("themeElements/clrScheme/*")
        self._theme = {slot.tag: slot[0].get("lastClr") or slot[0].get("val", "") for slot in scheme}
        own = [colour.get("rgb", "") for colour in styles.iterfind("colors/indexedColors/*")][:64]
        self._indexed = own + _PALETTE.split()[len(own) :]
        self._fills = styles.findall("fills/*")
        self._fill_ids = {
            str(at): xf.get("fillId", "0") for at, xf in enumerate(styles.iterfind("cellXfs/*"))
        }
        self._known: dict[str, Shown] = {}
        self.conditional_formats = styles.findall("dxfs/*")

    def of_style(self, style: str | None) -> Shown:
        fill_id = self._fill_ids.get(style or "0")
        if fill_id is None:
            return Shown()
        if fill_id not in self._known:
            self._known[fill_id] = self.of_fill(self._fills[int(fill_id)])
        return self._known[fill_id]

    def of_fill(self, fill: Element, is_conditional: bool = False) -> Shown:
        """A conditional format is solid unless it says otherwise, and shows its background colour."""
        kind = fill[0].get("patternType", "solid" if is_conditional else "none") if len(fill) else "none"
        try:
            if fill.find("gradientFill") is not None:
                is_seen = any(self._colour(stop) for stop in fill.iter("color"))
                return Shown(doubt="has a gradient fill" * is_seen)
            if kind == "none":
                return Shown()
            front, back = fill[0].find("fgColor"), fill[0].find("bgColor")
            if kind != "solid":
                is_seen = bool(self._colour(front) or (back is not None and self._colour(back)))
                return Shown(doubt="has a pattern fill" * is_seen)
            if is_conditional and (back is None or "auto" in back.attrib):
                return _UNKNOWN
            return Shown(fill=self._colour(back if is_conditional else front))
        except (LookupError, ValueError):
            return _UNKNOWN

    def _colour(self, colour: Element | None) -> str:
        """RRGGBB, or nothing for the paper's own colour. One that is not named is black."""
        keys = {} if colour is None else colour.attrib
        if "theme" in keys:
            written = self._theme[_THEME_SLOTS[int(keys["theme"])]]
        elif "indexed" in keys:
            written = self._indexed[int(keys["indexed"])]
        else:
            written = keys.get("rgb", "000000")
        if not re.fullmatch("[0-9A-Fa-f]{6,8}", written):
            raise ValueError(written)
        painted = tinted(written[-6:], max(-1.0, min(1.0, float(keys.get("tint", 0)))))
        return "" if is_paper(painted) else painted
