"""Words that are one word to the grammar: the forms of a verb, and close synonyms."""

from dataclasses import replace
from functools import cache

from roundsmith.language.grammar import Grammar
from roundsmith.language.templates import Choice, Sequence, needed_words
from roundsmith.language.tokens import Token

# A past tense that may make a supposition of a state, as in "if I faced north", is left out.
_ALIKE = """
reach reaches reached reaching, hit hits hitting, meet meets met meeting, pass passes passed passing,
cross crosses crossed crossing, step steps stepped stepping, walk walks walked walking, go goes went going,
move moves moved moving, take takes took taking, land lands landed landing, turn turns turned turning,
jump jumps jumped jumping hop hops hopped hopping leap leaps leapt leaped leaping, see sees seeing saw,
find finds finding, visit visits visited visiting, enter enters entered entering, come comes came coming,
encounter encounters encountered encountering, keep keeps kept, get gets got getting, run runs ran running,
travel travels travelled traveled travelling traveling, march marches marched marching,
fall falls fell falling,
bring brings brought, put puts, leave leaves leaving, arrive arrives arrived, finish finishes finished,
stop stops stopped, attack attacks threaten threatens, capture captures, rotate rotates rotated rotating,
spin spins spun spinning, flip flips flipped flipping, fold folds folded folding, add adds adding,
touch touches, share shares, match matches, contain contains, hold holds, include includes, show shows,
appear appears, occur occurs, repeat repeats, lie lies, sit sits, stand stands, make makes, form forms,
give gives, differ differs, equal equals, outnumber outnumbers, exceed exceeds, belong belongs, read reads,
cover covers, span spans, use uses, need needs, lack lacks, stay stays remain remains, tie ties,
start starts begin begins, starting beginning, total totals, slide slides slid sliding, exist exists,
in on, that which, every each, fewer less, round around, whole entire, exactly precisely, grid board map,
big large, bigger larger, biggest largest, under beneath underneath, until till, different distinct,
beside alongside, connected joined linked contiguous, - –
"""
_STANDARD = {word: words.split()[0] for words in _ALIKE.split(",") for word in words.split()}


def in_standard_forms(tokens: list[Token]) -> list[Token]:
    return [replace(token, word=_standard(token.word)) for token in tokens]


@cache
def for_standard_forms(grammar: Grammar) -> tuple[Grammar, set[str]]:
    """The grammar with each word in its standard form, and the words that it then knows."""
    loose = Grammar()
    for symbol, rules in grammar.rules.items():
        for rule in rules:
            sequence = respelled(rule.sequence)
            loose.rules[symbol].append(rule._replace(sequence=sequence, needs=needed_words(sequence)))
    return loose, loose.vocabulary()


def _standard(word: str) -> str:
    return _STANDARD.get(word, word)


def respelled(sequence: Sequence) -> Sequence:
    return tuple(
        _respelled_choice(step)
        if isinstance(step, Choice)
        else _standard(step)
        if isinstance(step, str)
        else step
        for step in sequence
    )


def _respelled_choice(choice: Choice) -> Choice:
    after_word: dict[str, list[Sequence]] = {}
    for word, rests in choice.after_word.items():
        known = after_word.setdefault(_standard(word), [])
        known += [rest for rest in map(respelled, rests) if rest not in known]
    return Choice(after_word, [*map(respelled, choice.others)], choice.is_optional)
