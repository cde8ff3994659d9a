"""Asks before a discard that throws away a win, a joker, or a card that could be laid."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from game.coach.reasons import row
from game.core.cards import Card
from game.hula import plans
from game.hula.moves import Discard, Plan
from game.hula.rules import low_or_high, without
from game.hula.view import View
from render.ui.context import Context
from render.ui.controls import Action
from render.ui.question import Question
from render.ui.widgets.buttons import Tone, nothing
from render.ui.widgets.sheet import Offer


def warning_before_discard(
    ui: Context,
    view: View,
    card: Card,
    act: Callable[[str, Sequence[Card]], None],
    propose: Callable[[Plan], None],
) -> Question | None:
    words, kept = ui.words, without(view.hand, (card,))
    if not kept or (low_or_high(kept, view.room) and not view.room.hula_only):  # the discard itself wins
        return None
    together = plans.fewest_to_lay_with(view, card)

    def asking(kind: str, name: str, label: str, instead: Action, *keys: str) -> Question:
        text = words(f"hula.warning.{kind}_text", card=card, cards=row(without(together, (card,))))
        offers = [
            Offer(name, words(label), instead, Tone.NEXT, keys=keys),
            Offer("discard", words("hula.discard_anyway"), partial(propose, (Discard(card),)), keys=("x",)),
        ]
        return Question(ui, words(f"hula.warning.{kind}"), text, offers)

    if way_out := plans.way_out(view):
        label = "hula.call.hula" if view.may_go_hula else "hula.call.out"
        return asking("out", "out", label, partial(propose, way_out), "g")
    if together and view.may_lay:
        if plans.melds_that_take(view, [card]):
            return asking("attach", "attach", "hula.button.attach", partial(act, "attach", [card]), "a")
        if plans.makes_a_meld(view, together):
            kind = "seven" if len(together) == 1 else "together"
            return asking(kind, "meld", "hula.button.meld", partial(act, "meld", together), "r")
        return asking("together", "attach", "hula.button.attach", partial(act, "attach", together), "a")
    if card.is_joker or together:
        return asking("joker" if card.is_joker else "needed", "keep", "hula.keep", nothing)
    return None
