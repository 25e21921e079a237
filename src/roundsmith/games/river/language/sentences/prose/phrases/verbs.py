"""Verbs, and the helping words before them. A form that can stand without "is" counts as a mark."""

from collections.abc import Iterator

from roundsmith.games.river.language.claims import BANKS, BOAT, REACHED, UNATTENDED, Range
from roundsmith.games.river.language.sentences.prose.phrases import words as w
from roundsmith.games.river.language.sentences.prose.phrases.trips import BACK, timed
from roundsmith.games.river.language.sentences.prose.phrases.words import IS, RIDE, RIDES, SELF, TRIP, in_role
from roundsmith.games.river.language.sentences.prose.tree import LATER, Repeat, fused
from roundsmith.language.grammar import Action, Grammar
from roundsmith.language.lexicon import Features as F

_MOVES, _ARRIVES = F(spots=BOAT, moves=True), F(spots=REACHED, arrives=True)
_LEAVES, _STRANDS = F(left=True), F(spots=UNATTENDED)

# The past and the participle, where they are not regular.
_IRREGULAR = {
    "ride": "rode ridden", "go": "went gone", "come": "came come", "get": "got got|gotten", "set": "set set",
    "take": "took taken", "make": "made made", "leave": "left left", "bring": "brought brought", "put": "put put",
    "send": "sent sent", "keep": "kept kept", "hold": "held held", "split": "split split", "meet": "met met",
    "sit": "sat sat", "stand": "stood stood", "spend": "spent spent", "have": "had had", "lie": "lay lain",
    "find": "found found", "wind": "wound wound", "show": "showed shown", "stick": "stuck stuck",
}  # fmt: skip
_DOUBLED = ("get", "set", "put", "split", "sit", "drop", "ship", "tag", "step", "travel", "hop")

# The verbs, what may follow them, and their features.
_INTRANSITIVE = (
    ("ride", "[[a] boat|ferry|along]", _MOVES),
    ("travel sail cross", "[by boat|boat|river|water|off|away]", _MOVES),
    ("row paddle", f"[[{w.RIGHT}] (off|away)|river|boat]", _MOVES),
    ("board embark", "[boat]", _MOVES),
    ("enter", "boat", _MOVES),
    ("go", "(in|into|on) boat", _MOVES),
    ("set", "(off|out|sail|(foot|paw|hoof) (in|on) (boat|it))", _MOVES),
    ("push cast", "(off|out)", _MOVES),
    ("head", "[off|out]", _MOVES.but(is_vague=True)),
    ("go come", "[river]", _MOVES.but(is_vague=True)),
    ("tag go come", "along", _MOVES.but(there=True)),
    ("get climb step hop", "(in|on|aboard)", _MOVES),
    ("take", "boat", _MOVES),
    ("leave depart", "[river]", _MOVES.but(departs=True, loose=(1, 1, 1))),
    ("return", "", F(_MOVES, **BACK)),
    ("land arrive disembark", "[by boat|in [a] (boat|boatload)]", _ARRIVES),
    ("show", "up", _ARRIVES),
    ("get", "there", _ARRIVES.but(there=True)),
    ("meet", "[up]", F(together=True)),
    ("mix", "", F(together=True)),
    ("reunite", "", F(together=True, reunited=True)),
    ("fill", "boat", F(spots=BOAT, full=True)),
    ("share", "[a|same] (place|spot|space)", F(together=True, shares=True)),
    ("share", "it", F(together=True, shares=True, spots=BOAT)),
    ("stay remain sit stand lie fit", "[put]", F(stays=True)),
    ("wait", "", F(waiting=True)),
    ("end wind", "up", F(stays=True)),
    ("find", SELF, F(stays=True)),
    ("end finish", f"(a|any|every|each) {TRIP}", F(stays=True, landed=True)),
)
_TRANSITIVE = (
    ("take bring carry ferry move load row ship haul send transport sail", "", _MOVES),
    ("put place", "", F(placed=True, loose=(1,))),
    ("leave", "", _LEAVES),
    ("abandon strand maroon stick", "", _STRANDS),
    ("walk row sail", "away from", _STRANDS),
    ("turn", "your back on", _STRANDS),
    ("deliver land unload drop", "[off]", _ARRIVES),
    ("keep", "", F(keeps=True)),
    ("separate split part", "[up]", F(apart=True)),
    ("reunite", "", F(together=True, reunited=True)),
)
_HELPERS = (
    (F(be=True), f"{IS}|be|gets|get"),
    (F(be=True, is_gerund=True), "being|getting"),
    (F(have=True, is_gerund=True), "having"),
    (F(be=True, past=True), "was"),
    (F(be=True), "been"),
    (F(have=True), "have|'s"),
    (F(do=True), "do"),
    (F(do=True, past=True), "did"),
    (F(negated=True), "not|no longer|fails to|fail to"),
    (F(negated=True, never=True), "never"),
    (F(each=True), "all|both|each"),
    (F(always=True), "always|at all times"),
    (F(only=True), "only"),
    (F(earlier=True), "already|previously"),
    (F(so_far=True), "yet|once|at (some|any) (point|time)"),
    (F(earlier=True), "at some earlier (point|time)"),
    (F(there=True), "also"),
    (F(), f"still|now|then|actually|{IS} (made|forced|asked) to|(try|tries) to|happens to"),
    (F(follows=LATER), "later"),
    (F(again=True), "again"),
    (F(modal="must"), "must|should|(insists|insist) on|(demands|demand|wants|want|expects|likes) to"),
    (F(modal="need"), "(have [got]|needs|need|'s got) to|gotta"),
    (F(modal="can"), f"can|may|{IS} (allowed|permitted|able|willing) to"),
    (F(modal="can"), f"{IS} {{word}} enough to"),
    (F(modal="can", only=True), f"{IS} only (allowed|permitted|willing) to"),
    (F(modal="can", only=True, be=True), f"{IS} only (allowed|permitted|fine|safe|happy|ok|okay)"),
    (F(modal="can", only=True, be=True), f"{IS} (allowed|permitted|fine|safe|happy|ok|okay) only"),
    (F(modal="will"), "will|shall"),
    (
        F(modal="can", negated=True),
        f"(refuses|refuse|hates|hate|declines) to|{IS} (not|never) (allowed|permitted) to",
    ),
    (
        F(modal="can", negated=True),
        f"{IS} (forbidden|unable|afraid|scared|unwilling|too {{word}}|not {{word}} enough) to",
    ),
    (
        F(modal="can", negated=True),
        f"(hates|hate|dreads|can not (stand|bear|abide|handle) [to]|{IS} (afraid|scared|terrified) of)",
    ),
    (F(modal="can", negated=True), "will not (put up with|tolerate|stand for)"),
    (
        F(modal="can", negated=True, be=True),
        f"can not be trusted|{IS} ((not|never) (allowed|permitted|safe)|forbidden|banned)",
    ),
    (F(modal="can", be=True), f"{IS} (allowed|permitted)"),
    (F(modal="can", be=True, loose=(1,)), f"{IS} (safe|fine|ok|okay|happy)|behaves [{SELF}]"),
    (F(modal="can", negated=True), "had better not|would rather not|do not (want|like) to"),
)


def _forms(verb: str) -> Iterator[tuple[str, str]]:
    stem = verb + verb[-1] if verb in _DOUBLED else verb.removesuffix("e")
    past = f"{verb[:-1]}ied" if verb.endswith("rry") else f"{stem}ed"
    past, participle = _IRREGULAR.get(verb, f"{past} {past}").split()
    third = (
        f"{verb[:-1]}ies"
        if verb.endswith("rry")
        else verb + "e" * verb.endswith(("s", "sh", "ch", "o", "x")) + "s"
    )
    yield "finite", f"{verb}|{third}"
    yield "ing", "lying" if verb == "lie" else f"{stem}ing" + "|traveling" * (verb == "travel")
    yield "past", past
    yield "participle", participle + "|traveled" * (verb == "travel")


def _spelt(verbs: str) -> Iterator[tuple[F, str, str]]:
    """Each form's features, the symbol that it is filed under, and its words."""
    spellings = [dict(_forms(verb)) for verb in verbs.split()]
    for form in ("finite", "ing", "past", "participle"):
        words = "|".join(spelling[form] for spelling in spellings)
        yield F(form=form), "mark" if form == "ing" else "verb", f"({words})"


def add_phrases(grammar: Grammar) -> None:
    add = grammar.add
    for verbs, tail, features in _INTRANSITIVE:
        for form, symbol, words in _spelt(verbs):
            grammar.means(symbol, F(features, **form), f"{words} {tail}")
    for verbs, tail, features in _TRANSITIVE:
        for form, symbol, words in _spelt(verbs):
            grammar.means(f"{symbol}_of", F(features, **form, is_active=True), f"{words} {tail}")
            if form["form"] == "participle":
                grammar.means("mark", features.but(passive=True), f"{words} {tail}")
    for symbol in ("verb", "mark"):
        add(symbol, _acting, f"{{verb:{symbol}_of}} [{{particle}}] {{goods}}")
    grammar.means("particle", BACK, "back")
    grammar.means("particle", _STRANDS, "behind")
    grammar.means("particle", F(), "along")
    grammar.means("particle", F(spots=BOAT), "in|aboard|on board")
    grammar.means("particle", F(across=True), "across|over")
    _add_objects(grammar)
    for features, words in _HELPERS:
        add("helper", lambda features=features, **_: features, words)
    add("helpers", fused, "{helper} [{helpers}]")


def _add_objects(grammar: Grammar) -> None:
    """Verbs whose object is not what is moved or left."""

    def add(verbs: str, tail: str, action: Action) -> None:
        for form, symbol, words in _spelt(verbs):
            grammar.add(
                symbol,
                lambda form=form, **parts: (
                    None
                    if action is _having and form["form"] == "ing" and not parts["goods"].has("is_place")
                    else fused(action(**parts), form)
                ),
                f"{words} {tail}",
            )

    add("have hold contain include involve", "[got] {goods}", _having)
    add("meet join", "{noun}", lambda noun: F(company=(noun,)))
    add("share", "{bank}", lambda bank: fused(bank, F(together=True, shares=True)))
    add(
        "share",
        "{trip:trip_itself}",
        lambda trip: fused(
            F(spots=BOAT, together=True, shares=True),
            F(during=(rest,)) if (rest := trip.but("is_load", "together")) else F(),
        ),
    )
    add("leave depart", "[from] {bank}", lambda bank: F(leaves=bank))
    add("walk row sail push pull", "(away|off) from {bank}", lambda bank: F(leaves=bank))
    add("watch", "from {bank}", lambda bank: bank.but(waiting=True))
    add("reach", "{bank}", lambda bank: fused(bank, _ARRIVES))
    add("get make", "[it] to {bank}", lambda bank: fused(bank, _ARRIVES))
    add("set", "(foot|paw|hoof) on {bank}", lambda bank: bank)
    add("make take row start begin attempt do", "{trip}", lambda trip: fused(_MOVES, trip.but(is_trip=True)))
    add("reach", "{which}", lambda which: F(which, is_trip=True))
    add("get have take make", "{rides}", lambda rides: rides)
    add("get have take make", "{ride}", lambda ride: F(rides=(ride,)))
    add("get have take make", "{more_rides}", lambda more_rides: more_rides)
    add("complete finish", "{rides}", lambda rides: rides.but(earlier=True))
    add("go spend", "{run}", lambda run: F(repeat=Repeat(run, True), stays=True))
    add("end finish", "{run}", lambda run: F(repeat=Repeat(run, True), stays=True, spots=BANKS))
    add("sit miss skip", "[out] {run}", lambda run: F(repeat=Repeat(run, True), spots=BOAT, away=True))
    grammar.means("rides", _MOVES, f"(a [single]|any|one) {RIDE}|(a|its|his|her) (turn|go)")
    grammar.means("rides", _MOVES.but(is_vague=True), "one|(its|his|her) first|hers|his")
    grammar.means("rides", _MOVES.but(earlier=True), f"(a|any|at least one) (earlier|previous) {RIDE}")
    grammar.means("rides", _MOVES.but(negated=True), f"none|no {RIDES}|no {RIDE}")
    grammar.means("verb", F(stays=True, loose=(1,)), "(happens|falls|occurs|comes)")
    grammar.add("verb", lambda nth: timed(Range(nth + 1)), "(comes|happens) (later than|after) {nth}")
    grammar.means("rides", _MOVES.but(alone=True), f"(a|one) solo {RIDE}")
    for repeat, words in (
        (lambda number: Repeat(number, is_plain=True), f"{{number}} ({RIDES}|{RIDE})"),
        (lambda number: Repeat(number), f"(at least {{number}}|{{number}} or more) ({RIDES}|{RIDE})"),
        (lambda number: Repeat(number), f"a {{number:ordinal}} {RIDE}"),
        (lambda number: Repeat(number + 1), f"more than {{number}} ({RIDES}|{RIDE})"),
        (lambda number: Repeat(number, True), f"{{number}} ({RIDES} {w.RUNNING}|{w.CONSECUTIVE} {RIDES})"),
    ):
        grammar.add(
            "rides",
            lambda number, repeat=repeat: _MOVES.but(repeat=repeat(number)),
            f"({words}) [{w.IN_ALL}]",
        )
    grammar.add(
        "rides",
        lambda number: _MOVES.but(repeat=Repeat(number), negated=True),
        f"(fewer|less) than {{number}} {RIDES}",
    )
    grammar.add(
        "rides",
        lambda number: _MOVES.but(repeat=Repeat(number, is_exact=True)),
        f"exactly {{number}} {RIDES}",
    )
    grammar.means(
        "mark",
        F(spots=BOAT, negated=True),
        f"without (a {RIDE}|riding|boarding|being (moved|carried|taken|ferried|in boat|aboard))",
    )
    grammar.means(
        "mark",
        F(spots=BOAT, to_ride=True),
        "[in order] to (cross [river]|ride|travel|board|sail|get in boat)",
    )
    grammar.means("mark", F(empty=True), "[completely|totally] empty|empty handed")
    grammar.means(
        "mark",
        F(spots=BOAT, full=True),
        "[completely|totally] (full|fully loaded|filled [to capacity]|at [full] capacity)",
    )
    grammar.means("mark", F(off=True), "off")
    grammar.means("mark", F(loose=(1,)), "being")
    grammar.means("mark_of", F(is_active=True, placed=True, form="ing"), "having")
    grammar.means("mark", F(is_trip=True), "made")
    grammar.add("mark", lambda verb: verb.but(form="ing"), "(made|forced) to {verb}")
    grammar.add("verb", lambda goods: in_role("has", goods), "'s got {goods}")


def _having(goods: F) -> F | None:
    return None if "is_trip" in goods and not goods.has("full", "empty", "about") else in_role("has", goods)


def _acting(verb: F, goods: F, particle: F | None = None) -> F | None:
    if "is_trip" in goods and not goods.has("is_load", "empty", "full"):
        return None
    return fused(verb, in_role("carried", goods), particle or F())
