"""Buttons that say in their id what they are for, and so outlive a restart."""

import hashlib
from collections.abc import Iterable

import discord

from roundsmith.text.phrasing import capitalised

SHOW = "roundsmith:show"
ORDER = "roundsmith:order:"
_MOST_IN_A_ROW, _LONGEST_LABEL = 5, 80


def order_buttons(orders: Iterable[str]) -> discord.ui.View:
    return _row([(capitalised(words) if words.islower() else words, _id_of(words)) for words in orders])


def show_button() -> discord.ui.View:
    return _row([("Show my private messages", SHOW)])


def order_behind(custom_id: str, orders: Iterable[str]) -> str | None:
    """None for a button that is no longer among the `orders`, as after a double click."""
    return next((words for words in orders if _id_of(words) == custom_id), None)


def _id_of(words: str) -> str:
    return ORDER + hashlib.sha256(words.encode()).hexdigest()[:16]


def _row(buttons: list[tuple[str, str]]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for label, custom_id in buttons[:_MOST_IN_A_ROW]:
        style = discord.ButtonStyle.primary
        view.add_item(discord.ui.Button(style=style, label=label[:_LONGEST_LABEL], custom_id=custom_id))
    # The client's `on_interaction` hears the clicks, so discord.py need not keep the view.
    view.stop()
    return view
