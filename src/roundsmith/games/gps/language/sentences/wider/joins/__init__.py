"""More ways to join statements, and remarks that settle what a statement counts."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import implies
from roundsmith.games.gps.language.sentences.wider.words import itself
from roundsmith.language.grammar import Grammar


def add_joins(grammar: Grammar) -> None:
    grammar.rules["whole"] += grammar.rules.pop("sentence")
    grammar.add("sentence", lambda it: it if it.free <= {m.ME} else None, "{it:whole}")
    grammar.add(
        "part", lambda clause, remark: remark(clause), "{clause} {remark:aside}", "{remark} , {clause}"
    )
    grammar.add(
        "part",
        lambda clause, first, second: (once := first(clause)) and second(once),
        "{clause} {first:aside} {second:aside}",
        "{first:remark} , {clause} {second:aside}",
    )
    grammar.add("aside", itself, "[,] {it:remark}", "OPEN {it:remark} CLOSE", "(;|:|-|–) {it:remark}")
    grammar.add(
        "whole",
        lambda first, second: first | second,
        "{first:part} [,] unless {second:part}",
        "unless {second:part} , {first:part}",
    )
    grammar.add(
        "whole",
        implies,
        "{condition:part} [,] only (if|when) {result:part}",
        "(when|whenever) {condition:joined} , {result:joined}",
        "{result:part} [,] (when|whenever) {condition:part}",
    )
    grammar.add(
        "whole",
        idioms.both_or_neither,
        "{first:part} [,] (if [,] and only if [,]|exactly when|iff|when and only when) {second:part}",
        "either both {first:part} and {second:part} [,] or (neither|else neither) [is true]",
    )
    grammar.add(
        "whole",
        lambda condition, result, otherwise: implies(condition, result) & (condition | otherwise),
        "if {condition:joined} [,] [then] {result:part} (,|;|.) [and|but] (otherwise|if not|else) [,] "
        "{otherwise:part}",
    )
    grammar.add(
        "whole",
        idioms.both_or_neither,
        "if {first:joined} [,] [then] i am {second:stance} (,|;|.) [and|but] (otherwise|if not) [,] i am not",
    )
    grammar.add(
        "whole",
        lambda first, second: first & second,
        "{first:part} (;|.|[,] (while|whereas|yet|and also|and yet)) {second:part}",
    )
    grammar.add(
        "whole",
        lambda first, second: implies(*first) & implies(*second),
        "{first:if_then} (;|.|, (and|but)) {second:if_then}",
    )
    grammar.add(
        "if_then",
        lambda condition, result: (condition, result),
        "if {condition:part} [,] [then] {result:part}",
    )
    grammar.add(
        "whole",
        idioms.just_one,
        "[either] {first:part} [,] or {second:part} ([,] (but|and) never both|, not both|OPEN [but] not "
        "both CLOSE|(-|–) [but] not both)",
        "{first:part} xor {second:part}",
    )
    grammar.add(
        "whole",
        lambda first, second: first | second,
        "[either] {first:part} [,] or {second:part} ([,] (or|and) (possibly|maybe|perhaps) both|, "
        "(possibly|maybe) both|OPEN [or] (possibly|maybe) both CLOSE)",
        "[either] {first:part} [,] or else {second:part}",
    )
    grammar.add(
        "whole",
        lambda first, second, third: m.All((first, second, third)),
        "{first:part} , {second:part} [,] and {third:part}",
    )
    grammar.add(
        "whole",
        lambda first, second, third: m.Either((first, second, third)),
        "[either] {first:part} , {second:part} [,] or {third:part}",
    )
    grammar.add(
        "whole",
        lambda first, second: first & second,
        "{first:part} (:|,|, so|-|–|, (meaning|which means) [that]|, in other words [,]) {second:part}",
    )
    grammar.add("whole", itself, "it is true that {it:part}")
    grammar.add(
        "whole",
        lambda it: ~it,
        "it is (a lie|wrong|false|untrue) (to (say|claim) [that]|that) {it:part}",
        "i am lying if i (said|say) [that] {it:part}",
    )
    grammar.add("whole", lambda it: ~it, "it is (not true|false|not the case) that both {it:all}")
    grammar.add(
        "items", lambda first, last: (first, last), "{first:part} ((,|;) [and|or]|and|or|/) {last:part}"
    )
    grammar.add("items", lambda first, rest: (first, *rest), "{first:part} (,|;|/) {rest:items}")
    grammar.add("how_many", itself, "{it:share}")
    grammar.means("how_many", m.NONE, "neither of")
    these = "(these|the following) [{number}] [things|statements|claims|facts]"
    grammar.add(
        "whole",
        _so_many_true,
        f"{{how_many}} {these} (is {{truth}}|{{truth:holds}}) [(of|about) me] (:|,|-|–) {{items}}",
    )
    grammar.means("truth", True, "true|correct")
    grammar.means("truth", False, "false")
    grammar.means("holds", True, "hold|holds|applies|apply")
    grammar.add(
        "whole",
        lambda items: idioms.both_or_neither(*items) if len(items) == 2 else None,
        "(these [two] is [either] both true or both false|[either] both or neither of these is true) : "
        "{items}",
    )


def _so_many_true(
    how_many: m.Quantity, truth: bool, items: tuple[m.Statement, ...], number: int | None = None
) -> m.Statement | None:
    if number not in (None, len(items)):
        return None
    return m.Fits(m.Truths(items if truth else tuple(~item for item in items)), how_many)
