"""The slow work, which runs in worker processes, and writing to a match file."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from io import BytesIO
from itertools import takewhile
from pathlib import Path
from typing import Any

from PIL import Image

from roundsmith import authoring, pipeline
from roundsmith.drawing.glyphs import missing_glyphs
from roundsmith.drawing.png import encode
from roundsmith.files.decoding import decode, read_bytes
from roundsmith.files.document import parse_document
from roundsmith.files.editing import Edit, apply_edits, encoded_like
from roundsmith.files.models import DuelFile, read_player
from roundsmith.games.kit.interface import AnyGame
from roundsmith.games.kit.records import Order, Post, Proving
from roundsmith.problems import ProblemsFound
from roundsmith.referee.names import Roster


@dataclass(frozen=True)
class Proved:
    """A match that passes `check`. `content` is its file as it must be on disk for `replay` to agree."""

    content: bytes
    game: AnyGame
    match: Any
    findings: Any
    announcement: str
    rules: tuple[Post, ...]  # its pages, since the poster is too tall for chat
    key: Post | None  # of the first round, for practice only


def prove(
    path: Path, time_limit: float, with_key: bool = False, names: Sequence[Sequence[str]] = ()
) -> Proved:
    """`names` are what each user goes by, best first. A duel with no duellists takes the first two users'."""
    content = read_bytes(path)
    if len(names) >= 2 and _lacks_duellists(path, content):
        content = edited(path, content, [Edit.set(("duellists",), fit_names(names[:2]))])
    examined = _passed(pipeline.examine(path, Proving(time_limit), decode(content)))
    game, match, findings = examined.game, examined.match, examined.findings
    assert game is not None
    opening = [*takewhile(lambda post: not post.name.startswith("round-"), game.posts(match, findings))]
    announcement = next((post.text for post in opening if post.name == "announcement"), None) or ""
    rules = tuple(_drawn(post) for post in opening if post.name.startswith("rules-"))
    keys = (_drawn(post) for post in game.posts(match, findings) if post.folder == "host" and post.draw)
    return Proved(content, game, match, findings, announcement, rules, next(keys, None) if with_key else None)


def _drawn(post: Post) -> Post:
    """A page that is only laid out cannot be sent to another process."""
    assert post.draw
    return replace(post, draw=partial(_opened, encode(post.draw())))


def _opened(png: bytes) -> Image.Image:
    return Image.open(BytesIO(png), formats=["PNG"])


def practice_text(game: AnyGame, seed: int, difficulty: str | None, time_limit: float) -> str:
    return authoring.generate(game, Order(seed, 1, difficulty), Path("practice.yaml"), time_limit)


def edited(path: Path, content: bytes, edits: Sequence[Edit]) -> bytes:
    """Raises `ProblemsFound` if the file would then have an error that needs no proof to find."""
    text = apply_edits(parse_document(path, decode(content), []), edits)
    _passed(pipeline.read(path, text))
    return encoded_like(content, text)


def warm_up() -> None:
    """Sending this to a worker makes it import all of the above."""


def _passed(examined: pipeline.Examined) -> pipeline.Examined:
    if not examined.ok:
        raise ProblemsFound(*(problem for problem in examined.problems if problem.severity == "error"))
    return examined


def _lacks_duellists(path: Path, content: bytes) -> bool:
    read = pipeline.read(path, decode(content))
    if read.game is None or read.document is None or not issubclass(read.game.model(), DuelFile):
        return False
    named = read.document.node(("duellists",))
    return not (named and named.value)


def fit_names(choices: Sequence[Sequence[str]]) -> list[str]:
    """For each user, the first name that a file allows, that pictures can show, and that is not taken."""
    names: list[str] = []
    for number, own in enumerate(choices, 1):
        for choice in (*own, f"Player {number}", "Second player"):
            with suppress(ValueError):
                name = read_player(" ".join(choice.split()))
                if not missing_glyphs(name) and not Roster(names).find(name):
                    names.append(name)
                    break
    return names
