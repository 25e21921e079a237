"""How things would differ from now, after a move or a turn."""

from dataclasses import replace

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import IT, count, rewritten
from roundsmith.games.gps.language.sentences.phrases import Comparison
from roundsmith.games.gps.language.sentences.shapes import is_region, line_of, turned
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.walking.moves import Move, stops_of
from roundsmith.games.gps.language.sentences.wider.words import itself
from roundsmith.language.grammar import Doubt, Grammar

_NOW = "[there is|i (have|do|see|am|can)] (now|before|at (present|the moment)|right now)"


def add_changes(grammar: Grammar) -> None:
    grammar.add(
        "whole",
        than_now,
        f"{{moves:supposing}} ({THERE_IS} {{more}} {{things}}|{{more}} {{things}} is) {{place}} "
        f"(than|as) {_NOW}",
        f"{{moves:more_moves}} (put|puts|leave|leaves) {{more}} {{things}} {{place}} [(than|as) {_NOW}]",
    )
    # Without "than now", "no more reds" is none at all.
    grammar.add(
        "whole",
        lambda more, **parts: than_now(more=more, **parts) if more.holds else None,
        f"{{moves:supposing}} {THERE_IS} {{more}} {{things}} {{place}}",
    )
    grammar.add(
        "whole",
        lambda moves, more, colours: than_now(moves, more, colours, idioms.ADJACENT),
        f"{{moves:supposing}} i have {{more}} {{colours}} neighbours (than|as) {_NOW}",
        "{moves:supposing} i (am (next to|adjacent to|touching|beside)|touch|border) {more} "
        f"{{colours:things}} (than|as) {_NOW}",
    )
    grammar.add(
        "clause",
        lambda some_steps, kind: some_steps.within(
            idioms.union(idioms.spot(way) & m.Such(IT, count(kind & m.Toward(way))) for way in m.FACINGS)
        ),
        "{some_steps} (bring|brings|take|takes|get|gets) me closer to (some|at least one) {kind:single}",
    )
    grammar.add(
        "clause",
        lambda moves, is_longer: than_now(moves, is_longer, idioms.EVERYWHERE, m.Line("front")),
        "{moves:more_moves} (give|gives) me a {is_longer} walk to the edge (ahead|in front) [of me]",
    )
    grammar.means("is_longer", Comparison("more"), "longer")
    grammar.means("is_longer", Comparison("less"), "shorter")
    grammar.add(
        "whole",
        _same_as_now,
        "{moves:supposing} {then:one_square} is the same colour as ({now:one_square} [is] now|it is now)",
    )
    grammar.add("approached", itself, "{it:lone_target}")
    grammar.add("approached", itself, "{it:nearest_then}")
    grammar.add("left_behind", itself, "{it:nearest_then}")
    grammar.add(
        "nearest_then",
        lambda it: Doubt(
            "may be the one that is nearest now, or whichever is nearest after the step",
            ("{it}",),
            gives_way=True,
        ),
        "(the|my) nearest ({it:colours} [square|one])",
    )
    grammar.add(
        "clause",
        _further,
        "{moves:more_moves} (bring|brings|take|takes|get|gets|put|puts|move|moves|leave|leaves) me "
        "further [away] from {approached:left_behind} [than i am now]",
        f"{{moves:supposing}} {WE} am further [away] from {{approached:left_behind}} than {_NOW}",
    )
    grammar.add("left_behind", itself, "{it:lone_target}")
    grammar.add("left_behind", lambda it: idioms.nearest(it), "{it:colours}")
    grammar.add("approached", lambda it: idioms.nearest(it), "a {it:single}", "{it:colours}")
    grammar.add(
        "lone_target",
        lambda it: idioms.nearest(it.squares) if it.kind == "one" and m.ME not in it.squares.free else None,
        "{it:definite}",
    )
    grammar.add(
        "clause",
        brings_closer,
        "{moves:more_moves} (bring|brings|take|takes|get|gets|put|puts|move|moves) me closer to "
        "{approached} [than i am now]",
        f"{{moves:supposing}} {WE} (get closer to {{approached}}|am closer to {{approached}} than {_NOW})",
    )
    grammar.add(
        "whole",
        lambda moves, things, place: than_now(moves, Comparison("equal"), things, place),
        "{moves:supposing} the number of {things} {place} ((stay|stays|remain|remains|is) (the same|"
        "unchanged)|do not change)",
        "{moves} do not change (the number of {things}|how many {things} (is|there is|i have)) {place}",
    )
    grammar.add(
        "whole",
        lambda moves, way: (
            count(idioms.spot(moves[0][0]) & m.Toward(way))
            if len(moves) == 1 and moves[0][1] == 1 and moves[0][0] != "turn" and way in m.FACINGS
            else None
        ),
        f"{{moves:supposing}} {WE} (am|get) closer to {{way:edge_way}} [than {_NOW}]",
        "{moves:more_moves} (bring|brings|take|takes) me closer to ({way:edge_way}|the {way:upright} row)",
    )
    _add_distance_changes(grammar)
    grammar.add(
        "clause",
        lambda more, things, place: (
            idioms.all_of(
                ~(Comparison("less", False) if more == Comparison("equal") else more).of(
                    m.Size(things & _after_turning(place, quarters)), m.Size(things & place)
                )
                for quarters in (1, 2, 3)
            )
            if is_region(place) and m.ME not in things.free
            else None
        ),
        "no other (facing|direction) (give me|put|puts|gives me) {more:more_or_as_many} {things} {place} "
        "[(than|as) (this one|mine) [do]]",
    )


def _add_distance_changes(grammar: Grammar) -> None:
    """ "My distance to the nearest red" is measured afresh after the step, to whichever is nearest then."""
    grammar.means("rerouted", brings_closer, "reduce|reduces|cut|cuts|shorten|shortens|decrease|decreases")
    grammar.means("rerouted", _further, "increase|increases|lengthen|lengthens")
    distance = "{rerouted} my distance (to|from) [the nearest|my nearest] {colours} [square] [by one [step]]"
    grammar.add(
        "clause",
        lambda moves, rerouted, colours: rerouted(moves, idioms.nearest(colours)),
        f"{{moves:more_moves}} {distance}",
    )
    grammar.add(
        "clause",
        lambda some_steps, rerouted, colours: (
            some_steps.within(
                idioms.union(
                    idioms.spot(way) & m.Such(IT, rerouted(((way, 1),), idioms.nearest(colours)))
                    for way in m.FACINGS
                )
            )
            if line_of(some_steps.squares) is None
            else None
        ),
        f"{{some_steps}} {distance}",
    )


def _after_turning(place: m.Squares, quarters: int) -> m.Squares:
    def turn(term: m.Term) -> m.Term | None:
        if not isinstance(term, m.Toward | m.Line):
            return None
        return replace(term, direction=turned(term.direction, quarters))

    changed: m.Squares = rewritten(place, turn)
    return changed


def _same_as_now(
    moves: tuple[Move, ...], then: m.Squares, now: m.Squares | None = None
) -> m.Statement | None:
    stops, quarters = stops_of(moves)
    if stops or not is_region(then):
        return None
    return count(_after_turning(then, quarters) & m.Such(IT, count((now or then) & m.From(IT, idioms.ALIKE))))


def than_now(
    moves: tuple[Move, ...], more: Comparison, things: m.Squares, place: m.Squares
) -> m.Statement | None:
    stops, quarters = stops_of(moves)
    if m.ME in things.free or not is_region(place) or not all(stops):
        return None

    then, now = _after_turning(place, quarters), m.Size(things & place)
    if not stops:
        return more.of(m.Size(things & then), now)
    *passed, last = filter(None, stops)
    there = m.Such(IT, more.of(m.Size(things & m.From(IT, then)), now))
    return idioms.all_of([*map(count, passed), count(last & there)])


def _further(moves: tuple[Move, ...], approached: m.Extreme) -> m.Statement | None:
    """A step leads away from a colour unless it has a square that way, as near as any or 1 step more."""
    (way, steps), *others = moves
    if others or steps != 1 or way == "turn":
        return None
    close = m.Such(IT, m.Fits(m.Sum((m.Measure(IT, "steps"), approached), (1, -1)), m.Quantity(most=1)))
    kind = approached.squares
    return m.All((count(idioms.spot(way)), count(kind), count(kind & m.Toward(way) & close, m.NONE)))


def brings_closer(moves: tuple[Move, ...], approached: m.Extreme) -> m.Statement | None:
    """A step brings a colour closer just if one of its nearest squares lies that way."""
    (way, steps), *others = moves
    return None if others or steps != 1 or way == "turn" else count(m.Foremost(approached) & m.Toward(way))
