"""The text that a set is read from, to be checked and corrected."""

from collections.abc import Sequence

from PySide6.QtGui import QFontDatabase, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from insanity_gui.language import tr
from insanity_gui.ui.kit.widgets import Label

_MOST_MARKED = 500


class SourceText(QPlainTextEdit):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.setAccessibleName(tr("The text, which you can correct"))
        self.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.setTabChangesFocus(True)
        self.setPlainText(text)
        self.line = Label(muted=True)  # Messages name lines, so the cursor's line is shown.
        self.cursorPositionChanged.connect(self._show_line)
        self._show_line()

    def mark(self, left_out: Sequence[int]) -> None:
        """Strike through the lines that were not read."""
        selections = []
        for line in left_out[:_MOST_MARKED]:
            selection = QTextEdit.ExtraSelection()
            cursor = self._cursor_at(line)
            cursor.movePosition(cursor.MoveOperation.EndOfBlock, cursor.MoveMode.KeepAnchor)
            selection.cursor = cursor
            selection.format.setFontStrikeOut(True)
            selection.format.setForeground(self.palette().placeholderText())
            selections.append(selection)
        self.setExtraSelections(selections)

    def go_to(self, line: int) -> None:
        """Bring a line into view, unless the user is typing."""
        if not self.hasFocus():
            self.setTextCursor(self._cursor_at(line))
            self.centerCursor()

    def _cursor_at(self, line: int) -> QTextCursor:
        return QTextCursor(self.document().findBlockByNumber(min(line, self.blockCount()) - 1))

    def _show_line(self) -> None:
        self.line.setText(tr("Cursor on line {number}", number=self.textCursor().blockNumber() + 1))
