"""The steps and turns that I could choose from, counted."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, ALIKE, HERE, count
from roundsmith.games.gps.language.sentences.phrases import Noun
from roundsmith.games.gps.language.sentences.regions import STEP
from roundsmith.games.gps.language.sentences.shapes import turned
from roundsmith.games.gps.language.sentences.wider.walking import MEETING, WE
from roundsmith.games.gps.language.sentences.wider.walking.moves import after, in_each_facing
from roundsmith.games.gps.language.sentences.wider.walking.sights import TO_THE_EDGE
from roundsmith.games.gps.language.sentences.wider.words import EDGE, OF_GRID, THAT, itself
from roundsmith.language.grammar import Grammar


def add_choices(grammar: Grammar) -> None:
    _add_steps(grammar)
    _add_facings(grammar)
    _add_walks(grammar)


def _add_steps(grammar: Grammar) -> None:
    could = f"[[{THAT}] {WE} (can take|take|can make)]"
    steps = f"((the|my) [possible|available|legal] [single] (steps|moves) {could})"
    step = f"[single|possible|legal] (step|move) {could} [from here]"
    grammar.add("some_steps", lambda share: Noun("some", ADJACENT, share), f"{{share}} {steps}")
    grammar.add(
        "some_steps", lambda share: Noun("share", ADJACENT, share=share), f"{{share:half}} of {steps}"
    )
    grammar.means("some_steps", Noun("some", ADJACENT, m.NONE), f"no {step}")
    grammar.means("some_steps", Noun("every", ADJACENT), f"(every|each|any) {step}", f"(all|each) of {steps}")
    grammar.means(
        "some_steps", Noun("some", ADJACENT), f"there is a {step} {THAT}", f"(some|at least one) {step}"
    )
    grammar.add("stepped_to", itself, "{it:arrival}", "(on|onto|to) ({it:own_again}|{it:landing})")
    grammar.means(
        "stepped_to", ~ALIKE, "(on|onto|to) (a different|another|a new) colour [(from|to|than) (mine|my own)]"
    )
    grammar.add(
        "clause",
        lambda some_steps, stepped_to: some_steps.within(stepped_to),
        "{some_steps} ((put|puts|land|lands|take|takes|bring|brings|leave|leaves) me|land|lands|lead|leads|"
        "end|ends) {stepped_to}",
    )
    grammar.add(
        "clause",
        lambda moves, stepped_to: (
            count(idioms.spot(*moves[0]) & stepped_to)
            if len(moves) == 1 and moves[0][0] != "turn" and stepped_to == ~ALIKE
            else None
        ),
        "{moves:more_moves} (put|puts|land|lands|take|takes|bring|brings) me {stepped_to}",
        f"{{moves:supposing}} {WE} (am|is|land|end up) {{stepped_to}}",
    )
    grammar.add(
        "clause",
        lambda heading, stepped_to: count(idioms.spot(heading) & stepped_to),
        "my next step {heading} is {stepped_to}",
    )
    whichever = (
        f"((whichever|no matter which|whatever) (way|direction) {WE} (step|stepped|(take|took) (a|one) step|"
        f"(move|moved) one step) [,]|(whichever|whatever) [single] step {WE} take [,]|"
        f"wherever {WE} step [next] [,]|(whichever|no matter which) neighbour "
        f"{WE} (step|move) (to|onto|on) [,])"
    )
    grammar.add(
        "whole",
        lambda stepped_to: idioms.every(ADJACENT, stepped_to),
        f"{whichever} {WE} (land|end up|am) {{stepped_to}}",
        f"{WE} can not (take a step|move|leave my square) without (landing|stepping) {{stepped_to}}",
    )
    grammar.add(
        "whole",
        lambda stepped_to: count(ADJACENT & stepped_to, m.NONE),
        f"{whichever} {WE} (do not|never|can not) (land|end up) {{stepped_to}}",
        f"{WE} can (take (a|one) step|step) in any direction (and not land|without landing) {{stepped_to}}",
    )
    grammar.add(
        "whole",
        lambda stepped_to: count(ADJACENT & stepped_to),
        f"{WE} can (take (a|one) [single] step|step|move one step) [in (some|at least one) direction] and "
        f"(be|land|end up) {{stepped_to}}",
        f"(in|with) (one|a single) step [,] {WE} can (be|land|end up) {{stepped_to}}",
    )
    grammar.add("some_steps", lambda heading: Noun("one", idioms.spot(heading)), "my next step {heading}")
    grammar.means(
        "clause",
        count(ADJACENT & ALIKE),
        "i can (take (a|one) step|step) (and (stay|remain|still be) on (the same|my [own]) colour|without "
        "changing colour)",
    )


def _in_so_many(quantity: m.Quantity, part: m.Statement) -> m.Statement:
    return m.Fits(m.Truths(in_each_facing(part)), quantity)


def _add_facings(grammar: Grammar) -> None:
    can_face = f"[[{THAT}] {WE} can (face|turn)]"
    grammar.add(
        "facings",
        itself,
        f"{{it:share}} (the|my) [four] [possible] (facings|(ways|directions) [{THAT}] {WE} can face)",
    )
    grammar.add(
        "a_facing",
        itself,
        f"there is {{it:quantity}} (way|ways|direction|directions|facing|facings) {can_face}",
    )
    grammar.add(
        "whole",
        _in_so_many,
        "(for|in|from) {quantity:facings} [,] {part}",
        "{part} [,] (for|in) {quantity:facings}",
        "{quantity:a_facing} (in which|where|so that|such that) {part}",
    )
    grammar.add(
        "whole",
        lambda quantity, amounts, place: _in_so_many(quantity, amounts.within(place)),
        "{quantity:facings} (put|puts|leave|leaves|have|give me|gives me|show me) {amounts} {place}",
        f"{{quantity:a_facing}} ((to|and) (have|see|put|get)|{THAT} (put|puts|leave|leaves|have)) "
        f"{{amounts}} {{place}}",
    )
    grammar.add(
        "whole",
        lambda part: _in_so_many(m.SOME, part),
        f"{WE} can (turn|face) (so that|in such a way that|a way in which) {{part}}",
    )


def _add_walks(grammar: Grammar) -> None:
    grammar.add(
        "clause",
        lambda leg, route: (
            count(m.Line(leg[0]) & m.Steps(1, leg[1]) & _underfoot(route), idioms.exactly(leg[1]))
            if leg[1]
            else None
        ),
        f"{WE} can (take|walk|go|move|step) {{leg}} {{route}}",
    )
    grammar.add(
        "clause",
        lambda heading, route: idioms.every(m.Line(heading), _underfoot(route)),
        f"{WE} can (walk|go|move) {{heading}} [all the way] to the (edge|border|wall) [of the (grid|board|"
        f"map)] {{route}}",
    )
    walk = "(walk|go|move|march|run|step|drive|travel)"
    can_walk = f"{WE} can {walk} {{heading}} [in a straight line] {TO_THE_EDGE} without {MEETING}"
    grammar.add("clause", lambda heading, denied: ~denied.within(m.Line(heading)), f"{can_walk} {{denied}}")
    grammar.add(
        "clause",
        lambda edge_way, denied: ~denied.within(m.Line(edge_way)),
        f"{WE} can (walk|go|move|drive) (straight|directly|in a straight line) to {{edge_way}} without "
        f"{MEETING} {{denied}}",
    )
    grammar.add(
        "clause", lambda heading: idioms.all_different(m.Line(heading)), f"{can_walk} the same colour twice"
    )
    grammar.add(
        "clause",
        lambda heading, steps: (
            count(m.Line(heading), steps.how_many)
            if steps.most == m.FAR or steps.least == steps.most
            else None
        ),
        f"{WE} can (take|walk|go|move) {{steps:exact_steps}} {{heading}} (before|without) ((hitting|"
        f"reaching|leaving|falling off|walking off|stepping off|{WE} (hit|reach|fall off|leave)) the (grid|"
        f"board|map|{EDGE} {OF_GRID}))",
    )
    grammar.add(
        "exact_steps",
        lambda bounded: m.Steps(bounded.least, bounded.most),
        f"{{bounded:bounded_span}} [more] {STEP}",
    )
    grammar.add(
        "clause",
        lambda heading, stride: count(m.Line(heading), m.Quantity(least=stride)),
        f"{WE} can (take|walk|go|move) {{stride:bare_stride}} {{heading}} without (leaving|falling off|"
        f"walking off|stepping off) the (grid|board|map|{EDGE} {OF_GRID})",
    )
    grammar.add("bare_stride", itself, f"{{it:number}} [more] {STEP}")
    grammar.means("bare_stride", 1, "a [single] step")
    grammar.add(
        "whole",
        lambda heading, moves, outcome: (
            (there := after(moves, outcome)) and count(idioms.far_end(heading) & m.Such(m.ME, there))
            if ALIKE not in outcome.walk()
            else None
        ),
        f"if {WE} (walk|walked|go|went|step|march|marched|run|ran) ({{heading}} {TO_THE_EDGE}|to "
        "{heading:edge_way}) (,|[,] and) [then] {moves} [,] {outcome}",
    )
    grammar.add(
        "whole",
        lambda heading, move, coloured: (
            count(
                (m.Line(heading) | HERE)
                & idioms.margin(heading)
                & m.Such("s", count(coloured & m.From("s", idioms.spot(turned(heading, move[1])))))
            )
            if move[0] == "turn" and heading == "front"
            else None
        ),
        f"if {WE} (walk|walked|go|went) {{heading}} {TO_THE_EDGE} (,|[,] and) [then] {{move}} [,] the next "
        f"square is {{coloured}}",
    )


def _underfoot(route: m.Patch) -> m.Squares:
    return ALIKE if route.colours is None else m.Coloured(route.colours)
