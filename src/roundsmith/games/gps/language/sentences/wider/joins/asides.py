"""Words that may stand anywhere in a statement, so long as the rest of it says as much without them."""

from collections.abc import Iterator
from functools import partial

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, HERE, MY_COLUMN, MY_ROW, SLANT
from roundsmith.games.gps.language.sentences.counted import counted_sets
from roundsmith.games.gps.language.sentences.regions import MY_SQUARE
from roundsmith.games.gps.language.sentences.shapes import is_one
from roundsmith.games.gps.language.sentences.wider.joins.headlines import Test
from roundsmith.games.gps.language.sentences.wider.joins.remarks import without_me
from roundsmith.games.gps.language.sentences.wider.joins.reminders import Remark, is_exact, only_if
from roundsmith.games.gps.language.sentences.wider.landmarks import LINE_ENDS
from roundsmith.games.gps.language.spotting import subject_of_every
from roundsmith.language.grammar import Grammar, Parse
from roundsmith.language.tokens import Token

_BEFORE_AN_ADVERB = {"is", "am", "standing", "sits", "lies"}
BRACKETS = {",": ",", "(": ")", "-": "-", "–": "–"}


def _has(*kinds: type) -> Remark:
    return only_if(lambda term: isinstance(term, kinds))


def _is_of_areas(statement: m.Statement) -> m.Statement | None:
    """ "The square somewhere ahead" is not the square ahead."""
    counted = [term.squares for term in statement.walk() if isinstance(term, m.Size)]
    is_of_all = any(map(subject_of_every, statement.walk()))
    return statement if counted and not is_of_all and not any(map(is_one, counted)) else None


def _is_of_steps(statement: m.Statement) -> m.Statement | None:
    terms = statement.walk()
    is_measured = any(isinstance(it, m.Steps | m.Gap) or getattr(it, "scale", "") == "steps" for it in terms)
    return statement if is_measured and not any(isinstance(it, m.Patch | m.Line) for it in terms) else None


def _is_as_things_are(statement: m.Statement) -> m.Statement | None:
    supposes = (
        isinstance(it, m.Turned) or (isinstance(it, m.Such) and it.square == m.ME) for it in statement.walk()
    )
    return None if any(supposes) else statement


def _is_one_count(statement: m.Statement) -> m.Statement | None:
    return statement if isinstance(statement, m.Fits) and isinstance(statement.number, m.Size) else None


def _is_of_my_lines(statement: m.Statement) -> m.Statement | None:
    counted = [{*squares.walk()} for squares in counted_sets(statement)]
    return (
        statement if counted and all(terms & {MY_ROW, MY_COLUMN, idioms.PATCH} for terms in counted) else None
    )


def _is_of_the_nearest(statement: m.Statement) -> m.Statement | None:
    """After a count, "no closer" would say something more."""
    return is_exact(statement) if isinstance(getattr(statement, "number", None), m.Extreme) else None


def _is_of_any_neighbour(statement: m.Statement) -> m.Statement | None:
    """After "every" or a number, "on any side" may mean on each."""
    claim = statement.statement if isinstance(statement, m.Not) else statement
    is_any = isinstance(claim, m.Fits) and claim.quantity in (m.SOME, m.NONE) and not _has(m.From)(claim)
    return statement if is_any and ADJACENT in claim.walk() else None


def _is_along(ways: tuple[str, str], statement: m.Statement) -> m.Statement | None:
    terms = statement.walk()
    directions = {term.direction for term in terms if isinstance(term, m.Toward | m.Line)}
    is_in_steps = any(isinstance(term, m.Steps) or getattr(term, "scale", "") == "steps" for term in terms)
    return statement if directions and directions <= {*ways} and not is_in_steps else None


def _allows_both(statement: m.Statement) -> m.Statement | None:
    """Of a number, "or both" would show that each place is counted by itself."""
    is_some = isinstance(statement, m.Fits) and statement.quantity == m.SOME
    return statement if is_some and any(isinstance(it, m.Union) for it in statement.walk()) else None


def add_asides(grammar: Grammar) -> None:
    for holds, wording in (
        (_is_of_areas, "somewhere|anywhere|someplace"),
        (_has(m.Toward, m.Line), "in (sight|view)|to be (seen|found)"),
        (_has(m.Alike, m.Hued), "colour wise|in terms of colour|colour for colour"),
        (
            _is_of_steps,
            "(by|via|on|taking) the (shortest|quickest|most direct) (way|route|path|walk)|on foot",
        ),
        (_is_of_any_neighbour, "on any [of my [four]] (side|sides)"),
        (_has(m.From), "itself|themselves|of (its|their) own"),
        (
            _is_as_things_are,
            "right now|at the moment|currently|at present|from where i (am|stand) [standing]",
        ),
        (_is_one_count, "in (total|all)|altogether|all told"),
        (_is_of_my_lines, "in it"),
    ):
        grammar.means("reminder", holds, wording)
    # Only the first word of each is lifted.
    grammar.means(
        "stressed",
        True,
        "very (first|last|next|same|top|bottom|edge|end|nearest|furthest|own)",
        "(whole|entire) (row|column|grid|board|map|patch)",
        "just (a|one) (step|square) (away|from)",
        "(somewhere|anywhere) (in|along) (it|them)",
        "own (row|column|patch|neighbour|neighbours)",
        "right (next to|beside|up against|at the|on the|in the corner|in a corner)",
    )
    for noun, ways in LINE_ENDS.items():
        grammar.means(
            "remark", partial(_is_along, ways), f"(counting|counted|measured|going) [in|by] {noun}s"
        )
    grammar.means("remark", _allows_both, "or both")
    grammar.means(
        "remark",
        lambda it: it if {m.Toward, m.Line} & {*map(type, it.walk())} == {m.Toward} else None,
        "in (some|whatever|whichever|any) (row|column) [or (other|another)]",
    )
    grammar.means("remark", only_if(lambda term: term == SLANT), "all the way (out|to the (edge|edges))")
    grammar.means("remark", only_if(lambda term: term == ~HERE), f"never mind {MY_SQUARE}")
    grammar.means("remark", without_me, f"leaving (me|myself|mine|{MY_SQUARE}) (out|aside)")
    grammar.means("remark", _is_of_the_nearest, "[and] no (closer|nearer) [[,] [and] no further]")


def liftings(grammar: Grammar, tokens: list[Token]) -> Iterator[tuple[Token, Token, Test | None]]:
    """The first and last token of each such phrase, and the test of whether it was needless."""
    match = Parse(grammar, tokens, quick=True)
    words = [*(token.word for token in tokens), ""]
    if words[-2] == "either" and sum(word in ("no", "not") for word in words) > 1:
        yield tokens[-1 - (words[-3] == ",")], tokens[-1], None
    if words[-2] == "do" and {"than", "as"} & {*words}:
        yield tokens[-1], tokens[-1], _is_idle(_has(m.Compare))
    for at in range(1, len(tokens)):
        if match.spans("stressed", at) and not (
            words[at] == "right" and words[at - 1] not in _BEFORE_AN_ADVERB
        ):
            yield tokens[at], tokens[at], None
        closing = BRACKETS.get(words[at - 1])
        for symbol in ("reminder", "remark") if closing else ("reminder",):
            for end, holds in match.spans(symbol, at):
                is_set_off = closing is not None and words[end] in (closing, "")
                # A distance might be borne out by some other part of the sentence.
                is_safe = symbol == "reminder" or (
                    is_set_off and not any(it.kind == "number" or it.word == "step" for it in tokens[at:end])
                )
                if callable(holds) and is_safe:
                    last = min(end + is_set_off, len(tokens)) - 1
                    yield tokens[at - is_set_off], tokens[last], _is_idle(holds)


def _is_idle(remark: Remark) -> Test:
    return lambda statement: remark(statement) == statement
