"""The warning for each feature by which a phrase says that it chose one of two fair readings."""

from dataclasses import replace

from roundsmith.games.river.language.sentences.doubts import READ_AS_ALONE_TOGETHER
from roundsmith.games.river.language.sentences.prose.sense.context import Context
from roundsmith.games.river.language.sentences.prose.sense.repeats import SAME_OR_ANY
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Unspent

_COMPANY_OR_NOT = Doubt(
    'may have its last place for both objects after "with". It is read as for the last one only',
    advice='Put a comma before "and" for this reading, or type "while" in place of "with" for the other.',
    code="doubtful-sentence",
)


_BOTH_OR_EACH = Doubt(
    "may be about each of them, or only about all at once. It is read as all at once",
    advice='Add "together" for this reading, or type "or" between them for the other.',
    code="doubtful-sentence",
)
_AT_ONCE_OR_IN_ALL = Doubt(
    "may limit each crossing, or the whole trial. It is read as each crossing",
    advice='Add "at a time" for this reading. The other can be written under "formula:".',
    code="doubtful-sentence",
)
_LAST_OR_LAST_THAT_WAY = Doubt(
    "may compare with the crossing just before, or with the last one that went the same way. "
    "It is read as the crossing just before",
    advice='Name the way of both, such as "the previous return trip" or "the previous outward trip".',
    code="doubtful-sentence",
)
_ONLY_THEN_OR_ALWAYS = Doubt(
    "may mean that it rides only then, or that it must ride each time. It is read as only then",
    advice='Type "can only" for this reading, or "If B rides, A must ride on the next trip" for the other.',
    code="doubtful-sentence",
)
_WHOSE_PLACE = Doubt(
    "may be about the place of its subject, or of its company. It is read as that of its subject",
    advice='Say which two must not meet, as in "the goat can\'t be with the wolf unless the dog is there".',
    code="doubtful-sentence",
)
_IF_IT_RIDES = Doubt(
    "may mean that it must ride then, or only how it must ride if it does. It is read as the second",
    advice='Type "can only" for this reading. For the other, add a rule that it must ride then.',
    code="doubtful-sentence",
)
_ALONE_OR_NOT = Doubt(
    "may or may not let it ride alone. It is read as letting it",
    advice='Type "can\'t ride with anything but" for this reading, or "must ride with" for the other.',
    code="doubtful-sentence",
)
_RUNNING_OR_IN_ALL = Doubt(
    "may count crossings in a row, or all of them. It is read as in a row",
    advice='Add "in a row" for this reading, or type "for the third time" for the other.',
    code="doubtful-sentence",
)
_THAT_ONE_OR_ANY = Doubt(
    "may mean on the last of each so many crossings, or on any one of them. It is read as the last",
    advice='Type "on every third crossing" for this reading, or "at least once every" for the other.',
    code="doubtful-sentence",
)
_SO_OFTEN_OR_MORE = Doubt(
    "may or may not allow more rides than that. It is read as allowing them",
    advice='Type "at least" before the number. To forbid more, add a rule with "can only".',
    code="doubtful-sentence",
)
_LOAD_OR_OBJECT = Doubt(
    "may be a whole load, or one object. It is read as a whole load",
    advice='Type "any load" for this reading, or "any passenger" for the other.',
    code="doubtful-sentence",
)
_BOTH_OR_THE_LAST = Doubt(
    "may have its ending for both of its pairs, or for the last. It is read as for both",
    advice="Give each pair a rule of its own.",
    code="doubtful-sentence",
)
_THAT_MANY_OR_FEWER = Doubt(
    "may fire on the last chance, or only after it. It is read as after it",
    advice='Say when it fires, as in "for the third time".',
    code="doubtful-sentence",
)
_ONCE_OR_STILL = Doubt(
    "may or may not need that object to be across still. It is read as needing only that it has crossed",
    advice='Type "has crossed" for this reading, or "unless it is on the far bank" for the other.',
    code="doubtful-sentence",
)
_CAP_OR_PERMIT = Doubt(
    "may allow no more than so many then, or so many only then. It is read as no more",
    advice='Type "at most" for this reading, or "can\'t" and "unless" for the other.',
    code="doubtful-sentence",
)
_FROM_THE_START_OR_THEN = Doubt(
    "may count from the start, or only from that time on. It is read as from the start",
    advice='Type "for the second time" for this reading. The other can be written under "formula:".',
    code="doubtful-sentence",
)
_COUNT_OR_WEIGHT = Doubt(
    "may be a number of objects, or a weight. It is read as a number of objects",
    advice='Add "objects" or "weight" after the number.',
    code="doubtful-sentence",
)
_IN_TURN_OR_EACH = Doubt(
    "may mean one right after the other, or either of them twice. It is read as one after the other",
    advice='Add "in either order" for this reading, or give each a rule with "twice in a row".',
    code="doubtful-sentence",
)
_OBJECTS_OR_RIDES = Doubt(
    "may count an object once, or each time. It is read as once",
    advice='Either can be written under "formula:".',
    code="doubtful-sentence",
)
_ONE_OR_ALL_TIED = Doubt(
    "does not say what happens if two weigh the same. It is read as needing just one of them",
    advice='Either can be written under "formula:".',
    code="doubtful-sentence",
)
_ANY_OR_SAME = replace(
    SAME_OR_ANY,
    why="may need the same one each time, or any one. It is read as any one",
    advice='Type "at least one" for this reading, or "the same" for the other.',
)
_DOUBTS = {
    "may_be_the_same": _ANY_OR_SAME,
    "may_need_all_tied": _ONE_OR_ALL_TIED,
    "may_count_rides": _OBJECTS_OR_RIDES,
    "may_be_each_twice": _IN_TURN_OR_EACH,
    "may_be_any_one": _THAT_ONE_OR_ANY,
    "may_be_one_object": _LOAD_OR_OBJECT,
    "may_be_for_the_last": _BOTH_OR_THE_LAST,
    "may_be_one_fewer": _THAT_MANY_OR_FEWER,
    "may_have_to_stay": _ONCE_OR_STILL,
    "may_be_different": SAME_OR_ANY,
    "may_be_a_permit": _CAP_OR_PERMIT,
    "may_count_from_then": _FROM_THE_START_OR_THEN,
    "may_be_exact": _SO_OFTEN_OR_MORE,
    "may_be_in_total": _RUNNING_OR_IN_ALL,
    "may_have_company": replace(READ_AS_ALONE_TOGETHER, code="doubtful-sentence"),
    "may_need_company": _ALONE_OR_NOT,
    "may_be_theirs": _WHOSE_PLACE,
    "may_have_to_ride": _IF_IT_RIDES,
    "may_be_due": _ONLY_THEN_OR_ALWAYS,
    "may_be_company": _COMPANY_OR_NOT,
    "may_be_each": _BOTH_OR_EACH,
    "may_be_in_all": _AT_ONCE_OR_IN_ALL,
    "may_be_same_way": _LAST_OR_LAST_THAT_WAY,
}


def warn_of_choices(frame: Unspent, context: Context) -> None:
    if frame.pop("too_many", 0) > context.givens.boat:
        frame["may_be_a_permit"] = True  # No boat could break that as a cap.
    context.doubts += [doubt for feature, doubt in _DOUBTS.items() if frame.any_of(feature)]
    if frame.any_of("may_be_a_weight") and len({*context.givens.weights}) > 1:
        context.doubts.append(_COUNT_OR_WEIGHT)
