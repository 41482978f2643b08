"""Where each piece is drawn. Poses ease towards the position, so input never waits for them."""

import math
from dataclasses import dataclass
from functools import cache

from PySide6.QtGui import QQuaternion

from insanity_gui.puzzle.geometry import Axis
from insanity_gui.puzzle.solid import Solid
from insanity_gui.ui.kit.display import display
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.camera import matrix_of

GAP = 0.045
PLINTH_HEIGHT = 0.2
ASIDE_SIZE = 0.62
_ASIDE_XS = (1.95, -1.95, 2.75, -2.75)
_HELD_CLEARANCE = 0.42
_PREVIEW_LEAN = 0.2
_RATE = 15.0  # What is left of a movement shrinks by e in 1/_RATE seconds.


@dataclass
class Pose:
    rotation: QQuaternion
    x: float = 0.0
    level: float = 0.0  # This would be its height if no piece needed clearance.
    size: float = 1.0
    clearance: float = 0.0  # This is kept clear above and below while it is held.
    y: float = 0.0
    swing: float = 0.0  # It moves this far sideways to pass its neighbours.


@dataclass(frozen=True)
class Twist:
    """A piece that the pointer is turning."""

    piece: int
    axis: Axis
    degrees: float


@dataclass(frozen=True)
class Carry:
    """A piece that the pointer is moving, and the place that it would drop into."""

    piece: int
    x: float
    y: float
    place: int | None


@cache
def rotations(solid: Solid) -> list[QQuaternion]:
    found = []
    for orientation in range(len(solid.orientations)):
        rotation = QQuaternion()
        for turn in solid.route(0, orientation):
            rotation = (
                QQuaternion.fromAxisAndAngle(*turn.axis.value, solid.degrees(turn)) * rotation
            )
        found.append(rotation)
    return found


def ease(value: float, goal: float, share: float, near: float = 0.004) -> float:
    """Go this share of the way to the goal, or all of it once the goal is near."""
    return goal if abs(goal - value) < near else value + (goal - value) * share


def share_of(seconds: float) -> float:
    """Return the share of what is left of a movement that is made in this time."""
    return 1.0 if display.reduced_motion else 1 - math.exp(-_RATE * seconds)


class Poses:
    def __init__(self, scene: Scene) -> None:
        self.poses = [Pose(QQuaternion()) for _ in scene.puzzle.pieces]
        self.rise = 0.0  # Clearances have pushed the middle of the stack up this far.
        self.advance(scene, None, 1.0)

    def advance(self, scene: Scene, drag: Twist | Carry | None, share: float) -> bool:
        """Go this share of the way to where things belong. Return whether anything moved."""
        solid = scene.solid
        position = scene.position
        if isinstance(drag, Carry):
            position = position.placed(drag.piece, drag.place)
        step = solid.height + GAP
        moved = False
        below = 0.0  # This sums the clearances of the pieces so far.
        for index, piece in enumerate(reversed(position.stack)):
            pose = self.poses[piece]
            level = (index + 0.5) * step
            moved |= self._ease_pose(scene, piece, drag, (0.0, level, 1.0), share)
            passing = piece == scene.selected and drag is None and pose.x == 0
            away = min(abs(pose.level - level) / step, 1.0) if passing else 0.0
            pose.swing = 1.15 * math.sin(math.pi * away)
            clearance = max(pose.clearance, _overhang(solid, pose))
            pose.y = pose.level + below + clearance
            below += 2 * clearance
        self.rise = below / 2
        for index, piece in enumerate(position.aside):
            layer, column = divmod(index, len(_ASIDE_XS))
            level = (layer + 0.5) * step * ASIDE_SIZE - PLINTH_HEIGHT
            moved |= self._ease_pose(
                scene, piece, drag, (_ASIDE_XS[column], level, ASIDE_SIZE), share
            )
            pose = self.poses[piece]
            pose.y = pose.level + _overhang(solid, pose) * pose.size
            pose.swing = 0.0
        return moved

    def _ease_pose(
        self,
        scene: Scene,
        piece: int,
        drag: Twist | Carry | None,
        goal: tuple[float, float, float],
        share: float,
    ) -> bool:
        """Move one pose towards its goal. Return whether it changed."""
        pose = self.poses[piece]
        x, level, size = goal
        before = pose.x, pose.level, pose.size, pose.clearance
        held = drag if drag and drag.piece == piece else None
        if isinstance(held, Carry):
            pose.x, pose.level = held.x, held.y
        else:
            pose.x, pose.level = ease(pose.x, x, share), ease(pose.level, level, share)
        pose.size = ease(pose.size, size, share)
        pose.clearance = ease(
            pose.clearance, _HELD_CLEARANCE if isinstance(held, Twist) else 0.0, share
        )

        at_rest = rotations(scene.solid)
        rotation = at_rest[scene.position.orientations[piece]]
        if isinstance(held, Twist):
            pose.rotation = QQuaternion.fromAxisAndAngle(*held.axis.value, held.degrees) * rotation
        elif scene.preview and scene.preview[0] == piece:
            rotation = QQuaternion.slerp(rotation, at_rest[scene.preview[1]], _PREVIEW_LEAN)
        turning = not isinstance(held, Twist) and pose.rotation is not rotation
        if turning and (
            share == 1 or abs(QQuaternion.dotProduct(pose.rotation, rotation)) > 0.99999
        ):
            turning = pose.rotation != rotation
            pose.rotation = rotation
        elif turning:
            pose.rotation = QQuaternion.slerp(pose.rotation, rotation, share).normalized()
        return turning or before != (pose.x, pose.level, pose.size, pose.clearance)


def _overhang(solid: Solid, pose: Pose) -> float:
    """Return how much taller than usual a tilted piece is, at each end."""
    if any(pose.rotation is at_rest for at_rest in rotations(solid)):
        return 0.0
    a, b, c = matrix_of(pose.rotation)[1]
    return max(
        0.0, max(abs(a * x + b * y + c * z) for x, y, z in solid.vertices) - solid.height / 2
    )
