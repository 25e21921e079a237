"""Notes that leave out small words, or that have signs for them."""

from roundsmith.games.gps.language.sentences.wider.rephrasing.pieces import COLOUR, MISSILE, NUMBER, PIECE
from roundsmith.games.gps.language.terms import FACINGS

_EMPHASIS = "(?:definitely|certainly|def|absolutely|surely|clearly)"

RULES = (
    ("^got", "i have got"),
    ("^(same (?:row|column) as|the same (?:row|column) as)", r"i am in \1"),
    ("^((?:even|odd) (?:numbered )?(?:row|column))", r"i am in a \1"),
    ("^((?:edge|corner|border|interior) square)(?=$| but| and| ,)", r"i am on a \1"),
    ("^((?:nose|back) (?:is )?(?:against|to) the)", r"i have my \1"),
    (f"^({MISSILE}|{PIECE[2:]}|paint bucket|flood fill)", r"a \1"),
    (f"^(?:equal|same) ({COLOUR} squares .* and)", r"there is equal numbers of \1"),
    ("^(the (?:nearest|furthest) [^:,=]+) [:=] ([^:,=]* steps?)$", r"\1 is \2 away"),
    (f"^(my square|my colour|the square [^:,=]+) [:=] ((?:not )?{COLOUR})", r"\1 is \2"),
    ("^(my row|my column) :(?= no | exactly | at )", r"\1 have"),
    ("^facing :", "facing"),
    (f"^((?:no|{NUMBER}) {COLOUR} squares behind)$", r"\1 me"),
    *((f"(facing|face|facing \\w+ or) {point[0]}", rf"\1 {point}") for point in FACINGS),
    (f"({NUMBER}) away", r"\1 steps away"),
    (f"(within {NUMBER})(?=$| of me)", r"\1 steps"),
    ("^(all(?: four)?) neighbours", r"\1 of my neighbours"),
    (f"^((?:exactly |only |at least |at most )?{NUMBER}) neighbours", r"\1 of my neighbours"),
    ("^(among|of) all(?= (?:\\w+ )?squares)", r"\1 all the"),
    ("^(?:there is a |a )?wall (right|immediately|just)", r"the edge is \1"),
    *(
        (f"my {noun}'s (not|the|a|in|bigger|smaller)", rf"my {noun} is \1")
        for noun in ("colour", "patch", "blob")
    ),
    (r"(me|my square|my row|my column) \+ (my (?:neighbours|row|column))(?! number)", r"\1 and \2"),
    ("^(in reading order) (i|my|there)", r"\1 , \2"),
    (f"(i am|i|is|i do) {_EMPHASIS}", r"\1"),
    ("every last (?!one|square)(\\w+)", r"every \1"),
    ("=(?= \\w+ different colours)", "have"),
    ("up north", "north"),
    ("down south", "south"),
    ("^i have (?:ended|wound) up|^i have landed", "i am"),
    ("^my compass (?:needle )?(?:says|tells me)(?: that)? (i am facing)", r"\1"),
)
