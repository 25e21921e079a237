"""Other ways to set up a supposition, an order or a search, and to go on to its outcome."""

import re

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.wider.paraphrasing.pieces import BE, MARK, WILL
from roundsmith.games.gps.language.sentences.wider.paraphrasing.swaps import swaps_in
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.words import GRID, SQUARES

_THEN = f"({MARK} [and|then|so]|and|then) [now]"
_THESE = f"[all] [the|every|each] {{colour}} [{SQUARES}]"
_ORDER = "{action} {order:text}"

_SUPPOSING = {
    "if {supposed} ,": (
        "^ ([let's|just] (pretend|imagine|suppose|assume|say)|pretending|imagining|supposing|assuming) "
        "[that] "
        f"{{supposed:phrase}} ({MARK} [and|then])"
    ),
    "if {supposed} , {subject}": (
        "^ [let's|just] (pretend|imagine|suppose) [that] {supposed:phrase} and {subject}"
    ),
    "if {colour} squares were {thing} , {subject}": (
        f"^ (([if {WE}] (treat|treated|regard|think of)|treating) {_THESE} (as|like)|with {_THESE} as|make "
        f"{_THESE}) {{thing:phrase}} {_THEN} {{subject}}"
    ),
}
_CONDITIONS = {
    "if the grid were": f"^ were {GRID}",
    "if this were": "^ were this",
    "if {colour} squares were": f"^ were {_THESE}",
    "if i {action}": "^ (should i|were i to|if i were to|say i|if i (chose|decided) to) {action}",
    "if {supposed} , {subject}": "^ if {supposed:phrase} (:|;|.|-|–) [then] {subject}",
    "{colour} squares were {thing}s": "(every|each) {colour} square (is|was|were) a {thing:hazard}",
    "if {colour} squares were {thing} , i": f"^ if {_THESE} (is|was|were) {{thing:terrain}} , i {WILL} still",
}
_ORDERS = {
    "{action} {order} , and {subject}": (
        f"^ [if {WE}] {_ORDER} ({MARK} [and|then|so] [now]|and now) {{subject}}"
    ),
    "if i {action} {order} , {subject}": f"^ {_ORDER} {_THEN} {{subject}}",
    ", then {action}": "(.|;) [then|now|next] {action}",
    "walking {way} , i": (
        f"^ if {WE} (let a {{missile}} (roll|slide|fall)|(drop|dropped|release|released|push|pushed) a "
        "{missile} and it (roll|rolled|slid|fell)) {way:phrase} , it"
    ),
}
_SPEAKER = {
    "you are": "i am",
    "(of|to|from|behind|beside|touching|touches|under|around|than|as) you(?! (?:have|do|can|would))": (
        r"\1 me"
    ),
    "your": "my",
    "yours": "mine",
    "you": "i",
}
_PERSONS = {
    "i am": f"{WE} {WILL} (find (myself|yourself)|am now|is now|now (am|is)|now be)",
    "my square {rest} my neighbours": "^ (my square|mine) {rest:nounless} its neighbours",
    "my square {rest} neighbours {verb} my colour": (
        "^ (my square|mine) {rest:nounless} (neighbours|neighbour) {verb:sharing} its [own] colour"
    ),
    "my square {rest} square next to me": (
        "^ (my square|mine) {rest:nounless} square [that] it (touches|borders)"
    ),
    "my square {rest} squares next to me": (
        "^ (my square|mine) {rest:nounless} squares [that] it (touches|borders)"
    ),
    "i am an island : no neighbour shares my colour": (
        f"^ (my square is|i am [on]) a (island|loner) ({MARK} [with]|with) ((none|nothing|no [other] square) "
        "of (its|my|the same) [own] colour [is] (adjacent to|next to|touching|beside|touches) (it|me)|no "
        "(neighbour|neighbours) of (its|my|the same) [own] colour) $"
    ),
}
_SEARCHES = {
    "{colour} ?": (
        f"^ (((looking|searching|hunting) for|want|need|fancy|after) [some|a] {{colour}} [{SQUARES}] ?|"
        f"(if you (want|need|is looking for) [some|a]|as for [the]) {{colour}} [{SQUARES}] ,)"
    ),
    "there is no {colour} square {place}": (
        "^ (do not (bother looking|look|go looking|search)|[there is|it is] no (use|point) looking) for [a|"
        "any] "
        f"{{colour}} [{SQUARES}] {{place:phrase}} ({MARK}|[,] because) there is (not (any|one)|none) [there] "
        f"$"
    ),
    "none": f"not (one|a single|even one) [square] of (it|them|that colour)|no {SQUARES} of (it|that colour)",
    "there is at least one {colour} square {first} and at least one {other} square {second}": (
        "^ [there is|i have] {colour} [squares] {first:phrase} (,|[,] and) {other:colour} [squares] "
        f"{{second:phrase}} {MARK} at least one of each $"
    ),
    "{place} , {subject} {found}": (
        f"^ [if {WE}] (look|check|search|scan) {{place:placing}} {_THEN} {{subject}} {{found:unplaced}} $"
    ),
}
_DENIALS = {
    "it is not true that {claim}": (
        "^ (it is a (myth|fib|falsehood) that {claim:text}|(anyone|whoever|anybody) [who] (says|claims|tells "
        f"you) [that] {{claim:text}} is (wrong|lying|mistaken)|(you {BE} (wrong|lying|mistaken)|it {BE} "
        f"(wrong|a mistake|a lie)|i {BE} lying) (to (say|claim|think)|if {WE} (said|claimed|thought|told "
        f"you)) [that] "
        "{claim:text}) $"
    ),
    "it is not true that there is": "^ it is not true that there (was|were)",
    "it is not true that i am": "^ it is not true that i was",
}


def in_the_first_person(text: str) -> str:
    """With no "I" in the text, "you" can only be the speaker."""
    if re.search(r"\b(?:i|me|my|mine)\b", text):
        return text
    for second, first in _SPEAKER.items():
        text = re.sub(rf"\b{second}\b", first, text)
    return text


def _is_no_condition(statement: m.Statement) -> bool:
    """ "Imagine I am in a corner" does not say "if I am in a corner"."""
    return not isinstance(statement, m.Either)


SWAPS = [
    *swaps_in(_SUPPOSING, test=_is_no_condition),
    *swaps_in(_CONDITIONS, _ORDERS, _PERSONS, _SEARCHES, _DENIALS),
]
