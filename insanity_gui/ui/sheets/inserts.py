"""What goes in a box: the instruction card, and the leaflet of hints."""

import math
from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt

from insanity_gui.language import capital, tr, tr_context
from insanity_gui.making.gift import Gift
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.slot_names import slot_name
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import CENTRED, tiles
from insanity_gui.ui.sheets.figures import paint_face, paint_held
from insanity_gui.ui.sheets.flowing import write_with_faces
from insanity_gui.ui.sheets.sheet import MM, Sheet
from insanity_gui.wording import gift as wording
from insanity_gui.wording.words import heading_of, isolated, piece_name

_CARD_HEIGHT = 76 * MM
_NARROWING = 0.6 * MM  # Each fold is this much shorter than the one that is rolled round it.
_MIDDLE = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_Groups = Sequence[Sequence[int]]  # Faces that are drawn side by side make a group.


def draw_card(sheet: Sheet, gift: Gift, width: float, *, is_too_wide: bool) -> None:
    puzzle = gift.puzzle
    remark = tr("The instruction card. Cut it out, and wrap it round the pieces in the box.")
    if is_too_wide:
        remark = tr("The instruction card. Cut it out, and fold it in half to fit the box.")
    sheet.page(puzzle, remark, gift.exercise.goal)
    card = QRectF(sheet.body.center().x() - width / 2, sheet.body.top(), width, _CARD_HEIGHT)
    _outline(sheet, card)
    inside = card.adjusted(14, 10, -14, -10)
    title = isolated(heading_of(puzzle))
    sheet.fitted(_band(inside, 0, 0.15), title, 24, CENTRED, bold=True)
    middle, steps = _band(inside, 0.18, 0.85), wording.steps(gift)
    words = middle.adjusted(0, 0, -middle.width() * 0.33, 0)
    for number, (step, box) in enumerate(
        zip(steps, tiles(words, len(steps), 1, 4), strict=True), 1
    ):
        sheet.text(box, str(number), 24, _MIDDLE, bold=True)
        sheet.fitted(box.adjusted(24, 0, 0, 0), step, 15, _MIDDLE)
    _draw_examples(sheet, gift, middle.adjusted(middle.width() * 0.7, 0, 0, 0))
    sheet.fitted(_band(inside, 0.87, 1), wording.challenge(gift), 12, CENTRED, bold=True)


def _draw_examples(sheet: Sheet, gift: Gift, area: QRectF) -> None:
    """Show a side that repeats a colour and one that does not. Neither is from the solution."""
    good = gift.puzzle.in_order(gift.puzzle.face_counts)[: len(gift.stacked)]
    bad = [*good[:-1], good[0]]
    size = min(area.width() / 2.6, (area.height() - 24) / len(good))
    # Translators: These go under pictures of a side that breaks the rule and one that keeps it.
    verdicts = tr_context("example", "Wrong"), tr_context("example", "Right!")
    for side, verdict, box in zip((bad, good), verdicts, tiles(area, 2, 2, 0), strict=True):
        left = box.center().x() - size / 2
        faces = [QRectF(left, box.top() + n * size, size, size) for n in range(len(side))]
        for colour, face in zip(side, faces, strict=True):
            paint_face(sheet.painter, gift.puzzle, colour, face)
        if side is bad:
            sheet.painter.setPen(round_pen("black", 2))
            sheet.painter.setBrush(Qt.BrushStyle.NoBrush)
            for face in (faces[0], faces[-1]):
                sheet.painter.drawEllipse(face.center(), size * 0.66, size * 0.66)
        under = QRectF(box.left() + 4, faces[-1].bottom() + 6, box.width() - 8, 20)
        sheet.fitted(under, verdict, 14, CENTRED, bold=True)


def draw_leaflet(sheet: Sheet, gift: Gift, width: float) -> None:
    """Draw a strip that is rolled up from the bottom, so that each fold hides those after it."""
    remark = tr(
        "The hints. Cut the strip out. Fold the bottom part up over the print, and keep rolling it "
        "up, one dashed line at a time. Then bend it round the pieces."
    )
    sheet.page(gift.puzzle, remark, gift.exercise.goal)
    folds: list[tuple[str, Callable[[Sheet, Gift, QRectF], None]]] = [
        (tr("Stuck? Unroll one fold at a time"), _draw_pieces),
        (tr("Hint 1: the idea"), _draw_idea),
        (tr("Hint 2: where to look"), _draw_where_to_look),
        (tr("Hint 3: the first step"), _draw_first_step),
        (tr("Hint 4: the last before the solution"), _draw_nearly),
        (tr("The solution"), _draw_solution),
    ]
    strip = QRectF(
        sheet.body.center().x() - width / 2, sheet.body.top(), width, sheet.body.height()
    )
    _outline(sheet, strip)
    top, height = strip.top(), strip.height() / len(folds) + _NARROWING * (len(folds) - 1) / 2
    for title, draw in folds:
        if top > strip.top():
            pen = round_pen("#777777", 0.8)
            pen.setDashPattern([5, 5])
            sheet.painter.setPen(pen)
            sheet.painter.drawLine(QLineF(strip.left(), top, strip.right(), top))
        inside = QRectF(strip.left(), top, width, height).adjusted(12, 8, -12, -8)
        sheet.fitted(QRectF(inside.left(), inside.top(), inside.width(), 19), title, 13, bold=True)
        draw(sheet, gift, inside.adjusted(0, 22, 0, 0))
        top, height = top + height, height - _NARROWING


def _draw_pieces(sheet: Sheet, gift: Gift, area: QRectF) -> None:
    """Number the pieces, so that the hints can speak of them even if they carry no numbers."""
    puzzle, pairs = gift.puzzle, gift.puzzle.shape.pairs
    if pairs:
        text = tr("Know each cube by the faces that are opposite each other.")
    else:
        text = tr("Know each piece by its faces, going round to the right.")
    sheet.fitted(_band(area, 0, 0.16), text, 11)
    faces = {
        number: [[piece[face] for face in pair] for pair in pairs] or [list(piece)]
        for number, piece in enumerate(puzzle.pieces)
    }
    _draw_by_piece(sheet, puzzle, faces, _band(area, 0.18, 1))


def _draw_idea(sheet: Sheet, gift: Gift, area: QRectF) -> None:
    picture = area.adjusted(area.width() - min(area.height(), area.width() * 0.22), 0, 0, 0)
    paint_held(sheet.painter, gift.puzzle, 0, gift.pictured.orientations[0], picture)
    sheet.fitted(area.adjusted(0, 0, -picture.width() - 10, 0), wording.idea(gift), 13)


def _draw_where_to_look(sheet: Sheet, gift: Gift, area: QRectF) -> None:
    write_with_faces(sheet, gift.puzzle, wording.where_to_look(gift), area, 13)


def _draw_first_step(sheet: Sheet, gift: Gift, area: QRectF) -> None:
    write_with_faces(sheet, gift.puzzle, wording.first_deduction(gift), area, 13)


def _draw_nearly(sheet: Sheet, gift: Gift, area: QRectF) -> None:
    puzzle, rows = gift.puzzle, _rows(gift)
    if puzzle.shape.has_pairs:
        text = tr(
            "Hide these pairs, at the top and bottom. Then spin the cubes. Turning one upside down "
            "swaps just one pair's ends."
        )
        solid = puzzle.shape.solid
        faces = {}
        for cube, row in rows.items():
            (orientation,) = Position.showing(puzzle.only([cube]), (row,)).orientations
            hidden = (solid.orientations[orientation][slot] for slot in solid.hidden_slots)
            faces[cube] = [[puzzle.pieces[cube][face] for face in hidden]]
    else:
        text = tr("Start like this, reading each piece round to the right.")
        faces = {piece: [list(rows[piece])] for piece in list(rows)[: math.ceil(len(rows) / 2)]}
    sheet.fitted(_band(area, 0, 0.3), text, 11)
    _draw_by_piece(sheet, puzzle, faces, _band(area, 0.32, 1))


def _draw_solution(sheet: Sheet, gift: Gift, area: QRectF) -> None:
    """Draw the tower on its side, with a column for each piece and a row for each side."""
    puzzle, rows, sides = gift.puzzle, _rows(gift), gift.puzzle.shape.sides
    size = min(area.height() / (len(sides) + 0.7), area.width() * 0.56 / len(rows))
    left, top = area.right() - size * len(rows), area.top() + size * 0.7
    for column, (piece, row) in enumerate(rows.items()):
        x = left + column * size
        sheet.fitted(
            QRectF(x, area.top(), size, size * 0.7), str(piece + 1), 11, CENTRED, bold=True
        )
        for side, colour in enumerate(row):
            paint_face(sheet.painter, puzzle, colour, QRectF(x, top + side * size, size, size))
    right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
    for side, name in enumerate(sides):
        sheet.fitted(
            QRectF(left - 52, top + side * size, 48, size), capital(slot_name(name)), 10, right
        )
    words = QRectF(area.topLeft(), QPointF(left - 58, area.bottom()))
    sheet.fitted(words, wording.solution(gift), 12, _MIDDLE)


def _rows(gift: Gift) -> dict[int, tuple[int, ...]]:
    tower = gift.exercise.answer.tower or ()
    return {piece: tower[piece] for piece in gift.stacked}


def _draw_by_piece(
    sheet: Sheet, puzzle: PuzzleSet, faces: Mapping[int, _Groups], area: QRectF
) -> None:
    """Draw some faces of each piece after its name, in the grid that makes them largest."""
    groups = next(iter(faces.values()))
    units = sum(len(group) + 0.3 for group in groups) + 0.6
    label = sheet.width_of(capital(piece_name(puzzle, max(faces))), 10) + 8

    def face_size(across: int) -> float:
        down = math.ceil(len(faces) / across)
        return min((area.width() / across - label) / units, area.height() / down - 3, 34)

    across = max(range(1, len(faces) + 1), key=face_size)
    size = face_size(across)
    for (piece, groups), box in zip(faces.items(), tiles(area, len(faces), across, 0), strict=True):
        name = capital(piece_name(puzzle, piece))
        sheet.fitted(QRectF(box.left(), box.top(), label - 3, box.height()), name, 10, _MIDDLE)
        x = box.left() + label
        for group in groups:
            for colour in group:
                face = QRectF(x, box.center().y() - size / 2, size, size)
                paint_face(sheet.painter, puzzle, colour, face)
                x += size
            x += size * 0.3


def _band(area: QRectF, start: float, end: float) -> QRectF:
    """Return the part of an area between these shares of its height."""
    return area.adjusted(0, area.height() * start, 0, area.height() * (end - 1))


def _outline(sheet: Sheet, area: QRectF) -> None:
    sheet.painter.setPen(round_pen("black", 0.8))
    sheet.painter.setBrush(Qt.BrushStyle.NoBrush)
    sheet.painter.drawRect(area)
