"""Phrases that demand, ban or allow."""

from roundsmith.games.river.language.claims import BANKS, BOAT
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    BANK,
    IN_ALL,
    IS,
    RIDE,
    RIDES,
    after_trip,
    in_role,
)
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, Noun, Repeat, fused
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_PUTS_UP = (
    "([will|can] [only] ((puts|put) up with|tolerates|tolerate|forgives|forgive|allows|allow|stand|bear"
    "|handle|take|manage|survive|survives|endure|stomach|accept|accepts)"
    "|[only] (gets|get|have|paid for|pays for)"
    f"|{IS} [only] ((fine|ok|okay) (with|for)|allowed|good for|limited to))"
)
_BANS = F(modal="can", negated=True, finite=True)
_PER_GAME = f"[only|max|at most|for free|{IN_ALL}|all game|(per|(in|for) [whole]) (round|game)]"


def add_phrases(grammar: Grammar) -> None:
    _add_demands(grammar)
    _add_needs(grammar)
    _add_allowances(grammar)
    _add_tickets(grammar)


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
        banned,
        "(never|do not) (let|have|allow) {note}",
        "[you] can not have {note}",
        "(banned|forbidden|not allowed) : {note}",
    )
    add(
        "demand",
        lambda act: _order(act.but(negated=True)) if "negated" not in act else None,
        f"it {IS} (bad luck|unlucky|forbidden|illegal|against rules|not (allowed|safe)|unsafe|a foul"
        f"|fatal) to {{act}}",
    )
    add(
        "demand",
        _banned_deed,
        "(no|avoid) {act}",
        f"{{act}} ({IS}|=) ((not|never) (allowed|permitted)"
        "|[strictly] (forbidden|banned|illegal)|against rules)",
    )
    add("demand", _followed_by, "{trip} (must|have to) [always] be followed by {then:trip}")
    add(
        "demand",
        _wanted_of,
        "{thing} (needs|wants|requires|expects) {noun} to {predicate}",
    )
    add(
        "demand",
        lambda predicate: (
            F(topic=F(actor="bank", spots=BANKS, is_new=True), asks=predicate.but(negated=True))
            if predicate.get("modal") == "can" and not predicate.has("negated", "only")
            else None
        ),
        f"(no|neither) {BANK} {{predicate}}",
    )
    add("demand", _there_must_be, "there {helpers} {goods} [{marks}]")
    add("demand", _capped, "{note} [allowed]")
    add("demand", lambda **parts: _capped(fused(**parts) or F()), "{subject} allowed [{marks}]")


def _add_needs(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "asks",
        lambda goods, **marks: fused(in_role("has", goods), F(modal="must", finite=True), **marks),
        "(needs|need|requires|require|wants|want|demands|expects|insists on|must have)"
        " [to (see|have)|there to be] {goods} [{marks}]",
    )
    add(
        "asks",
        lambda at, **marks: fused(
            F(has=(Noun("some", at, name="objects", is_other=True),), modal="must", finite=True), **marks
        ),
        "(needs|need|requires|wants|must have) a (friend|partner|escort|buddy|chaperone) {at} [{marks}]",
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
    add("asks", lambda trip: _BANS.but(spots=BOAT, during=(trip,)), f"{IS} (barred|banned) from {{trip}}")
    add(
        "asks",
        lambda marks: fused(_BANS, F(spots=BOAT), marks),
        f"{IS} (barred|banned) from (boat|riding) {{marks}}",
    )
    add(
        "asks",
        lambda trip: F(spots=BOAT, during=(trip,), modal="must", finite=True),
        "(insists|insist) on {trip}",
    )


def _add_allowances(grammar: Grammar) -> None:
    add = grammar.add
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
        f"[only] have a (pass|ticket) [good|valid] for [only] {{number}} ({RIDES}|{RIDE})",
    )
    add(
        "demand",
        lambda subject, rides: (
            F(topic=subject, asks=rides.but(modal="can"))
            if subject.get("subject", PLAYER).kind == "none"
            else None
        ),
        "{subject} can (stand|bear|handle|survive|endure|stomach) {rides}",
    )
    add("allowance", _rides, f"{{number}} [free] ({RIDES}|{RIDE}) {_PER_GAME}")
    add(
        "allowance",
        lambda number, qualities: fused(_rides(number), qualities),
        f"{{number}} [tickets for] {{qualities}} ({RIDES}|{RIDE}|boat|boats|load|loads) {_PER_GAME}",
    )


def _add_tickets(grammar: Grammar) -> None:
    grammar.add(
        "demand",
        lambda owner, number: F(topic=F(subject=owner), asks=_allowance(_rides(number))),
        f"{{owner}} (ticket|pass) is [only] (good|valid) for [only] {{number}} {RIDES}",
    )
    grammar.add(
        "demand",
        lambda predicate: F(topic=F(subject=PLAYER), asks=_allowance(predicate)),
        "(lets|let) you {predicate}",
    )


def _wanted_of(noun: Noun, predicate: F, **_: Noun) -> F | None:
    """In "the goat needs the dog to cross first", the goat is more than the one who asks."""
    may_be_its_own = predicate.has("first", "left", "away")
    return None if may_be_its_own else F(topic=F(subject=noun), asks=predicate.but(modal="must"))


def _followed_by(trip: F, then: F) -> F:
    return F(topic=after_trip(trip), asks=then.but(modal="must"))


def _unspoken(topic: F, predicate: F) -> F | None:
    """ "Pets don't ride with vegetables", "no pet rides twice": a ban with no word such as "must"."""
    subject: Noun | None = topic.get("subject")
    is_denied = predicate.has("negated") or (subject is not None and subject.kind == "none")
    if not is_denied or predicate.has("have", "past", "modal", "only") or "finite" not in predicate:
        return None
    return F(topic=topic, asks=predicate.but(modal="can"), is_implied=True, loose=(1, 1))


def _there_must_be(helpers: F, goods: F, marks: F | None = None) -> F | None:
    asks = fused(helpers, in_role("has", goods), marks or F())
    is_must_be = "modal" in helpers and "be" in helpers
    if (
        asks is None
        or not is_must_be
        or "spots" not in asks
        or ("company" in asks and asks["modal"] != "can")
    ):
        return None
    return F(topic=F(actor="boat" if asks["spots"] == BOAT else "there"), asks=asks.but("be", finite=True))


def _order(act: F) -> F | None:
    if act["form"] != "finite" or not act.has("negated", "always", "keeps", "only"):
        return None
    modal = "can" if act.has("negated", "only") else "must"
    return F(topic=F(subject=PLAYER), asks=act.but("subject", "is_act", modal=modal))


def banned(note: F) -> F:
    return F(topic=note, asks=_BANS)


def _banned_deed(act: F) -> F | None:
    """ "No taking the wolf back"."""
    is_a_deed = act["form"] == "ing" and not act.has("negated", "only")
    return _order(act.but(form="finite", negated=True)) if is_a_deed else None


def _capped(note: F) -> F | None:
    """ "No two predators in the boat", "max one pet per trip"."""
    noun: Noun | None = note.get("subject")
    if noun is None:
        return None
    is_a_ceiling = noun.range is not None and (noun.range.is_only or noun.range.least == 0)
    is_one_of_two_bans = any(other.kind == "none" for other in note.get("company", ()))
    if (noun.kind != "none" and not is_a_ceiling) or (noun.kind == "none" and is_one_of_two_bans):
        return None
    return F(topic=F(subject=noun), asks=note.but("subject", modal="can"), is_implied=True, loose=(1, 1, 1))


def _rides(number: int) -> F:
    return F(spots=BOAT, moves=True, repeat=Repeat(number, is_plain=True))


def _allowance(allowance: F, marks: F | None = None) -> F | None:
    is_a_plain_number = "repeat" in allowance and allowance["repeat"].is_plain
    if not is_a_plain_number or allowance.has("negated", "modal"):
        return None
    return fused(allowance, marks or F(), F(modal="can", only=True, finite=True, is_allowance=True))
