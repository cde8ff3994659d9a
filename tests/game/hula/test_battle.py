from game.hula.moves import Decline
from tests.game.hula.positions import JUNK, after, dealt, legal

PAIR, RUN = "JH JS 2H 5H 8H KS AS", "QC KC 3H 6H 9H 2S 5S"


def after_the_jack(*others):
    return after(dealt(JUNK[0], *others, stock="AC", battle=True), "draw", "discard JC")


def test_the_seats_that_can_thank_are_asked_in_turn_order():
    position = after_the_jack(JUNK[1], PAIR, RUN)
    assert (position.turn, legal(position)) == (2, {"decline", "thank JC JH JS"})
    assert after(position, "decline").turn == 3


def test_the_first_to_thank_takes_the_turn_and_seats_between_lose_theirs():
    position = after(after_the_jack(JUNK[1], PAIR, RUN), "thank JC JH JS")
    assert (position.turn, position.view(1).turn, position.view(3).legal) == (2, 2, ())
    assert after(position, "discard KS").turn == 3


def test_when_all_decline_the_next_seat_draws_and_cannot_thank_after_all():
    position = after(after_the_jack(PAIR, JUNK[1], RUN), "decline", "decline")
    assert (position.turn, legal(position)) == (1, {"draw"})


def test_a_decline_makes_no_event_and_changes_no_bystanders_view():
    position = after_the_jack(JUNK[1], PAIR, RUN)
    declined, events = position.apply(2, Decline())
    assert events == ()
    assert [declined.view(seat) for seat in (0, 1)] == [position.view(seat) for seat in (0, 1)]


def test_a_seat_cannot_tell_a_decline_from_a_hand_that_could_not_thank():
    declined = after(after_the_jack(JUNK[1], PAIR, RUN), "decline")
    never_asked = after_the_jack(JUNK[1], "JH QS 2H 5H 8H KS AS", RUN)
    assert [declined.view(seat) for seat in (0, 1, 3)] == [never_asked.view(seat) for seat in (0, 1, 3)]


def test_battle_makes_no_difference_in_the_two_player_room():
    position = after(dealt(JUNK[0], PAIR, stock="AC", battle=True, hula_only=True), "draw", "discard JC")
    assert legal(position) == {"draw"}
