"""The layers of docs/architecture.md. Imports inside functions and under TYPE_CHECKING count too."""

import ast
import re
import sys
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
GAMES = ("hearts", "hula")
LAYERS = [
    *(
        f"game.{name}"
        for name in ("text", "core", "bots", "coach", "web", *GAMES, "registry", "records", "table")
    ),
    *(f"game.{name}" for name in ("storage", "solo", "arena", "server_settings", "net", "cli")),
    "audio",
    *(f"render.{name}" for name in ("base", "art", "graphics", "web", "platform", "ui", "table", *GAMES)),
    *(f"render.{name}" for name in ("registry", "coach", "scenes", "rooms", "app")),
    "main",
]
LIBRARIES = {
    "game": {"numpy", "filelock", "platformdirs", "aiohttp", "msgspec", "ifaddr"},
    "audio": {"numpy", "pygame"},
    "render": {"numpy", "pygame", "segno"},
}
READ_JSON = {
    "game.records.strict_json",
    *(f"game.storage.{n}" for n in ("coaching", "document", "index", "practice", "settings")),
}
# numpy has no other word for an array of any dtype.
NAMES_A_DTYPE = {
    "game.bots.appraisal",
    "game.bots.batch",
    "game.hearts.master.masks",
    "game.hula.master.bits",
}


@cache
def modules():
    paths = [ROOT / "main.py", *(path for package in LIBRARIES for path in (ROOT / package).rglob("*.py"))]
    return {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
        for path in paths
    }


def imports_in(source):
    """The modules named, ours in full."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "a relative import"
            inner = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in modules() else node.module for name in inner)


@cache
def imports(module):
    return set(imports_in(modules()[module].read_text(encoding="utf-8")))


def within(*packages):
    found = [name for name in modules() if any(f"{name}.".startswith(f"{each}.") for each in packages)]
    assert found
    return found


def layer_of(module):
    """The packages' own `__init__` files lie beneath every layer."""
    if module in ("game", "render"):
        return -1
    [index] = [index for index, layer in enumerate(LAYERS) if f"{module}.".startswith(f"{layer}.")]
    return index


def circle_in(graph):
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def reached_from(module):
    found = [module]
    for each in found:
        found += sorted(imports(each) & modules().keys() - set(found))
    return set(found)


def test_a_module_imports_only_from_its_own_layer_and_those_before_it():
    pairs = [(module, name) for module in modules() for name in imports(module) & modules().keys()]
    assert not [(module, name) for module, name in pairs if layer_of(name) > layer_of(module)]
    assert not [name for module, name in pairs if module.startswith("audio") and name.startswith("game")]


def test_there_is_no_import_circle():
    assert circle_in({module: imports(module) for module in modules()}) is None


@pytest.mark.parametrize(
    "hidden", ["def f():\n from game.core import match", "if TYPE_CHECKING:\n import game.core.match"]
)
def test_a_circle_through_a_function_or_a_type_check_would_be_found(hidden):
    graph = {module: imports(module) for module in modules()} | {"game.core.cards": set(imports_in(hidden))}
    assert "game.core.cards" in circle_in(graph)


@pytest.mark.parametrize("package", LIBRARIES)
def test_a_package_uses_only_the_standard_library_and_its_own_few_libraries(package):
    allowed = {*LIBRARIES, *LIBRARIES[package], *sys.stdlib_module_names}
    assert not [
        (m, name) for m in within(package) for name in imports(m) if name.split(".")[0] not in allowed
    ]


@pytest.mark.parametrize("game", GAMES)
def test_only_a_games_own_folders_and_the_two_registries_import_it(game):
    own = set(within(f"game.{game}", f"render.{game}"))
    assert {module for module in modules().keys() - own if imports(module) & own} == {
        "game.registry",
        "render.registry",
    }


@pytest.mark.parametrize("part", ["levels", "master", "reasons"])
@pytest.mark.parametrize("game", GAMES)
def test_nothing_that_picks_or_explains_a_move_can_reach_a_position_or_a_match(game, part):
    hidden = {f"game.{game}.position", "game.core.match"}
    assert hidden <= modules().keys()
    assert not [module for module in within(f"game.{game}.{part}") if reached_from(module) & hidden]


def test_no_scene_imports_the_host_or_the_app():
    scenes = [module for module in within("render") if module not in within("render.app")]
    assert not [
        module for module in scenes if imports(module) & {"game.table.host", "game.solo", "render.app.app"}
    ]


def test_any_stands_only_where_json_comes_in():
    sources = {module: path.read_text(encoding="utf-8") for module, path in modules().items()}
    assert {
        module for module, text in sources.items() if re.search(r"import .*\bAny\b|typing\.Any", text)
    } <= READ_JSON | NAMES_A_DTYPE
