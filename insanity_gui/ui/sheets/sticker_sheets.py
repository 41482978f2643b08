"""A sticker for each face, at an exact size, to put on blank pieces."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QLineF, QRectF, QSizeF, Qt

from insanity_gui.game.goals import STACK, Goal
from insanity_gui.language import format_number, in_language, tr, tr_later
from insanity_gui.puzzle.errors import PrintError
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import Shape
from insanity_gui.puzzle.slot_names import slot_name
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.sheets.figures import paint_face, paint_number
from insanity_gui.ui.sheets.sheet import MM, Printout, Sheet, title_or

SMALLEST, LARGEST, MOST_BLEED, MOST_KERF = 5, 500, 10, 2  # The limits are in mm.
USUAL_BLEED = 2
_MARK = 2 * MM  # A crop mark is this long.
_CAPTION = 12
_BAD_HEIGHT = tr_later("The height of a piece can be {least} to {most} mm.")
_BAD_BLEED = tr_later("The bleed can be {least} to {most} mm.")
_BAD_KERF = tr_later("The kerf can be {least} to {most} mm.")


@dataclass(frozen=True)
class StickerOptions:
    """How to make stickers or tiles, with lengths in mm."""

    size: float  # This is a piece's height.
    numbers: bool = True
    bleed: float = USUAL_BLEED  # With paint past the cut, a cut a little off shows no paper.
    kerf: float = 0  # A cutter burns this width away.

    def __post_init__(self) -> None:
        for error, length, least, most in (
            (_BAD_HEIGHT, self.size, SMALLEST, LARGEST),
            (_BAD_BLEED, self.bleed, 0, MOST_BLEED),
            (_BAD_KERF, self.kerf, 0, MOST_KERF),
        ):
            if not least <= length <= most:
                raise PrintError(error(least=least, most=most))

    def face_sizes(self, shape: Shape) -> list[QSizeF]:
        scale = self.size / shape.solid.height
        return [QSizeF(facet.width, facet.height) * scale for facet in shape.solid.facets]


def sticker_sheets(puzzle: PuzzleSet, options: StickerOptions, goal: Goal = STACK) -> Printout:
    return Printout(title_or(puzzle, tr("Stickers")), partial(_draw, puzzle, goal, options))


def _draw(puzzle: PuzzleSet, goal: Goal, options: StickerOptions, sheet: Sheet) -> Iterator[float]:
    sizes = [size * MM for size in options.face_sizes(puzzle.shape)]
    margin = options.bleed * MM + _MARK
    width = max(size.width() for size in sizes) + 2 * margin
    height = max(size.height() for size in sizes) + 2 * margin + _CAPTION
    across = int(sheet.body.width() / width)
    if not across or height > sheet.body.height():
        with in_language(None):
            raise PrintError(
                tr("A sticker of that size, with its bleed, does not fit on this paper.")
            )
    sheet.page(
        puzzle,
        tr(
            "Print at 100%, and cut along the corner marks. Height {size} mm, "
            "with {bleed} mm of bleed.",
            size=format_number(options.size, "g"),
            bleed=format_number(options.bleed, "g"),
        ),
        goal,
    )
    for piece in range(len(puzzle)):
        for face, size in enumerate(sizes):
            if (column := (piece * len(sizes) + face) % across) == 0:
                strip = sheet.take_strip(height)
            box = QRectF(strip.topLeft(), size).translated(column * width + margin, margin)
            _draw_sticker(sheet, puzzle, piece, face, box, options)
        yield piece / len(puzzle)
    sheet.add_long_code(puzzle, goal)


def _draw_sticker(
    sheet: Sheet, puzzle: PuzzleSet, piece: int, face: int, box: QRectF, options: StickerOptions
) -> None:
    painter, bleed = sheet.painter, options.bleed * MM
    paint_face(painter, puzzle, puzzle.pieces[piece][face], box, bleed=bleed)
    if options.numbers:
        paint_number(sheet, puzzle, piece, face, box)
    painter.setPen(round_pen("black", 0.4))
    for x, right in ((box.left(), -1), (box.right(), 1)):
        for y, down in ((box.top(), -1), (box.bottom(), 1)):
            near, far = bleed + _MARK * 0.2, bleed + _MARK * 0.9
            painter.drawLine(QLineF(x + right * near, y, x + right * far, y))
            painter.drawLine(QLineF(x, y + down * near, x, y + down * far))
    caption = QRectF(0, box.bottom() + bleed + _MARK, box.width() + 2 * (bleed + _MARK), _CAPTION)
    caption.moveLeft(box.left() - bleed - _MARK)
    name = f"{piece + 1} {slot_name(puzzle.shape.faces[face])}"
    sheet.fitted(caption, name, min(9, caption.width() / 6), Qt.AlignmentFlag.AlignHCenter)
