"""Who is where, with whom and without whom: a clause apart from its time."""

from collections.abc import Sequence
from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.choices import fixed_members
from roundsmith.games.river.language.claims import (
    ANYWHERE,
    ATTENDED,
    BANKS,
    BOAT,
    REACHED,
    UNATTENDED,
    Claim,
    Party,
    Range,
)
from roundsmith.games.river.language.sentences.prose.sense import measures, objects
from roundsmith.games.river.language.sentences.prose.sense.context import Context, Scene
from roundsmith.games.river.language.sentences.prose.sense.places import leans, scene_for, spots_of
from roundsmith.games.river.language.sentences.prose.sense.voice import extend, narrow
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Noun,
    Refusal,
    is_single,
    leaves,
    together,
)
from roundsmith.language.lexicon import Unspent, word_set

# What a "not" can deny, other than being there at all.
ASKED = word_set("""
    either company alone together apart shares tests has full empty rank alike unlike all_are absent including laden
    constant source so_many is_sole is_as is_just weights_differ with_its_owner is_strict among tie_at_top summed like beside purpose of_place
""")


def state(frame: Unspent, context: Context) -> Claim:
    subject: Noun | None = frame.get("subject")
    if subject == PLAYER and not frame.has("company", "is_new", "about", "beside", "side"):
        return _where_the_player_is(frame, context)
    if frame.has("each_bank"):
        del frame["each_bank"]
        return c.both(
            *(state(Unspent(frame, spots=spots), _afresh(context)) for spots in (UNATTENDED, REACHED)),
            *_spent(frame, context),
        )
    if frame.has("negated", "away") or (subject and subject.kind == "none"):
        return _denied(frame, context)
    if (frame.has("opposite") and frame.has("company") and not frame.has("is_given")) or (
        frame.has("opposite") and PLAYER in frame.get("company", ())
    ):
        raise Refusal
    if frame.any_of("includes_itself") and frame.has("subject") and "company" in frame:
        extend(frame, "has", *frame.pop("company"))
    if frame.has("opposite") and frame.has("source"):
        frame["apart"] = frame.pop("opposite")
    if frame.has("apart", "all_apart"):
        return _apart(frame, context)
    return _gathering(frame, context)


def _afresh(context: Context) -> Context:
    return replace(context, claimed={*context.claimed}, scenes=[], latest=None)


def _spent(frame: Unspent, context: Context) -> list[Claim]:
    """The frame was read in copies. This finds what they left over."""
    frame["spots"] = UNATTENDED
    state(frame, _afresh(context))
    return []


def _where_the_player_is(frame: Unspent, context: Context) -> Claim:
    is_away = frame.any_of("away", "opposite") != frame.any_of("negated")
    if not (
        frame.any_of("there", "purpose") | frame.has("spots")
        or is_away
        or (context.is_denied and frame.has("is_stated"))
    ):
        raise Refusal
    spots = frame.pop("spots", ANYWHERE)
    if spots not in (ANYWHERE, BANKS) and not (spots == UNATTENDED and not is_away):
        raise Refusal
    frame.any_of("subject", "together", "purpose", "landed")
    spots &= UNATTENDED if is_away else ATTENDED
    scene = scene_for(frame, ANYWHERE, (), True, context)
    if not scene.spots & spots and is_away and scene.spots == BOAT:
        raise Refusal
    scene.spots = scene.spots & spots or scene.spots
    return scene.holds(c.Within(spots))


def _denied(frame: Unspent, context: Context) -> Claim:
    """A "not" is read only where it is plain which part it denies."""
    subject: Noun | None = frame.get("subject")
    is_none = subject is not None and subject.kind == "none"
    flips = [frame.any_of("negated"), frame.any_of("away"), is_none]
    if flips[1] and frame.has("company", "moves", "beside"):
        raise Refusal
    if sum(flips) != 1:
        if is_none or sum(flips) != 2:
            raise Refusal
        return state(frame, context)
    company: tuple[Noun, ...] = frame.get("company", ())
    asked = ASKED & frame.keys() - {"beside", "purpose", "is_as"}
    if company or (subject and is_single(subject)):
        asked -= {"together"}
    is_about_others = (
        asked == {"company"}
        and subject is not None
        and (is_none or (not subject.is_echo and all(noun.is_echo for noun in company)))
    )
    if (
        flips[1]
        and subject
        and subject.kind in ("and", "named", "the")
        and not is_single(subject)
        and not asked
    ):
        frame.any_of("each")  # If both are away, neither is there.
        subject = frame["subject"] = Noun(
            "some", subject.at, objects.pool(subject, context), "those", word="or"
        )
    if (subject and not frame.has("left", "each") and (not asked or is_about_others)) or (
        subject and is_none and not asked
    ):
        return _missing(frame, subject, context)
    if subject and asked == {"company"} and not frame.has("left") and not is_none:
        frame.any_of("is_as", "together")
        extend(frame, "absent", *frame.pop("company"))
        return state(frame, context)
    if subject and asked == {"together"} and not frame.has("moves", "left", "each") and not is_none:
        frame["apart"] = frame.pop("together")
        return state(frame, context)
    if subject and frame.has("each") and not leans(frame) and len(frame.get("spots", ANYWHERE)) > 1:
        return c.both(
            context.denied(lambda inner: c.Somewhere(_in_copy(frame, _afresh(inner)))), *_cleared(frame)
        )
    if subject and is_none:
        frame["subject"] = subject.parts[0]
    given = Unspent(
        {key: value for key, value in frame.items() if key not in ASKED and key != "measure"}, is_given=True
    )
    if subject and (is_none or not asked or not is_single(subject)):
        given.any_of("subject", "each")
        given["actor"] = "there"
    if frame.has("left") and "subject" in given and asked:
        raise Refusal
    here = _gathering(given, context)
    frame.any_of("is_new", "opposite")
    frame["there"] = True
    return c.both(here, context.denied(lambda inner: _in_copy(frame, inner)), *_cleared(frame))


def _in_copy(frame: Unspent, context: Context) -> Claim:
    copy = Unspent(frame)
    claim = state(copy, context)
    if copy.keys() - MARKS:
        raise Refusal
    return claim


def _cleared(frame: Unspent) -> list[Claim]:
    frame.clear()
    return []


# They only record how the frame was put, and carry no meaning of their own.
MARKS = word_set(
    "is_occasion is_repeated moves each is_carried is_stated is_given to_ride with_nothing_else trip is_place is_just"
)


def _missing(frame: Unspent, subject: Noun, context: Context) -> Claim:
    """ "The dog is not there", "no pet is with her"."""
    is_leaning = leans(frame) or not frame.has("company", "spots")
    if subject.kind == "none" and subject.parts[0].size > 1:
        inner = subject.parts[0]
        frame["subject"] = replace(inner, kind="counted", range=Range(0, inner.size - 1))
        return _gathering(frame, context)
    del frame["subject"]
    frame.any_of("is_as", "together")
    extend(frame, "absent", subject)
    if company := frame.pop("company", ()):
        frame["subject"] = together(company)
    else:
        frame["actor"] = "there"
    if is_leaning:
        frame["there"] = True
    return _gathering(frame, context)


def _apart(frame: Unspent, context: Context) -> Claim:
    nouns = [*objects.flattened([frame.pop("subject", PLAYER), *frame.pop("source", ())], context)]
    if frame.any_of("all_apart"):
        things = frozenset().union(
            *(objects.pool(noun, context) for noun in nouns if noun.kind in ("named", "the"))
        )
        if len(things) != 3:
            raise Refusal
        frame.any_of("spots")
        return c.both(
            *(c.Amount(((1, c.Measure("count", things, spot)),), Range(1, 1)) for spot in ("cargo", "behind"))
        )
    del frame["apart"]
    if nouns[-1] == PLAYER and len(nouns) > 1:
        frame["subject"] = together(tuple(nouns[:-1]))
        narrow(frame, UNATTENDED)
        frame.any_of("is_new")
        return _gathering(frame, context)
    sides = [
        objects.pool(noun, context) if noun.kind in ("the", "bare") else objects.picked(noun, context)
        for noun in nouns
    ]
    things = frozenset().union(*sides)
    if len(things) < 2 or (len(things) > 2 and len(sides) > 2):
        raise Refusal
    if frame.any_of("left"):
        narrow(frame, BANKS)
    frame.any_of("is_new")
    spots = spots_of(frame, 2, context)
    scene = (
        context.opened(spots, None)
        if not frame.has("there") and not context.home
        else scene_for(frame, spots, nouns, False, replace(context, may_be_elsewhere=True))
    )
    context.latest = scene
    if len(things) == 2 or len(sides) == 1:
        split: Claim = c.Amount(((1, c.Measure("count", things)),), Range(1, len(things) - 1))
    else:
        first, second = (Party(side, len(side)) for side in sides)
        split = c.both(c.Gathered((first,)), c.Gathered(absent=(Party(second.members, 1, "those"),)))
    scene.named |= things if scene.kind == "home" and len(things) == 2 else frozenset()
    return scene.holds(c.Within(spots), split)


def _gathering(frame: Unspent, context: Context) -> Claim:
    is_leaning, actor = leans(frame), frame.get("actor")
    if actor == "banks":
        return measures.between_banks(frame, context)
    subject = [*objects.flattened([frame.pop("subject")], context)] if "subject" in frame else []
    if frame.has("waiting", "waits") and frame.has("alone"):
        raise Refusal
    if frame.any_of("waiting") and frame.get("spots") != UNATTENDED:
        extend(
            frame,
            "waits",
            *subject,
            *frame.pop("has", ()),
            *(Noun("none", parts=(noun,)) for noun in frame.pop("absent", ())),
        )
        subject = []
    if (
        frame.has("tests", "alike", "unlike", "rank")
        and len(subject) == 1
        and subject[0].word == "number"
        and (is_single(subject[0]) or frame.has("alike", "unlike"))
    ):
        subject = [
            replace(
                subject[0],
                kind="some",
                size=_size(subject[0]) if not subject[0].range else subject[0].range.least or 1,
                range=None,
            )
        ]
    if frame.has("together") and frame.has("tests") and subject:
        frame["summed"] = True
    if frame.any_of("with_its_owner"):
        extend(frame, "company", *frame.pop("beside", ()), *([] if frame.has("company") else []))
        if not frame["company"]:
            raise Refusal
    heap = subject if measures.is_a_heap(subject, frame) else []
    present = [*objects.flattened([*([] if heap else subject), *frame.get("company", ())], context)]
    contents = [*objects.flattened(frame.pop("has", ()), context)]
    absent = [
        part
        for noun in (*frame.get("absent", ()), *(n for n in (*present, *contents) if n.kind == "none"))
        for part in objects.absentees(noun)
    ]
    has_company = any(noun.kind != "none" and noun not in subject for noun in present)
    if not has_company:
        frame.any_of("company")
    with_player = ATTENDED if PLAYER in (*present, *contents) else ANYWHERE
    with_player &= UNATTENDED if PLAYER in absent else ANYWHERE
    if with_player != ANYWHERE and not (is_leaning and context.is_denied):
        narrow(frame, with_player)
    present, contents, absent = (
        [noun for noun in nouns if noun.kind not in ("none", "player")]
        for nouns in (present, contents, absent)
    )
    if any(noun.is_other and noun.members is None and not noun.traits for noun in absent) and (
        present or contents
    ):
        frame["with_nothing_else"] = True
        if sum(map(_size, present)) > 1 and frame.get("spots", ANYWHERE) == ANYWHERE:
            frame.update(alone=True, together=True)
    for noun in frame.pop("spared", ()):
        unnamed = [at for at, other in enumerate(present) if other.kind != "named"]
        if len(unnamed) != 1:
            raise Refusal
        present[unnamed[0]] = replace(
            present[unnamed[0]], traits=(*present[unnamed[0]].traits, measures.sparing(noun))
        )
    present = [
        _settled(noun, frame, is_subject=noun in subject, is_whole=len(present) == 1) for noun in present
    ]
    contents = [_settled(noun, frame, False, False) for noun in contents]
    size = sum(map(_size, present))
    if frame.any_of("shares") and size == 1 and not frame.has("beside"):
        present.append(Noun("some", -1, name="objects", is_other=True))
        size = 2
    if (number := frame.pop("so_many", None)) and size not in number:
        raise Refusal
    if (
        frame.has("together")
        and size == 1
        and not frame.has("spots", "company", "alone", "absent", "beside")
        and with_player == ANYWHERE
    ):
        raise Refusal
    is_placed = frame.has("spots", "left", "landed", "anywhere", "whether", "is_given")
    spots = spots_of(frame, size, context)
    frame.any_of("is_as" if frame.has("together") else "")
    is_alone, is_joint = frame.any_of("alone"), frame.any_of("together", "company")
    beside = [
        _settled(noun, frame, False, False) for noun in objects.flattened(frame.pop("beside", ()), context)
    ]
    says_something = (
        absent or contents or is_alone or (is_joint and size > 1) or frame.has(*measures.TESTS, "waits")
    )
    if not (is_placed or is_leaning or says_something):
        raise Refusal
    scene = scene_for(frame, spots, [*present, *beside], is_leaning, context)
    frame.any_of(
        "actor",
        "absent",
        "purpose" if has_company or absent or frame.has("absent") or is_leaning or context.is_denied else "",
    )
    if frame.any_of("indifferent") and is_alone:
        raise Refusal
    claims: list[Claim] = [c.Within(spots & with_player)]
    if side := frame.pop("side", None):
        claims.append(c.OnSide(side))
    if kind := frame.pop("all_are", None):
        among = (
            objects.pool(together((*subject, *contents)), context)
            if subject or contents
            else context.givens.everything
        )
        claims += measures.all_of_a_kind(among, objects.pool(kind, context))
    if contents and not present:
        present, contents = contents, []
    for noun in beside:
        if all(
            noun.at != other.at and (noun.kind != "named" or noun.members != other.members)
            for other in present
        ):
            claims.append(_gathered([noun], [], False, scene, context))
    claims.append(
        _gathered(present, absent, is_alone, scene, context, is_measured=frame.has("tests", "rank"))
    )
    for nouns in (contents, [*objects.flattened(frame.pop("including", ()), context)]):
        claims += [_gathered(nouns, [], False, scene, context)] if nouns else []
    claims += measures.tested(frame, heap or subject, [*present, *contents], scene, context)
    claims += _arrivals(frame, scene, context)
    return scene.holds(*claims)


def _size(noun: Noun) -> int:
    if noun.kind == "counted":
        return 1 if is_single(noun) else 2
    return noun.size if noun.kind == "some" else 2 if noun.members is None else len(noun.members)


def _settled(noun: Noun, frame: Unspent, is_subject: bool, is_whole: bool) -> Noun:
    """A group with no "all" or "any" is read only where just one of them makes sense."""
    if noun.kind not in ("the", "bare"):
        return noun
    is_joint = is_subject and is_whole and frame.has("together") and not frame.has("is_just")
    if noun.size > 1:
        return replace(noun, kind="some")
    if (
        (is_subject and frame.has("each"))
        or (is_joint and (noun.kind == "the" or len(noun.members or ()) == 2))
        or len(noun.members or ()) == 1
    ):
        return replace(noun, kind="named")
    if (
        noun.kind == "the"
        or is_joint
        or (
            is_subject
            and is_whole
            and frame.has("is_stated")
            and not frame.has("is_carried", "is_just", "absent", "is_repeated")
            and not noun.is_echo
        )
    ):
        raise Refusal(objects.all_or_any(noun.name))
    return (
        replace(noun, kind="counted", range=Range(1))
        if frame.has("alone", "with_nothing_else")
        else replace(noun, kind="some")
    )


def _gathered(
    present: Sequence[Noun],
    absent: Sequence[Noun],
    is_alone: bool,
    scene: Scene,
    context: Context,
    is_measured: bool = False,
) -> Claim:
    if any(noun.is_other for noun in (*present, *absent)):
        for noun in scene.chosen:
            if noun.kind == "some" and all(noun.at != other.at for other in present):
                scene.named |= objects.picked(noun, context)
    topic = context.givens.topic
    is_unanchored = not (present or scene.named or scene.chosen or scene.measured)
    if (
        is_unanchored
        and topic
        and is_single(topic)
        and any(noun.is_other for noun in absent)
        and not any(other.named & (topic.members or frozenset()) for other in context.scenes)
    ):
        present = [topic]  # "There is no other cargo" takes it for granted that there is this.
    leans_on_first = any(objects.has_trait(noun, "than") for noun in (*present[1:], *absent))
    if present and is_single(present[0]) and (is_measured or leans_on_first):
        objects.picked(present[0], context)
    parties: list[Party] = []
    for noun in present:
        parties += objects.parties_of(noun, context, fixed_members(parties) or scene.named)
    fixed = fixed_members(parties)
    if len(fixed) < sum(party.size for party in parties if party.is_fixed):
        return c.Either(())
    # In "three objects and no pet", none of the three is a pet either.
    barred = frozenset().union(
        *(
            objects.pool(noun, context)
            for noun in absent
            if not noun.is_other and noun.kind != "named" and not objects.has_trait(noun, "than")
        )
    )
    parties = [
        replace(party, members=party.members - barred)
        if not party.is_fixed and not party.counted and party.members - barred
        else party
        for party in parties
    ]
    counted = frozenset().union(
        *(party.members for party in parties if party.counted),
        *(objects.pool(noun, context) for noun in scene.chosen if noun.kind == "counted"),
    )
    missing = []
    for noun in absent:
        if objects.has_trait(noun, "history", "alike", "unlike"):
            raise Refusal
        if noun.is_other and noun.members is None and not noun.traits and present:
            is_alone = True
        elif (
            noun.kind == "named"
            or noun.at in context.picks
            or (noun.at in context.claimed and noun.is_echo and is_single(noun))
        ):
            missing.append(Party(objects.picked(noun, context)))
        else:
            things = objects.pool(noun, context, fixed or scene.named)
            missing.append(Party(things - counted if noun.is_other else things, 1, noun.name or "those"))
    besides = _besides(present, absent, parties, scene, context)
    scene.named |= fixed
    scene.chosen += tuple(noun for noun in present if objects.is_open(noun, context))
    return c.Gathered(
        tuple(parties),
        tuple(missing),
        is_alone,
        frozenset() if is_alone and present and not any(noun.is_other for noun in present) else besides,
    )


def _besides(
    present: Sequence[Noun], absent: Sequence[Noun], parties: Sequence[Party], scene: Scene, context: Context
) -> frozenset[int]:
    """Those that another clause has named are left out of "a pet" and "other pets", but not of "three pets"."""
    unsettled = [noun for noun in (*present, *absent) if objects.is_open(noun, context)]
    others = [noun for noun in unsettled if noun.is_other]
    if any(not noun.is_other and (noun.kind == "counted" or noun.size > 1) for noun in unsettled):
        if others and not parties[1:] and len(present) < 1:
            raise Refusal
        return frozenset()
    is_anchored = scene.named or scene.measured or scene.chosen or any(not noun.is_other for noun in present)
    if others and not is_anchored:
        if not (besides := objects.others_than(others[0], context)):
            raise Refusal
        return besides
    return scene.named | (scene.measured if others else frozenset()) if unsettled else frozenset()


def _arrivals(frame: Unspent, scene: Scene, context: Context) -> list[Claim]:
    """Those who land were aboard, and those who wait were not."""
    claims: list[Claim] = []
    for noun in frame.pop("lands", ()):
        claims += [] if noun == PLAYER else [c.Somewhere(c.aboard(*objects.picked(noun, context)))]
    for noun in objects.flattened(frame.pop("waits", ()), context):
        if noun.kind == "named":
            things = objects.picked(noun, context)
            claims += [
                c.Gathered((Party(things, len(things)),)),
                *(c.Not(c.Somewhere(c.aboard(thing))) for thing in sorted(things)),
            ]
            scene.named |= things
            continue
        if not scene.spots & REACHED:
            raise Refusal
        things = frozenset().union(*(objects.pool(part, context) for part in leaves(noun)))
        numbers = Range(0, 0) if noun.kind == "none" else noun.range or Range(noun.size)
        parts = ((1, c.Measure("count", things, "ahead")), (-1, c.Measure("count", things, "cargo")))
        claims += [c.Within(REACHED), c.Amount(parts, numbers)]
    return claims
