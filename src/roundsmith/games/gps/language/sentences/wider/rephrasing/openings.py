"""Other ways to open a statement about what is in a place."""

from roundsmith.games.gps.language.sentences.wider.rephrasing.pieces import (
    COLOUR,
    HAND,
    NUMBER,
    POINT,
    WAY,
)

RULES = (
    ("^(?:together|combined) ,? ?(my (?:row and (?:my )?column|column and (?:my )?row))", r"\1 together"),
    # "No" would deny only the first of two things that are joined by "and".
    ("^nowhere (.*) is there (?:a|any)(?!.* and )", r"\1 there is no"),
    ("^nowhere (.*) (?:do|can) (?:i|you) (?:see|find) (?:a|any)(?!.* and )", r"\1 there is no"),
    ("^i have (?:a|the) (?:wall|edge) (immediately|right|just)", r"the edge is \1"),
    (f"^my square have (.*) on its ({HAND}) side", r"there is \1 immediately to my \2"),
    ("^(?:all )?the rows ((?:above|below|north of|south of) me) (together)", r"the squares \1 \2"),
    ("^(?:all )?the columns (to my (?:east|west)|(?:east|west) of me) (together)", r"the squares \1 \2"),
    ("^counting both (?:sides|ways|directions) , (.*) to my left and right", r"\1 to my left or right"),
    (
        "^(?:altogether|in total|in all|all told) ,? ?(.*) in my row and (?:my )?column",
        r"\1 in my row and column together",
    ),
    ("^(?:altogether|in total|in all|all told) ,? ?(there is|i have)", r"\1"),
    # Beside "to my left", "looking north" may give my facing instead of a place.
    (f"^looking ({POINT}) , (there is)(?!.* (?:left|right|ahead|front|behind)\\b)", r"\1 of me , \2"),
    (
        f"^({NUMBER} (?:{COLOUR} )?squares (?:of (?:the same|one) colour )?(?:in a row|side by side)) "
        f"(?:lie|is|sit)",
        r"there is \1",
    ),
    (f"^({COLOUR}(?: squares)? and {COLOUR} squares) (add up to .*?{NUMBER}) (.+)", r"\1 \3 \2"),
    (
        f"^({COLOUR} squares .*) (?:equal|match) ({COLOUR} squares .*) in number$",
        r"the number of \1 equals the number of \2",
    ),
    ("^count (?:up )?(?:the |(?=my ))(.*) and (?:you|i) get", r"the number of \1 equals"),
    (
        "^(?:look|check) ((?:behind|ahead of|in front of|\\w+ of) me|to my \\w+) ,? ?and (?:you "
        "(?:find|see)|there is)",
        r"\1 there is",
    ),
    ("^follow my (?:row (east|west)|column (north|south)) ,? ?and", r"walk \1 \2 and"),
    ("^follow my line of sight(?: to the edge)? ,? ?and", "walk ahead to the edge and"),
    ("^draw a line (.*?) and it", r"walking \1 , i"),
    ("^a line drawn (.*?) (pass|cross|hit|passes|crosses|hits)", r"walking \1 , i \2"),
    (
        f"^i have (?:left|put) ((?:all|every|exactly|at least) [^,]*{COLOUR}(?: squares?)?) behind me$",
        r"\1 is behind me",
    ),
    ("^(?:painted|coloured) like a (chessboard|checkerboard)", r"on a \1"),
    (f"^(?!.* and {COLOUR})({COLOUR} squares [^:]*): none$", r"there is no \1"),
    (f"^({COLOUR}) , (one step {WAY}.*|immediately .*|right .*)", r"there is a \1 square \2"),
    (
        f"^(there is a {COLOUR} square) ((?:directly|straight) .*?) (with a {COLOUR} square (?:right|just|"
        f"directly|immediately) (?:after|beyond|past) it)",
        r"\1 \3 \2",
    ),
    (
        f"^({NUMBER} (?:{COLOUR} )?squares(?: of (?:the same|one) colour)?) (?:sit|lie|is|stand) (side by "
        f"side|next to each other|in a row|back to back)",
        r"there is \1 \2",
    ),
    ("^the colours (.*) (?:never|do not) repeat$", r"no colour repeats \1"),
    ("^someone (?:at|on) (\\w+) (?:need|needs|take|takes) (.*) to (?:reach|get to) me", r"i am \2 from \1"),
    (
        f"^four ({COLOUR}) squares (?:form|make|mark) the corners of a rectangle with me (?:strictly "
        f")?inside(?: it)?$",
        r"i am inside a rectangle whose corners is all \1",
    ),
    (
        f"^the colour (?:of the square )?({WAY}.*?) is the same as the colour (?:of the square )?({WAY}.*)",
        r"the square \1 is the same colour as the square \2",
    ),
    (f"^({POINT} of me) have (more|fewer|less) (.*) than ({POINT} of me)", r"there is \2 \3 \1 than \4"),
    (
        f"^({COLOUR}) is the nearest colour (?:to me )?(?:other than|apart from|besides) (?:my own|mine)$",
        r"the nearest square that is not my colour is \1",
    ),
)
