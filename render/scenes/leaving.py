"""Leaving a saved game for good: to start another, or because there are two."""

from __future__ import annotations

from functools import partial

from game.storage.store import SaveSummary, Store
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

    kind = "give_up" if saved.is_mid_round and saved.is_begun else "leave"
    text = words(f"{kind}.text" if saved.is_begun else "saves.unbegun")
    if saved.fine:
        text += " " + words("give_up.fine", fine=game.amount(words, saved.fine))
    offers = [
        Offer("stay", words("give_up.stay"), nothing),
        Offer(kind, words(f"{kind}.do"), leave, Tone.DANGER),
    ]
    ui.stack.push(Question(ui, words(f"{kind}.title"), text, offers))


def choose_save(ui: Context, game: str, store: Store, then: Action) -> None:
    """Asks only where two games are in progress."""
    words, saved, other = ui.words, store.save_summary(game), store.other_save(game)

    def take(is_other: bool) -> None:
        store.choose_save(game, is_other)
        choose_save(ui, game, store, then)

    def about(number: int, summary: SaveSummary) -> str:
        line = words(
            "saves.about", number=number, round=summary.rounds, level=words(f"level.{summary.level}")
        )
        started = summary.started
        return (
            words("saves.about_started", about=line, started=f"{started:%Y-%m-%d %H:%M}") if started else line
        )

    if other is None:
        then()
    elif saved is None:
        take(True)
    else:
        text = "\n".join([words("saves.two_text"), "", about(1, saved), about(2, other)])
        offers = [Offer(f"save:{n}", words("saves.take", number=n), partial(take, n == 2)) for n in (1, 2)]
        ui.stack.push(Question(ui, words("saves.two_title"), text, offers))
