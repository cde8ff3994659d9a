"""A host with no disk and no workers, and clients that keep all that they are told."""

from game.bots.computer import at_once
from game.table.client import TableClient
from game.table.host import Host
from game.table.link import LocalLink
from game.table.policy import Policy

TICK = 0.25


class SlowStore:
    """A save reaches the disk when the test says so, or at once if it is not `slow`."""

    def __init__(self, slow=False):
        self.slow, self.written, self.pending = slow, [], None

    @property
    def is_written(self):
        return self.pending is None

    def save_game(self, match):
        self.pending = match
        if not self.slow:
            self.flush()

    def flush(self):
        if self.pending:
            self.written.append(self.pending)
        self.pending = None


class Listener(LocalLink):
    """Keeps each message with the time at which it was sent. Only `Room.tick` runs the host."""

    def __init__(self, room, seat):
        self.heard, self._read = [], 0
        self._host, self._seat = room.host, seat
        room.host.connect(seat, lambda message: self.heard.append((room.now, message)))

    def receive(self):
        new, self._read = self.heard[self._read :], len(self.heard)
        return [message for _, message in new]


class Room:
    def __init__(self, match, people, slow=False, computer=None, think=0.0, **flags):
        self.now, self.store = 0.0, SlowStore(slow)
        computer = computer or at_once()
        self.host = Host(
            match,
            people,
            self.store,
            computer,
            lambda: self.now,
            Policy(think, may_pause=len(people) == 1, **flags),
        )
        self.links = {seat: Listener(self, seat) for seat in people}
        self.clients = {seat: TableClient(link) for seat, link in self.links.items()}

    @property
    def moves(self):
        return [f"{seat} {move}" for seat, move in self.host.match.rounds[-1].moves]

    def tick(self, count=1):
        for _ in range(count):
            self.now += TICK
            self.host.update()
            self.poll()

    def poll(self):
        for client in self.clients.values():
            client.poll()

    def move(self, seat, text, **more):
        self.clients[seat].move(self.host.match.spec.read_move(text), **more)
        self.poll()

    def last_heard(self, seat):
        return self.links[seat].heard[-1][1]

    def asked(self):
        return {seat for seat, client in self.clients.items() if client.ask}
