"""Parts of patterns. Each word is spelled as the tokeniser leaves it."""

from roundsmith.games.gps.language.terms import COLOURS

COLOUR = f"(?:{'|'.join(COLOURS)})"
POINT = "(?:north|south|east|west)"
HAND = f"(?:left|right|{POINT})"
NUMBER = "(?:one|two|three|four|five|six|seven|eight|nine|ten)"
GRID = "(?:grid|board|map)"
WAY = f"(?:{HAND}|ahead|forward|behind|back|backward|in front|above|below|to|on)"
BEST = (
    "(?:first|it|that|nearest|furthest|the (?:title|lead|most|fewest)|(?:the )?(?:biggest|largest|rarest|"
    "most common))"
)
PIECE = "a (?:chess )?(?:knight|king|queen|rook|bishop|pawn)"
MISSILE = (
    "(?:laser(?: beam)?|beam(?: of light)?|arrow|ball|bowling ball|marble|bullet|torch|dart|cannonball|puck)"
)
WALKS = "(?:walking|going|heading|if i (?:walk|walked|keep walking|go|went))"
HEADING = "(?:(?:ahead|forward|backward|north|south|east|west|behind me|to my (?:left|right)))"
