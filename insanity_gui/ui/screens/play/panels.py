"""The play screen's figures and its bar of turn buttons."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from insanity_gui.game.effort import Effort
from insanity_gui.language import tr, tr_context, tr_later
from insanity_gui.puzzle.geometry import Axis
from insanity_gui.puzzle.solid import Solid, Turn
from insanity_gui.ui.kit.glyphs import GlyphButton
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.widgets import Label, Panel
from insanity_gui.ui.screens.play.actions import PlayActions
from insanity_gui.wording.play import clock

_AXES = {
    # Translators: This stands under the two small buttons that turn a piece about the upright.
    Axis.SPIN: tr_later("Spin", context="turn buttons"),
    # Translators: This stands under the two small buttons that turn a piece forward or back.
    Axis.TIP: tr_later("Tip", context="turn buttons"),
    # Translators: This stands under the two small buttons that turn a piece onto its side.
    Axis.ROLL: tr_later("Roll", context="turn buttons"),
}


def _captioned(content: QWidget, caption: str) -> QWidget:
    label = Label(caption, 0.85, muted=True)
    box = QWidget()
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    box.setLayout(column(content, label, spacing=1))
    return box


class Figures(Panel):
    def __init__(self) -> None:
        super().__init__()
        values = [Label("", 1.3, bold=True) for _ in range(4)]
        self.turns, self.time, self.hints, self.mistakes = values
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        boxes = []
        captions = tr("Turns"), tr("Time"), tr("Hints"), tr("Mistakes")
        for value, caption in zip(values, captions, strict=True):
            value.setAlignment(Qt.AlignmentFlag.AlignCenter)
            boxes.append(_captioned(value, caption))
        self.clock, self._mistakes_box = boxes[1], boxes[3]
        self.body.setContentsMargins(12, 5, 12, 6)
        self.body.addLayout(row(*boxes))

    def show_figures(
        self, turns: int, effort: Effort, mistakes: int | None, *, timed: bool
    ) -> None:
        self.turns.setText(str(turns))
        self.time.setText(clock(effort.seconds))
        self.hints.setText(str(effort.hints))
        self.mistakes.setText(str(mistakes))
        self._mistakes_box.setVisible(bool(mistakes))  # Only marks can be mistakes.
        self.clock.setVisible(timed)


class TurnBar(QWidget):
    def __init__(self, actions: PlayActions) -> None:
        super().__init__()
        self._turns = {
            axis: self._group(
                _AXES[axis](),
                [GlyphButton(actions.turns[turn], turn.name) for turn in Turn if turn.axis == axis],
            )
            for axis in Axis
        }
        swaps = [
            # Translators: These are the initials of front and back, on a tiny button.
            GlyphButton(actions.swaps[Axis.TIP], tr_context("initials", "F B")),
            # Translators: These are the initials of left and right, on a tiny button.
            GlyphButton(actions.swaps[Axis.ROLL], tr_context("initials", "L R")),
        ]
        self._swaps = self._group(tr_context("turn buttons", "Swap"), swaps)
        self._moves = self._group(
            tr_context("turn buttons", "Aside"), [GlyphButton(actions.aside, "aside")]
        )
        self._groups = [*self._turns.values(), self._swaps, self._moves]
        self._wanted = self._groups
        self.setMinimumWidth(335)
        self.setLayout(row(STRETCH, *self._groups, STRETCH, spacing=9))

    def show_groups_for(self, solid: Solid, limit: int | None) -> None:
        """Show the buttons that apply to this solid. Early levels `limit` how many groups."""
        useful = [group for axis, group in self._turns.items() if axis in solid.steps]
        # Where one turn is half a circle already, the swaps would only repeat it.
        if solid.steps.get(Axis.TIP) == 90:
            useful.append(self._swaps)
        useful.append(self._moves)
        self._wanted = useful[:limit]
        self._update_visibility()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_visibility()

    def _update_visibility(self) -> None:
        """Hide the swaps if the bar is too narrow. The menu and the keys still have them."""
        all_fit = self.width() >= sum(group.sizeHint().width() + 9 for group in self._wanted) - 9
        for group in self._groups:
            group.setVisible(group in self._wanted and (all_fit or group is not self._swaps))

    @staticmethod
    def _group(caption: str, buttons: list[GlyphButton]) -> QWidget:
        box = QWidget()
        box.setLayout(row(*buttons, spacing=2))
        return _captioned(box, caption)
