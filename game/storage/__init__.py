"""The data folder: saves, history, settings and the purse."""

from game.storage.entry import Entry
from game.storage.store import Store

__all__ = ["Entry", "Store"]
