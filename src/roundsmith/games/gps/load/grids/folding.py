"""YAML joins the lines of a grid that is written without `|`. The source still shows where they ended."""

import re
from collections.abc import Iterator
from itertools import accumulate

from roundsmith.files.document import Document
from roundsmith.problems import Problem, ProblemsFound

_OPENING = re.compile(r"(?:[&!]\S*\s+)*(?:(?P<literal>\|)|>.*\n|(?P<quote>[\"']))?")


def unfolded(grid: str, document: Document) -> str:
    """The grid with its line ends put back. Every other character keeps its place."""
    if document.syntax != "yaml":
        return grid
    readings = {_with_line_ends(grid, source) for source in _sources(grid, document)} or {grid}
    reading = readings.pop()
    if readings or reading is None:
        message = 'This grid, or one like it, has no "|" after "grid:", so YAML has joined its rows.'
        hint = 'Type "grid: |" and put the rows on the lines below it, without quotes.'
        raise ProblemsFound(Problem("schema", message, hint, at=("grid",)))
    return reading


def _sources(grid: str, document: Document) -> Iterator[str]:
    rounds = document.root.child("rounds")
    for round_ in rounds.value if rounds and isinstance(rounds.value, list) else ():
        for node in round_.value.values() if isinstance(round_.value, dict) else ():
            if node.value == grid:
                yield document.text[node.start : node.end]


def _with_line_ends(grid: str, source: str) -> str | None:
    opening = _OPENING.match(source)
    assert opening is not None
    body = source[opening.end() : -1 if opening["quote"] else None].strip()
    if opening["literal"] or "\n" not in body:
        return grid
    if body.split() != grid.split():
        # Escapes stand between the source and the value. Written-out line ends need no recovery.
        return grid if grid.strip().count("\n") >= body.count("\n") else None
    word_ends = [word.end() for word in re.finditer(r"\S+", grid)]
    characters = list(grid)
    for words_before in accumulate(len(line.split()) for line in body.split("\n")[:-1]):
        characters[word_ends[words_before - 1]] = "\n"
    return "".join(characters)
