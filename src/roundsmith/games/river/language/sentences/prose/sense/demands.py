"""A demand is broken when what it takes for granted is so, and what it asks for is not."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BOAT, Range
from roundsmith.games.river.language.sentences.prose.sense import objects
from roundsmith.games.river.language.sentences.prose.sense.breach import (
    EACH_OR_BOTH,
    Breach,
    each_of,
    whole_of,
)
from roundsmith.games.river.language.sentences.prose.sense.duties import must_be_so, only_so
from roundsmith.games.river.language.sentences.prose.sense.frames import ANY_CROSSING, ASKED, part_of
from roundsmith.games.river.language.sentences.prose.sense.turns import for_good
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Compare,
    Noun,
    Refusal,
    Repeat,
    is_a_range,
    is_all_but,
    is_anyone,
    is_numbered,
    is_single,
    leaves,
    members_of,
    nouns_in,
    rivals_in,
    says_must,
)
from roundsmith.language.lexicon import Features

_MOODS = (
    "modal",
    "negated",
    "never",
    "only",
    "always",
    "keeps",
    "is_allowance",
    "is_excess",
    "is_a_cap",
    "names_a_guard",
)


_TWO_TRIPS_RUNNING = Repeat(2, in_a_row=True, is_of_trips=True)


def breach_of(demand: Features, has_condition: bool) -> Breach:
    topic, asks = demand["topic"], demand["asks"]
    if demand.keys() - {"topic", "asks", "finite", "loose", "is_implied"}:
        raise Refusal
    topic, asks = _on_any_bank(topic, asks)
    is_of_a_crossing = (
        asks.has("moves") if asks.has("carried") else asks.has("trip") and not asks.has("spots")
    )
    if asks.get("company") == (PLAYER,) and is_of_a_crossing:
        asks = asks.but("company", spots=BOAT)  # What is "with you" on a crossing is aboard.
    is_a_notice = demand.has("is_implied") or topic.get("actor") == "there"
    if is_a_notice and asks.has("trip") and not asks.has("spots", "left") and not topic.has("spots", "left"):
        topic, asks = topic.but("there"), asks.but("there", spots=BOAT)  # "On the way back, no pets"
    is_only, is_denied, subject = asks.has("only"), asks.has("negated"), topic.get("subject")
    if subject and subject.kind == "none":
        if is_denied or asks.has("is_allowance"):
            raise Refusal
        topic, is_denied, is_only = topic.but(subject=subject.parts[0]), True, False
    if not is_denied:
        return _affirmed(topic, asks, has_condition)
    is_not_always = asks.has("always") and not asks.has("trip")
    if asks.get("modal") == "need" or is_only or is_not_always:
        raise Refusal
    if subject and _is_several(subject) and (_is_said_of_each(topic, asks) or _is_none_of(subject, asks)):
        topic, asks = topic.but("each", subject=each_of(subject)), asks.but("each")
    return _ban(topic, asks.but(*_MOODS))


def _is_said_of_each(topic: Features, asks: Features) -> bool:
    """As "they all refuse" is, unlike "they can't all"."""
    order = [key for key in asks if key in ("each", "negated")]
    return (topic.has("each") or order == ["each", "negated"]) and not (
        topic.has("together", "spots", "left") or asks.has("together")
    )


def _is_none_of(subject: Noun, asks: Features) -> bool:
    """If "the pets can't go back", none of them can."""
    is_a_way = asks.has("moving", "arrives") and not asks.has(*ASKED, "each", "in_turn", "repeat")
    return subject.kind == "the" and subject.size == 1 and is_a_way


def only_allows(demand: Features) -> bool:
    """Nothing breaks "the goat can go back", so it must be leading up to a ban."""
    asks = demand["asks"]
    is_capped = asks.has("only", "repeat", "tests") or any(
        noun.kind in ("counted", "none") or noun.size > 1 or noun.word == "number"
        for noun, _ in nouns_in(demand)
    )
    is_plain = asks.get("modal") == "can" and not asks.has("negated", "loose")
    return is_plain and not is_capped and not demand.get("topic", Features()).has("is_just")


def _affirmed(topic: Features, asks: Features, has_condition: bool) -> Breach:
    modal, is_only, subject = asks.get("modal"), asks.has("only"), topic.get("subject")
    plain = asks.but(*_MOODS)
    if (
        subject
        and subject.is_echo
        and is_only
        and any(is_numbered(noun) and is_anyone(noun) for noun in asks.get("has", ()))
    ):
        raise Refusal  # In "it only holds two objects", that is the boat.
    whole = whole_of(topic, plain)
    may_be_a_cap = (modal in ("can", "will", None) or is_only) and not topic.has("is_just")
    is_just_once = modal == "can" and plain.get("repeat") == Repeat(1, is_plain=True) and not has_condition
    is_its_room = (
        modal == "can" and topic == {"actor": "boat"} and plain.has("has", "carried") and not has_condition
    )
    if _is_only_then(asks):
        return Breach(whole.but("timing", "trip"), part_of(plain, ["timing"]))
    if (
        is_only
        and has_condition
        and subject
        and subject.word == "number"
        and not asks.has("is_allowance", "is_a_cap")
    ):
        return Breach(whole, is_permit=True)  # "Three pets are fine only if..." is no cap of three.
    if may_be_a_cap and (capped := _over_the_cap(whole, is_only or is_just_once or is_its_room)) is not None:
        may_be_a_permit = (
            is_only
            and has_condition
            and any(noun.word == "number" and not is_single(noun) for noun, _ in nouns_in(plain))
        )
        if is_only and plain.has("timing") and (load := [*capped.get("carried", ()), *capped.get("has", ())]):
            capped = capped.but(too_many=load[0].size)
        return Breach(capped.but(may_be_a_permit=True) if may_be_a_permit else capped)
    if asks.has("is_a_cap"):
        raise Refusal  # "At most" has no number to bound.
    partners = [role for role in ("company", "carried") if role in plain]
    if (
        modal == "can"
        and not (is_only or has_condition)
        and plain.has("is_faint")
        and plain.has("absent")
        and len(partners) == 1
    ):
        # "It can ride with the dog but not the mouse"
        return _ban(topic, plain.but("absent", "is_faint", **{partners[0]: plain["absent"]}))
    if is_only:
        return Breach(whole, is_permit=True) if has_condition else only_so(topic, plain)
    if says_must(asks) or asks.has("always"):
        return must_be_so(topic, plain, asks.has("always"))
    if modal in ("can", "will") and topic.has("is_just") and subject:
        if plain.has("together") or (plain.keys() <= ANY_CROSSING - {"repeat"} and not subject.name):
            raise Refusal  # "Only the dog can row" does not keep the others out of the boat.
        others = objects.anything_but(objects.sparing(subject, *plain.get("spared", ())))
        return Breach(
            whole_of(topic.but("alone", "together", "is_just", subject=others), plain.but("spared"))
        )
    if modal == "can" and not has_condition and subject and (spared := _all_but(subject, plain)):
        return _ban(topic.but(subject=spared), plain.but("spared"))
    if modal in ("can", "will") and has_condition:
        return Breach(whole, is_permit=True)
    raise Refusal


def _is_only_then(asks: Features) -> bool:
    """In "can carry two pets only on the way back", the "only" is about the time."""
    order = [key for key in asks if key in ("form", "only", "timing")]
    is_a_number = any(noun.word == "number" for noun, _ in nouns_in(asks))
    return is_a_number and order == ["form", "only", "timing"] and not asks.has("repeat")


def _all_but(subject: Noun, asks: Features) -> Noun | None:
    """The one that is banned by "anything can go back except a predator"."""
    spared = [*asks.get("spared", ()), *(trait["but"] for trait in subject.traits if "but" in trait)]
    is_any = subject.kind in ("some", "named") and (bool(subject.name) or subject.members is None)
    if (
        not is_any
        or len(spared) != 1
        or len(subject.traits) > 1
        or not asks.has("company", "timing", "alone")
    ):
        return None
    members = members_of(leaves(spared[0]))
    return Noun("some", spared[0].at, members, "those", word="or") if members else None


def _is_several(noun: Noun | None) -> bool:
    return (
        noun is not None and objects.is_a_group(noun) and not (noun.kind == "named" and noun.word == "each")
    )


def _ban(topic: Features, asks: Features) -> Breach:
    subject = topic.get("subject")
    if (
        subject
        and len(subject.parts) == 2
        and subject.kind == "and"
        and asks.get("repeat") == _TWO_TRIPS_RUNNING
        and not asks.has(*ASKED, "each", "in_turn")
    ):
        asks = asks.but(in_turn=True, may_be_each_twice=True)
    if (
        _is_several(subject)
        and (asks.has("moves", "company", "side") or (asks.has("there") and asks.has("left")))
        and not asks.has("together", "each", "in_turn")
    ):
        raise Refusal(EACH_OR_BOTH)
    if (
        _is_several(subject)
        and asks.has("trip", "during")
        and not asks.has("together", "each", "in_turn", *ASKED)
        and not topic.has("together", "each")
    ):
        asks = asks.but(may_be_each=True)
    if (
        any(noun.kind == "and" for noun in asks.get("carried", ()))
        and asks.has("moving")
        and not asks.has("each", *ASKED)
    ):
        asks = asks.but(may_be_each=True)
    if any(_may_be_a_list(noun) for noun in asks.get("company", ())) and not asks.has(
        "together", "each", "alone"
    ):
        asks = asks.but(may_be_each=True)
    if any(_may_be_two_caps(noun) for role in ("has", "carried") for noun in asks.get(role, ())):
        asks = asks.but(may_be_each=True)
    for role in asks.keys() & {"company", "carried"}:
        each = (replace(noun, kind="some") if is_all_but(noun) else noun for noun in asks[role])
        asks = asks.but(**{role: tuple(each)})
    standards = [rival["subject"] for rival in rivals_in(asks) if is_single(rival.get("subject", PLAYER))]
    if subject and subject.is_other and standards and not (asks.has("company") or topic.has("company")):
        asks = asks.but(company=(standards[0],))  # "Nothing else aboard may be as heavy as the wolf."
    is_a_heap = (
        subject is not None
        and subject.members is None
        and (topic.has("spots", "left") or subject.is_other or subject.is_aboard)
    )
    is_compared = asks.has("outnumbered") or any(
        is_a_heap or topic.has("measure") or (test.rival and "subject" in test.rival)
        for test in asks.get("tests", ())
    )
    if subject and ((subject.kind == "bare" and not is_compared) or subject.word == "each"):
        size = 2 if asks.has("together") and not asks.has("company") else 1
        topic = topic.but(subject=replace(subject, kind="some", size=size))
        is_of_trips = "repeat" in asks and asks["repeat"].is_of_trips and not asks.has("any_one")
        if subject.kind == "bare" and is_of_trips:
            asks = (
                asks.but(any_one=True, may_be_the_same=True)
                if subject.members
                else asks.but(may_be_different=True)
            )
    if "when" in asks:
        asks = asks.but(when=for_good(asks["when"]))
    return Breach(whole_of(topic, asks))


def _may_be_a_list(company: Noun) -> bool:
    """Of those that are each banned, as in "can't be left with the wolf and the fox"."""
    are_named = all(part.kind == "named" for part in company.parts) and company.word != "both of"
    return company.kind == "and" and (len(company.parts) > 2 or are_named)


def _may_be_two_caps(load: Noun) -> bool:
    """As "more than one pet and one crop" may be."""
    return load.kind == "and" and load.parts[0].word == "at least" and load.parts[-1].word == "number"


def _over_the_cap(frame: Features, is_only: bool) -> Features | None:
    """ "At most one pet may ride", "can only cross twice": broken by any more."""
    if (repeat := frame.get("repeat")) and repeat.is_plain and is_only:
        return _once_too_often(frame, repeat)
    tests: tuple[Compare, ...] = frame.get("tests", ())
    if len(tests) == 1 and tests[0].rival is None and (over := _beyond(tests[0].margin, is_only)):
        return frame.but(tests=(replace(tests[0], margin=over),))
    if "subject" in frame and (more := _one_too_many(frame["subject"], is_only)):
        may_be_in_all = frame.has("moving") and not frame.has("per_trip", "together", "trip", "during")
        return frame.but(subject=more, may_be_in_all=True) if may_be_in_all else frame.but(subject=more)
    for role in ("carried", "has", "company"):
        nouns = frame.get(role, ())
        if len(nouns) == 1 and (more := _one_too_many(nouns[0], is_only)):
            return frame.but(**{role: (more,)})
    return None


def _beyond(numbers: Range, is_only: bool) -> Range | None:
    is_a_cap = not numbers.least or (numbers.least == numbers.most and (is_only or numbers.is_only))
    return Range(numbers.most + 1) if numbers.most is not None and is_a_cap else None


def _once_too_often(frame: Features, repeat: Repeat) -> Features:
    subject = frame.get("subject", PLAYER)
    if subject.kind == "named" and subject.members is None and not subject.is_other:
        subject = replace(subject, word="each")  # "Everything can only cross once"
    may_be_joint = _is_several(subject) and not frame.has("together")
    if may_be_joint or (subject.kind == "bare" and frame.has("trip")):
        raise Refusal(EACH_OR_BOTH)
    if subject.word == "each" or subject.kind == "bare":
        frame = frame.but(subject=replace(subject, kind="some"))
    if carried := frame.get("carried"):
        frame = frame.but(
            carried=tuple(replace(noun, kind="some") if noun.word == "each" else noun for noun in carried)
        )
    return frame.but(repeat=replace(repeat, times=repeat.times + 1))


def _one_too_many(noun: Noun, is_only: bool) -> Noun | None:
    if noun.kind == "and":
        # "Only two pets and one vegetable" is a limit for each.
        parts = tuple(filter(None, (_one_too_many(part, is_only) for part in noun.parts)))
        return Noun("or", noun.at, parts=parts) if len(parts) == len(noun.parts) else None
    if not is_numbered(noun) or _is_said_to_be_exact(noun):
        return None
    numbers = noun.range if noun.kind == "counted" else Range(noun.size, noun.size)
    if not numbers or not (over := _beyond(numbers, is_only)):
        return None
    if any("distinct" in trait for trait in noun.traits):
        raise Refusal  # It may count them over the whole trial.
    return replace(noun, kind="some", size=over.least or 0, range=None, word="at least")


def _is_said_to_be_exact(noun: Noun) -> bool:
    """ "Only with exactly one other" does not allow fewer."""
    numbers = noun.range
    return (
        noun.word != "number"
        and numbers is not None
        and numbers.least == numbers.most
        and not numbers.is_only
    )


def _on_any_bank(topic: Features, asks: Features) -> tuple[Features, Features]:
    """A limit for "each bank" is broken by either."""
    is_a_number = asks.has("tests") or any(
        is_a_range(noun) or is_numbered(noun) for noun, _ in nouns_in((topic, asks))
    )
    is_a_limit = is_a_number and not says_must(asks)
    if topic.has("each_bank") or (topic.get("actor") == "banks" and asks.has("has")):
        topic = topic.but("each_bank", is_new=True)
        return topic.but(actor="bank") if topic.get("actor") == "banks" else topic, asks
    return topic, asks.but("each_bank", is_new=True) if asks.has("each_bank") and is_a_limit else asks
