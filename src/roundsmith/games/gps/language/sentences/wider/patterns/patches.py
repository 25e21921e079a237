"""Squares of one colour that are joined by sides."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    ADJACENT,
    ALIKE,
    EVERYWHERE,
    HERE,
    IT,
    MY_COLUMN,
    MY_ROW,
    PATCH,
    count,
)
from roundsmith.games.gps.language.sentences.phrases import Figure
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.wider import words
from roundsmith.games.gps.language.sentences.wider.patterns import ONE_COLOUR
from roundsmith.games.gps.language.sentences.wider.words import (
    OF_GRID,
    SQUARES,
    THAT,
    itself,
)
from roundsmith.language.grammar import Grammar

_JOINED = "(connected|contiguous|unbroken|joined|continuous|solid|touching)"
_BY_SIDES = "[{_:by_sides}]"


def _sized(quantity: m.Quantity, colour: m.Squares = EVERYWHERE, _: object = None) -> m.Squares:
    return colour & m.Such(IT, count(m.From(IT, PATCH), quantity))


def add_patches(grammar: Grammar) -> None:
    joined = (
        "(joined|connected|linked|touching) [to me|to mine|together|up] ((by|along|at|through|via) [their|"
        "shared|the] (sides|edges|side)|side (by|to) side|edge to edge|orthogonally)"
    )
    grammar.means(
        "by_sides",
        True,
        f"[,] {joined} [,]",
        f"OPEN {joined} CLOSE",
        "(OPEN|,) (no diagonals|diagonals do not count|sides only) (CLOSE|,)",
    )
    patch = f"[{_JOINED}] [{ONE_COLOUR}|colour] [{_JOINED}] {words.PATCH}"
    of_alike = (
        f"of [{_JOINED}] ({ONE_COLOUR} squares|my [own] colour|squares of (my [own]|the same|one) colour|"
        f"colour|"
        f"(one|a single|any) colour)"
    )
    i_am_in = (
        f"([{THAT}] i (am [standing|stood] (in|on)|stand (in|on)|belong to|am [a] part of)|containing (me|"
        f"my square)|under (me|my feet))"
    )
    grammar.add(
        "my_patch",
        lambda _=None: PATCH,
        f"my [own] {patch} [{of_alike}] {_BY_SIDES}",
        f"the {patch} [{of_alike}] {_BY_SIDES} {i_am_in} {_BY_SIDES}",
        f"the {patch} {of_alike} (joined|connected) to (me|mine|my square) [by [their] sides]",
    )
    grammar.add("line", itself, "{it:my_patch}")
    grammar.add("term", lambda my_patch: Figure(m.Size(PATCH)), "the size of {my_patch}")
    grammar.add(
        "patch_is",
        lambda range: count(PATCH, range),
        f"(is|covers|spans|consists of|is made [up] of) {{range}} {SQUARES} [big|large|in size|in all|in "
        f"total]",
        "(have [a] size [of]|is [of] size) {range}",
        "is {range} (big|large|in size|strong)",
        "is {range:open_size}",
        f"is (bigger|larger) than {{range:above}} [{SQUARES}]",
        f"is smaller than {{range:below}} [{SQUARES}]",
    )
    grammar.add("open_size", lambda number: m.Quantity(least=number), "{number} [squares] or (bigger|larger)")
    grammar.add("open_size", lambda number: m.Quantity(most=number), "{number} [squares] or smaller")
    grammar.means("patch_is", count(PATCH, idioms.exactly(2)), "is [just|exactly] a domino")
    grammar.add("above", lambda number: m.Quantity(least=number + 1), "{number}")
    grammar.add("below", lambda number: m.Quantity(most=number - 1), "{number}")
    grammar.means(
        "patch_is",
        count(PATCH, idioms.exactly(1)),
        "is (just|only) (me|my [own] square|a single square)",
        "is a single square",
    )
    beside = ~PATCH & m.Such(IT, count(PATCH & m.From(IT, ADJACENT)))
    touch = "(touch|touches|border|borders|is (next to|adjacent to|touching))"
    grammar.add(
        "patch_touch",
        lambda landmark: count(PATCH & landmark),
        "(touch|touches|reach|reaches|extends to|includes|contains|is touching) {landmark}",
    )
    grammar.add(
        "patch_touch",
        lambda object: object.within(beside),
        f"{touch} {{object}} [{THAT} is not (part of|in) it|[from] outside [of] it]",
    )
    grammar.add(
        "patch_touch",
        lambda quantity: m.Fits(idioms.variety(beside), quantity),
        f"{touch} {{quantity}} [different|other|distinct] colours",
    )
    grammar.add("patch_is", itself, "{it:patch_touch}")
    grammar.add("patch_is", lambda it: ~it, "(do not|never) {it:patch_touch}")
    for noun, line, across in (("row", MY_ROW, MY_COLUMN), ("column", MY_COLUMN, MY_ROW)):
        spanned = across & m.Such(IT, count(PATCH & m.From(IT, line)))
        grammar.add(
            "patch_is",
            lambda range, spanned=spanned: count(spanned, range),
            f"(spans|covers|stretches across|extends over|reaches into|occupies) {{range}} [different] "
            f"({noun}|{noun}s)",
        )
    grammar.means(
        "patch_is",
        idioms.every(PATCH, MY_ROW) | idioms.every(PATCH, MY_COLUMN),
        "(is [shaped like]|forms|lies in) a [single] straight line",
    )
    grammar.add(
        "patch_is",
        lambda place: idioms.every(PATCH, place),
        "(is|lies|stays) (entirely|completely|wholly) {place}",
    )
    sizes = m.Size(m.From(IT, PATCH)), m.Size(PATCH)
    rivals = m.Such(IT, ~m.Compare(sizes[0], "less", sizes[1]))
    grammar.means(
        "patch_is",
        count(~PATCH & rivals, m.NONE),
        f"is (strictly the|the single) (largest|biggest) [one|{words.PATCH}] {OF_GRID}",
        f"is the (largest|biggest) [one|{words.PATCH}] {OF_GRID} [,] (with no ties|outright)",
        f"is (bigger|larger) than (any|every) other [{patch}] {OF_GRID}",
    )
    grammar.add("clause", lambda my_patch, patch_is: patch_is, "{my_patch} {patch_is}")
    grammar.add(
        "clause",
        lambda my_patch: count(m.Such(IT, m.Compare(sizes[0], "more", sizes[1])), m.NONE),
        f"no [other] {patch} [{of_alike}] {OF_GRID} is (bigger|larger) than {{my_patch:mine}}",
    )
    grammar.add("mine", itself, "{it:my_patch}")
    grammar.means("mine", PATCH, "mine", "the one [that] i (am [standing]|stand) (in|on)")
    same = "(of|in|with) (the same|one|a single|my [own]|its [own]) colour"
    grammar.add(
        "a_patch",
        _sized,
        f"a {patch} of {{quantity:range}} [{_JOINED}] ({{colour}} {SQUARES}|{ONE_COLOUR} {SQUARES}|{SQUARES} "
        f"[all] {same}) {_BY_SIDES}",
        f"a [{_JOINED}] {{colour}} {words.PATCH} of {{quantity:range}} [{SQUARES}] {_BY_SIDES}",
        f"a [{_JOINED}] ({ONE_COLOUR} [{_JOINED}] {words.PATCH}|patch|blob) of {{quantity:range}} "
        f"[{SQUARES}] "
        f"{_BY_SIDES}",
        f"a {patch} ({of_alike}|of {{colour}} [squares]) {_BY_SIDES} (of|with|{THAT} (is|have|covers)) "
        f"{{quantity:range}} {SQUARES} [big|in size|in it]",
    )
    grammar.add("trait", itself, "([a] part of|in|inside) {it:a_patch}")
    grammar.add("verb", itself, "(belong|belongs) to {it:a_patch}")
    grammar.add(
        "trait",
        lambda a_patch: m.Such(IT, count(a_patch & m.From(IT, ADJACENT))),
        "(next to|adjacent to|touching) {a_patch}",
    )
    grammar.add(
        "area",
        lambda _=None: PATCH & ~HERE,
        f"(connected|joined) to {ME} (through|by|via) [squares of] my [own] colour",
    )
    grammar.add(
        "participle",
        lambda: m.Such(IT, count(m.From(IT, ALIKE & ADJACENT), m.NONE)),
        "isolated from (its|my) own colour",
    )
    biggest = f"the (largest|biggest) {patch} [{of_alike}] {OF_GRID}"
    unbeaten = count(m.Such(IT, m.Compare(sizes[0], "more", sizes[1])), m.NONE)
    grammar.means("stance", unbeaten, f"[standing] (in|on|[a] part of) {biggest} {words.TIES_COUNT}")
    grammar.means(
        "stance", count(~PATCH & rivals, m.NONE), f"[standing] (in|on|[a] part of) {biggest} {words.NO_TIES}"
    )
    grammar.means(
        "patch_is",
        unbeaten,
        f"is the (largest|biggest) [one|{words.PATCH}] {OF_GRID} {words.TIES_COUNT}",
        f"is (tied for|the joint) [the] (largest|biggest) {OF_GRID}",
        f"is at least as (big|large) as (any|every) other [{patch}] {OF_GRID}",
    )
    touched = m.Truths(tuple(count(PATCH & idioms.margin(way)) for way in m.FACINGS))
    grammar.add(
        "patch_touch",
        lambda quantity: m.Fits(touched, quantity),
        f"(touch|touches|reach|reaches) {{quantity}} [different] (edge|edges|walls|sides) {OF_GRID}",
    )
    grammar.add(
        "patch_touch",
        lambda first, second: count(PATCH & idioms.margin(first)) & count(PATCH & idioms.margin(second)),
        f"(touch|touches|reach|reaches) [both] the {{first:compass_side}} [edge] and [the] "
        f"{{second:compass_side}} (edge|edges) {OF_GRID}",
        "(stretches|runs|reaches|extends) from {first:edge_way} to {second:edge_way}",
    )
    grammar.means(
        "stance",
        count(ALIKE & ADJACENT, m.NONE),
        f"[on] a (one|single) square {words.PATCH} [of my [own] colour]",
    )
