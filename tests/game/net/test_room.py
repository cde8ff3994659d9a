"""A room's rules, on a clock of the test's own."""

import pytest

from game.core.match import Match
from game.core.seats import Seat, Seating
from game.hula.position import Deal
from game.net.protocol import SAYINGS
from game.registry import GAMES
from game.text.errors import UserError
from tests.game.hula.positions import JUNK, dealt
from tests.game.hula.test_battle import PAIR, RUN
from tests.game.net.rooms import DISK, Stage

pytestmark = pytest.mark.usefixtures("seeded_deals")


def refusal_of(call, **given):
    with pytest.raises(UserError) as caught:
        call(**given)
    return caught.value.phrase.key


def marks(guest):
    record = guest.last("record")["record"]
    return record["away"], record["fined"]


def to_round_end(guest, number=1):
    guest.stage.wait(
        until=lambda: guest.state["round_over"] and guest.state["view"]["round_index"] == number - 1
    )
    guest.stage.flush()


def finished(people, **setup):
    stage = Stage("hula", rounds=1, **setup)
    guests = stage.begun(people)
    for guest in guests:
        guest.plays()
    to_round_end(guests[0])
    return stage, *guests


# The lobby


def test_a_full_room_a_begun_game_and_a_wrong_token_are_refused():
    stage = Stage("hula", players=2)
    maker, _ = stage.lobby(2)
    assert (refusal_of(stage.join), refusal_of(stage.join, token="0" * 32)) == (
        "room.full",
        "room.unknown_token",
    )
    maker.say("start")
    assert refusal_of(stage.join) == maker.say("start") == maker.say("swap", seats=[0, 1]) == "room.begun"


@pytest.mark.parametrize("kind", ["start", "level", "swap", "remove", "close"])
def test_only_the_maker_arranges_the_room(kind):
    _, guest = Stage().lobby(2)
    assert guest.say(kind, seat=0, level="hard", seats=[0, 1]) == "room.maker_only"


def test_the_maker_moves_people_and_gives_free_seats_levels():
    stage = Stage()
    maker, guest = stage.lobby(2)
    maker.say("level", seat=2, level="hard")
    maker.say("swap", seats=[0, 2])
    assert (maker.last("welcome")["seat"], guest.last("room")["maker"]) == (2, 2)
    maker.say("start", level="easy")
    assert guest.seats() == ["computer", "here", "here", "computer"]
    assert (
        guest.seats("level")
        == [seat.level for seat in stage.match.seating.seats]
        == ["hard", None, None, "easy"]
    )
    assert maker.state["view"]["seat"] == 2


def test_a_seat_that_is_not_there_cannot_be_arranged():
    (maker,) = Stage("hula", players=3).lobby(1)
    assert (
        maker.say("swap", seats=[3, 0]) == maker.say("level", seat=3, level="easy") == "record.no_such_seat"
    )
    assert {maker.say("remove", seat=seat) for seat in (0, 1, 9)} == {"room.nobody_there"}
    assert (maker.say("ready"), maker.say("rematch")) == ("room.not_begun", "room.not_over")


def test_someone_removed_is_told_in_their_language_and_the_token_gives_no_seat():
    stage = Stage()
    maker, guest = stage.join("A"), stage.join("B", language="ko")
    maker.say("remove", seat=1)
    assert (guest.last("closed")["reason"], guest.is_closed) == ("방장이 나를 방에서 내보냈습니다.", True)
    assert [message["code"] for _, message in guest.back().heard] == ["room.removed"]
    assert maker.seats() == ["here", "free", "free", "free"]


def test_when_the_maker_leaves_the_first_person_has_that_part():
    maker, second, third = Stage().lobby(3)
    maker.say("leave")
    assert (third.last("room")["maker"], third.say("start"), second.say("start")) == (
        1,
        "room.maker_only",
        None,
    )


def test_a_phrase_reaches_all_and_cannot_be_repeated_at_once():
    stage = Stage()
    first, second = stage.lobby(2)
    for phrase in SAYINGS:
        assert (second.say("say", phrase=phrase), second.say("say", phrase=phrase)) == (None, "room.say_less")
        stage.wait(1.5)
    assert first.all("said") == [{"type": "said", "seat": 1, "phrase": each} for each in SAYINGS]
    assert refusal_of(second.say, kind="say", phrase="my own words") == "room.bad_message"


# Moves and connections


def test_a_move_sent_twice_or_late_is_never_applied_to_another_ask():
    stage = Stage("hula")
    (guest,) = stage.begun(1)
    stage.wait(until=lambda: guest.state["ask"])
    draw = {"ask": guest.state["ask"], "move": "draw"}
    guest.post("move", **draw)
    assert guest.say("move", **draw) == "table.not_asked"
    guest.move(guest.state["legal"][-1])
    guest.plays()
    stage.wait(until=lambda: "draw" in guest.state["legal"])
    before = stage.moves
    assert (guest.say("move", **draw), stage.moves, before.count("0 draw")) == ("table.not_asked", before, 1)


def test_a_later_connection_takes_the_seat_and_the_earlier_one_counts_for_nothing():
    stage = Stage()
    earlier, other = stage.begun(2)
    later = earlier.back()
    assert [message["type"] for _, message in later.heard] == ["welcome", "room", "state"]
    assert (earlier.last("closed")["code"], earlier.is_closed) == ("room.elsewhere", True)
    earlier.move()
    earlier.drop()
    assert (stage.moves, other.seats()[0], later.move()) == ([], "here", None)


def test_a_hello_that_was_held_up_does_not_take_the_seat_from_a_later_connection():
    first, _ = Stage().begun(2)
    live, stale = first.back(opened=2), first.back(opened=1)
    stale.drop()
    assert (stale.is_closed, live.is_closed, live.move(), len(live.stage.moves)) == (True, False, None, 1)


def test_a_pause_that_ends_during_an_update_still_wakes_the_room(monkeypatch):
    def creeping(stage):
        stage.now += 1e-6
        return stage.now

    monkeypatch.setattr(Stage, "clock", creeping)
    for readings in range(1, 12):
        stage = Stage()
        (guest,) = stage.begun(1)
        guest.move()
        stage.wait(0.1)
        stage.now = stage.room.due - readings * 1e-6
        stage.room.update()
        stage.wait(1.5 * 0.5)
        assert len(stage.moves) > 1


@pytest.mark.parametrize(
    ("people", "practice", "is_allowed"), [(2, False, False), (2, True, True), (1, False, True)]
)
def test_help_is_off_among_people_unless_it_is_a_practice_room(people, practice, is_allowed):
    stage = Stage(practice=practice)
    first, *_ = guests = stage.begun(people)
    first.move()
    assert {(each.last("room")["practice"], each.last("room")["help"]) for each in guests} == {
        (practice, is_allowed)
    }
    assert first.say("help") == first.say("take_back") == (None if is_allowed else "table.no_help")
    assert (len(stage.moves), guests[-1].state["assisted"]) == (0 if is_allowed else 1, is_allowed)


def test_only_an_answer_that_was_waited_for_escapes_the_rate_limit():
    stage = Stage("hula", practice=True)
    (guest,) = stage.begun(1)
    stage.wait(until=lambda: guest.state["ask"])
    draw = {"ask": guest.state["ask"], "move": "draw"}
    assert (guest.post("move", **draw), guest.post("move", **draw)) == (True, False)
    stage.flush()
    assert guest.state["ask"] and not guest.post("take_back")


# Absence and the clock


def test_after_30_seconds_away_the_computer_plays_the_seat_and_hands_it_back():
    stage = Stage()
    stayer, leaver = stage.begun(2)
    stayer.move()
    leaver.drop()
    stage.wait(29.9)
    assert (stayer.seats()[1], len(stage.moves)) == ("away", 1)
    stage.wait(0.2)
    assert (stayer.seats()[1], stage.match.rounds[0].moves_by(1)) == ("replaced", 1)
    again = leaver.back()
    stayer.plays()
    stage.wait(200)
    assert (stayer.seats()[1], stage.match.rounds[0].moves_by(1), again.move()) == ("here", 1, None)


def test_with_nobody_there_the_game_waits_and_the_others_time_starts_when_one_returns():
    stage = Stage(clock=60)
    first, second = stage.begun(2)
    first.drop()
    second.drop()
    stage.wait(5000)
    again = first.back()
    stage.wait(29)
    assert (stage.moves, again.seats()[:2], again.state["clock"]) == ([], ["here", "away"], 60)


def test_when_the_clock_runs_out_the_computer_plays_one_turn_and_then_the_seat():
    stage = Stage(clock=10)
    quick, slow = stage.begun(2)
    quick.plays()
    late = {"ask": slow.state["ask"], "move": slow.state["legal"][0]}
    stage.wait(slow.state["clock"] - 0.1)
    assert (slow.state["ask"], stage.match.rounds[0].moves_by(1)) == (late["ask"], 0)
    stage.wait(0.2)
    assert (slow.state["ask"], stage.match.rounds[0].moves_by(1), quick.seats()[1]) == (None, 1, "here")
    stage.wait(until=lambda: slow.state["ask"])
    stage.wait(slow.state["clock"] + 0.1)
    assert quick.seats()[1] == "replaced"
    assert (slow.say("move", **late), quick.seats()[1]) == ("table.not_asked", "here")


@pytest.mark.parametrize("reconnects", [False, True])
def test_with_no_clock_nobody_holds_the_others_up_for_over_five_minutes(reconnects):
    stage = Stage()
    waiting, idle = stage.begun(2)
    waiting.move()
    for _ in range(15):
        assert len(stage.moves) == 1
        if reconnects:
            idle.drop()
            idle = idle.back()
        stage.wait(20.5)
    assert stage.match.rounds[0].moves_by(1) == 1


def test_a_person_alone_is_never_hurried():
    stage = Stage()
    stage.begun(1)
    stage.wait(50_000)
    assert stage.moves == []


def test_the_next_round_begins_when_all_are_ready_or_a_minute_after_the_first_is():
    stage = Stage("hula")
    first, second = stage.begun(2)
    first.plays()
    second.plays()
    to_round_end(first)
    first.say("ready")
    stage.wait(59)
    assert (second.seats("ready")[:2], len(stage.match.rounds)) == ([True, False], 1)
    stage.wait(2)
    assert len(stage.match.rounds) == 2
    to_round_end(first, 2)
    assert (first.say("ready"), second.say("ready"), len(stage.match.rounds)) == (None, None, 3)


# Thanks


def after_the_jack(*others):
    start, spec = dealt(JUNK[0], *others, stock="AC", battle=True), GAMES["hula"]
    match = Match(spec, start.room).with_seating(Seating(tuple(map(Seat, "ABCD"))))
    stage = Stage(match=match.with_deal(Deal(0, start.hands, start.stock)))
    guests = stage.returned()
    assert (guests[0].move("draw"), guests[0].move("discard JC")) == (None, None)
    return stage, guests


@pytest.mark.parametrize(
    "others", [(*JUNK[1:], "3D 7D 3H 6H 9H 2S KH"), (JUNK[1], PAIR, RUN)], ids=["nobody can", "two can"]
)
@pytest.mark.parametrize("declines", [False, True], ids=["silence", "declines"])
def test_every_discard_is_followed_by_the_same_two_seconds(others, declines):
    stage, guests = after_the_jack(*others)
    began, asked = stage.now, [guest for guest in guests if guest.state["ask"]]
    assert (asked, {guest.state["claims"] for guest in guests}) == (guests[2:] if PAIR in others else [], {2})
    for guest in asked if declines else ():
        guest.move("decline")
    stage.wait(until=lambda: guests[1].state["ask"])
    assert (stage.now - began, guests[1].state["legal"]) == (2 + DISK, ["draw"])


def test_thanks_are_settled_in_seat_order_however_quick_the_later_seat_is():
    stage, guests = after_the_jack(JUNK[1], PAIR, RUN)
    assert guests[3].move("thank JC QC KC") is None
    stage.wait(1.9)
    assert (guests[2].move("thank JC JH JS"), stage.moves[2:]) == (None, [])
    stage.wait(0.2)
    assert stage.moves[2:] == ["2 thank JC JH JS"]


def test_a_thank_after_the_window_is_refused():
    stage, guests = after_the_jack(JUNK[1], PAIR, RUN)
    ask = guests[2].state["ask"]
    stage.wait(2.1)
    assert guests[2].say("move", ask=ask, move="thank JC JH JS") == "table.not_asked"


# Leaving


def test_a_short_drop_is_free_even_over_the_end_of_a_round():
    stage = Stage("hula")
    stayer, other = stage.begun(2)
    stayer.plays()
    other.plays()
    stage.wait(until=lambda: stage.match.turn is None)
    other.drop()
    stage.wait(20)
    assert marks(other.back()) == marks(stayer) == ([], [])


def test_someone_who_is_back_before_the_round_ends_is_not_fined():
    stage = Stage("hula")
    stayer, other = stage.begun(2)
    stayer.plays()
    other.drop()
    stage.wait(until=lambda: stage.match.rounds[0].moves_by(1))
    (again := other.back()).plays()
    to_round_end(stayer)
    assert marks(again) == ([], [])


def test_each_absence_to_the_end_of_a_round_is_fined_once(tmp_path):
    stage = Stage("hula", path=tmp_path / "room")
    stayer, other = stage.begun(2)
    other.drop()
    for number in (1, 2):
        stayer.plays(goes_on=True)
        to_round_end(stayer, number)
        stage.restart()
        stayer = stayer.back()
    again = other.back()
    assert (marks(again), marks(stayer)) == (([0, 1], [0]), ([], []))
    again.drop()
    stayer.plays(goes_on=True)
    to_round_end(stayer, 3)
    assert marks(other.back()) == ([0, 1, 2], [0, 2])


def test_walking_out_is_fined_and_the_round_goes_on_with_the_computer():
    stage = Stage("hula")
    stayer, leaver = stage.begun(2)
    leaver.say("leave")
    assert (marks(leaver), leaver.last("record")["record"]["rounds"]) == (([0], [0]), [])
    stayer.plays()
    to_round_end(stayer)
    assert (stayer.seats()[1], marks(stayer), leaver.last("closed")["code"]) == (
        "left",
        ([], []),
        "room.you_left",
    )


def test_a_last_record_is_kept_until_a_connection_that_had_it_closes_properly():
    stage = Stage("hula")
    _, leaver = stage.begun(2)
    leaver.say("leave")
    leaver.drop()
    again = leaver.back()
    assert (marks(again), stage.room.is_settled) == (([0], [0]), False)
    again.drop(was_clean=True)
    assert (leaver.back().all("record"), stage.room.is_settled) == ([], True)


def test_being_removed_or_having_the_room_closed_is_free_but_closing_it_is_not():
    maker, removed, other = Stage("hula").begun(3)
    maker.say("remove", seat=1)
    maker.say("close")
    assert [marks(each) for each in (maker, removed, other)] == [([0], [0]), ([], []), ([], [])]
    assert other.last("closed")["code"] == "room.closed"


def test_leaving_after_this_round_is_free_and_can_be_called_off():
    stage = Stage("hula")
    stayer, leaver, waverer = guests = stage.begun(3)
    for guest, when in ((leaver, "after_round"), (waverer, "after_round"), (waverer, "never")):
        guest.say("leave", when=when)
    assert stayer.seats("leaving") == [False, True, False, False]
    for guest in guests:
        guest.plays(goes_on=True)
    to_round_end(stayer, 2)
    assert (marks(leaver), len(leaver.last("record")["record"]["rounds"])) == (([], []), 1)
    assert (leaver.is_closed, stayer.seats()[:3]) == (True, ["here", "left", "here"])


def test_a_rematch_begins_with_the_same_seats_once_all_have_asked():
    stage, first, second = finished(2)
    before = stage.match
    first.say("rematch")
    stage.wait(600)
    assert (second.last("room")["phase"], second.seats("ready")[:2]) == ("over", [True, False])
    second.say("rematch")
    assert (first.last("room")["phase"], first.state["over"], stage.match.seating) == (
        "playing",
        False,
        before.seating,
    )
    assert first.last("room")["id"] == stage.match.id != before.id


def test_a_rematch_waits_for_someone_who_has_dropped_but_only_for_30_seconds():
    stage, first, second, third = finished(3)
    second.drop()
    third.drop()
    first.say("rematch")
    stage.wait(20)
    second.back().say("rematch")
    assert first.last("room")["phase"] == "over"
    stage.wait(11)
    assert (first.last("room")["phase"], first.seats()) == (
        "playing",
        ["here", "here", "computer", "computer"],
    )
    late = third.back()
    assert (late.last("closed")["code"], len(late.last("record")["record"]["rounds"])) == (
        "room.missed_rematch",
        1,
    )


def test_a_record_holds_no_seed_and_no_unfinished_round():
    stage = Stage("hula")
    (guest,) = stage.begun(1)
    guest.plays()
    to_round_end(guest)
    guest.say("ready")
    record = guest.back().last("record")["record"]
    assert (len(stage.match.rounds), len(record["rounds"]), "seed" in record) == (2, 1, False)


@pytest.mark.parametrize("people", [1, 2, 5])
def test_a_table_of_five_is_filled_with_distinct_faces_and_played_to_its_end(people):
    stage = Stage("hula", players=5, rounds=1, upcard=True, thank_seven=True, battle=True)
    guests = stage.begun(people)
    for guest in guests:
        guest.plays()
    stage.wait(until=lambda: guests[-1].state["over"])
    assert len({stage.match.seating.character(seat) for seat in range(5)}) == 5
    assert guests[-1].state["scores"] == list(stage.match.scores)


def test_the_upcard_opens_no_time_for_claims_and_only_the_first_seat_is_asked():
    stage = Stage("hula", players=5, upcard=True, battle=True)
    guests = stage.begun(5)
    first = stage.match.position.first
    assert [(bool(each.state["ask"]), each.state["claims"]) for each in guests] == [
        (seat == first, None) for seat in range(5)
    ]
