"""What a Hula player can press: the row of actions, the calls in the middle, and the table's own places."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.hula.moves import Decline, Plan
from render.base import theme
from render.base.geometry import centred, columns
from render.hula.board import HulaBoard
from render.hula.chances import Chances
from render.ui.canvas import UiCanvas
from render.ui.controls import Control
from render.ui.widgets.buttons import Tone, button, stacked_button
from render.ui.widgets.sheet import Offer

_KEYS = {"draw": "d", "thank": "t", "stop": "s", "meld": "r", "attach": "a", "discard": "x"}
_IN_THE_HULA_ROOM = ("draw", "thank", "discard")
_LIKELIEST_FIRST = ("thank", "draw", "meld", "attach", "discard")
_CALL_WIDTH, _TALLEST = 220, 72


def draw_actions(canvas: UiCanvas, board: HulaBoard, now: Chances | None, act: Callable[[str], None]) -> None:
    """With no chances, as while another seat moves, every action is unlit."""
    layout, ui, words = board.layout, board.ui, board.ui.words
    cells = dict(zip(_KEYS, layout.buttons, strict=True))
    if board.view.room.hula_only:
        row = layout.buttons[0].union(layout.buttons[-1])
        row = centred(row.center, row.w, min(row.h, _TALLEST))
        cells = dict(zip(_IN_THE_HULA_ROOM, columns(row, len(_IN_THE_HULA_ROOM), theme.GAP), strict=True))
    allowed = [action for action in _KEYS if now and getattr(now, action)]
    likeliest = None if now and now.way_out else next((a for a in _LIKELIEST_FIRST if a in allowed), None)
    for action, cell in cells.items():
        control = Control(
            action,
            words(f"hula.button.{action}"),
            cell,
            partial(act, action),
            (_KEYS[action],),
            action in allowed,
        )
        tone = Tone.NEXT if action == likeliest else Tone.CHOSEN  # a plain key is too like an unlit one
        stacked_button(canvas, control, action, tone)
    order = ui.settings.hula_order
    resort = partial(ui.change_settings, hula_order="suit" if order == "rank" else "rank")
    control = Control("sort", words(f"hula.sort.{order}"), layout.sort, resort, ("o",))
    stacked_button(canvas, control, "sort", Tone.ON_FELT)


def calls(
    board: HulaBoard, now: Chances, act: Callable[[str], None], propose: Callable[[Plan], None]
) -> list[Offer]:
    """The large buttons in the middle of the table, for chances that must not be missed."""
    words, view = board.ui.words, board.view
    offers = []
    if now.way_out:
        label = words("hula.call.hula" if view.may_go_hula else "hula.call.out")
        offers.append(Offer("out", label, partial(propose, now.way_out), Tone.NEXT, "sparkle", ("g",)))
    elif now.thank:
        label = words("hula.call.thank", card=view.discards[-1])
        offers.append(Offer("call", label, partial(act, "thank"), Tone.NEXT, "thank", ("t",)))
    if view.asked:
        decline = partial(propose, (Decline(),))
        offers.append(Offer("decline", words("hula.button.decline"), decline, keys=("n",)))
    return offers


def draw_calls(canvas: UiCanvas, prompt: FRect, offers: Sequence[Offer]) -> None:
    if offers:
        row = centred(prompt.center, min(prompt.w, _CALL_WIDTH * len(offers)), theme.TOUCH)
        for offer, cell in zip(offers, columns(row, len(offers), theme.GAP), strict=True):
            canvas.shadow(cell, theme.RADIUS, 10)
            control = offer.control(cell)
            button(canvas, control, offer.icon, offer.tone)


def add_table_controls(
    canvas: UiCanvas, board: HulaBoard, act: Callable[[str], None], attach_to: Callable[[int], None]
) -> None:
    """The stock, the pile and the melds answer a tap too. The keyboard has the buttons for them."""
    add = canvas.controls.add
    on_pile = partial(act, "discard" if board.view.begun else "thank")
    add(Control("stock", "stock", board.layout.stock, partial(act, "draw"), lit=False))
    add(Control("pile", "pile", board.layout.pile, on_pile, lit=False))
    for index, spot in enumerate(board.spots):
        add(Control(f"meld:{index}", "meld", spot.rect, partial(attach_to, index), lit=False))
