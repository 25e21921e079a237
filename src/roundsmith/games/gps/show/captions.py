"""Faulty GPS in words: the Discord text beside each picture, and the wording that the pictures share."""

from collections.abc import Sequence
from string import ascii_uppercase

from roundsmith.chat.escaping import inert
from roundsmith.chat.lines import (
    difficulty_lines,
    duellists_line,
    heading_line,
    notes_lines,
    numbered_lines,
    term_lines,
)
from roundsmith.games.gps.show.views import (
    AnnouncementView,
    AnswerView,
    ColourName,
    KeyView,
    RevealView,
    RoundView,
)
from roundsmith.text.durations import duration_text

GAME_NAME = "Faulty GPS"

COLOUR_LETTERS: dict[ColourName, str] = {
    "red": "R",
    "orange": "O",
    "yellow": "Y",
    "green": "G",
    "blue": "B",
    "purple": "P",
    "black": "K",
}

DEFINITIONS = {
    "Direction": "Every square strictly on that side of me, in any row or column. "
    "My own square is in no direction.",
    "Facing": "North, south, east and west are fixed. Front, behind, left and right turn with me.",
    "Directly": "Only the straight line from me in that direction, all the way to the edge.",
    "Steps": "A step is a move to an adjacent square, never a diagonal one. My own square is 0 steps away.",
    "More and less": "Among the squares in a direction, more is further from me that way, "
    "less is closer, and equal is as far.",
}

HOW_TO_ANSWER = (
    "Post the column's letter, the row's number and the facing in the match's channel, like this: H8, West. "
    "This example is no round of the match:"
)

_COLOUR_KEY = ", ".join(f"{letter} {colour}" for colour, letter in COLOUR_LETTERS.items())


def rules(view: AnnouncementView) -> list[str]:
    return [
        "Each round shows a grid and a list of statements, all spoken from one square "
        "while facing north, east, south or west.",
        "Name a square and a facing from which exactly one statement is false. "
        "The first to do so scores a point.",
        f"A wrong answer locks you out for {duration_text(view.lockout_seconds)}. "
        f"A round ends unscored after {duration_text(view.round_seconds)}.",
        f"The first to {view.first_to} wins. Otherwise the higher score after round {view.round_count} wins, "
        "and the DMO wins a tie.",
        "Columns are lettered from the left, and rows are numbered from the top. North is up. "
        "Beyond the edge there are no squares.",
    ]


def example_words(example: RoundView) -> str:
    (mine, _), (below, _) = example.grid
    return (
        f'Post "A1, East". A1 is {mine}, and facing east I have the {below} A2 on my right. '
        "So only statement 2 is false."
    )


def answers_label(answers: Sequence[AnswerView]) -> str:
    """Such as `D1, East or D2, East`."""
    return " or ".join(
        f"{ascii_uppercase[answer.column]}{answer.row + 1}, {answer.facing.capitalize()}"
        for answer in answers
    )


def answers_by_false_statement(answers: Sequence[AnswerView]) -> dict[int, list[AnswerView]]:
    grouped: dict[int, list[AnswerView]] = {}
    for answer in sorted(answers, key=lambda answer: answer.false_statement):
        grouped.setdefault(answer.false_statement, []).append(answer)
    return grouped


def scorer_label(view: RevealView) -> str:
    return "Nobody scores" if view.scorer is None else f"{view.scorer} scores"


def announcement_text(view: AnnouncementView) -> str:
    return "\n".join(
        [
            heading_line(GAME_NAME, view.title),
            *duellists_line(view.duellists, view.dmo),
            "### Rules",
            *numbered_lines(rules(view)),
            "### How to answer",
            HOW_TO_ANSWER,
            *_grid_lines(view.example),
            *numbered_lines(view.example.statements),
            "",
            example_words(view.example),
            "### Definitions",
            *term_lines([("Colours", f"{_COLOUR_KEY}."), *DEFINITIONS.items(), *view.definitions]),
            *notes_lines(view.notes),
        ]
    )


def round_text(view: RoundView) -> str:
    return "\n".join(
        [
            heading_line(GAME_NAME, view.title, f"Round {view.number} of {view.round_count}"),
            *_grid_lines(view),
            f"North is up. {_COLOUR_KEY}.",
            *numbered_lines(view.statements),
            "**Exactly one statement is false.** Name my square and facing.",
        ]
    )


def key_text(view: KeyView) -> str:
    statements = zip(view.round.statements, view.readings, strict=True)
    return "\n".join(
        [
            heading_line(GAME_NAME, view.round.title, f"Key to round {view.round.number} (host only)"),
            *_answer_lines(view.round, view.answers),
            "### Statements",
            *numbered_lines(f"{statement} (Read as: {reading})" for statement, reading in statements),
            *difficulty_lines(view.grade, view.measures),
        ]
    )


def reveal_text(view: RevealView) -> str:
    score = ", ".join(f"{inert(player)} **{points}**" for player, points in view.score)
    return "\n".join(
        [
            f"## Round {view.round.number}: {inert(scorer_label(view))}",
            *_answer_lines(view.round, view.answers),
            f"Score: {score}",
        ]
    )


def _grid_lines(view: RoundView) -> list[str]:
    """A code block: it stays aligned everywhere, needs no hue, and fits one post even at 26 by 26."""
    margin = len(str(len(view.grid)))
    letters = " ".join(ascii_uppercase[: len(view.grid[0])])
    rows = [
        f"{number:>{margin}} | " + " ".join(COLOUR_LETTERS[colour] for colour in row)
        for number, row in enumerate(view.grid, 1)
    ]
    return ["```", f"{' ' * margin}   {letters}", f"{' ' * margin} +-{'-' * len(letters)}", *rows, "```"]


def _answer_lines(view: RoundView, answers: Sequence[AnswerView]) -> list[str]:
    return [
        f"Answer: **{answers_label(group)}**. Statement {index + 1} is false: {inert(view.statements[index])}"
        for index, group in answers_by_false_statement(answers).items()
    ]
