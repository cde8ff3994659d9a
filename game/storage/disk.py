"""The few ways in which a stored file ever changes. Each happens whole or not at all."""

from __future__ import annotations

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

# On Windows a file cannot be replaced while a virus scanner or a second copy is reading it.
BUSY_WAITS = (0.01, 0.03, 0.1, 0.3) if sys.platform == "win32" else ()


def write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.tmp")
    try:
        with open(draft, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        move(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    for wait in BUSY_WAITS:
        with suppress(PermissionError):
            os.replace(source, target)
            break
        time.sleep(wait)
    else:
        os.replace(source, target)
    for folder in dict.fromkeys((target.parent, source.parent)):
        _sync_folder(folder)


def remove(path: Path) -> None:
    path.unlink(missing_ok=True)
    _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    """Makes a new name outlast a power cut. Windows and some network drives cannot, and say so."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
