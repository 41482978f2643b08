"""A message with up to four things to do about it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from insanity_gui.game.records import Medal
from insanity_gui.language import tr
from insanity_gui.ui.kit.access import announce
from insanity_gui.ui.kit.actions import new_action
from insanity_gui.ui.kit.layouts import STRETCH, row
from insanity_gui.ui.kit.medals import MedalView
from insanity_gui.ui.kit.scrolling import ScrollingText
from insanity_gui.ui.kit.theme import sized
from insanity_gui.ui.kit.widgets import Button, Label, Panel

if TYPE_CHECKING:
    from insanity_gui.puzzle.sets import PuzzleSet
    from insanity_gui.wording.sentences import Line


class Choice(NamedTuple):
    text: str
    run: Callable[[], object] | None  # Without it, the button is disabled but keeps its place.
    default: bool = False  # Enter takes this choice rather than the first.
    short_text: str = ""  # It stands in where the text would be cut short.


@dataclass(frozen=True)
class Message:
    title: str
    text: str
    tone: str = ""
    choices: Sequence[Choice] = field(default=())
    quiet: bool = False  # Progress and standing advice are not announced.
    tiles: "tuple[PuzzleSet, Sequence[Line]] | None" = None
    medal: Medal | None = None
    counter: str = ""  # It says which page of several this is.

    @staticmethod
    def with_tiles(
        title: str,
        puzzle: "PuzzleSet",
        lines: "Sequence[Line]",
        tone: str,
        choices: Sequence[Choice] = (),
    ) -> "Message":
        text = " ".join(line.sentence.plain(puzzle) for line in lines)
        return Message(title, text, tone, choices, tiles=(puzzle, lines))

    def spoken(self, *, with_enter: bool) -> str:
        title = f"{self.title}." if self.title[-1:].isalnum() else self.title  # Add a pause.
        offer = ""
        if with_enter and self.choices:
            # Translators: A screen reader says this of the button that the Enter key presses.
            offer = tr("Enter: {choice}.", choice=self.choices[self.default].text)
        return "\n".join(filter(None, (title, self.text, offer)))

    @property
    def default(self) -> int:
        usable = [index for index, choice in enumerate(self.choices) if choice.run]
        return next((i for i in usable if self.choices[i].default), usable[0] if usable else 0)


class _ChoiceButton(Button):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore a double click, since its first click may have brought another message."""


class Card(Panel):
    def __init__(self, size: float = 1.0) -> None:
        super().__init__(" ", size)
        self.message = Message("", "")
        self._answers_enter = False
        self.usual_size = self._size = size
        self.text = Label("", size, wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.prose = scroller = ScrollingText(self.text)
        self.text.setContentsMargins(4, 2, 4, 2)  # Keep clear of the ring that shows the focus.
        self.title.setContentsMargins(5, 0, 0, 0)
        self.body.setContentsMargins(8, 10, 8, 10)
        self.body.setSpacing(4)
        self.buttons = [_ChoiceButton(compact=True) for _ in range(4)]
        for index, button in enumerate(self.buttons):
            button.clicked.connect(partial(self.choose, index))
        self._medal = MedalView()
        self.body.removeWidget(self.title)
        self._counter = Label(muted=True)
        heading = row(self._medal, self.title, self._counter, spacing=2)
        heading.setStretch(1, 1)
        self.body.addLayout(heading)
        self._medal.hide()
        self.body.addWidget(scroller, 1)
        self.body.addLayout(row(*self.buttons, STRETCH, spacing=4))

    def say(self, message: Message) -> None:
        new = (message.title, message.text) != (self.message.title, self.message.text)
        if new and not message.quiet:
            announce(self, message.spoken(with_enter=self._answers_enter))
        if message.text != self.message.text:
            self.prose.verticalScrollBar().setValue(0)
        self.message = message
        self.title.setText(message.title)
        self.title.setVisible(bool(message.title))
        self._medal.show_medal(message.medal)
        self._counter.setText(message.counter)
        self._counter.setVisible(bool(message.counter))
        self._show_text(message)
        self.set_tone(message.tone)
        self.prose.setAccessibleName(message.title or message.text)
        self.prose.setAccessibleDescription(message.text)
        for index, button in enumerate(self.buttons):
            button.setVisible(index < len(message.choices))
            if index < len(message.choices):
                button.setText(message.choices[index].text)
                button.setEnabled(message.choices[index].run is not None)
                button.set_primary(index == message.default)

    def set_text_size(self, size: float) -> None:
        if size == self._size:
            return
        self._size = size
        self.title.setFont(sized(self.font(), 1.12 * size, bold=True))
        self.text.setFont(sized(self.font(), size))
        self._show_text(self.message)

    def _show_text(self, message: Message) -> None:
        self.text.setAccessibleName(message.text)
        if message.tiles:
            from insanity_gui.ui.kit.rich_text import as_html  # The import would slow the start.

            tile = round(self.text.fontMetrics().height() * 1.15)
            self.text.setTextFormat(Qt.TextFormat.RichText)
            self.text.setText(as_html(*message.tiles, tile, self.devicePixelRatio()))
        else:
            self.text.setTextFormat(Qt.TextFormat.PlainText)
            self.text.setText(message.text)
        self.prose.updateGeometry()

    def answer_enter(self, owner: QWidget) -> None:
        """Make Enter in `owner` press the focused button, or else this card's default."""

        def accept() -> None:
            if isinstance(focused := owner.focusWidget(), QAbstractButton):
                focused.click()
            else:
                self.choose(self.message.default)

        self._answers_enter = True
        new_action(owner, tr("Accept"), ("Return", "Enter"), accept)

    def choose(self, index: int, *_: object) -> None:
        if index < len(self.message.choices) and (run := self.message.choices[index].run):
            run()
