"""Phrases that name one object's own crossings: "the goat's third ride"."""

from functools import partial

from roundsmith.games.river.language.claims import BOAT
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    ACROSS,
    BACK,
    CONSECUTIVE,
    RIDE,
    RIDES,
    RUNNING,
    TO_FAR,
    TO_START,
    pronoun,
)
from roundsmith.games.river.language.sentences.prose.tree import LATER, Noun, Repeat, fused
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F


def add_phrases(grammar: Grammar) -> None:
    _add_rides(grammar)
    _add_marks(grammar)


def _add_rides(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "ride",
        lambda owner: F(subject=owner, spots=BOAT),
        f"{{owner}} {RIDE}",
        f"[a|any] {{owner:thing}} {RIDE}",
        f"(one|any|each) of {{owner}} {RIDES}",
    )
    add(
        "ride",
        _nth_ride,
        f"{{owner}} [very] {{ordinal}} [ever] [{{how}}] ({RIDE}|{RIDES}) [in boat|(across|over) [river"
        "|water]]",
    )
    add("ride", _nth_ride, "{owner:thing} {ordinal} (ride|time (in boat|aboard))")
    add("ride", _nth_ride, "{owner} {ordinal} [one]", f"{{owner}} {{ordinal}} {RIDE} {{how:way}}")
    grammar.means("way", BACK, f"back [{TO_START}]|{TO_START}")
    grammar.means("way", ACROSS, TO_FAR)
    add(
        "ride",
        lambda owner, ordinal: F(subject=owner, spots=BOAT, repeat=Repeat(ordinal, in_a_row=True)),
        f"{{owner}} {{ordinal}} ({CONSECUTIVE} {RIDE}|{RIDE} {RUNNING})",
    )
    add("ride", lambda number, at: _nth_ride(pronoun("it", at), number), "ride number {number} {at}")
    add(
        "ride",
        lambda owner, ordinal: F(subject=owner, spots=BOAT, repeat=Repeat(ordinal + 1)),
        "(a|any) ride after {owner} {ordinal} [one]",
    )
    add("ride", lambda own_ride: own_ride, f"(a|any) {RIDE} of {{own_ride}}")
    add("ride", lambda owner: _nth_ride(owner, 1), "{owner} maiden voyage")
    add("ride", lambda owner: F(subject=owner, spots=BOAT, follows=LATER), f"{{owner}} (next|later) {RIDE}")
    grammar.means("how", F(alone=True), "solo")
    grammar.means("how", F(together=True), "joint|shared")
    add("how", lambda quality: quality if "timing" in quality else None, "{quality}")
    for word, spelling in (("him", "his"), ("her", "her"), ("it", "its")):
        add("own_ride", partial(_own_ride, word), f"[one of] {spelling} own {{at}}")
    for word, spelling in (("him", "his"), ("her", "hers")):
        add("own_ride", partial(_anothers_ride, word), f"[one of] {spelling} {{at}}")
    add("own_ride", lambda thing: F(subject=thing, spots=BOAT, loose=(1, 1)), "{thing} 's")


def _add_marks(grammar: Grammar) -> None:
    add = grammar.add
    add("mark", lambda ride: F(rides=(ride,)), "(on|during|for|at) {ride}")
    add("mark", lambda ride: F(rides=(ride,)), "(on|during|for|at) {ride:such_a_ride}")
    add("cause", lambda ride: ride, "{ride:such_a_ride}")
    add("such_a_ride", _such_a_ride, f"{{owner}} [very] {{ordinal}} [ever] {RIDE} {{mark}}")
    grammar.means("mark", F(spots=BOAT), f"(on|for) (all [of]|each of|every one of) (its|his|her) {RIDES}")
    add("mark", _from_nth_ride, f"from {{owner}} {{ordinal}} {RIDE} (on|onward|onwards)")
    add(
        "mark",
        lambda owner, ordinal: F(rides=(F(subject=owner, spots=BOAT, repeat=Repeat(ordinal)),)),
        f"(on|for) {{owner}} {{ordinal}} {RIDE} [,] (or|and) (later|after|any later one)",
        f"on {{owner}} {{ordinal}} (or|and) [any|every] later {RIDE}",
    )
    add("mark", lambda ride: F(rides=(ride,)), "(on|during) {ride:any_ride}")
    add(
        "any_ride",
        lambda noun, **parts: fused(F(subject=noun, spots=BOAT), **parts),
        f"(a|any|every) [{{qualities}}] {RIDE} [that] {{noun}} (takes|makes|take|make)",
    )


def _nth_ride(owner: Noun, ordinal: int, how: F | None = None) -> F | None:
    return fused(F(subject=owner, spots=BOAT, repeat=Repeat(ordinal, is_exact=True)), how or F())


def _such_a_ride(owner: Noun, ordinal: int, mark: F) -> F | None:
    """ "Its third ride with the wolf" counts only the rides with the wolf."""
    return _nth_ride(owner, ordinal, mark.but(is_occasion=True)) if says_with_whom(mark) else None


def says_with_whom(mark: F) -> bool:
    is_a_lack = any(noun.kind == "none" for noun in mark.get("company", ()))
    return (
        bool(mark) and mark.keys() <= {"company", "absent", "alone", "together", "is_just"} and not is_a_lack
    )


def _own_ride(word: str, at: int) -> F:
    return F(subject=pronoun(word, at), spots=BOAT)


def _anothers_ride(word: str, at: int) -> F:
    """What rides "right after his" is not he."""
    return _own_ride(word, at).but(is_rider=True)


def _from_nth_ride(owner: Noun, ordinal: int) -> F:
    has_ridden = F(subject=owner, spots=BOAT, have=True, be=True, with_this=True, repeat=Repeat(ordinal))
    return F(now=(has_ridden,))
