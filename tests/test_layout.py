"""Whoever has learnt one game can find their way in the next."""

from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

import roundsmith
from roundsmith import games
from roundsmith.cli import generate

PACKAGE = Path(roundsmith.__file__).parent
NEEDED = {"game.py", "starter.yaml"}
# Each may be a file or a folder.
PARTS = {
    *("model", "load", "puzzle", "language", "search", "proof"),
    *("referee", "generate", "mend", "show", "studio"),
}


def entries(folder):
    return {path.name for path in folder.iterdir() if not path.name.startswith(("__", "."))}


def test_the_root_has_only_its_few_modules():
    loose = {name for name in entries(PACKAGE) if (PACKAGE / name).is_file()}
    assert loose == {"api.py", "authoring.py", "pipeline.py", "problems.py", "results.py", "py.typed"}


def test_every_folder_of_games_is_a_registered_game():
    assert entries(PACKAGE / "games") == {"kit", *(games.folder_of(name).name for name in games.NAMES)}
    assert tuple(games.find_game(name).name for name in games.NAMES) == games.NAMES


@pytest.mark.parametrize("name", games.NAMES)
def test_a_game_uses_only_the_common_names(name):
    own = entries(games.folder_of(name))
    assert own >= NEEDED
    assert {entry.removesuffix(".py") for entry in own - NEEDED} - PARTS == set()


def test_no_game_takes_a_flag_that_the_command_already_has():
    flags = [flag for parameter in generate.command.params for flag in parameter.opts]
    assert len(flags) == len(set(flags))


def test_no_import_goes_in_a_circle():
    """Imports inside functions count too."""
    graph = grimp.build_graph("roundsmith", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # The package offers the API lazily, and its parts are imported through its name.
    imports["roundsmith"] = set()
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("roundsmith.pipeline") < order.index("roundsmith.api")
