"""The people at a table: a chosen face, short and long sayings, and a friend on the clock."""

from __future__ import annotations

from collections.abc import Iterator

from render.art.portraits import Mood
from tools.driver import WindowDriver, played
from tools.tours.rooms import seat_at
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
    match = played("hearts", lambda match: match.turn == 1 and not match.position.view(0).passing)
    room = seat_at(driver, match, 4, clock=30)
    room.show(match, clock=30)
    room.change_seat(1, leaving=True)
    yield "people-on-the-clock"
