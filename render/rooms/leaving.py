"""Leaving a room now, with what that costs said first."""

from __future__ import annotations

from functools import partial

from game.net import protocol as wire
from game.net.session import Session
from game.storage.store import Store
from render.registry import ui_of
from render.ui.context import Context
from render.ui.question import Question
from render.ui.widgets.buttons import Tone, nothing
from render.ui.widgets.sheet import Offer


def confirm_leaving(ui: Context, session: Session, store: Store) -> None:
    words, room, client = ui.words, session.room, session.client
    assert room is not None
    game, is_mid_round = ui_of(room.game), client and client.is_seated and not client.state.round_over
    if not session.is_connected:
        lines = [words("friends.leave_unheard" if session.is_seated else "screen.leave_unheard")]
        leave = partial(ui.stack.unwind)
    else:
        goes_on = f"friends.leave_{room.phase}" if session.is_seated else "screen.leave"
        lines = [words("friends.leave_closes" if session.is_hosted_here else goes_on)]
        leave = partial(session.send, wire.Close() if session.is_hosted_here else wire.Leave())
        if is_mid_round and not room.practice and (fine := store.room_fine(game.spec, session.options)):
            lines.append(words("give_up.fine", fine=game.amount(words, fine)))
    offers = [
        Offer("stay", words("friends.stay"), nothing),
        Offer("leave", words("pause.leave"), leave, Tone.DANGER),
    ]
    ui.stack.push(Question(ui, words("friends.leave_title"), " ".join(lines), offers))
