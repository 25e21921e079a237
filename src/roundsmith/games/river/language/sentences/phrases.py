"""Phrases and actions that many wordings share."""

from collections.abc import Callable
from typing import Literal

from roundsmith.games.river.language.clauses import BOAT, Clause, Kind, Party
from roundsmith.games.river.load.objects import Group

Parties = tuple[Party, ...]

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
NEAR = "(near|with|together with|next to|in the same place as)"
OBJECTS = "(object|objects|thing|things|item|items|passenger|passengers)"
TIMES = "(times|time) [in (total|all)]"


def about(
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


def whole(group: Group) -> Party:
    return Party(group.members, len(group.members), group.name)
