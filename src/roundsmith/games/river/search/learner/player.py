"""The learner's turn: a trial, an undo or the buzz."""

from collections import defaultdict
from collections.abc import Hashable
from functools import lru_cache

from roundsmith.games.kit.chance import Chance
from roundsmith.games.river.search.learner.beliefs import Beliefs, Evidence
from roundsmith.games.river.search.learner.routes import Planner, Route
from roundsmith.games.river.search.learner.sight import Briefing, Buzz, Move, Turn
from roundsmith.games.river.search.learner.trails import Trail, as_bits, as_columns, loads

# It buzzes when its guess is no likelier than this to fail.
_NERVE = 0.02
# It thinks again when the next crossing has become this much riskier than it was when planned.
_SECOND_THOUGHTS = 0.2
# A failure costs a guess far more than it costs a trial.
_CAUTION = 20
_MOST_UNDOS = 12
_WHIM = 0.3


class _Whims(dict[int, float]):
    """A small cost for each cargo, drawn when it is first thought of."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def __missing__(self, cargo: int) -> float:
        return self.setdefault(cargo, _WHIM * self._chance.fraction())


@lru_cache(maxsize=64)
def _opening(objects: int, boat: int, interactions: int, seed: Hashable) -> tuple[Route, int, list[int]]:
    """Before any trial all rivers of a size look alike. Gives the plan, its steps and the whims drawn."""
    evidence, whims = Evidence(Briefing((("", ""),) * objects, boat, interactions, 0)), _Whims(Chance(seed))
    planner = Planner(Beliefs(evidence), [Trail(evidence.catalogue.everything)], whims.__getitem__)
    return planner.across(), planner.steps, list(whims)


class Learner:
    """It tests the doubtful part of the most promising way across, and learns from everybody's trials.

    Once it is sure of a way, it buzzes, or else looks for the interactions that would unlock the buzz.
    """

    def __init__(self, briefing: Briefing, name: str, seed: Hashable = 0) -> None:
        self._name, self._seed, self._chance = name, seed, Chance(seed)
        self._whim = _Whims(self._chance).__getitem__
        self._evidence = Evidence(briefing)
        self._beliefs = Beliefs(self._evidence)
        self._start = Trail(self._evidence.catalogue.everything)
        # Each player's river comes last in a list of the positions that undoing leads back to.
        self._rivers: dict[str, list[Trail]] = defaultdict(lambda: [self._start])
        self._route: Route | None = None
        self._risks: dict[tuple[int, ...], float] = {}
        self._sure_way: tuple[int, ...] | None = None
        self.steps = 0  # how much it has searched

    def see(self, turn: Turn) -> None:
        river, route = self._rivers[turn.player], self._route
        if turn.cargo is None:
            river.pop()
            if turn.player == self._name:
                self._route = route._replace(undos=route.undos - 1) if route and route.undos else None
            return
        trail = river[-1].then(as_bits(turn.cargo))
        river.append(self._start if turn.messages else trail)
        self._evidence.add(trail, turn)
        self._beliefs = Beliefs(self._evidence)
        if trail.is_finished and not turn.messages:
            self._sure_way = trail.cargoes
        if turn.messages:
            self._route = None
        elif turn.player == self._name:
            is_followed = route and not route.undos and route.cargoes[:1] == (trail.cargo,)
            self._route = Route(0, trail, route.cargoes[1:]) if route and is_followed else None

    def move(self) -> Move:
        if self._sure_way and self._risk_of(self._sure_way) > _NERVE:
            self._sure_way = None
        if not self._sure_way:
            route = self._kept_route() or self._follow(self._plan(self._starts(), hunting=False))
            if route and self._risk_of(way := route.start.cargoes + route.cargoes) <= _NERVE:
                self._sure_way, self._route = way, None
        if self._sure_way and self._evidence.interactions_seen >= self._evidence.briefing.buzz_threshold:
            return Buzz(self.guess())
        if route := self._kept_route() or self._follow(self._plan(self._starts(), hunting=True)):
            return "undo" if route.undos else as_columns(route.cargoes[0])
        at_hand = self._rivers[self._name][-1].ahead
        return as_columns(self._chance.pick(loads(at_hand, self._evidence.briefing.boat)))

    def guess(self) -> tuple[frozenset[int], ...]:
        """Its best list of crossings, however doubtful."""
        if self._sure_way:
            return tuple(map(as_columns, self._sure_way))
        planners = (
            Planner(self._beliefs, self._starts(), self._whim),
            Planner(self._beliefs, [self._start], self._whim, caution=_CAUTION),
        )
        ways = [route.start.cargoes + route.cargoes for route in map(Planner.across, planners)]
        return tuple(map(as_columns, min(ways, key=self._risk_of)))

    def _starts(self) -> list[Trail]:
        return self._rivers[self._name][::-1][: _MOST_UNDOS + 1]

    def _plan(self, starts: list[Trail], hunting: bool) -> Route | None:
        route: Route | None
        if hunting or self._evidence.outcomes:
            planner = Planner(self._beliefs, starts, self._whim)
            route = planner.to_something_new() if hunting else planner.across()
            steps = planner.steps
        else:
            told = self._evidence.briefing
            route, steps, cargoes = _opening(len(told.objects), told.boat, told.interactions, self._seed)
            for cargo in cargoes:
                self._whim(cargo)
        self.steps += steps
        return route if route and route.cargoes else None

    def _follow(self, route: Route | None) -> Route | None:
        self._route = route
        self._risks = (
            {trail.cargoes: self._beliefs.risk([trail]) for trail in route.trails()} if route else {}
        )
        return route

    def _kept_route(self) -> Route | None:
        if not (route := self._route) or not route.cargoes:
            return None
        trail = route.start.then(route.cargoes[0])
        return route if self._beliefs.risk([trail]) <= self._risks[trail.cargoes] + _SECOND_THOUGHTS else None

    def _risk_of(self, way: tuple[int, ...]) -> float:
        trails = Route(0, self._start, way).trails()
        return self._beliefs.risk(trails) if trails and trails[-1].is_finished else 1.0
