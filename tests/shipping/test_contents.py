import ast
from pathlib import Path

from game.core.seats import LEVELS
from game.registry import GAMES
from shipping.contents import PACKAGES, ROOT, UNUSED_MODULES, own_data, own_modules


def shipped_files():
    files = (path for package in PACKAGES for path in (ROOT / package).rglob("*"))
    return [path for path in files if path.is_file() and not path.name.startswith(".")]


def test_the_levels_that_are_loaded_by_name_are_collected():
    assert {f"game.{game}.levels.{level}" for game in GAMES for level in LEVELS} <= set(own_modules())


def test_every_file_that_is_not_code_is_shipped_in_its_own_folder():
    expected = {path for path in shipped_files() if path.suffix not in (".py", ".pyc")}
    assert {ROOT / folder / Path(source).name for source, folder in own_data()} == expected


def test_the_game_imports_nothing_that_is_left_out():
    imported = set()
    for path in (ROOT / "main.py", *(path for path in shipped_files() if path.suffix == ".py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported |= {f"{node.module}.{alias.name}" for alias in node.names}
    left_out = tuple(f"{name}." for name in UNUSED_MODULES)
    assert "pygame" in imported
    assert not [name for name in imported if f"{name}.".startswith(left_out)]
