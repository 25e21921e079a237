"""Phrases that say where something is: "aboard", "on the far bank", "anywhere"."""

from roundsmith.games.river.language.claims import ATTENDED, BANKS, BOAT, REACHED, UNATTENDED
from roundsmith.games.river.language.sentences.prose.phrases.banks import LANDING_BANK, LEFT_BANK, START
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    BANK,
    BE,
    HAVE,
    IS,
    SIDES,
    UNWATCHED,
    in_role,
)
from roundsmith.games.river.language.sentences.prose.tree import Noun, denied, fused
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

WATCHED = "(watched|supervised|attended|guarded)"
_YOU_ARE_THERE = (
    "(you is [standing] [right] (there|around|present|watching|here|on it|by|nearby|with (it|him|her"
    "|them)|on [that] bank [with them])"
    " [too]|you (keep|keeps) (it|him|her|them) company)"
)
_WHETHER = (
    f"[not] even (if|when|while|though) ({_YOU_ARE_THERE}|you (watch|watches|look on))"
    "|[not] even with you [standing] [right] [there|around|present|watching|here|on it|looking on|by"
    "|nearby|beside (it|him|her|them)]"
    "|[not] even [right] (under your nose|in front of you|in your (company|presence))"
    f"|[regardless of|no matter] (whether|if) [or not] {_YOU_ARE_THERE} or not"
    f"|[regardless of|no matter] whether [or not] {_YOU_ARE_THERE}|whether or not you is [too]"
    f"|[whether] ({WATCHED} or (not|{UNWATCHED})|{UNWATCHED} or (not|{WATCHED}))"
    "|with or without you [there]|you [is] [there|present|around] or (not|no you)"
    "|(no matter|[it] (do not matter|makes no difference)|regardless of) where you is"
    "|wherever you [may] (is|be)|regardless of you"
    f"|[it] (makes no difference|do not matter) (if|whether) {_YOU_ARE_THERE} [or not]"
    "|you do not (count [as company]|matter|help)|(((you|your) being|having you) (there|around|present)"
    "|your presence)"
    " ((do|will) not (help|matter|count|stop (it|him|her|them))|makes no difference|is no help)"
    "|[this|it] counts even (if|when) you is there|you makes no difference"
    "|(no matter who|whoever) (is|'s) watching"
)
_BANK_OR_BOAT = (
    "[be it|whether [(that|it) (is|'s)]|either] ([in] boat or [on] [a|either|any] (bank|land)"
    "|[on] [a|either|any] (bank|land) or [in] boat|afloat or ashore|ashore or afloat)"
    "|on banks and in boat|in boat and on banks"
)
_PLACES = (
    (
        F(spots=BOAT),
        "aboard [boat]|on board [boat]|afloat|as [a|your] (cargo|passenger)|part of (cargo|load)",
    ),
    (
        F(spots=BOAT),
        "among (cargo|passengers)|a passenger|one of (passengers|objects (in boat|on board|aboard))",
    ),
    (F(spots=BOAT), "in boat while you (row|is [busy] rowing)"),
    (F(spots=BOAT, loose=(1,)), "[in] midstream|mid (river|crossing)"),
    (F(spots=BOAT, is_faint=True, loose=(1,)), "[out] on (water|river)"),
    (F(spots=BANKS), "on [dry] land|ashore"),
    (F(spots=BOAT, away=True, is_faint=True, loose=(1,)), "[left] (out of|outside|off) boat"),
    (F(spots=REACHED), "on yours|where (you|boat) (land|lands|arrive|arrives)"),
    (F(spots=BANKS, together=True, loose=(1,)), f"same {BANK}"),
    (F(spots=BOAT, together=True, loose=(1,)), "same boat"),
    (F(anywhere=True), "boat included|including (in boat|boat)|even in boat"),
    (F(there=True, loose=(1,)), "among (it|them)|over there|sitting between them"),
    (F(spots=BANKS, apart=True), f"(on|onto) (different|opposite|separate) {SIDES}"),
    (F(spots=BANKS, is_between=True), f"(between|across) [both|those (two|2)] {SIDES}"),
    (F(spots=BANKS, there=True), "(guarding|minding) (that|this|same) bank"),
    (F(spots=BANKS, opposite=True), "on (other|opposite) [one]"),
    (F(spots=BANKS, each_bank=True), f"on ((each|every) {BANK}|both {SIDES})|per {BANK}"),
    (
        F(spots=UNATTENDED),
        f"[completely|totally] {UNWATCHED}|behind you|without (supervision|a guard)|behind your back",
    ),
    (
        F(spots=UNATTENDED),
        "(once|after|when) you (leave|(row|sail) (off|away))|in your absence|out of your sight",
    ),
    (
        F(spots=UNATTENDED),
        "(with|and) (nobody|no one) (watching|looking|supervising)|with your back turned|(with"
        "|and) no supervision",
    ),
    (
        F(spots=UNATTENDED),
        "with (nobody|no one) [there|around] to (watch|supervise|guard|mind|look after|keep a eye on)"
        " [it|him|her|them]",
    ),
    (F(spots=ATTENDED), f"{WATCHED}|[right] (under your nose|in front of you)"),
    (F(spots=UNATTENDED, is_a_particle=True), "behind"),
    (F(across=True, is_over_river=True), "(across|over) (river|water)"),
    (START, "at start"),
    (F(anywhere=True), "anywhere|somewhere|in any (place|spot)|no matter where [(it|he|she|they) is]"),
    (F(anywhere=True), f"wherever (it|he|she|they) {IS}|(anywhere|wherever) they meet"),
    (F(anywhere=True, together=True), "(anywhere|wherever) they is together"),
    (F(anywhere=True, is_listed=True), _BANK_OR_BOAT),
    (F(whether=True), _WHETHER),
    (
        F(there=True),
        "[right] there|around|present|nearby|near|here|in sight|in that (place|spot)|on that one",
    ),
    (F(there=True, is_also=True), "too|as well|also"),
    (F(there=True, loose=(1,)), "in [that] same (place|spot)"),
    (F(there=True, loose=(1,)), "either|along|part of (it|them)"),
    (F(spots=BOAT, loose=(1,)), "by boat"),
    (F(there=True, loose=(1,)), "watching|supervising|guarding|on guard|looking on|about"),
    (F(there=True, spots=BOAT), "in it|in there"),
    (
        F(there=True, away=True),
        "(absent|missing) [from (it|[their|its|his|her|that] bank)]|(away|gone) from (it|[their|its|his"
        "|her|that] bank)",
    ),
    (F(there=True, away=True, has_gone=True), "away|gone|elsewhere"),
    (F(there=True, away=True), "somewhere else|nowhere (near|around|in sight|to be (seen|found))"),
    (
        F(apart=True),
        "apart|split up|(separated|split [up]|parted) (by|across) (river|water)"
        "|in (different|separate) (places|spots)|away from (each other|one another)",
    ),
    (F(together=True), "together|(with|next to|near|as|beside) (each other|one another)|side by side"),
    (
        F(together=True),
        "in (same|one) (place|spot)|at same time|at once|simultaneously",
    ),
    (F(together=True, per_trip=True), "at a time|in one go"),
    (F(all_apart=True), "in (three|3) different (places|spots)|in a different (place|spot)"),
    (F(), "OPEN one in boat [,] [and] one on each bank CLOSE"),
)


def add_phrases(grammar: Grammar) -> None:
    add = grammar.add
    add("mark", lambda at: F(there=True, on_it=at), "on it {at}")
    add("mark", lambda **_: F(across=True, is_a_particle=True), "across|over {no_bound}")
    add("mark", lambda bank: bank, "(on|at|onto|upon) {bank}")
    add(
        "mark",
        lambda bank: F(either=((F(spots=BOAT), bank),)) if bank == LEFT_BANK else None,
        "(be it|whether [(that|it) (is|'s)]) in boat or on {bank}",
    )
    add("mark", lambda bank: bank.but(loose=(1,)), "(guarding|minding|watching) {bank}")
    add(
        "mark",
        lambda bank: bank if "opposite" in bank or bank == LANDING_BANK else None,
        "(over|across) on {bank}",
    )
    add("mark", lambda bank: fused(bank, LANDING_BANK), "(on|upon) (landing|arrival|arriving) (at|on) {bank}")
    add("mark", lambda bank: F(destination=bank), "(to|towards|for) {bank}")
    add(
        "mark",
        _to_a_bank_with,
        f"(to|towards|for) (a|any) {BANK} with {{goods}}",
    )
    grammar.means(
        "mark",
        _to_a_bank_with(F(object=denied(Noun("some", -1, name="objects")))),
        f"to a (empty|deserted) ({BANK}|beach)",
    )
    add(
        "mark",
        lambda thing, **_: F(spots=BANKS, beside=(thing,), loose=(1,)),
        f"where {{thing}} {IS} {{clause_end}}",
    )
    add("mark", lambda noun: F(source=(noun,)), "(from|than|to) {noun}")
    grammar.means("mark", F(origin=F(spots=BANKS, there=True)), "from (it|there)")
    add("mark", lambda bank: F(origin=bank), "([away] from|off|out of) {bank}")
    add(
        "mark",
        lambda noun: F(together=True, company=(noun,)),
        "(as|with) (each other|one another) and [as|with] {noun}",
    )
    grammar.means("bank_is", F(whether=True), f", ({_WHETHER})")
    for features, words in _PLACES:
        grammar.means("mark", features, words)
    add(
        "mark",
        lambda noun: F(spots=REACHED, waits=(noun,)),
        f"where {{noun}} ({BE}|{HAVE}) [both|all] [already] [been] waiting",
        f"where {{noun}} ({BE} already|already {BE}) [there]",
    )


def _to_a_bank_with(goods: F) -> F | None:
    """What follows "to a bank with" is on that bank, and not in the boat."""
    if "object" not in goods or goods.has("is_just"):
        return None
    return F(destination=F(spots=BANKS, is_new=True, about=(in_role("has", goods).but(waiting=True),)))
