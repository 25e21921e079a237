"""The nouns of a clause, sorted into those that are there and those that are not."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from roundsmith.games.river.language.claims import ANYWHERE, ATTENDED, BOAT, REACHED, UNATTENDED, Range, Spot
from roundsmith.games.river.language.sentences.prose.sense import objects
from roundsmith.games.river.language.sentences.prose.sense.context import Context
from roundsmith.games.river.language.sentences.prose.sense.frames import extend, narrow
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, Noun, Refusal, is_single
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, Unspent

_EACH_OR_ALL = Doubt(
    "may be about each of its subjects, or about all at once. It is read as all at once",
    advice='Add "together" for this reading, or type "or" between them for the other.',
    code="doubtful-sentence",
)
_EACH_OR_TOTAL = Doubt(
    "may weigh each object, or all of them together. It is read as each",
    advice='Type "each" for this reading, or add "in total" for the other.',
    code="doubtful-sentence",
)


_TOTAL_OR_EACH = Doubt(
    "may weigh each object, or all of them together. It is read as together",
    advice='Add "in total" for this reading, or type "each" for the other.',
    code="doubtful-sentence",
)


@dataclass
class Cast:
    subject: list[Noun]
    present: list[Noun]  # the subject and its company
    contents: list[Noun]  # what the place is said to have
    absent: list[Noun]
    has_company: bool
    with_player: frozenset[Spot]  # where it can be, given whether the player is there

    @property
    def size(self) -> int:
        return sum(map(_size_of, self.present))


def cast_of(frame: Unspent, is_leaning: bool, context: Context) -> Cast:
    cast = _sorted(frame, _subject_of(frame, context), context)
    are_several = len(cast.subject) > 1 and (not frame.has("is_stated") or cast.subject[0].is_echo)
    if are_several and cast.has_company and frame.has("left") and not frame.has("together", "each", "alone"):
        context.doubts.append(_EACH_OR_ALL)
    if not cast.has_company:
        frame.any_of("company")
    if cast.with_player != ANYWHERE and not (is_leaning and context.is_denied):
        narrow(frame, cast.with_player)
    if any(map(objects.is_anything_else, cast.absent)) and (cast.present or cast.contents):
        frame["with_nothing_else"] = True
        if cast.size > 1 and frame.get("spots", ANYWHERE) == ANYWHERE:
            frame.update(alone=True, together=True)
    for noun in frame.pop("spared", ()):
        unnamed = [at for at, other in enumerate(cast.present) if other.kind != "named"]
        if len(unnamed) != 1:
            raise Refusal
        cast.present[unnamed[0]] = objects.sparing(cast.present[unnamed[0]], noun)
    _any_of_the_group(cast, frame, context)
    is_whole = len(cast.present) == 1
    cast.present = [settled(noun, frame, noun in cast.subject, is_whole) for noun in cast.present]
    cast.contents = [settled(noun, frame) for noun in cast.contents]
    if frame.any_of("shares") and cast.size == 1 and not frame.has("beside"):
        cast.present.append(Noun("some", -1, name="objects", is_other=True))
    if frame.any_of("are_distinct") and _may_be_one(cast, context):
        raise Refusal
    if (number := frame.pop("so_many", None)) and cast.size not in number:
        raise Refusal
    return cast


def _may_be_one(cast: Cast, context: Context) -> bool:
    """One object can be both "exactly one pet" and "exactly one predator"."""
    pools = [
        objects.pool(noun, context) for noun in (*cast.present, *cast.contents) if noun.kind == "counted"
    ]
    return any(first & second for first, second in combinations(pools, 2))


def _any_of_the_group(cast: Cast, frame: Unspent, context: Context) -> None:
    """If "the vegetables are left with no guard", one of them is likely enough."""
    is_unguarded = bool(cast.absent) and frame.has("left") and not frame.has("together", "each", "alone")
    if is_unguarded and [(noun.kind, noun.size) for noun in cast.present] == [("the", 1)]:
        (group,) = cast.present
        doubt = objects.all_or_any(group.name)
        context.doubts.append(replace(doubt, why=f"{doubt.why}. It is read as any", code="doubtful-sentence"))
        cast.present = [replace(group, kind="some")]


def _subject_of(frame: Unspent, context: Context) -> list[Noun]:
    subject = [*objects.flattened([frame.pop("subject")], context)] if "subject" in frame else []
    has_an_arrival = any(scene.spots == REACHED for scene in context.scenes)
    if has_an_arrival and len(subject) == 1 and _could_be_the_arrival(subject[0], frame, context):
        subject = [replace(subject[0], is_other=True)]
    if frame.has("waiting") and has_an_arrival and not frame.has("spots"):
        frame["spots"] = REACHED
    if frame.has("waiting", "waits") and frame.has("alone"):
        raise Refusal
    if frame.any_of("waiting") and frame.get("spots") != UNATTENDED:
        missing = [Noun("none", parts=(noun,)) for noun in frame.pop("absent", ())]
        extend(frame, "waits", *subject, *frame.pop("has", ()), *missing)
        return []
    if len(subject) == 1 and (such := _of_that_weight(subject[0], frame, context)):
        return [such]
    if len(subject) == 1 and subject[0].word == "number":
        (noun,) = subject
        if frame.has("alike", "unlike") or (frame.has("tests", "rank") and is_single(noun)):
            # In "two pets weigh the same", there may be more pets there.
            size = (noun.range.least or 1) if noun.range else _size_of(noun)
            return [replace(noun, kind="some", size=size, range=None)]
    return subject


def _of_that_weight(noun: Noun, frame: Unspent, context: Context) -> Noun | None:
    """In "exactly one passenger weighs 1", others may be aboard that weigh more."""
    test, *others = frame.get("tests", (None,))
    is_plain = test and not others and test.what == "weight" and not test.rival and not test.is_gap
    is_a_sum = frame.has("summed", "together", "measure", "of_place", "is_carried", "alone")
    if not is_plain or is_a_sum or not frame.has("is_stated"):
        return None
    such = Features(weight=test.margin)
    is_several = noun.kind in ("some", "counted") and not is_single(noun)
    if is_several and frame.has("each") and noun.word == "number" and not noun.is_echo:
        noun = replace(noun, kind="some", size=(noun.range and noun.range.least) or noun.size, range=None)
    elif noun.is_echo or not ((noun.kind == "counted" and noun.word != "number") or noun.word == "at least"):
        return None
    if not is_single(noun) and not frame.has("each"):
        if any(weight in test.margin for weight in context.givens.weights):
            context.doubts.append(_TOTAL_OR_EACH)
        return None
    del frame["tests"]
    return replace(noun, traits=(*noun.traits, such))


def _sorted(frame: Unspent, subject: list[Noun], context: Context) -> Cast:
    if frame.has("together") and frame.has("tests") and subject:
        frame["summed"] = True
    if _is_a_heap(subject, frame):
        subject = [_weighed(subject[0], frame, context)]
    if frame.any_of("with_its_owner"):
        extend(frame, "company", *frame.pop("beside", ()))
        if not frame["company"]:
            raise Refusal
    needed = [] if _is_a_heap(subject, frame) else subject
    present = [*objects.flattened([*needed, *frame.get("company", ())], context)]
    contents = [*objects.flattened(frame.pop("has", ()), context)]
    denied = [*frame.get("absent", ()), *(noun for noun in (*present, *contents) if noun.kind == "none")]
    absent = [part for noun in denied for part in objects.absentees(noun)]
    own = {member for noun in subject if noun.kind == "named" for member in noun.members or ()}
    if any(noun.word == "or" and not noun.is_echo and own & (noun.members or set()) for noun in absent):
        raise Refusal  # Nothing is without itself, so the list was cut in the wrong place.
    has_company = any(noun.kind != "none" and noun not in subject for noun in present)
    with_player = ATTENDED if PLAYER in (*present, *contents) else ANYWHERE
    if PLAYER in absent:
        with_player &= UNATTENDED
    return Cast(subject, _things(present), _things(contents), _things(absent), has_company, with_player)


def _things(nouns: list[Noun]) -> list[Noun]:
    return [noun for noun in nouns if noun.kind not in ("none", "player")]


def _is_a_heap(subject: Sequence[Noun], frame: Unspent) -> bool:
    """In "the pets on a bank weigh 3", it is whichever of them are there."""
    if len(subject) != 1 or frame.has("of_place"):
        return False
    (noun,) = subject
    is_all_of_them = noun.kind == "named" and (bool(noun.name) or noun.members is None)
    is_compared = any(test.sort is None for test in frame.get("tests", ()))
    is_measured = is_compared or frame.has("alike", "unlike", "all_are", "tie_at_top")
    return (noun.kind in ("the", "bare") or is_all_of_them) and is_measured


def _weighed(heap: Noun, frame: Unspent, context: Context) -> Noun:
    """What is "with the goat" is weighed without it, and "each" is weighed by itself."""
    topic = context.givens.topic
    if heap.is_other and topic and is_single(topic) and not context.scenes and not frame.has("company"):
        frame["company"] = (topic,)
    if frame.has("tests"):
        heap = objects.sparing(heap, *filter(is_single, frame.get("company", ())))
    test, *others = frame.get("tests", (None,))
    is_plain = test and not others and test.what == "weight" and not test.rival and not test.is_gap
    if not is_plain or frame.has("summed", "measure") or heap.kind == "bare":
        return heap
    weights = {context.givens.weights[thing] in test.margin for thing in objects.pool(heap, context)}
    is_each = heap.word == "each" or frame.has("each")
    if is_each or (heap.kind == "named" and len(weights) > 1):
        if heap.word == "both":
            raise Refusal
        context.doubts += [_EACH_OR_TOTAL] * (not is_each)
        del frame["tests"]
        frame["all_are"] = Noun("bare", name="objects", traits=(Features(weight=test.margin),))
    return heap


def _size_of(noun: Noun) -> int:
    """Any open number counts as two."""
    if noun.kind == "counted":
        return 1 if is_single(noun) else 2
    if noun.kind == "some":
        return noun.size
    return 2 if noun.members is None else len(noun.members)


def settled(noun: Noun, frame: Unspent, is_subject: bool = False, is_whole: bool = False) -> Noun:
    """A group with no "all" or "any" is read only where just one of them makes sense."""
    if noun.word == "at least" and frame.has("alone") and not noun.traits and not noun.is_echo:
        return replace(noun, kind="counted", range=Range(noun.size))  # There may be more of them.
    if noun.kind not in ("the", "bare"):
        return noun
    if noun.size > 1:
        return replace(noun, kind="some")
    is_sole_subject, members = is_subject and is_whole, len(noun.members or ())
    is_joint = is_sole_subject and frame.has("together") and not frame.has("is_just")
    is_asked = frame.has("there") and noun.kind == "the"  # "The pets must ride together."
    is_all_together = is_joint and (members == 2 or is_asked)
    is_each = is_subject and frame.has("each") and (is_whole or noun.kind == "the")
    if is_each or is_all_together or members == 1:
        return replace(noun, kind="named")
    is_plainly_stated = frame.has("is_stated") and not frame.has(
        "is_carried", "is_just", "absent", "is_repeated"
    )
    if noun.kind == "the" or is_joint or (is_sole_subject and is_plainly_stated and not noun.is_echo):
        raise Refusal(objects.all_or_any(noun.name))
    if frame.has("alone", "with_nothing_else") or (is_subject and frame.has("each")):
        return replace(noun, kind="counted", range=Range(1))
    return replace(noun, kind="some")


def _could_be_the_arrival(noun: Noun, frame: Unspent, context: Context) -> bool:
    """If "the cat arrives and a pet is there", that is another pet."""
    is_just_there = frame.has("there") and not frame.has("spots", "company", "absent", "is_given", "tests")
    if noun.kind != "some" or noun.is_echo or not is_just_there:
        return False
    return any(scene.spots == BOAT and scene.named & objects.pool(noun, context) for scene in context.scenes)
