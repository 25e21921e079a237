"""The ways to make a sentence's choices, such as "any 2 of the animals"."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice

from roundsmith.files.limits import too_large
from roundsmith.games.river.language.claims import Party

MAX_CHOICES = 2_000


def fixed_members(parties: Iterable[Party]) -> frozenset[int]:
    return frozenset().union(*(party.members for party in parties if party.is_fixed))


def choices(parties: Sequence[Party], named: frozenset[int] = frozenset()) -> list[list[frozenset[int]]]:
    """Each way to pick the parties' objects. A choice leaves out those that are named or already picked."""
    found = list(islice(_picks(parties, named | fixed_members(parties)), MAX_CHOICES + 1))
    if len(found) > MAX_CHOICES:
        raise too_many_choices()
    return found


def _picks(parties: Sequence[Party], taken: frozenset[int]) -> Iterator[list[frozenset[int]]]:
    if not parties:
        yield []
        return
    party, rest = parties[0], parties[1:]
    open_ones = [other for other in parties if not other.is_fixed]
    # Without this, more choices than objects would try every order before finding that none fits.
    if len(frozenset().union(*(other.members for other in open_ones)) - taken) < sum(
        o.size for o in open_ones
    ):
        return
    picks = [party.members] if party.is_fixed else combinations(sorted(party.members - taken), party.size)
    for pick in map(frozenset, picks):
        for others in _picks(rest, taken | pick):
            yield [pick, *others]


def too_many_choices() -> Exception:
    message = f'The "any" parts of this rule can be chosen in more than {MAX_CHOICES:,} ways.'
    return too_large(message, "Use smaller groups, or fewer choices in one rule.")
