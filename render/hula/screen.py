"""The Hula table in a window without a seat: a column of the felt for each seat, above the stock and pile."""

from __future__ import annotations

from functools import lru_cache

from pygame import FRect

from render.art.cards import ASPECT
from render.base import theme
from render.base.geometry import centred, clamp, columns, cut_top
from render.hula.layout import CAPTION, HulaLayout
from render.table.frame import Space, frame_for
from render.table.screen_foot import foot_for

_GAP, _RULES = 6, 72


@lru_cache(maxsize=4)
def screen_layout(space: Space, players: int) -> HulaLayout:
    (width, height), frame = space.size, frame_for(space, players)
    card = clamp(height * 0.135, 90, 110) if space.wide else width * 0.16
    piles = FRect(width / 2 - card - 20, 0, 2 * card + 40, card * ASPECT + CAPTION + 4)
    foot = foot_for(space, piles.w + theme.GAP)
    piles.bottomright = (foot.prompt.left - 4, height - 6) if space.wide else (piles.right, foot.top)
    stock, pile = (
        centred((cell.centerx, cell.top + card * ASPECT / 2), card, card * ASPECT)
        for cell in columns(piles, 2, 0)
    )
    if space.wide:
        rules = FRect(foot.prompt.x, foot.prompt.top - theme.GAP - _RULES, foot.prompt.w, _RULES)
    else:
        rules = FRect(theme.EDGE, piles.top - CAPTION - _GAP, width - 2 * theme.EDGE, CAPTION)
    floor = min(foot.top, piles.top - theme.GAP, rules.top - 2)
    lane = frame.pitch - theme.GAP
    row, shown = clamp((floor - frame.felt_top) * 0.17, 36, 62), clamp(lane * 0.5, 40, 73)
    row = min(row, lane * 0.4)
    hands, discards, melds = [], [], []
    for seat in frame.opponents:
        top = seat.plate.bottom + _GAP + 2
        place = FRect(seat.plate.centerx - lane / 2, top, lane, floor - top)
        hand, beneath = cut_top(place, shown, _GAP)
        thrown, laid = cut_top(beneath if space.open_hands else place, row, 4)
        hands.append(hand)
        discards.append(thrown)
        melds.append(laid)
    felt = FRect(0, frame.felt_top, width, floor - frame.felt_top)
    return HulaLayout(
        rail=frame.rail,
        seats=frame.opponents,
        centre=felt.center,
        prompt=foot.prompt,
        hand=foot.hand,
        card_width=card,
        open_hands=tuple(hands),
        counter=None,
        note=foot.note,
        tallest_note=170,
        invitation=foot.invitation,
        stock=stock,
        pile=pile,
        discards=tuple(discards),
        melds=tuple(melds),
        felt=felt,
        actions=None,
        sort=foot.hand,
        total=foot.hand,
        heading=foot.status,
        rules=None if space.note else rules,
    )
