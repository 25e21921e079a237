"""A rule's scenes as they are shown."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.language.readback import reading
from roundsmith.games.river.load.objects import Cast
from roundsmith.games.river.puzzle import Plan
from roundsmith.games.river.show.scenes.choosing import chosen_pairs
from roundsmith.games.river.show.scenes.contrasts import Contrast
from roundsmith.games.river.show.scenes.exploring import Exploration
from roundsmith.games.river.show.scenes.rule import SPOTS, Rule, Shore, Trip
from roundsmith.games.river.show.views import PairView, ScenesView, SceneView

_SPOT_WORDS = {"behind": "left behind", "cargo": "aboard", "ahead": "waiting ahead"}
_MOST_FACTS = 2
_LONGEST_FACT = 160
_MOST_LOADS_TOLD = 5


class _Staged(NamedTuple):
    """Scenes before they have names, so that renaming an object in the studio needs no new search."""

    rule: Rule
    pairs: list[Contrast]
    plans: dict[Trip, Plan]  # the crossings before each one
    remark: str


def scenes_of(condition: c.Condition, cast: Cast, boat: int) -> ScenesView:
    """Each scene ends a real list of crossings, on which this rule has not fired before."""
    rule, pairs, plans, remark = _staged(condition, len(cast.things), boat)
    views = [
        PairView(pair.change, pair.thing, tuple(_scene(trip, plans[trip], cast, pair) for trip in pair.trips))
        for pair in pairs
    ]
    lone = [PairView("", None, (_scene(trip, plans[trip], cast, None),)) for trip in plans if not pairs]
    return ScenesView(tuple(sorted(rule.shown)), (*views, *lone), remark)


@lru_cache(maxsize=256)
def _staged(condition: c.Condition, size: int, boat: int) -> _Staged:
    found = Exploration(rule := Rule(condition, size), boat)
    pairs = chosen_pairs(found)
    trips = [trip for pair in pairs for trip in pair.trips] or [t for t in found.trips if t.fires][:1]
    if pairs:
        remark = "" if rule.shown == rule.everything else "Objects not shown make no difference."
    elif found.is_whole:
        remark = "Every first crossing sets it off." if trips else "No crossing can set it off."
    else:
        remark = f"A short search found no {'safe crossing' if trips else 'crossing that sets it off'}."
    return _Staged(rule, pairs, {trip: found.plan(trip.shore) for trip in trips}, remark)


def _scene(trip: Trip, earlier: Plan, cast: Cast, pair: Contrast | None) -> SceneView:
    # Played again in full, since the search keeps no count beyond what the rule can tell apart.
    shore = Shore()
    for cargo in earlier:
        step = Trip.made(trip.rule, shore, cargo)
        shore = step.landed()._replace(memory=step.kept)
    trip = Trip.made(trip.rule, shore, trip.cargo)
    behind, cargo, ahead = (frozenset(x for x in trip.rule.everything if trip.spot(x) == at) for at in SPOTS)
    return SceneView(
        fires=trip.fires,
        going_back=shore.going_back,
        behind=behind,
        aboard=cargo,
        ahead=ahead,
        earlier=earlier,
        point="; ".join(_points(trip, pair, cast)) if pair else "",
        history=_history(earlier, trip.rule, cast) if trip.rule.memories else "",
    )


def _history(earlier: Plan, rule: Rule, cast: Cast) -> str:
    number = f"crossing {len(earlier) + 1}"
    if not earlier or rule.memories == (c.CROSSING,):
        return number
    recent = earlier[-_MOST_LOADS_TOLD:]
    loads = ", ".join(" + ".join(cast.things[x].label for x in sorted(load)) or "nothing" for load in recent)
    return f"{number}, {'after taking' if recent == earlier else 'the last loads being'} {loads}"


def _points(trip: Trip, pair: Contrast, cast: Cast) -> Iterator[str]:
    """What sets a scene apart from its partner."""
    if pair.thing is not None:
        yield f"{cast.things[pair.thing].label} {_SPOT_WORDS[trip.spot(pair.thing)]}"
    elif pair.change == "way":
        yield "going back" if trip.shore.going_back else "going across"
    elif pair.change == "bank":
        yield "on the unattended bank" if trip.fires else "the same on the bank where the boat lands"
    facts = (reading(c.Condition(_exactly(number, trip)), cast) for number in _unseen(pair)[:_MOST_FACTS])
    yield from (fact for fact in facts if len(fact) <= _LONGEST_FACT)


def _unseen(pair: Contrast) -> list[c.Number]:
    """The numbers that decide between the two scenes, and that cannot be counted off a picture."""

    def is_unseen(measure: c.Held | c.Memory) -> bool:
        if isinstance(measure, c.Memory):
            return pair.thing is None
        return pair.thing is not None and any(weight > 1 for _, weight in measure.weights)

    measures = dict.fromkeys(measure for test in pair.turned for measure in _measures(test))
    first, second = pair.first.moment, pair.second.moment
    return [each for each in measures if is_unseen(each) and first.value(each) != second.value(each)]


def _measures(term: c.Term) -> Iterator[c.Held | c.Memory]:
    if isinstance(term, c.Held | c.Memory):
        yield term
    else:
        yield from (measure for part in c.inside(term) for measure in _measures(part))


def _exactly(number: c.Number, trip: Trip) -> c.Truth:
    value = trip.moment.value(number)
    fact = c.All((c.AtLeast(number, value), c.Not(c.AtLeast(number, value + 1))))
    match number:
        # With what is counted, it reads "rides for the 3rd time".
        case c.Memory("times", c.OneIf(counted)) if trip.moment.holds(counted):
            return c.all_of([counted, fact])
    return fact
