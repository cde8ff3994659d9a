"""A room and the people in it, worded for a page."""

from __future__ import annotations

from game.net import protocol as wire
from game.net.seating import seating_of
from game.registry import spec_of, web_of
from game.text.language import Catalogue, catalogue


def company_of(room: wire.RoomNews, me: int, language: str) -> wire.Json:
    words, seating = catalogue(language), seating_of(room, me)
    names = seating.names(words, me)
    rules = [web_of(room.game).describe(words, spec_of(room.game).options.read(room.options))]
    rules += [words("friends.clock_is", seconds=room.clock)] if room.clock else []
    rules += [words("friends.practice")] if room.practice else []
    seats = [
        {
            "name": words("friends.free") if each.status == "free" else names[seat],
            "face": seating.character(seat),
            "status": _status(words, room, seat),
            "mark": _mark(words, each),
        }
        for seat, each in enumerate(room.seats)
    ]
    slow = [
        names[seat]
        for seat, each in enumerate(room.seats)
        if each.status in ("here", "away") and not each.ready and seat != me
    ]
    waiting = words("friends.waiting_for", names=", ".join(slow)) if slow else words("friends.waiting")
    return {
        "title": words("friends.room_title", game=words(f"{room.game}.name")),
        "rules": " · ".join(rules),
        "seats": seats,
        "waiting": words("friends.waiting_for_maker") if room.phase == "lobby" else waiting,
    }


def _status(words: Catalogue, room: wire.RoomNews, seat: int) -> str:
    news = room.seats[seat]
    key = f"friends.status.{news.status}"
    if news.status == "here" and news.leaving:
        key = "friends.leaving"
    elif news.status == "here" and news.ready:
        key = "friends.wants_rematch" if room.phase == "over" else "friends.ready"
    status = words(key, level=words(f"level.{news.level or 'normal'}"))
    is_maker = seat == room.maker and news.status != "free" and not room.screen
    return f"{words('friends.maker')} · {status}" if is_maker else status


def _mark(words: Catalogue, news: wire.SeatNews) -> str:
    """A word for the seat's plate, if it is out of the ordinary."""
    if news.status in ("away", "replaced", "left"):
        return words(f"friends.mark.{news.status}")
    return words("friends.mark.leaving") if news.leaving else ""
