"""A room's file, whole, cut off and damaged."""

from types import SimpleNamespace

import pytest

from game.net.journal import read_journal
from game.text.errors import UserError
from tests.game.net.clients import Person, serving, with_session
from tests.game.net.rooms import Stage

pytestmark = pytest.mark.usefixtures("seeded_deals")


def played(path, moves, game="hula", **rules):
    stage = Stage(game, path=path, **rules)
    for guest in stage.begun(2):
        guest.plays()
    stage.wait(until=lambda: len(stage.moves) >= moves)
    stage.flush()
    return stage


def moves_in(data):
    """None if the file is refused."""
    try:
        roll, match = read_journal(SimpleNamespace(read_bytes=lambda: data))
    except UserError as error:
        assert error.phrase.key == "room.damaged_file"
        return None
    return (
        roll.code,
        [each.token for each in roll.people.values()],
        match.rounds[0].deal,
        match.rounds[0].moves,
    )


@pytest.mark.parametrize("game", ["hearts", "hula"])
def test_a_file_cut_off_at_any_byte_keeps_each_whole_move_or_is_refused(tmp_path, game):
    played(path := tmp_path / "room", 6, game)
    data = path.read_bytes()
    *same, moves = moves_in(data)
    ends = [at for at, byte in enumerate(data + b"\n") if byte == ord("\n")]
    assert len(ends) == 2 + len(moves)
    for size in range(len(data)):
        whole = sum(end <= size for end in ends) - 2
        assert moves_in(data[:size]) == (None if whole < 0 else (*same, moves[:whole]))


@pytest.mark.parametrize("flip", [1, *(pytest.param(each, marks=pytest.mark.soak) for each in (2, 32, 128))])
def test_a_file_damaged_at_any_byte_is_refused_unless_that_looks_like_a_torn_last_write(tmp_path, flip):
    played(path := tmp_path / "room", 6)
    data = path.read_bytes()
    *same, moves = moves_in(data)
    last = data.rindex(b"\n")
    for at in range(len(data)):
        found = moves_in(data[:at] + bytes([data[at] ^ flip]) + data[at + 1 :])
        assert found == (None if at < last else (*same, moves[: -2 if at == last else -1]))


def test_a_write_that_failed_half_way_and_was_made_again_counts_once(tmp_path):
    played(path := tmp_path / "room", 6)
    data = path.read_bytes()
    start = data.index(b"\n3 ")
    assert moves_in(data[:-5] + data[start:]) == moves_in(data) is not None


def test_a_move_is_on_the_disk_before_anyone_is_told_of_it(tmp_path):
    stage, told = Stage("hula", path=tmp_path / "room", battle=True), []
    watcher, player = stage.begun(2)

    def check(state):
        told.append(len(state["view"]["history"]))
        assert len(read_journal(stage.path)[1].position.history) == told[-1]

    watcher.on_state = check
    player.plays()
    stage.wait(until=lambda: watcher.state["round_over"])
    assert len(set(told)) > 10


def test_after_a_restart_each_token_works_and_no_ask_is_used_again(tmp_path):
    stage = Stage(path=tmp_path / "room")
    first, second = stage.begun(2)
    first.move()
    second.post("move", ask=second.state["ask"], move=second.state["legal"][0])  # never reaches the disk
    stage.restart()
    again = second.back()
    assert (again.last("welcome"), len(stage.moves)) == (second.last("welcome"), 1)
    assert again.say("move", ask=second.state["ask"], move=again.state["legal"][0]) == "table.not_asked"
    assert (first.back().state["ask"], again.move()) == (None, None)


def test_a_lobby_outlasts_a_restart(tmp_path):
    stage = Stage(path=tmp_path / "room", clock=20)
    maker, _ = stage.lobby(2)
    maker.say("level", seat=3, level="hard")
    stage.restart()
    assert stage.returned()[0].last("room") == maker.last("room")


@pytest.mark.soak
def test_damaged_files_are_left_alone_and_the_other_rooms_play_on(tmp_path):
    stage = played(tmp_path / "rooms" / "KTBMRA.room", 6, rounds=1)
    data = stage.path.read_bytes()
    damaged = {
        "AAAAAA": b"",
        "BBBBBB": data[:400],
        "CCCCCC": data.replace(b"hula", b"hulb"),
        "DDDDDD": b"\xff" * 99,
    }
    for code, content in damaged.items():
        stage.path.with_stem(code).write_bytes(content)

    async def visit(session):
        for code in damaged:
            assert (await Person(session, host.url).hello(code))["code"] == "room.no_such_room"
        person = Person(session, host.url)
        await person.hello("KTBMRA", token=stage.room.roll.maker)
        return await person.play()

    with serving(tmp_path, "--speed", "instant", "--away-seconds", 1) as host:
        assert with_session(visit)["rounds"][0]["moves"][:6] == stage.moves[:6]
    assert {code: stage.path.with_stem(code).read_bytes() for code in damaged} == damaged
    log = (tmp_path / "serve.log").read_text()
    assert log.count("file is damaged") == len(log.splitlines()) == len(damaged)
