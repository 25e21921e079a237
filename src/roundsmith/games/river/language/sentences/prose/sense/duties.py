"""How a "must" or an "only" is broken: what it takes for granted, and what is then not so."""

from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BANKS, BOAT, UNATTENDED
from roundsmith.games.river.language.sentences.prose.sense import objects
from roundsmith.games.river.language.sentences.prose.sense.breach import (
    EACH_OR_BOTH,
    Breach,
    each_of,
    whole_of,
)
from roundsmith.games.river.language.sentences.prose.sense.frames import (
    ANY_CROSSING,
    ASKED,
    is_on_one_crossing,
    part_of,
)
from roundsmith.games.river.language.sentences.prose.sense.occasions import (
    ONCE_OR_ALWAYS,
    TIMES,
    refuse_an_empty_ride,
)
from roundsmith.games.river.language.sentences.prose.sense.turns import (
    ORDERS,
    out_of_turn,
    overdue,
    too_seldom,
    too_soon,
    with_arrival_as_ride,
)
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Noun,
    Refusal,
    Repeat,
    is_a_range,
    is_anyone,
    is_only_before,
    is_right_after,
    is_single,
    leaves,
    nouns_in,
    rivals_in,
)
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, word_set

_NEEDED_OR_ALLOWED = Doubt(
    "may mean that this company is needed, or that no other is allowed",
    advice='Type "can\'t be left without" for the first, or "with anything but" for the second.',
)
_OF_A_SHARED_RIDE = ANY_CROSSING - {"repeat"} | word_set("company shares together be")
_OF_A_BANK = word_set("spots is_new where about beside")
_OCCASIONS = TIMES - {"when", "landed"} | {"rides", "is_ordinal", "is_after"}


def only_so(topic: Features, asks: Features) -> Breach:
    """Just one thing may be asked for, or it is not clear which the "only" is about."""
    if asks.has("across") and asks.has("moves") and not asks.has(*ASKED, *ORDERS, "timing"):
        asks = asks.but("across", timing=(c.Way(False),))
    ways = tuple(claim for claim in asks.get("timing", ()) if isinstance(claim, c.Way))
    if asks.has("moving") and len(ways) == 1 < len(asks["timing"]):
        # "It can only go back on crossing 4" asks nothing of the way across.
        dates = tuple(claim for claim in asks["timing"] if claim not in ways)
        topic, asks = topic.but(timing=ways), asks.but("moving", timing=dates)
    kinds = (ASKED, ORDERS, word_set("timing during moving trip destination"), word_set("side"))
    asked = [keys for keys in kinds if asks.has(*keys)]
    if asked == [ASKED, kinds[2]]:
        asked = _company_or_time(asks, kinds[2])
    others = [noun for noun, role in nouns_in(asks) if role in ("company", "has", "carried")]
    is_a_sort = any(part.kind in ("bare", "the") for noun in others for part in leaves(noun))
    if asks.has("together") and asks.has("company") and topic.get("subject", PLAYER).kind == "and":
        raise Refusal(EACH_OR_BOTH)
    in_order = [key for key in asks if key in (*ASKED, "spots", "moves")]
    if in_order == ["together", "spots"] and asks["spots"] == BOAT:
        return Breach(whole_of(topic, asks.but(spots=BANKS)))  # They "can only be together in the boat".
    if breach := _with_no_other_sort(topic, asks):
        return breach
    if asks.has("company") and asks.has("left", "shares") and others != [PLAYER]:
        raise Refusal(_NEEDED_OR_ALLOWED)
    if len(asked) != 1 or is_a_sort or asks.has("carried", "repeat", "now", "deadline"):
        raise Refusal
    if any(relation == "before" for relation, _ in asks.get("when", ())):
        raise Refusal  # It allows that, and does not demand it.
    return out_of_turn(topic, asks) if asked[0] == ORDERS else _unmet(topic, asks, asked[0])


def must_be_so(topic: Features, asks: Features, is_always: bool) -> Breach:
    if asks.has("have") and asks.has("deadline") and asks.get("repeat", Repeat(1)).times == 1:
        asks = asks.but("have", "form", "repeat")  # To have ridden by then is to ride by then.
    if is_only_before(asks) and not asks.has("repeat"):
        asks = asks.but("have", "form", "earlier")  # To have crossed before another is to cross before it.
    if is_only_before(asks) and asks.has("repeat"):
        return too_soon(topic, asks)
    if asks.has("by_the_end", "so_far") and not asks.has(*ORDERS, "deadline"):
        return too_seldom(
            topic, asks.but("by_the_end", "so_far", "have", "form", repeat=asks.get("repeat", Repeat(1)))
        )
    if asks.has("repeat") and not asks.has("again", "have", "in_turn"):
        return too_seldom(topic, asks)
    if asks.has("again", "have", "in_turn"):
        raise Refusal
    if any("opposite" in option for options in asks.get("either", ()) for option in options):
        raise Refusal  # It would be opposite its own subject.
    asks = with_arrival_as_ride(asks)
    topic, asks = _escorted(topic, asks)
    is_aboard = asks.get("spots") == BOAT and not asks.has("moving", "is_vague")
    if (ASKED & asks.keys() == {"purpose"} and (asks.has("there") or is_aboard)) or asks.has("has"):
        asks = asks.but("purpose")  # "It must come along to watch him"
    if asks.get("company") == (PLAYER,) and is_a_range(topic.get("subject", PLAYER)):
        asks = _where_the_player_is(asks, is_always)
    if not asks.has(*ASKED) and (ride := next(iter(asks.get("rides", ())), Features())).has("is_occasion"):
        # In "must be taken on its first ride alone", to be alone is what is asked.
        asks = whole_of(asks.but(rides=(ride.but(*ASKED, "is_occasion"),)), part_of(ride, ASKED))
    refuse_an_empty_ride(topic.get("subject", PLAYER), asks)
    if asks.has("stretch") or (asks.has("deadline") and asks.has(*ASKED)):
        raise Refusal(ONCE_OR_ALWAYS)
    if asks.has("carried") and asks.has("is_just") and asks["carried"][0].kind in ("bare", "the"):
        # To "take only pets" is to take nothing else.
        others = objects.anything_but(asks["carried"][0])
        return Breach(whole_of(topic, asks.but("alone", "together", "is_just", carried=(others,))))
    if asks.has("carried") and (not asks.has("moves") or asks.has(*ASKED, *ORDERS)):
        topic, asks = Features(subject=asks["carried"][0]), asks.but("carried", "is_active")
    if (
        (rider := topic.get("subject", PLAYER)).is_echo
        and is_anyone(rider)
        and is_single(rider)
        and asks.has("summed")
    ):
        topic = Features(actor="there", there=True)  # "If you carry anything, it must weigh 2 in all"
    subject: Noun | None = topic.get("subject")
    is_one_aboard = (
        subject is not None
        and (subject.is_aboard or subject.is_there)
        and is_single(subject)
        and subject.word in ("number", "at least")
    )
    if is_one_aboard and asks.but("be", "finite", "loose").keys() == {"being"} and is_single(asks["being"]):
        place = Features(there=True) if subject and subject.is_there else Features(spots=BOAT)
        return Breach(Features(), place.but(subject=asks["being"]), is_duty=True)
    if subject in (None, PLAYER) and _asks_only_for_a_way(asks):
        return Breach(Features(), part_of(asks, ["timing"]), is_duty=True)
    if subject and (breach := _of_every_one(subject, topic, asks) or _of_such_a_bank(subject, topic, asks)):
        return breach

    if subject and asks.has("has") and not is_single(subject):
        topic, asks = topic.but("each"), _without_echoes(asks)
    if asks.has("source") and asks.has("opposite", "is_over_river") and not asks.has("moves"):
        rest = asks.but("source", "opposite", "across", "is_over_river", "is_a_particle", spots=BANKS)
        return Breach(whole_of(topic, rest.but(company=tuple(map(each_of, asks["source"])))))
    if (
        ASKED & asks.keys() == {"apart"}
        and asks.get("spots", BANKS) == BANKS
        and not asks.has("moves", *ORDERS, "deadline")
    ):
        return Breach(whole_of(_any_two(topic), asks.but("apart", "each", together=True)))
    if subject is None and asks.has("empty", "full") and asks.has("when"):
        return Breach(topic.but(when=asks["when"], spots=BOAT), whole_of(topic, asks.but("when")))
    if is_right_after(asks):
        breach = out_of_turn(topic, asks)
        return breach._replace(given=breach.given.but(may_be_due=True))
    if asks.has(*ORDERS):
        return out_of_turn(topic, asks)
    if "deadline" in asks:
        return overdue(topic, asks)
    if subject is None:
        return _unmet(topic, asks, frozenset(asks.keys() - _OCCASIONS - {"spots", "side", "finite", "be"}))
    if asks.has(*ASKED) and subject != PLAYER:
        may_be_just_one = subject.kind == "some" and subject.word != "any" and not asks.has("moves", "left")
        may_be_an_escort = subject.word in ("", "number") and any(
            noun.kind == "named" for noun in asks.get("company", ())
        )
        if (may_be_just_one or (subject.kind == "some" and may_be_an_escort)) and asks.has("company"):
            raise Refusal(EACH_OR_BOTH)
        if subject.word in ("or", "at least") or (asks.has("tests") and not is_single(subject)):
            raise Refusal(EACH_OR_BOTH)
        return _unmet(topic, asks, ASKED)
    occasion, whole = part_of(asks, _OCCASIONS), whole_of(topic, asks.but(*_OCCASIONS))
    if (
        subject.kind == "some"
        and topic.has("also")
        and all(also.has("have", "past") or also.get("form") == "past" for also in topic["also"])
    ):
        # "Whoever rode first must ride then" is asked of each that did.
        return Breach(
            occasion.but(now=(topic,)),
            whole.but("also", "is_clause", subject=replace(subject, is_echo=True), spots=BOAT),
            is_duty=not occasion,
        )
    is_due = is_always or _is_always_due(subject, asks) or subject == PLAYER or bool(occasion.but("loose"))
    return Breach(
        occasion, whole.but(trip=True) if occasion.has("trip", "during") else whole, is_duty=not is_due
    )


def _where_the_player_is(asks: Features, is_always: bool) -> Features:
    """What is always with you is so in midstream too."""
    spots = asks.get("spots", BOAT if is_always else None)
    if spots == BANKS:
        return asks.but("company", spots=c.REACHED)
    return asks.but("company", spots=BOAT) if spots == BOAT else asks


def _asks_only_for_a_way(asks: Features) -> bool:
    """As "you must be going back" does."""
    is_a_way = [isinstance(claim, c.Way) for claim in asks.get("timing", ())] == [True]
    return is_a_way and asks.has("be") and asks.keys() <= ANY_CROSSING | {"be", "timing", "moving", "trip"}


def _of_every_one(subject: Noun, topic: Features, asks: Features) -> Breach | None:
    """That all must weigh the same, differ or be pets is broken by some that do not, and not by too few."""
    if subject.is_echo and subject.kind in ("some", "counted") and asks.has("alike", "unlike"):
        # "If you carry two things, they must weigh the same" is about those that are there.
        subject = replace(subject, kind="bare", at=-subject.at, range=None, is_echo=False)
        topic = topic.but(there=True)
    if subject.kind not in ("named", "bare", "the") or is_single(subject):
        return None
    if asks.has("alike", "unlike"):
        opposite = Features(unlike=True) if asks.has("alike") else Features(alike=True)
        odd = replace(subject, kind="some", size=2, word="any", traits=(*subject.traits, opposite))
    elif subject.is_aboard and asks.get("being", PLAYER).members and asks["being"].kind in ("some", "bare"):
        odd = objects.sparing(replace(subject, kind="some", word="any"), asks["being"])
    else:
        return None
    return Breach(whole_of(topic.but("each", subject=odd), asks.but("alike", "unlike", "being", "each")))


def _of_such_a_bank(guard: Noun, topic: Features, asks: Features) -> Breach | None:
    """ "A pet must be on any bank where the hen is" is asked of that bank, and not of each pet."""
    bank = asks.but("be", "finite", "form", "stays", "loose", "trip", "always")
    is_any_one = (
        bank.has("is_new")
        or guard.kind == "or"
        or (guard.kind == "some" and guard.word in ("or", "at least"))
    )
    is_a_bank = bank.has("where", "about", "beside") and bank.get("spots", BOAT) <= BANKS
    if not (is_any_one and is_a_bank and topic.keys() == {"subject"}):
        return None
    if bank.has("beside") and bank.has("left"):
        bank = bank.but("left", "passive", spots=UNATTENDED)  # "any bank where the hen is left"
    if bank.keys() <= _OF_A_BANK | _OCCASIONS - {"deadline"}:
        return Breach(bank.but(actor="bank", is_new=True), Features(subject=guard, there=True))
    if bank.has("is_new"):
        raise Refusal
    return None


def _without_echoes(asks: Features) -> Features:
    """ "Pets need the dog with them" asks it of each, so "them" is not all of them."""
    echoes = [
        role for role in ("company", "beside") if role in asks and all(noun.is_echo for noun in asks[role])
    ]
    return asks.but(*echoes, "each")


def _unmet(topic: Features, asks: Features, asked: frozenset[str]) -> Breach:
    subject: Noun = topic.get("subject", PLAYER)
    if subject.kind == "and" and any("repeat" in ride for ride in asks.get("rides", ())):
        raise Refusal  # Their first rides need not be one crossing.
    is_joint = asks.has("together", "apart") and not asks.has("company", "source", "has", "is_sole", "alone")
    is_taken_whole = topic.has("together", "each") or (topic.has("spots") and subject.kind == "and")
    one = topic if is_taken_whole or subject == PLAYER else topic.but(subject=each_of(subject))
    escorts = [noun for noun in asks.get("company", ()) if noun.kind == "named" and is_single(noun)]
    if escorts and one is not topic and not is_single(subject):
        one = one.but(subject=objects.sparing(one["subject"], *escorts))  # The dog need not be with the dog.
    if is_joint and subject != PLAYER:
        one = one.but(subject=replace(one["subject"], at=-subject.at))  # any one of them: a new mention
    given = whole_of(one, asks.but(*asked, "each", "there", "on_it", "is_vague")).but(is_given=True)
    if (
        asks.has("trip", "during")
        and subject != PLAYER
        and not given.has("trip", "during", "spots", "left", *ASKED)
    ):
        given = given.but(spots=BOAT)  # "It is only allowed on odd crossings"
    if topic.get("actor") == "there" and asks.has("there"):
        given = given.but(there=True)  # It is asked of "that bank", and of no other.
    mates = [*(rival.get("subject", PLAYER) for rival in rivals_in(asks)), *asks.get("has", ())]
    if subject != PLAYER and any(noun.is_aboard for noun in mates):
        given = whole_of(given, Features(spots=BOAT))  # Only a passenger has "fellow passengers".
    is_final = any(trip.has("last") for trip in asks.get("during", ()))
    if asked == ASKED and (
        is_final or (is_on_one_crossing(asks) and asks.has("moves") and subject.kind == "named")
    ):
        given = given.but(may_have_to_ride=True)
    if asks.has("left") and not is_joint:
        given = given.but(spots=UNATTENDED)
    lasting = part_of(topic if is_joint else one, ("subject", "actor", "it", "measure"))
    unmet = whole_of(lasting, asks.but(*(_OCCASIONS - asked), "is_new"))
    return Breach(given.but("measure"), unmet if unmet.has("opposite") else unmet.but(there=True))


def _escorted(topic: Features, asks: Features) -> tuple[Features, Features]:
    """ "The dog must ride with every wolf" asks that no wolf rides without the dog."""
    escort, company = topic.get("subject", PLAYER), asks.get("company", ())
    if topic.keys() == {"subject"} and is_single(escort) and [noun.word for noun in company] == ["each"]:
        each = objects.sparing(replace(company[0], kind="some", word="any"), escort)
        return Features(subject=each), asks.but(company=(escort,))
    is_any_one = escort.kind == "or" or (escort.word in ("or", "at least") and escort.size == 1)
    if (
        topic.keys() == {"subject"}
        and is_any_one
        and [ward.kind for ward in company] == ["named"]
        and is_single(company[0])
    ):
        return Features(subject=company[0]), asks.but(
            company=(escort,)
        )  # "The dog or the cat must be with it"
    return topic, asks


def _with_no_other_sort(topic: Features, asks: Features) -> Breach | None:
    """ "It only rides with pets" is broken by any other company."""
    company = asks.get("company", ())
    is_a_sort = (
        len(company) == 1 and company[0].kind == "bare" and bool(company[0].members or company[0].traits)
    )
    is_just_a_ride = asks.get("spots") == BOAT and asks.keys() <= _OF_A_SHARED_RIDE
    subject: Noun = topic.get("subject", PLAYER)
    if subject.kind == "bare" and subject.members:
        topic = topic.but(subject=replace(subject, kind="some"))
    if not (is_a_sort and is_just_a_ride and is_single(topic.get("subject", PLAYER))):
        return None
    others = objects.anything_but(replace(company[0], is_other=False))
    given = whole_of(topic, asks.but(company=(others,)))
    return Breach(given if asks.has("shares") else given.but(may_need_company=True))


def _any_two(topic: Features) -> Features:
    """Three that are kept apart are each kept from the others."""
    subject: Noun = topic.get("subject", PLAYER)
    is_a_crowd = len(subject.parts) > 2 or (
        subject.kind in ("the", "bare") and len(subject.members or ()) > 2
    )
    return topic.but(subject=replace(each_of(subject), size=2, word="at least")) if is_a_crowd else topic


def _is_always_due(subject: Noun, asks: Features) -> bool:
    """ "At least one pet must be aboard" is of every crossing, where "one must cross" need not be."""
    spots = asks.get("spots", ())
    if spots == BOAT:
        return (is_a_range(subject) or subject.word == "or") and not asks.has("moves")
    return spots == c.REACHED or (spots == c.UNATTENDED and is_a_range(subject))


def _company_or_time(asks: Features, times: frozenset[str]) -> list[frozenset[str]]:
    """Which an "only" is about, in "can only go back with the dog" and "can only be empty going back"."""
    if (
        asks.has("moving")
        and asks.has("company", "alone", "empty", "full", "laden")
        and not asks.has("trip", "during")
    ):
        return [ASKED]
    return [times] if ASKED & asks.keys() <= {"empty", "full"} else [ASKED, times]
