"""A round as the stills that a review steps through, and the graph drawn along them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pygame import FRect

from game.coach.analyst import Analysis
from game.core.match import RoundLog
from game.core.protocols import Event, Position
from render.base import theme
from render.base.geometry import centred, clamp
from render.table.board import Board
from render.ui.canvas import UiCanvas
from render.ui.widgets.charts import curve

_MARK = 18


@dataclass(frozen=True)
class Still:
    position: Position
    index: int  # how many moves have been made
    shown: int | None = None  # the index of the move just made; none for the deal and for the result
    lingering: Sequence[Event] = ()  # that move's events, while the table has yet to be cleared


def stills_of(log: RoundLog, board: Board) -> list[Still]:
    """The deal, the table after each move, and the result.

    An opponent's move that nobody saw gets no still, so a review cannot show a declined thank.
    """
    stills, position = [Still(log.opening, 0)], log.opening
    for index, (seat, move) in enumerate(log.moves):
        position, events = position.apply(seat, move)
        if events or seat == board.me:
            stills.append(Still(position, index + 1, index, events if board.lingers_on(events) else ()))
        else:
            stills[-1] = replace(stills[-1], position=position, index=index + 1)
    if log.moves and position.turn is None:
        stills.append(Still(position, len(log.moves)))
    return stills


def still_at(graph: FRect, x: float, count: int) -> int:
    inner = _inner(graph)
    return round(clamp((x - inner.x) / inner.w, 0, 1) * (count - 1))


def draw_graph(
    canvas: UiCanvas, graph: FRect, stills: Sequence[Still], at: int, analysis: Analysis, lowest_wins: bool
) -> None:
    """The player's expected result, with better always upwards, and a mark on each mistake."""
    canvas.box(graph, theme.ROW, theme.GAP)
    inner, values = _inner(graph), _expected(stills, analysis)
    step = inner.w / max(1, len(stills) - 1)
    if len(values) > 1:
        heights = [-value if lowest_wins else value for value in values]
        drawn = FRect(inner.x, inner.y, step * (len(values) - 1), inner.h)
        points = curve(canvas, drawn, heights, min(heights), max(heights))
        for still, point in zip(stills, points, strict=False):
            if still.shown in analysis.mistakes:
                canvas.box(centred(point, _MARK, _MARK), theme.DANGER, _MARK, theme.LOSS)
                canvas.icon("close", point, 11)
    canvas.box(centred((inner.x + at * step, graph.centery), 3, graph.h - 4), theme.GOLD, 2)


def _inner(graph: FRect) -> FRect:
    return graph.inflate(-2 * theme.PAD, -_MARK)


def _expected(stills: Sequence[Still], analysis: Analysis) -> list[float]:
    """For each still that the analysis has reached: straight lines between the player's choices."""
    known = {
        number: analysis.verdicts[still.shown].expected
        for number, still in enumerate(stills)
        if still.shown is not None and still.shown in analysis.verdicts
    }
    if stills[-1].position.turn is None and len(analysis.verdicts) == len(analysis.choices):
        known[len(stills) - 1] = stills[-1].position.scores[analysis.seat]
    values: list[float] = []
    for number, value in known.items():
        start, span = values[-1] if values else value, number + 1 - len(values)
        values += [start + (value - start) * (passed + 1) / span for passed in range(span)]
    return values
