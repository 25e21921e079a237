"""Phrases about which crossing it is, how often something has happened, and in what order."""

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import Party, Range, on_crossing
from roundsmith.games.river.language.sentences.plain.meaning.roles import Pronoun, Repeat
from roundsmith.games.river.language.sentences.plain.meaning.said import Said
from roundsmith.games.river.language.sentences.plain.wording.lexicon import IN_BOAT, IS, TRIP, TRIPS
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_RUNNING = "(in a row|running|back to back|straight|consecutively|in succession)"
_TIMES = f"(time|times|ride|rides|{TRIP}|{TRIPS})"
_IN_ALL = "[in (total|all)|total|altogether|overall]"
RIDE = "([boat] (ride|trip)|crossing|time in boat)"


def add_times(grammar: Grammar) -> None:
    _add_crossings(grammar)
    _add_repeats(grammar)
    _add_order(grammar)


def _add_crossings(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "nth",
        lambda number: number,
        f"{TRIP} [number|#] {{number}}",
        f"[very|your] {{number:ordinal}} {TRIP}",
    )
    grammar.means("nth", 1, f"(opening|maiden) {TRIP}|[very] first (boatload|load|boat)")
    add("elapsed", lambda nth: nth, "[end of] {nth}", f"{{nth:number}} ({TRIP}|{TRIPS})")
    add("which", lambda nth: Range(nth, nth), "{nth}")
    add(
        "which",
        lambda nth: Range(nth),
        f"{{nth}} (or [any {TRIP}] (later|after [that|it])|and (later|after|beyond)|onwards|onward)",
    )
    add(
        "which",
        lambda number: Range(divisor=number) if number else None,
        f"every ({{number:ordinal}} {TRIP}|{{number}} {TRIPS})",
    )
    add(
        "which",
        lambda number, most: Range(number, most),
        f"{TRIPS} {{number}} (to|through|-|–) {{most:number}}",
    )
    for remainder, word in enumerate(("even", "odd")):
        grammar.means(
            "which",
            Range(divisor=2, remainder=remainder),
            f"[a|any|every] {word} [numbered] ({TRIP}|{TRIPS})",
        )
    add("modifier", lambda which: F(timing=(on_crossing(which),), trip=True), "(on|during|at|for|in) {which}")
    add(
        "modifier",
        lambda which: F(timing=(on_crossing(which),), trip=True) if which.divisor > 1 else None,
        "{which}",
    )
    add(
        "modifier",
        lambda number, other: F(
            timing=(c.either(*(on_crossing(Range(n, n)) for n in (number, other))),), trip=True
        ),
        f"on ({TRIP}|{TRIPS}) {{number}} (or|and) {{other:number}}",
        f"on {{number:ordinal}} (or|and) {{other:ordinal}} ({TRIP}|{TRIPS})",
    )
    grammar.means("modifier", F(always=True, trip=True), f"[on] (every|each) [single] {TRIP}|every time")
    add(
        "modifier",
        lambda nth: F(timing=(on_crossing(Range(nth)),)),
        "from {nth} (on|onward|onwards)",
        "(starting (on|from|with|at)|on or after) {nth}",
    )
    add(
        "modifier",
        lambda elapsed: F(timing=(c.Since(elapsed),)),
        f"after {{elapsed}} [or [(a|any) {TRIP}] (later|(after|past) that)]",
    )
    add(
        "modifier",
        lambda nth: F(timing=(c.Since(nth),)),
        "(once|when|by time) {nth} (have (landed|ended|finished)|is (over|done|finished)|ends|lands)",
    )
    add("modifier", lambda nth: F(deadline=nth - 1, is_before=True), "before {nth}")
    add(
        "modifier",
        lambda nth: F(timing=(on_crossing(Range(most=nth - 1)),), until=True),
        "(until|till) {nth}",
    )
    add(
        "modifier",
        lambda elapsed: F(deadline=elapsed),
        "by {elapsed}",
        f"within [first] {{elapsed:number}} {TRIPS}",
    )
    add(
        "modifier",
        lambda number: F(timing=(on_crossing(Range(most=number)),), trip=True, stretch=True),
        f"(in|during|on|for) [any of|one of] first {{number}} {TRIPS}",
    )
    # Every bank is looked at on landing anyway.
    grammar.means(
        "modifier",
        F(spots=c.BANKS),
        f"(once|when) you land|after (you land|[a] landing|boat lands|(a|any) {TRIP})|(on|upon) landing",
    )
    add(
        "frame",
        lambda which: F(timing=(on_crossing(which),), is_moment=True),
        f"(it|this) {IS} {{which}}",
        "you (reach|get to|make|start|begin) {which}",
        "{which} (begins|starts|happens)",
    )
    add(
        "frame",
        lambda number: F(timing=(on_crossing(Range(number + 1)),), is_moment=True),
        f"you (make|take|use|need) more than {{number}} {TRIPS}",
    )


def _add_repeats(grammar: Grammar) -> None:
    add = grammar.add
    for number, word in enumerate(("once", "twice", "thrice"), 1):
        grammar.means("often", number, word)
    add("often", lambda number: number, "{number} (time|times)")
    add("repeat", lambda often: Repeat(often, is_plain=True), f"{{often}} {_IN_ALL}")
    add(
        "repeat",
        lambda often: Repeat(often),
        f"(at least {{often}}|{{often}} or more|{{often:number}} (or more|+) (time|times)) {_IN_ALL}",
    )
    add("repeat", lambda often: Repeat(often + 1), f"more than {{often}} {_IN_ALL}")
    add(
        "modifier",
        lambda often: F(repeat=Repeat(often, is_plain=True), only=True),
        f"(at most {{often}}|{{often}} at most|(no|not) more than {{often}}|up to {{often}}) {_IN_ALL}",
    )
    add("repeat", lambda ordinal: Repeat(ordinal), "[for] [a] {ordinal} time")
    add(
        "repeat",
        lambda number: Repeat(number, is_plain=True),
        f"on {{number}} [different|separate] {TRIPS} {_IN_ALL}",
    )
    add(
        "run",
        lambda often: often,
        f"{{often}} {_RUNNING}",
        f"[on|for] {{often:number}} [or more] ({TRIPS}|rides|times) {_RUNNING}",
    )
    add(
        "run",
        lambda number: number,
        f"[on|for] {{number}} [or more] (consecutive|straight|successive|back to back) {_TIMES}",
    )
    grammar.means("run", 2, f"[on] (consecutive|back to back|successive) {TRIPS}|back to back")
    add("repeat", lambda run: Repeat(run, True, True), "{run}")
    add(
        "subject",
        _trips,
        f"{{number}} ({{state}} (trips|crossings|boats|loads) {_RUNNING}|(consecutive|straight"
        "|back to back) {state} (trips|crossings|boats|loads))",
    )
    add(
        "object",
        lambda number, state: state.but(load=True, repeat=Repeat(number, True)),
        f"{{number}} {{state}} (trips|crossings|boats|loads) {_RUNNING}",
    )
    add("object", lambda state, often=None: state.but(load=True), f"a {{state}} {TRIP}")
    add("repeat", lambda run: Repeat(run + 1, True), "[for] more than {run}")
    add(
        "repeat",
        lambda run: Repeat(run, True),
        "[for] at least {run}",
        f"[for] [a] {{run:ordinal}} (time|{TRIP}) {_RUNNING}",
    )


def _add_order(grammar: Grammar) -> None:
    add = grammar.add
    right = (
        f"((right|straight|immediately|directly|just)|on [very] next {TRIP}|on {TRIP} [right|straight"
        "|immediately|directly])"
    )
    add("modifier", lambda one, **_: F(right_after=(one,)), f"{right} after {{one}} [{{does}}]")
    add("modifier", lambda one, **_: F(after=(one,)), "after {one} [{does}]")
    add("modifier", lambda one, **_: F(before=(one,)), "before {one} [is|{does}]")
    grammar.means("does", True, "do|did")
    add(
        "does",
        lambda verb, helper=None: _is_a_ride(verb, helper),
        "[{helper}] {verb} [across|over|(in|on) boat]",
    )
    add("does", lambda helper: "be" in helper or None, f"{{helper}} {IN_BOAT}")
    add("modifier", lambda clause: _then(clause, "last"), f"{right} after {{clause:recalled}}")
    own = "(its|his|hers|theirs|its own|his own|her own)"
    add(
        "modifier",
        lambda one: F(right_after=(one,)),
        f"{right} after (one|a {TRIP}) ([that] {{one}} was (on|in)|with {{one}} [{IN_BOAT}|on it]"
        "|[that] carried {one})",
    )
    add(
        "modifier",
        lambda scope: F(right_after=(Pronoun("one", scope),)),
        f"{right} after [one of] {own} {{scope}}",
    )
    add("modifier", lambda thing: F(right_after=(thing,)), f"{right} after {{thing}} 's [{RIDE}]")
    grammar.means(
        "modifier", F(previous=True), f"on {TRIP} [just|right|immediately] before (that|this [one])"
    )
    add("modifier", lambda clause: F(before_said=clause), "before {clause}")
    add("modifier", lambda load: _then(load, "last"), f"{right} after {{load:trip_said}}")
    add("modifier", _after_ride, f"after {{thing}} 's {{ordinal}} {RIDE}")


def _trips(number: int, state: F) -> F:
    return state.but(actor="boat", verbless=True, repeat=Repeat(number, True))


def _is_a_ride(verb: F, helper: F | None) -> bool | None:
    is_passive = helper == F(be=True) and verb["form"] == "participle" and "transitive" in verb
    is_active = helper is None and verb["form"] in ("plain", "past") and not verb.has("transitive", "departs")
    return ("moves" in verb and (is_passive or is_active)) or None


def _then(said: Said, when: str) -> F | None:
    if said.is_guard:
        return None
    return F(
        timing=(c.Past(said.past or said.claim, "last" if when == "last" else "earlier"),),
        loose=(1,) * (1 + said.loose),
    )


def _after_ride(thing: Party, ordinal: int) -> F:
    return F(timing=(c.Past(c.Repeated(c.aboard(*thing.members), ordinal), "earlier"),))
