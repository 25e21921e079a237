"""What can follow a verb: with whom, without whom, on whose bank, and endings such as "unless"."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BANKS, BOAT, REACHED, Parties
from roundsmith.games.river.language.sentences.plain.meaning.roles import (
    NONE,
    PLAYER,
    Pronoun,
    Repeat,
    is_of_anything,
)
from roundsmith.games.river.language.sentences.plain.wording.lexicon import AWAY, BANK, IS, THERE
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F
from roundsmith.language.lexicon import merged

_NEAR = "(with|near|next to|beside|alongside|in same place as)"


def add_modifiers(grammar: Grammar) -> None:
    _add_companions(grammar)
    _add_endings(grammar)
    add = grammar.add
    add("modifiers", merged, "{modifier} [{modifiers}]")
    add("modifiers", loosely, "{modifier} , {modifiers}")
    add("later", lambda ending: ending, "{ending}")
    add("later", _after_repeat, "{repeat} [{modifiers}] [{ending}]")
    add("tail", merged, "{modifiers} [{later}]", "{later}")
    add("tail", loosely, ", {modifiers} [{later}]")


def _add_companions(grammar: Grammar) -> None:
    add = grammar.add
    add("modifier", lambda bank: bank, "(on|at|onto) {bank}")
    add("modifier", lambda bank: bank.but(destination=True) if "side" not in bank else None, "to {bank}")
    add("modifier", _with, f"({_NEAR}|as) {{company}} [for company]")
    add(
        "modifier",
        lambda company: F(company=company, alone=True, **numbered(company)),
        "with (only|just|(nothing|nobody|no one) but) {company} [for company]",
    )
    add("modifier", lambda company: F(source=company), "(from|than) {company}")
    add(
        "modifier",
        lambda missing: F(absent=missing),
        f"([,] [but] without|in absence of) {{missing}} [[being] {THERE}|for company]",
    )
    add(
        "modifier",
        lambda missing: F(absent=missing, is_negative=True),
        f"(not [together] {_NEAR}|away from) {{missing}}",
    )
    add(
        "modifier",
        lambda absent: F(absent=absent),
        f"([,] with|and) no [other] {{absent}} [{THERE}|for company]",
    )
    add(
        "modifier",
        lambda missing: F(absent=missing),
        "[,] without {missing} on (it|[that] bank|(its|his|her|their) bank)",
    )
    add("modifier", lambda absent: F(absent=absent, loose=(1,)), "with neither {absent}")
    add(
        "modifier",
        lambda absent: F(absent=absent),
        f"with {{absent}} ({AWAY}|not {THERE}|nowhere (near|around|in sight))",
    )
    add(
        "modifier",
        lambda one: F(spots=REACHED, lands=(one,)),
        f"on {BANK} [where|that] {{one}} (lands [on]|arrives [at]|({IS}|gets) (dropped off|landed"
        f"|delivered)|{IS} (heading|headed|going) (for|to|towards))",
    )
    add(
        "modifier",
        lambda one: F(spots=REACHED, lands=(one,)),
        f"on {BANK} where you (land|drop [off]) {{one}} [off]",
    )
    add(
        "modifier",
        lambda cast: F(fresh_bank=cast),
        "where (nothing|nobody|no one) (is|was) [waiting] {cast}",
        f"(on|at) a empty {BANK} {{cast}}",
    )
    add("modifier", _with, "(that|which) [already] (have|holds|contains) {company} [on it]")
    add(
        "modifier",
        lambda absent: F(absent=absent),
        "(that|which) ((have|holds|contains) no|do not (have|hold|contain)) {absent} [on it]",
    )
    add(
        "modifier",
        lambda thing: F(spots=BANKS, beside=(thing,)),
        f"on {{thing}} 's {BANK}",
        f"on {BANK} [that|where] {{thing}} {IS} [on]",
    )
    add(
        "modifier",
        lambda scope: F(spots=BANKS, beside=(Pronoun("one", scope),)),
        f"on (its|his|her) {{scope}} {BANK}",
        f"(on|at) {BANK} [that|where] (it|he|she) {{scope}} {IS} [on]",
    )
    grammar.means("modifier", F(spots=BANKS, there=True), f"on their {BANK}")
    add(
        "modifier",
        lambda company: F(counting=company),
        "with {company} (on it|in it|in (total|all)) [[,] (itself|himself|herself) included]",
    )
    add(
        "modifier",
        lambda company: F(counting=company),
        "with {company} [,] ((itself|himself|herself) included|(including|counting) (itself|himself"
        "|herself))",
    )
    grammar.means("modifier", F(in_it=True), "in it")
    grammar.means("modifier", F(on_it=True), "on it")
    grammar.means("modifier", F(left=True, loose=(1,)), "left")
    grammar.means(
        "modifier", F(to_ride=True, spots=BOAT), "[in order] to (cross [river]|ride|travel|board|get in boat)"
    )
    add(
        "modifier",
        lambda **_: F(alone=True, together=True, sole=True),
        "(only|sole) [{number}] (object|objects|one|ones) [left|remaining]",
        "last (object|one) (left|remaining)",
        "(only|sole) {number} [left]",
    )
    add(
        "modifier",
        lambda **_: F(alone=True, together=True, afloat=True),
        "[your] (only|sole) [{number}] (passenger|passengers|cargo) [left]",
    )
    add("modifier", lambda kind: F(absent=(replace(kind, size=1),), sole=True), "(only|sole) {kind} [left]")
    add(
        "modifier",
        lambda one: F(waits=one),
        f"where {{one:crowd}} ({IS}|have|was) [both|all] [already] [been] waiting",
        "where {one:crowd} (is already|already is)",
    )


def _add_endings(grammar: Grammar) -> None:
    """An ending is a clause of its own, so it takes nothing after it but a place."""
    add, there = grammar.add, f"({THERE}|(comes|come) [along] [too])"
    add(
        "exception",
        lambda missing: missing,
        f"(while|when) {{missing}} [{IS}] (not {there}|{AWAY})",
        f"(and|but) {{missing}} [{IS}] not {there}",
    )
    add(
        "exception",
        lambda absent: absent,
        f"unless {{absent}} [{IS}] [also] {there}",
        f"(and|but) {{absent}} [{IS}|do] not [on it]",
    )
    add("exception", lambda missing: missing, "(and|but) not {missing}")
    add(
        "exception",
        lambda kind: (replace(kind, size=1),),
        f"(while|when|and|but) (no|none of) {{kind}} [is] {there}",
    )
    grammar.means("exception", (PLAYER,), f"(while|when|and|but) you [is] (away|on other {BANK})")
    add(
        "place", lambda modifier: modifier if modifier.keys() <= {"spots", "together"} else None, "{modifier}"
    )
    add("ending", lambda exception, **place: marked(F(unless=exception), **place), "{exception} [{place}]")
    add(
        "ending",
        lambda exception, **place: marked(F(unless=exception, is_set_off=True), **place),
        ", {exception} [{place}]",
    )


def numbered(crowd: Parties) -> F:
    return F(numbered=True) if getattr(crowd[0], "name", "") else F()


def _with(company: Parties) -> F:
    """ "With no animals" is "without any of the animals"."""
    missing = tuple(
        replace(party, size=1, counted=None) for party in company if getattr(party, "counted", None) == NONE
    )
    present = tuple(party for party in company if getattr(party, "counted", None) != NONE)
    if any(map(is_of_anything, missing)):
        return F(company=present, absent=missing, loose=(1,)) if present else F(absent=missing, loose=(1,))
    return F({key: parties for key, parties in (("company", present), ("absent", missing)) if parties})


def marked(mark: F, **parts: F) -> F | None:
    return merged(mark=mark, **parts)


def loosely(**parts: F) -> F | None:
    return marked(F(loose=(1,)), **parts)


def _after_repeat(repeat: Repeat, modifiers: F | None = None, **ending: F) -> F | None:
    """In "rides twice in a row without the dog", the dog is missing this time, not both times."""
    later = modifiers or F()
    if "absent" in later:
        later = later.but("absent", absent_now=later["absent"])
    return merged(repeat=F(repeat=repeat), later=later, **ending)
