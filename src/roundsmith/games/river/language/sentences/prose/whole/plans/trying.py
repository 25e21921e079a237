"""What plans do when they are played."""

from roundsmith.games.river.language.lowering import condition_of
from roundsmith.games.river.language.sentences.prose.whole import trials
from roundsmith.games.river.language.sentences.prose.whole.plans.claims import claim_of
from roundsmith.games.river.language.sentences.prose.whole.plans.plan import Plan
from roundsmith.games.river.language.sentences.rule import Round
from roundsmith.games.river.language.terms import Condition


def _condition(plan: Plan, round_: Round) -> Condition:
    return condition_of(claim_of(plan, round_, doubts=[]), round_.weights, round_.boat)


def fires(plan: Plan, round_: Round) -> bool:
    return trials.ever_fires(_condition(plan, round_), round_)


def is_narrower(narrow: Plan, wide: Plan, round_: Round) -> bool:
    return trials.fires_within(_condition(narrow, round_), _condition(wide, round_), round_)


def are_alike(first: Plan, second: Plan, round_: Round) -> bool:
    return trials.fire_alike(_condition(first, round_), _condition(second, round_), round_)
