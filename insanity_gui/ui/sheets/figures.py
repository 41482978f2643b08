"""Faces and pieces for paper: flat colours, and no perspective, which a PDF would rasterise."""

import math

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF, QTransform

from insanity_gui.language import capital
from insanity_gui.puzzle.colour_names import STANDARD
from insanity_gui.puzzle.geometry import Axis, Vector, rotated
from insanity_gui.puzzle.sets import BLANK, PuzzleSet
from insanity_gui.ui.kit.face_images import full_image_of, image_of
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.stickers import look_of, paint_symbol
from insanity_gui.ui.kit.theme import ink_on, mix
from insanity_gui.ui.sheets.sheet import Sheet, paper_font
from insanity_gui.wording.words import colour_name

_MOST_NAMED = 32
_SMALL_FACE = 40  # The screen's copy of a picture is sharp enough for a face of this size.


def colour_label(puzzle: PuzzleSet, colour: int) -> str:
    """Name a colour for a file that other programs show. A user's own name is kept as it is."""
    name = look_of(puzzle, colour).name
    return capital(colour_name(puzzle, colour)) if colour < 0 or name.lower() in STANDARD else name


def paint_face(
    painter: QPainter,
    puzzle: PuzzleSet,
    colour: int,
    box: QRectF,
    *,
    pale: bool = False,
    bleed: float | None = None,
) -> None:
    """Paint a face, with a symbol that shows in greyscale too.

    Pale faces suit a photocopier. A `bleed` drops the outline and paints that far past the box.
    """
    look = look_of(puzzle, colour)
    size = min(box.width(), box.height())
    whiteness = 0.6 if pale else 0.0
    paint = mix(look.paint, "white", 1.0 if colour == BLANK else whiteness)
    if bleed is None:
        painter.setPen(round_pen("black", min(0.7, size / 30)))
        painter.setBrush(paint)
        painter.drawRect(box)
    else:
        painter.fillRect(box.adjusted(-bleed, -bleed, bleed, bleed), paint)
    image = full_image_of(look) if size > _SMALL_FACE else image_of(look)
    painter.save()
    if image is not None and look.fills:
        _paint_cover(painter, image, box, bleed)
    else:
        painter.translate(box.center())
        painter.scale(size / 100, size / 100)
        paint_symbol(painter, look, ink_on(paint), image)
    painter.restore()


def _paint_cover(painter: QPainter, image: QImage, box: QRectF, bleed: float | None) -> None:
    """Cover a face and its bleed with a picture, which is cut to their shape."""
    area = box.adjusted(-bleed, -bleed, bleed, bleed) if bleed else box
    size = QSizeF(image.size()).scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    whole = QRectF(QPointF(), size)
    whole.moveCenter(area.center())
    painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(whole, image)
    if bleed is None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(box)


def paint_number(sheet: Sheet, puzzle: PuzzleSet, piece: int, face: int, box: QRectF) -> None:
    """Put a piece's number in the corner of a face, on a white patch if a picture fills it."""
    size, painter = min(box.width(), box.height()), sheet.painter
    colour, text = puzzle.pieces[piece][face], str(piece + 1)
    look = look_of(puzzle, colour)
    paint = QColor("white" if colour == BLANK or look.fills else look.paint)
    painter.setFont(paper_font(size * 0.14, bold=True))
    corner = box.adjusted(size * 0.025, size * 0.01, 0, 0)
    if look.fills:
        painter.fillRect(painter.boundingRect(corner, text).adjusted(-1, 0, 1, 0), paint)
    painter.setPen(ink_on(paint))
    painter.drawText(corner, text)


def paint_held(
    painter: QPainter, puzzle: PuzzleSet, piece: int, orientation: int, box: QRectF
) -> None:
    """Draw a piece as it is to be held, from the front, a little to the right and above."""
    solid = puzzle.shape.solid

    def rotate_to_view(point: Vector) -> Vector:
        spin = -48 if len(solid.outline) == 3 else -24  # A triangle would show only one side.
        return rotated(rotated(point, Axis.SPIN.value, spin), Axis.TIP.value, 22)

    extent = max(abs(part) for vertex in solid.vertices for part in rotate_to_view(vertex)[:2])
    scale = min(box.width(), box.height()) / 2 / extent

    def project(point: Vector) -> QPointF:
        return QPointF(rotate_to_view(point)[0], -rotate_to_view(point)[1]) * scale

    painter.setPen(round_pen("black", 0.7))
    painter.setBrush(QColor("#e8e8e8"))
    top_face = solid.vertices[: len(solid.outline)]
    painter.drawPolygon(QPolygonF([box.center() + project(vertex) for vertex in top_face]))
    for facet, face in zip(solid.facets, solid.orientations[orientation], strict=True):
        if rotate_to_view(facet.normal)[2] > 0:
            right, down = project(facet.right) / 50, project(facet.up) / -50
            at = box.center() + project(facet.centre)
            painter.save()
            painter.setTransform(
                QTransform(right.x(), right.y(), down.x(), down.y(), at.x(), at.y()), True
            )
            face_box = QRectF(
                -25 * facet.width, -25 * facet.height, 50 * facet.width, 50 * facet.height
            )
            paint_face(painter, puzzle, puzzle.pieces[piece][face], face_box)
            painter.restore()


def paint_legend(sheet: Sheet, puzzle: PuzzleSet, *, pale: bool = False) -> None:
    """Show each symbol with its colour's name, for sentences that are read in greyscale."""
    colours = [
        c
        for c in puzzle.in_order(puzzle.face_counts)
        if look_of(puzzle, c).symbol != colour_name(puzzle, c)
    ][:_MOST_NAMED]
    x, strip = math.inf, QRectF()
    for colour in colours:
        name = colour_name(puzzle, colour)
        width = min(max(80, sheet.width_of(name, 11) + 36), sheet.body.width())
        if x + width > sheet.body.right():
            x, strip = sheet.body.left(), sheet.take_strip(22)
        paint_face(sheet.painter, puzzle, colour, QRectF(x, strip.top(), 15, 15), pale=pale)
        sheet.line(QRectF(x + 19, strip.top(), width - 19, 22), name, 11)
        x += width
