"""Hard: counts the cards and the voids, hunts the Q♠, shoots the moon and stops it."""

from __future__ import annotations

from random import Random

from game.core.cards import Card, Suit
from game.hearts.levels import tactics
from game.hearts.levels.counting import Count
from game.hearts.levels.moon import pass_for_the_moon, shoot_the_moon
from game.hearts.levels.moon_defence import stop_the_moon
from game.hearts.levels.passing import pass_for_safety
from game.hearts.levels.tactics import (
    catches_queen,
    is_void,
    losers,
    of_suit,
    sensible_leads,
    sparing_jack,
    winners,
    wins_jack,
    without_queen,
)
from game.hearts.moves import Move, Pass, Play
from game.hearts.rules import ALL_POINTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES
from game.hearts.view import View

# In points. Tuned by play.
KEEPING_THE_LEAD = 0.4
TAKING_THE_LEAD = 0.1
SPENDING_A_GUARD = 1.3
SPENDING_A_JACK_WINNER = 1.5


def land_on_the_target(view: View) -> Card | None:
    """Take the round's last points, when they bring the total exactly to the target and so halve it."""
    house, at_stake = view.house, view.trick.points
    if not (house.exact_reset and at_stake) or sum(view.points) + at_stake < ALL_POINTS:
        return None
    jack_is_out = house.jack_diamonds and not any(JACK_OF_DIAMONDS in each.cards for each in view.tricks)
    total = view.totals[view.seat] + view.scores[view.seat]
    if jack_is_out or total + at_stake != house.target or total <= house.target // 2:
        return None
    return max(winners(view), default=None)


def draw_out_the_queen(view: View) -> Card | None:
    spades = of_suit(view.playable, Suit.SPADES)
    if view.trick.cards or QUEEN_OF_SPADES not in view.unseen or not spades or spades[-1] > QUEEN_OF_SPADES:
        return None
    return spades[-1]


def lead_the_safest(view: View) -> Card | None:
    if view.trick.cards:
        return None
    count = Count(view)
    needs_guards = QUEEN_OF_SPADES not in view.played and max(view.hand) >= QUEEN_OF_SPADES

    def cost(led: Card) -> float:
        guard = SPENDING_A_GUARD * (needs_guards and led.suit is Suit.SPADES and led < QUEEN_OF_SPADES)
        return count.risk(led, KEEPING_THE_LEAD) + guard - _relief(led, count)

    return min(sensible_leads(view)[::-1], key=cost)


def throw_the_most_dangerous(view: View) -> Card | None:
    if not is_void(view):
        return None
    count = Count(view)
    return max(sparing_jack(view.playable, view), key=lambda held: (_relief(held, count), held.rank))


def spend_a_high_card(view: View) -> Card | None:
    """Go over the trick when there is no choice, or when that costs less than keeping the card would."""
    beating, ducking = without_queen(winners(view)), losers(view)
    has_only_the_bonus_to_lose = view.may_stay_clean and sum(view.points) == ALL_POINTS
    if not beating or (ducking and (view.trick.points or has_only_the_bonus_to_lose)):
        return None
    count = Count(view)
    cost_of_taking = TAKING_THE_LEAD + count.clean_sheet()
    if any(count.holds(seat, QUEEN_OF_SPADES) for seat in count.still_to_play):
        beating = tuple(held for held in beating if not catches_queen(held, view)) or (
            () if ducking else beating
        )

    def cost(held: Card) -> float:
        return (count.risk(held, cost_of_taking) if held in beating else 0.0) - _relief(held, count)

    return min(sparing_jack((*beating[::-1], *sparing_jack(ducking, view)[-1:]), view), key=cost)


def _relief(held: Card, count: Count) -> float:
    return count.danger(held) - SPENDING_A_JACK_WINNER * wins_jack(held, count.view)


TACTICS = (
    shoot_the_moon,
    tactics.go_for_the_sun,
    tactics.deny_the_sun,
    tactics.deny_the_last_point,
    land_on_the_target,
    tactics.drop_the_queen,
    tactics.win_the_jack,
    stop_the_moon,
    draw_out_the_queen,
    lead_the_safest,
    throw_the_most_dangerous,
    spend_a_high_card,
    tactics.duck,
)


def choose(view: View, rng: Random) -> Move:
    if view.must_pass:
        return Pass(pass_for_the_moon(view) or pass_for_safety(view))
    return Play(tactics.first_that_applies(TACTICS, view))
