"""Crossy River."""

from roundsmith.games.kit.offers import Flag, Offers

OFFERS = Offers(
    usual_rounds=3,
    flags=(
        Flag("sizes", "LIST", "objects and boat, such as 5/1,7/2."),
        Flag("theme", "NAME", "the set of objects. A wrong name lists them."),
        Flag("objects", "LIST", 'your own objects, such as "🐐 goat, 🐺 wolf, lamp".'),
    ),
    aims=("longer", "unique"),
    has_opponent=True,
)
