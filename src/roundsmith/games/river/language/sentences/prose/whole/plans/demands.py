"""The plan of a demand, which fires when the demand is broken."""

from collections.abc import Sequence
from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BOAT
from roundsmith.games.river.language.sentences.prose.phrases.words import BANS
from roundsmith.games.river.language.sentences.prose.sense.breach import each_of
from roundsmith.games.river.language.sentences.prose.sense.demands import breach_of, only_allows
from roundsmith.games.river.language.sentences.prose.sense.frames import ANY_CROSSING, ASKED, part_of
from roundsmith.games.river.language.sentences.prose.sense.objects import is_a_group, sparing
from roundsmith.games.river.language.sentences.prose.sense.occasions import ONCE_OR_ALWAYS
from roundsmith.games.river.language.sentences.prose.tree import (
    LATER,
    NEXT,
    PLAYER,
    Joined,
    Logic,
    Noun,
    Refusal,
    frames_in,
    fused,
    is_a_range,
    is_in_the_present,
    is_single,
    says_must,
)
from roundsmith.games.river.language.sentences.prose.whole.plans.causes import (
    afters_of,
    is_a_cause,
    with_causes,
)
from roundsmith.games.river.language.sentences.prose.whole.plans.plan import (
    Plan,
    all_of,
    frames_of,
    is_of_this_crossing,
    named_by,
    named_in,
)
from roundsmith.games.river.language.sentences.prose.whole.pronouns.mentions import keys_of
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Term
from roundsmith.language.lexicon import Features, word_set

_ACROSS = word_set(
    "subject be finite form spots side across is_a_particle is_over_river arrives loose waiting"
)
_HELPING = word_set("modal negated never be do finite loose")


def add_demand(demand: Term, terms: list[Term], plan: Plan) -> None:
    demand, terms = _with_settings(demand, terms)
    demand, terms = _spelt_out(demand, terms)
    demand, terms = _as_a_ban(demand, terms)
    if demand.frame["asks"].has("names_a_guard") and not all(map(_says_where, terms)):
        raise Refusal  # "The dog protects her if..." says when it does, and not when the rule fires.
    demand = _on_the_way_back(demand, terms)
    if terms and demand.frame["asks"].has("may_be_a_window"):
        raise Refusal  # "Within two turns" may be counted from the condition.
    if not terms and (final := _on_the_final_crossing(demand, plan)):
        demand = final
    plan.note_reach(demand.frame["asks"])
    if demand.frame["asks"].has("last"):
        # In "if the cat goes first, the dog must go last", those are two crossings.
        terms = [
            replace(term, kind="once") if term.kind == "if" and _is_ahead(term.logic) else term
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
    if is_given and _may_be_a_guard(demand.frame, limits):
        breach = breach._replace(given=breach.given.but(may_be_theirs=True))
    if is_given:
        plan.so.append(Term("if", _without_those_named(breach.given, limits), demand.at))
    if breach.unmet:
        plan.not_so.append(Term("unmet", breach.unmet, demand.at))
    for term in limits:
        _add_limit(term, plan)


def _spelt_out(demand: Term, terms: list[Term]) -> tuple[Term, list[Term]]:
    """In "if the goat is aboard, the wolf can't be", one half takes its place from the other."""
    topic, asks = demand.frame["topic"], demand.frame["asks"]
    if len(terms) != 1 or not isinstance(clause := terms[0].logic, Features):
        return demand, terms
    if clause.get("spots") == BOAT and is_of_this_crossing(clause) and not clause.has("negated"):
        if asks.has("is_vague") and asks.keys() <= _HELPING | {"spots", "moves", "form", "is_vague"}:
            asks = asks.but("is_vague")  # "If you take the cat, the dog must come."
        elif _must_stay(topic, asks):
            topic, asks = topic.but(subject=each_of(topic["subject"])), BANS.but(spots=BOAT)
        elif _is_of_that_ride(topic, asks, clause):
            asks = asks.but(spots=BOAT)
        elif asks.has("is_also") and asks.keys() <= _HELPING | {"there", "is_also"}:
            asks = asks.but("there", "is_also")  # "The other must too"
        demand = replace(demand, logic=demand.frame.but(topic=topic, asks=asks))
    if asks.keys() <= _HELPING and clause.has("empty", "full") and demand.frame["topic"].has("follows"):
        # "If the boat is empty, the next trip can't be"
        return replace(
            demand, logic=demand.frame.but(asks=asks.but(**part_of(clause, ("empty", "full"))))
        ), terms
    if asks.keys() <= _HELPING and _is_just_a_place(clause):
        asks = asks.but(**part_of(clause, ("spots", "side")))
        if is_a_group(demand.frame["topic"].get("subject")) and asks.has("negated"):
            asks = asks.but(may_be_each=True)
        return replace(demand, logic=demand.frame.but(asks=asks)), terms
    if "subject" in clause and clause.keys() <= _HELPING | {"subject"} and _is_just_a_place(asks.but("only")):
        return demand, [replace(terms[0], logic=clause.but("do", **part_of(asks, ("spots", "side"))))]
    return demand, terms


def _must_stay(topic: Features, asks: Features) -> bool:
    """Those that "must stay" or "wait" while another rides may be on either bank."""
    rest = asks.but("finite", "modal", "form")
    if (
        not says_must(asks)
        or topic.keys() != {"subject"}
        or topic["subject"].kind not in ("named", "and", "the", "bare")
    ):
        return False
    are_several_behind = rest.keys() == {"stays", "spots", "is_a_particle"} and not is_single(
        topic["subject"]
    )
    is_next_time = rest.has("waiting") and rest.keys() <= {"waiting", "follows", "trip"}
    return rest.keys() == {"stays"} or is_next_time or are_several_behind


def _is_of_that_ride(topic: Features, asks: Features, ride: Features) -> bool:
    """In "if the mouse rides, it can't be alone", that is in the boat."""
    is_the_rider = topic.get("subject", PLAYER).is_echo and keys_of([topic["subject"]]) <= keys_of(
        named_in([ride])
    )
    return is_the_rider and asks.has("alone") and asks.keys() <= _HELPING | {"alone"}


def _as_a_ban(permit: Term, terms: list[Term]) -> tuple[Term, list[Term]]:
    """ "They can share the boat going over, but not coming back" bans the second."""
    asks = permit.frame["asks"]
    if not only_allows(permit.frame):
        return permit, terms
    if [term.kind for term in terms] != ["unless"] or isinstance(instead := terms[0].logic, Joined):
        return permit, terms
    if instead.has("subject", "actor", "measure"):
        return replace(permit, logic=permit.frame.but(asks=asks.but(negated=True))), [
            replace(terms[0], kind="if")
        ]
    is_about_the_same = any(noun.is_echo for noun in named_by(terms)) or asks.has("together")
    if instead.has("company", "alone") and (
        is_about_the_same or (instead.has("alone") and asks.has("company"))
    ):
        raise Refusal  # "With the dog, but not alone" may be alone with the dog.
    if instead.has("company", "first", "last"):
        asks = asks.but("first", "last", *["alone"] * ("company" not in asks))
    if instead.has("timing"):
        asks = asks.but("across", "moving", "is_a_particle")
    return replace(permit, logic=permit.frame.but(asks=asks.but(**instead, negated=True))), []


def _says_where(term: Term) -> bool:
    return term.kind == "if" and all(
        frame.has("left") or frame.get("spots") == c.UNATTENDED or frame.get("subject") == PLAYER
        for frame in frames_of([term])
    )


def _is_just_a_place(frame: Features) -> bool:
    is_in_one = len(frame.get("spots", ())) == 1 or "side" in frame
    return is_in_one and frame.keys() <= _HELPING | {"subject", "spots", "side", "moves", "form"}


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
        or given.get("spots") != BOAT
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
        if _is_just_a_place(frame.but("have")) and frame["spots"] == BOAT and "negated" not in frame
    ]
    named = [noun for noun in riders if noun.kind == "named" and is_single(noun)]
    return given.but(subject=sparing(subject, *named))


def _leans_on_the_demand(frame: Features) -> bool:
    """ "If the wolf is there" and "before the wolf crosses" say when only by way of what is asked."""
    is_before = any(relation == "before" for relation, _ in frame.get("when", ()))
    return is_before or (frame.has("there") and not frame.has("side", "company"))


def _with_settings(demand: Term, terms: list[Term]) -> tuple[Term, list[Term]]:
    """The demand with each setting as a part of what it asks, and the terms that are left."""
    outer = demand.frame.but("topic", "asks", "finite", "loose", "is_implied")
    asks, rest = demand.frame["asks"], []
    for term in [*terms, Term("setting", outer)] if outer else terms:
        is_a_deadline = (
            term.kind == "setting"
            and [relation for relation, _ in term.frame.get("when", ())] == ["before"]
            and (asks.has("have") or (says_must(asks) and asks.keys() <= ANY_CROSSING | {"modal"}))
        )  # "Before you take the corn, the cat must have had a ride"
        if term.kind != "setting" or (term.frame.has("when") and not is_a_deadline):
            rest.append(term)
        elif term.frame.has("only") and term.frame.has("company") and asks.has("company", "alone"):
            raise Refusal  # In "may ride with the goat, but only with the dog", just the dog is needed.
        elif (asks := fused(asks, term.frame)) is None:
            raise Refusal
    return replace(demand, logic=demand.frame.but(*outer, asks=asks)), rest


def _exception(permit: Term, conditions: Sequence[Term]) -> Term:
    """ "It may only ride if..." is broken unless that holds."""
    is_one_clause = len({term.at for term in conditions}) == 1
    if not is_one_clause or not (permit.frame["asks"].has("only") or conditions[0].kind == "provided"):
        raise Refusal
    return Term(
        "until" if conditions[0].kind == "once" else "unless", all_of([term.logic for term in conditions])
    )


def _add_limit(term: Term, plan: Plan) -> None:
    if term.kind == "unless" and _is_ahead(term.logic):
        plan.no_causes.append(_has_crossed(term.frame["subject"]))
    elif term.kind == "until" and _is_a_headcount_across(term.logic):
        plan.not_so.append(Term("unless", term.frame.but("earlier", ago=1, past=True), term.at))
    elif term.kind == "until":
        term = _until_it_has_crossed(term)
        if not all(frame.has("have") or frame.get("spots") == BOAT for frame in frames_in(term.logic)):
            raise Refusal
        plan.no_causes.append(term.logic)
    elif is_a_cause(term):
        plan.causes.append((term.logic, LATER))
    else:
        (plan.not_so if term.kind == "unless" else plan.so).append(term)


def _has_crossed(subject: Noun) -> Features:
    return Features(subject=subject, spots=BOAT, have=True, be=True)


def _is_a_headcount_across(frame: Logic) -> bool:
    """As in "until six things are on the far bank", which is before the crossing in hand."""
    if isinstance(frame, Joined):
        return False
    return is_a_range(frame.get("subject", PLAYER)) and frame.get("side") == "far" and not frame.has("have")


def _is_ahead(exception: Logic) -> bool:
    """In "the wolf can't cross unless the goat goes first", that is before the wolf."""
    if isinstance(exception, Joined) or not exception.has("first"):
        return False
    subject = exception.get("subject", PLAYER)
    is_another = subject.kind == "named" and not subject.is_echo
    return is_another and exception.keys() <= ANY_CROSSING - {"repeat"} | {"first", "have"}


def _until_it_has_crossed(until: Term) -> Term:
    """ "Until the wolf is across" ends with the wolf's first ride."""
    frame = until.logic
    if isinstance(frame, Features) and frame.keys() == {"subject", "have", "finite"}:
        return replace(until, logic=_has_crossed(frame["subject"]))  # "It can't cross until the goat has"
    if isinstance(frame, Joined) or frame.get("subject", PLAYER).kind not in ("named", "and", "some"):
        return until
    is_across = frame.get("side") == "far" or frame.has("across")
    is_just_that = frame.keys() <= _ACROSS and is_across and frame.get("spots") != BOAT
    has_crossed = _has_crossed(frame["subject"])
    if not frame.has("arrives"):
        has_crossed = has_crossed.but(may_have_to_stay=True)
    return replace(until, logic=has_crossed) if is_just_that else until


def _may_count_from_then(given: Features, plan: Plan, limits: Sequence[Term]) -> bool:
    """As in "after crossing 5, the boat can only be empty once"."""
    frames = [given, *frames_of(limits)]
    is_after = any(isinstance(claim, c.Since) for frame in frames for claim in frame.get("timing", ()))
    has_a_start = is_after or plan.causes or any(is_a_cause(term) or afters_of(term) for term in limits)
    return (
        bool(has_a_start) and "repeat" in given and not given["repeat"].in_a_row and not given.has("window")
    )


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
    if not (asks.has("is_previous") and is_in_the_present(asks)) or asks.has(
        "tests", "constant", "like", "only"
    ):
        return None
    plan.so.append(Term("if", Features(actor="boat", last=True), demand.at))
    plan.has_occasion = True
    return replace(
        demand, logic=demand.frame.but(topic=topic, asks=asks.but("ago", "is_previous", "trip", spots=BOAT))
    )
