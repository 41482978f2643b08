"""Vectors and flat facets. X points right, Y up and Z out of the front of the stack."""

import math
from enum import Enum
from typing import NamedTuple

Vector = tuple[float, float, float]


class Axis(Enum):
    """What a piece turns about, named after the turn."""

    SPIN = (0.0, 1.0, 0.0)
    TIP = (1.0, 0.0, 0.0)
    ROLL = (0.0, 0.0, 1.0)


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def scaled(a: Vector, factor: float) -> Vector:
    return a[0] * factor, a[1] * factor, a[2] * factor


def added(a: Vector, b: Vector, factor: float = 1.0) -> Vector:
    return a[0] + b[0] * factor, a[1] + b[1] * factor, a[2] + b[2] * factor


def rotated(point: Vector, axis: Vector, degrees: float) -> Vector:
    """Rotate about a unit axis by the right-hand rule."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    turned = added(scaled(point, cos), cross(axis, point), sin)
    return added(turned, axis, dot(axis, point) * (1 - cos))


class Facet(NamedTuple):
    """A rectangle on a piece at rest. `right` and `up` are as seen from outside."""

    centre: Vector
    right: Vector
    up: Vector
    width: float
    height: float

    @property
    def normal(self) -> Vector:
        return cross(self.right, self.up)
