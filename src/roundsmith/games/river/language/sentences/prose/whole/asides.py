"""Whether what an aside says, such as "an empty boat counts too", fits the rule that it is about."""

from dataclasses import replace

from roundsmith.games.river.language.sentences.prose.tree import LATER, Noun, frames_in
from roundsmith.games.river.language.sentences.prose.whole.plans.plan import (
    Plan,
    frames_of,
    frames_within,
    is_an_earlier_ride,
    named_in,
)
from roundsmith.games.river.language.sentences.prose.whole.plans.trying import fires
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Term
from roundsmith.games.river.language.sentences.rule import Round
from roundsmith.language.lexicon import Features


def agrees_with(aside: Features, plan: Plan, round_: Round) -> bool:
    """What is said to count must be able to set the rule off, and what is exempt must leave some of it."""
    if "counts" in aside and not fires(replace(plan, so=[*plan.so, Term("if", aside["counts"])]), round_):
        return False
    if "exempt" in aside and not fires(plan, round_) and fires(replace(plan, asides=[]), round_):
        return False
    if "exempt" in aside and plan.says("repeat") and _is_counted(aside["exempt"]):
        return False
    if "indifferent" in aside and not _is_indifferent(plan, aside["indifferent"]):
        return False
    if "others_are_fine" in aside and plan.says("alone"):
        return False
    if "so_long_as" in aside and plan.not_so:
        return False
    if "later_is_fine" in aside and not plan.says("rides", "timing"):
        return False
    waits_for_a_ride = bool(plan.no_causes) or any(map(is_an_earlier_ride, plan.not_so))
    if "at_once_counts" in aside and not waits_for_a_ride:
        return not aside["at_once_counts"] and _spares_a_shared_ride(plan)
    if "at_once_is_fine" in aside and not (waits_for_a_ride or _spares_a_shared_ride(plan)):
        return False
    if "cargo_counts" in aside and any(
        frame.has("waiting", "waits", "earlier") for logic in plan.logics for frame in frames_within(logic)
    ):
        return False
    if "once_is_fine" in aside and not plan.says("repeat"):
        return False
    counted = [noun for noun in named_in(plan.logics) if noun.kind == "counted" and noun.members]
    if "distinct" in aside and len(counted) > 1:
        return False
    if "counts_twice" in aside and len(counted) < 2 and not _compares_heaps(plan):
        return False
    if "at_once_too" in aside and [lags for _, lags in plan.causes] != [LATER]:
        return False
    if aside.has("neither_is_empty", "none_is_enough") and not _compares_heaps(plan):
        return False
    return "tie" not in aside or plan.says("rank")


def _is_counted(exempt: Features) -> bool:
    """Whether a count would still take in the crossings that are said not to count."""
    return exempt.has("company", "about") and "subject" not in exempt


def _spares_a_shared_ride(plan: Plan) -> bool:
    orders = [order for frame in frames_of(plan.so) for order in frame.get("when", ())]
    return bool(orders) and all(
        relation == "before" and not any(frame.has("earlier") for frame in frames_in(cause))
        for relation, cause in orders
    )


def _compares_heaps(plan: Plan) -> bool:
    frames = [frame for logic in plan.logics for frame in frames_within(logic)]
    tests = [test for frame in frames for test in frame.get("tests", ())]
    return len(tests) + sum("constant" in frame for frame in frames) == 1 and not plan.not_so


def _is_indifferent(plan: Plan, noun: Noun) -> bool:
    """ "Vegetables don't count" adds nothing to a rule that could not count them."""
    pools = [other.members for other in named_in(plan.logics) if other.kind != "player"]
    weighs_a_place = any(frame.has("tests") and not frame.has("subject") for frame in frames_of(plan.so))
    return not (plan.says("alone", "empty", "full") or weighs_a_place) and all(
        pool and noun.members and not pool & noun.members for pool in pools
    )
