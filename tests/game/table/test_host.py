import subprocess
import sys
from concurrent.futures import Future
from pathlib import Path

import pytest

from game.bots.computer import at_once, in_workers
from game.bots.playout import as_seated
from game.core.match import Match
from game.core.seats import Seating
from game.registry import GAMES
from game.table.client import TableClient
from game.table.link import LocalLink
from game.table.messages import (
    Dealt,
    Error,
    MakeMove,
    Pause,
    Ready,
    Record,
    State,
    TakeBack,
    TakenBack,
    UseHelp,
    Welcome,
)
from game.text.language import LANGUAGES, catalogue
from tests.game.hula.matches import hula
from tests.game.played import between_rounds, finished, mid_round
from tests.game.table.tables import Room

HEARTS = Match(GAMES["hearts"], GAMES["hearts"].options()).with_info(seed=5)
EVERYONE = {0, 1, 2, 3}
JUNK, PAIR, RUN = "2D 3S 5C 6D 8S TC QD", "JH JS 2H 5H 8H KS AS", "QC KC 3H 6H 9H 2S 5S"


def first_legal(room, seat):
    return str(room.clients[seat].state.legal[0])


def refusal(room, seat, message):
    before = room.host.match
    room.host.receive(seat, message)
    error = room.last_heard(seat)
    assert isinstance(error, Error) and room.host.match is before
    assert all(catalogue(language).say(error.reason) for language in LANGUAGES)
    return error.reason.key


def jack_thrown(*others, people=EVERYONE, **flags):
    """In battle Hula, seat 0 has just discarded the J♣."""
    room = Room(hula(["2C 4D 6S 8C 9D TS JC", *others], "AC", ["0 draw"], battle=True), people, **flags)
    room.move(0, "discard JC")
    return room


def test_a_client_is_welcomed_and_sees_the_deal():
    room = Room(HEARTS, {2})
    welcome, record, state = (message for _, message in room.links[2].heard)
    assert (type(welcome), type(record), type(state)) == (Welcome, Record, State)
    assert (welcome.seat, record.match.rounds, state.events, state.ask) == (2, (), (Dealt(),), 1)
    assert state.view.hand == room.store.written[0].position.hands[2]


def test_all_four_passes_are_asked_at_once_and_taken_in_any_order():
    room = Room(HEARTS, EVERYONE)
    for done, seat in enumerate((2, 0, 3, 1)):
        assert room.asked() == set((2, 0, 3, 1)[done:])
        assert {room.clients[each].ask for each in room.asked()} == {1}
        room.move(seat, first_legal(room, seat))
    assert [move[0] for move in room.moves] == list("2031")
    assert room.asked() == {room.host.match.turn}


def test_the_computer_thinks_about_its_pass_at_once_but_passes_after_the_people():
    thought = []
    room = Room(
        HEARTS, {2}, computer=at_once(lambda match, seat: thought.append(seat) or as_seated(match, seat))
    )
    room.tick(20)
    assert (thought, room.moves) == ([0, 1, 3], [])
    room.move(2, first_legal(room, 2))
    room.tick(3)
    assert [move[0] for move in room.moves] == list("2013")


def test_nobody_is_told_of_a_move_and_no_other_is_made_until_it_is_on_the_disk():
    room = Room(HEARTS, EVERYONE, slow=True)
    room.store.flush()
    for seat in (0, 1):
        room.move(seat, first_legal(room, seat))
    room.tick(10)
    assert (len(room.moves), {len(link.heard) for link in room.links.values()}) == (1, {3})
    room.store.flush()
    room.tick()
    assert (len(room.moves), room.clients[3].state.view.counts) == (2, (10, 13, 13, 13))


@pytest.mark.parametrize("person", [0, 1])
def test_the_first_move_waits_until_the_deal_is_on_the_disk(person):
    room = Room(hula([PAIR, JUNK], "AC"), {person}, slow=True)
    if room.asked():
        room.move(person, "draw")
    room.tick(10)
    assert room.moves == []
    room.store.flush()
    room.tick()
    assert room.moves == ["0 draw"]


def test_a_move_sent_twice_or_late_is_never_applied_to_another_ask():
    room = Room(hula(["7C 7D 6S 8C 9D TS JC", JUNK], "AC", ["0 draw"]), {0})
    meld, discard = (GAMES["hula"].read_move(text) for text in ("meld 7C", "discard JC"))
    room.host.receive(0, MakeMove(1, meld))
    assert refusal(room, 0, MakeMove(1, meld)) == refusal(room, 0, MakeMove(1, discard)) == "table.not_asked"


def test_an_illegal_move_is_refused_by_its_rule_and_the_ask_stays_open():
    room = Room(hula([PAIR, JUNK], "AC"), {0})
    room.move(0, "discard JH")
    assert room.last_heard(0).reason.key == "hula.refusal.draw_first"
    room.move(0, "draw")
    assert room.moves == ["0 draw"]


def test_the_computer_waits_as_long_for_a_forced_move_as_for_any():
    room = Room(hula([PAIR, JUNK], "AC 4C", ["0 draw"]), {0}, think=1.0)
    room.move(0, "discard KS")
    room.tick(12)
    assert [when for when, _ in room.links[0].heard[3:]] == [0, 1, 2]


def test_a_pause_stops_the_clock_and_the_computer():
    room = Room(hula([PAIR, JUNK], "AC 4C", ["0 draw"]), {0}, think=1.0)
    room.move(0, "discard KS")
    room.tick(2)
    room.clients[0].pause(True)
    room.tick(40)
    room.clients[0].pause(False)
    room.tick()
    assert len(room.moves) == 2
    room.tick()
    assert room.moves[2:] == ["1 draw"]


@pytest.mark.parametrize(
    ("message", "key"),
    [(Pause(True), "no_pause"), (TakeBack(), "no_help"), (UseHelp(), "no_help"), (Ready(), "round_not_over")],
)
def test_a_shared_table_refuses_what_one_seat_may_not_do(message, key):
    assert refusal(Room(mid_round("hearts"), {0, 1}), 0, message) == f"table.{key}"


def test_nothing_follows_the_end_of_the_game():
    room = Room(finished("hula"), {0}, allows_help=True)
    assert refusal(room, 0, Ready()) == "table.game_over"
    assert refusal(room, 0, TakeBack()) == "table.nothing_to_take_back"


def test_the_next_round_is_dealt_once_everyone_is_ready():
    room = Room(between_rounds("hearts"), {1, 3})
    for seat, rounds in ((1, 1), (1, 1), (3, 2)):
        room.clients[seat].ready()
        room.tick()
        assert len(room.host.match.rounds) == rounds
    assert room.last_heard(1).events == (Dealt(),)


@pytest.mark.parametrize("game", GAMES)
def test_a_record_holds_the_finished_rounds_alone_and_no_seed(game):
    match = mid_round(game, seed=12345, id="a")
    record = Room(match, {0}).clients[0].record
    assert (record.rounds, record.info.raw) == (match.rounds[:1], {"id": "a"})


def test_a_client_that_returns_gets_the_whole_state_and_no_old_events():
    room = Room(HEARTS, {0, 1})
    room.move(1, first_legal(room, 1))
    again = TableClient(LocalLink(room.host, 0))
    assert (again.state.view, again.ask, again.state.events) == (room.clients[0].state.view, 1, ())


def test_taking_back_undoes_one_press_drops_the_computers_answer_and_marks_the_game():
    late = Future()
    match = hula(["3H 4H 5H 6H 9D TS JC", JUNK], "AC", ["0 draw"])
    room = Room(match, {0}, computer=lambda match, seat: late, allows_help=True)
    for text, continues in (("meld 3H 4H 5H", False), ("attach 6H 0", True), ("discard JC", False)):
        room.move(0, text, continues=continues)
    for left in (3, 1):
        room.clients[0].take_back()
        room.tick()
        assert (len(room.moves), room.last_heard(0).events, room.asked()) == (left, (TakenBack(),), {0})
    assert late.cancelled()
    assert room.store.written[-1].info.assisted_from == 0


def test_claims_are_asked_at_once_and_settled_in_seat_order_when_the_window_closes():
    room = jack_thrown(JUNK, PAIR, RUN)
    assert room.asked() == {2, 3}
    room.move(3, "thank JC QC KC")
    room.move(2, "thank JC JH JS")
    room.tick(7)
    assert len(room.moves) == 2
    room.tick()
    assert (room.moves[2:], room.asked()) == (["2 thank JC JH JS"], {2})


def test_among_people_silence_declines_and_a_late_claim_is_refused():
    room = jack_thrown(PAIR, JUNK, RUN)
    late = MakeMove(room.clients[1].ask, room.clients[1].state.legal[-1])
    room.tick(8)
    assert (room.moves[2:], room.asked()) == (["1 decline", "3 decline"], {1})
    assert refusal(room, 1, late) == "table.not_asked"


def test_a_person_alone_has_all_the_time_needed_to_claim():
    room = Room(
        hula([PAIR, "2C 4D 6S 8C 9D TS JC"], "AC", ["1 draw", "1 discard JC"], first=1, battle=True), {0}
    )
    room.tick(1000)
    room.move(0, "thank JC JH JS")
    assert room.moves[2:] == ["0 thank JC JH JS"]


def test_a_person_alone_is_not_asked_for_a_card_that_an_earlier_seat_takes():
    match = hula([RUN, "2C 4D 6S 8C 9D TS JC", PAIR], "AC", ["1 draw", "1 discard JC"], first=1, battle=True)
    room = Room(match, {0})
    room.tick()
    assert room.moves[2] == "2 thank JC JH JS"
    assert not any(getattr(message, "ask", None) for _, message in room.links[0].heard)


def test_each_seat_thinks_at_its_own_level_and_is_sent_only_its_view():
    jobs = []

    class Workers:
        def quick(self, job, spec, level, view, rng, where="thread"):
            jobs.append((view.seat, level, where, type(view).__name__))
            return Future()

        def deep(self, *arguments):
            return self.quick(*arguments, where="process")

    Room(
        HEARTS.with_seating(Seating.alone(["easy", "master", "hard"], me=2)),
        {2},
        computer=in_workers(Workers()),
    )
    assert jobs == [
        (0, "master", "process", "View"),
        (1, "hard", "thread", "View"),
        (3, "easy", "thread", "View"),
    ]


FOUR_CLIENTS = """
import sys
from itertools import count
from random import Random
from game.core.match import Match
from game.records.files import read_record_file
from game.registry import GAMES
from game.storage.store import Store
from game.table.client import TableClient
from game.table.host import Host
from game.table.link import LocalLink
from game.table.policy import Policy

store, spec = Store(sys.argv[1]), GAMES[sys.argv[2]]
options = spec.rooms.get("battle") or spec.options()
host = Host(Match(spec, options).with_info(seed=3), range(4), store, None, count(0, 0.1).__next__, Policy())
clients = [TableClient(LocalLink(host, seat)) for seat in range(4)]
while not all(client.state.over for client in clients):
    for client in clients:
        store.wait_written()
        client.poll()
        if client.ask:
            client.move(spec.level("normal")(client.state.view, Random(0)))
        elif client.state.round_over and not client.state.over and not client.is_ready:
            client.ready()
[kept] = map(read_record_file, store.folder.glob("history/*.json"))
assert kept.over and len(kept.rounds) > 3
assert all((each.record.rounds, each.state.scores) == (kept.rounds, kept.scores) for each in clients)
print("pygame" in sys.modules)
"""


@pytest.mark.parametrize("game", GAMES)
def test_four_clients_play_a_whole_game_with_no_pygame(game, tmp_path):
    command = [sys.executable, "-c", FOUR_CLIENTS, tmp_path, game]
    assert (
        subprocess.check_output(command, cwd=Path(__file__).parents[3], text=True, timeout=300) == "False\n"
    )
