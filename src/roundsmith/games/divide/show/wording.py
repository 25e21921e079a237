"""The rules in plain words, made from the settings. Pictures and chat text share them."""

from fractions import Fraction

from roundsmith.games.divide.puzzle import Contract, DivideMatch, Round
from roundsmith.games.divide.referee.scoring import ScoredClaim
from roundsmith.games.divide.show.views import LineView, Placing, ResultsView, example_line
from roundsmith.text.phrasing import capitalised, counted, listed


def points_text(points: Fraction) -> str:
    """Exact, such as `50` or `50 1/2`."""
    whole, part = divmod(points, 1)
    return " ".join(str(piece) for piece in (whole, part) if piece) or "0"


def numbers_text(numbers: range) -> str:
    """`1, 3, 5 … 99`."""
    if len(numbers) <= 4:
        return ", ".join(map(str, numbers))
    return f"{', '.join(map(str, numbers[:3]))} … {numbers[-1]}"


def split_text(round_: Round) -> str:
    if round_.lines <= 2:
        return "one line" if round_.lines == 1 else "two lines, even and odd"
    return f"{round_.lines} lines, by remainder on division by {round_.lines}"


def claims_text(match: DivideMatch, index: int) -> str:
    others = match.rounds[index].claims - 1
    if not index:
        return "Claim exactly one number, your home number."
    if not others:
        return "Claim up to one number, on your home line."
    if others == 1:
        away = f"one on {'the other' if match.rounds[index].lines == 2 else 'another'} line"
    else:
        away = f"{others} more, each on a different other line"
    return f"Claim up to one number on your home line, and up to {away}."


def rules(match: DivideMatch) -> list[str]:
    last = len(match.rounds)
    query = (
        f"Once a match, in round {listed(range(1, last), 'or')}, you may query a line of the next round. "
        "At its start you are told the numbers claimed on it, but not their owners."
    )
    return [
        f"Claim whole numbers from {match.numbers[0]} to {match.numbers[-1]}, in private. Claims last to the "
        "end. Players may share a number, but you cannot claim one twice.",
        "Your first claim is your home number, and the line that holds it is your home line.",
        "In a round, a later submission replaces your earlier one.",
        "After a round you learn the two distances of your new claims, and your total.",
        *[query] * (last > 1),
    ]


def talking_rules(match: DivideMatch) -> list[str]:
    later = (
        "As each later round starts you learn who shares your home line, "
        "and in that round you may talk only with them."
    )
    return ["In round 1 you may talk with any player.", *[later] * (len(match.rounds) > 1)]


def example_claims(match: DivideMatch) -> list[tuple[int, ...]]:
    """A legal home number, and then legal claims for round 2, if there is one with room for them."""
    home = match.numbers[len(match.numbers) * 2 // 5]
    if len(match.rounds) == 1:
        return [(home,)]
    round_ = match.rounds[1]
    lines = [round_.line_of(home + step) for step in range(min(round_.claims, 2))]
    free = [[number for number in match.line(round_, line) if number != home] for line in lines]
    later = tuple(numbers[len(numbers) * (at + 3) // 5] for at, numbers in enumerate(free) if numbers)
    return [(home,), later] if later else [(home,)]


def submitting_rules(match: DivideMatch) -> list[str]:
    (home,), *later = example_claims(match)
    lines = [
        "Send the host a private message. Here is a made-up example. "
        f'In round 1, "claim {home}" makes {home} your home number.'
    ]
    for numbers in later:
        round_ = match.rounds[1]
        places = listed(f"{number} is on {round_.line_name(round_.line_of(number))}" for number in numbers)
        lines.append(
            f"In round 2 your home line is then {round_.line_name(round_.line_of(home))}, and you might send "
            f'"claim {", ".join(map(str, numbers))}": {places}. To claim no more, send "claim nothing".'
        )
    if len(match.rounds) > 1:
        round_ = match.rounds[1]
        line = "even" if round_.lines == 2 else 0
        lines.append(f'In round 1, "query {line}" asks about {round_.line_name(0)} of round 2.')
    return lines + [
        f'To take a contract, send its name: "contract {first.name}".' for first in match.contracts[:1]
    ]


def scoring_rules(match: DivideMatch) -> list[str]:
    measure = "counted in steps along the line" if match.in_steps else "the difference of the two numbers"
    return [
        "Every round, each claim so far earns its left distance plus its right distance, divided by the "
        "number of players on it.",
        "A distance runs to the nearest other claimed number on the same line, yours included, or else to "
        f"the end of that line. It is {measure}.",
        "Bonus: an unshared claim with equal distances earns its left distance again.",
    ]


def result_rules(match: DivideMatch) -> list[str]:
    tokens = (
        f"Only the top player of each round-{len(match.rounds)} home line can win a Token of Life. "
        f"From the best down, they get {listed(match.tokens)}."
    )
    return [
        "Players rank by points, then by the higher sum of their claims, then by the order of the list.",
        *[tokens] * bool(match.tokens),
        f"The two lowest players{' without a token' * bool(match.tokens)} are the elimination candidates.",
    ]


def working(claim: ScoredClaim) -> str:
    """`(20 + 30) ÷ 2 = 25`."""
    both = f"{claim.left} + {claim.right}"
    if claim.owners > 1:
        return f"({both}) ÷ {claim.owners} = {points_text(claim.points)} each"
    return f"{both}{f' + bonus {claim.left}' * claim.has_bonus} = {points_text(claim.points)}"


def example_intro(match: DivideMatch) -> str:
    line = example_line(match)
    return f"Say these are all the claims on {line.name}, from {line.numbers[0]} to {line.numbers[-1]}."


def claim_lines(line: LineView) -> list[str]:
    return [f"{listed(owners)} on {claim.number}: {working(claim)}" for claim, owners in line.claims]


def contract_terms(match: DivideMatch) -> list[tuple[str, str]]:
    return [
        (f"{contract.name} ({counted(contract.shards, 'shard')})", conditions_text(match, contract))
        for contract in match.contracts
    ]


def contracts_intro(match: DivideMatch) -> str:
    pacts = [contract.name for contract in match.contracts if contract.optional]
    if len(pacts) == len(match.contracts):
        return "You may accept any of these, in private."
    return "Pick one, in private." + f" Anyone may also accept {listed(pacts)}." * bool(pacts)


def conditions_text(match: DivideMatch, contract: Contract) -> str:
    chances = f"the {counted(match.bonus_chances, 'chance')} of a bonus"
    conditions = [
        *[f"your claims add up to {contract.claim_sum} or more"] * (contract.claim_sum is not None),
        *[f"nobody shares your round-{len(match.rounds)} home line"] * contract.alone,
        *[f"you take {contract.bonuses} or more of {chances}"] * bool(contract.bonuses),
    ]
    checked = f"{capitalised(listed(conditions))}." if conditions else "No condition in this match."
    return f"{checked} {contract.text}".strip()


def fate(placing: Placing) -> str:
    if placing.token is not None:
        # Straight after the points, the share would read as a part of them.
        return f"Token of Life ({placing.token})"
    return "Elimination candidate" if placing.is_candidate else ""


def tie_notes(view: ResultsView) -> list[str]:
    """A note if any points are equal, since a tie-break may have saved one player and not another."""
    has_tie = len({placing.points for placing in view.placings}) < len(view.placings)
    return ["Equal points rank by the higher sum of claims, and then by earlier results."] if has_tie else []
