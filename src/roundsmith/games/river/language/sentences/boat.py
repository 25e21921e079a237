"""Wordings of clauses about the cargo, and about earlier rides."""

from roundsmith.games.river.language.clauses import BOAT, MANY, Clause, Party
from roundsmith.games.river.language.sentences.phrases import (
    ALONE,
    IN_BOAT,
    IS,
    OBJECTS,
    RIDES,
    TAKE,
    TIMES,
    Parties,
    about,
    whole,
)
from roundsmith.language.grammar import Doubt, Grammar


def add_boat_clauses(grammar: Grammar) -> None:
    grammar.add(
        "core",
        about("aboard"),
        f"{{crowd}} ({IS} [both|all|put|placed|loaded] {IN_BOAT}|[both] {RIDES}) [together|at the same "
        f"time|at once|[together] with {{company}}]",
        f"{{crowd}} ({RIDES}) together {IN_BOAT}",
        "{crowd} (share|shares) (the|a) boat with {company}",
        f"{TAKE} {{crowd}} [across|over|{IN_BOAT}] [together|at the same time|at once|with {{company}}]",
        "the boat (carries|holds|contains|have|is carrying) {crowd} [together|at the same time|at once|in "
        "it|aboard]",
        f"there is {{crowd}} {IN_BOAT} [together|at once|at the same time]",
    )
    grammar.add(
        "several", lambda parties: parties if sum(party.size for party in parties) > 1 else None, "{parties}"
    )
    grammar.add("core", _share, "{crowd} (share|shares) (the|a) boat")
    grammar.add(
        "core",
        about("shares"),
        f"{{subject}} ((share|shares|have to share) (the|a) boat|is {IN_BOAT}|{RIDES}) with "
        f"((anything|anyone|anybody|something|someone) [else]|(any other|another) {OBJECTS})",
        f"{{subject}} (is not alone {IN_BOAT}|have to share the boat)",
    )
    grammar.add(
        "core",
        lambda parties: Clause(
            "alone" if sum(party.size for party in parties) == 1 else "alone together", parties, where="boat"
        ),
        f"{{parties}} ({RIDES}|is {IN_BOAT}) {ALONE}",
        f"{{parties}} {RIDES} {ALONE} {IN_BOAT}",
        f"{{parties:several}} is {ALONE} {IN_BOAT}",
        "{parties} is the only (passenger|passengers|cargo)",
        f"{{parties}} is the only [two|2] ({OBJECTS}|one|ones|cargo) {IN_BOAT}",
        f"{TAKE} {{parties}} [across|over] {ALONE}",
        f"(only|just) {{parties}} is {IN_BOAT}",
        "the boat (carries|holds|contains) (only|just|nothing but) {parties}",
    )
    grammar.means(
        "core",
        Clause("count aboard", bounds=(0, 0)),
        "the boat [ever] (is|crosses [the river]|goes [across|back]|travels|sails) (empty|with nothing [in "
        "it|aboard])",
        f"(there is nothing|nothing is|no {OBJECTS} is) {IN_BOAT}",
        "the boat (carries|holds) nothing",
        "(you|i|the player) [ever] (cross|crosses|row|rows|go) [the river|across] (alone|empty handed|with "
        "(nothing|no cargo|a empty boat)|in a empty boat)",
    )
    grammar.means(
        "core",
        Clause("full"),
        "the boat (is|crosses) [ever] [completely|totally] (full|at [full] capacity|fully loaded|filled "
        "[to capacity])",
        "(you|i) fill the boat",
    )
    grammar.add("clause", about("aboard"), f"{IN_BOAT} [,] there is {{crowd}}")
    _add_counted_cargo(grammar)
    _add_rides(grammar)


def _all_of(parties: Parties) -> Party:
    members = frozenset().union(*(party.members for party in parties))
    return Party(members, len(members))


def _share(crowd: Parties) -> Clause:
    return Clause("shares" if sum(party.size for party in crowd) == 1 else "aboard", crowd)


def _add_counted_cargo(grammar: Grammar) -> None:
    grammar.add("so_many", lambda bounds: bounds, "{bounds} [of]")
    grammar.add("load", lambda bounds: bounds, "{bounds}")
    grammar.add("load", lambda number: (number, number), "{number}")
    grammar.add(
        "core",
        lambda absent: None if BOAT in absent else Clause("count aboard", (_all_of(absent),), (0, 0)),
        f"(the boat|you|i) [ever] (cross|crosses|travels|sails|leaves) [the river] without {{absent}} [in "
        f"it|{IN_BOAT}]",
    )
    grammar.add("core", lambda thing: Clause("count aboard", (thing,), (0, 0)), f"{{thing}} is not {IN_BOAT}")
    grammar.means("so_many", (0, 0), "none of|no|neither [of]")
    # "At least" is left to the plain clause about a crowd, which means the same.
    grammar.add(
        "core",
        lambda so_many, kind: (
            None if so_many[0] and so_many[1] == MANY else Clause("count aboard", (whole(kind),), so_many)
        ),
        f"{{so_many}} {{kind}} (is {IN_BOAT}|{RIDES}) [together|at once|at the same time]",
        f"there is {{so_many}} {{kind}} {IN_BOAT}",
        "the boat (carries|holds|contains|have|crosses with|is carrying) {so_many} {kind} [in it|aboard|on "
        "board]",
    )
    grammar.add(
        "core",
        lambda kind: Clause("count aboard", (whole(kind),), (0, 0)),
        f"there is not (a|any) {{kind}} {IN_BOAT}",
    )
    grammar.add(
        "core",
        lambda bounds: Clause("count aboard", bounds=bounds),
        f"there is {{bounds:load}} {OBJECTS} {IN_BOAT}",
        f"{{bounds:load}} {OBJECTS} (is {IN_BOAT}|{RIDES})",
        f"(the boat (carries|holds|contains|have|is carrying)|{TAKE}) {{bounds:load}} {OBJECTS} [in it|"
        "aboard|on board|across|at once]",
    )
    cargo = f"(the (cargo|load|{OBJECTS}) [{IN_BOAT}]|the boat's (cargo|load)|everything {IN_BOAT})"
    weight = (
        f"(the [total|combined] weight [{IN_BOAT}|of {cargo}]|the (boat's|cargo's) [total] (weight|load))"
    )
    grammar.add(
        "core",
        lambda bounds: Clause("weighs", bounds=bounds),
        f"({cargo} (weighs|weigh)|{weight} (is|goes)) {{bounds}} [in total|altogether]",
        "the boat (carries|holds|is carrying) ({bounds} [in] weight|a [total] weight of {bounds})",
    )
    grammar.add(
        "core",
        lambda number: Clause("weighs", bounds=(number + 1, MANY)),
        f"({weight} exceeds|{cargo} is heavier than) {{number}}",
    )


def _add_rides(grammar: Grammar) -> None:
    grammar.add("rider", lambda subject: subject, "{subject}", "[the same|any|a] {subject:anything}")
    rider = f"({{subject:rider}} ({RIDES}|is {IN_BOAT})|{TAKE} {{subject:rider}} [across|over])"
    grammar.add(
        "core",
        about("twice"),
        f"{rider} ((twice|(two|2) times) (in a row|running|back to back)|[on|for] (two|2) "
        "((crossings|trips|turns) in a row|consecutive (crossings|trips|turns|times)))",
    )
    grammar.add(
        "core",
        lambda subject, other: Clause("after", (subject, other)),
        f"{rider} ((right|straight|immediately|directly|just)|on the (next|very next) (crossing|trip)|on "
        f"the (crossing|trip) [right]) after {{other:one}} [do|did|{RIDES}]",
    )
    grammar.add("ride", lambda number: number + 1, f"more than {{number}} {TIMES}")
    grammar.add("ride", lambda number: number, f"([at least] {{number}}|{{number}} or more) {TIMES}")
    grammar.means("ride", 2, "more than once|twice")
    grammar.means("ride", 3, "more than twice")
    for number, ordinal in enumerate(("second|2nd", "third|3rd", "fourth|4th", "fifth|5th"), 2):
        grammar.means("ride", number, f"[for] (a|the) ({ordinal}) time")
    grammar.add(
        "core", lambda subject, ride: Clause("rides more", (subject,), (ride, MANY)), f"{rider} {{ride}}"
    )
    grammar.add(
        "core",
        lambda subject, other: Clause("before", (subject, other)),
        f"{rider} before {{other:one}} [do|is|{RIDES}]",
    )
    grammar.add(
        "core",
        lambda **_: Doubt(
            "may or may not cover the two riding together",
            advice='Type "A rides before B", which does not fire while B is aboard.',
        ),
        f"{rider} before {{other:one}} have [[ever] (ridden [it|the boat]|crossed|been {IN_BOAT})] [yet]",
    )
