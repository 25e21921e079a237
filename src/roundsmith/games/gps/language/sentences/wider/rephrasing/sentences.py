"""Rules that move a phrase, or that put what a pronoun stands for in its place."""

from roundsmith.games.gps.language.sentences.wider.rephrasing.pieces import (
    COLOUR,
    GRID,
    MISSILE,
    NUMBER,
    PIECE,
)

_WORDS = r"\w+(?: [\w']+)*?"
_FLIES = "(?:hit|cross|pass|fly|roll|strike|meet|reach|travel|never|do not|pierce)"
_SOMEONE = "(?:if )?(?:someone|somebody|a person|a friend)(?: (?:were |was )?standing| stood)?"
# After a second colour, "it" or "one" may stand for that.
_NOTHING_ELSE = f"(?:(?!{COLOUR}).)*"
_LINE = "my (?:row|column|patch)"
_HAZARD = "(?:lava|mines|pits|holes|traps|water|fire|deadly|off limits|forbidden|walls|impassable)"
_TREAD = (
    "(?:touching|crossing|hitting|entering|passing through|(?:stepping|landing|treading|falling) (?:on|onto|"
    "in|into))"
)

RULES = (
    # "It" in a second clause is what the first was about.
    (f"^({_LINE})( [^:,]+ (?::|,|;|, and|, but|and|but)) it", r"\1 \2 \1"),
    (r"^(my square|my colour)((?: (?!a |the )[\w']+)+? (?::|,|;|, and|, but|and|but)) it", r"\1 \2 \1"),
    (f"^({_LINE})( [^:,]+ [:,;]) its (colours|squares)", r"\1 \2 the \3 in \1"),
    (f"^({_LINE})( [^:,]+ [:,;] (?!.*(?:row|column|patch)).*) in it", r"\1 \2 in \1"),
    (f"^({_LINE})( [^:,]+ [:,;] no colour (?:repeats|is repeated|appears twice))$", r"\1 \2 in \1"),
    (f"^(i am (?:not )?(?:standing )?on ({COLOUR}) {_NOTHING_ELSE}(?:next to|touching|beside)) it", r"\1 \2"),
    (
        f"^(i am (?:not )?(?:standing )?on a ({COLOUR}) square {_NOTHING_ELSE}(?:next to|touching|beside)) "
        "one(?= either|$)",
        r"\1 a \2 square",
    ),
    ("^whatever (?:(?:colour )?i am (?:standing )?on|colour my square is) , it", "my square"),
    (
        f"^((?:either |if )?i am (?:not )?(?:standing )?on (?:a )?({COLOUR})(?: square)?(?: ,)? (?:or |but "
        "|then )?"
        "there is) one(?= [^,]* me\\b)",
        r"\1 a \2 square",
    ),
    (
        "^((?:every|each|no) square [^,]*(?:mine|my square) (?:differs from|matches|is the same colour as)) "
        "it",
        r"\1 me",
    ),
    ("^there is a ((?:row|column) (?:just|directly|immediately) [^,]*) ,? ?and it", r"the \1 exists and"),
    (
        f"^of (?:all )?the (?:four )?corners(?: of the {GRID})? , the (?:one )?(nearest|furthest)(?: to me| "
        f"from me| one)?",
        r"the \1 corner",
    ),
    (
        f"^of (?:all )?the ({COLOUR}) squares , the (?:one )?(nearest|furthest)(?: to me| from me| one)?",
        r"the \2 \1 square",
    ),
    (
        f"(({COLOUR}) squares .*(?:for|as) (?:being )?(?:the )?(?:nearest|furthest)) (?:\\2(?: square)?|one)",
        r"\1",
    ),
    # A piece that I am supposed to be.
    (
        f"^(?:if i (?:moved|can move|move) like|suppose i were|imagine i am|pretend i am) ({PIECE})",
        r"if i were \1",
    ),
    (
        f"^(?:if i (?:were|was)|as|were i) ({PIECE}) , ((?:the|every|all|no|none|exactly|at) .*) i (can|"
        f"attack)",
        r"\2 \1 on my square \3",
    ),
    # Someone else, who is put in my place. The rest must not speak of me.
    ("(?:looking|facing) back at me|looking at me|turned toward me", "facing me"),
    (f"^({_SOMEONE}) ((?:{NUMBER} (?:step|steps|squares)|immediately|just|right))", r"\1 on the square \2"),
    (
        "facing (?:my way|the way i (?:am|do|face)|the same direction(?: as me)?|as i do)",
        "facing the same way",
    ),
    (
        f"^{_SOMEONE} (?:on|at) (the square .*?) ,? ?(?:and )?"
        r"(?:facing|faced) (me|the same way(?: as me)?|north|south|east|west) ,? ?(?:they )?((?:have|see|"
        r"is)(?: (?!(?:me|my|mine|i)(?: |$))\S+)+)$",
        r"if i stood on \1 facing \2 , i \3",
    ),
    ("(?<=^if i stood on )(.* , i .*?) their", r"\1 my"),
    ("(?<=^if i stood on )(.* , i .*?) them", r"\1 me"),
    # What must not be trodden on.
    (
        f"^(?:if )?(?:the )?({COLOUR}) (?:squares )?(?:were|was|is) ({_HAZARD}) (?:,|, and|:) (.* {_TREAD}) "
        r"(?:any|one|them|it|any of them|(?:any |the )?\2|a (?:mine|wall|pit|hole|trap))",
        r"\3 any \1 square",
    ),
    (f"^(.*?) ,? ?if ((?:the )?{COLOUR} (?:squares )?(?:were|was) {_HAZARD})$", r"if \2 , \1"),
    (
        f"^if (?:all )?(?:the )?({COLOUR}) (?:squares )?(?:were|was) {_HAZARD} , (?!.* (?:see|can|"
        f"walk)\\b)(.*?) (?:a (?:wall|mine|hole|pit|trap)|lava|water)"
        r"(?: (.*))?$",
        r"\2 a \1 square \3",
    ),
    (
        f"^if (?:all )?(?:the )?({COLOUR}) (?:squares )?(?:were|was) {_HAZARD} , (?!.* (?:see|can|"
        f"walk)\\b)(.*? (?:no|{NUMBER})) (?:walls?|mines?|holes?|pits?|traps?)"
        r"(?: (.*))?$",
        r"\2 \1 squares \3",
    ),
    (
        f"^((?:folding|flipping|mirroring|rotating|spinning|turning) the {GRID} .*) (?:put|puts|land|lands|"
        f"leave|leaves) me",
        r"\1 , and i land",
    ),
    # A walk that is given as orders.
    (
        "^((?:go|step|walk|move|take|turn) [^:]+) (?::|;|-|–|,? ?and) (?:that square|the square (?:you|i) "
        "(?:land on|reach|end on|end up on)) is",
        r"\1 , and you land on",
    ),
    (r"^((?:go|step|walk|move|take|turn) [^:]+) (?::|;|-|–) (i|you)", r"\1 , and \2"),
    ("(and|,) you is", r"\1 i am"),
    (
        f"^(?:the number of |count of )?({COLOUR} (?:squares|neighbours) [^:]*): (?!none)(.*)",
        r"the number of \1 is \2",
    ),
    ("^((?:the )?(?:number of|distance to) [^:]*): (.*)", r"\1 is \2"),
    ("^(number of|distance to|sum of|colour of)", r"the \1"),
    (f"^({_WORDS}) : ((?:exactly|at least|at most|no|a|{NUMBER}) .*{COLOUR}.*)", r"\1 there is \2"),
    (
        f"^(two|three) ((?:{COLOUR} )?squares) (side by side|next to each other) (in my (?:row|column)) is "
        f"(?:both|all) ({COLOUR})",
        r"there is \1 \5 \2 \3 \4",
    ),
    ("(in a (?:line|row)) (.*) , (side by side|with no gaps?)$", r"side by side \2"),
    # Something that flies along a line passes what I would pass.
    (
        f"^(?:a|the) {MISSILE} (?:fired|shot|rolled|thrown|sent|aimed|kicked|launched|shone) (?:from "
        f"(?:here|me|my square) )?(.*?) "
        f"(?:from (?:here|me|my square) )?({_FLIES})",
        r"walking \1 , i \2",
    ),
    (
        f"^if i (?:fired|shot|rolled|threw|sent|kicked|shone|fire|shoot|roll|throw) a {MISSILE} (.*?) , it",
        r"walking \1 , i",
    ),
    ("(?:fly|roll|sail|skim|travel) (?:over|across|through)|(?:pierce|light up)", "pass over"),
    ("^on (?:my|the) way to the edge (?:that is )?(.*?) , (i)", r"walking \1 , \2"),
    # The grid, moved under me.
    (
        f"^((?:rotating|spinning|flipping|mirroring|reflecting|turning) the {GRID} .*) (?:put|puts|bring|"
        f"brings) (.*) under me",
        r"\1 , and \2 lands under me",
    ),
    ("^(?:reflect|mirror) me", "reflect the grid"),
    (f"(?:transposed|transpose) the {GRID}", "flip the grid across the main diagonal"),
    (f"^on a (?:wraparound|wrap around|wrapping|toroidal) {GRID}", "if the grid wrapped"),
    (
        "^(?:if (?:i|you) )?(?:flood filled|flood fill) from (?:my square|here) , (?:and )?(?:i|you|it) "
        "(?:cover|fill|colour)",
        "my patch covers",
    ),
    (
        "^a (?:paint bucket|(?:paint bucket|flood|bucket) fill) (?:from|starting at|on) (?:my square|here) "
        "(?:cover|fill|colour|covers|fills)",
        "my patch covers",
    ),
)
