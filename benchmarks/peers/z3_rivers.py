"""Bounded model checking through Z3's Python API: one solver, unrolled a crossing at a time."""

import time
from collections.abc import Iterator

import z3

from benchmarks.peers.river import Plan, River, print_plans

# For each crossing: its constraints, its unknown cargo, and what says that all are across after it.
_Steps = Iterator[tuple[list[z3.BoolRef], list[z3.ExprRef], z3.BoolRef]]


def shortest_plan(river: River, patience: float | None = None) -> Plan | None:
    """Raises `TimeoutError` after `patience` seconds of CPU time, or a little more."""
    started = time.process_time()
    counted = river.kind == "missionaries"
    solver = z3.Solver() if counted else z3.SolverFor("QF_FD")
    if patience is not None:
        solver.set(timeout=int(patience * 1000))
    cargoes = []
    for constraints, cargo, goal in _counted_steps(river) if counted else _named_steps(river):
        solver.add(constraints)
        cargoes.append(cargo)
        if len(cargoes) % 2 == 0:
            continue
        done = z3.Bool(f"done{len(cargoes)}")
        solver.add(z3.Implies(done, goal))
        verdict = z3.unknown
        while verdict == z3.unknown:
            if patience is not None and time.process_time() - started > patience:
                raise TimeoutError
            verdict = solver.check(done)
        if verdict == z3.sat:
            model = solver.model()
            return [[model.eval(term, True).sexpr() for term in cargo] for cargo in cargoes]
    return None


def _named_steps(river: River) -> _Steps:
    before = [z3.BoolVal(False)] * river.size
    for step in range(river.horizon):
        across = z3.BoolVector(f"across{step}", river.size)
        waiting = [z3.Not(there) for there in across]
        cargo = z3.BoolVector(f"aboard{step}", river.size)
        landed, left = (waiting, across) if step % 2 else (across, waiting)
        constraints = [z3.AtMost(*cargo, river.boat)]
        for thing, aboard in enumerate(cargo):
            constraints += [aboard == (before[thing] != across[thing]), z3.Implies(aboard, landed[thing])]
        constraints += [z3.Not(z3.And(left[a], left[b])) for a, b in river.pairs]
        if river.kind == "couples":
            constraints.append(z3.Or(cargo))
            for place in (across, waiting, cargo):
                men, women = place[: river.size // 2], place[river.size // 2 :]
                escorted = z3.And([z3.Implies(woman, man) for man, woman in zip(men, women, strict=True)])
                constraints.append(z3.Implies(z3.Or(men), escorted))
        yield constraints, cargo, z3.And(across)
        before = across


def _counted_steps(river: River) -> _Steps:
    each, monks, ogres = river.size // 2, z3.IntVal(0), z3.IntVal(0)
    for step in range(river.horizon):
        m, o, new_monks, new_ogres = z3.Ints(f"m{step} o{step} monks{step} ogres{step}")
        sign = -1 if step % 2 else 1
        constraints = [new_monks == monks + sign * m, new_ogres == ogres + sign * o]
        constraints += [m + o >= 1, m + o <= river.boat]
        monks, ogres = new_monks, new_ogres
        for good, bad in ((m, o), (monks, ogres), (each - monks, each - ogres)):
            constraints += [good >= 0, bad >= 0, z3.Or(good == 0, good >= bad)]
        yield constraints, [m, o], z3.And(monks == each, ogres == each)


if __name__ == "__main__":
    print_plans(shortest_plan)
