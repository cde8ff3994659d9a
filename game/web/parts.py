"""The parts of a table as the page draws them. `web/types.js` says the same for the page's type checker."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

Mood = Literal["calm", "happy", "sad"]


class Shown(Struct):
    """A card that lies face up."""

    card: str
    label: str
    seat: int | None = None  # who put it there
    note: str = ""  # written beneath it


class Group(Struct):
    seat: int
    label: str
    cards: Sequence[Shown]


class Held(Struct):
    card: str
    label: str
    why: str = ""  # it cannot be selected now
    is_sunk: bool = False  # others can be played, but not this one
    is_new: bool = False
    starts_group: bool = False


class Plate(Struct):
    score: str  # before this round
    tally: str  # how it stands in this round
    label: str
    count: int  # of cards in hand
    is_awaited: bool


class Remark(Struct):
    """A big moment, at the seat whose moment it is."""

    seat: int
    text: str
    mood: Mood = "calm"


class Way(Struct):
    moves: Sequence[str]  # to be sent in turn
    melds: Sequence[Group] = ()  # as it would leave them


class Button(Struct):
    name: str
    label: str
    ways: Sequence[Way] = ()
    why: str = ""  # it has no way
    question: str = ""  # if it has several


class Choices(Struct):
    """What can be done with these cards selected."""

    prompt: str
    buttons: Sequence[Button] = ()
    main: str | None = None  # the button that is gold, and that a swipe presses


class Pile(Struct):
    label: str
    note: str
    cards: Sequence[Shown] | None  # None if it is face down
    button: str  # which a tap on it presses


class Row(Struct):
    seat: int
    place: int
    amount: str
    sign: int  # 1 for good news, and -1 for bad
    total: str = ""
    note: str = ""
    sum: str = ""
    cards: Sequence[Shown] = ()


class Results(Struct):
    title: str
    subtitle: str
    rows: Sequence[Row]
    notes: Sequence[str] = ()


class Table(Struct, kw_only=True):
    heading: str
    note: str
    plates: Sequence[Plate]
    hand: Sequence[Held]
    largest_hand: int
    most_selected: int
    second_tap_plays: bool  # if the card is the only one selected
    choices: Choices  # with no card selected
    told: Sequence[str]  # each event, in a sentence
    remarks: Sequence[Remark]
    trick: Sequence[Shown] | None = None
    taker: int | None = None  # once the trick is whole
    melds: Sequence[Group] = ()
    piles: Sequence[Pile] = ()
    results: Results | None = None  # of the round
    standings: Results | None = None  # of the game


class Setting(Struct):
    label: str
    sets: Mapping[str, object]  # its option's value, and any other that has to follow
    note: str = ""  # shown while it is chosen


class Field(Struct):
    """One of a room's options."""

    name: str
    label: str
    settings: Sequence[Setting]
    note: str = ""
    is_switch: bool = False  # then its settings are off, and on
