"""Imports run one way: main → render → audio, game."""

import ast
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MAY_IMPORT = {
    "game": {"game", "numpy"},
    "audio": {"audio", "numpy", "pygame"},
    "render": {"render", "audio", "game", "numpy", "pygame"},
}
GAMES = ("hearts", "hula")


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def sources(package):
    paths = sorted((ROOT / package).rglob("*.py"))
    assert paths
    return paths


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_a_package_imports_only_the_standard_library_and_what_lies_beneath_it(package):
    allowed = MAY_IMPORT[package] | sys.stdlib_module_names
    assert not [
        (path, name)
        for path in sources(package)
        for name in imports(path)
        if name.split(".")[0] not in allowed
    ]


@pytest.mark.parametrize("game", GAMES)
def test_only_a_games_own_folders_and_the_two_lists_of_games_import_it(game):
    shared = [path for package in MAY_IMPORT for path in sources(package) if path.name != "registry.py"]
    shared = [path for path in shared if game not in path.relative_to(ROOT).parts]
    assert not [(path, name) for path in shared for name in imports(path) if name.split(".")[1:2] == [game]]


@pytest.mark.parametrize("game", GAMES)
def test_no_level_imports_the_position_that_holds_every_hand(game):
    hidden = (f"game.{game}.position.", "game.core.match.")
    assert not [
        (path, name)
        for path in sources(f"game/{game}/levels")
        for name in imports(path)
        if name.startswith(hidden)
    ]
