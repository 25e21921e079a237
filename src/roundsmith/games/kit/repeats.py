"""Rounds that a match holds twice."""

from collections.abc import Hashable, Iterable, Iterator

from roundsmith.problems import Problem


def repeated_rounds(likenesses: Iterable[Iterable[Hashable]]) -> Iterator[Problem]:
    """A note for each round that shares a likeness with an earlier one."""
    first_with: dict[Hashable, int] = {}
    for index, of_round in enumerate(likenesses):
        earlier = min((first_with.setdefault(likeness, index) for likeness in of_round), default=index)
        if earlier < index:
            message = f"Round {index + 1} is the same as round {earlier + 1}."
            hint = "Players who have seen that round will know the answer. Change or remove one of them."
            yield Problem("same-round", message, hint, "note", at=("rounds", index))
