"""People who sit in a room as a window does, with a data folder of their own, but with no screen."""

import json
import time
from random import Random

from game.net import protocol as wire
from game.net.line import Line
from game.net.links import RoomLink
from game.net.session import Session
from game.storage.store import Store
from game.text.errors import UserError
from tests.game.storage.inspecting import wait_until


class Tapped(Line):
    """Keeps all that the host sent, as JSON."""

    def __init__(self, *arguments):
        self.heard = []
        super().__init__(*arguments)

    def receive(self):
        news = super().receive()
        self.heard += [json.loads(wire.write(each)) for each in news if isinstance(each, wire.Message)]
        return news


class Stay:
    def __init__(self, folder, link, hello, ticket=None, store=None):
        self.store, self.rng = store or Store(folder), Random(1)
        self.line = Tapped(lambda: link, hello)
        self.session = Session(self.line, self.store, time.monotonic, False, ticket)
        wait_until(lambda: self.session.poll() and (self.session.room or self.session.ended))

    @classmethod
    def make(cls, folder, host, game, **options):
        link = RoomLink.of_server(host.url)
        return cls(folder, link, wire.Create(wire.PROTOCOL, "A", game, options))

    @classmethod
    def join(cls, folder, maker):
        return cls(folder, maker.session.link, wire.Join(wire.PROTOCOL, "B"))

    @classmethod
    def come_back(cls, folder):
        store = Store(folder)
        ticket = store.tickets.latest()
        return cls(
            folder, RoomLink.read(ticket.link), wire.Join(wire.PROTOCOL, "", ticket.token), ticket, store
        )

    @property
    def rounds(self):
        return len(self.session.record.rounds) if self.session.record else 0

    @property
    def is_over(self):
        return bool(self.session.record and self.session.record.over)

    def listen(self):
        self.session.poll()
        if self.session.client:
            self.session.client.poll()
        return self.session.client

    def act(self):
        if not (client := self.listen()):
            return
        if client.ask is not None:
            client.move(self.rng.choice(client.state.legal))
        elif client.state.round_over and not (client.is_ready or client.state.over):
            client.ready()

    def close(self):
        self.session.close()
        self.store.close()


def play(stays, until):
    def has_come():
        for stay in stays:
            stay.listen()
        if until():
            return True
        for stay in stays:
            stay.act()
        return False

    wait_until(has_come)


class Replayed:
    """A line on which a host says these things."""

    link = RoomLink(False, "127.0.0.1:1", "ABCDFG")

    def __init__(self):
        self.news, self.sent = [], []

    def say(self, message):
        try:
            news = wire.read_from_host(message if isinstance(message, str) else json.dumps(message))
        except UserError as error:
            news = error
        self.news += [news] * (news is not None)

    def send(self, message):
        self.sent.append(message)

    def receive(self):
        news, self.news = self.news, []
        return news

    def close(self):
        pass
