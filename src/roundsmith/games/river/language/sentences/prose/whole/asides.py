"""Whether what an aside says, such as "an empty boat counts too", fits the rule that it is about."""

from dataclasses import replace
from functools import partial

from roundsmith.games.river.language.sentences.prose.sense.objects import is_a_group, sparing
from roundsmith.games.river.language.sentences.prose.tree import (
    LATER,
    Noun,
    Refusal,
    Repeat,
    frames_in,
    is_single,
    leaves,
    members_of,
    nouns_in,
    with_nouns,
)
from roundsmith.games.river.language.sentences.prose.whole.plans.claims import uncounted_company
from roundsmith.games.river.language.sentences.prose.whole.plans.plan import (
    Plan,
    frames_of,
    frames_within,
    is_an_earlier_ride,
    named_by,
    named_in,
)
from roundsmith.games.river.language.sentences.prose.whole.plans.trying import fires
from roundsmith.games.river.language.sentences.prose.whole.pronouns.mentions import keys_of
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Term
from roundsmith.games.river.language.sentences.rule import Round
from roundsmith.language.lexicon import Features


def agrees_with(aside: Features, plan: Plan, round_: Round) -> bool:
    """What is said to count must be able to set the rule off, and what is exempt must leave some of it."""
    if "counts" in aside and not fires(replace(plan, so=[*plan.so, Term("if", aside["counts"])]), round_):
        return False
    if "exempt" in aside and not fires(plan, round_) and fires(replace(plan, asides=[]), round_):
        return False
    if aside.get("exempt", {}).get("repeat", Repeat(1)).is_plain and not plan.says("repeat"):
        return False  # "Two empty trips are allowed" does not spare the second and later ones.
    if "exempt" in aside and plan.says("repeat") and _is_counted(aside["exempt"]):
        return False
    if "indifferent" in aside and not _is_indifferent(plan, aside["indifferent"]):
        return False
    if "is_banned" in aside and (plan.is_demand or plan.not_so):
        return False
    if "other_bank_is_fine" in aside and not plan.says("side"):
        return False
    is_about_one_of_two = any(
        noun.kind == "counted" and is_single(noun) and len(noun.members or ()) == 2
        for noun in named_by(plan.so)
    )
    if "just_one_fails" in aside and not is_about_one_of_two:
        return False
    if "ward" in aside and not keys_of([aside["ward"]]) <= keys_of((*plan.cast, *named_by(plan.so))):
        return False
    if "is_mutual" in aside and not _is_a_parting(plan):
        return False
    if "fewer_are_fine" in aside and not _needs_more_than(aside["fewer_are_fine"], plan):
        return False
    if "more_are_fine" in aside and not any(
        noun.kind == "counted" and is_single(noun) for noun in named_by(plan.so)
    ):
        return False
    if "weighs_no_player" in aside and not plan.says("tests"):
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


def _needs_more_than(number: int, plan: Plan) -> bool:
    """Whether it takes more together, as "with both vegetables" and "the cat, the dog and the hen" do."""
    nouns = [*nouns_in(tuple(term.logic for term in plan.so))]
    company = [noun for noun, role in nouns if role in ("company", "has")]
    if len(company) == 1 and company[0].kind == "some":
        return company[0].size > number
    groups = company or [noun for noun, role in nouns if role == "subject"][:1]
    is_one_group = len(groups) == 1 and is_a_group(groups[0])
    # Without company, "one is fine" may be of a pair, of which the rule says so already.
    return is_one_group and len(members_of(leaves(groups[0]))) > max(number, 2 * (not company))


def _is_counted(exempt: Features) -> bool:
    """Whether a count would still take in the crossings that are said not to count."""
    return exempt.has("company", "about") and "subject" not in exempt and not uncounted_company(exempt)


def _is_a_parting(plan: Plan) -> bool:
    """Whenever one is without the other, the other is without the one."""
    frames = frames_of(plan.so)
    is_just_a_lack = len(plan.logics) == len(frames) == 1 and frames[0].keys() <= {"absent", "loose"}
    return is_just_a_lack and len(plan.cast) == 1 and all(map(is_single, (*plan.cast, *frames[0]["absent"])))


def _spares_a_shared_ride(plan: Plan) -> bool:
    orders = [order for frame in frames_of(plan.so) for order in frame.get("when", ())]
    return bool(orders) and all(
        relation == "before" and not any(frame.has("earlier") for frame in frames_in(cause))
        for relation, cause in orders
    )


def _compares_heaps(plan: Plan) -> bool:
    frames = [frame for logic in plan.logics for frame in frames_within(logic)]
    tests = [test for frame in frames for test in frame.get("tests", ())]
    return len(tests) + sum(frame.has("constant", "outnumbered") for frame in frames) == 1 and not plan.not_so


def _is_indifferent(plan: Plan, noun: Noun) -> bool:
    """ "Vegetables don't count" adds nothing to a rule that could not count them."""
    pools = [other.members for other in named_in(plan.logics) if other.kind != "player"]
    weighs_a_place = any(frame.has("tests") and not frame.has("subject") for frame in frames_of(plan.so))
    return not (plan.says("alone", "empty", "full") or weighs_a_place) and all(
        pool and noun.members and not pool & noun.members for pool in pools
    )


def without_the_spared(plan: Plan) -> Plan:
    """With "the cat is exempt", the one noun that could have been the cat is not."""
    for spared in (aside["spared"] for aside in plan.asides if "spared" in aside):
        members = members_of(leaves(spared))
        sorts = [
            noun
            for noun in (*named_by(plan.so), *plan.cast)
            if noun.kind in ("some", "bare") and members < (noun.members or members | {-1})
        ]
        if len({noun.at for noun in sorts}) != 1 or plan.not_so or plan.causes or sorts[0].name == "others":
            raise Refusal
        narrowed = partial(_sparing, sorts[0].at, spared)
        so = [replace(term, logic=with_nouns(term.logic, narrowed)) for term in plan.so]
        plan = replace(
            plan, so=so, cast=with_nouns(plan.cast, narrowed), topic=with_nouns(plan.topic, narrowed)
        )
    return plan


def _sparing(at: int, spared: Noun, noun: Noun) -> Noun:
    return sparing(noun, spared) if noun.at == at else noun
