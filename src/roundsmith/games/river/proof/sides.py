"""Whether a rule really tells the two banks, or the two ways, apart."""

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.proof.writing import Speller, is_truth
from roundsmith.games.river.puzzle import Puzzle
from roundsmith.proof.smt import all_of, any_of, at_most, declarations
from roundsmith.proof.solver import Deadline, solver


def one_sided(puzzle: Puzzle, deadline: Deadline) -> tuple[int, ...]:
    """The interactions that would fire otherwise in the mirror image of some crossing."""
    return tuple(
        index
        for index, rule in enumerate(puzzle.conditions)
        if (puzzle.memories and _counts_by_twos(rule))
        or (_names_a_side(rule) and _differs(puzzle, rule, deadline))
    )


def _counts_by_twos(rule: c.Condition) -> bool:
    """Every second crossing is the way back."""
    return any(
        isinstance(part, c.Remainder) and part.divisor == 2 and _is_crossing(part.number)
        for part in c.walk(rule.midstream, rule.landing)
    )


def _is_crossing(number: c.Number) -> bool:
    return number == c.CROSSING or (isinstance(number, c.Sum) and number.parts == ((1, c.CROSSING),))


def _names_a_side(rule: c.Condition) -> bool:
    for part in c.walk(rule.midstream, rule.landing):
        if part.place in ("far", "start") if isinstance(part, c.Held) else isinstance(part, c.GoingBack):
            return True
    return False


def _differs(puzzle: Puzzle, rule: c.Condition, deadline: Deadline) -> bool:
    """Two memories are known to agree only if they are spelt alike, so a doubt counts as a difference."""
    things, unknowns = range(len(puzzle.things)), dict[str, tuple[str, str]]()

    def halves(mirrored: bool) -> list[str]:
        speller = Speller(things, mirrored)

        def recalled(memory: c.Memory) -> str:
            sort = "Bool" if is_truth(memory) else "Int"
            return unknowns.setdefault(speller.memory(memory), (f"m{len(unknowns)}", sort))[0]

        scene = speller.scene._replace(recalled=recalled)
        return [scene.truth(rule.midstream), scene.truth(rule.landing)]

    differs = any_of(map("(xor {} {})".format, halves(False), halves(True)))
    cargo, ahead, *_ = Speller(things).scene
    is_possible = [at_most(cargo, puzzle.boat), *map("(=> {} {})".format, cargo, ahead)]
    is_possible += [
        f"(>= {name} 0)" for spelt, (name, _) in unknowns.items() if not spelt.startswith("(previous")
    ]
    declared = declarations(["back", *cargo, *ahead]) + "".join(
        declarations([n], s) for n, s in unknowns.values()
    )
    with solver(deadline) as z3:
        return z3.possible(all_of([*is_possible, differs]), declared)
