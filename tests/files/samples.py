"""A sound match of each game that uses most of its keys, in each format."""

import json

import tomlkit
import yaml

RIVER = """\
game: crossy-river
title: Café crossing
duellists: [Ada, Zoë]
dmo: Ada
first_to: 1
skips: 2
clock: {turn: 90s, guess: 3m}
rounds:
  - boat: 1
    objects:
      - goat
      - {emoji: 🥬, name: cabbage, aliases: [lettuce]}
      - {name: wolf, weight: 2}
    groups: {quadrupeds: [goat, wolf]}
    interactions:
      - when: the wolf and the goat are alone together
        say: Splash goes the goat.
      - If the goat and the cabbage are alone together, then crunch.
    crossings: 7
    unique: true
"""
GPS = """\
game: faulty-gps
format: 1
title: Café GPS
duellists: [Ada, Zoë]
clock: {round: 5m, lockout: 30s}
palette: colour-blind
legend: {U: blue}
rounds:
  - grid: |
      R G
      U K
    statements:
      - I am on a red square.
      - text: The dawn is ahead.
        means: I am facing east.
    answer: B1, East
    unique: false
"""
BOUNDARIES = """\
game: boundaries
title: Café sums
edition: nine-onlookers
duellists: [Ada, Zoë]
contributors: [Cy, Di, Ed]
values: [-1, 0, 1]
default: 0
window: [-3, 3]
reveal: public
learn: required
clock: {turn: 1m, bank: 5m}
submissions: {Cy: 1, Di: -1}
"""
DIVIDE = """\
game: divide-and-conquer
title: Café lines
players: [Ada, Zoë, Cy, Di]
line: [0, 9]
distance: steps
tokens: [3/4, 1/4]
rounds:
  - {lines: 1, claims: 1}
  - {lines: 2, claims: 2}
contracts:
  - {name: Large, shards: 1, claim_sum: 14, bonuses: 1, alone_on_home_line: false}
  - {name: Pact, optional: true, text: At most one ban.}
"""
SAMPLES = {"crossy-river": RIVER, "faulty-gps": GPS, "boundaries": BOUNDARIES, "divide-and-conquer": DIVIDE}
FORMATS = ("yaml", "json", "toml")


def written(text, syntax):
    if syntax == "yaml":
        return text
    data = yaml.safe_load(text)
    return json.dumps(data, indent=2, ensure_ascii=False) if syntax == "json" else tomlkit.dumps(data)


def changed(text, *pairs):
    """The text with each `old, new` applied once."""
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text


def marked(text, problem):
    """The rest of the line from where the problem points."""
    return text.split("\n")[problem.line - 1][problem.column - 1 :]
