"""The event as the players are told it. It keeps no pronoun that points into the hidden half."""

import re
from collections.abc import Sequence

from roundsmith.games.river.language.claims import Party
from roundsmith.games.river.language.sentences.rule import Rule
from roundsmith.games.river.language.sentences.tokens import NAMES, tokenise
from roundsmith.games.river.load.objects import Cast
from roundsmith.language.lexicon import word_set
from roundsmith.language.tokens import Token
from roundsmith.text.phrasing import capitalised, listed

_PRONOUN = re.compile(
    r"\b(it|he|she|him|her|its|his|they|them|their)(?:['’](s|ll|re|ve|d))?\b(?!-)", re.IGNORECASE
)
_BEFORE_A_SUBJECT = word_set(", and so but as if unless when while because until before after that")
# The tokens of the message before a pronoun and after it, and those that are hidden.
_Halves = tuple[list[Token], list[Token], list[Token]]
_VERBS = {"ll": " will", "re": " are", "ve": " have", "d": " would", "s": "'s", "": ""}
# Before these, "it" stands for nothing.
_NOBODY = re.compile(
    r" (?:rains|snows|pours|hails|thunders|seems|(?:starts|begins) (?:to )?(?:rain|snow|pour))"
    r"|(?:['’]s| is| gets) (?:an? |over|game|dark|too late|all |the end|chaos|time)"
)
_AFLOAT = re.compile(
    r" (?:will )?(?:sink|capsize|tip|leak|drift|flip|overturn|spring|float|rock|list|wobble"
    r"|goes (?:under|down)|runs aground)"
)
_PEOPLE = word_set("troll ferryman farmer player rower boatman inspector keeper guard captain ghost spirit")
_GEAR = {
    "sink|capsize|overturn|tips? over": word_set("boat ferry raft"),
    "snap|split|gives? way": word_set("rope hull plank oar keel jetty"),
}
# Before these, "her" is not "her something".
_NOT_A_NOUN = re.compile(
    r"\s*(?:$|[^\w\s]|(?:and|or|but|in|into|on|off|to|up|out|away|over|overboard|whole|alive|for|with|down|at"
    r"|a|an|the|too|again|right|as|if|unless|when|while|because|until|before|after|from|by|like|so|without"
    r"|once|twice|(?:every|half) (?:other |the )?time|only (?:at|on|in|once)|\w+ly(?=\s*(?:$|[.,;!])))\b)"
)


def message_of(rule: Rule, text: str, cast: Cast) -> str:
    tokens, labels = tokenise(cast, text), [thing.label for thing in cast.things]
    pieces: list[str] = []
    told: list[Party | None] = []
    for start, end, joint, words in rule.event:
        piece = words or _with_names(
            rule, text, start, len(text) if end is None else end, tokens, labels, told
        )
        piece = piece.lstrip(" \t\n,:") if end is None else piece.strip(" \t\n,:;(-–—")
        pieces.append(joint * bool(pieces) + (capitalised(piece) if joint.endswith((". ", "! ")) else piece))
    message = "".join(pieces)
    if rule.event and rule.event[-1][1] is not None and not message.endswith((".", "!")):
        message += re.findall(r"[.!]*$", text.rstrip())[0]
    return capitalised(message)


def _with_names(
    rule: Rule,
    text: str,
    start: int,
    end: int,
    tokens: Sequence[Token],
    labels: Sequence[str],
    told: list[Party | None],
) -> str:
    """`told` gathers what the pronouns so far have stood for."""

    def is_shown(token: Token) -> bool:
        return any(
            first <= token.start and (last is None or token.end <= last) for first, last, *_ in rule.event
        )

    hidden = [token for token in tokens if not is_shown(token)]
    pieces, done = [], start
    for found in _PRONOUN.finditer(text, start, end):
        if any(
            token.kind in ("name", "quoted") and token.start <= found.start() < token.end for token in tokens
        ):
            continue
        earlier = [token for token in tokens if is_shown(token) and token.end <= found.start()]
        later = [token for token in tokens if is_shown(token) and token.start >= found.end()]
        shown = [*(token.value for token in earlier if isinstance(token.value, Party)), *told]
        known = _first_subject(found, tokens, text) or dict(rule.meant).get(found.start())
        if isinstance(known, str):
            said = {text[token.start : token.end].casefold() for token in earlier}
            if known not in said and all(token.word.replace("ferry", "boat") != known for token in earlier):
                pieces += [
                    text[done : found.start()],
                    f"the {known}" + _ending(found, text[found.end() : end]),
                ]
                done = found.end()
            continue
        meant: list[Party | None] = (
            _meant(found, rule, shown, (earlier, later, hidden), text[found.end() : end])
            if known is None
            else [*known] * bool(_untold([*known], shown))
        )
        if meant:
            names = [_named(party, hidden, text, labels) for party in meant if party]
            words = "some objects" if names.count("something") > 1 else listed(names) if names else "the boat"
            if text[: found.start()].endswith(" of "):
                words = re.sub(r"^some (?:of the )?", "the ", words)
            pieces += [text[done : found.start()], words + _ending(found, text[found.end() : end])]
            told += meant
            done = found.end()
    return "".join(pieces) + text[done:end]


def _first_subject(found: re.Match[str], tokens: Sequence[Token], text: str) -> str:
    """The troll that "he" is, or the rope that "it" is when it snaps."""
    before = [
        text[token.start : token.end].casefold()
        for token in tokens
        if token.end <= found.start() and not token.kind
    ]
    if found[1].casefold() == "he" and not any(token.kind in NAMES for token in tokens[:2]):
        return next((word for word in before[:2] if word in _PEOPLE), "")
    for verbs, gear in _GEAR.items():
        if re.match(rf"(?i)it (?:will )?(?:{verbs})s?\s*(?:$|[.,;!]|if|when)", text[found.start() :]):
            return next((word for word in reversed(before) if word in gear), "")
    return ""


def _meant(
    found: re.Match[str], rule: Rule, shown: list[Party | None], tokens: _Halves, rest: str
) -> list[Party | None]:
    """The objects that a pronoun stands for, if the message has not named them. None is the boat."""
    word, (earlier, later, hidden) = found[1].casefold(), tokens
    opens_its_piece = not re.search(r"\w", found.string[found.pos : found.start()])
    is_first = opens_its_piece or not earlier or earlier[-1].word in _BEFORE_A_SUBJECT
    is_subject = word in ("he", "she", "they") or bool(found[2]) or is_first
    is_reflexive = [token.word for token in earlier[-2:]] in (["hole", "in"], ["holes", "in"])
    is_own = is_subject or is_reflexive or _is_possessive(word, rest)
    named = [token.value for token in hidden if isinstance(token.value, Party)]
    subjects = list(dict.fromkeys(rule.parties or rule.absent or named[:1]))
    # It is none of those that the message names: "it is eaten by the goat".
    taken = [*shown, *(token.value for token in later if isinstance(token.value, Party))]
    fresh = _untold(subjects, taken) or (_untold(subjects, shown) if is_own else _untold(named, taken))
    if word in ("they", "them", "their"):
        is_told = is_own and (sum(party.size for party in shown if party) > 1 or (earlier and not shown))
        meant = subjects if is_subject else fresh
        return [] if is_told or sum(party.size for party in meant) < 2 else [*meant]
    has_a_pair = word == "it" and len({party for party in shown if party}) > 1
    if (shown and is_own) or has_a_pair or (word == "it" and _NOBODY.match(found[0][2:] + rest)):
        return []
    singles = [party for party in fresh if party.size == 1 and (not party.counted or party.counted.most == 1)]
    if is_own and not rule.parties and any(token.word == "or" for token in hidden) and len(singles) > 1:
        return [Party(frozenset().union(*(party.members for party in singles)))]
    is_one = len(singles) == 1 or (bool(singles) and _has_one_subject(hidden))
    is_afloat = rule.is_afloat or any(token.word in ("boat", "cargo") for token in hidden)
    may_be_the_boat = (
        word in ("it", "its") and is_afloat and all(t.word != "boat" for t in (*earlier, *later))
    )
    if not singles and any(token.word == "before" for token in hidden):
        singles = [party for party in rule.absent if party.is_fixed and party.size == 1]
        is_one = len(singles) == 1
    if may_be_the_boat and not shown and (_AFLOAT.match(rest) or not is_one or _first_noun(hidden) == "boat"):
        return [None] if is_own else []
    return [singles[0]] if is_one else []


def _untold(parties: list[Party], told: list[Party | None]) -> list[Party]:
    fresh = (party for party in parties if not any(other and party.members & other.members for other in told))
    return list(dict.fromkeys(fresh))


def _is_possessive(word: str, rest: str) -> bool:
    return word in ("its", "his", "their") or (word == "her" and not _NOT_A_NOUN.match(rest))


def _first_noun(hidden: Sequence[Token]) -> str:
    return next((token.word for token in hidden if token.kind in NAMES or token.word == "boat"), "")


def _has_one_subject(hidden: Sequence[Token]) -> bool:
    at = next((at for at, token in enumerate(hidden) if token.kind in ("name", "singular")), len(hidden))
    return [token.word for token in hidden[at + 1 : at + 2]] not in (["and"], [","], ["+"])


def _ending(found: re.Match[str], rest: str) -> str:
    return "'s" if _is_possessive(found[1].casefold(), rest) else _VERBS[(found[2] or "").casefold()]


def _named(party: Party, hidden: Sequence[Token], text: str, labels: Sequence[str]) -> str:
    if party.name in ("objects", "others") and not party.is_fixed:
        return "something" if party.size == 1 else "some objects"
    if party.name and party.name not in ("those", "objects"):
        return (
            f"{'the' if party.is_fixed else 'one of the' if party.size == 1 else 'some of the'} {party.name}"
        )
    typed = {
        token.value: _with_its_article(token, text)
        for token in reversed(hidden)
        if isinstance(token.value, Party)
    }
    names = [
        typed.get(Party(frozenset([thing])), labels[thing]).replace('"', "")
        for thing in sorted(party.members)
    ]
    return listed(names, "and" if party.is_fixed else "or")


def _with_its_article(token: Token, text: str) -> str:
    return (
        "the " * bool(re.search(r"(?i)\b(?:the|an?|no)\s+$", text[: token.start]))
        + text[token.start : token.end]
    )
