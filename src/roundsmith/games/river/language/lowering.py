"""Spelling out a rule as a condition on one place."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from roundsmith.files.limits import too_large
from roundsmith.games.river.language import terms as c
from roundsmith.games.river.language.clauses import BOAT, MANY, Clause, Joined, Party, Rule

MAX_CHOICES = 2_000

_ABOARD, _UNATTENDED = c.Midstream(), c.Not(c.Attended())
_LEFT = c.Either((_ABOARD, _UNATTENDED))
# The kinds that only ask who is in the place, so that a choice can be counted instead of listed.
_COUNTABLE = ("alone together", "left together", "unattended", "alone", "together", "aboard")


def condition_of(rule: Rule, weights: Sequence[int], boat: int) -> c.Condition:
    """`weights` has an entry for each object."""
    if isinstance(rule, Joined):
        parts = tuple(condition_of(part, weights, boat) for part in rule.parts)
        return c.All(parts) if rule.joiner == "and" else c.Either(parts)
    narrowings: list[tuple[bool, c.Condition]] = [
        (rule.where == "boat", _ABOARD),
        (rule.where == "bank", c.Not(_ABOARD)),
        (BOAT in rule.parties, c.Attended()),
        (BOAT in rule.absent, _UNATTENDED),
    ]
    places = [narrowing for applies, narrowing in narrowings if applies]
    options = list(islice(_options(rule, weights, boat), MAX_CHOICES + 1))
    if len(options) > MAX_CHOICES:
        message = f'The "any" parts of this rule can be chosen in more than {MAX_CHOICES:,} ways.'
        raise too_large(message, "Use smaller groups, or fewer choices in one rule.")
    return c.All((*places, *(options[0] if len(options) == 1 else [c.Either(tuple(map(c.All, options)))])))


def _options(clause: Clause, weights: Sequence[int], boat: int) -> Iterator[tuple[c.Condition, ...]]:
    """For each way to make the clause's choices, the conditions that must all hold."""
    parties = [party for party in clause.parties if party != BOAT]
    missing = {thing for party in clause.absent if party.is_fixed for thing in party.members}
    missing_groups = {thing for party in clause.absent if not party.is_fixed for thing in party.members}
    fixed = {thing for party in parties if party.is_fixed for thing in party.members}
    choices = [party for party in parties if not party.is_fixed]
    everything = set(range(len(weights)))

    def absences(named: set[int]) -> list[c.Condition]:
        return [c.none_there(away)] if (away := missing | (missing_groups - named)) else []

    if clause.kind in ("outnumber", "count", "count aboard", "full", "weighs"):
        yield *_counting(clause, weights, boat), *absences(set())
    elif clause.kind in _COUNTABLE and len(choices) == 1 and not choices[0].members & missing_groups:
        pool, size = choices[0].members - fixed - missing, choices[0].size
        nobody_else = [c.Not(c.at_least(pool, size + 1)), c.none_there(everything - fixed - pool)]
        yield *_presence(clause, [c.all_there(fixed), c.at_least(pool, size)], nobody_else), *absences(fixed)
    else:
        for chosen in _chosen(parties, fixed):
            named = set().union(*chosen)
            if clause.kind in _COUNTABLE:
                core = _presence(clause, [c.all_there(named)], [c.none_there(everything - named)])
            else:
                core = _about(clause, chosen, everything)
            yield *core, *absences(named)


def _chosen(parties: Sequence[Party], taken: set[int]) -> Iterator[list[frozenset[int]]]:
    if not parties:
        yield []
        return
    party = parties[0]
    picks = [party.members] if party.is_fixed else combinations(sorted(party.members - taken), party.size)
    for pick in map(frozenset, picks):
        for others in _chosen(parties[1:], taken | pick):
            yield [pick, *others]


def _presence(clause: Clause, there: list[c.Condition], nobody_else: list[c.Condition]) -> list[c.Condition]:
    match clause.kind:
        case "alone together":
            return [_LEFT, *there, *nobody_else]
        case "left together":
            return [_LEFT, *there]
        case "unattended":
            return [_UNATTENDED, *there]
        case "alone":
            return [_ABOARD if clause.where == "boat" else _UNATTENDED, *there, *nobody_else]
        case "aboard":
            return [_ABOARD, *there]
    return there


def _counting(clause: Clause, weights: Sequence[int], boat: int) -> list[c.Condition]:
    least, most = clause.bounds
    if clause.kind == "outnumber":
        many, few = (party.members for party in clause.parties)
        margin = tuple((thing, 1 if thing in many else -1) for thing in sorted(many ^ few))
        return [c.Tally(margin, 1), c.at_least(few, 1)]
    if clause.kind == "full":
        return [_ABOARD, c.at_least(range(len(weights)), boat)]
    if clause.kind == "weighs":
        counted = tuple(enumerate(weights))
    else:
        counted = c.at_least(clause.parties[0].members if clause.parties else range(len(weights)), 0).weights
    lower: list[c.Condition] = [c.Tally(counted, least)] if least else []
    place: list[c.Condition] = [] if clause.kind == "count" else [_ABOARD]
    return [*place, *lower, *([c.Not(c.Tally(counted, most + 1))] if most < MANY else [])]


def _about(clause: Clause, chosen: list[frozenset[int]], everything: set[int]) -> list[c.Condition]:
    """The kinds that speak of one object, or of two."""
    thing, other = min(chosen[0]), min(chosen[-1])
    aboard: list[c.Condition] = [_ABOARD, c.all_there([thing])]
    match clause.kind:
        case "separated":
            return [c.at_least({thing, other}, 1), c.Not(c.all_there([thing, other]))]
        case "shares":
            return [*aboard, c.at_least(everything, 2)]
        case "twice":
            return [*aboard, c.RodeLast(thing)]
        case "rides more":
            return [*aboard, c.HasRidden(thing, clause.bounds[0] - 1)] if clause.bounds[0] > 1 else aboard
        case "after":
            return [*aboard, c.RodeLast(other)]
        case "before":
            return [*aboard, c.none_there([other]), c.Not(c.HasRidden(other, 1))]
    raise AssertionError(clause.kind)
