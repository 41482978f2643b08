"""The manual, from the pages that come with the program."""

import re
from functools import partial

from PySide6.QtCore import Qt, QTimer, QUrl
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import (
    QListWidget,
    QTextBrowser,
    QWidget,
)

from insanity_gui.data_files import manual_page
from insanity_gui.language import tr, tr_later
from insanity_gui.ui.kit.dialog import Dialog
from insanity_gui.ui.kit.keys import with_native_keys
from insanity_gui.ui.kit.layouts import row
from insanity_gui.ui.kit.widgets import fit_on_screen

PAGES = {
    "playing": tr_later("Playing"),
    "reasoning": tr_later("Reasoning"),
    "codebreaker": tr_later("Codebreaker"),
    "designing": tr_later("Designing"),
    "making": tr_later("Making a real puzzle"),
    "teaching": tr_later("Teaching and printing"),
    "commands": tr_later("Commands"),
    "api": tr_later("Python API"),
    "formats": tr_later("Formats and limits"),
    "difficulty": tr_later("Difficulty"),
    "performance": tr_later("Performance"),
    "packaging": tr_later("Installing and packaging"),
    "contributing": tr_later("Contributing"),
    "translating": tr_later("Translating"),
    "architecture": tr_later("Architecture"),
}
_PICTURE_WIDTH = 640
_BESIDE_PICTURES = 290  # The list of pages and the margins take this much of the width.


class _Reader(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl | str) -> object:
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return with_native_keys(manual_page(QUrl(name).fileName()).read_text("utf-8"))
        ratio = self.devicePixelRatio()
        picture = QImage(str(manual_page(QUrl(name).fileName())))
        smooth = Qt.TransformationMode.SmoothTransformation
        width = min(_PICTURE_WIDTH, self.window().width() - _BESIDE_PICTURES)
        picture = picture.scaledToWidth(round(width * ratio), smooth)
        picture.setDevicePixelRatio(ratio)
        return picture


class Manual(Dialog):
    def __init__(self, parent: QWidget, page: str) -> None:
        super().__init__(parent, tr("Manual"))
        self.pages = QListWidget()
        self.reader = _Reader()
        self.pages.addItems([title() for title in PAGES.values()])
        self.pages.setFixedWidth(self.pages.sizeHintForColumn(0) + 24)
        self.pages.setAccessibleName(tr("Pages"))
        self.reader.setAccessibleName(tr("The page"))
        self.reader.document().setDocumentMargin(16)
        self.body.addLayout(row(self.pages, self.reader))
        self.pages.currentRowChanged.connect(self._open_page)
        self.reader.sourceChanged.connect(self._follow_link)
        fit_on_screen(self, 960, 600)
        self.pages.setCurrentRow(list(PAGES).index(page))

    def _open_page(self, index: int) -> None:
        name = f"{list(PAGES)[index]}.md"
        if self.reader.source().fileName() != name:
            self.reader.setSource(QUrl.fromLocalFile(manual_page(name)))

    def _follow_link(self, source: QUrl) -> None:
        """Select the page and scroll to the heading, found by its text: Qt gives it no anchor."""
        self.pages.setCurrentRow(list(PAGES).index(source.fileName().removesuffix(".md")))
        block = self.reader.document().begin()
        while block.isValid() and source.fragment():
            words = re.findall(r"\w+", block.text().lower())
            if block.blockFormat().headingLevel() and "-".join(words) == source.fragment():
                top = self.reader.document().documentLayout().blockBoundingRect(block).top()
                QTimer.singleShot(
                    0, self, partial(self.reader.verticalScrollBar().setValue, int(top))
                )
            block = block.next()
