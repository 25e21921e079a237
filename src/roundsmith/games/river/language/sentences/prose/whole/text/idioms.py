"""Turns of phrase that limit nothing, although their words might."""

import re

# They are matched against the words without "the", and with "_name" for each name.
_PHRASES = (
    # Damage
    r"(?:do|will) not survive (?:trip|crossing|journey|ride)",
    r"(?:hole|holes|leak|dent|crack) (?:\w+ed )?(?:in|through) (?:boat|side|it$)",
    r"(?:through|under|between) boards",
    r"^(?:crossing|trip|voyage|journey) (?:failed|is (?:cursed|lost|ruined|doomed|void))",
    # Numbers that count no objects
    r"(?:at|all at) once|no one|one another",
    r"(?:in|with) (?:one|two) (?!_name|boat|go|place|spot|bank|side|load|trip)\w+",
    r"in two$|^one (?:\w+ (?:fewer|less)|(?:fewer|less) \w+)$",
    r"^(?:trip|crossing) fails$",
    r"(?:two|three|four) (?:- )?way",
    r"(?:keeps?|keeping|loses?|can) count",
    # Ways and times to fall or flee
    r"to one side|over side",
    r"(?:in|swims?|runs?|go|goes|chases?|off|overboard|dives?|river|water) after \w+$",
    r"(?:nose|head|face|feet) first",
    r"before you (?:land|know it|can blink|arrive)|before midstream",
    r"(?:flies|fly|goes|go|runs|run|jumps|jump|leaps|drifts|falls) off midstream",
    r"(?:off|overboard|out) (?:mid river|midstream)",
    r"(?:falls|fall|comes|torn|tears|tear|rips|ripped|breaks|break|blows|kicks|pulls|shakes"
    r"|splits boat) (?:\w+ ){0,2}apart",
    r"(?:eat|bite|attack|chase)s? either$",
    # Denials that tell what happens
    r"(?:can not|will not|do not(?= survive| make)) "
    r"(?:find|sleep|swim|resist|help|stop|decide|cope|breathe|see|survive|make it|take it)",
    r"no more|ends (?:with|in) no _name$",
    r"floats (?:away|off|down\w*)",
    # Words of the game in another sense
    r"(?<!is )(?<!left )(?<!was )(?<!_name )together$",
    r"trips (?:over|up)|trips? you (?:over|up)",
    r"^one of them(?= (?!is|was|weighs|rides|stays|crosses|lands|waits|arrives)\w+s\b)",
    r"(?<=\w )counts (?:heads|its|his|her)",
    r"^(?:ones?|those) left (?:behind|over)",
    r"\w+ed together$",
    r"until (?:boat|it) \w+$",
    r"(?:gets|get|is|very) cross$",
    r"a while|feels? (?:all |so |very )?alone",
    r"^(?:those two |both |two )?banks|^(?:heaviest|lightest)",
    r"(?:carry|carries|carrying|carried) (?:\S+ )?(?:off|away)",
    r"(?<!boat is )(?<!it is )(?<!a )full\b(?! (?:boat|load))|a full(?= (?!boat|load))",
    r"for later|where to \w+$",
    r"(?:a|your) (?:\w+ )?fine$",
    r"^take (?:them|it|him|her)(?: away)?$",
    r"to carry on$|(?:rolls|wallows|sinks|drowns|gets stuck) in it$",
    r"(?:over|about) who (?:is|was|'s) \w+(?: out)?$",
    r"(?:odd )?one out|(?:miss|misses|for) third$",
    r"(?<!is )(?<!gets )(?<!get )(?<!_name )(?<!he )(?<!it )(?<!they )(?<!you )(?<!was )left$",
    r"(?:down|off|away|it|him|her|you) together$",
    r"your back|takes on water|take on water",
    # Colour
    r"(?:odd|even) numbers",
    r"(?:smells?|smelt|scent|stink|fur|hair|mud) (?:\w+ ){0,2}on seats?",
    r"(?:will not be|is not) (?:a|any|much) (?!_name)\w+ left$",
    r"(?:right )?(?:under your nose|in front of you)",
    r"in (?:\w+ )?(?:dark|sun)",
    r"(?:never|not) (?:found|seen|heard)",
)
_IDIOMS = re.compile(rf"\b(?:{'|'.join(_PHRASES)})(?!\w)")


def words_in_idioms(line: str) -> set[int]:
    """The position in the line of each such word."""
    return {
        line.count(" ", 0, at) for found in _IDIOMS.finditer(line) for at in range(found.start(), found.end())
    }
