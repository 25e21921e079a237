"""Rare words and phrases, each with a plain one that means the same wherever the plain one can be read."""

from roundsmith.games.gps.language.sentences.wider.paraphrasing.swaps import swaps_in
from roundsmith.games.gps.language.sentences.wider.words import GRID

_BOOK = "(like (a (book|page)|words on a page)|row by row)"
_GAIT = (
    "amble|hike|trek|trudge|jog|sprint|cruise|plod|proceed|saunter|tiptoe|crawl|press on|forge on|plough on"
)
_MOVING = {
    "walk": f"{_GAIT}|ambled|hiked|trekked|trudged|jogged|sprinted|cruised|plodded|proceeded|tiptoed|crawled",
    "walking": (
        "ambling|hiking|trekking|trudging|jogging|sprinting|cruising|plodding|proceeding|strolling|"
        "wandering|striding|driving"
    ),
    "turn": "pivot|pivoted|swivel|swivelled|swiveled|whirl|whirled|twirl|twirled|pirouette|pirouetted",
    "turning": "pivoting|swivelling|swiveling|whirling|twirling",
    "steps": "strides|footsteps",
    "one step": "(a|one) [single] (stride|footstep)",
    "step on": (
        "(tread|trod|trample|stomp|drive|drove|roll|set foot|plant my feet|back|backing|reverse|reversing) "
        "(on|onto)"
    ),
    "meet": (
        "come across|came across|(stumble|stumbled|happen|chance) (on|upon|across)|(bump|bumped|run) into"
    ),
    "fall off": "(tumble|topple|plunge|drop|plummet|tumbled|dropped) off",
    "falling off": "(tumbling|toppling|plunging|plummeting) off",
    "reach": "make it to|make my way to|arrive at|get my (hands|feet) on|get as far as",
    "look": "gaze|peer|glance|stare|squint|gazed|peered|glanced|stared",
    "looking": "gazing|peering|glancing|staring|squinting",
    "see": "spy [with my little eye]|glimpse|catch sight of|lay eyes on",
    "backward": "rearward|rearwards|in reverse",
    "to my left": "leftward|leftwards|on my left flank",
    "to my right": "rightward|rightwards|on my right flank",
    "turn around": (
        "(whip|whipped|swing|swung|wheel|wheeled|spin|turn) [right] around [to (face|look) the (other|"
        "opposite) way]"
    ),
    "turn and then": "turn [,] followed by",
    "end up": "(wind|wound) up|come to rest",
    "paired off": "(split|divided|sorted) [up] into pairs|grouped in twos",
    "walk to my {hand}": "(crab walk|(shuffle|shuffled|walk|slide|edge|edged|step) sideways) to my {hand}",
    "turn {hand} twice": "turn twice [to (the|my)] {hand}",
    "before falling off the grid": "before (falling|stepping|walking) off $",
}
_PLACING = {
    "is": (
        "(is|am) (lurking|hiding|waiting|parked|perched|resting|nestled|tucked away|stationed)|rests|lives|"
        "dwells|resides|hides|waits|awaits|nestles|happens to be"
    ),
    "next to": (
        "(cheek by jowl|neighbours) with|(nestled|snuggled|pressed|"
        "butted) [up] against|snuggled up to|bordering on|a neighbour to|next door to"
    ),
    "directly ahead": (
        "(bang|smack|plumb|squarely) (ahead|in front) [of me]|in my (sights|crosshairs|path|line of (fire|"
        "travel))|straight out in front [of me]"
    ),
    "edge": "periphery|(outer|outside|boundary) wall",
    "the grid": "the (maze|puzzle|arena|chart|playing (area|field)|game board|gameboard)",
    "my square": (
        "my (home|starting|present) square|the square i call home|the (square|one) i (am parked|am perched|"
        "am sitting|sit) on"
    ),
    "patch": "splodge|blotch|splotch|enclave|colour (patch|blob)",
    "row": "rank|(full|complete) row",
    "rows": "ranks|(full|complete|whole) rows",
    "column": "file|(full|complete) column",
    "columns": "files|(full|complete|whole) columns",
    "my neighbours": "the squares (beside|next to) me , on (any|every) side ,",
    "topmost": "top most",
    "leftmost": "left most",
    "rightmost": "right most",
    "bottommost": "bottom most",
    "in reading order": (
        f"(if|when) (i|you) (read|scan) {GRID} {_BOOK}|(scanning|going through) {GRID} {_BOOK}"
    ),
    "diagonally": "cornerwise|corner wise|slantwise|on the slant",
    "run of": "(string|streak|stretch) of",
    "i have {amount} neighbours": "i [only] have [got] {amount} (adjacent|neighbouring) squares",
    "someone {post} facing": (
        "(someone|somebody|anyone|a (friend|person|player)) {post:phrase} [and] (looking|facing)"
    ),
    "under me": "(under|beneath|below) my (boots|shoes|toes|soles|wheels|tyres)",
    "further": "further off",
    "in the exact centre": "(smack|slap|bang|plumb) [bang|dab] in the (middle|centre)",
    "is touching": "is (scraping|grazing|rubbing|brushing) [against]",
    "the edge": "the (outer|outside|outermost) (edge|border|rim)",
    "is next to my patch": "(is|sits|lies) [right] [up] against my patch",
    "on the grid": "out there",
    "two of my opposite neighbours": "two opposite neighbours",
    "every row": "(each|every one) of the rows",
    "every column": "(each|every one) of the columns",
    "the line straight ahead": "the (way|route) (straight|directly) ahead",
    "{determiner} {colour} square {joining}": "{determiner} {colour} [one] ({joining}|$)",
    "the line directly ahead": "the straight (road|path|lane|track|stretch) (ahead|in front) [of me]",
    "the square in front of me": "the square (at|by|before) my (toes|nose)",
    "immediately followed by": "followed (immediately|directly|straight away|at once) by",
    "the square i am on": (
        "the (square|one) [that] i (have (landed|stopped|parked|ended up)|am (parked|perched|stood|"
        "stationed)) on"
    ),
    "my square is {colour}": "^ it is {colour} under (me|my feet) $",
    "i am on": "(my feet is planted|i am (planted|rooted)) [firmly] on|i am occupying",
    "i am not on": "you (will|would) (not|never) (catch|find) me [standing] on",
    "my neighbour": "my next door neighbour",
    "touching my": "(attached|joined|stuck) to my",
    "{number} steps to my": "{number} squares (along|over|across) to my",
    "the square two steps ahead": (
        "the (square after next|next square but one) [,] [straight|directly] (ahead|in front) [of me] [,]"
    ),
    "somewhere {place}": "somewhere (over|back|off|out|up|away) {place:placing}",
    "in my {line}": (
        "(up and down|along the (whole|entire|full) [length] of|along the length of|all along|throughout) my "
        "{line}|from (one end|end to end) of my {line} [to the other]"
    ),
    "in my column there": "^ down my column [,] there",
    "as a neighbour": "as one of my neighbours",
    "steps from": "steps clear of",
    "outer ring": "outside ring",
    "{number} rows north of me": "{number} rows up from (me|mine|here)",
    "{number} rows south of me": "{number} rows down from (me|mine|here)",
    "equally close to me": "equally (near|close) me",
    "my square is not": "my square's not",
    "a traffic light": "a (full|complete|whole) traffic light",
    "i am {where}": (
        "i have (parked|stopped|settled|arrived|come to (rest|a (stop|halt))|(pitched|washed|pulled|fetched) "
        "up|(pitched|made) (camp|my tent)|planted myself|found myself) {where}"
    ),
}
_COUNTING = {
    "contains": "boasts|houses|harbours|harbors|carries|sports|packs|takes in|plays host to|is hiding|hoards",
    "appears": (
        "(crop|crops|pop|pops|comes) up|shows its face|(puts in|makes) a appearance|is (on (show|display)|in "
        "evidence)"
    ),
    "outnumber": "beat|beats|outweigh|outweighs|outvote|outvotes|outscore|outscores|outdo|outdoes",
    "exactly": "bang on|no more and no (fewer|less) than|neither more nor (fewer|less) than",
    "exactly one": "one (solitary|measly|lone|single)|just the one",
    "at least": "at the very least|at minimum|at a minimum",
    "at most": "at the [very] most|at maximum",
    "no": "nary a|not (a|one) (solitary|measly)",
    "zero": "nil|nought|zilch",
    "every": "each and every",
    "colour": "tint",
    "most common": "most (popular|plentiful|widespread|abundant|prevalent)",
    "the same colour as": (
        "(identical|alike|equal) in colour (to|with)|a (colour|perfect) match for|(dressed|painted|"
        "coloured) (the same as|like)|the (identical|selfsame) colour (as|to)"
    ),
    "the same colour": "the (identical|selfsame) colour",
    "is missing": "is (lacking|a no show)",
    "with no ties": (
        "and (nothing|no other) ties with it|and it is not a tie|(and|with) no other colour (tying|level)"
    ),
    "if": "in the event that|(provided|providing) [that]|(as|so) long as",
    "i am not": "i can not be",
    "all but one of": "all except one of",
    "every one of": "every last one of",
    "rarest": "scarcest|least (frequent|numerous|plentiful)",
    "is not": "(fails|fail) to be",
    "does not appear": "(fails|fail) to (appear|show up|turn up)",
    "ties allowed": "(possibly|perhaps|maybe) shared|shared or not",
    "more colours": (
        "a (wider|bigger|broader|greater|richer) (range|variety|selection|mix|palette) of colours"
    ),
    "shows": "(show|shows) off",
    "comes before": "(comes|turns|shows|crops) up before",
    "is {comparative}": "is still {comparative}",
    "the only": "the (one and only|sole)",
    "across or down": "across or down only|only across or down",
    "three in a row": "a (noughts and crosses|tic tac toe) [style] three in a row",
    "exactly {number}": "a (mere|measly) {number}",
    "there are {amount}": "i make it {amount}",
    "at most {number}": "^ at the [very] most , {number}",
    "within two steps": "within a couple of steps",
    "every other colour": "(each|every one) of the other [six] colours",
    "repeats": "repeats itself",
    "i can reach every colour": "^ (every colour|all seven colours) (is reachable|can be reached)",
    "the same number of": "a equal number of",
    "all appear": "each (appear|show up|turn up)",
    "every colour but one": "all [of] the colours (but|except) one",
    "as to reach": "as it (do|takes) to (reach|get to)",
    "uses": "(makes do|gets by) with",
}
SWAPS = swaps_in(_MOVING, _PLACING, _COUNTING)
