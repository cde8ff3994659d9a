"""What goes into the executable, and what stays out."""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parents[1]
PACKAGES = ("game", "render", "audio", "web")

Entry = tuple[str, str, str]  # PyInstaller's: the name inside, the source file, the kind

_UNUSED_OF_PYTHON = (
    "_hashlib",  # or each start would load OpenSSL; hashlib has its own SHA-1 and SHA-2
    "_pydecimal",
    "bz2",
    "doctest",
    "ftplib",
    "lzma",
    "pdb",
    "pydoc",
    "readline",
    "sqlite3",
    "tarfile",
    "tkinter",
    "unittest",
    "webbrowser",
    "xmlrpc",
)
_UNUSED_OF_NUMPY = ("_core._simd", "distutils", "f2py", "ma", "polynomial", "testing")
_UNUSED_OF_PYGAME = ("_camera", "_freetype", "_sdl2", "camera", "freetype", "ftfont", "midi", "pypm")
_OFTEN_INSTALLED = ("pkg_resources", "psutil", "pytest", "scipy", "setuptools", "threadpoolctl", "yaml")
_OPTIONAL_TO_AIOHTTP = ("aiodns", "brotli", "brotlicffi", "gunicorn", "uvloop")
UNUSED_MODULES = (
    *_UNUSED_OF_PYTHON,
    *(f"numpy.{name}" for name in _UNUSED_OF_NUMPY),
    *(f"pygame.{name}" for name in _UNUSED_OF_PYGAME),
    *_OFTEN_INSTALLED,
    *_OPTIONAL_TO_AIOHTTP,
)
# Every Linux desktop has these, and an older copy of ours would keep its graphics driver from loading.
_LEFT_TO_LINUX = ("libstdc++.so", "libgcc_s.so")
_WITH_DEBUG_SYMBOLS = ("aiohttp", "frozenlist", "multidict", "propcache", "yarl")
_LICENCE = re.compile("LICEN[CS]E|COPYING|NOTICE|LGPL", re.IGNORECASE)


def own_modules() -> list[str]:
    """All of them, since some are loaded by name."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in _own_files(["*.py"]))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths]


def own_data() -> list[tuple[str, str]]:
    """The same files as the wheel holds, each with its folder inside."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    patterns = project["tool"]["setuptools"]["package-data"]["*"]
    return [(str(path), str(path.parent.relative_to(ROOT))) for path in _own_files(patterns)]


def licences() -> list[tuple[str, str]]:
    """Of every library that the game needs, and of all that those need, each with its folder inside."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    needs = list(project["project"]["dependencies"])
    found: dict[str, list[tuple[str, str]]] = {}
    for need in map(Requirement, needs):
        name = canonicalize_name(need.name)
        if name in found or (need.marker and not need.marker.evaluate({"extra": ""})):
            continue
        library = distribution(name)
        needs += library.requires or ()
        found[name] = [
            (str(file.locate()), str(Path("licences", name, *file.parts[1:-1])))
            for file in library.files or ()
            if _LICENCE.match(file.name) and file.suffix not in (".py", ".pyc")
        ]
    return [each for files in found.values() for each in files]


def slimmed(binaries: Iterable[Entry], workshop: Path) -> list[Entry]:
    if sys.platform != "linux":
        return list(binaries)
    return [
        (name, _stripped(source, workshop / name) if _may_be_stripped(name, source, kind) else source, kind)
        for name, source, kind in binaries
        if not name.startswith(_LEFT_TO_LINUX)
    ]


def _own_files(patterns: Iterable[str]) -> Iterator[Path]:
    for pattern in patterns:
        for package in PACKAGES:
            yield from sorted((ROOT / package).rglob(pattern))


def _may_be_stripped(name: str, source: str, kind: str) -> bool:
    """numpy's and pygame's libraries were patched after linking, and some no longer load once stripped."""
    is_pythons_own = Path(source).name.startswith("libpython") or Path(source).parent.name == "lib-dynload"
    return kind != "SYMLINK" and (is_pythons_own or Path(name).parts[0] in _WITH_DEBUG_SYMBOLS)


def _stripped(source: str, copy: Path) -> str:
    if not shutil.which("strip"):
        return source
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    return str(copy)
