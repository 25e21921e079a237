"""A clause is a subject, helping words, a verb and marks, in whatever order the marks come."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BANKS, BOAT, UNATTENDED
from roundsmith.games.river.language.sentences.prose.phrases import words as w
from roundsmith.games.river.language.sentences.prose.phrases.words import IS, LOOSE, THAT, plus
from roundsmith.games.river.language.sentences.prose.tree import (
    LATER,
    PLAYER,
    Joined,
    Logic,
    Noun,
    Repeat,
    fused,
    is_numbered,
    leaves,
)
from roundsmith.language.grammar import Doubt, Grammar
from roundsmith.language.lexicon import Features as F

MIXED = Doubt('mixes "and" with "or"', advice="Put brackets round the conditions that belong together.")
# A predicate with one of these is not simply true of its subject here and now.
_APART = (
    "negated",
    "have",
    "past",
    "modal",
    "only",
    "tests",
    "ago",
    "repeat",
    "when",
    "all_are",
    "away",
    "also",
)
# These may follow "and" or "but" without a verb of their own.
_ADDED = ("absent", "company", "alone", "whether", "timing", "including", "all_are", "anywhere")


def add_phrases(grammar: Grammar) -> None:
    _add_marks(grammar)
    _add_subjects(grammar)
    _add_clauses(grammar)
    _add_logic(grammar)


def _add_marks(grammar: Grammar) -> None:
    add = grammar.add
    add("marks", lambda mark: mark, "{mark}")
    # What follows "after the cat has ridden" is more likely part of that.
    add(
        "marks",
        lambda mark, marks: fused(
            mark, marks, LOOSE if "when" in mark or ("company" in mark and "on_it" in marks) else F()
        ),
        "{mark} {marks}",
    )
    add(
        "marks",
        lambda mark, marks: fused(mark, marks, F() if marks.has("whether", "anywhere") else LOOSE),
        "{mark} , {marks}",
    )
    add("marks", fused, "{mark} {marks:added}")
    add(
        "added",
        lambda marks: (
            fused(marks, LOOSE) if marks.has(*_ADDED) and not marks.has("form", "passive") else None
        ),
        "[,] (and|but) {marks}",
    )
    add("marks", _one_or_other, "[either] {mark} [{more:marks}] [,] or {other:marks} [{rest:marks}]")
    add("added", fused, "OPEN {marks} CLOSE [{rest:marks}]")
    add("predicate", plus(finite=True), "{verb_group} [{marks}]")
    add("verb_group", _verb_group, "[{helpers}] {verb}")
    add("predicate", _without_a_verb, "{helpers} [{marks}]", "{helpers} {marks:added}")
    add("predicate", plus(finite=True, loose=(1,)), "{verb_group} (, {marks}|{marks:added})")
    add("predicate", lambda marks: marks if marks.get("form") == "ing" else None, "{marks}")
    add(
        "predicate",
        lambda helpers, noun, **marks: (
            fused(helpers, F(finite=True, being=noun), **marks)
            if "be" in helpers and (noun.members or noun.kind == "counted")
            else None
        ),
        "{helpers} {noun} [{marks}]",
    )
    add(
        "predicate",
        lambda helpers, **marks: fused(helpers, F(finite=True, there=True), **marks),
        "{helpers} ((one of|among) (them|those)|one) [{marks}]",
    )
    add("relative", _relative, f"{THAT} {{predicate}}")
    add(
        "relative",
        lambda **parts: (whole := fused(F(stranded=True), **parts)) and F(also=(whole,), is_clause=True),
        "[that] {clause} with [{marks}]",
    )
    add(
        "relative",
        lambda marks: fused(marks, F(left=True, is_clause=True)),
        "[that|, whichever [one]] you leave {marks}",
    )
    add("description", fused, "{marks} [{relative}]", "{relative} [[,] {sparing}]")
    add("sparing", lambda mark: mark if "spared" in mark else None, "{mark}")


def _add_subjects(grammar: Grammar) -> None:
    add, means = grammar.add, grammar.means
    add("subject", _subject, "{noun}")
    add("subject", lambda noun: F(subject=noun, loose=(1,)), "{noun:listed_loosely}")
    add(
        "subject",
        lambda noun: None if is_numbered(noun) else F(subject=noun, alone=True, together=True, is_just=True),
        "(only|just|nothing but) {noun}",
    )
    add(
        "subject",
        lambda at: F(subject=Noun("some", at, name="objects"), alone=True, spots=BOAT),
        "[boat 's|your] (only|sole|lone) passenger {at}",
    )
    means("subject", F(actor="boat"), "[your] boat")
    add("subject", lambda noun: F(subject=noun, spots=UNATTENDED), f"[a|any] {w.UNWATCHED} {{noun:thing}}")
    add(
        "subject",
        lambda sort, at: F(subject=replace(sort, kind="some", at=at), spots=UNATTENDED),
        f"[a|any] {w.UNWATCHED} {{sort}} {{at}}",
    )
    means("subject", F(actor="bank", spots=BANKS, each_bank=True), f"(each|every) {w.BANK}")
    add("subject", lambda place: place, "{place}")
    add("subject", lambda ride: ride.but("repeat", rides=(ride,)) if "repeat" in ride else ride, "{ride}")
    add("subject", lambda quantity: quantity, "{quantity}")
    add(
        "subject",
        lambda goods: None if goods.has("object", "is_trip", "is_place") else goods.but(actor="there"),
        "{goods}",
    )
    add("subject", lambda at: F(actor="it", it=w.pronoun("it", at)), "it {at}")
    means("subject", F(actor="banks", spots=BANKS), f"[both|those (two|2)|two|2] {w.BANKS}")
    add(
        "subject",
        lambda **marks: fused(F(actor="extremes"), **marks),
        f"(heaviest and lightest|lightest and heaviest) ({w.OBJECTS}|passengers) [{{marks}}]",
    )
    add("topic", fused, "{subject} [{description}]")
    add(
        "topic",
        lambda at, predicate: fused(F(subject=Noun("some", at, name="objects")), _relative(predicate)),
        "(whatever|whoever) {at} {predicate}",
    )
    add(
        "topic",
        lambda subject, description: (
            fused(subject, description, LOOSE)
            if description.has("spots", "company", "left", "absent") or "subject" not in subject
            else None
        ),
        "{subject} , {description}",
        "{subject} {description:added}",
    )


def _add_clauses(grammar: Grammar) -> None:
    add, means = grammar.add, grammar.means
    add("clause", _clause, "{topic} [,] {predicate}")
    add(
        "clause",
        lambda marks, clause: fused(marks, clause, LOOSE) if _is_a_setting(marks) else None,
        "{marks} [,] {clause}",
    )
    add(
        "predicate",
        lambda helpers, held: (
            fused(helpers, held, F(finite=True)) if "be" in helpers and "finite" not in held else None
        ),
        "{helpers} {held}",
    )
    add(
        "note",
        lambda topic: (
            topic
            if topic.keys() - {"subject", "loose"}
            or (topic["subject"].is_aboard and topic["subject"].kind in ("some", "counted"))
            else None
        ),
        "{topic}",
    )
    add(
        "note",
        lambda quantity, figure, **marks: fused(quantity, figure, **marks),
        "{quantity} {figure} [{marks}]",
    )
    add(
        "predicate",
        lambda helpers, **rest: fused(helpers, F(finite=True), **rest) if "be" in helpers else None,
        "{helpers} ({figure}|{heavy}|{burden}) [{marks}]",
    )
    add("note", lambda subject, marks: fused(subject, marks, F(negated=True)), "{subject} not {marks}")
    add(
        "clause",
        lambda goods, **more: fused(F(actor="there", finite=True), w.in_role("has", goods), **more),
        "there {helpers} {goods} [{marks}]",
    )
    add(
        "clause",
        lambda noun, **marks: (
            None
            if noun.kind in ("bare", "the", "counted")
            else fused(F(subject=noun, alone=True, together=True, finite=True), **marks)
        ),
        f"it {IS} (just|only) {{noun}} [{{marks}}]",
    )
    add(
        "clause",
        lambda which: F(which, actor="boat", finite=True) if "timing" in which else None,
        f"(it|this) {IS} {{which:trip}}",
        "{which:trip} (begins|starts|happens|comes)",
    )
    add(
        "clause",
        lambda trip, marks: fused(trip, marks, F(actor="boat", spots=BOAT, finite=True)),
        "{trip} (go by|goes by|pass|passes|leaves|leave) {marks}",
    )
    add("clause", _ending, "{trip} (ends|end|finishes|finish) with {facts}")
    add(
        "clause",
        lambda trip, noun, marks: _ending(trip, marks.but(subject=noun)),
        "{trip} (leave|leaves) {noun} {marks}",
    )
    means(
        "clause",
        F(subject=PLAYER, away=True, there=True, finite=True),
        f"(nobody|no one) {IS} (watching [{w.THEM}|that bank]|looking|supervising)|your back is turned",
        "you turn your back|you is not (looking|watching)",
    )
    add(
        "clause",
        lambda bank: (
            fused(bank, F(actor="bank", spots=UNATTENDED, finite=True))
            if bank.has("about", "where")
            else None
        ),
        "you is (away from|not on|not at) {bank}",
    )
    add("clause", _nothing_but, f"only {{kind}} {{marks}} {IS} {{noun}}")
    add(
        "mark",
        lambda predicate: (
            F(also=(predicate,), loose=(1, 1))
            if predicate.has("is_gerund") and predicate.has("have")
            else None
        ),
        "{predicate:having}",
    )
    add("having", fused, "{verb_group} [{marks}]")
    add("clause", _nth_time, "[on] [very] {ordinal} time [that] {clause}")
    add("clause", lambda clause: fused(clause, F(follows=LATER)), "(next|any later) time [that] {clause}")
    add("clause", lambda noun: F(subject=noun, there=True, finite=True), "{noun} do (too|as well)")
    add("absolute", lambda note: note if _is_absolute(note) else None, "with {note}")
    add("mark", lambda absolute: F(now=(absolute,), loose=(1, 1)), "{absolute}")
    add("act", _act, "{predicate}")
    add("elided", _elided, "{marks} {at}")


def _add_logic(grammar: Grammar) -> None:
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
    for word, spellings in (("and", "and|but|yet"), ("or", "or [if|when]")):
        add(
            f"facts_{word}",
            lambda fact, rest, word=word: (
                None
                if _is_half_a_subject(fact)
                else Joined(word, (fact, *(_there_too(part, fact) for part in _parts(rest, word))))
            ),
            f"[either] {{fact}} [,] ({spellings}) ({{rest:fact}}|{{rest:facts_{word}}})",
        )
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


def _parts(logic: Logic, word: str) -> tuple[Logic, ...]:
    return logic.parts if isinstance(logic, Joined) and logic.word == word else (logic,)


def _there_too(logic: Logic, first: Logic) -> Logic:
    """ "The dog is not there and the cat is"."""
    if not isinstance(logic, F) or logic.keys() != {"subject", "be", "finite"}:
        return logic
    is_with = isinstance(first, F) and first.has("company")
    return (
        first.but("negated", subject=logic["subject"])
        if is_with and isinstance(first, F)
        else logic.but(there=True)
    )


def _is_half_a_subject(logic: Logic) -> bool:
    """In "the wolf on the way back and the goat are...", the first half is no clause."""
    return (
        isinstance(logic, F)
        and "subject" in logic
        and not logic.has("finite", "spots", "company", "absent", "alone", "left", "there")
    )


def _subject(noun: Noun) -> F:
    return F(subject=noun, loose=(1,)) if noun.is_of_those else F(subject=noun)


def _one_or_other(mark: F, other: F, more: F | None = None, rest: F | None = None) -> F | None:
    """ "In the boat or on a bank with the dog". The two must be of a kind."""
    kinds = (
        {"spots"},
        {"company", "alone", "absent"},
        {"timing", "during"},
        {"together"},
        {"is_sole"},
        {"empty", "full"},
    )
    first = fused(mark, more or F())
    if first is None or "either" in first or not any(mark.has(*kind) and other.has(*kind) for kind in kinds):
        return None
    # In "with the wolf or with the fox on the way back", the ending is for both.
    has_an_ending = any(
        key in other and key not in first and other[key] != (PLAYER,)
        for key in ("timing", "during", "absent", "repeat", "when")
    )
    if (
        (has_an_ending and other.has("company", "spots"))
        or first.has("follows", "that_time")
        or other.has("follows", "that_time")
        or (rest and not rest.has("timing", "during", "absent", "repeat", "when"))
    ):
        return None
    is_parallel = next(iter(mark)) == next(iter(other))
    return fused(F(either=((first, other),), loose=(1,) if is_parallel else (1, 1)), rest or F())


def _verb_group(verb: F, helpers: F | None = None) -> F | None:
    helpers, form = helpers or F(), verb.get("form")
    if form and ((form == "participle") != ("have" in helpers) or "be" in helpers):
        return None
    return (
        None
        if "have" in helpers
        and "has" in verb
        and any(noun.is_of_those for each in verb["has"] for noun in leaves(each))
        else fused(helpers, verb)
    )


def _without_a_verb(helpers: F, marks: F | None = None) -> F | None:
    if "have" in helpers and "be" not in helpers and marks and marks.but("earlier", "so_far"):
        return None
    return fused(helpers, marks or F(), F(finite=True)) if helpers.has("be", "have", "do", "modal") else None


def _relative(predicate: F) -> F | None:
    if "finite" not in predicate or predicate.has("modal"):
        return None
    plain = (
        F(also=(predicate,))
        if predicate.has(*_APART)
        else predicate.but("finite", "be", "form", "each", "do")
    )
    return plain.but(is_clause=True)


def _clause(topic: F, predicate: F) -> F | None:
    """A demand keeps what it is about apart from what it asks."""
    if "finite" not in predicate:
        return None
    if any(part.kind == "none" for part in topic.get("subject", PLAYER).parts[:-1]):
        return None
    described = topic.but("subject", "actor", "it", "measure", "loose")
    if predicate.has("modal") or (predicate.has("only", "always", "never") and "have" not in predicate):
        return F(topic=topic, asks=predicate, finite=True)
    is_apart = "subject" in topic and predicate.has(*_APART) and not predicate.has("tests", "all_are")
    if described and (is_apart or (predicate.has("have") and "subject" in topic)):
        return fused(topic, F(also=(predicate,), finite=True))
    return fused(topic, predicate)


def _coordinated(topic: F, predicate: F, joiner: str, others: tuple[F, ...]) -> Logic | None:
    clauses = [_clause(topic, each.but(finite=True)) for each in (predicate, *others)]
    if topic.get("subject", PLAYER).kind == "none":
        # "No pet rides or waits" denies both, and "no pet rides and waits" is too fine a point.
        return Joined("and", tuple(filter(None, clauses))) if joiner == "or" and all(clauses) else None
    if joiner == "or" and predicate.has("negated"):
        return None
    known = tuple(clause for clause in clauses if clause)
    return Joined(joiner, known) if len(known) == len(clauses) else None


def _one_then_other(subject: F, marks: F, then: F) -> Logic | None:
    """ "Any pet dropped off and then loaded again"."""
    first, second = fused(subject, marks), fused(subject, then)
    return (
        Joined("and", (first, second))
        if first and second and "passive" in marks and "passive" in then
        else None
    )


def _is_a_setting(marks: F) -> bool:
    return marks.has("spots", "timing", "during", "landed", "follows") and not marks.has(
        "form", "passive", "company", "now", "absent", "when"
    )


def _is_absolute(note: F) -> bool:
    """ "With the dog away", "with the wolf aboard"."""
    return (note.has("measure") and note.has("tests")) or (
        "subject" in note and note.has("spots", "away", "negated", "there", "across")
    )


def _ending(trip: F, facts: Logic) -> Logic | None:
    times = trip.but("is_load", "always")
    if isinstance(facts, Joined):
        return None if times else facts
    return fused(facts, times, F(landed=True, finite=True))


def _nothing_but(kind: Noun, marks: F, noun: Noun) -> F | None:
    """ "The only objects on the bank are vegetables"."""
    alone = (
        F(alone=True, together=True, is_just=True)
        if kind.members is None
        else F(absent=(replace(kind, kind="some", is_other=True),), together=True)
    )
    return (
        fused(marks, alone, F(subject=noun, finite=True))
        if kind.members is None or noun.kind in ("named", "and")
        else None
    )


def _nth_time(ordinal: int, clause: F) -> F | None:
    return fused(clause, F(repeat=Repeat(ordinal, is_exact=True), is_occasion=True))


def _act(predicate: F) -> F | None:
    """A verb with no subject is said to the player: "Leave the goat...", "Leaving the goat..."."""
    if predicate.has("be", "past", "modal", "passive", "being") or predicate.get("form") not in (
        "finite",
        "ing",
    ):
        return None
    return predicate.but(subject=PLAYER, is_act=True)


def _elided(marks: F, at: int) -> F | None:
    """ "If left together", "when alone": the subject is in the other half."""
    return (
        marks.but(subject=w.pronoun("unsaid", at))
        if marks.keys() - {"loose"} and "each" not in marks
        else None
    )
