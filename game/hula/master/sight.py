"""From a seat's view to the numbers that the features are made of."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from game.core.cards import Hand, Suit, card_of
from game.hula.events import Attached, Discarded, Drew, Melded, Thanked
from game.hula.master.bits import above, below, bits_in, same_rank
from game.hula.master.features import Rival, Sight
from game.hula.master.spreads import Spread, openings
from game.hula.melds import Laid, Meld
from game.hula.rules import Room, seats_from, value_of
from game.hula.view import View

EMPTY_CHAIR = Rival(0, 0, 0, 0, 0, 0, 0, 0, 0)


def _meant(laid: Laid) -> int:
    return 1 << card_of(laid.rank, laid.suit or Suit.CLUBS)


@lru_cache(maxsize=1024)
def ends_of(meld: Meld, wrap: bool) -> tuple[int, int, int]:
    """What it takes at its top, at its bottom, and as a set."""
    if meld.is_full:
        return 0, 0, 0
    if meld.is_set:
        return 0, 0, same_rank(_meant(meld.cards[0]))
    return above(_meant(meld.cards[-1]), wrap), below(_meant(meld.cards[0]), wrap), 0


def spread_of(hand: Hand, melds: Iterable[Meld], melded: bool, room: Room) -> Spread:
    up = down = sets = lone = 0
    for meld in melds:
        top, bottom, rank = ends_of(meld, room.wrap)
        up, down, sets = up | top, down | bottom, sets | rank
        lone |= _meant(meld.cards[0]) if len(meld.cards) == 1 else 0
    return Spread(bits_in(room, hand), up, down, sets, int(melded), lone)


def _rivals(view: View) -> list[Rival]:
    """What each seat has shown, by seat."""
    room, melds, on_offer, has_laid = view.room, list[Meld](), 0, False
    seats = [
        EMPTY_CHAIR._replace(held=held, melded=int(melded))
        for held, melded in zip(view.counts, view.melded, strict=True)
    ]
    for event in view.history:
        match event:
            case Drew(seat):
                for free in seats_from(seat, room.players)[: -1 if room.anyone_may_thank else 1]:
                    seats[free] = seats[free]._replace(passed=seats[free].passed | on_offer)
            case Melded(seat, meld=meld) | Thanked(seat, meld=meld):
                seats[seat] = seats[seat]._replace(thanks=seats[seat].thanks + isinstance(event, Thanked))
                melds.append(meld)
                has_laid = True
            case Attached(_, laid, index):
                melds[index], has_laid = melds[index].taking(laid), True
            case Discarded(seat, thrown):
                on_offer, before = bits_in(room, (thrown,)), seats[seat]
                seats[seat] = before._replace(
                    thrown=before.thrown | on_offer,
                    last=value_of(thrown, view.room),
                    before_last=before.last,
                    idle=0 if has_laid else before.idle + 1,
                    stale=openings(spread_of((), melds, False, room)),
                )
                has_laid = False
    return seats


def sight_of(view: View) -> Sight:
    room, seats = view.room, _rivals(view)
    others = [seats[seat] for seat in seats_from(view.seat, room.players)[1:]]
    first, second, third, fourth, *_ = *others, EMPTY_CHAIR, EMPTY_CHAIR, EMPTY_CHAIR
    return Sight(
        players=room.players,
        jokers=int(room.jokers),
        battle=int(room.anyone_may_thank),
        score_rule=int(room.payout == "score"),
        wrap=int(room.wrap),
        no_meld=room.no_meld,
        stop_limit=0 if room.hula_only else room.stop_limit,
        high=room.high,
        thank_seven=int(room.thank_seven),
        free_jokers=int(room.jokers and not room.joker_value),
        stock=view.stock_size,
        unseen=bits_in(room, view.unseen),
        rivals=(first, second, third, fourth),
    )
