"""The log of an unexpected error, for the player to pass on."""

from __future__ import annotations

import sys
from datetime import datetime
from pathlib import Path

from game import VERSION


def write_error_log(folder: Path, error: BaseException, now: datetime) -> Path | None:
    import platform
    import tempfile
    import traceback

    report = (
        f"Hearts & Hula {VERSION}\n{now.isoformat(timespec='seconds')}\n"
        f"{platform.platform()}\nPython {sys.version}\n\n{''.join(traceback.format_exception(error))}"
    )
    for place in (folder / "logs", None):  # None is the system's temporary folder
        try:
            if place is not None:
                place.mkdir(parents=True, exist_ok=True)
            handle, name = tempfile.mkstemp(".log", f"hearts-hula-{now:%Y%m%d-%H%M%S}-", place)
            with open(handle, "w", encoding="utf-8", errors="backslashreplace") as file:
                file.write(report)
        except OSError:
            continue
        return Path(name)
    return None
