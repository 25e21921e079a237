"""Incremental planning in clingo: ground one more crossing, and ask again."""

import time

from clingo import Control, Function, Number

from benchmarks.peers.river import Plan, River, print_plans

_FERRY = """
#program base.
thing(0..size-1). bank(0;1).
at(X,0,0) :- thing(X).
#show move/2.

#program step(t).
{ move(X,t) : at(X,(t-1)\\2,t-1) } boat.
at(X,t\\2,t) :- move(X,t).
at(X,B,t) :- at(X,B,t-1), not move(X,t).

#program check(t).
#external query(t).
:- query(t), thing(X), not at(X,1,t).
"""
_PROGRAMS = {
    "pairs": _FERRY
    + """
#program step(t).
:- conflict(X,Y), at(X,(t-1)\\2,t), at(Y,(t-1)\\2,t).
""",
    "couples": _FERRY
    + """
#program base.
couple(H,H+size/2) :- H = 0..size/2-1.

#program step(t).
:- not move(_,t).
in(X,B,t) :- at(X,B,t).
in(X,aboard,t) :- move(X,t).
man(P,t) :- couple(H,_), in(H,P,t).
:- couple(H,W), in(W,P,t), man(P,t), not in(H,P,t).
""",
    # Nobody would name each missionary, so this one only counts them.
    "missionaries": """
#program base.
load(M,C) :- M = 0..boat, C = 0..boat, 1 <= M+C <= boat, M*(M-C) >= 0.
safe(M,C) :- M = 0..size/2, C = 0..size/2, M*(M-C) >= 0, (size/2-M)*(C-M) >= 0.
across(0,0,0).
#show move/2.

#program step(t).
1 { move((M,C),t) : load(M,C) } 1.
across(M+S*A,C+S*B,t) :- across(M,C,t-1), move((A,B),t), S = 2*(t\\2)-1, safe(M+S*A,C+S*B).
:- not across(_,_,t).

#program check(t).
#external query(t).
:- query(t), not across(size/2,size/2,t).
""",
}
_MEMORIES = {
    "": "",
    "twice": "#program step(t).\n:- move(X,t), move(X,t-1).",
    "often": "#program step(t).\n:- move(X,t), #count{ T : move(X,T), T = 1..t } > 3.",
}


def shortest_plan(river: River, patience: float | None = None) -> Plan | None:
    """Raises `TimeoutError` after `patience` seconds of CPU time."""
    started = time.process_time()
    control = Control(["-c", f"size={river.size}", "-c", f"boat={river.boat}", "--warn=none"])
    facts = "".join(f"conflict({a},{b})." for a, b in river.pairs)
    control.add(facts + _PROGRAMS[river.kind] + _MEMORIES[river.memory])
    control.ground([("base", [])])
    # The boat ends on the far bank, so only odd lengths are tried.
    for length in range(1, river.horizon + 1, 2):
        steps = [("step", [Number(step)]) for step in (length - 1, length) if step]
        control.ground([*steps, ("check", [Number(length)])])
        query = Function("query", [Number(length)])
        control.assign_external(query, True)
        with control.solve(yield_=True, async_=patience is not None) as handle:
            while patience is not None and not handle.wait(0.05):
                if time.process_time() - started > patience:
                    raise TimeoutError
            if model := handle.model():
                plan: Plan = [[] for _ in range(length)]
                for move in model.symbols(shown=True):
                    cargo, step = move.arguments
                    plan[step.number - 1].append(str(cargo))
                return plan
        control.release_external(query)
    return None


if __name__ == "__main__":
    print_plans(shortest_plan)
