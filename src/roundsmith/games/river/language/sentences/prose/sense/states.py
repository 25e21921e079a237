"""A clause apart from its time: whether it affirms or denies, and what."""

from dataclasses import replace
from functools import partial

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import (
    ANYWHERE,
    ATTENDED,
    BANKS,
    BOAT,
    REACHED,
    UNATTENDED,
    Claim,
    Range,
)
from roundsmith.games.river.language.sentences.prose.sense import objects
from roundsmith.games.river.language.sentences.prose.sense.context import Context
from roundsmith.games.river.language.sentences.prose.sense.frames import ASKED, MARKS, extend, refuse_unspent
from roundsmith.games.river.language.sentences.prose.sense.gatherings import gathering
from roundsmith.games.river.language.sentences.prose.sense.places import leans, scene_for
from roundsmith.games.river.language.sentences.prose.sense.separations import separation
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, Noun, Refusal, is_single, together
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, Unspent

_ONE_OR_ALL_MISSING = Doubt(
    "may mean that one of them is missing, or that all are",
    advice='Type "any" with "not" for the first, or "none of the" for the second.',
)

_READ_AS_ALL_MISSING = replace(
    _ONE_OR_ALL_MISSING, why=f"{_ONE_OR_ALL_MISSING.why}. It is read as all", code="doubtful-sentence"
)


def state(frame: Unspent, context: Context) -> Claim:
    subject: Noun | None = frame.get("subject")
    if subject == PLAYER and not frame.has("company", "is_new", "about", "beside", "side"):
        return _where_the_player_is(frame, context)
    if subject == PLAYER and context.scenes and frame.keys() - MARKS == {"subject", "spots", "side"}:
        # "While you are on the far bank" puts nothing else there.
        frame.any_of("subject", "spots")
        return c.Somewhere(c.both(c.Within(REACHED), c.OnSide(frame.pop("side"))))
    if frame.has("each_bank"):
        return _on_each_bank(frame, context)
    if frame.has("negated", "away") or (subject and subject.kind == "none"):
        return _denied(frame, context)
    is_company_unclear = frame.has("company") and not frame.has("is_given")
    if frame.has("opposite") and (is_company_unclear or PLAYER in frame.get("company", ())):
        raise Refusal
    if frame.any_of("includes_itself") and frame.has("subject") and "company" in frame:
        extend(frame, "has", *frame.pop("company"))
    if frame.has("opposite") and frame.has("source"):
        frame["apart"] = frame.pop("opposite")
    if frame.has("apart", "all_apart"):
        return separation(frame, context)
    return gathering(frame, context)


def _afresh(context: Context) -> Context:
    return replace(context, claimed={*context.claimed}, scenes=[], latest=None)


def _on_each_bank(frame: Unspent, context: Context) -> Claim:
    del frame["each_bank"]
    if frame.get("subject", PLAYER).kind == "bare":
        frame.any_of("together")  # "Pets on both banks at once"
    behind, ahead = (state(Unspent(frame, spots=spots), _afresh(context)) for spots in (UNATTENDED, REACHED))
    # Those were copies. Reading the frame itself leaves in it just what they did not spend.
    frame["spots"] = UNATTENDED
    state(frame, _afresh(context))
    return c.both(behind, ahead)


def _where_the_player_is(frame: Unspent, context: Context) -> Claim:
    is_away = frame.any_of("away", "opposite") != frame.any_of("negated")
    is_placed = frame.any_of("there", "purpose") or frame.has("spots")
    if not (is_placed or is_away or (context.is_denied and frame.has("is_stated"))):
        raise Refusal
    spots = frame.pop("spots", ANYWHERE)
    if spots not in (ANYWHERE, BANKS) and not (spots == UNATTENDED and not is_away):
        raise Refusal
    frame.any_of("subject", "together", "purpose", "landed")
    spots &= UNATTENDED if is_away else ATTENDED
    scene = scene_for(frame, ANYWHERE, (), True, context)
    if is_away and scene.spots == BOAT:
        raise Refusal
    scene.spots = scene.spots & spots or scene.spots
    return scene.holds(c.Within(spots))


def _denied(frame: Unspent, context: Context) -> Claim:
    """A "not" is read only where it is plain which part it denies."""
    subject: Noun | None = frame.get("subject")
    is_none = subject is not None and subject.kind == "none"
    is_negated, is_away = frame.any_of("negated"), frame.any_of("away")
    if is_away and frame.has("company", "moves", "beside"):
        raise Refusal
    if is_negated + is_away + is_none != 1:
        if is_negated and is_away and not is_none and not frame.has("is_repeated"):
            return state(frame, context)  # "is not away"
        raise Refusal
    asked = ASKED & frame.keys() - {"beside", "purpose", "is_as"}
    if frame.get("company") or (subject and is_single(subject)):
        asked -= {"together"}
    if subject is None:
        return _denied_in_its_place(frame, asked, context)
    if is_away and PLAYER in subject.parts and subject.kind == "and" and not asked:
        extend(frame, "absent", PLAYER)
        frame.any_of("each")
        subject = frame["subject"] = together(tuple(part for part in subject.parts if part != PLAYER))
    if is_away and objects.is_a_group(subject) and not asked:
        frame.any_of("each")  # If both are away, neither is there.
        subject = frame["subject"] = Noun(
            "some", subject.at, objects.pool(subject, context), "those", word="neither"
        )
    return _denied_of(subject, frame, asked, context)


def _denied_of(subject: Noun, frame: Unspent, asked: frozenset[str], context: Context) -> Claim:
    is_none = subject.kind == "none"
    if is_none and subject.parts[0].is_other and frame.has("alone"):
        raise Refusal  # In "nobody else is there, just those two", it is not the others who are alone.
    is_company_known = not subject.is_echo and all(noun.is_echo for noun in frame.get("company", ()))
    is_about_others = asked == {"company"} and (is_none or is_company_known)
    denies_presence = (not asked or is_about_others) and not frame.has("left", "each")
    is_an_amount = subject.kind == "counted" or not (is_single(subject) or subject.kind == "bare")
    is_a_whole_load = frame.has("is_carried") and not is_none and is_an_amount
    if (denies_presence and not is_a_whole_load) or (
        is_none and (not asked or (is_about_others and subject.parts[0].is_other))
    ):
        return _missing(frame, subject, context)
    if asked == {"company"} and not frame.has("left") and not is_none:
        frame.any_of("is_as", "together")
        extend(frame, "absent", *frame.pop("company"))
        return state(frame, context)
    if asked == {"together"} and not frame.has("left", "each") and not is_none:
        frame["apart"] = frame.pop("together")
        return state(frame, context)
    if frame.has("each") and not leans(frame) and len(frame.get("spots", ANYWHERE)) > 1:
        nowhere = context.denied(lambda inner: c.Somewhere(_in_copy(frame, _afresh(inner))))
        frame.clear()
        return c.both(nowhere)
    return _denied_in_its_place(frame, asked, context)


def _denied_in_its_place(frame: Unspent, asked: frozenset[str], context: Context) -> Claim:
    """In "the goat is not alone in the boat", it is in the boat all the same."""
    subject: Noun | None = frame.get("subject")
    if subject and subject.kind == "none":
        frame["subject"] = subject.parts[0]
    given = Unspent(Features(frame).but(*ASKED, "measure"), is_given=True)
    if subject and not (asked and is_single(subject)):
        given.any_of("subject", "each")
        given["actor"] = "there"
    if frame.has("left") and "subject" in given and asked:
        raise Refusal
    here = gathering(given, context)
    frame.any_of("is_new", "opposite")
    frame["there"] = True
    denial = context.denied(partial(_in_copy, frame))
    frame.clear()
    return c.both(here, denial)


def _in_copy(frame: Unspent, context: Context) -> Claim:
    copy = Unspent(frame)
    claim = state(copy, context)
    refuse_unspent(copy)
    return claim


def _is_just_one(noun: Noun, context: Context) -> bool:
    """ "The dog or the cat", "one of the pets", but not "the other"."""
    return noun.word in ("or", "number") and not noun.traits and noun.at not in context.picks


def _missing(frame: Unspent, subject: Noun, context: Context) -> Claim:
    """As in "the dog is not there" and "no pet is with her"."""
    is_leaning = leans(frame) or not frame.has("company", "spots")
    if subject.kind == "none" and subject.parts[0].size > 1:
        inner = subject.parts[0]
        frame["subject"] = replace(inner, kind="counted", range=Range(0, inner.size - 1))
        return gathering(frame, context)
    is_settled = subject.word == "neither" or (subject.word == "or" and not _is_just_one(subject, context))
    is_some = subject.kind == "some" and not is_settled and not frame.has("is_carried")
    if subject.kind == "or" and not frame.has("is_carried"):
        raise Refusal(_ONE_OR_ALL_MISSING)
    if is_some and subject.word == "any":
        objects.picked(subject, context)
    elif is_some and (frame.has("company") or not is_leaning or _is_just_one(subject, context)):
        raise Refusal(_ONE_OR_ALL_MISSING)
    if subject.kind == "the" and frame.has("side"):
        context.doubts.append(_READ_AS_ALL_MISSING)
    is_anyone = subject.kind == "none" and subject.parts[0].members is None and not subject.parts[0].is_other
    if (
        is_anyone
        and frame.has("there")
        and [scene.spots for scene in context.scenes if scene.named] == [BOAT]
        and context.latest
        and context.latest.spots == REACHED
    ):
        frame["waiting"] = True  # If "it arrives and nobody is there", it is not counted itself.
    del frame["subject"]
    frame.any_of("is_as", "together")
    extend(frame, "absent", subject, *frame.pop("nor_the_player", ()))
    if company := frame.pop("company", ()):
        frame["subject"] = together(company)
    else:
        frame["actor"] = "there"
    if is_leaning:
        frame["there"] = True
    return gathering(frame, context)
