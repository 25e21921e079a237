"""Crossy River in words: the Discord text beside each picture, and the wording that the pictures share."""

from collections.abc import Iterable
from string import ascii_uppercase

from roundsmith.chat.escaping import inert
from roundsmith.chat.lines import (
    bullet_lines,
    difficulty_lines,
    heading_line,
    numbered_lines,
    section_lines,
)
from roundsmith.games.river.show.views import BoatPlace, KeyView, RoundView, TrialView

GAME_NAME = "Crossy River"

BOAT_PLACES: dict[BoatPlace, str] = {"start": "Start bank", "midstream": "Midstream", "far": "Far bank"}


def object_label(view: RoundView, column: int, space: str = " ") -> str:
    """Such as `A 🐐 goat`."""
    item = view.objects[column]
    return space.join(filter(None, (ascii_uppercase[column], item.emoji, item.name)))


def objects_label(view: RoundView, columns: Iterable[int], space: str = " ") -> str:
    return ", ".join(object_label(view, column, space) for column in sorted(columns)) or "nothing"


def round_text(view: RoundView) -> str:
    objects = (object_label(view, column) for column in range(len(view.objects)))
    return "\n".join(
        [
            heading_line(GAME_NAME, view.title, f"Round {view.number} of {view.round_count}"),
            "These are on the start bank with the boat, and must reach the far bank:",
            *bullet_lines(objects),
            f"The boat holds **{view.boat_size}**.",
            f"Hidden interactions: **{view.interaction_count}**. "
            f"The buzz unlocks once **{view.buzz_threshold}** of them "
            f"{'has' if view.buzz_threshold == 1 else 'have'} occurred.",
        ]
    )


def trial_text(view: TrialView) -> str:
    lines = [f"**{inert(view.player.strip())}**: {inert(view.action)}"]
    lines += [f"💥 {inert(message)}" for message in view.messages]
    places = [
        f"Far bank: {objects_label(view.round, view.far_bank)}",
        f"Start bank: {objects_label(view.round, view.start_bank)}",
        f"Boat: {BOAT_PLACES[view.boat].lower()}",
    ]
    if view.boat == "midstream":
        places[-1] += f", carrying {objects_label(view.round, view.aboard)}"
    lines += bullet_lines(places)
    if view.messages:
        lines.append("This river now resets to the start.")
    buzz = f"{view.buzz_shortfall} more to unlock the buzz" if view.buzz_shortfall else "The buzz is unlocked"
    lines.append(f"Interactions seen: {view.interactions_seen} of {view.round.interaction_count}. {buzz}.")
    if view.next_player is not None:
        lines.append(f"Next turn: {inert(view.next_player)}")
    return "\n".join(lines)


def count_text(solutions: int | None) -> str:
    return "not counted" if solutions is None else f"{solutions:,}"


def key_text(view: KeyView) -> str:
    crossings = (
        f"Take {objects_label(view.round, cargo)} {'back' if index % 2 else 'across'}"
        for index, cargo in enumerate(view.solution)
    )
    lines = [
        heading_line(GAME_NAME, view.round.title, f"Key to round {view.round.number} (host only)"),
        *section_lines(
            "Interactions", numbered_lines(f"When {r.reading}: “{r.message}”" for r in view.interactions)
        ),
        "### Solution",
        *numbered_lines(crossings),
        f"Shortest solutions: {count_text(view.solution_count)}",
    ]
    return "\n".join(lines + difficulty_lines(view.grade, view.measures))
