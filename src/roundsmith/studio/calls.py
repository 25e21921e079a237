"""What the endpoints share: the studio's parts, reading a request, and saying no."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from roundsmith.batch.folder import Folder
from roundsmith.batch.worker_pool import WorkerPool
from roundsmith.files.limits import MAX_FILE_BYTES, too_large
from roundsmith.problems import ProblemsFound, refusal, unexpected
from roundsmith.studio import jobs
from roundsmith.studio.problem_json import problem_entry

# JSON's escapes can make a file's text several times longer.
_LARGEST_REQUEST = 6 * MAX_FILE_BYTES
_STATUSES = {"conflict": 409, "exists": 409, "log-in-use": 409, "outside-folder": 403}


@dataclass(frozen=True)
class Studio:
    """Verdicts and previews have workers of their own, so they never wait behind a long job."""

    folder: Folder
    time_limit: float
    verdicts: WorkerPool = field(default_factory=lambda: WorkerPool(jobs.warm_up_proofs))
    previews: WorkerPool = field(default_factory=lambda: WorkerPool(jobs.warm_up_pictures))
    long_jobs: WorkerPool = field(default_factory=lambda: WorkerPool(jobs.warm_up_proofs))


class Asked(BaseModel):
    """A request's JSON."""

    model_config = ConfigDict(extra="forbid")


class AboutFile(Asked):
    path: str


AskedT = TypeVar("AskedT", bound=Asked)


def endpoint(
    name: str,
    model: type[AskedT],
    answer: Callable[[AskedT, Request], Awaitable[Any]],
    largest: int = _LARGEST_REQUEST,
) -> Route:
    """`answer` gives a response, or a value to send as JSON. A refusal is sent as `problems`."""

    async def respond(request: Request) -> Response:
        try:
            result = await answer(await _read(request, model, largest), request)
            return result if isinstance(result, Response) else _as_json(result)
        except ClientDisconnect:
            return Response(status_code=400)
        except ProblemsFound as refused:
            problems, status = refused.problems, _STATUSES.get(refused.problems[0].code, 400)
        except Exception as error:
            problems, status = (unexpected(error),), 500
        return _as_json({"problems": list(map(problem_entry, problems))}, status)

    return Route(f"/api/{name}", respond, methods=["POST"])


def _as_json(value: object, status: int = 200) -> Response:
    # Escaped, since a file or its name may hold half of a character.
    return Response(json.dumps(value), status, media_type="application/json")


async def _read(request: Request, model: type[AskedT], largest: int) -> AskedT:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > largest:
            raise too_large("This is more text than a match file may hold.", "Split the match.")
    try:
        return model.model_validate_json(body)
    except ValidationError as error:
        fault = error.errors()[0]
        message = (
            f"The studio cannot use {'.'.join(map(str, fault['loc'])) or 'the request'}: {fault['msg']}."
        )
        raise refusal("schema", message, "Correct it, or reload the page.") from None
