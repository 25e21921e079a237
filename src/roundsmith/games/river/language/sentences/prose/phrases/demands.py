"""Phrases that demand or ban."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BANKS, BOAT, Range
from roundsmith.games.river.language.sentences.prose.phrases.banks import LEFT_BANK
from roundsmith.games.river.language.sentences.prose.phrases.determiners import counted
from roundsmith.games.river.language.sentences.prose.phrases.sorts import ANYTHING, with_traits
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    BANK,
    BANS,
    IS,
    THAT,
    THE_BOAT,
    TRIP,
    UNWATCHED,
    WAYS,
    after_trip,
    in_role,
    tested,
)
from roundsmith.games.river.language.sentences.prose.sense.frames import ANY_CROSSING
from roundsmith.games.river.language.sentences.prose.tree import (
    NEXT,
    PLAYER,
    Noun,
    fused,
)
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_UNSAFE = (
    "(bad luck|unlucky|forbidden|illegal|against rules|not (allowed|safe)|unsafe|dangerous|a foul|fatal)"
)


def add_phrases(grammar: Grammar) -> None:
    _add_demands(grammar)
    _add_needs(grammar)


def _add_demands(grammar: Grammar) -> None:
    """`asks` is a demand's predicate. Without a `topic`, it has the subject of the clause before."""
    add = grammar.add
    add("demand", lambda clause: clause if "asks" in clause else None, "{clause}")
    add("demand", lambda topic, asks: F(topic=topic, asks=asks), "{topic} {asks}")
    add("demand", lambda asks: F(asks=asks), "{asks}")
    add(
        "demand",
        lambda predicate: F(asks=predicate) if predicate.has("modal", "only") else None,
        "{predicate}",
    )
    add("demand", order_to, "[whatever you do [,]] {act}")
    add("demand", lambda clause: F(topic=clause, asks=BANS), "(never|do not) let {clause}")
    add(
        "demand",
        banned,
        "(never|do not) (let|have|allow) {note}",
        "[you] can not have {note}",
        "(ban|banned|forbidden|not allowed) : {note}",
    )
    add(
        "demand",
        lambda note, **_: banned(note) if note.has("subject", "repeat") else None,
        "never {note} {clause_end}",
    )
    add(
        "demand",
        lambda trip: banned(trip.but(**THE_BOAT)) if trip.has("repeat") else None,
        "there (can not|must (not|never)|may (not|never)) be {trip}",
    )
    add(
        "demand",
        _never,
        "{subject} never {predicate:marks} {clause_end}",
        f"(under no circumstances|at no (time|point)) ({IS} {{subject}} to|(may|can|must|should) {{subject}})"
        " {predicate}",
        f"it {IS} {_UNSAFE} for {{subject}} to {{predicate}}",
    )
    add(
        "demand",
        lambda act: order_to(act.but(negated=True)) if "negated" not in act else None,
        f"it {IS} {_UNSAFE} to {{act}}",
        "(under no circumstances|at no (time|point)) [(may|can|must|should) you] {act}",
    )
    add(
        "demand",
        banned_deed,
        "(no|avoid|(ban|banned|forbidden|not allowed) :) {act}",
        f"{{act}} ({IS}|=) ((not|never) (allowed|permitted)"
        "|[strictly] (forbidden|banned|illegal)|against rules)",
    )
    add(
        "demand",
        lambda act: (
            order_to(act.but(negated=True)) if act.has("is_active") and not act.has("negated") else None
        ),
        f"(nobody|no one) (may|can|{IS} allowed to) {{act}}",
    )
    add("demand", lambda trip, predicate: _none_may(trip.but(**THE_BOAT), predicate), "no {trip} {predicate}")
    add("demand", _followed_by, "{trip} (must|have to) [always] be followed by {then:trip}")
    add(
        "demand",
        _wanted_of,
        "{thing} (needs|wants|requires|expects) {noun} to {predicate}",
    )
    add(
        "demand",
        lambda predicate, bank=None: _none_may(
            (bank or F(spots=BANKS)).but(actor="bank", is_new=True), predicate
        ),
        f"(no|neither) {BANK} {{predicate}}",
        "no {bank:left_bank} {predicate}",
    )
    grammar.means("left_bank", LEFT_BANK, f"{UNWATCHED} {BANK}")
    add(
        "demand",
        _escorted,
        "{escort:thing} (must|have to|needs to) [always] (accompany|escort) {noun} [{marks}]",
    )
    add("demand", _only_one_may, f"only ({{kind}}) {{at}} {THAT} {{predicate}} {IS} {{thing}}")
    add("demand", lambda noun: F(topic=F(subject=noun), asks=F(modal="must")), "so (must|should) {noun:one}")
    add(
        "asks",
        lambda: BANS.but(spots=BOAT, moves=True, follows=NEXT),
        f"(must|have to|needs to) ((rest|sit out|wait) [for] (a|one) {TRIP}|(rest|sit out) [on"
        f"|for] next {TRIP})",
        f"(sits out|skips|(must|have to) skip) next {TRIP}",
    )
    add(
        "predicate",
        lambda helpers, **_: (
            helpers.but(spots=BOAT, finite=True) if helpers.keys() >= {"modal", "be"} else None
        ),
        "{helpers} (on|in) {clause_end}",
    )
    add(
        "demand",
        lambda noun, **_: (
            F(topic=F(subject=noun), asks=F(modal="can"), is_implied=True, loose=(1, 1))
            if _bars_a_sort(noun)
            else None
        ),
        "{noun} {clause_end}",
    )
    add(
        "demand",
        _kept_at,
        "[always] keep {quantity} [at] {amount:range} [{marks}]",
    )
    add(
        "demand",
        lambda range: F(topic=THE_BOAT, asks=tested("size", range).but(modal="must")),
        "[always] keep (load|cargo) [at] {range}",
    )
    add(
        "demand",
        lambda thing, predicate, **_: _never(F(subject=thing), predicate),
        f"(it|boat) {IS} too {{word}} for {{thing}} to {{predicate}}",
    )
    add("demand", capped, "{note} [allowed]")
    add("demand", lambda **parts: capped(fused(**parts) or F()), "{subject} allowed [{marks}]")
    add(
        "demand",
        _made_sure,
        "(make sure|be sure|ensure|see to it) [that] {topic} {predicate}",
        "must : {topic} {predicate}",
    )
    add(
        "demand",
        lambda act: (
            order_to(act.but(form="finite", only=True))
            if act["form"] == "ing" and not act.has("negated")
            else None
        ),
        f"{{act}} {IS} (only (safe|fine|ok|okay|allowed)|(safe|fine|ok|okay|allowed) only)",
    )
    add("demand", _listed_as_banned, "(ban|banned|forbidden) : {topic} {predicate}")
    add("demand", lambda act: order_to(act) if "negated" in act else None, "(ban|banned|forbidden) : {act}")


def _add_needs(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "asks",
        lambda goods, marks=None, **_: fused(
            in_role("has", goods), F(modal="must", finite=True), marks or F()
        ),
        "(needs|need|requires|require|wants|want|demands|expects|insists on|must have)"
        " [to (see|have)|having|there to be] {goods} [for company] [{marks}] [, no more [,] [and] no (fewer"
        "|less) {after_exactly}]",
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
        lambda noun, **marks: fused(F(company=(noun,)), BANS, **marks),
        "(will not (tolerate|have|stand|put up with)|can not (stand|bear|abide)) {noun} [{marks}]",
    )
    add(
        "asks",
        lambda noun, **marks: fused(F(company=(noun,), modal="can", finite=True, loose=(1,)), **marks),
        "(will|can) (tolerate|stand|bear|put up with) {noun} [{marks}]",
    )
    add("asks", barred_from, "(refuses|refuse) {trip:which}")
    add(
        "asks",
        lambda: F(spots=BOAT, alone=True, modal="must", finite=True),
        "(needs|wants|demands|takes [up]) whole boat",
    )
    add(
        "asks",
        lambda **marks: fused(F(spots=BOAT, moves=True), BANS, **marks),
        "(refuses|refuse) (boat|rides) [{marks}]",
    )
    add(
        "asks",
        lambda marks: fused(marks, F(spots=BOAT, modal="must", finite=True)),
        "(demands|wants|needs) a (place|spot|seat) {marks}",
    )
    add("asks", barred_from, f"{IS} (barred|banned) from {{trip}}")
    add(
        "asks",
        lambda marks: fused(BANS, F(spots=BOAT), marks),
        f"{IS} (barred|banned) from (boat|riding) {{marks}}",
    )
    add(
        "asks",
        lambda trip: F(spots=BOAT, during=(trip,), modal="must", finite=True),
        "(insists|insist) on {trip}",
    )
    add(
        "asks",
        lambda choice, **marks: (
            fused(F(has=(choice,), modal="must", finite=True), **marks) if choice.members else None
        ),
        "(needs|need|requires|must have) a (friend|partner|escort|buddy|chaperone|guard|snack) [{marks}] (,"
        "|:|-) {choice}",
    )


def _listed_as_banned(topic: F, predicate: F) -> F | None:
    """ "Ban: the wolf rides alone" and "ban: the wolf can't ride alone" are the same."""
    if predicate.has("modal"):
        return F(topic=topic, asks=predicate) if predicate.has("negated") else None
    return None if predicate.has("negated", "only") else _made_sure(topic, predicate.but(negated=True))


def _kept_at(quantity: F, amount: Range, **marks: F) -> F | None:
    asks = fused(tested("", amount), F(modal="must"), **marks)
    return asks and F(topic=quantity, asks=asks)


def _made_sure(topic: F, predicate: F) -> F | None:
    if predicate.has("modal", "have", "past") or "finite" not in predicate:
        return None
    is_a_ban = predicate.has("negated", "only") or topic.get("subject", PLAYER).kind == "none"
    return F(topic=topic, asks=predicate.but(modal="can" if is_a_ban else "must"))


def _bars_a_sort(noun: Noun) -> bool:
    """As "no vegetables" does, after "if the pig rides"."""
    sort = noun.parts[0] if noun.kind == "none" else PLAYER
    return sort.kind == "some" and (
        bool(sort.members and sort.name != "those") or (sort.is_other and sort.is_aboard)
    )


def _never(subject: F, predicate: F, **_: bool) -> F | None:
    asks = None if predicate.has("modal", "only", "have") else fused(predicate, BANS)
    return (
        F(topic=subject, asks=asks)
        if asks and (predicate.has("spots", "left") or subject.has("actor"))
        else None
    )


def _only_one_may(kind: Noun, at: int, predicate: F, thing: Noun) -> F | None:
    """ "The only animal that can be left with the corn is the cat"."""
    others = with_traits(replace(kind, kind="some", at=at), (F(but=thing),))
    return _none_may(F(subject=others), predicate) if predicate.has("company", "timing", "alone") else None


def _none_may(topic: F, predicate: F) -> F | None:
    is_a_permit = predicate.get("modal") == "can" and not predicate.has("negated", "only")
    return F(topic=topic, asks=predicate.but(negated=True)) if is_a_permit else None


def barred_from(trip: F) -> F:
    return BANS.but(spots=BOAT, during=(trip,))


def _wanted_of(noun: Noun, predicate: F, **_: Noun) -> F | None:
    """In "the goat needs the dog to cross first", the goat is more than the one who asks."""
    may_be_its_own = predicate.has("first", "left", "away")
    return None if may_be_its_own else F(topic=F(subject=noun), asks=predicate.but(modal="must"))


def _escorted(escort: Noun, noun: Noun, marks: F | None = None) -> F | None:
    asks = fused(F(company=(escort,), modal="must", finite=True), marks or F())
    return F(topic=F(subject=noun), asks=asks) if asks else None


def _followed_by(trip: F, then: F) -> F:
    """The next trip that goes the same way is two crossings later."""
    is_the_same_way = trip.get("timing") in WAYS and trip["timing"] == then.get("timing")
    topic = after_trip(trip, Range(2, 2)) if is_the_same_way else after_trip(trip)
    return F(topic=topic, asks=then.but(modal="must"))


def order_to(act: F) -> F | None:
    is_plainly_an_order = act.has("negated", "always", "keeps", "only")
    if act["form"] != "finite" or not (
        is_plainly_an_order or act.has("first", "last", "when", "is_ordinal", "deadline")
    ):
        return None
    modal = "can" if act.has("negated", "only") else "must"
    order = F(topic=F(subject=PLAYER), asks=act.but("subject", "is_act", modal=modal))
    return order if is_plainly_an_order else order.but(may_be_a_condition=True, loose=(1, 1))


def banned(note: F) -> F:
    return F(topic=note, asks=BANS)


def banned_deed(act: F) -> F | None:
    """ "No taking the wolf back"."""
    is_a_deed = act["form"] == "ing" and not act.has("negated", "only")
    if is_a_deed and act.has("repeat") and act.keys() <= ANY_CROSSING | {"is_act"}:
        # "No riding twice in a row" is not said of the player.
        return F(
            topic=F(subject=replace(ANYTHING, kind="some", at=-1)),
            asks=BANS.but(spots=BOAT, repeat=act["repeat"]),
        )
    return order_to(act.but(form="finite", negated=True)) if is_a_deed else None


def capped(note: F) -> F | None:
    """ "No two predators in the boat", "max one pet per trip"."""
    noun: Noun | None = note.get("subject")
    if noun is None:
        return None
    is_a_ceiling = noun.range is not None and (noun.range.is_only or noun.range.least == 0)
    is_one_of_two_bans = any(other.kind == "none" for other in note.get("company", ()))
    if (noun.kind != "none" and not is_a_ceiling) or (noun.kind == "none" and is_one_of_two_bans):
        return None
    if is_one_of_two_bans and noun.range and noun.range.most and len(note["company"]) == 1:
        # "At most one pet and no crops"
        too_many = counted(Range(noun.range.most + 1), noun, noun.at)
        either = Noun("or", note["company"][0].at, parts=(too_many, *note["company"][0].parts))
        return banned(note.but("company", subject=either)).but(is_implied=True)
    if note.has("per_trip") and not note.has("spots", "left"):
        note = note.but(spots=BOAT)  # "Only one animal at a time"
    return F(topic=F(subject=noun), asks=note.but("subject", modal="can"), is_implied=True, loose=(1, 1, 1))
