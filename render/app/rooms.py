"""The ways into and out of a room. The network's code loads only once the player makes or joins one."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Protocol

from game.cli.launch import Launch
from game.core.match import Match
from game.core.options import Options
from game.server_settings import PORT, ServerSettings
from game.storage.purse import Standing
from game.storage.settings import LONGEST_LINK
from game.storage.store import Store
from game.storage.tickets import NO_SEAT, Ticket
from game.table.client import TableClient
from game.text.errors import UserError
from game.text.language import Phrase
from render.registry import ui_of
from render.rooms.entrance import EntranceScene
from render.rooms.setup import RoomSetup
from render.scenes.new_game import NewGameScene, Start
from render.table.table import Mode, Table, TableRoutes
from render.ui.context import Context
from render.ui.question import Question
from render.ui.text_prompt import TextPrompt
from render.ui.widgets.buttons import Tone, nothing
from render.ui.widgets.sheet import Offer
from render.web.artwork import ARTWORK

if TYPE_CHECKING:
    from game.net.links import RoomLink
    from game.net.own_host import OwnHost
    from game.net.protocol import Create, Join
    from game.net.session import Connection, Session
    from render.rooms.invitation import Invitation

_EVERY_ADDRESS, _LOOPBACK = "0.0.0.0", "127.0.0.1"


class SoloRoutes(TableRoutes, Protocol):
    def sit(self, client: TableClient, mode: Mode, routes: TableRoutes | None = None) -> Table: ...
    def sit_for_keeps(self, client: TableClient, routes: TableRoutes | None = None) -> Table: ...
    def rules(self, game: str, options: Options | None = None) -> None: ...
    def settings(self) -> None: ...


def open_line(find_host: Callable[[], RoomLink], hello: Create | Join) -> Connection:
    from game.net.line import Line

    return Line(find_host, hello)


class RoomRouter:
    def __init__(self, ui: Context, store: Store, launch: Launch, solo: SoloRoutes) -> None:
        self._ui, self._store, self._launch, self._solo = ui, store, launch, solo
        self.own_host: OwnHost | None = None
        self.session: Session | None = None
        self.dial = open_line

    # Getting in

    def entrance(self) -> None:
        self._ui.stack.push(EntranceScene(self._ui, self._store.tickets, self))

    def make_room(self, game: str) -> None:
        setup = RoomSetup(self._ui)
        start = Start("friends.make_title", "friends.make", partial(self._create, game, setup))
        self._ui.stack.push(NewGameScene(self._ui, ui_of(game), setup, start))

    def ask_for_link(self, typed: str = "") -> None:
        ui = self._ui
        title, hint = ui.words("friends.link_title"), ui.words("friends.link_hint")
        ui.stack.push(TextPrompt(ui, title, typed, LONGEST_LINK, self.join, False, hint))

    def ask_for_server(self, typed: str | None = None) -> None:
        ui = self._ui
        title, hint = ui.words("friends.server_title"), ui.words("friends.server_hint")
        text = ui.settings.server if typed is None else typed
        ui.stack.push(TextPrompt(ui, title, text, LONGEST_LINK, self._choose_server, False, hint))

    def _choose_server(self, text: str) -> None:
        from game.net.links import RoomLink

        try:
            self._ui.change_settings(server=RoomLink.of_server(text).server, uses_server=True)
        except UserError as error:
            edit = Offer("edit", self._ui.words("friends.edit_server"), partial(self.ask_for_server, text))
            self._tell(error.phrase, edit, title="friends.server_title")

    def join(self, text: str) -> None:
        from game.net.links import RoomLink
        from game.net.protocol import PROTOCOL, Join

        if not text:
            return
        try:
            link = RoomLink.read(text)
        except UserError as error:
            self._tell(error.phrase, self._edit_offer(text))
            return
        if ticket := self._store.tickets.of_link(str(link)):
            self.return_to(ticket)
        else:
            self._connect(lambda: link, Join(PROTOCOL, self._name, lang=self._ui.words.language), False, None)

    def offer_return(self) -> None:
        words, ticket = self._ui.words, self._store.tickets.latest()
        assert ticket is not None
        offers = [
            Offer("return", words("friends.return"), partial(self.return_to, ticket), Tone.NEXT, "people"),
            Offer("later", words("lesson.skip"), nothing),
        ]
        topic = "screen" if ticket.seat == NO_SEAT else "friends"
        text = words(f"{topic}.return_text", game=words(f"{ticket.game}.name"), code=ticket.link[-6:])
        self._ui.stack.push(Question(self._ui, words(f"{topic}.return_title"), text, offers))

    def return_to(self, ticket: Ticket) -> None:
        from game.net.links import RoomLink
        from game.net.protocol import PROTOCOL, Join

        def find_host() -> RoomLink:
            link = RoomLink.read(ticket.link)
            return start_host(link.port)._replace(code=link.code) if start_host else link

        self.close()
        start_host = self._hosting() if ticket.is_hosted_here else None
        hello = Join(PROTOCOL, self._name, ticket.token, self._ui.words.language)
        self._connect(find_host, hello, bool(start_host), ticket)

    def hang_up(self, session: Session) -> None:
        session.close()
        if session is self.session:
            self.close()

    def close(self) -> None:
        """Hangs up. The seat is kept, and offered again."""
        if self.session:
            self.session.close()
        if self.own_host:
            self.own_host.close()
        self.session = self.own_host = None

    @property
    def _name(self) -> str:
        return self._ui.settings.name.strip()

    def _create(self, game: str, setup: RoomSetup, options: Options) -> None:
        from game.net.links import RoomLink
        from game.net.protocol import PROTOCOL, Create

        settings, language = self._ui.settings, self._ui.words.language
        rules = (game, options.write(), setup.clock, setup.is_practice)
        hello = Create(PROTOCOL, self._name, *rules, language, seated=not setup.is_screen)
        port = PORT if self._launch.port is None else self._launch.port
        self.close()
        if settings.uses_server:
            self._connect(partial(RoomLink.of_server, settings.server), hello, False, None)
        else:
            self._connect(partial(self._hosting(), port), hello, True, None)

    def _hosting(self) -> Callable[[int], RoomLink]:
        """Gives what starts the host, on another thread, and gives the window's own link to it."""
        from game.net.links import RoomLink, with_port
        from game.net.own_host import OwnHost

        host = self.own_host = OwnHost()
        launch, speed = self._launch, self._ui.settings.speed
        address = launch.host or _EVERY_ADDRESS
        # An instant pace would hurry the guests too, so only the flag asks for it.
        settings = ServerSettings(
            self._store.folder,
            address,
            speed=launch.speed or speed.replace("instant", "fast"),
            artwork=ARTWORK,
        )

        def start(port: int) -> RoomLink:
            port = host.start(settings._replace(port=launch.port or port))
            return RoomLink(False, with_port(_LOOPBACK if address == _EVERY_ADDRESS else address, port))

        return start

    def _connect(
        self,
        find_host: Callable[[], RoomLink],
        hello: Create | Join,
        is_hosted_here: bool,
        ticket: Ticket | None,
    ) -> None:
        from game.net.own_host import own_addresses
        from game.net.session import Session
        from render.rooms.lobby import LobbyScene

        ui = self._ui
        session = self.session = Session(
            self.dial(find_host, hello), self._store, lambda: ui.now, is_hosted_here, ticket
        )
        listens_everywhere = is_hosted_here and self._launch.host in (None, _EVERY_ADDRESS)
        ui.stack.unwind()
        on_end = partial(self._explain_end, session, ticket)
        ui.stack.push(LobbyScene(ui, session, own_addresses() if listens_everywhere else None, self, on_end))

    def _explain_end(self, session: Session, ticket: Ticket | None) -> None:
        if session.ended is None or session.has_left:
            return
        tickets, words = self._store.tickets, self._ui.words
        if session.room:
            self._tell(session.ended, title="friends.ended" if session.is_seated else "screen.ended")
        elif ticket and tickets.of_link(ticket.link):
            self._tell(
                session.ended, Offer("forget", words("friends.forget"), partial(tickets.drop, ticket.token))
            )
        elif ticket or not (session.link and session.link.code):
            self._tell(session.ended)
        else:
            self._tell(session.ended, self._edit_offer(str(session.link)))

    def _edit_offer(self, link: str) -> Offer:
        return Offer("edit", self._ui.words("friends.edit"), partial(self.ask_for_link, link))

    def _tell(self, reason: Phrase, *more: Offer, title: str = "friends.cannot_enter") -> None:
        words = self._ui.words
        offers = [Offer("ok", words("ok"), nothing, Tone.NEXT), *more]
        self._ui.stack.push(Question(self._ui, words(title), words.say(reason), offers))

    # At the table

    def sit(self, client: TableClient, invitation: Invitation) -> Table:
        from render.rooms.company import RoomCompany
        from render.rooms.screen import ScreenCompany

        assert self.session is not None
        if client.is_seated:
            table = self._solo.sit_for_keeps(client, self)
            table.company = RoomCompany(table, self.session)
        else:
            table = self._solo.sit(client, Mode(is_kept=True), self)
            table.company = ScreenCompany(table, self.session, invitation)
        return table

    def pause(self, table: Table) -> None:
        from render.rooms.menu import RoomMenu

        if self.session is None or self.session.ended:
            table.leave()
        else:
            self._ui.stack.push(RoomMenu(table, self.session, self))

    def results(self, table: Table) -> None:
        if table.client.is_seated:
            self._solo.results(table)
        else:
            self._ui.stack.push(ui_of(table.game.name).results_scene(table, None))

    def review(self, match: Match, round_index: int = 0, seat: int | None = None) -> None:
        self._solo.review(match, round_index, seat)

    def rules(self, game: str, options: Options | None = None) -> None:
        self._solo.rules(game, options)

    def settings(self) -> None:
        self._solo.settings()

    def play_again(self, table: Table) -> None:
        from game.net.protocol import Rematch

        if self.session:
            self.session.send(Rematch())
        table.leave()

    def purse_after(self, record: Match) -> Standing:
        return self._store.room_purse(record)

    def confirm_leaving(self) -> None:
        from render.rooms.leaving import confirm_leaving

        if self.session:
            confirm_leaving(self._ui, self.session, self._store)
