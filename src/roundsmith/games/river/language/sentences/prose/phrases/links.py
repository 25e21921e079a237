"""The parts of a rule around its clauses: limits, demands, asides, and what stands for "otherwise"."""

from roundsmith.games.river.language.claims import BOAT
from roundsmith.games.river.language.sentences.prose.phrases import words as w
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    IN_ALL,
    IS,
    RIDE,
    RIDES,
    in_role,
)
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Joined,
    Noun,
    Repeat,
    frames_in,
    fused,
)
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_LIMITING = {
    "if": "if|when|whenever|(any|every|each) time [that]|anytime|as soon as|(moment|instant|second) [that]|in case"
    "|(assuming|supposing) [that]|given that",
    "provided": "only (if|when|while|where)|(provided|providing) [that]|(as|so) long as|on condition that",
    "unless": "unless|except [for] (if|when|while|where)|[though] (not|never) (if|when|while)",
    "while": "while|whilst",
    "once": "once|only (after|once)",
    "until": "until",
}
_FINE = (
    f"({IS} [all|perfectly|just|always|still] (fine|ok|okay|safe|alright|allowed|exempt|harmless|free|no problem)"
    "|do not count|excepted|exempt|aside|excluded|not included|can be anything|do not matter)"
)
_PUTS_UP = (
    "([will|can] [only] ((puts|put) up with|tolerates|tolerate|forgives|forgive|allows|allow|stand|bear|handle"
    "|take|manage|survive|survives|endure|stomach|accept|accepts)|[only] (gets|get|have|paid for|pays for)"
    f"|{IS} [only] ((fine|ok|okay) (with|for)|allowed|good for|limited to))"
)
_BANS = F(modal="can", negated=True, finite=True)


def add_phrases(grammar: Grammar) -> None:
    _add_limits(grammar)
    _add_demands(grammar)
    _add_breaches(grammar)
    _add_asides(grammar)


def _add_limits(grammar: Grammar) -> None:
    add = grammar.add
    for kind, words in _LIMITING.items():
        grammar.means("limiting", kind, words)
    add("limit", lambda kind, facts: (kind, facts), "{kind:limiting} [,] {facts}")
    add("limit", lambda kind, elided: (kind, fused(elided, w.LOOSE)), "{kind:limiting} {elided}")
    add(
        "limit",
        lambda kind, elided, facts: (kind, Joined("and", (elided, facts))),
        "{kind:limiting} {elided} [,] (and|but) {facts}",
    )
    add(
        "limit",
        lambda facts: (
            ("if", facts) if all(frame.get("subject") != PLAYER for frame in frames_in(facts)) else None
        ),
        "wherever {facts}",
    )
    add("limit", lambda clause: ("if", clause), "should {clause}")
    add("limit", lambda clause: ("if", clause) if clause.has("is_occasion", "follows") else None, "{clause}")
    add("limit", lambda act: ("if", act) if act["form"] == "ing" else None, "(for|by) {act}")
    add("limit", lambda elided: ("if", elided) if elided.get("form") == "ing" else None, "(on|upon) {elided}")
    add(
        "limit",
        lambda marks: (
            ("unless", marks)
            if marks.has("spots", "timing", "during", "company", "rides", "deadline", "either", "now")
            else None
        ),
        "(except [for]|[but|though] (not|never)|apart from|other than|save|excluding) {marks}",
    )
    add("limit", lambda marks: ("provided", marks), "only {marks}")


def _add_demands(grammar: Grammar) -> None:
    """`asks` is a demand's predicate. Without a `topic`, it has the subject of the clause before."""
    add = grammar.add
    add("demand", lambda clause: clause if "asks" in clause else None, "{clause}")
    add("demand", _unspoken, "{topic} {predicate}")
    add("demand", lambda topic, asks: F(topic=topic, asks=asks), "{topic} {asks}")
    add("demand", lambda asks: F(asks=asks), "{asks}")
    add(
        "demand",
        lambda predicate: F(asks=predicate) if predicate.has("modal", "only") else None,
        "{predicate}",
    )
    add("demand", _order, "[whatever you do [,]] {act}")
    add("demand", lambda clause: F(topic=clause, asks=_BANS), "(never|do not) let {clause}")
    add(
        "demand",
        lambda note: F(topic=note, asks=_BANS),
        "(never|do not) (let|have|allow) {note}",
        "[you] can not have {note}",
    )
    add(
        "demand",
        lambda trip, then: F(
            topic=F(actor="boat", spots=BOAT, when=(("right after", trip.but(actor="boat", spots=BOAT)),)),
            asks=then.but(modal="must"),
        ),
        "{trip} (must|have to) [always] be followed by {then:trip}",
    )
    add(
        "demand",
        lambda noun, predicate, **_: F(topic=F(subject=noun), asks=predicate.but(modal="must")),
        "{thing} (needs|wants|requires|expects) {noun} to {predicate}",
    )
    add("demand", _there_must_be, "there {helpers} {goods} [{marks}]")
    add("demand", _capped, "{note} [allowed]")
    add(
        "asks",
        lambda goods, **marks: fused(in_role("has", goods), F(modal="must", finite=True), **marks),
        "(needs|need|requires|require|wants|want|demands|expects|insists on|must have) [to (see|have)|there to be] {goods} [{marks}]",
    )
    add(
        "asks",
        lambda noun, **marks: fused(F(company=(noun,)), _BANS, **marks),
        "(will not (tolerate|have|stand|put up with)|can not (stand|bear|abide)) {noun} [{marks}]",
    )
    add(
        "asks",
        lambda **marks: fused(F(spots=BOAT, moves=True), _BANS, **marks),
        "(refuses|refuse) (boat|rides) [{marks}]",
    )
    add(
        "asks",
        lambda marks: fused(marks, F(spots=BOAT, modal="must", finite=True)),
        "(demands|wants|needs) a (place|spot|seat) {marks}",
    )
    add(
        "asks",
        lambda trip: F(spots=BOAT, during=(trip,), modal="must", finite=True),
        "(insists|insist) on {trip}",
    )
    add(
        "asks",
        lambda **marks: fused(_BANS, F(is_excess=True), **marks),
        f"{IS} too (many|much|heavy) [{{marks}}]",
    )
    add("asks", _allowance, f"{_PUTS_UP} [only|just] {{allowance}} [{{marks}}]")
    add(
        "asks",
        _allowance,
        f"{_PUTS_UP} {{allowance:marks}}",
        f"(will|can|may|{_PUTS_UP}) {{allowance:predicate}}",
    )
    add(
        "asks",
        lambda number: _allowance(_rides(number)),
        "[only] have a {number} (ride|trip) (pass|ticket|limit)",
    )
    add("allowance", _rides, f"{{number}} [free] ({RIDES}|{RIDE}) [only|{IN_ALL}|all game|per (round|game)]")
    add(
        "allowance",
        lambda number, qualities: fused(_rides(number), qualities),
        f"{{number}} [tickets for] {{qualities}} ({RIDES}|{RIDE}|boat|boats|load|loads) [only|{IN_ALL}|all game|per (round|game)]",
    )
    add(
        "demand",
        lambda owner, number: F(topic=F(subject=owner), asks=_allowance(_rides(number))),
        f"{{owner}} (ticket|pass) is [only] (good|valid) for [only] {{number}} {RIDES}",
    )
    add(
        "demand",
        lambda predicate: F(topic=F(subject=PLAYER), asks=_allowance(predicate)),
        "(lets|let) you {predicate}",
    )


def _add_breaches(grammar: Grammar) -> None:
    """Words that stand for the breaking of the demand before them. A number says which time breaks it."""
    add, means = grammar.add, grammar.means
    who = "(you|it|he|she|they|one|anyone|anything|there)"
    means(
        "breach",
        0,
        f"otherwise|[or] else|if (not|so)|if {who} ((do|is|'s|did|have) [not]|try [to|it]|tries [to|it]|can not)",
        "(if|when) (that|this|it) happens|without (one|it|that|him|her)|if there is (none|not [one|any])|if none is",
        "(do|try) (it|that|so) [anyway]|break (this|that) [rule]",
    )
    add(
        "breach",
        lambda ordinal: ordinal if ordinal > 1 else None,
        f"[on|at] [its|his|her|their|your|a] {{ordinal}} [joint|shared|such] [time [(it|that|this) happens|round|around|a crossing ends that way|(you|they|he|she|it) do [it|so|that]]|one|{RIDE}] [together]",
    )
    means("breach", -1, f"(any more|one more|another) [one|{RIDE}|than that]")


def _add_asides(grammar: Grammar) -> None:
    """An aside says what is `exempt` from the rule, or what `counts` although one might doubt it."""
    add, means = grammar.add, grammar.means
    add("aside", lambda note: None if "follows" in note else F(exempt=note), f"{{note}} {_FINE}")
    add(
        "aside",
        lambda elided: F(exempt=elided),
        f"{{elided}} {_FINE}",
        "(it|he|she|they) do not mind {elided}",
    )
    add(
        "aside",
        lambda subject, marks: F(exempt=fused(subject, marks)),
        f"{{subject}} ({_FINE}|(behaves|behave) [{w.SELF}]) {{marks}}",
    )
    add(
        "aside",
        lambda trip: F(exempt=trip.but(actor="boat", spots=BOAT)),
        "(not counting|ignoring|except [for]|excluding) {trip}",
    )
    means("aside", F(exempt=F(actor="boat", spots=BOAT, empty=True)), f"empty {_FINE}")
    add("aside", lambda noun: F(indifferent=noun), "{noun} do not (count [as company]|matter)")
    means("aside", F(later_is_fine=True), f"(later|other) {RIDES} is (fine|ok|okay)")
    add(
        "aside",
        lambda **_: F(later_is_fine=True),
        "(after that|afterwards|later|from then on) (it|he|she|they) (may|can|will|is free to) {predicate}",
    )
    add(
        "aside",
        lambda note: F(counts=note),
        "{note} (counts|count|counting|included) [too|as well|as (same|[weight] (0|zero))]",
    )
    means(
        "aside",
        F(counts=F(actor="boat", spots=BOAT, empty=True)),
        "including (none|nothing|zero|0) [at all]|(0|zero|empty) (counts|included) [too|as (weight 0|0|zero)]",
    )
    add(
        "aside",
        lambda at: F(
            so_long_as=F(
                actor="there", there=True, has=(Noun("some", at, is_of_those=True, word="any at all"),)
            )
        ),
        "((one|1) (is enough|or both|or more)|at least (one|1) [of them]) {at}",
    )
    means("aside", F(distinct=True), "[that is] (two|three|2|3) different (objects|animals|passengers|ones)")
    means(
        "aside",
        F(tie="fails"),
        "a tie (is not good enough|do not count|will not do)|ties do not count|no ties",
    )
    means(
        "aside",
        F(tie="passes"),
        f"((it|he|she) will accept a tie|(a tie|ties) {IS} (fine|ok|okay|allowed)|ties (count|included))",
    )


def _unspoken(topic: F, predicate: F) -> F | None:
    """ "Pets don't ride with vegetables", "no pet rides twice": a ban with no word such as "must"."""
    subject: Noun | None = topic.get("subject")
    is_denied = predicate.has("negated") or (subject is not None and subject.kind == "none")
    if not is_denied or predicate.has("have", "past", "modal", "only") or "finite" not in predicate:
        return None
    return F(topic=topic, asks=predicate.but(modal="can"), is_implied=True, loose=(1, 1))


def _there_must_be(helpers: F, goods: F, marks: F | None = None) -> F | None:
    asks = fused(helpers, in_role("has", goods), marks or F())
    if asks is None or not helpers.has("modal") or not helpers.has("be") or "spots" not in asks:
        return None
    return F(topic=F(actor="boat" if asks["spots"] == BOAT else "there"), asks=asks.but("be", finite=True))


def _order(act: F) -> F | None:
    if act["form"] != "finite" or not act.has("negated", "always", "keeps", "only"):
        return None
    return F(
        topic=F(subject=PLAYER),
        asks=act.but("subject", "is_act", modal="can" if act.has("negated", "only") else "must"),
    )


def _capped(note: F) -> F | None:
    """ "No two predators in the boat", "max one pet per trip"."""
    noun: Noun | None = note.get("subject")
    if noun is None or not (
        noun.kind == "none" or (noun.range and (noun.range.is_only or noun.range.least == 0))
    ):
        return None
    return F(topic=F(subject=noun), asks=note.but("subject", modal="can"), is_implied=True, loose=(1, 1, 1))


def _rides(number: int) -> F:
    return F(spots=BOAT, moves=True, repeat=Repeat(number, is_plain=True))


def _allowance(allowance: F, marks: F | None = None) -> F | None:
    if not (repeat := allowance.get("repeat")) or not repeat.is_plain or allowance.has("negated", "modal"):
        return None
    return fused(allowance, marks or F(), F(modal="can", only=True, finite=True, is_allowance=True))
