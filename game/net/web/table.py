"""A seat's state, worded for a page. Nothing else of the game goes into it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from game.core.cards import as_hand, card
from game.core.protocols import View
from game.core.seats import Seating
from game.core.spec import Game
from game.registry import web_of
from game.table.messages import Dealt, State, TakenBack
from game.text.errors import UserError
from game.text.language import catalogue
from game.web.parts import Choices, Results, Row, Table
from game.web.spec import Sight


def sight_of(state: State, seating: Seating, language: str) -> Sight[View]:
    words, seat = catalogue(language), state.view.seat
    names = replace(seating, me=seat).names(words, seat)
    is_asked = state.ask is not None
    return Sight(
        words, names, state.view, state.events, state.scores, is_asked, state.claims_open, state.over
    )


def table_of(spec: Game, sight: Sight[View]) -> Table:
    table, words = web_of(spec.name).table(sight), sight.words
    if Dealt() in sight.events:
        table.told = [words("web.dealt", round=sight.view.round_index + 1), *table.told]
    if TakenBack() in sight.events:
        table.told = [words("web.taken_back")]
    if sight.over:
        table.standings = _standings(spec, sight)
    return table


def choices_of(spec: Game, sight: Sight[View], selected: Iterable[str]) -> Choices:
    """Raises `UserError`."""
    cards = as_hand(set(map(card, selected)))
    if not set(cards) <= set(sight.view.hand):
        raise UserError(f"{spec.name}.refusal.not_in_hand")
    return web_of(spec.name).choices(sight, cards)


def _standings(spec: Game, sight: Sight[View]) -> Results:
    words, me = sight.words, sight.view.seat
    standing = [score if spec.lowest_wins else -score for score in sight.scores]
    places = [1 + sum(other < own for other in standing) for own in standing]
    rows = [
        Row(
            seat,
            places[seat],
            web_of(spec.name).amount(words, sight.scores[seat]),
            sign=int(places[seat] == 1),
            note=words(f"place.{places[seat]}"),
        )
        for seat in sorted(range(len(places)), key=lambda seat: (places[seat], seat != me))
    ]
    if places.count(1) > 1:
        title = words("results.you_share" if places[me] == 1 else "results.shared")
    else:
        title = words(
            "results.you_win" if places[me] == 1 else "results.wins", name=sight.names[places.index(1)]
        )
    return Results(title, words("results.standings"), rows)
