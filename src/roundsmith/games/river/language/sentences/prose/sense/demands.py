"""A demand is broken when what it takes for granted is so, and what it asks for is not."""

from dataclasses import replace
from typing import NamedTuple

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BOAT, Range
from roundsmith.games.river.language.sentences.prose.sense.facts import ONCE_OR_ALWAYS, TIMES
from roundsmith.games.river.language.sentences.prose.sense.states import ASKED
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Compare,
    Noun,
    Refusal,
    fused,
    is_single,
    leaves,
    nouns_in,
)
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, word_set

_EACH_OR_BOTH = Doubt(
    "may be about each of them, or about both at once",
    advice='Type "or" between them for the first, or add "together" for the second.',
    gives_way=True,
)
_MOODS = ("modal", "negated", "never", "only", "always", "keeps", "is_allowance", "is_excess")
_ORDERS = word_set("when first last")
_OCCASIONS = TIMES - {"when", "landed"} | {"rides", "is_ordinal", "is_after"}


class Breach(NamedTuple):
    """With `is_permit`, it is broken unless its "if" holds. A `duty` needs something to say when it is due."""

    given: Features
    unmet: Features | None = None
    is_permit: bool = False
    is_duty: bool = False


def breach_of(demand: Features, has_condition: bool) -> Breach:
    topic, asks = demand["topic"], demand["asks"]
    if demand.keys() - {"topic", "asks", "finite", "loose", "is_implied"}:
        raise Refusal
    modal, is_only, is_denied = asks.get("modal"), asks.has("only"), asks.has("negated")
    plain, subject = asks.but(*_MOODS), topic.get("subject")
    if subject and subject.kind == "none":
        if is_denied:
            raise Refusal
        topic, is_denied = topic.but(subject=subject.parts[0]), True
        is_only = is_only and asks.has("is_allowance")
        if asks.has("is_allowance"):
            raise Refusal
    if is_denied:
        if modal == "need" or is_only or (asks.has("always") and not asks.has("trip")):
            raise Refusal
        return _ban(topic, plain)
    whole = _whole(topic, plain)
    if modal in ("can", "will", None) or is_only:
        if (capped := _over_the_cap(whole, is_only or topic.has("is_just"))) is not None:
            return Breach(capped)
    if is_only:
        return Breach(whole, is_permit=True) if has_condition else _only_so(topic, plain)
    if modal in ("must", "need") or asks.has("always"):
        return _must_be_so(topic, plain, asks.has("always"))
    if modal in ("can", "will") and topic.has("is_just") and subject:
        others = Noun("some", subject.at, name="others", traits=(Features(but=subject),))
        return Breach(_whole(topic.but("alone", "together", "is_just", subject=others), plain))
    if modal in ("can", "will") and has_condition:
        return Breach(whole, is_permit=True)
    raise Refusal


def _whole(topic: Features, asks: Features) -> Features:
    if (whole := fused(topic, asks)) is None:
        raise Refusal
    return whole


def _is_several(noun: Noun | None) -> bool:
    return noun is not None and (
        noun.kind in ("and", "the") or (noun.kind == "named" and not is_single(noun) and noun.word != "each")
    )


def _ban(topic: Features, asks: Features) -> Breach:
    subject = topic.get("subject")
    if _is_several(subject) and asks.has("moves", "company") and not asks.has("together", "each", "in_turn"):
        raise Refusal(_EACH_OR_BOTH)
    if subject and (subject.kind == "bare" or subject.word == "each"):
        topic = topic.but(
            subject=replace(
                subject, kind="some", size=2 if asks.has("together") and not asks.has("company") else 1
            )
        )
    if "when" in asks:
        asks = asks.but(
            when=tuple(
                ("ever after" if relation == "after" else relation, cause) for relation, cause in asks["when"]
            )
        )
    return Breach(_whole(topic, asks))


def _over_the_cap(frame: Features, is_only: bool) -> Features | None:
    """ "At most one pet may ride", "can only cross twice": broken by any more."""

    def beyond(numbers: Range) -> Range | None:
        is_a_cap = not numbers.least or (numbers.least == numbers.most and (is_only or numbers.is_only))
        return Range(numbers.most + 1) if numbers.most is not None and is_a_cap else None

    if (repeat := frame.get("repeat")) and repeat.is_plain and is_only:
        if _is_several(frame.get("subject")) and not frame.has("together"):
            raise Refusal(_EACH_OR_BOTH)
        subject = frame.get("subject")
        if subject and subject.kind == "bare" and frame.has("trip"):
            raise Refusal(_EACH_OR_BOTH)
        each = (
            {"subject": replace(subject, kind="some")}
            if subject and (subject.word == "each" or subject.kind == "bare")
            else {}
        )
        return frame.but(repeat=replace(repeat, times=repeat.times + 1), **each)
    tests: tuple[Compare, ...] = frame.get("tests", ())
    if len(tests) == 1 and tests[0].rival is None and (over := beyond(tests[0].margin)):
        return frame.but(tests=(replace(tests[0], margin=over),))
    for role in ("subject", "carried", "has", "company"):
        held = frame.get(role, ())
        for noun in [held] if role == "subject" and held else held[:1] if len(held) == 1 else ():
            numbers = (
                noun.range
                if noun.kind == "counted"
                else Range(noun.size, noun.size)
                if noun.word == "number"
                else None
            )
            if numbers and (over := beyond(numbers)):
                if any("distinct" in trait for trait in noun.traits):
                    raise Refusal  # It may count them over the whole trial.
                more = replace(noun, kind="some", size=over.least, range=None, word="at least")
                return frame.but(**{role: more if role == "subject" else (more,)})
    return None


def _each_of(subject: Noun) -> Noun:
    """What is asked of several is asked of each."""
    if is_single(subject) or subject == PLAYER:
        return subject
    if subject.kind == "counted" or subject.size > 1 or any(part.kind != "named" for part in subject.parts):
        raise Refusal
    members = (
        frozenset().union(*(part.members or () for part in subject.parts))
        if subject.parts
        else subject.members
    )
    return replace(subject, kind="some", members=members, parts=(), name=subject.name or "those", word="or")


def _unmet(topic: Features, asks: Features, asked: frozenset[str]) -> Breach:
    subject: Noun | None = topic.get("subject")
    is_joint = asks.has("together", "apart") and not asks.has("company", "source", "has", "is_sole", "alone")
    one = (
        topic.but(subject=_each_of(subject))
        if subject
        and not (topic.has("together", "each") or (topic.has("spots") and subject.kind == "and"))
        and not (is_joint and subject == PLAYER)
        else topic
    )
    if is_joint and subject and subject != PLAYER:
        one = one.but(subject=replace(one["subject"], at=-subject.at))
    given = _whole(one, asks.but(*asked, "each", "there", "on_it", "is_vague")).but(is_given=True)
    if asks.has("left") and not is_joint:
        given = given.but(spots=c.UNATTENDED)
    lasting = Features({key: topic[key] for key in ("subject", "actor", "it", "measure") if key in topic})
    if not is_joint and "subject" in one:
        lasting = lasting.but(subject=one["subject"])
    unmet = _whole(lasting, asks.but(*(_OCCASIONS - asked), "is_new"))
    return Breach(given.but("measure"), unmet if unmet.has("opposite") else unmet.but(there=True))


def _only_so(topic: Features, asks: Features) -> Breach:
    """Just one thing may be asked for, or it is not clear which the "only" is about."""
    if asks.has("across") and asks.has("moves") and not asks.has(*ASKED, "timing"):
        asks = asks.but("across", timing=(c.Way(False),))
    kinds = (ASKED, _ORDERS, word_set("timing during moving trip destination"), word_set("side"))
    asked = [keys for keys in kinds if asks.has(*keys)]
    is_a_sort = any(
        part.kind in ("bare", "the")
        for noun, role in nouns_in(asks)
        if role in ("company", "has", "carried")
        for part in leaves(noun)
    )
    if len(asked) != 1 or is_a_sort or asks.has("carried", "repeat"):
        raise Refusal
    return _in_turn(topic, asks) if asked[0] == _ORDERS else _unmet(topic, asks, asked[0])


def _must_be_so(topic: Features, asks: Features, is_always: bool) -> Breach:
    if asks.has("repeat", "again", "have", "in_turn"):
        raise Refusal
    if asks.has("stretch") or (asks.has("deadline") and asks.has(*ASKED)):
        raise Refusal(ONCE_OR_ALWAYS)
    if (asks.has("carried") and not asks.has("moves")) or (asks.has("carried") and asks.has(*ASKED)):
        topic, asks = Features(subject=asks["carried"][0]), asks.but("carried", "is_active")
    subject: Noun | None = topic.get("subject")
    if asks.has(*_ORDERS):
        return _in_turn(topic, asks)
    if "deadline" in asks:
        if subject and subject.kind == "some":
            if subject.word not in ("or", "at least") or subject.size > 1:
                raise Refusal(_EACH_OR_BOTH)
            return Breach(
                _whole(topic.but(subject=Noun("none", subject.at, parts=(subject,))), asks).but(
                    is_before=False
                )
            )
        each = topic.but(subject=_each_of(subject)) if subject else topic
        return Breach(_whole(each, asks).but(negated=True, is_before=False, is_each=True))
    is_of_a_place = subject is None or subject == PLAYER
    if asks.has(*ASKED) and subject and not is_of_a_place:
        if subject.word in ("or", "at least") or (asks.has("tests") and not is_single(subject)):
            raise Refusal(_EACH_OR_BOTH)
        return _unmet(topic, asks, ASKED)
    occasion = Features({key: asks[key] for key in _OCCASIONS if key in asks})
    if is_of_a_place and subject != PLAYER:
        return _unmet(topic, asks, frozenset(asks.keys() - _OCCASIONS - {"spots", "finite", "be"}))
    whole = _whole(topic, asks.but(*_OCCASIONS))
    is_due = is_always or is_of_a_place or bool(occasion.but("loose"))
    return Breach(
        occasion, whole.but(trip=True) if occasion.has("trip", "during") else whole, is_duty=not is_due
    )


def _in_turn(topic: Features, asks: Features) -> Breach:
    """ "Must cross before", "after", "first" and "last"."""
    subject: Noun | None = topic.get("subject")
    if (
        subject is None
        or subject == PLAYER
        or asks.has(*(ASKED - {"among"}), "timing")
        or len(_ORDERS & asks.keys()) != 1
    ):
        raise Refusal
    asks = _whole(asks.but("across"), Features(spots=BOAT))
    ride = _whole(topic, asks.but(*_ORDERS, "among", "is_vague"))
    has_ridden = Features(subject=subject, spots=BOAT, have=True, be=True)
    if among := asks.get("among"):
        others = replace(among, kind="some", at=-subject.at, traits=(Features(but=subject),))
        return Breach(
            Features(subject=others, spots=BOAT),
            Features(subject=subject, spots=BOAT, have=True, be=True, with_this=True),
        )
    if "first" in asks:
        return Breach(Features(timing=(c.on_crossing(Range(1, 1)),)), ride)
    if "last" in asks:
        return Breach(ride.but(subject=_each_of(subject)), Features(actor="boat", last=True))
    ((relation, cause),) = asks["when"]
    if relation == "before":
        if (
            not isinstance(cause, Features)
            or cause.get("spots", BOAT) != BOAT
            or cause.has("negated", "company", "alone")
        ):
            raise Refusal
        cause = cause.but(subject=_each_of(cause["subject"])) if "subject" in cause else cause
        return Breach(
            cause.but("have", "form", "be", "do", "finite", "is_vague", "earlier", spots=BOAT),
            has_ridden.but(earlier=True),
        )
    return Breach(ride, Features(when=(("ever after" if relation == "after" else relation, cause),)))
