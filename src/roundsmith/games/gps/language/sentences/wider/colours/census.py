"""Which colours turn up in a place, and which has the most squares there."""

from functools import partial

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import count, variety
from roundsmith.games.gps.language.sentences.phrases import MYSELF, further
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.wider.colours import all_again, coloured, hued_in, is_commonest
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.words import APPEARS, EACH_OTHER, GRID, IS, itself
from roundsmith.language.grammar import Grammar


def add_census(grammar: Grammar) -> None:
    other = "(any|every|each) other [single] colour [do|have]"
    grammar.add(
        "clause",
        is_commonest,
        f"{{hue}} (have|covers|takes up|fills|holds) more (squares|ground|of {GRID}) [{{place}}] than "
        f"{other}",
        "{hue} beats (every other colour|all [the] other colours) (for|in|on) [the] (number of squares|"
        "squares|numbers) {place}",
        f"[if {WE}] (hold|held) a (vote|election) {{place}} , [with] (each|every) square voting for its own "
        "colour , [and] {hue} (win|wins) outright",
        "if (each|every) square {place} voted for its own colour , {hue} (win|wins) outright",
    )
    grammar.add(
        "clause",
        lambda families, share: share.within(families) if share.kind in ("share", "every") else None,
        "{families} (make up|cover|fill|take up|account for) {share:universal}",
    )
    grammar.add(
        "clause",
        lambda so_many_colours, place: m.Fits(variety(place), so_many_colours),
        "{so_many_colours} (have (a|at least one) (representative|square|member)|(put|puts) in a "
        "appearance|(make|makes) a appearance) {place}",
    )
    finds = f"{WE} [can] (find|see|meet)"
    grammar.add(
        "clause",
        all_again,
        f"(whatever|whichever|any|every) (colour|colours) [that] ({finds}|{APPEARS}|is) {{first:place}} [,] "
        f"({WE} [can] [also] (find|see|meet) [it|them]|[it] (is also [found]|also {APPEARS})) "
        "{second:place} [too|as well]",
    )
    these = (
        "({few} (:|,|-|–) {share} (them|(those|these) [{number}] [colours])|{share} {few}|(of|out of) "
        "{few} , {share:so_many_of} [of them])"
    )
    grammar.add(
        "clause", partial(_so_many_of, is_there=False), f"{these} is (missing|absent) {{place:where}}"
    )
    grammar.add("clause", _so_many_of, f"{these} ({APPEARS}|{IS}) {{place}}")
    grammar.add(
        "clause",
        lambda group, hue, how_often: count(hue & group, how_often),
        f"(among|of) {{group}} , {{hue}} {APPEARS} {{how_often}}",
    )
    grammar.add("distance", itself, f"{{it:steps}} out [from {ME}]")
    grammar.means(
        "likeness",
        True,
        "(wear|is wearing|is dressed in|(come|came) dressed in|is painted) the same colour [as "
        f"{EACH_OTHER}]",
    )
    grammar.add(
        "clause",
        lambda bounded, group, likeness: (
            m.Fits(m.Hues(hued_in(group, bounded)), m.SOME)
            if likeness and bounded.most == m.FAR and bounded.least > 1
            else None
        ),
        "{bounded} of {group} {likeness}",
    )
    grammar.add(
        "clause",
        lambda kind, placed: (
            count(kind & further(placed[0], placed[1], MYSELF), m.NONE) if placed[0] == "more" else None
        ),
        "((nobody|no one) [standing] on ({kind:own_colour}|{kind:one_of}) (is|can be|stands)|(among|of) "
        "[all] [the] "
        "{kind:plural} , none (is|lies)) {placed} (me|i am|i do|mine)",
    )
    grammar.add(
        "clause",
        all_again,
        f"(every|each|any) colour [that] i have [got] {{first:place}} [also] {APPEARS} {{second:place}} "
        "[too|as well]",
    )


def _so_many_of(
    few: m.Coloured, share: m.Quantity, place: m.Squares, number: int | None = None, is_there: bool = True
) -> m.Statement | None:
    if number not in (None, len(few.colours)):
        return None
    tests = (count(coloured([name]) & place, m.SOME if is_there else m.NONE) for name in sorted(few.colours))
    return m.Fits(m.Truths(tuple(tests)), share)
