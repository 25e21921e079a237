"""Blocks that any duel's cards can use."""

from collections.abc import Sequence

from roundsmith.drawing.blocks import fact_chips
from roundsmith.drawing.layout import Block


def duellist_chips(duellists: Sequence[str], dmo: str | None) -> list[Block]:
    """The duellists' name plates; none if they are not named."""
    if not duellists:
        return []
    return [fact_chips([("DM opponent (DMO)" if name == dmo else "duellist", name) for name in duellists])]
