"""Nets to cut out, fold and glue."""

import math
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPolygonF

from insanity_gui.game.goals import STACK, Goal
from insanity_gui.language import format_number, in_language, tr
from insanity_gui.puzzle.cutout import Outline, cutout_of
from insanity_gui.puzzle.errors import PrintError
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import Shape
from insanity_gui.puzzle.slot_names import slot_name
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import CENTRED
from insanity_gui.ui.sheets.figures import paint_face, paint_number
from insanity_gui.ui.sheets.sheet import MM, Printout, Sheet, title_or

SMALLEST = 10  # The size is in mm.
_GAP = 3 * MM


def usual_size(shape: Shape) -> int:
    """Return a piece's height in mm at which four cubes share a page."""
    return 25 if shape.has_pairs else 18


def largest_size(shape: Shape, body: QRectF) -> int:
    net = _bounds(shape, 1).size()
    rotations = (net, net.transposed())
    return int(max(min(body.width() / n.width(), body.height() / n.height()) for n in rotations))


def _bounds(shape: Shape, size: float) -> QRectF:
    corners = (corner for outline in cutout_of(shape.solid).outlines for corner in outline)
    return _polygon(tuple(corners), size * MM / shape.solid.height).boundingRect()


def cutouts(
    puzzle: PuzzleSet, size: float, *, numbers: bool = True, goal: Goal = STACK
) -> Printout:
    draw = partial(draw_cutouts, puzzle, size, numbers=numbers, goal=goal)
    return Printout(title_or(puzzle, tr("Cut-out nets")), draw)


def draw_cutouts(
    puzzle: PuzzleSet, size: float, sheet: Sheet, *, numbers: bool = True, goal: Goal = STACK
) -> Iterator[float]:
    """Draw nets for pieces `size` mm high. Raise `PrintError` if one does not fit the page."""
    solid = puzzle.shape.solid
    body = sheet.body
    unit = size * MM / solid.height
    bounds = _bounds(puzzle.shape, size)

    def grid_size(net: QSizeF) -> tuple[int, int]:
        return (
            int((body.width() + _GAP) / (net.width() + _GAP)),
            int((body.height() + _GAP) / (net.height() + _GAP)),
        )

    net = max(bounds.size(), bounds.size().transposed(), key=lambda n: math.prod(grid_size(n)))
    across, down = grid_size(net)
    largest = largest_size(puzzle.shape, body)
    if not SMALLEST <= size <= largest:
        with in_language(None):
            raise PrintError(
                tr(
                    "On this paper, these pieces can be {least} to {most} mm high.",
                    least=SMALLEST,
                    most=largest,
                )
            )
    instructions = tr(
        "Cut round the outside, fold every line with the print outwards, and glue the tabs "
        "inside. Height {size} mm at 100%.",
        size=format_number(size, "g"),
    )
    for piece in range(len(puzzle)):
        row, column = divmod(piece % (across * down), across)
        if row == column == 0:
            sheet.page(puzzle, instructions, goal)
        sheet.painter.save()
        sheet.painter.translate(
            body.left() + (column + 0.5) * (body.width() + _GAP) / across - _GAP / 2,
            body.top() + row * (net.height() + _GAP) + net.height() / 2,
        )
        sheet.painter.rotate(0 if net == bounds.size() else 90)
        sheet.painter.translate(-bounds.center())
        _draw_net(sheet, puzzle, piece, unit, numbers)
        sheet.painter.restore()
        yield piece / len(puzzle)
    sheet.add_long_code(puzzle, goal)


def _draw_net(sheet: Sheet, puzzle: PuzzleSet, piece: int, unit: float, numbers: bool) -> None:
    painter = sheet.painter
    cutout = cutout_of(puzzle.shape.solid)
    painter.setPen(round_pen("black", 0.7))
    painter.setBrush(QColor("#ececec"))
    for tab in cutout.tabs:
        painter.drawPolygon(_polygon(tab, unit))
    for slot, end in cutout.ends.items():
        name = slot_name(slot)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPolygon(_polygon(end, unit))
        middle = sum(end) / len(end) * unit
        box = QRectF(middle.real - unit, middle.imag - unit, 2 * unit, 2 * unit)
        sheet.text(
            box, f"{piece + 1}\n{name}" if numbers else name, unit * 0.13, CENTRED, bold=True
        )
        painter.setPen(round_pen("black", 0.7))
    for face, outline in cutout.faces.items():
        box = _polygon(outline, unit).boundingRect()
        paint_face(painter, puzzle, puzzle.pieces[piece][face], box)
        if numbers:
            paint_number(sheet, puzzle, piece, face, box)


def _polygon(outline: Outline, unit: float) -> QPolygonF:
    return QPolygonF([QPointF(corner.real, corner.imag) * unit for corner in outline])
