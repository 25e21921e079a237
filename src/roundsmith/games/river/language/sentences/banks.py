"""Wordings of clauses about who is left with whom."""

from dataclasses import replace

from roundsmith.games.river.language.clauses import Clause, Party
from roundsmith.games.river.language.sentences.phrases import (
    ALONE,
    IS,
    LEAVE,
    NEAR,
    OBJECTS,
    ON_BANK,
    UNWATCHED,
    Parties,
    about,
    whole,
)
from roundsmith.language.grammar import Doubt, Grammar


def add_bank_clauses(grammar: Grammar) -> None:
    grammar.add(
        "core",
        about("alone together", 2),
        f"{{crowd:parties}} {IS} [left] ({ALONE} (together|with each other)|together {ALONE})",
        f"{{crowd:parties}} {IS} [left] ({ALONE} with|with (only|just|(nothing|nobody|no one) but)) "
        f"{{company:parties}}",
        f"{LEAVE} {{crowd:parties}} {ALONE} (together|with {{company:parties}})",
        f"(only|just) {{crowd:parties}} {IS} left [together]",
        f"{{crowd:parties}} {IS} [left] together (with|and) (nothing|nobody|no one) else [there|around]",
    )
    grammar.add(
        "core",
        about("alone together", 2, "bank"),
        f"{{crowd:parties}} {IS} [left] {ALONE} {ON_BANK} (together|with {{company:parties}})",
        f"{{crowd:parties}} is the only [two|2|three|3] ({OBJECTS}|ones) [left] {ON_BANK}",
    )
    alone = f"({{parties}} {IS} [left]|{LEAVE} {{parties}}) {ALONE}"
    grammar.add("core", _left_alone, alone)
    grammar.add("clause", _several_alone, f"{alone} [{{ashore}}] [{{without}}]")
    grammar.add(
        "core", about("alone", 1, "bank"), f"{{subject}} is the only ({OBJECTS}|one) [left] {ON_BANK}"
    )
    grammar.add(
        "core",
        about("left together", 2),
        f"{{crowd}} {IS} left (together|with each other|[together] with {{company}})",
        f"{LEAVE} {{crowd}} (together|with {{company}})",
    )
    grammar.add(
        "core",
        about("unattended"),
        f"{{crowd}} {IS} [left] [together] {UNWATCHED} [together|with {{company}}]",
        f"{{crowd}} {IS} left with {{company}} {UNWATCHED}",
        f"{{crowd}} {IS} [left] [together] on (a|the) {UNWATCHED} bank [together|with {{company}}]",
        f"{LEAVE} {{crowd}} [together] {UNWATCHED} [together|with {{company}}]",
    )
    grammar.add(
        "core",
        about("left together", 2, "bank"),
        f"{{crowd}} {IS} left {ON_BANK} (together|(with|as) {{company}})",
    )
    grammar.add("needy", about("unattended"), f"{{crowd}} {IS} left [behind]", f"{LEAVE} {{crowd}} [behind]")
    grammar.add(
        "core",
        about("together", 2),
        f"{{crowd}} {IS} [all|both] (together|in the same place|with each other)",
        f"{{crowd}} {IS} {NEAR} {{company}}",
        "{crowd} (meets|meet) [{company}]",
    )
    grammar.add(
        "core",
        about("together", 2, "bank"),
        f"{{crowd}} {IS} {ON_BANK} (together|(with|as) {{company}})",
        f"{{crowd}} {IS} [both|all] on the same (bank|side)",
        "{crowd} (share|shares) (a|the same) bank [with {company}]",
    )
    grammar.add("needy", about("together"), f"{{crowd}} {IS} [anywhere|somewhere|there|present]")
    grammar.add(
        "core",
        lambda crowd, absent: Clause("together", crowd, absent=absent),
        f"{{crowd}} {IS} (not {NEAR}|away from) {{absent}}",
        f"{{crowd}} {IS} separated from {{absent:only_boat}}",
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
        lambda many, few: Clause("outnumber", (whole(many), whole(few))),
        "{many:group} [ever] (outnumber|outnumbers) {few:group}",
        f"{{few:group}} {IS} outnumbered by {{many:group}}",
    )


def _left_alone(parties: Parties) -> Clause | None:
    return Clause("alone", parties) if sum(party.size for party in parties) == 1 else None


def _several_alone(parties: Parties, **endings: object) -> Doubt | None:
    why = "may mean with nothing else there, or just without the boat"
    advice = 'Type "are alone together" for the first, or "are left unattended" for the second.'
    return None if _left_alone(parties) else Doubt(why, advice=advice)


def _separated(first: Party, second: Party) -> Clause:
    return Clause("separated", (first, second))
