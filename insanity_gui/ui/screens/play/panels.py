"""The play screen's figures and its bar of turn buttons."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from insanity_gui.puzzle.geometry import Axis
from insanity_gui.puzzle.solid import Solid, Turn
from insanity_gui.ui.kit.glyphs import GlyphButton
from insanity_gui.ui.kit.widgets import STRETCH, Label, Panel, column, row
from insanity_gui.ui.screens.play.actions import PlayActions


def _captioned(content: QWidget, caption: str) -> QWidget:
    label, box = Label(caption, 0.85, muted=True), QWidget()
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    box.setLayout(column(content, label, spacing=1))
    return box


class Figures(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.turns, self.time, self.hints = values = [Label("", 1.5, bold=True) for _ in range(3)]
        boxes = []
        for value, caption in zip(values, ("turns", "time", "hints"), strict=True):
            value.setAlignment(Qt.AlignmentFlag.AlignCenter)
            boxes.append(_captioned(value, caption))
        self.clock = boxes[1]
        self.body.setContentsMargins(12, 5, 12, 6)
        self.body.addLayout(row(*boxes))


class TurnBar(QWidget):
    def __init__(self, actions: PlayActions) -> None:
        super().__init__()
        self._turning = {
            axis: self._group(
                axis.name.capitalize(),
                [GlyphButton(actions.turns[turn], turn.name) for turn in Turn if turn.axis == axis],
            )
            for axis in Axis
        }
        swaps = [
            GlyphButton(actions.swaps[Axis.TIP], "F B"),
            GlyphButton(actions.swaps[Axis.ROLL], "L R"),
        ]
        moves = [
            GlyphButton(actions.move_up, "up"),
            GlyphButton(actions.move_down, "down"),
            GlyphButton(actions.aside, "aside"),
        ]
        self._swaps = self._group("Swap", swaps)
        self._moves, self._swaps_differ = self._group("Move", moves), False
        groups = (*self._turning.values(), self._swaps, self._moves)
        self.setMinimumWidth(340)
        self.setLayout(row(STRETCH, *groups, STRETCH, spacing=9))

    def suit(self, solid: Solid) -> None:
        for axis, group in self._turning.items():
            group.setVisible(axis in solid.steps)
        # Where a turn is half way round already, the swaps would only repeat it.
        self._swaps_differ = solid.steps.get(Axis.TIP) == 90
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Short of room, the swaps are left to the menu and the keys."""
        groups = (*self._turning.values(), self._swaps, self._moves)
        roomy = self.width() >= sum(group.sizeHint().width() + 9 for group in groups) - 9
        self._swaps.setVisible(self._swaps_differ and roomy)

    @staticmethod
    def _group(caption: str, buttons: list[GlyphButton]) -> QWidget:
        box = QWidget()
        box.setLayout(row(*buttons, spacing=2))
        return _captioned(box, caption)
