"""A strip for news. It never blocks, and bad news stays until it is dismissed."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from insanity_gui.language import tr
from insanity_gui.ui.kit.access import announce
from insanity_gui.ui.kit.layouts import row
from insanity_gui.ui.kit.widgets import Button, Label, Panel


class Notice(Panel):
    def __init__(self, window: QWidget) -> None:
        super().__init__()
        self.setParent(window)
        self._warnings: dict[str, str] = {}  # The keys are topics.
        self._news: tuple[str, str] | None = None
        self._was_covered = False  # A dialog was open when the timer last started.
        self.text = Label(wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.dismiss = Button(tr("Dismiss"), compact=True)
        self.dismiss.clicked.connect(self._dismiss)
        self._fade = QTimer(self, interval=6000, singleShot=True)
        self._fade.timeout.connect(self._retire_if_seen)
        self.body.setContentsMargins(14, 2, 8, 2)
        self.body.addLayout(row(self.text, self.dismiss))
        self.hide()

    def say(self, text: str, tone: str = "bad") -> None:
        """Show news of what was just done, which covers any warnings while it lasts."""
        self._news = text, tone
        self._was_covered = _is_dialog_open()
        self._refresh()
        announce(self, text)
        if tone == "good":
            self._fade.start()
        else:
            self._fade.stop()

    def retire(self) -> None:
        """Take down the news, and leave any warnings."""
        self._news = None
        self._refresh()

    def warn(self, text: str, topic: str = "") -> None:
        """Show a warning until it is dismissed, or withdrawn by its topic."""
        self._warnings[topic or text] = text
        self.retire()
        announce(self, text)

    def withdraw(self, topic: str) -> None:
        if self._warnings.pop(topic, None) and not self._warnings:
            self.say(tr("Saving works again, and nothing was lost."), "good")
        self._refresh()

    def place(self) -> None:
        """Float over the screen's title, where the strip moves nothing and covers no button."""
        window = self.window()
        width = min(self.fontMetrics().height() * 54, window.width() - 40)
        self.ensurePolished()
        text_width = width - self.dismiss.sizeHint().width() - 40
        height = max(self.text.heightForWidth(text_width), self.dismiss.sizeHint().height()) + 8
        top = self.fontMetrics().height() * 2 + 28
        self.setGeometry((window.width() - width) // 2, top, width, height)

    def _retire_if_seen(self) -> None:
        """Keep news that a dialog may be covering, until the window has been clear for a while."""
        is_covered = _is_dialog_open()
        if self._was_covered or is_covered:
            self._was_covered = is_covered
            self._fade.start()
        else:
            self.retire()

    def _dismiss(self) -> None:
        if self._news is None:
            self._warnings.clear()
        self.retire()

    def _refresh(self) -> None:
        text, tone = self._news or ("\n".join(self._warnings.values()), "bad")
        if text:
            self.text.setText(text)
            self.set_tone(tone)
            self.place()
            self.raise_()
        self.setVisible(bool(text))


def _is_dialog_open() -> bool:
    return QApplication.activeModalWidget() is not None
