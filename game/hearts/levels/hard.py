"""Hard: counts the cards and the voids, hunts the Q♠, shoots the moon and stops it."""

from __future__ import annotations

from random import Random

from game.cards import Card, Suit
from game.hearts.levels import moon, tactics
from game.hearts.levels.counting import Count, W
from game.hearts.levels.passing import pass_for_safety
from game.hearts.levels.tactics import (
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
from game.hearts.rules import QUEEN_OF_SPADES
from game.hearts.view import View


def draw_out_the_queen(view: View) -> Card | None:
    spades = of_suit(view.playable, Suit.SPADES)
    if view.trick.cards or QUEEN_OF_SPADES not in view.out or not spades or spades[-1] > QUEEN_OF_SPADES:
        return None
    return spades[-1]


def lead_the_safest(view: View) -> Card | None:
    if view.trick.cards:
        return None
    count = Count(view)

    def cost(led: Card) -> float:
        guard = (
            led.suit is Suit.SPADES
            and QUEEN_OF_SPADES not in view.played
            and view.hand[-1] >= QUEEN_OF_SPADES
        )
        return (
            count.risk(led)
            + W["lead"] * count.chance_to_win(led)
            - W["shed"] * count.danger(led)
            + W["qlead"] * guard
            + wins_jack(led, view)
        )

    return min(sensible_leads(view), key=cost)


def throw_the_most_dangerous(view: View) -> Card | None:
    if not is_void(view):
        return None
    count = Count(view)
    return max(
        sparing_jack(view.playable, view),
        key=lambda held: (not wins_jack(held, view), count.danger(held), held.rank),
    )


def spend_a_high_card(view: View) -> Card | None:
    """Go over the trick when that costs less than keeping the card would."""
    beating = sparing_jack(without_queen(winners(view)), view)
    ducking = losers(view)
    if not beating or (ducking and view.trick.points):
        return None
    count = Count(view)
    has_exit = any(
        out and own and own[0] < out[min(1, len(out) - 1)]
        for own, out in zip(count.held.values(), count.out.values(), strict=True)
    )
    lead = W["leadf"] + W["exit"] * (not has_exit)

    def cost(held: Card) -> float:
        risk = count.risk(held) + lead * count.chance_to_win(held) if held in beating else 0.0
        return risk - W["shedf"] * count.danger(held) + wins_jack(held, view) - held.rank / 1000

    return min((*beating, *sparing_jack(ducking, view)[-1:]), key=cost)


TACTICS = (
    moon.shoot_the_moon,
    tactics.deny_the_last_point,
    moon.stop_the_moon,
    tactics.drop_the_queen,
    tactics.win_the_jack,
    draw_out_the_queen,
    lead_the_safest,
    throw_the_most_dangerous,
    spend_a_high_card,
    tactics.duck,
)


def choose(view: View, chance: Random) -> Move:
    if view.must_pass:
        return Pass(moon.pass_for_the_moon(view) or pass_for_safety(view))
    return Play(tactics.first_that_applies(TACTICS, view))
