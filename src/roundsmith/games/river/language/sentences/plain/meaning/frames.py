"""Putting a clause's frame in one form: who it is about, whatever the voice."""

from roundsmith.games.river.language.claims import BOAT
from roundsmith.games.river.language.sentences.plain.meaning.roles import PLAYER
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, Unspent


def plain_frame(frame: Features) -> Unspent | Doubt | None:
    """The objects that the clause is about are its `subject`. If the player or boat acts, it is `carried`."""
    plain = Unspent(frame)
    if not _in_one_voice(plain):
        return None
    if plain.any_of("afloat"):
        if plain.has("verbless") and not plain.has("spots", "is"):
            return None  # "The dog and the wolf put together" is no ride.
        plain.setdefault("spots", BOAT)
        if not plain.has("is"):
            plain["moves"] = True
    for role in ("subject", "company", "source"):
        if group := next((party.name for party in plain.get(role, ()) if party.vague), None):
            advice = f'Type "all of the {group}" or "any of the {group}".'
            return Doubt(f"may mean all of the {group}, or any of them", advice=advice)
    return plain


def _in_one_voice(frame: Unspent) -> bool:
    form, be, is_transitive = frame.pop("form", None), frame.any_of("be"), frame.any_of("transitive")
    actor = frame.get("actor")
    has_object = frame.has("object", "weighs") or (frame.has("holds") and frame.has("absent"))
    if form is None:
        if be:
            frame["is"] = True
        elif not frame.has("verbless", "is_measure"):
            return False
    elif form == "participle":
        # Passive: "the goat is taken back", or with no verb at all, "a goat left alone".
        if has_object or (actor and not frame.has("moves")):
            return False
    elif (be and form == "plain") or (is_transitive != has_object and not frame.has("meets", "obliged")):
        return False
    if form in ("participle", "ing") and not be:
        frame["verbless"] = True
    if frame.any_of("departs") and not actor:
        return False
    return _with_object_placed(frame, is_active=is_transitive and form != "participle")


def _with_object_placed(frame: Unspent, is_active: bool) -> bool:
    actor, holds, thing = frame.get("actor"), frame.any_of("holds"), frame.pop("object", None)
    if frame.any_of("meets") or (holds and not actor):
        # "The dog has no cat with it."
        frame.any_of("there", "with_it")
        if thing:
            frame["company"] = thing + frame.get("company", ())
        frame["is"] = True
        return True
    if (is_active and not actor) or (thing and PLAYER in thing):
        return False
    if (actor == "boat" and (holds or thing)) or (actor == "you" and holds):
        frame["spots"] = frame.get("spots", BOAT) & BOAT
    if actor in ("boat", "you"):
        frame.any_of("in_it")
    if thing:
        frame["subject"], frame["carried"] = thing, True
        frame.any_of("is", "actor")
        if actor == "there":
            frame["existence"] = True
    elif actor and frame.has("moves") and "company" in frame and PLAYER not in frame["company"]:
        frame["subject"], frame["carried"] = frame.pop("company"), True
        frame.any_of("actor")
    return True
