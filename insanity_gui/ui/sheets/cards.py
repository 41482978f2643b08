"""The cards that say how to hold each piece of a solution."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF, Qt

from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.sets import PuzzleSet, Tower
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import tiles
from insanity_gui.ui.sheets.figures import paint_held, paint_legend
from insanity_gui.ui.sheets.sheet import Printout, Sheet
from insanity_gui.wording.design import STACKING, colour_counts_text, holding
from insanity_gui.wording.words import capital, piece_name

MOST_ON_A_PAGE = 30


def cards(puzzle: PuzzleSet, tower: Tower) -> Printout:
    return Printout(puzzle.title or "How to stack it", partial(_draw, puzzle, tower))


def _draw(puzzle: PuzzleSet, tower: Tower, sheet: Sheet) -> Iterator[float]:
    count = min(max(len(puzzle), 4), MOST_ON_A_PAGE)
    across = 1 if count <= 6 else 2 if count <= 16 else 3
    size = (17, 12, 9)[across - 1]
    for piece, orientation in enumerate(Position.showing(puzzle, tower).orientations):
        if piece % count == 0:
            sheet.page(puzzle, STACKING)
            paint_legend(sheet, puzzle)
            boxes = tiles(sheet.room(sheet.body.bottom() - sheet.y), count, across, 8)
        box = boxes[piece % count]
        sheet.painter.setPen(round_pen("black", 0.7))
        sheet.painter.setBrush(Qt.BrushStyle.NoBrush)
        sheet.painter.drawRoundedRect(box, 8, 8)
        box = box.adjusted(size * 0.7, size * 0.7, -size * 0.5, -size * 0.7)
        picture = QRectF(box.left(), box.top(), min(box.height(), box.width() * 0.3), box.height())
        paint_held(sheet.painter, puzzle, piece, orientation, picture)
        text = holding(puzzle, piece, orientation) + f"\n{colour_counts_text(puzzle, piece)}" * (
            across < 3
        )
        box.setLeft(picture.right() + size)
        sheet.text(box, capital(piece_name(puzzle, piece)), size * 1.2, bold=True)
        sheet.text(box.adjusted(0, size * 1.6, 0, size * 0.7), text, size)
        yield piece / len(puzzle)
    sheet.add_long_code(puzzle)
