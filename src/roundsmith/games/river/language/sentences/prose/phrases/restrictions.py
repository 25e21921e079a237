"""Demands that name all that is allowed: "with the fox, but with nobody else"."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BOAT, Range
from roundsmith.games.river.language.sentences.prose.phrases.demands import banned, banned_deed
from roundsmith.games.river.language.sentences.prose.phrases.sorts import ANYTHING, with_traits
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    BACK,
    IN_ALL,
    IS,
    MUST,
    RIDE,
    SELF,
    THE_BOAT,
    TRIP,
    tested,
)
from roundsmith.games.river.language.sentences.prose.sense.frames import ASKED
from roundsmith.games.river.language.sentences.prose.sense.objects import sparing
from roundsmith.games.river.language.sentences.prose.tree import Noun, Repeat, has_crossed, is_numbered
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_RIDES = "(ride|rides|travel|travels|cross|crosses|share boat|shares boat)"
_ALL_TOLD = f"({IN_ALL}|(in|over|for|during) [whole|entire] (game|round))"
_CHARGES = (
    "[ferry] toll is|there (is|'s) a toll of|it costs|[there (is|'s) a toll :] you pay"
    "|[a] (troll|[toll] keeper|ferry|boat|you) charges [you]"
)
_PURSE = (
    "(.|;|,|[,] (and|but)) you [only] have [only] [got] [only|just] {number} coins"
    " [for (whole|entire) (game|round)]"
)
_STARTING = "(that (start|begin)|starting|beginning)"
_A_COIN = "(a|one|1) coin"
_EACH_TIME = f"([,] (per|[on] (each|every)) ({RIDE}|way|time)|you (ferry|carry))"
_HEADCOUNT = "number of (passengers|objects [in boat|aboard])"


def add_phrases(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "saying",
        _with_no_other,
        f"{{thing}} (can|may|will) {_RIDES} with {{choice}} [,] (but|and) [with] ((nobody|nothing"
        f"|no one) else|no other {{kind}})",
        f"{{thing}} [can|may|will] only {_RIDES} with {{choice}} [,] or (alone|on (its|his|her) own"
        f"|by {SELF})",
    )
    add(
        "saying",
        lambda: banned(THE_BOAT.but(constant="count", repeat=Repeat(2, in_a_row=True))),
        f"({_HEADCOUNT} {MUST} change|you {MUST} change {_HEADCOUNT})"
        f" ([on|with] (each|every) {TRIP}|from (one|each) {TRIP} to next)",
    )
    add(
        "saying",
        _so_many_ever_back,
        f"(at most|only|no more than) {{number}} {{kind}} {{at}} ({_ALL_TOLD} {{predicate}}"
        f"|{{predicate}} {_ALL_TOLD})",
    )
    add(
        "saying",
        lambda act, **_: banned_deed(act),
        f"{{allowed:act}} {IS} (fine|ok|okay|allowed) [,] but {{act}} {IS} not [allowed|fine|ok"
        f"|okay] {{clause_end}}",
    )
    add(
        "saying",
        lambda kind, at, number: banned(
            tested("", Range(number + 1)).but(measure="ridden", subject=replace(kind, kind="the", at=at))
        ),
        f"([{_CHARGES}] {_A_COIN} (per|for (each|every)) {{kind}} {{at}} {_EACH_TIME}"
        f"|(each|every) {{kind}} {{at}} costs {_A_COIN} {_EACH_TIME})"
        f" {_PURSE}",
    )
    add(
        "saying",
        lambda number: banned(tested("", Range(number + 1)).but(measure="hauled")),
        f"[{_CHARGES}] {_A_COIN} (per|for (each|every)) unit of weight [carried|{_EACH_TIME}] {_PURSE}",
        f"(boat|it) can (carry|haul) [only|at most] {{number}} weight [{IN_ALL}] (in|over|for) (whole"
        "|entire) (game|round)",
    )
    add(
        "saying",
        lambda at: banned(
            F(subject=with_traits(replace(ANYTHING, at=at), (F(same_initial=True),)), spots=BOAT)
        ),
        f"passengers {{at}} [in (one|same) (boat|boatload|load)] (can not have names {_STARTING} with same"
        " letter"
        f"|{MUST} [all] have names {_STARTING} with different letters)",
    )


def _with_no_other(thing: Noun, choice: Noun, kind: Noun = ANYTHING) -> F | None:
    if not choice.members or is_numbered(choice) or choice.size > 1:
        return None
    others = sparing(replace(kind, kind="some", at=-choice.at), replace(choice, is_other=False))
    return banned(F(subject=thing, spots=BOAT, company=(others,)))


def _so_many_ever_back(number: int, kind: Noun, at: int, predicate: F) -> F | None:
    is_back = predicate.get("modal") == "can" and predicate.get("timing") == BACK["timing"]
    if not is_back or predicate.has(*ASKED, "repeat", "negated"):
        return None
    too_many = replace(kind, kind="some", at=at, size=number + 1)
    return banned(has_crossed(too_many).but(**BACK, with_this=True, may_count_rides=True))
