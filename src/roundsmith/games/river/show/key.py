"""A round's answer key, for `solve`."""

from typing import Any

from roundsmith.games.river.generate.stories import rule_name
from roundsmith.games.river.proof.findings import Solved
from roundsmith.games.river.puzzle import Puzzle
from roundsmith.games.river.search.difficulty import Record, grade, learners_record
from roundsmith.games.river.search.lookalikes import lookalikes
from roundsmith.games.river.show.scenes.telling import scene_lines, scenes_json
from roundsmith.games.river.show.scenes.wording import scenes_of
from roundsmith.text.phrasing import counted, listed


def round_key(puzzle: Puzzle, solved: Solved) -> tuple[list[str], dict[str, Any]]:
    lines, interactions, labels = [], [], [thing.label for thing in puzzle.things]
    for index, rule in enumerate(puzzle.interactions):
        lines += [f"{index + 1}. {rule.text}", f"   Read as: {rule.reading}.", f"   Says: {rule.message}"]
        scenes = scenes_of(rule.condition, rule.cast, puzzle.boat)
        lines += [f"   {line}" for line in scene_lines(scenes, labels)]
        told = {"when": rule.text, "reading": rule.reading, "say": rule.message}
        interactions.append(told | {"dead": index in solved.dead, "scenes": scenes_json(scenes, labels)})
    details: dict[str, Any] = {
        "interactions": interactions,
        "blocking": [index + 1 for index in solved.blocking],
    }
    if solved.solution is None:
        cause = "fire at the start" if solved.unsafe_start else "are enough to block it"
        culprits = listed(index + 1 for index in solved.unsafe_start or solved.blocking)
        return [*lines, f"No solution. The interactions that {cause}: {culprits}."], details
    tally = (
        "The count of shortest solutions could not be finished."
        if solved.solutions is None
        else f"The search counts {counted(solved.solutions, 'shortest solution')}, any reversals included."
    )
    length = counted(len(solved.solution), "crossing")
    lines.append(f"Solution in {length}, and Z3 proved that none is shorter. {tally}")
    for step, cargo in enumerate(solved.solution):
        way = "back" if step % 2 else "across"
        lines.append(f"  {step + 1}. Take {listed(puzzle.labels(cargo)) or 'nothing'} {way}")
    record = learners_record(puzzle)
    graded = grade(puzzle, solved.solution, record)
    remarks, learnt = _learning(puzzle, record)
    return [*lines, *graded.lines(), *remarks], details | graded.details() | {"learner": learnt}


def _learning(puzzle: Puzzle, record: Record) -> tuple[list[str], dict[str, Any]]:
    found = lookalikes(puzzle)
    simpler = {
        index + 1: family.wording.format(*(rule_name(puzzle.things[column]) for column in columns))
        for index, (family, columns) in found.simpler.items()
    }
    trials = counted(found.trials, "different trial")
    lines = [
        f"Even in {trials}, the learner cannot tell interaction {number} from this simpler one: {wording}."
        for number, wording in simpler.items()
    ]
    if record.trials is None:
        lines.append(
            "The learner lost most of its games. It thinks only of rules about up to three objects, so "
            "players may do better. Messages that name the objects involved help both."
        )
    return lines, {
        "games": len(record.games),
        "won": record.won,
        "trials": record.trials,
        "trials_to_unlock": record.to_unlock,
        "lookalikes": [{"interaction": number, "simpler": wording} for number, wording in simpler.items()],
    }
