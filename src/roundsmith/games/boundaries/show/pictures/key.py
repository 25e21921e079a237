"""The host's card: the sum, how the sums are spread, the starter's edge and the match's length."""

from fractions import Fraction

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import heading, notice, paragraph
from roundsmith.drawing.card import Card, host_header, match_kicker
from roundsmith.drawing.charts import bar_chart
from roundsmith.drawing.layout import Block, column_width, in_columns, stack
from roundsmith.drawing.table import table
from roundsmith.games.boundaries.show.key import ASSUMPTIONS, length_text, odds_text, percent, sum_text
from roundsmith.games.boundaries.show.views import KeyView
from roundsmith.games.boundaries.show.wording import TITLE

_MOST_BARS = 150
_COLUMNS = 3
_SHORT_COLUMN = 4
_LONG_COLUMN = 5


def key_card(key: KeyView) -> Card:
    blocks = [
        notice(sum_text(key), theme.BAD),
        *([heading("Submissions"), _submissions(key)] if key.numbers else []),
        heading("Length"),
        paragraph(length_text(key)),
        heading("Chance of each sum"),
        *_distribution(key),
        heading("The open game"),
        paragraph(odds_text(key.open_game)),
        paragraph(ASSUMPTIONS, theme.SMALL),
    ]
    return Card(host_header(match_kicker(TITLE, key.rules.title), "Host's key"), blocks)


def _submissions(key: KeyView) -> Block:
    rows = [(name, f"(default) {value}" if missed else str(value)) for name, value, missed in key.numbers]
    columns = min(_COLUMNS, -(-len(rows) // _SHORT_COLUMN))
    length, width = min(_LONG_COLUMN, -(-len(rows) // columns)), column_width(columns)
    parts = [rows[start : start + length] for start in range(0, len(rows), length)]
    tables = [table(("Contributor", "Number"), part, right_aligned={1}, width=width) for part in parts]
    return in_columns(tables, columns)


def _distribution(key: KeyView) -> list[Block]:
    cases, group = sum(key.ways), -(-len(key.ways) // _MOST_BARS)
    starts = range(0, len(key.ways), group)
    series = [(str(key.sums.low + at), 100 * sum(key.ways[at : at + group]) / cases) for at in starts]
    caption = "If all values are equally likely."
    if group > 1:
        caption += f" Each bar adds up {group} sums."
    marked = []
    if key.sum is not None:
        marked = [(key.sum - key.sums.low) // group]
        chance = percent(Fraction(key.ways[key.sum - key.sums.low], cases))
        caption += f" This match's sum, in gold, had a chance of {chance}."
    return [stack([bar_chart(series, highlighted=marked, unit="%"), paragraph(caption, theme.SMALL)], 6)]
