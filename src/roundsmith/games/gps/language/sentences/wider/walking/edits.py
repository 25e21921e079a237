"""Parts of the grid that are taken away, covered or repainted."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ALIKE, HERE, count, i_am
from roundsmith.games.gps.language.sentences.wider.colours import hued_in
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.walking.suppositions import swapped
from roundsmith.games.gps.language.sentences.wider.words import GRID, HAS, OF_GRID, SQUARES, itself
from roundsmith.language.grammar import Grammar

_REMOVE = (
    "((rub|rubbed|wipe|wiped|cut|cross|crossed|strike|take|took|black|blot|scrub) out|(saw|sawed|cut|chop|"
    "chopped|slice|sliced|trim|trimmed|peel|peeled|tear|tore|lop|snip|strip|stripped|take|took) (off|away)|"
    "(throw|threw) away|remove|removed|erase|erased|delete|deleted|demolish|bulldoze|get rid of|got rid of)"
)
_CUT = "(rub|wipe|cut|saw|chop|slice|trim|trimmed|peel|peeled|tear|strip|take|took|remove|removed)"
_IF = f"[if {WE}]"
_THEN = "(,|[,] and|, then|:)"


def add_edits(grammar: Grammar) -> None:
    grammar.add("taken", itself, "[all [of]] {it:open_group}", "(every|all) {it:described}")
    grammar.means(
        "taken",
        idioms.EDGE,
        f"the (outer|outermost|outside) (ring|layer|border|rim|edge) [of squares] {OF_GRID}",
    )
    grammar.add(
        "removal",
        itself,
        f"{_IF} ({_REMOVE} {{it:taken}}|{_CUT} {{it:taken}} (off|out|away|(off|out of|from) {GRID})) {_THEN}",
        f"{_IF} (paint|painted) {{it:taken}} white {_THEN}",
        "if {it:taken} (fell (away|off)|were (cut|sawn|rubbed|wiped|trimmed) (off|out|away)) ,",
    )
    grammar.add(
        "whole",
        lambda removal, universal: universal.within(removal),
        f"{{removal}} ({WE} (have (rubbed out|wiped out|removed|erased|taken out|lost)|{_REMOVE}|lose) "
        "{universal}|{universal} (is gone|go [too]|vanish|disappear))",
    )
    grammar.add(
        "whole",
        lambda removal, so_many_colours: m.Fits(m.Hues(hued_in(~removal)), so_many_colours),
        f"{{removal}} {{so_many_colours}} (is [still] (left|there)|[still] (remain|survive)) {OF_GRID}",
    )
    for is_gone, wording in (
        (False, f"i (am still (on it|here|there|standing|on {GRID})|survive)"),
        (True, "i (go with (it|them)|am gone [too]|go too|vanish [too]|disappear [too])"),
    ):
        grammar.add(
            "whole",
            lambda removal, is_gone=is_gone: (
                None if m.ME in removal.free else i_am(removal if is_gone else ~removal)
            ),
            f"{{removal}} {wording}",
        )
    grammar.add(
        "whole",
        lambda colours, holder, range: count(~colours & holder, range),
        f"{_IF} (take|took|remove|removed|strip|pull) [all] [the] {{colours}} [squares] (out of|from|away "
        f"from) {{holder}} {_THEN} "
        f"({{range}} {SQUARES} (is left|remain|remains)|(there is|it have|{WE} have) {{range}} {SQUARES} "
        f"left|{WE} (am|is) left with {{range}} {SQUARES}) [in it]",
    )
    grammar.add(
        "whole",
        lambda taken, fate: None if m.ME in taken.free else count(taken & HERE, fate),
        f"{_IF} (flood|flooded|submerge|set fire to) {{taken}} {_THEN} {{fate}}",
    )
    grammar.add(
        "whole",
        lambda taken: None if m.ME in taken.free else i_am(taken),
        f"{_IF} (cover|covered) [up] {{taken}} [with (coasters|coins|stickers|tape|paper|a (sheet|"
        f"blanket))] {_THEN} "
        f"((one of them|{WE}|it) (is (hiding|covering)|hide|hides|cover|covers) me|i am (hidden|covered))",
    )
    _add_repainting(grammar)
    grammar.add(
        "whole",
        lambda removal, so_many_colours: m.Fits(m.Hues(hued_in(~removal)), so_many_colours),
        f"{{removal}} ({GRID} [still] {HAS}|there is still) {{so_many_colours}} [left]",
    )
    grammar.add(
        "whole",
        lambda colours, holder, range: count(~colours & holder, range),
        f"{_IF} {_REMOVE} (all [the]|the|every) {{colours}} [square|squares] {_THEN} {{holder:line}} have "
        f"{{range}} {SQUARES} left",
    )


def _add_repainting(grammar: Grammar) -> None:
    grammar.add("whole", lambda changed, whole: changed(whole), "{changed} and {whole:under_change}")
    grammar.add(
        "changed",
        swapped,
        f"{_IF} (swap|swapped|switch|switched|exchange|replace|replaced|turn|turned|paint|painted) [all] "
        "[the|every] {one:colour} [square|squares] "
        "[with|for|to|into] {other:colour} [squares|ones] [,] and (vice versa|the other way (round|around))",
    )
    grammar.add(
        "clause",
        lambda other: other.within(ALIKE),
        f"{_IF} (swap|swapped|switch|switched) (me|my square|places|colours) with ({{other:definite}}|"
        f"{{other:beside_it}}) {_THEN} "
        f"(neither [square] (change|changes) colour|nothing (change|changes) [colour]|{GRID} (look|looks) "
        "[exactly] the same|(nobody|no one) (notice|notices|can tell))",
    )
