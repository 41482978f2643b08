"""What surrounds the pieces: the plinth, shadows and tags."""

import itertools
import math
import time
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QLinearGradient,
    QPainter,
    QPolygonF,
    QRadialGradient,
)

from insanity_gui.language import capital, tr_later
from insanity_gui.puzzle.geometry import Axis, rotated, scaled
from insanity_gui.puzzle.slot_names import slot_name
from insanity_gui.ui.kit.display import display
from insanity_gui.ui.kit.glyphs import paint_pointer, round_pen
from insanity_gui.ui.kit.layouts import CENTRED
from insanity_gui.ui.kit.theme import Theme, faded, mix, sized
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.camera import Camera
from insanity_gui.ui.views.stack.poses import PLINTH_HEIGHT

_PLINTH_RADIUS = 1.42
_CIRCLE = [(math.sin(math.tau * n / 56), math.cos(math.tau * n / 56)) for n in range(56)]
_INITIALS = {
    # Translators: Front, right, back and left need different initials, of one letter or two.
    "front": tr_later("F", context="initial of front"),
    "right": tr_later("R", context="initial of right"),
    "back": tr_later("B", context="initial of back"),
    "left": tr_later("L", context="initial of left"),
}


def _disc(camera: Camera, x: float, y: float, radius: float) -> QPolygonF:
    return QPolygonF(
        [camera.project(camera.view(x + radius * a, y, radius * b)) for a, b in _CIRCLE]
    )


def paint_shadow(painter: QPainter, camera: Camera, x: float, y: float, radius: float) -> None:
    middle = camera.view(x, y, 0)
    eye = camera.towards_eye(middle)
    slant = math.radians(camera.pitch) + math.atan2(eye[1], eye[2])
    shadow = QRadialGradient(0, 0, 1)
    shadow.setColorAt(0.4, QColor(4, 6, 20, 130))
    shadow.setColorAt(1, QColor(4, 6, 20, 0))
    painter.save()
    painter.translate(camera.project(middle))
    pixel_radius = radius * camera.magnification(middle)
    painter.scale(pixel_radius, pixel_radius * max(math.sin(slant), 0.02))
    painter.fillRect(QRectF(-1, -1, 2, 2), shadow)
    painter.restore()


def paint_plinth(painter: QPainter, camera: Camera, scene: Scene, theme: Theme) -> None:
    top, foot = (_disc(camera, 0, y, _PLINTH_RADIUS) for y in (0, -PLINTH_HEIGHT))
    box = top.boundingRect()
    for shapes, colour in (
        ([foot, QPolygonF([top.at(14), foot.at(14), foot.at(42), top.at(42)])], theme.table_edge),
        ([top], theme.table),
    ):
        sheen = QLinearGradient(box.topLeft(), box.topRight())
        sheen.setColorAt(0, mix(colour, "#ffffff", 0.1))
        sheen.setColorAt(1, mix(colour, "#10142c", 0.38))
        painter.setBrush(sheen)
        painter.setPen(Qt.PenStyle.NoPen)
        for shape in shapes:
            painter.drawPolygon(shape)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(round_pen(theme.accent, 4) if scene.won else round_pen(faded("white", 0.35), 1))
    painter.drawPolygon(top)
    if scene.position.stack:
        paint_shadow(painter, camera, 0, 0, 1.15)


class SideName(NamedTuple):
    side: int
    text: str
    box: QRectF


def side_names(camera: Camera, scene: Scene, metrics: QFontMetrics) -> list[SideName]:
    """Place the names of the sides that face the viewer on the rim of the plinth.

    A small plinth has room only for initials, and perhaps not for all of those.
    """
    slots = scene.solid.side_slots
    normals = [
        rotated(scene.solid.facets[slot].normal, Axis.SPIN.value, camera.yaw) for slot in slots
    ]
    facing = [side for side in range(len(slots)) if normals[side][2] > 0.25]

    def place(side: int, *, short: bool) -> SideName:
        text = side_label(scene, side, short=short)
        x, _, z = scaled(normals[side], _PLINTH_RADIUS)
        box = QRectF(0, 0, metrics.horizontalAdvance(text) + 14, metrics.height() + 4)
        box.moveCenter(camera.project(camera.view(x, -PLINTH_HEIGHT / 2, z)))
        return SideName(side, text, box)

    names = [place(side, short=len(slots) > 4 and side > 0) for side in facing]
    if not any(a.box.intersects(b.box) for a, b in itertools.combinations(names, 2)):
        return names
    initials: list[SideName] = []
    for side in facing:
        name = place(side, short=True)
        if not any(name.box.intersects(other.box) for other in initials):
            initials.append(name)
    return initials


def paint_side_names(
    painter: QPainter, camera: Camera, scene: Scene, theme: Theme, font: QFont
) -> None:
    painter.setFont(sized(font, 0.85, bold=True))
    for side, text, box in side_names(camera, scene, painter.fontMetrics()):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.accent if side == 0 else theme.panel))
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
        painter.setPen(QColor(theme.on_accent if side == 0 else theme.muted))
        painter.drawText(box, CENTRED, text)


def side_label(scene: Scene, side: int, *, short: bool) -> str:
    """Name a side. Its short name is its initial, or else its number."""
    slot = scene.puzzle.shape.sides[side]
    if not short:
        return capital(slot_name(slot))
    return _INITIALS[slot]() if slot in _INITIALS else str(side + 1)


def paint_tag(
    painter: QPainter, centre: QPointF, number: int, theme: Theme, *, selected: bool, locked: bool
) -> QRectF:
    metrics = painter.fontMetrics()
    box = QRectF(0, 0, metrics.horizontalAdvance(str(number)) + 27, metrics.height() + 8)
    box.moveCenter(centre)
    ink = QColor(theme.panel if selected else theme.text)
    painter.setPen(round_pen(theme.focus if selected else theme.line, 1))
    painter.setBrush(QColor(theme.focus if selected else theme.panel))
    painter.drawRoundedRect(box, 8, 8)
    if locked:
        painter.setPen(round_pen(ink, 1.3))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(box.left() + 7, centre.y() - 5.5, 5, 9), 2.5, 2.5)
        painter.fillRect(QRectF(box.left() + 5, centre.y() - 1, 9, 6.5), ink)
    else:
        painter.setPen(round_pen(faded(ink, 0.6), 2))
        painter.drawPoints(
            [QPointF(box.left() + x, centre.y() + y) for x in (7, 11) for y in (-4, 0, 4)]
        )
    painter.setPen(ink)
    painter.drawText(box.adjusted(12, 0, -2, 0), CENTRED, str(number))
    return box


def paint_finger(painter: QPainter, path: list[QPointF]) -> None:
    share = 0.2 if display.reduced_motion else min(1.0, max(0.0, time.monotonic() % 2 - 0.35))
    index, rest = divmod(share * (len(path) - 2), 1)
    tip = path[int(index)] * (1 - rest) + path[int(index) + 1] * rest
    paint_pointer(painter, tip)
