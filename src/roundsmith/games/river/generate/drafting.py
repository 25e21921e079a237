"""One attempt at a round: add rules that stop the best solution, and drop those that no longer matter."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import inf

from roundsmith.games.kit.chance import Chance
from roundsmith.games.river.generate.mixing import Mix, menu
from roundsmith.games.river.generate.shapes import Shape
from roundsmith.games.river.generate.stories import Incident, Troupe
from roundsmith.games.river.generate.survey import Journey, Survey
from roundsmith.games.river.generate.vetting import Examiner, can_start_slowly, exposure, given_away
from roundsmith.games.river.puzzle import Interaction, Puzzle
from roundsmith.games.river.search.difficulty import grade, rule_free_length
from roundsmith.proof.solver import Deadline

_STEPS_A_RULE = 10
_IDEAS_A_STEP = 40
_MOST_INTERACTIONS = 12
# The messages that a full first crossing brings on average, for each that the buzz needs.
_MOST_EXPOSURE = 0.7
_APPEAL_BY_APTNESS = (1, 10, 40)


@dataclass(frozen=True)
class Draft:
    troupe: Troupe
    incidents: tuple[Incident, ...]
    puzzle: Puzzle
    crossings: int
    score: float


def draft_round(
    troupe: Troupe, stage: int, examiner: Examiner, effort: int, earlier: Sequence[Draft], chance: Chance
) -> Draft | None:
    """`effort` is 0 for a usual round of its size, and more for a harder one."""
    return _Drafting(troupe, stage, examiner, effort, earlier, chance).finished()


class _Drafting:
    def __init__(
        self,
        troupe: Troupe,
        stage: int,
        examiner: Examiner,
        effort: int,
        earlier: Sequence[Draft],
        chance: Chance,
    ) -> None:
        self._troupe, self._stage, self._examiner, self._chance = troupe, stage, examiner, chance
        self._stale = {incident.story for draft in earlier for incident in draft.incidents}
        self._menu = menu(
            troupe, stage, [one.story for draft in earlier[-1:] for one in draft.incidents], chance
        )
        self._chosen: dict[Incident, Interaction] = {}
        self._survey = self._surveyed(self._chosen)
        size, boat = len(troupe.things), troupe.boat
        self._starts_slowly = can_start_slowly(size, boat)
        self._wanted = min(max(size - 1 + effort, 2 if size < 5 else 3), size + 1, _MOST_INTERACTIONS)
        if self._starts_slowly:
            # With an odd number, more than half of them must be seen before the buzz.
            most = min(size + min(boat, 2), _MOST_INTERACTIONS)
            self._wanted = max(5, min(size + 2 * int(effort / 2), most) - 1 | 1)
        detours = max(1, min(boat, (size + 1) // 4, 2) + int(effort / 3)) if boat > 1 else 1
        self._shortest = rule_free_length(self._survey.puzzle) + 2 * detours
        self._longest = self._shortest + (2 if effort < 0 else 4)
        if boat == 1 and effort <= 0:
            self._longest = self._shortest

    def finished(self) -> Draft | None:
        for _ in range(_STEPS_A_RULE * self._wanted):
            if len(self._chosen) < self._wanted and self._add():
                continue
            if not self._chosen:
                break
            if idle := self._idle():
                self._drop(idle)
            elif len(self._chosen) < self._wanted or self._is_short or self._mix.is_lacking:
                self._drop(self._least_needed())
            else:
                told = self._told()
                puzzle = Puzzle(self._troupe.things, self._troupe.boat, tuple(told.values()))
                if self._starts_slowly and (early := given_away(puzzle)):
                    self._drop(
                        self._chance.pick([one for one, rule in told.items() if rule.message in early])
                    )
                elif record := self._examiner.winning_record(puzzle):
                    graded = grade(puzzle, self._survey.solution, record)
                    return Draft(self._troupe, tuple(told), puzzle, self._survey.length, graded.score)
                else:
                    # Changing one rule seldom changes how the learner fares.
                    break
        return None

    def _told(self) -> dict[Incident, Interaction]:
        """In a new order. All messages are plain at the first stage, half at the second, and then none."""
        incidents = self._chance.shuffled(self._chosen)
        clues = self._chance.shuffled(incidents)[: len(incidents) * self._stage // 2]
        return {one: self._troupe.interaction(one, one in clues) for one in incidents}

    @property
    def _is_short(self) -> bool:
        return self._survey.length < self._shortest

    @property
    def _mix(self) -> Mix:
        return Mix([incident.story for incident in self._chosen], self._wanted, self._stage)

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
            story = self._menu[bisect(totals, self._chance.below(totals[-1]))]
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
        return any({*incident.columns} == {*other.columns} for other in self._chosen)

    def _appeals(self) -> list[int]:
        """How likely each story is to be tried next."""
        mix, is_short = self._mix, self._is_short
        room = _MOST_EXPOSURE * (self._wanted + 1) / 2 - sum(map(self._exposure, mix.shapes))
        room = room if self._starts_slowly else inf
        appeals = []
        for story in self._menu:
            # A rule about no object stops nearly every solution, and would turn up in every round.
            appeal = _APPEAL_BY_APTNESS[story.aptness if story.shape.size else 0]
            appeal *= 1 if story in self._stale else 20
            appeal *= 1 if story.shape in mix.shapes and not is_short else 3
            appeal *= 5 if is_short and story.shape.is_strong else 1
            appeal *= 12 if not is_short and mix.wants(story.shape) else 1
            appeals.append(appeal if mix.allows(story) and self._exposure(story.shape) <= room else 0)
        return appeals

    def _exposure(self, shape: Shape) -> float:
        return exposure(shape, len(self._troupe.things), self._troupe.boat)

    def _idle(self) -> Incident | None:
        """An incident that changes nothing, or that players could never see by itself."""
        for index, incident in enumerate(self._chosen):
            if not (self._survey.matters(index) and self._survey.can_fire(index, by_itself=True)):
                return incident
        return None

    def _least_needed(self) -> Incident:
        """A weak rule while the round is too short, and after that one that the mix can spare."""

        def need(incident: Incident) -> bool:
            if self._is_short:
                # Strong rules too must sometimes go, or a poor start could never be mended.
                return incident.story.shape.is_strong and self._chance.happens(0.7)
            others = [other.story for other in self._chosen if other != incident]
            return Mix(others, self._wanted, self._stage).wants(incident.story.shape)

        return min(self._chance.shuffled(self._chosen), key=need)
