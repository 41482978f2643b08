"""Orbit, zoom and scroll: decides how much of the stack is in the picture."""

from PySide6.QtCore import QPointF, QSize

from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.camera import Camera
from insanity_gui.ui.views.stack.poses import GAP, ease

_ABOVE, _BELOW = 0.8, 1.05  # room for a parting stack, and for the plinth
_TALLEST_WHOLE = 13.0  # a taller stack starts zoomed in
_ZOOMED_IN = 8.0
_TALLEST_SEEN = 45.0
_HOME_PITCH = 16.0


class Framing:
    def __init__(self, scene: Scene) -> None:
        self._height = len(scene.puzzle) * (scene.solid.height + GAP)
        self._whole = max(self._height, 2.6) + _ABOVE + _BELOW
        self.yaw, self.pitch, self.span, self.focus, self._width = 0.0, 0.0, 0.0, 0.0, 0.0
        self._goal_focus = self._height
        sides = len(scene.solid.side_slots)
        self._home_yaw = -50.0 if sides == 3 else -128 / sides  # the front, and some of the next
        self.wide = False  # whether there must be room beside the stack
        self.reset()
        self.advance(1.0)

    def reset(self) -> None:
        self.yaw = self._home_yaw + (self.yaw - self._home_yaw + 180) % 360 - 180
        self._goal_yaw, self._goal_pitch = self._home_yaw, _HOME_PITCH
        self._goal_span = self._whole if self._height <= _TALLEST_WHOLE else _ZOOMED_IN

    def orbit(self, right: float, down: float, *, at_once: bool = False) -> None:
        self._goal_yaw += right
        self._goal_pitch = min(60.0, max(0.0, self._goal_pitch + down))
        if at_once:
            self.yaw, self.pitch = self._goal_yaw, self._goal_pitch

    def zoom(self, steps: float) -> None:
        widest = min(self._whole * 1.5, _TALLEST_SEEN)
        self._goal_span = min(widest, max(2.4, self._goal_span * 0.87**steps))

    def reveal(self, level: float) -> None:
        """Scroll no further than it takes to show this height well."""
        reach = max(0.0, self._goal_span / 2 - 1.7)
        self._goal_focus = min(level + reach, max(level - reach, self._clamped_focus()))

    @property
    def scroll_range(self) -> float:
        return max(0.0, self._whole - self._goal_span)

    @property
    def scrolled(self) -> float:
        """How far down from the top of the stack the picture is."""
        return self._highest_focus() - self._clamped_focus()

    def scroll_to(self, scrolled: float) -> None:
        self._goal_focus = self._highest_focus() - scrolled

    def advance(self, share: float) -> bool:
        before = self.yaw, self.pitch, self.span, self.focus, self._width
        self.yaw = ease(self.yaw, self._goal_yaw, share, near=0.2)
        self.pitch = ease(self.pitch, self._goal_pitch, share, near=0.2)
        self.span = ease(self.span, self._goal_span, share)
        self.focus = ease(self.focus, self._clamped_focus(), share)
        self._width = ease(self._width, 6.6 if self.wide else 3.6, share)
        return before != (self.yaw, self.pitch, self.span, self.focus, self._width)

    def camera(self, size: QSize, rise: float = 0.0, extra_yaw: float = 0.0) -> Camera:
        zoomed = max(1.0, min(self._whole, _ZOOMED_IN) / self.span)
        scale = min(size.height() / self.span, size.width() / self._width * zoomed)
        centre = QPointF(size.width() / 2, size.height() / 2)
        distance = 6 + 2.4 * self.span
        return Camera(self.yaw + extra_yaw, self.pitch, self.focus + rise, scale, distance, centre)

    def _highest_focus(self) -> float:
        return self._whole / 2 - _BELOW + self.scroll_range / 2

    def _clamped_focus(self) -> float:
        highest = self._highest_focus()
        return min(highest, max(highest - self.scroll_range, self._goal_focus))
