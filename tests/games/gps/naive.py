"""Faulty GPS the slow way: each wording with its meaning, tested square by square."""

from typing import NamedTuple

POINTS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
WAYS = {
    "north of me": "north",
    "to my south": "south",
    "east of me": "east",
    "to my west": "west",
    "in front of me": "front",
    "behind me": "behind",
    "to my left": "left",
    "to my right": "right",
}


class Me(NamedTuple):
    grid: list
    x: int
    y: int
    facing: str

    def squares(self):
        """Each square's colour, and how far east and south of me it is."""
        return [
            (colour, x - self.x, y - self.y)
            for y, row in enumerate(self.grid)
            for x, colour in enumerate(row)
        ]

    def ahead(self, way, dx, dy):
        fx, fy = POINTS[self.facing]
        vx, vy = (
            POINTS.get(way)
            or {"front": (fx, fy), "behind": (-fx, -fy), "left": (fy, -fx), "right": (-fy, fx)}[way]
        )
        return dx * vx + dy * vy

    def colours(self, region):
        return [colour for colour, dx, dy in self.squares() if region(self, dx, dy)]

    def nearest(self, wanted):
        return min(abs(dx) + abs(dy) for colour, dx, dy in self.squares() if colour == wanted)

    def depths(self, wanted, way):
        depths = [self.ahead(way, dx, dy) for colour, dx, dy in self.squares() if colour == wanted]
        return [depth for depth in depths if depth > 0]


def regions(words, n):
    way = WAYS[words]
    direct = {"front": "front", "behind": "back"}.get(way, way)

    def line(me, dx, dy):
        return me.ahead(way, dx, dy) > 0 and 0 in (dx, dy)

    return {
        words: lambda me, dx, dy: me.ahead(way, dx, dy) > 0,
        f"directly {words}": line,
        f"to my direct {direct}": line,
        "northeast of me": lambda me, dx, dy: dx > 0 > dy,
        "southwest of me": lambda me, dx, dy: dx < 0 < dy,
        f"{n} steps to my direct {direct}": lambda me, dx, dy: line(me, dx, dy) and abs(dx + dy) == n,
        f"{n} steps directly {words}": lambda me, dx, dy: line(me, dx, dy) and abs(dx + dy) == n,
        f"{n} steps away": lambda me, dx, dy: abs(dx) + abs(dy) == n,
        f"at least {n} steps away": lambda me, dx, dy: abs(dx) + abs(dy) >= n,
        f"within {n} steps": lambda me, dx, dy: abs(dx) + abs(dy) <= n,
        "adjacent to me": lambda me, dx, dy: abs(dx) + abs(dy) == 1,
        "on my current square": lambda me, dx, dy: dx == dy == 0,
        "in my row": lambda me, dx, dy: dy == 0,
        "in my column": lambda me, dx, dy: dx == 0,
    }


def random_region(chance):
    (text, first), (other, second) = (
        chance.choice(list(regions(chance.choice(list(WAYS)), chance.randint(1, 3)).items()))
        for _ in range(2)
    )
    return chance.choice(
        [
            *[(text, first)] * 4,
            (f"{text} or {other}", lambda *spot: first(*spot) or second(*spot)),
            (f"{text}, nor {other}", lambda *spot: first(*spot) or second(*spot)),
            (f"both {text} and {other}", lambda *spot: first(*spot) and second(*spot)),
        ]
    )


def quantities(n):
    return {
        "a": lambda k: k >= 1,
        "no": lambda k: k == 0,
        "not a": lambda k: k == 0,
        f"{n}": lambda k: k == n,
        ["zero", "one", "two", "three"][n]: lambda k: k == n,
        f"exactly {n}": lambda k: k == n,
        f"at least {n}": lambda k: k >= n,
        f"at most {n}": lambda k: k <= n,
        f"more than {n}": lambda k: k > n,
        f"fewer than {n}": lambda k: k < n,
        "an even number of": lambda k: k % 2 == 0,
        "an odd number of": lambda k: k % 2 == 1,
    }


def statements(chance, a, b, lone):
    """One of each wording in the manual. Colours `a` and `b` are in the grid, and `lone` is there once."""
    (where, region), (elsewhere, other) = random_region(chance), random_region(chance)
    n, (words, way), (p, q) = (
        chance.randint(1, 3),
        chance.choice(list(WAYS.items())),
        chance.sample(list(POINTS), 2),
    )
    many, fits = chance.choice(list(quantities(chance.randint(0, 3)).items()))
    kind, is_kind = chance.choice(
        [
            (a, lambda c: c == a),
            (f"{a} or {b}", lambda c: c in (a, b)),
            (f"non-{a}", lambda c: c != a),
            ("", bool),
        ]
    )
    square = chance.choice(["square", "cell", "space"])
    heading = way if way in POINTS else words
    beside, step = regions(words, 1)["adjacent to me"], regions(words, n)[f"{n} steps directly {words}"]

    def count(me, colour, area=region):
        return me.colours(area).count(colour)

    def mine(me):
        return me.grid[me.y][me.x]

    def edges(me):
        return [me.x in (0, len(me.grid[0]) - 1), me.y in (0, len(me.grid) - 1)]

    made = {
        f"There are {many} {kind} {square}s {where}": lambda me: fits(sum(map(is_kind, me.colours(region)))),
        f"Exactly {n} of my neighbours are {a}": lambda me: count(me, a, beside) == n,
        f"I am next to a {a} {square}": lambda me: count(me, a, beside) > 0,
        f"I am not next to a {a} {square}": lambda me: count(me, a, beside) == 0,
        f"There are more {a} than {b} squares {where}": lambda me: count(me, a) > count(me, b),
        f"There are fewer {a} squares than {b} squares {where}": lambda me: count(me, a) < count(me, b),
        f"There are as many {a} squares as {b} squares {where}": lambda me: count(me, a) == count(me, b),
        f"There are more {a} squares {where} than {elsewhere}": lambda me: count(me, a) > count(me, a, other),
        f"There are the same number of {a} squares {where} as {elsewhere}": lambda me: (
            count(me, a) == count(me, a, other)
        ),
        f"A {a} square is more {heading} than every {b} square": lambda me: any(
            all(x > y for y in me.depths(b, way)) for x in me.depths(a, way)
        ),
        f"Every {a} square is further {heading} than the {lone} square": lambda me: all(
            any(x > y for y in me.depths(lone, way)) for x in me.depths(a, way)
        ),
        f"The {lone} square is less {heading} than a {b} square": lambda me: any(
            x < y for x in me.depths(lone, way) for y in me.depths(b, way)
        ),
        f"A {a} square is equally {heading} as a {b} square": lambda me: bool(
            set(me.depths(a, way)) & set(me.depths(b, way))
        ),
        f"The {lone} {square} is {where}": lambda me: count(me, lone) == 1,
        f"Every {a} square is {where}": lambda me: count(me, a) == count(me, a, lambda *_: True),
        f"Every square {where} is {a}": lambda me: set(me.colours(region)) <= {a},
        f"All squares {where} are {a} or {b}": lambda me: set(me.colours(region)) <= {a, b},
        f"The square directly {words} is {a}": lambda me: (
            count(me, a, regions(words, 1)[f"1 steps directly {words}"]) == 1
        ),
        f"The square {n} steps directly {words} is {a}": lambda me: count(me, a, step) == 1,
        f"The nearest {a} square is {n} steps away": lambda me: me.nearest(a) == n,
        f"I am closer to a {a} square than to a {b} square": lambda me: me.nearest(a) < me.nearest(b),
        f"There are {many} different colours {where}": lambda me: fits(len(set(me.colours(region)))),
        f"There are {many} squares of my colour {where}": lambda me: fits(count(me, mine(me))),
        f"I am on a {a} square": lambda me: mine(me) == a,
        f"I am not on a {a} square": lambda me: mine(me) != a,
        f"My square is {a}": lambda me: mine(me) == a,
        f"My square is not {a}": lambda me: mine(me) != a,
        f"I am facing {p}": lambda me: me.facing == p,
        f"I am not facing {p} or {q}": lambda me: me.facing not in (p, q),
        "I am on an edge": lambda me: any(edges(me)),
        "I am not on an edge": lambda me: not any(edges(me)),
        "I am in a corner": lambda me: all(edges(me)),
        "I am not in a corner": lambda me: not all(edges(me)),
        f"{many} of my neighbours is {a}".replace("of of", "of"): lambda me: fits(count(me, a, beside)),
    }
    if many in ("a", "no", "not a"):
        made.popitem()
    for join, joined in (
        ("If {}, then {}", lambda x, y: not x or y),
        ("Either {}, or {}", lambda x, y: x or y),
        ("{}, and {}", lambda x, y: x and y),
    ):
        (text, first), (more, second) = chance.sample(list(made.items())[:33], 2)
        made[join.format(text, more)] = lambda me, f=first, s=second, j=joined: j(f(me), s(me))
    return made
