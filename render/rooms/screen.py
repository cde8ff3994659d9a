"""What a room adds to a window that is the table and has no seat: who is waited for, and the room's code."""

from __future__ import annotations

from game.net.links import RoomLink
from game.net.session import Session
from render.rooms.company import RoomCompany
from render.rooms.invitation import Invitation
from render.table.table import Table
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.scene import Scene
from render.ui.widgets.sheet import sheet

_MOST_NAMES = 2  # that the prompt has room for
_SHEET = (800, 380)


class ScreenCompany(RoomCompany):
    def __init__(self, table: Table, session: Session, invitation: Invitation) -> None:
        super().__init__(table, session)
        self._invitation = invitation

    def tool(self) -> None:
        return None

    def prompt(self) -> str:
        board = self._table.board
        if said := super().prompt():
            return said
        if self._table.round_is_over:
            return self.waiting_for(self.unready) or ""
        if board.to_move is not None:
            return self._ui.words("screen.turn", name=board.roster.names[board.to_move])
        slow = self.waiting_for(board.choosing) if len(board.choosing) <= _MOST_NAMES else None
        return slow or board.commentary()

    def readiness(self) -> str:
        people = len(self.people)
        return self._ui.words("screen.ready", count=people - len(self.unready), people=people)

    def is_timed(self, seat: int) -> bool:
        return super().is_timed(seat) or (seat in self._table.board.choosing and seat in self.people)

    def draw(self, canvas: UiCanvas) -> None:
        super().draw(canvas)
        ui, card, link = self._ui, self._table.board.layout.invitation, self._session.link
        if card and link:
            self._invitation.draw_small(
                canvas, card, link, lambda: ui.stack.push(WayBackScene(ui, self._invitation, link))
            )


class WayBackScene(Scene):
    """The QR code at its full size, for somebody whose phone has lost the page."""

    is_overlay = True
    first_focus = "close"

    def __init__(self, ui: Context, invitation: Invitation, link: RoomLink) -> None:
        super().__init__(ui)
        self._invitation, self._link = invitation, link

    def draw(self, canvas: UiCanvas) -> None:
        body = sheet(canvas, self.words("screen.come_back"), *_SHEET, self.closing)
        self._invitation.draw_on(canvas, body, self._link, self.words("screen.come_back_text"))
