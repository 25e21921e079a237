"""What a demand leaves out, because its condition says it: "if the goat is aboard, the wolf can't be"."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BANKS, BOAT
from roundsmith.games.river.language.sentences.prose.phrases.words import BANS
from roundsmith.games.river.language.sentences.prose.sense.breach import each_of
from roundsmith.games.river.language.sentences.prose.sense.demands import only_allows
from roundsmith.games.river.language.sentences.prose.sense.frames import part_of
from roundsmith.games.river.language.sentences.prose.sense.objects import is_a_group
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Joined,
    Refusal,
    is_single,
    nouns_in,
    says_must,
)
from roundsmith.games.river.language.sentences.prose.whole.plans.plan import (
    is_of_this_crossing,
    named_by,
    named_in,
)
from roundsmith.games.river.language.sentences.prose.whole.pronouns.mentions import keys_of
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Term
from roundsmith.language.lexicon import Features, word_set

_HELPING = word_set("modal negated never be do finite loose")


def with_both_halves(demand: Term, terms: list[Term]) -> tuple[Term, list[Term]]:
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
    if asks.keys() <= _HELPING and topic.has("follows") and (load := _load_of(clause)):
        # "If the boat is empty, the next trip can't be"
        return replace(demand, logic=demand.frame.but(asks=asks.but(**load))), terms
    if asks.keys() <= _HELPING and clause.get("subject") == PLAYER and clause.has("beside", "company"):
        # "If you are not with the wolf, the dog must be"
        return replace(demand, logic=demand.frame.but(asks=asks.but(there=True))), terms
    if asks.keys() <= _HELPING and is_just_a_place(clause) and not topic.has("empty", "full"):
        asks = asks.but(**part_of(clause, ("spots", "side")))
        if is_a_group(demand.frame["topic"].get("subject")) and asks.has("negated"):
            asks = asks.but(may_be_each=True)
        return replace(demand, logic=demand.frame.but(asks=asks)), terms
    if (
        "subject" in clause
        and clause.keys() <= _HELPING | {"subject"}
        and is_just_a_place(asks.but("only", *["has"] * (topic.get("actor") == "boat")))
    ):
        return demand, [replace(terms[0], logic=clause.but("do", **part_of(asks, ("spots", "side"))))]
    return demand, terms


def _load_of(clause: Features) -> Features:
    """What it says of its load, to be said of another. So "a pet" is a new mention."""
    held = (*clause.get("has", ()), *clause.get("carried", ()))
    load = part_of(clause, ("empty", "full"))
    return load.but(has=tuple(replace(noun, at=-noun.at) for noun in held)) if held else load


def _must_stay(topic: Features, asks: Features) -> bool:
    """Those that "must stay" or "wait" while another rides may be on either bank."""
    rest = asks.but("finite", "modal", "form")
    if (
        not says_must(asks)
        or topic.keys() != {"subject"}
        or topic["subject"].kind not in ("named", "and", "the", "bare")
    ):
        return False
    is_ashore = rest.keys() - {"is_a_particle"} == {"stays", "spots"} and rest["spots"] <= BANKS
    are_several_behind = is_ashore and not is_single(topic["subject"])
    is_next_time = rest.has("waiting") and rest.keys() <= {"waiting", "follows", "trip"}
    return rest.keys() == {"stays"} or is_next_time or are_several_behind


def _is_of_that_ride(topic: Features, asks: Features, ride: Features) -> bool:
    """In "if the mouse rides, it can't be alone", that is in the boat."""
    is_the_rider = topic.get("subject", PLAYER).is_echo and keys_of([topic["subject"]]) <= keys_of(
        named_in([ride])
    )
    return is_the_rider and asks.has("alone") and asks.keys() <= _HELPING | {"alone"}


def as_a_ban(permit: Term, terms: list[Term]) -> tuple[Term, list[Term]]:
    """ "They can share the boat going over, but not coming back" bans the second."""
    asks = permit.frame["asks"]
    if [term.kind for term in terms] != ["unless"] or not _leads_up_to_an_exception(permit.frame):
        return permit, terms
    if isinstance(instead := terms[0].logic, Joined) or instead.has("subject", "actor", "measure"):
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


def _leads_up_to_an_exception(permit: Features) -> bool:
    """That some "are fine together" bans nothing, even if they are "two pets"."""
    asks = permit["asks"]
    is_of_a_pair = (
        asks.get("modal") == "can"
        and asks.has("together")
        and not asks.has("negated", "only", "repeat", "tests")
    )
    is_a_cap = any(noun.kind in ("counted", "none") for noun, _ in nouns_in(permit))
    return only_allows(permit) or (is_of_a_pair and not is_a_cap)


def is_just_a_place(frame: Features) -> bool:
    is_in_one = len(frame.get("spots", ())) == 1 or "side" in frame
    return is_in_one and frame.keys() <= _HELPING | {
        "subject",
        "spots",
        "side",
        "moves",
        "form",
        "left",
        "passive",
        "each",
        "together",
        "is_a_particle",
    }
