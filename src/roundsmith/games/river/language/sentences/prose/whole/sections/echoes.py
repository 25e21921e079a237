"""What a demand such as "and neither can the fox" takes from the demand before it."""

from collections.abc import Sequence
from itertools import pairwise

from roundsmith.games.river.language.sentences.prose.sense.demands import only_allows
from roundsmith.games.river.language.sentences.prose.sense.frames import ASKED, part_of, required
from roundsmith.games.river.language.sentences.prose.sense.occasions import TIMES
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, Refusal, fused, is_single, says_must
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Section
from roundsmith.language.lexicon import Features

ECHO_OPENERS = ("nor", "neither", "same")  # These need no other word to join them on.
_PARTNERS = ("company", "absent")
_ENDINGS = ("spots", "side", "timing", "trip", "is_new")
_REPLACED = (*_PARTNERS, "is_parted", "when", "first", "last")


def may_echo(first: Features, echo: Features, link: str) -> bool:
    asks = first["asks"]
    is_a_ban = asks.has("negated")
    match echo["only_after"]:
        case "ban":
            return is_a_ban and (echo["echoes"] == "all" or link == "or")
        case "limit":
            return adds_a_ban(first, link)
        case "order":
            return asks.has("when", "first", "last") and (link != "or" or is_a_ban)
        case "permit":
            return link == "but" and only_allows(first)
        case "any":
            return link in ("and", "but") and is_about_objects(first)
    return echo["echoes"] == "all" or asks.has(*_PARTNERS) or first.has("echoes")


def is_about_objects(demand: Features) -> bool:
    return bool(demand.get("topic", {}).get("subject", PLAYER) != PLAYER)


def adds_a_ban(first: Features, link: str) -> bool:
    """Whether a "not with the cat" after it bans that too, and is no exception."""
    asks = first["asks"]
    if asks.has("negated"):
        return link == "and"
    return says_must(asks) or asks.has("repeat")


def spell_out_echoes(sections: Sequence[Section]) -> None:
    for first, second in pairwise(sections):
        if _leads_up_to_a_ban(first, second):
            first.demand = None
        if second.demand and second.demand.has("echoes"):
            if first.demand is None or first.terms:
                raise Refusal
            is_a_pair = second.demand["echoes"] == "verb"
            is_shared = bool(second.terms) or (is_a_pair and second.demand["asks"].has(*_ENDINGS))
            if is_shared and (not is_a_pair or first.demand["asks"].has("timing", "side")):
                raise Refusal  # A condition may be for one of the two, or for both.
            if not (is_shared or is_a_pair) and only_allows(first.demand):
                second.demand, first.demand = _instead(first.demand, second.demand), None
                second.topic = second.demand["topic"].get("subject")
                continue
            first.demand = _with_its_ending(first.demand, second.demand)
            second.demand = _spelt_out(_about_its_object(first.demand), second.demand)
            second.topic = second.demand["topic"]["subject"]
            if is_shared:
                first.terms = second.terms
                first.demand = first.demand.but(asks=first.demand["asks"].but(may_be_for_the_last=True))


def _leads_up_to_a_ban(first: Section, second: Section) -> bool:
    """As in "the cat can go over, but can't come back" and "but must come back alone"."""
    if not (first.demand and second.demand) or first.terms or second.demand.has("echoes"):
        return False
    permit, asks = first.demand, second.demand["asks"]
    if says_must(asks):
        permit = permit.but(asks=permit["asks"].but("loose"))
    return second.link == "but" and only_allows(permit) and (asks.has("negated", "only") or says_must(asks))


def _instead(permit: Features, echo: Features) -> Features:
    """ "Pets can go back but predators can't" and "it can cross but not come back" ban only the second."""
    if echo["only_after"] == "permit":
        return Features(topic=echo["topic"], asks=permit["asks"].but(negated=True))
    if echo["echoes"] != "subject":
        raise Refusal
    return permit.but(asks=echo["asks"])


def _about_its_object(demand: Features) -> Features:
    """ "Never leave the goat alone" is "the goat must never be left alone"."""
    topic, asks = demand["topic"], demand["asks"]
    if topic.get("subject") == PLAYER and asks.has("carried"):
        topic, asks = Features(subject=asks["carried"][0]), asks.but("carried", "is_active")
    if topic.keys() != {"subject"} or topic["subject"].kind in ("player", "none"):
        raise Refusal
    return Features(topic=topic, asks=asks)


def _spelt_out(first: Features, echo: Features) -> Features:
    subject, asks = first["topic"]["subject"], first["asks"]
    topic = echo["topic"]
    match echo["echoes"]:
        case "subject":
            return first.but(asks=echo["asks"])
        case "place":
            place = part_of(asks, ("spots", "left", "side", *["timing"] * asks.has("moving")))
            return Features(topic=topic, asks=place.but(**echo["asks"]))
        case "verb":
            return Features(topic=topic, asks=asks.but(*_REPLACED, **echo["asks"].but(*_ENDINGS)))
        case "all":
            if not is_single(subject):
                raise Refusal
            return Features(topic=topic, asks=asks)
    partners = [(role, noun) for role in _PARTNERS for noun in asks.get(role, ())]
    if len(partners) != 1 or partners[0][1].kind != "named" or not is_single(subject):
        raise Refusal
    ((role, partner),) = partners
    return Features(topic=Features(subject=partner), asks=asks.but(**{role: (subject,)}))


def _with_its_ending(first: Features, echo: Features) -> Features:
    """In "can't ride or be left with the wolf", the last words are for both verbs."""
    if echo["echoes"] == "verb":
        return first.but(asks=required(fused(first["asks"], part_of(echo["asks"], _ENDINGS))))
    is_a_bare_verb = not first["asks"].has(*ASKED, *TIMES - {"loose"}, "repeat", "first", "last", "side")
    if echo["echoes"] != "subject" or not is_a_bare_verb:
        return first
    return first.but(asks=first["asks"].but(**part_of(echo["asks"], (*_PARTNERS, "alone"))))
