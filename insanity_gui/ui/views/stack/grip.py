"""Turns a drag on a piece into a rotation that moves the grabbed face with the pointer."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, Qt

from insanity_gui.puzzle.geometry import Axis, Vector, added, cross
from insanity_gui.puzzle.solid import Solid, Turn
from insanity_gui.ui.views.stack.camera import Camera, matrix_of, transformed
from insanity_gui.ui.views.stack.piece_painter import DrawnPiece, Patch

_SNAP_SHARE = 0.3  # A drag of less than this share of a turn springs back.
_LEAST_PIXELS_PER_TURN = 56.0


@dataclass(frozen=True)
class Grip:
    axis: Axis
    step: float  # One turn has this many degrees.
    stroke: QPointF  # The pointer travels this far for one positive turn.

    def degrees(self, travel: QPointF) -> float:
        along = QPointF.dotProduct(travel, self.stroke)
        return self.step * along / QPointF.dotProduct(self.stroke, self.stroke)

    def turns(self, travel: QPointF) -> tuple[Turn, ...]:
        """Return the fewest turns that give the orientation which the drag snaps to."""
        steps = self.degrees(travel) / self.step
        per_circle = round(360 / self.step)
        count = int(abs(steps) + 1 - _SNAP_SHARE) % per_circle
        sign = 1 if steps > 0 else -1
        if count * 2 > per_circle:
            count, sign = per_circle - count, -sign
        return tuple(turn for turn in Turn if turn.value == (self.axis, sign)) * count


def take_grip(
    solid: Solid, camera: Camera, drawn: DrawnPiece, pressed: QPointF, travel: QPointF
) -> Grip:
    """Choose the axis for a drag.

    A sideways drag spins the piece. A vertical one takes the axis that moves the grabbed face
    furthest up or down.
    """
    patch = patch_near(drawn, pressed)
    pixels = camera.magnification(drawn.centre)
    offset = (pressed - camera.project(patch.centre)) / pixels
    # The lever arm is the face's normal, plus a little of the grabbed point's offset. The offset
    # settles the direction when the normal lies along the axis.
    nearer = -(patch.normal[0] * offset.x() - patch.normal[1] * offset.y()) / max(
        patch.normal[2], 0.15
    )
    arm = added(patch.normal, (offset.x(), -offset.y(), nearer), 0.05)
    orbit = matrix_of(camera.orbit)

    def velocity(axis: Axis) -> Vector:
        return cross(transformed(orbit, axis.value), arm)

    tilting_axes = [axis for axis in solid.steps if axis != Axis.SPIN]
    if abs(travel.x()) >= abs(travel.y()) or not tilting_axes:
        axis = Axis.SPIN
        on_side = abs(cross(transformed(orbit, axis.value), patch.normal)[0]) > 0.01
        direction = QPointF(1 if on_side or velocity(axis)[0] > 0 else -1, 0)
    else:
        axis = max(tilting_axes, key=lambda axis: abs(velocity(axis)[1]))
        direction = QPointF(0, -1 if velocity(axis)[1] > 0 else 1)
    step = solid.steps[axis]
    return Grip(axis, step, direction * max(_LEAST_PIXELS_PER_TURN, pixels * min(step, 130) / 90))


def patch_near(drawn: DrawnPiece, pixel: QPointF) -> Patch:
    """Return the patch under the pixel, or the nearest if the pixel is on a rim."""
    return patch_at(drawn, pixel) or min(
        drawn.patches,
        key=lambda patch: (patch.outline.boundingRect().center() - pixel).manhattanLength(),
    )


def patch_at(drawn: DrawnPiece, pixel: QPointF) -> Patch | None:
    fill = Qt.FillRule.OddEvenFill
    return next((p for p in drawn.patches if p.outline.containsPoint(pixel, fill)), None)
