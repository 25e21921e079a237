"""What the "if", "unless" or "until" of a demand adds to its plan."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BANKS, BOAT
from roundsmith.games.river.language.sentences.prose.sense.frames import ANY_CROSSING
from roundsmith.games.river.language.sentences.prose.tree import (
    LATER,
    PLAYER,
    Joined,
    Logic,
    Refusal,
    frames_in,
    has_crossed,
    is_a_range,
)
from roundsmith.games.river.language.sentences.prose.whole.plans.causes import is_a_cause
from roundsmith.games.river.language.sentences.prose.whole.plans.plan import Plan, frames_of
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Term
from roundsmith.language.lexicon import Features, word_set

_ACROSS = word_set(
    "subject be finite form spots side across is_a_particle is_over_river arrives loose waiting"
)


def add_limit(term: Term, plan: Plan) -> None:
    if term.kind == "unless" and is_ahead(term.logic):
        plan.no_causes.append(has_crossed(term.frame["subject"]))
    elif term.kind == "until" and _is_over_there(term.logic, plan):
        across = term.frame.but(
            "earlier",
            "there",
            "waiting",
            "across",
            "opposite",
            "is_a_particle",
            spots=BANKS,
            side="far",
            ago=1,
            past=True,
        )
        plan.not_so.append(Term("unless", across, term.at))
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


def _is_over_there(frame: Logic, plan: Plan) -> bool:
    """As in "can't land on the far bank until the goat is there", which is before that landing."""
    if isinstance(frame, Joined) or not frame.keys() <= _ACROSS | {"there", "earlier", "each", "opposite"}:
        return False
    lands_there = any(each.has("arrives") and each.get("side") == "far" for each in frames_of(plan.so))
    is_already = frame.has("earlier", "waiting") and (
        frame.has("across", "opposite") or frame.get("side") == "far"
    )
    return is_already or (lands_there and frame.has("there") and not frame.has("spots"))


def _is_a_headcount_across(frame: Logic) -> bool:
    """As in "until six things are on the far bank", which is before the crossing in hand."""
    if isinstance(frame, Joined):
        return False
    return is_a_range(frame.get("subject", PLAYER)) and frame.get("side") == "far" and not frame.has("have")


def is_ahead(exception: Logic) -> bool:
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
        return replace(until, logic=has_crossed(frame["subject"]))  # "It can't cross until the goat has"
    if isinstance(frame, Joined) or frame.get("subject", PLAYER).kind not in ("named", "and", "some"):
        return until
    is_across = frame.get("side") == "far" or frame.has("across")
    is_just_that = frame.keys() <= _ACROSS and is_across and frame.get("spots") != BOAT
    crossed = has_crossed(frame["subject"])
    if not frame.has("arrives"):
        crossed = crossed.but(may_have_to_stay=True)
    return replace(until, logic=crossed) if is_just_that else until
