"""What would be so if some colour were a wall, or lava."""

from functools import partial

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, CROSS, HERE, count
from roundsmith.games.gps.language.sentences.phrases import Noun
from roundsmith.games.gps.language.sentences.regions import ME, STEP
from roundsmith.games.gps.language.sentences.shapes import line_of, unblocked
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.walking.reaching import avoiding, reached
from roundsmith.games.gps.language.sentences.wider.words import EDGE, OF_GRID, itself
from roundsmith.language.grammar import Grammar

_SAFELY = (
    "without (stepping|landing|treading|falling) (on|onto|in|into) "
    "(any|one|it)|safely|unharmed|alive|without (getting "
    "(burned|burnt|hurt|wet)|dying|being (blocked|stopped))"
)


def _free_steps(walls: m.Coloured, way: str) -> m.Squares:
    return m.Line(way) & ~walls & unblocked(walls)


def _in_view(walls: m.Coloured, place: m.Squares) -> m.Squares | None:
    is_straight = line_of(place) or place in (CROSS, idioms.MY_ROW, idioms.MY_COLUMN, idioms.DIAGONALS)
    return place & ~HERE & unblocked(walls) if is_straight else None


def add_obstacles(grammar: Grammar) -> None:
    these = "[the|all [the]|every|each] {it:colours} [square|squares]"
    are = "(is|were|was|as|being) [a|made of]"
    grammar.add(
        "walls",
        itself,
        f"[if|with|suppose|treating|imagine] {these} ({are} [solid] (wall|walls|opaque|trees blocking "
        "(my|the) view)|(block|blocks|blocked|blocking) (my|the) (view|sight|line of sight))",
    )
    grammar.add(
        "hazard",
        itself,
        f"[if|with|suppose|treating|imagine] {these} {are} (lava|pits|pit|holes|hole|water|obstacles|"
        f"impassable|off limits|mines|traps|fire)",
    )
    grammar.add(
        "whole",
        lambda barred, hindered: hindered(barred),
        "{barred} (,|:|;|, and|, then) {hindered}",
        "{hindered} [,] {barred}",
    )
    grammar.add(
        "whole", lambda walls, seen: seen(walls), "{walls} (,|:|;|, and|, then) {seen}", "{seen} [,] {walls}"
    )
    grammar.add(
        "barred",
        itself,
        "{it:walls}",
        "{it:hazard}",
        "if (i|you) can not (step|walk) on {it:colours} [squares]",
    )
    _add_routes(grammar)
    _add_walks(grammar)
    for opening, quantity, holds in (("[can] see", "amounts", True), ("(can|do) not see", "denied", False)):
        grammar.add(
            "seen",
            lambda noun, place, holds=holds: (
                lambda walls: (
                    (view := _in_view(walls, place)) and (it := noun.within(view)) and (it if holds else ~it)
                    if getattr(noun, "squares", None) != idioms.EVERYWHERE
                    else None
                )
            ),
            f"{WE} {opening} {{noun:{quantity}}} {{place}}",
        )


def _add_walks(grammar: Grammar) -> None:
    grammar.means("one_way", idioms.exactly(1), "[just|only|exactly] one")
    grammar.means(
        "hindered",
        lambda walls: idioms.every(ADJACENT, walls),
        f"{WE} (can not (take a [single] step|take one step|move) [at all|anywhere|in any direction|without "
        "getting (wet|burned|burnt)]|am [completely] (trapped|stuck|walled in|boxed in)|have no "
        "(safe|legal) (step|move|moves) [to (take|make)])",
    )
    grammar.add(
        "hindered",
        lambda quantity: lambda walls: count(~walls & ADJACENT, quantity),
        f"{WE} have {{quantity}} (safe|legal|possible|open) [first] (step|steps|move|moves|neighbour|"
        "neighbours|exit|exits|(square|squares) to step (on|onto|to)) [available]",
        f"{WE} (can (step|move) in|have) {{quantity}} (direction|directions|way|ways) "
        "[to (go|step|move)|out [of my square]|to step off (this|my) square]",
        f"{WE} am in a dead end [,] with {{quantity:one_way}} way out",
    )
    grammar.add(
        "hindered",
        lambda heading: lambda walls: count(walls & m.Line(heading), m.NONE),
        f"{WE} can [safely] (walk|go|move) {{heading}} [all the way] to the {EDGE} {OF_GRID} [{_SAFELY}]",
    )
    grammar.add(
        "hindered",
        lambda bounded, heading: lambda walls: count(_free_steps(walls, heading), bounded),
        f"{WE} can (take|walk|go|move) {{bounded}} {STEP} {{heading}} [before (being (stopped|blocked)|"
        "stopping)]",
    )
    grammar.add(
        "clause",
        lambda heading, walls, range: count(_free_steps(walls, heading), range),
        f"if {WE} (slid|slide|walk|walked|ran) {{heading}} until {WE} (hit|was stopped by|bumped into) a "
        f"{{walls:colours}} square or the {EDGE} [,] "
        f"{WE} (move|take|travel|go|slide|cover) {{range}} {STEP}",
        f"if {WE} (slid|slide|walk|walked) {{heading}} until the next square (was|is) {{walls:colours}} or "
        f"the {EDGE} , {WE} (move|take|travel|go|slide|cover) {{range}} {STEP}",
    )
    grammar.add(
        "clause",
        lambda heading, colours, range: count(m.Line(heading) & unblocked(colours), range),
        f"if {WE} (slid|slide|walk|walked|ran) {{heading}} until {WE} (land|landed|step|stepped) on a "
        f"{{colours}} square or (reach|reached|hit) the {EDGE} [,] "
        f"{WE} (move|take|travel|go|slide|cover) {{range}} {STEP}",
    )
    grammar.add(
        "hindered",
        lambda bounded, heading: lambda walls: count(_free_steps(walls, heading), bounded),
        f"{WE} can take {{bounded}} safe (step|steps) {{heading}}",
    )
    for is_safe, verb in (
        (True, "is safe"),
        (False, "(burn|burns|kill|kills|drown|drowns) me|is (deadly|fatal|unsafe|blocked)"),
    ):
        grammar.add(
            "hindered",
            lambda some_steps, is_safe=is_safe: lambda walls: some_steps.within(~walls if is_safe else walls),
            f"{{some_steps}} ({verb})",
        )
    grammar.add(
        "hindered",
        lambda heading: lambda walls: count(walls & m.Line(heading), m.NONE),
        f"{WE} can see the {EDGE} {OF_GRID} {{heading:direct}}",
    )
    grammar.add(
        "hindered",
        lambda quantity: lambda walls: count(walls & ADJACENT, quantity),
        f"{WE} (have (water|lava|walls|a wall|fire)|am (walled in|blocked)) on {{quantity:sides}}",
    )


def _add_routes(grammar: Grammar) -> None:
    reach = f"(reach|(get|walk|make it|escape) [from {ME}] to)"
    for wording, holds in (
        (f"can [safely] {reach}", True),
        (
            f"(can not [safely] {reach}|am cut off from|have no way (of (getting to|reaching)|to {reach}))",
            False,
        ),
    ):
        grammar.add(
            "escape",
            lambda goal, budget=None, holds=holds: (goal, budget, holds),
            f"{WE} {wording} {{goal}} [{{budget}}] [{_SAFELY}|without touching (any|it|one)]",
        )
    for symbol in ("walls", "hazard"):
        grammar.add(
            "whole",
            partial(_escaped, is_harmful=symbol == "hazard"),
            f"{{barred:{symbol}}} (,|:|;|, and|, then) {{escape}}",
            f"{{escape}} [,] {{barred:{symbol}}}",
        )


def _escaped(
    barred: m.Coloured, escape: tuple[Noun, m.Steps | None, bool], is_harmful: bool
) -> m.Statement | None:
    goal, budget, holds = escape
    way = reached(goal, avoiding(barred), budget)
    way = count(barred & HERE, m.NONE) & way if way and is_harmful else way
    return way if holds else way and ~way
