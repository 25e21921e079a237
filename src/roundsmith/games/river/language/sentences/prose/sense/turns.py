"""How a demand on when or how often to ride is broken: "before", "last", "by crossing 5"."""

from collections.abc import Iterable
from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BOAT, Range
from roundsmith.games.river.language.sentences.prose.sense import objects
from roundsmith.games.river.language.sentences.prose.sense.breach import (
    EACH_OR_BOTH,
    Breach,
    each_of,
    whole_of,
)
from roundsmith.games.river.language.sentences.prose.sense.causes import (
    is_a_numbered_crossing,
    is_a_sort_of_trip,
    spelt_out,
)
from roundsmith.games.river.language.sentences.prose.sense.frames import ANY_CROSSING, ASKED, part_of
from roundsmith.games.river.language.sentences.prose.tree import (
    FINAL_CROSSING,
    PLAYER,
    Joined,
    Logic,
    Noun,
    Refusal,
    Repeat,
    has_crossed,
    is_a_pair,
    is_only_before,
    is_right_after,
    is_single,
)
from roundsmith.language.lexicon import Features, word_set

ORDERS = word_set("when first last")
_OF_ANY_RIDE = word_set("moving each is_place trip there be passive")


def for_good(orders: Iterable[tuple[str, Logic]]) -> tuple[tuple[str, Logic], ...]:
    """In a demand, "after" is at any later time."""
    return tuple(
        ("ever after" if relation == "after" and not is_a_sort_of_trip(cause) else relation, cause)
        for relation, cause in orders
    )


def out_of_turn(topic: Features, asks: Features) -> Breach:
    """ "Must cross before", "after", "first" and "last"."""
    subject: Noun = topic.get("subject", PLAYER)
    is_just_one_order = len(ORDERS & asks.keys()) == 1 and not asks.has(*(ASKED - {"among"}), "timing")
    if subject == PLAYER or not is_just_one_order or len(asks.get("when", ())) > 1:
        raise Refusal
    asks = whole_of(asks.but("across"), Features(spots=BOAT))
    ride = whole_of(topic, asks.but(*ORDERS, "among", "is_vague"))
    if (subject.kind in ("bare", "the") and is_only_before(asks)) or (
        subject.kind == "the" and (asks.has("each") or topic.has("each"))
    ):
        subject = replace(subject, kind="named")
    has_ridden = has_crossed(subject)
    if "last" in asks:
        if subject.kind in ("some", "or") and subject.word != "any":
            raise Refusal(EACH_OR_BOTH)
        return Breach(ride.but(subject=each_of(subject)), part_of(asks, ("last", "among")).but(actor="boat"))
    if among := asks.get("among"):
        others = replace(among, kind="some", at=-subject.at, traits=(Features(but=subject),))
        return Breach(Features(subject=others, spots=BOAT), has_ridden.but(with_this=True))
    if "first" in asks:
        return Breach(Features(timing=(c.on_crossing(Range(1, 1)),)), ride)
    ((relation, cause),) = asks["when"]
    if relation == "before" and isinstance(cause, Features) and cause.has("is_previous"):
        return Breach(FINAL_CROSSING, has_ridden.but(earlier=True))  # "Before the last trip"
    if relation == "before":
        later = _as_a_ride(cause)
        if later.get("subject", PLAYER).kind == "some" and is_single(subject):
            later = later.but(subject=objects.sparing(later["subject"], subject))
        if (
            subject.kind == "named"
            and not is_single(subject)
            and later.get("subject", PLAYER).kind == "named"
        ):
            has_ridden = has_ridden.but(subject=objects.sparing(subject, later["subject"]))
        return Breach(later, has_ridden.but(earlier=True))
    return Breach(ride, Features(when=for_good([(relation, spelt_out(cause, asks))])))


def too_soon(topic: Features, asks: Features) -> Breach:
    """ "The goat must ride twice before the cabbage may cross"."""
    subject, repeat, ((_, cause),) = topic.get("subject", PLAYER), asks["repeat"], asks["when"]
    rest = asks.but("when", "have", "be", "passive", "moving", "timing")
    if not (is_single(subject) and rest.keys() <= ANY_CROSSING) or repeat.in_a_row or repeat.is_exact:
        raise Refusal
    rides = has_crossed(subject).but(earlier=True, repeat=Repeat(repeat.times), **part_of(asks, ["timing"]))
    return Breach(_as_a_ride(cause), rides)


def _as_a_ride(cause: Logic) -> Features:
    if isinstance(cause, Features) and cause.get("asks", {}).get("modal") in ("can", "will"):
        cause = whole_of(cause["topic"], cause["asks"].but("modal"))  # "before the wolf may cross"
    if isinstance(cause, Features) and cause.has("arrives") and cause.get("side") == "far":
        cause = cause.but("side")
    if isinstance(cause, Features) and cause.has("arrives") and cause.keys() <= ANY_CROSSING | {"there"}:
        cause = cause.but("arrives", "there", spots=BOAT)  # "before any predator lands there"
    if (
        isinstance(cause, Joined)
        or is_a_numbered_crossing(cause)
        or cause.get("spots", BOAT) != BOAT
        or cause.has("negated", "company", "alone", "when")
    ):
        raise Refusal
    if cause.get("subject") == PLAYER and len(cause.get("carried", ())) == 1:
        cause = cause.but("carried", "is_active", "anywhere", subject=cause["carried"][0])
    if "subject" in cause:
        cause = cause.but(subject=each_of(cause["subject"]))
    return cause.but("have", "form", "be", "do", "finite", "is_vague", "earlier", spots=BOAT)


def with_arrival_as_ride(asks: Features) -> Features:
    """The first to reach the far bank is the first to ride, and so is the last."""
    is_across = (
        asks.has("arrives") or asks.get("side") == "far" or (asks.has("across") and "spots" not in asks)
    )
    if not (is_across and asks.has(*ORDERS)) or asks.get("side") == "start" or is_right_after(asks):
        return asks
    if asks.has("there") and not asks.has("arrives"):
        return asks
    return asks.but("arrives", "side", "there", spots=BOAT, moves=True)


def overdue(topic: Features, asks: Features) -> Breach:
    subject: Noun | None = topic.get("subject")
    if subject and subject.kind == "some":
        if subject.word not in ("or", "at least") or subject.size > 1:
            raise Refusal(EACH_OR_BOTH)
        none = topic.but(subject=Noun("none", subject.at, parts=(subject,)))
        return Breach(whole_of(none, asks).but(is_before=False))
    each = topic.but(subject=each_of(subject)) if subject else topic
    return Breach(whole_of(each, asks).but(negated=True, is_before=False, is_each=True))


def too_seldom(topic: Features, asks: Features) -> Breach:
    """That it "must ride at least twice" is found out when everything is across."""
    subject, repeat = topic.get("subject", PLAYER), asks["repeat"]
    is_of_one = subject == PLAYER or (is_single(subject) and subject.kind == "named")
    if asks.get("destination", Features()).get("side") == "start":
        asks = asks.but("destination", timing=(c.Way(True),))
    if asks.has("window") and is_of_one:
        return Breach(Features(), whole_of(topic, asks))
    is_of_the_boat = topic.get("actor") == "boat" or topic == {"subject": PLAYER}
    if is_of_the_boat and asks.has("empty", "full", "about") and not (repeat.in_a_row or repeat.is_exact):
        return Breach(
            FINAL_CROSSING, asks.but("form", actor="boat", spots=BOAT, have=True, be=True, with_this=True)
        )
    if is_a_pair(subject.parts) and subject.kind == "and" and asks.has("together"):
        subject, partner = subject.parts
        topic, asks = topic.but(subject=subject), asks.but("together", "shares", company=(partner,))
        is_of_one = True
    is_of_one = is_of_one or (subject.word == "at least" and subject.size == repeat.times == 1)
    how = part_of(asks, ("company", "timing", "alone"))
    is_just_a_ride = asks.keys() - how.keys() <= ANY_CROSSING | _OF_ANY_RIDE and asks.get("spots") == BOAT
    is_of_each = subject.word == "each" or asks.has("each")
    is_any_ride = repeat.times < 2 and not (how or repeat.is_exact)
    if (
        not is_just_a_ride
        or subject == PLAYER
        or not (is_of_one or is_of_each)
        or repeat.in_a_row
        or is_any_ride
    ):
        raise Refusal
    if not all(map(is_single, how.get("company", ()))) or (how and is_of_each) or topic.keys() != {"subject"}:
        raise Refusal
    has_ridden = topic.but(
        spots=BOAT, have=True, be=True, with_this=True, repeat=replace(repeat, is_plain=False), **how
    )
    if repeat.is_exact:
        if how or not is_of_one:
            raise Refusal
        once_more = topic.but(spots=BOAT, repeat=Repeat(repeat.times + 1))
        if repeat.times == 1:
            return Breach(once_more)
        return Breach(Features(either=((FINAL_CROSSING, once_more),)), has_ridden)
    return Breach(FINAL_CROSSING.but(may_be_exact=True) if repeat.is_plain else FINAL_CROSSING, has_ridden)
