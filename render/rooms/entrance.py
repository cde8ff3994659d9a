"""Play with friends: make a room, join one, or go back to the last."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.core.seats import FACES
from game.registry import GAMES
from game.storage.tickets import Tickets
from render.base import theme
from render.base.geometry import columns, cut_left, cut_top
from render.registry import EMBLEMS
from render.rooms.routes import RoomRoutes
from render.scenes.name import NameScene
from render.table.roster import shown_name
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone
from render.ui.widgets.cards import card_fan, portrait
from render.ui.widgets.forms import tabs
from render.ui.widgets.sheet import Offer, button_row, inner_width, sheet

_WIDTH, _CAPTION, _CARDS = 480, 30, 92


class EntranceScene(Scene):
    is_overlay = True
    first_focus = f"make:{next(iter(GAMES))}"

    def __init__(self, ui: Context, tickets: Tickets, routes: RoomRoutes) -> None:
        super().__init__(ui)
        self._tickets, self._routes = tickets, routes

    def draw(self, canvas: UiCanvas) -> None:
        words, sections = self.words, self._sections()
        about = canvas.height_of(words("friends.about"), theme.SMALL, inner_width(canvas, _WIDTH))
        height = about + len(sections) * (_CAPTION + theme.BUTTON + theme.GAP) + _CARDS
        height += theme.BUTTON + theme.GAP
        text, body = cut_top(
            sheet(canvas, words("friends.title"), _WIDTH, height, self.closing), about, theme.GAP
        )
        canvas.paragraph(words("friends.about"), text, theme.SMALL, theme.QUIET)
        for caption, offers in sections:
            label, body = cut_top(body, _CAPTION)
            if offers[0].name == self.first_focus:
                place, body = cut_top(body, theme.BUTTON, theme.GAP)
                self._draw_places(canvas, place)
                cards, body = cut_top(body, _CARDS)
                self._draw_emblems(canvas, cards)
            row, body = cut_top(body, theme.BUTTON, theme.GAP)
            if offers[0].name == "name":
                face, row = cut_left(row, row.h, theme.GAP)
                portrait(canvas, self.ui.settings.face or FACES[0], face.center, face.h)
            canvas.label(caption, label, theme.SMALL_STRONG, theme.QUIET, "left")
            button_row(canvas, row, offers)

    def _draw_places(self, canvas: UiCanvas, row: FRect) -> None:
        """Where a new room runs."""
        words, settings = self.words, self.ui.settings
        server = settings.server.rpartition("/")[2] if settings.uses_server else ""
        places = [(False, words("friends.on_this_computer")), (True, server or words("friends.on_a_server"))]
        tabs(canvas, row, "server", places, settings.uses_server, self._choose_place)

    def _choose_place(self, is_a_server: bool) -> None:
        if is_a_server:
            self._routes.ask_for_server()
        else:
            self.ui.change_settings(uses_server=False)

    def _draw_emblems(self, canvas: UiCanvas, area: FRect) -> None:
        """Each game's cards stand in its button."""
        for game, cell in zip(GAMES, columns(area, len(GAMES), theme.GAP), strict=True):
            card_fan(canvas, self.ui.deck, EMBLEMS[game], (cell.centerx, cell.bottom - 28), cell.w / 3.1)

    def _sections(self) -> list[tuple[str, list[Offer]]]:
        ui, words, routes = self.ui, self.words, self._routes
        name = shown_name(ui.settings.name) or words("friends.no_name")
        make = [
            Offer(f"make:{game}", words(f"{game}.name"), partial(routes.make_room, game), Tone.NEXT, "plus")
            for game in GAMES
        ]
        enter = [Offer("join", words("friends.join"), routes.ask_for_link, icon="people")]
        if ticket := self._tickets.latest():
            label = words("friends.return_to", code=ticket.link[-6:])
            enter.append(Offer("return", label, partial(routes.return_to, ticket), icon="undo"))
        return [
            (words("settings.name"), [Offer("name", name, lambda: ui.stack.push(NameScene(ui)), Tone.ROW)]),
            (words("friends.make"), make),
            (words("friends.have_link"), enter),
        ]
