"""Normal: sheds what is dangerous and stays under the trick, without a plan."""

from __future__ import annotations

from random import Random

from game.core.cards import QUEEN, Card, Suit
from game.hearts.levels import tactics
from game.hearts.levels.tactics import catches_queen, is_void, sensible_leads, sparing_jack, wins_jack
from game.hearts.moves import Move, Pass, Play
from game.hearts.rules import PASS_SIZE, QUEEN_OF_SPADES
from game.hearts.view import View

HIGH_HEART = 10


def pass_high_cards(view: View) -> Pass:
    def urgency(held: Card) -> tuple[bool, bool, bool, int]:
        high_spade = held.suit is Suit.SPADES and held.rank >= QUEEN
        high_heart = held.is_heart and held.rank >= HIGH_HEART
        return held == QUEEN_OF_SPADES, high_spade, high_heart, 0 if wins_jack(held, view) else held.rank

    return Pass(tuple(sorted(view.hand, key=urgency)[-PASS_SIZE:]))


def lead_low(view: View) -> Card | None:
    if view.trick.cards:
        return None
    return min(sensible_leads(view), key=lambda led: led.rank)


def throw_a_high_card(view: View) -> Card | None:
    if not is_void(view):
        return None
    choices = sparing_jack(view.playable, view)
    return max(choices, key=lambda held: (catches_queen(held, view), held.is_heart, held.rank))


TACTICS = (
    tactics.go_for_the_sun,
    tactics.deny_the_sun,
    tactics.deny_the_last_point,
    tactics.drop_the_queen,
    tactics.win_the_jack,
    lead_low,
    throw_a_high_card,
    tactics.keep_a_clean_sheet,
    tactics.take_a_clean_trick,
    tactics.duck,
    tactics.win_as_cheaply_as_possible,
)


def choose(view: View, rng: Random) -> Move:
    return pass_high_cards(view) if view.must_pass else Play(tactics.first_that_applies(TACTICS, view))
