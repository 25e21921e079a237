"""A rule's meaning, said back in plain words so that a host can see how it was read."""

from collections.abc import Sequence

from roundsmith.games.river.language.clauses import BOAT, MANY, Clause, Joined, Party, Rule
from roundsmith.text.phrasing import listed

_PLACES = {
    "left": {"": "an unattended bank or the boat", "bank": "an unattended bank", "boat": "the boat"},
    "any": {"": "a bank or the boat", "bank": "a bank", "boat": "the boat"},
}


def reading(rule: Rule, labels: Sequence[str]) -> str:
    if isinstance(rule, Joined):
        parts = [f"({reading(part, labels)})" for part in rule.parts]
        return " and, in the same place, ".join(parts) if rule.joiner == "and" else " or ".join(parts)
    absent = [_whole(party, labels, "any") for party in rule.absent]
    return _core(rule, labels) + (f", without {listed(absent, 'or')}" if absent else "")


def _core(clause: Clause, labels: Sequence[str]) -> str:
    names = [_chosen(party, labels) for party in clause.parties]
    who, anywhere = listed(names), _PLACES["any"][clause.where]
    match clause.kind:
        case "alone together":
            return f"{_PLACES['left'][clause.where]} holds {who} and nothing else"
        case "left together":
            return f"{_PLACES['left'][clause.where]} holds {who}, and maybe others"
        case "unattended":
            return f"an unattended bank holds {who}, and maybe others"
        case "alone":
            return f"{'the boat' if clause.where == 'boat' else 'an unattended bank'} holds only {who}"
        case "together":
            return f"{anywhere} holds {who}"
        case "separated":
            return f"{anywhere} holds just one of {who}"
        case "outnumber":
            many, few = (_whole(party, labels, "all") for party in clause.parties)
            return f"{anywhere} holds more of {many} than of {few}, and at least one of the latter"
        case "aboard":
            return f"the boat carries {who}, and maybe others"
        case "shares":
            return f"the boat carries {who} and something else"
        case "count aboard":
            among = _whole(clause.parties[0], labels, "all") if clause.parties else "the objects"
            return f"the boat carries {_bounds(clause)} of {among}"
        case "count":
            return f"{anywhere} holds {_bounds(clause)} of the objects"
        case "full":
            return "the boat carries as many objects as it holds"
        case "weighs":
            return f"the weights of the cargo add up to {_bounds(clause)}"
        case "twice":
            return f"{who} is aboard, and was on the crossing before"
        case "rides more":
            return f"{who} is aboard for ride number {clause.bounds[0]} or later"
        case "after":
            return f"{names[0]} is aboard, and {names[1]} was on the crossing before"
        case "before":
            return f"{names[0]} is aboard, and {names[1]} is not and never has been"


def _members(party: Party, labels: Sequence[str], joiner: str) -> str:
    return listed((labels[thing] for thing in sorted(party.members)), joiner)


def _chosen(party: Party, labels: Sequence[str]) -> str:
    if party == BOAT:
        return "the boat"
    if party.is_fixed:
        return _members(party, labels, "and")
    return f"any {party.size} of ({_members(party, labels, 'and')})"


def _whole(party: Party, labels: Sequence[str], how: str) -> str:
    if party == BOAT or len(party.members) == 1:
        return _members(party, labels, "and") or "the boat"
    return f"{'any of ' if how == 'any' else ''}({_members(party, labels, 'and')})"


def _bounds(clause: Clause) -> str:
    least, most = clause.bounds
    if least == most:
        return f"exactly {least}" if least else "none"
    return f"at least {least}" if most == MANY else f"at most {most}"
