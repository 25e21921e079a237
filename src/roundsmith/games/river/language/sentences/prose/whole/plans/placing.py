"""Where the objects of an event must be, when its conditions do not say."""

from collections.abc import Iterable
from dataclasses import replace

from roundsmith.games.river.language.claims import ANYWHERE, BANKS, BOAT, Spot
from roundsmith.games.river.language.sentences.prose.phrases.on_trips import recurring
from roundsmith.games.river.language.sentences.prose.sense.causes import is_any_crossing
from roundsmith.games.river.language.sentences.prose.sense.places import is_guard
from roundsmith.games.river.language.sentences.prose.tree import (
    LATER,
    NEXT,
    PLAYER,
    Logic,
    Noun,
    Refusal,
    frames_in,
    is_single,
    leaves,
)
from roundsmith.games.river.language.sentences.prose.whole.plans.exceptions import (
    is_a_dated_ride,
    merely_unattended,
    placed_by,
    staged_for,
)
from roundsmith.games.river.language.sentences.prose.whole.plans.plan import (
    Plan,
    frames_of,
    is_a_place,
    is_a_time,
    is_of_this_crossing,
    named_by,
    named_in,
)
from roundsmith.games.river.language.sentences.prose.whole.plans.settings import stage, with_subject
from roundsmith.games.river.language.sentences.prose.whole.pronouns.mentions import keys_of
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Term
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features

_WHERE_OR_WHAT = Doubt(
    'may have "in the boat" as part of its message, or of its condition. It is read as the condition',
    advice='Write the rule under "when:" and "say:".',
    code="doubtful-sentence",
)
_NEED_NOT_BE_THERE = Doubt(
    "may or may not need the subject of its event to be in the boat. It is read as not needing that",
    advice='Add "if it rides" if it must be aboard, or write the rule under "when:" and "say:".',
    code="doubtful-sentence",
)
_THERE_OR_ANYWHERE = Doubt(
    "may mean arriving at that bank, or at either. It is read as at either",
    advice='Type "after a landing" for this reading, or name the way, such as "on the way across".',
    code="doubtful-sentence",
)
_ON_ITS_BANK_OR_NOT = Doubt(
    "may mean arriving where the subject of its event is, or at either bank. It is read as at either",
    advice='Type "rides" for this reading, or add "on its bank" for the other.',
    code="doubtful-sentence",
)
_MUST_BE_THERE = Doubt(
    "may or may not need the subject of its event to be there. It is read as needing that",
    advice='Name it in the condition if it must be there, or write the rule under "when:" and "say:".',
    code="doubtful-sentence",
)


_MUST_RIDE = Doubt(
    "does not say where the subject of its event must be. It is read as in the boat",
    advice='Add "if it rides" for this reading, or write the rule under "when:" and "say:".',
    code="doubtful-sentence",
)


_EARLIER_OR_NOW = Doubt(
    "may mean while that is so, or from the crossing after it first was. It is read as the second",
    advice='Type "has been" for this reading, or "while" for the other.',
    code="doubtful-sentence",
)


def placed_terms(plan: Plan, doubts: list[Doubt]) -> list[Term]:
    """What must be so, with a subject for each setting, and with those that say where first."""
    facts = [term for term in plan.so if term.kind != "setting" and is_of_this_crossing(term.logic)]
    solid = [term for term in facts if not is_guard(term.logic)]
    terms = [with_subject(term, plan, solid) for term in plan.so]
    if len(facts) == 1 and not any(map(is_a_place, plan.so)) and (plan.is_of_the_boat or plan.says("trip")):
        terms = [
            replace(term, logic=term.frame.but(spots=BOAT)) if _is_a_bare_amount(term) else term
            for term in terms
        ]
    is_aboard = any(
        term.is_of_event and is_a_place(term) and term.frame.get("spots") == BOAT for term in plan.so
    )
    if is_aboard and any(frame.has("left") and not frame.has("spots") for frame in frames_of(facts)):
        doubts.append(_WHERE_OR_WHAT)
    if plan.cast and any(map(_may_place_only_its_own, plan.so)):
        doubts.append(_MUST_BE_THERE)
    if plan.says("side") and any(map(_is_a_bare_arrival, frames_of(plan.so))):
        doubts.append(_THERE_OR_ANYWHERE)
    if _is_only_remembered(plan):
        doubts.append(_NEED_NOT_BE_THERE)
    if (
        facts
        and all(frame.has("side") for frame in frames_of(facts))
        and any(_is_a_state(cause) for cause, _ in plan.causes)
    ):
        doubts.append(_EARLIER_OR_NOW)
    if not plan.is_demand:
        terms = _with_the_cast(terms, facts, plan, doubts)
    if any(term.kind == "relative" for term in plan.so) and _omits_the_topic(named_by(terms), plan):
        raise Refusal
    return _in_reading_order([merely_unattended(term, plan) for term in terms])


def _may_place_only_its_own(term: Term) -> bool:
    """ "With the dog on the far bank, the mouse..." need not have the mouse there."""
    if (
        term.kind != "setting"
        or (term.at > 0 and not term.frame.has("side"))
        or term.is_of_event
        or next(iter(term.frame)) != "company"
    ):
        return False
    return (
        term.frame.has("spots")
        and not term.frame.has("left", "passive", "form")
        and any(noun.kind == "named" for noun in term.frame["company"])
    )


def _is_a_state(cause: Logic) -> bool:
    """As in "once the wolf is across"."""
    return all(
        frame.has("be") and frame.has("side", "across") and not frame.has("have", "passive", "left")
        for frame in frames_in(cause)
    )


def _is_a_bare_arrival(frame: Features) -> bool:
    return frame.get("subject") == PLAYER and frame.keys() - {"finite", "form", "loose"} == {
        "subject",
        "spots",
        "arrives",
    }


def _is_anothers_arrival(frame: Features) -> bool:
    """As in "the cat hisses when the dog arrives"."""
    is_bare = frame.keys() - {"finite", "form", "loose", "be", "passive"} == {"subject", "spots", "arrives"}
    return is_bare and frame["subject"] != PLAYER


def _is_a_bare_amount(term: Term) -> bool:
    """ "An odd total weight", in no place."""
    frame = term.logic
    is_bare = isinstance(frame, Features) and frame.keys() - {"loose"} == {"actor", "tests"}
    return is_bare and term.frame["actor"] == "there"


def _is_only_remembered(plan: Plan) -> bool:
    """In "it butts any passenger that has ridden with it", only the past says where it is."""
    frames = frames_of(plan.so)
    pasts = [also for frame in frames for also in frame.get("also", ()) if also.has("have", "ago")]
    placed = [frame.but("also") for frame in frames if not _is_only_a_past(frame)]
    is_on_a_trip = any(frame.has("trip") or frame.get("spots") == BOAT for frame in placed)
    has_a_place = any(map(is_a_place, plan.so))
    is_named = not _omits_the_topic(named_by(plan.so), plan)
    return (
        bool(pasts)
        and is_on_a_trip
        and is_named
        and not has_a_place
        and _omits_the_topic(named_in(placed), plan)
    )


def _is_only_a_past(frame: Features) -> bool:
    is_just_a_noun = frame.has("also") and frame.keys() <= {"subject", "also", "is_clause", "loose"}
    return is_just_a_noun and all(also.has("have", "ago") for also in frame["also"])


def _in_reading_order(terms: list[Term]) -> list[Term]:
    """A "while" brings a second place, which a "there" before it cannot mean."""
    has_a_first_place = any(term.kind != "while" and _rank(term) == 0 for term in terms)
    return sorted(terms, key=lambda term: max(_rank(term), term.kind == "while" and has_a_first_place))


def _rank(term: Term) -> int:
    if all(map(_is_only_a_past, frames_of([term]))) or not is_of_this_crossing(term.logic):
        return 2
    is_waiting = all(frame.has("waiting") and not frame.has("spots") for frame in frames_of([term]))
    is_the_rest = all(
        frame.has("tests") and frame.get("subject", PLAYER).is_other and not frame.has("spots", "left")
        for frame in frames_of([term])
    )
    is_on_that_bank = all(
        frame.has("together")
        and frame.get("spots") == BANKS
        and is_single(frame.get("subject", PLAYER))
        and not frame.has("company", "beside", "alone")
        for frame in frames_of([term])
    )
    return 1 if is_guard(term.logic) or is_waiting or is_the_rest or is_on_that_bank else 0


def _omits_the_topic(nouns: Iterable[Noun], plan: Plan) -> bool:
    return plan.topic is not None and plan.topic != PLAYER and not keys_of([plan.topic]) & keys_of(nouns)


def _with_the_cast(terms: list[Term], facts: list[Term], plan: Plan, doubts: list[Doubt]) -> list[Term]:
    exceptions = frames_of(
        term for term in plan.not_so if term.kind == "unless" and is_of_this_crossing(term.logic)
    )
    if not facts and any(_is_one_of(frame.get("subject", PLAYER), plan.cast) for frame in exceptions):
        raise Refusal  # "Unless one of them rides" does not say where they are otherwise.
    is_placed = bool(facts) or any(map(is_a_place, plan.so))
    if not is_placed and [frame.has("window") for frame in exceptions] == [True]:
        return terms
    if not is_placed and len(exceptions) == 1 and is_a_dated_ride(exceptions[0]):
        return [Term("if", Features(timing=exceptions[0]["timing"])), *terms]
    if not is_placed and plan.cast and exceptions and exceptions[0].get("spots", ANYWHERE) != ANYWHERE:
        return [*terms, *placed_by(exceptions[0], plan)]
    if not (plan.so or plan.causes or exceptions):
        raise Refusal
    if (
        plan.has_a_victim
        and not any(map(is_a_place, plan.so))
        and [*map(_is_your_absence, frames_of(facts))] == [True]
    ):
        return [Term("if", stage(plan.cast, Features())), *terms]
    if rider := unsaid_rider(plan):
        doubts += [_MUST_RIDE] * (not plan.is_afloat and plan.later_trip != NEXT)
        return [Term("if", stage([rider], Features(spots=BOAT))), *terms]
    if (
        not is_placed
        and plan.cast
        and any(not is_guard(frame) and _is_of_objects(frame) for frame in exceptions)
    ):
        return [*terms, staged_for(exceptions, plan)]
    is_of_the_boat = bool(facts) and all(frame.get("spots") == BOAT for frame in frames_of(facts))
    has_its_own_place = any(term.is_of_event and is_a_place(term) for term in plan.so)
    involved = named_by((*terms, *plan.not_so)) + named_in([cause for cause, _ in plan.causes])
    if plan.topic is None or has_its_own_place or not _omits_the_topic(involved, plan):
        return terms
    if is_single(plan.topic) and [*map(_is_anothers_arrival, frames_of(facts))] == [True]:
        doubts.append(_ON_ITS_BANK_OR_NOT)
    if spots := _shared_place(facts):
        return [Term("if", stage([plan.topic], Features(spots=spots))), *terms]
    return [*_put_aboard(facts, plan, doubts), *terms] if is_of_the_boat else terms


def unsaid_rider(plan: Plan) -> Noun | None:
    """In "the corn gets damp on the way back" it is aboard, or else no trial could get past crossing 2."""
    frames, causes = frames_of(plan.so), keys_of(named_in([cause for cause, _ in plan.causes]))
    cast = [noun for noun in plan.cast if not (plan.later_trip == LATER and keys_of([noun]) & causes)]
    is_about_one = len(cast) == 1 and is_single(cast[0]) and not plan.not_so
    if plan.names_its_trip:
        return None
    if not is_about_one or not all(is_a_time(frame) or _is_any_ride(frame) for frame in frames):
        return None
    is_on_a_trip = all(frame.has("trip", "during") and not frame.has("when", "follows") for frame in frames)
    recurs = cast[0] == plan.topic and plan.is_only_a_time and is_on_a_trip and any(map(recurring, frames))
    return cast[0] if recurs or plan.later_trip or any(map(_is_any_ride, frames)) else None


def _is_your_absence(frame: Features) -> bool:
    """As in "the dog digs up the corn when you are not on his bank"."""
    return frame.get("subject") == PLAYER and frame.has("negated") and frame.has("beside", "company")


def _is_any_ride(frame: Features) -> bool:
    """As in "any later ride gets him arrested"."""
    return frame.get("is_load") is True and not frame.has("subject", "repeat") and is_any_crossing(frame)


def _shared_place(facts: list[Term]) -> frozenset[Spot] | None:
    """ "If the dog rides too" and "if anything else is aboard" put the event's subject there as well."""
    frames = frames_of(facts)
    if len(frames) != 1:
        return None
    (frame,) = frames
    subject = frame.get("subject", PLAYER)
    if subject.is_aboard and subject.is_other and not frame.has("spots"):
        return BOAT  # Only a passenger has "other passengers".
    if len(frame.get("spots", ())) != 1 or frame.has("negated", "away", "company"):
        return None
    is_in_the_same = (
        frame.has("together") and is_single(subject) and not frame.has("alone", "repeat", "shares")
    )
    is_another = subject.kind == "some" and subject.is_other and subject.members is None
    spots: frozenset[Spot] = frame["spots"]
    return spots if frame.has("is_also") or is_in_the_same or is_another else None


def _is_one_of(noun: Noun, cast: Iterable[Noun]) -> bool:
    members = {member for other in cast for part in leaves(other) for member in part.members or ()}
    return noun.word == "or" and not noun.traits and members.issuperset(noun.members or ())


def _is_of_objects(frame: Features) -> bool:
    return frame.has("subject") and frame.get("spots", ANYWHERE) == ANYWHERE


def _put_aboard(facts: list[Term], plan: Plan, doubts: list[Doubt]) -> list[Term]:
    """In "the goat jumps overboard if no pet rides", the goat is in the boat."""
    is_a_lack = all(map(_is_a_lack, frames_of(facts)))
    if plan.topic is None or not (plan.is_afloat or is_a_lack):
        doubts += [_NEED_NOT_BE_THERE] * (
            plan.is_of_the_boat and plan.topic is not None and is_single(plan.topic)
        )
        return []
    if any(
        noun.word == "or" and (plan.topic.members or frozenset()) & (noun.members or frozenset())
        for noun in named_by(facts)
    ):
        return []  # It is one of those in "if neither of them rides".
    is_sure = is_a_lack and (plan.is_afloat or any(noun.is_other for noun in named_by(facts)))
    if not is_sure:
        doubts.append(_MUST_BE_THERE)
    return [Term("if", stage([plan.topic], Features(spots=BOAT)))]


def _is_a_lack(frame: Features) -> bool:
    nouns = [*frame.get("has", ()), *filter(None, [frame.get("subject")])]
    names_no_one = bool(nouns) and all(noun.kind == "none" for noun in nouns)
    return names_no_one and not frame.has("company", "timing", "during")
