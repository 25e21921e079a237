"""Putting a rule together from its main clause and the words that limit it, wherever they stand."""

from dataclasses import dataclass, replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import ANYWHERE, BOAT, REACHED, UNATTENDED, Claim
from roundsmith.games.river.language.sentences.meaning.said import Said

# A limit of these kinds has a clause that can be the rule's whole condition.
CONDITIONS = ("if", "provided", "while")
SETTINGS = ("place", "setting", "stretch", "anywhere")
_LATER = ("once", "right after")


@dataclass(frozen=True)
class Limit:
    """The kind is its opening word's, or one of `SETTINGS` for words of place or time without a clause."""

    kind: str
    said: Said


def limited_rule(
    main: Said | None, lead: tuple[Limit, ...], trail: tuple[Limit, ...], stage: Said | None
) -> Said | None:
    """`stage` says that the event's objects are in one place. It stands in where no clause says who is."""
    limits = [*lead, *trail]
    kinds = [limit.kind for limit in limits]
    if {c.Way(False), c.Way(True)} <= {limit.said.claim for limit in limits if limit.kind == "setting"}:
        return None
    if kinds.count("unless") > 1 and any(
        not limit.said.is_guard for limit in limits if limit.kind == "unless"
    ):
        return None
    if main and main.permitted and any(limit.kind in (*CONDITIONS, "once") for limit in trail):
        main = replace(main.permitted, demand="only")
    if main and main.demand in ("permit", "only"):
        return _permitted(main, limits)
    if main and not _has_what_it_needs(main, kinds):
        return None
    following = next((limit for limit in limits if limit.said.follows and limit.kind in CONDITIONS), None)
    if main is None and following:
        limits.remove(following)
        main = following.said
    if main and main.follows:
        cause = next((limit for limit in limits if limit.kind in ("once", "if")), None)
        if cause is None:
            return None
        limits[limits.index(cause)] = replace(
            cause, kind="once" if main.follows == "earlier" else "right after"
        )
    if any(limit.said.follows for limit in limits):
        return None
    rule = main or _base(limits, trail, stage)
    for limit in sorted(limits, key=lambda limit: not limit.said.is_guard):
        rule = rule and _limited(rule, limit)
    if rule is None or rule.is_guard:
        return None
    return replace(
        rule, loose=rule.loose + len(lead) + len(trail), demand=main.demand if main else "", follows=""
    )


def _has_what_it_needs(main: Said, kinds: list[str]) -> bool:
    if main.demand == "duty":
        return "stretch" not in kinds and not {"if", "while", "setting", *_LATER}.isdisjoint(kinds)
    return True


def _base(limits: list[Limit], trail: tuple[Limit, ...], stage: Said | None) -> Said | None:
    """The clause that says who is where. It is taken out of `limits`."""
    clauses = [limit for limit in limits if limit.kind in CONDITIONS and not limit.said.is_guard]
    placed = [limit for limit in clauses if not limit.said.is_moment]
    guards = [limit for limit in limits if limit.said.is_guard]
    # In "the fox eats the hen on a bank if the dog rides", it is the fox and the hen that are on the bank.
    is_staged = (
        stage
        and trail
        and trail[0] in guards
        and trail[0].kind != "unless"
        and all(limit in trail for limit in placed)
    )
    if placed and not is_staged:
        limits.remove(placed[0])
        return placed[0].said
    clauses += [limit for limit in limits if limit.kind == "once" and not limit.said.is_guard]
    if guards or (stage and not clauses):
        is_timed_exception = any(
            limit.kind == "unless" and limit.said.is_timed and not limit.said.is_moment for limit in limits
        )
        if is_timed_exception or not limits or stage is None:
            return None
        return _staged(stage, limits)
    first = next(
        (
            limit
            for limit in [*clauses, *limits]
            if limit in clauses or limit.kind in SETTINGS or limit.kind == "right after"
        ),
        None,
    )
    if first is None or first.kind in ("anywhere", "right after"):
        return None
    limits.remove(first)
    return first.said


def _staged(stage: Said, limits: list[Limit]) -> Said | None:
    """ "The goat bleats unless the dog is aboard" is about the boat, since nothing else gives a place."""
    placed = [limit for limit in limits if limit.said.spots != ANYWHERE and not limit.said.is_moment]
    exceptions = [
        limit.said for limit in placed if limit.kind == "unless" and (limit.said.parties or limit.said.absent)
    ]
    if not exceptions or len(exceptions) < len(placed) or stage.spots != ANYWHERE:
        return stage
    spots = exceptions[0].spots
    is_clear = len(exceptions) == 1 and (
        exceptions[0].is_guard or (spots == BOAT and len(stage.parties) == 1)
    )
    return replace(stage, claim=c.both(c.Within(spots), stage.claim), spots=spots) if is_clear else None


def _permitted(main: Said, limits: list[Limit]) -> Said | None:
    """ "The goat may ride only if..." is broken when it rides otherwise."""
    allowed = ("provided",) if main.demand == "permit" else (*CONDITIONS, "once")
    if len(limits) != 1 or limits[0].kind not in allowed:
        return None
    rule = _limited(main, replace(limits[0], kind="until" if limits[0].kind == "once" else "unless"))
    return rule and replace(rule, demand="ban", loose=rule.loose + 1)


def _limited(rule: Said, limit: Limit) -> Said | None:
    kind, said = limit.kind, limit.said
    if kind == "anywhere" and not rule.spots >= REACHED:
        return None
    if kind in ("once", "right after", "until") and not (said.is_guard and kind == "once"):
        if (
            said.is_guard
            or (said.is_moment and not said.past)
            or (kind == "until" and not (said.past or said.spots == BOAT))
        ):
            return None
        past = c.Past(said.past or said.claim, "last" if kind == "right after" else "earlier")
        said = replace(said, claim=past, spots=ANYWHERE, is_moment=True, is_timed=True, alone=())
    is_negated = kind in ("unless", "until")
    # In "can't ride unless it is alone", the rider cannot be alone on the bank that it has left.
    if rule.named & said.named and {rule.spots, said.spots} == {BOAT, UNATTENDED} and kind != "while":
        return None
    is_shared = bool(rule.named & said.named and rule.spots & said.spots) and not rule.is_moment
    if not (said.is_guard or said.is_moment or (is_shared and kind != "while")):
        if kind == "while":
            return two_places(rule, said)
        said = replace(
            said,
            claim=c.Somewhere(said.claim),
            spots=ANYWHERE,
            parties=(),
            absent=(*said.parties, *said.absent),
            borrowed=said.borrowed | said.choices & rule.borrowed,
            is_moment=True,
        )
    if said.is_guard and (rule.is_moment or not rule.spots & said.spots):
        return None
    return same_place(rule, said, is_negated)


def in_turn(first: Said, then: Said) -> Said | None:
    """ "You take the goat, and the boat is empty on the next crossing." """
    kind = "once" if then.follows == "earlier" else "right after"
    return None if first.follows else _limited(replace(then, follows=""), Limit(kind, first))


def same_place(base: Said, said: Said, is_negated: bool = False) -> Said | None:
    if (base.borrowed & (said.choices | frozenset(said.absent)) or said.borrowed & base.choices) and not (
        said.is_guard or base.is_guard
    ):
        return None
    if base.is_guard != said.is_guard:
        guard, other = (base, said) if base.is_guard else (said, base)
        pools = [party.members for party in (*guard.parties, *guard.absent) if not party.is_fixed]
        is_entangled = any(pool & party.members for pool in pools for party in other.choices)
        if other.is_moment and not is_negated:
            return replace(
                guard, claim=c.both(base.claim, said.claim), is_timed=True, loose=base.loose + said.loose
            )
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
        is_moment=base.is_moment and said.is_moment,
        is_timed=base.is_timed or said.is_timed,
        on_landing=base.on_landing or said.on_landing,
        borrowed=base.borrowed | said.borrowed,
        alone=base.alone or said.alone,
        loose=base.loose + said.loose,
    )


def two_places(base: Said, said: Said) -> Said | None:
    """Each holds somewhere on this crossing."""
    if said.borrowed & base.choices or base.borrowed & said.choices:
        return None
    elsewhere = replace(said, claim=c.Somewhere(said.claim), spots=ANYWHERE, is_moment=True)
    joined = same_place(base, elsewhere)
    is_ashore = any(half.spots != BOAT and not half.is_moment for half in (base, said))
    return joined and replace(joined, on_landing=joined.on_landing or is_ashore)


def _beside(claim: Claim, named: frozenset[int]) -> Claim:
    """ "Unless another animal is there" leaves out those that the rule is about."""
    if isinstance(claim, c.Both | c.Either):
        return replace(claim, claims=tuple(_beside(part, named) for part in claim.claims))
    return replace(claim, besides=claim.besides | named) if isinstance(claim, c.Gathered) else claim
