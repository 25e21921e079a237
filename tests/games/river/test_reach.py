"""Rounds with memory, rules that break a symmetry, and what is said at the search's limits."""

from math import factorial

import pytest

from roundsmith.games.river.proof import unrolling
from roundsmith.games.river.referee.guesses import judge
from roundsmith.games.river.search import crossing, explorer, tables
from roundsmith.games.river.show.key import round_key
from roundsmith.games.river.show.posts import posts
from tests.matches import codes, examine, examine_round, facts

CLASSIC = ["behind == {wolf, goat}", "behind == {goat, cabbage}"]


def river(formulas, objects=("goat", "cabbage", "wolf"), boat=1, sentences=(), **keys):
    rules = [{"formula": rule} for rule in formulas] + [{"when": rule} for rule in sentences]
    interactions = [rule | {"say": "No."} for rule in rules]
    return examine_round("crossy-river", boat=boat, objects=objects, interactions=interactions, **keys)


def crew(size):
    return [f"hand{number}" for number in range(size)]


def answer(examined):
    [fact] = facts(examined)
    return codes(examined), fact["crossings"], fact["solutions"]


@pytest.mark.parametrize(
    ("size", "rule", "crossings"),
    [(9, "any of the crew rides more than 3 times", 5), (12, "any of the crew rides twice in a row", 7)],
)
def test_a_whole_crew_can_have_memories(size, rule, crossings):
    examined = river([], crew(size), 3, [rule], groups={"crew": crew(size)})
    # Full boats out and empty ones back, so a solution is a way to deal the crew into threes.
    assert answer(examined) == ([], crossings, factorial(size) // 6 ** (size // 3))


def test_the_soldiers_and_the_two_boys():
    rules = ["the boat is empty", "any of the soldiers shares the boat"]
    examined = river([], [*crew(24), "Tom", "Huck"], 2, rules, groups={"soldiers": crew(24)})
    # For each soldier, either boy may be the one who rows back first.
    assert answer(examined) == ([], 97, factorial(24) * 2**24)


def test_twins_with_memories_are_proved_stuck():
    formulas = ["count(cargo & previous(cargo)) > 0", "count(cargo) == 0"]
    assert answer(river(formulas, crew(10), 3)) == (["unsolvable"], None, 0)


def test_objects_that_the_search_wrongly_takes_for_twins_spoil_the_proof(monkeypatch):
    monkeypatch.setattr(tables, "alike", lambda size, *_: [list(range(size))])
    [problem] = river(["goat in cargo"]).problems
    assert "which objects are alike" in problem.message


@pytest.mark.parametrize(("way", "crossings"), [("going_back", 5), ("not going_back", 3)])
def test_an_empty_boat_may_be_barred_one_way_only(way, crossings):
    examined = river([f"count(cargo) == 0 and {way}"], crew(4), 2, banks="differ")
    assert answer(examined)[:2] == ([], crossings)


def test_a_reversal_need_not_be_a_solution():
    examined = river([*CLASSIC, "wolf in cargo and crossing == 3"], unique=True)
    assert answer(examined) == ([], 7, 1)
    assert facts(examined)[0]["solution"][2] == ["cabbage"]


def test_a_guess_ends_when_all_is_across_but_a_trial_goes_on():
    examined = river(["previous(far == everything)"], ["goat"], banks="differ")
    assert answer(examined) == ([], 1, 1)
    assert judge(examined.match.rounds[0], "goat; goat").correct


@pytest.mark.parametrize(("deadline", "expected"), [(7, ([], 7, 2)), (6, (["unsolvable"], None, 0))])
def test_a_deadline(deadline, expected):
    assert answer(river([*CLASSIC, f"crossing > {deadline}"])) == expected


def test_a_solution_is_proved_shortest_although_memory_has_no_bound():
    assert answer(river([*CLASSIC, "times(wolf in cargo) > times(cabbage in cargo)"])) == ([], 7, 1)


@pytest.mark.parametrize(
    "other", ["cabbage in cargo", "times(goat in cargo) < times(wolf in cargo) + 2 and cabbage in cargo"]
)
def test_finding_no_solution_with_such_a_memory_is_unproved(other):
    examined = river(["times(goat in cargo) > times(wolf in cargo) + 1", other])
    assert (codes(examined), facts(examined)) == (["unproved"], [{}])
    assert "times(goat" in examined.problems[0].told(True).message
    assert "goat" not in repr(examined.problems[0].told(False))


def test_with_such_a_memory_only_what_is_proved_is_called_dead(monkeypatch):
    monkeypatch.setattr(explorer, "_MOST_ENDLESS_SETS", 300)
    endless = "times(goat in cargo) > times(wolf in cargo) + 2"
    never_seen = "times(goat in cargo) > crossing"
    assert codes(river([endless, "count(cargo) > 1"])) == ["dead-interaction"]
    assert codes(
        river([endless, "wolf in cargo and cabbage in far", "times(wolf in cargo) > 900"], banks="differ")
    ) == ["unseen-interaction"]
    assert codes(river([endless, never_seen])) == ["unseen-interaction"]
    assert codes(river([never_seen])) == ["unproved", "unseen-interaction"]


def test_a_proof_stands_when_the_count_cannot_be_finished(monkeypatch):
    monkeypatch.setattr(crossing, "_MOST_COUNTED", 0)
    examined = river(CLASSIC)
    assert answer(examined) == ([], 7, None)
    assert "could not be finished" in "".join(round_key(examined.match.rounds[0], examined.findings[0])[0])
    [key] = [post for post in posts(examined.match, examined.findings) if post.name == "round-01-key"]
    assert "Shortest solutions: not counted" in key.text
    assert key.draw().width


def test_z3_solves_by_itself_what_is_too_large_to_search():
    apart = [
        f"{{hand{n}, hand{n + 1}}} <= behind and hand{(n + 3) % 12} not in behind" for n in range(0, 12, 2)
    ]
    rule = "any of the crew rides more than 3 times"
    examined = river([*apart, "count(cargo) > 3"], crew(12), 3, [rule], groups={"crew": crew(12)})
    # Twelve objects need four trips across, whatever the rules.
    assert answer(examined) == (["dead-interaction"], 7, None)
    guess = "; ".join(", ".join(cargo) or "nothing" for cargo in facts(examined)[0]["solution"])
    assert judge(examined.match.rounds[0], guess).correct


def test_too_large_names_the_costly_rule_only_as_a_spoiler(monkeypatch):
    monkeypatch.setattr(unrolling, "_LONGEST", 5)
    apart = [f"{{hand{n}, hand{n + 1}}} <= behind" for n in range(19)]
    costly = " or ".join(f"times({name} in cargo) > 5" for name in crew(20))
    [problem] = river([*apart[:4], costly, *apart[4:], "hand0 in cargo"], crew(20), 10).problems
    assert problem.code == "too-large"
    assert "Interaction 5 " in problem.told(True).message
    assert "nteraction" not in repr(problem.told(False))


@pytest.mark.parametrize(
    ("formula", "differs"),
    [
        ("wolf in cargo and going_back", True),
        ("far == {wolf}", True),
        ("wolf in cargo and crossing % 2 == 0", True),
        ("streak(far == {wolf}) > 1", True),
        ("far == {wolf} or start == {wolf}", False),
        ("going_back and far == {wolf} or not going_back and start == {wolf}", False),
        ("streak(far == {wolf}) > 1 or streak(start == {wolf}) > 1", False),
        ("wolf in cargo and crossing % 3 == 0", False),
        ("behind == {wolf}", False),
    ],
)
def test_only_a_rule_that_tells_the_banks_apart_is_warned_of_and_announced(formula, differs):
    examined = river([formula])
    assert codes(examined).count("banks-differ") == differs
    text = next(posts(examined.match, ())).text
    assert ("may differ" in text, "No rule tells" in text) == (differs, not differs)


@pytest.mark.parametrize(("top", "own"), [("banks: differ\n", ""), ("", ", banks: Differ")])
def test_a_file_can_say_that_the_banks_differ(top, own):
    rule = "{formula: 'far == {wolf}', say: No.}"
    examined = examine(
        f"game: crossy-river\n{top}rounds: [{{boat: 1, objects: [goat, wolf], interactions: [{rule}]{own}}}]"
    )
    assert codes(examined) == []
    assert "may differ" in next(posts(examined.match, ())).text
