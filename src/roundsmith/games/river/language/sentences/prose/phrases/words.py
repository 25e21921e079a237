"""Words that many phrases share, and the actions that put their features together."""

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import Range, on_crossing
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, Compare, Noun, fused
from roundsmith.language.grammar import Action
from roundsmith.language.lexicon import Features as F
from roundsmith.language.lexicon import word_set

IS = "(is|'s)"
BE = "(is|'s|was)"
HAVE = "(have|'s)"
THAT = "(that|which|who)"
TRIP = "(crossing|trip|turn|journey|voyage|move)"
TRIPS = "(crossings|trips|turns|journeys|voyages|moves)"
RIDE = "([boat|ferry] (ride|trip)|crossing|journey|voyage|outing|time (in boat|aboard|on board))"
RIDES = "([boat|ferry] (rides|trips)|crossings|journeys|voyages|outings)"
BANK = "([river] (bank|side) [of (river|water)])"
SIDES = "([river] (banks|sides) [of (river|water)])"
OBJECTS = "(object|objects)"
THEM = "(it|him|her|them)"
SELF = "(itself|yourself|himself|herself|themselves)"
UNWATCHED = "(unattended|unsupervised|unguarded|unwatched|unobserved|unmanned|playerless|farmerless)"
RUNNING = "(in a row|running|back to back|straight|consecutively|in succession|on trot|one after other)"
CONSECUTIVE = "(consecutive|straight|successive|back to back)"
RIGHT = "(right|straight|immediately|directly|just)"
IN_ALL = "(in (total|all)|total|altogether|overall|all told)"
SUMMED = f"({IN_ALL}|combined|put together|added (together|up)|between them|together)"
EXACTLY = "(exact|exactly|precisely|very)"
TO_START = (
    "(to|towards) (start|(starting|start|near|original|home) bank|(starting|start|near) side"
    "|(bank|side) [where] (it|he|she|they|you) (started|began) [on|from])"
)
MUST = "(must|have to|needs to)"
# The first to do any of these is the first to ride, and so is the last.
GETS_OVER = (
    "((cross|ride|board|go|arrive|land) [over|across]|get (across|over|there)|(reach|get to|(arrive|land"
    "|set foot) on) far (bank|side)"
    "|leave (starting|start|near) (bank|side)|be (taken|carried|ferried|moved|delivered) [over|across])"
)
TO_FAR = "(to|towards|in direction of) (far|destination|goal) (bank|side)"

# A name means one object, so these cannot pick out another.
EPITHETS = word_set("poor little old big bad hungry greedy sly sneaky lazy wise grumpy silly tiny nasty")
LOOSE = F(loose=(1,))
BANS = F(modal="can", negated=True, finite=True)
THE_BOAT = F(actor="boat", spots=c.BOAT)
ACROSS, BACK = F(timing=(c.Way(False),)), F(timing=(c.Way(True),))
WAYS = ACROSS["timing"], BACK["timing"]


def plus(**features: object) -> Action:
    """An action that adds these features to those of the parts."""
    return lambda **parts: fused(F(features), **parts)


def in_role(role: str, goods: F) -> F:
    """What follows "carries" or "with" is an `object` until its verb or preposition gives it a role."""
    return goods.but("object", **{role: (goods["object"],)}) if "object" in goods else goods


def pronoun(word: str, at: int) -> Noun:
    return Noun("pronoun", at, word=word)


def unsaid_subject(predicate: F, at: int) -> Noun:
    """Only the player can be "carrying the goat". Any other subject is in the other half of the rule."""
    return PLAYER if predicate.has("is_active") and predicate.has("moves") else pronoun("unsaid", at)


def timed(numbers: Range) -> F:
    return F(timing=(on_crossing(numbers),))


def after_trip(trip: F, lag: str | Range = "right after") -> F:
    """The crossing that comes so long after one such."""
    return THE_BOAT.but(when=((lag, trip.but(**THE_BOAT)),))


def tested(
    what: str,
    margin: Range,
    rival: F | None = None,
    *,
    sort: Noun | None = None,
    is_gap: bool = False,
    factor: int = 1,
) -> F:
    return F(tests=(Compare(what, margin, rival, sort, is_gap, factor),))
