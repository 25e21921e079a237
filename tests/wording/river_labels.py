"""A rule's label is a Python expression about one crossing. It is evaluated here on whole trials, naively."""

import ast
import random
from functools import cache

from roundsmith.games.river.load.interaction import read_interaction
from roundsmith.games.river.load.objects import Cast, Group
from roundsmith.games.river.model import InteractionKeys
from roundsmith.games.river.puzzle import Thing
from tests.released.sentence_tables import halves

WEIGHTS = {"wolf": 3, "goat": 2, "cabbage": 1, "dog": 2, "cat": 1}
WEIGHTS |= {"mouse": 1, "pig": 3, "chicken": 1, "fox": 2, "corn": 1}
NAMES, BOAT = list(WEIGHTS), 3
EVERYTHING = frozenset(NAMES)
GROUPS = {
    "animals": EVERYTHING - {"cabbage", "corn"},
    "vegetables": frozenset(["cabbage", "corn"]),
    "predators": frozenset(["wolf", "fox", "cat"]),
    "pets": frozenset(["dog", "cat", "mouse"]),
}
CAST = Cast(
    tuple(
        Thing(name, emoji, weight=WEIGHTS[name])
        for name, emoji in zip(NAMES, "🐺🐐🥬🐕🐈🐁🐖🐔🦊🌽", strict=True)
    ),
    tuple(Group(name, frozenset(map(NAMES.index, members))) for name, members in GROUPS.items()),
)


def read(when=None, say=None, **keys):
    """The interaction, and the problems that it stands in spite of."""
    problems = []
    return read_interaction(InteractionKeys(when=when, say=say, **keys), CAST, BOAT, problems), problems


@cache
def trials():
    """Each favours some objects, so that they ride often. Most drift across, so that the banks vary."""
    chance, found = random.Random(1), []
    for _ in range(260):
        far, plan, drifts = frozenset(), [], chance.random() < 0.6
        bias = {name: chance.random() ** 2 + 0.02 for name in NAMES}
        for step in range(chance.choice([6, 12, 18])):
            sizes = ([0, 0, 1, 1, 2] if step % 2 else [1, 2, 3, 3, 3]) if drifts else [0, 1, 1, 2, 2, 3]
            here = sorted(
                sorted(far if step % 2 else EVERYTHING - far), key=lambda name: chance.random() / bias[name]
            )
            plan.append(frozenset(here[: chance.choice(sizes)]))
            far ^= plan[-1]
        found.append(plan)
    return found


class _Deferred(ast.NodeTransformer):
    def visit_Call(self, node):
        self.generic_visit(node)
        if getattr(node.func, "id", "") in ("previous", "times", "streak", "ever"):
            node.args = [ast.Lambda(ast.arguments([], [], None, [], [], None, []), node.args[0])]
        return node


@cache
def _compiled(label):
    return compile(
        ast.fix_missing_locations(_Deferred().visit(ast.parse(label, mode="eval"))), "label", "eval"
    )


def labelled(label, plan):
    """Whether the label holds on each crossing."""
    crossings, far = [], frozenset()
    for number, cargo in enumerate(plan, 1):
        far ^= cargo
        start, is_back = EVERYTHING - far, number % 2 == 0
        banks = {
            "far": far,
            "start": start,
            "behind": far if is_back else start,
            "ahead": start if is_back else far,
        }
        crossings.append({"cargo": cargo, "crossing": number, "going_back": is_back, **banks})

    def history(value):
        """The latest first."""
        now = known["crossing"]
        values = [known.update(crossing) or value() for crossing in reversed(crossings[:now])]
        known.update(crossings[now - 1])
        return values

    known = {name: name for name in NAMES} | GROUPS | {"everything": EVERYTHING}
    known["count"] = lambda things: len(list(things))
    known["weight"] = lambda things: sum(WEIGHTS[name] for name in things)
    known["previous"] = lambda value: [*history(value), type(value())()][1]
    known["times"] = lambda value: sum(map(bool, history(value)))
    known["streak"] = lambda value: [*map(bool, history(value)), False].index(False)
    known["ever"] = lambda value: any(history(value))
    for crossing in crossings:
        known.update(crossing)
        yield bool(eval(_compiled(label), known))


def fired(condition, plan):
    """For each crossing, whether the condition holds in midstream, and whether on landing."""
    return halves(condition, len(NAMES), [frozenset(map(NAMES.index, cargo)) for cargo in plan])


def first(truths):
    return next((at for at, truth in enumerate(truths) if truth), None)


def agrees(condition, label, most=None):
    """A trial ends at the first crossing that fires, so that is all that must agree."""
    return all(
        first(map(any, fired(condition, plan))) == first(labelled(label, plan)) for plan in trials()[:most]
    )
