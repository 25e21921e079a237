"""Other words for walks, turns, and what I reach or look at."""

from roundsmith.games.gps.language.sentences.wider.paraphrasing.pieces import WILL
from roundsmith.games.gps.language.sentences.wider.paraphrasing.swaps import swaps_in
from roundsmith.games.gps.language.sentences.wider.walking import WE

_OUT = (
    "(stretch|stretching|stretched|stick|sticking|stuck|reach|hold|holding|held|put|putting|spread|spreading|"
    "fling)"
)
_MOVES = {
    ", then turn {hand}": (
        "(,|[,] then|[,] and [then]) (a|one) ({hand} turn|quarter turn [to (the|my)] {hand})"
    ),
    "turn {hand}": "(make|made|take|took|hang|hung|do|did) a {hand} [turn]",
    "turn around": "(do|did|make|made|pull) a (u turn|one eighty|about face)",
    "turn {hand} and take {number} steps": (
        "turn {hand} (,|[,] and|[,] then|[,] and then) {number} [more] steps"
    ),
    "take {number} steps": "(drive|drove|travel|skip|shuffle|crawl|stride|march) {number} (steps|squares)",
    "turn {hand} , then take {number} steps {rest}": (
        "^ (a|one) {hand} turn (,|[,] and [then]|[,] then) {number} steps {rest:text} $"
    ),
    "turn around , then take {number} steps {rest}": (
        "^ (a|one) (about (face|turn)|half turn|u turn) (,|[,] and [then]|[,] then) {number} steps "
        "{rest:text} $"
    ),
    "if i {action} {moves} , i am {place}": (
        f"^ {{action}} {{moves:text}} {WILL} (put|land|leave|bring|get|take) me {{place:arrival}} $"
    ),
    "and one step": "and another step",
}
_ARMS = {
    "if i stretch out both arms ,": (
        f"^ ([if i|when i] ({_OUT} [out] (both [my]|my) (arms|hands) [out] [sideways|to (the|my) sides])|"
        f"with "
        "(my|both) arms (out|outstretched|spread [wide])) (,|[,] and)"
    ),
    "the square immediately to my left is {colour} and the square immediately to my right is {other}": (
        f"^ if i stretch out both arms , i {WILL} [can] touch [a] {{colour}} [square] [on the square] (to|on|"
        f"with) "
        "my left [hand] [,] and [a] {other:colour} [square|one] [on the (square|one)] (to|on|with) my right "
        "[hand] $"
    ),
    "if i stretch out my {hand} hand": "^ if i reach out with my {hand} (hand|arm)",
}
_LOOKS = {
    "{place} , {subject}": (
        "^ (looking|glancing|peering|peeking|if i (look|glance)) [back] [over my shoulder] ((at|along|down) "
        "the (line|squares) {place:placing}) , {subject}"
    ),
    "no colour appears twice {place}": (
        f"^ {WE} (will not|would not|do not|can not|{WILL} never) (find|see|meet) (the same|any [one]) "
        f"colour "
        "(twice|more than once) {place:placing} $"
    ),
    "{place} have no {colour} square": (
        f"^ {WE} can (search|scour|comb) [all of] {{place:holder}} and (never|not) (find|see) (a|any) "
        f"[single] "
        "{colour} [square] $"
    ),
}

SWAPS = swaps_in(_MOVES, _ARMS, _LOOKS)
