"""Each big moment, reached as in play: a real game is sat down to, just before the move that brings it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from itertools import count
from typing import Any

from game.bots.playout import in_every_seat, play_game
from game.core.match import Match
from game.core.protocols import Move
from game.hearts.moves import HeartsBroken, MoonShot, TrickTaken
from game.hearts.rules import QUEEN_OF_SPADES, HouseRules, points_taken
from game.hula.events import RoundEnded, Stopped, Thanked
from game.hula.rules import Ending
from game.registry import GAMES
from render.table.moments import Moment
from render.table.table import Table
from tools.driver import WindowDriver
from tools.tours.staging import swept_by, unplayed

Brings = Callable[[Any, Any], bool]  # of an event, and the view that it leaves


def _queen(event: Any, view: Any, is_shooting: bool) -> bool:
    if not (isinstance(event, TrickTaken) and QUEEN_OF_SPADES in event.trick.cards):
        return False
    taken = points_taken(view.tricks)
    own = taken[event.trick.winner]
    return 26 > own == sum(taken) >= 18 if is_shooting else own < sum(taken)


def _ending(ending: Ending) -> Brings:
    return lambda event, _: isinstance(event, RoundEnded) and event.settlement.ending is ending


_BRINGS: dict[Moment, tuple[str, Brings]] = {
    Moment.HEARTS_BROKEN: ("hearts", lambda event, _: isinstance(event, HeartsBroken)),
    Moment.QUEEN: ("hearts", lambda event, view: _queen(event, view, False)),
    Moment.QUEEN_FOR_A_MOON: ("hearts", lambda event, view: _queen(event, view, True)),
    Moment.MOON: ("hearts", lambda event, _: isinstance(event, MoonShot)),
    Moment.THANK: ("hula", lambda event, _: isinstance(event, Thanked)),
    Moment.STOP: ("hula", lambda event, _: isinstance(event, Stopped)),
    Moment.HULA: ("hula", _ending(Ending.HULA)),
    Moment.WENT_OUT: ("hula", _ending(Ending.OUT)),
}


def _matches(game: str) -> Iterator[Match]:
    spec = GAMES[game]
    for seed in count(1):
        start = Match(spec, spec.options()).with_info(id=f"moment-{seed}", level="easy", seed=seed)
        yield from play_game(
            start, seed, in_every_seat(spec.level("easy" if game == "hearts" else "normal"), seed)
        )


@cache
def _eve_of(moment: Moment) -> tuple[Match, Move]:
    """A game with the player in the seat that is to move, and the move."""
    if moment is Moment.SUN:  # too rare to wait for
        swept = swept_by(unplayed(HouseRules(passing="none", sun=True), "sun"), 2)
        *earlier, (seat, move) = swept.rounds[0].moves
        return swept.rewound(0, len(earlier)).with_info(me=seat), move
    game, brings = _BRINGS[moment]
    matches = _matches(game)
    before = next(matches)
    for after in matches:
        if before.turn is not None and len(before.rounds) == len(after.rounds):
            seat, move = after.rounds[-1].moves[-1]
            if any(brings(event, after.position.view(seat)) for event in before.play(seat, move)[1]):
                return before.with_info(id=f"eve-{moment.key}".replace("_", "-"), me=seat), move
        before = after
    raise AssertionError("the games never run out")


def sit_before(driver: WindowDriver, moment: Moment) -> Table:
    if moment is Moment.DOUBLE_STAGE:  # it is dealt after a Hula
        match, move = _eve_of(Moment.HULA)
        table = driver.sit(match.play(match.seating.me, move)[0].with_info(id="eve-double-stage"))
        driver.until(lambda: driver.scene.is_overlay)
    else:
        table = driver.sit(_eve_of(moment)[0])
        driver.until(lambda: table.can_move or table.board.moments.shown)
    return table


def bring_about(driver: WindowDriver, table: Table, moment: Moment) -> None:
    """Returns in the moment's first frame."""
    if moment is Moment.DOUBLE_STAGE:
        driver.ui.stack.pop()
        table.client.ready()
    elif table.can_move:
        table.propose([_eve_of(moment)[1]])
    driver.until(lambda: table.board.moments.shown is moment)
