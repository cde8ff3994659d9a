"""Gives freed memory back to the system."""

import ctypes
import sys


def hand_back_memory() -> None:
    """glibc keeps it for the process until it is told to."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
