"""Draws the 3D stack, and animates it towards each new scene. `stack_view` adds the input."""

import time
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QScrollBar, QWidget

from insanity_gui.game.challenge import Occasion
from insanity_gui.language import tr
from insanity_gui.ui.kit.access import describe, name_view
from insanity_gui.ui.kit.display import display
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.keys import IS_MAC
from insanity_gui.ui.kit.theme import paint_backdrop, theme_of
from insanity_gui.ui.kit.timing import Ticker
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.celebration import SECONDS, paint_celebration
from insanity_gui.ui.views.stack.framing import Framing
from insanity_gui.ui.views.stack.grip import Grip
from insanity_gui.ui.views.stack.piece_painter import DrawnPiece
from insanity_gui.ui.views.stack.poses import GAP, Carry, Poses, Twist, share_of
from insanity_gui.ui.views.stack.sprites import Sprites
from insanity_gui.ui.views.stack.stack_painter import Frame, paint_stack

_SCROLL_STEPS = 10  # The scroll bar has this many steps to a unit.


@dataclass
class Press:
    """A button that is down: on a piece, on its tag, or on the background."""

    at: QPointF
    last: QPointF
    body: DrawnPiece | None = None
    tag: int | None = None
    grip: Grip | None = None
    offset: QPointF | None = None  # It runs from the pointer to a carried piece's centre.


class StackCanvas(QWidget):
    advanced = Signal()  # A frame of an animation has passed.

    def __init__(self, scene: Scene, *, movable: bool = True) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        # A Mac has no touch screen, and would send every touch of its touchpad.
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents, not IS_MAC)
        self.setMouseTracking(True)
        self.setMinimumSize(200, 160)
        name_view(self, tr("The stack"))
        self.scene = scene
        self.framing = Framing(scene)
        self.poses = Poses(scene)
        self.frame = Frame(self.framing.camera(self.size()))
        self.drag: Twist | Carry | None = None
        self.press: Press | None = None
        self._celebration_began: float | None = None
        self.occasion = Occasion.WIN
        self.movable = movable
        self._describes_itself = not movable  # In play, the screen sets a fuller description.
        self._tabbed_to = False
        self._sprites = Sprites()
        self._ticker = Ticker(self, self._advance)
        self.scroll_bar = QScrollBar(Qt.Orientation.Vertical, self)
        self.scroll_bar.setAccessibleName(tr("Scroll the stack"))
        self.scroll_bar.valueChanged.connect(self._scroll)
        self._update_scroll_bar()

    def show_scene(self, scene: Scene) -> None:
        before = self.scene
        self.scene = scene
        if self._describes_itself:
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
        self.wake()

    def celebrate(self, occasion: Occasion = Occasion.WIN) -> None:
        """Start a display behind the tower, and one tour round it to show every side."""
        self.occasion = occasion
        self._celebration_began = None if display.reduced_motion else time.monotonic()
        self.wake()

    @property
    def toured(self) -> float:
        """The share of the celebration's circle that the view has made, eased at both ends."""
        if (began := self._celebration_began) is None:
            return 1
        progress = min(1.0, (time.monotonic() - began) / SECONDS[self.occasion])
        return progress**2 * (3 - 2 * progress)

    def cancel_gesture(self) -> bool:
        """Let a held piece spring back. Return whether there was one."""
        held = self.drag is not None
        self.press = self.drag = None
        self.wake()
        return held

    def orbit(self, right: float, down: float) -> None:
        self.framing.orbit(right, down)
        self.wake()

    def zoom(self, steps: float) -> None:
        self.framing.zoom(steps)
        self._follow_selection()
        self.wake()

    def scroll_by(self, units: float) -> None:
        self.framing.scroll_to(self.framing.scrolled + units)
        self.wake()

    def reset_view(self) -> None:
        self.framing.reset()
        self._follow_selection()
        self.wake()

    def paintEvent(self, event: QPaintEvent) -> None:
        began = self._celebration_began
        celebrated = 0.0 if began is None else time.monotonic() - began
        camera = self.framing.camera(self.size(), self.poses.rise, -360 * (self.toured % 1))
        with QPainter(self) as painter:
            paint_backdrop(painter, self)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if celebrated:
                paints = [colour.paint for colour in self.scene.puzzle.palette]
                paint_celebration(painter, QRectF(self.rect()), paints, self.occasion, celebrated)
            carried = self.drag.piece if isinstance(self.drag, Carry) else None
            self.frame = paint_stack(
                painter, self, camera, self.scene, self.poses, carried, self._sprites
            )
            if self.hasFocus() and self._tabbed_to:
                painter.setPen(round_pen(theme_of(self).focus, 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 12, 12)

    def focusInEvent(self, event: QFocusEvent) -> None:
        tabs = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason
        self._tabbed_to = event.reason() in tabs  # Otherwise the selection's halo is enough.
        self.update()

    def showEvent(self, event: QShowEvent) -> None:
        self.wake()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.scroll_bar.setGeometry(self.width() - 10, 0, 10, self.height())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self.cancel_gesture()  # The release may never arrive.
        super().changeEvent(event)

    def _follow_selection(self) -> None:
        position = self.scene.position
        piece = self.scene.selected
        if piece is not None and not self.press:
            level: float  # It counts pieces from the plinth up.
            if piece in position.stack:
                level = position.stack[::-1].index(piece)
            else:
                # Pieces that are aside lie four to a layer, and a layer is two thirds as high.
                level = position.aside.index(piece) / 4 * 2 / 3
            self.framing.reveal((level + 0.5) * (self.scene.solid.height + GAP))

    def _scroll(self, value: float) -> None:
        self.framing.scroll_to(value / _SCROLL_STEPS)
        self.wake()

    def _update_scroll_bar(self) -> None:
        bar = self.scroll_bar
        bar.blockSignals(True)
        bar.setRange(0, round(self.framing.scroll_range * _SCROLL_STEPS))
        bar.setPageStep(round(self.framing.span * _SCROLL_STEPS))
        bar.setSingleStep(_SCROLL_STEPS)
        bar.setValue(round(self.framing.scrolled * _SCROLL_STEPS))
        bar.blockSignals(False)
        bar.setVisible(bar.maximum() > 0)

    def wake(self) -> None:
        """Animate until everything is at rest again."""
        self.framing.wide = bool(self.scene.position.aside)
        self._update_scroll_bar()
        self._ticker.wake()

    def _advance(self, seconds: float) -> bool:
        share = share_of(seconds)
        poses_moved = self.poses.advance(self.scene, self.drag, share)
        camera_moved = self.framing.advance(share)
        began = self._celebration_began
        if began is not None and time.monotonic() - began > SECONDS[self.occasion]:
            self._celebration_began = None
        self.update()
        self.advanced.emit()
        demonstrating = self.scene.demonstrating and self.isVisible() and not display.reduced_motion
        return bool(
            poses_moved or camera_moved or self.press or self._celebration_began or demonstrating
        )
