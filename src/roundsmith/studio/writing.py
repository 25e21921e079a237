"""The endpoints for finding, writing and saving matches."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any

from pydantic import Base64Bytes, Field
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from roundsmith import authoring, games
from roundsmith.files.document import syntax_of
from roundsmith.files.limits import MAX_ATTACHMENT_BYTES, MAX_FILE_BYTES, MAX_ROUNDS, MAX_TEXT
from roundsmith.games.kit.chance import secret_seed
from roundsmith.games.kit.difficulty import GRADES
from roundsmith.games.kit.records import Order
from roundsmith.problems import refusal
from roundsmith.studio import catalogue, drafts, jobs, unsaved
from roundsmith.studio.calls import AboutFile, Asked, Studio, endpoint
from roundsmith.studio.drafts import Draft
from roundsmith.studio.merging import merged
from roundsmith.studio.uploads import add_picture
from roundsmith.text.phrasing import listed

_TAB = f"^({unsaved.TAB})?$"
# A picture comes in Base64. The page sends only enough of a large one to show that it is too large.
_LARGEST_UPLOAD = 2 * MAX_ATTACHMENT_BYTES


class WithText(AboutFile):
    text: str = Field(max_length=MAX_FILE_BYTES)


class Saving(WithText):
    version: str


class Keeping(AboutFile):
    text: str | None = Field(max_length=MAX_FILE_BYTES)
    version: str = Field(pattern="^[0-9a-f]{64}$")
    base: str = Field("", max_length=MAX_FILE_BYTES)
    tab: str = Field("", pattern=_TAB)
    replaces: str | None = Field(None, pattern=_TAB)


class Merging(WithText):
    base: str = Field(max_length=MAX_FILE_BYTES)


class Uploading(AboutFile):
    name: str = Field(max_length=MAX_TEXT)
    content: Base64Bytes


class AboutDraft(WithText):
    round: int = Field(1, ge=1, le=MAX_ROUNDS)


class AskedEdit(Asked):
    action: str = Field(pattern="^(set|insert|remove|clear|discard|swap|revise)$")
    at: tuple[int | str, ...]
    value: Any = None


class Editing(AboutDraft):
    edits: list[AskedEdit] = Field(default_factory=list)


class Swapping(AboutDraft):
    index: int = Field(ge=0)


class Completing(AboutDraft):
    sentence: str = Field(max_length=MAX_TEXT)


class Previewing(AboutDraft):
    position: int = Field(0, ge=0)


class Mending(AboutDraft):
    aim: str | None = None


class Starting(AboutFile):
    game: str
    generate: bool = False
    seed: int | None = Field(None, ge=0)
    rounds: int | None = Field(None, ge=1, le=MAX_ROUNDS)
    difficulty: str | None = Field(None, pattern=f"^({'|'.join(GRADES)})$")


class Searching(Asked):
    query: str = Field(max_length=MAX_TEXT)


class Writing:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._folder = studio.folder

    def routes(self) -> list[Route]:
        return [
            endpoint("folder", Asked, self._list),
            endpoint("open", AboutFile, self._open),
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
        if not (game := games.find_game(asked.game)):
            raise refusal("schema", "There is no such game.", f"Choose {listed(games.NAMES, 'or')}.")
        typed = asked.path.strip()
        name = typed if syntax_of(self._folder.root / typed) else f"{typed}.yaml"
        path = self._folder.unused(name)
        if asked.generate:
            seed = secret_seed() if asked.seed is None else asked.seed
            order = Order(seed, asked.rounds, asked.difficulty)
            job = partial(authoring.generate, game, order, path, self._studio.time_limit)
            text = await self._studio.long_jobs.run(job, request.is_disconnected)
        elif syntax_of(path) == "yaml":
            text = game.starter()
        else:
            raise refusal("schema", "The example is written in YAML.", "End the name with .yaml.")
        if await request.is_disconnected():
            raise ClientDisconnect
        return await self._created(partial(self._folder.create, name, text))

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
