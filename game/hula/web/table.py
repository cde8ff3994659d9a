"""A table of Hula, worded for the web page."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.cards import Card
from game.hula import plans
from game.hula.events import Attached, Discarded, Drew, LaidOut, Melded, RoundEnded, Stopped, Thanked
from game.hula.layouts import least_layout
from game.hula.melds import Meld, cards_of
from game.hula.refusals import why_not_yet
from game.hula.rules import HAND_SIZE
from game.hula.view import View
from game.hula.web.choices import choices
from game.hula.web.melds import group_of, in_rank_order
from game.hula.web.results import results
from game.hula.words import money, room_sign
from game.web.parts import Held, Pile, Plate, Remark, Shown, Table
from game.web.spec import Sight, listed

DISCARDS_SHOWN = 5


def table(sight: Sight[View]) -> Table:
    view, words = sight.view, sight.words
    heading = words("hula.heading", round=view.round_index + 1, rounds=view.room.rounds)
    stock = words("hula.cards", count=view.stock_size)
    return Table(
        heading=f"{heading} · {words('hula.double_stage')}" if view.double_stage else heading,
        note=room_sign(words, view.room),
        plates=[_plate(sight, seat) for seat in range(view.room.players)],
        hand=list(_hand(sight)),
        largest_hand=HAND_SIZE + 1,
        most_selected=HAND_SIZE + 1,
        second_tap_plays=True,
        choices=choices(sight, ()),
        told=list(_told(sight)),
        remarks=list(_remarks(sight)),
        melds=[group_of(sight, meld) for meld in view.melds],
        piles=[
            Pile(words("web.hula.stock", count=view.stock_size), stock, None, "draw"),
            Pile(words("web.hula.discards"), "", _discards(sight), "discard" if view.begun else "thank"),
        ],
        results=results(sight, view.settlement) if view.settlement else None,
    )


def _hand(sight: Sight[View]) -> Iterator[Held]:
    """Cards that meld together come first, and together."""
    view, words = sight.view, sight.words
    layout, attachable = least_layout(view.seat, view.hand, view.room), plans.attachable(view)
    why = "" if sight.is_asked else words("web.not_your_turn")
    why = why or ("" if view.begun else words.say(why_not_yet(view)))
    for group in (*(cards_of(meld.cards) for meld in layout.melds), in_rank_order(layout.left)):
        for held in group:
            facts = {
                "web.playable": not why,
                "web.hula.in_a_meld": held not in layout.left,
                "web.hula.attachable": held in attachable,
                "web.hula.just_drawn": held == view.drawn,
            }
            label = listed((held.label, *(words(key) for key, holds in facts.items() if holds)))
            yield Held(str(held), label, why, is_new=held == view.drawn, starts_group=held == group[0])


def _plate(sight: Sight[View], seat: int) -> Plate:
    view, words = sight.view, sight.words
    score, count = money(words, view.totals[seat], signed=True), view.counts[seat]
    tally = (
        words("hula.total", total=view.counted_total)
        if seat == view.seat
        else words("hula.cards", count=count)
    )
    melded = words("hula.melded") if view.melded[seat] else ""
    label = listed((sight.names[seat], tally, melded, words("payout.so_far", amount=score)))
    return Plate(score, tally, label, count, is_awaited=seat == view.turn)


def _discards(sight: Sight[View]) -> list[Shown]:
    history = sight.view.history
    throwers = {event.card: event.seat for event in history if isinstance(event, Discarded)}
    throwers |= {
        event.discard: event.seat for event in history if isinstance(event, LaidOut) and event.discard
    }

    def on_the_pile(card: Card) -> Shown:
        seat = throwers.get(card)  # nobody threw the upcard
        origin = sight.words("web.hula.upcard") if seat is None else sight.names[seat]
        return Shown(str(card), listed((card.label, origin)), seat)

    return list(map(on_the_pile, sight.view.discards[-DISCARDS_SHOWN:]))


def _told(sight: Sight[View]) -> Iterator[str]:
    def spelled(*melds: Meld) -> str:
        return "; ".join(listed(laid.label for laid in meld.cards) for meld in melds)

    for event in sight.events:
        match event:
            case Drew(seat) if seat != sight.view.seat:  # the seat's own card is named in its prompt
                yield sight.tell("web.hula.draws", seat)
            case Thanked(seat, _, card, meld):
                yield sight.tell("web.hula.thanks", seat, card=card, cards=spelled(meld))
            case Melded(seat, meld):
                yield sight.tell("web.hula.melds", seat, cards=spelled(meld))
            case LaidOut(seat, melds):
                yield sight.tell("web.hula.melds", seat, cards=spelled(*melds))
            case Attached(seat, laid, index):
                yield sight.tell(
                    "web.hula.attaches", seat, card=laid.label, cards=spelled(sight.view.melds[index])
                )
            case Discarded(seat, card):
                yield sight.tell("web.hula.discards_one", seat, card=card)
            case Stopped(seat):
                yield sight.words("hula.stops", name=sight.names[seat])
            case RoundEnded(end):
                yield sight.words(end.ending.value)


def _remarks(sight: Sight[View]) -> Iterator[Remark]:
    words = sight.words
    for event in sight.events:
        match event:
            case Thanked(seat, discarder):
                yield Remark(seat, words("hula.you_thank"), "happy")
                if discarder is not None:
                    yield Remark(discarder, "", "sad")
            case RoundEnded(end) if end.stopper is not None:
                yield Remark(
                    end.stopper, words("hula.you_stop"), "happy" if end.stopper == end.winner else "sad"
                )
            case RoundEnded(end):
                yield Remark(end.winner, words(end.ending.value), "happy")
