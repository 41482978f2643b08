"""The pages of a gift: a box to fold, with an instruction card and a leaflet to go in it."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPolygonF

from insanity_gui.language import format_number, in_language, tr, tr_context
from insanity_gui.making.box import BACK, FRONT, Area, Blank, Box, box_for
from insanity_gui.making.gift import Gift
from insanity_gui.puzzle.cutout import Outline
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import CENTRED, tiles
from insanity_gui.ui.sheets.figures import paint_face, paint_held
from insanity_gui.ui.sheets.inserts import draw_card, draw_leaflet
from insanity_gui.ui.sheets.sheet import MM, Printout, Sheet, title_or
from insanity_gui.wording import gift as wording
from insanity_gui.wording.words import credit_of, heading_of, isolated, sentences

_PAPER, _INK = "#fff6df", "#1b2140"
_NARROWEST_INSERT, _WIDEST_INSERT = 96, 150  # The limits are in mm.


def box_pages(gift: Gift, size: float, *, with_leaflet: bool) -> Printout:
    solves = (gift.puzzle,) if with_leaflet else ()
    title = title_or(gift.puzzle, tr_context("packaging", "Box"))
    return Printout(title, partial(_draw, gift, size, with_leaflet), solves)


def _draw(gift: Gift, size: float, with_leaflet: bool, sheet: Sheet) -> Iterator[float]:
    puzzle, goal, body = gift.puzzle, gift.exercise.goal, sheet.body
    with in_language(None):  # Its errors are for the user.
        box = box_for(puzzle.shape, len(puzzle), size, (body.width() / MM, body.height() / MM))
    sheet.shows_answers = False
    for blank in box.blanks:
        sheet.page(puzzle, _instructions(box, size), goal)
        sheet.painter.save()
        sheet.painter.translate(body.center().x() - blank.width * MM / 2, body.top())
        _draw_blank(sheet, gift, blank)
        sheet.painter.restore()
        yield 0.3
    width = min(max(box.length - 3, _NARROWEST_INSERT), _WIDEST_INSERT) * MM
    draw_card(sheet, gift, width, is_too_wide=width > box.length * MM)
    yield 0.6
    sheet.add_long_code(puzzle, goal)
    if with_leaflet:
        sheet.shows_answers = True
        draw_leaflet(sheet, gift, width)


def _instructions(box: Box, size: float) -> str:
    start = tr(
        "Print on card at 100%, for pieces {size} mm high. Cut the solid lines, and fold the "
        "dashed ones.",
        size=format_number(size, "g"),
    )
    if box.in_halves:
        return sentences(start, tr("Glue each half's grey flap under the other half's bare edge."))
    return sentences(start, tr("Glue the grey flap under the far edge, and tuck the ends in."))


def _draw_blank(sheet: Sheet, gift: Gift, blank: Blank) -> None:
    painter = sheet.painter
    walls = [area.outline for area in (*blank.panels.values(), *blank.lids)]
    painter.setPen(Qt.PenStyle.NoPen)
    for outlines, fill in (([*walls, *blank.flaps], _PAPER), ([blank.glue_flap], "#d8d8d8")):
        painter.setBrush(QColor(fill))
        for outline in outlines:
            painter.drawPolygon(QPolygonF([_point(corner) for corner in outline]))
    for number, panel in blank.panels.items():
        painter.save()
        painter.translate(_rect(panel).center())
        painter.rotate(90)  # The box is read lying down.
        area = QRectF(0, 0, panel.height * MM, panel.width * MM)
        _draw_panel(sheet, gift, number, area.translated(-area.center()).adjusted(9, 7, -9, -7))
        painter.restore()
    for lid in map(_rect, blank.lids):
        paint_held(
            painter, gift.puzzle, 0, gift.pictured.orientations[0], lid.adjusted(9, 9, -9, -9)
        )
    _draw_edges(sheet, [*walls, *blank.flaps, blank.glue_flap])


def _draw_edges(sheet: Sheet, outlines: list[Outline]) -> None:
    """Draw an edge that two outlines share as a fold, and any other as a cut."""
    edges: dict[frozenset[complex], int] = {}
    for outline in outlines:
        corners = [complex(round(corner.real, 3), round(corner.imag, 3)) for corner in outline]
        for ends in map(frozenset, zip(corners, [*corners[1:], corners[0]], strict=True)):
            edges[ends] = edges.get(ends, 0) + 1
    for ends, count in edges.items():
        pen = round_pen("black" if count == 1 else "#777777", 0.8)
        pen.setDashPattern([] if count == 1 else [5, 5])
        sheet.painter.setPen(pen)
        sheet.painter.drawLine(QLineF(*map(_point, ends)))


def _draw_panel(sheet: Sheet, gift: Gift, number: int, area: QRectF) -> None:
    """Put the title on the front, the pieces on one side, the task on the back, and the colours."""
    puzzle = gift.puzzle
    upper = area.adjusted(0, 0, 0, -area.height() * 0.3)
    lower = area.adjusted(0, area.height() * 0.7, 0, 0)
    if number == FRONT:
        title = isolated(heading_of(puzzle))
        sheet.fitted(upper if puzzle.credit else area, title, 40, CENTRED, bold=True, ink=_INK)
        sheet.fitted(lower, isolated(credit_of(puzzle)), 13, CENTRED, ink=_INK)
    elif number == BACK:
        sheet.fitted(upper, wording.tagline(gift), 18, CENTRED, bold=True, ink=_INK)
        sheet.fitted(lower, wording.challenge(gift), 12, CENTRED, ink=_INK)
    elif number < BACK:
        for piece, place in enumerate(tiles(area, len(puzzle), len(puzzle), 6)):
            paint_held(sheet.painter, puzzle, piece, gift.pictured.orientations[piece], place)
    else:
        colours = puzzle.in_order(puzzle.face_counts)
        for colour, place in zip(colours, tiles(area, len(colours), len(colours), 4), strict=True):
            face = QRectF(0, 0, *[min(place.width(), place.height()) * 0.85] * 2)
            face.moveCenter(place.center())
            paint_face(sheet.painter, puzzle, colour, face)


def _point(corner: complex) -> QPointF:
    return QPointF(corner.real, corner.imag) * MM


def _rect(area: Area) -> QRectF:
    return QRectF(*(length * MM for length in area))
