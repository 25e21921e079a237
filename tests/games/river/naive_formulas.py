"""Random formulas, each with its meaning as a function of the whole trial, and a search of whole trials."""

import operator
from itertools import combinations
from typing import NamedTuple

SIGNS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}


class Crossed(NamedTuple):
    cargo: frozenset
    behind: frozenset
    ahead: frozenset
    far: frozenset
    start: frozenset


def so_far(trial):
    return (trial[:end] for end in range(len(trial), 0, -1))


def running(test, trial):
    return 1 + running(test, trial[:-1]) if trial and test(trial) else 0


class Formulas:
    """Each method gives a text and its meaning. While there is a `member`, it is every object."""

    def __init__(self, chance, weights, group):
        self.chance, self.weights, self.group, self.names = chance, weights, frozenset(group), list(weights)
        self.member = None

    def rule(self):
        self.places = self.chance.choice([["cargo"], ["behind", "ahead"], Crossed._fields])
        if self.chance.random() < 0.7:
            return self.truth(self.chance.choice([2, 2, 3]))
        state, parts = self.chance.getstate(), []
        for member in sorted(self.group):
            self.member = member
            self.chance.setstate(state)
            parts.append(self.both(self.truth(1), self.truth(2)))
        self.member = None
        return " or ".join(text for text, _ in parts), lambda t: any(test(t) for _, test in parts)

    def thing(self):
        return self.member or self.chance.choice(self.names)

    def both(self, first, second):
        return f"({first[0]} and {second[0]})", lambda t: first[1](t) and second[1](t)

    def previous(self, inner, nothing):
        return f"previous({inner[0]})", lambda t: inner[1](t[:-1]) if len(t) > 1 else nothing

    def place(self):
        place = self.chance.choice(self.places)
        return place, lambda t: getattr(t[-1], place)

    def set(self, depth):
        kind = self.chance.choice("pppbg" + "&&|-re" * (depth > 0))
        if kind == "p":
            return self.place()
        if kind in "bge":
            some = frozenset([self.thing(), self.thing()])
            text, fixed = {"b": (f"{{{', '.join(sorted(some))}}}", some), "g": ("crew", self.group)}.get(
                kind, ("everything", frozenset(self.names))
            )
            return text, lambda t: fixed
        if kind == "r":
            return self.previous(self.set(depth - 1), frozenset())
        (a, f), (b, g) = self.place(), self.set(depth - 1)
        join = {"&": operator.and_, "|": operator.or_, "-": operator.sub}[kind]
        return f"({a} {kind} {b})", lambda t: join(f(t), g(t))

    def number(self, depth):
        kind = self.chance.choice("ccwx" + "tttss+-*%rr" * (depth > 0))
        if kind == "x":
            return "crossing", len
        if kind in "cw":
            text, f = self.set(depth)
            if kind == "c":
                return f"count({text})", lambda t: len(f(t))
            return f"weight({text})", lambda t: sum(self.weights[name] for name in f(t))
        if kind in "ts":
            text, f = self.truth(depth - 1)
            if kind == "t":
                return f"times({text})", lambda t: sum(map(f, so_far(t)))
            return f"streak({text})", lambda t: running(f, t)
        (a, f), k = self.number(depth - 1), self.chance.choice([2, 2, 3])
        if kind == "r":
            return self.previous((a, f), 0)
        if kind in "*%":
            return (
                (f"(-{k} * {a})", lambda t: -k * f(t))
                if kind == "*"
                else (f"({a} % {k})", lambda t: f(t) % k)
            )
        b, g = self.number(depth - 1)
        return f"({a} {kind} {b})", lambda t: f(t) + g(t) if kind == "+" else f(t) - g(t)

    def truth(self, depth):
        kind = self.chance.choice("iiiiiig" if depth == 0 else "ikkkkknsaaaaooer!")
        if kind == "g":
            return "going_back", lambda t: len(t) % 2 == 0
        if kind == "i":
            name, wanted = self.thing(), self.chance.random() < 0.8
            text, f = self.set(depth) if depth else self.place()
            return f"({name} {'in' if wanted else 'not in'} {text})", lambda t: (name in f(t)) == wanted
        if kind in "kns":
            sign = self.chance.choice([*SIGNS, ">", ">", ">=", "=="])
            k = self.chance.randint(0, 4)
            make = self.set if kind == "s" else self.number
            (a, f), (b, g) = make(depth), (k, lambda t: k) if kind == "k" else make(depth)
            return f"({a} {sign} {b})", lambda t: SIGNS[sign](f(t), g(t))
        a, f = self.truth(depth - 1)
        if kind == "a":
            return self.both((a, f), self.truth(depth - 1))
        if kind == "o":
            b, g = self.truth(depth - 1)
            return f"({a} or {b})", lambda t: f(t) or g(t)
        if kind == "e":
            return f"ever({a})", lambda t: any(map(f, so_far(t)))
        return self.previous((a, f), False) if kind == "r" else (f"(not {a})", lambda t: not f(t))


class WholeTrials:
    def __init__(self, names, seats, rules):
        self.names, self.seats = frozenset(names), seats
        lands = [any(bank in text for bank in Crossed._fields[1:]) for text, _ in rules]
        self.moments = [
            [(index, test) for index, (_, test) in enumerate(rules) if lands[index] == landed]
            for landed in (False, True)
        ]

    def cargoes(self, trial):
        at_hand = sorted(trial[-1].ahead if trial else self.names)
        return [frozenset(some) for size in range(self.seats + 1) for some in combinations(at_hand, size)]

    def cross(self, trial, cargo):
        """What fires, and the longer trial."""
        behind = (trial[-1].ahead if trial else self.names) - cargo
        far = behind if len(trial) % 2 else self.names - behind
        trial = (*trial, Crossed(cargo, behind, self.names - behind, far, self.names - far))
        for rules in self.moments:
            if fired := [index for index, test in rules if test(trial)]:
                return fired, trial
        return [], trial

    def is_solution(self, plan):
        trial = ()
        for cargo in map(frozenset, plan):
            if cargo not in self.cargoes(trial):
                return False
            fired, trial = self.cross(trial, cargo)
            if fired:
                return False
        return trial[-1].far == self.names

    def explore(self, budget):
        """The shortest solutions, what fired, and how deep the search went: None if no trial is left."""
        trials, solutions, alive, depth = [()], [], set(), 0
        while trials and depth < 14 and (budget := budget - sum(len(self.cargoes(t)) for t in trials)) >= 0:
            outcomes = [self.cross(trial, cargo) for trial in trials for cargo in self.cargoes(trial)]
            alive.update(index for fired, _ in outcomes for index in fired)
            trials, depth = [trial for fired, trial in outcomes if not fired], depth + 1
            solutions = solutions or [[at.cargo for at in t] for t in trials if t[-1].far == self.names]
        return solutions, alive, depth if trials else None
