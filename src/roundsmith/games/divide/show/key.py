"""The host's key: what was proved, each with a whole match that shows it."""

from typing import Any

from roundsmith.games.divide.proof.findings import Findings, Maximum
from roundsmith.games.divide.puzzle import Contract, DivideMatch, Play
from roundsmith.games.divide.referee.scoring import standings
from roundsmith.games.divide.show.wording import conditions_text
from roundsmith.games.kit.records import KeySection
from roundsmith.text.phrasing import counted, listed

_UNPROVED = "Not proved: nothing is known either way."


def key_sections(match: DivideMatch, findings: Findings) -> list[KeySection]:
    maxima = (
        ("Highest claim sum", "max_claim_sum", findings.claim_sum),
        ("Most bonuses", "max_bonuses", findings.bonuses),
    )
    shown = {maximum.witness: heading for heading, _, maximum in maxima if maximum}
    return [
        *(_maximum_section(match, *maximum) for maximum in maxima),
        *(_contract_section(match, contract, findings, shown) for contract in match.contracts),
    ]


def _maximum_section(match: DivideMatch, heading: str, fact: str, maximum: Maximum | None) -> KeySection:
    if maximum is None:
        return KeySection(heading, (_UNPROVED,), {fact: None})
    verdict = f"{maximum.value} is proved to be the most. {match.players[0]} could reach it like this:"
    details = {fact: maximum.value, "witness": _witness_json(match, maximum.witness)}
    return KeySection(heading, (verdict, *_play_lines(match, maximum.witness)), details)


def _contract_section(
    match: DivideMatch, contract: Contract, findings: Findings, shown: dict[Play, str]
) -> KeySection:
    witness = findings.contracts.get(contract.name)
    is_decided = contract.name in findings.contracts
    lines = [conditions_text(match, contract)]
    if not contract.has_condition:
        lines.append("There is nothing to prove: whoever takes it earns it.")
    elif witness is None:
        lines.append("It is proved that nobody can fulfil it." if is_decided else _UNPROVED)
    elif witness in shown:
        lines.append(f'{match.players[0]} would fulfil it in the example under "{shown[witness]}".')
    else:
        lines += [f"{match.players[0]} could fulfil it like this:", *_play_lines(match, witness)]
    details = {
        "contract": contract.name,
        "possible": witness is not None if is_decided else None,
        "witness": witness and _witness_json(match, witness),
    }
    return KeySection(f"Contract: {contract.name}", tuple(lines), details)


def _play_lines(match: DivideMatch, play: Play) -> list[str]:
    lines = []
    for number, claims in enumerate(play, 1):
        by_numbers: dict[tuple[int, ...], list[str]] = {}
        for name, numbers in zip(match.players, claims, strict=True):
            by_numbers.setdefault(numbers, []).append(name)
        made = [f"{listed(names)} on {listed(numbers)}" for numbers, names in by_numbers.items() if numbers]
        lines.append(f"Round {number}: {'; '.join(made) or 'no claims'}.")
    first = standings(match, play)[0]
    alone = ", alone on the home line" * first.is_alone
    bonuses = counted(first.bonuses, "bonus", "bonuses")
    return [*lines, f"{first.player} ends with a claim sum of {sum(first.claims)} and {bonuses}{alone}."]


def _witness_json(match: DivideMatch, play: Play) -> dict[str, Any]:
    rounds = [dict(zip(match.players, map(list, claims), strict=True)) for claims in play]
    return {"player": match.players[0], "rounds": rounds}
