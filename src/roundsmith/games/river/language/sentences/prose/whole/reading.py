"""What the sections of a rule add up to. One may set the time for the next, or say the same again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import Claim
from roundsmith.games.river.language.lowering import condition_of
from roundsmith.games.river.language.readback.claims import alternatives
from roundsmith.games.river.language.readback.places import whole_claim
from roundsmith.games.river.language.sentences.prose.sense.places import is_guard
from roundsmith.games.river.language.sentences.prose.tree import (
    LATER,
    Clash,
    Joined,
    Logic,
    Noun,
    Refusal,
    frames_in,
    is_single,
)
from roundsmith.games.river.language.sentences.prose.whole import trials
from roundsmith.games.river.language.sentences.prose.whole.plans import (
    Plan,
    afters_of,
    claim_of,
    is_a_time,
    named_in,
    plan_of,
)
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Section, Term
from roundsmith.games.river.language.sentences.rule import Round
from roundsmith.games.river.language.terms import TRUE, Condition
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features

_AFTER_ITS_RIDE = Doubt(
    "does not say after what. It is read as after a ride of its first subject",
    advice='Type "right after" and that object\'s name.',
    code="doubtful-sentence",
)
# With more objects than this, random trials miss too much to show that a rule is never set off.
_MOST_TRIED = 12


@dataclass
class Reading:
    plans: list[Plan]
    condition: Condition
    doubts: list[Doubt]


class Reader:
    def __init__(self, round_: Round) -> None:
        self._round = round_
        self._doubts: list[Doubt] = []

    def read(self, sections: Sequence[Section]) -> Reading:
        plans: list[Plan] = []
        assumed: list[Doubt] = []
        for before, section in zip([None, *sections], sections, strict=False):
            plan = plan_of(section)
            if (
                plan.wants_cause
                and not plans
                and before
                and before.topic
                and is_single(before.topic)
                and any(event.value.is_of_the_boat for event in before.events)
            ):
                plans.append(Plan([Term("if", Features(subject=before.topic, spots=c.BOAT))]))
                assumed.append(_AFTER_ITS_RIDE)
            if section.breach is not None:
                _check_breach(section, plan, plans)
            elif not plan:
                if plan.asides and not plans:
                    raise Refusal
                if plans:
                    plans[-1].asides = [*plans[-1].asides, *plan.asides]
                    plans[-1].is_anyway |= plan.is_anyway
            elif plans:
                plans[-1:] = self._in_turn(plans[-1], plan, section.link)
            else:
                plans.append(plan)
        if not plans:
            raise Refusal
        for plan in plans:
            self._check_asides(plan)
        self._doubts = assumed
        condition = self._lowered(c.either(*map(self._claim, plans)))
        # Nobody means a rule that contradicts itself, or that has nothing left to test.
        is_about_weights = any(noun.traits for plan in plans for noun in named_in(plan.logics))
        if not (alternatives(whole_claim(condition)) or is_about_weights) or TRUE in (
            condition.midstream,
            condition.landing,
        ):
            raise Refusal
        is_rare = is_about_weights or any(
            plan.causes
            or plan.says("repeat", "timing", "deadline", "alone", "when", "during", "rides", "have", "now")
            for plan in plans
        )
        things = len(self._round.weights)
        if (
            not is_rare
            and things <= _MOST_TRIED
            and sum(plan.says("tests") for plan in plans)
            and len(plans[0].so) > 1
            and not any(trials.first_firings(condition, things, self._round.boat))
        ):
            raise Refusal
        return Reading(plans, condition, self._doubts)

    def _in_turn(self, first: Plan, second: Plan, link: str) -> list[Plan]:
        if second.is_until_then:
            if first.is_demand or first.not_so or [term.kind for term in first.so] != ["once"]:
                raise Refusal
            return [replace(second, no_causes=[first.so[0].logic], is_until_then=False)]
        if second.wants_cause:
            return [_caused_by(first, second)]
        is_leaning = second.says("that_time") or (
            all(is_guard(term.logic) for term in second.so)
            and not second.causes
            and not second.is_demand
            and not second.says("have")
        )
        if (
            not first.is_demand
            and second.says("again")
            and (first.says("rides") or all(term.kind == "once" for term in first.so))
        ):
            return [_caused_by(first, _as_a_sequel(second))]
        if not first.is_demand and (
            (first.is_only_a_time and (first.is_led_by_its_time or not first.says("when"))) or is_leaning
        ):
            whole = replace(
                second,
                so=[*first.so, *second.so],
                not_so=[*first.not_so, *second.not_so],
                causes=[*first.causes, *second.causes],
                has_occasion=True,
            )
            if not first.is_only_a_time:
                whole = replace(whole, cast=second.cast or first.cast, topic=second.topic or first.topic)
            if second.says("timing", "deadline") and first.is_only_a_time and not self._fires(whole):
                return [second]
            is_unsure = first.says("stretch", "until") or link in ("but", "then")
            if is_unsure and not second.says("that_time"):
                raise Refusal
            return [whole]
        if (
            first.is_demand
            and not second.is_demand
            and link in (":", "so", ",", "and")
            and not (second.not_so or second.causes)
        ):
            both = replace(first, so=[*first.so, *second.so], cast=second.cast, has_occasion=True)
            if all(is_guard(term.logic) or term.kind == "setting" for term in second.so) and not first.not_so:
                return [both]
            # "It must ride alone: if it has company, it bites" takes its place from the demand.
            is_placeless = not second.says("spots", "left")
            if is_placeless and self._are_alike(first, replace(both, not_so=[])):
                return [replace(first, cast=second.cast)]
        occasion = [
            Term("setting", times)
            for term in first.so
            for frame in frames_in(term.logic)
            if (times := _times_of(frame))
        ]
        again = (
            replace(second, so=[*occasion, *second.so], has_occasion=True)
            if occasion and not second.says("timing", "during", "rides", "repeat")
            else second
        )
        if self._are_alike(first, again):
            return [replace(first, cast=second.cast, topic=second.topic or first.topic)]
        if first.is_demand and second.is_demand and link in ("and", ":"):
            return [first, second]
        # "The fox is trouble in the boat: he bites any pet that rides with him."
        is_headline = (
            not first.is_demand
            and link in (":", "so")
            and all(term.kind == "setting" for term in first.so)
            and not first.not_so
        )
        if is_headline and self._are_alike(
            second,
            replace(
                second,
                so=[
                    *second.so,
                    *(
                        replace(term, logic=_with_cast(term.logic, first), kind="if", is_of_event=False)
                        for term in first.so
                    ),
                ],
            ),
        ):
            return [second]
        raise Clash

    def _check_asides(self, plan: Plan) -> None:
        """What is said to count must be able to set the rule off."""
        for aside in plan.asides:
            if "counts" in aside and not self._fires(
                replace(plan, so=[*plan.so, Term("if", aside["counts"])])
            ):
                raise Refusal
            if "exempt" in aside and not self._fires(plan) and self._fires(replace(plan, asides=[])):
                raise Refusal
            if "indifferent" in aside and not _is_indifferent(plan, aside["indifferent"]):
                raise Refusal
            if "later_is_fine" in aside and not plan.says("rides", "timing"):
                raise Refusal
            if "tie" in aside and not plan.says("rank"):
                raise Refusal

    def _claim(self, plan: Plan) -> Claim:
        return claim_of(plan, self._round.weights, self._round.boat, self._doubts)

    def _lowered(self, claim: Claim) -> Condition:
        return condition_of(claim, self._round.weights, self._round.boat)

    def _fires(self, plan: Plan) -> bool:
        return any(
            trials.first_firings(self._lowered(self._claim(plan)), len(self._round.weights), self._round.boat)
        )

    def _are_alike(self, first: Plan, second: Plan) -> bool:
        conditions = (self._lowered(self._claim(plan)) for plan in (first, second))
        return trials.fire_alike(*conditions, len(self._round.weights), self._round.boat)  # type: ignore[call-arg]


def _as_a_sequel(plan: Plan) -> Plan:
    """ "Again", after a part that said what happened before."""
    so = [
        replace(term, logic=term.logic.but("again")) if isinstance(term.logic, Features) else term
        for term in plan.so
    ]
    return replace(plan, so=so, wants_cause=Features(follows=LATER))


def _is_indifferent(plan: Plan, noun: Noun) -> bool:
    """ "Vegetables don't count" adds nothing to a rule that could not count them."""
    pools = [other.members for other in named_in(plan.logics) if other.kind != "player"]
    return not plan.says("alone", "tests", "empty", "full") and all(
        pool and noun.members and not pool & noun.members for pool in pools
    )


def _with_cast(logic: Logic, plan: Plan) -> Logic:
    return logic.but(subject=plan.topic) if isinstance(logic, Features) and plan.topic else logic


def _times_of(frame: Features) -> Features:
    return Features({key: frame[key] for key in ("timing", "during", "rides") if key in frame})


def _caused_by(first: Plan, second: Plan) -> Plan:
    follows = second.wants_cause
    assert follows is not None
    if first.is_demand or first.not_so or first.no_causes:
        raise Refusal
    whole = replace(second, wants_cause=None, causes=[*second.causes, *first.causes])
    logics = [term.logic for term in first.so]
    if afters := [cause for term in first.so for cause in afters_of(term)]:
        if len(afters) != 1 or len(first.so) != 1:
            raise Refusal
        return replace(whole, causes=[*whole.causes, (afters[0], follows["follows"])])
    if first.is_only_a_time and follows["follows"].most is None:
        starts = [_onwards(frame, "onward" in follows) for logic in logics for frame in frames_in(logic)]
        return replace(whole, so=[*(Term("setting", start) for start in starts), *whole.so])
    if first.topic and logics == [Features(spots=c.BOAT)]:
        logics = [Features(subject=first.topic, spots=c.BOAT)]  # "The pig leaves mud in the boat, so..."
    elif any(
        term.kind == "setting" and not is_a_time(term.logic) and not term.logic.has("rides")
        for term in first.so
        if isinstance(term.logic, Features)
    ):
        raise Refusal
    logics = [
        logic.but(subject=logic["rides"][0]["subject"])
        if isinstance(logic, Features) and "rides" in logic and "subject" not in logic
        else logic
        for logic in logics
    ]
    if logics:
        whole.causes.append(
            (logics[0] if len(logics) == 1 else Joined("and", tuple(logics)), follows["follows"])
        )
    return whole


def _onwards(frame: Features, is_included: bool) -> Features:
    """The crossings from that one on."""
    (claim, *others) = frame.get("timing", (None,))
    if isinstance(claim, c.Since) and not others:
        return Features(timing=(claim,))
    if others or not isinstance(claim, c.Amount) or claim.range.divisor > 1:
        raise Refusal
    least, most = claim.range.least, claim.range.most
    if frame.has("at_end") and most:
        return Features(timing=(c.Since(most),))
    start = least if most is None or (is_included and least == most) else most + 1
    return Features(timing=(c.on_crossing(c.Range(start)),))


def _check_breach(section: Section, plan: Plan, plans: list[Plan]) -> None:
    """ "Otherwise", or "the third time" after a limit of two, is the rule that is already there."""
    is_its_own = bool(plan) and section.breach and section.breach > 0
    known = plan if is_its_own else plans[-1] if plans else None
    if known is None or (plan and not is_its_own) or not (is_its_own or known.is_demand or section.breach):
        raise Refusal
    if section.breach:
        repeats = [
            frame["repeat"].times for logic in known.logics for frame in frames_in(logic) if "repeat" in frame
        ]
        if len(repeats) != 1 or section.breach not in (-1, repeats[0]):
            raise Refusal
    if is_its_own:
        if plans:
            raise Refusal
        plans.append(plan)
    else:
        known.asides = [*known.asides, *plan.asides]
