"""The lens: a button for each colour, to choose the team that the board counts."""

from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.teams import Team, has_exact_counts
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import CENTRED, row
from insanity_gui.ui.kit.stickers import look_of, paint_tile
from insanity_gui.ui.kit.theme import sized, theme_of
from insanity_gui.ui.kit.widgets import Label, as_tooltip, keeps_space
from insanity_gui.wording.words import colour_name

MOST_COLOURS = 12  # Any more can still be chosen by their sockets.


def toggled(puzzle: PuzzleSet, lens: Team | None, colour: int, *, against: bool) -> Team | None:
    """Put a colour into the lens, or take it out if it is there already."""
    against = against and has_exact_counts(puzzle)  # Otherwise a balance has no target.
    plus, minus = (set(side) for side in lens or ((), ()))
    (plus if against else minus).discard(colour)
    (minus if against else plus).symmetric_difference_update([colour])
    return Team(tuple(sorted(plus)), tuple(sorted(minus))) if plus or minus else None


class ColourButton(QAbstractButton):
    chosen = Signal(bool)  # True counts the colour against the others.

    def __init__(self) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.puzzle: PuzzleSet | None = None
        self.colour, self.against = 0, False
        self.clicked.connect(lambda: self.chosen.emit(False))

    def sizeHint(self) -> QSize:
        side = round(self.fontMetrics().height() * 1.75)
        return QSize(side, side)

    def minimumSizeHint(self) -> QSize:
        return QSize(18, self.sizeHint().height())

    def event(self, event: QEvent) -> bool:
        return keeps_space(event) or super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self.chosen.emit(True)
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (
            event.key() == Qt.Key.Key_Space
            and event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        ):
            self.chosen.emit(True)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        assert self.puzzle
        theme, side = theme_of(self), min(self.width(), self.height())
        box = QRectF(0, (self.height() - side) / 2, side, side)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            inset = 3 if self.isChecked() else 5
            paint_tile(
                painter,
                look_of(self.puzzle, self.colour),
                box.adjusted(inset, inset, -inset, -inset),
            )
            if self.isChecked() or self.hasFocus():
                pen = round_pen(theme.focus if self.hasFocus() else theme.text, 2)
                pen.setStyle(Qt.PenStyle.DashLine if self.hasFocus() else Qt.PenStyle.SolidLine)
                painter.setPen(pen)
                painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 6, 6)
            if self.isChecked():
                badge = QRectF(box.bottomRight() - QPointF(13, 13), box.bottomRight())
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.text))
                painter.drawEllipse(badge)
                painter.setPen(QColor(theme.panel))
                painter.setFont(sized(self.font(), 0.85, bold=True))
                painter.drawText(
                    badge.adjusted(-9, -10, 9, 9), CENTRED, "−" if self.against else "+"
                )


class LensBar(QWidget):
    colour_clicked = Signal(int, bool)

    def __init__(self) -> None:
        super().__init__()
        self.buttons = [ColourButton() for _ in range(MOST_COLOURS)]
        for button in self.buttons:
            button.chosen.connect(partial(self._choose, button))
        self.setLayout(row(Label("Lens ", bold=True, muted=True), *self.buttons, spacing=1))

    def show_lens(self, puzzle: PuzzleSet, lens: Team | None) -> None:
        colours = puzzle.in_order(puzzle.face_counts)[:MOST_COLOURS]
        for button, colour in zip(self.buttons, colours, strict=False):
            button.puzzle, button.colour = puzzle, colour
            button.against = bool(lens and colour in lens.against)
            button.setChecked(button.against or bool(lens and colour in lens.colours))
            name = colour_name(puzzle, colour)
            button.setAccessibleName(f"Count {name}{' against' if button.against else ''}")
            button.setAccessibleDescription("Shift+Space counts it as minus one.")
            button.setToolTip(
                as_tooltip(f"Count {name} with others. Right-click to count it as −1.")
            )
            button.update()
        for index, button in enumerate(self.buttons):
            button.setVisible(index < len(colours))

    def _choose(self, button: ColourButton, against: bool) -> None:
        self.colour_clicked.emit(button.colour, against)
