"""A kill leaves the folder as it was at that instant, so a copy taken at each step stands for one."""

import errno
from itertools import count

import pytest

from game.records.loading import Loading
from game.storage import writer
from game.storage.store import Store
from tests.game.played import between_rounds, finished, mid_round, short_course
from tests.game.storage.inspecting import (
    OPENING,
    before_each_step,
    kills_during,
    told,
    wait_until,
    whole_history,
)

ENDINGS = {
    "finished": (short_course("hula", 4)[-2], finished("hula", 4), 0),
    "resigned": (mid_round("hula", 4), mid_round("hula", 4).resign(0), 150_000_000),
    "left": (between_rounds("hula", 4), between_rounds("hula", 4), 0),
}
each_ending = pytest.mark.parametrize("ending", ENDINGS)


def end(store, match):
    (store.save_game if match.over else store.leave_game)(match.with_info(id="a"))
    store.wait_written()


def assert_counted_once(store, last, fine):
    assert (store.saved_game("hula"), told(store)) == (None, [])
    assert [(entry.score, entry.left) for entry in whole_history(store)] == [(last.scores[0], not last.over)]
    assert store.purse() == store.history()[0].purse == OPENING + last.scores[0] - fine
    assert store.fine(mid_round("hula")) == 150_000_000 + fine


def test_a_kill_leaves_the_last_move_or_the_one_before(start, tmp_path):
    store = start(tmp_path / "data")
    before, after = (match.with_info(id="a") for match in short_course("hearts")[20:22])
    end_with = lambda match: (store.save_game(match), store.wait_written())  # noqa: E731
    end_with(before)
    found = [start(copy).saved_game("hearts") for copy in kills_during(lambda: end_with(after), store.folder)]
    assert found == [before, before, after]


@each_ending
def test_a_kill_at_any_step_of_an_ending_or_of_its_recovery_counts_the_game_once(start, tmp_path, ending):
    before, last, fine = ENDINGS[ending]
    store = start(tmp_path / "data")
    store.save_game(before.with_info(id="a"))
    store.wait_written()
    copies = kills_during(lambda: end(store, last), store.folder)
    assert len(copies) >= 9

    def recover(folder):
        store = Store(folder)
        store.saved_game("hula")
        store.close()

    for copy in copies:
        for folder in (*kills_during(lambda copy=copy: recover(copy), copy), copy):
            store = start(folder)
            if saved := store.saved_game("hula"):
                assert (saved.rounds, store.history()) == (before.rounds, ())
                assert store.purse() == OPENING + before.scores[0]
                end(store, last)
            assert_counted_once(start(folder), last, fine)


@each_ending
def test_a_disk_that_fills_at_any_step_of_an_ending_is_caught_up_later(start, tmp_path, ending):
    _, last, fine = ENDINGS[ending]
    for steps_allowed in range(7):
        store, steps = start(tmp_path / str(steps_allowed)), count()

        def fill(steps=steps, steps_allowed=steps_allowed):
            if next(steps) >= steps_allowed:
                raise OSError(errno.ENOSPC, "No space left on device")

        with before_each_step(fill):
            end(store, last)
            assert (store.is_written, store.is_saving, told(store)) == (True, False, ["disk_full"])
            assert Loading(store.replay_entry(store.history()[0])).finish().rounds == last.rounds
            store.save_game(mid_round("hula", id="next").rewound(0, 1))
            assert told(store) == []
        store.leave_game(store.saved_game("hula"))
        assert (told(store), store.is_saving) == (["saving_again"], True)
        assert_counted_once(start(store.folder), last, fine)


def test_saving_recovers_by_itself(start, tmp_path, monkeypatch):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.01)
    (tmp_path / "data").write_text("in the way")
    store = start(tmp_path / "data")
    assert (store.is_saving, told(store), store.purse(), store.history()) == (
        False,
        ["cannot_write"],
        OPENING,
        (),
    )
    store.save_game(mid_round("hearts", id="a"))
    store.wait_written()
    (tmp_path / "data").unlink()
    wait_until(lambda: store.is_saving)
    assert told(store) == ["saving_again"]
    assert start(store.folder).saved_game("hearts") == mid_round("hearts", id="a")


def test_a_history_that_cannot_be_written_holds_up_nothing_else_and_loses_nothing(start, tmp_path):
    (tmp_path / "history").write_text("in the way")
    store = start()
    end(store, finished("hula", 4))
    store.change_settings(volume=5)
    store.save_game(mid_round("hearts", id="b"))
    assert told(store) == ["cannot_write"]
    store.close()
    (tmp_path / "history").unlink()
    store = start()
    assert (store.settings.volume, store.saved_game("hearts")) == (5, mid_round("hearts", id="b"))
    assert_counted_once(store, finished("hula", 4), 0)
