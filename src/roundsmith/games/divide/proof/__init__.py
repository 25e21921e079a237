"""What one player can reach if everyone else helps. That player is always the first one.

Z3 finds each match that shows a yes, and the scorer, which shares nothing with the formulas, confirms it.
A no is Z3's `unsat`. Solvers are made afresh, since a reused one may find another match, and the
host's key should not depend on which files were checked before.
"""
