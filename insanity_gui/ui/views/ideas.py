"""A small picture of each chapter's idea, and of each place that Home or Learn leads to.

Each is drawn in a square that runs from -50 to 50.
"""

import cmath
import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTransform

from insanity_gui.puzzle.sets import BLANK, WILD
from insanity_gui.storage.bundled import classic_set
from insanity_gui.ui.kit.glyphs import paint_arrow, round_pen
from insanity_gui.ui.kit.layouts import CENTRED
from insanity_gui.ui.kit.stickers import look_of, paint_flat, paint_sticker
from insanity_gui.ui.kit.theme import Theme
from insanity_gui.ui.kit.tiles import Picture

RED, BLUE, GREEN, YELLOW = range(4)


class _Sketch:
    def __init__(self, painter: QPainter, theme: Theme) -> None:
        self.painter, self.theme = painter, theme

    def tile(self, colour: int, x: float, y: float, size: float, *, clash: bool = False) -> None:
        box = QRectF(x - size / 2, y - size / 2, size, size)
        paint_flat(self.painter, look_of(classic_set(), colour), box, clash=clash)

    def domino(self, first: int, second: int, y: float, size: float, x: float = 0) -> None:
        self.tile(first, x - size / 2, y, size)
        self.tile(second, x + size / 2, y, size)

    def cube(self, colours: tuple[int, int, int], x: float, y: float, size: float) -> None:
        slant, half = math.cos(math.pi / 6) * size / 100, size / 200
        faces = (
            (slant, half, 0, 2 * half, -50 * slant, 50 * half),
            (slant, -half, 0, 2 * half, 50 * slant, 50 * half),
            (slant, half, -slant, half, 0, -100 * half),
        )
        for colour, face in zip(colours, faces, strict=True):
            self.painter.save()
            self.painter.translate(x, y)
            self.painter.setTransform(QTransform(*face), combine=True)
            paint_sticker(self.painter, look_of(classic_set(), colour))
            self.painter.restore()

    def line(self, *points: tuple[float, float], ink: str = "", width: float = 4) -> None:
        self.painter.setPen(round_pen(ink or self.theme.muted, width))
        self.painter.drawPolyline([QPointF(*point) for point in points])

    def arrow(self, *points: tuple[float, float], ink: str) -> None:
        paint_arrow(self.painter, [QPointF(*point) for point in points], ink, 5)

    def ring(self, box: QRectF, ink: str, *, dashed: bool = False, radius: float = 12) -> None:
        pen = round_pen(ink, 3.5)
        pen.setStyle(Qt.PenStyle.DotLine if dashed else Qt.PenStyle.SolidLine)
        self.painter.setPen(pen)
        self.painter.setBrush(Qt.BrushStyle.NoBrush)
        self.painter.drawRoundedRect(box, radius, radius)

    def spot(
        self, x: float, y: float, radius: float, *, filled: bool, corners: bool = False
    ) -> None:
        self.painter.setPen(round_pen(self.theme.text, 3))
        self.painter.setBrush(QColor(self.theme.text) if filled else Qt.BrushStyle.NoBrush)
        if corners:
            steps = ((1, 0), (0, 1), (-1, 0), (0, -1))
            self.painter.drawPolygon([QPointF(x + a * radius, y + b * radius) for a, b in steps])
        else:
            self.painter.drawEllipse(QPointF(x, y), radius, radius)

    def sign(self, text: str, x: float, y: float, ink: str, size: int = 36) -> None:
        font = QFont(self.painter.font())
        font.setPixelSize(size)
        font.setBold(True)
        self.painter.setFont(font)
        self.painter.setPen(QColor(ink))
        self.painter.drawText(QRectF(x - 40, y - 40, 80, 80), CENTRED, text)


def _hands(s: _Sketch) -> None:
    s.cube((RED, YELLOW, BLUE), 0, -8, 38)
    angles = (math.radians(degrees) for degrees in range(165, 20, -12))
    s.arrow(*((44 * math.cos(a), 22 + 22 * math.sin(a)) for a in angles), ink=s.theme.hint)


def _one_colour(s: _Sketch) -> None:
    s.tile(BLUE, 0, -14, 60)
    for x in (-24, 0, 24):
        s.spot(x, 34, 8, filled=x < 24)


def _directions(s: _Sketch) -> None:
    s.cube((GREEN, RED, YELLOW), 0, -14, 33)
    s.arrow((-16, 18), (-38, 32), ink=s.theme.focus)
    s.arrow((16, 18), (38, 32), ink=s.theme.good)


def _two_colours(s: _Sketch) -> None:
    s.tile(RED, -20, -14, 36)
    s.tile(GREEN, 20, -14, 36)
    s.ring(QRectF(-46, -40, 92, 52), s.theme.focus)
    s.line((-36, 34), (20, 34), ink=s.theme.hint, width=11)
    s.line((14, 24), (14, 44), ink=s.theme.text)


def _odd_and_even(s: _Sketch) -> None:
    for x, y, filled in ((-19, -23, True), (19, -23, True), (-19, 23, True), (19, 23, False)):
        s.spot(x, y, 12, filled=filled, corners=True)
    s.ring(QRectF(-42, -42, 84, 38), s.theme.good, radius=19)
    s.ring(QRectF(-42, 4, 84, 38), s.theme.hint, dashed=True, radius=19)


def _balance(s: _Sketch) -> None:
    s.tile(YELLOW, -29, -9, 36)
    s.tile(BLUE, 29, -9, 36)
    s.line((-46, 14), (46, 14), ink=s.theme.text)
    s.line((0, 16), (-16, 40), (16, 40), (0, 16))


def _supposing(s: _Sketch) -> None:
    s.domino(GREEN, BLUE, 18, 36)
    s.ring(QRectF(-44, -8, 88, 52), s.theme.trial, dashed=True)
    s.sign("?", 0, -30, s.theme.trial, 42)


def _refuting(s: _Sketch) -> None:
    s.tile(RED, 0, -22, 42, clash=True)
    s.tile(RED, 0, 22, 42, clash=True)
    s.line((-40, 40), (40, -40), ink=s.theme.bad, width=6)


def _impostors(s: _Sketch) -> None:
    for y, colours in (
        (24, (BLUE, GREEN, RED)),
        (0, (YELLOW, RED, BLUE)),
        (-24, (RED, BLUE, GREEN)),
    ):
        s.cube(colours, -22, y, 23)
    s.cube((GREEN, GREEN, YELLOW), 27, 24, 23)
    s.sign("?", 27, -20, s.theme.hint)


def _prisms(s: _Sketch) -> None:
    corners = [cmath.rect(42, math.tau * n / 5 - math.pi / 2) for n in range(6)]
    for index, colour in enumerate((RED, BLUE, YELLOW, GREEN, BLUE)):
        start, end = corners[index], corners[index + 1]
        step = (end - start) * 0.14
        ends = ((p.real, p.imag + 4) for p in (start + step, end - step))
        s.line(*ends, ink=look_of(classic_set(), colour).paint, width=13)


def _wild(s: _Sketch) -> None:
    s.tile(WILD, 0, 0, 72)


def _hardest(s: _Sketch) -> None:
    for x, y, colour in (
        (-31, 31, BLUE),
        (0, 31, GREEN),
        (31, 31, RED),
        (-15, 0, RED),
        (16, 0, BLUE),
    ):
        s.tile(colour, x, y, 29)
    s.tile(YELLOW, 0, -31, 29)


def _historic(s: _Sketch) -> None:
    s.ring(QRectF(-44, -44, 88, 88), s.theme.hint, radius=44)
    s.line((0, -26), (0, 0), (18, 12), ink=s.theme.text, width=7)


def _own(s: _Sketch) -> None:
    s.cube((GREEN, BLUE, RED), 0, 0, 46)


def _blank(s: _Sketch) -> None:
    s.cube((BLANK, BLANK, BLANK), 0, 0, 46)


def _packs(s: _Sketch) -> None:
    for shift, colour in ((-18, YELLOW), (0, GREEN), (18, BLUE)):
        s.tile(colour, shift, shift, 56)


def _calendar(s: _Sketch) -> None:
    s.ring(QRectF(-42, -38, 84, 80), s.theme.muted)
    s.line((-38, -28), (38, -28), ink=s.theme.hint, width=16)
    for number in range(6):
        s.spot(number % 3 * 24 - 24, number // 3 * 24, 6, filled=number < 4)


def _codebreaker(s: _Sketch) -> None:
    s.sign("?", 0, -20, s.theme.hint, 60)
    for x in (-30, 0, 30):
        s.spot(x, 30, 10, filled=x < 30)


def _graph(s: _Sketch) -> None:
    s.line((-32, -32), (32, -32), (32, 32), (-32, 32), (-32, -32), ink=s.theme.focus, width=3)
    s.line((-32, -32), (32, 32), width=2)
    for colour, (x, y) in enumerate(((-32, -32), (32, -32), (-32, 32), (32, 32))):
        s.tile(colour, x, y, 27)


def _algebra(s: _Sketch) -> None:
    for across, down in ((a, d) for a in range(3) for d in range(3)):
        if across == (down + 1) % 3:
            s.tile(down, across * 30 - 30, down * 30 - 30, 27)
        else:
            s.sign("0", across * 30 - 30, down * 30 - 30, s.theme.muted, 18)
    s.ring(QRectF(-48, -48, 96, 96), s.theme.line, radius=6)


def _paint(draw: Callable[[_Sketch], None], painter: QPainter, box: QRectF, theme: Theme) -> None:
    painter.save()
    painter.translate(box.center())
    painter.scale(box.width() / 100, box.width() / 100)
    draw(_Sketch(painter, theme))
    painter.restore()


def _pictures(*drawings: Callable[[_Sketch], None]) -> list[Picture]:
    return [partial(_paint, drawing) for drawing in drawings]


CHAPTERS = _pictures(
    *(_hands, _one_colour, _directions, _two_colours, _odd_and_even, _balance),
    *(_supposing, _refuting, _impostors, _prisms, _wild, _hardest),
)
HISTORIC, OWN, PACKS, CALENDAR, CODEBREAKER = _pictures(
    _historic, _own, _packs, _calendar, _codebreaker
)
GRAPH, ALGEBRA, TECHNIQUES, BLANK_CUBE, WILDCARD = _pictures(
    _graph, _algebra, _two_colours, _blank, _wild
)
