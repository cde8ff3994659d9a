"""The lobby. It stays beneath the table for the whole stay, and keeps the session running."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect, display

from audio.cues import Cue
from game.net import protocol as wire
from game.net.session import Session
from game.table.client import TableClient
from render.art.cards import ASPECT
from render.base import theme
from render.base.geometry import Point, centred, cut_bottom, cut_top
from render.base.rail import Rail
from render.registry import EMBLEMS, ui_of
from render.rooms.invitation import Invitation
from render.rooms.lobby_layout import felt_places, lobby_rail, seat_row
from render.rooms.lobby_seats import draw_seats
from render.rooms.routes import RoomRoutes
from render.rooms.seats import RoomSeats
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Action
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone, nothing
from render.ui.widgets.cards import card_fan
from render.ui.widgets.listing import shortened
from render.ui.widgets.sheet import Offer, offer_button, sheet

_WAITING_WIDTH, _WAITING_HEIGHT, _TITLE = 380, 220, 36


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
        self._seats = RoomSeats(ui, session)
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
            display.set_allow_screensaver(session.is_seated)  # nobody touches a window that is the table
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
            self._routes.sit(client, self.invitation)
        return changed

    def back(self) -> None:
        if self.session.room is None:
            super().back()
        else:
            self._routes.confirm_leaving()

    def close(self) -> None:
        display.set_allow_screensaver(True)
        self._routes.hang_up(self.session)

    def rail(self, window: Point) -> Rail:
        return lobby_rail(window, self.session.is_seated)

    def draw(self, canvas: UiCanvas) -> None:
        words, room, link = self.words, self.session.room, self.session.link
        if room is None or link is None:
            key = "friends.opening" if self.session.is_hosted_here else "friends.connecting"
            body = sheet(canvas, words("friends.title"), _WAITING_WIDTH, _WAITING_HEIGHT, self.closing)
            line, felt = cut_bottom(body, _TITLE, theme.GAP)
            canvas.box(felt, theme.CHOSEN, theme.GAP, theme.METAL)
            card_fan(canvas, self.ui.deck, [None] * 5, (felt.centerx, felt.centery - 6), felt.h / 2.1)
            canvas.label(words(key), line, theme.HEADING)
            return
        is_seated, invites = self.session.is_seated, room.phase == "lobby"
        row = seat_row(canvas.size, len(room.seats), is_seated)
        self._draw_sign(canvas, row.sign, room)
        top = draw_seats(canvas, row, self._seats.all, self.ui.now) + 4
        places = felt_places(canvas.size, top, invites, is_seated)
        if fan := places.fan:
            width = min(fan.w / 2.9, fan.h / (ASPECT + 0.5))
            card_fan(canvas, self.ui.deck, EMBLEMS[room.game], (fan.centerx, fan.centery - width / 10), width)
        if invites:
            self.invitation.draw(
                canvas, places.invitation, link, None if is_seated else words("screen.invite")
            )
        offer_button(
            canvas,
            places.leave,
            Offer("leave", words("pause.leave"), self._routes.confirm_leaving, icon="exit"),
        )
        offer_button(canvas, places.way_on, self._way_on(room))

    def _draw_sign(self, canvas: UiCanvas, wall: FRect, room: wire.RoomNews) -> None:
        """The game, and the room's rules."""
        words = self.words
        parts = [words("friends.clock_is", seconds=room.clock)] * bool(room.clock)
        parts += [words("friends.practice").replace(" ", "\N{NO-BREAK SPACE}")] * room.practice
        lines = max(2, int((wall.h - _TITLE - 20) // (theme.NOTE.size * theme.LINE_HEIGHT)))
        rules = ui_of(room.game).describe(words, self.session.options)
        rules = shortened(canvas, rules, theme.NOTE, wall.w - 2 * theme.PAD, lines, parts)
        title = words("friends.room_title", game=words(f"{room.game}.name"))
        width = min(wall.w - 2 * theme.PAD, max(canvas.width_of(rules, theme.NOTE) + 4, 240))
        inner = centred(wall.center, width, _TITLE + canvas.height_of(rules, theme.NOTE, width))
        with canvas.ground(paper=True):
            canvas.card_stock(inner.inflate(2 * theme.PAD, 20))
            heading, note = cut_top(inner, _TITLE)
            canvas.label(title, heading, theme.TITLE)
            canvas.paragraph(rules, note, theme.NOTE, theme.QUIET, "centre")

    def _way_on(self, room: wire.RoomNews) -> Offer:
        words, session, own = self.words, self.session, self._seats.own
        if not session.is_connected:
            return Offer("start", words("friends.reconnecting"), nothing, lit=False)
        if room.phase == "over" and own and not own.news.ready:
            return Offer(
                "start", words("friends.rematch"), partial(session.send, wire.Rematch()), Tone.NEXT, "play"
            )
        if _free_seats(room) == len(room.seats):
            return Offer("start", words("screen.nobody_yet"), nothing, lit=False)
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
        if room.phase == before.phase == "over" and ui.stack.top is not self and session.is_seated:
            for old, seat in zip(before.seats, self._seats.all, strict=True):
                if seat.news.ready and not old.ready and not seat.is_viewers:
                    ui.notices.show(self.words("friends.asks_rematch", name=seat.name))

    def _tell_of_fine(self) -> None:
        record = self.session.record if self.session.is_seated else None
        fines = len(record.info.rounds_under("fined")) if record and record.spec.purse else 0
        if fines > self._fines and record and record.info.assisted_from is None:
            self.ui.notices.show(self.words("friends.fined"))
        self._fines = fines


def _free_seats(room: wire.RoomNews) -> int:
    return sum(seat.status == "free" for seat in room.seats)
