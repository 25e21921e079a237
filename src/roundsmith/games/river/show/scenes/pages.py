"""A round's scenes for the host's key, on pages that Discord shows at a legible size."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from textwrap import shorten

from roundsmith.chat.escaping import inert
from roundsmith.chat.lines import bullet_lines, heading_line
from roundsmith.games.kit.records import Post
from roundsmith.games.river.puzzle import Puzzle
from roundsmith.games.river.show.captions import GAME_NAME
from roundsmith.games.river.show.pictures.pairs import draw_scenes, pair_block, rule_heading
from roundsmith.games.river.show.scenes.telling import pair_lines
from roundsmith.games.river.show.scenes.wording import scenes_of
from roundsmith.games.river.show.views import InteractionView, RoundView, ScenesPage, ScenesView

_PAGE_HEIGHT = 1150
_LONGEST_READING = 300  # the key's text has it all


def scene_posts(card: RoundView, puzzle: Puzzle) -> Iterator[Post]:
    pages: list[list[tuple[int, InteractionView, ScenesView]]] = []
    room = 0
    for part, height in _parts(card, puzzle):
        if height > room:
            pages.append([])
            room = _PAGE_HEIGHT
        pages[-1].append(part)
        room -= height
    for number, rules in enumerate(pages, 1):
        page = ScenesPage(card, number, len(pages), tuple(rules))
        name = f"round-{card.number:02}-scenes-{number:02}"
        yield Post("host", name, partial(draw_scenes, page), _text(page))


def _parts(card: RoundView, puzzle: Puzzle) -> Iterator[tuple[tuple[int, InteractionView, ScenesView], int]]:
    """Each rule with its height. One that is taller than a page comes in several parts."""
    for number, rule in enumerate(puzzle.interactions, 1):
        told = InteractionView(shorten(rule.reading, _LONGEST_READING, placeholder=" …"), rule.message)
        view = scenes_of(rule.condition, rule.cast, puzzle.boat)
        top = height = rule_heading(number, told, view).height
        start = 0
        for at, pair in enumerate(view.pairs):
            more = pair_block(card, view, pair).height
            if height + more > _PAGE_HEIGHT and at > start:
                yield (number, told, replace(view, pairs=view.pairs[start:at])), _PAGE_HEIGHT
                start, height = at, top
            height += more
        yield (number, told, replace(view, pairs=view.pairs[start:])), height


def _text(page: ScenesPage) -> str:
    labels = [item.name or item.emoji for item in page.round.objects]
    title = f"Scenes of round {page.round.number}, page {page.number} of {page.page_count} (host only)"
    lines = [heading_line(GAME_NAME, page.round.title, title)]
    for number, rule, view in page.rules:
        lines += [f"### Interaction {number}", inert(f"When {rule.reading}. {view.remark}".strip())]
        for pair in view.pairs:
            lines += [*bullet_lines(pair_lines(pair, view.shown, labels)), ""]
    return "\n".join(lines).strip()
