"""Rules that put the parts of a sentence into the order that the grammar expects."""

from roundsmith.games.gps.language.sentences.wider.rephrasing.pieces import (
    COLOUR,
    GRID,
    HEADING,
    MISSILE,
    NUMBER,
    PIECE,
    WALKS,
)

RULES = (
    (
        f"^(?:only|nothing but) ({COLOUR})(?: squares)? and ({COLOUR}) squares (?:is|lie) (.*)",
        r"every square \3 is \1 or \2",
    ),
    (f"^only ({COLOUR}) squares (?:is|lie) (.*)", r"every square \2 is \1"),
    (f"^only ({COLOUR}) squares (touch|border) me", r"every square next to me is \1"),
    (
        f"^of ({COLOUR}) and ({COLOUR}) , \\1 is (?:the )?(closer|further)(?: one)?(?: to me| from me)?",
        r"\1 is \3 than \2",
    ),
    (
        f"^of ({COLOUR}) and ({COLOUR}) , \\2 is (?:the )?(closer|further)(?: one)?(?: to me| from me)?",
        r"\2 is \3 than \1",
    ),
    (
        "^the (biggest|largest) (.*) is (?:the )?one (?:that )?i am (?:standing )?in$",
        r"i am in the \1 \2 , with no ties",
    ),
    ("^(i can .*) like (a (?:chess )?knight)$", r"as \2 , \1"),
    (
        f"^(if {COLOUR} squares were \\w+|if the {GRID} (?:wrapped|wraps)(?: around| round)?) (i|my|there|"
        f"the)",
        r"\1 , \2",
    ),
    (f"^({NUMBER}) (.*) , exactly \\1$", r"exactly \1 \2"),
    (f"(one {COLOUR}) (one {COLOUR})", r"\1 , \2"),
    ("^(?:sliding|gliding|skating) (.*?)(?: on ice)? until (.*?) , i", r"if i slid \1 until \2 , i"),
    (
        "^(?:like )?(?:pac man|pacman)(?: style)? , (.*?),? ?(wrapping (?:around|round)(?: the edges?)?) ,",
        r"\2 , \1 ,",
    ),
    (
        "^(if i (?:walk|walked|go|went|take|took) .*?) ,? ?(?:and )?(?:wrapping|wrapped|wrap) (?:around|"
        "round)(?: (?:at )?the edges?)?(?: if (?:needed|necessary))? ,",
        r"if the grid wrapped , \1 ,",
    ),
    (
        f"^({WALKS} (?:straight |due )?({HEADING})(?: to the edge| until i (?:hit|reach) the edge)?) , "
        f"(every|the last|the first|no) square i (?:step|land|stepped) on",
        r"\3 square directly \2",
    ),
    (
        f"^(?:looking|{WALKS}) (?:straight |directly )({HEADING}) , (the (?:first|last) (?:\\w+ "
        f")*?square)( that is .*)? is",
        r"\2 \3 directly \1 is",
    ),
    (
        "^in (every one of the four directions|every direction|all four directions) ,? ?(there is .*) (in a "
        "straight line(?: from me)?)",
        r"\2 \3 in \1",
    ),
    (
        f"^({COLOUR} squares) (minus|plus) ({COLOUR} squares) (.*) (equals|is|makes)",
        r"the number of \1 \4 \2 the number of \3 \4 \5",
    ),
    (
        f"(the number of ((?:{COLOUR} squares|different colours|colours)) .* (?:minus|plus|than|as|to|"
        f"equals)) (?:the number |that )?((?:in|on|to|behind|north|south|east|west|directly|ahead) .*)",
        r"\1 the number of \2 \3",
    ),
    (
        f"(the difference between) (?:the )?({COLOUR} squares .*) and (?:the )?({COLOUR} squares)",
        r"\1 the number of \2 and the number of \3",
    ),
    (
        "^(if .* , (?:then )?(the square .*?|my square) is .* [;,] (?:otherwise|if not)(?: ,)?) it is",
        r"\1 \2 is",
    ),
    (f"^neither i nor any of my neighbours is (?:on )?({COLOUR})", r"there is no \1 square within one step"),
    (f"^my neighbours is ((?:exactly|{NUMBER} {COLOUR}) .*and .*)", r"i am next to \1"),
    (
        "^(the square at the top of my column .* the square at the bottom|the square at the (?:west|left) "
        "end of my row .* at the (?:east|right) end)$",
        r"\1 of it",
    ),
    ("^(.* of (my (?:row|column)) .* of) it$", r"\1 \2"),
    (
        f"^(?:spinning|turning) on the square , (.*) in ((?:exactly|at least|at most|only) {NUMBER} of) the "
        f"four directions$",
        r"for \2 the four facings , \1",
    ),
    (
        f"^the square i (?:land|end up) on (if the {GRID} .*) is ((?:not )?{COLOUR}(?: or {COLOUR})?|my "
        f"colour)$",
        r"\1 , the square that lands on me is \2",
    ),
    (
        f"^if i (?:dropped|released|pushed) a {MISSILE} and it (?:rolled|fell|slid) (.*?) , it",
        r"walking \1 , i",
    ),
    (
        "^if i (?:spun|turned|spin) on the square , (.*) in all four (?:directions|facings)$",
        r"whichever way i turn , \1",
    ),
    (
        "^if (\\w+) were a (dark|light|black|white) square on a (chessboard|checkerboard) ,",
        r"on a \3 with \1 \2 ,",
    ),
    (f"^i am playing the floor is lava with ({COLOUR}) as the lava , and", r"if \1 were lava ,"),
    (f"^the floor is lava ! ({COLOUR}) is lava (?:, )?and", r"if \1 were lava ,"),
    (
        f"^a {MISSILE} (?:dropped|released) (?:from (?:here|me|my square) )?(?:roll|rolls|fall|falls) "
        f"({HEADING}) and (.*)",
        r"walking \1 , i \2",
    ),
    ("^(walking .* before) it", r"\1 i"),
    (
        f"^(?:if i were|as) ({PIECE}) ,? ?with ({COLOUR}) squares blocking (?:my way|me) ,",
        r"as \1 blocked by \2 squares ,",
    ),
)
