"""The lobby. It stays beneath the table for the whole stay, and keeps the session running."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from audio.cues import Cue
from game.net import protocol as wire
from game.net.session import Session
from game.table.client import TableClient
from render.base import theme
from render.base.geometry import centred, cut_bottom, cut_left, cut_top
from render.registry import EMBLEMS, ui_of
from render.rooms.invitation import Invitation
from render.rooms.routes import RoomRoutes
from render.rooms.seat_list import PITCH, draw_seat_list
from render.table.roster import Roster
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Action
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone, nothing
from render.ui.widgets.cards import card_fan
from render.ui.widgets.sheet import HEADER, Offer, button_row, padding, sheet

_WIDE, _TALL, _ALONE = 920, 540, 480
_RULES, _INVITATION = 60, 256
_LEAST_EMBLEM, _MOST_EMBLEM = 64, 130


class LobbyScene(Scene):
    first_focus = "start"

    def __init__(
        self,
        ui: Context,
        session: Session,
        addresses: Sequence[str] | None,
        routes: RoomRoutes,
        on_end: Action,
    ) -> None:
        """`on_end` is called once a stay that has ended is off the stack."""
        super().__init__(ui)
        self.session, self._routes, self._on_end = session, routes, on_end
        self.invitation = Invitation(ui, addresses)
        self._seated: TableClient | None = None
        self._fines = 0
        self._room: wire.RoomNews | None = None

    @property
    def awaits_player(self) -> bool:
        return self.session.claims is None  # or the gauge would stutter

    def update(self) -> bool:
        ui, session = self.ui, self.session
        changed = session.poll()
        while session.remarks:
            ui.notices.show(self.words.say(session.remarks.pop(0)))
        if changed:
            self._tell_of_fine()
            self._tell_of_people()
        depth, client = ui.stack.scenes.index(self), session.client
        if session.ended:
            # Whoever left at the end of a round still sees it end. The table has yet to read new states.
            sees_end = changed or (client and client.state.round_over and not client.is_ready)
            if ui.stack.top is self or not sees_end:
                ui.stack.unwind(depth)
                self._on_end()
        elif client is not None and client is not self._seated:
            self._seated = client
            ui.stack.unwind(depth + 1)
            self._routes.sit(client)
        return changed

    def back(self) -> None:
        if self.session.room is None:
            super().back()
        else:
            self._routes.confirm_leaving()

    def close(self) -> None:
        self._routes.hang_up(self.session)

    def draw(self, canvas: UiCanvas) -> None:
        words, room, link = self.words, self.session.room, self.session.link
        if room is None or link is None:
            key = "friends.opening" if self.session.is_hosted_here else "friends.connecting"
            body = sheet(canvas, words("friends.title"), _ALONE, theme.BUTTON, self.closing)
            canvas.label(words(key), body, theme.BODY, theme.QUIET)
            return
        invites, seats = room.phase == "lobby", len(room.seats) * PITCH + _RULES
        if not invites:
            size = (_ALONE, seats)
        else:
            size = (
                (_WIDE, max(seats, _INVITATION + 60))
                if canvas.wide
                else (_TALL, seats + _INVITATION + theme.PAD)
            )
        title = words("friends.room_title", game=words(f"{room.game}.name"))
        height = size[1] + theme.PAD + theme.BUTTON
        self._draw_emblem(canvas, room.game, (canvas.size[1] - height - HEADER) / 2 - padding(canvas))
        body = sheet(canvas, title, size[0], height, self.closing)
        foot, body = cut_bottom(body, theme.BUTTON, theme.PAD)
        if invites:
            part, body = (
                cut_left(body, body.w / 2 - theme.PAD, 2 * theme.PAD)
                if canvas.wide
                else cut_top(body, _INVITATION, theme.PAD)
            )
            self.invitation.draw(canvas, part, link)
        body, rules = cut_top(body, len(room.seats) * PITCH)
        draw_seat_list(canvas, self.ui, body, self.session, room)
        self._draw_rules(canvas, cut_top(rules, _RULES)[0], room)
        leave = Offer("leave", words("pause.leave"), self._routes.confirm_leaving, icon="exit")
        button_row(canvas, foot, [leave, self._way_on(room)])

    def _draw_emblem(self, canvas: UiCanvas, game: str, top: float) -> None:
        """The game's cards rise from behind the sheet, where there is room above it."""
        if (width := min(top * 0.86, _MOST_EMBLEM)) >= _LEAST_EMBLEM:
            card_fan(canvas, self.ui.deck, EMBLEMS[game], (canvas.rect.centerx, top - width * 0.2), width)

    def _draw_rules(self, canvas: UiCanvas, area: FRect, room: wire.RoomNews) -> None:
        words = self.words
        parts = [ui_of(room.game).describe(words, self.session.options)]
        parts += [words("friends.clock_is", seconds=room.clock)] * bool(room.clock)
        parts += [words("friends.practice")] * room.practice
        icon, area = cut_left(area, 56)
        text = " · ".join(parts)
        canvas.icon("book", icon.center, 22, theme.QUIET)
        area = centred(area.center, area.w, canvas.height_of(text, theme.NOTE, area.w))
        canvas.paragraph(text, area, theme.NOTE, theme.QUIET)

    def _way_on(self, room: wire.RoomNews) -> Offer:
        words, session = self.words, self.session
        if not session.is_connected:
            return Offer("start", words("friends.reconnecting"), nothing, lit=False)
        if room.phase == "over" and not room.seats[session.seat].ready:
            return Offer(
                "start", words("friends.rematch"), partial(session.send, wire.Rematch()), Tone.NEXT, "play"
            )
        if room.phase == "lobby" and session.is_maker:
            return Offer(
                "start", words("new_game.start"), partial(session.send, wire.Start()), Tone.NEXT, "play"
            )
        key = "friends.waiting_for_maker" if room.phase == "lobby" else "friends.waiting"
        return Offer("start", words(key), nothing, lit=False)

    def _tell_of_people(self) -> None:
        """A chime when someone comes, and word of a rematch for a player who is still at the results."""
        ui, session = self.ui, self.session
        before, room = self._room, session.room
        self._room = room
        if before is None or room is None:
            return
        if room.phase == "lobby" and _free_seats(room) < _free_seats(before):
            ui.speaker.play(Cue.YOUR_TURN)
        if room.phase == before.phase == "over" and ui.stack.top is not self:
            for seat, (old, new) in enumerate(zip(before.seats, room.seats, strict=True)):
                if new.ready and not old.ready and seat != session.seat:
                    name = Roster(ui, session.seating, session.seat).names[seat]
                    ui.notices.show(self.words("friends.asks_rematch", name=name))

    def _tell_of_fine(self) -> None:
        record = self.session.record
        fines = len(record.info.rounds_under("fined")) if record and record.spec.purse else 0
        if fines > self._fines and record and record.info.assisted_from is None:
            self.ui.notices.show(self.words("friends.fined"))
        self._fines = fines


def _free_seats(room: wire.RoomNews) -> int:
    return sum(seat.status == "free" for seat in room.seats)
