"""Other ways to put a distance, a walk or a turn."""

from roundsmith.games.gps.language.sentences.wider.rephrasing.pieces import (
    COLOUR,
    HAND,
    NUMBER,
    WAY,
)

_UP_AND_DOWN = (("up", "north"), ("down", "south"))
_SIDE = (
    "(?:very |nearest )?(?:top|bottom|north|south|edge|border|wall|first|last|middle|centre)\\w*(?: (?!left|"
    "right|east|west|square|corner)|$)"
)

RULES = (
    ("(straight|directly|steps|step) back from me", r"\1 behind me"),
    (f"((?:directly|straight|due|steps|step) {HAND}) from me", r"\1 of me"),
    (f"one step away ,? ?((?:directly )?{WAY})", r"one step \1"),
    ("(?:blocks|block) away", "steps away"),
    ("walking distance|manhattan distance|taxicab distance", "distance"),
    (f"within a ({NUMBER}) step (?:radius|walk|range)", r"within \1 steps"),
    (f"(?:closer|nearer) than ({NUMBER}) (steps|step)(?: away)?", r"fewer than \1 steps away"),
    (f"(?:further|further away) than ({NUMBER}) (steps|step)(?: away)?", r"more than \1 steps away"),
    # "Up from the bottom" only measures, but "up from me" gives a direction too.
    *(
        (
            f"({NUMBER}) (?:steps?|squares?) {word} from(?! (?:the|a) {_SIDE}| row)",
            rf"\1 steps directly {point} of",
        )
        for word, point in _UP_AND_DOWN
    ),
    *(
        (f"(steps?|squares?) {word} from (row {NUMBER})", rf"\1 from \2 and {point} of \2")
        for word, point in _UP_AND_DOWN
    ),
    (f"({NUMBER} (?:step|steps|square|squares)) (?:in|up|down|over|across) from", r"\1 from"),
    (
        "the square i (?:step|move) onto next|the next square i (?:step|walk) (?:on|onto)",
        "the square in front of me",
    ),
    ("(?:over|behind) my (left|right) shoulder , diagonally ,", r"one step behind me and one step to my \1"),
    (f"the same amount ({HAND}|in front|behind|to)", r"the same distance \1"),
    (f"^((?:a )?{COLOUR} square) , (\\w+ steps? .*)", r"\1 \2"),
    ("(steps|step|squares) off(?= ,|$| and)", r"\1 away"),
    ("(walk|walked|walking) to the edge straight ahead", r"\1 straight ahead to the edge"),
    ("step out of here|step out|get out|leave my square|step off my square", "step"),
    ("(?:sidestep|sidestepped) (?:once|one step|one square)", "sidestep"),
    ("in my next (two|three|four) steps", r"in \1 steps"),
    ("the shortest distance (?:from me )?to (?:a|any)", "the distance to the nearest"),
    (
        "^it takes (?:me )?fewer steps to (?:reach|get to) (.*) than (?:to (?:reach|get to) )?(.*)",
        r"i am closer to \1 than to \2",
    ),
    (
        "^it takes (?:me )?more steps to (?:reach|get to) (.*) than (?:to (?:reach|get to) )?(.*)",
        r"i am further from \1 than from \2",
    ),
    (f"(steps away) , ({WAY}.*)", r"\1 and \2"),
    (
        f"(the squares) ({NUMBER}) and ({NUMBER}) steps (.*?) (is|have|match)",
        r"the square \2 steps \4 and the square \3 steps \4 \5",
    ),
    ("(to (?:get|walk|go)) from (?:here|me|my square) to", r"\1 to"),
    ("(?:no matter how|however) i turn", "whichever way i turn"),
    ("(take \\w+) more(?= :|,| and)", r"\1 steps"),
    ("(walk|walked|walking) to the edge (on my (?:left|right)|behind me)", r"\1 straight to the edge \2"),
    (
        "the last square i (?:step on|reach) if i (?:marched|walked|went|ran) (?:straight )?(?:ahead |"
        "forward )?to the edge",
        "the last square directly ahead",
    ),
    ("after a (quarter|half) turn", r"after making a \1 turn"),
    ("(then) (?:straight away|immediately|right away|at once) (onto|on)", r"\1 \2"),
    (
        "(as|if|when) i (walk|walked|go|went) (?:from here )?straight to the edge (?:ahead|in front)(?: of "
        "me)?",
        r"\1 i \2 straight ahead to the edge",
    ),
    ("moonwalk (\\w+ (?:squares|steps))(?: straight)?(?: back| backward)?", r"walk \1 backward"),
    ("standing right between|right between", "sandwiched between"),
    ("^((?:straight|directly) .*) , the (first|next) (\\w+ squares) is", r"the \2 \3 \1 is"),
    (", even at a corner ,|, even diagonally ,", ", diagonals included ,"),
    ("nothing touching (?:my square|me) , diagonals included ,", "no square a king's move from me"),
    ("in a mirror (?:down|along|on) the", "across the"),
    ("like pac man's maze", "like pac man"),
    ("(smallest rectangle .*) , (?:border|edges|boundary) included", r"\1"),
    ("(?:ponds|lakes|puddles|the sea)", "water"),
    ("every first step", "every step"),
    (
        "(the squares .*|my neighbours) (?:hold|held) a (?:election|vote) ,? ?and (\\w+) (?:wins|win)",
        r"\2 is the most common colour among \1",
    ),
    ("can (?:supply|provide) (all the colours)", r"have \1"),
    (
        "(?:first square of my colour) you meet reading left to right , top to bottom",
        "first square of my colour in reading order",
    ),
    ("moonwalking(?: backward)?", "walking backward"),
    ("to the edge in a straight line (forward|ahead|backward)", r"straight \1 to the edge"),
    (f"^({NUMBER}) squares (directly .*) (?:sits|lies) (a {COLOUR} square)$", r"\1 steps \2 is \3"),
    ("(it takes(?: me)?) longer (to)", r"\1 more steps \2"),
    ("^it is a shorter walk to (.*) than to", r"i am closer to \1 than to"),
    (f"^({NUMBER} steps?) is enough to (?:reach|get to) (.*)", r"i can reach \2 within \1"),
    (f"^({NUMBER} steps?) is not enough to (?:reach|get to) (.*)", r"i can not reach \2 within \1"),
    (
        f"^({NUMBER} steps) or (?:fewer|less) (?:can )?(?:get|take|bring) me to (.*)",
        r"i can reach \2 within \1",
    ),
    (f"^(i am {NUMBER} steps? from a .* and) ({NUMBER}) from", r"\1 i am \2 steps from"),
)
