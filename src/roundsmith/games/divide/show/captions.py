"""The Discord text beside each picture."""

from roundsmith.chat.escaping import inert
from roundsmith.chat.lines import bullet_lines, heading_line, notes_lines, numbered_lines, term_lines
from roundsmith.games.divide.puzzle import TITLE, DivideMatch
from roundsmith.games.divide.show import wording
from roundsmith.games.divide.show.views import BoardView, ResultsView, example_line
from roundsmith.games.divide.show.wording import points_text
from roundsmith.text.phrasing import capitalised, counted


def announcement_text(match: DivideMatch) -> str:
    rounds = (
        f"Round {index + 1}: {wording.split_text(round_)}. {wording.claims_text(match, index)}"
        for index, round_ in enumerate(match.rounds)
    )
    lines = [
        heading_line(TITLE, match.title),
        inert(f"Players, in tie-break order: {', '.join(match.players)}"),
        "### Rules",
        *numbered_lines(wording.rules(match)),
        "### Rounds",
        *bullet_lines(rounds),
        "### How to submit",
        *bullet_lines(wording.submitting_rules(match)),
        "### Talking",
        *bullet_lines(wording.talking_rules(match)),
        "### Scoring",
        *_scoring_lines(match),
        "### Results",
        *numbered_lines(wording.result_rules(match)),
    ]
    if match.contracts:
        intro = inert(wording.contracts_intro(match))
        lines += ["### Contracts", intro, *term_lines(wording.contract_terms(match))]
    return "\n".join(lines + notes_lines(match.notes))


def scoring_text(match: DivideMatch) -> str:
    return "\n".join([heading_line(TITLE, match.title, "Scoring"), *_scoring_lines(match)])


def _scoring_lines(match: DivideMatch) -> list[str]:
    return [
        *numbered_lines(wording.scoring_rules(match)),
        wording.example_intro(match),
        *bullet_lines(wording.claim_lines(example_line(match))),
    ]


def round_text(match: DivideMatch, index: int) -> str:
    round_ = match.rounds[index]
    lines = (
        f"{capitalised(round_.line_name(line))}: {wording.numbers_text(match.line(round_, line))}"
        for line in range(round_.lines)
    )
    return "\n".join(
        [
            heading_line(TITLE, match.title, f"Round {index + 1} of {len(match.rounds)}"),
            f"This round has {wording.split_text(round_)}.",
            *bullet_lines(lines),
            wording.claims_text(match, index),
        ]
    )


def board_text(view: BoardView) -> str:
    scores = (
        f"{standing.player}: {points_text(standing.points)} in all, {points_text(standing.latest_points)} "
        f"this round, {counted(standing.bonuses, 'bonus', 'bonuses')}, claim sum {sum(standing.claims)}"
        for standing in view.ranking
    )
    lines = [
        heading_line(TITLE, view.title, f"After round {view.number} (host only)"),
        *numbered_lines(scores),
    ]
    for line in view.lines:
        lines += [f"### {capitalised(line.name)}", *bullet_lines(wording.claim_lines(line) or ["No claims"])]
    return "\n".join(lines)


def results_text(view: ResultsView) -> str:
    placings = (
        f"{placing.player}: {points_text(placing.points)} {'point' if placing.points == 1 else 'points'}. "
        f"{wording.fate(placing)}".strip()
        for placing in view.placings
    )
    return "\n".join(
        [heading_line(TITLE, view.title, "Results"), *numbered_lines(placings), *wording.tie_notes(view)]
    )
