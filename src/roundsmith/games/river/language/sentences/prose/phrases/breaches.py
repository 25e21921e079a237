"""Words that stand for the breaking of the demand before them. A `Repeat` says which time breaks it."""

from roundsmith.games.river.language.sentences.prose.phrases.words import (
    CONSECUTIVE,
    IN_ALL,
    IS,
    RIDE,
    RIDES,
    RUNNING,
    TRIP,
    TRIPS,
)
from roundsmith.games.river.language.sentences.prose.tree import ONE_MORE, Repeat
from roundsmith.language.grammar import Grammar


def add_phrases(grammar: Grammar) -> None:
    who = "(you|it|he|she|they|one|anyone|anything|there)"
    grammar.means(
        "breach",
        Repeat(0),
        "otherwise|[or] else|if (not|so)"
        f"|if {who} ((do|is|'s|did|have) [not]|try [to|it]|tries [to|it]|can not|have to|must)"
        f"|if [{who} {IS}] (forced|made) [to]",
        "(if|when) (that|this|it) happens|without (one|it|that|him|her)"
        "|if there is (none|not [one|any])|if none is",
        "((one|any|anything) (that|who|which)|whatever|whoever|whichever) (do|tries [to|it])",
        "if you (make|force) (it|him|her|them) [to]|if you (take|carry|load|row|ferry) (it|him|her"
        "|them) [over|across] (anyway|that way|like that)",
        "(do|try) (it|that|so) [anyway]|break (this|that) [rule]",
    )
    grammar.add(
        "breach",
        lambda ordinal: Repeat(ordinal) if ordinal > 1 else None,
        "[on|at|during] [its|his|her|their|your|a|that] {ordinal} [joint|shared|such]"
        " [time [(it|that|this) happens|round|around|a crossing ends that way"
        f"|(you|they|he|she|it) do [it|so|that]]|one|{RIDE}|of (them|those [{RIDES}])] [together|{IN_ALL}]",
        "[a] {ordinal} (offence|offense|strike)|(do|try) (it|that|so) [for] a {ordinal} time",
        "make (it|that) {ordinal:number}",
        f"(as|when) [that] {{ordinal}} [one|{TRIP}] (lands|ends)",
    )
    grammar.means(
        "breach",
        ONE_MORE,
        f"(any more|one more|another) [one|{RIDE}|than that]"
        f"|[any (time|{RIDE})] (after|beyond) that|do (it|that|so) again",
    )
    grammar.add(
        "breach",
        lambda ordinal: Repeat(ordinal, in_a_row=True) if ordinal > 1 else None,
        f"[on|for] [a] {{ordinal}} ([one|{TRIP}] {RUNNING}|{CONSECUTIVE} (one|{TRIP}))",
        f"{{ordinal:number}} [{TRIPS}] {RUNNING}",
    )
