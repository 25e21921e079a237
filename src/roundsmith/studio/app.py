"""The studio as a web application."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from roundsmith.drawing.assets import emoji_file, font_file
from roundsmith.studio.calls import Studio
from roundsmith.studio.game_files import game_routes
from roundsmith.studio.guard import Guard
from roundsmith.studio.playtesting import playtest_route
from roundsmith.studio.running import Running
from roundsmith.studio.writing import Writing

_KEEP = {"Cache-Control": "private, max-age=86400"}


def create_app(studio: Studio, token: str, port: int) -> ASGIApp:
    # Some Windows registries call scripts plain text, and browsers then refuse to run them.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")

    running = Running(studio)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        studio.verdicts.hire()
        try:
            async with running.keeping_time():
                yield
        finally:
            for pool in (studio.verdicts, studio.previews, studio.long_jobs):
                pool.close()

    routes = [
        *Writing(studio).routes(),
        *running.routes(),
        playtest_route(studio),
        *game_routes(),
        Route("/emoji/{emoji}", _emoji),
        Route("/font.ttf", _font),
        Mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True)),
    ]
    return Guard(Starlette(routes=[Mount(f"/{token}", routes=routes)], lifespan=lifespan), token, port)


def _emoji(request: Request) -> Response:
    file = emoji_file(request.path_params["emoji"])
    return (
        FileResponse(file, headers=_KEEP, media_type="image/svg+xml") if file else Response(status_code=404)
    )


def _font(request: Request) -> Response:
    return FileResponse(font_file(), headers=_KEEP, media_type="font/ttf")
