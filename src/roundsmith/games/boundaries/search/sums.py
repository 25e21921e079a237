"""The sums that the contributors can make."""

from collections.abc import Iterator, Sequence

from roundsmith.games.boundaries.show.views import Window


def sum_range(contributors: int, values: Sequence[int]) -> Window:
    return Window(contributors * min(values), contributors * max(values))


def ways_by_count(contributors: int, values: Sequence[int]) -> Iterator[list[int]]:
    """For 0, 1, ... contributors: how many sets of submissions give each sum, from the lowest."""
    ways, least, most = [1], min(values), max(values)
    yield ways
    for _ in range(contributors):
        shifted = ([0] * (value - least) + ways + [0] * (most - value) for value in values)
        ways = list(map(sum, zip(*shifted, strict=True)))
        yield ways
