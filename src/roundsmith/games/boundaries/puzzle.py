"""A match that has been read and understood."""

from collections.abc import Mapping
from dataclasses import dataclass

from roundsmith.games.boundaries.show.views import Rules


@dataclass(frozen=True)
class BoundariesMatch:
    """`submitted` is secret. It lacks those who missed, and is None unless it settles the sum."""

    rules: Rules
    submitted: Mapping[str, int] | None

    def numbers(self) -> dict[str, int]:
        """Each contributor's number, with the default for those who missed."""
        if self.submitted is None:
            return {}
        numbers = {name: self.submitted.get(name, self.rules.default) for name in self.rules.contributors}
        return {name: number for name, number in numbers.items() if number is not None}
