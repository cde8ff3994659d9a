"""What the slip above the hand tells the player to do."""

from __future__ import annotations

from game.hula.view import View
from game.text.language import Catalogue
from render.hula.chances import Chances

_ONCE_BEGUN = {  # by whether the hand can meld, and whether it can attach
    (True, True): "hula.prompt.lay",
    (True, False): "hula.prompt.meld_or_discard",
    (False, True): "hula.prompt.attach_or_discard",
    (False, False): "hula.prompt.discard",
}


def prompt_for(words: Catalogue, view: View, now: Chances, has_selection: bool) -> str:
    if now.way_out:
        return words("hula.prompt.hula" if view.may_go_hula else "hula.prompt.out")
    if now.thank:
        return words("hula.prompt.thank", card=view.discards[-1])
    if not view.begun:
        return words("hula.prompt.draw_or_stop" if now.stop else "hula.prompt.draw", total=view.total)
    if now.attach and has_selection:
        return words("hula.prompt.lay_together" if now.meld else "hula.prompt.attach")
    text = words(_ONCE_BEGUN[view.may_lay and bool(now.meldable), view.may_lay and bool(now.attachable)])
    return f"{words('hula.prompt.drew', card=view.drawn)} {text}" if view.drawn in view.hand else text
