"""Checking a match that a test has just written."""

import json
from pathlib import Path

from roundsmith import pipeline
from roundsmith.games.kit.records import Proving


def examine(text, name="match.yaml", **proving):
    return pipeline.examine(Path(name), Proving(**proving), text)


def examine_round(game, **keys):
    return examine(json.dumps({"game": game, "rounds": [keys]}, indent=1), "match.json")


def facts(examined, spoilers=True):
    return examined.game.facts(examined.findings, spoilers)["rounds"]


def codes(examined, severities=("error", "warning")):
    return [problem.code for problem in examined.problems if problem.severity in severities]
