import re
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

from roundsmith import authoring, pipeline
from roundsmith.drawing.glyphs import has_emoji_picture
from roundsmith.games.kit.chance import Chance
from roundsmith.games.kit.records import Order, Proving
from roundsmith.games.river.game import GAME
from roundsmith.games.river.generate.shapes import SHAPES
from roundsmith.games.river.generate.stories import Troupe, rule_name, stories
from roundsmith.games.river.generate.themes import themes
from roundsmith.games.river.language.equivalence import are_equivalent
from roundsmith.games.river.language.lowering import condition_of
from roundsmith.games.river.language.sentences import rule_language
from roundsmith.games.river.language.sentences.tokens import needs_quotes
from roundsmith.games.river.load.objects import Cast, spelling
from roundsmith.games.river.puzzle import Thing
from roundsmith.games.river.search.difficulty import grade, learners_record
from roundsmith.problems import ProblemsFound
from roundsmith.text.graphemes import graphemes
from tests.games.river import naive_survey

PATH = Path("match.yaml")


@cache
def generated(seed=1, rounds=None, difficulty=None, **options):
    text = authoring.generate(GAME, Order(seed, rounds, difficulty, options), PATH)
    examined = pipeline.examine(PATH, Proving(), text)
    assert not [problem for problem in examined.problems if problem.code != "alone-together"]
    return examined


recorded = cache(learners_record)


def grades(examined):
    pairs = zip(examined.match.rounds, examined.findings, strict=True)
    return [grade(puzzle, found.solution, recorded(puzzle)) for puzzle, found in pairs]


def sizes(examined):
    return [(len(puzzle.things), puzzle.boat) for puzzle in examined.match.rounds]


def climbs(examined):
    scores = [difficulty.score for difficulty in grades(examined)]
    return scores == sorted(set(scores))


@pytest.mark.parametrize("seed", [1, 2])
def test_a_standard_match_climbs_through_the_standard_sizes(seed):
    examined = generated(seed)
    assert sizes(examined) == [(5, 1), (7, 2), (9, 3)]
    assert climbs(examined)
    for puzzle, rule_free in zip(examined.match.rounds, [9, 7, 5], strict=True):
        assert puzzle.stated_crossings > rule_free
        assert len({rule.message for rule in puzzle.interactions}) == len(puzzle.interactions)
        assert all(thing.emoji and thing.aliases for thing in puzzle.things)


@pytest.mark.parametrize(("rounds", "objects", "boat"), [(9, 5, 1), (12, 4, 2)])
def test_many_rounds_of_one_size_go_from_easy_to_hard(rounds, objects, boat):
    examined = generated(rounds=rounds, sizes=f"{objects}/{boat}")
    assert sizes(examined) == [(objects, boat)] * rounds
    scores = [difficulty.score for difficulty in grades(examined)]
    assert scores == sorted(scores)


@pytest.mark.parametrize(("seed", "index"), [(1, 0), (1, 1), (2, 0), (2, 1)])
def test_every_interaction_matters_and_can_be_seen_by_itself(seed, index):
    puzzle = generated(seed).match.rounds[index]
    length, number = naive_survey.shortest(puzzle)
    assert length == puzzle.stated_crossings
    assert naive_survey.seen_alone(puzzle) == set(range(len(puzzle.interactions)))
    for rule in puzzle.interactions:
        others = tuple(other for other in puzzle.interactions if other != rule)
        shorter, more = naive_survey.shortest(replace(puzzle, interactions=others))
        assert shorter < length or more > number


def kind(rule, puzzle):
    return re.sub(f"(the )?({'|'.join(thing.name for thing in puzzle.things)})\\b", "X", rule.text)


@pytest.mark.parametrize("seed", [1, 2])
def test_later_rounds_have_subtler_rules_and_only_pairs_come_twice_running(seed):
    kinds = [[kind(rule, puzzle) for rule in puzzle.interactions] for puzzle in generated(seed).match.rounds]
    subtle = "while|right after|third|unattended more|full"
    first, second, third = (sum(bool(re.search(subtle, text)) for text in texts) for texts in kinds)
    assert first == 0 and second >= 1 and third >= 2
    for earlier, later in pairwise(kinds):
        assert {*earlier} & {*later} <= {"X and X are left together", "X and X are left unattended"}
    assert all(texts.count(text) <= 2 for texts in kinds for text in texts)


@pytest.mark.parametrize("seed", [1, 2])
def test_every_message_names_a_trigger_and_no_bystander(seed):
    for number, puzzle in enumerate(generated(seed).match.rounds, 1):
        for rule in puzzle.interactions:
            triggers = {thing.name for thing in puzzle.things if re.search(rf"\b{thing.name}\b", rule.text)}
            told = {thing.name for thing in puzzle.things if thing.emoji in graphemes(rule.message)}
            assert told <= triggers
            assert len(told) in [{len(triggers)}, {len(triggers), 1}, {min(len(triggers), 1)}][number - 1]


@pytest.mark.parametrize("seed", [1, 2])
def test_the_learner_wins_every_game_and_cannot_buzz_at_once(seed):
    for puzzle in generated(seed).match.rounds:
        record = recorded(puzzle)
        assert record.won == 5
        assert min(game.unlocked_at for game in record.games) >= 4


def test_the_standard_rounds_are_graded_from_easy_to_hard():
    found = grades(generated(1))
    assert [difficulty.grade for difficulty in found] == ["easy", "medium", "hard"]
    extra = [
        puzzle.stated_crossings - least
        for puzzle, least in zip(generated(1).match.rounds, [9, 7, 5], strict=True)
    ]
    assert [
        int(dict(difficulty.measures)["Crossings beyond the rule-free minimum"]) for difficulty in found
    ] == extra


def test_a_seed_gives_one_match():
    def match(seed):
        return GAME.generate(Order(seed, 1))

    assert match(7) == match(7) != match(8)


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard", "fiendish"])
def test_every_round_has_the_difficulty_asked_for(difficulty):
    examined = generated(rounds=1, difficulty=difficulty)
    assert [found.grade for found in grades(examined)] == [difficulty]


def test_sizes_are_spread_over_the_rounds_in_one_theme():
    examined = generated(rounds=5, sizes="4/1, 6 / 2", theme="Farm")
    assert sizes(examined) == [(4, 1)] * 3 + [(6, 2)] * 2
    assert climbs(examined)
    assert {thing for puzzle in examined.match.rounds for thing in puzzle.things} <= set(themes()["farm"])


def test_a_few_own_objects_are_in_every_round():
    for puzzle in generated(rounds=2, objects="🐐 goat, :wolf: wolf, lamp").match.rounds:
        assert [thing.name for thing in puzzle.things[:3]] == ["goat", "wolf", "lamp"]
        assert len({thing.emoji for thing in puzzle.things}) == len(puzzle.things)


def test_enough_own_objects_are_the_only_ones_whatever_their_names():
    names = ["boat", "salt and pepper", "No", "007", 'the "big" {one}', "🦄"]
    (puzzle,) = generated(rounds=1, objects=",".join(names)).match.rounds
    assert [thing.label for thing in puzzle.things] == names


@pytest.mark.parametrize(
    ("order", "advice"),
    [
        (Order(1, options={"theme": "moon"}), "farm, castle"),
        (Order(1, options={"sizes": "five"}), "5/1,7/2,9/3"),
        (Order(1, options={"sizes": "1/5"}), "objects come first"),
        (Order(1, options={"sizes": "30/3"}), "3 to 12 objects"),
        (Order(1, 1, options={"sizes": "5/1,7/2"}), "fewer sizes"),
        (Order(1, options={"objects": " , "}), "commas"),
        (Order(1, options={"objects": "🐐 goat 🐺 wolf"}), "commas"),
        (Order(1, options={"objects": "goat, Goat"}), "its own name"),
        (Order(1, 1, "hard", {"sizes": "3/1"}), "9/3 suits hard"),
        (Order(1, options={"sizes": "9/3,3/1"}), "--sizes that grow"),
        (Order(1, 1, "easy", {"sizes": "12/3"}), "5/1 suits easy"),
        (Order(1, 500), "at most 105 --rounds"),
    ],
)
def test_an_order_that_cannot_be_met_is_refused_before_any_search(order, advice, monkeypatch):
    monkeypatch.delattr("roundsmith.games.river.generate.match.draft_round")
    with pytest.raises(ProblemsFound) as refusal:
        GAME.generate(order)
    (problem,) = refusal.value.problems
    assert problem.code == "cannot-generate"
    assert advice in problem.hint


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_a_shape_is_read_as_the_clause_that_was_searched(shape):
    things = (Thing("goat"), Thing("A"), Thing("", "🐺"))
    text = shape.wording.format(*map(rule_name, things))
    rule, doubts = rule_language(Cast(things), 2, "condition").read(text)
    assert are_equivalent(rule.condition, condition_of(shape.claim([0, 1, 2], 3), [1, 1, 1], 2))
    assert doubts == []


def test_a_plain_message_names_every_trigger_and_a_clue_names_one():
    for story in stories():
        plain, clue = (set(re.findall(r"\{(\w)\}", text.lower())) for text in (story.plain, story.clue))
        assert plain == set("abc"[: story.shape.size]) and len(story.parts) == story.shape.size, story
        assert clue <= plain and len(clue) == min(story.shape.size, 1), story
    assert len({text for story in stories() for text in (story.plain, story.clue)}) == 2 * len(stories())


def test_themed_objects_can_be_drawn_and_told_apart_and_every_story_has_actors():
    assert len(themes()) >= 6
    cast = set()
    for theme, things in themes().items():
        names = [spelling(name) for thing in things for name in (thing.emoji, thing.name, *thing.aliases)]
        assert len(set(names)) == len(names), theme
        assert not any(map(needs_quotes, names)), theme
        assert all(has_emoji_picture(thing.emoji) for thing in things), theme
        cast.update(Troupe(list(things), 3, theme).stories)
    assert cast == set(stories())


def test_only_a_suitable_object_does_the_eating():
    troupe = Troupe([Thing("Fenrir", "🐺"), Thing("goat"), Thing("cabbage", "🥬"), Thing("bat", "🏏")], 2)
    chance = Chance(0)
    incidents = filter(None, (troupe.cast(story, chance) for story in troupe.stories for _ in range(20)))
    messages = {troupe.interaction(incident).message for incident in incidents}
    assert {message for message in messages if re.search("has (eaten|munched)", message)} == {
        "The 🐺 has eaten the goat.",
        "The goat has munched the 🥬.",
    }
