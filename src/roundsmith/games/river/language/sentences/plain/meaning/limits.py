"""Putting a rule together from its main clause and the words that limit it, wherever they stand."""

from dataclasses import dataclass, replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import ANYWHERE, BOAT, REACHED, UNATTENDED, Claim
from roundsmith.games.river.language.sentences.plain.meaning.said import Said

# A limit of these kinds has a clause that can be the rule's whole condition.
_CONDITIONS = ("if", "provided", "while")


@dataclass(frozen=True)
class Limit:
    """The kind is its opening word's. With no clause, it is "place", "setting", "stretch" or "anywhere"."""

    kind: str
    said: Said


def limited_rule(main: Said | None, lead: tuple[Limit, ...], trail: tuple[Limit, ...]) -> Said | None:
    limits = [*lead, *trail]
    kinds = [limit.kind for limit in limits]
    if {c.Way(False), c.Way(True)} <= {limit.said.claim for limit in limits if limit.kind == "setting"}:
        return None
    if kinds.count("unless") > 1 and any(
        not limit.said.is_guard for limit in limits if limit.kind == "unless"
    ):
        return None
    rule = main or _base(limits)
    for limit in sorted(limits, key=lambda limit: not limit.said.is_guard):
        rule = rule and _limited(rule, limit)
    if rule is None or rule.is_guard:
        return None
    return replace(rule, loose=rule.loose + len(lead) + len(trail))


def _base(limits: list[Limit]) -> Said | None:
    """The clause that says who is where. It is taken out of `limits`."""
    clauses = [limit for limit in limits if limit.kind in _CONDITIONS and not limit.said.is_guard]
    if not clauses:
        return None
    limits.remove(clauses[0])
    return clauses[0].said


def _limited(rule: Said, limit: Limit) -> Said | None:
    kind, said = limit.kind, limit.said
    if kind == "anywhere" and not rule.spots >= REACHED:
        return None
    # In "the cat rides unless the cat is alone", the rider cannot be alone on the bank that it has left.
    if rule.named & said.named and {rule.spots, said.spots} == {BOAT, UNATTENDED} and kind != "while":
        return None
    is_shared = bool(rule.named & said.named and rule.spots & said.spots)
    if not (said.is_guard or said.is_moment or (is_shared and kind != "while")):
        if kind == "while":
            return _two_places(rule, said)
        said = replace(
            said,
            claim=c.Somewhere(said.claim),
            spots=ANYWHERE,
            parties=(),
            absent=(*said.parties, *said.absent),
            is_moment=True,
        )
    if said.is_guard and not rule.spots & said.spots:
        return None
    return same_place(rule, said, is_negated=kind == "unless")


def same_place(base: Said, said: Said, is_negated: bool = False) -> Said | None:
    if base.is_guard != said.is_guard:
        guard, other = (base, said) if base.is_guard else (said, base)
        pools = [party.members for party in (*guard.parties, *guard.absent) if not party.is_fixed]
        is_entangled = any(pool & party.members for pool in pools for party in other.choices)
        if is_entangled or other.is_moment or not base.spots & said.spots:
            return None
    first = _beside(base.claim, said.named) if base.is_guard else base.claim
    second = _beside(said.claim, base.named) if said.is_guard else said.claim
    parties = (
        ()
        if is_negated or said.is_moment
        else tuple(party for party in said.parties if party not in base.parties)
    )
    return Said(
        c.both(first, c.Not(second) if is_negated else second),
        base.spots if is_negated else base.spots & said.spots,
        (*base.parties, *parties),
        (*base.absent, *said.absent, *(party for party in said.parties if party not in parties)),
        is_guard=base.is_guard and said.is_guard,
        is_timed=base.is_timed or said.is_timed,
        on_landing=base.on_landing or said.on_landing,
        alone=base.alone or said.alone,
        loose=base.loose + said.loose,
    )


def _two_places(base: Said, said: Said) -> Said | None:
    """Each holds somewhere on this crossing."""
    elsewhere = replace(said, claim=c.Somewhere(said.claim), spots=ANYWHERE, is_moment=True)
    joined = same_place(base, elsewhere)
    is_ashore = any(half.spots != BOAT for half in (base, said))
    return joined and replace(joined, on_landing=joined.on_landing or is_ashore)


def _beside(claim: Claim, named: frozenset[int]) -> Claim:
    """ "Unless another animal is there" leaves out those that the rule is about."""
    if isinstance(claim, c.Both | c.Either):
        return replace(claim, claims=tuple(_beside(part, named) for part in claim.claims))
    return replace(claim, besides=claim.besides | named) if isinstance(claim, c.Gathered) else claim
