"""The cards that anyone may see."""

from collections.abc import Sequence

from PIL import Image

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import (
    definition,
    definitions,
    fact_chips,
    heading,
    notes_section,
    notice,
    numbered_list,
    paragraph,
)
from roundsmith.drawing.card import Card, Header, match_kicker, rules_header
from roundsmith.drawing.fitting import draw_fitted
from roundsmith.drawing.layout import Block, column_width, in_columns, side_by_side, stack
from roundsmith.drawing.table import table
from roundsmith.games.divide.puzzle import TITLE, DivideMatch
from roundsmith.games.divide.show import wording
from roundsmith.games.divide.show.pictures.lines import line_colour, line_listings, scale, split_rows
from roundsmith.games.divide.show.views import Placing, ResultsView, example_line
from roundsmith.text.phrasing import listed

_NARROWEST_TABLE = 700


def announcement_card(match: DivideMatch) -> Card:
    facts = [
        ("players", str(len(match.players))),
        ("numbers", f"{match.numbers[0]} to {match.numbers[-1]}"),
        ("round" if len(match.rounds) == 1 else "rounds", str(len(match.rounds))),
    ]
    blocks = [
        fact_chips(facts),
        paragraph(f"Players, in tie-break order: {', '.join(match.players)}"),
        heading("Rules"),
        numbered_list(wording.rules(match)),
        heading("How the line splits"),
        *(_split(match, index) for index in range(len(match.rounds))),
        heading("How to submit"),
        stack([*map(paragraph, wording.submitting_rules(match))]),
        heading("Talking"),
        paragraph(" ".join(wording.talking_rules(match))),
        heading("Scoring"),
        numbered_list(wording.scoring_rules(match)),
        _example(match, theme.CONTENT_WIDTH),
        heading("Results"),
        numbered_list(wording.result_rules(match)),
    ]
    if match.contracts:
        intro = paragraph(wording.contracts_intro(match))
        blocks += [heading("Contracts"), intro, definitions(wording.contract_terms(match))]
    return Card(rules_header("Main Match", TITLE, match.title), blocks + notes_section(match.notes))


def _split(match: DivideMatch, index: int) -> Block:
    round_ = match.rounds[index]
    words = definition(f"Round {index + 1}: {wording.split_text(round_)}", wording.claims_text(match, index))
    return stack([words, split_rows(match, round_)], gap=10)


def _example(match: DivideMatch, width: int) -> Block:
    line = example_line(match)
    rows = [(listed(owners), str(claim.number), wording.working(claim)) for claim, owners in line.claims]
    bonuses = [row for row, (claim, _) in enumerate(line.claims) if claim.has_bonus]
    return stack(
        [
            paragraph(wording.example_intro(match), width=width),
            scale(line, line_colour(0), width),
            table(("Player", "Claim", "Points"), rows, highlighted=bonuses, width=width),
        ]
    )


def draw_scoring(match: DivideMatch) -> Image.Image:
    def layout(width: int, room: int) -> list[Block]:
        left = width * 9 // 20
        rules = numbered_list(wording.scoring_rules(match), left - theme.MARGIN, theme.TextStyle(26))
        example = stack([heading("Example", width - left), _example(match, width - left)])
        return [side_by_side([(0, rules), (left, example)])]

    return draw_fitted(Header(match_kicker(TITLE, match.title), "Scoring", "RULES"), layout)


def draw_round(match: DivideMatch, index: int) -> Image.Image:
    round_ = match.rounds[index]

    def layout(width: int, room: int) -> list[Block]:
        return [
            notice(wording.claims_text(match, index), width=width),
            paragraph(f"This round has {wording.split_text(round_)}.", width=width),
            line_listings(match, round_, width),
        ]

    return draw_fitted(
        Header(match_kicker(TITLE, match.title), f"Round {index + 1} of {len(match.rounds)}"), layout
    )


def draw_results(view: ResultsView) -> Image.Image:
    candidates = listed(placing.player for placing in view.placings if placing.is_candidate)

    def layout(width: int, room: int) -> list[Block]:
        columns = width // _NARROWEST_TABLE
        length = -(-len(view.placings) // columns)
        tables = [
            _placings(view.placings[start : start + length], start + 1, column_width(columns, width))
            for start in range(0, len(view.placings), length)
        ]
        return [
            in_columns(tables, columns, width),
            *(paragraph(note, theme.SMALL, width) for note in wording.tie_notes(view)),
            notice(f"Elimination candidates: {candidates}", theme.BAD, width),
        ]

    return draw_fitted(Header(match_kicker(TITLE, view.title), "Results"), layout)


def _placings(placings: Sequence[Placing], first_rank: int, width: int) -> Block:
    rows = [
        (str(rank), placing.player, wording.points_text(placing.points), wording.fate(placing))
        for rank, placing in enumerate(placings, first_rank)
    ]
    winners = [row for row, placing in enumerate(placings) if placing.token is not None]
    return table(("Rank", "Player", "Points", ""), rows, right_aligned={2}, highlighted=winners, width=width)
