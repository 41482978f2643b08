"""Draws the board's headings: each place's name, its sockets and the lens's figures."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from insanity_gui.game.board import Board, Tally
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import CENTRED
from insanity_gui.ui.kit.pictures import Pictures
from insanity_gui.ui.kit.stickers import look_of, paint_symbol, paint_tile
from insanity_gui.ui.kit.theme import Theme, faded, luminance, mix, sized
from insanity_gui.ui.views.board.geometry import Geometry
from insanity_gui.ui.views.board.scene import BoardScene
from insanity_gui.ui.views.marks import paint_flag
from insanity_gui.wording import board as wording

_MOST_COLOURS = 40  # More would never fit.
_MOST_THAT_ALWAYS_FIT = 12
_OVERHANG = 10  # A ring and its flag stick out of the sockets by this many pixels.


def socket_boxes(board: Board, geometry: Geometry, place: int) -> dict[int, list[QRectF]]:
    """Lay out each colour's sockets, or only the broken counts' if not all of them fit.

    A colour that may have no face there gets a single socket, struck through.
    """
    tallies = {colour: tally for (at, colour), tally in board.tallies.items() if at == place}
    wanted = {
        colour: wording.sockets_wanted(board.puzzle, tally) for colour, tally in tallies.items()
    }
    counts = {c: max(1, count) for c, count in wanted.items() if count or tallies[c].rule.most <= 0}
    boxes = geometry.sockets(place, counts) if len(counts) <= _MOST_COLOURS else {}
    if len(boxes) == len(counts):
        return boxes
    return geometry.sockets(place, {c: count for c, count in counts.items() if tallies[c].broken})


def paint_headings(
    painter: QPainter,
    scene: BoardScene,
    geometry: Geometry,
    theme: Theme,
    font: QFont,
    pictures: Pictures,
) -> None:
    board, focus = scene.board, scene.focus
    if not board.counting:
        painter.setFont(sized(font, 1.1, bold=True))
        painter.setPen(QColor(theme.text))
        whole = QRectF(0, 0, geometry.width, geometry.header_height)
        painter.drawText(whole, CENTRED, wording.NOT_COUNTING)
        return
    for place in board.places:
        box, pointed_at = geometry.heading(place), place in focus.places
        title = sized(font, 1.1, bold=True)
        title.setUnderline(pointed_at)
        painter.setFont(title)
        painter.setPen(QColor(theme.hint if pointed_at else theme.text))
        name = wording.column_title(board.puzzle, place)
        if painter.fontMetrics().horizontalAdvance(name) > box.width():
            name = wording.short_column_title(board.puzzle, place)
        painter.drawText(QRectF(box.left(), 0, box.width(), geometry.line * 1.5), CENTRED, name)
        team = (*focus.team.colours, *focus.team.against) if focus.team and pointed_at else ()
        sockets = socket_boxes(board, geometry, place)
        if not sockets and len(board.puzzle.face_counts) > _MOST_THAT_ALWAYS_FIT:
            painter.setFont(sized(font, 0.85))
            painter.setPen(QColor(theme.muted))
            painter.drawText(box, CENTRED | Qt.TextFlag.TextWordWrap, wording.TOO_MANY_COLOURS)
        for colour, boxes in sockets.items():
            tally, lit = board.tallies[place, colour], colour in team
            if not scene.shows_faults:
                tally = tally._replace(least=0, most=len(board.puzzle) * 2)
            # A move changes only a few colours' sockets, and dashed outlines are slow to draw.
            shown = tally, boxes, theme, lit, look_of(board.puzzle, colour)
            area = boxes[0].united(boxes[-1]).adjusted(-_OVERHANG, -_OVERHANG, _OVERHANG, _OVERHANG)
            draw = partial(
                _paint_sockets, board=board, tally=tally, boxes=boxes, theme=theme, lit=lit
            )
            pictures.paint(painter, (place, colour), shown, area, draw)
        if scene.lens and geometry.has_pairs:
            tally = board.tally(scene.lens, place)
            painter.setFont(sized(font, 0.92, bold=tally.broken or pointed_at))
            painter.setPen(QColor(theme.bad if tally.broken else theme.text))
            strip = QRectF(
                box.left() - 4,
                box.bottom() - geometry.line * 1.35,
                box.width() + 8,
                geometry.line * 1.2,
            )
            painter.drawText(
                strip, CENTRED, wording.lens_figures(tally) + (" !" if tally.broken else "")
            )


def _paint_sockets(
    painter: QPainter, board: Board, tally: Tally, boxes: list[QRectF], theme: Theme, *, lit: bool
) -> None:
    look = look_of(board.puzzle, tally.rule.team.colours[0])
    none_wanted = tally.rule.most <= 0
    for index, box in enumerate(boxes):
        if index < tally.placed:
            paint_tile(painter, look, box)
            continue
        is_sure = index < tally.least  # Some cube will fill it, whichever way it stands.
        ink = mix(look.paint, theme.text, 0.25 if 0.05 < luminance(look.paint) < 0.8 else 0.6)
        pen = round_pen(ink, 1.8 if is_sure else 1.2)
        if not is_sure:
            pen.setDashPattern([2, 2.2])
        painter.setPen(pen)
        painter.setBrush(faded(look.paint, 0.26 if is_sure else 0.08))
        inner = box.adjusted(1, 1, -1, -1)
        painter.drawRoundedRect(inner, box.width() * 0.18, box.width() * 0.18)
        painter.save()
        painter.translate(box.center())
        painter.scale(box.width() / 110, box.width() / 110)
        painter.setOpacity(0.9 if is_sure else 0.6)
        paint_symbol(painter, look, QColor(ink))
        painter.restore()
        if none_wanted or (tally.out_of_reach and index >= tally.most):
            painter.setPen(round_pen(theme.bad if tally.broken else theme.muted, 2))
            painter.drawLine(inner.bottomLeft(), inner.topRight())
    whole = boxes[0].united(boxes[-1]).adjusted(-2, -2, 2, 2)
    if tally.broken or lit:
        painter.setPen(round_pen(theme.bad if tally.broken else theme.hint, 2.2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(whole, 6, 6)
    if tally.broken:
        paint_flag(painter, whole.topRight() + QPointF(-1, 0), theme)
