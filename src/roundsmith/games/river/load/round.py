"""From a round's keys to a puzzle."""

from roundsmith.files.document import Document
from roundsmith.files.limits import has_too_many_faults, too_large
from roundsmith.games.river.load.interaction import read_interaction
from roundsmith.games.river.load.objects import read_cast
from roundsmith.games.river.model import MAX_INTERACTIONS, MAX_OBJECTS, RoundKeys
from roundsmith.games.river.puzzle import Puzzle
from roundsmith.problems import Problem, ProblemsFound


def read_puzzle(keys: RoundKeys, document: Document, problems: list[Problem]) -> Puzzle:
    for key, size, most in (
        ("objects", len(keys.objects), MAX_OBJECTS),
        ("groups", len(keys.groups), MAX_INTERACTIONS),
        ("interactions", len(keys.interactions), MAX_INTERACTIONS),
    ):
        if size > most:
            raise too_large(
                f"The round has {size:,} {key}, and the most is {most}.", f"Use fewer {key}.", (key,)
            )
    cast = read_cast(keys.objects, keys.groups, document, problems)
    interactions = []
    # Rules that speak of an object whose name was lost could only be refused for the same cause.
    for index, entry in enumerate(keys.interactions if cast.is_named else ()):
        if has_too_many_faults(problems):
            break
        found: list[Problem] = []
        try:
            interactions.append(read_interaction(entry, cast, keys.boat, found))
        except ProblemsFound as refusal:
            found += refusal.problems
        problems.extend(problem.under("interactions", index) for problem in found)
    return Puzzle(cast.things, keys.boat, tuple(interactions), keys.crossings, keys.unique)
