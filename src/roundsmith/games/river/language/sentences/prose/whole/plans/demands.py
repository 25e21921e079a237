"""The plan of a demand, which fires when the demand is broken."""

from collections.abc import Sequence
from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BOAT
from roundsmith.games.river.language.sentences.prose.sense.demands import breach_of
from roundsmith.games.river.language.sentences.prose.sense.frames import ANY_CROSSING, ASKED
from roundsmith.games.river.language.sentences.prose.sense.objects import sparing
from roundsmith.games.river.language.sentences.prose.sense.occasions import ONCE_OR_ALWAYS
from roundsmith.games.river.language.sentences.prose.tree import (
    FINAL_CROSSING,
    NEXT,
    PLAYER,
    Refusal,
    fused,
    is_in_the_present,
    is_only_before,
    is_single,
    says_must,
)
from roundsmith.games.river.language.sentences.prose.whole.plans.causes import (
    afters_of,
    is_a_cause,
    with_causes,
)
from roundsmith.games.river.language.sentences.prose.whole.plans.elisions import (
    as_a_ban,
    is_just_a_place,
    with_both_halves,
)
from roundsmith.games.river.language.sentences.prose.whole.plans.plan import (
    Plan,
    all_of,
    frames_of,
    is_of_this_crossing,
)
from roundsmith.games.river.language.sentences.prose.whole.plans.provisos import add_limit, is_ahead
from roundsmith.games.river.language.sentences.prose.whole.pronouns.mentions import keys_of
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Term
from roundsmith.language.lexicon import Features


def add_demand(demand: Term, terms: list[Term], plan: Plan) -> None:
    demand, terms = _with_settings(demand, terms)
    demand, terms = with_both_halves(demand, terms)
    demand, terms = as_a_ban(demand, terms)
    if demand.frame["asks"].has("names_a_guard") and not all(map(_says_where, terms)):
        raise Refusal  # "The dog protects her if..." says when it does, and not when the rule fires.
    demand = _on_the_way_back(demand, terms)
    if terms and demand.frame["topic"].has("is_just") and demand.frame["asks"].has("moves"):
        # "If you row back, only the dog may ride" is about that trip.
        demand = replace(demand, logic=demand.frame.but(asks=demand.frame["asks"].but(trip=True)))
    if terms and demand.frame["asks"].has("may_be_a_window"):
        raise Refusal  # "Within two turns" may be counted from the condition.
    if not terms and (final := _on_the_final_crossing(demand, plan)):
        demand = final
    plan.note_reach(demand.frame["asks"])
    if demand.frame["asks"].has("last"):
        # In "if the cat goes first, the dog must go last", those are two crossings.
        terms = [
            replace(term, kind="once") if term.kind == "if" and is_ahead(term.logic) else term
            for term in terms
        ]
    terms = with_causes([*terms, demand], plan)
    demand = next(term for term in terms if term.kind == "demand")
    limits = [term for term in terms if term is not demand]
    conditions = [
        term for term in limits if term.at > demand.at and term.kind in ("if", "provided", "while", "once")
    ]
    breach = breach_of(_with_those_there(demand.frame, limits), bool(conditions))
    if breach.is_permit:
        limits = [*(term for term in limits if term not in conditions), _exception(demand, conditions)]
    if breach.unmet and any(lags.most and lags.most != lags.least for _, lags in plan.causes):
        raise Refusal(ONCE_OR_ALWAYS)
    is_ever_due = plan.has_occasion or any(term.kind in ("if", "while", "once", "setting") for term in terms)
    if breach.is_duty and not is_ever_due:
        raise Refusal
    is_given = bool(breach.given.but("loose", "trip", "always"))
    if breach.unmet and not is_given and any(map(_leans_on_the_demand, frames_of(limits))):
        raise Refusal
    if is_given and _may_count_from_then(breach.given, plan, limits):
        breach = breach._replace(given=breach.given.but(may_count_from_then=True))
    if is_given and (side := _bank_of_the_cause(breach.given, limits)):
        breach = breach._replace(given=breach.given.but("there", spots=c.BANKS, side=side))
    if is_given and _may_be_a_guard(demand.frame, limits):
        breach = breach._replace(given=breach.given.but(may_be_theirs=True))
    if is_given:
        plan.so.append(Term("if", _without_those_named(breach.given, limits), demand.at))
    if breach.unmet:
        plan.not_so.append(Term("unmet", breach.unmet, demand.at))
    for term in limits:
        add_limit(term, plan)


def _says_where(term: Term) -> bool:
    return term.kind == "if" and all(
        frame.has("left") or frame.get("spots") == c.UNATTENDED or frame.get("subject") == PLAYER
        for frame in frames_of([term])
    )


def _with_those_there(demand: Features, limits: Sequence[Term]) -> Features:
    """In "if the goat rides, the dog must ride with her", it is broken by a dog that does not ride."""
    asks = demand["asks"]
    is_a_duty = says_must(asks) and not asks.has("negated", "only")
    if not is_a_duty or ASKED & asks.keys() != {"company"}:
        return demand
    clauses = frames_of(term for term in limits if term.kind == "if")
    placed = [frame for frame in clauses if frame.has("spots", "left") and is_of_this_crossing(frame)]
    subjects = [noun for frame in placed for noun in frame.get("carried", [frame.get("subject", PLAYER)])]
    company = keys_of(asks["company"])
    if (
        not company
        or not company <= keys_of(subjects)
        or any(frame.has("negated", "away") for frame in placed)
    ):
        return demand
    return demand.but(asks=asks.but("company", there=True))


def _without_those_named(given: Features, limits: Sequence[Term]) -> Features:
    """In "if the pig rides, no animals can" and "nobody rides until the pig has", the pig may."""
    subject = given.get("subject", PLAYER)
    if (
        subject.kind != "some"
        or subject.size > 1
        or subject.is_echo
        or subject.word == "or"
        or not (given.get("spots") == BOAT or given.has("arrives"))
    ):
        return given
    rides = frames_of(
        term
        for term in limits
        if term.kind == "until" or (term.kind in ("if", "while") and is_of_this_crossing(term.logic))
    )
    riders = [
        frame.get("subject", PLAYER)
        for frame in rides
        if "negated" not in frame
        and (
            frame.has("there", "side")
            if given.has("arrives")
            else is_just_a_place(frame.but("have")) and frame["spots"] == BOAT
        )
    ]
    named = [noun for noun in riders if noun.kind == "named" and is_single(noun)]
    return given.but(subject=sparing(subject, *named))


def _leans_on_the_demand(frame: Features) -> bool:
    """ "If the wolf is there" and "before the wolf crosses" say when only by way of what is asked."""
    is_before = any(relation == "before" for relation, _ in frame.get("when", ()))
    return is_before or (frame.has("there") and not frame.has("side", "company"))


def _with_settings(demand: Term, terms: list[Term]) -> tuple[Term, list[Term]]:
    """The demand with each setting as a part of what it asks, and the terms that are left."""
    is_spelt_out = demand.frame["topic"].keys() == {"either"}
    if is_spelt_out and any(term.kind == "setting" and term.frame.has(*ASKED) for term in terms):
        raise Refusal  # It adds to what is asked, and that has been turned into a ban.
    outer = demand.frame.but("topic", "asks", "finite", "loose", "is_implied")
    asks, rest = demand.frame["asks"], []
    for term in [*terms, Term("setting", outer)] if outer else terms:
        if term.kind == "setting" and term.frame.but("there", "loose") == {"absent": (PLAYER,)}:
            term = replace(
                term, logic=Features(spots=c.UNATTENDED)
            )  # It says where, and is not what is asked.
        if (
            term.kind == "setting"
            and term.at < demand.at
            and not asks.has("negated")
            and _places_another(term.frame)
        ):
            term = replace(term, kind="if", logic=term.frame.but("company", subject=term.frame["company"][0]))
        is_a_deadline = (
            term.kind == "setting"
            and is_only_before(term.frame)
            and (asks.has("have") or (says_must(asks) and asks.keys() <= ANY_CROSSING | {"modal"}))
        )  # "Before you take the corn, the cat must have had a ride"
        if term.kind != "setting" or (term.frame.has("when") and not is_a_deadline):
            rest.append(term)
        elif term.frame.has("only") and term.frame.has("company") and asks.has("company", "alone"):
            raise Refusal  # In "may ride with the goat, but only with the dog", just the dog is needed.
        elif (asks := fused(asks, term.frame)) is None:
            raise Refusal
    return replace(demand, logic=demand.frame.but(*outer, asks=asks)), rest


def _places_another(setting: Features) -> bool:
    """An opening "with the wolf in the boat" says when a demand applies, and is no part of it."""
    (noun, *others) = setting.get("company", (PLAYER,))
    is_placed = noun.is_aboard or [*setting][:2] == ["company", "spots"]
    is_just_that = not others and setting.keys() <= {"company", "spots", "side", "loose"}
    return is_placed and is_just_that and noun.kind in ("named", "some", "and", "counted")


def _exception(permit: Term, conditions: Sequence[Term]) -> Term:
    """ "It may only ride if..." is broken unless that holds."""
    is_one_clause = len({term.at for term in conditions}) == 1
    if not is_one_clause or not (permit.frame["asks"].has("only") or conditions[0].kind == "provided"):
        raise Refusal
    return Term(
        "until" if conditions[0].kind == "once" else "unless", all_of([term.logic for term in conditions])
    )


def _may_count_from_then(given: Features, plan: Plan, limits: Sequence[Term]) -> bool:
    """As in "after crossing 5, the boat can only be empty once"."""
    frames = [given, *frames_of(limits)]
    is_after = any(isinstance(claim, c.Since) for frame in frames for claim in frame.get("timing", ()))
    has_a_start = is_after or plan.causes or any(is_a_cause(term) or afters_of(term) for term in limits)
    return (
        bool(has_a_start) and "repeat" in given and not given["repeat"].in_a_row and not given.has("window")
    )


def _bank_of_the_cause(given: Features, limits: Sequence[Term]) -> str | None:
    """What "there" means in "once she has landed on the far bank, she can't be left there alone"."""
    sides = [frame.get("side") for frame in frames_of(limits)]
    points_back = given.has("there") and not given.has("spots", "side") and all(map(is_a_cause, limits))
    return sides[0] if points_back and len(sides) == 1 else None


def _may_be_a_guard(demand: Features, limits: Sequence[Term]) -> bool:
    """In "the dog must stay with the goat if the wolf is around", the wolf may be around either."""
    asks = demand["asks"]
    is_a_duty = says_must(asks) and not asks.has("negated", "only", "spots")
    return (
        is_a_duty
        and any(noun.kind == "named" for noun in asks.get("company", ()))
        and any(
            frame.has("there") and not frame.has("company")
            for frame in frames_of(term for term in limits if term.kind != "unless")
        )
    )


def _on_the_way_back(demand: Term, terms: Sequence[Term]) -> Term:
    """In "if you take the goat, you must bring something back", that is on the next crossing."""
    asks, clauses = demand.frame["asks"], frames_of(term for term in terms if term.kind == "if")
    is_a_return = (
        asks.has("moving")
        and asks.get("timing") == (c.Way(True),)
        and not asks.has("follows", "negated", "only")
    )
    is_after_a_ride = (
        len(clauses) == 1
        and clauses[0].has("moves")
        and is_of_this_crossing(clauses[0])
        and c.Way(True) not in clauses[0].get("timing", ())
    )
    if not (is_a_return and is_after_a_ride and says_must(asks)) or clauses[0].has("repeat", "negated"):
        return demand
    return replace(demand, logic=demand.frame.but(asks=asks.but(follows=NEXT)))


def _on_the_final_crossing(demand: Term, plan: Plan) -> Term | None:
    """Nothing can be asked of the crossing before, so "the last trip" is the one that ends the trial."""
    asks, topic = demand.frame["asks"], demand.frame["topic"]
    if topic.has("is_previous") and not topic.has("timing"):
        asks, topic = asks.but(is_previous=True), topic.but("ago", "is_previous")
    if (
        topic.has("is_previous")
        and not topic.has("when")
        and is_in_the_present(asks)
        and not asks.has("tests", "constant")
    ):
        raise Refusal  # "The last return trip" is not known to be that when it is made.
    if not (asks.has("is_previous") and is_in_the_present(asks)) or asks.has(
        "tests", "constant", "like", "only"
    ):
        return None
    plan.so.append(Term("if", FINAL_CROSSING, demand.at))
    plan.has_occasion = True
    return replace(
        demand, logic=demand.frame.but(topic=topic, asks=asks.but("ago", "is_previous", "trip", spots=BOAT))
    )
