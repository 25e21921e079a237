"""Clauses that compare two places, two groups or two crossings."""

from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BOAT, Amount, Measure, Party, Range
from roundsmith.games.river.language.sentences.plain.meaning.roles import everything
from roundsmith.games.river.language.sentences.plain.wording.lexicon import TRIP
from roundsmith.games.river.language.sentences.plain.wording.measures import IN_ALL, WEIGHS, heap_of
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F
from roundsmith.language.lexicon import merged

_MORE, _LESS, _SAME = Range(1), Range(most=-1), Range(0, 0)
_LAST = (
    f"([on] (last|previous) ({TRIP}|time|one|load)|[one] on {TRIP} before|{TRIP} before|one before|before)"
)


def add_comparisons(grammar: Grammar) -> None:
    add, means = grammar.add, grammar.means
    means("outweighs", _MORE, f"outweighs|outweigh|({WEIGHS} more|(is|be) heavier) than")
    means("outweighs", _LESS, f"({WEIGHS} less|(is|be) lighter) than")
    means("outweighs", _SAME, f"{WEIGHS} [exactly] (same|as much) as|is [exactly] as heavy as")
    means("outweighs", Range(0), f"{WEIGHS} at least as much as")
    add(
        "outweighs",
        lambda range: range if range.most is None and range.least else None,
        "is {range} heavier than",
    )
    means("more", _MORE, "more")
    means("more", _LESS, "fewer|less")
    add("rival", lambda heap: heap, f"{{heap}} {IN_ALL}")
    add(
        "rival",
        lambda cast: heap_of(everything(cast), F(spots=BOAT, previous=True)),
        f"({_LAST}|load {_LAST}) {{cast}}",
    )
    add(
        "nucleus",
        lambda heap, outweighs, rival, helpers=None: _compared("weight", heap, rival, outweighs, helpers),
        "{heap} [{helpers}] {outweighs} {rival}",
    )
    add("banks", lambda cast: cast, "(both|two|2) (banks|sides) {cast}", "banks {cast}")
    add(
        "nucleus",
        lambda banks: _level("weight", banks),
        f"{{banks}} ({WEIGHS} [exactly] same [amount]|have [exactly] (same"
        f"|equal) [total] weight) [after (you land|[a] landing|a {TRIP})]",
    )
    add(
        "nucleus",
        lambda banks: _level("count", banks),
        "{banks} (have|hold) [exactly] (same|a equal|equal) (number|numbers) of objects [on them]"
        f" [after (you land|[a] landing|a {TRIP})]",
    )
    add(
        "nucleus",
        lambda more, sort, located, other: _compared(
            "count", heap_of(sort, located), heap_of(sort, other), more
        ),
        "there is {more} {sort} {located} than [there is] {other:located}",
    )
    add(
        "nucleus",
        lambda bank, more, sort, other: _compared("count", heap_of(sort, bank), heap_of(sort, other), more),
        "{bank} (have|holds) {more} {sort} [on it] than {other:bank} [do] [after you land]",
    )
    add(
        "object",
        _than_before,
        f"{{more}} {{sort}} than ({_LAST}|you (did|took|carried) {_LAST}|you just (took|carried"
        "|brought) [across|over])",
    )
    add(
        "object",
        lambda more, heap, cast: _than(
            _compared("weight", heap_of(everything(cast), F(spots=BOAT)), heap, more)
        ),
        "{more} weight than {heap} {cast}",
    )
    add(
        "object",
        lambda more, sort, located: _than(
            _compared("count", heap_of(sort, F(spots=BOAT)), heap_of(sort, located), more)
        ),
        "{more} {sort} than [there is|is] {located}",
    )
    add(
        "object",
        lambda more, cast: _than_before(more, everything(cast), "weight"),
        f"{{more}} weight than [you did] {_LAST} {{cast}}",
    )
    same_load = "[exact|exactly] same (load|cargo|objects|set of objects)"
    loaded = "[exact|exactly] same non empty (load|cargo)"
    again = f"(as [you did] {_LAST}|(twice|(two|2) (times|crossings|trips)) (in a row|running))"
    means("object", F(tests=(c.SameLoad(),), spots=BOAT), f"{same_load} {again}")
    add(
        "object",
        lambda cast: F(tests=(c.SameLoad(), _some_aboard(cast)), spots=BOAT),
        f"{loaded} {again} {{cast}}",
    )
    means(
        "nucleus",
        F(tests=(c.SameLoad(),), spots=BOAT, is_measure=True),
        f"{same_load} [is (carried|taken)|crosses|rides] {again}",
        f"(load|cargo) is [exactly] same {again}",
    )

    add("nucleus", merged, "{outnumbered} [{tail}]")
    add("side", lambda kind: kind, "{kind:plain_kind}")
    add("side", lambda cast: everything(cast), "(everything else|rest|others|other objects) {cast}")
    add("outnumbered", _outnumbered, "{many:group} [{located}] [{helpers}] (outnumber|outnumbers) {few:side}")
    add("outnumbered", _outnumbered, "{few:group} [{located}] {helpers} outnumbered by {many:plain_kind}")
    add(
        "outnumbered",
        _outnumbered,
        "there [is] more {many:group} than {few:side}",
        "more {many:group} than {few:side} {helpers}",
    )
    add(
        "outnumbered",
        lambda many, few, **rest: _outnumbered(
            many, replace(few, members=few.members - many.members), **rest
        ),
        "{many:group} [{located}] [{helpers}] (outnumber|outnumbers) (other|rest of) {few:group}",
        "there is more {many:group} than other {few:group}",
    )
    add(
        "object",
        lambda many, few: _outnumbered(many, few).but("is_measure"),
        "more {many:group} than {few:side}",
    )

    rides = "(times|often|[boat] (rides|trips)|crossings)"
    ridden = (
        "((have|'s) (ridden|crossed|been (in boat|carried|taken|ferried)|had|made|taken) [boat|river]"
        "|rides|crosses|gets|have)"
    )
    add("nucleus", _more_rides, f"{{subject}} {ridden} {{more}} [{rides}] than {{other:one}} [have [had]|do]")


def _where(heap: F) -> Measure | None:
    if "subject" in heap:
        return None
    spots, members = heap["spots"], heap["heap"].members
    where = heap.get("side") or (next(iter(spots)) if len(spots) == 1 else None)
    return Measure("count", members, where, "previous" in heap) if where else None


def _compared(what: str, heap: F, rival: F, margin: Range, helpers: F | None = None) -> F | None:
    first, second = _where(heap), _where(rival)
    if not first or not second or first == second:
        return None
    if what == "weight":
        first, second = replace(first, what="weight"), replace(second, what="weight")
    tests: tuple[c.Claim, ...] = (Amount(((1, first), (-1, second)), margin),)
    frame = F(
        tests=tests + ((c.on_crossing(Range(2)),) if second.ago else ()),
        is_measure=True,
        is_moment=True,
    )
    return frame if helpers is None else merged(frame=frame, helpers=helpers)


def _level(what: str, size: int) -> F | None:
    left, reached = (heap_of(everything(size), F(spots=spots)) for spots in (c.UNATTENDED, c.REACHED))
    return _compared(what, left, reached, _SAME)


def _than_before(more: Range, sort: Party, what: str = "count") -> F | None:
    return _than(
        _compared(what, heap_of(sort, F(spots=BOAT)), heap_of(sort, F(spots=BOAT, previous=True)), more)
    )


def _than(compared: F | None) -> F | None:
    return compared and F(tests=compared["tests"], spots=BOAT)


def _some_aboard(size: int) -> c.Claim:
    return Amount(((1, Measure("count", frozenset(range(size)))),), Range(1))


def _outnumbered(many: Party, few: Party, located: F | None = None, helpers: F | None = None) -> F:
    others = few.members - many.members if few.name == "objects" else few.members
    first, second = Measure("count", many.members), Measure("count", others)
    tests = Amount(((1, first), (-1, second)), _MORE), Amount(((1, second),), Range(1))
    return F({**(located or {}), **(helpers or {})}, tests=tests, is_measure=True)


def _more_rides(subject: F, more: Range, other: object) -> F | None:
    return subject.but(rides_than=(other,), margin=more, be=True) if "subject" in subject else None
