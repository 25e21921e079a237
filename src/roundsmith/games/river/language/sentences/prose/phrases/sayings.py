"""Demands whose words, taken one at a time, would make another rule: "once it is across, it stays there"."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BOAT, UNATTENDED, Range
from roundsmith.games.river.language.sentences.prose.phrases.banks import LEFT_BANK
from roundsmith.games.river.language.sentences.prose.phrases.demands import banned
from roundsmith.games.river.language.sentences.prose.phrases.determiners import counted
from roundsmith.games.river.language.sentences.prose.phrases.notices import room_for_others
from roundsmith.games.river.language.sentences.prose.phrases.sorts import ANYTHING, with_traits
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    BACK,
    BANK,
    BANS,
    GETS_OVER,
    HAVE,
    IS,
    MUST,
    OBJECTS,
    RIDE,
    RIDES,
    THAT,
    THE_BOAT,
    TRIP,
    TRIPS,
    timed,
)
from roundsmith.games.river.language.sentences.prose.sense.objects import anything_but
from roundsmith.games.river.language.sentences.prose.tree import (
    Noun,
    Repeat,
    denied,
    fused,
    is_single,
    says_must,
)
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_CROSS = "(cross|ride|travel|go [across|over])"
_IS_ACROSS = (
    f"((is|'s|gets) (across|over|(on|to) far {BANK})|crosses|{HAVE} crossed"
    f"|(reaches|{HAVE} reached) far {BANK})"
)
_STAYS = (
    f"((stays|stay|{MUST} stay) [there|put|across|over|on far {BANK}] [for good|forever]"
    f"|{IS} there (for good|to stay)|(refuses to|can not|will not) leave [it] [again])"
)
_AGAIN = "before (riding|crossing|(it|he|she) [can] (ride|rides|cross|crosses)) again"
_FITS = "(fit|fits|(can|will) fit|can come) [in boat|aboard]"
_NO_RIDE = BANS.but(spots=BOAT, moves=True)


def add_phrases(grammar: Grammar) -> None:
    """A `saying` is a demand that leaves no room for another over the same words."""
    add = grammar.add
    add(
        "saying",
        lambda noun: (
            _of(noun, fused(_NO_RIDE, BACK)) if is_single(noun) or noun.word in ("it", "he", "she") else None
        ),
        f"(once|when|if|after) {{noun}} {_IS_ACROSS} [,] (it|he|she) {_STAYS}",
    )
    add(
        "saying",
        lambda noun, number=1: (
            _of(noun, _NO_RIDE.but(rested=Range(0, number - 1))) if is_single(noun) and number else None
        ),
        f"{{noun}} ({MUST} (wait|rest|sit out) [for]|needs [a (rest"
        f"|break) of]) [at least] ({{number}}|a) ({TRIP}|{TRIPS}) [off|['s|of] rest] (between [its|his"
        f"|her] {RIDES}|after (each|every) {RIDE} [{_AGAIN}]|{_AGAIN})",
    )
    add(
        "saying",
        lambda noun, nth: _of(noun, fused(_NO_RIDE, timed(Range(most=nth - 1)))) if is_single(noun) else None,
        f"{{noun}} {MUST} wait until {{nth}} [to {_CROSS}|before crossing]",
        f"{{noun}} {MUST} {_CROSS} on {{nth}} or (later|after)",
    )
    add(
        "saying",
        lambda noun, **_: _of(noun, _NO_RIDE) if is_single(noun) else None,
        f"{{noun}} {MUST} wait {{before_until}}",
    )
    add(
        "saying",
        lambda noun, parity: _of(
            noun, timed(parity).but(spots=BOAT, moves=True, trip=True, modal="can", only=True)
        ),
        f"{{noun:thing}} {MUST} {_CROSS} on a {{parity}} [numbered] {TRIP}",
    )
    add(
        "saying",
        lambda noun: _of(noun, F(spots=BOAT, moves=True, deadline=2, modal="must")),
        f"{{noun:thing}} {MUST} ({_CROSS} first or second|({_CROSS}|be) on first or second {TRIP})",
    )
    add(
        "saying",
        lambda noun, **_: _of(noun, _NO_RIDE.but(repeat=Repeat(2, in_a_row=True))),
        f"{{noun:thing}} {MUST} rest after (riding|(each|every|a) {RIDE}) {{clause_end}}",
    )
    add(
        "saying",
        lambda end, kind, noun: _of(noun, end.but(spots=BOAT, moves=True, modal="must", **_among(kind))),
        f"{{end}} ({{kind}}|{{kind:any_one}}) (across|over|to {GETS_OVER}) {MUST} be {{noun:thing}}",
    )
    add(
        "saying",
        lambda kind, noun: (
            _of(noun, F(spots=BOAT, moves=True, modal="must", first=True, among=kind))
            if is_single(noun)
            else None
        ),
        f"[very] first {{kind}} of (game|round) {MUST} be {{noun}}",
        f"[very] first {{kind}} [that] (you (take|bring|carry|move|ferry)|taken|carried) [over"
        f"|across] {MUST} be {{noun}}",
        f"[very] first {{kind}} (across|over|to {GETS_OVER}) {MUST} be {{noun:one_of_a_sort}}",
    )
    add(
        "saying",
        lambda noun, **_: _of(noun, _NO_RIDE.but(**BACK, rested=Range(0, 0))),
        "{noun:thing} can not (come|go) (straight|right) back {clause_end}",
    )
    add(
        "saying",
        lambda noun: _of(noun, F(spots=BOAT, moves=True, last=True, modal="must")),
        "(save|leave|keep) {noun:thing} (for|until) last",
    )
    add(
        "saying",
        lambda noun, other: _of(other, F(spots=BOAT, moves=True, company=(noun,), modal="must")),
        f"{{noun:thing}} (goes|{MUST} go) wherever {{other:thing}} goes",
        f"wherever {{other:thing}} goes [,] {{noun:thing}} (goes|{MUST} go) [too]",
        f"to (take|carry) {{other:thing}} [,] you {MUST} (take|carry|bring) {{noun:thing}} [too|as well]",
    )
    add(
        "saying",
        lambda number, kind, at: _of(
            replace(kind, kind="some", at=at), _NO_RIDE.but(repeat=Repeat(number + 1))
        ),
        f"(no more than|at most|max|only) {{number}} ({RIDES}|{RIDE}) (per|for each) {{kind}} {{at}}",
    )
    add("one_of_a_sort", lambda noun: noun if noun.kind == "some" else None, "{noun}")
    grammar.means("end", F(first=True), "[very] first")
    grammar.means("end", F(last=True), "[very] last")
    grammar.means("any_one", ANYTHING, "one")
    add(
        "saying",
        lambda number, mark: (
            banned(mark.but(**THE_BOAT, repeat=Repeat(number + 1))) if mark.has("empty", "full") else None
        ),
        f"(only|at most|no more than) {{number}} ({TRIP}|{TRIPS}) (can|may) be {{mark}}",
    )
    add(
        "saying",
        lambda noun, verb, marks=None: (
            _of(anything_but(noun), fused(verb, marks or F(), BANS)) if marks or verb.has("timing") else None
        ),
        f"{{noun:thing}} {IS} only (one|object) (allowed to|{THAT} (can|may)) {{verb}} [{{marks}}]",
    )
    add("saying", room_for_others, f"nothing else {{at}} {_FITS} {{clause_end}}")
    add(
        "saying",
        lambda noun, marks, spared: (
            _of(noun, marks.but(company=(spared,), **BANS))
            if is_single(noun) and marks.has("left", "spots") and "company" not in marks
            else None
        ),
        "{noun} (can|may) be {marks} with anything (but|except) {spared:thing}",
        "{noun} (can|may) {marks:verb} with anything (but|except) {spared:thing}",
    )
    add(
        "saying",
        room_for_others,
        f"only {{number}} (more|other) [{OBJECTS}|passenger|passengers] {{at}} {_FITS} {{clause_end}}",
    )
    add(
        "saying",
        lambda place, group, at: banned(
            place.but(has=(counted(Range(1, len(group.members) - 1), group, at),))
        ),
        f"{{place}} {MUST} (have|hold|carry) (both|all [of]) {{group}} {{at}} or (neither|none)",
        "either (both|all [of]) {group} {at} is (in|on) {place} [,] or (neither|none) [is]",
    )
    add(
        "saying",
        lambda number, predicate: (
            F(topic=THE_BOAT, asks=predicate.but(repeat=Repeat(number)))
            if says_must(predicate) and predicate.has("empty", "full") and not predicate.has("negated")
            else None
        ),
        f"at least {{number}} ({TRIP}|{TRIPS}) [(in|of) (game|round)] {{predicate}}",
    )
    add(
        "saying",
        lambda number, of_trip, **_: F(
            topic=THE_BOAT, asks=of_trip.but("loose", repeat=Repeat(number), modal="must")
        ),
        f"there {MUST} be at least {{number}} ({TRIP}|{TRIPS}) {{of_trip}} [{{mark:by_the_end}}]"
        f" {{clause_end}}",
    )
    add("by_the_end", lambda mark: mark if "by_the_end" in mark else None, "{mark}")
    add(
        "saying",
        lambda noun: banned(F(subject=noun, spots=UNATTENDED)),
        f"{{noun:thing}} {MUST} [always] (be|stay) (where|wherever) you is",
    )
    add(
        "saying",
        _heaviest_must_go,
        f"heaviest {{kind}} {{at}} on {{bank}} {MUST} [always] (go|be|come|ride) (in boat|aboard"
        f"|with you) {{end:at}}",
    )


def _of(noun: Noun, asks: F | None) -> F | None:
    return F(topic=F(subject=noun), asks=asks) if asks else None


def _among(kind: Noun) -> F:
    return F(among=kind) if kind.members else F()


def _heaviest_must_go(kind: Noun, at: int, bank: F, end: int) -> F | None:
    """It is broken by one that stays behind, with none as heavy aboard."""
    stays = replace(kind, kind="some", at=at, word="or")
    as_heavy = F(margin=Range(0), than=replace(stays, is_echo=True))
    aboard = F(subject=denied(with_traits(replace(stays, at=end), (as_heavy,))), spots=BOAT)
    breach = F(subject=stays, spots=UNATTENDED, now=(aboard,), may_need_all_tied=True)
    return banned(breach) if bank == LEFT_BANK else None
