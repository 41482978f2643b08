"""Draws one frame of the stack. Only what is in the picture is drawn."""

from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from insanity_gui.puzzle.geometry import Axis, Vector, dot
from insanity_gui.ui.kit.theme import faded, sized, theme_of
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack import scenery
from insanity_gui.ui.views.stack.camera import Camera
from insanity_gui.ui.views.stack.piece_painter import DrawnPiece, paint_turn_arrow
from insanity_gui.ui.views.stack.poses import ASIDE_SIZE, PLINTH_HEIGHT, Poses
from insanity_gui.ui.views.stack.sprites import Sprites


@dataclass(frozen=True)
class Frame:
    """Where things were drawn, for finding what is under the pointer."""

    camera: Camera
    pieces: dict[int, DrawnPiece] = field(default_factory=dict)  # They run from far to near.
    tags: dict[int, QRectF] = field(default_factory=dict)

    def piece_at(self, pixel: QPointF) -> DrawnPiece | None:
        for drawn in reversed(self.pieces.values()):
            if drawn.patches and drawn.hull.containsPoint(pixel, Qt.FillRule.OddEvenFill):
                return drawn
        return None

    def tag_at(self, pixel: QPointF) -> int | None:
        return next((p for p, box in reversed(self.tags.items()) if box.contains(pixel)), None)


def paint_stack(
    painter: QPainter,
    widget: QWidget,
    camera: Camera,
    scene: Scene,
    poses: Poses,
    carried: int | None,
    sprites: Sprites,
) -> Frame:
    sprites.begin_frame()
    theme = theme_of(widget)
    frame = Frame(camera)

    def in_picture(point: Vector, radius: float) -> bool:
        margin = radius * camera.magnification(point)
        near_enough = -margin < camera.project(point).y() < widget.height() + margin
        return point[2] < camera.distance - 2 and near_enough

    plinth_visible = in_picture(camera.view(0, 0, 0), 1.6)
    if plinth_visible:
        for piece in scene.position.aside[:4]:
            scenery.paint_shadow(painter, camera, poses.poses[piece].x, -PLINTH_HEIGHT, 0.7)
        scenery.paint_plinth(painter, camera, scene, theme)
    reach = 2.2 * widget.height() / camera.scale
    centres = {
        piece: camera.view(pose.x + pose.swing, pose.y, 0)
        for piece, pose in enumerate(poses.poses)
        if abs(pose.y - camera.focus) < reach
    }
    visible = [piece for piece, centre in centres.items() if in_picture(centre, 1.1)]
    eyes = {piece: camera.towards_eye(centres[piece]) for piece in visible}
    for piece in sorted(
        visible, key=lambda piece: (piece == carried, -dot(eyes[piece], eyes[piece]))
    ):
        pose = poses.poses[piece]
        halo = None
        if piece == scene.selected and not scene.won:
            halo = faded(theme.focus, 1.0 if widget.hasFocus() else 0.55)
        frame.pieces[piece] = sprites.paint(
            painter, camera, scene, piece, centres[piece], pose.rotation, pose.size, halo
        )
    if plinth_visible:
        scenery.paint_side_names(painter, camera, scene, theme, widget.font())
    if scene.arrow and scene.arrow[0] in frame.pieces:
        piece, turn = scene.arrow
        radius = (0.42 if turn.axis == Axis.ROLL else 0.8) * poses.poses[piece].size
        path = paint_turn_arrow(painter, camera, centres[piece], turn, radius, theme.accent)
        if scene.demonstrating:
            scenery.paint_finger(painter, path)
    is_trophy = scene.won and scene.selected is None and not scene.position.aside
    if not is_trophy:  # Nothing is left to move or to name on the page of a win.
        _paint_tags(painter, widget, scene, poses, frame)
    return frame


def _paint_tags(
    painter: QPainter, widget: QWidget, scene: Scene, poses: Poses, frame: Frame
) -> None:
    camera = frame.camera
    painter.setFont(sized(widget.font(), 0.95, bold=True))
    crowded = camera.scale * scene.solid.height < painter.fontMetrics().height() + 6
    radius = max(x * x + z * z for x, z in scene.solid.outline) ** 0.5
    for piece, drawn in frame.pieces.items():
        if crowded and piece != scene.selected:
            continue
        pixels = camera.magnification(drawn.centre)
        size = poses.poses[piece].size
        # A tag hangs left of a stacked piece, and slides under one as it shrinks to the table.
        shrunk = (1 - size) / (1 - ASIDE_SIZE)  # It is 0 in the stack and 1 when set aside.
        beside = QPointF(-radius * pixels - 32, 0)
        under = QPointF(0, pixels * size * scene.solid.height * 0.62 + 9)
        centre = camera.project(drawn.centre) + beside * (1 - shrunk) + under * shrunk
        frame.tags[piece] = scenery.paint_tag(
            painter,
            centre,
            piece + 1,
            theme_of(widget),
            selected=piece == scene.selected,
            locked=piece in scene.locked,
        )
