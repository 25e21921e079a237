"""Where the objects of an event must be, when only its "unless" has a place."""

from dataclasses import replace

from roundsmith.games.river.language.claims import ATTENDED, BANKS, BOAT, REACHED, UNATTENDED, Spot
from roundsmith.games.river.language.sentences.prose.sense.frames import ANY_CROSSING, is_on_one_crossing
from roundsmith.games.river.language.sentences.prose.sense.places import is_guard
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, Joined, Refusal, is_single, nouns_in
from roundsmith.games.river.language.sentences.prose.whole.plans.plan import Plan, frames_of, named_in
from roundsmith.games.river.language.sentences.prose.whole.plans.settings import stage
from roundsmith.games.river.language.sentences.prose.whole.pronouns.mentions import keys_of
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Term
from roundsmith.language.lexicon import Features, word_set

_DATING = word_set("timing trip be is_ordinal may_be_any_one")


def staged_for(exceptions: list[Features], plan: Plan) -> Term:
    """In "the wolf eats the goat unless the dog is with them", the wolf and the goat are in one place."""
    if not all(is_guard(frame) or keys_of(named_in([frame])) & keys_of(plan.cast) for frame in exceptions):
        raise Refusal
    is_left = any(frame.has("left") for frame in exceptions)
    return Term("if", stage(plan.cast, Features(left=True) if is_left else Features()))


def placed_by(exception: Features, plan: Plan) -> list[Term]:
    """In "the goat bolts unless the dog is in the boat", the goat is in the boat."""
    if exception["spots"] == ATTENDED and not exception.has("company", "negated", "alone"):
        return [Term("if", stage(plan.cast, Features()))]  # "They fight unless supervised."
    actors = (noun for noun, role in nouns_in(tuple(plan.logics)) if role not in ("company", "beside"))
    is_left_out = plan.topic is not None and not keys_of([plan.topic]) & keys_of(actors)
    if not (is_left_out or plan.so) and len(plan.cast) == 1 and (spots := _where_it_fails(exception, plan)):
        return [Term("if", stage(plan.cast, Features(spots=spots)))]
    is_on_the_same_bank = exception.has("together") and is_single(exception.get("subject", PLAYER))
    if is_left_out and (
        len(plan.cast) == 1 or is_guard(exception) or exception.has("company") or is_on_the_same_bank
    ):
        return [Term("if", stage(plan.cast, Features(spots=exception["spots"])))]
    if is_left_out or not (plan.so or plan.causes):
        raise Refusal
    return []


def is_a_dated_ride(frame: Features) -> bool:
    """ "Unless she is on the first crossing" is found out on that crossing."""
    is_a_ride = frame.has("subject") and frame.keys() <= ANY_CROSSING | _DATING
    return (
        is_a_ride
        and frame.get("spots", BOAT) == BOAT
        and (is_on_one_crossing(frame) or frame.has("may_be_any_one"))
    )


def merely_unattended(term: Term, plan: Plan) -> Term:
    """What is "left alone without the dog" may have other company, or the dog would not be named."""
    frame = term.logic
    if (
        isinstance(frame, Joined)
        or not frame.has("alone")
        or frame.has("company", "together", "spots", "moves", "is_sole", "trip")
    ):
        return term
    guards = [
        each.get("subject", PLAYER)
        for each in frames_of(other for other in plan.not_so if other.kind == "unless")
        if each.has("there") and not each.has("negated", "away")
    ]
    is_guarded = any(noun.members and not noun.is_other for noun in (*frame.get("absent", ()), *guards))
    (one, *_) = frame.get("carried", [frame.get("subject", PLAYER)])
    return (
        replace(term, logic=frame.but("alone", left=True))
        if is_guarded and (is_single(one) or (one.kind == "and" and frame.has("left")))
        else term
    )


def _where_it_fails(exception: Features, plan: Plan) -> frozenset[Spot] | None:
    """For "it whines unless it is on your bank" and "it sinks the boat unless it rides alone"."""
    spots = exception["spots"]
    if spots == REACHED or (spots == BANKS and exception.get("company") == (PLAYER,)):
        return UNATTENDED
    is_about_its_ride = exception.has("alone", "company") and not exception.has("repeat", "negated")
    return BOAT if spots == BOAT and is_about_its_ride and plan.cast == (plan.topic,) else None
