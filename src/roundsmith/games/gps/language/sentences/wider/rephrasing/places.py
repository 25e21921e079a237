"""Other names for the places round me."""

from roundsmith.games.gps.language.sentences.wider.rephrasing.pieces import (
    GRID,
    HAND,
    NUMBER,
    POINT,
    WAY,
)

# Only for me is the middle of my row the whole middle column: another square must be in my row as well.
_OF_ME = "(?:^|(?<=^not )|(?<=am )|(?<=am not )|(?<=standing )|(?<=my square is )|(?<=my square is not ))"
_IN_THE_MIDDLE = f"{_OF_ME}(?:exactly |right |dead )?in the (?:very |exact )?(?:middle|centre)"
# Unless I am named beside it, "on the south side" may be the grid's side.
_GRID_SIDE = f"(?<! me )(?<! me , )(?<! mine )on the {POINT} side(?! of)"

RULES = (
    (f"(?:off|over|away|out) (to (?:my|the) {HAND})", r"\1"),
    ("(?:up|out) (ahead|in front)", r"\1"),
    ("(?:off|on|to) (?:my |the )?port(?: side)?", "to my left"),
    ("(?:off|on|to) (?:my |the )?starboard(?: side)?", "to my right"),
    ("dead astern(?: of me)?", "directly behind me"),
    ("astern(?: of me)?|behind my back|at my heels", "behind me"),
    ("by my (left|right) hand|at my (?=(?:left|right) elbow)(left|right) elbow", r"immediately to my \1 \2"),
    (f"(?!{_GRID_SIDE})(?:on|to) (the|my) ({POINT}) side(?: of me)?", r"to \1 \2"),
    ("my (left|right) hand neighbour", r"my \1 neighbour"),
    ("(?:ahead|forward) from me|forward of me|before my eyes", "ahead of me"),
    ("(?:exactly|dead|perfectly) (ahead|behind|in front)", r"directly \1"),
    (f"(?:right|directly) (?:next to|beside) me ((?:on|to) (?:my|the) {HAND})", r"immediately \1"),
    (
        f"((?:on|to) (?:my|the) {HAND}) ,? ?(?:right |directly )?(?:next to|beside|touching) me",
        r"immediately \1",
    ),
    ("abutting", "touching"),
    ("(?:abuts|abut)", "touches"),
    ("(squares|square) diagonal (?:to|from) me", r"\1 diagonally next to me"),
    ("(?:kitty|catty|cater) (?:corner|cornered)(?: to| from)?", "diagonally next to"),
    ("touching me (?:only )?(?:at|by) (?:a|the|their) (?:corner|corners)(?: only)?", "diagonally next to me"),
    (
        "(?:the|my) (?:view|sightline|sight line|ray|lane|road|path) ((?:straight|directly) \\w+)",
        r"the line \1",
    ),
    ("(?:my|the) (?:sightline|sight line|line of vision|line of view)", "my line of sight"),
    ("(?:the|my) (?:colours|colour) (?:in|of|along) my (row|column) (is all|alternate)", r"my \1 \2"),
    (f"(?:anywhere|somewhere) (on|in) (the (?:whole |entire )?{GRID})", r"\1 \2"),
    ("the (?:playing )?(?:field|world)", "the grid"),
    (f"the {GRID}'s (edge|border|centre|middle|perimeter)", r"the \1 of the grid"),
    (
        f"(?:the )?(?:outside|outer edge|outskirts|outer rim|fringe|margin) of the {GRID}",
        "the edge of the grid",
    ),
    ("in it (?:somewhere|anywhere)|on it|somewhere along it", "in it"),
    ("(?:put|taken) together , (my (?:row and (?:my )?column|column and (?:my )?row))", r"\1 together"),
    (f"({NUMBER}) places", r"\1 squares"),
    ("(north|south|northern|southern|top|bottom) edge row", r"\1 row"),
    ("(east|west|eastern|western) edge column", r"\1 column"),
    (f"{_IN_THE_MIDDLE} of my row", "in the middle column"),
    (f"{_IN_THE_MIDDLE} of my column", "in the middle row"),
    (f"(?:exactly|right|dead|bang) in the (?:middle|centre) of the {GRID}", "in the exact centre"),
    ("the (edge square|square at the edge) i am facing", r"the \1 directly ahead"),
    (f"the {GRID} (?:ends|stops) (immediately|right|just)", r"the edge is \1"),
    (
        "more room (in front of me than behind|ahead(?: of me)? than behind|behind me than (?:in front|"
        "ahead))",
        r"more squares \1",
    ),
    ("(?:beside|next to) me ,? ?(?:on my )?left and right(?: ,)?", "immediately to my left and right"),
    (
        "on (?:all four sides|every side|all sides) of me(?: [:,] north , south , east (?:, )?and west)$",
        "in every direction",
    ),
    ("in (both|each of) my (row|column) and (?:in )?my (row|column)", r"in \1 my \2 and \3"),
    ("each of (?:my|the) (four )?neighbours' colours|all of my neighbours' colours", "each of my neighbours"),
    (f"(?:higher|further) up(?: the {GRID})?|higher(?= than (?:me|mine|i am))", "further north"),
    (f"(?:lower|further) down(?: the {GRID})?", "further south"),
    ("across or down|in a row or (?:a )?column", "horizontally or vertically"),
    ("in a (?:straight )?line ,? ?(horizontally or vertically)", r"\1"),
    (
        "in the exact middle between|(?:right|exactly) in the middle (?:of|between)(?= two)",
        "exactly halfway between",
    ),
    ("(?:stuck|caught|trapped) between (two .*) , one somewhere (?:on )?each side", r"between \1"),
    ("(between two .*) , one (?:somewhere )?(?:on|to) each side(?: of me)?", r"\1"),
    ("(all (?:four|eight) squares .*) exist and is", r"\1 is"),
    (f"(?:right |directly )?(?:next to|beside) me , ((?:to|on) (?:my|the) {HAND})", r"immediately \1"),
    (
        "(the row (?:just |directly |immediately )?(?:ahead of|in front of|behind) me) , running (?:from my "
        "left to my right|left to right|across my path) ,",
        r"\1",
    ),
    (
        "on both sides of me [,:] directly (?:to my )?left and directly (?:to my )?right",
        "both directly to my left and directly to my right",
    ),
    ("(as a \\w+ (?:square|one) and) the same (row|column)", r"\1 in the same \2"),
    ("in neither my row nor my column", "outside my row and column together"),
    ("(?:directly|right) at my back", "immediately behind me"),
    ("lines (running|leading|going) (?:out|away) from me", "straight lines"),
    ("the main diagonal ,? ?(?:running |that runs |going )?(from .*)", r"the diagonal \1"),
    (
        "the edge (?:that is )?(?:in front of me|ahead(?: of me)?|i am facing) , i",
        "the edge straight ahead , i",
    ),
    ("symmetrically opposite", "opposite"),
    ("(my column reads the same) upside down", r"\1 from both ends"),
    ("(alternate .*) all the way to the edge", r"\1"),
    (
        "(in rainbow order|in alphabetical order) , (?:the nearest first|starting from me|going away from "
        "me)",
        r"\1",
    ),
    ("(there is .* squares?) (?:in total|altogether|in all) ((?:than|as) .+)", r"\1 on the grid \2"),
    ("(there is .* squares?) (?:in total|altogether|in all) (?!than |as )(.+)", r"\1 \2"),
    ("the colours (immediately|just) (left and right of me)", r"the squares \1 \2"),
    ("(mix .*) as paint", r"\1"),
    ("(mirror image|reflection) (.*) (?:stands|sits|lands|is standing|is) on", r"\1 \2 is"),
    ("(?:it is) (?:setting|rising) (?=on|to|behind|in front|ahead)(\\w+)", r"it is \1"),
    (
        "(?:lurking|waiting|hiding) (somewhere|directly|behind|ahead|in|to|on|just|right|next|diagonally)",
        r"\1",
    ),
    ("(until|till) the edge", "to the edge"),
    ("(?:read|reads) like a traffic light", "make a traffic light"),
    ("((?:edge|border) ,? ?but not) the (top|bottom|north|south|east|west) one", r"\1 on the \2 edge"),
    ("in a row ((?:below|above|north of|south of) row)", r"\1"),
    ("in a column ((?:to the )?(?:east|west|left|right) of column)", r"\1"),
    (f"(?:strictly |somewhere )?inside the {GRID} , not on (?:any|a|the) edge", "not on any edge"),
    ("right (above|below) me", r"immediately \1 me"),
    (
        f"my ({POINT} {POINT}|(?:front|back|rear) (?:left|right)) (?:diagonal )?neighbour",
        r"the square to my immediate \1",
    ),
    ("the square (?:at|to|on) my ((?:front|back|rear) (?:left|right))", r"the square to my immediate \1"),
    ("next door(?: to me)?", "next to me"),
    ("(is) still (ahead|in front|behind)", r"\1 \2"),
    ("in sight (directly|straight)", r"\1"),
    ("the first and (?:the )?second squares", "the first two squares"),
    (
        f"the (?:half|part|portion|side) of the {GRID} (in front of me|ahead of me|behind me|to my {HAND}|"
        f"{POINT} of me)",
        r"the squares \1",
    ),
    (f"({POINT} of me than(?: there is)?) ({POINT})$", r"\1 \2 of me"),
    ("squares touching my corners|squares (?:at|on) my corners", "squares diagonally next to me"),
    (
        "(?:on|in) (?:a|the) (?:straight )?line between (two .*) , one directly (?:east|west) and (?:one|"
        "the other) directly (?:east|west)",
        r"between \1 in my row",
    ),
    (
        "(?:on|in) (?:a|the) (?:straight )?line between (two .*) , one directly (?:north|south) and (?:one|"
        "the other) directly (?:north|south)",
        r"between \1 in my column",
    ),
    ("(in total|altogether) in my row and (?:my )?column", "in my row and column together"),
    (
        "in a different row and (?:a different )?column (?:from|to|than) (?:me|mine)",
        "outside my row and column together",
    ),
    (f"({NUMBER} squares) (in a row|side by side) (of (?:the same|one) colour)", r"\1 \3 \2"),
    (
        "(every|each|no) square (?:around|surrounding) me , (?:diagonals included|including diagonals|"
        "counting diagonals) ,",
        r"\1 square a king's move from me",
    ),
    ("with dry feet|and stay dry|and keep my feet dry", "without getting wet"),
    (f"(?:right |all the way )?off the (?:edge of the )?{GRID}(?= without)", "to the edge"),
    (f"(the corner(?: of the {GRID})?) diagonally", r"\1"),
    ("primary paint", "primary"),
    (
        f"the colours ({WAY} me|just {WAY}(?: me| of me)?) , under me and (.*?) is",
        r"the square \1 , my square and the square \2 is",
    ),
    ("one right after another|one after another|one after the other", "one right after the other"),
    (
        f"the colours (just {WAY}(?: me| of me)?) and (just {WAY}(?: me| of me)?)",
        r"the square \1 and the square \2",
    ),
    ("(blocking|blocks) (?:her|his) (view|way|path)", r"\1 it"),
    ("(blocking|blocks) its view", r"\1 it"),
    (
        "if other (?:squares|pieces) do not block it|looking through everything|seeing through everything",
        "if nothing blocks it",
    ),
    (
        "the middle of three (?:same coloured|matching) squares in a (?:straight )?(?:line|row)",
        "the middle of three in a row of the same colour",
    ),
    ("(line of three) squares that is all different colours", r"\1 whose squares is all different"),
    ("part of any (2x2|two by two)", r"part of a \1"),
    (
        "the first colour that is (?:different from|not) (?:mine|my own)",
        "the first square of a different colour",
    ),
    (f"({POINT} and {POINT} of me) (?:at once|at the same time)", r"both \1"),
    ("(?:somewhere )?on the (?:straight )?line (between two .* in my (?:row|column))", r"\1"),
    ("(three in a row) , all different colours", r"\1 whose squares is all different"),
    ("(?:blocked|stopped|hindered) by nothing", "unblocked"),
    ("(warm|cool|primary|secondary) ones", r"\1 squares"),
    (
        "(left|right|top|bottom|east|west|north|south) edge (to|onto) (left|right|top|bottom|east|west|"
        "north|south) edge",
        r"\1 \2 \3",
    ),
    ("(?:along|on|by) my sides", "by sides"),
    (
        f"(directly (?:to my \\w+|in front of me|behind me)) , ({NUMBER} (?:squares|steps)) (?:out|away) ,",
        r"\2 \1",
    ),
    ("(colours? that) i can not (?:find|see)", r"\1 is not"),
    ("(colours? that) i can (?:find|see)", r"\1 is"),
    ("((?:line|row) of three) different colours", r"\1 whose squares is all different"),
    ("(the row (?:just |directly )?(?:above|below))(?=$| have| contains| is| do)", r"\1 me"),
)
