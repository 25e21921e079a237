"""Phrases that let something pass so many times: "tolerates two rides", "it is fine once"."""

from roundsmith.games.river.language.claims import BOAT
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    BANS,
    IN_ALL,
    IS,
    RIDE,
    RIDES,
    SELF,
    TRIP,
)
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, Repeat, fused
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_PUTS_UP = (
    "([will|can] [only] ((puts|put) up with|tolerates|tolerate|forgives|forgive|allows|allow|stand|bear"
    "|handle|take|manage|survive|survives|endure|stomach|accept|accepts)"
    "|[only] (gets|get|have|paid for|pays for)"
    f"|{IS} [only] ((fine|ok|okay) (with|for)|allowed|good for|limited to))"
)


_PER_GAME = (
    f"[only|max|at most|for free|{IN_ALL}|all game|(per|(in|for) [whole|entire]) (round|game)"
    "|in (her|him|it)]"
)
_IS_FINE = f"({IS} [all|perfectly] (fine|ok|okay|alright|allowed|forgiven|tolerated|safe))"
_BEHAVES = (
    f"({_IS_FINE}|(behaves|behave) [{SELF}]|(holds|hold) (back|out|off)|(resists|resist) [temptation]"
    f"|(copes|cope)|{IS} (polite|all manners|good))"
)


def add_phrases(grammar: Grammar) -> None:
    _add_allowances(grammar)
    _add_tickets(grammar)
    _add_graces(grammar)


def _add_graces(grammar: Grammar) -> None:
    add = grammar.add
    add("demand", _deed, f"it {_IS_FINE} to {{act}}", f"{{act}} ({_IS_FINE}|{IS} only allowed) {{marks}}")
    add(
        "demand",
        lambda allowance: _allowed(F(subject=PLAYER), allowance),
        "(allows|allow|gives|grants) you [only|just] {allowance}",
        "(lets|let) {allowance} slide",
        f"only {{allowance}} is allowed {_PER_GAME}",
    )
    add(
        "demand",
        lambda subject, predicate: _allowed(subject, predicate, _so_often(1)),
        f"{{subject}} {_BEHAVES} first time [that] (he|she|it|they) {{predicate}}",
    )
    add(
        "demand",
        lambda topic, **parts: _allowed(topic, **parts) if topic.has("spots", "left") else None,
        f"{{topic}} [can] {_BEHAVES} {{often:grace}}",
    )
    add("grace", _so_often, "{times:often}")
    grammar.means("grace", F(repeat=Repeat(1, in_a_row=True, is_plain=True)), f"for (one|1|a single) {TRIP}")
    add(
        "demand",
        lambda subject, number, predicate: _allowed(subject, predicate, _so_often(number)),
        "{subject} (gets|get|have) [only|just] {number} free (pass|passes) (at|for|on) {predicate}",
        "{subject} (gets|get|have) [only|just] {number} free (pass|passes) (when|if) {predicate:marks}",
    )
    add(
        "demand",
        lambda subject, number, marks: _allowed(subject, marks, _so_often(number), F(may_be_one_fewer=True)),
        "{subject} (gets|get|have) [only|just] {number} chances (when|if) {marks}",
    )
    add(
        "asks",
        lambda noun, marks: (
            _allowance(marks.but(company=(noun,)))
            if marks.has("spots", "left") and "company" not in marks
            else None
        ),
        f"{_PUTS_UP} {{noun}} {{marks}}",
    )


def _so_often(times: int) -> F:
    return F(repeat=Repeat(times, is_plain=True))


def _allowed(topic: F, *frames: F, **parts: F) -> F | None:
    whole = fused(*frames, **parts)
    asks = whole and _allowance(whole)
    return F(topic=topic, asks=asks) if asks else None


def _deed(act: F, marks: F | None = None) -> F | None:
    return _allowed(F(subject=PLAYER), act.but("subject", "is_act", form="finite"), marks or F())


def _add_allowances(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "asks",
        lambda noun, **marks: fused(
            F(company=(noun,), modal="can", only=True, be=True, finite=True), **marks
        ),
        f"{IS} only safe from {{noun}} [{{marks}}]",
    )
    add(
        "asks",
        lambda **marks: fused(BANS, F(is_excess=True), **marks),
        f"{IS} too (many|much) [{{marks}}]",
    )
    add("asks", lambda marks: fused(BANS, F(is_excess=True, fits=True), marks), f"{IS} too heavy {{marks}}")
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
        f"[only] have a (pass|ticket) [good|valid] for [only] {{number}} ({RIDES}|{RIDE}) [only]",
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
    add("allowance", _rides, f"[(its|his|her) first] {{number}} [free] ({RIDES}|{RIDE}) {_PER_GAME}")
    add(
        "allowance",
        lambda number, qualities: fused(_rides(number), qualities),
        f"{{number}} [tickets for] {{qualities}} ({RIDES}|{RIDE}|boat|boats|load|loads|boatload"
        f"|boatloads) {_PER_GAME}",
    )


def _add_tickets(grammar: Grammar) -> None:
    grammar.add(
        "demand",
        lambda owner, number: _allowed(F(subject=owner), _rides(number)),
        f"{{owner}} (ticket|pass) is [only] (good|valid) for [only] {{number}} {RIDES}",
    )
    grammar.add(
        "demand",
        lambda predicate: _allowed(F(subject=PLAYER), predicate),
        "(lets|let) you {predicate}",
    )


def _rides(number: int) -> F:
    return F(spots=BOAT, moves=True, repeat=Repeat(number, is_plain=True))


def _allowance(allowance: F, marks: F | None = None) -> F | None:
    is_a_plain_number = "repeat" in allowance and allowance["repeat"].is_plain
    if not is_a_plain_number or allowance.has("negated", "modal", "to_ride"):
        return None
    return fused(allowance, marks or F(), F(modal="can", only=True, finite=True, is_allowance=True))
