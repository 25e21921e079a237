"""The announcement in words. Nothing here depends on a round's objects or on its hidden rules."""

from string import ascii_uppercase

from roundsmith.chat.escaping import inert
from roundsmith.chat.lines import (
    bullet_lines,
    duellists_line,
    heading_line,
    notes_lines,
    numbered_lines,
    term_lines,
)
from roundsmith.games.river.show.captions import GAME_NAME
from roundsmith.games.river.show.views import AnnouncementView
from roundsmith.text.durations import duration_text
from roundsmith.text.phrasing import counted, listed

FAMILIES_INTRO = (
    "An interaction may depend on any of these. The list is general, and no clue to these rounds."
)
_FAMILIES = [
    (
        "Place",
        "Whether something is in the boat or on a bank, and whether you and the boat are at that bank.",
    ),
    (
        "Company",
        "Which objects share a bank or the boat, alone together or with others.",
    ),
    ("Absence", "What is missing from a place: a guard, a partner, or any cargo at all."),
    (
        "Counts",
        "How many objects, or how many of a hidden group, are in a place: too many, too few, odd or even.",
    ),
    ("Weight", "What the objects in a place weigh. Weights are hidden, and need not be equal."),
    ("Order", "Which object crosses before or after another, first or last."),
    (
        "Earlier crossings",
        "What happened before, how often, or how many times in a row. A reset forgets it all.",
    ),
    ("Crossing numbers", "Which crossing this is, counted from 1 since your river was last reset."),
]
_SIDES = ("Banks and directions", "Which bank it is, and whether the boat is going across or coming back.")

HOW_TO_PLAY = (
    'In the channel, post one crossing for a trial, such as "Take A across" or "Take nothing back". '
    'Or post "undo", "skip" or "buzz".',
    "Send a guess to the host in private, as one message: every crossing from the start, one to a line. "
    "The first goes across, the second back, and so on. List the empty crossings too.",
)
_EXAMPLE_OBJECTS = ("sock", "paperclip", "sponge", "thimble", "shoelace", "coaster")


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
        (
            "Undo",
            "Goes back to your latest earlier safe position, even straight after an interaction. "
            "The crossing that it takes back no longer counts.",
        ),
        (
            "A guess's score",
            "Cargo counts as landed if the interaction is on a bank, and not if it is in the boat. "
            "An impossible crossing ends a guess before it is made. A late guess scores 0.",
        ),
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


def families(view: AnnouncementView) -> list[tuple[str, str]]:
    return [*_FAMILIES, _SIDES] if view.banks_may_differ else _FAMILIES


def example_guess(view: AnnouncementView) -> tuple[str, list[str], str]:
    """A river of a size that no round has, a winning guess for it, and the same in short."""
    sizes = range(3, len(_EXAMPLE_OBJECTS) + 1)
    count = next((count for count in sizes if (count, count - 1) not in view.round_sizes), sizes[0])
    *first, last = names = _EXAMPLE_OBJECTS[:count]
    objects = listed(f"a {name} ({letter})" for letter, name in zip(ascii_uppercase, names, strict=False))
    return (
        "This example is no round of the match. "
        f"With {objects}, and a boat for {count - 1}, a guess might be:",
        [
            f"Take {listed(f'the {name}' for name in first)} across",
            "Take nothing back",
            f"Take the {last} across",
        ],
        f"Or, in short: {' '.join(ascii_uppercase[: count - 1])}; nothing; {ascii_uppercase[count - 1]}",
    )


def announcement_text(view: AnnouncementView) -> str:
    sizes = (
        f"Round {number}: {counted(objects, 'object')}, and a boat for {boat}"
        for number, (objects, boat) in enumerate(view.round_sizes, 1)
    )
    river, crossings, in_short = example_guess(view)
    return "\n".join(
        [
            heading_line(GAME_NAME, view.title),
            *duellists_line(view.duellists, view.dmo),
            "### Rules",
            *numbered_lines(rules(view)),
            "### Rounds",
            *bullet_lines(sizes),
            "### How to submit",
            *bullet_lines(HOW_TO_PLAY),
            "",
            inert(river),
            *numbered_lines(crossings),
            "",
            inert(in_short),
            "### Definitions",
            *term_lines(defined_terms(view)),
            "### What can matter",
            FAMILIES_INTRO,
            *term_lines(families(view)),
            *notes_lines(view.notes),
        ]
    )
