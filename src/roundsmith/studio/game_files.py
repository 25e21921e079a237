"""Serves the scripts and styles that each game keeps in its own `studio/` folder.

`script.js` is at `games/NAME.js`, so it imports the page's modules as `../dom.js`. Any other script or style
in the folder is at `games/NAME/FILE`.
"""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from roundsmith import games


def game_routes() -> list[Route]:
    files = {address: file for name in games.NAMES for address, file in _files_of(name)}
    # Imported one by one, so that a slip in one game's style cannot swallow the next game's.
    styles = "".join(f'@import "..{address}";\n' for address in files if address.endswith(".css"))
    return [
        Route("/styles/games.css", lambda request: Response(styles, media_type="text/css")),
        *(Route(address, partial(_send, file)) for address, file in files.items()),
    ]


def script_of(name: str) -> Path:
    return games.folder_of(name) / "studio" / "script.js"


def _files_of(name: str) -> Iterator[tuple[str, Path]]:
    for file in sorted(script_of(name).parent.glob("*")):
        if file == script_of(name):
            yield f"/games/{name}.js", file
        elif file.suffix in (".js", ".css"):
            yield f"/games/{name}/{file.name}", file


def _send(file: Path, request: Request) -> Response:
    return FileResponse(file)
