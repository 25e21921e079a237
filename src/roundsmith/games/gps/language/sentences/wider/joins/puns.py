"""Sayings with a colour in them, each accepted only beside words that make it literally true."""

from collections.abc import Callable

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ALIKE, HERE, all_of, count, i_am, margin, spot
from roundsmith.games.gps.language.sameness import same
from roundsmith.games.gps.language.sentences.phrases import Comparison
from roundsmith.games.gps.language.sentences.wider.colours import coloured
from roundsmith.games.gps.language.sentences.wider.joins.glosses import EXPLAINED, is_shy
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.language.grammar import Grammar


def _on(name: str) -> Callable[[m.Statement], bool]:
    return lambda it: same(it, count(coloured([name]) & HERE))


def _ahead(name: str) -> Callable[[m.Statement], bool]:
    kind = coloured([name])
    return lambda it: any(
        same(it, count(kind & place)) for place in (spot("front"), m.Line("front"), m.Toward("front"))
    )


def add_puns(grammar: Grammar) -> None:
    for test, wording in (
        (_on("blue"), "i am feeling blue|i have [got] the blue squares"),
        (_on("red"), "i am in the red"),
        (_on("black"), "i am in the (black|dark)"),
        (_on("green"), "i am green with envy"),
        (_ahead("red"), "i am seeing red|[there is a] red light [ahead]"),
        (_ahead("green"), "[there is a|i have [got] (a|the)] green light [ahead]"),
    ):
        grammar.means("headline", test, wording)
    grammar.add(
        "clause",
        lambda way, more, plural, other: (
            more.of(m.Size(plural & way), m.Size(plural & other))
            if (more, plural) == (Comparison("more"), coloured(["green"]))
            else None
        ),
        f"the grass is greener {{way:area}} {EXPLAINED} [there is] {{more}} {{plural}} there than "
        "{other:area}",
    )
    grammar.add(
        "whole",
        lambda colour, echoes: it if is_shy(it := echoes(colour)) else None,
        "i (am (social distancing|keeping my distance|keeping away|hiding|steering clear) (from|of)|keep "
        f"my distance from|am avoiding) {{colour}} {EXPLAINED} {{echoes}}",
    )
    grammar.add(
        "whole",
        lambda colour, each_place: (
            all_of(count(colour & place) for place in each_place) if len(each_place) == 4 else None
        ),
        "(i am (boxed in|hemmed in|surrounded) by {colour}|{colour} (have [got] me surrounded|"
        f"surrounds me)) {EXPLAINED} there is (one|some) {{each_place}}",
    )
    compass = tuple(map(m.Toward, m.FACINGS))
    grammar.add(
        "compass_list",
        lambda a, b, c, d: {a, b, c, d} == {*m.FACINGS} or None,
        "{a:point} , {b:point} , {c:point} [,] (and|or) {d:point}",
    )
    grammar.add(
        "whole",
        lambda amounts, each_place, compass_list: (
            all_of(map(amounts.within, compass)) if each_place == compass else None
        ),
        f"{THERE_IS} {{amounts}} {{each_place}} (:|,|-|–) {{compass_list}}",
        f"{{compass_list}} (:|,|-|–) {THERE_IS} {{amounts}} {{each_place}}",
    )
    grammar.add(
        "whole",
        lambda any_amount, compass_list: all_of(map(any_amount.within, compass)),
        f"{{compass_list}} (:|,|-|–) whichever [one|way] you (pick|choose) , {THERE_IS} {{any_amount}} (on "
        "that side of me|that way|in that direction)",
    )
    for test, wording in (
        (_nobody("north"), "i am (king of the (hill|castle)|top of my class)"),
        (_nobody("behind"), "i am (bringing up the rear|last in line)"),
        (lambda it: same(it, i_am(margin("north"))), "i am on top of the world"),
        (lambda it: same(it, i_am(margin("south"))), "i have hit rock bottom"),
        (
            lambda it: same(it, count(m.Line("front"), m.NONE)),
            "i have (hit|reached|come to) (a dead end|the end of the (road|line))|the road ends here",
        ),
        (lambda it: is_shy(it) and m.Line("front") in it.walk(), "the (coast|road|way) is clear"),
    ):
        grammar.means("headline", test, wording)
    grammar.add(
        "headline",
        lambda colour: lambda it: same(it, count(colour & spot("behind"))),
        "{colour} is (following|tailing|stalking) me",
    )


def _nobody(way: str) -> Callable[[m.Statement], bool]:
    return lambda it: same(it, count(ALIKE & m.Toward(way), m.NONE))
