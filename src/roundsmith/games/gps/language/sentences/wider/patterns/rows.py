"""Whole rows and columns, other than mine or against mine."""

from functools import partial

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import HERE, IT, MY_COLUMN, MY_ROW, count
from roundsmith.games.gps.language.sentences.phrases import Comparison
from roundsmith.games.gps.language.sentences.wider import words
from roundsmith.games.gps.language.sentences.wider.figures import COLOURS
from roundsmith.games.gps.language.sentences.wider.places import NEXT_TO
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import HAS, OF_GRID, THAT
from roundsmith.language.grammar import Grammar


def add_rows(grammar: Grammar) -> None:
    for noun, line, across, ways in (
        ("row", MY_ROW, MY_COLUMN, ("north", "south")),
        ("column", MY_COLUMN, MY_ROW, ("west", "east")),
    ):
        # A row is spoken of through its square in my column.
        lines = f"{noun}_kind"
        grammar.means(lines, across, f"[whole|entire|full] ({noun}|{noun}s) {OF_GRID}")
        grammar.means(lines, across & ~HERE, f"other ({noun}|{noun}s)")
        grammar.add(
            lines,
            lambda directions, ways=ways: (
                idioms.union(map(m.Line, directions)) if {*directions} <= {*ways} else None
            ),
            f"[whole|entire|full] ({noun}|{noun}s) [somewhere] {{directions}}",
        )
        beside = f"{noun}s ({NEXT_TO}|[on] either side of) (mine|me|my {noun})"
        holding = f"{noun}_holding"
        grammar.add(
            holding,
            lambda amounts, line=line: m.Such(IT, amounts.within(m.From(IT, line))),
            f"(with|[{THAT}] {HAS}|containing) {{amounts}} [in (it|them)]",
        )
        grammar.add(
            holding,
            lambda denied, line=line: m.Such(IT, ~denied.within(m.From(IT, line))),
            "without {denied} [in (it|them)]",
        )
        grammar.add(
            holding,
            lambda colours, line=line: m.Such(IT, idioms.every(m.From(IT, line), colours)),
            f"[{THAT}] is (all|entirely|completely) {{colours}}",
        )
        grammar.add(
            holding,
            lambda so_many_colours, line=line: m.Such(
                IT, m.Fits(idioms.variety(m.From(IT, line)), so_many_colours)
            ),
            f"(with|[{THAT}] {HAS}|containing) {{so_many_colours}} [in (it|them)]",
        )
        grammar.add(
            holding,
            lambda line=line: m.Such(IT, m.Fits(idioms.variety(m.From(IT, line)), idioms.exactly(1))),
            f"[{THAT}] is (all|entirely) (one|the same|a single) colour",
        )
        grammar.means(f"{noun}_rivals", across & ~HERE, f"(any|every) other [{noun}]")
        grammar.means(
            f"{noun}_rivals",
            across & idioms.ADJACENT,
            f"(either|each) ({noun} (next to|beside) (it|mine)|(neighbouring|adjacent) {noun})",
        )
        grammar.add(
            "clause",
            lambda more, things, way, line=line, ways=ways: (
                count(m.Line(way)) & more.of(m.Size(things & line), m.Size(things & m.Toward(way, 1, 1)))
                if way in ways
                else None
            ),
            f"my {noun} {HAS} {{more}} {{things}} (than|as) the ({noun}|one) [just|directly|immediately] "
            "{way:preposition} it [do]",
        )
        grammar.add(
            "clause",
            lambda more, rivals, line=line: idioms.every(
                rivals, m.Such(IT, more.of(idioms.variety(line), idioms.variety(m.From(IT, line))))
            ),
            f"my {noun} {HAS} {{more}} {COLOURS} (than|as) {{rivals:{noun}_rivals}} [do]",
        )
        grammar.add(
            "clause",
            lambda more, things, rivals, line=line: idioms.every(
                rivals, m.Such(IT, more.of(m.Size(things & line), m.Size(things & m.From(IT, line))))
            ),
            f"my {noun} {HAS} {{more}} {{things}} (than|as) {{rivals:{noun}_rivals}} [do]",
        )
        grammar.add(
            "clause",
            lambda line=line, across=across: count(
                across
                & m.Such(IT, m.Compare(idioms.variety(m.From(IT, line)), "more", idioms.variety(line))),
                m.NONE,
            ),
            f"no [other] {noun} {OF_GRID} {HAS} more {COLOURS} than (mine|my {noun}) [do]",
        )
        grammar.add(
            "clause",
            lambda quantity, kind, holding: count(kind & holding, quantity),
            f"[{THERE_IS}] {{quantity}} {{kind:{lines}}} {{holding:{holding}}} [at all]",
            f"{{quantity:share}} the {{kind:{lines}}} {{holding:{holding}}} [at all]",
        )
        grammar.add(
            "clause",
            lambda kind, holding: idioms.every(kind, holding),
            f"(every|each|all [the]) {{kind:{lines}}} {{holding:{holding}}}",
        )
        grammar.add(
            "clause",
            lambda holding, across=across: idioms.i_am(holding) & count(across & ~HERE & holding, m.NONE),
            f"(my {noun} is|mine is|i am in) the only {noun} {{holding:{holding}}}",
        )
        grammar.add(
            "stance", lambda holding: idioms.i_am(holding), f"[standing] in a {noun} {{holding:{holding}}}"
        )

        def most(
            things: m.Squares,
            relation: m.Relation,
            holds: bool,
            line: m.Squares = line,
            across: m.Squares = across,
        ) -> m.Statement:
            rival = Comparison(relation, holds).of(m.Size(things & line), m.Size(things & m.From(IT, line)))
            return idioms.every(across & ~HERE, m.Such(IT, rival))

        for word, relation, other in (("most", "more", "less"), ("fewest", "less", "more")):
            wording = (
                f"(my {noun} {HAS} the {word} {{things}} [of (any {noun}|all [the] {noun}s)]|of all [the] "
                f"{noun}s , mine {HAS} the {word} {{things}})"
            )
            grammar.add("clause", partial(most, relation=relation, holds=True), f"{wording} {words.NO_TIES}")  # type: ignore[arg-type]
            grammar.add("clause", partial(most, relation=other, holds=False), f"{wording} {words.TIES_COUNT}")  # type: ignore[arg-type]
        grammar.add(
            "clause",
            lambda holding, across=across: idioms.i_am(holding) & count(across & ~HERE & holding, m.NONE),
            f"my {noun} is the only one {{holding:{holding}}}",
        )
        grammar.add(
            "clause",
            lambda amounts, across=across, line=line: count(
                across & idioms.ADJACENT & m.Such(IT, amounts.within(m.From(IT, line))), idioms.exactly(2)
            ),
            f"(both [of the] {beside}|the [two] {beside} (both|each)) {HAS} {{amounts}}",
        )

    # A row ahead of me runs across my path, whichever way I face.
    crossing = m.Toward("front", 0, 0)
    grammar.add(
        "clause",
        lambda quantity, place, amounts: (
            count(
                (m.Line("front") | m.Line("behind"))
                & place
                & m.Such(IT, amounts.within(m.From(IT, crossing))),
                quantity,
            )
            if {*(place.sets if isinstance(place, m.Union) else [place])}
            <= {m.Toward("front"), m.Toward("behind")}
            else None
        ),
        f"[{THERE_IS}] {{quantity}} [whole|entire] (row|rows) {{place}} (with|[{THAT}] {HAS}) {{amounts}} "
        f"[in (it|them)] [at all]",
    )
    grammar.add(
        "clause",
        lambda way, amounts: (
            idioms.every(m.Line(way[0]), m.Such(IT, amounts.within(m.From(IT, crossing))))
            if way in (("front",), ("behind",))
            else None
        ),
        f"(every|each) row {{way:directions}} {HAS} {{amounts}} [in it]",
    )
