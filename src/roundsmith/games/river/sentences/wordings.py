"""Wordings of clauses, of their endings, and of the ways to join them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from roundsmith.games.river.clauses import BOAT, MANY, Clause, Joined, Kind, Party, Rule
from roundsmith.games.river.objects import Group
from roundsmith.games.river.sentences.parties import Parties
from roundsmith.sentences.grammar import Doubt, Grammar

IS = "(is [ever]|gets|get|ends up|end up|stays|stay)"
LEAVE = "(you|i|the player) [ever] (leave|leaves)"
TAKE = (
    "(you|i|the player) [ever] "
    "(take|takes|bring|brings|carry|carries|ferry|ferries|move|moves|put|puts|load|loads)"
)
ALONE = "([all] alone|[all] by (itself|themselves|himself|herself)|on (its|their|his|her) own)"
IN_BOAT = "((in|on|into) the [same] boat|aboard [the boat]|on board)"
ON_BANK = "(on (a|the|either|any|one|the same) [river] (bank|side [of the river])|on land|ashore)"
RIDES = (
    "((rides|ride|travels|travel) [(in|on) the boat|the boat|across]|(crosses|cross) [the river]|(goes|go) "
    "across|"
    "(is|gets|get) (taken|carried|ferried|moved|brought) [across|over]|(boards|board) [the boat])"
)
UNWATCHED = "(unattended|unsupervised|unguarded|unwatched)"
_NEAR = "(near|with|together with|next to|in the same place as)"
_OBJECTS = "(object|objects|thing|things|item|items|passenger|passengers)"
_TIMES = "(times|time) [in (total|all)]"


def _about(
    kind: Kind, least: int = 1, where: Literal["", "bank", "boat"] = ""
) -> Callable[..., Clause | None]:
    """An action for a clause about `crowd` or `subject` and their `company`: at least `least` objects."""

    def action(crowd: Parties = (), subject: Party | None = None, company: Parties = ()) -> Clause | None:
        parties = (*([subject] if subject else []), *crowd, *company)
        enough = sum(party.size or 1 for party in parties) >= least
        return (
            Clause(kind, parties, where=where)
            if enough and (BOAT not in parties or kind == "together")
            else None
        )

    return action


def add_bank_clauses(grammar: Grammar) -> None:
    grammar.add(
        "core",
        _about("alone together", 2),
        f"{{crowd:parties}} {IS} [left] ({ALONE} (together|with each other)|together {ALONE})",
        f"{{crowd:parties}} {IS} [left] ({ALONE} with|with (only|just|(nothing|nobody|no one) but)) "
        f"{{company:parties}}",
        f"{LEAVE} {{crowd:parties}} {ALONE} (together|with {{company:parties}})",
        f"(only|just) {{crowd:parties}} {IS} left [together]",
        f"{{crowd:parties}} {IS} [left] together (with|and) (nothing|nobody|no one) else [there|around]",
    )
    grammar.add(
        "core",
        _about("alone together", 2, "bank"),
        f"{{crowd:parties}} {IS} [left] {ALONE} {ON_BANK} (together|with {{company:parties}})",
        f"{{crowd:parties}} is the only [two|2|three|3] ({_OBJECTS}|ones) [left] {ON_BANK}",
    )
    grammar.add("core", _left_alone, f"{{parties}} {IS} [left] {ALONE}", f"{LEAVE} {{parties}} {ALONE}")
    grammar.add(
        "core", _about("alone", 1, "bank"), f"{{subject}} is the only ({_OBJECTS}|one) [left] {ON_BANK}"
    )
    grammar.add(
        "core",
        _about("left together", 2),
        f"{{crowd}} {IS} left (together|with each other|[together] with {{company}})",
        f"{LEAVE} {{crowd}} (together|with {{company}})",
    )
    grammar.add(
        "core",
        _about("unattended"),
        f"{{crowd}} {IS} [left] [together] {UNWATCHED} [together|with {{company}}]",
        f"{{crowd}} {IS} left with {{company}} {UNWATCHED}",
        f"{{crowd}} {IS} [left] [together] on (a|the) {UNWATCHED} bank [together|with {{company}}]",
        f"{LEAVE} {{crowd}} [together] {UNWATCHED} [together|with {{company}}]",
    )
    grammar.add(
        "core",
        _about("left together", 2, "bank"),
        f"{{crowd}} {IS} left {ON_BANK} (together|(with|as) {{company}})",
    )
    grammar.add("needy", _about("unattended"), f"{{crowd}} {IS} left [behind]", f"{LEAVE} {{crowd}} [behind]")
    grammar.add(
        "core",
        _about("together", 2),
        f"{{crowd}} {IS} [all|both] (together|in the same place|with each other)",
        f"{{crowd}} {IS} {_NEAR} {{company}}",
        "{crowd} (meets|meet) [{company}]",
    )
    grammar.add(
        "core",
        _about("together", 2, "bank"),
        f"{{crowd}} {IS} {ON_BANK} (together|(with|as) {{company}})",
        f"{{crowd}} {IS} [both|all] on the same (bank|side)",
        "{crowd} (share|shares) (a|the same) bank [with {company}]",
    )
    grammar.add("needy", _about("together"), f"{{crowd}} {IS} [anywhere|somewhere|there|present]")
    grammar.add(
        "core",
        lambda crowd, absent: Clause("together", crowd, absent=absent),
        f"{{crowd}} {IS} (not {_NEAR}|away from) {{absent}}",
        "{crowd} (have|do not have any) no {absent} (near|with) (it|him|her|them)",
    )
    grammar.add(
        "core",
        _separated,
        f"{{first:subject}} {IS} (separated|apart|split up|parted) from {{second:subject}}",
        f"{{first:one}} and {{second:one}} {IS} (separated|apart|split up|not together|in different places|"
        "not in the same place)",
        "(you|i) (separate|split up) {first:one} (and|from) {second:one}",
    )
    grammar.add(
        "core",
        lambda first, second: replace(_separated(first, second), where="bank"),
        f"{{first:one}} and {{second:one}} {IS} on (different|opposite) (banks|sides)",
    )
    grammar.add(
        "core",
        lambda many, few: Clause("outnumber", (_whole(many), _whole(few))),
        "{many:group} [ever] (outnumber|outnumbers) {few:group}",
        f"{{few:group}} {IS} outnumbered by {{many:group}}",
    )


def _left_alone(parties: Parties) -> Clause | Doubt:
    if sum(party.size for party in parties) == 1:
        return Clause("alone", parties)
    return Doubt(
        "may mean with nothing else there, or just without the boat",
        advice='Type "are alone together" for the first, or "are left unattended" for the second.',
    )


def _separated(first: Party, second: Party) -> Clause:
    return Clause("separated", (first, second))


def _whole(group: Group) -> Party:
    return Party(group.members, len(group.members), group.name)


def add_boat_clauses(grammar: Grammar) -> None:
    grammar.add(
        "core",
        _about("aboard"),
        f"{{crowd}} ({IS} [both|all|put|placed|loaded] {IN_BOAT}|[both] {RIDES}) [together|at the same "
        f"time|at once|[together] with {{company}}]",
        f"{{crowd}} ({RIDES}) together {IN_BOAT}",
        "{crowd} (share|shares) (the|a) boat with {company}",
        f"{TAKE} {{crowd}} [across|over|{IN_BOAT}] [together|at the same time|at once|with {{company}}]",
        "the boat (carries|holds|contains|have|is carrying) {crowd} [together|at the same time|at once|in "
        "it|aboard]",
        f"there is {{crowd}} {IN_BOAT} [together|at once|at the same time]",
    )
    grammar.add("core", _share, "{crowd} (share|shares) (the|a) boat")
    grammar.add(
        "core",
        _about("shares"),
        f"{{subject}} ((share|shares|have to share) (the|a) boat|is {IN_BOAT}|{RIDES}) with "
        f"((anything|anyone|anybody|something|someone) [else]|(any other|another) {_OBJECTS})",
        f"{{subject}} (is not alone {IN_BOAT}|have to share the boat)",
    )
    grammar.add(
        "core",
        lambda parties: Clause(
            "alone" if sum(party.size for party in parties) == 1 else "alone together", parties, where="boat"
        ),
        f"{{parties}} ({RIDES}|is {IN_BOAT}) {ALONE}",
        f"{{parties}} {RIDES} {ALONE} {IN_BOAT}",
        f"{{parties}} is the only [two|2] ({_OBJECTS}|one|ones|cargo) {IN_BOAT}",
        f"{TAKE} {{parties}} [across|over] {ALONE}",
        f"(only|just) {{parties}} is {IN_BOAT}",
        "the boat (carries|holds|contains) (only|just|nothing but) {parties}",
    )
    grammar.means(
        "core",
        Clause("count aboard", bounds=(0, 0)),
        "the boat [ever] (is|crosses [the river]|goes [across|back]|travels|sails) (empty|with nothing [in "
        "it|aboard])",
        f"(there is nothing|nothing is|no {_OBJECTS} is) {IN_BOAT}",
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
            None if so_many[0] and so_many[1] == MANY else Clause("count aboard", (_whole(kind),), so_many)
        ),
        f"{{so_many}} {{kind}} (is {IN_BOAT}|{RIDES}) [together|at once|at the same time]",
        f"there is {{so_many}} {{kind}} {IN_BOAT}",
        "the boat (carries|holds|contains|have|crosses with|is carrying) {so_many} {kind} [in it|aboard|on "
        "board]",
    )
    grammar.add(
        "core",
        lambda kind: Clause("count aboard", (_whole(kind),), (0, 0)),
        f"there is not (a|any) {{kind}} {IN_BOAT}",
    )
    grammar.add(
        "core",
        lambda bounds: Clause("count aboard", bounds=bounds),
        f"there is {{bounds:load}} {_OBJECTS} {IN_BOAT}",
        f"{{bounds:load}} {_OBJECTS} (is {IN_BOAT}|{RIDES})",
        f"(the boat (carries|holds|contains|have|is carrying)|{TAKE}) {{bounds:load}} {_OBJECTS} [in it|"
        "aboard|on board|across|at once]",
    )
    cargo = f"(the (cargo|load|{_OBJECTS}) [{IN_BOAT}]|the boat's (cargo|load)|everything {IN_BOAT})"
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
        _about("twice"),
        f"{rider} ((twice|(two|2) times) (in a row|running|back to back)|[on|for] (two|2) "
        "((crossings|trips|turns) in a row|consecutive (crossings|trips|turns|times)))",
    )
    grammar.add(
        "core",
        lambda subject, other: Clause("after", (subject, other)),
        f"{rider} ((right|straight|immediately|directly|just)|on the (next|very next) (crossing|trip)|on "
        f"the (crossing|trip) [right]) after {{other:one}} [do|{RIDES}]",
    )
    grammar.add("ride", lambda number: number + 1, f"more than {{number}} {_TIMES}")
    grammar.add("ride", lambda number: number, f"([at least] {{number}}|{{number}} or more) {_TIMES}")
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


def add_endings_and_joins(grammar: Grammar) -> None:
    there = "(there|around|present|nearby|near|here|with (it|him|her|them)) [too|as well]"
    grammar.add(
        "without",
        lambda absent: absent,
        f"[,] [but] without {{absent}} [[being] {there}]",
        f"[,] unless {{absent}} is [also] {there}",
        f"[,] (while|when) {{absent}} is (not {there}|away|absent|elsewhere|missing)",
        f"[,] (and|but) {{absent}} is not ({there})",
        f"[,] with no {{absent}} {there}",
    )
    grammar.add(
        "without",
        lambda kind: (Party(kind.members, 1, kind.name),),
        f"[,] (while|when|and|but) (no|none of) {{kind}} is {there}",
    )
    grammar.means(
        "without", (BOAT,), f"[,] (while|when|and|but) i am (not {there}|away)", f"[,] unless i am {there}"
    )
    grammar.means("ashore", "bank", ON_BANK)
    grammar.means("where", "bank", ON_BANK)
    grammar.means("where", "boat", IN_BOAT)
    grammar.add(
        "clause",
        _ended,
        "{core} [{where}] [{without}]",
        "{core} {without} {where}",
        "{core:needy} [{where:ashore}] {without}",
    )
    grammar.add(
        "clause",
        lambda many, few, where="": Clause("outnumber", (_whole(many), _whole(few)), where=where),
        "there is more {many:group} than {few:group} [{where}|in (one|the same|any) place|anywhere]",
    )
    grammar.add(
        "clause",
        lambda core, absent: _ended(core, without=absent) if core.kind in ("aboard", "together") else None,
        "{core} [,] (but|and) ({absent} is not|not {absent})",
    )
    grammar.add("part", lambda clause: clause, "{clause}", "OPEN {clause:sentence} CLOSE")
    for joiner in ("and", "or"):
        grammar.add(
            joiner,
            lambda first, last=None, rest=None, joiner=joiner: Joined(
                joiner, (first, *(rest.parts if rest else [last]))
            ),
            f"{{first:part}} [,] {joiner} ({{last:part}}|{{rest:{joiner}}})",
        )
    grammar.add("sentence", lambda part: part, "{part}", "{part:and}", "{part:or}")
    grammar.add(
        "sentence",
        lambda **_: Doubt(
            'mixes "and" with "or"', advice="Put brackets round the conditions that belong together."
        ),
        "{part} [,] (and {rest:or}|or {rest:and})",
    )


def _ended(core: Clause, where: Literal["", "bank", "boat"] = "", without: Parties = ()) -> Rule | None:
    # "In the boat" after a clause that says so already would only be a second reading of the same words.
    if where and (core.where or core.kind == "aboard"):
        return None
    return replace(core, where=where or core.where, absent=core.absent + without)
