"""A plan whose cause is the plan before it."""

from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.sentences.prose.sense.causes import is_any_crossing
from roundsmith.games.river.language.sentences.prose.tree import LATER, Logic, Refusal, is_single
from roundsmith.games.river.language.sentences.prose.whole.plans.causes import afters_of
from roundsmith.games.river.language.sentences.prose.whole.plans.plan import (
    Plan,
    all_of,
    frames_of,
    is_a_place,
)
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Term
from roundsmith.language.lexicon import Features


def as_a_sequel(plan: Plan) -> Plan:
    """ "Again", after a part that said what happened before."""
    so = [
        replace(term, logic=term.logic.but("again")) if isinstance(term.logic, Features) else term
        for term in plan.so
    ]
    return replace(plan, so=so, wants_cause=Features(follows=LATER))


def caused_by(first: Plan, second: Plan) -> Plan:
    follows = second.wants_cause
    assert follows is not None
    if first.is_only_an_until and follows["follows"] == LATER:
        return replace(second, wants_cause=None, causes=[(cause, LATER) for cause in first.no_causes])
    if first.is_demand or first.not_so or first.no_causes:
        raise Refusal
    whole, lags = (
        replace(second, wants_cause=None, causes=[*second.causes, *first.causes]),
        follows["follows"],
    )
    if afters := [cause for term in first.so for cause in afters_of(term)]:
        others = [term for term in first.so if not afters_of(term)]
        if len(afters) != 1 or not all(
            term.is_of_event and term.logic == {"spots": c.BOAT} for term in others
        ):
            raise Refusal
        is_its_ride = (
            isinstance(afters[0], Features)
            and afters[0].keys() >= {"always", "is_load"}
            and is_any_crossing(afters[0])
        )
        if is_its_ride and first.topic and is_single(first.topic):
            afters = [Features(subject=first.topic, spots=c.BOAT)]  # "The pig naps after every ride"
        whole.causes.append((afters[0], lags))
    elif first.is_only_a_time and lags.most is None:
        starts = [Term("setting", _onwards(frame, "onward" in follows)) for frame in frames_of(first.so)]
        whole.so = [*starts, *whole.so]
    elif first.so:
        whole.causes.append((_as_a_cause(first), lags))
    return whole


def _as_a_cause(plan: Plan) -> Logic:
    logics = [term.logic for term in plan.so]
    if plan.topic and logics == [Features(spots=c.BOAT)]:
        return Features(subject=plan.topic, spots=c.BOAT)  # "The pig leaves mud in the boat, so..."
    if plan.topic and len(logics) == 1 and is_a_place(plan.so[0]) and plan.so[0].frame.keys() == {"also"}:
        return plan.so[0].frame.but(subject=plan.topic)  # "Having ridden with the hen, the fox..."
    if any(is_a_place(term) and not term.frame.has("rides") for term in plan.so):
        raise Refusal
    return all_of([*map(_with_its_rider, logics)])


def _with_its_rider(logic: Logic) -> Logic:
    if isinstance(logic, Features) and "rides" in logic and "subject" not in logic:
        return logic.but(subject=logic["rides"][0]["subject"])
    return logic


def _onwards(frame: Features, is_included: bool) -> Features:
    """The crossings from that one on."""
    (claim, *others) = frame.get("timing", (None,))
    if isinstance(claim, c.Since) and not others:
        return Features(timing=(claim if is_included else c.on_crossing(c.Range(claim.crossing + 1)),))
    if others or not isinstance(claim, c.Amount) or claim.range.divisor > 1:
        raise Refusal
    least, most = claim.range.least, claim.range.most
    if frame.has("at_end") and most:
        return Features(timing=(c.Since(most),))
    start = least if most is None or (is_included and least == most) else most + 1
    return Features(timing=(c.on_crossing(c.Range(start)),))
