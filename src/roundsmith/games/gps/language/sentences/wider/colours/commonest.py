"""The commonest and the rarest colour."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ALIKE, EVERYWHERE, count
from roundsmith.games.gps.language.sentences.wider.colours import RAREST, is_commonest, unbeaten
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import (
    APPEARS,
    HAS,
    NO_TIES,
    TIES_COUNT,
    itself,
)
from roundsmith.language.grammar import Grammar


def add_commonest(grammar: Grammar) -> None:
    strictly = f"[{NO_TIES}]"
    most = (
        "[strictly] the [single|strictly|outright] (most (common|frequent|numerous)|commonest|dominant) "
        "[colour|one]"
    )
    other = "((any|every|each) other [single] colour|anything else)"
    grammar.add(
        "clause",
        is_commonest,
        f"{{hue}} is {most} {{place:where}} {strictly}",
        f"{{place}} [,] ({{hue}} is {most}|{most} is {{hue}}) {strictly}",
        f"{most} {{place:where}} is {{hue}} {strictly}",
        f"{{place}} [,] {{hue}} [squares] (is [strictly] more common than|outnumber|outnumbers|beats|"
        f"appears more often than) {other}",
        f"{{hue}} [squares] (is [strictly] more common than|outnumber|outnumbers|beats|appears more often "
        f"than) {other} [for (most|number of) squares|in number] {{place}}",
        f"{{hue}} (is [strictly] more common|appears more [often]) ({{place}} than {other}|than {other} "
        "{place})",
        f"{THERE_IS} more {{hue:counted_hue}} ({{place}} than [squares of] {other}|than [squares of] "
        f"{other} {{place}})",
        f"{{place:holder}} {HAS} more {{hue:counted_hue}} than [squares of] {other}",
        f"{{hue}} (have|covers) more squares ({{place}} than {other}|than {other} {{place}})",
    )
    grammar.add(
        "clause",
        lambda place: is_commonest(ALIKE, place),
        f"{most} {{place:where}} is (my own|mine) {strictly}",
    )
    for words, quantity in (("(a|one|some|a single|one single)", m.SOME), ("no [single|one]", m.NONE)):
        grammar.add(
            "clause",
            lambda share, quantity=quantity: (
                m.Fits(m.Hues(share.within(m.Hued())), quantity) if share.kind == "share" else None
            ),
            f"{words} colour (makes up|covers|fills|takes up|accounts for|holds) {{share:universal}}",
        )
    grammar.add(
        "clause",
        lambda hue, share: share.within(hue) if share.kind in ("share", "every") else None,
        "({hue} [squares]|{hue:plural}) (make up|makes up|cover|covers|fill|fills|takes up|account "
        "for|accounts for) "
        "{share:universal}",
    )
    grammar.add(
        "clause",
        is_commonest,
        f"{{hue}} beats {other} (for|in|on) (total|most|number of) squares",
        f"{{hue}} (have|covers) more squares than {other}",
    )
    grammar.add("counted_hue", itself, "{it:colour} [squares]", "[squares] of {it:my_colour}")
    present = (
        f"[[,] (ignoring|not counting|excluding) (colours|ones|those|any) that (do not {APPEARS} [at all]|"
        f"is (absent|missing|not (there|on the (grid|board|map))))|[,] (out of|of|among) (the (ones|"
        f"colours)|those) [that] (appear|is present|present)]"
    )
    grammar.add("rarer", lambda: "less", "rarer|less common")
    grammar.add("rarer", lambda: "more", "more (common|frequent)|commoner")
    grammar.add(
        "clause",
        lambda hue, place: unbeaten(hue, "less", place),
        f"no [other] colour {APPEARS} ({{place}} (fewer times|less [often])|(fewer times|less [often]) "
        f"{{place}}) {{hue:than_hue}} ({present[1:-1]})",
    )
    grammar.add(
        "clause",
        lambda hue, place: unbeaten(hue, "more", place),
        f"no [other] colour {APPEARS} ({{place}} more [times|often]|more [times|often] {{place}}) "
        f"{{hue:than_hue}}",
    )
    grammar.add("than_hue", itself, "than {it:hue} [do|is]")
    grammar.means("than_hue", ALIKE, "than (mine|the one (i am [standing] on|under (me|my feet)))")
    grammar.add(
        "clause",
        lambda rarer, hue, place: unbeaten(hue, rarer, place) if rarer == "more" else None,
        "no [other] colour is {rarer} ({place} {hue:than_hue}|{hue:than_hue} {place})",
    )
    grammar.add(
        "clause",
        lambda rarer, hue, place: unbeaten(hue, rarer, place),
        f"no [other] colour is {{rarer}} ({{place}} {{hue:than_hue}}|{{hue:than_hue}} {{place}}) "
        f"({present[1:-1]})",
        "no [other] colour {place} is {rarer} {hue:than_hue}",
    )
    grammar.add(
        "clause",
        lambda hue, place: count(hue & place) & unbeaten(hue, "more", place),
        f"{{hue}} is {most} {{place:where}} {TIES_COUNT}",
    )
    grammar.add(
        "clause",
        lambda hue, place: count(hue & place) & unbeaten(hue, "less", place),
        f"{{hue}} is the (rarest|least common) [colour|one] {{place:where}} {TIES_COUNT}",
    )
    grammar.add(
        "clause",
        lambda hue, other, place, outnumber: outnumber.of(m.Size(hue & place), m.Size(other & place)),
        "{hue} {outnumber} {other:hue} {place}",
        "{place} [,] {hue} {outnumber} {other:hue}",
    )
    grammar.add(
        "clause",
        lambda hue, place=EVERYWHERE: unbeaten(hue, "more", place),
        "no [other] colour [{place}] (have|covers) more squares [{place}] {hue:than_hue}",
    )
    grammar.add(
        "clause",
        lambda hue, place: unbeaten(hue, "less", place),
        "no [other] colour {place} (have|covers) fewer squares {hue:than_hue}",
    )
    the_rarest = (
        f"[strictly] the [single] (rarest|least common) [colour|one] (on|in) the [whole|entire] (grid|board|"
        f"map) [{NO_TIES}]"
    )
    grammar.means("stance", RAREST, f"[standing] on {the_rarest}")
    grammar.means("clause", RAREST, f"my (colour|square) is {the_rarest}")
    grammar.add(
        "clause", lambda hue, place: ~is_commonest(hue, place), f"{{hue}} is not {most} {{place:where}}"
    )
