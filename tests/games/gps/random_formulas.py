"""Random formulas that use every term, and random rounds of them."""

from tests.games.gps.naive_formulas import COLOURS, HEADINGS, truths

SCALES = ["column", "row", "north", "east", "ahead", "right", "steps"]
SIGNS = ["<", "<=", "==", "!=", ">=", ">"]


class Writer:
    def __init__(self, chance, colours):
        self.chance, self.colours = chance, colours

    def one_of(self, *makers):
        return self.chance.choice(makers)()

    def square(self, names):
        return self.chance.choice([*names, *names[1:], names[-1]])

    def set(self, names, depth):
        def plain():
            return self.chance.choice(["squares", "squares", "neighbours({})", "patch({})"]).format(
                self.square(names)
            )

        if self.chance.random() < 0.85:
            return plain()
        return f"({plain()} {self.chance.choice('&|-')} {plain()})"

    def loop(self, names, depth, head):
        name = self.chance.choice("stu") if self.chance.random() < 0.1 else "stu"[len(names) - 1]
        inner = [*names, name]
        test = f" if {self.truth(inner, depth - 1)}" if head is None or self.chance.random() < 0.5 else ""
        first = self.truth(inner, depth - 1) if head else name
        return f"{first} for {name} in {self.set(names, depth)}{test}"

    def number(self, names, depth):
        chance = self.chance
        if depth <= 0 or chance.random() < 0.35:
            return (
                str(chance.randint(-2, 4))
                if chance.random() < 0.2
                else f"{self.square(names)}.{chance.choice(SCALES)}"
            )

        def inner():
            return self.number(names, depth - 1)

        def counted():
            return f"count({self.loop(names, depth, None) if len(names) < 4 else self.set(names, depth)})"

        return self.one_of(
            counted,
            counted,
            lambda: f"count({self.set(names, depth)})",
            lambda: f"({inner()} {chance.choice('+-')} {inner()})",
            lambda: f"abs({inner()})",
            lambda: f"(-{inner()})",
            lambda: f"({inner()} % {chance.choice([1, 2, 2, 3, 4, 7])})",
            lambda: f"({chance.choice([-3, 0, 2, 5, 100])} * {inner()})",
        )

    def truth(self, names, depth):
        chance = self.chance
        equal, among = chance.choice(["==", "==", "!="]), chance.choice(["in", "not in"])
        first, second, scale, sign = (
            self.square(names),
            chance.choice(names),
            chance.choice(SCALES),
            chance.choice(SIGNS),
        )

        def inner():
            return self.truth(names, depth - 1)

        def quantified():
            return f"{chance.choice(['any', 'all'])}({self.loop(names, depth, True)})"

        simple = (
            lambda: f"{first}.colour {equal} {chance.choice(self.colours)}",
            lambda: f"{first}.colour {equal} {second}.colour",
            lambda: f"{first}.colour {among} ({', '.join(chance.sample(COLOURS, 3))})",
            lambda: f"facing {equal} {chance.choice([*HEADINGS])}",
            lambda: f"{first} {equal} {second}",
            lambda: f"{first} {among} {self.set(names, depth)}",
            lambda: f"{first}.{scale} {sign} {second}.{scale}",
            lambda: f"{first}.{scale} {sign} {chance.randint(-2, 3)}",
            lambda: f"-1 {sign} {first}.{scale} {chance.choice(SIGNS)} {self.number(names, 0)}",
        )
        compound = (
            lambda: f"({inner()} {chance.choice(['and', 'or'])} {inner()})",
            lambda: f"(not {inner()})",
            lambda: f"(({inner()}) {equal} ({inner()}))",
            lambda: f"{self.set(names, depth)} {sign} {self.set(names, depth)}",
            lambda: f"any({self.set(names, depth)})",
            *[lambda: f"{self.number(names, depth)} {sign} {self.number(names, depth - 1)}"] * 3,
            *[lambda: f"{self.number(names, depth)} {sign} {chance.randint(0, 3)}"] * 2,
            *[quantified] * 5 * (len(names) < 4),
        )
        return self.one_of(
            *(simple if depth <= 0 or (len(names) > 1 and chance.random() < 0.4) else compound)
        )


def random_round(chance):
    """A grid, and formulas with their truths. Most of them differ from stance to stance."""
    width, height = chance.choice([(1, 1), (1, 4), (5, 1), (2, 2), (3, 3), (3, 4), (4, 3), (5, 3), (4, 4)])
    colours = chance.sample(COLOURS, chance.randint(2, 4))
    grid = [chance.choices(colours, k=width) for _ in range(height)]
    made, size = {}, chance.randint(1, 3)
    while len(made) < size:
        formula = Writer(chance, colours).truth(["me"], chance.randint(1, 4))
        if len(formula) < 900 and (len(set(table := truths(formula, grid))) > 1 or chance.random() < 0.1):
            made[formula] = table
    return grid, made
