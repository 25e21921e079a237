"""Second halves that go on about the squares of the first: "it", "both", "none of them"."""

from typing import NamedTuple

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, EVERYWHERE, count
from roundsmith.games.gps.language.sameness import same
from roundsmith.games.gps.language.sentences.phrases import Noun
from roundsmith.games.gps.language.sentences.shapes import (
    denied,
    is_anchored,
    is_relative,
    line_of,
    only_meet_at_me,
)
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS, Denial
from roundsmith.games.gps.language.sentences.wider.words import EACH_OTHER, HAS, IS, itself
from roundsmith.language.grammar import Doubt, Grammar

AND = "[,] (and|but|though|although|while)"


class Mention(NamedTuple):
    """Some squares that were just counted. After "my row has", "it" may also be the row."""

    kind: m.Squares
    place: m.Squares
    quantity: m.Quantity
    has_holder: bool = False

    @property
    def squares(self) -> m.Squares:
        return self.kind & self.place

    @property
    def said(self) -> m.Statement:
        return count(self.squares, self.quantity)


def add_pronouns(grammar: Grammar) -> None:
    grammar.add(
        "mention",
        _mention,
        f"{THERE_IS} {{amount}} {{place}}",
        f"{{place}} [,] ({THERE_IS}|{IS}) {{amount}}",
        f"{{amount}} {IS} {{place}}",
        "i (am (next to|adjacent to|touching|beside)|touch|border) {amount}",
    )
    grammar.add(
        "mention",
        lambda amount, holder: (it := _mention(amount, holder)) and it._replace(has_holder=True),
        f"{{holder}} {HAS} {{amount}} [in it]",
    )
    grammar.add(
        "mention",
        lambda exactly, things: _mention(Noun("some", things, exactly), EVERYWHERE),
        "there is {exactly} {things}",
    )
    grammar.add(
        "mention",
        lambda quantity, colours=EVERYWHERE: _mention(Noun("some", colours, quantity)),
        "i have {quantity} [{colours}] (neighbour|neighbours)",
    )
    grammar.add(
        "clause",
        _of_it,
        f"{{mention}} {AND} (it|that one|that square) {{predicate}}",
        "{mention} [,] (though|although) {predicate:elsewhere}",
    )
    grammar.add("elsewhere", denied, "not {place}")
    grammar.add(
        "clause",
        lambda mention, predicate, sizes: (
            mention.said & idioms.every(mention.squares, predicate) if sizes(mention.quantity) else None
        ),
        f"{{mention}} ({AND} {{sizes:all_of_them}} [both|all] {{predicate:plain_predicate}}|{AND} "
        "{sizes:they} is (both|all) {predicate:trait}|, {sizes:all_of_them} "
        "({predicate:trait}|{predicate:plain_predicate}))",
    )
    grammar.means("they", lambda it: it.least == it.most > 1, "they")
    grammar.add("all_of_them", itself, "{it:they}")
    grammar.means("all_of_them", idioms.exactly(2).__eq__, "both [of (them|which)]")
    grammar.means(
        "all_of_them", lambda it: it.least > 0, "all [of (them|which)]", "(each|every one) of (them|which)"
    )
    grammar.add("some_of_them", itself, "{it:share} (them|which|those|these)")
    grammar.means("some_of_them", m.NONE, "neither [of (them|which)]")
    grammar.add(
        "clause",
        lambda mention, some_of_them, predicate: (
            mention.said & count(mention.squares & predicate, some_of_them)
        ),
        f"{{mention}} ({AND}|,) {{some_of_them}} {{predicate:plain_predicate}}",
    )
    grammar.add(
        "clause",
        lambda **_: Doubt("may mean next to me, or next to each other", advice='Add "to me".'),
        f"{{mention}} ({AND}|,) ({{all_of_them}}|{{some_of_them}}|none) [is] [not] [both|all] [diagonally] "
        "adjacent",
    )
    grammar.add(
        "clause",
        lambda mention, bounded: (
            mention.said & count(mention.squares, bounded) if mention.quantity == m.SOME else None
        ),
        "{mention} (,|, but|but|:) {bounded} [of them]",
    )
    grammar.add(
        "clause",
        lambda mention, relation: (
            _of_it(mention, relation) if relation == idioms.converse(relation) else None
        ),
        f"{{mention}} {AND} i (am {{relation}}|{{relation:link}}) it",
    )
    grammar.add(
        "clause",
        lambda mention: (
            mention.said & count(mention.kind & idioms.HERE, m.NONE)
            if mention.quantity == idioms.exactly(1)
            else None
        ),
        f"{{mention}} {AND} it is not (mine|my [own] square|the one i am [standing] on)",
    )
    grammar.add("clause", _none_is, f"{{mention}} {AND} none {{predicate:plain_predicate}}")
    grammar.add(
        "clause",
        _there_is_one,
        f"{THERE_IS} {{amount}} {{place}} {AND} {THERE_IS} {{anaphor}} {{other:place}} [too|as well]",
    )
    grammar.add(
        "whole",
        lambda amount, place, other: (
            idioms.implies(amount.within(place), amount.within(other)) if amount.quantity == m.SOME else None
        ),
        f"if {THERE_IS} {{amount}} {{place}} [,] [then] {THERE_IS} [also] one {{other:place}} [too|as well]",
    )
    grammar.add(
        "clause",
        _none_closer,
        f"{{mention}} {AND} (none|no others) (closer|any closer)",
    )
    _add_next_squares(grammar)
    these = f"{{mention}} {AND} ({{sizes:they}}|{{sizes:all_of_them}})"
    grammar.add(
        "clause",
        lambda mention, sizes, likeness: (
            mention.said
            & (idioms.all_alike(mention.squares) if likeness else idioms.all_different(mention.squares))
            if sizes(mention.quantity)
            else None
        ),
        f"{these} {{likeness:among_them}}",
    )
    # "Both match" and "they are a different colour" may compare them with me.
    grammar.means("among_them", True, f"is [all|both] the same colour [as {EACH_OTHER}]|match {EACH_OTHER}")
    grammar.means("among_them", False, "is (all different [colours]|different colours)")
    grammar.add(
        "clause",
        _of_the_pair,
        f"{{mention}} {AND} they (is {{relation}} {EACH_OTHER}|{{relation:link}} {EACH_OTHER})",
    )


def _mention(amount: Noun, place: m.Squares = ADJACENT) -> Mention | None:
    """In "a red square next to a blue square", a pronoun may stand for either."""
    is_plain = amount.kind == "some" and not amount.is_other and not is_anchored(amount.squares & place)
    return Mention(amount.squares, place, amount.quantity) if is_plain and amount.quantity != m.NONE else None


def _of_it(mention: Mention, predicate: m.Squares | Denial) -> m.Statement | None:
    if isinstance(predicate, Denial):
        # After "a red square", "it is not" may deny it of that square, or of every such square.
        return None if mention.quantity == m.SOME else _of_it(mention, denied(predicate.of))
    if (mention.has_holder and not is_relative(predicate)) or only_meet_at_me(mention.place, predicate):
        return None
    if mention.quantity == idioms.exactly(1):
        return mention.said & count(mention.squares & predicate)
    return count(mention.squares & predicate) if mention.quantity == m.SOME else None


def _of_the_pair(mention: Mention, relation: m.Squares) -> m.Statement | None:
    if mention.quantity != idioms.exactly(2) or relation != idioms.converse(relation):
        return None
    partnered = m.Such(idioms.IT, count(mention.squares & m.From(idioms.IT, relation & ~idioms.HERE)))
    return mention.said & count(mention.squares & partnered)


def _none_is(mention: Mention, predicate: m.Squares) -> m.Statement | None:
    """ "None" may be none of those, or none of that colour at all."""
    of_those, of_any = (count(some & predicate, m.NONE) for some in (mention.squares, mention.kind))
    is_clear = mention.kind == EVERYWHERE or same(of_those, of_any)
    return mention.said & of_those if is_clear else None


def _none_closer(mention: Mention) -> m.Statement | None:
    if not isinstance(steps := mention.place, m.Steps) or not 0 < steps.least == steps.most:
        return None
    return mention.said & count(mention.kind & m.Steps(0, steps.least - 1), m.NONE)


def _there_is_one(
    amount: Noun, place: m.Squares, anaphor: m.Quantity | int, other: m.Squares
) -> m.Statement | None:
    """After "a" or "no", "one" only stands for "a red square"."""
    if amount.is_other or is_anchored(place):
        return None
    if isinstance(anaphor, int):
        is_a_pronoun = anaphor == 1 and amount.quantity in (m.SOME, m.NONE)
        if not is_a_pronoun and amount.quantity.least != amount.quantity.most:
            return None
        anaphor = m.SOME if is_a_pronoun else idioms.exactly(anaphor)
    return amount.within(place) & count(amount.squares & other, anaphor)


def _add_next_squares(grammar: Grammar) -> None:
    """The square after one that is in line with me."""
    following = (
        "(the [next] (one|square) [just|right|immediately|directly] (after|beyond|past) (it|that [one])|"
        "the next [one|square])"
    )
    said = f"{{definite}} is {{trait:coloured}} {AND}"
    grammar.add("clause", _then_the_next, f"{said} {following} [is] {{then:coloured}}")
    grammar.add("clause", _then_the_next, f"{said} (so is {following}|{following} is (too|as well))")
    grammar.add(
        "clause",
        lambda definite, trait: _then_the_next(definite, trait, ~trait),
        f"{said} {following} is not",
    )
    grammar.add(
        "whole",
        lambda trait, preposition, then: idioms.implies(
            count(trait & idioms.HERE), count(then & idioms.spot(preposition))
        ),
        "if my square is {trait:coloured} , [then] the (one|square) [just|directly|right] "
        "{preposition} it is {then:coloured}",
    )
    grammar.add(
        "clause",
        lambda first, heading, trait, ordinal, then: (
            count(trait & idioms.spot(heading, first)) & count(then & idioms.spot(heading, ordinal))
        ),
        f"the {{first:ordinal}} square {{heading}} is {{trait:coloured}} ({AND}|,) the {{ordinal}} [one] "
        "[is] {then:coloured}",
    )


def _then_the_next(definite: Noun, trait: m.Squares, then: m.Squares | None = None) -> m.Statement | None:
    way = line_of(definite.squares)
    steps = [part.least for part in m.overlapping(definite.squares) if isinstance(part, m.Steps)]
    if not way or not steps or definite.squares != idioms.spot(way, steps[0]):
        return None
    return definite.within(trait) & count((then or trait) & idioms.spot(way, steps[0] + 1))
