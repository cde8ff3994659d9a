"""Why a press makes no move. A cause is named only if the cards could be laid without it."""

from __future__ import annotations

from game.coach.reasons import row
from game.core.cards import DECK, Card, Hand, as_hand
from game.hula.layouts import going_out, layouts
from game.hula.melds import Meld, thanks_allowed, thanks_in, thirds
from game.hula.rules import SEVEN, Refusal, jokers_in, without
from game.hula.view import View
from game.text.language import Phrase


def _why(kind: str, /, **values: object) -> Phrase:
    return Phrase(f"hula.why.{kind}", values)


def why_not_yet(view: View) -> Phrase:
    """For anything that has to wait until the turn has begun."""
    if view.asked:
        return Phrase(Refusal.THANK_OR_DECLINE.value)
    return Phrase(Refusal.DRAW_FIRST.value) if _can_thank(view) else _why("draw_first")


def _can_thank(view: View) -> bool:
    return bool(going_out(view.layouts) if view.room.hula_only else view.layouts)


def why_not_thank(view: View) -> Phrase:
    if view.begun:
        return Phrase(Refusal.TURN_BEGUN.value)
    if not view.discards:
        return Phrase(Refusal.NOTHING_TO_THANK.value)
    discard = view.discards[-1]
    if thanks_allowed(view.hand, discard, view.room):  # outside the Hula room, the seat has declined it
        return _why("thank_for_hula") if view.room.hula_only else Phrase(Refusal.NOTHING_TO_THANK.value)
    if thanks_in(view.hand, discard, wrap=True):
        return Phrase(Refusal.ACE_IS_LOW.value)
    if jokers_in((*view.hand, discard)) > 1:
        return Phrase(Refusal.ONE_JOKER.value)
    return Phrase(Refusal.THANK_NEEDS_DISCARD_OR_SEVEN.value) if view.room.thank_seven else _why("no_thank")


def why_not_lay(view: View, chosen: Hand, attaching: bool) -> Phrase:
    """For cards that have no way to be laid. `attaching` is what the player tried."""
    if not view.begun:
        return why_not_yet(view)
    if view.room.hula_only:
        return Phrase((Refusal.HULA_ONLY if going_out(view.layouts) else Refusal.NOT_A_HULA).value)
    if not chosen:
        return _why("select_first")
    if jokers_in(chosen) == len(chosen):
        return _why("jokers_no_room" if view.has_melded else "jokers_alone")
    wrap, melded = view.room.wrap, view.has_melded
    if not _left_over(view, chosen, True, wrap):
        return Phrase(Refusal.MELD_FIRST.value)
    if not _left_over(view, chosen, melded, True):
        return Phrase(Refusal.ACE_IS_LOW.value)
    left = _left_over(view, chosen, melded, wrap)
    if blamed := _blame_a_joker(view, chosen, left):
        return blamed
    if len(left) < len(chosen):
        return _why("left_over", cards=row(left))
    if attaching and not melded:
        return Phrase(Refusal.MELD_FIRST.value)
    return _why("no_attach" if attaching else "no_meld_with_joker" if jokers_in(chosen) else "no_meld")


def _left_over(view: View, chosen: Hand, melded: bool, wrap: bool) -> Hand:
    """The fewest of these cards that have to stay in the hand."""
    return min((layout.left for layout in layouts(view.seat, chosen, view.melds, melded, wrap)), key=len)


def _blame_a_joker(view: View, chosen: Hand, left: Hand) -> Phrase | None:
    wrap, jokers = view.room.wrap, [held for held in chosen if held.is_joker]
    real = without(chosen, jokers)

    def would_do(stand_in: Card) -> bool:
        changed = as_hand((*real, *jokers[1:], stand_in))
        return stand_in not in real and not _left_over(view, changed, view.has_melded, wrap)

    partners = (each for each in DECK if each.rank != SEVEN and any(thirds(each, one, wrap) for one in real))
    if len(jokers) > 1 and any(map(would_do, partners)):
        return Phrase(Refusal.ONE_JOKER.value)
    if jokers and any(would_do(each) for each in DECK if each.rank == SEVEN):
        return _why("joker_is_no_seven")
    for held in left if view.has_melded else ():
        if any(_joker_has_its_place(meld, held) for meld in view.melds):
            return _why("joker_in_place", card=held)
    return None


def _joker_has_its_place(meld: Meld, held: Card) -> bool:
    jokers = (laid for laid in meld.cards if laid.card.is_joker and laid.rank == held.rank)
    return any(meld.is_full if meld.is_set else laid.suit is held.suit for laid in jokers)
