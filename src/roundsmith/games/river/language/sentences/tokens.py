"""A rule as tokens: the round's names, numbers, and words in the form that the lexicon has."""

import re
from collections.abc import Iterator
from dataclasses import replace

from roundsmith.games.river.language.claims import Party, one
from roundsmith.games.river.load.objects import Cast, Group, Spelling, spelling
from roundsmith.language.grammar import Doubt
from roundsmith.language.tokens import NUMBER_WORDS, Token, split_words, standardise
from roundsmith.text.phrasing import listed

# Fixed for format 1. A word that joins the grammar later must not be added: a declared name beats it.
_KEYWORDS = """
a alone an and any are at bank before boat cargo empty exactly from full if in is least left me more most near
none not of on or outnumber player rides row separated shares than the then there times together twice
unattended unless weighs with without you
"""
RESERVED = frozenset([*_KEYWORDS.split(), *NUMBER_WORDS])
DEFINITE = "the"
# The kinds of token that name objects.
NAMES = ("name", "singular")
_JOINERS = {"and", "or", "with", "without", "unless", "then", ",", "(", ")"}
_QUOTING = "In YAML, put single quotes round a whole sentence that starts with a double quote."

# Each form, and the other spellings of it.
_SPELLINGS = {
    "you": "i me we us u player ferryman farmer boatman",
    "yourself": "myself",
    "your": "my our ur",
    "is": "am",
    "you is": "i'm im we're youre",
    "they is": "theyre",
    "you have": "i've you've we've",
    "they have": "they've",
    "you will": "i'll you'll",
    "he will": "he'll",
    "she will": "she'll",
    "it will": "it'll",
    "they will": "they'll",
    "he 's": "hes",
    "she 's": "shes",
    "will not": "won't wont",
    "must not": "mustn't mustnt",
    "should not": "shouldn't shouldnt",
    "have not": "hasnt havent",
    "was not": "wasn't weren't wasnt werent",
    "did not": "didn't didnt",
    "was": "were",
    "bank": "shore riverbank dock",
    "banks": "shores riverbanks",
    "boat": "raft ferryboat",
    "on board": "onboard",
    "object": "thing item",
    "objects": "things items",
    "anything": "anyone anybody",
    "something": "someone somebody",
    "towards": "toward",
    "please": "pls plz",
}
_FORMS = {other: form for form, others in _SPELLINGS.items() for other in others.split()}
_ORDINALS = """
first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
fifteenth sixteenth seventeenth eighteenth nineteenth twentieth
"""
_RANKS = {word: rank for rank, word in enumerate(_ORDINALS.split(), 1)}
_RANK = re.compile(r"([0-9]{1,6})(?:st|nd|rd|th)")
_JOINED = {("'", "s"): "'s", ("’", "s"): "'s", ("w", "/"): "with", ("with", "o"): "without"}
_SHORT_FORMS = {"vegetables": ("veg", "veggie", "veggies")}


def needs_quotes(name: Spelling) -> bool:
    """Whether a name could be taken for part of the sentence, or for a column's letter."""
    is_letter = len(name) == 1 and len(name[0]) == 1 and name[0].isascii()
    return (
        is_letter
        or not _JOINERS.isdisjoint(name)
        or all(word in RESERVED or word.isdecimal() for word in name)
    )


def tokenise(cast: Cast, text: str) -> list[Token]:
    return _with_boat_for_it(list(without_articles(named_words(cast, text))))


def named_words(cast: Cast, text: str) -> list[Token]:
    return standardise(list(_named(cast, _unclipped(cast, split_words(text)), text)), _FORMS)


def _unclipped(cast: Cast, tokens: list[Token]) -> list[Token]:
    """`dog's`, `🐕's` and `w/o` as words, unless they are part of a name."""
    whole: list[Token] = []
    for token in tokens:
        word, last = token.word, whole[-1] if whole else token
        joined = _JOINED.get((last.word, word)) if last.end == token.start else None
        if joined and not any(last.word in name for name in cast.names):
            whole[-1] = Token(joined, last.start, token.end)
            continue
        if word.endswith("'s") and word != "there's" and not any(word in name for name in cast.names):
            whole += [Token(word[:-2], token.start, token.end - 2), Token("'s", token.end - 2, token.end)]
        else:
            whole.append(token)
    return whole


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
            yield _unnamed(cast, token)
        elif token.kind != "quoted" and needs_quotes(name):
            # The words stay as they are, in case they are meant as words, with a doubt laid over them.
            typed = text[token.start : tokens[end - 1].end]
            why = "is a name that could be misread, so it needs double quotes"
            doubt = Doubt(why, (f'"{typed}"',), _QUOTING)
            yield replace(token, end=tokens[end - 1].end, kind="name", value=doubt)
            end = at + 1
        else:
            yield Token("", token.start, tokens[end - 1].end, "name", _meaning(cast, name))
        at = end


def is_about_a_name(doubt: Doubt) -> bool:
    return doubt.advice == _QUOTING


def _meaning(cast: Cast, name: Spelling) -> Party | Doubt:
    meaning, *others = meanings = cast.names[name]
    if not others:
        return one(meaning) if isinstance(meaning, int) else _whole(meaning)
    labels = (cast.things[meaning].label for meaning in meanings if isinstance(meaning, int))
    return Doubt(f"could be {listed(labels, 'or')}", advice="Type the name of the one you mean.")


def _whole(group: Group) -> Party:
    return Party(group.members, len(group.members), group.name, vague="bare")


def _unnamed(cast: Cast, token: Token) -> Token:
    """A word that is no name may still lean on one, as `animal` does on "animals"."""
    word = token.word
    for group in cast.groups if word and word not in RESERVED else ():
        if group.name.casefold() in (f"{word}s", f"{word}es"):
            return replace(token, kind="singular", value=_whole(group))
        if word in _SHORT_FORMS.get(group.name.casefold(), ()):
            return Token("", token.start, token.end, "name", _whole(group))
    rank = _RANKS.get(word) or (int(found[1]) if (found := _RANK.fullmatch(word)) else 0)
    return replace(token, kind="ordinal", value=rank) if rank else token


def without_articles(tokens: list[Token]) -> Iterator[Token]:
    """No wording needs its "the". The word after one remembers it."""
    for at, token in enumerate(tokens):
        if token.word == "the" and not token.kind and at + 1 < len(tokens) and tokens[at + 1].word != "the":
            continue
        is_definite = at > 0 and tokens[at - 1].word == "the" and not tokens[at - 1].kind
        if is_definite and isinstance(token.value, Party) and token.value.vague:
            yield replace(token, value=replace(token.value, vague="the"))
        else:
            yield replace(token, value=DEFINITE) if is_definite and not token.kind else token


def _with_boat_for_it(tokens: list[Token]) -> list[Token]:
    """In "the boat sinks if it is empty", no object has been named that `it` could be."""
    words = [token.word for token in tokens[:2]]
    pronouns = ("he", "she", "him") if words[:1] == ["you"] else ("it",)
    subject = (
        words[:1] if words[:1] in (["boat"], ["bank"], ["you"]) else words if words[1:] == ["bank"] else []
    )
    boat = next((at for at, token in enumerate(tokens) if token.word == "boat"), len(tokens))
    # Nothing but the boat can be shared, or have an object in it.
    tokens = [
        replace(token, word="boat")
        if token.word == "it"
        and at > boat
        and tokens[at - 1].word in ("share", "shares", "in", "into")
        and tokens[at - 2].word in ("is", "'s", "to", "he", "she", "it", "they")
        else token
        for at, token in enumerate(tokens)
    ]
    named = next((at for at, token in enumerate(tokens) if token.kind in ("name", "singular")), len(tokens))
    return [
        part
        for at, token in enumerate(tokens)
        for part in (
            [replace(token, word=word) for word in subject]
            if subject and token.word in pronouns and at < named
            else [token]
        )
    ]
