"""What can follow a verb: with whom, without whom, on which bank, and endings such as "unless"."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BANKS, Parties
from roundsmith.games.river.language.sentences.plain.meaning.roles import NONE, PLAYER, Repeat, is_of_anything
from roundsmith.games.river.language.sentences.plain.wording.lexicon import AWAY, BANK, IS, THERE
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F
from roundsmith.language.lexicon import merged

_NEAR = "(with|near|next to|in same place as)"


def add_modifiers(grammar: Grammar) -> None:
    _add_companions(grammar)
    _add_endings(grammar)
    add = grammar.add
    add("modifiers", _side_by_side, "{modifier} [{modifiers}]")
    add("modifiers", _loosely, "{modifier} , {modifiers}")
    add("later", lambda ending: ending, "{ending}")
    add("later", _after_repeat, "{repeat} [{modifiers}] [{ending}]")
    add("tail", merged, "{modifiers} [{later}]", "{later}")
    add("tail", _loosely, ", {modifiers} [{later}]")


def _add_companions(grammar: Grammar) -> None:
    add = grammar.add
    add("modifier", lambda bank: bank, "(on|at|onto) {bank}")
    add("modifier", _with, f"{_NEAR} {{company}}")
    # "As the only two things there" names nobody else.
    add("modifier", lambda company: None if company[0].counted else F(company=company), "as {company}")
    add(
        "modifier",
        lambda crowd: F(company=crowd, alone=True, **numbered(crowd)),
        "with (only|just|(nothing|nobody|no one) but) {crowd}",
    )
    add("modifier", lambda company: F(source=company), "from {company}")
    add(
        "modifier",
        lambda missing: F(absent=missing),
        f"[,] [but] without {{missing}} [[being] {THERE}]",
        f"not [together] {_NEAR} {{missing}}",
    )
    add("modifier", lambda missing: F(absent=missing, away_from=True), "away from {missing}")
    add(
        "modifier",
        lambda absent: F(absent=absent),
        f"[,] with no [other] {{absent}} [{THERE}]",
        f"with {{absent}} ({AWAY}|not {THERE})",
    )
    add("modifier", lambda thing: F(spots=BANKS, beside=(thing,)), f"on {{thing}} 's {BANK}")
    add("modifier", lambda kind: F(absent=(replace(kind, size=1),)), "only {kind} [left]")
    add(
        "modifier",
        lambda kind: F(absent=(replace(kind, size=1),), spots=BANKS),
        f"only {{kind}} on (its|his|her) {BANK}",
    )
    grammar.means("modifier", F(left=True, loose=(1,)), "left")
    add(
        "modifier",
        lambda **_: F(alone=True, together=True, sole=True),
        "only [{number}] (object|objects|one|ones) [left]",
    )
    add(
        "modifier",
        lambda **_: F(alone=True, together=True, afloat=True),
        "only [{number}] (passenger|passengers|cargo) [left]",
    )


def _add_endings(grammar: Grammar) -> None:
    """An ending is a clause of its own, so it takes nothing after it but a place."""
    add = grammar.add
    add(
        "exception",
        lambda missing: missing,
        f"(while|when) {{missing}} [{IS}] (not {THERE}|{AWAY})",
        f"(and|but) {{missing}} [{IS}] not {THERE}",
    )
    add(
        "exception",
        lambda absent: absent,
        f"unless {{absent}} [{IS}] [also] {THERE}",
        f"(and|but) {{absent}} [{IS}] not",
    )
    add("exception", lambda missing: missing, "(and|but) not {missing}")
    add(
        "exception",
        lambda kind: (replace(kind, size=1),),
        f"(while|when|and|but) (no|none of) {{kind}} [is] {THERE}",
    )
    grammar.means("exception", (PLAYER,), f"(while|when|and|but) you [is] (away|on other {BANK})")
    add(
        "place", lambda modifier: modifier if modifier.keys() <= {"spots", "together"} else None, "{modifier}"
    )
    add("ending", lambda exception, **place: marked(F(unless=exception), **place), "{exception} [{place}]")
    add(
        "ending",
        lambda exception, **place: marked(F(unless=exception, is_set_off=True), **place),
        ", {exception} [{place}]",
    )


def numbered(crowd: Parties) -> F:
    return F(numbered=True) if crowd[0].name else F()


def _with(company: Parties) -> F:
    """ "With no animals" is "without any of the animals"."""
    missing = tuple(replace(party, size=1, counted=None) for party in company if party.counted == NONE)
    present = tuple(party for party in company if party.counted != NONE)
    if any(map(is_of_anything, missing)):
        return F(company=present, absent=missing, loose=(1,)) if present else F(absent=missing, loose=(1,))
    return F({key: parties for key, parties in (("company", present), ("absent", missing)) if parties})


def marked(mark: F, **parts: F) -> F | None:
    return merged(mark=mark, **parts)


def _loosely(**parts: F) -> F | None:
    return marked(F(loose=(1,)), **parts)


def _after_repeat(repeat: Repeat, modifiers: F | None = None, **ending: F) -> F | None:
    """In "rides twice in a row without the dog", the dog is missing this time, not both times."""
    later = modifiers or F()
    if "absent" in later:
        later = later.but("absent", absent_now=later["absent"])
    return merged(repeat=F(repeat=repeat), later=later, **ending)


def _side_by_side(modifier: F, modifiers: F | None = None) -> F | None:
    """In "with the goat or the hen with the fox", the hen starts a second pair."""
    company = modifier.get("company", ())
    is_a_list = len(company) > 1 or any(not party.is_fixed and not party.name for party in company)
    if modifiers and is_a_list and modifiers.has("company"):
        return None
    return merged(modifier=modifier, modifiers=modifiers or F())
