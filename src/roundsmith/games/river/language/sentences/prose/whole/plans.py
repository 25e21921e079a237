"""A section's conditions, sorted into what must be so and what must not, and then made into one claim."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import ANYWHERE, BANKS, BOAT, Claim, Range
from roundsmith.games.river.language.sentences.prose.sense.context import Context, Givens
from roundsmith.games.river.language.sentences.prose.sense.demands import breach_of
from roundsmith.games.river.language.sentences.prose.sense.facts import (
    ONCE_OR_ALWAYS,
    TIMES,
    caused,
    fact,
    says_nothing,
)
from roundsmith.games.river.language.sentences.prose.sense.places import NoPlaceYet, is_guard
from roundsmith.games.river.language.sentences.prose.tree import (
    LATER,
    PLAYER,
    Joined,
    Logic,
    Noun,
    Refusal,
    Repeat,
    exactly,
    frames_in,
    fused,
    is_single,
    leaves,
    nouns_in,
    together,
)
from roundsmith.games.river.language.sentences.prose.whole.pronouns.mentions import keys_of
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Section, Term
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, word_set

_TIME_ONLY = TIMES | {
    "actor",
    "spots",
    "finite",
    "is_load",
    "is_trip",
    "moves",
    "form",
    "is_act",
    "be",
    "onward",
    "is_ordinal",
    "is_after",
}
_ELIDED = word_set("subject have do negated never finite so_far loose")
_MUST_BE_THERE = Doubt(
    "may or may not need the subject of its event to be there. It is read as needing that",
    advice='Name it in the condition if it must be there, or write the rule under "when:" and "say:".',
    code="doubtful-sentence",
)


@dataclass
class Plan:
    """`so` must hold and `not_so` must not. Each cause held earlier, by so many crossings."""

    so: list[Term] = field(default_factory=list)
    not_so: list[Term] = field(default_factory=list)
    causes: list[tuple[Logic, Range]] = field(default_factory=list)
    no_causes: list[Logic] = field(default_factory=list)
    asides: list[Features] = field(default_factory=list)
    cast: tuple[Noun, ...] = ()
    topic: Noun | None = None
    is_demand: bool = False
    is_anyway: bool = False
    is_landed: bool = False
    is_afloat: bool = False  # its event happens in the boat
    has_occasion: bool = False
    is_led_by_its_time: bool = False
    is_until_then: bool = False
    wants_cause: Features | None = None  # "from then on", with nothing in its own section to say when

    def __bool__(self) -> bool:
        return bool(self.so or self.not_so or self.causes or self.no_causes or self.wants_cause)

    @property
    def logics(self) -> list[Logic]:
        return [
            *(term.logic for term in (*self.so, *self.not_so)),
            *(cause for cause, _ in self.causes),
            *self.no_causes,
        ]

    @property
    def is_only_a_time(self) -> bool:
        return not (self.not_so or self.causes or self.no_causes) and all(
            is_a_time(term.logic) for term in self.so
        )

    def says(self, *keys: str) -> bool:
        return any(frame.has(*keys) for logic in self.logics for frame in frames_in(logic))


def is_a_time(logic: Logic) -> bool:
    return all(
        frame.keys() - {"subject", "repeat" if "during" in frame else ""} <= _TIME_ONLY
        and frame.get("subject", PLAYER) == PLAYER
        and frame.has("timing", "during", "when", "deadline", "follows", "that_time")
        and (frame.has("actor", "subject") or "spots" not in frame)
        for frame in frames_in(logic)
    )


def _conjuncts(term: Term) -> Iterator[Term]:
    if (
        isinstance(term.logic, Joined)
        and term.logic.word == "and"
        and term.kind in ("if", "while", "provided")
    ):
        for part in term.logic.parts:
            yield from _conjuncts(replace(term, logic=part))
    else:
        yield term


def plan_of(section: Section) -> Plan:
    plan = Plan(
        asides=section.asides, cast=section.cast, topic=section.topic, is_demand=section.demand is not None
    )
    plan.is_led_by_its_time = section.units[0].kind == "setting"
    plan.is_afloat = any(event.value.is_afloat for event in section.events)
    if any(
        term.kind != "setting" and isinstance(term.logic, Features) and says_nothing(term.logic)
        for term in section.terms
        if term.at and len(section.terms) > 1
    ):
        raise Refusal
    terms = [
        part for term in section.terms for whole in _without_remarks(term, plan) for part in _conjuncts(whole)
    ]
    terms = [
        _as_it_happens(term) if len(terms) == 1 and not section.demand else term for term in _spelt_out(terms)
    ]
    demand = section.demand
    if demand:
        if outer := demand.but("topic", "asks", "finite", "loose", "is_implied"):
            terms.append(Term("setting", outer))
            demand = demand.but(*outer)
        for term in [term for term in terms if term.kind == "setting" and not term.logic.has("when")]:  # type: ignore[union-attr]
            assert isinstance(term.logic, Features)
            if (asks := fused(demand["asks"], term.logic)) is None:
                raise Refusal
            demand = demand.but(asks=asks)
            terms.remove(term)
        plan.is_anyway |= demand["asks"].has("whether", "anywhere")
        terms.append(
            Term("demand", demand, next(unit.start for unit in section.units if unit.kind == "demand"))
        )
    terms = _with_causes(sorted(terms, key=lambda term: term.at), plan)
    if demand:
        _add_demand(terms, plan)
    else:
        for term in terms:
            if (
                term.kind == "until"
                and len(terms) > 1
                and all(frame.has("have") for frame in frames_in(term.logic))
            ):
                plan.no_causes.append(term.logic)
                continue
            if term.kind == "until" or (
                term.kind == "once" and any(frame.has("departs") for frame in frames_in(term.logic))
            ):
                raise Refusal
            is_past = (
                term.kind == "once"
                and _is_an_event(term.logic)
                and any(other is not term and other.kind != "unless" for other in terms)
            )
            if is_past:
                plan.causes.append((term.logic, LATER))
            else:
                (plan.not_so if term.kind == "unless" else plan.so).append(term)
    return plan


def _spelt_out(terms: Sequence[Term]) -> Iterator[Term]:
    """In "the goat has ridden and the dog has not", what the dog has not done is the same."""
    for before, term in zip([None, *terms], terms, strict=False):
        frame, deed = term.logic, before and before.logic
        is_elided = isinstance(frame, Features) and frame.has("have", "do") and frame.keys() <= _ELIDED
        if (
            is_elided
            and isinstance(deed, Features)
            and isinstance(frame, Features)
            and frame.has("have") == deed.has("have")
            and not deed.has("carried", "actor")
        ):
            yield replace(
                term,
                logic=Features(
                    deed.but("negated", "never", "each", "repeat" if deed.get("repeat") == Repeat(1) else ""),
                    **frame,
                ),
            )
        else:
            yield term


def _as_it_happens(term: Term) -> Term:
    """ "Your back gives out after three full loads in a row", and not on some crossing after that."""
    if isinstance(term.logic, Features) and term.logic.keys() == {"when"}:
        (relation, cause), *others = term.logic["when"]
        if relation == "after" and not others and isinstance(cause, Features) and cause.has("repeat"):
            return Term("if", cause, term.at)
    return term


def _is_an_event(logic: Logic) -> bool:
    return (not is_guard(logic) and not is_a_time(logic)) or all(
        frame.has("have") for frame in frames_in(logic)
    )


def _without_remarks(term: Term, plan: Plan) -> Iterator[Term]:
    """ "Even if you are there" and "after a landing" are said of the whole rule."""
    plan.is_anyway |= any(frame.has("whether", "anywhere") for frame in frames_in(term.logic))
    if term.kind != "setting":
        yield term
        return
    assert isinstance(term.logic, Features)
    yield from (Term("if", absolute, term.at) for absolute in term.logic.get("now", ()))
    plan.is_until_then |= "until_then" in term.logic
    rest = term.logic.but("until_then", "now", "whether", "anywhere", "loose", "still")
    if rest.keys() <= {"always", "trip"}:
        return
    if rest.keys() <= {"landed", "timing", "at_end", "always", "is_after", "that_time"} and "landed" in rest:
        plan.is_landed, rest = True, rest.but("landed", "always")
    if rest:
        yield replace(term, logic=rest)


def _asking(term: Term) -> Features | None:
    logic = term.logic
    return None if isinstance(logic, Joined) else logic


def _with_causes(terms: list[Term], plan: Plan) -> list[Term]:
    """ "On the next crossing" and "from then on" make what came before them a thing of the past."""
    is_caused = any(term.kind == "once" or afters_of(term) for term in terms) or len(terms) > 1
    for at, term in enumerate(terms):
        follows, logic = _follows(
            term.logic, is_caused and (at > 0 or any(other.kind == "once" for other in terms))
        )
        if follows is None:
            continue
        if isinstance(logic, Features) and logic.has("that_time", "either"):
            raise Refusal
        if "is_again" in follows and any(
            "have" in also
            for other in terms[:at]
            for frame in frames_in(other.logic)
            for also in frame.get("also", ())
        ):
            return [*terms[:at], replace(term, logic=logic), *terms[at + 1 :]]
        rest = [replace(other, logic=_follows(other.logic, False)[1]) for other in terms[at + 1 :]]
        terms = [*terms[:at], replace(term, logic=logic), *rest]
        causes = [cause for other in terms for cause in afters_of(other)]
        causes += [other.logic for other in terms if other.kind == "once"]
        later = [
            replace(other, logic=_without_afters(other.logic)) for other in terms if other.kind != "once"
        ]
        if not causes and (
            isinstance(logic, Joined)
            or logic.but("loose", "trip")
            or any(other.kind != "unless" for other in rest)
        ):
            earlier = [other for other in terms[:at] if other.kind in ("if", "setting")]
            causes, later = (
                [other.logic for other in earlier],
                [other for other in terms if other not in earlier],
            )
        if causes:
            plan.causes.append(
                (causes[0] if len(causes) == 1 else Joined("and", tuple(causes)), follows["follows"])
            )
        else:
            plan.wants_cause = follows
        plan.has_occasion = True
        return [
            other
            for other in later
            if not isinstance(other.logic, Features) or other.logic.but("loose", "trip")
        ]
    return terms


def _follows(logic: Logic, may_be_again: bool) -> tuple[Features | None, Logic]:
    """How long after its cause it is, and the clause without that."""
    if isinstance(logic, Joined):
        return None, logic
    if "follows" in logic:
        return Features({key: logic[key] for key in ("follows", "onward") if key in logic}), logic.but(
            "follows", "onward", "again"
        )
    if may_be_again and "again" in logic:
        return Features(follows=LATER, is_again=True), logic.but("again")
    for key in ("asks", "topic"):
        if key in logic and (found := _follows(logic[key], may_be_again))[0]:
            inner = found[1]
            assert isinstance(inner, Features)
            return found[0], logic.but(
                **{key: inner.but(spots=logic[key]["spots"]) if "spots" in logic[key] else inner}
            )
    for at, ride in enumerate(logic.get("rides", ())):
        if "follows" in ride:
            return Features(follows=ride["follows"]), logic.but(
                rides=(*logic["rides"][:at], ride.but("follows"), *logic["rides"][at + 1 :])
            )
    return None, logic


def afters_of(term: Term) -> list[Logic]:
    frame = term.logic.get("asks", term.logic) if isinstance(term.logic, Features) else Features()
    return [cause for relation, cause in frame.get("when", ()) if relation != "before"]


def _without_afters(logic: Logic) -> Logic:
    if isinstance(logic, Joined):
        return logic
    if "asks" in logic:
        return logic.but(asks=_without_afters(logic["asks"]))
    befores = tuple(order for order in logic.get("when", ()) if order[0] == "before")
    return logic.but(when=befores) if befores else logic.but("when")


def _add_demand(terms: Sequence[Term], plan: Plan) -> None:
    demand = next(term for term in terms if term.kind == "demand")
    assert isinstance(demand.logic, Features)
    limits = [term for term in terms if term is not demand]
    conditions = [
        term for term in limits if term.at > demand.at and term.kind in ("if", "provided", "while", "once")
    ]
    breach = breach_of(demand.logic, bool(conditions))
    if breach.is_permit and (
        (len(conditions) != 1 and len({term.at for term in conditions}) != 1)
        or not (demand.logic["asks"].has("only") or conditions[0].kind == "provided")
    ):
        raise Refusal
    if breach.unmet and any(lags.most and lags.most != lags.least for _, lags in plan.causes):
        raise Refusal(ONCE_OR_ALWAYS)
    if breach.is_duty and not (
        plan.has_occasion or any(term.kind in ("if", "while", "once", "setting") for term in limits)
    ):
        raise Refusal
    if breach.given.but("loose", "trip", "always"):
        plan.so.append(Term("if", breach.given, demand.at))
    plan.not_so += [Term("unmet", breach.unmet, demand.at)] if breach.unmet else []
    if breach.is_permit:
        limits = [term for term in limits if term not in conditions]
        logic = (
            conditions[0].logic
            if len(conditions) == 1
            else Joined("and", tuple(term.logic for term in conditions))
        )
        limits.append(Term("until" if conditions[0].kind == "once" else "unless", logic))
    for term in limits:
        if term.kind == "until":
            if not all(frame.has("have") or frame.get("spots") == BOAT for frame in frames_in(term.logic)):
                raise Refusal
            plan.no_causes.append(term.logic)
        elif term.kind == "once" and _is_an_event(term.logic):
            plan.causes.append((term.logic, LATER))
        else:
            (plan.not_so if term.kind == "unless" else plan.so).append(term)


def named_in(logics: Sequence[Logic]) -> list[Noun]:
    return [part for noun, _ in nouns_in(tuple(logics)) for part in leaves(noun)]


def claim_of(plan: Plan, weights: tuple[int, ...], boat: int, doubts: list[Doubt]) -> Claim:
    if plan.wants_cause or plan.is_until_then:
        raise Refusal
    nouns = named_in(plan.logics)
    givens = Givens(
        weights,
        boat,
        plan.topic if plan.topic != PLAYER else None,
        frozenset().union(
            *(noun.members or () for noun in nouns if noun.kind == "named" and is_single(noun))
        ),
        plan.is_anyway,
        any(
            frame.get("subject") == PLAYER and frame.has("away", "negated", "opposite", "across")
            for term in plan.so
            for frame in frames_in(term.logic)
        )
        or any(
            PLAYER in leaves(noun) and (role == "absent" or noun.kind == "none")
            for noun, role in nouns_in(tuple(plan.logics))
        ),
        plan.has_occasion or plan.says("timing", "rides", "during"),
        next((aside["tie"] for aside in plan.asides if "tie" in aside), ""),
    )
    terms = [
        *_placed(plan, doubts),
        *(Term("if", aside["so_long_as"]) for aside in plan.asides if "so_long_as" in aside),
    ]
    try:
        return Context(givens, doubts).in_any_way(lambda context: _built(terms, plan, context))
    except NoPlaceYet:
        cast = [
            noun
            for noun in plan.cast
            if noun.kind not in ("the", "bare") or noun.at not in {other.at for other in nouns}
        ]
        is_measured = not cast and plan.says("tests")
        staged = [
            Term(
                "if", Features(actor="there", is_given=True) if is_measured else _stage(plan.cast, Features())
            ),
            *terms,
        ]
    try:
        return Context(givens, doubts).in_any_way(lambda context: _built(staged, plan, context))
    except NoPlaceYet:
        raise Refusal from None


def _stage(cast: Sequence[Noun], setting: Features) -> Features:
    """That the objects of the event are in one place. With more, some are likely to have other parts to play."""
    if not cast or len(cast) > 2 or setting.has("opposite"):
        raise Refusal
    joint = Features(together=True) if len(cast) > 1 else Features()
    return Features(setting, **joint, subject=together(tuple(cast)), is_given=True)


def _placed(plan: Plan, doubts: list[Doubt]) -> list[Term]:
    """What must be so, with a subject for each setting, and with those that say where first."""
    facts = [
        term
        for term in plan.so
        if term.kind != "setting" and not is_a_time(term.logic) and not _is_timeless(term.logic)
    ]
    solid = [term for term in facts if not is_guard(term.logic)]
    terms = [_with_subject(term, plan, solid) for term in plan.so]
    is_placed = bool(facts) or any(term.kind == "setting" and not is_a_time(term.logic) for term in plan.so)
    involved = keys_of(
        named_in([term.logic for term in (*terms, *plan.not_so)] + [cause for cause, _ in plan.causes])
    )
    is_left_out = (
        plan.topic is not None
        and plan.topic != PLAYER
        and not keys_of([plan.topic]) & involved
        and not plan.is_demand
    )
    if not is_placed and plan.topic and not plan.is_demand:
        is_left_out = not keys_of([plan.topic]) & keys_of(
            noun for noun, role in nouns_in(tuple(plan.logics)) if role not in ("company", "beside")
        )
    exceptions = [
        frame
        for term in plan.not_so
        if term.kind == "unless" and not is_a_time(term.logic) and not _is_timeless(term.logic)
        for frame in frames_in(term.logic)
    ]
    if (
        not is_placed
        and exceptions
        and not plan.is_demand
        and (spots := exceptions[0].get("spots", ANYWHERE)) != ANYWHERE
        and plan.cast
    ):
        if is_left_out and (len(plan.cast) == 1 or is_guard(exceptions[0]) or exceptions[0].has("company")):
            terms.append(Term("if", _stage(plan.cast, Features(spots=spots))))
        elif not plan.so or is_left_out:
            raise Refusal
    elif not plan.so and not plan.causes and not exceptions and not plan.is_demand:
        raise Refusal
    elif (
        is_left_out
        and facts
        and all(frame.get("spots") == BOAT for term in facts for frame in frames_in(term.logic))
        and not any(
            term.kind == "setting" and term.is_of_event and not is_a_time(term.logic) for term in plan.so
        )
    ):
        is_a_lack = all(_is_a_lack(frame) for term in facts for frame in frames_in(term.logic))
        leans_on_it = any(noun.is_other for noun in named_in([term.logic for term in facts])) and is_a_lack
        if plan.topic and (plan.is_afloat or is_a_lack):
            terms.insert(0, Term("if", _stage([plan.topic], Features(spots=BOAT))))
            doubts += [] if leans_on_it or (plan.is_afloat and is_a_lack) else [_MUST_BE_THERE]
    if (
        plan.topic
        and plan.topic != PLAYER
        and any(term.kind == "relative" for term in plan.so)
        and not keys_of([plan.topic]) & keys_of(named_in([term.logic for term in terms]))
    ):
        raise Refusal
    return sorted(
        terms,
        key=lambda term: (
            3 if is_a_time(term.logic) or _is_timeless(term.logic) else 2 if is_guard(term.logic) else 0
        ),
    )


def _is_timeless(logic: Logic) -> bool:
    """It is about the past, or about a running total, and so names no place on this crossing."""
    return all(
        frame.has("have", "ago", "lately") or frame.get("measure") in ("crossing", "hauled")
        for frame in frames_in(logic)
    )


def _is_a_lack(frame: Features) -> bool:
    nouns = [*frame.get("has", ()), *([frame["subject"]] if "subject" in frame else [])]
    return (
        bool(nouns)
        and all(noun.kind == "none" for noun in nouns)
        and not frame.has("company", "timing", "during")
    )


def _with_subject(term: Term, plan: Plan, solid: Sequence[Term]) -> Term:
    frame = term.logic
    if term.is_of_event and term.kind == "if" and plan.cast:
        assert isinstance(frame, Features)
        if frame["actor"] != "bank":
            raise Refusal
        cast = [noun for noun in plan.cast if noun.kind not in ("the", "bare") or "where" not in frame]
        return replace(term, logic=_stage(cast, frame.but("actor")) if cast else frame)
    if (
        isinstance(frame, Features)
        and not frame.has("finite", "tests", "each")
        and frame.get("subject", PLAYER).kind == "the"
    ):
        is_measured = any(
            each.has("tests") and each.get("subject", PLAYER).at == frame["subject"].at
            for other in plan.so
            for each in frames_in(other.logic)
        )
        return (
            replace(term, logic=frame.but("subject", actor="there", is_given=True)) if is_measured else term
        )
    if term.kind != "setting" or is_a_time(frame):
        return term
    assert isinstance(frame, Features)
    if frame.has("is_ordinal") and frame.has("company", "absent") and not plan.cast:
        raise Refusal
    if frame.keys() <= TIMES | {"rides", "is_ordinal"}:
        return (
            replace(term, logic=frame.but(subject=frame["rides"][0]["subject"])) if "rides" in frame else term
        )
    is_for_the_facts = (
        any(not other.logic.has("spots") if isinstance(other.logic, Features) else False for other in solid)
        or (solid and not frame.has("spots"))
        or (solid and frame.has("there"))
    )
    if not plan.cast or (is_for_the_facts and not term.is_of_event):
        if frame.has("passive", "form", "alone", "repeat") and not plan.cast:
            if frame.has("passive") or (plan.topic != PLAYER and not frame.has("spots")):
                raise Refusal
            return replace(term, logic=frame.but(actor="boat"))
        return replace(
            term,
            logic=frame.but(
                actor="there",
                is_given=True,
                **(
                    {"there": True}
                    if is_for_the_facts
                    or any(
                        each.get("spots", ANYWHERE) & frame.get("spots", ANYWHERE)
                        for other in solid
                        for each in frames_in(other.logic)
                    )
                    else {}
                ),
            ),
        )
    placed = [
        each
        for other in solid
        for each in frames_in(other.logic)
        if each.has("repeat") and each.get("subject") in plan.cast
    ]
    if placed and frame.keys() <= {"spots", "loose"} and placed[0].get("spots", BOAT) == frame["spots"]:
        return replace(term, logic=frame.but(actor="there", is_given=True))
    is_about_one = (frame.has("alone", "repeat", "rides") and not frame.has("together")) or (
        (not term.is_of_event or frame.has("passive", "form"))
        and any(noun.kind != "none" for noun in frame.get("company", ()))
    )
    if frame.has("alone") and is_about_one and len(plan.cast) > 1 and not frame.has("passive"):
        raise Refusal
    if is_about_one and (plan.topic is None or plan.topic == PLAYER):
        raise Refusal
    measured = {noun.at for noun in named_in([other.logic for other in plan.so if other is not term])}
    cast = [
        noun for noun in plan.cast if noun.kind not in ("the", "bare") or noun.at not in measured
    ] or plan.cast
    return replace(term, logic=_stage(cast[:1] if is_about_one else cast, frame))


def _exactly(exempt: Features) -> Features:
    """ "Fine with one predator" is with just one."""
    nouns = {role: tuple(map(exactly, exempt[role])) for role in ("company", "has") if role in exempt}
    return exempt.but(**nouns, **({"subject": exactly(exempt["subject"])} if "subject" in exempt else {}))


def _built(terms: Sequence[Term], plan: Plan, context: Context) -> Claim:
    claims = []
    for term in terms:
        context.may_be_elsewhere = term.kind == "while"
        claims.append(fact(term.logic, context))
    first = context.scenes[0] if context.scenes else None
    context.may_be_elsewhere = True
    claims += [caused(cause, lags, context) for cause, lags in plan.causes]
    claims += [
        context.denied(lambda inner, cause=cause: caused(cause, LATER, inner)) for cause in plan.no_causes
    ]  # type: ignore[misc]
    # "They are fine on land" takes nothing from a rule about the boat.
    spots = frozenset().union(*(scene.spots for scene in context.scenes))
    exempt = [Term("unless", _exactly(aside["exempt"])) for aside in plan.asides if "exempt" in aside]
    exempt = [
        term
        for term in exempt
        if not isinstance(term.logic, Features)
        or "subject" not in term.logic
        or term.logic.get("spots", ANYWHERE) & spots
    ]
    for term in (*plan.not_so, *exempt):
        logic = term.logic
        if (
            isinstance(logic, Features)
            and not logic.has("subject", "actor", "topic", "measure")
            and not is_a_time(logic)
        ):
            logic = logic.but(actor="there", there=True, is_given=True)
        context.latest = context.home or context.latest
        if (
            context.home
            and context.home.spots == ANYWHERE
            and term.kind == "unless"
            and is_guard(logic)
            and all(frame.get("spots") == BANKS for frame in frames_in(logic))
        ):
            claims.append(c.Within(BANKS))  # An exception about the bank shows that the rule is about one.
        claims.append(context.denied(lambda inner, logic=logic: fact(logic, inner)))  # type: ignore[misc]
    claims += dict.fromkeys(context.presumed)
    if plan.says("is_after") and any(scene.spots == BOAT for scene in context.scenes):
        raise Refusal
    if context.home:
        claims += [c.Within(BANKS)] if plan.is_landed and context.home.spots & BANKS else []
    elif first:
        claims += first.address
    return c.both(*claims)
