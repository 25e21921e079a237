"""Whom a setting such as "on the far bank" is about, since it has no subject of its own."""

from collections.abc import Sequence
from dataclasses import replace

from roundsmith.games.river.language.claims import ANYWHERE, BOAT
from roundsmith.games.river.language.sentences.prose.sense.frames import ANY_CROSSING
from roundsmith.games.river.language.sentences.prose.sense.occasions import TIMES
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, Noun, Refusal, is_single, together
from roundsmith.games.river.language.sentences.prose.whole.plans.plan import (
    Plan,
    frames_of,
    is_a_place,
    named_by,
    named_in,
)
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Term
from roundsmith.language.lexicon import Features


def stage(cast: Sequence[Noun], setting: Features) -> Features:
    """That the objects of the event are in one place. Of more than two, some likely have other parts."""
    if not cast or len(cast) > 2 or setting.has("opposite"):
        raise Refusal
    joint = Features(together=True) if len(cast) > 1 else Features()
    return Features(setting, **joint, subject=together(tuple(cast)), is_given=True)


def unmeasured(cast: Sequence[Noun], nouns: Sequence[Noun]) -> list[Noun]:
    """The cast without any "the pets" that is one of the nouns, which speak for themselves."""
    known = {noun.at for noun in nouns}
    sorts = {noun.members for noun in nouns if noun.is_there or noun.word == "at least"}
    return [
        noun
        for noun in cast
        if noun.kind not in ("the", "bare") or not (noun.at in known or noun.members in sorts)
    ]


def with_subject(term: Term, plan: Plan, solid: Sequence[Term]) -> Term:
    """`solid` is the clauses that say where objects are."""
    logic = term.logic
    if term.is_of_event and term.kind == "if" and plan.cast:
        logic = _at_the_target(term.frame, plan)
    elif isinstance(logic, Features) and _only_places_a_sort(logic):
        if _is_measured(logic["subject"], plan):
            logic = _of_the_place(logic.but("subject"))
    elif isinstance(logic, Features) and _is_a_run_of_rides(logic) and [*map(is_single, plan.cast)] == [True]:
        logic = Features(subject=plan.cast[0], spots=BOAT, repeat=logic["repeat"])
    elif is_a_place(term):
        logic = _setting(term, plan, solid)
    return replace(term, logic=logic)


def _is_a_run_of_rides(frame: Features) -> bool:
    """As in "three rides in a row make the hen dizzy". Every trial has three crossings in a row."""
    is_bare = frame.get("actor") == "boat" and frame.keys() <= ANY_CROSSING
    return is_bare and "repeat" in frame and frame["repeat"].in_a_row


def _of_the_place(frame: Features) -> Features:
    return frame.but(actor="there", is_given=True)


def _at_the_target(frame: Features, plan: Plan) -> Features:
    if frame["actor"] == "boat" and any("is_current" in about for about in frame.get("about", ())):
        return frame  # "Any boat that she rides in" says itself who is there.
    if frame["actor"] != "bank":
        raise Refusal
    cast = [noun for noun in plan.cast if noun.kind not in ("the", "bare") or "where" not in frame]
    return stage(cast, frame.but("actor")) if cast else frame


def _only_places_a_sort(frame: Features) -> bool:
    """ "The pets on the far bank", with no verb."""
    return not frame.has("finite", "tests", "each") and frame.get("subject", PLAYER).kind == "the"


def _is_measured(noun: Noun, plan: Plan) -> bool:
    return any(
        frame.has("tests") and frame.get("subject", PLAYER).at == noun.at for frame in frames_of(plan.so)
    )


def _setting(term: Term, plan: Plan, solid: Sequence[Term]) -> Features:
    frame = term.frame
    if frame.has("is_ordinal") and frame.has("company", "absent") and not plan.cast:
        raise Refusal
    if (
        term.is_of_event
        and frame.keys() == {"alone"}
        and any(each.has("company") for each in frames_of(solid))
    ):
        raise Refusal  # In "runs off alone if left with the dog", that is how it runs off.
    if frame.keys() <= TIMES | {"rides", "is_ordinal"}:
        return frame.but(subject=frame["rides"][0]["subject"]) if "rides" in frame else frame
    if frame.has("left") and [each.get("actor") for each in frames_of(solid)] == ["bank"] and not plan.cast:
        return _of_the_place(frame.but("passive")).but(there=True)  # "Left without you, a bank that..."
    if not plan.cast and frame.has("passive", "form", "alone", "repeat"):
        if frame.has("passive") or (plan.topic != PLAYER and not frame.has("spots")):
            raise Refusal
        return frame.but(actor="boat")
    if not plan.cast and not solid and frame.has("absent", "company") and not frame.has("spots", "there"):
        frame = frame.but(spots=BOAT)  # "The boat sinks without the corn."
    is_for_the_facts = _is_for_the_facts(frame, solid)
    measured = {noun.at for noun in named_in([each for each in frames_of(plan.so) if each.has("tests")])}
    is_all_measured = all(noun.kind == "the" and noun.at in measured for noun in plan.cast)
    if is_all_measured or (is_for_the_facts and not term.is_of_event):
        spots = frame.get("spots", ANYWHERE)
        is_shared = is_for_the_facts or any(each.get("spots", ANYWHERE) & spots for each in frames_of(solid))
        return _of_the_place(frame).but(there=True) if is_shared else _of_the_place(frame)
    if _is_said_already(frame, plan, solid):
        return _of_the_place(frame)
    return _of_the_cast(term, plan)


def _is_for_the_facts(frame: Features, solid: Sequence[Term]) -> bool:
    lacks_a_place = any(isinstance(term.logic, Features) and not term.logic.has("spots") for term in solid)
    return lacks_a_place or (bool(solid) and (not frame.has("spots") or frame.has("there")))


def _is_said_already(frame: Features, plan: Plan, solid: Sequence[Term]) -> bool:
    """ "In the boat" adds nothing to "if it rides twice"."""
    placed = [each for each in frames_of(solid) if each.has("repeat") and each.get("subject") in plan.cast]
    return (
        bool(placed) and frame.keys() <= {"spots", "loose"} and placed[0].get("spots", BOAT) == frame["spots"]
    )


def _of_the_cast(term: Term, plan: Plan) -> Features:
    frame = term.frame
    has_company = any(noun.kind != "none" for noun in frame.get("company", ()))
    is_of_the_subject = not term.is_of_event or frame.has("passive", "form")
    is_solitary = frame.has("alone", "repeat", "rides") and not frame.has("together")
    is_about_one = is_solitary or (has_company and is_of_the_subject)
    is_unclear_who = frame.has("alone") and len(plan.cast) > 1 and not frame.has("passive")
    if is_about_one and (is_unclear_who or plan.topic in (None, PLAYER)):
        raise Refusal
    cast = unmeasured(plan.cast, named_by(other for other in plan.so if other is not term)) or plan.cast
    return stage(cast[:1] if is_about_one else cast, frame)
