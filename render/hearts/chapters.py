"""A round of Hearts as the pass and its tricks."""

from __future__ import annotations

from collections.abc import Sequence

from game.hearts.moves import PassChosen
from game.hearts.rules import JACK_BONUS, JACK_OF_DIAMONDS, SEATS
from game.hearts.view import View
from game.hearts.words import points
from game.text.language import Catalogue
from render.table.chapters import Chapter, Seen


def chapters(words: Catalogue, names: Sequence[str], moves: Sequence[Seen]) -> list[Chapter]:
    if not moves:
        return []
    view, found = moves[-1].view, []
    assert isinstance(view, View)
    if passes := sum(isinstance(each.events[0], PassChosen) for each in moves):
        receiver = names[(view.seat + view.pass_offset) % SEATS]
        detail = words("review.hearts.passed_to", name=receiver)
        found.append(Chapter(passes, None, words("review.hearts.pass"), detail, (view.passed,)))
    for number, trick in enumerate(view.tricks, 1):
        worth = trick.points + JACK_BONUS * (view.house.jack_diamonds and JACK_OF_DIAMONDS in trick.cards)
        cost = words("hearts.cost", amount=points(words, worth))
        detail = words("review.hearts.took", cost=cost) if worth else words("review.hearts.took_nothing")
        found.append(Chapter(SEATS, number, names[trick.winner], detail, (trick.cards,), trick.best))
    if cards := view.trick.cards:
        title = words("review.hearts.unfinished")
        found.append(Chapter(len(cards), len(view.tricks) + 1, title, "", (cards,)))
    return found
