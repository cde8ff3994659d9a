"""The faces that a player chooses from, seated behind two rails."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.seats import FACES
from game.text.language import Catalogue
from render.art.portraits import Gaze, Mood
from render.base import theme
from render.base.geometry import centred, columns, cut_bottom, rows
from render.base.palette import TRIMS, mixed
from render.table.seats import BELOW_EYES, TO_ELBOW
from render.ui.canvas import UiCanvas
from render.ui.controls import Control, Role
from render.ui.widgets.people import bust, lamplight, name_plate

_IN_A_ROW, _RAIL, _PLATE = 4, 46, 30


def draw_faces(
    canvas: UiCanvas, area: FRect, words: Catalogue, chosen: str, choose: Callable[[str], object]
) -> None:
    cells: list[FRect] = []
    for row in rows(area, len(FACES) // _IN_A_ROW, theme.GAP):
        draw_rail(canvas, row, _RAIL)
        cells += columns(row.inflate(-theme.GAP, 0), _IN_A_ROW, 0)
    chosen_x = cells[FACES.index(chosen)].x
    for face, cell in zip(FACES, cells, strict=True):
        label, choice = words(f"face.{face}"), partial(choose, face)
        control = Control(f"face:{face}", label, cell, choice, role=Role.OPTION, chosen=face == chosen)
        gaze = Gaze.RIGHT if cell.x < chosen_x else Gaze.LEFT if cell.x > chosen_x else Gaze.AHEAD
        _draw_sitter(canvas, control, face, gaze)


def draw_rail(canvas: UiCanvas, area: FRect, height: float) -> None:
    """A piece of the wall, with a straight rail of that height along its foot."""
    trim, rail = TRIMS[canvas.felt], cut_bottom(area, height)[0]
    canvas.box(area, mixed(trim.wall, theme.SHADOW, 0.2), theme.RADIUS)
    canvas.box(rail, trim.leather, theme.RADIUS)
    canvas.box(FRect(rail.x, rail.y, rail.w, theme.RADIUS), trim.leather, 0)
    canvas.box(FRect(rail.x, rail.y, rail.w, 3), trim.wood, 0)


def _draw_sitter(canvas: UiCanvas, control: Control, face: str, gaze: Gaze) -> None:
    controls, cell = canvas.controls, control.rect
    controls.add(control)
    rail, diameter = cut_bottom(cell, _RAIL)[0], cell.w / (2 * TO_ELBOW)
    centre = (cell.centerx, rail.top - diameter * BELOW_EYES + 0.5)
    if control.chosen:
        lamplight(canvas, centre, diameter)
    is_glad = control.chosen or control.name in (controls.hovered, controls.pressed)
    bust(canvas, face, centre, diameter, None, *((Mood.HAPPY, Gaze.AHEAD) if is_glad else (Mood.CALM, gaze)))
    plate = centred(rail.center, cell.w - 6, _PLATE).move(0, 1)
    with canvas.ground(paper=control.chosen):
        name_plate(canvas, plate)
        canvas.label(control.label, plate.inflate(-12, 0), theme.SMALL_STRONG)
    if controls.has_focus(control.name):
        canvas.ring(cell.inflate(0, -6), theme.ON_DARK)
