"""A question that runs out of time leaves nothing behind."""

from itertools import combinations

import z3 as z3_api

from roundsmith.proof.solver import Deadline, solver


def test_an_abandoned_question_is_forgotten():
    # Fourteen pigeons in thirteen holes, which would take Z3 hours.
    pigeons = [[f"p{pigeon}h{hole}" for hole in range(13)] for pigeon in range(14)]
    housed = [f"(or {' '.join(holes)})" for holes in pigeons]
    apart = [f"(not (and {a} {b}))" for hole in zip(*pigeons, strict=True) for a, b in combinations(hole, 2)]
    for _ in range(2):
        with solver(Deadline()) as z3:
            z3.tell("".join(f"(declare-const {name} Bool)" for holes in pigeons for name in holes))
            assert not z3.rules_out_soon(f"(and {' '.join(housed + apart)})", 0.02)
            assert z3.possible("(and p0h0 p1h0)")


def test_a_callers_own_solvers_get_no_time_limit():
    before = z3_api.get_param("timeout")
    with solver(Deadline(7)) as z3:
        assert z3.possible("true")
        assert z3_api.get_param("timeout") == before
