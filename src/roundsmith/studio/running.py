"""The endpoints for running a match."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from roundsmith.files.decoding import decode, read_bytes
from roundsmith.files.document import Document, parse_document
from roundsmith.files.models import DuelFile
from roundsmith.games.kit.interface import AnyGame
from roundsmith.problems import Problem, ProblemsFound, refusal
from roundsmith.referee.live.match import LiveMatch
from roundsmith.studio import jobs
from roundsmith.studio.calls import AboutFile, Studio, endpoint
from roundsmith.studio.pasting import paste
from roundsmith.studio.table import Table

_TICK_SECONDS = 0.25


class AboutMatch(AboutFile):
    log: str | None = None
    chosen: str | None = None  # for want of `log`: the newest, or the new one after it


class Watching(AboutMatch):
    seen: str = ""
    hold: bool = True


class Saying(Watching):
    speaker: str
    words: str
    foreseen: str = ""


class Foreseeing(AboutMatch):
    words: str


class Pasting(Watching):
    speaker: str | None = None
    words: str


class Holding(Watching):
    held: bool


class Drawing(AboutMatch):
    line: int
    position: int


def _demand_duellists(game: AnyGame, document: Document) -> None:
    """The referee would refuse too. With the place given, the page can ask for the names."""
    named = document.node(("duellists",))
    if issubclass(game.model(), DuelFile) and not (named and named.value):
        raise ProblemsFound(
            Problem("schema", "Nobody is named to play.", "Type two names.", at=("duellists",))
        )


class Running:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._tables: dict[tuple[str, str], Table] = {}
        self._opening = asyncio.Lock()
        self._drawing = threading.Lock()

    def routes(self) -> list[Route]:
        return [
            endpoint("watch", Watching, self._watch),
            endpoint("say", Saying, self._say),
            endpoint("paste", Pasting, self._paste),
            endpoint("foresee", Foreseeing, self._foresee),
            endpoint("hold", Holding, self._hold),
            endpoint("picture", Drawing, self._picture),
        ]

    @asynccontextmanager
    async def keeping_time(self) -> AsyncIterator[None]:
        """The clocks run whether or not a page is looking."""

        async def tick() -> None:
            while True:
                await asyncio.sleep(_TICK_SECONDS)
                for table in list(self._tables.values()):
                    await run_in_threadpool(table.keep_time)

        ticking = asyncio.create_task(tick())
        try:
            yield
        finally:
            ticking.cancel()
            for table in self._tables.values():
                table.close()

    async def _watch(self, asked: Watching, request: Request) -> object:
        return await self._act(asked, request, lambda live: live.tick(hold=asked.hold))

    async def _say(self, asked: Saying, request: Request) -> object:
        def say(live: LiveMatch) -> None:
            live.say(asked.speaker, asked.words, hold=asked.hold)
            if not asked.hold:
                live.release()

        return await self._act(asked, request, say, asked.foreseen)

    async def _foresee(self, asked: Foreseeing, request: Request) -> object:
        return await run_in_threadpool((await self._table(asked, request)).foresee, asked.words)

    async def _paste(self, asked: Pasting, request: Request) -> object:
        skipped: list[dict[str, Any]] = []

        def hear(live: LiveMatch) -> None:
            skipped.extend(paste(live, asked.speaker, asked.words, asked.hold))

        return await self._act(asked, request, hear) | {"skipped": skipped}

    async def _hold(self, asked: Holding, request: Request) -> object:
        return await self._act(asked, request, LiveMatch.hold if asked.held else LiveMatch.release)

    async def _picture(self, asked: Drawing, request: Request) -> object:
        table = await self._table(asked, request)
        message = await run_in_threadpool(table.message, asked.line, asked.position)
        if message is None or (picture := message.picture) is None:
            raise refusal("schema", "That message has no picture.", "Reload the page.")

        def draw() -> bytes:
            from roundsmith.drawing.png import encode

            with self._drawing:
                return encode(picture())

        return Response(await run_in_threadpool(draw), media_type="image/png")

    async def _act(
        self, asked: Watching, request: Request, action: Callable[[LiveMatch], object], foreseen: str = ""
    ) -> dict[str, Any]:
        table = await self._table(asked, request)
        view = await run_in_threadpool(table.act, action, asked.seen, asked.hold, foreseen)
        return view | {"logs": self._studio.folder.logs(asked.path)} if "entries" in view else view

    async def _table(self, asked: AboutMatch, request: Request) -> Table:
        """The match is proved again whenever its file changes, so that `replay` always agrees."""
        folder = self._studio.folder
        path, logs = folder.match_file(asked.path), folder.logs(asked.path)
        log = asked.log or (asked.chosen if asked.chosen in logs[-2:] else logs[-2:][0])
        if log not in logs:
            raise refusal("schema", "That log does not belong to this match.", "Choose one from the list.")
        key, content = (str(path), log), read_bytes(path)
        if (table := self._tables.get(key)) and table.content == content:
            return table
        async with self._opening:
            if (table := self._tables.get(key)) and table.content == content:
                return table
            if table:
                await run_in_threadpool(table.stop_for_edit)
            job = partial(jobs.passed, path, decode(content), self._studio.time_limit)
            game, match, findings = await self._studio.long_jobs.run(job, request.is_disconnected)

            def set_up() -> Table:
                _demand_duellists(game, parse_document(path, decode(content), []))
                referee = game.referee(match, findings)
                bench, log_path = game.workbench(), folder.log_file(log)
                if table:
                    table.close()
                facts = {
                    "game": game.name,
                    "log": log,
                    "players": referee.players,
                    "table": bench.table(match),
                }
                return Table(referee, path.name, log_path, content, facts, partial(bench.desk, match))

            self._tables[key] = await run_in_threadpool(set_up)
            self._tables[key].is_stopped_by_edit = bool(table and table.is_stopped_by_edit)
            return self._tables[key]
