"""Faulty GPS in clingo: choose a square and a facing, and list those with one false statement."""

from collections.abc import Sequence

from clingo import Control

from benchmarks.drafts import Draft, Grid, Statement

# A region is worked out for the chosen square only, so the ground program grows with the squares.
_PROGRAM = """
1 { x(X) : cell(X,_,_) } 1.  1 { y(Y) : cell(_,Y,_) } 1.  1 { facing(0..3) } 1.
row(0,Y) :- y(Me), cell(0,Y,_), Y < Me.     row(2,Y) :- y(Me), cell(0,Y,_), Y > Me.
column(1,X) :- x(Me), cell(X,0,_), X > Me.  column(3,X) :- x(Me), cell(X,0,_), X < Me.
heading(S,D) :- compass(S,D).
heading(S,(F+T)\\4) :- turn(S,T), facing(F).
seen(S,X,Y) :- colour(S,C), cell(X,Y,C), heading(S,D), row(D,Y), not direct(S).
seen(S,X,Y) :- colour(S,C), cell(X,Y,C), heading(S,D), column(D,X), not direct(S).
seen(S,X,Y) :- colour(S,C), cell(X,Y,C), heading(S,D), row(D,Y), x(X), direct(S).
seen(S,X,Y) :- colour(S,C), cell(X,Y,C), heading(S,D), column(D,X), y(Y), direct(S).
seen(S,X,Y) :- colour(S,C), cell(X,Y,C), near(S,N), x(A), y(B), |X-A| + |Y-B| <= N.
false(S) :- between(S,Low,High), not Low { seen(S,X,Y) } High.
:- not 1 { false(S) } 1.
#show. #show (X,Y,F) : x(X), y(Y), facing(F).
"""


def answers(draft: Draft) -> list[tuple[int, ...]]:
    facts = [fact for number, statement in enumerate(draft.statements) for fact in _facts(number, statement)]
    return answers_on(draft.grid, "".join(facts) + _PROGRAM)


def answers_on(grid: Grid, program: str) -> list[tuple[int, ...]]:
    """Each answer's column, row and facing, from 0 and in order."""
    cells = [f"cell({x},{y},{colour})." for y, line in enumerate(grid) for x, colour in enumerate(line)]
    control = Control(["0", "--warn=none"])
    control.add("".join(cells) + program)
    control.ground([("base", [])])
    with control.solve(yield_=True) as models:
        shown = [model.symbols(shown=True)[0] for model in models]
    return sorted(tuple(part.number for part in answer.arguments) for answer in shown)


def _facts(number: int, statement: Statement) -> Sequence[str]:
    if statement.reach:
        region = f"near({number},{statement.reach})."
    else:
        region = f"{'turn' if statement.turns else 'compass'}({number},{statement.way})."
    low, high = statement.bounds
    direct = f"direct({number})." if statement.direct else ""
    return f"colour({number},{statement.colour}). between({number},{low},{high}).", region, direct
