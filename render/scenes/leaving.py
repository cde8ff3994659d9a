"""Leaving the saved game for good."""

from __future__ import annotations

from game.storage.store import Store
from render.table.wording import Wording
from render.ui.context import Context
from render.ui.controls import Action
from render.ui.question import Question
from render.ui.widgets.buttons import Tone, nothing
from render.ui.widgets.sheet import Offer


def confirm_leaving(ui: Context, game: Wording, store: Store, then: Action) -> None:
    """In mid-round that is giving up, and its fine is shown first. Between rounds it is free."""
    words, saved = ui.words, store.save_summary(game.name)
    if saved is None:
        then()
        return

    def leave() -> None:
        store.abandon(game.name)
        then()

    kind = "give_up" if saved.is_mid_round else "leave"
    text = words(f"{kind}.text")
    if saved.fine:
        text += " " + words("give_up.fine", fine=game.amount(words, saved.fine))
    offers = [
        Offer("stay", words("give_up.stay"), nothing),
        Offer(kind, words(f"{kind}.do"), leave, Tone.DANGER),
    ]
    ui.stack.push(Question(ui, words(f"{kind}.title"), text, offers))
