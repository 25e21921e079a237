"""The one condition that the sections of a rule add up to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BOAT
from roundsmith.games.river.language.lowering import condition_of
from roundsmith.games.river.language.readback.claims import alternatives
from roundsmith.games.river.language.readback.places import whole_claim
from roundsmith.games.river.language.sentences.doubts import A_REMARK
from roundsmith.games.river.language.sentences.prose.sense.facts import TOGETHER_OR_NOT
from roundsmith.games.river.language.sentences.prose.sense.places import is_guard
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Noun,
    Refusal,
    frames_in,
    is_single,
)
from roundsmith.games.river.language.sentences.prose.whole import trials
from roundsmith.games.river.language.sentences.prose.whole.asides import agrees_with, without_the_spared
from roundsmith.games.river.language.sentences.prose.whole.breaches import add_breach
from roundsmith.games.river.language.sentences.prose.whole.plans.claims import claim_of
from roundsmith.games.river.language.sentences.prose.whole.plans.joining import in_turn
from roundsmith.games.river.language.sentences.prose.whole.plans.plan import (
    Plan,
    is_a_time,
    named_in,
)
from roundsmith.games.river.language.sentences.prose.whole.plans.sorting import plan_of
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Section, Term
from roundsmith.games.river.language.sentences.rule import Round
from roundsmith.games.river.language.terms import TRUE, Condition
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, word_set

_AFTER_ITS_RIDE = Doubt(
    "does not say after what. It is read as after a ride of its first subject",
    advice='Type "right after" and that object\'s name.',
    code="doubtful-sentence",
)
_A_REASON = Doubt(
    "has a second demand, which may be only a reason. It is read as firing if either is broken",
    advice='Give each demand a rule of its own, or put the reason under "say:".',
    code="doubtful-sentence",
)
# With more objects than this, random trials miss too much to show that a rule is never set off.
_MOST_TRIED = 12
# Random trials seldom meet a condition that has any of these.
_RARE = word_set("repeat deadline alone when during rides have now")


@dataclass
class Reading:
    plans: list[Plan]
    condition: Condition
    doubts: list[Doubt]

    @property
    def nouns(self) -> list[Noun]:
        return named_in([logic for plan in self.plans for logic in plan.logics])


def reading_of(sections: Sequence[Section], round_: Round) -> Reading:
    doubts: list[Doubt] = []
    plans = [*map(without_the_spared, _plans(sections, round_, doubts))]
    if not plans or not all(agrees_with(aside, plan, round_) for plan in plans for aside in plan.asides):
        raise Refusal
    claim = c.either(*(claim_of(plan, round_, doubts) for plan in plans))
    condition = condition_of(claim, round_.weights, round_.boat)
    if _is_pointless(condition, plans, round_):
        raise Refusal
    if any(aside.has("at_once_is_fine", "at_once_counts") for plan in plans for aside in plan.asides):
        doubts = [doubt for doubt in doubts if doubt != TOGETHER_OR_NOT]
    return Reading(plans, condition, doubts)


def _plans(sections: Sequence[Section], round_: Round, doubts: list[Doubt]) -> list[Plan]:
    plans: list[Plan] = []
    for before, section in zip([None, *sections], sections, strict=False):
        plan = plan_of(section)
        if plan.wants_cause and not plans and before and _tells_of_a_ride(before):
            plans.append(Plan([Term("if", Features(subject=before.topic, spots=c.BOAT))]))
            doubts.append(_AFTER_ITS_RIDE)
        if plans and plans[-1].wants_cause and plan.says("that_time") and before and _leaves_a_trace(before):
            plan = replace(plan, wants_cause=plans.pop().wants_cause, has_occasion=True)
            plans.append(Plan([Term("if", Features(subject=before.topic, spots=c.BOAT))]))
            doubts.append(_AFTER_ITS_RIDE)
        if section.breach is not None:
            add_breach(section.breach, plan, plans)
        elif plan and plans:
            doubts += [A_REMARK] * _may_be_a_remark(plans[-1], plan, section)
            is_a_reason = _may_be_a_reason(plans[-1], plan, section)
            plans[-1:] = in_turn(plans[-1], plan, section.link, round_)
            doubts += [_A_REASON] * (is_a_reason and len(plans) > 1)
        elif plan:
            plans.append(plan)
        elif plans:
            plans[-1].asides = [*plans[-1].asides, *plan.asides]
            plans[-1].is_anyway |= plan.is_anyway
            plans[-1].is_watched_too |= plan.is_watched_too
            plans[-1].is_of_the_boat |= plan.is_of_the_boat
        elif plan.asides:
            raise Refusal
    return plans


def _may_be_a_remark(rule: Plan, more: Plan, section: Section) -> bool:
    """ "It eats her if they are left together; it is too scared when the dog is there"."""
    is_whole = not rule.is_demand and any(
        term.kind == "if"
        and any(
            frame.has("finite") and not is_guard(frame) and not is_a_time(frame)
            for frame in frames_in(term.logic)
        )
        for term in rule.so
    )
    is_only_a_guard = (
        bool(more.so) and all(is_guard(term.logic) for term in more.so) and not more.says("that_time")
    )
    return is_whole and is_only_a_guard and bool(section.events) and section.link in (":", "but", ",")


def _tells_of_a_ride(story: Section) -> bool:
    """ "The pig leaves the boat muddy"."""
    is_about_one = story.topic is not None and is_single(story.topic)
    return is_about_one and any(event.value.is_of_the_boat for event in story.events)


def _leaves_a_trace(story: Section) -> bool:
    """ "The wolf leaves his smell in the boat for the next two crossings"."""
    is_about_one = story.topic is not None and is_single(story.topic)
    frames = [term.logic for term in story.terms]
    is_of_the_boat = (
        len(frames) == 1
        and isinstance(frames[0], Features)
        and frames[0].but("follows", "trip") == {"spots": BOAT}
    )
    return is_about_one and is_of_the_boat


def _is_pointless(condition: Condition, plans: Sequence[Plan], round_: Round) -> bool:
    """Nobody means a rule that contradicts itself, or that has nothing left to test."""
    is_about_weights = any(noun.traits for plan in plans for noun in named_in(plan.logics))
    is_impossible = not alternatives(whole_claim(condition)) and not is_about_weights
    goes_both_ways = any({c.Way(True), c.Way(False)} <= _times_of(plan) for plan in plans)
    if is_impossible or goes_both_ways or TRUE in (condition.midstream, condition.landing):
        return True
    is_rare = is_about_weights or any(
        plan.causes or plan.says(*_RARE) or _is_rarely_timed(plan) for plan in plans
    )
    may_clash = len(plans[0].so) > 1 and any(
        plan.says("tests", "opposite") or (plan.is_demand and plan.says("empty", "moving")) for plan in plans
    )
    can_be_tried = not is_rare and len(round_.weights) <= _MOST_TRIED
    return may_clash and can_be_tried and not trials.ever_fires(condition, round_)


def _times_of(plan: Plan) -> set[c.Claim]:
    """What must be so of this very crossing."""
    frames = (term.logic for term in plan.so if isinstance(term.logic, Features))
    return {
        claim for frame in frames if not frame.has("have", "ago", "past") for claim in frame.get("timing", ())
    }


def _is_rarely_timed(plan: Plan) -> bool:
    """Any time makes it rare, apart from the way that a demand is about."""
    frames = (frame for logic in plan.logics for frame in frames_in(logic))
    timing = (claim for frame in frames for claim in frame.get("timing", ()))
    return any(not (plan.is_demand and isinstance(claim, c.Way)) for claim in timing)


def _may_be_a_reason(rule: Plan, more: Plan, section: Section) -> bool:
    """ "The cat can't ride alone. It needs the dog"."""
    return (
        rule.is_demand
        and more.is_demand
        and section.link == ":"
        and any(noun.is_echo for noun in (*named_in(more.logics), more.topic or PLAYER))
    )
