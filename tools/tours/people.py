"""The people at a table: a chosen face, and short and long sayings."""

from __future__ import annotations

from collections.abc import Iterator

from render.art.portraits import Mood
from tools.driver import WindowDriver
from tools.tours.staging import turn_in

_LONG = {"en": "I did not see that one coming!", "ko": "이건 정말 생각도 못 했네요!"}


def people(driver: WindowDriver) -> Iterator[str]:
    driver.ui.change_settings(face="hanbok")
    driver.sit(turn_in("hearts", lambda view: len(view.tricks) == 3 and len(view.trick.cards) == 2))
    seats, words = driver.scene.board.people, driver.ui.words
    seats.react_all(2, Mood.WINCE, Mood.HAPPY)
    seats.say(2, words("saying.oops"))
    yield "people-one-speaks"
    for seat in range(4):
        seats.say(seat, _LONG[words.language])
    yield "people-all-speak"
    driver.ui.change_settings(face="")
