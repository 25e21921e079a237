"""The few pairs that between them show each object, place and limit of a rule."""

from collections import Counter
from collections.abc import Hashable, Iterator

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.show.scenes.contrasts import Contrast, Contrasts, unlikeness
from roundsmith.games.river.show.scenes.exploring import Exploration
from roundsmith.games.river.show.scenes.rule import Test, Trip

_MOST_COVERING = 5
_ENOUGH_MEMBERS = 3
_MOST_WORK = 60_000
_MOST_FIRINGS = 24
_MOST_FOR_ONE_CAUSE = 6


def chosen_pairs(found: Exploration) -> list[Contrast]:
    firings, contrasts = _firings(found), Contrasts(found)
    every = sorted(
        (contrast for trip in firings for contrast in contrasts.of(trip)),
        key=lambda contrast: _clutter(contrast, found),
    )
    pairs = _covering([contrast for contrast in every if contrast.change != "bystander"])
    safe = [trip for trip in found.trips if not trip.fires]
    if firings and safe and not pairs:
        pairs = [Contrast(firings[0], min(safe, key=lambda trip: unlikeness(trip, firings[0])), "several")]
    idle = [contrast for contrast in every if contrast.change == "bystander"]
    pairs.sort(key=lambda pair: (pair.thing is None, pair.thing))
    pairs += filter(None, [contrasts.beside_the_boat(firings)])
    return [*pairs, max(idle, key=_joins_in)] if idle and pairs else pairs


def _firings(found: Exploration) -> list[Trip]:
    """The soonest for each cause, then the next soonest for each, and so on."""
    rule, seen, ranked = found.rule, Counter[Hashable](), []
    for trip in sorted(found.trips, key=lambda trip: (found.depth(trip.shore), len(trip.cargo))):
        if trip.fires:
            seen[trip.reasons] += 1
            ranked.append((seen[trip.reasons], len(trip.where_it_fires), trip))
    most = min(_MOST_FIRINGS, 1 + _MOST_WORK // (len(rule.terms) * 2 * len(rule.shown)))
    ranked.sort(key=lambda entry: entry[:2])
    return [trip for rank, _, trip in ranked if rank <= _MOST_FOR_ONE_CAUSE][:most]


def _clutter(pair: Contrast, found: Exploration) -> tuple[int, ...]:
    depth = found.depth(pair.first.shore) + found.depth(pair.second.shore)
    return len(pair.turned), unlikeness(pair.first, pair.second), depth, len(pair.first.cargo)


def _joins_in(pair: Contrast) -> bool:
    """Whether the bystander comes to the very place where the rule fires."""
    assert pair.thing is not None
    cause = pair.first.where_it_fires
    return pair.first.spot(pair.thing) not in cause and pair.second.spot(pair.thing) in cause


def _covering(pairs: list[Contrast]) -> list[Contrast]:
    """A point counts as shown only by the pairs that show it most sharply."""
    shown = [dict(_points(pair)) for pair in pairs]
    sharpest: dict[Hashable, tuple[int, int]] = {}
    for points in shown:
        sharpest |= {point: min(blur, sharpest.get(point, blur)) for point, blur in points.items()}
    covers = [{point for point, blur in points.items() if blur == sharpest[point]} for points in shown]
    chosen, waiting = list[Contrast](), set(sharpest)
    while waiting and len(chosen) < _MOST_COVERING:
        # Where there is no room for all, one more member of a group is the first thing to go.
        worth = [sum(1 if isinstance(point, int) else 2 for point in cover & waiting) for cover in covers]
        if max(worth) == 1 and len(chosen) >= _ENOUGH_MEMBERS and len(chosen) + len(waiting) > _MOST_COVERING:
            break
        chosen.append(pairs[best := worth.index(max(worth))])
        waiting -= covers[best]
    return chosen


def _points(pair: Contrast) -> Iterator[tuple[Hashable, tuple[int, int]]]:
    """What a pair shows, each with how blurred it is: by several causes at once, or far from a limit."""
    causes, rule = len(pair.first.where_it_fires), pair.first.rule
    if pair.thing is None:
        yield pair.change, (causes, max(map(pair.gap, pair.turned), default=1))
    else:
        kind = next(kind for kind in rule.kinds if pair.thing in kind)
        # A rule that looks at everything, as "alone" does, has its bystanders as one kind.
        is_crowd = len(kind) > (3 if rule.bystanders else 2)
        yield kind[0] if is_crowd else pair.thing, (causes, 1)
    for test in pair.turned:
        yield _limit(test), (causes, pair.gap(test))
        yield from ((term.place, (causes, 1)) for term in c.walk(test) if isinstance(term, c.Held))


def _limit(test: Test) -> Hashable:
    """The same for one test in another place, or of another member."""
    if isinstance(test, c.GoingBack):
        return "way"
    shape = (
        (type(term), getattr(term, "kind", ""), sorted(dict(getattr(term, "weights", ())).values()))
        for term in c.walk(test.number)
    )
    return test.least, repr(list(shape))
