"""Other words for where I am, how I face, and where I can go."""

from roundsmith.games.gps.language.sentences.wider.paraphrasing.pieces import WILL
from roundsmith.games.gps.language.sentences.wider.paraphrasing.swaps import swaps_in
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.words import EDGE, GRID

_OWN = "my [own] colour"
_I_FACE = "i (am (facing|looking|heading|pointed|pointing)|face)"
_MY_WAY = f"((the (way|direction) [that]|where) {_I_FACE} [in]|my (facing|heading|direction))"
_EDGES = {
    "i am up against the": (
        "i am (pressed|pushed|jammed|squashed|backed|leaning|flat) [right] [up] against the"
    ),
    "away from": "(safely|comfortably) away from",
    "i am in": "i am (tucked|wedged|stuck|nestled|hiding|huddled) [away] (in|into)",
    "the edge is {place}": f"^ {GRID} (ends|stops|runs out|finishes) {{place:touching}} $",
    "there is no square": "there is no (ground|floor|land)",
    "before the edge": (
        f"before ({GRID} (ends|runs out|stops)|(dropping|falling|rolling|going|flying) (off|over) the {EDGE})"
    ),
    "from the top edge": "from the top",
    "from the bottom edge": "from the bottom",
    "the bottom of my column": "the (foot|base) of my column",
    "the top of my column": "the head of my column",
    "the top of my column is": "my column is (topped|capped|crowned) (by|with)",
    "south to the edge": "(to|down to) the bottom of my column",
    "north to the edge": "(to|up to) the top of my column",
    "my column {middle} the square at the {end} of my column": (
        "my column {middle:nounless} the one at the {end:upright} $"
    ),
    "reading my column from top to bottom ,": "^ (going|reading|looking) down my column ,",
    "reading my column from bottom to top ,": "^ (going|reading|looking) up my column ,",
    "my back is against the edge": (
        f"^ (i am (leaning|backed) back [up] against|my heels is (on|at|against|touching)) the {EDGE} [of "
        f"the grid] $"
    ),
    "the edge is right {place}": f"^ i have [got] the {EDGE} [of the grid] right {{place:placing}} $",
    "the edge is immediately to my {hand}": (
        f"^ the {EDGE} [of the grid] is right (by|at|beside|next to) my {{hand}} (shoulder|elbow|hand|side) $"
    ),
    "my toes are against": "my toes is (hanging|poking|sticking) [out] (over|off)",
    "off the grid": f"(over|past) the {EDGE} $",
    "there is no square immediately {way}": (
        "^ i can not (go|move|step|walk) {way:phrase} without (falling|stepping|walking) off [the grid] $"
    ),
    "i can take {number} steps {way} without falling off the grid": (
        "^ (i have [got]|there is) [enough] room (for {number} steps {way:bearing}|to (take|walk|go) "
        "{number} steps {way:bearing}) $"
    ),
    "i can take {number} steps backward without falling off the grid": (
        "^ (i have [got]|there is) [enough] room to (back up|reverse) {number} steps $"
    ),
    "the {side} edge is closer to me than any other edge": (
        "^ of [all] the [four] edges , the {side:half} (one|edge) is strictly the nearest $"
    ),
    "i can take {fewer} steps {way} but not {number}": (
        f"^ {{number}} steps {{way:bearing}} {WILL} (take|put|carry) me off {GRID} [,] but {{fewer:number}} "
        f"[steps] (would|will|do) not $"
    ),
    "the second ring from the outside": "the second ring of the grid",
    "my {hand} hand is touching the edge": (
        f"^ (i can (keep|rest|put|lay|run|trail) my {{hand}} hand (on|along|against) the [outer|outside] "
        f"{EDGE}|my {{hand}} hand can rest (on|against) the [outer|outside] {EDGE}|i (can [reach out and] "
        f"touch|am (hugging|touching|brushing)) the [outer|outside] {EDGE} with my {{hand}} (hand|shoulder|"
        f"elbow)) [of the grid] [from where i (stand|am)]"
    ),
}
_FACINGS = {
    "facing east": "facing ((the (direction|way) [in which|that]|[toward] where) the sun (rises|comes up))",
    "facing west": "facing ((the (direction|way) [in which|that]|[toward] where) the sun (sets|goes down))",
    "facing north": "facing (the same (way|direction) as a compass needle|the way a compass [needle] points)",
    "i am not facing": (
        "i am (facing|looking) anywhere (but|except)|^ (whichever|whatever) (way|direction) i (am facing|"
        "face) , it is not"
    ),
    "whichever way i turn , {subject}": (
        "^ ((face|turn|point) me (any way|in any direction|whichever way) [you (like|want|please)] [,] and|"
        "however i (turned|faced|am facing) ,) {subject:opening}"
    ),
    "after a {hand} turn i am facing {point}": (
        f"^ (i am (a|one) {{hand}} turn away from facing|it {WILL} take (a|one) [single] {{hand}} turn for "
        f"me to face) {{point}} $"
    ),
    "turns and": "turns from now [,]",
    "the {sun} is {place}": "^ i have [got] the {sun} {place:placing}",
    "i am not facing {point}": f"^ {{point}} is not {_MY_WAY} $",
    "i am facing {point}": (
        f"^ ({{point}} is {_MY_WAY}|it is {{point}} [that] {_I_FACE}|i am travelling {{point}}) $"
    ),
    "not facing": "not (turned|pointed|oriented|headed)",
}
_ROUTES = {
    "without leaving my colour": (
        f"[by|while] ((sticking|keeping) to|(staying|keeping|remaining) on) {_OWN} [the whole (way|time)|all "
        f"the way|throughout]"
    ),
    "stepping only on {colour}": "[by|while] (sticking|keeping) to {colour}",
    "avoiding {colour}": (
        "((steering|keeping|staying) (clear of|off)|dodging|skirting|sidestepping) [all|every|any] {colour}"
    ),
    "without stepping on any": (
        "without (stepping|falling|landing|treading|walking) (in|into|on|onto) (any|it|one) [of (it|them)]"
    ),
    "or i am there already": "(if i am not|unless i am) (there already|already there)",
    "{step} puts me on my own colour": (
        "^ {step:one_step} (would|will|do) not change (the colour (under (me|my feet)|underfoot)|my colour) $"
    ),
    "without {verb}": "[,] and (never|not) [once] {verb:treading}",
    "of my colour without leaving my colour": "of my colour without leaving (that|this) colour",
    "{route} , or i am there already": "^ {route:text} , or i am (on one already|already on one) $",
    "i can not step onto {goal} in one step": (
        "^ (there is no way to step onto {goal:colour} [from here] in (one|a single) (step|move)|(any|every) "
        "step i take keeps me off {goal:colour}) $"
    ),
    "{number} steps is all i need to reach": "{number} steps is all it takes to (reach|get to)",
    "i can take two steps onto {colour} , then {other}": (
        "^ i can (go|walk|take) two steps [, turning (if|as) i (like|please|want|need to|have to)] [,] [so "
        "that i land|landing|and land] first (on|onto) [a] {colour} [square] [,] [and] then (on|onto) [a] "
        "{other:colour} [square|one] $|^ i can take one step onto [a] {colour} [square] [,] and (a second|"
        "another) onto [a] {other:colour} [square|one] $"
    ),
    "the square ahead is {colour} and the one after that is {other}": (
        "^ (my next step forward|walking forward , my first step) (is|lands) (on|onto) {colour} [,] and (the "
        "one after (that|it)|my second|the next [one]) [is|lands] (on|onto) {other:colour} $"
    ),
    "if the grid wrapped around ,": "^ with (pac man|pacman) [style] (wraparound|wrap around|wrapping) ,",
    "without stepping on {colour}": "[,] and (never|not) [once] (touch|(step|tread|set foot) on) {colour}",
    "can not reach {goal}": "have no [legal|possible] move (onto|to) {goal:colour}",
    "i can reach every colour within {number} steps": (
        "^ i am never more than {number} steps [away] from any colour $"
    ),
    "take {amount} steps backward": "(back up|reverse|retreat) {amount} steps",
    "a {colour} square before": (
        f"a {{colour}} [square] [,] and {WE} {WILL} (get there|reach it|get to it|(meet|hit) it|do so) before"
    ),
}
_VIEWPOINTS = {
    "i am {point} of {landmark}": (
        "^ [seen|as seen|viewed] from {landmark:phrase} , i (am|lie) [to the] {point} $"
    ),
    "i am due {point} of {landmark}": (
        "^ [seen|as seen|viewed] from {landmark:phrase} , i (am|lie) (due|directly) {point} $"
    ),
    "is equally far {point}": ("is both {point} of me [,] and (equally far|the same distance) {point}"),
    "is not in my patch": (
        "(belongs to|is in|is part of) (a different|another) patch [(from|to|than) (mine|me)] $"
    ),
    "diagonally ahead and to my {hand}": "(at|on|to) my (front|forward) {hand} diagonal",
    "diagonally behind me and to my {hand}": "(at|on|to) my (back|rear) {hand} diagonal",
    "my column letter appears in": (
        "(you can (find|see|spot) my (column|column's) letter in|my (column|column's) letter is one of the "
        "letters (in|of))"
    ),
    "next to it": "(touching|on|against|along|sharing) (one|at least one|any) of its [four] (sides|edges)",
    "next to me": "(touching|against|sharing) (one|at least one|any) of my [four] (sides|edges)",
    "i am {how} between {flanks} in my {line}": (
        "^ (in|along) my {line} , i am {how:phrase} between {flanks:phrase} $"
    ),
    "i am between {flanks} in my {line}": "^ (in|along) my {line} , i am between {flanks:phrase} $",
    "i am part of a run of at least {number} squares of my colour": (
        "^ (i am|my square is|mine is) (one|part) of [a (line|row|run) of] {number} ((same|like) coloured "
        "squares|matching squares|squares of (one|the same|my [own]) colour) [lined up|sitting|standing|"
        "lying] (side by side|in a unbroken line|touching) [in a [straight] (line|row)] [[,] (across or down|"
        "horizontally or vertically)] $"
    ),
    "the squares a {piece} on my square can reach": (
        "the [up to eight] squares [that] a [chess] {piece} can (move|jump|hop|step|go|get) to from (here|my "
        "square|mine)"
    ),
    "can reach a {colour} square": f"{WILL} have a {{colour}} square among its [possible|legal] moves",
    "no square of my colour is further {point} than me": (
        "^ i am as far {point} as (any square of my colour (gets|goes)|my colour (gets|goes|reaches)) $"
    ),
    "every square directly {way} is {colour}": (
        "^ it is {colour} all the way to the edge (straight|directly) {way:bearing} $"
    ),
    "the diagonal through {cell} and": (
        "the diagonal that starts (at|from) {cell} and (runs|goes|passes) through"
    ),
    "my diagonals": (
        "the [two] diagonals (running|that run|going|passing|that pass) through (me|my square|mine)"
    ),
    "the square one step back and one step {hand} is": (
        "^ (looking|peeking|glancing|peering) [back] over my {hand} shoulder , one step back and one step "
        "[to (my|the)] {hand} , i [can] see"
    ),
    "halfway between {flanks} in my": "halfway along (the|a) [straight] line between {flanks:phrase} in my",
}

SWAPS = swaps_in(_EDGES, _FACINGS, _ROUTES, _VIEWPOINTS)
