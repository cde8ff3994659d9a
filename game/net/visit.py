"""One connection's conversation: its hello, and then its messages to a room."""

from __future__ import annotations

import asyncio
import logging
from itertools import count

from aiohttp import WSMessage, WSMsgType, web

from game.net import protocol as wire
from game.net.connection import Connection
from game.net.directory import Directory
from game.net.limits import Addresses, Allowance
from game.net.mail import refusal
from game.net.roll import Member
from game.net.room import Room
from game.server_settings import ServerSettings
from game.text.errors import UserError
from game.text.language import LANGUAGES
from game.text.names import clean_name

log = logging.getLogger("rooms")
HELLO_SECONDS = 30.0
_NUMBERS = count()


class Visit:
    def __init__(
        self,
        settings: ServerSettings,
        directory: Directory,
        addresses: Addresses,
        connection: Connection,
        address: str,
        code: str | None,
    ) -> None:
        self._limits, self._directory, self._addresses = settings.limits, directory, addresses
        self._connection, self._address, self._code = connection, address, code
        self._language, self._number = "en", next(_NUMBERS)
        self._seated: tuple[Room, Member] | None = None

    async def converse(self, socket: web.WebSocketResponse) -> None:
        """Until the connection ends, or passes a limit that ends it."""
        loop, limits = asyncio.get_running_loop(), self._limits
        allowance = Allowance(limits.burst, limits.messages_per_second, loop.time)
        patience = loop.call_later(HELLO_SECONDS, self._end_if_unseated)
        try:
            with self._addresses.connected(self._address):
                async for frame in socket:
                    if frame.type is WSMsgType.ERROR:
                        break
                    if allowance.is_spent:
                        raise UserError("room.too_fast", most=limits.messages_per_second)
                    if not self._connection.is_closing and not self._take(frame):
                        allowance.spend()
        except UserError as error:
            self._refuse(error)
        finally:
            patience.cancel()

    def end(self, was_clean: bool) -> None:
        if self._seated:
            room, member = self._seated
            room.drop(member, self._connection, was_clean)
            self._directory.run(room)

    def _take(self, frame: WSMessage) -> bool:
        """Whether it was the first since the seat was last waited for. The game itself limits those."""
        try:
            if frame.type is not WSMsgType.TEXT:
                raise UserError("room.not_text")
            if len(frame.data.encode()) > wire.MOST_FRAME_BYTES:
                raise UserError("room.too_large", most=wire.MOST_FRAME_BYTES // 1024)
            return self._handle(wire.read_from_client(frame.data))
        except UserError as error:
            self._refuse(error)
        except Exception as error:  # a fault of ours must not end anyone's game
            log.error("a message could not be handled: %r", error)
            self._refuse(UserError("room.host_fault"))
        return False

    def _handle(self, message: wire.FromClient) -> bool:
        if isinstance(message, wire.Create | wire.Join):
            self._greet(message)
            return False
        if self._seated is None:
            raise UserError("room.hello_first")
        if isinstance(message, wire.Ping):  # the room is not told, as it is no sign that a person is there
            self._connection.send(wire.write(wire.Pong()))
            return False
        if isinstance(message, wire.Rename):
            message = wire.Rename(self._checked_name(message.name))
        room, member = self._seated
        was_due = room.receive(member, self._connection, message)
        self._directory.run(room)
        return was_due

    def _greet(self, hello: wire.Create | wire.Join) -> None:
        if self._seated:
            raise UserError("room.already_seated")
        self._language = hello.lang if hello.lang in LANGUAGES else "en"
        name = self._checked_name(hello.name)
        if isinstance(hello, wire.Create) != (self._code is None):
            raise UserError("room.wrong_path")
        if isinstance(hello, wire.Create):
            room, token = self._directory.create(hello, self._address), None
        else:
            room, token = self._find(hello.token), hello.token
        if isinstance(hello, wire.Create) and not hello.seated:
            token = room.set_up_screen(name, self._language).token
        self._seated = (
            room,
            room.enter(self._connection, name, self._language, token, self._number, hello.page),
        )
        self._directory.run(room)

    def _checked_name(self, name: str) -> str:
        if len(name) > self._limits.name_length:
            raise UserError("room.name_too_long", most=self._limits.name_length)
        return clean_name(name).strip()

    def _find(self, token: str | None) -> Room:
        """A good token gets in even from an address that has guessed too often."""
        room = self._directory.find((self._code or "").upper())
        if room and token and room.roll.holder_of(token):
            return room
        self._addresses.check_guess(self._address)
        if room is None or token is not None:
            self._addresses.note_wrong_code(self._address)
            raise UserError("room.unknown_token") if room else UserError("room.no_such_room")
        return room

    def _refuse(self, error: UserError) -> None:
        self._connection.send(wire.write(refusal(error.phrase, self._language)))

    def _end_if_unseated(self) -> None:
        if self._seated is None:
            self._refuse(UserError("room.hello_first"))
            self._connection.close()
