"""Each word of a rule, declared once with its features. "The" is never needed, so it is not written.

The features are spent in statements.py and demands.py. A wording whose features are left over is refused.
"""

from roundsmith.games.river.language.claims import ATTENDED, BANKS, BOAT, REACHED, UNATTENDED, Way
from roundsmith.language.grammar import Doubt, Grammar
from roundsmith.language.lexicon import Features as F

IS = "(is|'s)"
TRIP = "(crossing|trip|turn|journey|voyage|move)"
TRIPS = "(crossings|trips|turns|journeys|voyages|moves)"
BANK = "([river] (bank|side) [of river])"
IN_BOAT = "((in|on|into|inside) [a|your|same] boat|aboard [boat]|on board [boat])"
_ABOARD = IN_BOAT.replace("|same", "")
THEM = "(it|him|her|them)"
SELF = "(itself|yourself|himself|herself|themselves)"
UNWATCHED = "(unattended|unsupervised|unguarded|unwatched)"
_GUARDING = (
    "((guard|protect|stop|watch|supervise|defend|save|distract|separate|part|calm|help|mind|balance"
    f"|steady|referee|restrain|herd|hold|chaperone) [{THEM}] [down|out|back]"
    f"|break {THEM} up|scare {THEM} off|stand guard|keep (watch|order|peace|a eye on {THEM}"
    f"|{THEM} (company|calm|safe|in line|in check|apart|busy|honest))"
    f"|watch over {THEM}|look after {THEM}|intervene|step in)"
)
_HERE = "(there|around|present|nearby|near|here)"
_WITH_IT = f"([{_HERE}] (with|near|next to|beside|watching|guarding) {THEM}|in same place as {THEM})"
_WATCHING = f"({_HERE} [watching]|watching)"
THERE = f"(({_WATCHING}|{_WITH_IT}) [too|as well] [to {_GUARDING}])"
AWAY = "(away [from (their|its|his|her|that) bank]|absent|elsewhere|missing|gone|somewhere else)"

FAR, START = F(spots=BANKS, side="far"), F(spots=BANKS, side="start")
ACROSS, BACK = F(timing=(Way(False),)), F(timing=(Way(True),))
_RIDES, _CARRIES = F(spots=BOAT, moves=True), F(spots=BOAT, moves=True, transitive=True)
_SHARES = F(together=True, shares=True)

# The plain, third-person, -ing, past and participle forms; what may follow; and the features.
_VERBS = (
    ("ride rides riding rode ridden", "[[a] boat]", _RIDES),
    (
        "travel travels travelling|traveling travelled|traveled travelled|traveled",
        "[by boat|boat|river]",
        _RIDES,
    ),
    ("cross crosses crossing crossed crossed", "[river|water]", _RIDES),
    ("sail sails sailing sailed sailed", "[off|away|river]", _RIDES),
    ("row rows rowing rowed rowed", "[[straight|right] (off|away)|river|boat]", _RIDES),
    ("board boards boarding boarded boarded", "[boat]", _RIDES),
    ("enter enters entering entered entered", "boat", _RIDES),
    ("set sets setting set set", "(off|out|sail|foot (in|on) boat)", _RIDES),
    ("go goes going went gone", "[river]", _RIDES),
    (
        "come|ride|tag comes|rides|tags coming|riding|tagging came|rode|tagged come|ridden|tagged",
        "along",
        _RIDES.but(comes=True),
    ),
    ("come comes coming came come", "", _RIDES.but(comes=True)),
    ("get gets getting got got|gotten", "(in|on|a [boat] ride)", _RIDES),
    ("take takes taking took taken", "(boat|a [boat] (ride|trip))", _RIDES),
    ("make makes making made made", f"(a|any) {TRIP}", _RIDES),
    ("make makes making made made", "", _CARRIES.but(makes=True)),
    ("have have having had had", "a [single] [boat] ride", _RIDES),
    ("leave leaves leaving left left", "[river]", _RIDES.but(departs=True)),
    ("take takes taking took taken", "", _CARRIES),
    ("bring brings bringing brought brought", "", _CARRIES),
    ("carry carries carrying carried carried", "", _CARRIES),
    ("ferry ferries ferrying ferried ferried", "", _CARRIES),
    ("move moves moving moved moved", "", _CARRIES),
    ("load loads loading loaded loaded", "", _CARRIES),
    ("row rows rowing rowed rowed", "", _CARRIES),
    ("ship ships shipping shipped shipped", "", _CARRIES),
    ("haul hauls hauling hauled hauled", "", _CARRIES),
    ("send sends sending sent sent", "", _CARRIES),
    ("transport transports transporting transported transported", "", _CARRIES),
    ("put puts putting put put", "", F(afloat=True, transitive=True)),
    ("place places placing placed placed", "", F(afloat=True, transitive=True)),
    ("leave leaves leaving left left", "", F(left=True, transitive=True)),
    ("abandon abandons abandoning abandoned abandoned", "", F(spots=UNATTENDED, transitive=True)),
    (
        "walk|row|sail walks|rows|sails walking|rowing|sailing walked|rowed|sailed walked|rowed|sailed",
        "away from",
        F(spots=UNATTENDED, transitive=True),
    ),
    ("turn turns turning turned turned", "your back on", F(spots=UNATTENDED, transitive=True)),
    ("deliver delivers delivering delivered delivered", "", F(spots=REACHED, arrives=True, transitive=True)),
    ("show shows showing showed shown", "up", F(spots=REACHED, arrives=True)),
    ("strand strands stranding stranded stranded", "", F(spots=UNATTENDED, transitive=True)),
    ("keep keeps keeping kept kept", "", F(keeps=True, transitive=True)),
    ("hold holds holding held held", "", F(holds=True, transitive=True)),
    ("contain contains containing contained contained", "", F(holds=True, transitive=True)),
    ("have have having had had", "[got]", F(holds=True, transitive=True)),
    ("need needs needing needed needed", "", F(holds=True, transitive=True, modal="must", needs=True)),
    (
        "require requires requiring required required",
        "",
        F(holds=True, transitive=True, modal="must", needs=True),
    ),
    ("separate separates separating separated separated", "", F(apart=True, transitive=True)),
    ("split splits splitting split split", "[up]", F(apart=True, transitive=True)),
    ("part parts parting parted parted", "", F(apart=True, transitive=True)),
    ("land lands landing landed landed", "", F(spots=REACHED, arrives=True, transitive=True)),
    ("drop drops dropping dropped dropped", "[off]", F(spots=REACHED, arrives=True, transitive=True)),
    ("land lands landing landed landed", "", F(spots=REACHED, arrives=True)),
    ("arrive arrives arriving arrived arrived", "", F(spots=REACHED, arrives=True)),
    ("meet meets meeting met met", "", F(together=True, meets=True)),
    (
        "have have having had had",
        f"a [{UNWATCHED}] {BANK} [all] to themselves",
        F(spots=UNATTENDED, alone=True, together=True),
    ),
    ("fill fills filling filled filled", "boat", F(spots=BOAT, full=True)),
    (
        "share shares sharing shared shared",
        f"[a|same] (boat [ride|trip]|ride|{TRIP})",
        _SHARES.but(spots=BOAT),
    ),
    ("share shares sharing shared shared", f"[a|same] {BANK}", _SHARES.but(spots=BANKS)),
    ("share shares sharing shared shared", f"[a] {UNWATCHED} {BANK}", _SHARES.but(spots=UNATTENDED)),
    ("share shares sharing shared shared", "[a|same] (place|spot|space)", _SHARES),
)

# Words before the verb. A form of "be" may also stand in for one.
_HELPERS = (
    (F(be=True), f"{IS}|be|being|gets|get|getting|(ends|end|winds|wind) up|stays|stay|remains|remain"),
    (F(be=True), f"stands|stand|lies|lie|(finds|find) {SELF}"),
    (F(be=True, past=True), "was"),
    (F(be=True, been=True), "been"),
    (F(have=True), "have|'s"),
    (F(do=True), "do"),
    (F(do=True, past=True), "did"),
    (F(negated=True), "not|no longer"),
    (F(negated=True, never=True), "never"),
    (F(each=True), "all|both"),
    (F(always=True), "always|at all times"),
    (F(only=True), "only"),
    (F(already=True), "already"),
    (F(), "also|still|(made|forced|asked) to|(try|tries) to"),
    (F(modal="must"), "must|should|(insists|insist) on|(demands|demand) to"),
    (F(modal="need", loose=(1,)), "(have [got]|needs|need|'s got) to|gotta"),
    (F(loose=(1, 1, 1)), "have to"),  # "If she has to ride with the wolf" demands nothing.
    (F(modal="can"), f"can|may|{IS} (allowed|permitted|able) to"),
    (F(modal="can", be=True), f"{IS} (allowed|permitted)"),
    (F(modal="can", only=True), f"{IS} only (allowed|permitted|willing) to"),
    (F(modal="can", only=True, be=True), f"{IS} only (allowed|permitted)"),
    (F(modal="will"), "will|shall"),
    (F(modal="can", negated=True), f"(refuses|refuse|hates|hate) to|{IS} (not|never) (allowed|permitted) to"),
    (F(modal="can", negated=True), f"{IS} (forbidden|unable|afraid|scared|too {{feeling}}) to"),
    (
        F(modal="can", negated=True),
        f"hates|hate|can not (stand|bear) [to]|will not (put up with|tolerate|stand for)|{IS} (afraid"
        "|scared|terrified) of",
    ),
    (F(modal="can", negated=True, be=True), "can not be trusted"),
    (F(modal="can", negated=True, be=True), f"{IS} ((not|never) (allowed|permitted)|forbidden|banned)"),
)

_WHETHER = (
    f"([not] even (if|when|while) you is [standing] [right] {THERE}|even with you [standing] [right]"
    f" [{THERE}]"
    f"|whether (or not you is {THERE}|you is {THERE} or not)|(watched|supervised|attended) or not"
    "|with or without you|(no matter|[it] do not matter|regardless of) where you is|wherever you is"
    "|(and|as) you do not count [as company]|(even) (with|in) your (company|presence)"
    f"|attended or unattended|(and|even if) you being there do not (help|matter))"
)
_BEHIND = (
    "(behind you|[that] you (leave|is leaving [from]|depart from) [behind]"
    "|[that] you [have] [just] (left [behind]|(rowed|sailed|walked) away from|came from|departed"
    "|set (off|out) from)"
    "|you is not (on|at)|without you [on it])"
)
_AHEAD = (
    "([that|where] you (land|arrive) [on|at]|[that] you (reach|is (on|at))"
    "|(you is|boat is) (heading|headed|going|rowing) (to|for|towards)|ahead [of you])"
)

# Words for a bank, which may be a subject or follow "on".
_BANKS = (
    (F(spots=BANKS), f"[a|either|any|one] {BANK}"),
    (F(spots=UNATTENDED), f"[a|any|one|same] ({UNWATCHED}|departure) {BANK}|[a] {BANK} {_BEHIND}"),
    (F(spots=REACHED), f"your {BANK}|[a] (attended|arrival) {BANK}|[a] {BANK} {_AHEAD}"),
    (FAR, f"(far|destination|goal|finish|finishing) {BANK}"),
    (START, f"(starting|start|near|original|home) {BANK}"),
)

# Words after the verb, in any order.
_MODIFIERS = (
    (F(spots=BOAT), f"{_ABOARD}|in midstream|midstream|mid (river|crossing)|as [a] (cargo|passenger)"),
    (
        F(spots=BOAT),
        "part of (cargo|load)|among (cargo|passengers)|(a|one of) (passenger|passengers)"
        f"|one of objects {_ABOARD}",
    ),
    (F(spots=BOAT, with_it=True, there=True), f"(riding|travelling|traveling|crossing) with {THEM}"),
    (F(spots=BOAT, together=True), f"(in|on|into) (same|one) (boat|load|go|boatload|ride|{TRIP})"),
    (
        F(spots=BOAT, per_trip=True),
        f"per (boat [ride|trip]|ride|load|{TRIP})|(for|on|in) one boat (ride|trip)",
    ),
    (F(spots=BOAT, full=True), "(in|on|with) a (full|fully loaded) (boat|load)"),
    (
        F(spots=BOAT, full=True),
        "[completely|totally] (full|fully loaded|filled [to capacity]|at [full] capacity)",
    ),
    (F(spots=BOAT, empty=True), "empty handed|(with|in) a empty boat|with no (cargo|load)"),
    (F(empty=True), "[completely|totally] empty"),
    (F(spots=BANKS), "on [dry] land|ashore"),
    (F(spots=BANKS, together=True), f"on same {BANK}"),
    (F(spots=BANKS, there=True), f"on that [same] {BANK}"),
    (F(spots=BANKS, apart=True), "on (different|opposite|separate) (banks|sides) [of river]"),
    (F(spots=BANKS, apart=True), f"on [a] (different|opposite|separate) {BANK}"),
    (F(spots=BANKS, opposite=True), f"on (other|opposite) ({BANK}|one)|on other"),
    (
        F(spots=UNATTENDED),
        f"[completely|totally] {UNWATCHED}|behind [you]|without supervision|behind your back|(once|after"
        "|when) you (leave|row off|sail off|row away)",
    ),
    (F(spots=UNATTENDED), f"with (you ({AWAY}|on other {BANK})|(nobody|no one) watching|your back turned)"),
    (F(spots=ATTENDED), "supervised|attended"),
    (F(side="far", spots=BANKS, at_rest=True), "across [river]|over river"),
    (F(side="start", spots=BANKS), "at start"),
    (
        F(unrestricted=True),
        f"anywhere|somewhere|in any (place|spot)|no matter where [(it|he|she|they) {IS}]|wherever (it"
        f"|he|she|they) {IS}",
    ),
    (
        F(unrestricted=True),
        "[be it|whether] [in] boat or [on [a|either]] bank|[on [a|either]] bank or [in] boat",
    ),
    (F(whether=True), _WHETHER),
    (
        F(spots=BOAT, loose=(1,)),
        "on water|on river|during (a|any) (crossing|trip|ride)|(for|on) a (ride|trip|crossing)",
    ),
    (F(together=True), "together|with (each other|one another)|(next to|near) (each other|one another)"),
    (
        F(together=True),
        "in (same|one) (place|spot)|at same time|side by side|at once|at a time|simultaneously",
    ),
    (F(apart=True), "apart|in (different|separate) (places|spots)|away from (each other|one another)"),
    (
        F(alone=True),
        f"[all|completely|totally|entirely] (alone|by {SELF}|on (its|their|his|her|your) own)|solo",
    ),
    (F(alone=True), "(with|and) (nothing|nobody|no one|nobody and nothing) else [there|around]"),
    (F(there=True), _WATCHING),
    (F(there=True, with_it=True), _WITH_IT),
    (F(guarding=True), f"to {_GUARDING}"),
    (F(there=True, away=True), AWAY),
    (F(too=True), "too|as well|also"),
    (F(waiting=True), "[already] waiting [there]"),
    (F(always=True), "always|at all times"),
    (F(each=True), "both"),
    (F(only=True), "only"),
    (F(again=True), "again"),
    (
        F(follows="earlier"),
        f"any more|anymore|from then on|after that|afterwards|on (a|any) later ({TRIP}|ride)|later [on]",
    ),
    (
        F(follows="last"),
        f"on [very] (next|following) {TRIP}|[very] next {TRIP}|(straight|right"
        "|immediately) (after that|afterwards)",
    ),
    (F(off=True), "off"),
    (F(first=True), "[very] first [to (cross|ride|go [across])|(object|one) [to (cross|ride)]]"),
    (F(last=True), "[very] last [to (cross|ride|go [across])|(object|one) [to (cross|ride)]]"),
    (F(already=True), "before|earlier|previously|already|yet|at (some|any) point|at all|so far"),
    (F(already=True), f"on (a|any) (earlier|previous) {TRIP}"),
    (F(previous=True), f"[on|in|during] (last|previous) ({TRIP}|time|ride)|on {TRIP} [just|right] before"),
    (F(either_way=True), "in (either|any) direction|either way"),
    (ACROSS.but(trip=True), "on [its|his|her|their|your] way (across|over|there|out)|going (across|over)"),
    (ACROSS.but(trip=True), f"on [a|any|every] (outward|outbound|forward) {TRIP}"),
    (ACROSS.but(heading=True), f"(to|towards) far {BANK}"),
    (BACK.but(trip=True), "on [its|his|her|their|your] way (back|home)|(going|coming|heading) back"),
    (BACK.but(trip=True), f"(on|during) [a|any|every] (return [{TRIP}|{TRIPS}]|{TRIP} back)|on {TRIPS} back"),
    (
        BACK.but(heading=True),
        "back [across [river]|over]|backwards|[back] (to|towards) (start|(starting|start|near"
        f"|original) {BANK})",
    ),
)


def add_lexicon(grammar: Grammar) -> None:
    for spelt, tail, features in _VERBS:
        plain, third, *others = spelt.split()
        for form, words in zip(
            ("plain", "ing", "past", "participle"), (f"{plain}|{third}", *others), strict=True
        ):
            grammar.means("verb", features.but(form=form), f"({words}) {tail}")
    grammar.means("verb", _SHARES.but(spots=BOAT, form="plain", obliged=True), "have to share [a] boat")
    grammar.means(
        "feeling",
        True,
        "scared|afraid|proud|shy|nervous|timid|frightened|stubborn|lazy|heavy|big|small|fat|wide|large|grumpy|anxious|terrified|vain|old|young",
    )
    for symbol, entries in (("helper", _HELPERS), ("bank", _BANKS), ("modifier", _MODIFIERS)):
        for features, phrases in entries:
            grammar.add(symbol, lambda features=features, **_: features, phrases)
    # "I take the goat across" may be about that way alone, or about any crossing.
    why = "may mean any crossing, or only one towards the far bank. It is read as any crossing"
    doubt = Doubt(why, ("in either direction", "on the way across"))
    grammar.means("modifier", doubt.despite(F(across="doubtful")), "(across|over) [river]")
    grammar.means("modifier", F(across="clear"), "(across|over) [river]")
