"""Other ways to put a quantity, a verb, or a word on ties."""

from roundsmith.games.gps.language.sentences.wider.rephrasing.pieces import BEST, COLOUR, GRID, NUMBER, POINT

_QUANTITIES = (
    ("a (?:couple|pair) of ((?:\\w+ )+?), exactly ,", r"exactly two \1"),
    ("(?:exactly|just|only) a (?:couple|pair) of", "exactly two"),
    (
        f"({NUMBER}) ((?:\\w+ )+?), (?:and (?:only|just) \\1|exactly|no more (?:, |and )no (?:less|fewer)) ,",
        r"exactly \1 \2",
    ),
    # In "two reds at least as far north", the bound belongs to what follows it.
    (
        f"({NUMBER}) ((?:\\w+ )+?)(?:, )?at (least|most)(?: ,)?(?! {NUMBER}| (?:a|as|half|once|twice) )",
        r"at \3 \1 \2",
    ),
    ("half a dozen", "six"),
    ("a dozen", "twelve"),
    ("not (?:so much as|even) (?:a single|one|a)|not one single", "no"),
    (f"(?:no|not a) (?:trace|sign|hint|speck|drop|shred|scrap|bit) of ({COLOUR})", r"no \1"),
    (f"(without|see|have) a (?:trace|sign|hint|speck|drop|shred|scrap) of ({COLOUR})", r"\1 a \2 square"),
    (f"({NUMBER}) (?:different|distinct) ({COLOUR} squares)", r"\1 \2"),
    ("(?:the|a) (?:whole|full|complete) set of (?:seven )?colours", "all seven colours"),
    ("(?:any|whichever|whatever) colour you (?:name|like|choose|pick|want)$", "every colour"),
    ("^even (the (?:nearest|furthest))", r"\1"),
    (f"^nowhere(?: (?:on|in) (?:the|this) {GRID})? is(?! there)", "no square is"),
    (f"^({COLOUR})(?: squares)? \\? (?:not a single one|not one|none)", r"there is no \1 square"),
    (
        f"^({COLOUR})(?: squares)? \\? ((?:exactly|just|only|at least|at most) {NUMBER})(?: of them)?",
        r"there is \2 \1 squares",
    ),
    (f"({COLOUR} neighbours? .*i (?:do not )?have (?:a|no|any) {COLOUR}) ones?", r"\1 neighbour"),
    (
        f"^(?!.* {COLOUR})(there is|i have) (a|no) (?:matching|same coloured) square(?!.* (?:the|a) )",
        r"\1 \2 other square of my colour",
    ),
    (f"(?:some|a bit of|a little) ({COLOUR})(?! squares?| one)", r"a \1 square"),
    (f"all (?:of )?the ({COLOUR})(?! squares?| ones)", r"all the \1 squares"),
    (f"the ({COLOUR}) ones", r"the \1 squares"),
    ("a (?:grand|combined) total of", "a total of"),
    ("is (equal numbers|the same number|a equal number) of", r"there is \1 of"),
    ("equal (?:amounts|counts) of", "equal numbers of"),
    ("the (?:tally|quantity|total) of(?= " + COLOUR + ")", "the number of"),
    ("one more (step|square)(?= forward| ahead)", r"one \1"),
    ("(?:a|one) single (step|move)", r"one \1"),
    ("mainly|predominantly", "mostly"),
    ("(i) do not have (the same number of)", r"\1 have not \2"),
    (f"(?:the|a) majority of ({COLOUR} squares)", r"most of the \1"),
    (
        f"^(?:any|whatever) ({COLOUR})(?: square| squares)?(?: there is| you can find)? "
        "(?=.*(?:is|lies))(\\w+)",
        r"every \1 square \2",
    ),
    ("^(?:nothing|nobody|no one) else", "no other square"),
    ("no more (squares of my colour)(?!.* than)", r"no other \1"),
    (f"^the only ({COLOUR} squares) (is)", r"all the \1 \2"),
    ("^(?:everything|anything) else", "every other square"),
    (
        "^every (square .*?) (?:except|but|other than|besides|apart from) (?:mine|my own|me|my square) is",
        r"every other \1 is",
    ),
    (
        f"({COLOUR}(?: squares)? and {COLOUR}(?: squares)? together) number ((?:\\w+ )*?{NUMBER}) (.*)",
        r"there is \2 \1 \3",
    ),
    ("a unique (nearest|furthest)", r"exactly one \1"),
    ("(?:every|each) (nearest|furthest)", r"the \1"),
    ("(?:like|as in) (?:a set of )?traffic lights", "like a traffic light"),
    ("coins|dollars|pounds", "points"),
    ("coin|dollar|pound", "point"),
    ("(have|is) no (?:repeats|duplicates)", r"\1 no repeated colours"),
    ("^there is (?:repeats|duplicates)", "some colour repeats"),
    ("is without (?:a single|any|a)", "have no"),
    (f"((?:nothing but|only) {COLOUR}(?: squares)?) and ({COLOUR})", r"\1 or \2"),
    (
        f"at least one of each of ({COLOUR}) , ({COLOUR}) (?:, )?and ({COLOUR})",
        r"at least one \1 , at least one \2 and at least one \3",
    ),
    ("a (?:couple|pair) of (.*) , exactly two$", r"exactly two \1"),
    ("half or more of", "at least half of"),
    ("half or (?:fewer|less) of", "at most half of"),
    (f"as much ({COLOUR})", r"as many \1"),
    ("is not any (more|fewer) than", r"is no \1 than"),
    ("is (even|odd) in number", r"come to a \1 number"),
    (f"({NUMBER} steps) away (or (?:less|fewer|more))", r"\1 \2 away"),
    ("(more|less) (?:plentiful|abundant|prevalent)", r"\1 common"),
    ("(colours|colour) (?:touch|touches|border|borders) (?:my square|me)", r"\1 is next to me"),
)
_VERBS = (
    ("(i|you|can|not) square", r"\1 see"),  # "spot" has been taken for the noun
    ("(i|you) can (?:make out|count|notice|observe)", r"\1 can see"),
    ("can still|can also", "can"),
    ("(is|am|have) (?:also|likewise|then)", r"\1"),
    ("i (?:also|then)", "i"),
    ("(?:can|must) be (?:seen|spotted)|is visible", "can be found"),
    ("(?:am|is) able to|(?:it is )?possible for me to", "can"),
    ("(?:am|is) unable to", "can not"),
    ("((?:and|but|if|,) .*) (?:too|as well|also)$", r"\1"),
    ("((?:not|no) .* (?:and|nor) .*(?:not|no) .*?)(?: ,)? either$", r"\1"),
    ("(?:differ|differs) from (\\w+(?: \\w+)*?) in colour", r"differs in colour from \1"),
    ("(?:coloured|painted) differently (?:from|to)|(?:is )?unlike in colour to", "a different colour from"),
    ("(?:a )?identical (?:in )?colour (?:to|as)|the (?:exact|very) same colour as", "the same colour as"),
    ("a colour (?:different from|other than) (mine|my own)", r"a different colour from \1"),
    ("(?:is|be) home to|boasts|hosts", "contains"),
    ("(?:devoid|empty) of", "free of"),
    (
        "(?:keep|kept) (?:on )?(?:stepping|moving|marching|heading)|(?:carry|carried) on(?: walking)?|"
        "continued?(?: walking)?",
        "keep walking",
    ),
    ("(?:strolled|stroll|wandered|wander|strode|stride|drove|drive)", "walk"),
    ("(?:take|took) a (quarter|half) turn", r"make a \1 turn"),
    (
        "(?:make|made|do|did) a (?:half turn|u turn|about turn|about face)|about (?:face|faced|turn|turned)",
        "turn around",
    ),
    ("(?:drop|dropping) off", "falling off"),
    ("(?:back|backed|backing) up", "step backward"),
    ("(?:reverse|reversed) (?=\\w+ (?:step|square))(\\w+ \\w+)", r"step \1 backward"),
    ("^were i facing|^if i were facing(?= the)", "if i faced"),
    ("(?:playing|acting) as", "as"),
    ("(?:blocked|block|blocks) (?:sight|vision|my vision|my sight)", "blocked my view"),
    (
        "before (?:having to stop|i (?:had|have) to stop|hitting one|running into one|i was stopped)",
        "before stopping",
    ),
    ("(nothing (?:blocked|blocks|is blocking)) (?:her|him)", r"\1 it"),
    (
        "(?:though|but) not necessarily (?:next to|adjacent to|touching) (?:them|either|either one)",
        "at any distance",
    ),
    ("mix the (?:paints|paint|colours) ((?:immediately |just )?(?:to|on) my)", r"mix the squares \1"),
    (
        "(?:a |one )?quarter turn ((?:to )?(?:my |the )?(?:left|right)|clockwise|anticlockwise) have me",
        r"after turning \1 , i am",
    ),
    (
        "^((?:turning|taking|stepping|moving|walking) .*?) (?:have|leave) me (facing|standing|next to)",
        r"after \1 , i am \2",
    ),
    ("(?:is|am) (?:holding|carrying|hiding)", "have"),
    ("(?:wearing|copying|sporting) (my (?:own )?colour)", r"\1"),
    ("(?:wears|wear|copies|sports) (my (?:own )?colour|the same colour)", r"have \1"),
    ("(?:collect|pick up|gather)", "reach"),
    ("(?:through|over) stuff", "through things"),
    ("(?:wins|win) (?:the|a) (?:election|vote)", "is the most common colour"),
    ("if i (?:did|do) a moonwalk(?: backward)?|if i moonwalked(?: backward)?", "if i walked backward"),
    ("tied (?:for|in|on) distance(?: from me)?", "equally far"),
    ("(alphabetically|in the alphabet) ,? ?by (?:colour name|name|colour)", r"\1"),
    ("^look ((?:directly|straight|due) .*?) and (there is|i see|you see)", r"\1 , \2"),
    ("(the colours .*) change ((?:with|at|on) every)", r"\1 keep changing \2"),
    ("(more|fewer) letters in its name", r"\1 letters"),
    ("wetting my feet|getting my feet wet|swimming|having to swim", "getting wet"),
    ("(?:am|is) looking at(?= more| fewer| as many)", "see"),
    ("two identical colours", "two squares of the same colour"),
    ("^no two squares (?:next to|beside|touching) each other", "no two adjacent squares"),
    ("every colour (?:but|except) one", "exactly six colours"),
    ("(?:paid|pays) me", "gave me"),
    # "Always" adds nothing to "whichever way", but of a walk it means "at every step".
    (r"^(?!.*\b(?:walk|go|mov|step|head|march|travel))(.*\bi) always (have|see)", r"\1 \2"),
    ("^(?:turning to face|facing) any (?:direction|way) ,", "whichever way i turn ,"),
    (
        "a (?:minesweeper )(?:clue|number) on my square (?:read|reads|show|shows|is)",
        "in minesweeper my square shows",
    ),
    ("(i) see a (\\w+) on my square", r"my square shows a \2"),
    (
        "(i) (?:at some point|sooner or later|eventually|at one point) (step|cross|pass|land|hit|reach|meet)",
        r"\1 \2",
    ),
    ("(?:capture|captures) on", "capture"),
    ("(king .*?) (?:is|am) (?:touching|next to|adjacent to)", r"\1 can reach"),
    (
        f"^(.*) (?:make|makes|give) ({COLOUR}) (?:if|when) (?:you |i )?mixed(?: them)?(?: together)?(?: "
        f"like paint| as paint)?$",
        r"\1 mix to make \2",
    ),
    (f"({NUMBER} (?:colours|colour)) do not (?:appear|show up|occur)(?: anywhere)?", r"\1 is missing"),
    ("(than i am)(?: to any)? now", r"\1 now"),
    ("(?:tread|trod|treading) on", "step on"),
    ("(lying if i said(?: that)? i) was", r"\1 am"),
    ("^you (need|have to take|must take)", r"i \1"),
    (
        f"^(?:give me ({NUMBER} steps) (?:, )?and|(?:with|given) ({NUMBER} steps)(?: to spend)? ,) (i can "
        "(?:reach|get to))",
        r"within \1 \2 , \3",
    ),
    ("(?:comes|come) (within)", r"is \1"),
    ("(?:lie|lies) in wait|lurk|lurks", "is"),
    ("(warm|cool|cold|primary|secondary) coloured(?! squares?| ones?| neighbours?)", r"\1"),
)
_TIES = (
    (
        "(?:counting|including|allowing|even with) (?:a tie|ties)|(?:a tie|ties) (?:counts|is fine|"
        "permitted|is allowed)"
        f"|or (?:is |at least |one (?:that is )?)?(?:tied|ties|joint|equal) (?:for )?{BEST}|or (?:is "
        f")?tied with (?:it|another)"
        "|(?:alone|outright) or (?:tied|jointly|joint)|(?:even if|though|although) (?:it (?:is|may be|can "
        "be) )?tied"
        "|(?:possibly|perhaps|maybe) (?:jointly|joint|with ties|in a tie)|jointly or (?:not|alone|outright)",
        "ties allowed",
    ),
    (
        f"(?:and |with )?no other (?:(?:one|edge|wall|corner|colour|patch|{COLOUR}(?: square)?) )?(?:is "
        f")?(?:level with (?:it|me)|"
        "tied(?: with (?:it|me))?|(?:just "
        ")?as (?:near|close|"
        f"rare|common|big|large|far {POINT}))|(?:and )?(?:there is no tie|not (?:just |even )?tied|no tie "
        f"for {BEST})"
        "|with nothing tied|without a tie|ties not allowed|and uniquely so",
        "with no ties",
    ),
)
RULES = (*_QUANTITIES, *_VERBS, *_TIES)
