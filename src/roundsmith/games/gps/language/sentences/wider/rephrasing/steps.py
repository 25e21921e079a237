"""Other ways to put a distance, a walk or a turn."""

from roundsmith.games.gps.language.sentences.wider.rephrasing.pieces import (
    COLOUR,
    HAND,
    NUMBER,
    WAY,
)

RULES = (
    ("(straight|directly|steps|step) back from me", r"\1 behind me"),
    (f"((?:directly|straight|due|steps|step) {HAND}) from me", r"\1 of me"),
    (f"one step away ,? ?((?:directly )?{WAY})", r"one step \1"),
    ("(?:blocks|block) away", "steps away"),
    ("walking distance|manhattan distance|taxicab distance", "distance"),
    (f"within a ({NUMBER}) step (?:radius|walk|range)", r"within \1 steps"),
    (f"(?:closer|nearer) than ({NUMBER}) (steps|step)(?: away)?", r"fewer than \1 steps away"),
    (f"(?:further|further away) than ({NUMBER}) (steps|step)(?: away)?", r"more than \1 steps away"),
    (f"({NUMBER} (?:step|steps|square|squares)) (?:in|up|down|over|across) from", r"\1 from"),
    (
        f"(i am (?:exactly |at least |at most )?{NUMBER}) (?:row|rows) (?:up |down |away |in )?from the "
        f"(top|bottom)(?: edge| row)?",
        r"\1 steps from the \2 edge",
    ),
    (
        f"(i am (?:exactly |at least |at most )?{NUMBER}) (?:row|rows) (?:up |down |away |in )?from (the "
        f"(?:north|south)(?:ern)? edge)",
        r"\1 steps from \2",
    ),
    (
        f"(i am (?:exactly |at least |at most )?{NUMBER}) (?:column|columns) (?:away |in )?from (the "
        f"(?:east|west)(?:ern)? edge)",
        r"\1 steps from \2",
    ),
    (
        "the square i (?:step|move) onto next|the next square i (?:step|walk) (?:on|onto)",
        "the square in front of me",
    ),
    ("(?:over|behind) my (left|right) shoulder , diagonally ,", r"one step behind me and one step to my \1"),
    (f"the same amount ({HAND}|in front|behind|to)", r"the same distance \1"),
    (f"^((?:a )?{COLOUR} square) , (\\w+ steps? .*)", r"\1 \2"),
    ("(steps|step|squares) off(?= ,|$| and)", r"\1 away"),
    ("(walk|walked|walking) to the edge straight ahead", r"\1 straight ahead to the edge"),
    ("step out of here|step out|get out|leave my square|step off my square", "step"),
    ("(?:sidestep|sidestepped) (?:once|one step|one square)", "sidestep"),
    ("in my next (two|three|four) steps", r"in \1 steps"),
    ("the shortest distance (?:from me )?to (?:a|any)", "the distance to the nearest"),
    (
        "^it takes (?:me )?fewer steps to (?:reach|get to) (.*) than (?:to (?:reach|get to) )?(.*)",
        r"i am closer to \1 than to \2",
    ),
    (
        "^it takes (?:me )?more steps to (?:reach|get to) (.*) than (?:to (?:reach|get to) )?(.*)",
        r"i am further from \1 than from \2",
    ),
    (f"(steps away) , ({WAY}.*)", r"\1 and \2"),
    (
        f"(the squares) ({NUMBER}) and ({NUMBER}) steps (.*?) (is|have|match)",
        r"the square \2 steps \4 and the square \3 steps \4 \5",
    ),
    ("(to (?:get|walk|go)) from (?:here|me|my square) to", r"\1 to"),
    ("(?:no matter how|however) i turn", "whichever way i turn"),
    ("(take \\w+) more(?= :|,| and)", r"\1 steps"),
    ("(walk|walked|walking) to the edge (on my (?:left|right)|behind me)", r"\1 straight to the edge \2"),
)
