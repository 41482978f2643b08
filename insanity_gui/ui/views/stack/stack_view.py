"""The 3D stack: animates towards its scene, and turns gestures into intents."""

import math
import time
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QInputDevice,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
    QTouchEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QScrollBar, QWidget

from insanity_gui.game.challenge import Occasion
from insanity_gui.ui.kit.access import describe, name_view
from insanity_gui.ui.kit.display import display
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.keys import IS_MAC
from insanity_gui.ui.kit.theme import paint_backdrop, theme_of
from insanity_gui.ui.kit.timing import Ticker
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.celebration import SECONDS, paint_celebration
from insanity_gui.ui.views.stack.framing import ZOOM_STEP, Framing
from insanity_gui.ui.views.stack.grip import Grip, take_grip
from insanity_gui.ui.views.stack.piece_painter import DrawnPiece
from insanity_gui.ui.views.stack.poses import GAP, Carry, Poses, Twist, share_of
from insanity_gui.ui.views.stack.sprites import Sprites
from insanity_gui.ui.views.stack.stack_painter import Frame, paint_stack

_DRAG_PIXELS = 7
_ASIDE_FROM = 1.15  # how far from the stack's axis a dropped piece stays out
_SCROLL_STEPS = 10  # to a unit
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
    offset: QPointF | None = None  # from the pointer to a carried piece's centre


class StackView(QWidget):
    selected = Signal(int)
    turned = Signal(int, object)  # piece, tuple of turns
    placed = Signal(int, object)  # piece, place or None

    def __init__(self, scene: Scene, *, movable: bool = True) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        # A Mac has no touch screen, and would send every touch of its touchpad.
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents, not IS_MAC)
        self.setMouseTracking(True)
        self.setMinimumSize(200, 160)
        name_view(self, "The stack")
        self.scene = scene
        self.framing = Framing(scene)
        self.poses = Poses(scene)
        self.frame = Frame(self.framing.camera(self.size()))
        self._press: _Press | None = None
        self._drag: Twist | Carry | None = None
        self._celebration_began: float | None = None
        self.occasion = Occasion.WIN  # of the latest celebration
        self._movable = movable
        self._tabbed_to = False
        self._sprites = Sprites()
        self._ticker = Ticker(self, self._advance)
        self.scroll_bar = QScrollBar(Qt.Orientation.Vertical, self)
        self.scroll_bar.setAccessibleName("Scroll the stack")
        self.scroll_bar.valueChanged.connect(self._scroll)
        self._update_scroll_bar()

    @property
    def animating(self) -> bool:
        return self._ticker.isActive()

    def show_scene(self, scene: Scene) -> None:
        before = self.scene
        self.scene = scene
        if not self._movable:  # in play, the screen sets a fuller description
            describe(self, scene.in_words())
        if scene.puzzle is not before.puzzle:
            self.framing = Framing(scene)
            self.poses = Poses(scene)
            self.frame = Frame(self.framing.camera(self.size()))
        if scene.puzzle is not before.puzzle or scene.position != before.position:
            self.cancel_gesture()
            self._celebration_began = None
        if (scene.selected, scene.position) != (before.selected, before.position):
            self._follow_selection()
        self._wake()

    def celebrate(self, occasion: Occasion = Occasion.WIN) -> None:
        """A display behind the tower, and one tour round it to show every side."""
        self.occasion = occasion
        self._celebration_began = None if display.reduced_motion else time.monotonic()
        self._wake()

    def cancel_gesture(self) -> bool:
        """Let a held piece spring back. Returns whether there was one."""
        held = self._drag is not None
        self._press = None
        self._drag = None
        self._wake()
        return held

    def orbit(self, right: float, down: float) -> None:
        self.framing.orbit(right, down)
        self._wake()

    def zoom(self, steps: float) -> None:
        self.framing.zoom(steps)
        self._follow_selection()
        self._wake()

    def reset_view(self) -> None:
        self.framing.reset()
        self._follow_selection()
        self._wake()

    def paintEvent(self, event: QPaintEvent) -> None:
        began = self._celebration_began
        celebrated = 0.0 if began is None else time.monotonic() - began  # seconds
        progress = min(1.0, celebrated / SECONDS[self.occasion])
        extra_yaw = -360 * progress**2 * (3 - 2 * progress)  # one circle, eased at both ends
        camera = self.framing.camera(self.size(), self.poses.rise, extra_yaw)
        with QPainter(self) as painter:
            paint_backdrop(painter, self)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if celebrated:
                paints = [colour.paint for colour in self.scene.puzzle.palette]
                paint_celebration(painter, QRectF(self.rect()), paints, self.occasion, celebrated)
            carried = self._drag.piece if isinstance(self._drag, Carry) else None
            self.frame = paint_stack(
                painter, self, camera, self.scene, self.poses, carried, self._sprites
            )
            if self.hasFocus() and self._tabbed_to:
                painter.setPen(round_pen(theme_of(self).focus, 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 12, 12)

    def focusInEvent(self, event: QFocusEvent) -> None:
        tabs = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason
        self._tabbed_to = event.reason() in tabs  # otherwise the selection's halo is enough
        self.update()

    def showEvent(self, event: QShowEvent) -> None:
        self._wake()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.scroll_bar.setGeometry(self.width() - 10, 0, 10, self.height())

    def event(self, event: QEvent) -> bool:
        """One finger does what the mouse does, and two pinch and scroll."""
        if event.type() == QEvent.Type.NativeGesture and isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:  # on a touchpad
                self._pinch(1 + event.value())
            return True
        if event.type() in _TOUCHES and isinstance(event, QTouchEvent):
            is_on_bar = (
                self.childAt(event.point(0).position().toPoint()) if event.points() else None
            )
            event.setAccepted(not (is_on_bar and event.type() == QEvent.Type.TouchBegin))
            if event.isAccepted():
                self._follow_touch(event)
            return True
        if event.type() in _MOUSE and isinstance(event, QMouseEvent) and _is_from_touch(event):
            return True  # Windows sends each touch again as the mouse
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        steps = (event.angleDelta().y() or event.angleDelta().x()) / 120
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._scroll((self.framing.scrolled - 2 * steps) * _SCROLL_STEPS)
        elif self._press is None:
            self.zoom(steps)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._press:  # a second button
            self.cancel_gesture()
        else:
            self._begin_press(
                event.position(), takes_hold=event.button() == Qt.MouseButton.LeftButton
            )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._move(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._release(event.position())

    def _begin_press(self, at: QPointF, *, takes_hold: bool) -> None:
        self._press = press = _Press(at, at)
        if takes_hold and self._movable:
            press.tag = self.frame.tag_at(at)
            press.body = self.frame.piece_at(at) if press.tag is None else None
        piece = press.body.piece if press.body else press.tag
        if piece is not None:
            self.selected.emit(piece)

    def _move(self, at: QPointF) -> None:
        press = self._press
        if press is None:
            grabbable = self.frame.tag_at(at) is not None or self.frame.piece_at(at)
            self.setCursor(
                Qt.CursorShape.OpenHandCursor if grabbable else Qt.CursorShape.ArrowCursor
            )
            return
        travel, step = at - press.at, at - press.last
        if press.body is None and press.tag is None:
            self.framing.orbit(step.x() * 0.45, step.y() * 0.3, at_once=True)
        elif self._drag or travel.manhattanLength() >= _DRAG_PIXELS:
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            if press.body and press.body.piece in self.scene.locked:
                self.cancel_gesture()
                self.turned.emit(press.body.piece, ())  # so that the screen can say why not
            elif press.body:
                self._twist(press, press.body, travel)
            elif press.tag is not None:
                self._carry(press, press.tag, at)
        press.last = at
        self._wake()

    def _release(self, at: QPointF) -> None:
        press, drag = self._press, self._drag
        self.cancel_gesture()
        self.unsetCursor()
        if isinstance(drag, Carry):
            self.placed.emit(drag.piece, drag.place)
        elif drag and press and press.grip:
            turns = press.grip.turns(at - press.at)
            if turns:
                self.turned.emit(drag.piece, turns)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self.cancel_gesture()  # the release may never arrive
        super().changeEvent(event)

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
                self._scroll(
                    (self.framing.scrolled - down / 2 / self.frame.camera.scale) * _SCROLL_STEPS
                )
        elif event.pointCount() != 1 or event.type() == QEvent.Type.TouchCancel:
            self.cancel_gesture()
        elif event.type() == QEvent.Type.TouchBegin:
            self._begin_press(event.point(0).position(), takes_hold=True)
        elif event.type() == QEvent.Type.TouchEnd:
            self._release(event.point(0).position())
        else:
            self._move(event.point(0).position())

    def _pinch(self, factor: float) -> None:
        self.cancel_gesture()
        self.zoom(math.log(max(factor, 0.1), 1 / ZOOM_STEP))

    def _twist(self, press: _Press, body: DrawnPiece, travel: QPointF) -> None:
        # Near the start the axis can still change, so that a wobble does not fix the wrong one.
        if press.grip is None or travel.manhattanLength() < 2.5 * _DRAG_PIXELS:
            press.grip = take_grip(self.scene.solid, self.frame.camera, body, press.at, travel)
        self._drag = Twist(body.piece, press.grip.axis, press.grip.degrees(travel))

    def _carry(self, press: _Press, piece: int, at: QPointF) -> None:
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
        self._drag = Carry(piece, x, max(y, 0.1), place)

    def _follow_selection(self) -> None:
        position = self.scene.position
        piece = self.scene.selected
        if piece is not None and self._press is None:
            level: float  # in pieces, from the plinth up
            if piece in position.stack:
                level = position.stack[::-1].index(piece)
            else:
                level = position.aside.index(piece) / 6  # they are small, and four to a layer
            self.framing.reveal((level + 0.5) * (self.scene.solid.height + GAP))

    def _scroll(self, value: float) -> None:
        self.framing.scroll_to(value / _SCROLL_STEPS)
        self._wake()

    def _update_scroll_bar(self) -> None:
        bar = self.scroll_bar
        bar.blockSignals(True)
        bar.setRange(0, round(self.framing.scroll_range * _SCROLL_STEPS))
        bar.setPageStep(round(self.framing.span * _SCROLL_STEPS))
        bar.setSingleStep(_SCROLL_STEPS)
        bar.setValue(round(self.framing.scrolled * _SCROLL_STEPS))
        bar.blockSignals(False)
        bar.setVisible(bar.maximum() > 0)

    def _wake(self) -> None:
        self.framing.wide = bool(self.scene.position.aside)
        self._update_scroll_bar()
        self._ticker.wake()

    def _advance(self, seconds: float) -> bool:
        share = share_of(seconds)
        poses_moved = self.poses.advance(self.scene, self._drag, share)
        camera_moved = self.framing.advance(share)
        began = self._celebration_began
        if began is not None and time.monotonic() - began > SECONDS[self.occasion]:
            self._celebration_began = None
        if isinstance(self._drag, Carry) and self._press and self.scroll_bar.maximum():
            self._scroll_near_edge(self._press.last)
            self._carry(self._press, self._drag.piece, self._press.last)
        self.update()
        demonstrating = self.scene.demonstrating and self.isVisible() and not display.reduced_motion
        return bool(
            poses_moved or camera_moved or self._press or self._celebration_began or demonstrating
        )

    def _scroll_near_edge(self, pointer: QPointF) -> None:
        if pointer.y() < 30:
            self.scroll_bar.setValue(self.scroll_bar.value() - 2)
        elif pointer.y() > self.height() - 30:
            self.scroll_bar.setValue(self.scroll_bar.value() + 2)


def _is_from_touch(event: QMouseEvent) -> bool:
    return event.deviceType() == QInputDevice.DeviceType.TouchScreen
