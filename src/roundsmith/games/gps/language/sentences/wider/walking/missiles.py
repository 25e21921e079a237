"""Things that fly or roll along a straight line from me."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import HERE
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.wider.words import itself
from roundsmith.language.grammar import Grammar

_THING = "(ball|marble|puck|arrow|dart|laser [beam]|beam|bullet)"
_SENT = "(rolled|dropped|fired|shot|threw|kicked|roll|drop|fire|shoot|throw|kick)"


def add_missiles(grammar: Grammar) -> None:
    course = f"[from {ME}] [all the way] {{it:heading}} [from {ME}] [to the edge]"
    grammar.add(
        "missile",
        itself,
        f"if (i|you) {_SENT} a {_THING} [and it (rolled|fell|flew|rolls|falls|flies)] {course} , it",
        f"a {_THING} ({_SENT}|rolling|thrown) {course}",
        f"(if [it rained and] water (ran|flowed)|pour water on my square and let it (run|flow)) {course} (,|"
        ":) it",
    )
    grammar.add(
        "clause",
        lambda missile, amounts: amounts.within(m.Line(missile)),
        "{missile} (cross|crosses|(pass|passes|roll|rolls|run|runs|fly|flies) (over|across|through)) "
        "{amounts} "
        "[after leaving (me|my square)|before (dropping|falling) off]",
    )
    grammar.add(
        "clause",
        lambda missile, arrival: idioms.count(arrival & (m.Line(missile) | HERE) & idioms.margin(missile)),
        "{missile} (end up|ends up|stop|stops|(come|comes) to rest) {arrival}",
    )
