"""Clauses that measure or compare distances."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import HERE, IT, count
from roundsmith.games.gps.language.sentences.phrases import (
    MYSELF,
    Comparison,
    Figure,
    Noun,
    distance_to,
)
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.shapes import alternatives
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import (
    EDGE,
    IS,
    OF_GRID,
    THAT,
    itself,
)
from roundsmith.language.grammar import Grammar

_OTHER = "t"


def steps_to(noun: Noun) -> Figure | None:
    """The distance to a noun that has just one."""
    match noun.kind, noun.squares:
        case "each", m.Foremost(m.Extreme(squares, "steps", False)):
            return distance_to(squares)
        case "each", m.Foremost(m.Extreme(squares, "steps", True) as extreme):
            return Figure(extreme, (count(squares),))
        case "one", squares:
            return distance_to(squares)
    return None


def _landmark_distance(landmark: m.Squares) -> Figure:
    match landmark:
        case m.Such(_, m.Fits(m.Gap(_, direction), m.NONE)):
            return Figure(m.Gap(m.ME, direction))
    return Figure(
        idioms.nearest(landmark), () if landmark in (idioms.EDGE, idioms.CORNER) else (count(landmark),)
    )


def _lies_so_far(landmark: m.Squares, distance: m.Steps) -> m.Statement:
    """In "the north or south edge is 2 steps away", it may be the further one that is."""
    steps, lines = distance.how_many, alternatives(landmark)
    each_line = lines if lines and steps.least else (landmark,)
    return idioms.any_of(_landmark_distance(line).fits(steps) for line in each_line)


def at_such_distance(relation: Comparison, other: Noun) -> m.Squares:
    """The squares whose distance from me compares so with the other's."""
    steps = relation.of(m.Measure(IT, "steps"), m.Measure(_OTHER, "steps"))
    noun = Noun("every", other.squares, is_other=other.is_other) if other.kind == "any" else other
    return m.Such(IT, noun.within(m.Such(_OTHER, steps), IT))


def add_distances(grammar: Grammar) -> None:
    grammar.add("target", lambda noun: steps_to(noun), "{noun:definite}")
    grammar.add("target", _landmark_distance, "{landmark}")
    grammar.add("any_near", itself, "{it:target}")
    grammar.add("any_near", lambda it: distance_to(it), "a {it:described}", "{it:colours} squares")
    grammar.add("any_near", lambda it: distance_to(it & ~HERE), "another {it:kind}")
    grammar.add(
        "any_near", lambda side: Figure(m.Gap(m.ME, side)), f"the {{side:compass_side}} [one|side] {OF_GRID}"
    )
    grammar.add(
        "any_near",
        lambda way: Figure(m.Gap(m.ME, way[0])) if len(way) == 1 else None,
        "the wall {way:directions}",
    )
    grammar.add("other_near", lambda it: distance_to(it), "(any|every) {it:described}")
    grammar.means("other_near", _landmark_distance(idioms.EDGE), f"any {EDGE} {OF_GRID}")
    grammar.means("other_near", _landmark_distance(idioms.CORNER), f"any corner {OF_GRID}")
    grammar.add(
        "clause",
        lambda first, second, relation: relation.of(m.Gap(m.ME, first), m.Gap(m.ME, second)),
        "i am {relation:nearer} (to|from) {first:edge_way} (than|as) [i am] [to|from] the one "
        "{second:heading}",
        "{first:edge_way} is {relation:nearer} [(to|from) me] (than|as) ({second:edge_way}|the one "
        "{second:heading}) [is]",
    )
    grammar.add(
        "clause",
        lambda two: two[0].against(Comparison("equal"), two[1]),
        "i am (equally (far|close|distant)|equidistant|the same (distance|number of steps)) [away] (from|"
        "to) {two:two_edges}",
        "i am [exactly] (halfway|midway) between {two:two_edges}",
        f"{{two:two_edges}} is (equally (far|close|distant)|the same distance) [away] [(from|to) {ME}]",
    )
    grammar.add(
        "two_edges",
        lambda first, second: (Figure(m.Gap(m.ME, first)), Figure(m.Gap(m.ME, second))),
        "the (edges|walls) (to|on) my {first:hand} and [my] {second:hand}",
        "the (edges|walls) {first:ahead} [of me] and {second:ahead} [me]",
    )
    grammar.add(
        "two_edges",
        lambda first, second: (Figure(m.Gap(m.ME, first)), Figure(m.Gap(m.ME, second))),
        f"the {{first:compass_side}} [{EDGE}] and [the] {{second:compass_side}} ({EDGE}|edges) {OF_GRID}",
    )
    # Beside the top or the bottom, left and right are the grid's.
    grammar.add(
        "clause",
        lambda nearer, upright, flat: nearer.of(m.Gap(m.ME, upright), m.Gap(m.ME, flat)),
        f"i am {{nearer}} [to|from] the {{upright}} {EDGE} (than|as) [i am] [to|from] the {{flat}} ({EDGE}"
        "|one)",
    )
    for symbol, words, point in (
        ("upright", "top", "north"),
        ("upright", "bottom", "south"),
        ("flat", "left [hand]", "west"),
        ("flat", "right [hand]", "east"),
    ):
        grammar.means(symbol, point, words)
    for comparison, wording in (
        (Comparison("less"), "[strictly] closer"),
        (Comparison("more"), "[strictly] further [away]"),
        (
            Comparison("equal"),
            "[just|exactly] as (close|near|far [away])|[exactly] the same (distance|number of steps) [away]",
        ),
        (Comparison("more", False), "no further [away]|at least as (close|near)"),
        (Comparison("less", False), "no closer|at least as far [away]"),
    ):
        grammar.means("nearer", comparison, wording)
    grammar.add(
        "nearer",
        lambda steps: Comparison("less", lead=steps.how_many) if steps.least else None,
        "{steps} closer",
    )
    grammar.add(
        "nearer",
        lambda steps: Comparison("more", lead=steps.how_many) if steps.least else None,
        "{steps} further [away]",
    )
    grammar.add(
        "nearer", lambda factor: Comparison("equal", factors=factor), "[exactly] {factor} as far [away]"
    )
    grammar.add(
        "clause",
        lambda nearer, subject, other: subject.against(nearer, other),
        "i am {nearer} [to|from] {subject:any_near} (than|as) [i am] [to|from] {other:any_near}",
    )
    grammar.add(
        "trait",
        lambda nearer, other: None if other == MYSELF else at_such_distance(nearer, other),
        f"{{nearer}} [(to|from) {ME}] (than|as) ({{other:noun}}|{{other:any_at_all}}) [is]",
    )
    grammar.add(
        "clause",
        lambda colours, nearer, others: distance_to(colours).against(nearer, distance_to(others)),
        f"{{colours}} is {{nearer}} [(to|from) {ME}] (than|as) {{others:colours}} [is]",
    )
    grammar.add(
        "clause",
        lambda target, steps: target.fits(steps.how_many),
        "it (takes|take) [me] {steps} to (reach|get to) ({target}|{target:nearest_some})",
        "i (need|have to (take|walk)|must (take|walk)) {steps} to (reach|get to) ({target}|"
        "{target:nearest_some})",
        "(reaching|getting to) ({target}|{target:nearest_some}) (takes|take) [me] {steps}",
        "(the|my) shortest (walk|path|route|way) [from me|from here] to ({target}|{target:nearest_some}) "
        "(is|takes) {steps} [long]",
    )
    grammar.add(
        "clause",
        _steps_needed,
        "(it (takes|take) [me]|i (need|have to (take|walk)|must (take|walk))) {steps} to (reach|get to) "
        "(another|any other) {kind}",
    )
    grammar.add(
        "clause",
        lambda subject, nearer, other, lead: (
            subject.against(Comparison(nearer.relation, lead=lead.how_many), other)
            if nearer in (Comparison("less"), Comparison("more")) and lead.least
            else None
        ),
        f"{{subject:target}} is {{nearer}} [(to|from) {ME}] than {{other:target}} by {{lead:steps}}",
    )
    grammar.add(
        "clause",
        lambda parity, kind: idioms.every(kind, m.Such(IT, m.Fits(m.Measure(IT, "steps"), parity))),
        f"it takes [me] a {{parity}} number of steps to (reach|get [from {ME}] to) (every|each) {{kind}}",
    )
    grammar.add(
        "clause",
        lambda nearer, subject, other: subject.against(nearer, other),
        "it is {nearer} to {subject:any_near} (than|as) [it is] to {other:any_near}",
        "it takes [me] {nearer:more} steps to (reach|get to) {subject:any_near} (than|as) "
        "[to (reach|get to)] {other:any_near}",
    )
    grammar.add(
        "nearest_some", lambda it: distance_to(it), "(a|any) {it:kind}", "[anything|something] {it:colours}"
    )
    grammar.add(
        "clause",
        _lies_so_far,
        f"{{landmark}} {IS} {{distance}}",
    )
    grammar.add(
        "clause",
        lambda nearer, edge_way: m.All(
            tuple(
                nearer.of(m.Gap(m.ME, edge_way), m.Gap(m.ME, way))
                for way in (m.SIDES if edge_way in m.SIDES else m.FACINGS)
                if way != edge_way
            )
        ),
        f"(i am {{nearer}} [to|from] {{edge_way}}|{{edge_way}} is {{nearer}} [(to|from) me]) (than|as) [i "
        f"am] [to|from] ((any|every) other [{EDGE}]|(any|each|all) of the other [three] [edges])",
    )
    grammar.add(
        "clause",
        lambda target, steps: target.fits(steps.how_many),
        "it is {steps} [from (me|here)] to {target}",
    )
    grammar.add(
        "clause",
        lambda steps: idioms.all_of(m.Fits(m.Gap(m.ME, way), steps.how_many) for way in m.FACINGS),
        f"(every|each) {EDGE} {OF_GRID} is {{steps:distance}}",
    )
    grammar.add(
        "trait",
        lambda nearer, way: m.Such(IT, nearer.of(m.Gap(IT, way), m.Gap(m.ME, way))),
        "{nearer} (to|from) {way:edge_way} (than|as) (me|i am|mine|my square [is])",
    )
    grammar.add(
        "clause",
        lambda place, subject, nearer, other: (
            subject.narrowed(place).within(at_such_distance(nearer, other.narrowed(place)))
            if subject.kind == "some" and not other.is_definite
            else None
        ),
        f"{{place}} [,] ({THERE_IS} {{subject:indefinite}} [{THAT} is]|{{subject:indefinite}} is) "
        f"{{nearer}} [(to|from) {ME}] (than|as) ({{other:noun}}|{{other:any_at_all}}) [is]",
    )
    grammar.add(
        "clause",
        lambda subject, nearer, other: subject.within(at_such_distance(nearer, other)),
        f"{THERE_IS} {{subject:amount}} {{nearer}} [(to|from) {ME}] (than|as) ({{other:noun}}|"
        f"{{other:any_at_all}}) [is]",
    )
    grammar.add(
        "clause",
        lambda steps, heading: m.Fits(m.Gap(m.ME, heading), steps.how_many),
        f"the {EDGE} {OF_GRID} is {{steps}} {{heading}}",
    )
    grammar.add(
        "clause",
        lambda nearer, flat, other: nearer.of(m.Gap(m.ME, flat), m.Gap(m.ME, other)),
        f"i am {{nearer}} [to|from] the {{flat}} (side|{EDGE}) of the (grid|board|map) (than|as) [i am] "
        "[to|from] "
        f"the {{other:flat}} [side|one|{EDGE}]",
    )


def _steps_needed(steps: m.Steps, kind: m.Squares) -> m.Statement:
    """What cannot be reached at all needs at least any number of steps."""
    if steps.most == m.FAR:
        return idioms.every(kind & ~HERE, steps)
    return distance_to(kind & ~HERE).fits(steps.how_many)
