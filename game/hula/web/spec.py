"""Hula as the host of the page sees it, and the options that a room can be made with."""

from __future__ import annotations

from game.hula.web.choices import choices
from game.hula.web.table import table
from game.hula.words import ROUNDS, STAKES, describe, money
from game.text.language import Catalogue
from game.web.parts import Field, Setting
from game.web.spec import WebSpecOf, switch


def fields(words: Catalogue) -> list[Field]:
    def choice(name: str, *settings: tuple[str, object]) -> Field:
        return Field(name, words(f"hula.option.{name}"), [Setting(text, {name: to}) for text, to in settings])

    def plain_switch(name: str) -> Field:
        return switch(words, f"hula.option.{name}", {name: False}, {name: True})

    # The Hula room seats two, so each of these two options gives way to the other.
    more = [Setting(str(count), {"players": count, "hula_only": False}) for count in (3, 4)]
    return [
        Field("players", words("hula.option.players"), [Setting("2", {"players": 2}), *more]),
        choice("payout", *((words(f"hula.payout.{rule}"), rule) for rule in ("rank", "score"))),
        choice("stake", *((money(words, stake), stake) for stake in STAKES)),
        choice("rounds", *((str(count), count) for count in ROUNDS)),
        choice("no_meld", *((f"× {times}", times) for times in (2, 4))),
        plain_switch("jokers"),
        plain_switch("battle"),
        switch(words, "hula.option.hula_only", {"hula_only": False}, {"hula_only": True, "players": 2}),
        plain_switch("wrap"),
    ]


def amount(words: Catalogue, score: int) -> str:
    return money(words, score, signed=True)


WEB = WebSpecOf(table, choices, amount, describe, fields).shared()
