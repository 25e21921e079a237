"""Squares of the same colour or of different ones."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import HERE, count, variety
from roundsmith.games.gps.language.sentences.phrases import Noun, Nouns
from roundsmith.games.gps.language.sentences.shapes import single_squares
from roundsmith.games.gps.language.sentences.wider.colours import hued_in
from roundsmith.games.gps.language.sentences.wider.figures import COLOURS
from roundsmith.games.gps.language.sentences.wider.words import (
    EACH_OTHER,
    itself,
)
from roundsmith.language.grammar import Grammar


def matching(nouns: Nouns, is_alike: bool) -> m.Statement | None:
    """False if one of them is beyond the edge."""
    ones = [noun.squares for noun in nouns.nouns if isinstance(noun, Noun) and noun.kind in ("one", "each")]
    if not nouns.needs_all or len(ones) < len(nouns.nouns):
        return None
    together = idioms.union(ones)
    alike = idioms.all_alike(together) if is_alike else idioms.all_different(together)
    return idioms.all_of([*(count(one) for one in ones if one != HERE), alike])


def add_matching(grammar: Grammar) -> None:
    alike = (
        f"((is|have) [both|all] [of] (the same|one|a single) colour [as {EACH_OTHER}]|[all|both] (share (a|"
        f"the same|one) colour|match [{EACH_OTHER}] [in colour])|all (is|have) the same colour|is "
        f"(identical|matching|alike) in colour|is (twins|identical) [(,|:) [the] same colour])"
    )
    unlike = (
        f"((is|have) [all] [of] [two|three|four] different colours [(from|to) {EACH_OTHER}]|(is|have) "
        "[each] a different colour [from the others]|all (is|have) different colours|differ in colour|is "
        f"(all different [from {EACH_OTHER}]|different from {EACH_OTHER}))"
    )
    grammar.add("clause", lambda nouns: matching(nouns, True), f"{{nouns}} {alike}")
    grammar.add("clause", lambda nouns: matching(nouns, False), f"{{nouns}} {unlike}")
    grammar.add(
        "clause",
        lambda nouns: matching(nouns, False) if len(nouns.nouns) == 2 else None,
        f"{{nouns}} (is not the same colour [as {EACH_OTHER}]|do not (match|share a colour))",
    )
    grammar.add(
        "everyone",
        itself,
        "{it:open_group}",
        "(all [of]|each of) {it:open_group}",
        "(all|every|each) {it:described}",
    )
    grammar.add(
        "clause",
        lambda everyone: idioms.all_alike(everyone),
        f"{{everyone}} {alike}",
        "{everyone:line} is (all|entirely) (one|the same|a single) colour",
    )
    grammar.add(
        "clause",
        lambda everyone: idioms.all_different(everyone),
        f"{{everyone}} {unlike}",
        f"no (two|2) ({{everyone:described}}|of {{everyone:group}}) {alike}",
        "none of {everyone:group} ((is|have) the same colour as|match|matches|(share|shares) a colour "
        f"with) {EACH_OTHER}",
    )
    grammar.add(
        "clause",
        lambda everyone: m.Fits(variety(everyone), m.Quantity(least=2)),
        "{everyone:group} is not all the same colour",
        "not all [of] {everyone:group} is the same colour",
    )
    grammar.add(
        "clause",
        lambda bounded, squares: (
            m.Fits(m.Hues(hued_in(squares, bounded)), m.SOME)
            if bounded.most == m.FAR and bounded.least > 1
            else None
        ),
        f"{{bounded}} ({{squares:described}}|of {{squares:group}}) {alike}",
    )
    grammar.add(
        "clause",
        lambda squares: ~idioms.all_different(squares),
        f"some two ({{squares:described}}|of {{squares:group}}) {alike}",
    )
    grammar.add(
        "clause",
        lambda noun, is_alike: (
            count(noun.squares, noun.quantity)
            & (idioms.all_alike(noun.squares) if is_alike else idioms.all_different(noun.squares))
            if noun.kind == "the" and noun.quantity.least > 1
            else None
        ),
        "({noun:definite}|{noun:universal}|{noun:whole_group}) {is_alike:likeness}",
    )
    grammar.add(
        "clause",
        lambda whole_group, is_alike: (
            count(whole_group.squares, whole_group.quantity)
            & (
                m.Fits(variety(whole_group.squares), idioms.exactly(1))
                if is_alike
                else idioms.all_different(whole_group.squares)
            )
        ),
        "{whole_group:all_there} [all] exist [,] and ([they] {is_alike:likeness}|{is_alike:no_two})",
    )
    grammar.add(
        "all_there", lambda it: it if it.kind == "the" else None, "{it:universal}", "{it:whole_group}"
    )
    grammar.means("no_two", False, f"no two [of them] {alike}")
    grammar.means("likeness", True, alike)
    grammar.means("likeness", False, unlike)
    grammar.add(
        "clause",
        lambda quantity: m.Fits(variety(idioms.ADJACENT), quantity),
        f"i (am (next to|adjacent to|touching)|touch|border) {{quantity}} {COLOURS}",
    )
    grammar.add(
        "clause",
        lambda group, quantity: m.Fits(variety(group), quantity),
        f"{{group:holder}} (use|uses|show|shows|span|spans|come in|cover|covers|is made up of|is made of) "
        f"{{quantity}} {COLOURS} [between them|in total]",
    )
    grammar.add(
        "clause",
        lambda nouns: matching(nouns, True),
        "{nouns} can (swap|trade|switch) (places|colours) (and (nobody|no one) notice|and the "
        "(grid|board|map) (look|looks) (no different|the same)|without (changing|anyone noticing) "
        "[anything|the (grid|board|map)])",
    )
    there = "[both|all] exist [,] and [they]"
    grammar.add("clause", matching, f"{{nouns}} {there} {{is_alike:likeness}}")
    grammar.add(
        "clause",
        lambda nouns, predicate: nouns.within(predicate) if single_squares(nouns) else None,
        f"{{nouns}} {there} ({{predicate:plain_predicate}}|is (both|all) {{predicate:trait}})",
    )
