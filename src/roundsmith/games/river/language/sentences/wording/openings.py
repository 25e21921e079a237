"""What can stand before an event and after it, and the sentences that have none."""

from dataclasses import dataclass
from typing import Literal

from roundsmith.games.river.language.claims import BOAT
from roundsmith.games.river.language.sentences.meaning.limits import Limit
from roundsmith.games.river.language.sentences.meaning.roles import Repeat
from roundsmith.games.river.language.sentences.meaning.said import Said
from roundsmith.games.river.language.sentences.meaning.statements import statement
from roundsmith.games.river.language.sentences.wording.lexicon import TRIP, TRIPS
from roundsmith.games.river.language.sentences.wording.times import RIDE
from roundsmith.language.grammar import Action, Grammar
from roundsmith.language.lexicon import Features as F
from roundsmith.language.lexicon import merged

# How the event is marked off from what goes before.
Style = Literal[
    "first",  # The wolf eats the goat if...
    "then",  # If..., then the wolf eats the goat.
    "comma",  # If..., the wolf eats the goat.
    "sure",  # ..., or else the wolf eats the goat.
    "likely",  # Leave them together and the wolf eats the goat.
    "subject",  # A wolf left with the goat eats it.
    "doing",  # Leaving them together kills the goat.
    "count",  # The goat puts up with two rides, but the third kills it.
]
_DASH = "-|–|—"
_BEARS = (
    "((puts|put) up with|tolerates|tolerate|forgives|allows|can (stand|bear|handle|take|manage)"
    "|is (fine|ok|okay) with|gets|get)"
)


@dataclass(frozen=True)
class Setting:
    """The parts of a rule on one side of its event. `story` is the tokens of "The fox is sly, so"."""

    style: Style
    main: Said | None = None
    lead: tuple[Limit, ...] = ()
    trail: tuple[Limit, ...] = ()
    story: tuple[int, ...] = ()


def _styled(style: Style) -> Action:
    return lambda **parts: Setting(style, **parts)


def add_openings(grammar: Grammar) -> None:
    add, lead = grammar.add, "[{lead:limits} ,]"
    add(
        "sentence", _styled("sure"), "[{lead:limits} [,] [then]] ({main:conditions}|{main:demands}) [{trail}]"
    )
    add("sentence", _styled("sure"), "{lead:limits}")

    add("opening", _styled("then"), "{lead:limits} [,] then [,|:]")
    add("opening", _styled("comma"), f"{{lead:limits}} (,|:|{_DASH})")
    add("opening", lambda main: Setting("comma", lead=(Limit("if", main),)), "{main:dangling}")
    add("opening", _styled("likely"), "{lead:limits}")
    for style, main, mark in (
        ("sure", "({main:conditions}|{main:act})", "(=|- >|= >|→|➡|:|[,] then|means)"),
        ("sure", "{main:demands}", f"([,|;|{_DASH}] (or else|otherwise|because|since|or ,)|:|;|{_DASH}) [,]"),
        ("likely", "({main:act}|{main:note})", "([,] and [then]|,|[,] so)"),
        ("likely", "{main:demands}", "([,] (or|for)|,)"),
        ("subject", "{main:note}", "[,]"),
        ("doing", "{main:doing}", ""),
    ):
        add(
            "opening",
            lambda style=style, **parts: Setting(style, **parts),
            f"{lead} {main} [{{trail}}] {mark}",
        )
    _add_patience(grammar)

    add("closing", _styled("sure"), "{trail}")
    add(
        "closing",
        _styled("likely"),
        f"(, [so|and]|so|and|:|;|{_DASH}) ({{main:demands}}|{{main:elided_demand}}) [{{trail}}]",
    )
    add("relative", merged, "(that|who|which|[,] whichever [one]) {predicate}")
    add("relative", _reduced, "{predicate}", "{predicate:tail}")
    add("relative", lambda tail: tail.but(left=True, be=True), "[[,] whichever [one]|that] you leave {tail}")
    add("relative", lambda frame: frame.but(stranded=True), "[that] {frame} with")


def _reduced(predicate: F) -> F | None:
    """ "Any pet left with it" leaves out "that is"."""
    is_reduced = predicate.get("form") in (None, "participle", "ing") and "be" not in predicate
    return predicate.but(be=True) if is_reduced else None


def _add_patience(grammar: Grammar) -> None:
    """ "The cat puts up with two rides, but on her third..." """
    add, so_many = grammar.add, f"{{subject}} [only] {_BEARS} [only|just] {{number}} [free]"
    in_all = "[all game|per (round|game)|total|in (total|all)]"
    grammar.means("in_company", F(together=True), "together")
    add(
        "borne",
        _rides,
        f"{so_many} ([boat] (ride|rides|trip|trips)|crossing|crossings) [{{state:in_company}}] {in_all}",
    )
    add("borne", _rides, f"{so_many} {{state}} ({TRIP}|{TRIPS}) {in_all}")
    add("borne", _rides, "{subject} [only] have a {number} (ride|trip) (pass|ticket|limit)")
    add("borne", _rides, "{subject} [only] (paid|pays) for [only] {number} (rides|trips) [only]")
    add(
        "borne",
        lambda thing, number: _rides(number, subject=F(subject=(thing,))),
        "{thing} 's (ticket|pass) is [only] (good|valid) for [only] {number} (rides|trips)",
    )
    add("borne", _deeds, f"{{subject}} ([only] {_BEARS}|will|can|may) {{predicate}} {{often}}")
    add(
        "opening",
        _once_too_often,
        "{borne} [,|;|:] [but|and|so] [on] [its|his|her|their|your|a] {ordinal} [joint|shared|such]"
        f" [time [it happens]|one|{RIDE}] [together] [,] {{cast}}",
    )


def _rides(number: int, **parts: F) -> F | None:
    return merged(ride=F(spots=BOAT, moves=True, form="plain", borne=number), **parts)


def _deeds(often: int, subject: F, predicate: F) -> F | None:
    deed = predicate.but(be=True) if predicate.get("form") == "ing" else predicate
    return merged(subject=subject, deed=deed.but(borne=often))


def _once_too_often(borne: F, ordinal: int, cast: int) -> Setting | None:
    said = ordinal == borne["borne"] + 1 and statement(borne.but("borne", repeat=Repeat(ordinal)), cast)
    return Setting("count", said) if isinstance(said, Said) else None
