"""The endpoints for finding, writing and saving matches."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from roundsmith import authoring, games
from roundsmith.files.document import syntax_of
from roundsmith.files.limits import MAX_ATTACHMENT_BYTES
from roundsmith.games.kit.chance import secret_seed
from roundsmith.games.kit.records import Order
from roundsmith.problems import refusal
from roundsmith.studio import catalogue, drafts, jobs, unsaved
from roundsmith.studio.calls import AboutFile, Asked, Studio, endpoint
from roundsmith.studio.drafts import Draft
from roundsmith.studio.merging import merged
from roundsmith.studio.uploads import add_picture
from roundsmith.studio.write_requests import (
    AboutDraft,
    Completing,
    Editing,
    Keeping,
    Mending,
    Merging,
    Previewing,
    Saving,
    Searching,
    Starting,
    Swapping,
    Uploading,
    WithText,
)
from roundsmith.text.phrasing import listed

# A picture comes in Base64. The page sends only enough of a large one to show that it is too large.
_LARGEST_UPLOAD = 2 * MAX_ATTACHMENT_BYTES


class Writing:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._folder = studio.folder

    def routes(self) -> list[Route]:
        return [
            endpoint("folder", Asked, self._list),
            endpoint("open", AboutFile, self._open),
            endpoint("compose", Starting, self._compose),
            endpoint("start", Starting, self._start),
            endpoint("save", Saving, self._save),
            endpoint("save-copy", WithText, self._save_copy),
            endpoint("keep", Keeping, self._keep),
            endpoint("merge", Merging, self._merge),
            endpoint("upload", Uploading, self._upload, _LARGEST_UPLOAD),
            endpoint("edit", Editing, self._edit),
            endpoint("swap", Swapping, self._swap),
            endpoint("complete", Completing, self._complete),
            endpoint("emoji", Searching, self._emoji),
            endpoint("verdict", AboutDraft, self._verdict),
            endpoint("survey", AboutDraft, self._survey),
            endpoint("preview", Previewing, self._preview),
            endpoint("repairs", Mending, self._repairs),
            endpoint("archive", AboutDraft, self._archive),
        ]

    def _draft(self, asked: AboutDraft) -> Draft:
        return Draft(self._folder.match_file(asked.path), asked.text, asked.round)

    def _matches(self) -> list[dict[str, Any]]:
        found = self._folder.matches()
        return [match | {"unsaved": bool(unsaved.kept(self._folder, match["path"]))} for match in found]

    async def _list(self, asked: Asked, request: Request) -> object:
        # The page has just opened, and will soon want these.
        self._studio.previews.hire()
        self._studio.long_jobs.hire()
        return {
            "name": self._folder.root.name or str(self._folder.root),
            "matches": await run_in_threadpool(self._matches),
            "games": await run_in_threadpool(catalogue.game_entries),
        }

    async def _open(self, asked: AboutFile, request: Request) -> object:
        opened = await run_in_threadpool(self._folder.open, asked.path)
        every = await run_in_threadpool(unsaved.kept, self._folder, asked.path)
        newest = {"text": every[0].text, "version": every[0].version} if every else None
        return opened | {"kept": newest, "unsaved": list(map(asdict, every))}

    async def _merge(self, asked: Merging, request: Request) -> object:
        disk = await run_in_threadpool(self._folder.open, asked.path)
        path = self._folder.match_file(asked.path)
        return {
            "disk": disk,
            **asdict(await run_in_threadpool(merged, path, asked.base, asked.text, disk["text"])),
        }

    async def _start(self, asked: Starting, request: Request) -> object:
        text = asked.text or await self._first_text(asked, request)
        return await self._created(partial(self._folder.create, self._new_name(asked), text))

    async def _compose(self, asked: Starting, request: Request) -> object:
        """Writes no file, so that the host can cancel up to the last moment."""
        return {"text": await self._first_text(asked, request)}

    def _new_name(self, asked: Starting) -> str:
        typed = asked.path.strip()
        return typed if syntax_of(self._folder.root / typed) else f"{typed}.yaml"

    async def _first_text(self, asked: Starting, request: Request) -> str:
        if not (game := games.find_game(asked.game)):
            raise refusal("schema", "There is no such game.", f"Choose {listed(games.NAMES, 'or')}.")
        path = self._folder.unused(self._new_name(asked))
        if asked.generate:
            order = Order(secret_seed() if asked.seed is None else asked.seed, asked.rounds, asked.difficulty)
            job = partial(authoring.generate, game, order, path, self._studio.time_limit)
            return await self._studio.long_jobs.run(job, request.is_disconnected)
        if syntax_of(path) != "yaml":
            raise refusal("schema", "The example is written in YAML.", "End the name with .yaml.")
        return game.starter()

    async def _created(self, create: Callable[[], str]) -> object:
        """A new file has no unsaved edits, even if a deleted one of its name had."""
        name = await run_in_threadpool(create)
        await run_in_threadpool(unsaved.forget_all, self._folder, name)
        return {"path": name}

    async def _save(self, asked: Saving, request: Request) -> object:
        return {"version": await run_in_threadpool(self._folder.save, asked.path, asked.text, asked.version)}

    async def _save_copy(self, asked: WithText, request: Request) -> object:
        return await self._created(partial(self._folder.save_copy, asked.path, asked.text))

    async def _keep(self, asked: Keeping, request: Request) -> None:
        """No `text` forgets. `replaces` is a closed tab whose edits this one has taken up."""
        if asked.text is not None:
            edits = unsaved.Kept(asked.text, asked.version, asked.base, asked.tab)
            await run_in_threadpool(unsaved.keep, self._folder, asked.path, edits)
        for tab in (asked.replaces, asked.tab if asked.text is None else None):
            if tab is not None:
                await run_in_threadpool(unsaved.forget, self._folder, asked.path, tab)

    async def _upload(self, asked: Uploading, request: Request) -> object:
        name = await run_in_threadpool(add_picture, self._folder, asked.path, asked.name, asked.content)
        return {"name": name}

    async def _swap(self, asked: Swapping, request: Request) -> object:
        return {"text": await run_in_threadpool(drafts.reordered, self._draft(asked), asked.index)}

    async def _edit(self, asked: Editing, request: Request) -> object:
        return await run_in_threadpool(drafts.edited, self._draft(asked), asked.edits)

    async def _complete(self, asked: Completing, request: Request) -> object:
        return await run_in_threadpool(drafts.completions, self._draft(asked), asked.sentence)

    async def _emoji(self, asked: Searching, request: Request) -> object:
        return await run_in_threadpool(catalogue.find_emoji, asked.query)

    async def _verdict(self, asked: AboutDraft, request: Request) -> object:
        job = partial(jobs.verdict, self._draft(asked), self._studio.time_limit)
        return await self._studio.verdicts.run(job, request.is_disconnected)

    async def _survey(self, asked: AboutDraft, request: Request) -> object:
        job = partial(jobs.survey, self._draft(asked), self._studio.time_limit)
        return await self._studio.long_jobs.run(job, request.is_disconnected)

    async def _preview(self, asked: Previewing, request: Request) -> object:
        job = partial(jobs.preview, self._draft(asked), asked.position)
        return await self._studio.previews.run(job, request.is_disconnected)

    async def _repairs(self, asked: Mending, request: Request) -> object:
        job = partial(jobs.repairs, self._draft(asked), asked.aim, self._studio.time_limit)
        return {"found": await self._studio.long_jobs.run(job, request.is_disconnected)}

    async def _archive(self, asked: AboutDraft, request: Request) -> object:
        job = partial(jobs.public_archive, self._draft(asked), self._studio.time_limit)
        packed = await self._studio.long_jobs.run(job, request.is_disconnected)
        return Response(packed, media_type="application/zip")
