"""Which hypotheses still fit each message, and so how likely a crossing is to fail."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from roundsmith.games.river.search.learner.catalogue import Catalogue, Firing, catalogue
from roundsmith.games.river.search.learner.families import Recall
from roundsmith.games.river.search.learner.sight import Briefing, Turn
from roundsmith.games.river.search.learner.trails import Trail, as_bits

# An object that a message names is this many doublings likelier to be one of its triggers.
_NAMED = 5
# A hypothesis with less of its message's weight than this is not planned around.
_WORTH_RECALLING = 0.12
_NEGLIGIBLE = 0.002


class Suspects:
    """The hypotheses that could be one interaction, with the chance of each."""

    def __init__(self, bits: int, by_weight: dict[int, int]) -> None:
        tiers = [(own, 2.0**power) for power, tier in sorted(by_weight.items()) if (own := tier & bits)]
        total = sum(own.bit_count() * weight for own, weight in tiers)
        self.tiers = [
            (own, each / total) for own, each in tiers if own.bit_count() * each > _NEGLIGIBLE * total
        ]
        self.bits = sum(own for own, _ in self.tiers)

    def chance(self, fired: int) -> float:
        if not (fired := fired & self.bits):
            return 0.0
        if fired == self.bits:
            return 1.0
        return sum([(fired & own).bit_count() * each for own, each in self.tiers])


class Evidence:
    """What the trials have shown. Every interaction that fires is announced, so silence clears a suspect."""

    def __init__(self, briefing: Briefing) -> None:
        self.briefing = briefing
        self.catalogue = catalogue(len(briefing.objects), briefing.boat)
        self.interactions_seen = 0
        self.never_fired = self.catalogue.possible
        self.fitting: dict[str, int] = {}  # for each message, those that never fired without it
        self.occasions: dict[str, list[tuple[int, tuple[bool, int]]]] = defaultdict(list)
        self.safe_scenes: set[tuple[bool, int]] = set()
        self.weights: dict[str, dict[int, int]] = {}
        self.outcomes: dict[tuple[int, ...], bool] = {}  # whether each list of crossings was safe

    def add(self, trail: Trail, turn: Turn) -> None:
        midstream, landing = self.catalogue.firing(trail)
        fired = midstream if turn.in_boat else landing & ~midstream
        for message in dict.fromkeys(turn.messages):
            if message not in self.fitting:
                self.fitting[message] = self.never_fired
                self.weights[message] = _weights(self.catalogue, self.briefing.named_in(message))
            self.occasions[message].append((fired, trail.scene(turn.in_boat)))
        tested = midstream if turn.in_boat else midstream | landing
        for message in self.fitting:
            self.fitting[message] &= ~(tested & ~fired if message in turn.messages else tested)
        self.never_fired &= ~tested
        if not turn.messages:
            self.safe_scenes |= {trail.scene(True), trail.scene(False)}
        self.outcomes[trail.cargoes] = not turn.messages
        self.interactions_seen = max(self.interactions_seen, turn.interactions_seen)


def _weights(known: Catalogue, named: Iterable[int]) -> dict[int, int]:
    weights = known.by_weight
    for column in sorted(named):
        shifted: dict[int, int] = defaultdict(int)
        for power, tier in weights.items():
            shifted[power] |= tier & ~known.about[column]
            shifted[power + _NAMED] |= tier & known.about[column]
        weights = {power: tier for power, tier in shifted.items() if tier}
    return weights


def _grouped(explanations: Iterable[int]) -> list[int]:
    """Few sets of hypotheses, such that every occasion is explained by all of one set."""
    groups: list[int] = []
    for fired in explanations:
        if shared := [index for index, group in enumerate(groups) if group & fired]:
            groups[shared[0]] &= fired
        else:
            groups.append(fired)
    return groups


class Beliefs:
    """What follows from the evidence so far.

    A message that no one hypothesis explains, such as one about a group, is put down to several. Then the
    learner also shuns the very cargoes or banks that brought it, and trusts no crossing that it has not seen.
    """

    def __init__(self, evidence: Evidence) -> None:
        self.catalogue, self.outcomes = evidence.catalogue, evidence.outcomes
        self.met: list[Suspects] = []
        self._failed: set[tuple[bool, int]] = set()
        self._is_puzzled = False
        for message, occasions in evidence.occasions.items():
            explanations = [fired & evidence.fitting[message] for fired, _ in occasions]
            groups = _grouped(filter(None, explanations))
            self.met += [Suspects(group, evidence.weights[message]) for group in groups]
            if len(groups) > 1 or not all(explanations):
                self._is_puzzled = True
                self._failed.update(scene for _, scene in occasions if scene not in evidence.safe_scenes)
        self.unmet = Suspects(evidence.never_fired, self.catalogue.by_weight)
        self.unmet_count = evidence.briefing.interactions - evidence.interactions_seen

    def recalls_failure(self, trail: Trail) -> bool:
        return trail.scene(True) in self._failed or trail.scene(False) in self._failed

    def known_risk(self, fired: int) -> float:
        """The chance that an interaction which has been met is among these hypotheses."""
        safe = 1.0
        for suspects in self.met:
            if fired & suspects.bits:
                safe *= 1 - suspects.chance(fired)
        return 1 - safe

    def novelty(self, fired: int) -> float:
        """The same for one that has not been met."""
        return 1 - (1 - self.unmet.chance(fired)) ** self.unmet_count if self.unmet_count else 0.0

    def risk(self, trails: Iterable[Trail]) -> float:
        """The chance that any of these crossings fails."""
        fired, safe = 0, 1.0
        for trail in trails:
            if (outcome := self.outcomes.get(trail.cargoes)) is None:
                midstream, landing = self.catalogue.firing(trail)
                fired |= midstream | landing
                safe *= 0.1 if self.recalls_failure(trail) else 0.9 if self._is_puzzled else 1
            elif not outcome:
                return 1.0
        return 1 - safe * (1 - self.known_risk(fired)) * (1 - self.novelty(fired))

    def discovery(self, firing: Firing) -> float:
        """The chance that a crossing shows a new interaction. A failure in midstream hides the banks."""
        afloat = self.novelty(firing.midstream)
        return afloat + (1 - afloat) * (1 - self.known_risk(firing.midstream)) * self.novelty(firing.landing)

    @cached_property
    def memories(self) -> list[tuple[Recall, int]]:
        """What the likelier hypotheses remember, and of which objects."""
        likely = (own for suspects in self.met for own, each in suspects.tiers if each >= _WORTH_RECALLING)
        found = (one for own in likely for one in self.catalogue.listed(own & self.catalogue.remembering))
        return list(
            dict.fromkeys((one.family.recall, as_bits(one.columns)) for one in found if one.family.recall)
        )
