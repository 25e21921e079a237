"""Phrases that say when, and how often."""

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BOAT, Range
from roundsmith.games.river.language.sentences.prose.phrases.banks import START
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    CONSECUTIVE,
    GETS_OVER,
    IN_ALL,
    RIDE,
    RIGHT,
    RUNNING,
    TRIP,
    TRIPS,
    timed,
)
from roundsmith.games.river.language.sentences.prose.tree import LATER, NEXT, Repeat, fused
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_AT_END = "(at end of|after [each of|end of]|following)"
_IS_OVER = "(have (landed|ended|finished|passed)|is (over|done|finished)|ends|lands)"
LATELY = f"(((last|previous|past) {{number}}|[those] {{number}} (previous|preceding)) {TRIPS})"
# The search remembers each crossing of a window.
_WIDEST_WINDOW = 12
_ADVERBS = (
    (
        F(with_this=True),
        f"(on (that|this) {TRIP} or (a|any) earlier [one|{TRIP}]|(this|current) ({TRIP}|one) included"
        f"|(including|counting) (this|current) ({TRIP}|one))",
    ),
    (F(in_turn=True), "[one on each] in either order|one after other in either order|one and then other"),
    (F(always=True), "always|at all times|every time|whole time|all time"),
    (F(until_then=True), "until then|before that"),
    (F(again=True), "again|once more"),
    (F(follows=NEXT, trip=True, loose=(1,)), "(on|for) [very] next"),
    (F(follows=LATER, onward=True), "from (then|that point|there) (on|onward|onwards)|from then ,"),
    (
        F(follows=Range(0), onward=True),
        f"from (that ({TRIP}|landing)|landing of that {RIDE}) (on|onward|onwards)"
        f"|(at|on|after) that (landing|{TRIP}) or (any later one|after|later)|then or later"
        f"|that {TRIP} included",
    ),
    (F(follows=LATER), "for rest of (game|round|trial)"),
    (F(follows=LATER), f"from next {TRIP} (on|onward|onwards)"),
    (F(follows=LATER), "any more|anymore|after that|afterwards|afterward"),
    (F(follows=LATER), "later [on]|thereafter|at any later (time|point)"),
    (F(follows=NEXT), f"{RIGHT} (after (that|it)|afterwards|back|away)"),
    (F(follows=NEXT, loose=(1, 1)), f"{RIGHT} after"),
    (F(earlier=True), "before|earlier|previously|already|in past|at (some|a|any) earlier (point|time)"),
    (F(so_far=True), "yet|at (some|any) (point|time)|so far|even once"),
    (F(ago=1), "last time|just before"),
    (
        F(first=True),
        f"[very] first [(object|one) [in|across]] [to {GETS_OVER}]",
    ),
    (timed(Range(1, 2)).but(trip=True), "first or second"),
    (F(last=True), f"[very] last [(object|one)] [to {GETS_OVER}]"),
    (
        F(by_the_end=True),
        "[at some point] (before|by) (end [of (game|round)]|[time] you (finish|can finish|is (done|finished))"
        "|[time] (everything|everyone) is (across|over)|[time] (game|round) (ends|is (over|finished|done"
        "|won)|can be (won|finished)))",
    ),
    (F(still=True), "still|now|currently|right now|this time"),
)


def add_phrases(grammar: Grammar) -> None:
    _add_starts(grammar)
    _add_deadlines(grammar)
    _add_relative_times(grammar)
    _add_repeats(grammar)
    _add_how_often(grammar)


def _add_starts(grammar: Grammar) -> None:
    add = grammar.add
    add("elapsed", lambda nth: nth, "[end of] {nth}", f"[first] {{nth:number}} ({TRIP}|{TRIPS})")
    add(
        "mark",
        lambda nth: timed(Range(nth)),
        "from ({nth}|{nth:ordinal}) (on|onward|onwards)",
        "((starting|beginning) (on|from|with|at)|on or after|as of|from) {nth}",
    )
    add(
        "mark",
        lambda elapsed: F(timing=(c.Since(elapsed),)),
        f"[on any {TRIP}|any time] (after|past|beyond) {{elapsed}} [lands|ends|have (landed|ended)]"
        f" [(or|and) ([(a|any|every) {TRIP}] (later|(after|past) that)|(a|any|every|each) later ({TRIP}"
        "|one))]",
        "(once|by time) you (finish|complete|have finished) {elapsed:nth}",
        f"(once|by time) {{elapsed:nth}} {_IS_OVER}",
        f"(once|when|after) {{elapsed:number}} {TRIPS} have (passed|gone by|been made)",
    )
    add("mark", lambda ordinal: timed(Range(ordinal + 1)).but(trip=True), f"on any {TRIP} after {{ordinal}}")
    add(
        "mark",
        lambda nth: timed(Range(nth, nth)).but(at_end=nth),
        "at end of {nth}",
        "when you (finish|complete|have finished) {nth}",
        f"when {{nth}} {_IS_OVER}",
    )
    add("mark", lambda nth: timed(Range(nth, nth)), "(as|when) {nth} (begins|starts)", "at start of {nth}")
    add("mark", lambda nth: timed(Range(nth + 1)).but(trip=True), "later than {nth}")


def _add_deadlines(grammar: Grammar) -> None:
    add = grammar.add
    add("mark", lambda nth: F(deadline=nth - 1, is_before=True), "(before|(earlier|sooner) than) {nth}")
    add("mark", lambda nth: timed(Range(most=nth - 1)).but(until=True), "until {nth}")
    add(
        "mark",
        lambda elapsed: F(deadline=elapsed),
        "by {elapsed} [at latest]",
        f"(within|on at least one of) first {{elapsed:number}} {TRIPS}",
    )
    add("mark", lambda number: F(deadline=number, may_be_a_window=True), f"within {{number}} {TRIPS}")
    add(
        "mark",
        lambda number: timed(Range(most=number)).but(stretch=True),
        f"through first {{number}} {TRIPS}",
    )
    add("mark", lambda which: which if "stretch" in which else None, "through {which}")
    grammar.means(
        "mark",
        F(landed=True, loose=(1,)),
        "(on|upon|at) [a|any] (landing|arrival)"
        f"|{RIGHT} after [a|any] landing|{_AT_END} [a|any] (landing|{TRIP})|(when|once) (a|any) {TRIP} ends",
    )
    grammar.means(
        "mark",
        F(landed=True, is_yours=True, loose=(1,)),
        "(once|when|after) (you|boat) (land|lands|have landed|is unloaded|[have] unloaded|unload)",
    )
    grammar.means("mark", F(landed=True, always=True), f"{_AT_END} (every|each) (landing|{TRIP})")
    add(
        "mark",
        lambda bank, number: (
            bank.but(repeat=Repeat(number, in_a_row=True), **timed(Range(number, number)))
            if bank == START
            else None
        ),
        f"on {{bank}} for [all [of]] first {{number}} {TRIPS}",
    )


def _add_relative_times(grammar: Grammar) -> None:
    add = grammar.add
    for features, words in _ADVERBS:
        grammar.means("mark", features, words)
    add(
        "mark",
        lambda kind: F(first=True, among=kind, loose=(1,) * (kind.members is None)),
        f"[very] first {{kind}} [to {GETS_OVER}|ferried|carried|moved]",
    )
    add(
        "mark",
        lambda kind: F(last=True, among=kind),
        f"[very] last {{kind:group}} (to {GETS_OVER}|across)",
    )
    add("mark", lambda number: F(ago=number), f"{{number}} ({TRIPS}|landings) (ago|earlier|before|back)")
    add(
        "mark",
        lambda number: F(follows=Range(1, number), trip=True),
        f"(within|on (either|any|one) of|in|during|for) (next|following) {{number}} {TRIPS}",
    )
    add(
        "mark",
        lambda number: F(follows=Range(number, number), trip=True),
        f"[exactly] {{number}} {TRIPS} (later|after that [one])",
        f"on ({{number:ordinal}} {TRIP}|{TRIP} [exactly] {{number}}) after (that|it) [one]",
    )
    add(
        "mark",
        lambda number: F(lately=number, trip=True),
        f"(within|on (either|any|one) of|in|during) {LATELY}",
    )
    add("mark", lambda number: F(lately=number, on_each=True, trip=True), f"on (both|each|all) [of] {LATELY}")
    add("mark", lambda number: F(idle=number), f"for {LATELY}")


def _add_repeats(grammar: Grammar) -> None:
    add = grammar.add
    for number, word in enumerate(("once", "twice", "thrice"), 1):
        grammar.means("often", number, word)
    add("often", lambda number: number, "{number} [separate] (time|times)")
    add("repeat", lambda often: Repeat(often, is_plain=True), "{often}")
    add(
        "repeat",
        lambda often: Repeat(often),
        "at least {often}|{often} or more|{often:number} (or more|+) times",
    )
    add("repeat", lambda often: Repeat(often + 1), "more than {often}")
    add("repeat", lambda ordinal: Repeat(ordinal, is_exact=ordinal == 1), "[for] [a] [very] {ordinal} time")
    add(
        "mark",
        lambda ordinal: F(repeat=Repeat(ordinal), spots=BOAT, loose=(1, 1)) if ordinal > 1 else None,
        "for a {ordinal}",
    )
    add(
        "mark",
        lambda ordinal: F(repeat=Repeat(ordinal), is_such=True),
        f"(on|at|after) {{ordinal}} such ({RIDE}|landing|time|occasion)",
    )
    add(
        "mark",
        lambda number: F(repeat=Repeat(number), landed=True),
        f"{_AT_END} {{number}} (different|separate) ({TRIPS}|landings)",
    )
    add(
        "run",
        lambda often: often,
        f"{{often}} {RUNNING}",
        f"[for] {{often:number}} [or more] ({TRIPS}|rides|times|landings) {RUNNING}",
        f"[for] {{often:number}} [or more] {CONSECUTIVE} ({TRIPS}|rides|times|landings)",
        f"[for] [a] {{often:ordinal}} ((time|one|{TRIP}) {RUNNING}|{CONSECUTIVE} (time|{TRIP}))",
    )
    grammar.means("run", 2, "back to back")
    add("repeat", lambda run: Repeat(run, in_a_row=True, is_plain=True), "[for at least] {run}")
    add("repeat", lambda run: Repeat(run + 1, in_a_row=True), "[for] more than {run}")


def _add_how_often(grammar: Grammar) -> None:
    add = grammar.add

    add("how_often", lambda repeat: F(repeat=repeat), "{repeat}")
    add("how_often", lambda often: F(repeat=Repeat(often, is_exact=True), by_the_end=True), "exactly {often}")
    add(
        "how_often",
        lambda often: F(repeat=Repeat(often, is_plain=True), only=True),
        "at most {often}|{often} (at most|only|max)|(no|not) more than {often}|(up to|just|only) {often}"
        "|{often} [,] (but|and) (never again|not again|no more)",
    )
    add(
        "how_often",
        lambda often, more: F(repeat=Repeat(often, is_plain=True), only=True) if more == often + 1 else None,
        "{often} [,] (but|and) (not|never) ({more:often}|a {more:ordinal} time)",
    )
    add(
        "how_often",
        lambda run: F(repeat=Repeat(run, in_a_row=True, is_plain=True), only=True),
        "(at most|(no|not) more than|up to) {run}|{run} (at most|max)",
    )
    add(
        "mark",
        fused,
        f"{{how_often}} [{IN_ALL}|all game|(per|in [whole|one|a]) (round|game|run|attempt|trial)]",
    )
    add(
        "mark",
        _in_a_window,
        f"{{how_often}} (every|per|(in|within|out of) (any|every)) {{number}} [{CONSECUTIVE}] {TRIPS}"
        f" [{RUNNING}]",
    )
    add(
        "mark",
        lambda number: (
            timed(Range(divisor=number)).but(trip=True, may_be_any_one=True, loose=(1, 1)) if number else None
        ),
        f"once [in] every {{number}} {TRIPS}",
    )
    add(
        "mark",
        lambda ordinal, **_: F(repeat=Repeat(ordinal, is_exact=True)),
        "on {owner} {ordinal} time [of] being",
    )
    add(
        "mark",
        lambda number: F(repeat=Repeat(number, in_a_row=True), landed=True),
        f"{_AT_END} {{number}} [or more] (({TRIPS}|landings) {RUNNING}|{CONSECUTIVE} ({TRIPS}|landings))",
        f"after each of last {{number}} ({TRIPS}|landings)",
    )
    grammar.means(
        "mark",
        F(),
        "(whether or not (they|those) was|not necessarily) (consecutive|in a row)"
        "|[whether] (consecutive|in a row) or not|(counted|checked) (at|after|on) (each|every) landing"
        "|both times|(they|those) (need not|needn't|do not (have|need) to) be (consecutive|in a row)"
        "|counting (from start [of (game|round)]|both directions)",
    )


def _in_a_window(how_often: F, number: int) -> F | None:
    is_possible = how_often["repeat"].times <= number <= _WIDEST_WINDOW and not how_often["repeat"].in_a_row
    return how_often.but(window=number) if is_possible else None
