"""Refereeing match files that are given as text."""

from functools import cache
from pathlib import Path

from roundsmith.pipeline import examine
from roundsmith.referee.session import replay


@cache
def examined(text):
    found = examine(Path("match.yaml"), text=text)
    assert found.ok, found.problems
    return found


def session(text, *lines):
    found = examined(text)
    return replay(found.game.referee(found.match, found.findings), "\n".join(lines))


def report(text, *lines):
    return session(text, *lines).report()


def judged(text, answer, number=1):
    found = examined(text)
    verdict = found.game.judge(found.match, number, answer)
    return {"correct": verdict.correct, **verdict.details}


def received(played, reader):
    """Every byte that a reader is given: texts, pictures and the public state."""
    messages = [m for outcome in played.outcomes for m in outcome.messages if m.to in (reader, "everyone")]
    return [(m.text, m.picture and m.picture().tobytes()) for m in messages], played.state()
