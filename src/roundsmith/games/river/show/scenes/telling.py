"""Scenes as lines of text and as JSON."""

from collections.abc import Sequence
from typing import Any

from roundsmith.games.river.show.views import PairView, ScenesView, SceneView
from roundsmith.text.phrasing import capitalised


def caption(scene: SceneView, pair: PairView) -> str:
    verdict = "Safe" if not scene.fires else "Fires" if scene is pair.scenes[0] else "Still fires"
    return f"{verdict}: {scene.point}" if scene.point else verdict


def _way(scene: SceneView) -> str:
    return "back" if scene.going_back else "across"


def pair_lines(pair: PairView, shown: Sequence[int], labels: Sequence[str]) -> list[str]:
    def names(things: frozenset[int]) -> str:
        return ", ".join(labels[thing] for thing in shown if thing in things) or "nothing"

    return [
        f"{caption(scene, pair)}. Going {_way(scene)} with {names(scene.aboard)}; "
        f"left behind: {names(scene.behind)}; waiting ahead: {names(scene.ahead)}."
        + (f" {capitalised(scene.history)}." if scene.history else "")
        for scene in pair.scenes
    ]


def scene_lines(view: ScenesView, labels: Sequence[str]) -> list[str]:
    lines = [f"Scenes, with no other rule in play. {view.remark}".strip() if view.pairs else view.remark]
    for pair in view.pairs:
        first, *others = pair_lines(pair, view.shown, labels)
        lines += [f"- {first}", *(f"  {line}" for line in others)]
    return lines


def scenes_json(view: ScenesView, names: Sequence[str] | Sequence[int]) -> dict[str, Any]:
    """`names` has what to call each object."""

    def named(things: frozenset[int]) -> list[str | int]:
        return [names[thing] for thing in sorted(things)]

    def scene_json(scene: SceneView, pair: PairView) -> dict[str, Any]:
        return {
            "fires": scene.fires,
            "way": _way(scene),
            "behind": named(scene.behind),
            "aboard": named(scene.aboard),
            "ahead": named(scene.ahead),
            "earlier": [named(cargo) for cargo in scene.earlier],
            "caption": caption(scene, pair),
            "history": capitalised(scene.history),
        }

    pairs = [
        {
            "change": pair.change or None,
            "object": None if pair.moved is None else names[pair.moved],
            "scenes": [scene_json(scene, pair) for scene in pair.scenes],
        }
        for pair in view.pairs
    ]
    return {"shown": [names[thing] for thing in view.shown], "pairs": pairs, "remark": view.remark}
