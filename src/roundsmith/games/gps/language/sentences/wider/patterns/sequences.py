"""The colours along a line, in their order."""

from collections.abc import Callable
from typing import TypeAlias

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ALIKE, HERE, IT, MY_ROW, count
from roundsmith.games.gps.language.sentences.shapes import line_of
from roundsmith.games.gps.language.sentences.wider.colours import starting_with
from roundsmith.games.gps.language.sentences.wider.patterns import AXES
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.words import HAS, IS, itself
from roundsmith.language.grammar import Grammar

# The squares of a line, and the direction in which they are read.
Track: TypeAlias = tuple[m.Squares, str]
Pattern: TypeAlias = Callable[[m.Squares, str], m.Statement]
_NEXT = "(immediately|directly|right [away]|straight [away])"


def _track(it: m.Squares) -> Track | None:
    way = AXES[it][1] if it in AXES else line_of(it)
    is_unbroken = all(isinstance(part, m.Line | m.Steps) for part in m.overlapping(it)) or it in AXES
    return (it, way) if way and is_unbroken else None


def one_then_other(first: m.Squares, second: m.Squares) -> Callable[[str], m.Statement]:
    """In the line that way, one of the second kind lies somewhere beyond one of the first."""
    return lambda way: count(first & m.Line(way) & m.Such(IT, count(second & m.From(IT, m.Line(way)))))


def _followed(squares: m.Squares, way: str, by: m.Squares) -> m.Squares:
    return squares & m.Such(IT, count(squares & m.From(IT, by & idioms.spot(way))))


def _changes(quantity: m.Quantity) -> Pattern:
    return lambda squares, way: count(_followed(squares, way, ~ALIKE), quantity)


def _always_changes(squares: m.Squares, way: str) -> m.Statement:
    return count(_followed(squares, way, ALIKE), m.NONE)


def _alternates(colours: m.Squares = idioms.EVERYWHERE) -> Pattern:
    return lambda squares, way: m.All(
        (m.Fits(idioms.variety(squares), idioms.exactly(2)), _always_changes(squares, way))
        + (idioms.every(squares, colours),) * (colours != idioms.EVERYWHERE)
    )


def holds_in_a_row(succession: tuple[m.Squares, ...]) -> Pattern:
    def holds(squares: m.Squares, way: str) -> m.Statement:
        later = (
            count(kind & squares & m.From(IT, idioms.spot(way, at)))
            for at, kind in enumerate(succession[1:], 1)
        )
        return count(succession[0] & squares & m.Such(IT, idioms.all_of(later)))

    return holds


def add_sequences(grammar: Grammar) -> None:
    grammar.add("track", _track, "{it:holder}", "the colours ({it:place}|of {it:holder})")
    grammar.add("on_track", _track, "{it:place}")
    for line, (first, last) in AXES.items():
        noun = "row" if line == MY_ROW else "column"
        ends = {"west": "left", "east": "right", "north": "top", "south": "bottom"}
        for start, end in ((first, last), (last, first)):
            unnamed = "|one end to the other|end to end" if start == first else ""
            way = f"[from] ({start} to {end}|{ends[start]} to {ends[end]}{unnamed})"
            grammar.means(
                "read_track",
                (line, end),
                f"(reading|read|walking|going|scanning|if {WE} (read|walk|walked)) [along|across|down] my "
                f"{noun} {way}",
            )
    _add_changes(grammar)
    _add_successions(grammar)
    _add_readings(grammar)


def _add_changes(grammar: Grammar) -> None:
    grammar.add("so_often", _changes, "{quantity:how_often}")
    grammar.means(
        "so_often", _always_changes, "(at|with|on) (every|each) [single] (step|square)|every (step|time)"
    )
    subject = (
        f"([{WE} see] the (colour|colours) [under me|underfoot] (change|changes)|{WE} (change|switch) "
        "(colour|colours))"
    )
    grammar.add(
        "changing",
        itself,
        f"{subject} {{it:so_often}} [until {WE} (reach|hit) the edge|all the way to the edge]",
    )
    grammar.means(
        "changing",
        _changes(m.NONE),
        f"(the colour [under me] (never changes|do not change)|{WE} (never|do not) change colour)",
    )
    grammar.add(
        "changing",
        _changes,
        f"({THERE_IS}|{WE} (make|cross|pass)) {{quantity}} (colour (change|changes)|(change|changes) of "
        f"colour) [before the edge]",
    )
    grammar.add("along", lambda changing: lambda way: changing(m.Line(way) | HERE, way), "{changing}")
    grammar.add(
        "clause",
        lambda changing, track: changing(*track) if track[0] in AXES else None,
        "{changing} {track:on_track}",
        "({track:on_track}|{track:read_track}) [,] {changing}",
    )
    grammar.add("pattern", itself, "((change|changes) colour|keep changing) {it:so_often}")
    grammar.add(
        "pattern",
        _alternates,
        "[strictly] (alternate|alternates) [between [just|only|exactly] two [colours]|in colour between "
        "two|[between] {colours:two_hues}] [all the way to the edge]",
    )
    grammar.add(
        "clause",
        lambda track, pattern, bounded: (
            count(track[0], bounded) & pattern(*track) if bounded.most == m.FAR else None
        ),
        "{track} {pattern} , for {bounded} squares [and all the way to the edge]",
    )
    grammar.add("two_hues", lambda first, second: first | second, "{first:colour} and {second:colour}")
    grammar.add("clause", lambda track, pattern: pattern(*track), "{track} {pattern}")
    twin = m.Such("t", m.Compare(m.Measure("t", "steps"), "equal", m.Measure(IT, "steps")))
    grammar.add(
        "clause",
        lambda first, second: (
            m.Compare(m.Size(first), "equal", m.Size(second))
            & idioms.every(first, m.Such(IT, count(second & m.From(IT, ALIKE) & twin)))
            if type(first) is type(second) is m.Line
            else None
        ),
        "the colours {first:place} (come in the same order as|match|mirror|is the same as) (the colours|"
        "those) {second:place} "
        "[,] ((counting|reading|going) (outward|outwards|away from me)|(colour|square) for (colour|square))",
        "{first:line} (matches|is identical to|is the same as|mirrors) {second:line} [[,] (colour|square) "
        "for (colour|square)]",
    )
    grammar.means(
        "changing",
        _always_changes,
        f"(every|each) square {WE} (step|land) on is a different colour (from|to|than) the (one before [it]|"
        f"last [one]|previous one)",
    )


def _add_successions(grammar: Grammar) -> None:
    grammar.add("one_of", itself, "{it:colours}", "a {it:colours} [square|one]")
    follows = (
        f"[,] ({_NEXT} followed by|followed {_NEXT} by|[and] then {_NEXT}|[and] {_NEXT} (after (it|that)|"
        f"then))"
    )
    grammar.add(
        "succession",
        lambda first, second, third=None: (first, second, *filter(None, [third])),
        f"{{first:one_of}} {follows} {{second:one_of}} [{follows} {{third:one_of}}]",
        f"{{first:one_of}} with {{second:one_of}} {_NEXT} (after|beyond|past) it",
        f"{{first:one_of}} {_NEXT} before {{second:one_of}}",
        f"{{second:one_of}} {_NEXT} after {{first:one_of}}",
        "the (sequence|pattern|run) {first:colour} [,|then] {second:colour} [[,|then] {third:colour}]",
    )
    # A row has no way of its own in which one square follows another.
    grammar.add(
        "clause",
        lambda succession, track: None if track[0] in AXES else holds_in_a_row(succession)(*track),
        f"{{track}} {HAS} {{succession}}",
        f"{{track:on_track}} [,] ({THERE_IS}|{IS}) {{succession}}",
        f"{THERE_IS} {{succession}} {{track:on_track}}",
    )
    grammar.add(
        "followed",
        lambda first, second: (first, second),
        f"{{first:one_of}} (is ({_NEXT} followed|followed {_NEXT}) by|comes {_NEXT} before) "
        f"{{second:one_of}}",
        f"{{second:one_of}} (comes {_NEXT} after|{_NEXT} follows) {{first:one_of}}",
    )
    grammar.add("followed", itself, f"({THERE_IS}|{WE} (pass|meet|hit|cross|step on)) {{it:succession}}")
    grammar.add(
        "along", lambda followed: lambda way: holds_in_a_row(followed)(m.Line(way), way), "{followed}"
    )
    grammar.add(
        "clause",
        lambda followed, track: holds_in_a_row(followed)(*track),
        "{track:read_track} [,] {followed}",
    )
    grammar.add(
        "clause",
        lambda followed, track: None if track[0] in AXES else holds_in_a_row(followed)(*track),
        "{track:on_track} , {followed}",
    )
    grammar.add(
        "clause",
        lambda track, quoted: _spelled(quoted.lower(), track),
        f"{WE} can spell {{quoted}} (with|from|using) the (initials|first letters) of [three|four] "
        f"consecutive squares {{track:on_track}}",
    )
    grammar.add(
        "along",
        one_then_other,
        f"{WE} (pass|meet|hit|cross|step on|reach|see) {{first:one_of}} (and|,|, and) [then] [,] "
        "(later [on]|further on|some time later) [,] {second:one_of}",
    )
    grammar.add(
        "along",
        lambda first, second: lambda way: holds_in_a_row((first, second))(m.Line(way) | HERE, way),
        f"{WE} (step|go|cross|pass) [straight|directly] from {{first:one_of}} [straight|directly] (onto|to|"
        f"into) {{second:one_of}}",
    )


def _spelled(word: str, track: Track) -> m.Statement | None:
    kinds = tuple(map(starting_with, word))
    return holds_in_a_row(kinds)(*track) if len(kinds) > 1 and track[0] not in AXES else None


def _add_readings(grammar: Grammar) -> None:
    """A whole row or column, read from one end."""

    def before(track: Track, first: m.Squares, second: m.Squares) -> m.Statement:
        line, way = track
        return count(
            first & line & m.Such(IT, count(second & m.From(IT, m.Line(idioms.OPPOSITE[way])), m.NONE))
        )

    grammar.add("clause", before, "{track:read_track} [,] {first:met} (comes|appears) before {second:met}")
    grammar.add(
        "clause",
        lambda track, is_last, single, predicate: idioms.each(
            m.Foremost(m.Extreme(single & track[0], track[1], is_last)), predicate
        ),
        "{track:read_track} [,] the {is_last:end} {single} {predicate:plain_predicate}",
    )
