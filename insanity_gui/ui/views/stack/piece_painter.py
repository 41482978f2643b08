"""Draws one piece in 3D, and returns where its faces are on screen."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPen,
    QPolygonF,
    QQuaternion,
    QTransform,
)

from insanity_gui.puzzle.geometry import Axis, Facet, Vector, added, cross, dot, rotated, scaled
from insanity_gui.puzzle.solid import Turn
from insanity_gui.ui.kit.glyphs import paint_arrow, round_pen
from insanity_gui.ui.kit.stickers import paint_sticker
from insanity_gui.ui.kit.theme import faded, mix
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.camera import Camera, Matrix, matrix_of, transformed

_LIGHT = (-0.36, 0.56, 0.75)  # This is in the viewer's frame.
_ROUNDING = 0.075
_RIM = 0.065
_STICKER_UNITS = 115  # At this scale a cube's face, less its rim, is 100 wide.
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))  # A face's own space has y downwards.


@dataclass(frozen=True)
class Patch:
    """A flat part of a piece as drawn. `face` is None for a prism's bare end."""

    face: int | None
    normal: Vector  # The vectors are in the viewer's frame.
    centre: Vector
    outline: QPolygonF


@dataclass(frozen=True)
class DrawnPiece:
    piece: int
    centre: Vector  # The centre is in the viewer's frame.
    hull: QPolygonF
    patches: list[Patch]


def paint_piece(
    painter: QPainter,
    camera: Camera,
    scene: Scene,
    piece: int,
    centre: Vector,
    rotation: QQuaternion,
    size: float = 1.0,
    halo: QColor | None = None,
) -> DrawnPiece:
    solid = scene.solid
    matrix = matrix_of(camera.orbit * rotation)
    turned = [transformed(matrix, vertex) for vertex in solid.vertices]
    inner = size * (1 - 2 * _ROUNDING)
    core = _hull([camera.project(added(centre, vertex, inner)) for vertex in turned])
    radius = camera.magnification(centre) * size * _ROUNDING * 1.2
    _paint_body(painter, core, radius, halo)

    patches = []
    if not solid.hidden_slots:
        half = len(turned) // 2
        for sign, ring in ((1, turned[:half]), (-1, turned[half:])):
            normal = transformed(matrix, (0, sign, 0))
            middle = added(centre, normal, size * solid.height / 2)
            if dot(normal, camera.towards_eye(middle)) > 0:
                points = (added(middle, v, size * 0.84) for v in ring)
                drop = -size * 0.84 * solid.height / 2
                outline = QPolygonF([camera.project(added(p, normal, drop)) for p in points])
                shade = mix("#20232f", "#5a6079", _light_on(normal) * 3 - 2.1)
                painter.setPen(round_pen(shade, radius * 0.5))
                painter.setBrush(shade)
                painter.drawPolygon(outline)
                patches.append(Patch(None, normal, middle, outline))
    base = painter.transform()
    for face, facet in enumerate(solid.facets):
        patch, transform = _project_face(camera, matrix, centre, size, face, facet)
        if patch:
            patches.append(patch)
        if patch and transform:
            painter.setTransform(transform * base)
            paint_sticker(
                painter,
                scene.look(piece, face),
                (facet.width - 2 * _RIM) * _STICKER_UNITS,
                (facet.height - 2 * _RIM) * _STICKER_UNITS,
                light=_light_on(patch.normal),
                angle=_upright_angle(rotation, facet),
                clash=(piece, face) in scene.clashes,
                lit=(piece, face) in scene.lit,
            )
    painter.setTransform(base)
    hull = _hull([camera.project(added(centre, vertex, size)) for vertex in turned])
    return DrawnPiece(piece, centre, hull, patches)


def paint_turn_arrow(
    painter: QPainter, camera: Camera, centre: Vector, turn: Turn, radius: float, colour: str
) -> list[QPointF]:
    """Draw an arc about the turn's axis on the viewer's side, and return its points."""
    axis = transformed(matrix_of(camera.orbit), turn.axis.value)
    eye = added(camera.towards_eye(centre), (0, 1, 0), 0.5)
    nearest = added(eye, axis, -dot(eye, axis))
    spoke = scaled(nearest, radius / max(math.hypot(*nearest), 1e-6))
    if turn.axis == Axis.ROLL:  # Draw on the face that stays put, and not over the piece above.
        centre = added(centre, axis, math.copysign(0.55, dot(axis, eye)))
    angles = (turn.sign * (-52 + 6 * step) for step in range(15))
    points = [camera.project(added(centre, rotated(spoke, axis, angle))) for angle in angles]
    paint_arrow(painter, points, colour, max(4.0, camera.magnification(centre) * 0.085), "#14172b")
    return points


def _light_on(normal: Vector) -> float:
    return min(1.0, 0.78 + 0.28 * max(0.0, dot(normal, _LIGHT)))


def _paint_body(painter: QPainter, core: QPolygonF, radius: float, halo: QColor | None) -> None:
    if halo:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for extra, opacity in ((9, 0.16), (5.5, 0.22), (2.5, 1.0)):
            painter.setPen(round_pen(faded(halo, opacity * halo.alphaF()), 2 * (radius + extra)))
            painter.drawPolygon(core)
    box = core.boundingRect()
    plastic = QLinearGradient(box.topLeft(), box.bottomRight())
    plastic.setColorAt(0, QColor("#434859"))
    plastic.setColorAt(1, QColor("#171922"))
    painter.setPen(QPen(plastic, 2 * radius, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(plastic)
    painter.drawPolygon(core)


def _project_face(
    camera: Camera, matrix: Matrix, centre: Vector, size: float, face: int, facet: Facet
) -> tuple[Patch | None, QTransform | None]:
    """Locate a face that the viewer can see, with the transform from its own flat space."""
    right, up = transformed(matrix, facet.right), transformed(matrix, facet.up)
    normal = cross(right, up)
    middle = added(centre, transformed(matrix, facet.centre), size)
    eye = camera.towards_eye(middle)
    if dot(normal, eye) < 0.02 * math.hypot(*eye):
        return None, None
    half_width, half_height = facet.width * size / 2, facet.height * size / 2
    corners = (
        added(added(middle, right, x * half_width), up, -y * half_height) for x, y in _CORNERS
    )
    outline = QPolygonF([camera.project(corner) for corner in corners])
    flat = QRectF(0, 0, facet.width * _STICKER_UNITS, facet.height * _STICKER_UNITS)
    source = QPolygonF([QPointF(x * flat.width() / 2, y * flat.height() / 2) for x, y in _CORNERS])
    transform = QTransform()
    found = QTransform.quadToQuad(source, outline, transform)
    return Patch(face, normal, middle, outline), transform if found else None


def _upright_angle(rotation: QQuaternion, facet: Facet) -> float:
    """Return the angle that keeps a symbol upright, so that a 6 is never a 9."""
    matrix = matrix_of(rotation)
    right, up = transformed(matrix, facet.right), transformed(matrix, facet.up)
    level = cross(right, up)[1]
    wanted = (0.0, 1.0, -level * abs(level))  # On top, "up" is away from the front.
    return math.degrees(math.atan2(dot(wanted, right), dot(wanted, up)))


def _hull(points: list[QPointF]) -> QPolygonF:
    """Return the convex hull, by Andrew's monotone chain."""
    ordered = sorted((point.x(), point.y()) for point in points)
    hull: list[tuple[float, float]] = []
    for sweep in (ordered, ordered[::-1]):
        start = len(hull)
        for x, y in sweep:
            while len(hull) >= start + 2:
                (ax, ay), (bx, by) = hull[-2:]
                if (bx - ax) * (y - ay) - (by - ay) * (x - ax) > 1e-6:
                    break
                hull.pop()
            hull.append((x, y))
        hull.pop()
    return QPolygonF([QPointF(x, y) for x, y in hull])
