"""The single changes that are worth trying on a round, as it stands after some others."""

import re
from collections.abc import Iterator, Sequence

from roundsmith.games.kit.chance import Chance
from roundsmith.games.river.generate.stories import Troupe, rule_name
from roundsmith.games.river.generate.survey import Journey, Survey
from roundsmith.games.river.language.formulas import formula_name
from roundsmith.games.river.language.terms import FALSE
from roundsmith.games.river.mend.draft import Change, Workbench
from roundsmith.games.river.model import MAX_INTERACTIONS

_MOST_NARROWINGS = 90
_MOST_ADDITIONS = 90
_CASTINGS_A_STORY = 12
# Each wording, and one that holds in fewer places.
_NARROWER = (
    (r"\bleft together\b", "alone together"),
    (r"\bare left unattended$", "are alone together on a bank"),
    (r"\bis left unattended\b", "is alone"),
    (r"\bare together\b", "are left together"),
    (r"\bis in the boat$", "is alone in the boat"),
    (r"\bis in the boat$", "shares the boat"),
)
_LIMIT = re.compile(r"(?<!no )\b(more than|at least) ([0-9]+)\b", re.IGNORECASE)
_FORMULA_LIMIT = re.compile(r">=? *([0-9]+)(?=$| and | or )")


def loosenings(bench: Workbench, made: Sequence[Change], survey: Survey) -> list[Change]:
    touched = {change.number for change in made if change.kind in ("narrow", "drop")}
    origins = bench.origins(made)
    culprits = [origins[index] for index in _culprits(survey) if index < len(origins)]
    culprits = [index for index in culprits if index not in touched]
    narrowings = [
        (rank, Change("narrow", index, when))
        for index in culprits
        for rank, when in enumerate(
            (_formula_narrowings if bench.is_formula(index) else _narrowings)(bench, index)
        )
    ]
    narrowings.sort(key=lambda ranked: ranked[0])
    drops = [Change("drop", index) for index in culprits]
    return drops + [change for _, change in narrowings[:_MOST_NARROWINGS]]


def boats(bench: Workbench, made: Sequence[Change]) -> list[Change]:
    if any(change.kind == "boat" for change in made):
        return []
    sizes = (bench.puzzle.boat + step for step in (1, -1, 2))
    return [Change("boat", size) for size in sizes if 1 <= size <= len(bench.puzzle.things)]


def additions(survey: Survey) -> list[Change]:
    """New rules that stop a shortest solution, with the messages that suit the objects best first."""
    puzzle, chance = survey.puzzle, Chance(len(survey.puzzle.interactions))
    if len(puzzle.interactions) >= MAX_INTERACTIONS:
        return []
    troupe, said = Troupe(puzzle.things, puzzle.boat), {rule.message for rule in puzzle.interactions}
    journeys = [Journey(puzzle, plan) for plan in (survey.solution, *survey.rivals[:1])]
    seen = {rule.condition for rule in puzzle.interactions}
    found: list[tuple[int, Change]] = []
    for story in sorted(troupe.stories, key=lambda story: -story.aptness):
        incidents = filter(None, (troupe.cast(story, chance) for _ in range(_CASTINGS_A_STORY)))
        rank = 0
        for incident in incidents:
            if (rule := troupe.interaction(incident)).condition in seen:
                continue
            seen.add(rule.condition)
            if rule.message not in said and any(trip.is_stopped_by(rule.condition) for trip in journeys):
                found.append((rank - story.aptness, Change("add", when=rule.text, say=rule.message)))
                rank += 1
    found.sort(key=lambda ranked: ranked[0])
    return [change for _, change in found[:_MOST_ADDITIONS]]


def _culprits(survey: Survey) -> Sequence[int]:
    """Interactions of which one must change: those that fire at the start, or enough to block the round."""
    culprits = list(range(len(survey.puzzle.interactions)))
    if survey.unsafe_start or survey.length:
        return survey.unsafe_start or culprits
    for index in culprits.copy():
        if not survey.is_solvable_with(others := [other for other in culprits if other != index]):
            culprits = others
    return culprits


def _formula_narrowings(bench: Workbench, index: int) -> Iterator[str]:
    text, rule = bench.condition(index), bench.puzzle.conditions[index]
    # Under a "not", or inside brackets, a higher limit could make it fire more often.
    for limit in [] if re.search(r"\bnot\b(?! in\b)", text) else _FORMULA_LIMIT.finditer(text):
        if text.count("(", 0, limit.start()) == text.count(")", 0, limit.start()):
            yield f"{text[: limit.start(1)]}{int(limit[1]) + 1}{text[limit.end(1) :]}"
    whole = f"({text})" if re.search(r"\bor\b", text) else text
    for thing in bench.puzzle.things:
        name = formula_name(thing.label)
        yield f"{whole} and {name} not in {'cargo' if rule.landing == FALSE else 'behind'}"


def _narrowings(bench: Workbench, index: int) -> Iterator[str]:
    """Wordings that fire in fewer places. Those that are not understood are weeded out later."""
    text = bench.condition(index)
    named = [
        any(name and name.casefold() in text.casefold() for name in (t.name, t.emoji))
        for t in bench.puzzle.things
    ]
    others = [
        rule_name(thing) for thing, is_named in zip(bench.puzzle.things, named, strict=True) if not is_named
    ]
    if not bench.puzzle.interactions[index].is_plain:
        # In a demand, or before an event, a changed word could as well make the rule fire more often.
        yield from (f"{text}, unless {other} is there" for other in others)
        return
    if limit := _LIMIT.search(text):
        yield f"{text[: limit.start(2)]}{int(limit[2]) + 1}{text[limit.end(2) :]}"
    for wording, narrower in _NARROWER:
        if (reworded := re.sub(wording, narrower, text, count=1, flags=re.IGNORECASE)) != text:
            yield reworded
    joiner = "or" if re.search(r"\b(without|not near)\b", text, re.IGNORECASE) else "without"
    yield from (f"{text} {joiner} the boat", f"{text} on a bank", f"{text} in the boat")
    yield from (f"{text} {joiner} {other}" for other in others)
