"""Two rows of cells that can be typed in. A lit cell has a name."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from insanity_gui.codebreaker.cipher import ALPHABET, CELLS
from insanity_gui.language import tr, tr_context
from insanity_gui.ui.kit.access import describe, name_view
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.theme import mix, sized, theme_of

_ACROSS = CELLS // 2
_STEPS = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -_ACROSS,
    Qt.Key.Key_Down: _ACROSS,
    Qt.Key.Key_Home: -CELLS,
    Qt.Key.Key_End: CELLS,
}


class LetterBoard(QWidget):
    typed = Signal(int, str)  # The signal gives a cell and its character.

    def __init__(self) -> None:
        super().__init__()
        self.cell = 0
        self._letters = " " * CELLS
        self.names: Mapping[int, str] = {}
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.IBeamCursor)
        name_view(self, tr("The message board"))

    def show_letters(self, letters: str, names: Mapping[int, str]) -> None:
        self._letters = letters
        self.names = names
        self._move_cursor(self.cell)

    def minimumSizeHint(self) -> QSize:
        return QSize(_ACROSS * 20, round(self.fontMetrics().height() * 5.4))

    def box_of(self, cell: int) -> QRectF:
        width, height = self.width() / _ACROSS, self.height() / 2
        box = QRectF(cell % _ACROSS * width, cell // _ACROSS * height, width, height)
        return box.adjusted(2, 2, -2, -2)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for cell, letter in enumerate(self._letters):
                box = self.box_of(cell)
                lit = cell in self.names
                has_cursor = cell == self.cell and self.hasFocus()
                edge = theme.focus if has_cursor else theme.accent if lit else theme.line
                painter.setPen(round_pen(edge, 3 if has_cursor else 1))
                painter.setBrush(mix(theme.card, theme.accent, 0.22 if lit else 0.0))
                painter.drawRoundedRect(box, 6, 6)
                painter.setPen(QColor(theme.text))
                painter.setFont(sized(self.font(), 0.75))
                painter.drawText(box, Qt.AlignmentFlag.AlignHCenter, self.names.get(cell, ""))
                painter.setFont(sized(self.font(), 1.4, bold=True))
                low = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
                is_waiting = lit and letter == " "
                painter.setPen(QColor(theme.hint if is_waiting else theme.text))
                painter.drawText(box, low, "?" if is_waiting else letter)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        boxes = (self.box_of(cell).adjusted(-2, -2, 2, 2) for cell in range(CELLS))
        self._move_cursor(
            next((n for n, box in enumerate(boxes) if box.contains(event.position())), 0)
        )

    def event(self, event: QEvent) -> bool:
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and self._is_typing(event):
            event.accept()  # A letter is text here, and not the screen's shortcut.
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _STEPS:
            self._move_cursor(self.cell + _STEPS[key])
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            step_back = key == Qt.Key.Key_Backspace and self._letters[self.cell] == " "
            self._move_cursor(self.cell - 1 if step_back else self.cell)
            self.typed.emit(self.cell, " ")
        elif self._is_typing(event) and event.text().upper() in set(ALPHABET):
            self.typed.emit(self.cell, event.text().upper())
            self._move_cursor(self.cell + 1)
        else:
            super().keyPressEvent(event)

    @staticmethod
    def _is_typing(event: QKeyEvent) -> bool:
        shortcut_modifiers = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        is_text = event.text().isalnum() or event.text() in (" ", "\b", "\x7f")
        return is_text and not event.modifiers() & shortcut_modifiers

    def _move_cursor(self, cell: int) -> None:
        self.cell = max(0, min(CELLS - 1, cell))
        name = self.names.get(self.cell, tr_context("cell", "not lit"))
        letter = self._letters[self.cell].strip() or tr_context("cell", "empty")
        # Translators: A screen reader says this, as in "Cell 3, 2a: E.".
        text = tr(
            "Cell {number}, {name}: {letter}.", number=self.cell + 1, name=name, letter=letter
        )
        describe(self, text)
        self.update()
