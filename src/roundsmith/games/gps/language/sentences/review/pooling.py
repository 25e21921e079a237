"""Counts that are taken over several lines together, where the words may speak of one line at a time."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.counted import counted_sets
from roundsmith.games.gps.language.sentences.review.suspicions import Test
from roundsmith.language.grammar import Doubt

_LINE = "(?:row|column|diagonal|edge|half)"
_ONE_OF = rf"\bone of (?:my|the) (?:[\w-]+ ){{0,3}}?{_LINE}s\b"
_SOME_LINE = (
    rf"(?:{_ONE_OF}|\ban? (?:(?:even|odd)(?:.numbered)? {_LINE}|diagonal)\b"
    rf"|\bthe \w+ (?:{_LINE} )?or (?:the )?\w+ {_LINE}"
    r"|\b(?:row|column) \w(?:, \w)*,? or (?:row |column )?\w\b)"
)
_HAS = r"(?: (?:through|from) me| of the \w+)? (?:has|have|(?:contain|hold|show|include|lack)s?|is|does\w*)\b"
_EITHER = r"\beither (?:(?:in|on|to) )?(?:my|the|side)\b"
_FOR_EACH = 'Write a part for each, joined by "and" or "or".'


def _is_several_lines(part: m.Squares) -> bool:
    match part:
        case m.Union(lines):
            return not any(isinstance(line, m.Overlap | m.Coloured) for line in lines)
        case m.Such(_, m.Fits(m.Gap() | m.Measure(_, "row" | "column"), quantity)):
            return quantity.least != quantity.most
    return part == idioms.SLANT


def _counts_them(*safe: m.Quantity) -> Test:
    """With a `safe` quantity, it makes no difference whether the lines are taken together."""

    def test(text: str, statement: m.Statement) -> bool:
        return any(
            _is_several_lines(part)
            for term in statement.walk()
            if isinstance(term, m.Compare) or (isinstance(term, m.Fits) and term.quantity not in safe)
            if not any(isinstance(number, m.Extreme) for number in term.parts())
            for squares in counted_sets(term)
            for whole in m.overlapping(squares)
            for part in m.overlapping(whole)
        )

    return test


POOLINGS: tuple[tuple[str, Test, Doubt], ...] = (
    (
        rf"(?:^|, |\b(?:either|and|but|if|then|that) ){_SOME_LINE}{_HAS}",
        _counts_them(m.SOME),
        Doubt("speaks of one line out of several, which cannot be counted together", advice=_FOR_EACH),
    ),
    (
        rf"\b(?:in|on|along) (?:(?:any|either) (?:of (?:my|the) )?(?:\w+ )?{_LINE}s?\b(?! or))"
        r"|\b(?:in|on) an? (?:(?:row|column) "
        r"(?:next|adj|beside|neighbo|border|touch)|(?:adjacent|neighbo\w+) [rc])"
        rf"|(?:\b(?:no|not|never)|n't) [^,]*{_EITHER}",
        _counts_them(m.SOME, m.NONE),
        Doubt("may count each line by itself, or all together", advice=_FOR_EACH),
    ),
    (
        f"{_ONE_OF}|{_EITHER}",
        _counts_them(m.SOME, m.NONE),
        Doubt(
            "may count each place by itself, or all together. It is read as all together",
            advice='For each by itself, write a part for each, joined by "and" or "or".',
            code="doubtful-sentence",
        ),
    ),
)
