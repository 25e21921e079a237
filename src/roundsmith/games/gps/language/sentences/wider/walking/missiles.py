"""Things that fly or roll along a straight line from me."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import HERE
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.shapes import unblocked
from roundsmith.games.gps.language.sentences.wider.words import itself
from roundsmith.language.grammar import Grammar

_THING = "(ball|marble|puck|arrow|dart|laser [beam]|beam|bullet)"
_CROSSES = "(cross|crosses|(pass|passes|roll|rolls|run|runs|fly|flies) (over|across|through))"
_ON_ITS_WAY = "[after leaving (me|my square)|before (dropping|falling) off]"
_SENT = "(rolled|dropped|fired|shot|threw|kicked|roll|drop|fire|shoot|throw|kick)"


def add_missiles(grammar: Grammar) -> None:
    course = f"[from {ME}] [all the way] {{it:heading}} [from {ME}] [to the edge]"
    grammar.add(
        "launch",
        itself,
        f"if (i|you) {_SENT} a {_THING} [and it (rolled|fell|flew|rolls|falls|flies)] {course} ,",
    )
    grammar.add(
        "clause",
        lambda launch, is_last, single, predicate: idioms.each(
            m.Foremost(m.Extreme(single & m.Line(launch), "steps", is_last)), predicate
        ),
        "{launch} the {is_last:end} {single} it (hit|crossed|reached|met|passed [over]) "
        "{predicate:plain_predicate}",
    )
    grammar.add(
        "clause",
        _stopped_short,
        "{missile} , stopping just before the first {colours} square or at the edge , "
        "(come to rest|stop|end up) {arrival}",
    )
    grammar.add(
        "missile",
        itself,
        "{it:launch} it",
        f"a {_THING} ({_SENT}|rolling|thrown) {course}",
        f"(if [it rained and] water (ran|flowed)|pour water on my square and let it (run|flow)) {course} "
        "(,|:) it",
    )
    grammar.add(
        "clause",
        lambda missile, amounts: amounts.within(m.Line(missile)),
        f"{{missile}} {_CROSSES} {{amounts}} {_ON_ITS_WAY}",
    )
    grammar.add(
        "clause",
        lambda missile, so_many_colours: m.Fits(idioms.variety(m.Line(missile)), so_many_colours),
        f"{{missile}} {_CROSSES} {{so_many_colours}} {_ON_ITS_WAY}",
    )
    grammar.add(
        "clause",
        lambda missile, arrival: idioms.count(arrival & idioms.far_end(missile)),
        "{missile} (end up|ends up|stop|stops|(come|comes) to rest) {arrival}",
    )


def _stopped_short(missile: str, colours: m.Coloured, arrival: m.Squares) -> m.Statement:
    """If the very next square stops it, it stays on mine."""
    run = (m.Line(missile) & ~colours & unblocked(colours)) | HERE
    return idioms.each(m.Foremost(m.Extreme(run, "steps", True)), arrival)
