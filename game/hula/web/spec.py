"""Hula as the host of the page sees it."""

from __future__ import annotations

from game.hula.web.choices import choices
from game.hula.web.table import table
from game.hula.words import describe, money
from game.text.language import Catalogue
from game.web.spec import WebSpecOf


def amount(words: Catalogue, score: int) -> str:
    return money(words, score, signed=True)


WEB = WebSpecOf(table, choices, amount, describe).shared()
