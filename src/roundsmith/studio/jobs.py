"""The slow work, which runs in worker processes: proving, drawing, generating and mending."""

import io
import zipfile
from base64 import b64encode
from collections.abc import Hashable
from dataclasses import replace
from pathlib import Path
from typing import Any

from roundsmith import authoring, games, pipeline
from roundsmith.games.kit.interface import AnyGame
from roundsmith.games.kit.records import Post, Proving
from roundsmith.games.kit.rounds import RoundsGame, RoundsMatch
from roundsmith.problems import Problem, ProblemsFound
from roundsmith.studio.drafts import Draft
from roundsmith.studio.form_wording import worded
from roundsmith.studio.problem_json import problem_entry

_MOST_REMEMBERED = 2_000
_remembered: dict[Hashable, tuple[Any, list[Problem]]] = {}


def verdict(draft: Draft, time_limit: float) -> dict[str, Any]:
    """The round on the screen, proved afresh. `whole` says whether that is all there is to prove."""
    read = pipeline.read(draft.path, draft.text, only_round=draft.round)
    examined = pipeline.prove(read, Proving(time_limit, draft.round))
    match, game = examined.match, examined.game
    in_rounds = isinstance(match, RoundsMatch) and draft.round <= len(match.rounds)
    proved = (
        game.workbench().proved(match, examined.findings, draft.round) if game and examined.findings else {}
    )
    result = {"whole": not in_rounds, "proved": proved}
    return result | (_judged(examined) if in_rounds else _explained(examined, examined.findings))


def survey(draft: Draft, time_limit: float) -> dict[str, Any]:
    """Every round's problems, and the answer key of the one on the screen."""
    examined = pipeline.read(draft.path, draft.text)
    if not isinstance(examined.match, RoundsMatch):
        examined = pipeline.prove(examined, Proving(time_limit))
        return _explained(examined, examined.findings)
    results = [_round_result(examined, index, time_limit) for index in range(len(examined.match.rounds))]
    assert examined.document is not None
    problems = [examined.document.locate(problem) for _, found in results for problem in found]
    findings = tuple(found for found, _ in results)
    examined = replace(examined, problems=(*examined.problems, *problems), findings=findings)
    shown = tuple(found if number == draft.round else None for number, found in enumerate(findings, 1))
    return _explained(examined, shown) | {"proved_rounds": [found is not None for found in findings]}


def _round_result(read: pipeline.Examined, index: int, time_limit: float) -> tuple[Any, list[Problem]]:
    """A round is proved again only when it has changed, or when it was not proved last time."""
    assert read.game is not None
    # Written out, since rules of different kinds may compare as equal.
    key = (index, repr(read.match.rounds[index]))
    if key not in _remembered or _remembered[key][0] is None:
        if len(_remembered) > _MOST_REMEMBERED:
            _remembered.clear()
        problems: list[Problem] = []
        _remembered[key] = (
            read.game.prove(read.match, Proving(time_limit, index + 1), problems)[index],
            problems,
        )
    return _remembered[key]


def _judged(examined: pipeline.Examined) -> dict[str, Any]:
    return {"ok": examined.ok, "problems": list(map(problem_entry, examined.problems))}


def _explained(examined: pipeline.Examined, keyed: Any) -> dict[str, Any]:
    game, match = examined.game, examined.match
    sections = game.answer_key(match, keyed) if game and keyed else []
    return _judged(examined) | {
        "summary": game.summary(match, examined.findings) if game and examined.ok else "",
        "key": [{"heading": section.heading, "lines": section.lines} for section in sections],
    }


def preview(draft: Draft, position: int) -> dict[str, Any]:
    """The names of the public posts that go with the round, and one of them drawn."""
    from roundsmith.chat.splitting import split_posts
    from roundsmith.drawing.png import encode

    read = pipeline.read(draft.path, draft.text)
    posts = read.game.workbench().previews(read.match, draft.round) if read.game and read.match else []
    if posts is None:
        posts = _built_posts(read, draft.round)
    if not posts:
        return {"names": []}
    post = posts[min(position, len(posts) - 1)]
    return {
        "names": [post.name for post in posts],
        "name": post.name,
        "texts": split_posts(post.text or ""),
        "png": b64encode(encode(post.draw())).decode() if post.draw else None,
    }


def _built_posts(read: pipeline.Examined, number: int) -> list[Post]:
    """The public posts of a file that passes, less those of the other rounds. This round's comes first."""
    examined = pipeline.prove(read, Proving())
    every = examined.game.posts(examined.match, examined.findings) if examined.game and examined.ok else ()
    public = [post for post in every if post.folder == "public"]
    own = [post for post in public if post.name == f"round-{number:02}"]
    return own + [post for post in public if not post.name.startswith("round-")]


def passed(path: Path, text: str, time_limit: float) -> tuple[AnyGame, Any, Any]:
    """The game, match and findings of a file that passes `check`. Nothing is taken from memory."""
    examined = pipeline.examine(path, Proving(time_limit), text)
    if not examined.ok or examined.game is None:
        raise ProblemsFound(*(problem for problem in examined.problems if problem.severity == "error"))
    return examined.game, examined.match, examined.findings


def public_archive(draft: Draft, time_limit: float) -> bytes:
    """A ZIP file of what `build` puts in `public/`."""
    from roundsmith.output.posts import post_files

    game, match, findings = passed(draft.path, draft.text, time_limit)
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in post_files(p for p in game.posts(match, findings) if p.folder == "public"):
            archive.writestr(name.removeprefix("public/"), content)
    return packed.getvalue()


def repairs(draft: Draft, aim: str | None, time_limit: float) -> list[dict[str, str]]:
    examined = pipeline.examine(draft.path, Proving(time_limit, draft.round), draft.text)
    if not isinstance(examined.match, RoundsMatch) or not any(examined.findings or ()):
        return []
    found = authoring.repairs(examined, draft.round, aim, time_limit=time_limit)
    return [{"description": worded(repair.description), "text": repair.text} for repair in found]


def warm_up_proofs() -> None:
    for draft in _samples():
        verdict(draft, Proving().time_limit)


def warm_up_pictures() -> None:
    for draft in _samples():
        preview(draft, 0)


def _samples() -> list[Draft]:
    """Starters of the games with grammars, which are the slowest to load."""
    every = map(games.find_game, games.NAMES)
    return [Draft(Path("starter.yaml"), game.starter()) for game in every if isinstance(game, RoundsGame)]
