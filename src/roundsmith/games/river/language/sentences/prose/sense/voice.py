"""Putting a frame in one form, whatever its voice: the objects that it is about are its `subject`."""

from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import ATTENDED, BANKS, BOAT, REACHED, UNATTENDED
from roundsmith.games.river.language.sentences.prose.sense.context import Context
from roundsmith.games.river.language.sentences.prose.sense.frames import (
    ASKED,
    extend,
    narrow,
    part_of,
    required,
)
from roundsmith.games.river.language.sentences.prose.sense.objects import has_trait
from roundsmith.games.river.language.sentences.prose.sense.roles import settle_roles
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Noun,
    Refusal,
    denied,
    fused,
    is_single,
)
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, Unspent, word_set

# They guide the choice of a reading, and add nothing to its meaning.
_OF_THE_WORDING = word_set("""
    loose is_yours has_gone is_current is_a_particle is_stressed is_relative still so_far is_rider is_clause
    is_recalled is_faint is_made is_listed is_also
""")
_DEEDS = word_set("moves arrives is_active has leaves is_trip tests full constant")
_OF_A_BANK = word_set("about where beside lands side waits is_new opposite company absent there on_it")
_MAKES_GO_A_RIDE = word_set("""
    company alone timing during rides moving across destination first last when repeat empty absent there
    together follows ago have again trip
""")
_FAR_OR_EITHER = Doubt(
    "may mean the far bank, or whichever one the player is not on. It is read as the far bank",
    advice='Type "on the far bank" for this reading, or "unattended" for the other.',
    code="doubtful-sentence",
)
_LEFT_OR_NOT_ABOARD = Doubt(
    "may mean any crossing without that object, or one that leaves it behind. It is read as any",
    advice='Type "is not in the boat" for this reading, or "is left behind" for the other.',
    code="doubtful-sentence",
)
_ALONE_ABOARD_OR_ASHORE = Doubt(
    "may mean alone in the boat, or on the bank that it reaches. It is read as in the boat",
    advice='Type "rides alone" for this reading, or "lands on an empty bank" for the other.',
    code="doubtful-sentence",
)
_EITHER_WAY = Doubt(
    "may mean any crossing, or only one towards the far bank. It is read as any crossing",
    advice='Add "in either direction", or type "on the way across".',
    code="doubtful-sentence",
)


def voiced(frame: Features, context: Context) -> Unspent:
    plain = Unspent(frame)
    is_taken_away = plain.has("moves") and not plain.has("is_vague")
    if plain.has("has_gone") and (plain.has("opposite", "side") or is_taken_away):
        plain.any_of("away", "there")  # The rest of "away (on the other bank)" or "taken away" says where.
    plain.any_of(*_OF_THE_WORDING)
    if "across" not in plain:
        plain.any_of("either_way")
    _with_tense(plain)
    if plain.get("subject") == PLAYER and plain.has(*_DEEDS):
        del plain["subject"]
        plain["actor"] = "you"
    has_been = frame.has("be") and frame.has("have", "is_recalled")  # "has been to the far bank"
    if has_been and plain.has("destination") and not plain.has("moves", "arrives"):
        plain.update(plain.pop("destination"))
    subject = plain.get("subject", PLAYER)
    if (
        subject.kind == "bare"
        and subject.is_echo
        and plain.has("repeat", "alone", "rides")
        and not plain.has("together")
    ):
        plain["subject"] = replace(subject, kind="some")  # "Pets faint if they ride twice" is about each.
    _with_unwatched(plain)
    _with_no_bank_to_face(plain, context)
    if plain.has("departs") and any(noun.is_echo for noun in plain.get("absent", ())):
        context.doubts.append(_LEFT_OR_NOT_ABOARD)
    if plain.has("arrives") and plain.has("alone") and not plain.has("actor", "company", "together"):
        context.doubts.append(_ALONE_ABOARD_OR_ASHORE)
    settle_roles(plain)
    _with_either_bank(plain)
    _with_way(plain, context)
    if plain.any_of("arrives"):
        _with_arrival(plain, context)
    _with_two_places(plain)
    return plain


def _with_tense(frame: Unspent) -> None:
    form, is_be, has_have = frame.pop("form", None), frame.any_of("be"), frame.any_of("have")
    if has_have and not (form == "participle" or is_be):
        raise Refusal
    subject = frame.get("subject")
    is_a_ride = frame.has(*_MAKES_GO_A_RIDE, "actor") or (
        subject and (subject == PLAYER or has_trait(subject, "history"))
    )
    has_gone = has_have and form == "participle"
    if frame.any_of("is_vague") and not (is_a_ride or has_gone):
        raise Refusal
    if frame.any_of("do") and form == "finite" and not frame.has("ago", "earlier", "lately"):
        frame.any_of("past")
    if has_have and not _is_still_there(frame):
        frame["perfect"] = True
        frame.any_of("never")
    if form == "past":
        frame["past"] = True
    if frame.any_of("finite"):
        frame["is_stated"] = True
    if frame.any_of("fits") and not frame.has("there"):
        frame.setdefault("spots", BOAT)
    is_on_any_trip = (
        frame.has("trip") and frame.has("subject") and not frame.has("spots", "there", "left", *ASKED)
    )
    if frame.has("stays", "waiting") and is_on_any_trip and frame["subject"] != PLAYER:
        raise Refusal  # To stay on a crossing is no ride.
    if frame.any_of("happens") and frame.get("subject", PLAYER).kind == "none" and not frame.has("spots"):
        raise Refusal  # "Nothing happens" is no empty place.
    frame.any_of("stays", "is_act", "is_gerund", *["keeps"] * frame.has("passive"))


def _is_still_there(frame: Unspent) -> bool:
    """Those that "you have left there" still are."""
    is_left = frame.has("left") or frame.get("spots") == UNATTENDED
    is_now = not frame.has("earlier", "repeat", "so_far")
    return is_left and is_now and frame.has("there") and frame.has("is_active")


def _with_unwatched(frame: Unspent) -> None:
    """Those that are "not watched", or of which "neither is watched", are unattended."""
    subject: Noun = frame.get("subject", PLAYER)
    if frame.get("spots") != ATTENDED or subject == PLAYER or frame.has(*ASKED):
        return
    if subject.kind == "none" and subject.parts[0].word == "or":
        frame.update(subject=replace(subject.parts[0], kind="named", name=""), spots=UNATTENDED)
    elif subject.kind in ("named", "and") and frame.any_of("negated"):
        frame["spots"] = UNATTENDED


def _with_no_bank_to_face(frame: Unspent, context: Context) -> None:
    """What is "left on the other side" of nothing that the rule has named is on the far bank."""
    is_placed = any(scene.spots & BANKS for scene in context.scenes) or frame.has("source", "side")
    if frame.has("waiting") and context.scenes and not is_placed and frame.any_of("opposite"):
        frame["spots"] = REACHED  # Seen from the boat, "the other side" is ahead.
    is_the_goal = frame.has("arrives") and frame.has("perfect", "deadline")
    if is_the_goal and not is_placed and frame.any_of("opposite"):
        frame["side"] = "far"
    if frame.has("left") and not is_placed and frame.any_of("opposite"):
        frame["side"] = "far"
        context.doubts.append(_FAR_OR_EITHER)


def _with_either_bank(frame: Unspent) -> None:
    """With "no pet on either bank", neither has one."""
    nouns = [*frame.get("has", ()), *filter(None, [frame.get("subject")])]
    is_a_lack = (
        bool(nouns) and all(noun.kind == "none" for noun in nouns) and not frame.has("company", "beside")
    )
    if (
        frame.get("is_new") == "either"
        and is_a_lack
        and frame.get("spots") == BANKS
        and frame.get("actor") != "bank"
    ):
        frame["each_bank"] = True
    if frame.has("each_bank") and frame.has("negated"):
        raise Refusal  # It may deny it of each bank, or of the two at once.


def _with_way(frame: Unspent, context: Context) -> None:
    moves = frame.has("moves")
    if frame.any_of("moving") and not (moves or frame.has("arrives")):
        raise Refusal
    if (bank := frame.get("destination")) and moves and "side" in bank:
        extend(frame, "timing", c.Way(bank["side"] == "start"))
    is_over_river = frame.any_of("is_over_river")
    if not frame.any_of("across"):
        return
    is_said = frame.any_of("either_way") or any(isinstance(claim, c.Way) for claim in frame.get("timing", ()))
    is_running = "repeat" in frame and frame["repeat"].in_a_row
    if is_running and frame.has("tests"):
        frame["summed"] = True  # "Over two crossings running" adds them up.
    if not moves:
        _with_across_as_a_place(frame, is_over_river, context)
    elif frame.get("actor") == "boat" and frame.has("empty") and not is_said:
        if is_running:
            context.doubts.append(_EITHER_WAY)
        else:
            extend(frame, "timing", c.Way(False))
    elif is_said or frame.has("summed"):
        return
    elif not frame.has("when", "first", "last", "perfect"):
        context.doubts.append(_EITHER_WAY)


def _with_across_as_a_place(frame: Unspent, is_over_river: bool, context: Context) -> None:
    """To be "across" is to be on the far bank, unless there is something to be across from."""
    if frame.get("subject") == PLAYER:
        frame.update(away=True, there=True)
        return
    if (
        "repeat" in frame
        and frame["repeat"].times > 1
        and not (frame["repeat"].in_a_row or frame.has("landed"))
    ):
        raise Refusal  # To have "been across twice" is not to be there at two landings.
    if frame.has("away"):
        raise Refusal  # "Gone across" may be on the far bank, or on the other one.
    if frame.has("rides") and not frame.has("is_stated"):
        raise Refusal  # It is the ride that goes across.
    narrow(frame, BANKS)
    has_some_bank = any(scene.spots <= BANKS and not scene.side for scene in context.scenes)
    if frame.has("source") or (is_over_river and has_some_bank):
        frame["opposite"] = True
    else:
        frame["side"] = "far"


def _with_arrival(frame: Unspent, context: Context) -> None:
    """An arrival is a ride, and the rest of the clause is about the bank that it reaches."""
    if frame.has("is_sole"):
        raise Refusal
    frame["destination"] = (to := frame.get("destination", Features())).but("held_before")
    if held := (*frame.pop("held_before", ()), *to.get("held_before", ())):
        extend(frame, "about", *held)
    of_the_bank = _OF_A_BANK if "subject" in frame else _OF_A_BANK - {"company", "absent"}
    bank = Features({key: frame.pop(key) for key in sorted(of_the_bank) if key in frame})
    bank = required(fused(bank, frame.pop("destination", Features())))
    if bank.keys() == {"there"} and any(relation == "before" for relation, _ in frame.get("when", ())):
        bank = Features()  # To "get there before" another is to cross before it.
    if bank.keys() == {"there"} and not any(scene.spots & BANKS for scene in context.scenes):
        raise Refusal  # "There" is some bank of an earlier crossing.
    if frame.pop("spots") - REACHED - BOAT:
        raise Refusal
    if "about" in bank:
        bank = bank.but(about=tuple(map(_before_the_landing, bank["about"])))
    if is_single(traveller := frame.get("subject", PLAYER)) and bank.has("company", "absent"):
        # Its company there, and any "other", is then other than itself.
        only = (
            part_of(frame, ("alone", "together", "is_just"))
            if frame.has("is_just") and "company" in bank
            else Features()
        )
        frame.any_of(*only)
        bank = bank.but(subject=replace(traveller, is_echo=True), **only)
    frame.update(spots=BOAT, moves=True, destination=bank, has_landed=True)


def _before_the_landing(about: Features) -> Features:
    """A bank that "already has" something, or that is empty, is so before the cargo is on it."""
    if about.has("empty") and not about.has("negated"):
        about = about.but("empty", has=(denied(Noun("some", -1, name="objects")),))
    is_bare = any(
        noun.kind == "none" and noun.parts[0].members is None and not noun.parts[0].is_other
        for noun in about.get("has", ())
    )
    if not (is_bare or about.has("earlier")) or about.has("subject", "have", "waiting"):
        return about
    if not about.has("has"):
        raise Refusal
    return about.but("earlier", waiting=True)


def _with_two_places(frame: Unspent) -> None:
    """A ride from a bank or to one is a claim about the boat, and another about that bank."""
    for key, spots in (("leaves", UNATTENDED), ("origin", UNATTENDED), ("destination", REACHED)):
        if (bank := frame.pop(key, None)) is None:
            continue
        if key == "leaves":
            narrow(frame, BOAT)
            frame["moves"] = True
        elif not frame.has("moves"):
            raise Refusal
        if key == "destination" and not frame.any_of("has_landed"):
            bank = bank.but("opposite")
            if not bank.but("spots", "is_new", "loose"):
                continue
        whose = Features(spots=spots) if "subject" in bank else Features(actor="bank", spots=spots)
        extend(frame, "now", required(fused(bank, whose)))
