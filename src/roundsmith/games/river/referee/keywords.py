"""The words that players put round the objects of a crossing."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


CARRYING = _words("take takes taking took bring brings bringing carry ferry move moves send put")
GOING = _words("go goes going cross crosses crossing row rows sail come comes travel return returns")
VERBS = CARRYING | GOING | _words("will am")
ACROSS = _words("across over forward forwards")
BACK = _words("back return returns ←")
NOTHING = _words("nothing none empty nobody empty-handed ∅")
ONLY_ME = _words("alone myself me boat solo")
FILLERS = _words("and with both only just by in on to river again please together now finally i'll i'm")
MARKS = frozenset(",+&.!:()[]*_`|'\"•·◦")
MEANINGFUL = ACROSS | BACK | NOTHING
KEYWORDS = MEANINGFUL | VERBS | ONLY_ME | FILLERS | _words("the a an")

# These give way to columns, so that `IM` is still I and M where there are so many.
CASUAL_VERBS = _words(
    "want wanna would choose pick try grab carrying ferrying moving sending trying coming rowing sailing"
)
CASUAL = CASUAL_VERBS | _words(
    "ill im imma ima i'd id lets let's lemme let gonna like first lastly handed pls plz … ~"
)
# Columns spell these, but a player who types one is talking.
CHATTER = _words(
    "ah am an as at aw by do eh ew go ha he hi hm ho if in is it ma me my no of oh oi ok on or ow oy so to "
    "uh um up us we ya yo gl hf ik ty np jk gj ez wp fr bet him his hey bye huh bro got hot how not guy"
)
# These may be either.
DOUBTFUL = _words("be id ig ic gf k ace ago aim act air any art bit boy cry def fix fly hit")
