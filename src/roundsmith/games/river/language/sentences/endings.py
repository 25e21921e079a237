"""Wordings of the endings of a clause, and of the ways to join clauses."""

from dataclasses import replace
from typing import Literal

from roundsmith.games.river.language.clauses import BOAT, Clause, Joined, Party, Rule
from roundsmith.games.river.language.sentences.phrases import (
    IN_BOAT,
    OBJECTS,
    ON_BANK,
    UNWATCHED,
    Parties,
    whole,
)
from roundsmith.language.grammar import Doubt, Grammar


def add_endings_and_joins(grammar: Grammar) -> None:
    unwatched = f"on (a|the) {UNWATCHED} (bank|side)"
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
        "without",
        (BOAT,),
        f"[,] (while|when|and|but) i am (not {there}|away|on the other (bank|side))",
        f"[,] unless i am {there}",
    )
    grammar.means("ashore", "bank", ON_BANK)
    grammar.means("where", "bank", ON_BANK)
    grammar.means("where", "boat", IN_BOAT)
    grammar.add(
        "clause",
        _ended,
        "{core} [{where}] [{without}]",
        "{core} {without} {where}",
        "{where} [,] {core} [{without}]",
        "{core:needy} [{where:ashore}] {without}",
    )
    grammar.add(
        "clause",
        lambda many, few, where="": Clause("outnumber", (whole(many), whole(few)), where=where),
        "there is more {many:group} than {few:group} [{where}|in (one|the same|any) place|anywhere]",
    )
    grammar.add(
        "clause",
        lambda core, absent: _ended(core, without=absent) if core.kind in ("aboard", "together") else None,
        "{core} [,] (but|and) ({absent} is not|not {absent})",
    )
    grammar.add(
        "clause",
        lambda core: _ended(core, without=(BOAT,)) if core.kind in ("together", "outnumber") else None,
        f"{unwatched} [,] {{core}}",
        f"{{core:outnumbering}} {unwatched}",
    )
    grammar.add("outnumbering", lambda core: core if core.kind == "outnumber" else None, "{core}")
    grammar.add(
        "clause",
        lambda bounds: Clause("count", bounds=bounds, absent=(BOAT,)),
        f"(there is {{bounds}} {OBJECTS} [left]|{{bounds}} {OBJECTS} is [left]) ({unwatched}|{UNWATCHED}|"
        f"{ON_BANK} without me)",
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
