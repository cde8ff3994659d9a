"""A room's seats, one a row. The maker's rows have buttons: a level, a move, a removal."""

from __future__ import annotations

from functools import partial
from typing import get_args

from pygame import FRect

from game.net import protocol as wire
from game.net.session import Session
from render.base import theme
from render.base.geometry import centred, cut_left, cut_right
from render.table.roster import Roster
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Control
from render.ui.question import Question
from render.ui.widgets.buttons import Tone, button, nothing
from render.ui.widgets.cards import portrait
from render.ui.widgets.sheet import Offer

ROW, PITCH = 58, 62
_FACE, _BUTTON = 44, 74
_LEVELS: tuple[wire.Level, ...] = get_args(wire.Level)
_LIGHTS = {"here": theme.GAIN, "away": theme.LOSS, "replaced": theme.LOSS, "left": theme.UNLIT}


def draw_seat_list(canvas: UiCanvas, ui: Context, area: FRect, session: Session, room: wire.RoomNews) -> None:
    words, roster = ui.words, Roster(ui, session.seating, session.seat, is_playing=True)
    for seat, news in enumerate(room.seats):
        row = FRect(area.x, area.y + seat * PITCH, area.w, ROW)
        canvas.box(row, theme.ROW_BEST if seat == session.seat else theme.ROW)
        face, text = cut_left(row.inflate(-12, -10), _FACE, theme.GAP + 2)
        if news.status == "free":
            canvas.box(centred(face.center, _FACE, _FACE), theme.PANEL, _FACE, theme.PANEL_EDGE)
            canvas.icon("plus", face.center, 20, theme.UNLIT)
        else:
            portrait(canvas, roster.characters[seat], face.center, _FACE)
        if light := _LIGHTS.get(news.status):
            canvas.box(centred((face.centerx + 16, face.centery + 16), 14, 14), light, 14, theme.PANEL, 2)
        name = words("friends.free") if news.status == "free" else roster.names[seat]
        if session.is_maker:
            text = _draw_buttons(canvas, ui, text, session, room, seat, name)
        canvas.label(name, text.move(0, -11), theme.STRONG, align="left")
        canvas.label(_status(ui, room, seat), text.move(0, 12), theme.NOTE, theme.QUIET, "left")


def _status(ui: Context, room: wire.RoomNews, seat: int) -> str:
    words, news = ui.words, room.seats[seat]
    status = words(f"friends.status.{news.status}", level=words(f"level.{news.level or 'normal'}"))
    if news.status == "here" and news.leaving:
        status = words("friends.leaving")
    elif news.status == "here" and news.ready:
        status = words("friends.wants_rematch" if room.phase == "over" else "friends.ready")
    return " · ".join([words("friends.maker")] * (seat == room.maker) + [status])


def _draw_buttons(
    canvas: UiCanvas, ui: Context, area: FRect, session: Session, room: wire.RoomNews, seat: int, name: str
) -> FRect:
    """From the right. Gives what is left of the row."""
    words, news = ui.words, room.seats[seat]
    if news.status == "free":
        cell, area = cut_right(area, 2 * _BUTTON + 4, 4)
        level = news.level or "normal"
        step = wire.SetLevel(seat, _LEVELS[(_LEVELS.index(level) + 1) % len(_LEVELS)])
        control = Control(f"level:{seat}", words(f"level.{level}"), cell, partial(session.send, step))
        button(canvas, control, "chart", style=theme.SMALL_STRONG)
        return area
    if room.phase == "lobby":
        cell, area = cut_right(area, _BUTTON, 4)
        swap = wire.Swap((seat, (seat + 1) % len(room.seats)))
        control = Control(f"move:{seat}", words("friends.move"), cell, partial(session.send, swap))
        button(canvas, control, style=theme.SMALL_STRONG)
    if seat != session.seat and news.status in ("here", "away", "replaced"):
        cell, area = cut_right(area, _BUTTON, 4)
        control = Control(
            f"remove:{seat}",
            words("friends.remove"),
            cell,
            partial(_confirm_removal, ui, session, seat, name),
        )
        button(canvas, control, style=theme.SMALL_STRONG)
    return area


def _confirm_removal(ui: Context, session: Session, seat: int, name: str) -> None:
    words = ui.words
    offers = [
        Offer("stay", words("friends.cancel"), nothing),
        Offer("remove", words("friends.remove"), partial(session.send, wire.Remove(seat)), Tone.DANGER),
    ]
    ui.stack.push(Question(ui, words("friends.remove"), words("friends.remove_text", name=name), offers))
