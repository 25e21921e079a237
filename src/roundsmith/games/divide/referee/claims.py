"""Which claims are legal."""

from collections.abc import Sequence

from roundsmith.games.divide.puzzle import DivideMatch, Play
from roundsmith.text.phrasing import counted, listed


def claimed_by(play: Play, player: int) -> tuple[int, ...]:
    """A player's numbers in the order claimed, so the home number is the first."""
    return tuple(number for claims in play for number in claims[player])


def claim_fault(match: DivideMatch, play: Play, player: int, numbers: Sequence[int]) -> str | None:
    """Why a player cannot claim these in the round after `play`, or None if they can."""
    round_, earlier = match.rounds[len(play)], claimed_by(play, player)
    if not play and len(numbers) != 1:
        return "Round 1 takes exactly one claim, the home number."
    if len(numbers) > round_.claims:
        return f"Round {len(play) + 1} takes at most {counted(round_.claims, 'claim')}."
    by_line: dict[int, int] = {}
    for number in numbers:
        line = round_.line_of(number)
        if number not in match.numbers:
            return f"{number} is not a number from {match.numbers[0]} to {match.numbers[-1]}."
        if number in earlier or by_line.get(line) == number:
            return f"A player cannot claim {number} twice."
        if line in by_line:
            both = f"{by_line[line]} and {number} are both on {round_.line_name(line)}"
            return f"{both}, and a round's claims must be on different lines."
        by_line[line] = number
    if play and len(numbers) == round_.claims and (home := round_.line_of(earlier[0])) not in by_line:
        away = f"{listed(numbers)} {'is' if len(numbers) == 1 else 'are'} off the home line"
        allowed = f"at most {counted(round_.claims - 1, 'claim')}" if round_.claims > 1 else "no claim"
        return f"{away}, which is {round_.line_name(home)}, and {allowed} may be."
    return None


def is_legal(match: DivideMatch, play: Play) -> bool:
    """Whether this is a whole match in which every claim is legal."""
    return len(play) == len(match.rounds) and all(
        len(claims) == len(match.players)
        and not any(claim_fault(match, play[:index], *claim) for claim in enumerate(claims))
        for index, claims in enumerate(play)
    )
