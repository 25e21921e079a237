"""Each word of a rule, declared once with its features. "The" is never needed, so it is not written.

The features are spent in statements.py. A wording whose features are left over is refused.
"""

from roundsmith.games.river.language.claims import ATTENDED, BANKS, BOAT, REACHED, UNATTENDED, Way
from roundsmith.language.grammar import Doubt, Grammar
from roundsmith.language.lexicon import Features as F

IS = "(is|'s)"
TRIP = "(crossing|trip|turn|journey|voyage|move)"
TRIPS = "(crossings|trips|turns|journeys|voyages|moves)"
BANK = "([river] (bank|side) [of river])"
IN_BOAT = "((in|on|into) [same] boat|aboard [boat]|on board)"
THEM = "(it|him|her|them)"
_HERE = "(there|around|present|nearby|near|here|watching)"
THERE = f"(({_HERE}|(with|near) {THEM}) [too|as well])"
AWAY = "(away|absent|elsewhere|missing|gone|somewhere else)"
_UNWATCHED = "(unattended|unsupervised|unguarded|unwatched)"

_ACROSS, _BACK = F(timing=(Way(False),)), F(timing=(Way(True),))
_RIDES, _CARRIES = F(spots=BOAT, moves=True), F(spots=BOAT, moves=True, transitive=True)
_SHARES = F(together=True, shares=True)

# The features, the present tense, and the participle if there is a passive.
_VERBS = (
    (_RIDES, "(ride|rides|travel|travels|board|boards) [boat]", ""),
    (_RIDES, "(cross|crosses|go|goes|row|rows|travels|sails) [river]", ""),
    (_RIDES.but(departs=True), "(leave|leaves) [river]", ""),
    (
        _CARRIES,
        "take|takes|bring|brings|carry|carries|ferry|ferries|move|moves|load|loads",
        "taken|brought|carried|ferried|moved|loaded",
    ),
    (F(afloat=True, transitive=True), "put|puts", "put|placed"),
    (F(left=True, transitive=True), "leave|leaves", "left"),
    (F(holds=True, transitive=True), "hold|holds|contain|contains|have [got]", ""),
    (F(apart=True, transitive=True), "separate|separates|(split|splits) up", "separated|split up|parted"),
    (F(together=True, meets=True), "meet|meets", ""),
    (F(spots=BOAT, full=True), "(fill|fills) boat", ""),
    (_SHARES.but(spots=BOAT), "(share|shares) [a] boat", ""),
    (_SHARES.but(spots=BOAT, obliged=True), "have to share [a] boat", ""),
    (_SHARES.but(spots=BANKS), "(share|shares) [a|same] bank", ""),
)

# Words before the verb. A form of "be" may also stand in for one.
_HELPERS = (
    (F(be=True), f"{IS}|gets|get|(ends|end) up|stays|stay"),
    (F(negated=True), "not"),
    (F(each=True), "all|both"),
    (F(), "also"),
)

_BEHIND = (
    "(behind you|[that] you (leave|is leaving) [behind]|[that] you [have] [just] left [behind]"
    "|you is not (on|at))"
)
# After a comma, these would otherwise be taken for the start of the event.
_WHEREVER = (
    f"[not] even (if|when|while) you is {THERE}|even with you [{THERE}]|with or without you"
    f"|whether (or not you is {THERE}|you is {THERE} or not)|(watched|supervised|attended) or not"
    "|(no matter|regardless of) where you is|wherever you is|attended or unattended"
    "|[be it|whether] [in] boat or [on [a|either]] bank|[on [a|either]] bank or [in] boat"
)

# Words for a bank, which follow "on".
_BANKS = (
    (F(spots=BANKS), f"[a|either|any|one] {BANK}"),
    (F(spots=UNATTENDED), f"[a] ({_UNWATCHED}|departure) {BANK}|[a] {BANK} {_BEHIND}"),
    (F(spots=REACHED), f"(your|arrival) {BANK}|{BANK} [that|where] you (land|arrive) [on|at]"),
    (F(spots=BANKS, side="far"), f"(far|destination|goal|finish|finishing) {BANK}"),
    (F(spots=BANKS, side="start"), f"(starting|start|near|original|home) {BANK}"),
)

# Words after the verb, in any order.
_MODIFIERS = (
    (F(spots=BOAT), IN_BOAT.replace("[same]", "[a]")),
    (F(spots=BOAT), "[in] midstream|(part of|among) (cargo|load)"),
    (F(spots=BOAT, loose=(1,)), "on (water|river)"),
    (F(spots=BOAT, together=True), "(in|on|into) same boat"),
    (
        F(spots=BOAT, full=True),
        "[completely|totally] (full|fully loaded|filled [to capacity]|at [full] capacity)",
    ),
    (F(spots=BOAT, empty=True), "empty handed|(with|in) a empty boat|with no cargo"),
    (F(empty=True), "empty"),
    (F(spots=BANKS), "on land|ashore|(on|upon|after [a]) landing|(once|when|after) you land"),
    (F(spots=BANKS, together=True), f"on same {BANK}"),
    (F(spots=BANKS, apart=True), "on (different|opposite) (banks|sides)"),
    (F(spots=UNATTENDED), f"{_UNWATCHED}|behind [your back]|without supervision"),
    (F(spots=UNATTENDED), f"with (you on other {BANK}|(nobody|no one) watching|your back turned)"),
    (F(spots=UNATTENDED), "(once|after|when) you (leave|row off|sail off|row away)"),
    (F(spots=ATTENDED), "supervised|attended"),
    (F(spots=BANKS, there=True), f"on (their|that [same]) {BANK}"),
    (F(spots=BANKS, side="start"), "at start"),
    (F(unrestricted=True), f"anywhere|somewhere|in any place|{_WHEREVER}"),
    (F(together=True), "together|with each other|in (same|one) place|at same time|at once"),
    (F(apart=True), "apart|in different places"),
    (F(alone=True), "[all] (alone|by (itself|himself|herself|themselves)|on (its|their|his|her) own)"),
    (F(alone=True), "(with|and) (nothing|nobody|no one) else [there|around]"),
    (F(there=True), _HERE),
    (F(there=True, with_it=True), f"(with|near) {THEM}"),
    (F(there=True, away=True), AWAY),
    (F(too=True), "too|as well"),
    (F(in_it=True), "in it"),
    (F(either_way=True), "in (either|any) direction|either way"),
    (_ACROSS, "on [its|his|her|their|your] way (across|over|there|out)|going (across|over)"),
    (_ACROSS, f"on [a|any|every] (outward|outbound|forward) {TRIP}"),
    (_BACK, "on [its|his|her|their|your] way (back|home)|(going|coming|heading) back"),
    (_BACK, f"(on|during) [a|any|every] (return [{TRIP}|{TRIPS}]|{TRIP} back)|on {TRIPS} back"),
    (_BACK.but(heading=True), "back"),
)


def add_lexicon(grammar: Grammar) -> None:
    for features, present, participle in _VERBS:
        grammar.means("verb", features.but(form="plain"), present)
        if participle:
            grammar.means("verb", features.but(form="participle"), participle)
    grammar.means("verb", _CARRIES.but(form="ing"), "carrying")
    for symbol, entries in (("helper", _HELPERS), ("bank", _BANKS), ("modifier", _MODIFIERS)):
        for features, phrases in entries:
            grammar.means(symbol, features, phrases)
    # "I take the goat across" may be about that way alone, or about any crossing.
    why = "may mean any crossing, or only one towards the far bank. It is read as any crossing"
    doubt = Doubt(why, ("in either direction", "on the way across"))
    grammar.means("modifier", doubt.despite(F(across="doubtful")), "(across|over) [river]")
    grammar.means("modifier", F(across="clear"), "(across|over) [river]")
