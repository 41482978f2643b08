"""A card for each piece: a picture, what to do, how to know it, and a way to enter it again."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QGridLayout, QScrollArea, QWidget

from insanity_gui.language import capital
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.widgets import Button, Label, Panel
from insanity_gui.ui.screens.real_puzzle.page import scrolled
from insanity_gui.ui.screens.real_puzzle.session import RealPuzzleSession
from insanity_gui.wording import real_puzzle as wording
from insanity_gui.wording.words import piece_name

_ACROSS = 2


class PieceCard(Panel):
    focused = Signal(QWidget)  # Slots get the card when its button takes the focus.

    def __init__(
        self,
        session: RealPuzzleSession,
        piece: int,
        picture: QWidget,
        *,
        about: str,
        text: str = "",
    ) -> None:
        """Make a card on which `about` describes the piece and `text` says what to do."""
        super().__init__()
        puzzle = session.now.puzzle
        self.piece = piece
        self.text = Label(text, wrap=True)
        self.about = Label(about, muted=True, wrap=True)
        self.mismatch = Button(wording.mismatch(puzzle), compact=True)
        self.mismatch.setAccessibleName(wording.mismatch_of(puzzle, piece))
        self.mismatch.setAccessibleDescription(f"{about} {text}")
        self.mismatch.clicked.connect(lambda: session.enter_again(piece))
        self.mismatch.installEventFilter(self)
        name = Label(capital(piece_name(puzzle, piece)), 1.1, bold=True)
        picture.setFixedWidth(picture.minimumWidth())
        words = column(row(name, STRETCH, self.mismatch), self.about, self.text, STRETCH, spacing=4)
        self.body.setContentsMargins(8, 8, 10, 8)
        self.body.addLayout(row(picture, words))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self.focused.emit(self)
        return False


def card_grid(cards: Sequence[PieceCard]) -> QScrollArea:
    grid, across = QGridLayout(), min(_ACROSS, len(cards))
    for place, card in enumerate(cards):
        grid.addWidget(card, *divmod(place, across))
    for index in range(across):
        grid.setColumnStretch(index, 1)
    area = scrolled(column(grid, STRETCH))
    for card in cards:  # Tab brings the whole card into view, and not only its button.
        card.focused.connect(lambda widget: area.ensureWidgetVisible(widget, 0, 0))
    return area
