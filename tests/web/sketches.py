"""A stand-in for the artwork, in a module that is quick for another process to import."""

import os


def sketch(mended):
    """It fails until that file exists. Each picture is the number of the process that drew it."""
    mended.read_bytes()
    for name in ("a.png", "b.png"):
        yield name, str(os.getpid()).encode()


def note_the_start(path):
    path.touch()
    return iter(())
