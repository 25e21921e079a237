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
