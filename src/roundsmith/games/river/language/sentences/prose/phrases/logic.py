"""Clauses joined by "and" and "or"."""

from functools import partial

from roundsmith.games.river.language.claims import REACHED, UNATTENDED
from roundsmith.games.river.language.sentences.doubts import MIXED
from roundsmith.games.river.language.sentences.prose.phrases.clauses import clause_of
from roundsmith.games.river.language.sentences.prose.phrases.words import IS, LOOSE
from roundsmith.games.river.language.sentences.prose.sense.frames import ANY_CROSSING
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, Joined, Logic, Noun, fused, is_single
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F


def add_phrases(grammar: Grammar) -> None:
    _add_single_facts(grammar)
    _add_lists(grammar)


def _add_single_facts(grammar: Grammar) -> None:
    add = grammar.add
    add("fact", lambda clause: clause, "{clause}")
    add("fact", lambda note: fused(note, LOOSE), "{note}")
    add("fact", lambda facts: facts, "OPEN {facts} CLOSE")
    add("fact", _coordinated, "{topic} {predicate} [,] {joiner} {others}")
    add("fact", _one_then_other, "{subject} {marks} [,] (and [then]|then) {then:marks}")
    add("others", lambda predicate, others=(): (predicate, *others), "{predicate} [[,] and {others}]")
    add("others", lambda marks: (fused(marks, LOOSE),) if "passive" in marks else None, "{marks}")
    for joiner, words in (("and", "(and|but) [then]|then"), ("or", "or")):
        grammar.means("joiner", joiner, words)


def _add_lists(grammar: Grammar) -> None:
    add = grammar.add
    for word, spellings in (("and", "and|but|yet"), ("or", "or [if|when]|and also (if|when)")):
        add(
            f"facts_{word}",
            partial(_joined, word),
            f"[either] {{fact}} [,] ({spellings}) ({{rest:fact}}|{{rest:facts_{word}}})",
        )
    add(
        "facts_and",
        lambda note, fact: (
            _joined("and", note.but(loose=(1, 1)), fact)
            if note.has("subject") and note.has("spots", "left")
            else None
        ),
        "{note} + ({fact}|{fact:facts_and})",
    )
    add("facts_and", _away_too, f"{{clause}} [,] and {{noun}} {IS} (too|as well)")
    add(
        "facts_and",
        partial(_likewise, True),
        f"{{clause}} [,] (and (neither|nor)|nor) ({IS}|do|have) {{noun}}",
        f"{{clause:with_another}} [,] and {{noun}} {IS} not either",
    )
    add("facts_and", partial(_likewise, False), f"{{clause}} [,] and so {IS} {{noun}}")
    add("with_another", lambda clause: clause if clause.has("company") else None, "{clause}")
    add("facts_and", _maybe_company, "{clause} and {note}")
    add("facts_and", lambda clause, rest: Joined("and", (clause, *rest.parts)), "{clause} , {rest:facts_and}")
    add("facts", lambda fact: fact, "{fact}", "{fact:facts_and}", "{fact:facts_or}")
    add(
        "facts",
        lambda **_: MIXED,
        "{clause} [,] (and {other:clause} [,] or|or {other:clause} [,] and) {last:clause}",
    )
    add("acts", lambda act: act, "{act}")
    add(
        "acts",
        lambda act, joiner, rest: Joined(joiner, (act, *_parts(rest, joiner))),
        "{act} [,] {joiner} {rest:acts}",
    )


def _joined(word: str, fact: Logic, rest: Logic) -> Joined | None:
    second = _parts(rest, word)[0]
    is_just_a_denial = isinstance(second, F) and second.keys() == {"subject", "be", "finite", "negated"}
    if is_just_a_denial and isinstance(fact, F) and fact.has("opposite"):
        return None  # "The wolf is on the other bank but the cat is not" has two banks for it to deny.
    if _is_half_a_subject(fact) or (
        word == "or" and (_is_more_company(second, fact) or _is_another_time(second, fact))
    ):
        return None
    return Joined(word, (fact, *(_there_too(part, fact) for part in _parts(rest, word))))


def _away_too(clause: F, noun: Noun) -> Joined | None:
    """ "You are away and the fox is too"."""
    is_away = clause.has("away", "negated") and "subject" in clause
    return Joined("and", (clause, clause.but(subject=noun))) if is_away else None


def _likewise(is_denied: bool, clause: F, noun: Noun) -> Joined | None:
    """ "The dog is not riding, and neither is the cat"."""
    subject = clause.get("subject")
    is_about_one = (
        clause.has("negated") == is_denied
        and subject
        and (is_single(subject) or (subject == PLAYER and clause.has("away", "beside")))
    )
    is_a_place = len(clause.get("spots", ())) == 1 and not clause.has("company", "alone")
    return (
        Joined("and", (clause, clause.but(subject=noun)))
        if is_about_one and (is_denied or is_a_place or clause.has("away"))
        else None
    )


def _maybe_company(clause: F, note: F) -> Joined | None:
    """ "It is with the dog and the pig on the far bank", with no comma to part the two."""
    is_torn = _ends_with_company(clause) and "subject" in note and "spots" in note
    return Joined("and", (clause, note.but(may_be_company=True))) if is_torn else None


def _ends_with_company(clause: F) -> bool:
    *_, last = (key for key in clause if key not in ("finite", "loose"))
    return last == "company" and all(noun.kind == "named" for noun in clause["company"])


def _parts(logic: Logic, word: str) -> tuple[Logic, ...]:
    return logic.parts if isinstance(logic, Joined) and logic.word == word else (logic,)


def _there_too(logic: Logic, first: Logic) -> Logic:
    """ "The dog is not there and the cat is"."""
    if isinstance(logic, F) and logic.has("is_just") and not logic.has("finite", "spots", "left"):
        return logic.but(there=True)  # "It carries something, but only pets"
    if not isinstance(logic, F) or logic.keys() != {"subject", "be", "finite"}:
        return logic
    if isinstance(first, F) and first.has("company"):
        return first.but("negated", subject=logic["subject"], finite=True)
    return logic.but(there=True)


def _is_more_company(note: Logic, clause: Logic) -> bool:
    """In "it is with the wolf in the boat or the fox on a bank", the fox is company too."""
    return (
        isinstance(note, F)
        and isinstance(clause, F)
        and "finite" not in note
        and clause.keys() >= {"finite", "company"}
    )


def _is_another_time(note: Logic, clause: Logic) -> bool:
    """In "it rides on crossing 4 or the way back", the last words are no condition by themselves."""
    is_a_time = (
        isinstance(note, F)
        and "timing" in note
        and not note.has("finite", "subject", "about", "empty", "full")
    )
    return is_a_time and isinstance(clause, F) and clause.has("subject", "finite")


def _is_half_a_subject(logic: Logic) -> bool:
    """In "the wolf on the way back and the goat are...", the first half is no clause."""
    return (
        isinstance(logic, F)
        and "subject" in logic
        and not logic.has("finite", "spots", "company", "absent", "alone", "left", "there")
    )


def _coordinated(topic: F, predicate: F, joiner: str, others: tuple[F, ...]) -> Logic | None:
    if predicate.has("arrives") and joiner == "and":
        # What it "meets" once it has landed is on that bank.
        others = tuple(
            each.but(spots=REACHED) if each.has("company") and not each.has("spots", "be", "have") else each
            for each in others
        )
    is_a_departure = (
        topic == {"subject": PLAYER} and predicate.has("moves") and predicate.keys() <= ANY_CROSSING
    )
    if is_a_departure and joiner == "and":
        # Those that "you row off and leave" are not in the boat.
        others = tuple(
            each.but(spots=each.get("spots", UNATTENDED)) if each.has("left") else each for each in others
        )
    clauses = [clause_of(topic, each.but(finite=True)) for each in (predicate, *others)]
    known = tuple(filter(None, clauses))
    if len(known) < len(clauses):
        return None
    if topic.get("subject", PLAYER).kind == "none":
        # "No pet rides or waits" denies both, and "no pet rides and waits" is too fine a point.
        return Joined("and", known) if joiner == "or" else None
    if joiner == "or" and predicate.has("negated"):
        return None
    return Joined(joiner, known)


def _one_then_other(subject: F, marks: F, then: F) -> Logic | None:
    """ "Any pet dropped off and then loaded again"."""
    first, second = fused(subject, marks), fused(subject, then)
    are_passive = "passive" in marks and "passive" in then
    return Joined("and", (first, second)) if first and second and are_passive else None
