"""Which colours appear in a place, and how often."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ALIKE, EVERYWHERE, HERE, MY_COLUMN, MY_ROW, count
from roundsmith.games.gps.language.sentences.wider.colours import (
    ALL_COLOURS,
    all_again,
    hued_in,
    is_commonest,
    is_only_absentee,
    not_all_again,
    unbeaten,
)
from roundsmith.games.gps.language.sentences.wider.figures import COLOURS
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import (
    APPEARS,
    HAS,
    NO_TIES,
    THAT,
    TIES_COUNT,
    itself,
)
from roundsmith.language.grammar import Grammar


def add_appearing(grammar: Grammar) -> None:
    grammar.add("how_often", itself, "{it:times}")
    grammar.add("how_often", lambda bare_times: idioms.exactly(bare_times), "{bare_times}")
    grammar.add(
        "clause",
        lambda hue, place, how_often=m.SOME: count(hue & place, how_often),
        f"{{hue}} [also] {APPEARS} ([{{how_often}}] {{place}}|{{place}} {{how_often}})",
        f"{{place}} [,] {{hue}} {APPEARS} [{{how_often}}]",
        f"{{place:line}} {HAS} {{hue}} {{how_often}}",
    )
    grammar.add(
        "clause",
        lambda hue, each_place: idioms.all_of(count(hue & place) for place in each_place),
        f"{{hue}} {APPEARS} {{each_place}}",
    )
    grammar.add(
        "clause",
        lambda hue, place: count(hue & place, m.NONE),
        f"{{hue}} ((do not|never) {APPEARS} [at all]|{APPEARS} nowhere|is nowhere [to be (found|seen)]|is "
        "not (present|found)|can not be found) {place}",
        "({hue}|{hue:colour} squares) is [completely|entirely] (missing|absent) {place:where}",
    )
    grammar.add(
        "clause",
        lambda my_colour, place, times=m.SOME: count(ALIKE & place & ~HERE, times),
        f"{{my_colour}} ({APPEARS} again|repeats|is repeated) {{place}}",
        f"{{my_colour}} {APPEARS} {{times:range}} (more|other) (time|times) {{place}}",
    )
    grammar.add(
        "clause",
        lambda my_colour, place: count(ALIKE & place & ~HERE, m.NONE),
        f"{{my_colour}} ({APPEARS} nowhere else|(do not|never) ({APPEARS} again|repeat)|is (unique|not "
        f"repeated)) {{place}}",
    )
    grammar.add(
        "of_hue",
        lambda place, how_often=m.SOME: count(ALIKE & place, how_often),
        f"{APPEARS} ([{{how_often}}] {{place}}|{{place}} {{how_often}})",
    )
    grammar.add(
        "of_hue",
        lambda place: count(ALIKE & place, m.NONE),
        f"((do not|never) {APPEARS}|{APPEARS} nowhere) {{place}}",
        f"{APPEARS} in none of {{place:group}}",
        "is (missing|absent) {place:where}",
    )
    grammar.add(
        "of_hue", lambda place: count(ALIKE & place & ~HERE, m.NONE), f"{APPEARS} nowhere else {{place}}"
    )
    grammar.add(
        "of_hue", lambda where: is_commonest(ALIKE, where), "is [strictly] the most common [one] {where}"
    )
    grammar.add("stance", itself, f"[standing] on a colour {THAT} {{it:of_hue}}")
    grammar.add(
        "stance",
        lambda where: is_commonest(ALIKE, where),
        f"[standing] on the [single] (most (common|frequent)|commonest) colour {{where}} [{NO_TIES}]",
    )
    grammar.add(
        "stance",
        lambda where: unbeaten(ALIKE, "more", where),
        f"[standing] on the (most (common|frequent)|commonest) colour {{where}} {TIES_COUNT}",
    )
    grammar.add(
        "stance",
        lambda: unbeaten(ALIKE, "less", EVERYWHERE),
        f"[standing] on the (rarest|least common) colour (on|in) the (grid|board|map) {TIES_COUNT}",
    )
    grammar.add(
        "clause",
        lambda hue, group: count(hue & group, m.NONE),
        f"{{hue}} {APPEARS} (in|on) none of {{group}}",
    )
    grammar.add("so_many_colours", itself, f"{{it:quantity}} {COLOURS}", "{it:share} the [seven] colours")
    grammar.means(
        "so_many_colours",
        idioms.exactly(ALL_COLOURS),
        "(every|each) [single] colour",
        "all [of] [the] [seven] colours",
        "(at least one|a) (square|one) of (every|each) colour",
        "at least one of (every|each) colour",
        "(each|every one) of the [seven] colours",
    )
    grammar.add(
        "so_many_colours",
        lambda number: idioms.exactly(ALL_COLOURS) if number == ALL_COLOURS else None,
        "all {number} colours",
    )
    grammar.add(
        "clause",
        lambda so_many_colours, place, times=m.SOME: m.Fits(m.Hues(hued_in(place, times)), so_many_colours),
        f"{{so_many_colours}} {APPEARS} ([{{times}}] {{place}}|{{place}} {{times}})",
        f"{{place}} [,] {{so_many_colours}} {APPEARS} [{{times}}]",
        f"({{place:holder}} {HAS}) {{so_many_colours}} [{{times}}]",
        f"{THERE_IS} {{so_many_colours}} {{place}}",
        f"{{place}} [,] {THERE_IS} {{so_many_colours}}",
        f"there is {{so_many_colours}} {THAT} {APPEARS} {{times}} {{place}}",
        "{so_many_colours} (is|lie) {place}",
    )
    grammar.add(
        "clause",
        lambda place, bare_times=2: m.Fits(m.Hues(hued_in(place, m.Quantity(least=bare_times))), m.NONE),
        f"no colour ({APPEARS} {{bare_times}}|repeats|is repeated) {{place}}",
        f"{{place}} [,] no colour ({APPEARS} {{bare_times}}|repeats|is repeated)",
        f"no colour {APPEARS} {{place}} {{bare_times}}",
        f"({{place:holder}} {HAS} no|{{place:holder}} do not {HAS} any) (repeated|repeating|duplicate) "
        f"(colour|colours)",
        "there is no (repeated|repeating|duplicate) (colour|colours) {place}",
        f"{{place:holder}} (never {HAS}|do not {HAS}) the same colour twice",
    )
    grammar.add(
        "clause",
        lambda place: ~idioms.all_different(place),
        "(some|a|at least one) colour (repeats|is repeated) {place}",
        f"{{place:holder}} {HAS} a (repeated|duplicate) colour",
    )
    grammar.add(
        "clause",
        lambda so_many_colours, where: m.Fits(m.Hues(hued_in(where, m.NONE)), so_many_colours),
        "{so_many_colours} is (missing|absent) {where}",
        "{where:place} [,] {so_many_colours} is (missing|absent)",
        "{where:holder} is missing {so_many_colours}",
    )
    grammar.add(
        "clause",
        lambda colours, place: idioms.all_of(count(colour & place) for colour in colours),
        f"[each of|all of] {{colours:colour_and}} [all|both] ({APPEARS} {{place}}|is [all|both] {{place}}|"
        f"{{place:reaches_me}})",
        f"{{place:holder}} {HAS} [both] {{colours:colour_and}}",
    )
    grammar.add(
        "colour_and", lambda first, last: (first, last), "[both] {first:colour} [,] and {last:colour}"
    )
    grammar.means("reaches_me", idioms.ADJACENT, "(touch|touches|border|borders) (me|mine|my square)")
    grammar.add("colour_and", lambda first, rest: (first, *rest), "{first:colour} , {rest:colour_and}")
    grammar.add(
        "clause",
        not_all_again,
        f"(there is (a|at least one|some) colour {THAT}|(some|at least one) colour) {APPEARS} "
        f"{{first:place}} [,] (but|and) (not|nowhere|never) {{second:place}}",
        f"{{first:holder}} {HAS} (a|at least one) colour [{THAT}] ({{second:holder}} (do not [have|contain]|"
        f"lacks)|(do not appear|is not|is missing) {{second:where}})",
    )
    grammar.add(
        "clause",
        all_again,
        f"((every|each|any) colour|all [of] the colours) [{THAT} {APPEARS}|{THAT} is|found|present|[{THAT}] "
        f"i [can] see] {{first:place}} ([also] {APPEARS}|is also [found|present]|can also be found) "
        "{second:place} [too|as well]",
    )
    grammar.add("two_holders", lambda first, second: (first, second), "{first:holder} and {second:holder}")
    grammar.add(
        "two_holders",
        lambda first, second: (first, second),
        "the squares {first:place} and (those|the ones) {second:place}",
    )
    grammar.add(
        "clause",
        lambda first, second: m.Fits(m.Hues(idioms.just_one(hued_in(first), hued_in(second))), m.NONE),
        "the [set of] colours {first:place} (is [exactly] the same as|match|matches) (the [set of] colours|"
        "those|the ones|the set) {second:place}",
        f"({THERE_IS}) [exactly] the same [set of] colours {{first:place}} as {{second:place}}",
        f"[exactly] the same colours {APPEARS} {{first:place}} as {{second:place}}",
    )
    grammar.means("two_holders", (MY_ROW, MY_COLUMN), "my (row and column|column and row)")
    grammar.add(
        "clause",
        lambda two_holders: m.Fits(m.Hues(idioms.just_one(*map(hued_in, two_holders))), m.NONE),
        "{two_holders} (have|contain|use) [exactly] the same [set of] colours",
    )
    grammar.add(
        "clause",
        lambda two_holders, so_many_colours: m.Fits(
            m.Hues(m.All(tuple(map(hued_in, two_holders)))), so_many_colours
        ),
        "{two_holders} (share {so_many_colours}|have {so_many_colours} in common)",
        f"{{so_many_colours}} {APPEARS} {{two_holders:each_place}}",
    )
    grammar.add(
        "clause",
        lambda first, second: m.Fits(m.Hues(hued_in(first) & hued_in(second)), m.NONE),
        f"no colour [{THAT} {APPEARS}|{THAT} is|found] {{first:place}} ([also] {APPEARS}|is also) "
        f"{{second:place}}",
    )
    grammar.add(
        "clause",
        lambda line: idioms.all_different(line),
        "{line:holder} (never|do not) (repeat|repeats) a colour",
        "{line} (have|shows) no colour twice",
    )
    grammar.add(
        "clause",
        is_only_absentee,
        "{hue} is the only colour [that is] (missing|absent) {place:where}",
        f"{{hue}} is the only colour {THAT} do not {APPEARS} {{place}}",
        f"({THERE_IS}) every colour (except|but) {{hue}} {{place}}",
        f"every colour (except|but) {{hue}} {APPEARS} {{place}}",
        f"{{place:holder}} {HAS} every colour (except|but) {{hue}}",
    )
