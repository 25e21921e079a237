"""The claim that a plan makes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import ANYWHERE, BANKS, BOAT, Claim, Range
from roundsmith.games.river.language.sentences.prose.sense.context import Context, Givens, Scene
from roundsmith.games.river.language.sentences.prose.sense.facts import caused, fact
from roundsmith.games.river.language.sentences.prose.sense.places import NoPlaceYet, is_guard
from roundsmith.games.river.language.sentences.prose.tree import (
    LATER,
    PLAYER,
    Joined,
    Noun,
    Refusal,
    exactly,
    frames_in,
    is_single,
    leaves,
    members_of,
    nouns_in,
)
from roundsmith.games.river.language.sentences.prose.whole.plans.placing import placed_terms
from roundsmith.games.river.language.sentences.prose.whole.plans.plan import (
    Plan,
    frames_of,
    is_a_time,
    is_an_earlier_ride,
    named_in,
)
from roundsmith.games.river.language.sentences.prose.whole.plans.settings import stage, unmeasured
from roundsmith.games.river.language.sentences.prose.whole.pronouns.mentions import keys_of
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Term
from roundsmith.games.river.language.sentences.rule import Round
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features

_IN_THE_BOAT_ONLY = Doubt(
    "has an event that happens in the boat, but is read as firing on a bank",
    advice='Add "in the boat" to the condition, or "anywhere".',
    code="doubtful-sentence",
)


def claim_of(plan: Plan, round_: Round, doubts: list[Doubt]) -> Claim:
    is_counted_from_its_cause = bool(plan.causes) and plan.says("may_be_a_window")
    if plan.wants_cause or plan.is_until_then or is_counted_from_its_cause:
        raise Refusal
    givens = _givens(plan, round_)
    provisos = [Term("if", aside["so_long_as"]) for aside in plan.asides if "so_long_as" in aside]
    terms = [*(_counting_only(term, plan) for term in placed_terms(plan, doubts)), *provisos]
    try:
        return Context(givens, doubts).in_any_way(partial(_built, terms, plan))
    except NoPlaceYet:
        terms = [Term("if", _opening_place(plan)), *terms]
    try:
        return Context(givens, doubts).in_any_way(partial(_built, terms, plan))
    except NoPlaceYet:
        raise Refusal from None


def _givens(plan: Plan, round_: Round) -> Givens:
    singles = [noun for noun in named_in(plan.logics) if noun.kind == "named" and is_single(noun)]
    return Givens(
        round_.weights,
        round_.boat,
        initials=tuple(name[:1].casefold() for name in round_.names[: len(round_.weights)]),
        topic=plan.topic if plan.topic != PLAYER else None,
        named=members_of(singles),
        is_anyway=plan.is_anyway,
        is_watched_too=plan.is_watched_too,
        has_a_victim=len(plan.cast) > 1,
        is_away=_says_the_player_is_away(plan),
        has_occasion=plan.has_occasion or plan.says("timing", "rides", "during"),
        neither_is_empty=any("neither_is_empty" in aside for aside in plan.asides),
        none_is_enough=any("none_is_enough" in aside for aside in plan.asides),
        tie=next((aside["tie"] for aside in plan.asides if "tie" in aside), ""),
    )


def _says_the_player_is_away(plan: Plan) -> bool:
    has_left = any(
        frame.get("subject") == PLAYER and frame.has("away", "negated", "opposite", "across")
        for frame in frames_of(plan.so)
    )
    return has_left or any(
        PLAYER in leaves(noun) and (role == "absent" or noun.kind == "none")
        for noun, role in nouns_in(tuple(plan.logics))
    )


def _opening_place(plan: Plan) -> Features:
    """For conditions that speak of a place without naming one: it is where the event's objects are."""
    if plan.says("tests") and not unmeasured(plan.cast, named_in(plan.logics)):
        return Features(actor="there", is_given=True)
    if (
        plan.is_of_the_boat
        and not plan.cast
        and not plan.says("away", "negated", "opposite")
        and PLAYER not in named_in(plan.logics)
    ):
        return Features(actor="boat", spots=BOAT, is_given=True)  # "It sinks if there are three animals."
    if (
        len(plan.cast) == 1
        and keys_of(nouns := named_in(plan.logics)) == keys_of(plan.cast)
        and PLAYER not in nouns
        and not plan.says("alone", "tests", "rank")
    ):
        raise Refusal  # "The mouse faints when it is near" is near nothing.
    return stage(plan.cast, Features())


def _built(terms: Sequence[Term], plan: Plan, context: Context) -> Claim:
    claims = []
    for term in terms:
        context.may_be_elsewhere = term.kind == "while"
        claims.append(fact(term.logic, context))
    first = context.scenes[0] if context.scenes else None
    context.may_be_elsewhere = True
    is_at_once_too = any("at_once_too" in aside for aside in plan.asides)
    claims += [caused(cause, Range(0) if is_at_once_too else lags, context) for cause, lags in plan.causes]
    is_at_once_enough = any(aside.get("at_once_counts", "at_once_is_fine" in aside) for aside in plan.asides)
    lags = Range(0) if is_at_once_enough else LATER
    claims += [context.denied(partial(caused, cause, lags)) for cause in plan.no_causes]
    for term in (*plan.not_so, *_exemptions(plan, context)):
        if is_at_once_enough and is_an_earlier_ride(term):
            term = replace(term, logic=term.frame.but("earlier", with_this=True))
        claims += _denial(term, context)
    claims += dict.fromkeys(context.presumed)
    if plan.says("is_after") and any(scene.spots == BOAT for scene in context.scenes):
        raise Refusal
    is_ashore_too = bool(context.scenes) and all(scene.spots != BOAT for scene in context.scenes)
    if plan.is_of_the_boat and is_ashore_too and not plan.is_anyway and not plan.says("spots", "side"):
        context.doubts.append(_IN_THE_BOAT_ONLY)
    if context.home is None:
        claims += first.address if first else ()
    elif plan.is_landed and context.home.spots & BANKS:
        claims.append(c.Within(BANKS))
    return c.both(*claims)


def _exemptions(plan: Plan, context: Context) -> list[Term]:
    """ "They are fine on land" takes nothing from a rule about the boat."""
    spots = frozenset().union(*(scene.spots for scene in context.scenes))
    frames = [_exactly(aside["exempt"]) for aside in plan.asides if "exempt" in aside]
    return [
        Term("unless", frame)
        for frame in frames
        if "subject" not in frame or frame.get("spots", ANYWHERE) & spots
    ]


def _exactly(exempt: Features) -> Features:
    """ "Fine with one predator" is with just one."""
    frame = exempt.but(
        **{role: tuple(map(exactly, exempt[role])) for role in ("company", "has") if role in exempt}
    )
    return frame.but(subject=exactly(frame["subject"])) if "subject" in frame else frame


def _is_about_company(frame: Features, home: Scene) -> bool:
    is_there = bool(home.named & (frame.get("subject", PLAYER).members or frozenset()))
    return is_there and frame.has("alone") and not frame.has("spots", "left")


def _denial(term: Term, context: Context) -> list[Claim]:
    logic, home, topic = term.logic, context.home, context.givens.topic
    if isinstance(logic, Features) and logic.has("alone") and not logic.has("subject", "actor"):
        if topic is None or not is_single(topic):
            raise Refusal
        logic = logic.but(subject=topic)  # "It can't cross except by itself"
    place = home or context.latest
    if isinstance(logic, Features) and not (
        logic.has("subject", "actor", "topic", "measure") or is_a_time(logic)
    ):
        logic = logic.but(actor="there", there=True, is_given=True)
    if isinstance(logic, Features) and term.kind == "unless" and place and _is_about_company(logic, place):
        logic = logic.but(there=True)  # To be alone in the boat is to be alone.
    context.latest = place
    # An exception about the bank shows that the rule is about one.
    is_of_a_bank = (
        home is not None
        and (
            home.spots == ANYWHERE
            or (bool(home.spots & BANKS) and all(frame.has("there") for frame in frames_of([term])))
        )
        and term.kind == "unless"
        and is_guard(logic)
        and all(frame.get("spots") == BANKS for frame in frames_in(logic))
    )
    denial = context.denied(partial(fact, logic))
    return [c.Within(BANKS), denial] if is_of_a_bank else [denial]


def _counting_only(term: Term, plan: Plan) -> Term:
    """If "return trips" or "rides with the dog" do not count, a count leaves them out."""
    frame = term.logic
    if isinstance(frame, Joined) or "repeat" not in frame or frame["repeat"].in_a_row:
        return term
    exempt = [aside["exempt"] for aside in plan.asides if "exempt" in aside]
    if absent := tuple(noun for trip in exempt for noun in uncounted_company(trip)):
        if frame.get("spots") != BOAT or frame.has("absent", "window"):
            raise Refusal
        term = replace(term, logic=(frame := frame.but(absent=absent, is_occasion=True)))
    timing = (claim for trip in exempt for claim in trip.get("timing", ()))
    ways = tuple(c.Way(not way.is_back) for way in timing if isinstance(way, c.Way))
    return replace(term, logic=frame.but(timing=(*frame.get("timing", ()), *ways))) if ways else term


def uncounted_company(trip: Features) -> tuple[Noun, ...]:
    """The dog of "rides with the dog"."""
    (about, *others) = trip.get("about", (Features(),))
    is_just_that = trip.keys() <= {"about", "actor", "spots", "is_load", "loose"} and about.keys() == {"has"}
    return about["has"] if is_just_that and not others and all(map(is_single, about["has"])) else ()
