"""The cards that anyone may see."""

from PIL import Image

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import definitions, fact_chips, heading, notice, numbered_list, paragraph
from roundsmith.drawing.card import Card, Header, draw_card, match_kicker
from roundsmith.drawing.layout import Block, stack
from roundsmith.drawing.table import table
from roundsmith.games.divide.puzzle import TITLE, DivideMatch
from roundsmith.games.divide.show import wording
from roundsmith.games.divide.show.pictures.lines import line_colour, line_listings, scale, split_rows
from roundsmith.games.divide.show.views import ResultsView, example_line
from roundsmith.text.phrasing import listed


def draw_announcement(match: DivideMatch) -> Image.Image:
    return draw_card(*announcement_card(match))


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
        heading("Results"),
        numbered_list(wording.result_rules(match)),
    ]
    if match.contracts:
        intro = paragraph(wording.contracts_intro(match))
        blocks += [heading("Contracts"), intro, definitions(wording.contract_terms(match))]
    return Card(Header(match_kicker("Main Match", match.title), TITLE, "RULES"), blocks)


def _split(match: DivideMatch, index: int) -> Block:
    round_ = match.rounds[index]
    words = definitions(
        [(f"Round {index + 1}: {wording.split_text(round_)}", wording.claims_text(match, index))]
    )
    return stack([words, split_rows(match, round_)], gap=10)


def draw_scoring(match: DivideMatch) -> Image.Image:
    line = example_line(match)
    rows = [(listed(owners), str(claim.number), wording.working(claim)) for claim, owners in line.claims]
    bonuses = [row for row, (claim, _) in enumerate(line.claims) if claim.has_bonus]
    blocks = [
        numbered_list(wording.scoring_rules(match)),
        heading("Example"),
        paragraph(wording.example_intro(match)),
        scale(line, line_colour(0)),
        table(("Player", "Claim", "Points"), rows, highlighted=bonuses),
    ]
    return draw_card(Header(match_kicker(TITLE, match.title), "Scoring", "RULES"), blocks)


def draw_round(match: DivideMatch, index: int) -> Image.Image:
    round_ = match.rounds[index]
    blocks = [
        notice(wording.claims_text(match, index)),
        paragraph(f"This round has {wording.split_text(round_)}."),
        line_listings(match, round_),
    ]
    return draw_card(
        Header(match_kicker(TITLE, match.title), f"Round {index + 1} of {len(match.rounds)}"), blocks
    )


def draw_results(view: ResultsView) -> Image.Image:
    rows = [
        (str(rank), placing.player, wording.points_text(placing.points), wording.fate(placing))
        for rank, placing in enumerate(view.placings, 1)
    ]
    winners = [row for row, placing in enumerate(view.placings) if placing.token is not None]
    candidates = listed(placing.player for placing in view.placings if placing.is_candidate)
    blocks = [
        table(("Rank", "Player", "Points", ""), rows, right_aligned={2}, highlighted=winners),
        *(paragraph(note, theme.SMALL) for note in wording.tie_notes(view)),
        notice(f"Elimination candidates: {candidates}", theme.BAD),
    ]
    return draw_card(Header(match_kicker(TITLE, view.title), "Results"), blocks)
