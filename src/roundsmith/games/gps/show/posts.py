"""A match as pictures and chat text."""

from collections.abc import Iterator
from functools import partial

from roundsmith.games.gps.language.readback import reading
from roundsmith.games.gps.language.reliance import relied_on
from roundsmith.games.gps.language.terms import FACINGS
from roundsmith.games.gps.model import GpsFile
from roundsmith.games.gps.proof.findings import Solved
from roundsmith.games.gps.puzzle import Puzzle
from roundsmith.games.gps.search import difficulty
from roundsmith.games.gps.show import captions, views
from roundsmith.games.gps.show.example import example_round
from roundsmith.games.gps.show.key import truth_maps
from roundsmith.games.kit.difficulty import curve_posts
from roundsmith.games.kit.records import Post
from roundsmith.games.kit.rounds import RoundsMatch, proved_rounds

GpsMatch = RoundsMatch[GpsFile, Puzzle]


def round_view(match: GpsMatch, number: int, puzzle: Puzzle) -> views.RoundView:
    statements = tuple(clue.text for clue in puzzle.clues)
    return views.RoundView(
        match.title, number, len(match.rounds), puzzle.grid, statements, match.settings.palette
    )


def answer_views(solved: Solved) -> tuple[views.AnswerView, ...]:
    return tuple(
        views.AnswerView(stance.column, stance.row, FACINGS[stance.facing], number - 1)
        for stance, number in solved.answers.items()
    )


def card_post(card: views.RoundView) -> Post:
    from roundsmith.games.gps.show.pictures.round_card import draw_round

    return Post("public", f"round-{card.number:02}", partial(draw_round, card), captions.round_text(card))


def posts(match: GpsMatch, findings: tuple[Solved | None, ...]) -> Iterator[Post]:
    from roundsmith.drawing.card import match_kicker
    from roundsmith.games.gps.show.pictures.announcement import announcement_card
    from roundsmith.games.gps.show.pictures.key import key_posts
    from roundsmith.games.kit.pages import rules_posts

    puzzles = [puzzle for puzzle in match.rounds if puzzle]
    said = {(c.text, None if c.is_riddle else c.meaning) for puzzle in puzzles for c in puzzle.clues}
    clock = match.settings.clock
    rules = views.AnnouncementView(
        title=match.title,
        round_count=len(match.rounds),
        first_to=match.first_to,
        round_seconds=clock.round,
        lockout_seconds=clock.lockout,
        example=example_round({puzzle.grid for puzzle in puzzles}, match.settings.palette),
        definitions=tuple((entry.term, entry.meaning) for entry in relied_on(said)),
        notes=match.notes,
        palette=match.settings.palette,
        duellists=match.duel.duellists,
        dmo=match.duel.dmo,
    )
    yield from rules_posts(captions.announcement_text(rules), announcement_card(rules))
    grades = []
    for number, puzzle, solved in proved_rounds(match, findings):
        card = round_view(match, number, puzzle)
        yield card_post(card)
        grades.append(graded := difficulty.grade(puzzle))
        readings = tuple(reading(clue.meaning) for clue in puzzle.clues)
        key = views.KeyView(
            card, answer_views(solved), readings, graded.label, graded.measures, truth_maps(puzzle)
        )
        yield from key_posts(key)
    yield from curve_posts(match_kicker(captions.GAME_NAME, match.title), grades, difficulty.METHOD)
