"""Phrases that name a bank, or say where something is."""

from dataclasses import replace

from roundsmith.games.river.language.claims import ATTENDED, BANKS, BOAT, REACHED, UNATTENDED
from roundsmith.games.river.language.sentences.prose.phrases import words as w
from roundsmith.games.river.language.sentences.prose.phrases.words import BANK, BE, IS, THAT, UNWATCHED, plus
from roundsmith.games.river.language.sentences.prose.tree import fused
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

FAR, START = F(spots=BANKS, side="far"), F(spots=BANKS, side="start")
LEFT_BANK, LANDING_BANK = F(spots=UNATTENDED), F(spots=REACHED)
_YOU = "(you|boat|it)"
_GONE = (
    "(left [behind]|(rowed|sailed|walked|pushed|pulled) (away|off) from|(came|come) from|departed [from]"
    "|set (off|out) from)"
)
_BEHIND = (
    f"behind [you]|[that] {_YOU} (leave|leaves|{IS} (leaving|departing)|(depart|departs)|(row|sail|walk) away) [from|behind]"
    f"|[that] {_YOU} [have|'s] [just] {_GONE}|[that] you is (not [standing] (on|at)|away from|absent from)"
    "|where you is (not|absent|away)|(opposite [to|from]|away from|across from) you|(being|just) left [behind]"
)
_AHEAD = (
    f"[that|where] {_YOU} (land|lands|arrive|arrives|[have] [just] (landed|arrived)) [on|at]|ahead [of you]"
    f"|[that] {_YOU} (reach|reaches|[have] [just] reached)|[that] you is [standing] (on|at)|where you is"
    f"|[that] (you|boat) is (heading|headed|going|rowing) (to|for|towards)"
)
_WATCHED = "(watched|supervised|attended|guarded)"
_YOU_ARE_THERE = "you is [standing] [right] (there|around|present|watching|here|on it|with (it|him|her|them)|on that bank) [too]"
_WHETHER = (
    f"[not] even (if|when|while|though) ({_YOU_ARE_THERE}|you (watch|watches|look on))"
    "|[not] even with you [standing] [right] [there|around|present|watching|here|on it|looking on]"
    "|[not] even (under your nose|in front of you|in your (company|presence))"
    f"|[regardless of|no matter] (whether|if) [or not] {_YOU_ARE_THERE} or not"
    f"|[regardless of|no matter] whether [or not] {_YOU_ARE_THERE}"
    f"|[whether] ({_WATCHED} or (not|{UNWATCHED})|{UNWATCHED} or (not|{_WATCHED}))"
    "|with or without you [there]|you [is] [there|present|around] or (not|no you)"
    "|(no matter|[it] do not matter|regardless of) where you is|wherever you [may] (is|be)|regardless of you"
    f"|it (makes no difference|do not matter) (if|whether) {_YOU_ARE_THERE} [or not]"
    "|you do not (count [as company]|matter|help)|(you being (there|around|present)|your presence) ((do|will) not (help|matter|count|stop (it|him|her|them))"
    "|makes no difference|is no help)|[this|it] counts even (if|when) you is there|you makes no difference|(no matter who|whoever) (is|'s) watching"
)
_BANK_OR_BOAT = (
    "[be it|whether [(that|it) (is|'s)]|either] ([in] boat or [on] [a|either|any] (bank|land)"
    "|[on] [a|either|any] (bank|land) or [in] boat|afloat or ashore|ashore or afloat)"
)


def add_phrases(grammar: Grammar) -> None:
    _add_banks(grammar)
    _add_places(grammar)


def _add_banks(grammar: Grammar) -> None:
    add, means = grammar.add, grammar.means
    means("which_bank", F(is_new=True), "a|any|either|one|some|whichever")
    means("which_bank", F(together=True), "[one and] same|a single")
    means("which_bank", F(there=True), "that [same]|this")
    means("which_bank", LANDING_BANK, "your [own]")
    add("which_bank", lambda owner: F(beside=(owner,)), "{owner}")
    means("sort_of_bank", LEFT_BANK, f"{UNWATCHED}|departure|abandoned")
    means(
        "sort_of_bank", LANDING_BANK, f"{w.EXACTLY} same attended|attended|arrival|landing|supervised|watched"
    )
    means("sort_of_bank", FAR, "far|destination|goal|finish|finishing|target")
    means("sort_of_bank", START, "starting|start|near|original|home")
    means("sort_of_bank", F(opposite=True), "other|opposite")
    means("sort_of_bank", F(apart=True), "different|separate")
    add("bank_itself", plus(spots=BANKS), f"[{{which_bank}}] [{{sort_of_bank}}] {BANK}")
    add("bank", fused, "{bank_itself} [{of_bank}]")
    add("of_bank", fused, "{bank_is} [[,] [and|but] {of_bank}]")
    means("bank_is", LEFT_BANK, _BEHIND)
    means("bank_is", LANDING_BANK, _AHEAD)
    add(
        "bank_is",
        lambda at: F(beside=(w.pronoun("they", at),)),
        "[that] they [both] (share|is [both] on) {at}",
    )
    add(
        "bank_is",
        lambda noun: F(beside=(noun,)),
        f"[that] {{noun}} {IS} [standing] on",
        f"where {{noun}} {IS}",
    )
    add(
        "bank_is",
        lambda noun: F(spots=REACHED, lands=(noun,)),
        f"[where|that] {{noun}} (lands [on]|arrives [at]|({IS}|gets) (dropped off|landed|delivered|unloaded)"
        f"|{IS} (heading|headed|going) (for|to|towards))",
        "where you (land|drop [off]|unload) {noun} [off]",
    )
    add(
        "bank_is",
        lambda noun: F(spots=UNATTENDED, lands=(noun,)),
        f"[that] {{noun}} ({IS} leaving|leaves|[have|'s] [just] left|set (off|out) from)",
    )
    add("bank_is", lambda facts: F(where=(facts,), loose=(1,)), "(where|on which) {facts}")
    add("bank_is", lambda contents: F(about=(contents,)), "{contents}")
    add("contents", lambda held: held, "{held}")
    add("contents", lambda predicate: predicate, f"{THAT} {{predicate}}")
    add(
        "contents",
        w.plus(measure="weight"),
        "whose [total|combined] weight [{included}] {predicate}",
    )
    add("contents", lambda predicate: predicate.but(measure="size"), "whose [total] (cargo|load) {predicate}")
    add("contents", lambda predicate: predicate.but(measure="crossing"), "whose number {predicate}")
    add(
        "contents",
        lambda kind, at, predicate: predicate.but(subject=replace(kind, at=at)),
        "whose {kind} {at} {predicate}",
    )
    add("contents", lambda weighing: weighing, "{weighing}")
    add(
        "held",
        lambda goods, **more: fused(w.in_role("has", goods), **more),
        "(holding|containing|carrying) {goods} [on it|in it|aboard|on board] [{included}]",
        "with {goods} ((on|in) it [in (total|all)]|in (total|all)) [{included}]",
        "with {goods} {included}",
    )
    means(
        "included",
        F(including=(w.pronoun("topic", 0),)),
        f"[,] (({w.SELF}|him|her|it|his|hers|its) [own] included|(including|counting) ({w.SELF}|him|her|it)) [,]",
    )


def _add_places(grammar: Grammar) -> None:
    add, means = grammar.add, grammar.means
    add("mark", lambda at: F(there=True, on_it=at), "on it {at}")
    add("mark", lambda bank: bank, "(on|at|onto|upon) {bank}")
    add("mark", lambda bank: fused(bank, LANDING_BANK), "(on|upon) (landing|arrival|arriving) (at|on) {bank}")
    add("mark", lambda bank: F(destination=bank), "(to|towards|for) {bank}")
    add("mark", lambda noun: F(source=(noun,)), "(from|than|to) {noun}")
    means("mark", F(origin=F(spots=BANKS, there=True)), "from (it|there)")
    add("mark", lambda bank: F(origin=bank), "([away] from|off) {bank}")
    for features, words in (
        (
            F(spots=BOAT),
            "aboard [boat]|on board [boat]|afloat|as [a|your] (cargo|passenger)|part of (cargo|load)",
        ),
        (
            F(spots=BOAT),
            "among (cargo|passengers)|a passenger|one of (passengers|objects (in boat|on board|aboard))",
        ),
        (F(spots=BOAT, loose=(1,)), "[in] midstream|mid (river|crossing)"),
        (F(spots=BOAT, is_faint=True, loose=(1,)), "on (water|river)"),
        (F(spots=BANKS), "on [dry] land|ashore"),
        (F(spots=BOAT, away=True, is_faint=True), "[left] (out of|outside|off) boat"),
        (F(spots=REACHED), "on yours"),
        (F(spots=BANKS, together=True, loose=(1,)), f"same {BANK}"),
        (F(anywhere=True), "boat included|including (in boat|boat)|even in boat"),
        (F(there=True, loose=(1,)), "among (it|them)|over there"),
        (F(spots=BANKS, apart=True), f"on (different|opposite|separate) {w.BANKS}"),
        (F(spots=BANKS, opposite=True), "on (other|opposite) [one]"),
        (F(spots=BANKS, each_bank=True), f"on ((each|every) {BANK}|both {w.BANKS})"),
        (
            F(spots=UNATTENDED),
            f"[completely|totally] {UNWATCHED}|behind [you]|without supervision|behind your back",
        ),
        (
            F(spots=UNATTENDED),
            "(once|after|when) you (leave|(row|sail) (off|away))|in your absence|out of your sight",
        ),
        (F(spots=UNATTENDED), "with ((nobody|no one) (watching|looking|supervising)|your back turned)"),
        (F(spots=ATTENDED), f"{_WATCHED}|[right] (under your nose|in front of you)"),
        (F(across=True), "across|over"),
        (F(across=True, is_over_river=True), "(across|over) (river|water)"),
        (START, "at start"),
        (F(anywhere=True), "anywhere|somewhere|in any (place|spot)|no matter where [(it|he|she|they) is]"),
        (F(anywhere=True), f"wherever (it|he|she|they) {IS}|{_BANK_OR_BOAT}"),
        (F(whether=True), _WHETHER),
        (
            F(there=True),
            "[right] there|around|present|nearby|near|here|in sight|in that (place|spot)|on that one",
        ),
        (F(there=True), "too|as well|also"),
        (F(there=True, loose=(1,)), "either|along|part of (it|them)"),
        (F(spots=BOAT, loose=(1,)), "by boat"),
        (F(there=True, loose=(1,)), "watching|looking on|about"),
        (F(there=True, spots=BOAT), "in it|in there"),
        (
            F(there=True, away=True),
            "(away|absent|missing|gone) [from (it|[their|its|his|her|that] bank)]|elsewhere",
        ),
        (F(there=True, away=True), "somewhere else|nowhere (near|around|in sight|to be (seen|found))"),
        (
            F(apart=True),
            "apart|split up|in (different|separate) (places|spots)|away from (each other|one another)",
        ),
        (F(together=True), "together|(with|next to|near|as|beside) (each other|one another)|side by side"),
        (
            F(together=True),
            "in (same|one) (place|spot)|at same time|at once|at a time|simultaneously|in one go",
        ),
        (F(all_apart=True), "in (three|3) different (places|spots)|in a different (place|spot)"),
        (F(), "OPEN one in boat [,] [and] one on each bank CLOSE"),
    ):
        means("mark", features, words)
    add(
        "mark",
        lambda noun: F(spots=REACHED, waits=(noun,)),
        f"where {{noun}} ({BE}|{w.HAVE}) [both|all] [already] [been] waiting",
        f"where {{noun}} ({BE} already|already {BE}) [there]",
    )
