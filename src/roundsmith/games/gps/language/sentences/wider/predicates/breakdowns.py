"""A list that splits up its first count: "2 reds in my row, one to my left and one to my right"."""

from itertools import combinations

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.phrases import Noun
from roundsmith.games.gps.language.sentences.shapes import only_meet_at_me
from roundsmith.language.grammar import Doubt, Doubtful

_OF_THOSE = Doubt(
    "may or may not split up its first count. It is read as separate counts",
    advice='Say "there is" in each part for this reading, or give each part both places, as in "both in my'
    ' row and to my left".',
)


def broken_down(
    listed: m.Statement | None, first: tuple[Noun, m.Squares], rest: tuple[tuple[object, m.Squares], ...]
) -> m.Statement | Doubtful | None:
    noun, whole = first
    shares = [(number, place) for amount, place in rest if (number := _number(amount, noun))]
    if not isinstance(listed, m.All) or len(shares) < max(len(rest), 2):
        return listed
    total, places = sum(number for number, _ in shares), [place for _, place in shares]
    if total > noun.quantity.least or any(only_meet_at_me(whole, place) for place in places):
        return listed
    adds_up = total == noun.quantity.least
    are_apart = all(only_meet_at_me(*pair) for pair in combinations(places, 2))
    is_bare = all(isinstance(amount, int) for amount, _ in rest)
    is_round_me = whole in (idioms.MY_ROW, idioms.MY_COLUMN) or isinstance(whole, m.Steps)
    if adds_up and are_apart and is_bare and is_round_me:
        parts = (idioms.count(noun.squares & whole & place, idioms.exactly(n)) for n, place in shares)
        return m.All((noun.within(whole), *parts))
    may_split = (adds_up or are_apart) if is_bare else (adds_up and are_apart)
    return _OF_THOSE.despite(listed) if may_split else listed


def _number(amount: object, first: Noun) -> int | None:
    """How many of the first kind of square a later part speaks of."""
    if isinstance(amount, Noun) and amount.squares == first.squares:
        return amount.quantity.least if amount.quantity.least == amount.quantity.most else None
    return amount if isinstance(amount, int) else None
