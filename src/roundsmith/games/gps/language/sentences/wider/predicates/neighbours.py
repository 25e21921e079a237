"""What is said of neighbours: mine, another square's, and how the two compare."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, ALIKE, IT, count
from roundsmith.games.gps.language.sentences.phrases import Noun, Nouns, related
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.shapes import offset, single_squares
from roundsmith.games.gps.language.sentences.wider.colours import is_commonest
from roundsmith.games.gps.language.sentences.wider.figures import COLOURS
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import itself
from roundsmith.language.grammar import Grammar


def add_neighbours(grammar: Grammar) -> None:
    touch = "(touch|touches|border|borders|adjoins|adjoin)"
    grammar.add(
        "verb",
        lambda way: idioms.union(map(idioms.spot, way)),
        f"{touch} ({ME}|mine) ({{way:directions}}|from {{way:side_of_me}})",
    )
    grammar.add("side_of_me", lambda hand: (hand,), "the {hand}")
    grammar.means("side_of_me", ("behind",), "behind")
    grammar.add("counted_neighbours", itself, "{it:colours} neighbours")
    grammar.add(
        "having",
        lambda more, kind: m.Such(IT, more.of(m.Size(kind & m.From(IT, ADJACENT)), m.Size(kind & ADJACENT))),
        "{more} {kind:counted_neighbours} (than|as) (i (do|have)|me|mine [do]|my square [do])",
    )
    grammar.add(
        "clause",
        lambda more, kind, other: other.within(
            m.Such(IT, more.of(m.Size(kind & ADJACENT), m.Size(kind & m.From(IT, ADJACENT))))
        ),
        "i have {more} ({kind:counted_neighbours}|{kind:any_neighbours}) (than|as) {other:definite} "
        "[do|have]",
    )
    grammar.add(
        "having",
        lambda more, kind, other: m.Such(
            IT, more.of(*(m.Size(it & m.From(IT, ADJACENT)) for it in (kind, other)))
        ),
        "{more} {kind:colours} [neighbours] (than|as) {other:colours} (neighbours|ones)",
    )
    grammar.add(
        "having",
        lambda quantity: m.Such(IT, m.Fits(idioms.variety(m.From(IT, ADJACENT)), quantity)),
        f"neighbours (of|in) {{quantity}} {COLOURS}",
        f"{{quantity}} {COLOURS} (among (its|my) neighbours|next to it)",
    )
    grammar.add(
        "having",
        lambda colours: m.Such(IT, idioms.every(m.From(IT, ADJACENT), colours)),
        "(only|nothing but) {colours} neighbours",
    )
    grammar.add(
        "having",
        lambda amount, relation, contact: (
            m.Such(IT, amount.within(m.From(IT, contact), IT)) if relation == ADJACENT else None
        ),
        "{amount} {relation:from_it} {contact}",
    )
    grammar.add(
        "having",
        lambda quantity, place, colours=idioms.EVERYWHERE: m.Such(
            IT, count(colours & m.From(IT, ADJACENT & place), quantity)
        ),
        "{quantity} [{colours}] (neighbour|neighbours) {place:own_side}",
    )
    grammar.add("own_side", lambda hand: m.Toward(hand), "(to|on) (its|the) {hand}")
    grammar.add(
        "clause",
        lambda quantity, colours, way: count(colours & idioms.union(map(idioms.spot, way)), quantity),
        "i have {quantity} {colours} (neighbour|neighbours) {way:directions}",
    )
    grammar.add("trait", lambda definite: related(ADJACENT, definite), "a neighbour of {definite:indefinite}")
    grammar.means("trait", ADJACENT, "my neighbour")
    grammar.add(
        "object",
        lambda _, colours=idioms.EVERYWHERE: Noun("some", colours & ADJACENT),
        "{_:denied_any} (adjacent|neighbouring) [{colours}] (square|squares)",
    )
    grammar.means(
        "clause",
        count(ALIKE & ADJACENT, m.NONE),
        "(my square is|i am) a different colour (from|to|than) (all [of]|each of|every one of) (its|my) "
        "neighbours",
    )
    grammar.add(
        "clause",
        lambda more, first, second: more.of(m.Size(first & ADJACENT), m.Size(second & ADJACENT)),
        "i have {more} {first:listed_neighbours} (than|as) ({second:families}|{second:listed_neighbours})",
    )
    grammar.add(
        "clause",
        lambda more, first, second: more.of(m.Size(first & ADJACENT), m.Size(second & ADJACENT)),
        "there is {more} {first:counted_neighbours} (than|as) {second:counted_neighbours} (next to|around) "
        "me",
    )
    grammar.add("trait", lambda hand: idioms.spot(hand), "my {hand} [hand] neighbour")
    grammar.add(
        "subject",
        lambda bounded, colours=idioms.EVERYWHERE: Noun("some", colours & ADJACENT, bounded),
        "{bounded} [{colours}] (neighbour|neighbours)",
    )
    grammar.add("clause", lambda hue, reaches_me: count(hue & reaches_me), "{hue} {reaches_me}")
    grammar.add(
        "clause",
        lambda colours, two: count(colours & idioms.union(map(idioms.spot, two)), idioms.exactly(2)),
        f"{THERE_IS} {{colours}} squares immediately {{two:two_hands}}",
        f"{THERE_IS} a {{colours}} square immediately {{two:either_side}}",
    )
    grammar.means("two_hands", ("left", "right"), "(to|on) my left and [my] right")
    grammar.means("either_side", ("left", "right"), "(to|on) (either|each) side of me")
    grammar.means("open_group", ADJACENT, "my neighbours ' colours")
    grammar.add(
        "sized_group",
        lambda way: (m.Toward(way, 1, 1) & idioms.CORNERWISE, 2),
        "the two squares diagonally ({way:preposition} me|{way:ahead})",
    )
    grammar.add(
        "universal",
        lambda way: Noun("the", m.Toward(way, 1, 1) & idioms.CORNERWISE, idioms.exactly(2)),
        "both [of the] squares diagonally ({way:preposition} me|{way:ahead})",
    )
    next_square = "the (next|adjacent|neighbouring) square {predicate:plain_predicate}"
    grammar.add(
        "clause",
        lambda ways, predicate: count(predicate & ADJACENT, ways[0]),
        f"in {{ways}} [,] {next_square}",
    )
    grammar.add(
        "clause",
        lambda colours: count(colours & ADJACENT, idioms.exactly(4)),
        "i am (surrounded|(boxed|hemmed) in) (on all four sides by {colours:things}|by "
        "{colours:things} on all four sides)",
    )
    grammar.add(
        "clause",
        lambda left, right: count(left & idioms.spot("left")) & count(right & idioms.spot("right")),
        "my left hand is (touching|on|over) {left:one_of} [,] and my right [hand] [is] "
        "(touching|on|over) {right:one_of}",
    )
    grammar.means("single", ~ALIKE, "square of (a different|another) colour (from|to|than) (mine|me|my own)")
    grammar.means("plural", ~ALIKE, "squares of a different colour (from|to|than) (mine|me|my own)")
    grammar.means("arrival", ~ALIKE, "on a different colour (from|to|than) (mine|my own)")
    grammar.means(
        "open_group",
        m.Steps(0, 1),
        "(my square|i|me) and [all] my [four] neighbours",
        "my [own] square and [all] its [four] neighbours",
        "my [four] neighbours and (i|me|my square)",
    )
    grammar.add(
        "clause",
        lambda hand, trait: count(idioms.spot(hand) & trait) if hand in ("left", "right") else None,
        "my {hand} hand is (touching|on|resting on) ({trait:colours}|a {trait:a_kind})",
    )
    grammar.add(
        "clause",
        _round_me,
        "going {turning} (round|around) my [four] neighbours , {followed:next_round}",
        "going {turning} (round|around) me , {followed:faced_in_turn}",
    )
    grammar.add(
        "faced_in_turn",
        lambda first, second: (first, second),
        "{first:faced} is (followed (immediately|directly)|(immediately|directly) followed) by "
        "({second:faced}|a {second:colours} one)",
    )
    shoulder = "[just] over my {hand} shoulder"
    grammar.add(
        "over_shoulder",
        _over_shoulder,
        f"{shoulder} , ([one (square|step)] diagonally (back|behind me)|one [step|square] back and one "
        "[step|square] (across|over|[to (my|the)] {other:hand})) [,]",
    )
    grammar.add("area", itself, "{it:over_shoulder}")
    grammar.add("one_square", itself, "the square {it:over_shoulder}")
    grammar.means("turning", 1, "clockwise")
    grammar.means("turning", 3, "anticlockwise|counterclockwise|(anti|counter) clockwise")
    grammar.add("next_round", lambda followed: followed if len(followed) == 2 else None, "{followed}")
    for noun, line, ends in (
        ("row", idioms.MY_ROW, ("west", "east")),
        ("column", idioms.MY_COLUMN, ("north", "south")),
    ):
        grammar.means(
            "area", line & idioms.union(map(idioms.margin, ends)), f"at (one|a|at least one) end of my {noun}"
        )
    grammar.add(
        "trait",
        lambda quantity: m.Such(IT, m.Fits(idioms.variety(m.From(IT, ADJACENT)), quantity)),
        f"(next to|adjacent to|touching) {{quantity}} {COLOURS}",
    )
    grammar.add(
        "clause",
        lambda first, second: idioms.any_of(
            count(first & idioms.spot(way)) & count(second & idioms.spot(idioms.OPPOSITE[way]))
            for way in m.FACINGS
        ),
        "i (touch|am next to) {first:one_of} on one side [of me] and {second:one_of} on the opposite side",
    )
    opposite = "two (squares|neighbours) on opposite sides of me [,] both (touching|next to) (me|mine) [,]"
    grammar.add(
        "clause",
        lambda colour: idioms.any_of(
            count(colour & line & ADJACENT, idioms.exactly(2)) for line in (idioms.MY_ROW, idioms.MY_COLUMN)
        ),
        f"{opposite} is [both] {{colour}}",
    )
    grammar.add(
        "clause",
        _match_but_not_me,
        "({nouns}|two opposite neighbours [of mine]) (match [each other]|is the same colour [as each other]|"
        "share a colour) [,] but "
        "(not|do not match|[is] different from|differ from) (me|mine|my [own] (square|colour))",
        "({nouns}|two opposite neighbours [of mine]) (is the same colour|share a colour) , (and|but) it "
        "is not (mine|my own|my colour)",
    )
    grammar.add(
        "clause",
        lambda colours, quantity: count(colours & ADJACENT, quantity),
        "i (touch|am (touching|next to|bordered by)) {colours} [squares] on {quantity:sides}",
        "{colours} [squares] (border|borders|touch|touches) me on {quantity:sides}",
        "i am (surrounded|(boxed|hemmed) in) (on {quantity:sides} by {colours} [squares]|by {colours} "
        "[squares] on {quantity:sides})",
    )
    grammar.add("sides", itself, "{it:range} (side|sides)", "{it:share} my [four] sides")
    grammar.add(
        "clause",
        can_leapfrog,
        "i can (leapfrog|(jump|hop|leap) [straight] over) a ({over:colours} (neighbour|square next to me)|"
        "(adjacent|neighbouring) {over:colours} square) and land on {landing} "
        "[(just|directly|right|immediately|straight) (beyond|behind|past) it]",
    )
    grammar.means("which_neighbours", ADJACENT, "side")
    grammar.add(
        "clause",
        lambda more, colours, near, far, others=None: more.of(
            m.Size(colours & near), m.Size((others or colours) & far)
        ),
        "i have {more} {colours} {near:which_neighbours} neighbours (than|as) [{others:colours}] "
        "{far:which_neighbours} (neighbours|ones)",
    )
    grammar.means("any_neighbours", idioms.EVERYWHERE, "neighbours")
    grammar.means(
        "clause",
        is_commonest(ALIKE, ADJACENT),
        "i have more neighbours of my [own] colour than [of] any other [colour]",
    )


def can_leapfrog(over: m.Squares, landing: m.Squares) -> m.Statement:
    return idioms.any_of(
        count(over & idioms.spot(way)) & count(landing & idioms.spot(way, 2)) for way in m.FACINGS
    )


def _over_shoulder(hand: str, other: str | None = None) -> m.Squares | None:
    return offset(("behind", 1), (hand, 1)) if hand in ("left", "right") and other in (None, hand) else None


def _round_me(turning: int, followed: tuple[m.Squares, ...]) -> m.Statement:
    first, second = followed
    return idioms.any_of(
        count(first & idioms.spot(way)) & count(second & idioms.spot(m.FACINGS[(at + turning) % 4]))
        for at, way in enumerate(m.FACINGS)
    )


def _match_but_not_me(nouns: Nouns | None = None) -> m.Statement | None:
    pairs = (
        [single_squares(nouns)]
        if nouns
        else [[idioms.spot(way), idioms.spot(idioms.OPPOSITE[way])] for way in m.FACINGS[:2]]
    )
    if len(pairs[0]) != 2:
        return None
    return idioms.any_of(
        count(~ALIKE & one & m.Such(IT, count(other & m.From(IT, ALIKE)))) for one, other in pairs
    )
