"""The shapes of sentence that are written.

<a> and <b> are two colours, <lone> is a colour with one square, and <n> is a number that "square(s)",
"step(s)" and "is/are" agree with. No shape can be true of nothing, or turns on how "if" or "either" is meant.
"""

PLAIN: tuple[str, ...] = (
    "There is a <a> square directly <way>.",
    "There are no <a> squares <way>.",
    "There are no <a> or <b> squares <line>.",
    "The square <n> step(s) directly <way> is <a>.",
    "The square 1 step directly <way> is <a> or <b>.",
    "I am next to a <a> square.",
    "I am on a <a> square.",
    "The <lone> square is <way>.",
    "The <lone> square is directly <way>.",
    "The <lone> square is <corner>.",
    "Every <a> square is <way>.",
    "I am facing <point>.",
)
# Less familiar, but still tested at a glance.
SPOTTING: tuple[str, ...] = (
    "The square <n> step(s) <along> and 1 step <aside> is <a>.",
    "There is a <a> square a knight's move away.",
    "The <lone> square is a knight's move away.",
    "I am diagonally next to a <a> square.",
    "I am next to a <a> square that is on an edge.",
    "The <lone> square is both <along> and <aside>.",
    "There is a <a> square <way> that is in a corner of the grid.",
)
COUNTING: tuple[str, ...] = (
    "There is/are exactly <n> <a> square(s) <way>.",
    "There are at least <several> <a> squares <way>.",
    "There is/are exactly <n> <a> square(s) <line>.",
    "There is/are exactly <n> <a> square(s) <corner>.",
    "Exactly <n> of my neighbours is/are <a> or <b>.",
    "The <lone> square is exactly <several> steps away.",
    "The nearest <a> square is exactly <several> steps away.",
)
# One square has to be found before anything can be said of it, or a pattern has to be seen.
REASONING: tuple[str, ...] = (
    "The nearest <a> square is <way>.",
    "The nearest <a> square is directly <way>.",
    "The <a> square furthest from me is <way>.",
    "The <point>ernmost <a> square is <side>.",
    "The furthest square directly <way> is <a>.",
    "I am next to a <a> square that is next to a <b> square.",
    "There is a <a> square directly <way> that is next to a <b> square.",
    "Walking <onward>, I reach a <a> square before a <b> one.",
    "The square <n> step(s) directly <way> is the same colour as mine.",
    "No colour appears twice <line>.",
    "<A> is the most common colour <way>.",
    "I am between a <a> square and a <b> square <line>.",
    "My patch has exactly <several> squares.",
    "I am closer to the <lone> square than to any <a> square.",
)
SHAPES = (*PLAIN, *SPOTTING, *COUNTING, *REASONING)
