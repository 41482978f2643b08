"""Perspective projection.

The *stage* is the table as the viewer faces it: x to the right, y up, z towards the viewer.
Orbiting turns each piece about its own upright axis, so pieces set aside stay beside the stack.
"""

import math
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QPointF
from PySide6.QtGui import QQuaternion

from insanity_gui.puzzle.geometry import Vector

Matrix = tuple[Vector, Vector, Vector]


@dataclass(frozen=True)
class Camera:
    yaw: float
    pitch: float
    focus: float  # This height is in the middle of the picture.
    scale: float  # A unit at the stack's axis takes this many pixels.
    distance: float
    centre: QPointF

    @cached_property
    def orbit(self) -> QQuaternion:
        """The rotation from the stack's frame to the viewer's."""
        tilt = QQuaternion.fromAxisAndAngle(1, 0, 0, self.pitch)
        return tilt * QQuaternion.fromAxisAndAngle(0, 1, 0, self.yaw)

    @cached_property
    def _tilt(self) -> tuple[float, float]:
        return math.cos(math.radians(self.pitch)), math.sin(math.radians(self.pitch))

    def view(self, x: float, y: float, z: float) -> Vector:
        """Move a point from the stage to the viewer's frame. The eye is at (0, 0, distance)."""
        cos, sin = self._tilt
        return x, (y - self.focus) * cos - z * sin, (y - self.focus) * sin + z * cos

    def magnification(self, point: Vector) -> float:
        return self.scale * self.distance / max(self.distance - point[2], 0.5)

    def project(self, point: Vector) -> QPointF:
        factor = self.magnification(point)
        return self.centre + QPointF(point[0] * factor, -point[1] * factor)

    def on_stage(self, pixel: QPointF) -> tuple[float, float]:
        """Return the x and y under a pixel, in the upright plane through the stack."""
        cos, sin = self._tilt
        across = (pixel.x() - self.centre.x()) / self.scale
        up = (self.centre.y() - pixel.y()) / self.scale
        rise = up * self.distance / max(cos * self.distance + up * sin, 0.5)
        return across * (1 - rise * sin / self.distance), self.focus + rise

    def towards_eye(self, point: Vector) -> Vector:
        return -point[0], -point[1], self.distance - point[2]


def matrix_of(rotation: QQuaternion) -> Matrix:
    w, x, y, z = rotation.scalar(), rotation.x(), rotation.y(), rotation.z()
    return (
        (1 - 2 * (y * y + z * z), 2 * (x * y - w * z), 2 * (x * z + w * y)),
        (2 * (x * y + w * z), 1 - 2 * (x * x + z * z), 2 * (y * z - w * x)),
        (2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)),
    )


def transformed(matrix: Matrix, vector: Vector) -> Vector:
    (a, b, c), (d, e, f), (g, h, i) = matrix
    x, y, z = vector
    return a * x + b * y + c * z, d * x + e * y + f * z, g * x + h * y + i * z
