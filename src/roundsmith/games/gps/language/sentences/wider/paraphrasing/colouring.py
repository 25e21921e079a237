"""Other words for what colour a square is, for squares that match, and for how much of a colour there is."""

from roundsmith.games.gps.language.sentences.wider.paraphrasing.pieces import BE, MARK, WILL
from roundsmith.games.gps.language.sentences.wider.paraphrasing.swaps import swaps_in
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.words import SQUARES

_PAINTED = "(painted|coloured|shaded|dressed in|wearing|tinted)"
_ON_GRID = "[on the [whole] grid]"
_MATCHING = {
    "is the same colour": (
        f"(is {_PAINTED} (the same [colour]|alike|identically)|look (alike|the same)|is alike|agree in "
        f"colour)"
    ),
    "is different colours": (
        f"(is {_PAINTED} (differently|[in] different colours)|look different|is unalike) $"
    ),
    "is a different colour": f"is {_PAINTED} a different colour",
    "is {colour}": f"is {_PAINTED} {{colour}}",
    "squares of one colour": (
        "squares (that (is all|all (is|have|share)|is|share|have) (the same|one|a single) colour|that all "
        "match|all (of|in) (the same|one) colour)"
    ),
    "squares of my colour": "squares (that (is all|all (is|have|share|match))|all [of|in]) my [own] colour",
    "a square that is not my colour": (
        "(something|a colour|anything) (other than|different from|that is not) my [own|current] colour"
    ),
    "square that": "thing that",
    "nearest square": "nearest thing",
    "exactly one more time": "exactly once more|just once more",
    "my square is the only {colour} square in my": (
        "^ (mine|my square) is the (only|sole) {colour} (square|one) in (its|my)"
    ),
    "my square and my neighbours": "my neighbours and (i|me|myself)|(me|myself|i) and my neighbours",
    "my square and my neighbours {rest}": (
        "^ (between us|together|altogether) , my square and my neighbours {rest:phrase} $"
    ),
    "among my square and my neighbours ,": "^ counting my square and my neighbours ,",
    "every square of my colour is in my patch": (
        f"^ (all [of] the squares of my colour {_ON_GRID} is|the squares of my colour {_ON_GRID} is all|my "
        f"colour is [all]|every square of my colour {_ON_GRID} is) [(joined|connected|linked) [up|together]] "
        f"(in|into|as) (one|a single) [connected|unbroken|solid] (piece|patch|blob|lump|clump|group) "
        f"{_ON_GRID} $"
    ),
    "my patch has {amount} squares": (
        "^ [counting mine ,] {amount} squares (make up|form|is in|belong to) my patch [of colour] $"
    ),
    "my patch is just me and {number} other squares": (
        "^ (my square|i) and exactly {number} (others|other squares|other square|other) (make [up]|form) "
        "(one|a) [connected|single] (patch|blob) [of [one] colour] $"
    ),
    "no patch is bigger than mine": (
        f"^ no [other] (patch|blob) [of [one|a single] colour] {_ON_GRID} is bigger than my own $"
    ),
    "i am part of a 2x2 block of one colour": (
        "^ (i am one of four (same coloured squares|matching squares|squares of (one|the same|my) colour) "
        "(forming|making|in|that (form|make)) a [solid] (2x2|two by two) (block|square)|(my square|i) and "
        "three (others|other squares) (form|make [up]) a [solid] (2x2|two by two) (block|square) [all] (of|"
        "in) (one|the same|a single|my) colour) $"
    ),
    "the same colour at both ends": (
        "(matching colours|the same colour|one colour) at (both|its [two]|the two) ends"
    ),
    "my {line} reads the same from both ends": (
        "^ (my {line} (is|looks|reads) the same (upside down|reversed|back to front|end to end)|(flip|"
        "reverse) my {line} [end to end] [,] and it (looks|is|stays|reads) [just|exactly] the same) $"
    ),
    "no colour repeats {place}": (
        "^ (not one colour (is repeated|repeats)|no colour (gets|makes|puts in) a second appearance) "
        "{place:placing} $"
    ),
    "my {line} never repeats a colour": (
        "^ my {line} (never|do not) (uses|shows|have) (a|any|the same) colour (twice|more than once) $"
    ),
    "every colour {first} is also {second}": (
        "^ there is no (colour|colours) {first:placing} that is not [also] {second:placing} $"
    ),
    "every colour in my {first} is also in my {second}": (
        "^ (my {first:line} have no (colour|colours) [that] (my {second:line} (lacks|do not [have]|is "
        "missing)|(is|do) not [also] [appear] in my {second:line})|(whatever|whichever|any) colour you (pick|"
        "choose|name|take) (from|in) my {first:line} , my {second:line} have it (too|as well)) $"
    ),
    "the same colours appear": "the same set of colours (appears|is)",
    "the only colour my row and my column share is mine": (
        "^ my row and [my] column (have only my [own] colour in common|share only my [own] colour) $"
    ),
    "my patch is just me": (
        "^ (my square is|i am [on]) a (one|single) square (island|patch|blob) [of (its|my) [own] colour] $"
    ),
    "by the same colour": "by two (squares of (the same|one) colour|same coloured squares|matching squares)",
    "two of my opposite neighbours are {colour}": (
        "two {colour} squares (sit|is|lie|stand) on opposite sides of me , both (touching|next to) (me|mine) "
        "$"
    ),
    "sandwiched between two": "sandwiched between two (adjacent|neighbouring|touching)",
    "that is my colour": "whose colour (matches|is the same as|is) (mine|my own)",
    "neighbour of my colour": "neighbour (in|of|with) the same colour as (me|mine)",
    "of {number} squares of one colour": "of {number} (matching|same coloured) squares",
    "i match the square {first} and i do not match the square {second}": (
        "^ i match the square {first:bearing} [,] but not the (one|square) {second:bearing} $"
    ),
    "i do not match the square {first} and i do not match the square {second}": (
        "^ i match neither the square {first:bearing} nor the (one|square) {second:bearing} $"
    ),
    "all of my neighbours": "(every square|all the squares) [that] i touch $",
}
_PRESENCE = {
    "is free of": (
        "is ([completely|totally|entirely] (free from|untouched by|bare of)|(completely|totally|entirely) "
        "lacking [in])"
    ),
    "{colour} is missing from my": "{colour} (skips|misses|avoids|(stays|keeps) out of|steers clear of) my",
    "is missing from my {line}": "is missing from my {line} (entirely|completely|altogether)",
    "there is no {colour}": "there is a (absence|(total|complete) (absence|lack)) of {colour}",
    "exactly two {things} squares": (
        "a (pair|couple|brace) of {things:colour} squares (, exactly|[,] and no more) $"
    ),
    "exactly three {things} squares": "a trio of {things:colour} squares (, exactly|[,] and no more) $",
    "{bound} three": "{bound} a trio of",
    "the number of": "the (head count|headcount|tally|population|total count) of",
    "there is only {colour} or {other} squares {place}": (
        "^ {place:placing} [,] it is (all|only|nothing but) {colour} (and|or) {other:colour} $"
    ),
    "there is only {colour} squares {place}": "^ {place:placing} [,] it is (all|only|nothing but) {colour} $",
    "every {colour} square is {place}": (
        "^ i have [got] (every|all [the]) {colour} (square|squares) {place:placing} $"
    ),
    "at least {number} of {group}": (
        "{number} of {group:phrase} (or more|, or more ,|, at least ,|, (maybe|possibly|perhaps) more ,)"
    ),
    "{amount} other squares of my colour": (
        "{amount} (more squares of my colour|(lookalikes|twins|doubles) (:|,|-|–) [other] squares of my "
        "colour , not counting (mine|me))"
    ),
    "all but {number} of the {colour} squares are {place}": (
        "^ with [exactly|just|only] {number} (exception|exceptions) , (the {colour} squares is all|all the "
        "{colour} squares is|every {colour} square is) {place:phrase} $"
    ),
    "every {line} {place} has a {colour} square": (
        f"^ (there is|{WE} {WILL} [can] find) a {{colour}} [square] in (every [one] of the|every) {{line}} "
        "{place:placing} $"
    ),
    "i am next to a {colour} square that is on the edge": (
        "^ i have a {colour} neighbour [that is] on (the|a) (edge|border|rim) [of the grid] $"
    ),
    "exactly {number} colours are missing from my row and column put together": (
        "^ (between|across) my row and [my] column , exactly {number} (colour|colours) is (missing|absent) $"
    ),
    "my colour has {amount} letters": (
        "^ (it takes {amount} letters to (spell|write) [out] my colour|my colour (can be|is) (spelled|spelt|"
        "written) (with|in) {amount} letters|(my colour's name|my colour|the name of my colour) is a "
        "{amount} letter word) $"
    ),
    "my column is a vowel": (
        "^ (i am in a column [that is] (headed by|labelled with|named after)|my column is named (after|"
        "with)) a vowel $"
    ),
    ", both {place}": "[,] and both [of them] is {place:placing} $",
    "{rest} , like a traffic light": "^ {rest:text} , a [full|complete] set of traffic lights $",
    "i touch {colour} and i touch {other} but i do not touch {third}": (
        "^ i (touch|border|am next to) [both] {colour} and {other:colour} [,] but not {third:colour} $"
    ),
    "i am next to {quantity} {colour} square that": (
        "i have {quantity} {colour} (neighbour|neighbours) (that|who)"
    ),
    "i am next to {quantity} {colour} square with": "i have {quantity} {colour} (neighbour|neighbours) with",
}
_TWO = f"[the] {{colour}} [{SQUARES}]", f"[the] {{other:colour}} [{SQUARES}]"
_COMPARING = {
    "{colour} squares outnumber {other} squares": (
        f"{_TWO[0]} (have the (edge|upper hand|advantage) over|leads|edges out|wins (over|against)) "
        f"{_TWO[1]}"
        f"|{_TWO[1]} (trails|lags behind|loses to|is outnumbered by|is in the minority (compared (with|to)|"
        f"against)) {_TWO[0]}"
    ),
    "there is as many {colour} squares as {other} squares": (
        f"(it|there) is a (draw|tie|dead heat) between {_TWO[0]} and {_TWO[1]}"
    ),
    "the number of {colour} squares {first} is {times} the number of {other} squares": (
        "^ the {colour} squares {first:phrase} is [exactly] {times:factor} the {other:colour} squares"
    ),
    "{amount} {colour} squares tie for nearest": (
        "^ (there is {amount} {colour} (square|squares)|{amount} {colour} squares (is|lie)) at the (shortest|"
        "smallest|minimum) distance [from me] $"
    ),
    "at least two of them tie": "at least two of them share the (shortest|same|smallest) distance",
    "my {line} has the most {colour} squares": (
        "my {line} (holds the record|is the leader|is top|comes first) for {colour} [squares]"
    ),
    "my {line} has the most {colour} squares , with no ties": (
        "my {line} (is the (outright|clear|sole) (leader|winner)|wins outright) for {colour} [squares]"
    ),
    "beats mine": "can (beat|top|outdo) mine",
    "no other {line} has as many {colour} squares as mine": (
        "^ no [other] {line} (can match|matches|rivals) mine for {colour} [squares] $"
    ),
    "there are {times} as many {colour} squares {first} as {second}": (
        "^ [the] {colour} squares {first:phrase} is [exactly] {times:factor} (those|the ones) "
        "{second:phrase} $"
    ),
    "no two {colour} squares are the same distance from me": (
        "^ (every {colour} square is [at] a different (distance|number of steps)|(the {colour} squares is "
        "all|all [of] the {colour} squares is) [at] different (distances|numbers of steps)) [away] [from me] "
        "$"
    ),
    "{colour} takes me more steps to reach than any other colour": (
        f"^ ({WE} {WILL} (have|need) to (walk|go|travel) further to (reach|get to) {{colour}} than [to "
        f"(reach|get to)] any other colour|{{colour}} is the colour [that] {WE} {WILL} (have|need) to (walk|"
        f"go|travel) [the] furthest to "
        "(reach|get to) [,] with no (tie|ties)) $"
    ),
    "there is a tie for the nearest {colour} square": (
        "^ (my|the) nearest {colour} [square] is not unique [(:|,) (two or more|at least two) (is tied|tie)] "
        "$"
    ),
    "every {colour} square is an {parity} number of steps away": (
        "^ (every {colour} square's distance from me|(the|my) distance [from me] to every {colour} square) "
        "is [a] {parity} [number] $"
    ),
    "distance to the nearest {colour} square": "distance to {colour}",
    "{colour} takes me {comparative} steps to reach than": (
        "^ it takes [me] {comparative} steps to (reach|get to) {colour} than [to (reach|get to)]"
    ),
}
_MORE_OF = {"red": "redder", "green": "greener", "blue": "bluer", "yellow": "yellower", "black": "blacker"}
_COMPARING |= {f"have more {name} squares than": f"is {more} than" for name, more in _MORE_OF.items()}
_COMPARING |= {f"there is more {name} squares": f"^ (it|things) is {more}" for name, more in _MORE_OF.items()}

_UNIT = "(point|points|coin|coins|dollar|dollars|pound|pounds|penny|pennies)"
_SUMS = {
    "scoring {fee} for each": (
        f"^ ((give|award|pay|hand) [me|yourself]|score|count|add|gain|earn|collect|take|get|if {WE} (had|"
        f"have|"
        "got|earned|gained|won)) {fee:phrase} (for (each|every)|per)"
    ),
    "and lose {number} for each": (
        f"[,] (and|but) ((take|knock) {{number}} [{_UNIT}] (off|away)|(take (off|away)|knock off|dock [me]|"
        f"minus|drop|forfeit) {{number}} [{_UNIT}]) (for (each|every)|per)"
    ),
    "scoring {fees} , i score {total}": (
        f"^ scoring {{fees:text}} ({MARK} [and]|and) ({WE} {WILL} ((finish|end [up]|wind up|come out|is left|"
        f"am left) (on|with|at)|score|collect|get|have|make|earn|pocket)|(my|the|your) (score|total) {BE}) "
        "{total:phrase} $"
    ),
    "pays me": "(paid|gave|earned|won|scored|wins) me",
    "the number of {things} is {total}": (
        f"^ [if {WE}] (count|counted|tally|tallied|total|tot) [up] (the|all the) {{things:phrase}} ({MARK} "
        f"[and]|and) ({WE} {WILL} (get [to]|reach|end up with|come to|find)|it {WILL} (comes|come) to|the "
        f"(answer|total|count) {BE}) {{total:amount}} $"
    ),
    "the number of {first} minus the number of {second} is {total}": (
        f"^ (take|count|start with) the [number of] {{first:phrase}} (,|[,] and|[,] then) (subtract|take "
        f"away|minus) the [number of] {{second:phrase}} [,] and {WE} {WILL} (get|(is|am|be) left with|end up "
        f"with) {{total:phrase}} $"
    ),
    "the number of {first} times the number of {second} is {total}": (
        f"^ [if {WE}] multiply the [number of] {{first:phrase}} by the [number of] {{second:phrase}} (,|[,] "
        f"and) {WE} {WILL} get {{total:phrase}} $"
    ),
    "the number of {things} is a multiple of {number}": (
        f"^ (the {{things:phrase}} can be (split|divided|sorted|shared) [up|out]|{WE} can (split|divide|"
        f"sort) the "
        "{things:phrase}) [evenly] into (groups|sets|teams) of {number} [[,] with (none|nothing) left over] $"
    ),
    "the number of {things} is odd": (
        f"^ (the {{things:phrase}} can not be (split|divided|sorted)|{WE} can not (split|divide|sort) the "
        "{things:phrase}) (evenly into pairs|into pairs evenly|into pairs without one [being] left over) $"
    ),
    "if {colour} squares are worth {fee} ,": (
        "^ at {fee:phrase} (per|for (each|every)|a) {colour} [square] ,"
    ),
    "the squares {place} are worth": (
        f"(everything|the squares) {{place:placing}} ({BE} worth|{WILL} (pay [out]|pays [out]|fetch|fetches))"
    ),
    "my column number {operator} my row number": "my column {operator} my row",
    "my row number {operator} my column number": "my row {operator} my column",
}

SWAPS = swaps_in(_MATCHING, _PRESENCE, _COMPARING, _SUMS)
