"""What goes into the executable, and what stays out."""

from __future__ import annotations

import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PACKAGES = ("game", "render", "audio")

Entry = tuple[str, str, str]  # PyInstaller's: the name inside, the source file, the kind

_UNUSED_OF_PYTHON = (
    "_hashlib",  # with it goes OpenSSL; hashlib has its own SHA-2
    "_pydecimal",
    "_ssl",
    "asyncio",
    "bz2",
    "doctest",
    "email",
    "ftplib",
    "http",
    "lzma",
    "pdb",
    "pydoc",
    "readline",
    "sqlite3",
    "ssl",
    "tarfile",
    "tkinter",
    "unittest",
    "urllib.request",
    "webbrowser",
    "xmlrpc",
)
_UNUSED_OF_NUMPY = ("_core._simd", "distutils", "f2py", "ma", "polynomial", "testing")
_UNUSED_OF_PYGAME = ("_camera", "_freetype", "_sdl2", "camera", "freetype", "ftfont", "midi", "pypm")
_OFTEN_INSTALLED = ("pkg_resources", "psutil", "pytest", "scipy", "setuptools", "threadpoolctl", "yaml")
UNUSED_MODULES = (
    *_UNUSED_OF_PYTHON,
    *(f"numpy.{name}" for name in _UNUSED_OF_NUMPY),
    *(f"pygame.{name}" for name in _UNUSED_OF_PYGAME),
    *_OFTEN_INSTALLED,
)
# Every Linux desktop has these, and an older copy of ours would keep its graphics driver from loading.
_LEFT_TO_LINUX = ("libstdc++.so", "libgcc_s.so")


def own_modules() -> list[str]:
    """All of them, since some are loaded by name."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in _own_files(["*.py"]))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths]


def own_data() -> list[tuple[str, str]]:
    """The same files as the wheel holds, each with its folder inside."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    patterns = project["tool"]["setuptools"]["package-data"]["*"]
    return [(str(path), str(path.parent.relative_to(ROOT))) for path in _own_files(patterns)]


def slimmed(binaries: Iterable[Entry], workshop: Path) -> list[Entry]:
    if sys.platform != "linux":
        return list(binaries)
    return [
        (name, _stripped(source, workshop / name) if _is_pythons_own(source, kind) else source, kind)
        for name, source, kind in binaries
        if not name.startswith(_LEFT_TO_LINUX)
    ]


def _own_files(patterns: Iterable[str]) -> Iterator[Path]:
    for pattern in patterns:
        for package in PACKAGES:
            yield from sorted((ROOT / package).rglob(pattern))


def _is_pythons_own(source: str, kind: str) -> bool:
    """A wheel's libraries were patched after linking, and some no longer load once stripped."""
    return kind != "SYMLINK" and (
        Path(source).name.startswith("libpython") or Path(source).parent.name == "lib-dynload"
    )


def _stripped(source: str, copy: Path) -> str:
    if not shutil.which("strip"):
        return source
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    return str(copy)
