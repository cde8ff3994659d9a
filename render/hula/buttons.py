"""What a Hula player can press: the actions, the tabs of the hand's groups, and the table's own places."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.hula.moves import Decline, Plan
from render.base import theme
from render.base.geometry import centred, cut_bottom, cut_top
from render.hula.board import HulaBoard
from render.hula.chances import Chances
from render.hula.groups import Group
from render.ui.canvas import UiCanvas
from render.ui.controls import Control, Role
from render.ui.widgets.buttons import Tone, button, pressable, stacked_button
from render.ui.widgets.sheet import Offer

KEYS = {"draw": "d", "thank": "t", "stop": "s", "meld": "r", "attach": "a", "discard": "x"}
_TO_BEGIN, _ONCE_BEGUN = ("stop", "thank", "draw"), ("meld", "attach", "discard")
_IN_THE_HULA_ROOM = ("draw", "thank", "discard")
_LIKELIEST_FIRST = ("out", "thank", "draw", "meld", "attach", "discard")
_LIT_SHARE = 1.9  # of an unlit button's width
_MAIN, _MINOR, _GAP = 68, 52, 6
_ROOM_FOR_AN_ICON = 104
_TAB_LABEL = 26


def action_offers(
    board: HulaBoard, now: Chances | None, act: Callable[[str], None], propose: Callable[[Plan], None]
) -> list[Offer]:
    """Those of this half of the turn, with its usual action last. With no chances, all are unlit."""
    words, view = board.ui.words, board.view
    offers = []
    if now and now.way_out:
        label = words("hula.call.hula" if view.may_go_hula else "hula.call.out")
        offers.append(Offer("out", label, partial(propose, now.way_out), icon="sparkle", keys=("g",)))
    if now and view.asked:
        decline = partial(propose, (Decline(),))
        offers.append(Offer("decline", words("hula.button.decline"), decline, icon="close", keys=("n",)))
    for name in _ONCE_BEGUN if view.begun and view.turn == view.seat else _TO_BEGIN:
        if name in _IN_THE_HULA_ROOM or not view.room.hula_only:
            label, lit = words(f"hula.button.{name}"), bool(now and now.allows(name))
            offers.append(Offer(name, label, partial(act, name), icon=name, keys=(KEYS[name],), lit=lit))
    lit_names = [offer.name for offer in offers if offer.lit]
    likeliest = next((name for name in _LIKELIEST_FIRST if name in lit_names), None)
    # A plain key is too like an unlit one.
    return [offer._replace(tone=Tone.NEXT if offer.name == likeliest else Tone.CHOSEN) for offer in offers]


def _shared_out(row: FRect, offers: Sequence[Offer]) -> list[FRect]:
    shares = [_LIT_SHARE if offer.lit else 1 for offer in offers]
    unit, x, cells = (row.w - _GAP * (len(offers) - 1)) / (sum(shares) or 1), row.x, []
    for share in shares:
        cells.append(FRect(x, row.y, share * unit, row.h))
        x += share * unit + _GAP
    return cells


def _cells(area: FRect, offers: Sequence[Offer]) -> list[FRect]:
    """One row; or in a corner, the usual action at the foot, the others above it, and any calls on top."""
    if area.h < _MAIN + _MINOR:
        return _shared_out(area, offers)
    calls = [offer for offer in offers if offer.name not in KEYS]
    minors = offers[len(calls) : -1]
    main, rest = cut_bottom(area, _MAIN, _GAP)
    second, third = cut_bottom(rest, _MINOR, _GAP)
    return [*_shared_out(third if minors else second, calls), *_shared_out(second, minors), main]


def draw_actions(canvas: UiCanvas, area: FRect, offers: Sequence[Offer]) -> None:
    for offer, cell in zip(offers, _cells(area, offers), strict=True):
        control = Control(offer.name, offer.label, cell, offer.action, offer.keys, offer.lit)
        if cell.w < _ROOM_FOR_AN_ICON:
            stacked_button(canvas, control, offer.icon, offer.tone)
        else:
            is_large = offer.lit and cell.w > 1.3 * _ROOM_FOR_AN_ICON
            button(canvas, control, offer.icon, offer.tone, theme.HEADING if is_large else theme.STRONG)


def draw_sort(canvas: UiCanvas, board: HulaBoard) -> None:
    ui = board.ui
    order = ui.settings.hula_order

    def resort() -> None:
        board.handling.forget_order()
        ui.change_settings(hula_order="suit" if order == "rank" else "rank")

    control = Control("sort", ui.words(f"hula.sort.{order}"), board.layout.sort, resort, ("o",))
    stacked_button(canvas, control, "sort", Tone.ON_FELT, theme.CAPTION)


def draw_tabs(
    canvas: UiCanvas, board: HulaBoard, lay: Callable[[Group], None], lit: bool, likeliest: Group | None
) -> None:
    """The board has drawn what stands behind the cards. This is each tab's label, and its control."""
    for tab in board.tabs:
        action = tab.group.action
        label = board.ui.words("hula.ready" if board.view.room.hula_only else f"hula.button.{action}")
        control = Control(tab.name, label, tab.rect, partial(lay, tab.group), lit=lit, role=Role.CARDS)
        head = cut_top(tab.rect, _TAB_LABEL)[0]
        tone = Tone.NEXT if tab.group == likeliest else Tone.CHOSEN
        ink = pressable(canvas, replace(control, rect=head), tone, theme.GAP)
        canvas.controls.all[-1] = control  # a finger has the whole tab
        canvas.label(
            label, head.inflate(-4, 0).move(0, -lit), theme.SMALL_STRONG, ink if lit else theme.QUIET
        )


def add_table_controls(
    canvas: UiCanvas, board: HulaBoard, act: Callable[[str], None], attach_to: Callable[[int], None]
) -> None:
    """The stock, the pile and the melds answer a tap too. The keyboard has the buttons for them."""
    words, layout = board.ui.words, board.layout

    def add(name: str, label: str, rect: FRect, action: Callable[[], None]) -> None:
        canvas.controls.add(Control(name, label, rect, action, lit=False, role=Role.CARDS))

    def for_a_finger(rect: FRect) -> FRect:
        return centred(rect.center, max(rect.w, theme.LEAST_TOUCH), max(rect.h, theme.LEAST_TOUCH))

    on_pile = partial(act, "discard" if board.view.begun else "thank")
    add("stock", words("hula.stock_label"), for_a_finger(layout.stock), partial(act, "draw"))
    add("pile", words("hula.pile_label"), for_a_finger(layout.pile), on_pile)
    for index, (meld, spot) in enumerate(zip(board.view.melds, board.spots, strict=True)):
        if min(spot.slot.size) >= theme.LEAST_TOUCH:  # a tap on a smaller one is a tap on the felt there
            label = " ".join(laid.label for laid in meld.cards)
            add(f"meld:{index}", label, for_a_finger(spot.rect).clamp(spot.slot), partial(attach_to, index))
