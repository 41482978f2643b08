"""A message with up to three things to do about it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QScrollArea, QWidget

from insanity_gui.ui.kit.access import announce
from insanity_gui.ui.kit.actions import new_action
from insanity_gui.ui.kit.layouts import STRETCH, row
from insanity_gui.ui.kit.scrolling import make_transparent
from insanity_gui.ui.kit.widgets import Button, Label, Panel


class Choice(NamedTuple):
    text: str
    run: Callable[[], object]


@dataclass(frozen=True)
class Message:
    title: str
    text: str
    tone: str = ""
    choices: Sequence[Choice] = field(default=())
    quiet: bool = False  # progress and standing advice are not announced


class _Prose(QScrollArea):
    """Up and Down scroll it when it has the focus and more to show, whatever else they do."""

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            scrolling = event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down)
            if scrolling and self.verticalScrollBar().maximum():
                event.accept()
                return True
        return super().event(event)


class Card(Panel):
    def __init__(self, size: float = 1.0) -> None:
        super().__init__(" ", size)
        self.message = Message("", "")
        self.text = Label("", size, wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.prose = scroller = _Prose()
        make_transparent(scroller)
        scroller.setWidget(self.text)
        scroller.setObjectName("prose")
        scroller.setWidgetResizable(True)
        scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        self.text.setAutoFillBackground(False)
        self.text.setContentsMargins(4, 2, 4, 2)  # clear of the ring that shows the focus
        self.title.setContentsMargins(5, 0, 0, 0)
        self.body.setContentsMargins(8, 10, 8, 10)
        self.body.setSpacing(4)
        self.buttons = [Button(primary=index == 0, compact=True) for index in range(3)]
        for index, button in enumerate(self.buttons):
            button.clicked.connect(partial(self.choose, index))
        self.body.addWidget(scroller, 1)
        self.body.addLayout(row(*self.buttons, STRETCH, spacing=6))

    def say(self, message: Message) -> None:
        new = (message.title, message.text) != (self.message.title, self.message.text)
        if new and not message.quiet:
            announce(self, f"{message.title}\n{message.text}")
        if message.text != self.message.text:
            self.prose.verticalScrollBar().setValue(0)
        self.message = message
        self.title.setText(message.title)
        self.text.setText(message.text)
        self.set_tone(message.tone)
        self.prose.setAccessibleName(message.title)
        self.prose.setAccessibleDescription(message.text)
        for index, button in enumerate(self.buttons):
            button.setVisible(index < len(message.choices))
            if index < len(message.choices):
                button.setText(message.choices[index].text)

    def answer_enter(self, owner: QWidget) -> None:
        """There, Enter presses the button that has the focus, or else this card's first."""

        def accept() -> None:
            if isinstance(focused := owner.focusWidget(), QAbstractButton):
                focused.click()
            else:
                self.choose(0)

        new_action(owner, "Accept", ("Return", "Enter"), accept)

    def choose(self, index: int, *_: object) -> None:
        if index < len(self.message.choices):
            self.message.choices[index].run()
