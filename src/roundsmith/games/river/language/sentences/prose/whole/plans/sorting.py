"""The plan of one section."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from roundsmith.games.river.language.claims import BOAT
from roundsmith.games.river.language.sentences.prose.sense.facts import says_nothing
from roundsmith.games.river.language.sentences.prose.sense.frames import ANY_CROSSING, ASKED
from roundsmith.games.river.language.sentences.prose.sense.places import is_guard
from roundsmith.games.river.language.sentences.prose.tree import (
    LATER,
    PLAYER,
    Joined,
    Refusal,
    Repeat,
    frames_in,
    is_only_before,
    is_single,
)
from roundsmith.games.river.language.sentences.prose.whole.plans.causes import is_a_cause, with_causes
from roundsmith.games.river.language.sentences.prose.whole.plans.demands import add_demand
from roundsmith.games.river.language.sentences.prose.whole.plans.plan import Plan, frames_of, named_by
from roundsmith.games.river.language.sentences.prose.whole.pronouns.mentions import keys_of
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Section, Term
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, word_set

_WHOSE_RIDES = Doubt(
    "may count the rides of the event's subject, or every crossing",
    advice='Type "on its third ride" for the first, or "on crossing 3" for the second.',
)
_OF_AN_ORDER = ANY_CROSSING - {"repeat"} | {"when", "first"}
_ELIDED = word_set("subject have do negated never finite so_far loose")


def plan_of(section: Section) -> Plan:
    if len(section.terms) > 1 and any(map(_is_empty, section.terms)):
        raise Refusal
    plan = Plan(
        asides=section.asides,
        cast=section.cast,
        topic=section.topic,
        is_demand=section.demand is not None,
        is_afloat=any(event.value.is_afloat for event in section.events),
        is_of_the_boat=any(event.value.is_afloat or event.value.harms_the_boat for event in section.events),
        has_a_victim=len(section.cast) == 2 and any(event.value.victim for event in section.events),
        is_led_by_its_time=section.units[0].kind == "setting",
    )
    wholes = [whole for term in section.terms for whole in _without_remarks(term, plan)]
    if not wholes and _is_an_attack_anywhere(section, plan):
        wholes = [Term("setting", Features(anywhere=True), is_of_event=True)]
    terms = [*_spelt_out([part for whole in wholes for part in _conjuncts(whole)])]
    if len(terms) == 1 and not section.demand and (duty := _as_a_duty(terms[0])):
        add_demand(duty, [], plan)
        plan.is_demand = True
    elif section.demand and _is_safe_unless(section.demand, terms):
        _add_conditions([replace(terms[0], kind="if")], plan)
    elif section.demand:
        at = next(unit.start for unit in section.units if unit.kind == "demand")
        add_demand(Term("demand", section.demand, at), terms, plan)
    else:
        _add_conditions([_as_it_happens(terms[0], plan)] if len(terms) == 1 else terms, plan)
    return plan


def _as_a_duty(exception: Term) -> Term | None:
    """ "The fox sulks unless he crosses before the cat" is found out when the cat rides."""
    frame = exception.logic
    if isinstance(frame, Joined) or not is_single(frame.get("subject", PLAYER)):
        return None
    is_missed = exception.kind == ("if" if frame.has("negated") else "unless")
    is_before = is_only_before(frame)
    frame = frame.but("negated", "do")
    is_an_order = (is_before or frame.has("first")) and frame.keys() <= _OF_AN_ORDER
    is_due = exception.kind == "unless" and frame.has("deadline") and frame.has("across", "side")
    if not is_missed or not (is_an_order or (is_due and not frame.has("is_before", *ASKED))):
        return None
    duty = Features(topic=Features(subject=frame["subject"]), asks=frame.but("subject", modal="must"))
    return Term("demand", duty, exception.at)


def _is_safe_unless(demand: Features, terms: Sequence[Term]) -> bool:
    """As in "the goat is safe unless it is left with the wolf"."""
    subject = demand["topic"].get("subject", PLAYER)
    is_safe = demand["asks"] == {"modal": "can", "be": True, "loose": (1,), "finite": True}
    if not is_safe or not is_single(subject) or [term.kind for term in terms] != ["unless"]:
        return False
    is_just_there = is_guard(terms[0].logic) and not any(frame.has("spots") for frame in frames_of(terms))
    return is_just_there or keys_of([subject]) <= keys_of(named_by(terms))


def _is_empty(term: Term) -> bool:
    return (
        term.at > 0
        and term.kind != "setting"
        and isinstance(term.logic, Features)
        and says_nothing(term.logic)
    )


def _add_conditions(terms: list[Term], plan: Plan) -> None:
    terms = with_causes(terms, plan)
    for term in terms:
        frames = frames_of([term])
        has_a_sequel = any(other is not term and other.kind != "unless" for other in terms)
        if term.kind == "until":
            if len(frames) == 1 and _is_first_moved(frames[0]):
                term = replace(term, logic=term.frame.but("first"))
            elif not all(frame.has("have", "rides") for frame in frames):
                raise Refusal
            plan.no_causes.append(term.logic)
        elif term.kind == "once" and any(frame.has("departs") for frame in frames):
            raise Refusal
        elif is_a_cause(term) and has_a_sequel:
            plan.causes.append((term.logic, LATER))
        else:
            (plan.not_so if term.kind == "unless" else plan.so).append(term)


def _is_first_moved(frame: Features) -> bool:
    """As in "until he is first moved"."""
    return frame.keys() >= {"first", "passive", "subject"} and frame.get("spots") == BOAT


def _without_remarks(term: Term, plan: Plan) -> Iterator[Term]:
    """ "Even if you are there" and "after a landing" are said of the whole rule."""
    for frame in frames_in(term.logic):
        plan.note_reach(frame)
    if term.kind != "setting":
        yield term
        return
    yield from (Term("if", absolute, term.at) for absolute in term.frame.get("now", ()))
    if term.frame.keys() == {"also", "loose"}:
        if plan.topic is None or not is_single(plan.topic):
            raise Refusal
        # "Having ridden with the fox, the hen faints if she rides again"
        yield from (Term("once", also.but(subject=plan.topic), term.at) for also in term.frame["also"])
        return
    plan.is_until_then |= "until_then" in term.frame
    rest = term.frame.but(
        "until_then", "now", "whether", "anywhere", "loose", "still", "is_yours", "is_on_it"
    )
    if not plan.is_demand and rest.has("side", "timing") and not rest.has(*ASKED, "repeat"):
        rest = rest.but("only")  # "On the far bank only"
    if rest.keys() <= {"always", "trip"}:
        return
    if rest.keys() <= {"landed", "timing", "at_end", "always", "is_after", "that_time"} and "landed" in rest:
        plan.is_landed, rest = True, rest.but("landed", "always")
    if rest:
        yield replace(term, logic=rest)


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


def _spelt_out(terms: Sequence[Term]) -> Iterator[Term]:
    """In "the goat has ridden and the dog has not", what the dog has not done is the same."""
    yield from terms[:1]
    for before, term in pairwise(terms):
        frame, deed = term.logic, before.logic
        if not (isinstance(frame, Features) and isinstance(deed, Features)):
            yield term
        elif (
            term.kind == "while"
            and frame.keys() == {"subject", "be", "finite"}
            and deed.get("spots") == BOAT
            and deed.has("be")
        ):
            yield replace(term, logic=frame.but(spots=BOAT))  # "No pet is aboard while the wolf is"
        elif not _leaves_out(frame, deed):
            yield term
        elif frame["subject"] == PLAYER and frame.has("negated") and deed.has("shares"):
            yield replace(term, logic=Features(subject=PLAYER, away=True, there=True))
        else:
            shared = deed.but("negated", "never", "each")
            if shared.get("repeat") == Repeat(1):
                shared = shared.but("repeat")
            yield replace(term, logic=Features(shared, **frame))


def _leaves_out(frame: Features, deed: Features) -> bool:
    is_elided = frame.has("have", "do") and frame.has("subject") and frame.keys() <= _ELIDED
    return is_elided and frame.has("have") == deed.has("have") and not deed.has("carried", "actor")


def _as_it_happens(term: Term, plan: Plan) -> Term:
    """ "Your back gives out after three full loads in a row", and not on some crossing after that."""
    if isinstance(term.logic, Features) and term.logic.keys() == {"when"}:
        (relation, cause), *others = term.logic["when"]
        if relation == "after" and not others and isinstance(cause, Features) and cause.has("repeat"):
            may_be_its_own = plan.topic not in (None, PLAYER) and "subject" not in cause
            if may_be_its_own and not cause.has("empty", "full", "timing", "tests"):
                raise Refusal(_WHOSE_RIDES)
            return Term("if", cause, term.at)
    return term


def _is_an_attack_anywhere(section: Section, plan: Plan) -> bool:
    """ "The fox eats the hen even if you are there"."""
    return plan.has_a_victim and plan.is_watched_too and not section.demand
