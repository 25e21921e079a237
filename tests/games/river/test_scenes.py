import json
from random import Random

import pytest
from click.testing import CliRunner
from PIL import Image

from roundsmith.cli import main
from roundsmith.games.river.language.formulas import formula_condition
from roundsmith.games.river.load.interaction import read_interaction
from roundsmith.games.river.load.objects import Cast, Group
from roundsmith.games.river.model import InteractionKeys
from roundsmith.games.river.puzzle import Interaction, Puzzle, Thing
from roundsmith.games.river.search.positions import Position, cross
from roundsmith.games.river.show.scenes.wording import scenes_of
from tests.games.river.random_terms import firing, plans, random_condition

WOLF, GOAT, DOG, HEN, PIG = range(5)
FARM = Cast((Thing("wolf", weight=3), Thing("goat", weight=2), *map(Thing, ("dog", "hen", "pig"))))
CROWD = Cast(
    tuple(Thing(f"thing{column}", weight=column + 1) for column in range(26)),
    (Group("crew", frozenset(range(12))),),
)


def scenes(text, cast=FARM, boat=2, key="when"):
    keys = InteractionKeys.model_validate({key: text, "say": "No."})
    condition = read_interaction(keys, cast, boat, []).condition
    assert_true(view := scenes_of(condition, cast, boat), condition, cast, boat)
    return view


def assert_true(view, condition, cast, boat):
    """Each scene ends a legal list of crossings, and the referee and the naive reading both agree with it."""
    puzzle = Puzzle(cast.things, boat, (Interaction("", cast, condition, ""),))
    for scene in (scene for pair in view.pairs for scene in pair.scenes):
        plan, position = (*scene.earlier, scene.aboard), Position()
        for number, cargo in enumerate(plan, 1):
            beside = position.beside_boat(puzzle)
            assert len(cargo) <= boat
            assert cargo <= beside
            outcome = cross(puzzle, position, cargo)
            fires = scene.fires and number == len(plan)
            assert bool(outcome.fired) == bool(firing(condition, plan[:number])) == fires
            position = outcome.landed
        assert (scene.behind, scene.going_back) == (beside - scene.aboard, len(plan) % 2 == 0)
        assert scene.ahead == frozenset(range(len(cast.things))) - beside
    for pair in view.pairs:
        assert [scene.fires for scene in pair.scenes] in ([True], [True, pair.change == "bystander"])
        if pair.change in ("object", "bystander", "way"):
            one, other = pair.scenes
            moved = ((one.behind ^ other.behind) | (one.aboard ^ other.aboard)) & set(view.shown)
            assert moved == {pair.moved} - {None}
            assert (one.going_back != other.going_back) == (pair.change == "way")


def test_the_scenes_of_random_rules_are_true():
    chance, cast = Random(13), Cast(FARM.things[:4])
    short_plans, kinds = {boat: plans(4, boat, 3) for boat in (1, 2)}, set()
    for _ in range(150):
        condition, boat = random_condition(chance, 3), chance.randint(1, 2)
        assert_true(view := scenes_of(condition, cast, boat), condition, cast, boat)
        kinds |= {pair.change for pair in view.pairs}
        if not view.pairs:
            assert not any(firing(condition, plan) for plan in short_plans[boat])
        if view.remark.startswith("Every first"):
            assert all(firing(condition, plan) for plan in short_plans[boat] if len(plan) == 1)
    assert kinds >= {"object", "bystander", "way", "history", "bank", ""}


def test_each_object_and_place_is_shown_and_a_bystander():
    view = scenes("the wolf and the goat are left together without the dog")
    changes = [(pair.change, pair.moved) for pair in view.pairs]
    assert changes == [
        ("object", WOLF),
        ("object", GOAT),
        ("object", DOG),
        ("bank", None),
        ("bystander", HEN),
    ]
    firings = [pair.scenes[0] for pair in view.pairs]
    assert any({WOLF, GOAT} <= scene.aboard for scene in firings)
    assert any({WOLF, GOAT} <= scene.behind for scene in firings)
    landed = view.pairs[3].scenes[1]
    assert (landed.aboard | landed.ahead) & {WOLF, GOAT, DOG} == {WOLF, GOAT}
    assert view.shown == (WOLF, GOAT, DOG, HEN)


def test_alone_together_shows_that_a_third_object_saves_them():
    view = scenes("the wolf and the goat are alone together")
    wolf, goat, third = (pair.moved for pair in view.pairs if pair.change == "object")
    assert (wolf, goat) == (WOLF, GOAT)
    assert third in (DOG, HEN, PIG)


@pytest.mark.parametrize(
    ("formula", "measure", "fires", "safe"),
    [
        ("weight(cargo) > 3", lambda s: sum(FARM.things[thing].weight for thing in s.aboard), 4, 3),
        ("count(far) >= 4", lambda s: len(s.behind if s.going_back else s.ahead | s.aboard), 4, 3),
        ("crossing >= 40 and goat in cargo", lambda s: GOAT in s.aboard and len(s.earlier) + 1, 40, 39),
        ("going_back and goat in cargo", lambda s: GOAT in s.aboard and 1 + s.going_back, 2, 1),
        (
            "goat in cargo and times(goat in cargo) > 3",
            lambda s: GOAT in s.aboard and 1 + sum(GOAT in load for load in s.earlier),
            4,
            3,
        ),
        (
            "streak(count(cargo) == 0) >= 3",
            lambda s: [*(bool(load) for load in (s.aboard, *s.earlier[::-1])), True].index(True),
            3,
            2,
        ),
    ],
)
def test_a_pair_stands_either_side_of_each_limit(formula, measure, fires, safe):
    view = scenes(formula, key="formula")
    assert [fires, safe] in [[measure(scene) for scene in pair.scenes] for pair in view.pairs]


@pytest.mark.parametrize(
    ("formula", "remark"),
    [
        ("count(cargo) > 2", "No crossing can set it off."),
        ("streak(dog in behind) >= 2", "No crossing can set it off."),
        ("count(cargo) < 3", "Every first crossing sets it off."),
        ("crossing == 1000000", "A short search found no crossing that sets it off."),
    ],
)
def test_a_rule_without_pairs_says_why(formula, remark):
    assert scenes(formula, key="formula").remark == remark


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("when", "any of the crew rides more than 3 times"),
        ("when", "any of the crew rides before any of the crew"),
        ("when", "the cargo weighs more than 120"),
        ("formula", "cargo == previous(cargo) and crossing > 1"),
        ("formula", "weight(far) > weight(start)"),
    ],
)
def test_a_large_round_has_few_pairs(key, text):
    view = scenes(text, CROWD, boat=6, key=key)
    assert 1 <= len(view.pairs) <= 7
    assert all(len(pair.scenes) == 2 for pair in view.pairs)


def test_a_caption_gives_what_no_picture_can():
    view = scenes_of(formula_condition("goat in cargo and times(goat in cargo) > 3", FARM), FARM, 2)
    [pair] = [pair for pair in view.pairs if pair.change == "history"]
    points = [scene.point for scene in pair.scenes]
    assert points == ["the goat rides for the 4th time", "the goat rides for the 3rd time"]


MATCH = """
game: crossy-river
rounds:
  - boat: 1
    objects: [🐐 goat, 🥬 cabbage, 🐺 wolf]
    interactions:
      - If the wolf and the goat are left together, then someone is eaten.
"""


def test_solve_tells_the_scenes(tmp_path):
    (file := tmp_path / "match.yaml").write_text(MATCH, encoding="utf-8")
    told = CliRunner().invoke(main, ["solve", str(file)]).stdout
    assert "Safe: goat aboard. Going across with goat; left behind: cabbage, wolf; waiting ahead:" in told
    document = json.loads(CliRunner().invoke(main, ["solve", str(file), "--format", "json"]).stdout)
    first = document["key"][0]["interactions"][0]["scenes"]["pairs"][0]
    assert (first["change"], first["object"]) == ("object", "goat")
    assert [(scene["fires"], scene["aboard"]) for scene in first["scenes"]] == [(True, []), (False, ["goat"])]


def test_the_scenes_are_built_for_the_host_alone_on_short_pages(tmp_path):
    many = MATCH.replace("🐺 wolf", ", ".join(["🐺 wolf", *(f"crate{n}" for n in range(17))]))
    many = many.replace("boat: 1", "boat: 10").replace("left together", "alone together")
    (file := tmp_path / "match.yaml").write_text(many, encoding="utf-8")
    assert CliRunner().invoke(main, ["build", str(file), "-o", str(tmp_path / "out")]).exit_code == 0
    pages = sorted((tmp_path / "out").rglob("*scenes*.png"))
    assert len(pages) > 1 and {page.parent.name for page in pages} == {"host"}
    assert [page.name for page in pages] == [f"round-01-scenes-{at + 1:02}.png" for at in range(len(pages))]
    assert all(Image.open(page).height <= 700 for page in pages)
    assert not any("Fires" in text.read_text("utf-8") for text in (tmp_path / "out").glob("*/public/*.txt"))
