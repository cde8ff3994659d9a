"""One copy of the game writes to a folder. The system drops the lock when that copy ends, however it ends."""

from __future__ import annotations

import errno
import os
import sys
import weakref
from pathlib import Path
from typing import BinaryIO

_held: weakref.WeakSet[BinaryIO] = weakref.WeakSet()

if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO) -> None:
        file.seek(0)
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)  # a byte past the end may be locked too

else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _close_inherited() -> None:
        for file in _held:
            file.close()

    # A forked worker that outlived a killed game would otherwise keep the next one from saving.
    os.register_at_fork(after_in_child=_close_inherited)


class Taken(Exception):
    """Another copy holds the folder."""


def take_lock(folder: Path) -> BinaryIO:
    """Held until the file is closed. Raises `Taken`, or `OSError` where nothing can be written."""
    folder.mkdir(parents=True, exist_ok=True)
    file = open(folder / "lock", "ab", buffering=0)  # noqa: SIM115
    try:
        _lock(file)
    except OSError as error:
        # Any other error is a drive that has no locks. Saving matters more than keeping a second copy out.
        if error.errno in (errno.EACCES, errno.EAGAIN):
            file.close()
            raise Taken from error
    _held.add(file)
    return file
