"""Colours that go by one name, such as the warm ones, and colours that are mixed."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import HERE, count
from roundsmith.games.gps.language.sentences.phrases import Noun, Nouns
from roundsmith.games.gps.language.sentences.shapes import single_squares
from roundsmith.games.gps.language.sentences.wider.colours import coloured
from roundsmith.games.gps.language.sentences.wider.words import APPEARS, IS, itself
from roundsmith.language.grammar import Grammar

# The announcement defines these, so they need no list.
_FAMILIES = {
    "primary": "red yellow blue",
    "secondary": "orange green purple",
    "warm|hot": "red orange yellow",
    "cool|cold": "green blue purple",
    "rainbow": "red orange yellow green blue purple",
}
# These are understood only with their colours listed.
_THINGS = (
    "((ukrainian|swedish|german|spanish|french|italian|irish) flag|traffic (light|lights)|bumblebee|bee|"
    "wasp|tiger|ladybird|ladybug|christmas|halloween|fire|flame|"
    "sunset|autumn|sea|ocean|fruit)"
)
_MIXES = {"orange": ("red", "yellow"), "green": ("yellow", "blue"), "purple": ("red", "blue")}
_NAMELY = "[meaning|namely|so|that is [,]|i . e . [,]|by which i mean]"


def add_families(grammar: Grammar) -> None:
    grammar.add(
        "roll",
        lambda colour, rest: colour | rest,
        "{colour} ([,] (and|or) {rest:colour}|(,|/) {rest:colour}|(,|/) {rest:roll})",
    )
    grammar.add("listing", lambda bare_list: idioms.union(bare_list), "OPEN {bare_list} CLOSE")
    grammar.add(
        "listing", itself, f"[:|,|-|–] {_NAMELY} {{it:roll}} [,|-|–]", f"OPEN {_NAMELY} {{it:roll}} CLOSE"
    )
    for name, members in _FAMILIES.items():
        grammar.means("family_name", coloured(members.split()), name)
    for symbol, noun in (("family", "(colour|one)"), ("families", "(colours|ones)")):
        grammar.add(
            symbol,
            _listed,
            f"{{family_name}} {noun} [{{listing}}]",
            f"{noun} (of|on|in|from) (a|the) {{family_name}} [{{listing}}]",
        )
        grammar.add(symbol, itself, f"({_THINGS} {noun}|{noun} of [a|the] {_THINGS}) {{it:listing}}")
    grammar.add("colours", _listed, "{family_name} [OPEN {listing:roll} CLOSE]")
    grammar.add("things", _listed, "{family_name} [coloured] (squares|ones) {listing}")
    grammar.add("listed_neighbours", _listed, "{family_name} neighbours [{listing}]")
    grammar.add("plural", _listed, "{family_name} [coloured] squares {listing}")
    grammar.add(
        "trait",
        itself,
        "{it:families}",
        "one of the [three] {it:families}",
    )
    grammar.add("trait", _listed, "{family_name} [coloured] {listing}")
    grammar.add("denied", lambda family: Noun("some", family), "(a|any) {family}")
    grammar.add("a_kind", itself, "{it:family}")
    grammar.add(
        "clause",
        lambda first, outnumber, second, place: outnumber.of(m.Size(first & place), m.Size(second & place)),
        "{first:families} {outnumber} {second:families} {place}",
        "{place} [,] {first:families} {outnumber} {second:families}",
    )
    grammar.add("stance", lambda it: count(it & HERE), "[standing] on one of the [three] {it:families}")
    grammar.add(
        "participle",
        lambda families: m.Such("s", idioms.every(m.From("s", idioms.ADJACENT), families)),
        "(completely|entirely|fully) surrounded by {families}",
    )
    grammar.add("amount", lambda families: Noun("some", families, m.NONE), "no {families}")
    for word, quantity in (("a", m.SOME), ("no", m.NONE)):
        for symbol in ("amount", "indefinite"):
            grammar.add(
                symbol, lambda family, quantity=quantity: Noun("some", family, quantity), f"{word} {{family}}"
            )
    _add_whole_families(grammar)
    _add_mixing(grammar)


def _listed(family_name: m.Coloured, listing: m.Coloured | None = None) -> m.Coloured | None:
    """Hosts differ over where warm ends, so a list is taken at its word if it keeps to the family."""
    return listing or family_name if not listing or len(listing.colours & family_name.colours) > 1 else None


def _add_whole_families(grammar: Grammar) -> None:
    def each_of(family: m.Coloured, number: int | None = None) -> Nouns | None:
        nouns = tuple(Noun("some", coloured([colour])) for colour in m.COLOURS if colour in family.colours)
        return Nouns(nouns, True) if nouns and number in (None, len(nouns)) else None

    grammar.add(
        "whole_family",
        each_of,
        "(all [of] [the] [{number}]|both|(each|every one) of the [{number}]) {family:families}",
        "(every|each|[at least] (one|a square) of (each|every)) {family}",
    )
    grammar.add("amounts", itself, "{it:whole_family}")
    grammar.add("object", itself, "{it:whole_family}")
    grammar.add(
        "clause",
        lambda whole_family, place: whole_family.within(place),
        f"{{whole_family}} ({APPEARS}|{IS}) {{place}}",
    )


def _add_mixing(grammar: Grammar) -> None:
    mix = "(mix|mixed|mixing|blend|blended|blending|combine|combined|combining)"
    paints = "[the (paint|paints|colours) (of|from|on)]"
    gives = "(make|makes|give|gives|produce|produces|yield|yields)"
    grammar.add(
        "two_colours",
        lambda first, second: (first, second),
        "(one [is|of them is]|one's) {first:colour} (, [and]|and) (the other [one]|the other's|one|"
        "one's) [is] {second:colour}",
        "{first:colour} and {second:colour} [,] (in (either|some|any) order|either way (round|around)|one "
        "of each)",
    )
    said = "(,|:|-|–|OPEN) {two_colours} [,|CLOSE]"
    grammar.add(
        "clause",
        mixed_to,
        f"[if (i|you)] {mix} {paints} {{nouns}} [together] [{said}] [like paint|as paint] [,] [and] ((i|you) "
        f"(get|got)|{gives}|the result is) {{colour}} [{said}]",
        f"{paints} {{nouns}} [,] ([can be] {mix} [together] [like paint|as paint] (to|into) [make|give]|"
        f"[when|if] mixed [together] [like paint|as paint] [,] {gives}) {{colour}} [{said}]",
    )
    grammar.add(
        "clause",
        lambda nouns, two_colours: _either_way(nouns, *two_colours),
        "[of] {nouns} (,|:|is) {two_colours}",
    )
    grammar.add(
        "clause",
        lambda nouns: (
            idioms.any_of(count(coloured([mixed]) & HERE) & way for mixed, way in ways)
            if len(ways := [(c, way) for c in _MIXES if (way := mixed_to(nouns, coloured([c])))])
            == len(_MIXES)
            else None
        ),
        f"[if (i|you)] {mix} {paints} {{nouns}} [together] [,] [and] ((i|you) get|{gives}) (my [own] colour|"
        f"mine)",
        f"{paints} {{nouns}} {mix} [together] to (make|give) my [own] colour",
        f"my colour is (a mix of|what (i|you) get (by|from) mixing) {paints} {{nouns}}",
    )
    grammar.add(
        "nouns",
        lambda first, second: Nouns(
            (Noun("one", idioms.spot(first)), Noun("one", idioms.spot(second))), True
        ),
        "the [two] colours [immediately] (to|on) my [immediate] {first:hand} and [immediate] {second:hand}",
    )
    grammar.add("paint", lambda it: Noun("one", it), "the (paint|colour) {it:one_place}")
    grammar.add("paint", itself, "[the (paint|colour) (of|on|from)] {it:one}")
    grammar.means("paint", Noun("one", HERE), "my [own|square's] (colour|paint)")
    grammar.add(
        "clause",
        lambda first, second, colour, two_colours=(): mixed_to(
            Nouns((first, second), True), colour, two_colours
        ),
        f"[if (i|you)] {mix} {{first:paint}} (with|and) {{second:paint}} [together] [,] [and] "
        f"((i|you) (get|got)|{gives}) {{colour}} [{said}]",
    )
    grammar.add(
        "clause",
        mixed_to,
        f"{paints} {{nouns}} {gives} {{colour}} (if|when) [i|you] mixed [them] [together] [{said}]",
    )
    grammar.add(
        "mixture",
        _blend,
        "(the colour (i|you) get (by|from|when (i|you)) (mixing|mix)|what (i|you) get (by|from) mixing|a "
        "mix of) {one:colour} and {other:colour} [paint]",
    )
    grammar.add(
        "clause",
        lambda group, colour, two_colours=None: (
            idioms.all_of(count(coloured([part]) & group) for part in _MIXES[name])
            if (name := min(colour.colours)) in _MIXES
            and (not two_colours or idioms.union(two_colours) == coloured(_MIXES[name]))
            else None
        ),
        f"two of {{group}} (can be mixed|mix|can mix) to (make|give) {{colour}} [{said}]",
        "i can (mix|make) {colour} (from|by mixing|with) two of {group}",
    )
    mixable = idioms.any_of(
        idioms.all_of(
            [count(coloured([name]) & HERE), *(count(coloured([part]) & idioms.ADJACENT) for part in parts)]
        )
        for name, parts in _MIXES.items()
    )
    grammar.means(
        "clause",
        mixable,
        "my colour (can be (made|mixed) (by mixing|from)|is a mix of) [the colours of] two of my "
        "(neighbours|neighbours' colours)",
        "[the colours of] two of my neighbours (can be mixed|mix|can mix) to (make|give) my [own] colour",
    )
    grammar.add("stance", lambda mixture: count(mixture & HERE), "[standing] on {mixture}")
    grammar.add(
        "clause",
        lambda one, other, my_colour: (mixture := _blend(one, other)) and count(mixture & HERE),
        f"[if (i|you)] {mix} {{one:colour}} (and|with) {{other:colour}} [paint] [together] [,] [and] "
        f"((i|you) get|{gives}) {{my_colour}}",
    )
    grammar.add("trait", itself, "{it:mixture}")


def _blend(one: m.Coloured, other: m.Coloured) -> m.Coloured | None:
    return next((coloured([c]) for c, parts in _MIXES.items() if coloured(parts) == one | other), None)


def mixed_to(
    nouns: Nouns, colour: m.Coloured, two_colours: tuple[m.Coloured, ...] = ()
) -> m.Statement | None:
    parts = [coloured([part]) for part in _MIXES.get(min(colour.colours), ())]
    return _either_way(nouns, *parts) if parts and {*(two_colours or parts)} == {*parts} else None


def _either_way(nouns: Nouns, first: m.Squares, second: m.Squares) -> m.Statement | None:
    squares = single_squares(nouns)
    if len(squares) != 2:
        return None
    return idioms.any_of(
        count(first & one) & count(second & other) for one, other in (squares, squares[::-1])
    )
