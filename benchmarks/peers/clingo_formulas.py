"""Four kinds of Faulty GPS formula, each written for Roundsmith and for clingo."""

from benchmarks.drafts import Grid
from benchmarks.peers.clingo_grids import answers_on

FORMULAS = (
    "count(s for s in squares if s.ahead > 0 and count(patch(s)) == 1)"
    " > 2 * count(s for s in squares if s.ahead > 0 and count(patch(s)) > 1)",
    "any(s.colour == red and s.steps <= 2 and any(t.colour == blue for t in neighbours(s)) for s in squares)",
    "any(s.colour == green and s.right == 0 and s.ahead > 0 and not any("
    "t.colour == black and t.right == 0 and 0 < t.ahead < s.ahead for t in squares) for s in squares)",
    "count(s for s in squares if s.colour == me.colour and s.right > 0) % 3 == 0",
)

# As for counting statements, what I see is worked out for the chosen square only.
_PROGRAM = """
1 { x(X) : cell(X,_,_) } 1.  1 { y(Y) : cell(_,Y,_) } 1.  1 { facing(0..3) } 1.
row(0,Y) :- y(Me), cell(0,Y,_), Y < Me.     row(2,Y) :- y(Me), cell(0,Y,_), Y > Me.
column(1,X) :- x(Me), cell(X,0,_), X > Me.  column(3,X) :- x(Me), cell(X,0,_), X < Me.
lies(D,X,Y) :- cell(X,Y,_), row(D,Y).       lies(D,X,Y) :- cell(X,Y,_), column(D,X).
ahead(X,Y) :- lies(F,X,Y), facing(F).       right(X,Y) :- lies((F+1)\\4,X,Y), facing(F).
step(0,0,-1; 1,1,0; 2,0,1; 3,-1,0).
beside(X,Y,C) :- cell(X,Y,_), step(_,A,B), cell(X+A,Y+B,C).
joined(X,Y) :- cell(X,Y,C), beside(X,Y,C).
true(1) :- #sum { 1,X,Y : ahead(X,Y), not joined(X,Y); -2,X,Y : ahead(X,Y), joined(X,Y) } > 0.
true(2) :- cell(X,Y,red), beside(X,Y,blue), x(A), y(B), |X-A| + |Y-B| <= 2.
open(F,X,Y) :- step(F,A,B), cell(X,Y,_), cell(X+A,Y+B,green).
open(F,X,Y) :- step(F,A,B), cell(X,Y,_), cell(X+A,Y+B,C), C != black, open(F,X+A,Y+B).
true(3) :- open(F,X,Y), facing(F), x(X), y(Y).
mine(C) :- cell(X,Y,C), x(X), y(Y).
alike(C,N) :- cell(_,_,C), N = #count { X,Y : cell(X,Y,C), right(X,Y) }.
true(4) :- mine(C), alike(C,N), N\\3 = 0.
:- not 3 { true(1..4) } 3.
#show. #show (X,Y,F) : x(X), y(Y), facing(F).
"""


def answers(grid: Grid) -> list[tuple[int, ...]]:
    return answers_on(grid, _PROGRAM)
