"""A clause is a subject, helping words, a verb and modifiers. Its frame is the sum of their features."""

from functools import partial

from roundsmith.games.river.language.claims import BOAT, UNATTENDED, Party
from roundsmith.games.river.language.sentences.plain.meaning.roles import Pronoun, Repeat, Scope, everything
from roundsmith.games.river.language.sentences.plain.meaning.said import Reading
from roundsmith.games.river.language.sentences.plain.meaning.settings import SETTING
from roundsmith.games.river.language.sentences.plain.meaning.statements import statement
from roundsmith.games.river.language.sentences.plain.wording.lexicon import IS, THEM, TRIP
from roundsmith.games.river.language.sentences.plain.wording.modifiers import loosely, marked
from roundsmith.games.river.language.sentences.plain.wording.subjects import add_subjects
from roundsmith.games.river.language.sentences.plain.wording.times import RIDE
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F
from roundsmith.language.lexicon import merged

_WHOSE = "(its|his|her|their)"


def add_clauses(grammar: Grammar) -> None:
    add_subjects(grammar)
    add = grammar.add
    add("helpers", merged, "{helper} [{helpers}]")
    add("predicate", merged, "[{helpers}] {verb} [{object}] [{tail}]", "{helpers} [{tail}]")
    # "Bring back the goat", "leave behind the dog".
    add("predicate", loosely, "[{helpers}] {verb} {modifier:particle} {object} [{tail}]")
    add(
        "particle",
        lambda modifier: (
            modifier if modifier.has("heading", "across") or modifier == F(spots=UNATTENDED) else None
        ),
        "{modifier}",
    )
    add(
        "predicate",
        lambda run, **tail: marked(F(form="plain", spots=BOAT, moves=True, repeat=Repeat(run, True)), **tail),
        "(make|makes|go|goes|row|rows) {run} [{tail}]",
    )
    add(
        "predicate",
        lambda run, tail: marked(F(be=True, repeat=Repeat(run, True)), tail=tail),
        "(spend|spends) {run} {tail}",
    )
    add(
        "predicate",
        lambda tail: marked(F(be=True, negated=True, modal="can"), tail=tail),
        "is too (many|much) {tail}",
    )
    add(
        "predicate",
        lambda object, **tail: marked(F(holds=True, transitive=True, form="plain"), object=object, **tail),
        "'s got {object} [{tail}]",
    )
    add(
        "nucleus",
        lambda run, tail: marked(
            F(actor="boat", form="plain", spots=BOAT, moves=True, repeat=Repeat(run, True)), tail=tail
        ),
        "{run} (go by|pass) {tail}",
    )
    add(
        "nucleus",
        lambda scope, predicate: loosely(
            subject=F(subject=(Pronoun("one", scope),), be=True), predicate=predicate
        ),
        "its {scope} ({predicate}|{predicate:tail})",
    )
    unridden = "without (a ride|riding|being (moved|carried|taken|ferried|in boat))"
    add(
        "predicate",
        lambda run: F(be=True, negated=True, spots=BOAT, repeat=Repeat(run, True)),
        f"(go|goes) {{run}} {unridden}",
        "(sit|sits) out {run}",
    )
    add("nucleus", merged, "{subject} {predicate}")
    add(
        "nucleus",
        lambda **parts: marked(F(actor="there", be=True), **parts),
        "there [is] [still|also] {object} [{tail}]",
    )
    add(
        "nucleus",
        lambda crowd, **parts: marked(F(subject=crowd, be=True, alone=True, together=True), **parts),
        f"(it {IS}|its) (just|only) {{crowd}} [{{tail}}]",
    )
    add("front", lambda modifiers: modifiers if modifiers.keys() <= SETTING else None, "{modifiers} [,]")
    add("frame", merged, "[{front}] {nucleus}")
    add(
        "frame",
        lambda **parts: marked(F(verbless=True), **parts),
        "[{front}] {subject} {modifiers} [{later}]",
    )
    add(
        "frame",
        lambda **parts: marked(F(verbless=True, loose=(1,)), **parts),
        "{subject} , {modifiers} [{later}]",
    )
    add("frame", lambda **parts: marked(F(verbless=True, each=True), **parts), "{subject} (all|both) {tail}")
    add(
        "frame",
        lambda **parts: marked(F(verbless=True, negated=True), **parts),
        "[{front}] {subject} not {tail}",
    )
    add("frame", lambda subject: subject if "verbless" in subject else None, "{subject}")
    add("frame", lambda **parts: marked(F(verbless=True), **parts), "{subject} (that|who|which) {predicate}")
    add(
        "frame",
        lambda heavy, cast: F(
            actor="boat", spots=BOAT, weighs=(everything(cast), heavy), is_measure=True, verbless=True
        ),
        "[a|any] boat whose (cargo|load) {heavy} {cast}",
    )
    add(
        "frame",
        lambda scope: F(subject=(Pronoun("several", scope),), be=True, alone=True, together=True),
        "(nothing|nobody|no one) else is (with (them|two of them)|there|around) {scope}",
    )
    grammar.means(
        "frame",
        F(actor="you", be=True, there=True, away=True),
        f"(nobody|no one) {IS} (watching [{THEM}|that bank]|looking|supervising)|your back is turned"
        "|you turn your back",
    )

    add("clause", lambda frame, cast: statement(frame, cast), "{frame} {cast}")
    add("recalled", lambda frame, cast: statement(frame.but("past"), cast), "{frame} {cast}")
    add(
        "trip_said",
        lambda modifier, cast: statement(modifier.but(actor="boat", be=True), cast),
        "a {modifier:state} (one|boat|load|crossing|trip) {cast}",
    )
    add(
        "state",
        lambda modifier: modifier.but(spots=BOAT) if modifier.has("empty", "full") else None,
        "{modifier}",
    )
    add(
        "nth_time",
        partial(_any_ride, follows="earlier"),
        f"on (a|any|every) later {RIDE} [{{tail}}] {{scope}} {{cast}}",
    )
    add(
        "nth_time",
        _any_ride,
        f"(on|during) (a|any|every) ({RIDE}|{TRIP}) [that] (it|he|she) {{scope}} (takes"
        "|makes) [{tail}] {cast}",
    )
    add("trip_said", _trip, "a (trip|crossing) {tail} {cast}")
    add(
        "on_a_bank",
        lambda bank, predicate, cast: (
            statement(frame, cast) if (frame := marked(bank.but(actor="bank"), predicate=predicate)) else None
        ),
        "(on|at) {bank} (that|which) {predicate} {cast}",
    )
    add("elided", _elided, "({predicate}|{predicate:tail}) {scope} {cast}")
    add(
        "nth_time",
        lambda ordinal, frame, cast: (
            statement(frame.but(repeat=Repeat(ordinal)), cast) if "repeat" not in frame else None
        ),
        "[on] {ordinal} time [that] {frame} {cast}",
    )
    add(
        "nth_time",
        _nth_ride,
        f"(on|during) {_WHOSE} {{scope}} {{ordinal}} {RIDE} {{cast}}",
        f"(on|during) {{thing}} 's {{ordinal}} {RIDE} {{cast}}",
    )
    add(
        "nth_time",
        lambda ordinal, state, cast: statement(
            state.but(actor="boat", be=True, repeat=Repeat(ordinal)), cast
        ),
        f"(on|during) [your] {{ordinal}} {{state}} ({TRIP}|boat|load) {{cast}}",
    )


def _elided(scope: Scope, predicate: F, cast: int) -> Reading:
    """ "If left together", "when alone": the subject is in the other half."""
    if predicate.has("be", "have", "modal", "do") or predicate.get("form") in ("plain", "past"):
        return None
    return statement(predicate.but(subject=(Pronoun("unsaid", scope),), be=True), cast)


def _any_ride(scope: Scope, cast: int, tail: F | None = None, **more: str) -> Reading:
    frame = marked(F(subject=(Pronoun("one", scope),), be=True, spots=BOAT, **more), tail=tail or F())
    return statement(frame, cast) if frame else None


def _trip(tail: F, cast: int) -> Reading:
    frame = marked(F(actor="boat", spots=BOAT, moves=True, form="plain"), tail=tail)
    return statement(frame, cast) if frame else None


def _nth_ride(ordinal: int, cast: int, scope: Scope | None = None, thing: Party | None = None) -> Reading:
    rider = Pronoun("one", scope) if scope else thing
    return statement(F(subject=(rider,), be=True, spots=BOAT, repeat=Repeat(ordinal)), cast)
