"""Other names for me, my square, my colour and my facing."""

from roundsmith.games.gps.language.sentences.wider.rephrasing.pieces import (
    COLOUR,
    GRID,
    HAND,
    POINT,
    WAY,
)

_OF_COLOURS = (
    f"(?:mix|mixed|rainbow|alphabet\\w*|complementary|letters?|the same colour|the same$|match|matches|"
    f"different|is (?:not )?{COLOUR})"
)
# "It" is my square only until another square has been named in full.
_SAME_PHRASE = "(?:(?!square |the one |is |have |match).)*?"
_ONE_SQUARE = "(?!.* (?:square|the one) .*(?:square|the one) )"
_AN_ISLAND = "(?:my square is|i am(?: on)?) a (?:one square )?island"
_COLOUR_FOR_SQUARE = (
    ("my (?:square's |own )?colour and (?:that of )?the", "my square and the"),
    ("the colour of (the (?:square|one))", r"\1"),
    (f"the colour ((?:just |right |immediately |directly |straight |one step )?{WAY})", r"the square \1"),
)
RULES = (
    ("(of|from|behind|above|below|to|touching|touches|touch|borders|bordering|beside|around) mine", r"\1 me"),
    ("where i (?:am standing|stand|am) (?:right )?now|where i am currently standing", "where i stand"),
    ("(?:under|beneath|underneath|below|at) my feet|underfoot", "under me"),
    ("the (?:ground|floor) (under|beneath) me", "my square"),
    ("(?:what|whatever|where) i am standing on|(?:the square|what is) under me", "my square"),
    ("my (?:current |own )?(?:position|location|place)", "my square"),
    (
        "(counting|including) (?:(?:where|the (?:square|one)) i (?:start|started|stand|begin)(?: on| from)?|"
        "my starting square)",
        r"\1 my square",
    ),
    (
        "(standing|placed|starting|sitting|put|dropped) (?:from )?(?:here|where i (?:am|stand))",
        "on my square",
    ),
    ("(?:i am|i find myself) (?:currently|now|presently|right now|actually)", "i am"),
    ("i find myself|i happen to be", "i am"),
    ("(?:i am|i) (?:stood|positioned|situated|parked|perched|sat|placed)", "i am standing"),
    (
        "^(?:right now|at the moment|currently|from where i (?:stand|am)|from here)(?: ,)? "
        "(i|there|my|the|all|every|no)",
        r"\1",
    ),
    ("i myself", "i"),
    ("i am (?:stuck|tucked(?: away)?|wedged|backed) (?:in|into) (a corner)", r"i am in \1"),
    ("(?:squarely|firmly) (on|in)", r"\1"),
    ("^i have (?:got )?both feet (on)", r"i am \1"),
    ("the (row|column) (?:in|on) which i (?:stand|am standing|am)", r"my \1"),
    (
        "the (row|column) (?:that )?i (?:am (?:standing )?(?:in|on)|stand (?:in|on)|occupy)|this "
        "(row|column)",
        r"my \1 \2",
    ),
    (
        "the square (?:that )?i (?:am (?:standing )?|stand )on(?= is|$| and| or| ,| have)|this square|the "
        "square (?:on which i (?:stand|am standing)|where i (?:am standing|stand|am))|the square here|"
        "^this(?= is)|the (?:ground|floor) i (?:am standing|stand) on",
        "my square",
    ),
    ("my own (neighbours|neighbour|left|right)", r"my \1"),
    ("(each|every) neighbour(?! of| i have)", r"\1 neighbour of mine"),
    ("the colour of my square", "my colour"),
    ("^(?:my feet is|i have my feet|my feet rest) (on|in)", r"i am \1"),
    ("^under me (?:, )?it is", "my square is"),
    (f"^({COLOUR}) is (?:my colour|my square)$", r"my square is \1"),
    (f"^({COLOUR}) is (not )?(?:the colour )?(?:i am (?:standing )?on|under me)$", r"my square is \2 \1"),
    ("^(?:my facing|my heading|the (?:direction|way) (?:that )?i (?:am facing|face)) is", "i am facing"),
    ("i am facing not", "i am not facing"),
    ("i am (?:turned|oriented|pointed|headed|aimed|gazing|staring)", "i am facing"),
    ("i look (north|south|east|west)$", r"i face \1"),
    ("(?:i am facing|i face) (?:a|some|any) (?:direction|way) (?:other than|but|except)", "i am not facing"),
    (f"^(i am facing {POINT}) from (a {COLOUR} square)", r"\1 and on \2"),
    ("i have only got", "i have only"),
    ("my square's (mirror|reflection|neighbour|neighbours|row|column|patch)", r"my \1"),
    ("one's", "one is"),
    (
        "(nearest) square ((?:of|matching|sharing|with) my (?:own )?colour) [,(] (?:not counting|other than|"
        "excluding|besides|apart from) (?:mine|me|my own|my (?:own )?square) [,)]",
        r"\1 other square \2",
    ),
    ("(than) i do$", r"\1 i am"),
    ("(a different colour (?:from|to|than)) the one i am (?:standing )?on", r"\1 mine"),
    (
        f"^({_AN_ISLAND} [:,;] (?:nothing|no square) (?:\\w+ )+?)(?:it|me) (shares|have|is|matches) "
        "(?:its|my) colour",
        r"\1 me \2 my colour",
    ),
    (
        f"^({_AN_ISLAND} [:,;] (?:nothing|no \\w+) (?:\\w+ )*?(?:shares|have|is|matches)) its colour",
        r"\1 my colour",
    ),
    (
        "(nothing|no square) (?:joined|connected|attached) to me(?= (?:shares|have|is|matches) my colour)",
        r"\1 next to me",
    ),
    ("(that) (?:differs|is different) from (?:mine|my (?:own )?colour)", r"\1 is not my colour"),
    (
        "my nearest (?:twin|lookalike|(?:matching|same coloured) square)",
        "the nearest other square of my colour",
    ),
    ("(the only (?:square|one)) of its colour", r"\1 of my colour"),
    ("(the (?:first|last) square) of its colour", r"\1 of my colour"),
    ("the colour (?:that )?i (?:started|start|began) on|the colour i am on now", "my own colour"),
    *((f"my {noun}'s got", f"my {noun} have") for noun in ("row", "column", "patch")),
    *(
        (f"my {noun}'s (not|all|a|missing|free|{COLOUR}(?: or {COLOUR})?$)", rf"my {noun} is \1")
        for noun in ("row", "column", "square")
    ),
    ("^(i am .*?)(?: ,)? (?:right now|now|at the moment|currently|at present)$", r"\1"),
    ("^(can not|can|do not|have|see|touch|share)", r"i \1"),
    ("(every|each|any|no) neighbour i have", r"\1 neighbour of mine"),
    ("(my row and my column both have .*) in them", r"\1"),
    ("(the (row|column) .* than) mine(?: do)?$", r"\1 my \2"),
    # Where colours are mixed or compared, "the colour ahead" can be taken for the square ahead.
    *(
        rule
        for pattern, words in _COLOUR_FOR_SQUARE
        for rule in (
            (f"{pattern}(?=.* {_OF_COLOURS}\\b)", words),
            (f"(?:(?<=mix )|(?<=mixing )|(?<=mixed )|(?<=square and )){pattern}", words),
        )
    ),
    (
        "((?:mix|mixed|mixing|blend|blended|blending|combine|combined) my) (?:own )?(?:colour|square) with",
        r"\1 square and",
    ),
    (f"(my square (?:and|nor|or) the (?:square|one) {_SAME_PHRASE}) it", r"\1 me"),
    ("(my (?:row|column) and the (?:row|column) .*?) it", r"\1 me"),
    (
        "(square (?:touching|next to|adjacent to) (?:me|mine|my square) (?:shares|matches|have)) its colour",
        r"\1 my colour",
    ),
    ("the colours of (?:all|each of|all of|every one of) my neighbours", "each of my neighbours"),
    ("my (?:immediate|direct) (left|front) and (right|back) neighbours", r"my \1 and \2 neighbours"),
    ("my side neighbours", "my neighbours"),
    (
        f"^((?:my square is|i am on) {COLOUR}) (?:, not|and not|rather than|instead of) ({COLOUR})$",
        r"\1 , and i am not on \2",
    ),
    ("(?:in )?a north south direction", "north or south"),
    ("(?:in )?a east west direction", "east or west"),
    (f"(face|facing) one of ({POINT}) and", r"\1 \2 or"),
    ("^my (?:nose|face|arrow|gaze) (?:points|is pointing|is turned)", "i am facing"),
    (
        "(my square (?:and(?: .*)?|nor any of|matches(?: \\w+){1,3} of)) its (four neighbours|neighbours)",
        r"\1 my \2",
    ),
    ("my row number and my column number", "my row and column numbers"),
    (f"(?<!closer )(?<!close )(?<!near )(?:toward|to) the top of the {GRID}", "north"),
    (f"(?<!closer )(?<!close )(?<!near )(?:toward|to) the bottom of the {GRID}", "south"),
    (
        "my square and the square (.*?) (?:sit|lie) (side by side|next to each other) in the rainbow",
        r"my square and the square \1 is adjacent in the rainbow",
    ),
    ("(share|have) a colour (?:that is not|other than|different from) (?:mine|my own)", "match but not me"),
    (
        f"^of all (?:the )?colours(?: (?:on|in) the {GRID})? , mine is (.*?(?:rarest|common|commonest))",
        r"my colour is \1 colour on the grid",
    ),
    ("(complementary colour|complement) of my square", r"\1 of mine"),
    ("(starts|begins) with the same letter as my column", r"\1 with my column letter"),
    ("^i am facing along a (row|column) , not a (?:row|column)$", r"i am facing along a \1"),
    (f"^the {GRID} have (more|fewer|as many)", r"there is \1"),
    ("(my square and the (?:next )?\\w+(?: squares)? (?:behind|in front of|ahead of)) it", r"\1 me"),
    ("(is the same colour) , (?:and|but) it is not (?:mine|my colour|my own)$", r"\1 but not mine"),
    ("my two (?:side )?neighbours , left and right ,", "my left and right neighbours"),
    ("both of my (left and right|front and back) neighbours", r"my \1 neighbours"),
    ("my neighbours ' (total|score)", r"the \1 of my neighbours"),
    ("^i am on a square whose (row|column|coordinates)", r"my \1"),
    ("my opposite square , (.*?) ,", r"the square opposite me \1"),
    (
        "the square (?:in|at) my mirror position ,? ?(left to right|top to bottom)(?: ,)?",
        r"my mirror image \1",
    ),
    ("the square i (?:reach|get) by (?:reflecting|mirroring)(?: myself| my square)?", "my mirror image"),
    ("(nearest|furthest) square matching (?:mine|me)", r"\1 other square of my colour"),
    ("(the same colour as) i do", r"\1 me"),
    (f"^(my square (?:is|matches|have){_ONE_SQUARE} .* (?:of|above|below|behind)) it$", r"\1 me"),
    ("^you do not find me", "i am not"),
    ("^you find me", "i am"),
    (f"the {GRID}'s ({COLOUR} squares)", r"the \1"),
    ("the (\\w+ \\w+) (corner .*(?:than|as|or|and) (?:to |from )?the \\w+ \\w+) one", r"the \1 \2 corner"),
    ("between (rows|columns) (\\w+) and (\\w+) ,? ?inclusive", r"in \1 \2 to \3"),
    ("(?:differs|differ) from my (?:own )?colour", "is not my colour"),
    ("^the colours of (the (?:next |first )?\\w+ squares)", r"\1"),
    ("all (?:of )?(?:my|the) (nearest|furthest)", r"the \1"),
    (
        "(the (?:one|square) (?:just |right |immediately )?(ahead|behind)(?: of me| me)? ,? ?and) the "
        "(?:one|square) (?:after|beyond|past) (?:that|it)",
        r"\1 the square two steps \2",
    ),
    ("(way out|ways out) of (?:this square|here)", r"\1"),
    ("(colours?) (?:in|of) the (?:game|palette)", r"\1"),
    ("^my left hand and my right hand is touching", "the squares on my left and right is"),
    (", (?:though|but) i do not say which is which", ", in some order"),
    ("(my (?:left|right)) hand side", r"\1"),
    ("nearest me", "nearest to me"),
    ("(neighbour|neighbours|square|squares) who", r"\1 that"),
    ("(neighbour|neighbours) (the same colour as)", r"\1 that is \2"),
    ("^(my square is the only (?:one|square) of my colour) in its", r"\1 in my"),
    ("^(my square and three others) of its colour", r"\1 of my colour"),
    (
        f"the square touching my ({POINT} {POINT}|(?:front|back|rear) (?:left|right)) corner",
        r"the square to my immediate \1",
    ),
    ("the very next colour", "the next colour"),
    ("(?:is wearing|wear|have) matching colours", "match"),
    ("letters in (my colour's name|the name of my colour)(?= minus| plus|$)", r"the number of letters in \1"),
    ("(rectangle) (?:lined up|aligned) with the grid", r"\1"),
    ("(of these is) so", r"\1 true"),
    (
        f"the square (?:touching|sharing|on|against) my ({HAND}) (?:side|edge)",
        r"the square immediately to my \1",
    ),
    ("the (?:neighbour|adjacent square|neighbouring square) i am facing", "the square i am facing"),
    ("(squares? .*is) different from (mine|me)$", r"\1 a different colour from \2"),
    ("^(my square and the (?:one|square) .*) differ$", r"\1 differ in colour"),
    (
        "^my (?:row|column) is ((?:to the )?(?:east of|west of|north of|south of|above|below) (?:row|"
        "column))",
        r"i am \1",
    ),
    ("second to last (row|column)|penultimate (row|column)", r"second \1 \2 from the end"),
    ("second row from the end", "second row from the bottom"),
    ("second column from the end", "second column from the right"),
    ("one of the (odd|even) numbered (rows|columns)", r"the \1 numbered \2"),
    (f"^({POINT}) is either (.*) or (.*)", r"either \1 is \2 or \1 is \3"),
)
