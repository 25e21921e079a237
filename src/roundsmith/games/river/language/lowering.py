"""Spelling out a rule as a condition on one place."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations, islice

from roundsmith.files.limits import too_large
from roundsmith.games.river.language import terms as c
from roundsmith.games.river.language.clauses import BOAT, MANY, Clause, Joined, Party, Rule

MAX_CHOICES = 2_000

# The kinds that only ask who is in the place, so that a choice can be counted instead of listed.
_COUNTABLE = ("alone together", "left together", "unattended", "alone", "together", "aboard")


def condition_of(rule: Rule, weights: Sequence[int], boat: int) -> c.Condition:
    """`weights` has an entry for each object."""
    places: tuple[c.Place, ...] = ("cargo", "behind", "ahead")
    afloat, *banks = (_InPlace(place, weights, boat).truth(rule) for place in places)
    return c.Condition(afloat, c.any_of(banks), c.any_of(banks))


class _InPlace:
    def __init__(self, place: c.Place, weights: Sequence[int], boat: int) -> None:
        self._place, self._weights, self._boat = place, weights, boat
        self._everything = set(range(len(weights)))

    def truth(self, rule: Rule) -> c.Truth:
        if isinstance(rule, Joined):
            return (c.all_of if rule.joiner == "and" else c.any_of)(map(self.truth, rule.parts))
        narrowings = [
            (rule.where == "boat", self._is("cargo")),
            (rule.where == "bank", self._is("behind", "ahead")),
            (BOAT in rule.parties, self._is("cargo", "ahead")),
            (BOAT in rule.absent, self._is("behind")),
        ]
        options = list(islice(self._options(rule), MAX_CHOICES + 1))
        if len(options) > MAX_CHOICES:
            message = f'The "any" parts of this rule can be chosen in more than {MAX_CHOICES:,} ways.'
            raise too_large(message, "Use smaller groups, or fewer choices in one rule.")
        places = [narrowing for applies, narrowing in narrowings if applies]
        return c.all_of([*places, c.any_of(map(c.all_of, options))])

    def _is(self, *places: c.Place) -> c.Truth:
        return c.TRUE if self._place in places else c.FALSE

    def _at_least(self, things: Iterable[int], least: int) -> c.Truth:
        return c.at_least(c.count(self._place, things), least)

    def _all(self, things: Collection[int]) -> c.Truth:
        return self._at_least(things, len(things))

    def _none(self, things: Iterable[int]) -> c.Truth:
        return c.negated(self._at_least(things, 1))

    def _options(self, clause: Clause) -> Iterator[list[c.Truth]]:
        """For each way to make the clause's choices, the truths that must all hold."""
        parties = [party for party in clause.parties if party != BOAT]
        missing = {thing for party in clause.absent if party.is_fixed for thing in party.members}
        groups = {thing for party in clause.absent if not party.is_fixed for thing in party.members}
        fixed = {thing for party in parties if party.is_fixed for thing in party.members}
        choices = [party for party in parties if not party.is_fixed]
        if clause.kind in ("outnumber", "count", "count aboard", "full", "weighs"):
            yield [*self._counting(clause), self._none(missing | groups)]
        elif clause.kind in _COUNTABLE and len(choices) == 1 and not choices[0].members & groups:
            pool, size = choices[0].members - fixed - missing, choices[0].size
            others = [c.negated(self._at_least(pool, size + 1)), self._none(self._everything - fixed - pool)]
            core = self._presence(clause, [self._all(fixed), self._at_least(pool, size)], others)
            yield [*core, self._none(missing | (groups - fixed))]
        else:
            for chosen in _chosen(parties, fixed):
                named = set().union(*chosen)
                if clause.kind in _COUNTABLE:
                    core = self._presence(clause, [self._all(named)], [self._none(self._everything - named)])
                else:
                    core = self._about(clause, chosen)
                yield [*core, self._none(missing | (groups - named))]

    def _presence(self, clause: Clause, there: list[c.Truth], nobody_else: list[c.Truth]) -> list[c.Truth]:
        match clause.kind:
            case "alone together":
                return [self._is("cargo", "behind"), *there, *nobody_else]
            case "left together":
                return [self._is("cargo", "behind"), *there]
            case "unattended":
                return [self._is("behind"), *there]
            case "alone":
                return [self._is("cargo" if clause.where == "boat" else "behind"), *there, *nobody_else]
            case "aboard":
                return [self._is("cargo"), *there]
        return there

    def _counting(self, clause: Clause) -> list[c.Truth]:
        least, most = clause.bounds
        if clause.kind == "outnumber":
            many, few = (party.members for party in clause.parties)
            margin = tuple((thing, 1 if thing in many else -1) for thing in sorted(many ^ few))
            return [c.at_least(c.Held(self._place, margin), 1), self._at_least(few, 1)]
        if clause.kind == "full":
            return [self._is("cargo"), self._at_least(self._everything, self._boat)]
        if clause.kind == "weighs":
            counted = c.Held(self._place, tuple(enumerate(self._weights)))
        else:
            counted = c.count(self._place, clause.parties[0].members if clause.parties else self._everything)
        place = c.TRUE if clause.kind == "count" else self._is("cargo")
        upper = c.negated(c.at_least(counted, most + 1)) if most < MANY else c.TRUE
        return [place, c.at_least(counted, least), upper]

    def _about(self, clause: Clause, chosen: list[frozenset[int]]) -> list[c.Truth]:
        """The kinds that speak of one object, or of two."""
        thing, other = min(chosen[0]), min(chosen[-1])
        aboard = [self._is("cargo"), rides := self._all([thing])]
        match clause.kind:
            case "separated":
                return [self._at_least({thing, other}, 1), c.negated(self._all([thing, other]))]
            case "shares":
                return [*aboard, self._at_least(self._everything, 2)]
            case "twice":
                return [*aboard, c.AtLeast(c.streak(rides), 2)]
            case "rides more":
                return [*aboard, c.AtLeast(c.times(rides), clause.bounds[0])]
            case "after":
                return [*aboard, c.previously(self._all([other]))]
            case "before":
                return [*aboard, c.negated(c.AtLeast(c.times(self._all([other])), 1))]
        raise AssertionError(clause.kind)


def _chosen(parties: Sequence[Party], taken: set[int]) -> Iterator[list[frozenset[int]]]:
    if not parties:
        yield []
        return
    party = parties[0]
    picks = [party.members] if party.is_fixed else combinations(sorted(party.members - taken), party.size)
    for pick in map(frozenset, picks):
        for others in _chosen(parties[1:], taken | pick):
            yield [pick, *others]
