"""Swapping cards that a seat cannot know changes nothing that a room sends it, nor when.

The seat asks for the page, so its messages have every key that a plain client's have, and all the wording.
"""

from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from game.bots.playout import finish_round, in_every_seat
from game.core.match import Match
from game.core.seats import Seat, Seating
from game.hula.moves import Decline, Thank
from game.hula.rooms import ROOMS
from game.net.journal import Journal
from game.net.sitting import Sitting
from game.registry import GAMES
from game.table.host import Host
from tests.game.hula.positions import eager
from tests.game.net.rooms import Stage
from tests.game.table.test_streams import with_two_cards_swapped

RULES = {
    "hearts": ("hearts", {}),
    "house rules": ("hearts", {"jack_diamonds": True, "queen_breaks": True, "first_trick_points": True}),
    **{name: ("hula", vars(room)) for name, room in ROOMS.items()},
    "battle for three with jokers": ("hula", {"battle": True, "jokers": True, "players": 3, "wrap": False}),
    "comeback": ("hearts", {"sun": True, "clean_bonus": True, "passing": "left", "spare_queen": True}),
    "battle for five at home": ("hula", {"battle": True, "players": 5, "upcard": True, "thank_seven": True}),
    "battle for two": ("hula", {"battle": True, "players": 2, "payout": "score"}),
}
# How many people there are, and how the room is set up.
COMPANIES = {
    "full": (5, {}),
    "two, with a clock": (2, {"clock": 20}),
    "practice": (3, {"practice": True}),
    "alone, with a clock": (1, {"clock": 20}),
    "one stays away": (3, {"away": 1}),
}


def public(match):
    return [each for each in match.rounds[0].moves if each[1] != Decline()]


def next_move(story, match, seat):
    """As in the story, and None once that has run out."""
    made, claims = public(match), match.position.claims
    if claims and seat in claims.seats:
        mover, move = (*story, (None, None))[len(made)]
        return move if mover == seat and isinstance(move, Thank) else Decline()
    own = [move for mover, move in story if mover == seat]
    return (*own, None)[sum(mover == seat for mover, _ in made)]


def heard_by(seat, match, company):
    """Also how many declined. The seat, or with None a screen, keeps returning, to be sent all anew."""
    (count, setup), size, story = COMPANIES[company], match.options.seats, public(match)
    people = [((seat or 0) + step) % size for step in range(min(count, size))]
    seating = Seating(tuple(Seat(str(n), None if n in people else "easy") for n in range(size)))
    opening = match.rewound(0, 0).with_seating(seating).with_info(id="a", seed=hash(match.rounds[0].deal))
    stage = Stage(match=opening, choose=partial(next_move, story), screen=seat is None, **setup)
    guests, heard = {}, []

    def answer(person, ask):
        state = guests[person].state
        if state["ask"] == ask and (move := next_move(story, stage.match, person)):
            for size in (1, 3) if "page" in state else ():
                guests[person].post("select", ask=ask, cards=state["view"]["hand"][:size])
            guests[person].post("move", ask=ask, move=str(move))

    def arrive(person):
        guests[person] = guest = stage.join(token=f"token {person}", page=person == seat)
        guest.on_state = lambda state: (
            state["ask"] and stage.later(0.25, partial(answer, person, state["ask"]))
        )
        guest.on_state(guest.state)

    for person in people[:-1] if company == "one stays away" else people:
        arrive(person)
    if seat is None:
        arrive(None)
    is_told = False
    while not is_told:
        is_told = Counter(public(stage.match)) == Counter(story)  # one more, for what follows the last move
        assert stage.now < 600, "the table did not play the story out"
        stage.wait(7.001)
        guests[seat].post("move", ask=0, move=str(story[0][1]))  # a refusal could tell something too
        stage.flush()
        heard += guests[seat].heard
        arrive(seat)
    assert seat is None or all("page" in each for _, each in heard if each["type"] in ("room", "state"))
    return heard, len(stage.moves) - len(story)


def compared(rules, company, rounds, on_screen=False):
    """How many twins had other hands, had other declines, and gave the seat something else."""
    game, options = RULES[rules]
    spec, found = GAMES[game], Counter()
    for number in range(rounds):
        rng = Random(f"{rules} {company} {number}")
        whole = finish_round(Match(spec, spec.options(**options)).deal(number), in_every_seat(eager, rng))
        length, seat = len(whole.rounds[0].moves), number % whole.options.seats
        if length <= 12:
            continue
        match = twin = whole.rewound(0, rng.randint(length // 3, min(length * 3 // 4, 60)))
        for swap in range(12):  # what any one seat cannot know, a screen cannot either
            twin = with_two_cards_swapped(twin, swap % whole.options.seats if on_screen else seat, rng)
        if twin.position.hands != match.position.hands:
            one, other = (heard_by(None if on_screen else seat, each, company) for each in (match, twin))
            found.update(swapped=1, declined=one[1] != other[1], leaked=one[0] != other[0])
    return found


@pytest.mark.soak
@pytest.mark.parametrize("company", COMPANIES)
@pytest.mark.parametrize("rules", RULES)
def test_swapping_hidden_cards_changes_no_message_in_any_room(rules, company):
    found = compared(rules, company, 24 if "battle" in rules else 8)
    print(dict(found))
    assert (found["leaked"], found["swapped"] >= 5) == (0, True)
    assert found["declined"] >= 2 or "battle" not in rules, "too few twins differ in who could thank"


@pytest.mark.parametrize(("rules", "rounds"), [("hearts", 1), ("battle", 3), ("battle for five at home", 3)])
def test_swapping_hidden_cards_changes_no_message(rules, rounds):
    found = compared(rules, "two, with a clock", rounds)
    assert (found["leaked"], found["swapped"]) == (0, rounds)
    assert found["declined"] or rules == "hearts"


@pytest.mark.soak
@pytest.mark.parametrize("rules", RULES)
def test_no_message_to_a_screen_depends_on_any_hidden_card(rules):
    found = compared(rules, "two, with a clock", 16 if "battle" in rules else 6, on_screen=True)
    assert (found["leaked"], found["swapped"] >= 4) == (0, True)
    assert found["declined"] or rules != "battle", "no twins differ in who could thank"


@pytest.mark.soak
@pytest.mark.parametrize("rules", ["hearts", "battle"])
def test_a_screen_that_was_sent_a_seats_view_would_be_caught(monkeypatch, rules):
    leaky = replace(GAMES[RULES[rules][0]].messages(), public=lambda view: view)
    monkeypatch.setattr(f"game.{RULES[rules][0]}.messages.MESSAGES", leaky)
    assert compared(rules, "full", 4, on_screen=True)["leaked"] > 0


def window_only_for_those_who_can_thank(save, host, match, events):
    host._claims = host._claims if host._claims and host._claims.seats else None
    save(host, match, events)


def no_write_unless_someone_declined(save, journal, match):
    if match is not journal._match:
        save(journal, match)


def a_page_that_tells_of_a_neighbours_card(page, sitting, member, state):
    table = page(sitting, member, state)
    table.note = str(sitting.host.match.position.hands[state.view.seat - 1])
    return table


def one_count_of_asks_for_all(ask, host, seat):
    host._ask_counts[seat] = max(host._ask_counts.values())
    ask(host, seat)


@pytest.mark.soak
@pytest.mark.parametrize(
    ("owner", "name", "leak"),
    [
        (Host, "_save", window_only_for_those_who_can_thank),
        (Journal, "save_game", no_write_unless_someone_declined),
        (Host, "_ask", one_count_of_asks_for_all),
        (Sitting, "_page", a_page_that_tells_of_a_neighbours_card),
    ],
)
def test_a_leak_by_number_time_counter_or_wording_would_be_caught(monkeypatch, owner, name, leak):
    sound = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: leak(sound, *given))
    assert compared("battle", "full", 12)["leaked"] > 0
