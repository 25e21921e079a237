"""Second halves that leave out what the first half has said."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import count
from roundsmith.games.gps.language.sentences.phrases import MYSELF, Noun
from roundsmith.games.gps.language.sentences.regions import MY_SQUARE
from roundsmith.games.gps.language.sentences.shapes import denied, is_region, is_relative, only_meet_at_me
from roundsmith.games.gps.language.sentences.wider.colours.matching import matching
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import HAS, IS, itself
from roundsmith.language.grammar import Grammar


def add_ellipses(grammar: Grammar) -> None:
    grammar.add("someone", itself, "{it:noun}")
    grammar.means("someone", MYSELF, f"i|mine|{MY_SQUARE}")
    grammar.add(
        "said",
        lambda someone, trait: None if someone == MYSELF and is_relative(trait) else (someone, trait),
        f"{{someone}} {IS} ({{trait}}|[standing] on ({{trait:colours}}|a {{trait:a_kind}}))",
    )
    for join, wording in (
        (
            lambda first, other, trait: first & other.within(trait),
            "{said} [,] (and so (is|am) {other:someone}|(and|as) {other:someone} (is|am) (too|as well)|as "
            "is {other:someone})",
        ),
        (
            lambda first, other, trait: first & other.within(denied(trait)),
            "{said} [,] (but|and|while) {other:someone} (is|am) not",
        ),
        (
            lambda first, other, trait: first | other.within(trait),
            "[either] {said} [,] or [else] {other:someone} (is|am) [, or both [is]]",
        ),
        (
            lambda first, other, trait: idioms.just_one(first, other.within(trait)),
            "[either] {said} [,] or {other:someone} (is|am) [,] but not both",
        ),
        (
            lambda first, other, trait: idioms.implies(first, other.within(trait)),
            "if {said} [,] [then] (so (is|am) {other:someone}|{other:someone} (is|am) (too|as well))",
        ),
    ):
        grammar.add(
            "whole",
            lambda said, other, join=join: (
                None
                if other == MYSELF and is_relative(said[1])
                else join(said[0].within(said[1]), other, said[1])
            ),
            wording,
        )
    grammar.add(
        "whole",
        lambda first, second, trait: first.within(trait) | second.within(trait),
        "[either] {first:one} or {second:one} is {trait} [, or both [is]|OPEN or both CLOSE]",
    )
    grammar.add(
        "whole",
        lambda first, second, trait: idioms.just_one(first.within(trait), second.within(trait)),
        "[either] {first:one} or {second:one} is {trait} [,] but not both",
    )
    grammar.add(
        "whole",
        lambda trait, beside_it: count(trait & idioms.HERE) | beside_it.within(trait),
        "[either] my square is {trait:colours} [,] or {beside_it} is",
    )
    grammar.add("one", itself, "{it:definite}", "{it:own_square}")
    grammar.add(
        "clause",
        lambda line, amount, first, other, second: amount.within(line & first) & other.within(line & second),
        f"in {{line}} [,] {THERE_IS} {{amount}} {{first:area}} [,] and {{other:amount}} {{second:area}}",
    )
    grammar.add(
        "whole",
        lambda colours, relation: (
            count(colours & (idioms.HERE | relation)) if relation == idioms.ADJACENT else None
        ),
        "[either] i am [either] on {colours} [,] or [i am] {relation} (it|one)",
    )
    grammar.add(
        "clause",
        lambda first, is_alike, second: (
            (one := matching(first, is_alike)) and (other := matching(second, not is_alike)) and one & other
            if len(first.nouns) == len(second.nouns) == 2
            else None
        ),
        "{first:nouns} {is_alike:likeness} [,] (but|and|while) {second:nouns} (do|is) not",
    )
    grammar.add(
        "clause",
        lambda colours, relation: (
            count(colours & idioms.HERE) & count(colours & relation) if relation == idioms.ADJACENT else None
        ),
        "my square is {colours} [,] and so is (one|a square) {relation} (it|me)",
    )
    grammar.add(
        "clause",
        _on_each_side,
        f"{{amount}} {IS} {{first:area}} [,] and (another [one]|one) [{IS}] {{second:area}}",
    )
    grammar.add(
        "clause",
        lambda amount, first, other, second: amount.within(first) & other.within(second),
        f"{{amount}} {IS} {{first:area}} [,] (and|but|while) {{other:amount}} {{second:area}}",
    )
    grammar.add(
        "clause",
        lambda first, trait, second, other: first.within(trait) & second.within(other),
        f"{{first:definite}} {IS} {{trait:colours}} [,] (and|but|while) {{second:definite}} "
        f"{{other:colours}}",
        f"{{first:selection}} {IS} {{trait:area}} [,] (and|but|while) {{second:selection}} {{other:area}}",
    )
    grammar.add(
        "clause",
        lambda amount, place, selection: (
            count(amount.squares & place) if selection and amount.quantity == m.SOME else None
        ),
        f"{THERE_IS} {{amount}} {{place:joint_place}} {{selection:one_and_the_same}}",
    )
    grammar.means(
        "one_and_the_same",
        True,
        "[,] (at once|at the same time|simultaneously)",
        "OPEN [the] same square CLOSE",
        ", [the] same square",
    )
    for pair, wording in (
        (idioms.any_of, "[either] {first:holder} HAS {amount} [in it] [,] or {second:holder} do"),
        (
            lambda both: idioms.just_one(*both),
            "either {first:holder} (or {second:holder} HAS {amount} [in it]|HAS {amount} [in it] "
            "[,] or {second:holder} do) [,] but not both",
        ),
        (
            lambda both: idioms.implies(*both),
            "if {first:holder} HAS {amount} [in it] [,] [then] (so do {second:holder}|{second:holder} do "
            "(too|as well))",
        ),
    ):
        grammar.add(
            "whole",
            lambda first, amount, second, join=pair: join((amount.within(first), amount.within(second))),
            wording.replace("HAS", HAS),
        )
    grammar.add(
        "whole",
        lambda amount, first, other, second: amount.within(first) | other.within(second),
        f"{THERE_IS} [either] {{amount}} {{first:place}} [,] or {{other:amount}} {{second:place}} , or both",
    )
    grammar.add(
        "whole",
        lambda amount, first, other, second: idioms.just_one(amount.within(first), other.within(second)),
        f"{THERE_IS} [either] {{amount}} {{first:place}} [,] or {{other:amount}} {{second:place}} [,] but "
        f"not both",
    )
    grammar.add(
        "clause",
        lambda first, second: (
            None
            if first.colours & second.colours
            else count(first & idioms.ADJACENT) & count(second & idioms.ADJACENT)
        ),
        "one (neighbour|of (my neighbours|the squares (next to|adjacent to|touching) me)) is "
        "{first:colours} [,] and another [one] [is] {second:colours}",
    )
    grammar.add(
        "stance",
        lambda first, second: ~idioms.i_am(first) & ~idioms.i_am(second),
        "(in|on) neither {first:landmark} nor {second:landmark}",
    )
    grammar.add(
        "whole",
        lambda first, condition, otherwise: idioms.implies(condition, first) & (condition | otherwise),
        "i am {first:stance} if {condition:part} [,] (and|but) {otherwise:stance} (otherwise|if not)",
    )
    grammar.add(
        "clause", lambda first, second: ~(first & second), "i am not both {first:stance} and {second:stance}"
    )
    grammar.add(
        "whole",
        lambda first, trait, other: (
            first.within(denied(trait)) & other.within(denied(trait))
            if first.is_definite and other.is_definite
            else None
        ),
        "{first:someone} (is|am) not [on] {trait:colours} [,] (and (neither|nor)|nor) (is|am) "
        "{other:someone}",
    )
    one_of_two = "[either] {first:some_of_a_colour} or {second:some_of_a_colour}"
    grammar.add(
        "whole",
        lambda first, second, place: (
            idioms.just_one(first.within(place), second.within(place)) if is_region(place) else None
        ),
        f"({THERE_IS} {one_of_two} {{place}}|({{place:holder}} {HAS}|i {{place:my_link}}) {one_of_two}) [,] "
        "but not both",
    )
    grammar.add(
        "whole",
        lambda amount, first, second: (
            idioms.just_one(amount.within(first), amount.within(second))
            if amount.quantity == m.SOME
            else None
        ),
        f"{THERE_IS} {{amount}} [either] {{first:area}} or {{second:area}} [,] but not (in|on) both",
        f"{THERE_IS} {{amount}} [either] in {{first:line}} or {{second:line}} [,] but not in both",
    )


def _on_each_side(amount: Noun, first: m.Squares, second: m.Squares) -> m.Statement | None:
    """No one square is in both places, so there is one in each."""
    is_apart = only_meet_at_me(first, second) and idioms.MY_ROW not in (first, second)
    return amount.within(first) & amount.within(second) if is_apart and amount.quantity == m.SOME else None
