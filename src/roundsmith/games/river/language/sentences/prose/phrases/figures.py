"""A quantity, and what it comes to: "the weight of the cargo is odd"."""

from collections.abc import Callable
from functools import partial

from roundsmith.games.river.language.claims import BANKS, BOAT, Range
from roundsmith.games.river.language.sentences.prose.phrases.margins import (
    LESS,
    MORE,
    SAME,
    WEIGHT,
    behind,
    plain_range,
    weighed_against,
)
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    CONSECUTIVE,
    EXACTLY,
    IN_ALL,
    IS,
    RIDES,
    RUNNING,
    SIDES,
    SUMMED,
    THE_BOAT,
    TRIP,
    TRIPS,
    plus,
    pronoun,
    tested,
)
from roundsmith.games.river.language.sentences.prose.tree import Repeat, fused
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_CARRIED = "(carried|hauled|ferried|moved|shipped|transported)"
_EVER = (
    f"([,] (so far|{IN_ALL}|since start|all game|this (round|game)|(over|in|for|during) [whole|entire] (game"
    "|round)|(over|for) (whole|entire) journey|both directions counted|[in"
    "|counting] both directions"
    "|([added up|summed] (over|across)|on|adding up|counting) (all [your]|every|each)"
    f" ({TRIP}|{TRIPS}) [so far] [[,] including this one]"
    "|this (load|one|crossing) included|including this (load|one|crossing)) [,])"
)
_FROM_LAST = f"[from one {TRIP} to next|between {TRIPS}|(from|since|on) (last|previous) {TRIP}]"
_BOTH_BANKS = f"([both|those (two|2)] {SIDES})"
_LAST_LOAD, _BEFORE = F(spots=BOAT, ago=1), F(ago=1)


def add_phrases(grammar: Grammar) -> None:
    _add_quantities(grammar)
    _add_running_totals(grammar)
    _add_figures(grammar)
    _add_changes(grammar)


def _add_quantities(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "quantity",
        plus(measure="weight"),
        f"({WEIGHT}|[cargo] weights) of {{heap}}",
        f"{{place}} ['s] {WEIGHT}",
    )
    grammar.means(
        "quantity",
        F(measure="weight", actor="banks", spots=BANKS),
        f"(weights on|(weight|weights) of) {_BOTH_BANKS}",
    )
    add("quantity", fused, "{quantity:counted} {included}")
    add("counted", plus(measure="count"), "[total] (number|count) of {heap}")
    add("quantity", _weight_there, f"{WEIGHT} {{marks}}")
    add("quantity", lambda owner: F(measure="weight", subject=owner), f"{{owner}} ({WEIGHT}|weights)")
    add("quantity", plus(measure="count"), "[total] (number|count) of {heap}")
    grammar.means(
        "quantity", F(measure="weight", actor="boat", spots=BOAT, loose=(1,)), f"[your|that] {WEIGHT}"
    )
    add("quantity", lambda at: F(measure="weight", actor="it", it=pronoun("it", at)), f"its {{at}} {WEIGHT}")
    add(
        "quantity",
        lambda noun: F(measure="ridden", subject=noun),
        f"[total|combined] (number of|count of) {RIDES} [taken|made] by {{noun}} [{SUMMED}]",
        f"{{noun:owner}} (total|combined) (ride count|{RIDES})",
        "{noun:owner} (rides|ride counts)",
    )
    grammar.means("quantity", F(measure="crossing"), f"{TRIP} (number|count)")


def _add_running_totals(grammar: Grammar) -> None:
    means = grammar.means
    means("mark", F(is_lifetime=True, loose=(1,)), _EVER)
    means("quantity", F(measure="weight", actor="boat", spots=BOAT), "[boat 's|your] total (load|cargo)")
    means(
        "quantity",
        F(measure="hauled"),
        "(total|cumulative|combined) [cargo] weight [(it|you|he|boat) (have"
        f"|'s)] {_CARRIED} [{_EVER} [{_EVER}]]",
        f"[total] weight ([(it|you|boat) (have|'s)] {_CARRIED}|[that] you (carry|ferry|haul|move)) {_EVER}",
        f"running total of (weight|cargo weight) [{_CARRIED}]|cumulative (cargo weight|weight|load)",
        f"[total] (cargo|load) (weight|weights) (of|over|across|on) all {TRIPS} [{_EVER} [{_EVER}]]",
    )
    grammar.add(
        "quantity",
        lambda **_: F(measure="hauled"),
        f"(running total|total [{_CARRIED}] (over|across) all {TRIPS}) {{after_weight}}",
    )
    grammar.add(
        "mark",
        _on_reaching,
        f"(on|during) [a|any] {TRIP} (that|which) (takes|brings|pushes|puts) {{quantity}} [to] {{range}}",
    )


def _add_figures(grammar: Grammar) -> None:
    add = grammar.add
    add("figure", lambda amount: tested("", amount), f"{{amount}} [{IN_ALL}]")
    add("figure", lambda margin, rival: tested("", margin, rival), "{margin:more} than {rival}")
    add("figure", lambda rival: tested("", SAME, rival), f"[{EXACTLY}] (equal to|same as) {{rival}}")
    add("clause", _unchanged, f"{{quantity}} ({IS}|stays) [{EXACTLY}] same {{marks}}")
    add(
        "verb",
        lambda figure: figure,
        "(goes|go|(comes|come) to|equals|equal|stays|stay|remains|remain) {figure}",
    )
    add("verb", lambda rival: tested("", SAME, rival), "[exactly] (equals|equal|matches|match) {rival}")
    add("verb", lambda rival: tested("", MORE, rival), "(exceeds|exceed) {rival}")
    add(
        "verb", lambda number: tested("", Range(number + 1)), "(exceeds|exceed|passes|pass|tops|top) {number}"
    )
    add("verb", lambda number: tested("", Range(number)), "(reaches|reach|hits|hit) {number} [or more]")


def _add_changes(grammar: Grammar) -> None:
    grammar.add(
        "note",
        lambda number, margin: (
            tested("weight", margin, _LAST_LOAD).but(
                actor="boat", spots=BOAT, repeat=Repeat(number - 1, in_a_row=True), span=number
            )
            if number > 2
            else None
        ),
        f"{{number}} (({TRIPS}|loads) {RUNNING}|{CONSECUTIVE} ({TRIPS}"
        f"|loads)) [,] each [with a] {{margin:heavier}} [load]"
        " than (one before [it]|last) (within those (three|3|four|4)|in that run) [,]",
    )
    grammar.add(
        "mark", lambda number: F(span=number), f"over {{number}} ({CONSECUTIVE} {TRIPS}|{TRIPS} [{RUNNING}])"
    )
    for margin, words, ongoing in (
        (MORE, "go up|goes up|rise|rises|increase|increases", "going up|rising|increasing"),
        (LESS, "go down|goes down|drop|drops|decrease|decreases", "going down|dropping|decreasing"),
    ):
        grammar.means("verb", tested("", margin, _BEFORE), f"({words}) {_FROM_LAST}")
        grammar.means("mark", tested("", margin, _BEFORE), f"({ongoing}) {_FROM_LAST}")
    grammar.add(
        "verb",
        lambda margin, **by: weighed_against(margin, _LAST_LOAD, **by),
        f"(get|gets|grow|grows|become|becomes) {{margin:heavier}} [{{by}}] {_FROM_LAST}",
    )
    for what, amount in (("", "by {lead}"), ("weight", "(by {lead} [in] weight|in weight by {lead})")):
        for words, as_margin, is_gap in (
            ("go up|goes up|rise|rises|increase|increases|jump|jumps", plain_range, False),
            ("go down|goes down|drop|drops|fall|falls", behind, False),
            ("change|changes", plain_range, True),
        ):
            grammar.add(
                "verb", partial(_changed_by, what, as_margin, is_gap), f"({words}) {amount} {_FROM_LAST}"
            )
        grammar.add(
            "verb",
            partial(_changed_by, what, plain_range, True),
            f"(change|changes|jump|jumps|swing|swings) {amount} {_FROM_LAST} [,] up or down",
        )


def _weight_there(marks: F) -> F | None:
    """ "The weight on every return trip" is that of the load."""
    is_a_load = marks.has("trip", "during") and not marks.has("spots", "left", "there")
    return fused(marks, F(measure="weight"), THE_BOAT if is_a_load else F(actor="there"))


def _unchanged(quantity: F, marks: F) -> F | None:
    """ "The number of objects aboard is the same three crossings running"."""
    noun = quantity.get("subject")
    is_of_the_load = quantity.get("spots") == BOAT and (
        noun is None or (noun.members is None and not noun.traits)
    )
    if not is_of_the_load or quantity.get("measure") not in ("count", "weight") or "repeat" not in marks:
        return None
    return fused(F(actor="boat", spots=BOAT, constant=quantity["measure"], finite=True), marks)


def _on_reaching(quantity: F, range: Range) -> F | None:
    is_a_running_total = quantity.get("measure") == "hauled"
    return F(now=(fused(quantity, tested("", range)),)) if is_a_running_total else None


def _changed_by(what: str, as_margin: Callable[[Range], Range], is_gap: bool, lead: Range) -> F:
    return tested(what, as_margin(lead), _BEFORE, is_gap=is_gap)
