"""What the mouse and fingers do on the 3D stack: turn or carry a piece, orbit, zoom and scroll."""

import math

from PySide6.QtCore import QEvent, QLineF, QPointF, Qt, Signal
from PySide6.QtGui import QInputDevice, QMouseEvent, QNativeGestureEvent, QTouchEvent, QWheelEvent

from insanity_gui.ui.views.stack.framing import ZOOM_STEP
from insanity_gui.ui.views.stack.grip import take_grip
from insanity_gui.ui.views.stack.piece_painter import DrawnPiece
from insanity_gui.ui.views.stack.poses import GAP, Carry, Twist
from insanity_gui.ui.views.stack.stack_canvas import Press, StackCanvas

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


def _is_from_fingers(event: QEvent) -> bool:
    """Spot a touch, a touchpad's gesture, or the mouse event that Windows adds to a touch."""
    if event.type() in _MOUSE and isinstance(event, QMouseEvent):
        return event.deviceType() == QInputDevice.DeviceType.TouchScreen
    return event.type() in _TOUCHES or event.type() == QEvent.Type.NativeGesture


class StackView(StackCanvas):
    """Follows one gesture at a time, and reports it through its signals."""

    selected = Signal(int)
    turned = Signal(int, object)  # The signal gives a piece and a tuple of turns.
    placed = Signal(int, object)  # The signal gives a piece and its place, or None for aside.

    def event(self, event: QEvent) -> bool:
        if _is_from_fingers(event):
            self._follow_fingers(event)
            return True
        return super().event(event)

    def _advance(self, seconds: float) -> bool:
        self._scroll_near_edge()
        return super()._advance(seconds)

    def _follow_fingers(self, event: QEvent) -> None:
        """Treat one finger as the mouse, and two as a pinch and a scroll."""
        if isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self._pinch(1 + event.value())
        elif isinstance(event, QTouchEvent):
            is_on_bar = (
                self.childAt(event.point(0).position().toPoint()) if event.points() else None
            )
            event.setAccepted(not (is_on_bar and event.type() == QEvent.Type.TouchBegin))
            if event.isAccepted():
                self._follow_touch(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        steps = (event.angleDelta().y() or event.angleDelta().x()) / 120
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.scroll_by(-2 * steps)
        elif self.press is None:
            self.zoom(steps)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.press:  # This is a second button.
            self.cancel_gesture()
        else:
            self._begin_press(
                event.position(), takes_hold=event.button() == Qt.MouseButton.LeftButton
            )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._move_to(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._release(event.position())

    def _move_to(self, at: QPointF) -> None:
        press = self.press
        if press is None:
            grabbable = self.frame.tag_at(at) is not None or self.frame.piece_at(at)
            self.setCursor(
                Qt.CursorShape.OpenHandCursor if grabbable else Qt.CursorShape.ArrowCursor
            )
            return
        travel, step = at - press.at, at - press.last
        if press.body is None and press.tag is None:
            self.framing.orbit(step.x() * 0.45, step.y() * 0.3, at_once=True)
        elif self.drag or travel.manhattanLength() >= _DRAG_PIXELS:
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            if press.body and press.body.piece in self.scene.locked:
                self.cancel_gesture()
                self.turned.emit(press.body.piece, ())  # The screen will say why not.
            elif press.body:
                self._twist(press, press.body, travel)
            elif press.tag is not None:
                self._carry(press, press.tag, at)
        press.last = at
        self.wake()

    def _release(self, at: QPointF) -> None:
        press, drag = self.press, self.drag
        self.cancel_gesture()
        self.unsetCursor()
        if isinstance(drag, Carry):
            self.placed.emit(drag.piece, drag.place)
        elif drag and press and press.grip:
            turns = press.grip.turns(at - press.at)
            if turns:
                self.turned.emit(drag.piece, turns)

    def _scroll_near_edge(self) -> None:
        """Scroll a tall stack by a frame's worth if a piece is carried to the top or bottom."""
        bar = self.scroll_bar
        if isinstance(self.drag, Carry) and self.press and bar.maximum():
            pointer = self.press.last
            if pointer.y() < 30:
                bar.setValue(bar.value() - 2)
            elif pointer.y() > self.height() - 30:
                bar.setValue(bar.value() + 2)
            self._carry(self.press, self.drag.piece, pointer)

    def _begin_press(self, at: QPointF, *, takes_hold: bool) -> None:
        self.press = press = Press(at, at)
        if takes_hold and self.movable:
            press.tag = self.frame.tag_at(at)
            press.body = self.frame.piece_at(at) if press.tag is None else None
        piece = press.body.piece if press.body else press.tag
        if piece is not None:
            self.selected.emit(piece)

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
                self.scroll_by(-down / 2 / self.frame.camera.scale)
        elif event.pointCount() != 1 or event.type() == QEvent.Type.TouchCancel:
            self.cancel_gesture()
        elif event.type() == QEvent.Type.TouchBegin:
            self._begin_press(event.point(0).position(), takes_hold=True)
        elif event.type() == QEvent.Type.TouchEnd:
            self._release(event.point(0).position())
        else:
            self._move_to(event.point(0).position())

    def _pinch(self, factor: float) -> None:
        self.cancel_gesture()
        self.zoom(math.log(max(factor, 0.1), 1 / ZOOM_STEP))

    def _twist(self, press: Press, body: DrawnPiece, travel: QPointF) -> None:
        # Near the start the axis can still change, so that a wobble does not fix the wrong one.
        if press.grip is None or travel.manhattanLength() < 2.5 * _DRAG_PIXELS:
            press.grip = take_grip(self.scene.solid, self.frame.camera, body, press.at, travel)
        self.drag = Twist(body.piece, press.grip.axis, press.grip.degrees(travel))

    def _carry(self, press: Press, piece: int, at: QPointF) -> None:
        camera = self.frame.camera
        pose = self.poses.poses[piece]
        if press.offset is None:
            press.offset = camera.project(camera.view(pose.x, pose.y, 0)) - press.at
        x, y = camera.on_stage(at + press.offset)
        others = len(self.scene.position.stack)
        if piece in self.scene.position.stack:
            others -= 1
        below = min(others, max(0, int(y / (self.scene.solid.height + GAP))))
        # A piece goes back in when either it or the pointer on its tag is near the stack.
        returning = piece in self.scene.position.aside and abs(camera.on_stage(at)[0]) < 0.7
        place = others - below if abs(x) < _ASIDE_FROM or returning else None
        self.drag = Carry(piece, x, max(y, 0.1), place)
