"""Crossy River in words: the Discord text beside each picture, and the wording that the pictures share."""

from collections.abc import Iterable
from string import ascii_uppercase

from roundsmith.chat.escaping import inert
from roundsmith.chat.lines import (
    bullet_lines,
    difficulty_lines,
    duellists_line,
    heading_line,
    numbered_lines,
    term_lines,
)
from roundsmith.games.river.show.views import AnnouncementView, BoatPlace, KeyView, RoundView, TrialView
from roundsmith.text.durations import duration_text
from roundsmith.text.phrasing import counted

GAME_NAME = "Crossy River"

BOAT_PLACES: dict[BoatPlace, str] = {"start": "Start bank", "midstream": "Midstream", "far": "Far bank"}


def defined_terms(view: AnnouncementView) -> list[tuple[str, str]]:
    banks = (
        "In this match the two banks may differ, and so may going across and coming back."
        if view.banks_may_differ
        else "No rule tells the two banks apart."
    )
    return [
        (
            "Interaction",
            "A hidden bad event. It may involve one object, several together, the lack of one, or the boat. "
            f"Its message may be vague. {banks}",
        ),
        (
            "Crossing",
            "You and the boat go to the other bank, with cargo or empty. The boat is checked in midstream; "
            "if it is safe it lands, and both banks are checked.",
        ),
        ("Undo", "Goes back to your latest earlier safe position, even straight after an interaction."),
        ("Naming objects", "Use the column's letter, the emoji or the name."),
    ]


def rules(view: AnnouncementView) -> list[str]:
    guess_time = duration_text(view.guess_seconds)
    return [
        "Ferry every object to the far bank without setting off a hidden interaction.",
        "You each have your own river, in public view. The DMO picks who starts each round; "
        "then you take turns.",
        "A turn is one trial crossing, or Undo. An interaction resets your river. "
        "Getting everything over in a trial wins nothing.",
        f"A turn is skipped after {duration_text(view.turn_seconds)}. "
        f"Skip number {view.skips} in a round loses you that round.",
        "Once half of the interactions, rounded up, have each occurred, either player may buzz at any time.",
        f"After buzzing you have {guess_time} to send a whole list of crossings in private. "
        "If it gets everything safely across, you win the round.",
        "If not, it scores the objects on the far bank when it failed. "
        f"Your opponent has {guess_time} for a counter-guess, which wins with an equal or higher score.",
        f"The first to win {counted(view.first_to, 'round')} wins the match.",
    ]


def object_label(view: RoundView, column: int) -> str:
    """Such as `A 🐐 goat`."""
    item = view.objects[column]
    return " ".join(filter(None, (ascii_uppercase[column], item.emoji, item.name)))


def objects_label(view: RoundView, columns: Iterable[int]) -> str:
    return ", ".join(object_label(view, column) for column in sorted(columns)) or "nothing"


def announcement_text(view: AnnouncementView) -> str:
    sizes = (
        f"Round {number}: {counted(objects, 'object')}, and a boat for {boat}"
        for number, (objects, boat) in enumerate(view.round_sizes, 1)
    )
    return "\n".join(
        [
            heading_line(GAME_NAME, view.title),
            *duellists_line(view.duellists, view.dmo),
            "### Rules",
            *numbered_lines(rules(view)),
            "### Rounds",
            *bullet_lines(sizes),
            "### Definitions",
            *term_lines(defined_terms(view)),
        ]
    )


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
        "### Interactions",
        *numbered_lines(f"When {rule.reading}: “{rule.message}”" for rule in view.interactions),
        "### Solution",
        *numbered_lines(crossings),
        f"Shortest solutions: {count_text(view.solution_count)}",
    ]
    return "\n".join(lines + difficulty_lines(view.grade, view.measures))
