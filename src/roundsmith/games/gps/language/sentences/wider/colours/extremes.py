"""The colour that comes first or last in some place, by the alphabet."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import count
from roundsmith.games.gps.language.sentences.shapes import may_hold_me
from roundsmith.games.gps.language.sentences.wider.colours import coloured
from roundsmith.games.gps.language.sentences.wider.words import THAT, itself
from roundsmith.language.grammar import Grammar

_ALPHABET = sorted(m.COLOURS)


def add_extremes(grammar: Grammar) -> None:
    by_name = "(alphabetically|in (the alphabet|alphabetical order|the dictionary))"
    grammar.add(
        "foremost_name",
        itself,
        f"[the] {{it:end}} [one|colour] {by_name}",
        "[the] alphabetically [the] {it:end} [one|colour]",
    )
    grammar.add(
        "field",
        itself,
        "(of|among|out of) [all] (the colours ({it:where}|present {it:place})|{it:group})",
        "{it:place}",
    )
    comes = "(comes|is) {is_last:foremost_name}"
    mine = f"((my [own] colour|mine) {comes}|(mine|my square) have the colour {THAT} {comes})"
    grammar.add("clause", _mine_leads, f"{mine} {{field}}", f"{{field}} , {mine}")
    the_one = f"(the (one|colour) {THAT} {comes}|{{is_last:foremost_name}})"
    grammar.add(
        "clause",
        _leads,
        f"{{field}} , ({the_one} is {{colour}}|{{colour}} {comes})",
        f"{the_one} {{field}} is {{colour}}",
        f"{{colour}} {comes} {{field}}",
    )


def _rivals(name: str, is_last: bool) -> m.Coloured:
    at = _ALPHABET.index(name)  # type: ignore[arg-type]
    return coloured(_ALPHABET[at + 1 :] if is_last else _ALPHABET[:at])


def _leads(colour: m.Coloured, is_last: bool, field: m.Squares) -> m.Statement:
    rivals = _rivals(min(colour.colours), is_last)
    return idioms.all_of([count(colour & field), *[count(rivals & field, m.NONE)] * bool(rivals.colours)])


def _mine_leads(is_last: bool, field: m.Squares) -> m.Statement | None:
    """If my square is not in the place, my colour may or may not need to be."""
    if not may_hold_me(field):
        return None
    way = "after" if is_last else "before"
    cases = (_rivals(name, is_last) & m.Such("s", m.Among(m.ME, coloured([name]))) for name in m.COLOURS)
    words = f"of a colour that comes, in the alphabet, {way} the colour under {{}}"
    return count(field & m.Named(words, m.Union(tuple(cases))), m.NONE)
