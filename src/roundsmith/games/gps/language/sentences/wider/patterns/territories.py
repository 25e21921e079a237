"""Patches that are counted, compared, or told by their shape."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, ALIKE, IT, MY_COLUMN, MY_ROW, PATCH, count
from roundsmith.games.gps.language.sentences.phrases import Comparison, Figure, Noun
from roundsmith.games.gps.language.sentences.wider import words
from roundsmith.games.gps.language.sentences.wider.patterns import EARLIER
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import NO_TIES, OF_GRID, THAT, TIES_COUNT, itself
from roundsmith.language.grammar import Grammar

_PATCHES = (
    "[separate|distinct|different|connected] (patches|blobs|groups|regions|clusters|islands|patch|blob|"
    "group|region|cluster)"
)
_HEADS = idioms.where("the first of its patch, reading by rows", count(PATCH & EARLIER, m.NONE))


def _against_mine(comparison: Comparison) -> m.Squares:
    return m.Such(IT, comparison.of(m.Size(m.From(IT, PATCH)), m.Size(PATCH)))


def _mine_against(comparison: Comparison) -> m.Squares:
    return m.Such(IT, comparison.of(m.Size(PATCH), m.Size(m.From(IT, PATCH))))


def add_territories(grammar: Grammar) -> None:
    grammar.add(
        "clause",
        lambda hue, quantity: count(hue & _HEADS, quantity),
        f"({{hue}}|the {{hue:plural}}) ((form|forms|make|makes) [up]|(is|comes|come) (split|divided|broken) "
        f"[up] into|(comes|come) in) {{quantity}} {_PATCHES} {OF_GRID}",
        f"there is {{quantity}} {_PATCHES} of {{hue}} {OF_GRID}",
    )
    whole = idioms.every(ALIKE, PATCH)
    grammar.means(
        "patch_is",
        whole,
        f"(contains|holds|includes|have) (every square|all [of] [the] squares) of (my|its|that) colour "
        f"{OF_GRID}",
        f"is the only {words.PATCH} of (my|its) colour {OF_GRID}",
    )
    grammar.means(
        "clause",
        whole,
        f"(all [of] [the] squares|every square) of my colour {OF_GRID} (is (connected|joined) [together|to "
        f"me|to mine]|(form|make [up]|is in|is part of) (one|a single) [single|connected] {words.PATCH})",
    )
    grammar.means(
        "stance",
        count(ALIKE & ADJACENT, m.NONE),
        f"[standing] in a {words.PATCH} (all by myself|on my own|of (just|only) me)",
    )
    for comparison, wording in (
        (Comparison("more"), "(bigger|larger) than"),
        (Comparison("less"), "smaller than"),
        (Comparison("equal"), "([exactly] the same size|[just|exactly] as (big|large)) as"),
        (Comparison("less", False), "at least as (big|large) as"),
    ):
        grammar.means("bigger", comparison, wording)
    grammar.add(
        "their_patch",
        itself,
        f"the ({words.PATCH}|one) (of|containing|{THAT} (contains|holds)) {{it:definite}}",
        f"the {words.PATCH} [{THAT}] {{it:definite}} (is in|belongs to|is part of)",
    )
    grammar.add(
        "patch_is",
        lambda bigger, their_patch: their_patch.within(_mine_against(bigger)),
        "is {bigger} {their_patch}",
    )
    grammar.add(
        "patch_is",
        lambda bigger, kind: idioms.every(kind & ~PATCH, _mine_against(bigger)),
        f"is {{bigger}} (any|every) [other] ({{kind:colours}} {words.PATCH}|{words.PATCH} of "
        f"({{kind:colours}}|{{kind:its_colour}})) {OF_GRID}",
    )
    grammar.means("its_colour", ALIKE, "(its|my|the same) [own] colour")
    for ending, rival in ((f"[{NO_TIES}]", Comparison("less", False)), (TIES_COUNT, Comparison("more"))):
        best = f"the (largest|biggest) ({words.PATCH}|one) of {{kind:its_colour}} {OF_GRID} {ending}"
        for symbol, wording in (
            ("patch_is", f"is {best}"),
            ("stance", f"[standing] (in|on|[a] part of) {best}"),
        ):
            grammar.add(
                symbol, lambda kind, rival=rival: count(kind & ~PATCH & _against_mine(rival), m.NONE), wording
            )
    grammar.add(
        "stance",
        lambda bigger, mine: count(ADJACENT & ~PATCH & _against_mine(bigger)),
        f"(next to|adjacent to|touching) a {words.PATCH} [{THAT} is] {{bigger}} ({{mine}}|{{mine:my_own}})",
    )
    bigger_patch = f"a {{size:bigger_word}} {words.PATCH} [of colour] than ({{mine}}|{{mine:my_own}})"
    grammar.add(
        "trait",
        lambda size, mine: _against_mine(size),
        f"([a] part of|in) {bigger_patch}",
    )
    grammar.add("verb", lambda size, mine: _against_mine(size), f"(belong|belongs) to {bigger_patch} [do]")
    grammar.means("bigger_word", Comparison("more"), "bigger|larger")
    grammar.means("bigger_word", Comparison("less"), "smaller")
    grammar.means("my_own", PATCH, "my own")
    grammar.add(
        "term", lambda my_patch: Figure(m.Size(PATCH)), "the area of {my_patch}", "{my_patch} 's size"
    )
    grammar.means("term", Figure(m.Size(PATCH)), f"my {words.PATCH} size", "my patch's size")
    rows, columns = (
        m.Size(across & m.Such(IT, count(PATCH & m.From(IT, line))))
        for line, across in ((MY_ROW, MY_COLUMN), (MY_COLUMN, MY_ROW))
    )
    grammar.means(
        "patch_is",
        idioms.i_am_so(
            "in a patch that is a full rectangle",
            m.Compare(m.Size(PATCH), "equal", m.Product(rows, columns)),
        ),
        "(is [shaped like]|forms) a [perfect|solid|full] rectangle",
        "is rectangular",
    )
    grammar.means("patch_is", m.Compare(columns, "more", rows), "is wider than it is (tall|high)")
    grammar.means("patch_is", m.Compare(rows, "more", columns), "is taller than it is wide")
    grammar.add(
        "clause",
        lambda quantity, colours: count(colours & _HEADS, quantity),
        f"{THERE_IS} {{quantity}} [separate|distinct] {{colours}} {_PATCHES} {OF_GRID}",
    )
    touching = ~PATCH & m.Such(IT, count(PATCH & m.From(IT, ADJACENT)))
    grammar.add(
        "patch_is",
        lambda bigger: idioms.every(touching, _mine_against(bigger)),
        f"is {{bigger}} (any|every) ({words.PATCH} ((touching|next to|bordering) it|[{THAT}] it touches)|"
        f"(neighbouring|adjacent) {words.PATCH})",
    )
    for size, wording in ((columns, "wide|across"), (rows, "tall|high")):
        grammar.add(
            "patch_is",
            lambda range, size=size: m.Fits(size, range),
            f"is {{range}} (square|squares) ({wording})",
        )
    grammar.add(
        "patch_is",
        lambda line: idioms.every(PATCH, line),
        "do not (extend|reach|go|spread) (beyond|outside|past) {line}",
    )
    grammar.add(
        "clause",
        lambda their_patch, bigger, mine: their_patch.within(_against_mine(bigger)),
        "{their_patch} is {bigger} ({mine}|{mine:my_own})",
    )
    grammar.add(
        "their_patch",
        lambda heading: Noun("one", idioms.spot(heading)),
        f"the {words.PATCH} (just|immediately|right) {{heading}}",
    )
    others = "other (square|squares) of my [own] colour"
    grammar.add(
        "stance",
        lambda quantity: count(PATCH & ~idioms.HERE, quantity),
        f"(connected|joined) to {{quantity}} {others}",
    )
    grammar.means("stance_not", count(PATCH & ~idioms.HERE, m.NONE), f"(connected|joined) to any {others}")
