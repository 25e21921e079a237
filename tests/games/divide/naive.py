"""The rules again, written the slow and obvious way. A match is a list, by round, of each player's claims."""

from fractions import Fraction
from itertools import combinations, product
from pathlib import Path

from roundsmith.files.editing import yaml_text
from roundsmith.pipeline import examine

STANDARD = [(1, 1), (2, 2), (4, 3)]
NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu"]


def examined(players=7, rounds=STANDARD, proving=None, **keys):
    names = NAMES[:players] if isinstance(players, int) else players
    data = {"game": "divide-and-conquer", "players": names, **keys}
    data["rounds"] = [{"lines": lines, "claims": claims} for lines, claims in rounds]
    return examine(Path("match.yaml"), proving, yaml_text(data))


def is_allowed(numbers, rounds, earlier, new):
    """`earlier` holds one player's claims, by round."""
    lines, most = rounds[len(earlier)]
    if any(n not in numbers or any(n in old for old in earlier) for n in new):
        return False
    if not earlier:
        return len(new) == 1
    away = [n for n in new if (n - earlier[0][0]) % lines]
    return len(away) < most and all((a - b) % lines for a, b in combinations(new, 2))


def careers(numbers, rounds):
    """Everything that one player can do in a match."""
    found = [()]
    for _, most in rounds:
        choices = [new for size in range(most + 1) for new in combinations(numbers, size)]
        found = [(*old, new) for old in found for new in choices if is_allowed(numbers, rounds, old, new)]
    return found


def walk(number, step, numbers, taken):
    at = number
    while at + step in numbers:
        at += step
        if at in taken:
            break
    return abs(at - number)


def score(numbers, rounds, play, player, in_steps=False):
    """Points and bonuses."""
    points, bonuses, taken, own = Fraction(0), 0, [], []
    for (lines, _), claims in zip(rounds, play, strict=False):
        taken += [n for new in claims for n in new]
        own += claims[player]
        for n in own:
            left, right = (
                walk(n, step, numbers, taken) // (lines if in_steps else 1) for step in (-lines, lines)
            )
            points += Fraction(left + right, taken.count(n))
            if taken.count(n) == 1 and left == right:
                points, bonuses = points + left, bonuses + 1
    return points, bonuses


def outcome(numbers, rounds, play, player=0):
    """Claim sum, bonuses, and whether the player is alone on the last home line."""
    homes = [home % rounds[-1][0] for (home,) in play[0]]
    claim_sum = sum(n for claims in play for n in claims[player])
    return claim_sum, score(numbers, rounds, play, player)[1], homes.count(homes[player]) == 1


def all_outcomes(numbers, rounds, players):
    every = careers(numbers, rounds)
    return {outcome(numbers, rounds, list(zip(*who, strict=True))) for who in product(every, repeat=players)}


def random_claims(rng, numbers, rounds, earlier):
    most = rounds[len(earlier)][1]
    while True:
        new = tuple(rng.sample(numbers, rng.choice([most, most, rng.randint(0, most)])))
        if is_allowed(numbers, rounds, earlier, new):
            return new


def random_play(rng, numbers, rounds, players):
    play = []
    for _ in rounds:
        play.append(tuple(random_claims(rng, numbers, rounds, [c[p] for c in play]) for p in range(players)))
    return tuple(play)
