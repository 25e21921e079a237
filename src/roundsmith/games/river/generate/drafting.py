"""One attempt at a round: add rules that stop the best solution, and drop those that no longer matter."""

from bisect import bisect
from collections.abc import Collection
from dataclasses import dataclass
from itertools import accumulate
from math import inf

from roundsmith.games.kit.chance import Chance
from roundsmith.games.river.generate.stories import Incident, Story, Troupe
from roundsmith.games.river.generate.survey import Journey, Survey
from roundsmith.games.river.puzzle import Interaction, Puzzle
from roundsmith.games.river.search.difficulty import grade, rule_free_length
from roundsmith.proof.solver import Deadline

_STEPS = 40
_IDEAS_A_STEP = 40
_MOST_INTERACTIONS = 12
# Each rule about earlier rides multiplies the positions that must be searched and proved.
_MOST_COUNTING_RIDES = 2
_KINDS = 5
_APPEAL_BY_APTNESS = (1, 10, 40)


@dataclass(frozen=True)
class Draft:
    troupe: Troupe
    incidents: tuple[Incident, ...]
    crossings: int
    score: float


def draft_round(troupe: Troupe, effort: int, stale: Collection[Story], chance: Chance) -> Draft | None:
    """`effort` is 0 for a usual round of its size, more for a harder one. `stale` stories are used less."""
    return _Drafting(troupe, effort, stale, chance).finished()


class _Drafting:
    def __init__(self, troupe: Troupe, effort: int, stale: Collection[Story], chance: Chance) -> None:
        self._troupe, self._stale, self._chance = troupe, stale, chance
        self._chosen: dict[Incident, Interaction] = {}
        self._survey = self._surveyed(self._chosen)
        size, boat = len(troupe.things), troupe.boat
        self._wanted = min(max(size - 1 + effort, 2 if size < 5 else 3), size + 1, _MOST_INTERACTIONS)
        detours = 1 if boat == 1 else max(1, min(boat - 1, size // 4) + effort // 2)
        self._shortest = rule_free_length(self._survey.puzzle) + 2 * detours
        self._longest = self._shortest + (2 if effort < 0 else 4)

    def finished(self) -> Draft | None:
        for _ in range(_STEPS):
            if len(self._chosen) < self._wanted and self._add():
                continue
            if not self._chosen:
                break
            if idle := self._idle():
                self._drop(idle)
            elif len(self._chosen) == self._wanted and not self._is_short and not self._kinds_needed:
                incidents = self._chance.shuffled(self._chosen)
                score = grade(self._survey.puzzle, self._survey.solution).score
                return Draft(self._troupe, tuple(incidents), self._survey.length, score)
            else:
                self._drop(self._least_needed())
        return None

    @property
    def _is_short(self) -> bool:
        return self._survey.length < self._shortest

    @property
    def _kinds(self) -> set[str]:
        return {kind for incident in self._chosen for kind in incident.story.kinds}

    @property
    def _kinds_needed(self) -> int:
        return max(0, min(self._wanted - 1, _KINDS) - len(self._kinds))

    def _surveyed(self, chosen: dict[Incident, Interaction]) -> Survey:
        puzzle = Puzzle(self._troupe.things, self._troupe.boat, tuple(chosen.values()))
        return Survey(puzzle, Deadline(inf))

    def _drop(self, incident: Incident) -> None:
        del self._chosen[incident]
        self._survey = self._surveyed(self._chosen)

    def _add(self) -> bool:
        journey = Journey(self._survey.puzzle, self._survey.solution)
        totals = list(accumulate(self._appeals()))
        for _ in range(_IDEAS_A_STEP if totals[-1] else 0):
            story = self._troupe.stories[bisect(totals, self._chance.below(totals[-1]))]
            if (incident := self._troupe.cast(story, self._chance)) is None or self._repeats(incident):
                continue
            interaction = self._troupe.interaction(incident)
            if journey.is_stopped_by(interaction.condition):
                chosen = self._chosen | {incident: interaction}
                if 0 < (survey := self._surveyed(chosen)).length <= self._longest:
                    self._chosen, self._survey = chosen, survey
                    return True
        return False

    def _repeats(self, incident: Incident) -> bool:
        """Two rules about the very same objects would read as a slip."""
        triggers = _triggers(incident)
        return any(triggers == _triggers(other) for other in self._chosen)

    def _appeals(self) -> list[int]:
        """How likely each story is to be tried next."""
        told, kinds = [incident.story for incident in self._chosen], self._kinds
        shapes = [story.shape for story in told]
        rides_are_counted = sum(shape.counts_rides for shape in shapes) == _MOST_COUNTING_RIDES
        is_short, lacks_kinds = self._is_short, self._kinds_needed > 0
        appeals = []
        for story in self._troupe.stories:
            # A rule about no object stops nearly every solution, and would turn up in every round.
            appeal = _APPEAL_BY_APTNESS[story.aptness] if story.shape.size else 1
            appeal *= 1 if story in self._stale else 20
            appeal *= 1 if story.shape in shapes and not is_short else 3
            appeal *= 5 if is_short and story.shape.is_strong else 1
            appeal *= 12 if lacks_kinds and not is_short and story.kinds - kinds else 1
            is_barred = story in told or (rides_are_counted and story.shape.counts_rides)
            appeals.append(0 if is_barred else appeal)
        return appeals

    def _idle(self) -> Incident | None:
        """An incident that changes nothing, or that players could never see by itself."""
        for index, incident in enumerate(self._chosen):
            if not (self._survey.matters(index) and self._survey.can_fire(index, by_itself=True)):
                return incident
        return None

    def _least_needed(self) -> Incident:
        """A weak rule while the round is too short, and after that one of a kind that it has twice."""

        def need(incident: Incident) -> bool:
            if self._is_short:
                return incident.story.shape.is_strong
            others = (other.story.kinds for other in self._chosen if other != incident)
            return bool(incident.story.kinds.difference(*others))

        return min(self._chance.shuffled(self._chosen), key=need)


def _triggers(incident: Incident) -> frozenset[int]:
    return frozenset(incident.columns[: incident.story.shape.size])
