"""The conditions of a section that held on an earlier crossing."""

from collections.abc import Sequence
from dataclasses import replace

from roundsmith.games.river.language.claims import Range, Way
from roundsmith.games.river.language.sentences.prose.sense.places import is_guard
from roundsmith.games.river.language.sentences.prose.tree import (
    LATER,
    NEXT,
    Joined,
    Logic,
    Refusal,
    frames_in,
)
from roundsmith.games.river.language.sentences.prose.whole.plans.plan import (
    Plan,
    all_of,
    frames_of,
    is_a_time,
    named_by,
)
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Term
from roundsmith.language.lexicon import Features


def is_a_cause(term: Term) -> bool:
    """ "Once the goat has ridden", but not "once you are away"."""
    if term.kind != "once":
        return False
    is_a_load = all(frame.has("tests") and frame.get("actor") == "boat" for frame in frames_in(term.logic))
    is_a_deed = not (is_guard(term.logic) or is_a_time(term.logic) or is_a_load)
    return is_a_deed or all(frame.has("have") for frame in frames_in(term.logic))


def with_causes(terms: Sequence[Term], plan: Plan) -> list[Term]:
    """ "On the next crossing" and "from then on" make what came before them a thing of the past."""
    ordered = sorted(terms, key=lambda term: term.at)
    has_a_once = any(term.kind == "once" for term in ordered)
    for at, term in enumerate(ordered):
        follows, logic = _follows(term.logic, may_be_again=at > 0 or has_a_once or _has_just_ridden(term))
        if follows is None:
            continue
        if isinstance(logic, Features) and logic.has("that_time", "either"):
            raise Refusal
        before, sequel, after = ordered[:at], replace(term, logic=logic), ordered[at + 1 :]
        is_said = follows["follows"] == NEXT or "is_again" in follows
        if (is_said and _has_just_ridden(term)) or ("is_again" in follows and _describes_a_past(before)):
            return [*before, sequel, *after]
        after = [replace(other, logic=_follows(other.logic, may_be_again=False)[1]) for other in after]
        is_a_delay = follows["follows"] == NEXT and _is_a_delay(before, sequel)
        if follows["follows"] == NEXT and _go_the_same_way(before, sequel):
            follows = follows.but(follows=Range(2, 2))
        causes, later = _split(before, sequel, after, is_a_delay)
        if causes:
            plan.causes.append((all_of(causes), follows["follows"]))
        else:
            plan.wants_cause = follows
        plan.has_occasion = True
        is_on_a_trip = any(frame.has("trip") for frame in frames_in(logic))
        if is_on_a_trip and (follows["follows"] == LATER or is_a_delay):
            plan.later_trip = follows["follows"]
        return [other for other in later if _says_something(other)]
    return ordered


def _go_the_same_way(before: Sequence[Term], sequel: Term) -> bool:
    """After a trip across, "the next trip across" is two crossings later."""
    ways = [
        {
            claim
            for frame in frames_of(terms)
            for part in (frame, frame.get("topic", {}), frame.get("asks", {}))
            for claim in part.get("timing", ())
            if isinstance(claim, Way)
        }
        for terms in (before, [sequel])
    ]
    return len(ways[0]) == 1 and ways[0] == ways[1]


def _describes_a_past(terms: Sequence[Term]) -> bool:
    """In "a pet that has ridden rides again", the cause is part of the noun."""
    return any(also.has("have", "ago") for frame in frames_of(terms) for also in frame.get("also", ()))


def _has_just_ridden(term: Term) -> bool:
    """For "whatever you just took over", the next crossing is this one."""
    return any(trait.get("history", {}).get("ago") == 1 for noun in named_by([term]) for trait in noun.traits)


def _says_something(term: Term) -> bool:
    return isinstance(term.logic, Joined) or bool(term.logic.but("loose", "trip"))


def _is_a_delay(before: Sequence[Term], sequel: Term) -> bool:
    """As in "if the pig rides, the boat sinks on the next trip"."""
    is_after_an_if = [term.kind for term in before] == ["if"] and not any(map(afters_of, before))
    return is_after_an_if and sequel.kind == "setting" and sequel.is_of_event and not _says_something(sequel)


def _split(
    before: list[Term], sequel: Term, after: list[Term], is_a_delay: bool
) -> tuple[list[Logic], list[Term]]:
    """The causes, and what is left. Without an "after" or a "once", they stand before the sequel."""
    terms = [*before, sequel, *after]
    causes = [cause for term in terms for cause in afters_of(term)]
    causes += [term.logic for term in terms if term.kind == "once"]
    has_an_effect = _says_something(sequel) or is_a_delay or any(term.kind != "unless" for term in after)
    if has_an_effect and not causes:
        earlier = [term for term in before if term.kind in ("if", "setting")]
        return [term.logic for term in earlier], [term for term in terms if term not in earlier]
    return causes, [replace(term, logic=_without_afters(term.logic)) for term in terms if term.kind != "once"]


def _follows(logic: Logic, may_be_again: bool) -> tuple[Features | None, Logic]:
    """How long after its cause it is, and the clause without that."""
    if isinstance(logic, Joined):
        return None, logic
    if "follows" in logic:
        follows = Features({key: logic[key] for key in ("follows", "onward") if key in logic})
        return follows, logic.but("follows", "onward", "again")
    if may_be_again and "again" in logic:
        return Features(follows=LATER, is_again=True), logic.but("again")
    for key in (key for key in ("asks", "topic") if key in logic):
        found, inner = _follows(logic[key], may_be_again)
        if found:
            return found, logic.but(**{key: inner})
    rides = logic.get("rides", ())
    for at, ride in enumerate(rides):
        if "follows" in ride:
            rest = logic.but(rides=(*rides[:at], ride.but("follows"), *rides[at + 1 :]))
            return Features(follows=ride["follows"]), rest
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
