"""Collects every text that is shown, painted or spoken, and notes any that is cut off."""

import re
import sys
from pathlib import Path

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import (
    QAction,
    QFontMetrics,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QTextDocumentFragment,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QTextBrowser,
    QWidget,
)

from insanity_gui.ui.manual import Manual
from tests.ui.player import clipped_texts

_PROPERTIES = "text title windowTitle toolTip placeholderText prefix suffix specialValueText"
_SPOKEN = "accessibleName accessibleDescription"
_ROLES = (Qt.DisplayRole, Qt.ToolTipRole, Qt.AccessibleTextRole)


class Watcher:
    def __init__(self, monkeypatch):
        self.texts, self._cut, self._elided = (
            {},
            {},
            {},
        )  # Each text has the place where it was seen.
        for owner, name, note in (
            (QPainter, "drawText", self._note_drawn),
            (QPainterPath, "addText", self._note_drawn),
            (QFontMetrics, "elidedText", self._note_elided),
            (QFontMetricsF, "elidedText", self._note_elided),
        ):
            monkeypatch.setattr(owner, name, _followed(getattr(owner, name), note))

    @property
    def cut(self):
        return self._cut | self._elided

    def look_at(self, top):
        top.grab()
        for each in (top, *top.findChildren(QWidget), *top.findChildren(QAction)):
            for text in _texts_of(each):
                self.texts.setdefault(_plain(text), type(each).__name__)
        self._cut |= dict.fromkeys(clipped_texts(top), type(top).__name__)
        for header in filter(QHeaderView.isVisible, top.findChildren(QHeaderView)):
            for n in range(header.count() if header.orientation() == Qt.Horizontal else 0):
                text = header.model().headerData(n, Qt.Horizontal)
                if header.fontMetrics().size(0, text).width() > header.sectionSize(n) - 4:
                    self._cut[text] = "a table's heading"

    def english(self, allowed):
        """Return the texts that have a word of plain letters, apart from those allowed."""
        found = {}
        for text, place in self.texts.items():
            if re.search(r"\b[A-Za-z]{3,}\b", re.sub(allowed, "", text)):
                found[text] = place
        return found

    def _note_drawn(self, _, painter, *arguments):
        text = next(each for each in arguments if isinstance(each, str))
        self.texts.setdefault(text, _caller())
        if self._elided.get(text) == _caller():  # It was first painted before the layout was done.
            del self._elided[text]
        if isinstance(arguments[0], QRect | QRectF) and isinstance(arguments[1], int):
            box, flags = QRectF(arguments[0]), int(arguments[1])
            needed = painter.boundingRect(box, flags, text)
            has_lines = needed.height() > painter.fontMetrics().height() * 1.5
            is_tall = has_lines and needed.height() > box.height() + 3
            slack = 1.15 if flags & Qt.TextDontClip else 1  # A shrunken font is a little uneven.
            if is_tall or needed.width() > box.width() * slack + 2:
                self._cut.setdefault(text, _caller())

    def _note_elided(self, shown, _, text, *__):
        self.texts.setdefault(text, _caller())
        if shown != text:
            self._elided[text] = _caller()


def _followed(method, note):
    def call(*arguments):
        result = method(*arguments)
        note(result, *arguments)
        return result

    return call


def _caller():
    """Name the nearest caller that is the program's own, and not one of its general helpers."""
    frame, helpers = sys._getframe(3), ("lettering.py", "brush.py", "sheet.py")
    while Path(frame.f_code.co_filename).name in helpers:
        frame = frame.f_back
    return f"{Path(frame.f_code.co_filename).name}:{frame.f_lineno}"


def _texts_of(thing):
    values = [thing.property(name) for name in f"{_PROPERTIES} {_SPOKEN}".split()]
    if isinstance(thing, QLineEdit):  # What is there to edit is the stored text.
        values.remove(thing.text())
    if isinstance(thing, QTextBrowser) and not isinstance(thing.window(), Manual):
        values.append(thing.toPlainText())
    if isinstance(thing, QAbstractItemView | QComboBox) and (model := thing.model()):
        rows = range(
            min(
                model.rowCount(thing.rootIndex())
                if hasattr(thing, "rootIndex")
                else model.rowCount(),
                20,
            )
        )
        columns = range(thing.columnCount()) if hasattr(thing, "columnCount") else [0]
        values += [model.index(r, c).data(role) for r in rows for c in columns for role in _ROLES]
        values += [model.headerData(c, Qt.Horizontal) for c in columns]
    return [value for value in values if isinstance(value, str) and value]


def _plain(text):
    is_html = re.search("<(qt|div|p|b|span|html)\\b", text)
    return QTextDocumentFragment.fromHtml(text).toPlainText() if is_html else text
