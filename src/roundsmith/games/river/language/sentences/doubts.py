"""The doubts that both grammars raise."""

from collections.abc import Sequence

from roundsmith.language.grammar import Doubt
from roundsmith.language.tokens import Token

ONE_TIME = Doubt(
    "says when or where for just one of its parts, and may mean it for all",
    advice="Put brackets round each part, or round the parts that it is meant for.",
)
NEVER_RUNNING = Doubt(
    "may count only the crossings that go that way, since no two in a row do",
    advice=(
        'Write it under "formula:", such as: going_back and goat in cargo and previous(previous(goat in'
        " cargo))"
    ),
)
MIXED = Doubt('mixes "and" with "or"', advice="Put brackets round the conditions that belong together.")
SEVERAL_ALONE = Doubt(
    "may mean with nothing else there, or just without the boat",
    advice='Type "are alone together" for the first, or "are left unattended" for the second.',
)
READ_AS_ALONE_TOGETHER = Doubt(
    f"{SEVERAL_ALONE.why}. It is read as with nothing else there",
    advice='Type "alone together" for this reading, or "unattended" for the other.',
)
AGAINST_NONE = Doubt(
    "may or may not hold when there are none of the fewer. It is read as needing at least one",
    advice='Type "outnumber" for this reading. The other can be written under "formula:".',
    code="doubtful-sentence",
)
A_REMARK = Doubt(
    "has a second part with a condition of its own. It is read as firing only if both hold",
    advice='Join the two conditions with "and", or with "unless" if the second one makes it safe.',
    code="doubtful-sentence",
)
_ADVICE = 'Put the whole condition under "when:", and the message under "say:".'


def not_understood(word: Token) -> Doubt:
    why = "may limit the rule, but is not understood as part of its condition"
    advice = f'{_ADVICE} What no sentence says can be written under "formula:".'
    return Doubt(why, advice=advice, code="unreadable-sentence", span=(word.start, word.end))


def without_a_condition(event: Sequence[Token]) -> Doubt:
    advice = 'Add a condition, such as "if they are left together".'
    span = event[0].start, event[-1].end
    return Doubt("says what happens, but not when", advice=advice, code="unreadable-sentence", span=span)


def announced(words: Sequence[Token]) -> Doubt:
    why = "may be meant to limit the rule, but is read as part of the message"
    return Doubt(why, advice=_ADVICE, code="doubtful-sentence", span=(words[0].start, words[-1].end))


def asks_or_tells(words: Sequence[Token]) -> Doubt:
    why = "may say what must be so, but is read as the message"
    advice = f'If it must be so, say it with "must" or "can\'t". If not, {_ADVICE[0].lower()}{_ADVICE[1:]}'
    return Doubt(why, advice=advice, code="doubtful-sentence", span=(words[0].start, words[-1].end))
