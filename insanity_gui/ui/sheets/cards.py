"""The cards that say how to hold each piece of a solution."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF, Qt

from insanity_gui.language import capital, tr
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.sets import PuzzleSet, Tower
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import tiles
from insanity_gui.ui.sheets.figures import paint_held, paint_legend
from insanity_gui.ui.sheets.sheet import Printout, Sheet, title_or
from insanity_gui.wording.design import STACKING, colour_counts_text, holding
from insanity_gui.wording.words import piece_name

MOST_ON_A_PAGE = 30


def cards(puzzle: PuzzleSet, tower: Tower) -> Printout:
    title = title_or(puzzle, tr("How to stack it"))
    return Printout(title, partial(_draw, puzzle, tower), (puzzle,))


def _draw(puzzle: PuzzleSet, tower: Tower, sheet: Sheet) -> Iterator[float]:
    per_page = min(max(len(puzzle), 4), MOST_ON_A_PAGE)
    if per_page <= 6:
        columns, font_size = 1, 17
    elif per_page <= 16:
        columns, font_size = 2, 12
    else:
        columns, font_size = 3, 9
    for piece, orientation in enumerate(Position.showing(puzzle, tower).orientations):
        if piece % per_page == 0:
            sheet.page(puzzle, STACKING())
            paint_legend(sheet, puzzle)
            boxes = tiles(sheet.take_strip(sheet.room_left), per_page, columns, 8)
        box = boxes[piece % per_page]
        sheet.painter.setPen(round_pen("black", 0.7))
        sheet.painter.setBrush(Qt.BrushStyle.NoBrush)
        sheet.painter.drawRoundedRect(box, 8, 8)
        box = box.adjusted(font_size * 0.7, font_size * 0.7, -font_size * 0.5, -font_size * 0.7)
        picture = QRectF(box.left(), box.top(), min(box.height(), box.width() * 0.3), box.height())
        paint_held(sheet.painter, puzzle, piece, orientation, picture)
        text = holding(puzzle, piece, orientation)
        if columns < 3:
            text += f"\n{colour_counts_text(puzzle, piece)}"
        box.setLeft(picture.right() + font_size)
        sheet.text(box, capital(piece_name(puzzle, piece)), font_size * 1.2, bold=True)
        sheet.fitted(box.adjusted(0, font_size * 1.6, 0, font_size * 0.7), text, font_size)
        yield piece / len(puzzle)
    sheet.add_long_code(puzzle)
