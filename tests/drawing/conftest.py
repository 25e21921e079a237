import pytest

from roundsmith.drawing.canvas import Canvas
from roundsmith.games.gps.show.pictures.squares import square


@pytest.fixture
def written(monkeypatch):
    """Draws a picture, and gives it with each word that was written on it, and that word's size."""
    words, write = [], Canvas._write

    def watched(canvas, line, style, *more):
        words.extend((run.text, style.size) for run in line.runs)
        write(canvas, line, style, *more)

    def draw(picture):
        words.clear()
        square.cache_clear()
        return picture(), list(words)

    monkeypatch.setattr(Canvas, "_write", watched)
    return draw
