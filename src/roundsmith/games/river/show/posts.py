"""A match as pictures and chat text."""

from collections.abc import Iterator
from functools import partial

from roundsmith.games.kit.difficulty import curve_posts
from roundsmith.games.kit.records import Post
from roundsmith.games.kit.rounds import RoundsMatch, proved_rounds
from roundsmith.games.river.model import RiverFile
from roundsmith.games.river.proof.findings import Solved
from roundsmith.games.river.proof.sides import one_sided
from roundsmith.games.river.puzzle import Puzzle
from roundsmith.games.river.search import difficulty
from roundsmith.games.river.show import captions, views
from roundsmith.games.river.show.rules import announcement_text
from roundsmith.proof.solver import Deadline, Unproved

RiverMatch = RoundsMatch[RiverFile, Puzzle]


def round_view(match: RiverMatch, number: int, puzzle: Puzzle) -> views.RoundView:
    return views.RoundView(
        title=match.title,
        number=number,
        round_count=len(match.rounds),
        objects=tuple(views.ObjectView(thing.name, thing.emoji, thing.image) for thing in puzzle.things),
        boat_size=puzzle.boat,
        interaction_count=len(puzzle.interactions),
        buzz_threshold=puzzle.buzz_threshold,
    )


def _banks_may_differ(puzzle: Puzzle) -> bool:
    try:
        return puzzle.banks_may_differ or bool(one_sided(puzzle, Deadline()))
    except Unproved:
        return True


def card_post(card: views.RoundView) -> Post:
    from roundsmith.games.river.show.pictures.round_card import draw_round

    return Post("public", f"round-{card.number:02}", partial(draw_round, card), captions.round_text(card))


def posts(match: RiverMatch, findings: tuple[Solved | None, ...]) -> Iterator[Post]:
    from roundsmith.drawing.card import match_kicker
    from roundsmith.games.kit.pages import rules_posts
    from roundsmith.games.river.show.pictures.announcement import announcement_card
    from roundsmith.games.river.show.pictures.key import key_posts
    from roundsmith.games.river.show.scenes.pages import scene_posts

    rules = views.AnnouncementView(
        title=match.title,
        round_sizes=tuple((len(puzzle.things), puzzle.boat) for puzzle in match.rounds if puzzle),
        first_to=match.first_to,
        turn_seconds=match.settings.clock.turn,
        guess_seconds=match.settings.clock.guess,
        skips=match.settings.losing_skip,
        duellists=match.duel.duellists,
        dmo=match.duel.dmo,
        notes=match.notes,
        banks_may_differ=any(map(_banks_may_differ, filter(None, match.rounds))),
    )
    yield from rules_posts(announcement_text(rules), announcement_card(rules))
    grades = []
    for number, puzzle, solved in proved_rounds(match, findings):
        assert solved.solution is not None
        card = round_view(match, number, puzzle)
        yield card_post(card)
        grades.append(graded := difficulty.grade(puzzle, solved.solution))
        key = views.KeyView(
            round=card,
            interactions=tuple(
                views.InteractionView(rule.reading, rule.message) for rule in puzzle.interactions
            ),
            solution=tuple(tuple(sorted(cargo)) for cargo in solved.solution),
            solution_count=solved.solutions,
            grade=graded.label,
            measures=graded.measures,
        )
        yield from key_posts(key)
        yield from scene_posts(card, puzzle)
    yield from curve_posts(match_kicker(captions.GAME_NAME, match.title), grades, difficulty.METHOD)
