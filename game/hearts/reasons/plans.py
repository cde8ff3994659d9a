"""What a move is for, whatever it is compared with."""

from __future__ import annotations

from collections.abc import Mapping

from game.coach.reasons import suit_name
from game.core.cards import SUITS, Hand, Suit
from game.hearts.moves import Move, Pass
from game.hearts.reasons.facts import Facts, because, is_high_spade, is_low_spade, of_suit
from game.hearts.rules import QUEEN_OF_SPADES
from game.hearts.view import View
from game.text.language import Phrase
from game.text.names import SeatName

MOON_WORTH_TRYING, JACK_WORTH_TRYING = 0.2, 0.5  # chances


def plan(view: View, best: Move, chances: Mapping[str, float]) -> Phrase | None:
    if isinstance(best, Pass):
        return _of_a_pass(view, best.cards, chances)
    if view.is_settled:
        return because("settled")
    facts = Facts(view)
    return because("equals") if all(facts.are_equal(best.card, held) for held in view.playable) else None


def _plan(kind: str, /, **values: object) -> Phrase:
    """A plan that repeats a tactic has that tactic's name, so that only one of the two is said."""
    return Phrase(f"plan.{kind}", values)


def _of_a_pass(view: View, passed: Hand, chances: Mapping[str, float]) -> Phrase:
    kept = tuple(held for held in view.hand if held not in passed)
    spades = of_suit(kept, Suit.SPADES)
    shortened = [suit for suit in SUITS if suit is not Suit.SPADES and of_suit(passed, suit)]
    shortest = min(shortened, key=lambda suit: len(of_suit(kept, suit)), default=Suit.SPADES)
    left, suit = len(of_suit(kept, shortest)) if shortened else len(kept), suit_name(shortest)
    if (moon := chances.get("moon", 0)) >= MOON_WORTH_TRYING:
        return _plan("pass_for_moon", share=round(100 * moon))
    if (jack := chances.get("jack", 0)) >= JACK_WORTH_TRYING:
        return _plan("keep_jack_takers", share=round(100 * jack))
    if QUEEN_OF_SPADES in kept and left <= 1:
        return _plan("queen_on_a_void", suit=suit)
    if QUEEN_OF_SPADES in kept and len(spades) > 2:
        return _plan("keep_queen", count=len(spades) - 1)
    if QUEEN_OF_SPADES in passed:
        can_hunt = len(spades) > 1 and all(map(is_low_spade, spades))
        return _plan("hunt_queen" if can_hunt else "give_queen", name=SeatName(view.receiver))
    if not left:
        return _plan("pass_void", suit=suit)
    if any(map(is_high_spade, passed)) and all(map(is_low_spade, spades)):
        return _plan("pass_high_spades")
    if left == 1:
        return _plan("pass_short", suit=suit)
    is_high = sum(each.rank for each in passed) / len(passed) > sum(each.rank for each in kept) / len(kept)
    return _plan("pass_high" if is_high else "keep_high")
