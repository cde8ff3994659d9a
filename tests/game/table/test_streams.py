"""For each seat, swapping cards that it cannot know changes no message that it gets, nor when it gets it."""

from dataclasses import replace
from random import Random

import pytest

from game.bots.computer import at_once
from game.bots.playout import finish_round, in_every_seat
from game.core.cards import as_hand
from game.core.match import Match
from game.hula.moves import Decline
from game.registry import GAMES
from game.table.host import Host
from game.text.errors import UserError
from tests.game.hula.positions import eager
from tests.game.table.tables import Room

TABLES = {
    "hearts": ("hearts", {}),
    "hula": ("hula", {}),
    "battle": ("hula", {"battle": True}),
    "battle with jokers": ("hula", {"battle": True, "jokers": True, "players": 3}),
    "two-player room": ("hula", {"players": 2, "hula_only": True}),
}
SWAPS = 12


def replayed(match, deal, moves):
    """With a decline from each seat that this deal lets thank, as nobody else can see those."""
    match = replace(match, rounds=()).with_deal(deal)
    for seat, move in moves:
        while (
            (claims := match.position.claims)
            and claims.seats
            and not (seat == match.turn and move in match.position.view(seat).legal)
        ):
            match, _ = match.play(match.turn, claims.decline)
        match, _ = match.play(seat, move)
    return match


def with_two_cards_swapped(match, seat, rng):
    """The same public history from a deal with two unseen cards swapped, if the rules allow that."""
    log = match.rounds[0]
    seen = {card for position in log.positions() for card in position.hands[seat]}
    one, other = rng.sample([card for card in log.position.view(seat).unseen if card not in seen], 2)

    def trade(cards):
        return tuple({one: other, other: one}.get(each, each) for each in cards)

    deal = replace(log.deal, hands=tuple(as_hand(trade(hand)) for hand in log.deal.hands))
    deal = replace(deal, stock=trade(deal.stock)) if hasattr(deal, "stock") else deal
    moves = [
        (mover, replace(move, cards=trade(move.cards)) if str(move).startswith("pass") else move)
        for mover, move in log.moves
        if move != Decline()
    ]
    try:
        twin = replayed(match, deal, moves)
    except UserError:
        return match
    return (
        twin
        if twin.turn is not None and twin.position.view(seat).unseen == log.position.view(seat).unseen
        else match
    )


def stream(match, seat, people):
    """All that the seat is sent while the table plays this game's moves again, up to the last public one."""
    moves = [each for each in match.rounds[0].moves if each[1] != Decline()]

    def scripted(state, mover):
        made = [each for each in state.rounds[0].moves if each[1] != Decline()]
        is_claim = state.position.claims and mover in state.position.claims.seats
        if is_claim:
            wanted = moves[len(made) : len(made) + 1]
            return (
                wanted[0][1]
                if wanted and wanted[0][0] == mover and str(wanted[0][1]).startswith("thank")
                else Decline()
            )
        own = [move for who, move in moves if who == mover]
        return next(iter(own[sum(who == mover for who, _ in made) :]), None)

    room = Room(match.rewound(0, 0), people, computer=at_once(scripted), think=0.5)
    while len([move for move in room.moves if not move.endswith("decline")]) < len(moves):
        asked = sorted(room.asked())
        # Those who can claim answer at once, or when one answers would depend on who else can.
        for person in asked if room.host.match.position.claims else asked[:1]:
            room.clients[person].move(scripted(room.host.match, person))
            room.poll()
        if len([move for move in room.moves if not move.endswith("decline")]) < len(moves):
            room.tick()
    return room.links[seat].heard, sum(move.endswith("decline") for move in room.moves)


def twins(table, number):
    """A round stopped part of the way through, a seat, and a round that the seat cannot tell from it."""
    (game, options), rng = TABLES[table], Random(f"{table} {number}")
    spec = GAMES[game]
    whole = finish_round(Match(spec, spec.options(**options)).deal(number), in_every_seat(eager, rng))
    count, seat = len(whole.rounds[0].moves), number % whole.options.seats
    match = twin = whole.rewound(0, rng.randint(count // 3, count * 3 // 4))
    for _ in range(SWAPS if count > 12 else 0):
        twin = with_two_cards_swapped(twin, seat, rng)
    return match, twin, seat


def differences(table, is_shared, rounds):
    """How many of the twins had other hands, had other declines, and gave the seat another stream."""
    swapped = declined = leaked = 0
    for number in range(rounds):
        match, twin, seat = twins(table, number)
        if twin.position.hands != match.position.hands:
            people = range(match.options.seats) if is_shared else {seat}
            (heard, declines), (twin_heard, twin_declines) = (
                stream(each, seat, people) for each in (match, twin)
            )
            swapped, declined, leaked = (
                swapped + 1,
                declined + (declines != twin_declines),
                leaked + (heard != twin_heard),
            )
    return swapped, declined, leaked


@pytest.mark.parametrize("is_shared", [True, False], ids=["people", "alone"])
@pytest.mark.parametrize("table", TABLES)
def test_swapping_hidden_cards_changes_no_message(table, is_shared):
    swapped, declined, leaked = differences(table, is_shared, 40 if "battle" in table else 12)
    assert (leaked, swapped >= 8) == (0, True)
    assert declined >= 8 or "battle" not in table, "too few twins differ in who could thank"


@pytest.mark.parametrize("is_shared", [True, False], ids=["people", "alone"])
def test_a_host_that_waited_only_when_someone_can_thank_would_be_caught(monkeypatch, is_shared):
    save = Host._save

    def hasty(host, match, events):
        host._claims = host._claims if host._claims and host._claims.seats else None
        save(host, match, events)

    monkeypatch.setattr(Host, "_save", hasty)
    assert differences("battle", is_shared, 20)[2] > 0
