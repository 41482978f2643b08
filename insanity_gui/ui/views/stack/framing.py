"""Orbit, zoom and scroll: decides how much of the stack is in the picture."""

from PySide6.QtCore import QPointF, QSize

from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.camera import Camera
from insanity_gui.ui.views.stack.poses import GAP, ease

_ABOVE, _BELOW = 0.8, 1.05  # These margins are for pieces that move apart, and for the plinth.
_TALLEST_SHOWN_WHOLE = 13.0  # A taller stack starts zoomed in.
_ZOOMED_IN_SPAN = 8.0
_LARGEST_SPAN = 45.0
_DEFAULT_PITCH = 16.0
ZOOM_STEP = 0.87  # One notch of the wheel leaves this share of the height in the picture.


class Framing:
    def __init__(self, scene: Scene) -> None:
        self._height = len(scene.puzzle) * (scene.solid.height + GAP)
        self._full_span = max(self._height, 2.6 if len(scene.puzzle) > 1 else 0) + _ABOVE + _BELOW
        self.yaw = 0.0
        self.pitch = 0.0
        self.span = 0.0  # This much height is in the picture.
        self.focus = 0.0  # This height is in the middle of the picture.
        self._width = 0.0
        self._goal_focus = self._height
        sides = len(scene.solid.side_slots)
        # Show the front, and some of the next side.
        self._default_yaw = -50.0 if sides == 3 else -128 / sides
        self.wide = False  # Pieces that are set aside must fit beside the stack.
        self.reset()
        self.advance(1.0)

    def reset(self) -> None:
        self.yaw = self._default_yaw + (self.yaw - self._default_yaw + 180) % 360 - 180
        self._goal_yaw, self._goal_pitch = self._default_yaw, _DEFAULT_PITCH
        self._goal_span = (
            self._full_span if self._height <= _TALLEST_SHOWN_WHOLE else _ZOOMED_IN_SPAN
        )

    def orbit(self, right: float, down: float, *, at_once: bool = False) -> None:
        self._goal_yaw += right
        self._goal_pitch = min(60.0, max(0.0, self._goal_pitch + down))
        if at_once:
            self.yaw, self.pitch = self._goal_yaw, self._goal_pitch

    def zoom(self, steps: float) -> None:
        widest = min(self._full_span * 1.5, _LARGEST_SPAN)
        self._goal_span = min(widest, max(2.4, self._goal_span * ZOOM_STEP**steps))

    def reveal(self, level: float) -> None:
        """Scroll no further than it takes to show this height well."""
        reach = max(0.0, self._goal_span / 2 - 1.7)
        self._goal_focus = min(level + reach, max(level - reach, self._clamped_focus()))

    @property
    def scroll_range(self) -> float:
        return max(0.0, self._full_span - self._goal_span)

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
        zoomed = max(1.0, min(self._full_span, _ZOOMED_IN_SPAN) / self.span)
        scale = min(size.height() / self.span, size.width() / self._width * zoomed)
        centre = QPointF(size.width() / 2, size.height() / 2)
        distance = 6 + 2.4 * self.span
        return Camera(self.yaw + extra_yaw, self.pitch, self.focus + rise, scale, distance, centre)

    def _highest_focus(self) -> float:
        return self._full_span / 2 - _BELOW + self.scroll_range / 2

    def _clamped_focus(self) -> float:
        highest = self._highest_focus()
        return min(highest, max(highest - self.scroll_range, self._goal_focus))
