"""What the mouse and fingers do on the 3D stack: turn or carry a piece, orbit, zoom and scroll."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QLineF, QPointF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QNativeGestureEvent, QTouchEvent, QWheelEvent

from insanity_gui.ui.views.stack.framing import ZOOM_STEP
from insanity_gui.ui.views.stack.grip import Grip, take_grip
from insanity_gui.ui.views.stack.piece_painter import DrawnPiece
from insanity_gui.ui.views.stack.poses import GAP, Carry, Twist

if TYPE_CHECKING:
    from insanity_gui.ui.views.stack.stack_view import StackView

_DRAG_PIXELS = 7
_ASIDE_FROM = 1.15  # A piece that is dropped this far from the stack's axis stays out.
_MOUSE = (
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonDblClick,
    QEvent.Type.MouseMove,
    QEvent.Type.MouseButtonRelease,
)
_TOUCHES = (
    QEvent.Type.TouchBegin,
    QEvent.Type.TouchUpdate,
    QEvent.Type.TouchEnd,
    QEvent.Type.TouchCancel,
)


@dataclass
class _Press:
    """A button that is down: on a piece, on its tag, or on the background."""

    at: QPointF
    last: QPointF
    body: DrawnPiece | None = None
    tag: int | None = None
    grip: Grip | None = None
    offset: QPointF | None = None  # It runs from the pointer to a carried piece's centre.


def is_from_fingers(event: QEvent) -> bool:
    """Spot a touch, a touchpad's gesture, or the mouse event that Windows adds to a touch."""
    if event.type() in _MOUSE and isinstance(event, QMouseEvent):
        return event.deviceType() == QInputDevice.DeviceType.TouchScreen
    return event.type() in _TOUCHES or event.type() == QEvent.Type.NativeGesture


class Gestures:
    """Follows one gesture at a time, and reports it through the view's signals."""

    def __init__(self, view: "StackView") -> None:
        self._view = view
        self._press: _Press | None = None
        self.drag: Twist | Carry | None = None

    @property
    def is_pressed(self) -> bool:
        return self._press is not None

    def let_go(self) -> None:
        self._press = None
        self.drag = None

    def follow_fingers(self, event: QEvent) -> None:
        """Treat one finger as the mouse, and two as a pinch and a scroll."""
        if isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self._pinch(1 + event.value())
        elif isinstance(event, QTouchEvent):
            is_on_bar = (
                self._view.childAt(event.point(0).position().toPoint()) if event.points() else None
            )
            event.setAccepted(not (is_on_bar and event.type() == QEvent.Type.TouchBegin))
            if event.isAccepted():
                self._follow_touch(event)

    def turn_wheel(self, event: QWheelEvent) -> None:
        steps = (event.angleDelta().y() or event.angleDelta().x()) / 120
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._view.scroll_by(-2 * steps)
        elif self._press is None:
            self._view.zoom(steps)

    def press_button(self, event: QMouseEvent) -> None:
        if self._press:  # This is a second button.
            self._view.cancel_gesture()
        else:
            self._begin_press(
                event.position(), takes_hold=event.button() == Qt.MouseButton.LeftButton
            )

    def move(self, at: QPointF) -> None:
        press = self._press
        if press is None:
            grabbable = self._view.frame.tag_at(at) is not None or self._view.frame.piece_at(at)
            self._view.setCursor(
                Qt.CursorShape.OpenHandCursor if grabbable else Qt.CursorShape.ArrowCursor
            )
            return
        travel, step = at - press.at, at - press.last
        if press.body is None and press.tag is None:
            self._view.framing.orbit(step.x() * 0.45, step.y() * 0.3, at_once=True)
        elif self.drag or travel.manhattanLength() >= _DRAG_PIXELS:
            self._view.setCursor(Qt.CursorShape.ClosedHandCursor)
            if press.body and press.body.piece in self._view.scene.locked:
                self._view.cancel_gesture()
                self._view.turned.emit(press.body.piece, ())  # The screen will say why not.
            elif press.body:
                self._twist(press, press.body, travel)
            elif press.tag is not None:
                self._carry(press, press.tag, at)
        press.last = at
        self._view.wake()

    def release(self, at: QPointF) -> None:
        press, drag = self._press, self.drag
        self._view.cancel_gesture()
        self._view.unsetCursor()
        if isinstance(drag, Carry):
            self._view.placed.emit(drag.piece, drag.place)
        elif drag and press and press.grip:
            turns = press.grip.turns(at - press.at)
            if turns:
                self._view.turned.emit(drag.piece, turns)

    def scroll_near_edge(self) -> None:
        """Scroll a tall stack by a frame's worth if a piece is carried to the top or bottom."""
        bar = self._view.scroll_bar
        if isinstance(self.drag, Carry) and self._press and bar.maximum():
            pointer = self._press.last
            if pointer.y() < 30:
                bar.setValue(bar.value() - 2)
            elif pointer.y() > self._view.height() - 30:
                bar.setValue(bar.value() + 2)
            self._carry(self._press, self.drag.piece, pointer)

    def _begin_press(self, at: QPointF, *, takes_hold: bool) -> None:
        self._press = press = _Press(at, at)
        if takes_hold and self._view.movable:
            press.tag = self._view.frame.tag_at(at)
            press.body = self._view.frame.piece_at(at) if press.tag is None else None
        piece = press.body.piece if press.body else press.tag
        if piece is not None:
            self._view.selected.emit(piece)

    def _follow_touch(self, event: QTouchEvent) -> None:
        if event.pointCount() == 2 and event.type() == QEvent.Type.TouchUpdate:
            first, second = event.points()
            before = QLineF(first.globalLastPosition(), second.globalLastPosition()).length()
            now = QLineF(first.globalPosition(), second.globalPosition()).length()
            if before and not event.isBeginEvent():
                self._pinch(now / before)
                down = sum(
                    (p.globalPosition() - p.globalLastPosition()).y() for p in (first, second)
                )
                self._view.scroll_by(-down / 2 / self._view.frame.camera.scale)
        elif event.pointCount() != 1 or event.type() == QEvent.Type.TouchCancel:
            self._view.cancel_gesture()
        elif event.type() == QEvent.Type.TouchBegin:
            self._begin_press(event.point(0).position(), takes_hold=True)
        elif event.type() == QEvent.Type.TouchEnd:
            self.release(event.point(0).position())
        else:
            self.move(event.point(0).position())

    def _pinch(self, factor: float) -> None:
        self._view.cancel_gesture()
        self._view.zoom(math.log(max(factor, 0.1), 1 / ZOOM_STEP))

    def _twist(self, press: _Press, body: DrawnPiece, travel: QPointF) -> None:
        # Near the start the axis can still change, so that a wobble does not fix the wrong one.
        if press.grip is None or travel.manhattanLength() < 2.5 * _DRAG_PIXELS:
            press.grip = take_grip(
                self._view.scene.solid, self._view.frame.camera, body, press.at, travel
            )
        self.drag = Twist(body.piece, press.grip.axis, press.grip.degrees(travel))

    def _carry(self, press: _Press, piece: int, at: QPointF) -> None:
        camera = self._view.frame.camera
        pose = self._view.poses.poses[piece]
        if press.offset is None:
            press.offset = camera.project(camera.view(pose.x, pose.y, 0)) - press.at
        x, y = camera.on_stage(at + press.offset)
        others = len(self._view.scene.position.stack)
        if piece in self._view.scene.position.stack:
            others -= 1
        below = min(others, max(0, int(y / (self._view.scene.solid.height + GAP))))
        # A piece goes back in when either it or the pointer on its tag is near the stack.
        returning = piece in self._view.scene.position.aside and abs(camera.on_stage(at)[0]) < 0.7
        place = others - below if abs(x) < _ASIDE_FROM or returning else None
        self.drag = Carry(piece, x, max(y, 0.1), place)
