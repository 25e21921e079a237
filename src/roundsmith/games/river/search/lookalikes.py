"""Rules that the learner could not tell from a simpler one, however long it played."""

from collections.abc import Iterator
from typing import NamedTuple

from roundsmith.games.kit.chance import Chance
from roundsmith.games.river.language.terms import Condition, memories, things_in, walk
from roundsmith.games.river.puzzle import Puzzle
from roundsmith.games.river.search.learner.catalogue import Catalogue, Hypothesis, catalogue
from roundsmith.games.river.search.learner.trails import Trail, as_columns, loads
from roundsmith.games.river.search.positions import Moment

_MOST_TRIALS = 4000
# Long rules get fewer trials, so that the terms tested in all stay about this many.
_MOST_TERMS = 600_000


class Lookalikes(NamedTuple):
    trials: int  # how many different trials were compared
    simpler: dict[int, Hypothesis]  # by interaction, from 0


class _Seen(NamedTuple):
    trail: Trail
    afloat: list[bool]  # for each interaction
    ashore: list[bool]


def lookalikes(puzzle: Puzzle) -> Lookalikes:
    """A lookalike agrees with a rule in the trials that can be made, but not in those that others forbid."""
    known = catalogue(len(puzzle.things), puzzle.boat)
    terms = sum(1 for rule in puzzle.conditions for _ in walk(rule.midstream, rule.landing))
    most = min(_MOST_TRIALS, _MOST_TERMS // (terms + 1))
    fitting, met, trials = [known.possible] * len(puzzle.conditions), set[int](), 0
    for seen in _trials(puzzle, known, most, obeying=True):
        is_stopped, trials = any(seen.afloat), trials + 1
        met.update(index for index, fires in enumerate(seen.afloat if is_stopped else seen.ashore) if fires)
        _narrow(fitting, known, seen, is_stopped)
    same = [bits if index in met else 0 for index, bits in enumerate(fitting)]
    for seen in _trials(puzzle, known, most // 2, obeying=False):
        _narrow(same, known, seen, is_stopped=False)
    simpler = {}
    for index in sorted(met):
        own = min(
            map(_intricacy, known.listed(same[index])), default=_rule_intricacy(puzzle.conditions[index])
        )
        rivals = [one for one in known.listed(fitting[index]) if _intricacy(one) < own]
        if rivals:
            simpler[index] = min(rivals, key=lambda one: (_intricacy(one), -one.family.share))
    return Lookalikes(trials, simpler)


def _intricacy(hypothesis: Hypothesis) -> int:
    """An object counts for one, and so does a memory."""
    return len(hypothesis.columns) + hypothesis.family.remembers


def _rule_intricacy(rule: Condition) -> int:
    return len(things_in(rule.midstream) | things_in(rule.landing)) + bool(
        memories(rule.midstream, rule.landing)
    )


def _narrow(fitting: list[int], known: Catalogue, seen: _Seen, is_stopped: bool) -> None:
    midstream, landing = known.firing(seen.trail)
    for index, bits in enumerate(fitting):
        bits &= midstream if seen.afloat[index] else ~midstream
        if not (is_stopped or seen.afloat[index]):
            bits &= landing if seen.ashore[index] else ~landing
        fitting[index] = bits


def _trials(puzzle: Puzzle, known: Catalogue, most: int, obeying: bool) -> Iterator[_Seen]:
    """Different trials, each from a position drawn among those reached. Unless `obeying`, none is stopped."""
    chance, rules = Chance("lookalikes"), puzzle.conditions
    start = Trail(known.everything)
    open_ends = [(start, tuple[int, ...](), chance.shuffled(loads(start.ahead, puzzle.boat)))]
    reached = set[object]()
    for _ in range(most):
        if not open_ends:
            return
        trail, memory, untried = open_ends[index := chance.below(len(open_ends))]
        after = trail.then(untried.pop())
        if not untried:
            del open_ends[index]
        far, near = (after.ahead, after.behind) if after.is_across else (after.behind, after.ahead)
        moment = Moment(as_columns(after.cargo), as_columns(far), as_columns(near), trail.is_across)
        memory = moment.remember(puzzle.memories, memory)
        afloat, ashore = [moment.holds(r.midstream) for r in rules], [moment.holds(r.landing) for r in rules]
        yield _Seen(after, afloat, ashore)
        is_stopped = obeying and (any(afloat) or any(ashore))
        if not is_stopped and (key := (far, after.is_across, after.cargo, memory)) not in reached:
            reached.add(key)
            open_ends.append((after, memory, chance.shuffled(loads(after.ahead, puzzle.boat))))
