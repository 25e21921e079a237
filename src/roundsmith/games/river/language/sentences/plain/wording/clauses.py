"""A clause is a subject, helping words, a verb and modifiers. Its frame is the sum of their features."""

from dataclasses import replace

from roundsmith.games.river.language.claims import Parties
from roundsmith.games.river.language.sentences.plain.meaning.joining import joined_by_or
from roundsmith.games.river.language.sentences.plain.meaning.roles import anything
from roundsmith.games.river.language.sentences.plain.meaning.said import Reading, Said
from roundsmith.games.river.language.sentences.plain.meaning.settings import SETTING
from roundsmith.games.river.language.sentences.plain.meaning.statements import statement
from roundsmith.games.river.language.sentences.plain.wording.lexicon import THEM
from roundsmith.games.river.language.sentences.plain.wording.modifiers import marked, numbered
from roundsmith.language.grammar import Doubt, Doubtful, Grammar
from roundsmith.language.lexicon import Features as F
from roundsmith.language.lexicon import merged


def add_clauses(grammar: Grammar) -> None:
    _add_subjects_and_objects(grammar)
    add = grammar.add
    add("helpers", merged, "{helper} [{helpers}]")
    add("predicate", merged, "[{helpers}] {verb} [{object}] [{tail}]", "{helpers} [{tail}]")
    # Nonsense that format 1 read as "have no".
    add(
        "predicate",
        lambda absent, **tail: marked(F(be=True, absent=absent), **tail),
        f"do not have any no {{absent}} (near|with) {THEM} [{{tail}}]",
    )
    add("nucleus", merged, "{subject} {predicate}")
    add(
        "nucleus",
        lambda **parts: marked(F(actor="there", be=True), **parts),
        "there [is] {object} [{tail}]",
    )
    add("front", lambda modifiers: modifiers if modifiers.keys() <= SETTING else None, "{modifiers} [,]")
    add("frame", merged, "[{front}] {nucleus}")
    # Format 1 lets a note leave out its "is".
    add(
        "frame",
        lambda **parts: marked(F(verbless=True), **parts),
        "[{front}] {subject} {modifiers} [{later}]",
    )
    add("frame", lambda **parts: marked(F(verbless=True, each=True), **parts), "{subject} (all|both) {tail}")
    add(
        "frame",
        lambda **parts: marked(F(verbless=True, negated=True), **parts),
        "[{front}] {subject} not {tail}",
    )
    add("clause", lambda frame, cast: statement(frame, cast), "{frame} {cast}")
    add("clause", _two_pairs, "{frame} [,] or {crowd} {modifiers} {cast}")


def _add_subjects_and_objects(grammar: Grammar) -> None:
    add = grammar.add
    any_one = "(same anything|[same] (object|passenger)) {cast}"
    add("subject", lambda crowd: F(subject=crowd), "{crowd}")
    add("subject", _just, "(only|just) {crowd}")
    add("subject", lambda cast: F(subject=(anything(cast),)), any_one)
    grammar.means("subject", F(actor="you"), "you")
    grammar.means("subject", F(actor="boat"), "boat")
    add("object", lambda company: F(object=company), "{company}")
    add("object", lambda crowd: F(object=crowd, alone=True, together=True), "(only|just|nothing but) {crowd}")
    add("object", lambda cast: F(object=(anything(cast),)), any_one)
    add("object", lambda absent: F(absent=absent), "no {absent}")


def _just(crowd: Parties) -> F | Doubtful:
    frame = F(subject=crowd, just=True, **numbered(crowd))
    is_a_number = frame.has("numbered") and not crowd[0].is_fixed
    why = "may or may not allow other objects there. It is read as with nothing else there"
    advice = 'Type "exactly" in place of "only" to allow others, or leave it out and add "alone".'
    return Doubt(why, advice=advice).despite(frame) if is_a_number else frame


def _two_pairs(frame: F, crowd: Parties, modifiers: F, cast: int) -> Reading | Doubtful:
    """ "I leave the wolf with the goat, or the goat with the cabbage"."""
    if not (frame.has("company") and modifiers.has("company") and modifiers.keys() <= {"company", "alone"}):
        return None
    other = frame.but(**modifiers, **{"object" if "object" in frame else "subject": crowd})
    first, second = statement(frame, cast), statement(other, cast)
    if not (isinstance(first, Said) and isinstance(second, Said)):
        return None
    # It beats "with the goat or the goat", followed by a limit.
    return joined_by_or(replace(first, loose=first.loose - 1), second)
