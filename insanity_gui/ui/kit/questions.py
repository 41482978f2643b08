"""Asks a question in a message box, and waits for the answer."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from insanity_gui.language import tr
from insanity_gui.wording.words import sentences


def ask(
    parent: QWidget,
    caption: str,
    text: str,
    answers: QMessageBox.StandardButton,
    *,
    ok_text: str = "",
    default: QMessageBox.StandardButton | None = None,
) -> int:
    box = QMessageBox(QMessageBox.Icon.Question, caption, text, answers, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    if ok_text:
        box.button(QMessageBox.StandardButton.Ok).setText(ok_text)
    if default is not None:
        box.setDefaultButton(default)
    answer = box.exec()
    box.deleteLater()
    return answer


def may_close(
    parent: QWidget, caption: str, title: str, save: Callable[[], bool], remark: str = ""
) -> bool:
    """Ask what to do with unsaved changes, and return whether they were saved or given up."""
    choices = QMessageBox.StandardButton
    text = sentences(tr('Save the changes to "{title}"?', title=title), remark)
    answer = ask(parent, caption, text, choices.Save | choices.Discard | choices.Cancel)
    return answer == choices.Discard or (answer == choices.Save and save())
