"""The endpoints for finding, writing and saving matches."""

import secrets
from functools import partial
from typing import Any

from pydantic import Base64Bytes, Field
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from roundsmith import authoring, games
from roundsmith.files.document import syntax_of
from roundsmith.files.editing import Edit
from roundsmith.files.limits import MAX_FILE_BYTES, MAX_ROUNDS, MAX_TEXT
from roundsmith.games.kit.difficulty import GRADES
from roundsmith.games.kit.records import Order
from roundsmith.problems import refusal
from roundsmith.studio import catalogue, drafts, jobs, unsaved
from roundsmith.studio.calls import AboutFile, Asked, Studio, endpoint
from roundsmith.studio.drafts import Draft
from roundsmith.studio.uploads import add_picture
from roundsmith.text.phrasing import listed

_SEEDS = 1_000_000


class WithText(AboutFile):
    text: str = Field(max_length=MAX_FILE_BYTES)


class Saving(WithText):
    version: str


class Keeping(AboutFile):
    text: str | None = Field(max_length=MAX_FILE_BYTES)
    version: str = Field(pattern="^[0-9a-f]{64}$")


class Uploading(AboutFile):
    name: str = Field(max_length=MAX_TEXT)
    content: Base64Bytes


class AboutDraft(WithText):
    round: int = Field(1, ge=1, le=MAX_ROUNDS)


class AskedEdit(Asked):
    action: str = Field(pattern="^(set|insert|remove)$")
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
            endpoint("upload", Uploading, self._upload),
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
        return opened | {"kept": await run_in_threadpool(unsaved.kept, self._folder, asked.path)}

    async def _start(self, asked: Starting, request: Request) -> object:
        if not (game := games.find_game(asked.game)):
            raise refusal("schema", "There is no such game.", f"Choose {listed(games.NAMES, 'or')}.")
        typed = asked.path.strip()
        name = typed if syntax_of(self._folder.root / typed) else f"{typed}.yaml"
        path = self._folder.unused(name)
        if asked.generate:
            seed = secrets.randbelow(_SEEDS) if asked.seed is None else asked.seed
            order = Order(seed, asked.rounds, asked.difficulty)
            job = partial(authoring.generate, game, order, path, self._studio.time_limit)
            text = await self._studio.long_jobs.run(job, request.is_disconnected)
        elif syntax_of(path) == "yaml":
            text = game.starter()
        else:
            raise refusal("schema", "The example is written in YAML.", "End the name with .yaml.")
        return {"path": await run_in_threadpool(self._folder.create, name, text)}

    async def _save(self, asked: Saving, request: Request) -> object:
        return {"version": await run_in_threadpool(self._folder.save, asked.path, asked.text, asked.version)}

    async def _save_copy(self, asked: WithText, request: Request) -> object:
        return {"path": await run_in_threadpool(self._folder.save_copy, asked.path, asked.text)}

    async def _keep(self, asked: Keeping, request: Request) -> None:
        await run_in_threadpool(unsaved.keep, self._folder, asked.path, asked.text, asked.version)

    async def _upload(self, asked: Uploading, request: Request) -> object:
        name = await run_in_threadpool(add_picture, self._folder, asked.path, asked.name, asked.content)
        return {"name": name}

    async def _swap(self, asked: Swapping, request: Request) -> object:
        return {"text": await run_in_threadpool(drafts.reordered, self._draft(asked), asked.index)}

    async def _edit(self, asked: Editing, request: Request) -> object:
        edits = [Edit(**dict(edit)) for edit in asked.edits]
        return await run_in_threadpool(drafts.edited, self._draft(asked), edits)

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
