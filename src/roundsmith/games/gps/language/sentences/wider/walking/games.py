"""More words for lava, mines and chess pieces."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, HERE, count, exactly, i_am
from roundsmith.games.gps.language.sentences.shapes import may_hold_me
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.walking import MEETING, WE
from roundsmith.games.gps.language.sentences.wider.walking.paths import path_over
from roundsmith.games.gps.language.sentences.wider.words import HAS, SQUARES, itself
from roundsmith.language.grammar import Grammar

_THESE = "[the|all [the]|every|each] {colours} [square|squares]"


def add_games(grammar: Grammar) -> None:
    _add_lava(grammar)
    _add_mines(grammar)
    leap = "(jump|hop|leap|move|go|slide) (straight|directly|right) (to|onto|on)"
    grammar.add(
        "piece_does", lambda goal: goal.within, f"can {leap} {{goal}} [in (one|a single) (move|jump|hop)]"
    )
    grammar.add(
        "piece_does",
        lambda goal: lambda reach: ~goal.within(reach),
        f"can not {leap} {{goal}} [in (one|a single) (move|jump|hop)]",
    )
    grammar.add(
        "clause",
        lambda itinerary, number=None: path_over(itinerary, number),
        f"(give me {{number}} steps [,] and|(in|with) {{number}} steps [,]) {WE} can (step|land|walk) (on|"
        "onto) {itinerary}",
    )
    grammar.add(
        "itinerary",
        lambda first, second: (first, second),
        "{first:listed_colour} first [,] and [on|onto] {second:listed_colour} (second|next)",
        "{first:listed_colour} [,] and [then] ([straight|directly] from (it|there) [straight [away]|"
        "directly]) (onto|on|to) "
        "(a (neighbouring|adjacent) {second:colour} (one|square)|{second:listed_colour}) [, turning if (i "
        "(need|have) to|needed|necessary)]",
    )
    grammar.add(
        "hazard",
        itself,
        "[if|suppose|imagine] [the|all [the]] {it:colours} [squares] (is|were|was) (potholes|puddles|"
        "quicksand|roadworks|spikes)",
    )
    grammar.add(
        "hindered",
        lambda whole_walk: (
            lambda barred: None if may_hold_me(whole_walk) else count(barred & whole_walk, m.NONE)
        ),
        "i can [still] {whole_walk} without ((driving|falling|stepping|running|walking) (in|into|on|onto)|"
        "hitting|touching) (one|any [of them])",
    )
    grammar.means("relative", ADJACENT, "[that] i can (move|step) (to|onto) in (one|a single) step")
    grammar.add(
        "in_peril",
        lambda peril, noun: (peril, lambda it: noun.within(~it)),
        "{noun} is ({peril} free|free of {peril})",
    )
    grammar.add(
        "itinerary",
        lambda first, second: (first, second),
        "{first:listed_colour} [,] and [then] (straight away|immediately|right away) step [from (it|"
        "there)] (onto|on|to) {second:listed_colour}",
    )
    grammar.means(
        "hindered",
        lambda barred: count(barred & m.Steps(0, 1), m.NONE),
        "i am safe (where i (stand|am)|here) [,] and [safe] (after any [single] step|wherever i step)",
    )
    grammar.add(
        "whole",
        lambda perilous, my_reach: count(perilous[0] & my_reach),
        "{perilous} (,|:|;|[,] and|, then) i {my_reach:in_or_beside} it",
    )
    grammar.means("in_or_beside", HERE, "am standing in")
    grammar.means("in_or_beside", ADJACENT, "am [standing] (next to|beside)")


def _add_lava(grammar: Grammar) -> None:
    grammar.means("peril", "lava", "lava")
    grammar.means("peril", "water", "water")
    grammar.add(
        "perilous",
        lambda colours, peril: (colours, peril),
        f"[if|suppose|imagine] {_THESE} (is|were|was) {{peril}}",
        "the floor is {peril} ((where|wherever) it is {colours}|on {colours} [squares])",
    )
    grammar.add("in_peril", lambda peril: (peril, i_am), "i am [standing] (in|on) [the] {peril}")
    grammar.add(
        "in_peril", lambda peril: (peril, lambda it: i_am(~it)), "i am not [standing] (in|on) [the] {peril}"
    )
    grammar.add("in_peril", lambda peril, noun: (peril, noun.within), "{noun} is {peril}")
    grammar.add(
        "in_peril",
        lambda peril, my_reach: (peril, lambda it: count(it & my_reach)),
        "i {my_reach:close_reach} [the|some] {peril}",
    )
    grammar.add("close_reach", lambda my_reach: None if my_reach == HERE else my_reach, "{my_reach}")
    grammar.add(
        "in_peril",
        lambda peril, place, quantity=m.SOME: (peril, lambda it: count(it & place, quantity)),
        f"{THERE_IS} [{{quantity}}] {{peril}} [{SQUARES}] {{place}}",
    )
    grammar.add(
        "in_peril",
        lambda peril, whole_walk: (peril, lambda it: count(it & whole_walk, m.NONE)),
        f"i can [still] {{whole_walk}} without {MEETING} [any [new]|the] {{peril}} [square|squares]",
    )
    grammar.add(
        "whole",
        lambda perilous, in_peril: in_peril[1](perilous[0]) if perilous[1] == in_peril[0] else None,
        "{perilous} (,|:|;|[,] and|, then) {in_peril}",
    )


def _add_mines(grammar: Grammar) -> None:
    game = (
        "(if (this|the (grid|board|map)) (were|was) minesweeper (and|with)|in minesweeper [,] (with|if)|"
        "minesweeper rules ,|if|with)"
    )
    grammar.add("mined", lambda mines: mines, f"{game} {{mines}} (,|:)")
    grammar.add(
        "clause",
        lambda mined, holder, range: count(mined & holder, range),
        f"{{mined}} {{holder}} [,] {HAS} ({{range}} (mine|mines|bomb|bombs)|{{range:just}} (mine|mines) "
        "exactly)",
        "{mined} [there is] {range} [mine|mines] {holder:place}",
    )
    grammar.add("just", lambda number: exactly(number), "{number}")
