"""What the editor is told about unsaved text."""

from pathlib import Path

import pytest

from roundsmith import games, pipeline
from roundsmith.files.editing import Edit
from roundsmith.studio import catalogue, drafts, jobs
from roundsmith.studio.drafts import Draft
from tests.studio.samples import BOUNDARIES, GPS, RIVER

PATH = Path("match.yaml")
LIMIT = 60
SECOND_ROUND = GPS.partition("rounds:\n")[2]


def sketch(text):
    return drafts.edited(Draft(PATH, text), [])["sketch"]


def faults(result):
    return [(problem["code"], problem["round"], problem["line"]) for problem in result["problems"]]


def test_statements_are_shaded_even_while_another_is_unreadable():
    statements = sketch(GPS + "      - Gibberish.\n")["statements"]
    assert [statement.get("truth") for statement in statements] == ["11110000", "10001000", "10001000", None]


def test_numbers_are_written_plainly_and_names_stay_names():
    edits = [Edit.set(("values",), ["0", "2"]), Edit.set(("duellists",), ["007", "No"])]
    after = drafts.edited(Draft(PATH, BOUNDARIES), edits)
    assert "values: [0, 2]   # a note to keep" in after["text"]
    assert after["data"]["duellists"] == ["007", "No"]


def test_an_edition_names_the_contributors():
    assert sketch("game: boundaries\nedition: seven-members\n")["contributors"] == list("1234567")


def test_rules_are_completed_with_the_names_of_the_round():
    assert drafts.completions(Draft(PATH, RIVER), "If the wolf and the cab") == ["cabbage"]


def test_the_verdict_proves_one_round_and_the_survey_all():
    broken = SECOND_ROUND.replace("R G", "R G G")
    verdict = jobs.verdict(Draft(PATH, GPS + broken), LIMIT)
    assert (verdict["ok"], verdict["whole"]) == (True, False)
    assert [(answer["name"], answer["false"]) for answer in verdict["proved"]["answers"]] == [("B1 North", 1)]
    assert faults(jobs.survey(Draft(PATH, GPS + broken), LIMIT)) == [("many-answers", 2, 15)]
    # What is remembered must follow its round down the file, and go when the round is mended.
    assert faults(jobs.survey(Draft(PATH, "\n" + GPS + broken), LIMIT)) == [("many-answers", 2, 16)]
    assert faults(jobs.survey(Draft(PATH, GPS + SECOND_ROUND), LIMIT)) == [("same-round", 2, 13)]


def test_a_changed_spreadsheet_is_proved_again(tmp_path):
    draft = Draft(tmp_path / "a.yaml", GPS.replace("|\n      R G", "{file: grid.csv}"))
    for cells, is_sound in (("R,G", True), ("R,G,G", False)):
        (tmp_path / "grid.csv").write_text(cells)
        assert jobs.survey(draft, LIMIT)["ok"] is is_sound


def test_a_proof_that_runs_out_of_time_is_not_a_pass():
    for job in (jobs.verdict, jobs.survey):
        result = job(Draft(PATH, RIVER.replace("Munch", "Gulp")), 1e-9)
        assert (result["ok"], result["problems"][0]["code"]) == (False, "unproved")


@pytest.mark.parametrize("name", games.NAMES)
@pytest.mark.parametrize(
    "rest",
    [
        "",
        "rounds: []",
        "rounds: 3",
        "rounds: [null, 3]",
        "rounds: [{grid: [[[]]], statements: {a: b}, objects: [[], null], interactions: [[]], groups: 3}]",
        "palette: [x]\nlegend: 3\nedition: {}\ncontributors: {a: b}\nrounds: [{}]",
        "rounds: [{boat: 1, objects: [], interactions: [the goat is alone]}]",
        "rounds: [{boat: 1, object: [goat], interactions: [{when: x, say: y}]}]",
        "title: [",
    ],
)
def test_a_half_written_file_gives_the_errors_of_check(name, rest):
    draft = Draft(PATH, f"game: {name}\n{rest}\n")
    opened = drafts.edited(draft, [])
    assert (opened["text"], opened["game"]) == (draft.text, None if rest == "title: [" else name)
    assert jobs.preview(draft, 5)["names"] in ([], ["announcement"])
    assert not jobs.verdict(draft, LIMIT)["ok"]
    expected = [(p.code, p.round, p.line) for p in pipeline.examine(PATH, text=draft.text).problems]
    assert faults(jobs.survey(draft, LIMIT)) == expected


@pytest.mark.parametrize(
    ("query", "first"),
    [("goat", "🐐"), (":Fox_face:", "🦊"), ("🐺", "🐺"), ("cabbage", "🥬"), ("Bunny", "🐇")],
)
def test_the_emoji_search_puts_the_obvious_one_first(query, first):
    assert catalogue.find_emoji(query)[0]["emoji"] == first


@pytest.mark.parametrize(("objects", "needless"), [("🐺 wolf", ["unique"]), ("🐺 wolf, 🦊 fox, 🐔 hen", [])])
def test_a_round_with_one_solution_is_not_offered_to_be_made_unique(objects, needless):
    text = RIVER.replace("🐺 wolf", objects).replace("boat: 1", f"boat: {1 if needless else 2}")
    assert jobs.verdict(Draft(PATH, text), LIMIT)["proved"]["needless_aims"] == needless


def test_a_setting_with_two_places_in_the_file_has_one_box():
    fields = next(game for game in catalogue.game_entries() if game["name"] == "crossy-river")["fields"]
    clock = next(field for field in fields if field["key"] == "clock")
    assert [field["key"] for field in clock["fields"]] == ["turn", "guess"]
