"""What the recorder asks of a release. The tests ask whatever `results.json` holds."""

from pathlib import Path

INPUTS = Path(__file__).with_name("inputs")
RESULTS = Path(__file__).with_name("results.json")

GAMES = ("crossy-river", "faulty-gps", "boundaries", "divide-and-conquer")

# Inputs that the release wrote itself. A starter must still be the same data.
STARTERS = {f"starters/{game}.yaml": f"new {game}" for game in GAMES}
# A seed gives the same match only within one release, so these need only open and prove as they did.
GENERATED = {
    "generated/river-1.yaml": "generate crossy-river --seed 1",
    "generated/river-2.json": "generate crossy-river --seed 2 --rounds 1 --difficulty easy",
    "generated/river-3.toml": "generate crossy-river --seed 3 --sizes 4/1 --objects fox,hen,corn,lamp",
    "generated/gps-1.yaml": "generate faulty-gps --seed 1",
    "generated/gps-2.json": "generate faulty-gps --seed 2 --rounds 2 --difficulty medium",
    "generated/gps-3.toml": "generate faulty-gps --seed 3 --sizes 4x4,6x5",
}

_API_ROUTES = (
    *("folder", "open", "start", "save", "save-copy", "keep", "upload", "edit", "swap", "complete"),
    *("emoji", "verdict", "survey", "preview", "repairs", "archive", "watch", "say", "hold", "picture"),
)
_ROUTES = ("GET:/", "GET:/font.ttf", "GET:/emoji/%F0%9F%90%90", "POST:/api/never-a-route")

_RIVER = "json judge puzzles/wolf-goat-cabbage.yaml"
_GPS = "json judge puzzles/gps-match.yaml --round"
_OTHERS = (
    f"{_RIVER} 'goat; -; cabbage; goat; wolf; -; goat'",
    f"{_RIVER} 'A / nothing / C / A / lettuce / nothing / 🐐'",
    f"{_RIVER} 'goat; -; wolf; -; cabbage'",
    f"{_RIVER} 'goat; wolf'",
    f"{_RIVER} 'goat -> nothing'",
    f"{_RIVER} 'goat; zzzz'",
    "json judge puzzles/river-match.yaml --round 2 'AE; A; AF; A; BG'",
    "json judge faulty/river-proofs.yaml --round 3 'A; -; B; A; C; -; A'",
    f"{_GPS} 1 'B3, South'",
    f"{_GPS} 2 'c1 e'",
    f"{_GPS} 4 'A1, West'",
    f"{_GPS} 19 'North, H7'",
    f"{_GPS} 1 'Z9, North'",
    f"{_GPS} 1 zzzz",
    "json judge faulty/gps-sentences.yaml --round 1 'A1, North'",
    "json solve puzzles/river-match.yaml --round 2",
    "json solve faulty/river-proofs.yaml",
    "json solve faulty/gps-proofs.yaml",
    "json check --strict --no-spoilers faulty/river-warnings.yaml",
    "json replay faulty/river-proofs.yaml played/river.trials.log",
    "json replay played/river.yaml played/river.guesses.log --from 13",
    "keys check faulty/gps-proofs.yaml",
    "keys replay played/gps.yaml played/gps.orders.log",
    *(f"written build played/{game}.yaml" for game in ("river", "gps", "boundaries", "divide")),
    "written build faulty/gps-proofs.yaml",
    "written replay puzzles/wolf-goat-cabbage.yaml puzzles/wolf-goat-cabbage.log",
    "written replay played/gps.yaml played/gps.lockouts.log",
    "written replay played/boundaries.yaml played/boundaries.refusals.log",
    "written replay played/divide.yaml played/divide.refusals.log",
    *(f"exit schema {game}" for game in GAMES),
    "exit --version",
    "exit no-such-command",
    "exit check absent.yaml",
    "exit new no-such-game",
    "exit new boundaries -o played/boundaries.yaml",
    "exit solve played/gps.yaml --round 9",
    "flags",
    " ".join(["routes", *_ROUTES, *(f"POST:/api/{name}" for name in _API_ROUTES)]),
    "api-shape",
    "api-script",
)


def cases():
    names = sorted(path.relative_to(INPUTS).as_posix() for path in INPUTS.glob("*/*"))
    for name in names:
        if name.endswith(".log"):
            # `river.trials.log` is played on `river.yaml`.
            yield f"json replay {name.partition('.')[0]}.yaml {name}"
            continue
        yield f"json check --spoilers {name}"
        if not name.startswith(("faulty/", "played/")):
            yield f"json solve {name}"
            yield f"data {name}"
    yield from _OTHERS
