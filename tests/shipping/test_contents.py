import ast
import subprocess
import sys
from pathlib import Path

from game.core.seats import LEVELS
from game.registry import GAMES
from shipping.certificates import name_the_bundle
from shipping.contents import PACKAGES, ROOT, UNUSED_MODULES, licences, own_data, own_modules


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


def test_the_network_loads_with_none_of_what_is_left_out():
    hide = f"import sys; sys.modules.update(dict.fromkeys({UNUSED_MODULES}))"
    load = "import game.net.serve, game.net.line, ifaddr, segno, ssl; ssl.create_default_context()"
    assert subprocess.run([sys.executable, "-c", f"{hide}; {load}"], cwd=ROOT).returncode == 0


def test_every_library_and_all_that_it_needs_brings_its_licence():
    libraries = {Path(folder).parts[1] for source, folder in licences() if Path(source).is_file()}
    assert {"pygame-ce", "numpy", "aiohttp", "msgspec", "segno", "ifaddr", "yarl", "idna"} <= libraries
    assert "pytest" not in libraries


def test_the_first_bundle_of_root_certificates_that_exists_is_used_unless_the_player_names_one(tmp_path):
    missing, first, second = (str(tmp_path / name) for name in "abc")
    for bundle in (first, second):
        Path(bundle).touch()
    for given, bundles, expected in (
        ({}, [missing, first, second], {"SSL_CERT_FILE": first}),
        ({"SSL_CERT_FILE": second}, [first], {"SSL_CERT_FILE": second}),
        ({}, [missing], {}),
    ):
        name_the_bundle(given, bundles)
        assert given == expected
