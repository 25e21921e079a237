"""The language of Crossy River rules, which depends on the names in a round."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from roundsmith.games.river.language.clauses import Party, Rule
from roundsmith.games.river.language.lowering import condition_of
from roundsmith.games.river.language.sentences import banks, boat, endings, parties
from roundsmith.games.river.load.objects import Cast, Group, Spelling, spelling
from roundsmith.language.grammar import Doubt, Grammar
from roundsmith.language.language import Language
from roundsmith.language.tokens import NUMBER_WORDS, Token, split_words, standardise
from roundsmith.text.phrasing import listed

# Fixed for format 1. A word that joins the grammar later must not be added: a declared name beats it.
_KEYWORDS = (
    "a alone an and any are at bank before boat cargo empty exactly from full if in is least left me more "
    "most "
    "near none not of on or outnumber player rides row separated shares than the then there times together "
    "twice unattended unless weighs with without you"
)
RESERVED = frozenset([*_KEYWORDS.split(), *NUMBER_WORDS])
_JOINERS = {"and", "or", "with", "without", "unless", "then", ",", "(", ")"}
_FORMS = {"shore": "bank", "riverbank": "bank", "shores": "banks", "onboard": "on board", "raft": "boat"}
_EXAMPLES = (
    "{A} and {B} are alone together",
    "{A} and {B} are left together",
    "{A} and {B} are left unattended",
    "{A} is alone",
    "{A} is with {B} without {C}",
    "{A} is not near {B} or {C}",
    "{A} is separated from {B}",
    "the {G} outnumber the {H}",
    "{A} and {B} are in the boat",
    "{A} is alone in the boat",
    "{A} shares the boat",
    "the boat is empty",
    "the boat is full",
    "the cargo weighs more than 3",
    "at least 2 of the {G} are in the boat",
    "{A} rides twice in a row",
    "{A} rides more than 3 times",
    "{A} rides before {B}",
)

_GRAMMAR = Grammar()
parties.add_parties(_GRAMMAR)
banks.add_bank_clauses(_GRAMMAR)
boat.add_boat_clauses(_GRAMMAR)
endings.add_endings_and_joins(_GRAMMAR)


def rule_language(cast: Cast) -> Language[Rule]:
    labels = [thing.label for thing in cast.things]
    names = [*labels, *(group.name for group in cast.groups)]
    groups = [*(group.name for group in cast.groups), "first group", "second group"]
    sample = dict(zip("ABC", [*labels, "wolf", "goat"], strict=False), G=groups[0], H=groups[1])
    examples = [example.format_map(sample) for example in _EXAMPLES]
    return Language(_GRAMMAR, partial(_tokenise, cast), partial(_described, cast), examples, names)


def _described(cast: Cast, rule: Rule) -> str:
    from roundsmith.games.river.language.readback import reading

    return reading(condition_of(rule, [thing.weight for thing in cast.things], len(cast.things)), cast)


def needs_quotes(name: Spelling) -> bool:
    """Whether a name could be taken for part of the sentence, or for a column's letter."""
    is_letter = len(name) == 1 and len(name[0]) == 1 and name[0].isascii()
    return (
        is_letter
        or not _JOINERS.isdisjoint(name)
        or all(word in RESERVED or word.isdecimal() for word in name)
    )


def _tokenise(cast: Cast, text: str) -> list[Token]:
    return standardise(list(_named(cast, split_words(text), text)), _FORMS)


def _named(cast: Cast, tokens: list[Token], text: str) -> Iterator[Token]:
    words = tuple(token.word for token in tokens)
    longest = max(map(len, cast.names), default=0)
    at = 0
    while at < len(tokens):
        token = tokens[at]
        ends = range(min(at + longest, len(tokens)), at, -1)
        end = next((end for end in ends if words[at:end] in cast.names), at + 1)
        name = spelling(str(token.value)) if token.kind == "quoted" else words[at:end]
        if name not in cast.names:
            yield from _unnamed(cast, token)
        elif token.kind != "quoted" and needs_quotes(name):
            # The words stay as they are, in case they are meant as words, with a doubt laid over them.
            typed = text[token.start : tokens[end - 1].end]
            doubt = Doubt(
                "is a name that could be misread, so it needs double quotes", (f'"{typed}"',), _QUOTING
            )
            yield replace(token, end=tokens[end - 1].end, kind="name", value=doubt)
            end = at + 1
        else:
            yield Token("", token.start, tokens[end - 1].end, "name", _meaning(cast, name))
        at = end


_QUOTING = "In YAML, put single quotes round a whole sentence that starts with a double quote."


def _meaning(cast: Cast, name: Spelling) -> int | Group | Doubt:
    meanings = cast.names[name]
    if len(meanings) == 1:
        return meanings[0]
    labels = (cast.things[meaning].label for meaning in meanings if isinstance(meaning, int))
    return Doubt(f"could be {listed(labels, 'or')}", advice="Type the name of the one you mean.")


def _unnamed(cast: Cast, token: Token) -> list[Token]:
    """A word that is no name may still lean on one: `dog's` for "dog is", or `animal` for "animals"."""
    word, stem = token.word, (token.word.removesuffix("'s"),)
    if stem in cast.names and not needs_quotes(stem):
        name = Token("", token.start, token.end - 2, "name", _meaning(cast, stem))
        return [name, Token("is", token.end - 2, token.end)]
    for group in cast.groups:
        if word and word not in RESERVED and group.name.casefold() in (f"{word}s", f"{word}es"):
            return [replace(token, kind="singular", value=group)]
    if word in ("object", "thing", "item", "passenger", "anything", "anyone"):
        return [
            replace(token, kind="anything", value=Party(frozenset(range(len(cast.things))), 1, "objects"))
        ]
    return [token]
