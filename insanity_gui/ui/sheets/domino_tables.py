"""The tables of the domino method, for paper: blank on a worksheet, and filled in on its key."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt

from insanity_gui.language import capital, tr, tr_context
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.roles import FRONT_BACK, HIDDEN, LEFT_RIGHT
from insanity_gui.puzzle.sets import BLANK, PuzzleSet, Tower
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import CENTRED, tiles
from insanity_gui.ui.sheets.figures import paint_face
from insanity_gui.ui.sheets.sheet import Sheet
from insanity_gui.wording.roles import direction_titles, role_name
from insanity_gui.wording.words import piece_name

_LABELS, _HEADING = 52, 18
_SIDES = 4


def draw_counts(sheet: Sheet, puzzle: PuzzleSet, *, filled: bool) -> None:
    """Draw each colour with its number of faces, and how many of those must be hidden."""
    colours, area = puzzle.in_order(puzzle.face_counts), sheet.take_strip(76)
    width = min(56, (area.width() - _LABELS) / len(colours))
    # Translators: These head two rows of a table: a colour's faces, and how many are hidden.
    names = tr_context("count of faces", "Faces"), tr_context("count of faces", "Hidden")
    for line, name in enumerate(names, 1):
        cell = QRectF(area.left(), area.top() + 24 * line, _LABELS, 24)
        sheet.fitted(cell, name, 11, CENTRED)
        for column, colour in enumerate(colours):
            box = QRectF(cell.right() + column * width, cell.top(), width, 24)
            _outline(sheet, box)
            count = puzzle.face_counts[colour]
            if line == 1:
                face = QRectF(box.center().x() - 10, area.top() + 2, 20, 20)
                paint_face(sheet.painter, puzzle, colour, face, pale=True)
            if filled:
                sheet.text(box, str(count if line == 1 else max(0, count - _SIDES)), 12, CENTRED)


def draw_dominoes(
    sheet: Sheet, puzzle: PuzzleSet, stacked: PuzzleSet, area: QRectF, tower: Tower | None
) -> None:
    """Draw a row for each cube: its three dominoes, and the one that has each role in a tower.

    `stacked` is the set with any piece that the tower leaves out made blank.
    """
    headings = tr("Its three pairs"), capital(role_name(HIDDEN)), *direction_titles().values()
    height = (area.height() - _HEADING) / len(puzzle)
    unit, position = (area.width() - _LABELS) / 6, tower and Position.showing(stacked, tower)
    lefts = [area.left() + _LABELS + unit * start for start in (0, 3, 4, 5, 6)]
    for column, heading in enumerate(headings):
        box = QRectF(QPointF(lefts[column], area.top()), QPointF(lefts[column + 1], area.bottom()))
        _outline(sheet, box)
        sheet.fitted(
            QRectF(box.topLeft(), QSizeF(box.width(), _HEADING)), heading, 11, CENTRED, bold=True
        )
    for cube, faces in enumerate(puzzle.pieces):
        top = area.top() + _HEADING + cube * height
        name = capital(piece_name(puzzle, cube))
        sheet.fitted(QRectF(area.left(), top, _LABELS, height), name, 11, CENTRED)
        pairs = [[faces[face] for face in pair] for pair in puzzle.shape.pairs]
        in_roles = [[BLANK, BLANK]] * 3
        if position:
            standing = puzzle.shape.solid.orientations[position.orientations[cube]]
            slots = (puzzle.shape.pairs[role] for role in (HIDDEN, FRONT_BACK, LEFT_RIGHT))
            in_roles = [[stacked.pieces[cube][standing[slot]] for slot in pair] for pair in slots]
        places = tiles(QRectF(lefts[0], top, unit * 6, height), 6, 6, 0)
        for colours, place in zip([*pairs, *in_roles], places, strict=True):
            _draw_domino(sheet, puzzle, colours, place)


def _draw_domino(sheet: Sheet, puzzle: PuzzleSet, colours: Sequence[int], place: QRectF) -> None:
    size = min(place.height() - 6, place.width() * 0.4, 36)
    for index, colour in enumerate(colours):
        corner = place.center() + QPointF((index - 1) * size, -size / 2)
        paint_face(sheet.painter, puzzle, colour, QRectF(corner, QSizeF(size, size)), pale=True)


def _outline(sheet: Sheet, box: QRectF) -> None:
    sheet.painter.setPen(round_pen("#777777", 0.5))
    sheet.painter.setBrush(Qt.BrushStyle.NoBrush)
    sheet.painter.drawRect(box)
