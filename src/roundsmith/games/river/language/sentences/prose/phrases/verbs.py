"""Verbs of moving and staying. A form that can stand without "is" counts as a mark."""

from roundsmith.games.river.language.claims import BOAT, REACHED, UNATTENDED
from roundsmith.games.river.language.sentences.prose.phrases.inflection import spelt
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    ACROSS,
    BACK,
    RIGHT,
    SELF,
    TRIP,
    in_role,
)
from roundsmith.games.river.language.sentences.prose.tree import NEXT, fused
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

MOVES, ARRIVES = F(spots=BOAT, moves=True), F(spots=REACHED, arrives=True)
_LEAVES, _STRANDS = F(left=True), F(spots=UNATTENDED)

# The verbs, what may follow them, and their features.
_INTRANSITIVE = (
    ("ride", "[[a] boat|ferry|along]", MOVES),
    ("travel sail cross", "[by boat|boat|river|water|off|away]", MOVES),
    ("row paddle", f"[[{RIGHT}] (off|away)|out|river|boat]", MOVES),
    ("board embark", "[boat]", MOVES),
    ("enter", "boat", MOVES),
    ("go", "(in|into|on) boat", MOVES),
    ("walk", "into [a] boat", MOVES),
    ("go come head row sail", "home", F(MOVES, **BACK)),
    ("set", "(off|out|sail|(foot|paw|hoof) (in|on) (boat|it))", MOVES),
    ("push cast", "(off|out)", MOVES),
    ("go", "out", MOVES.but(is_vague=True, loose=(1,))),
    ("head", "[off|out]", MOVES.but(is_vague=True)),
    ("go come", "[river]", MOVES.but(is_vague=True)),
    ("tag go come", "along", MOVES.but(there=True)),
    ("get climb step hop", "(in|on|aboard)", MOVES),
    ("get climb step hop", f"{RIGHT} back (in|on|aboard)", MOVES.but(follows=NEXT)),
    ("take use", "boat", MOVES),
    ("make", "it (across|over)", F(MOVES, **ACROSS)),
    ("leave depart", "[river]", MOVES.but(departs=True, loose=(1, 1, 1))),
    ("return", "", F(MOVES, **BACK, moving=True)),
    ("land arrive disembark", "[by boat|in [a] (boat|boatload)]", ARRIVES),
    ("show", "up", ARRIVES),
    ("step get climb hop come", "(off|out of) boat", ARRIVES),
    ("step", "(off|ashore)", ARRIVES),
    ("get", "there", ARRIVES.but(there=True)),
    ("meet", "[up]", F(together=True)),
    ("mix", "", F(together=True)),
    ("reunite", "", F(together=True, reunited=True)),
    ("fill", "boat", F(spots=BOAT, full=True)),
    ("share", "[a|same] (place|spot|space)", F(together=True, shares=True)),
    ("share", "it", F(together=True, shares=True, spots=BOAT)),
    ("stay remain sit stand lie", "", F(stays=True)),
    ("stay", "put", F(stays=True)),
    ("join", "[in]", MOVES.but(is_vague=True, loose=(1,))),
    ("fit", "", F(stays=True, fits=True)),
    ("sit", "between them", F(there=True)),
    ("wait", "", F(waiting=True)),
    ("end wind", "up", F(stays=True)),
    ("find", SELF, F(stays=True)),
    ("end finish", f"(a|any|every|each) {TRIP}", F(stays=True, landed=True)),
)
_TRANSITIVE = (
    ("take bring carry ferry move load row ship haul send transport sail lift manage", "", MOVES),
    ("put place", "", F(placed=True, loose=(1,))),
    ("leave", "", _LEAVES),
    ("abandon strand maroon stick", "", _STRANDS),
    ("walk row sail", "[away|off] [,] leaving", _STRANDS),
    ("walk row sail", "away from", _STRANDS.but(rows_away=True)),
    ("turn", "your back on", _STRANDS),
    ("deliver land unload drop", "[off]", ARRIVES),
    ("keep", "", F(keeps=True)),
    ("separate split part divide", "[up]", F(apart=True)),
    ("reunite", "", F(together=True, reunited=True)),
)


def add_phrases(grammar: Grammar) -> None:
    means = grammar.means
    for verbs, tail, features in _INTRANSITIVE:
        for form, symbol, words in spelt(verbs):
            means(symbol, F(features, **form), f"{words} {tail}")
    for verbs, tail, features in _TRANSITIVE:
        for form, symbol, words in spelt(verbs):
            means(f"{symbol}_of", F(features, **form, is_active=True), f"{words} {tail}")
            if form["form"] == "participle":
                means("mark", features.but(passive=True), f"{words} {tail}")
    # What "has just landed" did so on this crossing.
    means(
        "verb",
        ARRIVES.but(form="finite"),
        "(have|'s) just (landed|arrived|got off|been (dropped off|unloaded|delivered))",
    )
    means(
        "verb_of",
        ARRIVES.but(form="finite", is_active=True),
        "(have|'s) just (landed|dropped off|unloaded|delivered)",
    )
    grammar.add(
        "verb",
        lambda goods, way: _acting(MOVES.but(is_active=True, form="past", ago=1, **way), goods),
        "have just (taken|carried|rowed|ferried|brought) {goods} {way:one_way}",
    )
    means("one_way", BACK, "back")
    means("one_way", ACROSS, "across|over")
    grammar.add(
        "verb",
        lambda noun: MOVES.but(form="finite", now=(F(subject=noun, spots=UNATTENDED),)),
        "(sails|rides|goes|crosses) [off|away] (and leaves|[,] leaving) {noun} behind",
    )
    for symbol in ("verb", "mark"):
        grammar.add(symbol, _acting, f"{{verb:{symbol}_of}} [{{particle}}] {{goods}}")
    means("particle", BACK, "back")
    means("particle", BACK.but(follows=NEXT), f"{RIGHT} back")
    means("particle", _STRANDS, "behind")
    means("particle", F(), "along")
    means("particle", F(spots=BOAT), "in|aboard|on board")
    means("particle", F(across=True), "across|over")


def _acting(verb: F, goods: F, particle: F | None = None) -> F | None:
    if "is_trip" in goods and not goods.has("is_load", "empty", "full"):
        return None
    if "arrives" in verb and "about" in goods:
        goods = goods.but(
            "about", during=(F(about=goods["about"]),)
        )  # That is of the load, and not of the bank.
    return fused(verb, in_role("carried", goods), particle or F())
