"""Listening, on the loopback address only."""

import os
import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import uvicorn

from roundsmith.batch.folder import Folder
from roundsmith.studio.app import create_app
from roundsmith.studio.calls import Studio

LOOPBACK = "127.0.0.1"
# A browser remembers the secrets switch for each port, so the same one is tried first.
USUAL_PORT = 7683


def listen(port: int | None) -> socket.socket:
    """Raises `OSError` if a port that was asked for cannot be had."""
    if port is None:
        with suppress(OSError):
            return listen(USUAL_PORT)
    # The protocol is named so that asyncio turns off Nagle's algorithm, which would add 40 ms to a reply.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((LOOPBACK, port or 0))
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def serve(path: Path, listener: socket.socket, time_limit: float, announce: Callable[[str], None]) -> None:
    """Runs until it is interrupted. A file opens its folder, at that match."""
    path, token, port = path.resolve(), secrets.token_urlsafe(24), listener.getsockname()[1]
    app = create_app(Studio(Folder(path if path.is_dir() else path.parent), time_limit), token, port)
    config = uvicorn.Config(
        app, log_level="critical", ws="none", proxy_headers=False, timeout_graceful_shutdown=1
    )
    place = "" if path.is_dir() else f"#write/{quote(path.name, safe='', errors='replace')}"
    announce(f"http://{LOOPBACK}:{port}/{token}/{place}")
    uvicorn.Server(config).run([listener])
