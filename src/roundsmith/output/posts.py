"""Posts as files: `name.png`, and `name.txt`, `name-2.txt`... each short enough for Discord."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING

from roundsmith.chat.splitting import split_posts
from roundsmith.drawing.png import encode

if TYPE_CHECKING:
    from roundsmith.games.kit.records import Post

_PICTURES_HELD = 3


def text_files(name: str, text: str) -> Iterator[tuple[str, bytes]]:
    """`name` has no ending, and may start with folders."""
    for number, post in enumerate(split_posts(text), 1):
        yield f"{name}.txt" if number == 1 else f"{name}-{number}.txt", post.encode("utf-8", "replace")


def post_files(posts: Iterable[Post]) -> Iterator[tuple[str, bytes]]:
    """Names and contents for `write_folder`."""
    encoding: deque[tuple[str, Future[bytes]]] = deque()
    # Pillow lets other threads run while it compresses, so the next picture is drawn meanwhile.
    with ThreadPoolExecutor(_PICTURES_HELD - 1) as encoders:
        for post in posts:
            name = f"{post.folder}/{post.name}"
            yield from text_files(name, post.text or "")
            if post.draw:
                encoding.append((f"{name}.png", encoders.submit(encode, post.draw())))
            if len(encoding) >= _PICTURES_HELD:
                name, picture = encoding.popleft()
                yield name, picture.result()
        for name, picture in encoding:
            yield name, picture.result()
