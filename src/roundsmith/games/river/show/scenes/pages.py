"""A round's scenes for the host's key, on pages that Discord shows at a legible size."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from textwrap import shorten

from roundsmith.chat.escaping import inert
from roundsmith.chat.lines import bullet_lines, heading_line
from roundsmith.drawing.theme import GAP
from roundsmith.games.kit.records import Post
from roundsmith.games.river.puzzle import Puzzle
from roundsmith.games.river.show.captions import GAME_NAME
from roundsmith.games.river.show.pictures.pairs import (
    draw_scenes,
    pair_rows,
    room_for_rules,
    row_block,
    rule_heading,
)
from roundsmith.games.river.show.scenes.telling import pair_lines
from roundsmith.games.river.show.scenes.wording import scenes_of
from roundsmith.games.river.show.views import InteractionView, PairView, RoundView, ScenesPage, ScenesView

_LONGEST_READING = 300  # the key's text has it all


def scene_posts(card: RoundView, puzzle: Puzzle) -> Iterator[Post]:
    pages: list[list[tuple[int, InteractionView, ScenesView]]] = []
    room, page_height = 0, room_for_rules(card)
    for part, height in _parts(card, puzzle, page_height):
        if height > room:
            pages.append([])
            room = page_height
        pages[-1].append(part)
        room -= height
    for number, rules in enumerate(pages, 1):
        page = ScenesPage(card, number, len(pages), tuple(rules))
        name = f"round-{card.number:02}-scenes-{number:02}"
        yield Post("host", name, partial(draw_scenes, page), _text(page))


def _parts(
    card: RoundView, puzzle: Puzzle, page_height: int
) -> Iterator[tuple[tuple[int, InteractionView, ScenesView], int]]:
    """Each rule with its height. One that is taller than a page comes in several parts."""
    for number, rule in enumerate(puzzle.interactions, 1):
        told = InteractionView(shorten(rule.reading, _LONGEST_READING, placeholder=" …"), rule.message)
        view = scenes_of(rule.condition, rule.cast, puzzle.boat)
        top = height = rule_heading(number, told, view).height + GAP
        pairs: tuple[PairView, ...] = ()
        for row in pair_rows(view):
            more = row_block(card, view, row).height
            if height + more > page_height and pairs:
                yield (number, told, replace(view, pairs=pairs)), page_height
                pairs, height = (), top
            pairs += row
            height += more
        yield (number, told, replace(view, pairs=pairs)), height


def _text(page: ScenesPage) -> str:
    labels = [item.name or item.emoji for item in page.round.objects]
    title = f"Scenes of round {page.round.number}, page {page.number} of {page.page_count} (host only)"
    lines = [heading_line(GAME_NAME, page.round.title, title)]
    for number, rule, view in page.rules:
        lines += [f"### Interaction {number}", inert(f"When {rule.reading}. {view.remark}".strip())]
        for pair in view.pairs:
            lines += [*bullet_lines(pair_lines(pair, view.shown, labels)), ""]
    return "\n".join(lines).strip()
