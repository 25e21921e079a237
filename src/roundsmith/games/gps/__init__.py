"""Faulty GPS."""

from roundsmith.games.kit.offers import Flag, Offers

OFFERS = Offers(
    usual_rounds=19,
    flags=(
        Flag("sizes", "LIST", "grids, such as 4x4,6x6."),
        Flag("grid", "FILE", "your own grid, in a text, CSV or XLSX file.", is_file=True),
        Flag("clock", "TIME", "how long a round lasts, such as 3m. The rounds are made to fit it."),
    ),
)
