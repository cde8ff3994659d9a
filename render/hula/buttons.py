"""What a Hula player can press: the row of actions, the calls in the middle, and the table's own places."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.hula.moves import Decline
from render.base import theme
from render.base.geometry import centred, columns
from render.graphics.canvas import Canvas
from render.ui.controls import Control
from render.ui.widgets.buttons import Tone, button, stacked_button
from render.ui.widgets.sheet import Offer

if TYPE_CHECKING:
    from render.hula.scene import HulaScene

_KEYS = {"draw": "d", "thank": "t", "stop": "s", "meld": "r", "attach": "a", "discard": "x"}
_IN_THE_HULA_ROOM = ("draw", "thank", "discard")
_LIKELIEST_FIRST = ("thank", "draw", "meld", "attach", "discard")
_CALL_WIDTH, _TALLEST = 220, 72


def draw_actions(canvas: Canvas, scene: HulaScene) -> None:
    layout, now, words = scene.board.layout, scene.chances(), scene.words
    cells = dict(zip(_KEYS, layout.buttons, strict=True))
    if scene.board.view.room.hula_only:
        row = layout.buttons[0].union(layout.buttons[-1])
        row = centred(row.center, row.w, min(row.h, _TALLEST))
        cells = dict(zip(_IN_THE_HULA_ROOM, columns(row, len(_IN_THE_HULA_ROOM), theme.GAP), strict=True))
    likeliest = None if now.way_out else next((each for each in _LIKELIEST_FIRST if getattr(now, each)), None)
    for action, cell in cells.items():
        lit = scene.sitting.can_move and bool(getattr(now, action))
        target = Control(action, cell, partial(scene.act, action), (_KEYS[action],), lit)
        tone = Tone.NEXT if action == likeliest else Tone.PLAIN
        stacked_button(canvas, target, words(f"hula.button.{action}"), action, tone)
    order = scene.app.settings.hula_order
    resort = partial(scene.app.change_settings, hula_order="suit" if order == "rank" else "rank")
    target = Control("sort", layout.sort, resort, ("o",))
    stacked_button(canvas, target, words(f"hula.sort.{order}"), "sort", Tone.ON_FELT)


def calls(scene: HulaScene) -> list[Offer]:
    """The large buttons in the middle of the table, for chances that must not be missed."""
    if not scene.sitting.can_move:
        return []
    words, view, now = scene.words, scene.board.view, scene.chances()
    offers = []
    if now.way_out:
        is_hula = scene.board.position.current.fresh if view.begun else not view.has_melded
        label = words("hula.call.hula" if is_hula else "hula.call.out")
        offers.append(Offer("out", label, partial(scene.propose, *now.way_out), Tone.NEXT, "sparkle", ("g",)))
    elif now.thank:
        label = words("hula.call.thank", card=view.discards[-1])
        offers.append(Offer("call", label, partial(scene.act, "thank"), Tone.NEXT, "thank", ("t",)))
    if view.asked:
        decline = partial(scene.propose, Decline())
        offers.append(Offer("decline", words("hula.button.decline"), decline, keys=("n",)))
    return offers


def draw_calls(canvas: Canvas, scene: HulaScene) -> None:
    if offers := calls(scene):
        prompt = scene.board.layout.prompt
        row = centred(prompt.center, min(prompt.w, _CALL_WIDTH * len(offers)), theme.TOUCH)
        for offer, cell in zip(offers, columns(row, len(offers), theme.GAP), strict=True):
            canvas.shadow(cell, theme.RADIUS, 10)
            target = Control(offer.name, cell, offer.action, offer.keys)
            button(canvas, target, offer.label, offer.icon, offer.tone, cap=True)


def add_table_targets(canvas: Canvas, scene: HulaScene) -> None:
    """The stock, the pile and the melds answer a tap too. The keyboard has the buttons for them."""
    board, add = scene.board, canvas.controls.add
    on_pile = partial(scene.act, "discard" if board.view.begun else "thank")
    add(Control("stock", board.layout.stock, partial(scene.act, "draw"), lit=False))
    add(Control("pile", board.layout.pile, on_pile, lit=False))
    for index, spot in enumerate(board.spots):
        add(Control(f"meld:{index}", spot.rect, partial(scene.attach_to, index), lit=False))
